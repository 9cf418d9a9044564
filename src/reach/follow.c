// A follower plays a plan, and searches for the next one from a state that it will be in a little
// later. So it need not stop to think, and the route fits the platforms when it is taken up.
#include "base/exact.h"

#include "reach/gap.h"
#include "reach/search.h"

// The lead is how far ahead a search starts. It grows when a search is not done in time.
#define FIRST_LEAD_SECONDS 0.05
#define LONGEST_LEAD_SECONDS 8

// A search that gets no nearer doubles its steps, up to this many times, and then rests.
#define MAX_FAILURES 4
#define REST_SECONDS 2

// The target has moved when it is this many of the body's widths from where the plan leads.
#define MOVED_WIDTHS 2

// A route that stops short of the target is taken only when it gets this many units nearer.
#define MIN_GAIN_UNITS 2

typedef struct Plan {
    List buttons; // SureButtons
    size_t next;
    SureRect area; // that it was made for
} Plan;

struct SureFollower {
    SureFollowerDef def;
    Memory memory;
    ThreadPool pool; // of one
    SureFollowerStatus status;
    bool has_target;
    SureRect area;

    Plan plan;
    State expected; // what the last buttons should have led to
    bool expects;

    Problem problem;
    Search search; // zero when there is none
    SureTarget target;
    State origin;         // where the search starts from
    int lead;             // ticks from the start of a search to its origin
    int waited;           // ticks since its start
    int64_t step_balance; // steps that may be spent; below 0 after running over
    int failures;         // searches in a row that got no nearer
    int rest;             // ticks until the next try
};

SureFollowerDef sure_follower_def_default(const SureGameDef *game)
{
    return (SureFollowerDef){.play = sure_play_def_default(game),
                             .steps_per_tick = 5000,
                             .steps_per_plan = 200000,
                             .memory_limit = (size_t)64 << 20};
}

SureFollower *sure_follower_create(const SureFollowerDef *def, SureError *error)
{
    if (!sure_play_check(&def->play, error)) {
        return NULL;
    }
    if (def->steps_per_tick < 1 || def->steps_per_plan < 1) {
        sure_reach_fail(error, SURE_ERROR_ARGUMENT, "a follower's budgets must be at least 1 step");
        return NULL;
    }
    Memory memory = {.allocator = def->allocator};
    SureFollower *follower = sure_memory_allocate(&memory, 1, sizeof *follower);
    if (!follower) {
        sure_reach_fail(error, SURE_ERROR_MEMORY, "out of memory");
        return NULL;
    }
    follower->def = *def;
    follower->memory = memory;
    follower->memory.limit = def->memory_limit;
    follower->pool.size = 1;
    return follower;
}

static void drop_search(SureFollower *follower)
{
    sure_search_free(&follower->search);
    sure_problem_free(&follower->problem, &follower->memory);
}

void sure_follower_destroy(SureFollower *follower)
{
    if (follower) {
        drop_search(follower);
        sure_list_free(&follower->plan.buttons, &follower->memory, sizeof(SureButtons));
        Memory memory = follower->memory;
        sure_memory_release(&memory, follower, 1, sizeof *follower);
    }
}

static bool has_moved(const SureFollower *follower, SureRect from)
{
    SureRect to = follower->area;
    double limit = MOVED_WIDTHS * follower->def.play.game.rules->body.def.width;
    return fabs(to.x - from.x) > limit || fabs(to.y - from.y) > limit;
}

bool sure_follower_go(SureFollower *follower, SureRect area, SureError *error)
{
    if (!sure_area_check(area, error)) {
        return false;
    }
    follower->area = area;
    follower->has_target = true;
    if (has_moved(follower, follower->target.area)) {
        follower->failures = follower->rest = 0;
    }
    return true;
}

static unsigned planned(const Plan *plan, size_t ahead)
{
    size_t at = plan->next + ahead;
    if (at >= plan->buttons.count) {
        return 0;
    }
    return ((const SureButtons *)plan->buttons.items)[at].held;
}

static bool has_plan(const SureFollower *follower)
{
    return follower->plan.next < follower->plan.buttons.count;
}

static void simulate(SureFollower *follower, SureGame *state, unsigned held)
{
    SureStepResult result;
    play_step(&follower->def.play, state, held, &result);
    follower->step_balance--;
}

// The world may have changed since a search last looked at it, so this leaves nothing out.
static bool is_same_state(const SureFollower *follower, const State *a, const State *b)
{
    size_t size = play_state_size(&follower->def.play);
    Layout whole = {.spans = {{HEAD_SIZE, size - HEAD_SIZE}}, .span_count = 1};
    return same_but_for_time(&whole, &a->game, &b->game);
}

static double distance_to(const SureFollower *follower, SureRect area, const SureGame *state)
{
    SureTarget target = {area, SURE_TARGET_STAND};
    return sure_target_score(&follower->def.play, &target, state, NULL);
}

static void begin_search(SureFollower *follower, const State *now, int lead)
{
    const SurePlayDef *play = &follower->def.play;
    drop_search(follower);
    follower->lead = lead;
    follower->waited = 0;
    follower->target = (SureTarget){follower->area, SURE_TARGET_STAND};
    sure_state_load(play, &follower->origin, &now->game, now->extra);
    for (int i = 0; i < lead; i++) {
        simulate(follower, &follower->origin.game, planned(&follower->plan, (size_t)i));
    }
    SureRect wanted = point_rect(follower->origin.game.hero.mover.position);
    if (!sure_problem_init(&follower->problem, play, &follower->memory, wanted)) {
        return;
    }
    // A follower plans often and mostly nearby, so a terrain pays only where there are detours.
    const Inventory *inventory = &follower->problem.inventory;
    if ((inventory->flags || inventory->has_portals) &&
        !sure_problem_add_terrain(&follower->problem, &follower->memory)) {
        return;
    }
    SearchDef def = {.problem = &follower->problem,
                     .memory = &follower->memory,
                     .pool = &follower->pool,
                     .effort = follower->failures >= MAX_FAILURES,
                     .start = &follower->origin.game,
                     .targets = &follower->target,
                     .target_count = 1,
                     .batch_limit = 1};
    sure_search_init(&follower->search, &def);
}

static bool search_is_over(const SureFollower *follower)
{
    const Search *search = &follower->search;
    uint64_t limit = (uint64_t)follower->def.steps_per_plan << follower->failures;
    return sure_search_ended(search) || search->steps >= limit;
}

static void search_a_while(SureFollower *follower)
{
    Search *search = &follower->search;
    while (follower->step_balance > 0 && !search_is_over(follower)) {
        uint64_t before = search->steps;
        sure_search_batch(search);
        follower->step_balance -= (int64_t)(search->steps - before);
    }
}

// A route that is taken up late, or after the world has changed, may no longer lead where it did.
static bool plan_holds(SureFollower *follower, const State *now, double score)
{
    State state;
    sure_state_load(&follower->def.play, &state, &now->game, now->extra);
    for (size_t i = 0; i < follower->plan.buttons.count; i++) {
        simulate(follower, &state.game, planned(&follower->plan, i));
    }
    return distance_to(follower, follower->target.area, &state.game) <= score;
}

static void count_failure(SureFollower *follower)
{
    follower->failures += follower->failures <= MAX_FAILURES;
    if (follower->failures > MAX_FAILURES) {
        follower->rest = ticks_in(&follower->def.play, REST_SECONDS);
    }
}

// Starts again with a lead that would have been enough.
static void retry(SureFollower *follower, const State *now)
{
    int longest = ticks_in(&follower->def.play, LONGEST_LEAD_SECONDS);
    int lead = 2 * follower->waited + 1;
    begin_search(follower, now, min_int(lead, longest));
}

static void take_up_route(SureFollower *follower, const State *now)
{
    Search *search = &follower->search;
    Plan *plan = &follower->plan;
    double score = HUGE_VAL;
    if (search->best) {
        score = search->best[0].score;
    }
    double gain = distance_to(follower, follower->target.area, &now->game) - score;
    sure_search_shrink(search);
    *plan = (Plan){.buttons = plan->buttons, .area = follower->target.area};
    plan->buttons.count = 0;
    bool worthwhile =
        score == TOUCHED || (score < HUGE_VAL && gain > MIN_GAIN_UNITS * follower->problem.unit);
    if (!worthwhile || !sure_search_route(search, 0, &plan->buttons)) {
        count_failure(follower);
    } else if (follower->waited > follower->lead && !plan_holds(follower, now, score)) {
        plan->buttons.count = 0;
        retry(follower, now);
        return;
    } else {
        follower->failures = 0;
    }
    drop_search(follower);
}

static void go_on_searching(SureFollower *follower, const State *now)
{
    search_a_while(follower);
    if (follower->waited < follower->lead) {
        return;
    }
    bool out_of_time = follower->lead >= ticks_in(&follower->def.play, LONGEST_LEAD_SECONDS);
    bool at_rest = !has_plan(follower) && is_same_state(follower, now, &follower->origin);
    bool on_time = follower->waited == follower->lead;
    if ((search_is_over(follower) && (on_time || at_rest)) || (on_time && out_of_time)) {
        take_up_route(follower, now);
    } else if (!at_rest && !on_time) {
        retry(follower, now);
    }
}

static bool wants_route(const SureFollower *follower, const State *now)
{
    if (!follower->has_target || follower->rest > 0) {
        return false;
    }
    if (has_plan(follower)) {
        return has_moved(follower, follower->plan.area);
    }
    return distance_to(follower, follower->area, &now->game) != TOUCHED;
}

static SureFollowerStatus current_status(const SureFollower *follower, const State *now)
{
    if (has_plan(follower)) {
        return SURE_FOLLOWER_MOVING;
    }
    if (!follower->has_target || distance_to(follower, follower->area, &now->game) == TOUCHED) {
        return SURE_FOLLOWER_IDLE;
    }
    if (follower->failures > MAX_FAILURES) {
        return SURE_FOLLOWER_NOT_FOUND;
    }
    return SURE_FOLLOWER_PLANNING;
}

SureButtons sure_follower_buttons(SureFollower *follower, const SureGame *game, const void *extra)
{
    const SurePlayDef *play = &follower->def.play;
    State now;
    sure_state_load(play, &now, game, extra);
    if (follower->step_balance > 0) {
        follower->step_balance = 0; // Only a debt carries over.
    }
    follower->step_balance += follower->def.steps_per_tick;
    follower->rest -= follower->rest > 0;
    bool on_course = follower->expects && follower->expected.game.tick == game->tick &&
                     is_same_state(follower, &now, &follower->expected);
    if (!on_course) {
        follower->plan.buttons.count = follower->plan.next = 0;
        follower->failures = follower->rest = 0;
        drop_search(follower);
    }
    if (!search_is_active(&follower->search) && wants_route(follower, &now)) {
        int lead = 0; // With no plan to play meanwhile, it searches from where it is.
        if (has_plan(follower)) {
            lead = ticks_in(play, FIRST_LEAD_SECONDS);
        }
        begin_search(follower, &now, lead);
    }
    if (search_is_active(&follower->search)) {
        go_on_searching(follower, &now);
    }
    follower->status = current_status(follower, &now);
    unsigned held = planned(&follower->plan, 0);
    follower->plan.next += has_plan(follower);
    follower->waited += search_is_active(&follower->search);
    sure_state_load(play, &follower->expected, game, extra);
    simulate(follower, &follower->expected.game, held);
    follower->expects = true;
    return (SureButtons){.held = (uint16_t)held};
}

SureFollowerStatus sure_follower_status(const SureFollower *follower)
{
    return follower->status;
}
