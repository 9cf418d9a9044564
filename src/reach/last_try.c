// The last try for missing goals, by wandering, and what a late find does to a map.
#include "base/exact.h"

#include "reach/reach.h"

#define WANDERING_STEPS 500000

// Random play does not come to take every pickup.
static bool is_worth_wandering_for(const SureReach *reach, int target)
{
    return is_missing(reach, target) && !reach->goals[target].needs_all;
}

static bool begin_wandering(SureReach *reach)
{
    Wander *wander = &reach->wander;
    if (!sure_wander_begin(wander, &reach->problem, &reach->memory, &reach->start.game,
                           reach->targets, reach->target_count)) {
        return false;
    }
    for (int i = 0; i < reach->target_count; i++) {
        wander->missing[i] = is_worth_wandering_for(reach, i);
    }
    return true;
}

static bool wants_to_wander(const SureReach *reach)
{
    for (int i = 0; reach->effort > 0 && i < reach->target_count; i++) {
        if (is_worth_wandering_for(reach, i)) {
            return reach->wander.steps < WANDERING_STEPS;
        }
    }
    return false;
}

// Makes a stroll, and takes any route that it finds.
static bool stroll(SureReach *reach)
{
    uint64_t before = reach->wander.steps;
    Route found = {0};
    int target;
    bool ok = sure_wander_stroll(&reach->wander, &target, &found);
    reach->steps += reach->wander.steps - before;
    if (ok && target >= 0) {
        sure_route_free(&reach->goals[target].route, &reach->memory);
        reach->goals[target] = (Goal){.route = found, .effort = 1, .is_late = true};
        sure_reach_publish(reach, target);
    }
    return ok;
}

// Marks the places and the vias along a route that no pass of the map found. The traps were judged
// without that way out, so none is left.
static bool take_late_route(SureReach *reach, const Route *route)
{
    const SureButtons *buttons = route->buttons.items;
    State state = reach->start;
    bool ok = true;
    for (size_t tick = 0; ok && tick < route->buttons.count; tick++) {
        SureStepResult result;
        Stand stand;
        problem_step(&reach->problem, &state.game, buttons[tick].held, &result);
        ok = !reach->map || !sure_stand_of(&reach->problem, &state.game, &stand) ||
             sure_places_mark(&reach->places, &stand);
        for (int i = 0; ok && reach->problem.vias.count > 0 && i < reach->target_count; i++) {
            Route *to_via = &reach->goals[i].route;
            if (reach->targets[i].kind == SURE_TARGET_VIA && to_via->score != TOUCHED &&
                sure_score_in_order(&reach->problem, &reach->targets[i], &state.game, &result) ==
                    TOUCHED) {
                ok = sure_list_copy(&to_via->buttons, &route->buttons, &reach->memory,
                                    sizeof *buttons);
                to_via->buttons.count = ok ? tick + 1 : 0;
                to_via->score = TOUCHED;
                to_via->position = state.game.hero.mover.position;
                sure_reach_publish(reach, i);
            }
        }
    }
    reach->steps += route->buttons.count;
    sure_places_forget_traps(&reach->places);
    return ok;
}

bool sure_reach_take_late_routes(SureReach *reach)
{
    bool ok = true;
    for (int i = 0; ok && i < reach->target_count; i++) {
        ok = !has_route(reach, i) || !reach->goals[i].is_late ||
             take_late_route(reach, &reach->goals[i].route);
    }
    return ok;
}

bool sure_reach_work_on_last_try(SureReach *reach)
{
    if (wants_to_wander(reach)) {
        return reach->wander.memory ? stroll(reach) : begin_wandering(reach);
    }
    sure_wander_free(&reach->wander);
    reach->stage = STAGE_EASING;
    return sure_reach_take_late_routes(reach);
}
