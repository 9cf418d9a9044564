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

// A goal zone makes the same event, and is a target of its own.
static bool finished(const SurePlayDef *play, const SureGame *state, const SureStepResult *result)
{
    bool took_the_last = (result->things.events & 1U << SURE_THING_EVENT_PICKUP) &&
                         (int)state->level.pickups == sure_world_pickup_count(play->game.world);
    bool in_zone = result->move.zone_roles & SURE_ROLE_BIT(SURE_ROLE_GOAL);
    return (result->events & SURE_EVENT_GOAL) && (took_the_last || !in_zone);
}

double sure_target_score(const SurePlayDef *play, const SureTarget *target, const SureGame *state,
                         const SureStepResult *result)
{
    if (target->kind == SURE_TARGET_FINISH) {
        SURE_ASSERT(result);
        return finished(play, state, result) ? TOUCHED : HUGE_VAL;
    }
    const SureCharacter *hero = &state->hero;
    if (target->kind == SURE_TARGET_STAND && !hero_is_on_floor_or_ladder(hero) &&
        !hero_is_swimming(hero)) {
        return HUGE_VAL;
    }
    const SureBody *body = sure_character_body(hero, play->game.rules);
    double gap = body_gap(&body->def, vec_to_frame(hero->mover.position, hero->gravity),
                          rect_to_frame(target->area, hero->gravity));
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

bool sure_reach_is_at_target(const SurePlayDef *play, const SureTarget *target,
                             const SureGame *game, const SureStepResult *result)
{
    return sure_target_score(play, target, game, result) == TOUCHED;
}
