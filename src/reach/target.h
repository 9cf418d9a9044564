// How near a state is to a target.
#ifndef SURE_REACH_TARGET_H
#define SURE_REACH_TARGET_H

#include "reach/problem.h"

#include <math.h>

// The score of a state that has reached its target. Any other score is a distance.
#define TOUCHED (-1.0)

// Whether the search heads for a target, and keeps its nearest approach.
static inline bool is_sought(const SureTarget *target)
{
    return target->kind != SURE_TARGET_NOTE;
}

static inline bool is_goal(const SureTarget *target)
{
    return is_sought(target) && target->kind != SURE_TARGET_VIA;
}

static inline bool has_place(const SureTarget *target)
{
    return target->kind != SURE_TARGET_FINISH;
}

// The score before any state has been found. A target with no nearest approach starts at a score
// that only touching it improves on.
static inline double initial_score(const SureTarget *target)
{
    if (is_sought(target)) {
        return HUGE_VAL;
    }
    return 0;
}

// Scores the state that a step has just made; less is better. `result` may be NULL unless the
// target is a zone or the finish.
double sure_target_score(const SurePlayDef *play, const SureTarget *target, const SureGame *state,
                         const SureStepResult *result);

#endif
