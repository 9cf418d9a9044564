#include "base/exact.h"

#include "reach/via.h"

bool sure_problem_add_vias(Problem *problem, const SureTarget *targets, int count, Memory *memory)
{
    for (int i = 0; i < count; i++) {
        if (targets[i].kind == SURE_TARGET_VIA) {
            const SureTarget **via = sure_list_add(&problem->vias, memory, sizeof(SureTarget *));
            if (!via) {
                return false;
            }
            *via = &targets[i];
        }
    }
    if (problem->vias.count > 0) {
        sure_layout_add_word(&problem->layout, problem->state_size);
        problem->state_size += sizeof(uint64_t);
    }
    return true;
}

void sure_count_vias(const Problem *problem, SureGame *state)
{
    const SureTarget *via = next_via(problem, state);
    while (via && sure_target_score(&problem->play, via, state, NULL) == TOUCHED) {
        uint64_t done = vias_done(problem, state) + 1;
        memcpy((char *)state + play_state_size(&problem->play), &done, sizeof done);
        via = next_via(problem, state);
    }
}

double sure_score_in_order(const Problem *problem, const SureTarget *target, const SureGame *state,
                           const SureStepResult *result)
{
    const SureTarget *next = next_via(problem, state);
    if (target->kind == SURE_TARGET_VIA && (!next || target < next)) {
        return TOUCHED;
    }
    if (next && target != next && is_sought(target)) {
        return HUGE_VAL;
    }
    // The last pickup reports the finish only once, and that may have been on the way to a via.
    if (target->kind == SURE_TARGET_FINISH && problem->vias.count > 0 &&
        problem->inventory.finishes && has_all_pickups(&problem->inventory, state)) {
        return TOUCHED;
    }
    return sure_target_score(&problem->play, target, state, result);
}
