#include "base/exact.h"

#include "reach/gap.h"
#include "reach/reach.h"

SureReachDef sure_reach_def_default(const SureGameDef *game)
{
    return (SureReachDef){.play = sure_play_def_default(game), .effort = 1};
}

static bool check_def(const SureReachDef *def, SureError *error)
{
    if (!sure_play_check(&def->play, error)) {
        return false;
    }
    if (def->effort < 0 || def->effort > SURE_MAX_EFFORT) {
        return sure_reach_fail(error, SURE_ERROR_ARGUMENT, "effort must be from 0 to 8");
    }
    if (def->threads < 0 || def->target_count < 0 || def->room_count < 0 ||
        (def->target_count > 0 && !def->targets) || (def->room_count > 0 && !def->rooms)) {
        return sure_reach_fail(error, SURE_ERROR_ARGUMENT,
                               "a count is negative, or its array is NULL");
    }
    for (int i = 0; i < def->target_count; i++) {
        if ((unsigned)def->targets[i].kind > SURE_TARGET_VIA) {
            return sure_reach_fail(error, SURE_ERROR_ARGUMENT, "a target is of no known kind");
        }
        if (!sure_area_check(def->targets[i].area, error)) {
            return false;
        }
    }
    return !def->start || sure_area_check(point_rect(def->start->hero.mover.position), error);
}

static bool set_up(SureReach *reach, const SureReachDef *def)
{
    Memory *memory = &reach->memory;
    SureGame start;
    if (def->start) {
        start = *def->start;
    } else {
        sure_game_init(&start, &def->play.game);
    }
    sure_state_load(&def->play, &reach->start, &start, def->start_extra);
    reach->map = def->map;
    reach->effort = def->effort;
    reach->target_count = def->target_count;
    size_t count = (size_t)def->target_count;
    reach->targets = sure_memory_allocate(memory, count, sizeof(SureTarget));
    reach->goals = sure_memory_allocate(memory, count, sizeof(Goal));
    reach->routes = sure_memory_allocate(memory, count, sizeof(SureRoute));
    if (!reach->targets || !reach->goals || !reach->routes) {
        return false;
    }
    SureRect wanted = point_rect(start.hero.mover.position);
    for (size_t i = 0; i < count; i++) {
        reach->targets[i] = def->targets[i];
        if (has_place(&def->targets[i])) {
            wanted = rect_union(wanted, def->targets[i].area);
        }
    }
    if (!sure_problem_init(&reach->problem, &def->play, memory, wanted) ||
        !sure_problem_add_vias(&reach->problem, reach->targets, def->target_count, memory)) {
        return false;
    }
    reach->problem.overdue = def->overdue;
    reach->problem.overdue_context = def->overdue_context;
    return true;
}

// Makes what grows with the level's size. A map whose places do not all fit has none.
static bool survey_level(SureReach *reach, const SureReachDef *def)
{
    Memory *memory = &reach->memory;
    if (def->map &&
        !sure_places_init(&reach->places, &reach->problem, memory, def->rooms, def->room_count)) {
        sure_places_free(&reach->places);
        return false;
    }
    return sure_problem_add_terrain(&reach->problem, memory);
}

SureReach *sure_reach_create(const SureReachDef *def, SureError *error)
{
    if (!check_def(def, error)) {
        return NULL;
    }
    Memory memory = {.allocator = def->allocator};
    SureReach *reach = sure_memory_allocate(&memory, 1, sizeof *reach);
    if (reach) {
        reach->memory = memory;
    }
    if (!reach || !set_up(reach, def)) {
        sure_reach_destroy(reach);
        sure_reach_fail(error, SURE_ERROR_MEMORY, "out of memory");
        return NULL;
    }
    int threads = def->threads;
    if (threads == 0) {
        threads = sure_core_count();
    }
    sure_pool_start(&reach->pool, &reach->memory, threads);
    // The limit starts only now, so that one that is too low gives a result and not an error.
    reach->memory.limit = def->memory_limit;
    sure_reach_clear(reach);
    if (!survey_level(reach, def) || !sure_reach_begin_next(reach)) {
        sure_reach_end(reach, SURE_REACH_OUT_OF_MEMORY);
    }
    return reach;
}

static void await_background(SureReach *reach)
{
    if (reach->background.thread) {
        sure_thread_join(reach->background.thread, &reach->background.memory);
        reach->background.thread = NULL;
    }
}

void sure_reach_destroy(SureReach *reach)
{
    if (!reach) {
        return;
    }
    await_background(reach);
    Memory *memory = &reach->memory;
    size_t count = (size_t)reach->target_count;
    sure_monitor_destroy(reach->background.monitor, &reach->background.memory);
    sure_pool_stop(&reach->pool, memory);
    sure_search_free(&reach->search);
    sure_places_free(&reach->places);
    sure_focus_free(&reach->focus, &reach->problem, memory);
    sure_wander_free(&reach->wander);
    sure_tour_free(&reach->tour);
    sure_list_free(&reach->opening.buttons, memory, sizeof(SureButtons));
    sure_list_free(&reach->order, memory, sizeof(uint16_t));
    sure_problem_free(&reach->problem, memory);
    for (size_t i = 0; reach->goals && i < count; i++) {
        sure_route_free(&reach->goals[i].route, memory);
    }
    sure_memory_release(memory, reach->targets, count, sizeof(SureTarget));
    sure_memory_release(memory, reach->goals, count, sizeof(Goal));
    sure_memory_release(memory, reach->routes, count, sizeof(SureRoute));
    Memory last = *memory;
    sure_memory_release(&last, reach, 1, sizeof *reach);
}

static uint64_t steps_made(const SureReach *reach)
{
    return reach->steps + reach->search.steps;
}

bool sure_reach_advance(SureReach *reach, uint64_t steps)
{
    uint64_t before = steps_made(reach);
    while (reach->status == SURE_REACH_SEARCHING && steps_made(reach) - before < steps) {
        sure_reach_work(reach);
    }
    return reach->status == SURE_REACH_SEARCHING;
}

static void run_background(void *context)
{
    SureReach *reach = context;
    sure_reach_advance(reach, reach->background.steps);
    sure_monitor_enter(reach->background.monitor);
    reach->background.done = true;
    sure_monitor_leave(reach->background.monitor);
}

void sure_reach_advance_in_background(SureReach *reach, uint64_t steps)
{
    Background *background = &reach->background;
    await_background(reach);
    background->memory.allocator = reach->memory.allocator;
    background->steps = steps;
    background->done = false;
    if (!background->monitor) {
        background->monitor = sure_monitor_create(&background->memory);
    }
    if (background->monitor) {
        background->thread = sure_thread_start(&background->memory, run_background, reach);
    }
    if (!background->thread) {
        sure_reach_advance(reach, steps);
    }
}

bool sure_reach_busy(SureReach *reach)
{
    Background *background = &reach->background;
    if (!background->thread) {
        return false;
    }
    sure_monitor_enter(background->monitor);
    bool done = background->done;
    sure_monitor_leave(background->monitor);
    if (done) {
        await_background(reach);
    }
    return !done;
}

void sure_reach_stop(SureReach *reach)
{
    if (reach->status == SURE_REACH_SEARCHING) {
        sure_reach_end(reach, SURE_REACH_STOPPED);
    }
}

SureReachResult sure_reach_result(const SureReach *reach)
{
    SureReachResult result = {.status = reach->status,
                              .routes = reach->routes,
                              .places = reach->places.items.items,
                              .route_count = reach->target_count,
                              .place_count = (int)reach->places.items.count,
                              .places_reached = reach->places.reached,
                              .traps = reach->places.traps,
                              .place_spacing = reach->places.spacing,
                              .effort = reach->finest.effort,
                              .floor_cell = reach->finest.floor_cell,
                              .air_cell = reach->finest.air_cell,
                              .slack_limit = sure_slack_limit(&reach->problem),
                              .steps = steps_made(reach),
                              .states = reach->states + reach->search.links.count,
                              .peak_memory = reach->memory.peak};
    for (int i = 0; i < reach->target_count; i++) {
        if (is_goal(&reach->targets[i])) {
            result.goal_count++;
            result.goals_reached += reach->routes[i].reached;
        }
    }
    return result;
}

const SurePlace *sure_reach_place_at(const SureReach *reach, SureVec2 position, SureId floor)
{
    if (!reach->map || !sure_area_check(point_rect(position), NULL)) {
        return NULL;
    }
    SureId platform = sure_problem_platform_id(&reach->problem, floor);
    return sure_places_nearest(&reach->places, position, platform);
}
