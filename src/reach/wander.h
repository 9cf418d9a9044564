// Wandering: seeded random play, as a last try for goals that every pass has missed.
//
// A pass takes like states as one, and some of what that hides no finer cell brings back, such as
// the exact moment at which two platforms pass. Random play merges nothing. It is made in short
// strolls, each from a spot that an earlier one came to, and more often from those near a goal.
#ifndef SURE_REACH_WANDER_H
#define SURE_REACH_WANDER_H

#include "reach/route.h"

// A zeroed one has not begun.
typedef struct Wander {
    const Problem *problem;
    Memory *memory;
    const SureTarget *targets;
    bool *missing; // for each target: whether it is a goal that is still wanted
    int target_count;
    List spots; // each a Spot and then its packed state; the first is the start
    Table places;
    State state;
    uint64_t dice, steps;
} Wander;

// Those of these that return a bool fail only for lack of memory.

// It wants no goal until the caller sets some of `missing`.
bool sure_wander_begin(Wander *wander, const Problem *problem, Memory *memory,
                       const SureGame *start, const SureTarget *targets, int target_count);

// Makes one stroll. If that reaches a goal, it sets `*target` and replaces `route` with the way
// there; otherwise `*target` is -1.
bool sure_wander_stroll(Wander *wander, int *target, Route *route);

void sure_wander_free(Wander *wander);

#endif
