// What `surefoot reach` has to say, in words or as JSON.
#ifndef APP_REACH_FINDINGS_H
#define APP_REACH_FINDINGS_H

#include "reach/stretch.h"

typedef struct Findings {
    const Survey *survey;
    const Survey *other; // with the tuning of --compare, or NULL
    const char *replay;  // as --replay has it, or NULL
} Findings;

// These fail only for lack of memory.
bool findings_print(const Findings *findings, SureError *error);
bool findings_print_json(const Findings *findings, SureError *error);

// A name with the number of a goal before its extension. A stream, such as /dev/stdout, keeps its
// own.
void numbered_replay_path(const char *name, int goal, char path[SURE_MAX_PATH]);

// Where the replay for a goal goes: OUT for the first one reached, and the numbered path for each
// later one. Returns false for a goal that gets none.
bool findings_replay_path(const Findings *findings, int goal, char path[SURE_MAX_PATH]);

// Whether `survey` reached one of its targets and `other` did not.
bool target_only_in(const Survey *survey, int target, const Survey *other);

// Whether a tunable differs between the two tunings, and its texts in each.
bool tunable_differs(const Findings *findings, const char *key, char before[SURE_TUNING_TEXT_SIZE],
                     char after[SURE_TUNING_TEXT_SIZE]);

#endif
