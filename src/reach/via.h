// Places to visit in order on the way to the goals. A state counts those that it has been to, in a
// word after its extra bytes, and each count is searched apart.
#ifndef SURE_REACH_VIA_H
#define SURE_REACH_VIA_H

#include "reach/target.h"

// Takes the vias among some targets, which must outlast the problem. Fails only for lack of memory.
bool sure_problem_add_vias(Problem *problem, const SureTarget *targets, int count, Memory *memory);

// Counts the vias that a step has just come to.
void sure_count_vias(const Problem *problem, SureGame *state);

// sure_target_score, where a goal or a via is nowhere near until the vias before it are done.
double sure_score_in_order(const Problem *problem, const SureTarget *target, const SureGame *state,
                           const SureStepResult *result);

static inline uint64_t vias_done(const Problem *problem, const SureGame *state)
{
    uint64_t count = 0;
    if (problem->vias.count > 0) {
        memcpy(&count, (const char *)state + play_state_size(&problem->play), sizeof count);
    }
    return count;
}

// The via that a state has to go to next, or NULL.
static inline const SureTarget *next_via(const Problem *problem, const SureGame *state)
{
    uint64_t done = vias_done(problem, state);
    return done < problem->vias.count ? ((const SureTarget **)problem->vias.items)[done] : NULL;
}

// The step of every search and of every route that is played again.
static inline void problem_step(const Problem *problem, SureGame *state, unsigned held,
                                SureStepResult *result)
{
    play_step(&problem->play, state, held, result);
    if (problem->vias.count > 0) {
        sure_count_vias(problem, state);
    }
}

#endif
