#include "base/exact.h"

#include "reach/gap.h"
#include "reach/target.h"

// An overlap this deep still shows in a trace, which has four decimals.
#define MIN_OVERLAP 0.001

static bool touched_zone(SureRect area, const SureGame *state, const SureStepResult *result)
{
    if (!(result->events & SURE_EVENT_GOAL) && !(state->touching & SURE_ROLE_BIT(SURE_ROLE_GOAL))) {
        return false;
    }
    for (int i = 0; i < result->move.zone_count; i++) {
        const SureZoneTouch *zone = &result->move.zones[i];
        if (zone->piece.role == SURE_ROLE_GOAL && rect_gap(zone->bounds, area) < 0) {
            return true;
        }
    }
    return false;
}

double sure_target_score(const SurePlayDef *play, const SureTarget *target, const SureGame *state,
                         const SureStepResult *result)
{
    if (target->kind == SURE_TARGET_STAND && !has_footing(state)) {
        return HUGE_VAL;
    }
    const SureBody *body = sure_character_body(&state->hero, play->game.rules);
    double gap = body_gap(&body->def, state->hero.mover.position, target->area);
    bool touched = gap < -MIN_OVERLAP;
    if (target->kind == SURE_TARGET_ZONE) {
        SURE_ASSERT(result);
        touched = touched_zone(target->area, state, result);
    }
    if (touched) {
        return TOUCHED;
    }
    return larger(gap, 0);
}
