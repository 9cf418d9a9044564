// A follower plays a plan, and searches for the next one from a state that it will be in a little
// later. So it need not stop to think, and the route fits the platforms when it is taken up.
#include "base/exact.h"

#include "reach/gap.h"
#include "reach/search.h"

#define FIRST_LEAD_SECONDS 0.05
#define LONGEST_LEAD_SECONDS 8

// A search that gets no nearer doubles its steps, up to this many times, and then rests.
#define MOST_SETBACKS 4
#define REST_SECONDS 2

// The target has moved when it is this many of the body's widths from where the plan leads.
#define MOVED_WIDTHS 2

typedef struct Plan {
    List buttons; // SureButtons
    size_t next;
    SureRect area; // that it was made for
} Plan;

struct SureFollower {
    SureFollowerDef def;
    Store store;
    Crew crew; // of one
    SureFollowerStatus status;
    bool has_target;
    SureRect area;

    Plan plan;
    State expected; // what the last buttons should have led to
    bool expects;

    Problem problem;
    Search search; // zero when there is none
    SureTarget target;
    State origin;  // where the search starts from
    int lead;      // ticks from the start of a search to its origin
    int waited;    // ticks since its start
    int64_t funds; // steps that may be spent; below 0 after running over
    int setbacks;  // searches in a row that got no nearer
    int rest;      // ticks until the next try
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
    Store store = {.allocator = def->allocator};
    SureFollower *follower = sure_store_take(&store, 1, sizeof *follower);
    if (!follower) {
        sure_reach_fail(error, SURE_ERROR_MEMORY, "out of memory");
        return NULL;
    }
    follower->def = *def;
    follower->store = store;
    follower->store.limit = def->memory_limit;
    follower->crew.size = 1;
    return follower;
}

static void drop_search(SureFollower *follower)
{
    sure_search_free(&follower->search);
    sure_problem_free(&follower->problem, &follower->store);
}

void sure_follower_destroy(SureFollower *follower)
{
    if (follower) {
        drop_search(follower);
        sure_list_free(&follower->plan.buttons, &follower->store, sizeof(SureButtons));
        Store store = follower->store;
        sure_store_give(&store, follower, 1, sizeof *follower);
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
        follower->setbacks = follower->rest = 0;
    }
    return true;
}

static int ticks_in(const SureFollower *follower, double seconds)
{
    return (int)ceil(seconds * follower->def.play.game.rules->tick_rate);
}

static unsigned planned(const Plan *plan, size_t ahead)
{
    size_t at = plan->next + ahead;
    return at < plan->buttons.count ? ((const SureButtons *)plan->buttons.items)[at].held : 0;
}

static bool has_plan(const SureFollower *follower)
{
    return follower->plan.next < follower->plan.buttons.count;
}

static uint32_t foresee(SureFollower *follower, SureGame *state, unsigned held)
{
    SureStepResult result;
    play_step(&follower->def.play, state, held, &result);
    follower->funds--;
    return result.events;
}

static bool same_but_for_time(const SureFollower *follower, const State *a, const State *b)
{
    // NOLINTNEXTLINE(bugprone-suspicious-memory-comparison): it has no padding, and bits do count
    return memcmp(&a->game.hero, &b->game.hero, sizeof a->game.hero) == 0 &&
           memcmp(a->extra, b->extra, follower->def.play.extra_size) == 0;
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
        foresee(follower, &follower->origin.game, planned(&follower->plan, (size_t)i));
    }
    SureRect wanted = point_rect(follower->origin.game.hero.mover.position);
    if (!sure_problem_init(&follower->problem, play, &follower->store, wanted)) {
        return;
    }
    SearchDef def = {.problem = &follower->problem,
                     .store = &follower->store,
                     .crew = &follower->crew,
                     .effort = follower->setbacks >= MOST_SETBACKS,
                     .start = &follower->origin.game,
                     .targets = &follower->target,
                     .target_count = 1,
                     .batch_limit = 1};
    sure_search_init(&follower->search, &def);
}

static bool search_is_over(const SureFollower *follower)
{
    const Search *search = &follower->search;
    uint64_t limit = (uint64_t)follower->def.steps_per_plan << follower->setbacks;
    return sure_search_ended(search) || search->steps >= limit;
}

static void search_a_while(SureFollower *follower)
{
    Search *search = &follower->search;
    while (follower->funds > 0 && !search_is_over(follower)) {
        uint64_t before = search->steps;
        sure_search_batch(search);
        follower->funds -= (int64_t)(search->steps - before);
    }
}

// A route that is taken up late, or after the world has changed, may no longer lead where it did.
static bool plan_holds(SureFollower *follower, const State *now, double score)
{
    State state;
    sure_state_load(&follower->def.play, &state, &now->game, now->extra);
    for (size_t i = 0; i < follower->plan.buttons.count; i++) {
        foresee(follower, &state.game, planned(&follower->plan, i));
    }
    return distance_to(follower, follower->target.area, &state.game) <= score;
}

static void suffer_setback(SureFollower *follower)
{
    follower->setbacks += follower->setbacks <= MOST_SETBACKS;
    if (follower->setbacks > MOST_SETBACKS) {
        follower->rest = ticks_in(follower, REST_SECONDS);
    }
}

// Starts again with a lead that would have been enough.
static void retry(SureFollower *follower, const State *now)
{
    int longest = ticks_in(follower, LONGEST_LEAD_SECONDS);
    int lead = 2 * follower->waited + 1;
    begin_search(follower, now, lead < longest ? lead : longest);
}

static void take_up_route(SureFollower *follower, const State *now)
{
    Search *search = &follower->search;
    Plan *plan = &follower->plan;
    double score = search->best ? search->best[0].score : HUGE_VAL;
    double gain = distance_to(follower, follower->target.area, &now->game) - score;
    sure_search_shrink(search);
    *plan = (Plan){.buttons = plan->buttons, .area = follower->target.area};
    plan->buttons.count = 0;
    bool worthwhile = score == TOUCHED || (score < HUGE_VAL && gain > 2 * follower->problem.unit);
    if (!worthwhile || !sure_search_route(search, 0, &plan->buttons)) {
        suffer_setback(follower);
    } else if (follower->waited > follower->lead && !plan_holds(follower, now, score)) {
        plan->buttons.count = 0;
        retry(follower, now);
        return;
    } else {
        follower->setbacks = 0;
    }
    drop_search(follower);
}

static void go_on_searching(SureFollower *follower, const State *now)
{
    search_a_while(follower);
    if (follower->waited < follower->lead) {
        return;
    }
    bool out_of_time = follower->lead >= ticks_in(follower, LONGEST_LEAD_SECONDS);
    bool at_rest = !has_plan(follower) && same_but_for_time(follower, now, &follower->origin);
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
    return follower->setbacks > MOST_SETBACKS ? SURE_FOLLOWER_NOT_FOUND : SURE_FOLLOWER_PLANNING;
}

SureButtons sure_follower_buttons(SureFollower *follower, const SureGame *game, const void *extra)
{
    const SurePlayDef *play = &follower->def.play;
    State now;
    sure_state_load(play, &now, game, extra);
    int64_t allowance = follower->def.steps_per_tick;
    follower->funds = (follower->funds < 0 ? follower->funds : 0) + allowance;
    follower->rest -= follower->rest > 0;
    bool on_course = follower->expects && follower->expected.game.tick == game->tick &&
                     same_but_for_time(follower, &now, &follower->expected);
    if (!on_course) {
        follower->plan.buttons.count = follower->plan.next = 0;
        follower->setbacks = follower->rest = 0;
        drop_search(follower);
    }
    if (!follower->search.def.store && wants_route(follower, &now)) {
        // With nothing better to do it tries for a route at once.
        begin_search(follower, &now,
                     has_plan(follower) ? ticks_in(follower, FIRST_LEAD_SECONDS) : 0);
    }
    if (follower->search.def.store) {
        go_on_searching(follower, &now);
    }
    follower->status = current_status(follower, &now);
    unsigned held = planned(&follower->plan, 0);
    follower->plan.next += has_plan(follower);
    follower->waited += follower->search.def.store != NULL;
    sure_state_load(play, &follower->expected, game, extra);
    foresee(follower, &follower->expected.game, held);
    follower->expects = true;
    return (SureButtons){.held = (uint16_t)held};
}

SureFollowerStatus sure_follower_status(const SureFollower *follower)
{
    return follower->status;
}
