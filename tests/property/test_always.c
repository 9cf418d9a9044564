// The first trials of the soak, and a check that the oracle sees what it is there to see.
#include "property/trial.h"
#include "support/check.h"

static void random_trials_break_no_rule(void **state)
{
    (void)state;
    Tally tally = {{0}};
    for (uint64_t seed = 1; seed <= 1500; seed++) {
        trial_run(seed, &tally);
    }
    tally_print(&tally);
    assert_int_equal(tally.of[COUNT_FAILED], 0);
    for (int what = COUNT_ON_FLOOR; what <= COUNT_STUCK; what++) {
        assert_true(tally.of[what] > 100);
    }
    assert_true(tally.of[COUNT_EXCUSED] * 200 < tally.of[COUNT_TWINS]);
}

// The verdict on a made-up step, on a floor with a wall of no thickness at x = 100, a post at
// x = 200 and a one-way at y = -100.
static const char *verdict_on(SureVec2 from, SureVec2 to, uint16_t flags, uint32_t events)
{
    static Plan plan;
    static Watch watch;
    plan.shape_count = 0;
    plan_add(&plan, plan_box(-500, 0, 1000, 16));
    plan_add(&plan, plan_polyline({100, 0}, {100, -200}));
    plan_add(&plan, plan_circle(200, -50, 1));
    plan_add(&plan, plan_one_way(plan_polyline({-50, -100}, {50, -100})));
    SureTuning tuning = sure_tuning_default();
    SureRules rules;
    assert_true(sure_rules_prepare(&rules, &tuning, 60, NULL));
    SureCharacter hero = {.mover = {.position = from, .flags = flags & SURE_MOVER_ON_FLOOR}};
    assert_null(watch_start(&watch, &plan, &rules, &hero, true));
    watch.quiet_ticks = 10;
    hero.mover = (SureMover){.position = to, .flags = flags};
    const char *fault =
        watch_step(&watch, sure_buttons(0, 0), &hero, &(SureStepResult){.events = events});
    return fault ? fault : "fine";
}

static void the_oracle_catches_each_fault(void **state)
{
    (void)state;
    static const struct {
        SureVec2 from, to;
        uint16_t flags;
        uint32_t events;
        const char *verdict;
    } rows[] = {
        {{0, -5}, {0, 0.009}, 0, 0, "fine"},
        {{0, -5}, {0, 0.011}, 0, 0, "inside a solid"},
        {{80, -5}, {94.011, -5}, 0, 0, "inside a solid"},
        {{80, -5}, {120, -5}, 0, 0, "crossed a solid"},
        {{0, -5}, {50, -5}, 0, 0, "went further than its speed allows"},
        {{200, -10}, {200, -70}, 0, 0, "fine"}, // There is room to slide round.
        {{0, -101}, {0, -99}, 0, 0, "fell through a one-way"},
        {{0, -99}, {0, -101}, 0, 0, "fine"},
        {{0, 0}, {0, -1}, SURE_MOVER_ON_FLOOR, 0, "on a floor that is not there"},
        {{0, 0}, {1e-9, 0}, SURE_MOVER_ON_FLOOR, 0, "did not stay at rest"},
        {{0, 0}, {0, 0}, SURE_MOVER_ON_FLOOR, SURE_EVENT_LAND, "landed without time in the air"},
        {{0, 0}, {0, 5}, SURE_MOVER_CRUSHED, 0, "stuck or crushed without a cause"},
    };
    for (size_t i = 0; i < sizeof rows / sizeof *rows; i++) {
        assert_string_equal(verdict_on(rows[i].from, rows[i].to, rows[i].flags, rows[i].events),
                            rows[i].verdict);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_oracle_catches_each_fault),
        cmocka_unit_test(random_trials_break_no_rule),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
