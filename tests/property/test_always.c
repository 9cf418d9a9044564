// The first trials of the soak, and a check that the oracle sees what it is there to see.
#include "property/trial.h"
#include "support/check.h"

enum {
    SEEDS = 700,
    LEAST_COUNT = 100,     // Steps of each kind, or the trials no longer reach that kind.
    LEAST_HAPPENINGS = 5,  // The same for what happens to things, moves and bodies.
    TWINS_PER_EXCUSE = 200 // With more excuses than one in this many, the twins would show little.
};

static void random_trials_break_no_rule(void **state)
{
    (void)state;
    Tally tally = {{0}};
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        trial_run(seed, true, &tally);
    }
    tally_print(&tally);
    assert_int_equal(tally.of[COUNT_FAILED], 0);
    for (int what = COUNT_ON_FLOOR; what <= COUNT_TURNED; what++) {
        assert_true(tally.of[what] > LEAST_COUNT);
    }
    assert_true(tally.of[COUNT_CARRIED] > LEAST_COUNT && tally.of[COUNT_RESPAWNS] > LEAST_COUNT);
    assert_true(tally.of[COUNT_TURNED_TWINS] > LEAST_COUNT);
    for (int what = COUNT_THING_STEPS; what < COUNT_FAILED; what++) {
        assert_true(tally.of[what] > LEAST_HAPPENINGS);
    }
    assert_true(tally.of[COUNT_EXCUSED] * TWINS_PER_EXCUSE < tally.of[COUNT_TWINS]);
}

// Heaps that are too tangled to write out as scenes.
static void rare_pinches_put_nobody_inside_another(void **state)
{
    (void)state;
    Tally tally = {{0}};
    trial_run(52762, true, &tally);  // Two shovers drive one player into a fourth.
    trial_run(119242, true, &tally); // Players claim the same room by turns.
    assert_true(tally.of[COUNT_CROWD_STEPS] > 0);
    assert_int_equal(tally.of[COUNT_FAILED], 0);
}

// A floor with a wall of no thickness at x = 100 and a post at x = 200; a level one-way at y = -100
// and a slanted one at y = -200. In the first tick a one-way at y = -300 rises by 2 px, and a wall
// at x = 400 goes 2 px to the right.
static void lay_out(Plan *plan)
{
    plan->shape_count = 0;
    plan_add(plan, plan_box(-500, 0, 1000, 16));
    plan_add(plan, plan_polyline({100, 0}, {100, -200}));
    plan_add(plan, plan_circle(200, -50, 1));
    plan_add(plan, plan_one_way(plan_polyline({-50, -100}, {50, -100})));
    plan_add(plan, plan_one_way(plan_polyline({-50, -190}, {50, -210})));
    PlanShape lift = plan_one_way(plan_polyline({-50, -300}, {50, -300}));
    plan_add(plan, plan_moving(lift, (SureVec2){0, -50}, 120));
    plan_add(plan, plan_moving(plan_box(400, -200, 16, 100), (SureVec2){50, 0}, 120));
}

// A made-up step of the default capsule, which is 12 x 24 px and runs 3 px a tick.
typedef struct FakeStep {
    const char *verdict;
    SureVec2 from, to;
    double fall_speed; // Before the step.
    uint16_t flags;
    uint32_t events;
    SureVec2 wall_at, wall_normal; // A contact, where there is a normal.
} FakeStep;

static const char *verdict_on(const FakeStep *fake)
{
    static Plan plan;
    static Watch watch;
    lay_out(&plan);
    SureTuning tuning = sure_tuning_default();
    SureRules rules;
    assert_true(sure_rules_prepare(&rules, &tuning, 60, NULL));
    SureCharacter hero = {.mover = {.position = fake->from,
                                    .velocity = {0, fake->fall_speed},
                                    .flags = fake->flags & SURE_MOVER_ON_FLOOR}};
    assert_null(watch_start(&watch, &plan, &rules, &hero, true));
    watch.quiet_ticks = 10;
    hero.mover = (SureMover){.position = fake->to, .flags = fake->flags};
    if (fake->flags & SURE_MOVER_ON_FLOOR) {
        hero.mover.floor_normal = (SureVec2){0, -1};
    }
    SureStepResult result = {.events = fake->events};
    if (fake->wall_normal.x != 0) {
        result.move.contacts[result.move.contact_count++] = (SureContact){
            .position = fake->wall_at, .normal = fake->wall_normal, .side = SURE_SIDE_WALL};
    }
    const char *fault = watch_step(&watch, sure_buttons(0, 0), &hero, &result);
    if (fault) {
        return fault;
    }
    return "fine";
}

static void the_oracle_catches_each_fault(void **state)
{
    (void)state;
    const char *leap = "went further than its speed allows";
    const char *fell = "fell through a one-way";
    const char *phantom = "met a surface that is not there";
    const uint16_t floor = SURE_MOVER_ON_FLOOR;
    const FakeStep fakes[] = {
        {"fine", {0, -5}, {0, 0.009}, .fall_speed = 300},
        {"inside a solid", {0, -5}, {0, 0.011}, .fall_speed = 300},
        {"inside a solid", {92, -5}, .to = {94.011, -5}},
        {"crossed a solid", {80, -5}, .to = {120, -5}},
        {"fine", {200, -10}, {200, -70}, .fall_speed = -3600}, // There is room to slide round.
        {"stuck or crushed without a cause", {0, 0}, {0, 5}, .flags = SURE_MOVER_CRUSHED},

        {"fine", {0, -50}, .to = {3, -50}},
        {leap, {0, -50}, .to = {3.1, -50}},
        {"fine", {0, -50}, {0, -44.7}, .fall_speed = 300},
        {leap, {0, -50}, {0, -44.6}, .fall_speed = 300},
        {"fine", {0, -50}, {0, -57}, .events = SURE_EVENT_JUMP},
        {leap, {0, -50}, {0, -57.1}, .events = SURE_EVENT_JUMP},
        {leap, {0, -50}, .to = {0, -50.1}},

        {fell, {0, -101}, {0, -99}, .fall_speed = 120},
        {"fine", {0, -99}, {0, -101}, .fall_speed = -120},
        {fell, {0, -201}, {0, -199}, .fall_speed = 120},
        {fell, {0, -301}, .to = {0, -301}}, // The lift rose through the feet.
        {"fine", {0, -301}, .to = {0, -302}},
        {"fine", {0, -299}, .to = {0, -299}},

        // The moving wall can be touched from x = 394 to 396, and only from its left.
        {"fine", {393, -150}, {395, -150}, .wall_at = {395, -150}, .wall_normal = {-1, 0}},
        {phantom, {393, -150}, {395, -150}, .wall_at = {393.9, -150}, .wall_normal = {-1, 0}},
        {phantom, {393, -150}, {395, -150}, .wall_at = {396.1, -150}, .wall_normal = {-1, 0}},
        {phantom, {393, -150}, {395, -150}, .wall_at = {395, -150}, .wall_normal = {1, 0}},

        {"on a floor that is not there", {0, 0}, {0, -1}, .flags = floor},
        {"did not stay at rest", {0, 0}, {1e-9, 0}, .flags = floor},
        {"landed without time in the air",
         {0, 0},
         {0, 0},
         .flags = floor,
         .events = SURE_EVENT_LAND},
    };
    for (size_t i = 0; i < sizeof fakes / sizeof *fakes; i++) {
        assert_string_equal(verdict_on(&fakes[i]), fakes[i].verdict);
    }
}

// The verdict on a hero who runs right at a door for a second, where the game's door has one
// condition and the ledger's has another.
static const char *verdict_on_door(const char *in_game, const char *in_ledger)
{
    static Trial trial;
    static Watch watch;
    static Ledger ledger;
    trial = (Trial){.tuning = sure_tuning_default(), .tick_rate = 60};
    plan_add(&trial.plan, plan_box(-500, 0, 1000, 16));
    PlanShape door = plan_box(50, -100, 16, 100);
    SureThing thing = sure_thing_default(SURE_THING_PLAIN, 1);
    assert_true(sure_thing_set_text(&thing, in_game, "a", NULL));
    plan_make_thing(&trial.plan, &door, thing);
    plan_add(&trial.plan, door);
    Play play;
    play_start(&play, &trial);
    trial.plan.things[0] = sure_thing_default(SURE_THING_PLAIN, 1);
    assert_true(sure_thing_set_text(&trial.plan.things[0], in_ledger, "a", NULL));
    SureGameDef def = sure_game_def_default(&play.rules, play.world, trial.spawn);
    const char *fault =
        ledger_start(&ledger, &watch, &trial.plan, &def, play.ids, &play.game, true);
    for (int tick = 1; !fault && tick <= 60 && ledger_prepare(&ledger); tick++) {
        trial.input[tick - 1] = sure_buttons(SURE_BUTTON_RIGHT, 0);
        play_step(&play, &trial, tick);
        fault = watch_step(&watch, trial.input[tick - 1], &play.moved, &play.move_result);
    }
    sure_world_destroy(play.world);
    return fault ? fault : "fine";
}

static void the_ledger_keeps_its_own_account(void **state)
{
    (void)state;
    assert_string_equal(verdict_on_door("while", "while"), "fine");
    assert_string_equal(verdict_on_door("until", "until"), "fine");
    assert_string_equal(verdict_on_door("while", "until"), "inside a solid");
    assert_string_equal(verdict_on_door("until", "while"), "met a surface that is not there");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_oracle_catches_each_fault),
        cmocka_unit_test(the_ledger_keeps_its_own_account),
        cmocka_unit_test(random_trials_break_no_rule),
        cmocka_unit_test(rare_pinches_put_nobody_inside_another),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
