// The time and memory that writing a result may take, and what was left out to keep within them.
#ifndef APP_REACH_ALLOWANCE_H
#define APP_REACH_ALLOWANCE_H

#include "reach/survey.h"

// The parts of a result that grow with the level, and so may be left out.
typedef enum Part {
    PART_REPLAYS,
    PART_STORIES, // what a route does, and its jumps
    PART_FLOORS,
    PART_ENTITIES,
    PART_COUNT
} Part;

typedef struct Allowance {
    double deadline;     // the command's, in terminal_seconds
    size_t memory_limit; // 0 for none
    double start;        // of the present phase
    size_t bytes_held;   // by the result so far
    bool left_out[PART_COUNT];
    const char *ending; // finished, or the limit that first left something out
} Allowance;

Allowance allowance_create(double deadline, size_t memory_limit);

// A phase has a moment of its own even after the deadline or Ctrl-C, so that a search that was cut
// short still tells what it found.
void allowance_begin_phase(Allowance *allowance);

// Whether there is time and memory for one more piece of a part. If not, the part is noted as left
// out.
bool allowance_permits(Allowance *allowance, Part part);

// The same for joining all of a survey's places into floors, which cannot be stopped half way.
bool allowance_permits_floors(Allowance *allowance, const Survey *survey);

// Such as `stories`.
const char *part_name(Part part);

#endif
