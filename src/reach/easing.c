// Easing: searches again for each goal, without the deaths of its route, or the jumps that leave
// too little time.
#include "base/exact.h"

#include "reach/reach.h"

// The limits on easing: at most this many searches for a goal, each of twice the steps that
// the goal first took but within these bounds, and this many steps in all.
#define EASING_ROUNDS 6
#define EASING_MIN_STEPS 1000000
#define EASING_MAX_STEPS 6000000
#define EASING_TOTAL_STEPS 12000000

// Adds the tight jumps of a route to those to avoid, and returns whether there were any.
static bool avoid_tight_jumps(SureReach *reach, const Route *route)
{
    Easing *easing = &reach->easing;
    const SureJump *jumps = route->jumps.items;
    int before = easing->avoid_count;
    for (size_t i = 0; i < route->jumps.count && easing->avoid_count < MAX_AVOIDED; i++) {
        if (sure_jump_is_tight(&reach->problem, &jumps[i])) {
            easing->avoid[easing->avoid_count++] = (Flight){jumps[i].from, jumps[i].to};
        }
    }
    return easing->avoid_count > before;
}

// A hero who roams has too many states to search them all again. So its route is kept up to the
// press of the jump before its first tight one.
static void keep_opening(SureReach *reach, const Route *route, SearchDef *def)
{
    const SureJump *jumps = route->jumps.items;
    size_t tight = 0;
    while (!sure_jump_is_tight(&reach->problem, &jumps[tight])) {
        tight++;
        SURE_ASSERT(tight < route->jumps.count);
    }
    Opening *opening = &reach->opening;
    if (tight == 0 ||
        !sure_list_copy(&opening->buttons, &route->buttons, &reach->memory, sizeof(SureButtons))) {
        return;
    }
    opening->buttons.count = (size_t)(jumps[tight - 1].tick - 1 - reach->start.game.tick);
    sure_reach_play(reach, route, opening->buttons.count, &opening->end);
    def->start = &opening->end.game;
    def->before = &opening->buttons;
}

// A route that dies may be only the best that coarse cells allow. Returns whether it will look
// finer.
static bool avoid_deaths(SureReach *reach, const Route *route)
{
    Easing *easing = &reach->easing;
    if (route->respawns == 0 || reach->effort == 0 || easing->effort == SURE_MAX_EFFORT) {
        return false;
    }
    easing->effort = finer_effort(easing->effort);
    return true;
}

// Searches again without the deaths or the tight jumps of the route just measured, or moves on to
// the next goal.
static void ease_further(SureReach *reach, const Route *measured)
{
    Easing *easing = &reach->easing;
    // One search could not find a tour again.
    bool may = measured && !reach->goals[easing->target].toured && easing->rounds < EASING_ROUNDS &&
               easing->spent < EASING_TOTAL_STEPS;
    bool is_tight = may && avoid_tight_jumps(reach, measured);
    bool dies = may && avoid_deaths(reach, measured);
    if (is_tight || dies) {
        SearchDef def = search_def(reach, easing->effort);
        def.targets = &reach->targets[easing->target];
        def.target_count = 1;
        def.avoid = easing->avoid;
        def.avoid_count = easing->avoid_count;
        if (reach->problem.roams && !dies) {
            keep_opening(reach, measured, &def);
        }
        sure_search_init(&reach->search, &def);
        easing->rounds++;
        return;
    }
    sure_reach_publish(reach, easing->target);
    *easing = (Easing){.target = easing->target + 1, .spent = easing->spent};
}

static void end_easing_search(SureReach *reach)
{
    Search *search = &reach->search;
    int target = reach->easing.target;
    Route found = {.score = TOUCHED};
    bool reached = !search->failed && search->goals_left == 0;
    sure_search_shrink(search);
    // The goal has a route already, so running out of memory here only ends its easing.
    reached = reached && sure_search_route(search, 0, &found.buttons);
    reach->easing.spent += search->steps;
    sure_reach_close_search(reach);
    reached = reached && sure_reach_assess(reach, target, &found, sure_route_centre);
    Route *kept = &reach->goals[target].route;
    const Route *measured = NULL;
    if (reached) {
        measured = &found;
    }
    if (reached && sure_route_is_easier(&reach->problem, &found, kept)) {
        Route old = *kept;
        *kept = found;
        found = old;
        measured = kept;
        sure_reach_publish(reach, target);
    }
    ease_further(reach, measured);
    sure_route_free(&found, &reach->memory);
}

static uint64_t easing_budget(const Goal *goal)
{
    uint64_t steps = 2 * goal->steps;
    if (steps < EASING_MIN_STEPS) {
        return EASING_MIN_STEPS;
    }
    if (steps > EASING_MAX_STEPS) {
        return EASING_MAX_STEPS;
    }
    return steps;
}

bool sure_reach_work_on_easing(SureReach *reach)
{
    int target = reach->easing.target;
    Goal *goal = &reach->goals[target];
    Search *search = &reach->search;
    if (!search_is_active(search)) {
        const Route *measured = NULL;
        if (has_route(reach, target)) {
            if (!sure_reach_assess(reach, target, &goal->route, sure_route_centre)) {
                return false;
            }
            measured = &goal->route;
            reach->easing.effort = goal->effort;
        }
        sure_reach_publish(reach, target);
        ease_further(reach, measured);
    } else if (sure_search_ended(search) || search->steps >= easing_budget(goal)) {
        end_easing_search(reach);
    } else {
        sure_search_batch(search);
    }
    return true;
}
