// The order of a whole search: tours and passes from coarse to fine, the last try, and easing.
#include "base/exact.h"

#include "reach/crate_keys.h"
#include "reach/reach.h"

// Each crate whose corners a map tells apart multiplies the states near it.
#define MAX_NEEDED_CRATES 2

// While a goal is missing, finer efforts follow the one that was asked for, for this many steps in
// all.
#define REFINING_STEPS 1000000

void sure_reach_publish(SureReach *reach, int target)
{
    const Route *route = &reach->goals[target].route;
    bool reached = route->score == TOUCHED;
    double distance = HUGE_VAL;
    if (reached) {
        distance = 0;
    } else if (is_sought(&reach->targets[target])) {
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

// Starts a search for the caller's targets.
static void open_search(SureReach *reach, SearchDef def)
{
    def.targets = reach->targets;
    def.target_count = reach->target_count;
    sure_search_init(&reach->search, &def);
    for (int i = 0; i < reach->target_count; i++) {
        sure_search_set_score(&reach->search, i, reach->goals[i].route.score);
    }
    reach->stands_marked = 0;
}

void sure_reach_play(SureReach *reach, const Route *route, size_t ticks, State *state)
{
    const SureButtons *buttons = route->buttons.items;
    SURE_ASSERT(ticks <= route->buttons.count);
    *state = reach->start;
    for (size_t tick = 0; tick < ticks; tick++) {
        SureStepResult result;
        problem_step(&reach->problem, &state->game, buttons[tick].held, &result);
    }
    reach->steps += ticks;
}

// A few of the crates that the routes so far push. The others are taken to gate nothing.
static unsigned find_needed_crates(SureReach *reach)
{
    const Problem *problem = &reach->problem;
    unsigned needed = 0;
    for (int i = 0; problem->inventory.crate_count > 0 && i < reach->target_count; i++) {
        const Route *route = &reach->goals[i].route;
        if (has_route(reach, i)) {
            State end;
            sure_reach_play(reach, route, route->buttons.count, &end);
            needed |= sure_crates_shifted(problem, &end.game);
        }
    }
    while (count_bits(needed) > MAX_NEEDED_CRATES) {
        needed &= needed - 1;
    }
    return needed;
}

// A pass takes pickups only by chance, so a map also goes on from the end of a tour.
static bool begin_pass(SureReach *reach)
{
    Tour *tour = &reach->tour;
    SearchDef def = search_def(reach, reach->resolution.effort);
    def.map = is_mapping(reach);
    def.focus = def.map && reach->focus.cells ? &reach->focus : NULL;
    reach->problem.needed_crates = def.map ? find_needed_crates(reach) : 0;
    if (def.map && sure_tour_is_complete(tour)) {
        if (!sure_tour_order(tour, &reach->order)) {
            return false;
        }
        def.order = &reach->order;
        if (reach->problem.inventory.heeds_all) {
            def.second_start = sure_tour_last(tour, &tour->best);
            def.before_second = &tour->best.buttons;
        }
    }
    reach->has_passed = true;
    open_search(reach, def);
    return true;
}

static void begin_leg(SureReach *reach)
{
    SearchDef def = search_def(reach, reach->resolution.effort);
    sure_tour_next_leg(&reach->tour, &def);
    open_search(reach, def);
}

static bool begin_tour(SureReach *reach)
{
    if (!sure_tour_begin(&reach->tour, &reach->problem, &reach->memory, &reach->start.game)) {
        return false;
    }
    reach->has_toured = reach->is_touring = true;
    begin_leg(reach);
    return true;
}

// Counts the goals with no route that need every pickup, or that are not known to.
static int goals_left(const SureReach *reach, bool needing_all)
{
    int count = 0;
    for (int i = 0; i < reach->target_count; i++) {
        count += is_missing(reach, i) && reach->goals[i].needs_all == needing_all;
    }
    return count;
}

static bool has_every_route(const SureReach *reach)
{
    return goals_left(reach, true) + goals_left(reach, false) == 0;
}

// A tour comes before the pass when it is sure to be needed, and else only if the pass fails.
static bool tour_is_due(SureReach *reach)
{
    const Inventory *inventory = &reach->problem.inventory;
    if (!inventory->may_collect || reach->has_toured) {
        return false;
    }
    if (goals_left(reach, true) > 0 ||
        (is_mapping(reach) && inventory->heeds_all && !sure_tour_is_complete(&reach->tour))) {
        return true;
    }
    return reach->has_passed && goals_left(reach, false) > 0 &&
           (inventory->heeds_all || reach->problem.custom);
}

static bool pass_is_due(const SureReach *reach)
{
    bool is_settled = reach->focus.cells && reach->focus.count == 0;
    return !reach->has_passed &&
           ((is_mapping(reach) && !is_settled) || goals_left(reach, false) > 0);
}

static bool has_refined_enough(const SureReach *reach)
{
    return is_refining(reach) &&
           reach->steps + reach->search.steps - reach->refining_began >= REFINING_STEPS;
}

// The effort that comes after the present one, or 0 for none.
static int next_effort(const SureReach *reach)
{
    int effort = reach->resolution.effort;
    if (effort < reach->effort && (reach->map || !has_every_route(reach))) {
        return effort == 0 ? 1 : reach->effort;
    }
    if (effort > 0 && effort < SURE_MAX_EFFORT && !has_refined_enough(reach) &&
        !has_every_route(reach)) {
        return finer_effort(effort);
    }
    return 0;
}

bool sure_reach_begin_next(SureReach *reach)
{
    for (;;) {
        if (tour_is_due(reach)) {
            return begin_tour(reach);
        }
        if (pass_is_due(reach)) {
            return begin_pass(reach);
        }
        // A map is never finer than was asked, whatever was done for a missing goal.
        if (!reach->map && !has_refined_enough(reach)) {
            reach->finest = reach->resolution;
        }
        int effort = next_effort(reach);
        if (effort == 0) {
            reach->stage = STAGE_LAST_TRY;
            return true;
        }
        reach->refining_began = is_refining(reach) ? reach->refining_began : reach->steps;
        reach->resolution = sure_resolution(&reach->problem, effort);
        reach->finest = is_refining(reach) ? reach->finest : reach->resolution;
        reach->has_passed = reach->has_toured = false;
    }
}

void sure_reach_close_search(SureReach *reach)
{
    reach->steps += reach->search.steps;
    reach->states += reach->search.links.count;
    sure_search_free(&reach->search);
}

void sure_reach_clear(SureReach *reach)
{
    for (int i = 0; i < reach->target_count; i++) {
        reach->goals[i].route.score = initial_score(&reach->targets[i]);
        reach->goals[i].needs_all =
            sure_target_needs_all(&reach->problem.inventory, &reach->targets[i]);
        sure_reach_publish(reach, i);
    }
    reach->finest = reach->resolution = sure_resolution(&reach->problem, 0);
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
        // To be near a goal that is not there yet is no approach to it.
        bool is_early = goal->needs_all && best->score != TOUCHED &&
                        !has_all_pickups(&reach->problem.inventory, search->def.start);
        if (best->link.ticks == 0 || is_early) {
            continue;
        }
        if (is_sought(&reach->targets[i]) && !sure_search_route(search, i, &goal->route.buttons)) {
            ok = false;
            continue;
        }
        goal->route.score = best->score;
        goal->route.position = best->position;
        goal->effort = search->resolution.effort;
        goal->steps = search->steps;
        goal->is_late = is_refining(reach);
        goal->toured = reach->is_touring || search->def.second_start;
        best->link.ticks = 0;
        sure_reach_publish(reach, i);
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

// With `exact`, they include the places whose only way out may be a trick of merged states.
static bool find_traps(SureReach *reach, bool exact)
{
    Search *search = &reach->search;
    Queue stops = {0};
    uint16_t *needs = NULL;
    if (!search->def.order || sure_tour_find_stops(&reach->tour, &search->stands, &stops)) {
        needs = sure_search_ways_out(search, &stops, exact);
    }
    bool ok = needs && sure_places_find_traps(&reach->places, &search->stands, needs);
    sure_memory_release(&reach->memory, needs, search->links.count, sizeof(uint16_t));
    sure_queue_free(&stops, &reach->memory);
    return ok;
}

// Finds the traps of a map's pass, and what it has left in doubt for the next.
static bool judge_map(SureReach *reach)
{
    Search *search = &reach->search;
    sure_focus_free(&reach->focus, &reach->problem, &reach->memory);
    if (reach->resolution.effort < reach->effort && sure_can_focus(&reach->problem)) {
        bool ok = (!search->keeps_edges || find_traps(reach, true)) &&
                  sure_focus_init(&reach->focus, search, &reach->places);
        sure_places_forget_traps(&reach->places);
        if (!ok) {
            return false;
        }
    }
    return !search->keeps_edges || find_traps(reach, false);
}

bool sure_reach_assess(SureReach *reach, int target, Route *route, bool (*how)(Playback *, Route *))
{
    Playback playback = {.problem = &reach->problem,
                         .memory = &reach->memory,
                         .start = &reach->start.game,
                         .target = &reach->targets[target],
                         .collects = reach->goals[target].toured};
    bool ok = how(&playback, route);
    reach->steps += playback.steps;
    sure_playback_free(&playback);
    return ok;
}

// Ends a tour. A goal that needed more pickups than it took gets its best chain as a route.
static bool close_tour(SureReach *reach)
{
    Tour *tour = &reach->tour;
    bool ok = sure_tour_keep_best(tour);
    for (int i = 0; ok && i < reach->target_count; i++) {
        Route *route = &reach->goals[i].route;
        if (reach->goals[i].needs_all && route->score == HUGE_VAL) {
            ok = sure_list_copy(&route->buttons, &tour->best.buttons, &reach->memory,
                                sizeof(SureButtons));
            if (ok) {
                route->position = sure_tour_last(tour, &tour->best)->hero.mover.position;
            }
            if (reach->problem.vias.count > 0 && sure_tour_is_complete(tour)) {
                route->buttons.count = 0; // It is a via that stands in the way, and no pickup.
            }
            sure_reach_publish(reach, i);
        }
    }
    reach->is_touring = false;
    return ok;
}

void sure_reach_end(SureReach *reach, SureReachStatus status)
{
    if (search_is_active(&reach->search) && reach->stage == STAGE_PASSES &&
        !collect_results(reach)) {
        status = SURE_REACH_OUT_OF_MEMORY;
    }
    sure_reach_close_search(reach);
    sure_wander_free(&reach->wander);
    if (reach->is_touring && !close_tour(reach)) {
        status = SURE_REACH_OUT_OF_MEMORY;
    }
    if (reach->stage != STAGE_EASING && !sure_reach_take_late_routes(reach)) {
        status = SURE_REACH_OUT_OF_MEMORY;
    }
    // The routes that easing has not come to have yet to be measured.
    int first = reach->easing.target;
    SURE_ASSERT(reach->stage == STAGE_EASING || first == 0);
    for (int i = first; i < reach->target_count; i++) {
        if (has_route(reach, i) &&
            !sure_reach_assess(reach, i, &reach->goals[i].route, sure_route_measure)) {
            status = SURE_REACH_OUT_OF_MEMORY;
        }
        sure_reach_publish(reach, i);
    }
    sure_pool_stop(&reach->pool, &reach->memory);
    reach->status = status;
}

static bool end_pass(SureReach *reach)
{
    bool ok = collect_results(reach) && (!reach->search.def.map || judge_map(reach));
    reach->problem.needed_crates = 0;
    sure_reach_close_search(reach);
    return ok && sure_reach_begin_next(reach);
}

static bool has_toured_route(const SureReach *reach)
{
    for (int i = 0; i < reach->target_count; i++) {
        if (has_route(reach, i) && reach->goals[i].toured) {
            return true;
        }
    }
    return false;
}

// After the last pickup, a tour makes one more search, for the goals.
static bool end_leg(SureReach *reach)
{
    Search *search = &reach->search;
    bool is_last = !is_leg(search);
    bool is_done = (is_last && has_toured_route(reach)) ||
                   (search->goals_left == 0 && (is_last || !is_mapping(reach)));
    bool ok = take_routes(reach);
    if (ok && search->arrival != NONE) {
        ok = sure_tour_advance(&reach->tour, search);
    } else if (ok && !is_done) {
        ok = sure_tour_retreat(&reach->tour);
    }
    if (!ok) {
        return false;
    }
    sure_reach_close_search(reach);
    if (!is_done && !tour_has_failed(&reach->tour)) {
        begin_leg(reach);
        return true;
    }
    // A map that was made before the tour knew no way out, so it is made again.
    reach->has_passed = reach->has_passed && !(is_mapping(reach) && is_done);
    return close_tour(reach) && sure_reach_begin_next(reach);
}

// Ends a refining pass or tour that has used up its steps.
static bool give_up(SureReach *reach)
{
    bool ok = collect_results(reach);
    sure_reach_close_search(reach);
    reach->has_passed = reach->has_toured = true;
    return ok && (!reach->is_touring || close_tour(reach)) && sure_reach_begin_next(reach);
}

static bool work_on_pass(SureReach *reach)
{
    Search *search = &reach->search;
    if (has_refined_enough(reach) && !search->failed) {
        return give_up(reach);
    }
    if (!sure_search_ended(search)) {
        int before = search->goals_left;
        sure_search_batch(search);
        return mark_stands(reach) && (search->goals_left == before || take_routes(reach));
    }
    return !search->failed && (reach->is_touring ? end_leg(reach) : end_pass(reach));
}

void sure_reach_work(SureReach *reach)
{
    SURE_ASSERT(reach->status == SURE_REACH_SEARCHING);
    bool ok = true;
    if (is_overdue(&reach->problem)) {
        sure_reach_end(reach, SURE_REACH_STOPPED);
    } else if (reach->stage == STAGE_PASSES) {
        ok = work_on_pass(reach);
    } else if (reach->stage == STAGE_LAST_TRY) {
        ok = sure_reach_work_on_last_try(reach);
    } else if (reach->easing.target < reach->target_count) {
        ok = sure_reach_work_on_easing(reach);
    } else {
        sure_reach_end(reach, SURE_REACH_FINISHED);
    }
    if (!ok) {
        sure_reach_end(reach, SURE_REACH_OUT_OF_MEMORY);
    }
}
