// What nearly worked: for a goal that was not found, the smallest change of one tunable and the one
// ignored thing that give a route. Each comes with its route. The work is bounded in steps, and the
// answer is the same on any number of threads.
#ifndef APP_REACH_NEAR_MISS_H
#define APP_REACH_NEAR_MISS_H

#include "reach/suspects.h"

// A change that gives a route.
typedef struct Remedy {
    bool is_found;
    Suspect suspect;
    int notch; // of a tunable
    Runs runs;
    Setup *setup;        // the level as the change has it; NULL when that is the survey's
    Arguments arguments; // behind that
} Remedy;

typedef struct NearMiss {
    int goal; // in the survey
    Remedy tuning, thing;
    const char *ending; // as a survey's, or step_limit
    uint64_t steps;
} NearMiss;

// The steps to allow unless told otherwise: a multiple of the failed search's, within bounds.
uint64_t near_miss_usual_budget(const Survey *survey);

// Looks for the first goal that a survey missed. It loads the level again for each thing that it
// tries, unless `load_seconds` would pass the deadline. On a terminal it keeps a progress line.
// Fails only for lack of memory.
NearMiss *near_miss_find(const Survey *survey, uint64_t budget, double load_seconds,
                         SureError *error);
void near_miss_destroy(NearMiss *miss);

#endif
