// The order of a whole search: passes from coarse to fine, and then easing.
#include "base/exact.h"

#include "reach/reach.h"

// The limits on easing: at most this many searches for a goal, each of twice the steps that
// the goal first took but within these bounds, and this many steps in all.
#define EASING_ROUNDS 6
#define EASING_MIN_STEPS 1000000
#define EASING_MAX_STEPS 6000000
#define EASING_TOTAL_STEPS 12000000

// Brings the SureRoute that the caller sees up to date.
static void publish(SureReach *reach, int target)
{
    const Route *route = &reach->goals[target].route;
    bool reached = route->score == TOUCHED;
    double distance = HUGE_VAL;
    if (reached) {
        distance = 0;
    } else if (is_goal(&reach->targets[target])) {
        distance = route->score;
    }
    reach->routes[target] = (SureRoute){.reached = reached,
                                        .distance = distance,
                                        .position = route->position,
                                        .buttons = route->buttons.items,
                                        .jumps = route->jumps.items,
                                        .tick_count = (int)route->buttons.count,
                                        .jump_count = (int)route->jumps.count,
                                        .respawns = route->respawns};
}

static SearchDef search_def(SureReach *reach, int effort)
{
    return (SearchDef){.problem = &reach->problem,
                       .memory = &reach->memory,
                       .pool = &reach->pool,
                       .effort = effort,
                       .start = &reach->start.game};
}

static void begin_pass(SureReach *reach, int effort)
{
    SearchDef def = search_def(reach, effort);
    def.targets = reach->targets;
    def.target_count = reach->target_count;
    def.map = reach->map;
    sure_search_init(&reach->search, &def);
    for (int i = 0; i < reach->target_count; i++) {
        sure_search_set_score(&reach->search, i, reach->goals[i].route.score);
    }
    reach->resolution = reach->search.resolution;
    reach->stands_marked = 0;
}

static void close_search(SureReach *reach)
{
    reach->steps += reach->search.steps;
    reach->states += reach->search.links.count;
    sure_search_free(&reach->search);
}

void sure_reach_begin(SureReach *reach)
{
    for (int i = 0; i < reach->target_count; i++) {
        reach->goals[i].route.score = initial_score(&reach->targets[i]);
        publish(reach, i);
    }
    begin_pass(reach, 0);
}

static bool mark_stands(SureReach *reach)
{
    const PagedArray *stands = &reach->search.stands;
    for (; reach->stands_marked < stands->count; reach->stands_marked++) {
        if (!sure_places_mark(&reach->places, paged_at(stands, reach->stands_marked))) {
            return false;
        }
    }
    return true;
}

// Takes the routes that this pass has improved on since the last call.
static bool take_routes(SureReach *reach)
{
    Search *search = &reach->search;
    bool ok = true;
    for (int i = 0; search->best && i < reach->target_count; i++) {
        Approach *best = &search->best[i];
        Goal *goal = &reach->goals[i];
        if (best->link.ticks == 0) {
            continue;
        }
        if (is_goal(&reach->targets[i]) && !sure_search_route(search, i, &goal->route.buttons)) {
            ok = false;
            continue;
        }
        goal->route.score = best->score;
        goal->route.position = best->position;
        goal->effort = search->resolution.effort;
        goal->steps = search->steps;
        best->link.ticks = 0;
        publish(reach, i);
    }
    return ok;
}

// Takes all that a pass has found. Shrinking it first leaves room, even at the memory limit.
static bool collect_results(SureReach *reach)
{
    sure_search_shrink(&reach->search);
    bool routed = take_routes(reach);
    return mark_stands(reach) && routed;
}

static bool find_traps(SureReach *reach)
{
    Search *search = &reach->search;
    bool *ways_out = sure_search_ways_out(search);
    if (ways_out) {
        sure_places_find_traps(&reach->places, &search->stands, ways_out);
    }
    sure_memory_release(&reach->memory, ways_out, search->links.count, sizeof(bool));
    return ways_out != NULL;
}

// Runs sure_route_measure or sure_route_centre on a route, and counts its steps.
static bool assess(SureReach *reach, int target, Route *route, bool (*how)(Playback *, Route *))
{
    Playback playback = {.problem = &reach->problem,
                         .memory = &reach->memory,
                         .start = &reach->start.game,
                         .target = &reach->targets[target]};
    bool ok = how(&playback, route);
    reach->steps += playback.steps;
    sure_playback_free(&playback);
    return ok;
}

static bool has_route(const SureReach *reach, int target)
{
    return is_goal(&reach->targets[target]) && reach->goals[target].route.score == TOUCHED;
}

void sure_reach_end(SureReach *reach, SureReachStatus status)
{
    if (search_is_active(&reach->search) && !reach->is_easing && !collect_results(reach)) {
        status = SURE_REACH_OUT_OF_MEMORY;
    }
    close_search(reach);
    // The routes that easing has not come to have yet to be measured.
    int first = reach->easing.target;
    SURE_ASSERT(reach->is_easing || first == 0);
    for (int i = first; i < reach->target_count; i++) {
        if (has_route(reach, i) && !assess(reach, i, &reach->goals[i].route, sure_route_measure)) {
            status = SURE_REACH_OUT_OF_MEMORY;
        }
        publish(reach, i);
    }
    sure_pool_stop(&reach->pool, &reach->memory);
    reach->status = status;
}

static bool end_pass(SureReach *reach)
{
    Search *search = &reach->search;
    int effort = search->resolution.effort;
    bool more = effort < reach->effort && (reach->map || search->goals_left > 0);
    bool ok = collect_results(reach) && (!search->keeps_edges || find_traps(reach));
    close_search(reach);
    if (ok && more) {
        int next = reach->effort;
        if (effort == 0) {
            next = 1;
        }
        begin_pass(reach, next);
    }
    reach->is_easing = ok && !more;
    return ok;
}

static bool work_on_pass(SureReach *reach)
{
    Search *search = &reach->search;
    if (!sure_search_ended(search)) {
        int goals_left = search->goals_left;
        sure_search_batch(search);
        return mark_stands(reach) && (search->goals_left == goals_left || take_routes(reach));
    }
    return !search->failed && end_pass(reach);
}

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

// Searches again without the tight jumps of the route just measured, or moves on to the next goal.
static void ease_further(SureReach *reach, const Route *measured)
{
    Easing *easing = &reach->easing;
    if (measured && easing->rounds < EASING_ROUNDS && easing->spent < EASING_TOTAL_STEPS &&
        avoid_tight_jumps(reach, measured)) {
        SearchDef def = search_def(reach, reach->goals[easing->target].effort);
        def.targets = &reach->targets[easing->target];
        def.target_count = 1;
        def.avoid = easing->avoid;
        def.avoid_count = easing->avoid_count;
        sure_search_init(&reach->search, &def);
        easing->rounds++;
        return;
    }
    publish(reach, easing->target);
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
    close_search(reach);
    reached = reached && assess(reach, target, &found, sure_route_centre);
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
        publish(reach, target);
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

static bool work_on_easing(SureReach *reach)
{
    int target = reach->easing.target;
    Goal *goal = &reach->goals[target];
    Search *search = &reach->search;
    if (!search_is_active(search)) {
        const Route *measured = NULL;
        if (has_route(reach, target)) {
            if (!assess(reach, target, &goal->route, sure_route_centre)) {
                return false;
            }
            measured = &goal->route;
        }
        publish(reach, target);
        ease_further(reach, measured);
    } else if (sure_search_ended(search) || search->steps >= easing_budget(goal)) {
        end_easing_search(reach);
    } else {
        sure_search_batch(search);
    }
    return true;
}

void sure_reach_work(SureReach *reach)
{
    SURE_ASSERT(reach->status == SURE_REACH_SEARCHING);
    bool ok = true;
    if (is_overdue(&reach->problem)) {
        sure_reach_end(reach, SURE_REACH_STOPPED);
    } else if (!reach->is_easing) {
        ok = work_on_pass(reach);
    } else if (reach->easing.target < reach->target_count) {
        ok = work_on_easing(reach);
    } else {
        sure_reach_end(reach, SURE_REACH_FINISHED);
    }
    if (!ok) {
        sure_reach_end(reach, SURE_REACH_OUT_OF_MEMORY);
    }
}
