// Running and jumping: the two recipes' figures, the timers, and the basic events.
#include "support/variants.h"

#include <stdio.h>

static const char flat[] = ".@......................\n"
                           "########################\n";

static const char ledge[] = ".@..........\n"
                            "###.........\n";

static const char under_a_drop[] = ".@.\n...\n...\n...\n"
                                   "###\n";

static void assert_jump(Scene *scene, int held, double height, int apex, int landing)
{
    double floor = hero_y(scene);
    double top = floor;
    int top_tick = 0;
    int tick = 0;
    do {
        play(scene, ++tick <= held ? "1 jump" : "1");
        top_tick = hero_y(scene) < top ? tick : top_tick;
        top = hero_y(scene) < top ? hero_y(scene) : top;
    } while (!(scene->events & SURE_EVENT_LAND) && tick < 200);
    assert_near(floor - top, height, 0.001);
    assert_int_equal(top_tick, apex);
    assert_int_equal(tick, landing);
}

static void assert_run(Scene *scene, double running, double in_all)
{
    double start = hero_x(scene);
    play(scene, "60 right");
    assert_near(hero_x(scene) - start, running, 0.001);
    assert_state(scene, "run");
    play(scene, "60");
    assert_standing_at(scene, start + in_all, 16);
    assert_state(scene, "idle");
}

SCENE_TEST(snappy_matches_its_figures, flat, "snappy")
{
    assert_jump(scene, 40, 76.694, 22, 45);
    assert_jump(scene, 6, 43.303, 13, 30);
    assert_jump(scene, 1, 20.057, 10, 22);
    assert_run(scene, 180, 180);
}

SCENE_TEST(momentum_matches_its_figures, flat, "momentum")
{
    assert_jump(scene, 40, 131.750, 31, 63);
    assert_jump(scene, 6, 51.619, 10, 30);
    assert_jump(scene, 1, 15.312, 5, 17);
    assert_run(scene, 231.250, 257.765);
}

SCENE_TEST(agile_matches_its_figures, flat, "agile")
{
    assert_jump(scene, 40, 67.862, 22, 41);
    assert_jump(scene, 6, 41.325, 12, 26);
    assert_jump(scene, 1, 18.899, 9, 19);
    assert_run(scene, 173.333, 178.111);
}

SCENE_TEST(a_stick_gives_part_of_the_speed_and_sets_facing, flat, "snappy")
{
    int8_t forward = scene->game.hero.facing;
    play(scene, "1 x=0.1");
    assert_true(hero_vx(scene) == 0.1 * 180);
    play(scene, "1 x=-0.25; 5");
    assert_int_equal(scene->game.hero.facing, -forward);
    play(scene, "1 left right");
    assert_near(hero_vx(scene), 0, 0);
    tune(scene, "momentum");
    play(scene, "60 x=0.5");
    assert_near(hero_vx(scene), 125, 0);
}

SCENE_TEST(huge_friction_stops_and_does_not_reverse, flat, "momentum run.ground_friction=200")
{
    play(scene, "20 right; 1");
    assert_near(hero_vx(scene), 0, 0);
}

SCENE_TEST(momentum_runs_from_10_px_a_second, flat, "momentum")
{
    play(scene, "1 x=0.2");
    assert_state(scene, "idle");
    play(scene, "2 x=0.2");
    assert_state(scene, "run");
}

// Whether a press `late` ticks after the tick that left the ledge gives a jump.
static bool jumps_after_leaving(Scene scene, int late)
{
    play_until(&scene, "1 right", SURE_EVENT_LEAVE);
    for (int i = 1; i < late; i++) {
        play(&scene, "1 right");
    }
    play(&scene, "1 right jump");
    assert_int_equal(scene.helped, scene.events & SURE_EVENT_JUMP ? SURE_HELPED_COYOTE : 0);
    return scene.events & SURE_EVENT_JUMP;
}

SCENE_TEST(coyote_time_is_six_ticks, ledge, "snappy")
{
    for (int late = 1; late <= 8; late++) {
        assert_int_equal(jumps_after_leaving(*scene, late), late <= 6);
    }
}

SCENE_TEST(with_no_forgiveness_a_floor_still_jumps, ledge, "jump.coyote=0 jump.buffer=0")
{
    assert_false(jumps_after_leaving(*scene, 1));
    play(scene, "1 jump");
    assert_int_equal(scene->events, SURE_EVENT_JUMP | SURE_EVENT_LEAVE);
    assert_int_equal(scene->helped, 0);
}

SCENE_TEST(the_buffer_covers_the_press_and_seven_more, under_a_drop, "snappy")
{
    Scene unpressed = *scene;
    int first_chance = play_until(&unpressed, "1", SURE_EVENT_LAND) + 1;
    for (int early = 1; early <= 9; early++) {
        Scene trial = *scene;
        char script[32];
        snprintf(script, sizeof script, "%d; 12 jump", first_chance - early - 1);
        play(&trial, script);
        assert_int_equal(count_of(&trial, SURE_EVENT_JUMP), early <= 7);
        assert_int_equal(trial.helped, early <= 7 ? SURE_HELPED_BUFFER : 0);
    }
}

SCENE_TEST(only_the_third_cut_mode_shortens_a_buffered_tap, under_a_drop, "snappy")
{
    Scene cured = *scene;
    tune(&cured, "jump.cut_mode=once");
    play(scene, "14; 1 jump; 10");
    play(&cured, "14; 1 jump; 5");
    play_until(scene, "1", SURE_EVENT_LAND);
    play_until(&cured, "1", SURE_EVENT_LAND);
    assert_near(64 - scene->top, 76.694, 0.001);
    assert_near(64 - cured.top, 14.7, 0.1);
}

SCENE_TEST(holding_jump_hops_again_only_in_momentum, flat, "snappy")
{
    play(scene, "130 jump; 1");
    assert_int_equal(count_of(scene, SURE_EVENT_JUMP), 1);
    tune(scene, "momentum");
    play(scene, "130 jump");
    assert_int_equal(count_of(scene, SURE_EVENT_JUMP), 3);
}

SCENE_TEST(a_coyote_jump_does_not_use_up_the_air_jump, ledge, "jump.air_jumps=1")
{
    play_until(scene, "1 right", SURE_EVENT_LEAVE);
    play(scene, "2; 21 jump; 1");
    assert_int_equal(scene->events, SURE_EVENT_JUMP);
    play(scene, "1 jump");
    assert_int_equal(scene->events, SURE_EVENT_JUMP | SURE_EVENT_AIR_JUMP);
    assert_near(hero_vy(scene), -420 + 1100 / 60.0, 1e-9);
    play(scene, "1; 20 jump");
    assert_int_equal(scene->events, 0);
}

SCENE_TEST(an_air_jump_needs_a_press_and_a_floor_refills_it, flat, "momentum jump.air_jumps=1")
{
    play(scene, "50 jump; 40");
    assert_int_equal(count_of(scene, SURE_EVENT_AIR_JUMP), 0);
    play(scene, "3 jump; 1; 3 jump; 90; 3 jump; 1; 3 jump");
    assert_int_equal(count_of(scene, SURE_EVENT_AIR_JUMP), 2);
}

SCENE_TEST(coyote_time_does_not_follow_a_jump, flat, "snappy")
{
    play(scene, "1 jump; 1; 5 jump");
    assert_int_equal(count_of(scene, SURE_EVENT_JUMP), 1);
}

static double full_jump_height(int rate, const char *settings)
{
    Scene scene = scene_with(flat, rate, false);
    tune(&scene, settings);
    play_until(&scene, "1 jump", SURE_EVENT_LAND);
    scene_free(&scene);
    return 16 - scene.top;
}

static void an_exact_arc_has_one_apex_at_any_rate(void **state)
{
    (void)state;
    for (int rate = 30; rate <= 240; rate *= 2) {
        assert_near(full_jump_height(rate, "fall.integration=exact"), 80.182, 0.16);
        assert_near(full_jump_height(rate, "momentum fall.integration=exact"), 127.551, 0.16);
        assert_near(full_jump_height(rate, "agile"), 67.88, 0.1);
        assert_near(full_jump_height(rate, "jump.height=64 jump.time_to_apex=0.4"), 64, 0.01);
        assert_near(full_jump_height(rate, "momentum jump.height=64"), 64, 0.16);
        assert_near(full_jump_height(rate, "agile jump.height=50"), 50, 0.1);
        assert_near(full_jump_height(rate, "agile jump.time_to_apex=0.5 jump.height=90"), 90, 0.01);
    }
}

SCENE_TEST(a_jump_peaks_at_the_time_asked_for, flat, "agile jump.height=48 jump.time_to_apex=0.3")
{
    play(scene, "18 jump");
    assert_near(hero_vy(scene), 0, 1e-9);
    assert_near(hero_y(scene), 16 - 48, 1e-6);
}

SCENE_TEST(a_corner_nudge_adds_no_height_and_no_speed, "#..\n...\n.@.\n###\n",
           "body.corner_correction=4")
{
    place(scene, hero_x(scene) - 5, 48);
    Scene unhelped = *scene;
    tune(&unhelped, "body.corner_correction=0");
    play_until(scene, "1 jump", SURE_EVENT_LAND);
    assert_int_equal(scene->helped, SURE_HELPED_CORNER);
    assert_int_equal(count_of(scene, SURE_EVENT_CEILING), 0);
    assert_near(48 - scene->top, 76.694, 0.001);
    assert_standing_at(scene, 22, 48);
    play_until(&unhelped, "1 jump", SURE_EVENT_LAND);
    assert_true(unhelped.top > scene->top + 1);
}

SCENE_TEST(contacts_are_reported_once, "####\n...#\n...#\n.@.#\n####\n", "snappy")
{
    play(scene, "1");
    assert_int_equal(scene->events, 0);
    assert_false(scene->result.state_changed);
    play(scene, "1 right");
    assert_true(scene->result.state_changed);
    assert_int_equal(scene->result.previous_state, SURE_STATE_IDLE);
    play(scene, "20 right; 40 right jump");
    assert_int_equal(count_of(scene, SURE_EVENT_WALL), 1);
    assert_int_equal(count_of(scene, SURE_EVENT_CEILING), 1);
    assert_int_equal(count_of(scene, SURE_EVENT_LEAVE), 1);
    assert_int_equal(count_of(scene, SURE_EVENT_LAND), 1);
}

SCENE_TEST(a_fall_is_capped_and_lands_with_its_speed, under_a_drop, "fall.max_speed=150")
{
    play_until(scene, "1", SURE_EVENT_LAND);
    assert_near(scene->result.move.landing_speed, 150, 1e-9);
}

SCENE_TEST(down_drops_through_one_level, ".@.\n===\n===\n###\n", "snappy")
{
    double x = hero_x(scene);
    play(scene, "1 down; 30");
    assert_standing_at(scene, x, 32);
    tune(scene, "fall.drop_through=off");
    play(scene, "30 down");
    assert_standing_at(scene, x, 32);
}

SCENE_TEST(a_buried_hero_says_so_once_and_builds_no_speed,
           "#######\n#######\n#######\n#######\n#######\n#######\n#######\n", "agile")
{
    place(scene, 56, 68);
    play(scene, "20 right jump; 20 right dash");
    assert_int_equal(count_of(scene, SURE_EVENT_STUCK), 1);
    assert_near(hero_x(scene), 56, 0);
    assert_true(hero_vx(scene) == 0 && hero_vy(scene) == 0);
}

static void note_event(uint32_t event, const SureCharacter *hero, const SureStepResult *result,
                       void *context)
{
    assert_true(result->events & event);
    assert_int_equal(hero->state, SURE_STATE_JUMP);
    *(uint32_t *)context += event;
}

SCENE_TEST(subscribers_get_the_events_that_they_asked_for, flat, "snappy")
{
    uint32_t all = 0;
    uint32_t some = 0;
    SureSubscription subscriptions[] = {{UINT32_MAX, note_event, &all},
                                        {SURE_EVENT_JUMP | SURE_EVENT_LAND, note_event, &some}};
    play(scene, "1 jump");
    sure_events_dispatch(&scene->game.hero, &scene->result, subscriptions, 2);
    assert_int_equal(all, SURE_EVENT_JUMP | SURE_EVENT_LEAVE);
    assert_int_equal(some, SURE_EVENT_JUMP);
    assert_string_equal(sure_event_name(SURE_EVENT_RESPAWN), "respawn");
    assert_string_equal(sure_event_name(SURE_EVENT_USER), "user1");
    assert_null(sure_event_name(all));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(snappy_matches_its_figures),
        cmocka_unit_test(momentum_matches_its_figures),
        cmocka_unit_test(agile_matches_its_figures),
        cmocka_unit_test(a_stick_gives_part_of_the_speed_and_sets_facing),
        cmocka_unit_test(huge_friction_stops_and_does_not_reverse),
        cmocka_unit_test(momentum_runs_from_10_px_a_second),
        cmocka_unit_test(coyote_time_is_six_ticks),
        cmocka_unit_test(with_no_forgiveness_a_floor_still_jumps),
        cmocka_unit_test(the_buffer_covers_the_press_and_seven_more),
        cmocka_unit_test(only_the_third_cut_mode_shortens_a_buffered_tap),
        cmocka_unit_test(holding_jump_hops_again_only_in_momentum),
        cmocka_unit_test(a_coyote_jump_does_not_use_up_the_air_jump),
        cmocka_unit_test(an_air_jump_needs_a_press_and_a_floor_refills_it),
        cmocka_unit_test(coyote_time_does_not_follow_a_jump),
        cmocka_unit_test(an_exact_arc_has_one_apex_at_any_rate),
        cmocka_unit_test(a_jump_peaks_at_the_time_asked_for),
        cmocka_unit_test(a_corner_nudge_adds_no_height_and_no_speed),
        cmocka_unit_test(contacts_are_reported_once),
        cmocka_unit_test(a_fall_is_capped_and_lands_with_its_speed),
        cmocka_unit_test(down_drops_through_one_level),
        cmocka_unit_test(a_buried_hero_says_so_once_and_builds_no_speed),
        cmocka_unit_test(subscribers_get_the_events_that_they_asked_for),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
