#include "support/check.h"

#include "surefoot/clock.h"

#include <math.h>

static int run_frames(SureClock *clock, int frames, double seconds)
{
    int ticks = 0;
    for (int i = 0; i < frames; i++) {
        sure_clock_advance(clock, seconds);
        while (sure_clock_tick(clock)) {
            ticks++;
        }
    }
    return ticks;
}

static void ten_seconds_are_600_ticks_at_any_frame_rate(void **state)
{
    (void)state;
    for (int rate = 5; rate <= 500; rate++) {
        SureClock clock = sure_clock_default(60);
        assert_int_equal(run_frames(&clock, 10 * rate, 1.0 / rate), 600);
    }
}

static void blending_draws_even_motion_evenly(void **state)
{
    (void)state;
    SureClock clock = sure_clock_default(60);
    SureVec2 previous = {-3, 0};
    SureVec2 current = {0, 0};
    for (int frame = 1; frame <= 300; frame++) {
        sure_clock_advance(&clock, 1.0 / 144);
        while (sure_clock_tick(&clock)) {
            previous = current;
            current.x += 3;
        }
        assert_near(sure_clock_blend(&clock, previous, current).x, 180.0 * frame / 144 - 3, 1e-6);
    }
}

static void a_long_frame_is_not_caught_up_with(void **state)
{
    (void)state;
    SureClock clock = sure_clock_default(60);
    assert_int_equal(run_frames(&clock, 1, 3600), 15);
    assert_int_equal(run_frames(&clock, 1, 1.0 / 60), 1);
}

static void times_that_make_no_sense_count_as_none(void **state)
{
    (void)state;
    SureClock clock = sure_clock_default(60);
    const double times[] = {NAN, INFINITY, -INFINITY, -1};
    for (int i = 0; i < 4; i++) {
        sure_clock_hitstop(&clock, times[i]);
        assert_int_equal(run_frames(&clock, 1, times[i]), 0);
    }
    assert_int_equal(run_frames(&clock, 60, 1.0 / 60), 60);
}

static void slow_motion_spreads_the_ticks_out(void **state)
{
    (void)state;
    SureClock clock = sure_clock_default(60);
    clock.speed = 0.25;
    assert_int_equal(run_frames(&clock, 61, 1.0 / 60), 15);
    assert_near(sure_clock_alpha(&clock), 0.25, 1e-9);
}

static void a_pause_lets_only_single_steps_through(void **state)
{
    (void)state;
    SureClock clock = sure_clock_default(60);
    clock.paused = true;
    assert_int_equal(run_frames(&clock, 100, 0.1), 0);
    assert_near(sure_clock_alpha(&clock), 1, 0);
    sure_clock_step(&clock);
    assert_int_equal(run_frames(&clock, 100, 0.1), 1);

    // The picture showed the last tick, and goes on from there.
    clock.paused = false;
    assert_int_equal(run_frames(&clock, 1, 0.1 / 60), 1);
    assert_near(sure_clock_alpha(&clock), 0.1, 1e-9);
}

static void hitstop_holds_back_its_time_and_no_more(void **state)
{
    (void)state;
    SureClock clock = sure_clock_default(60);
    run_frames(&clock, 1, 0.5 / 60);
    sure_clock_hitstop(&clock, 0.1);
    sure_clock_hitstop(&clock, 0.05);
    assert_int_equal(run_frames(&clock, 6, 1.0 / 60), 0);
    assert_near(sure_clock_alpha(&clock), 0.5, 1e-9);
    assert_int_equal(run_frames(&clock, 6, 1.0 / 60), 6);
}

static void hitstop_begins_within_the_frame(void **state)
{
    (void)state;
    SureClock clock = sure_clock_default(60);
    sure_clock_advance(&clock, 4.0 / 60);
    assert_true(sure_clock_tick(&clock));
    sure_clock_hitstop(&clock, 5.0 / 60);
    assert_false(sure_clock_tick(&clock));
    assert_int_equal(run_frames(&clock, 10, 1.0 / 60), 8);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ten_seconds_are_600_ticks_at_any_frame_rate),
        cmocka_unit_test(blending_draws_even_motion_evenly),
        cmocka_unit_test(a_long_frame_is_not_caught_up_with),
        cmocka_unit_test(times_that_make_no_sense_count_as_none),
        cmocka_unit_test(slow_motion_spreads_the_ticks_out),
        cmocka_unit_test(a_pause_lets_only_single_steps_through),
        cmocka_unit_test(hitstop_holds_back_its_time_and_no_more),
        cmocka_unit_test(hitstop_begins_within_the_frame),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
