// Wind, gravity and water.
#include "support/things.h"

#define EVERYWHERE                                                                                 \
    {                                                                                              \
        -2000, -2000, 4000, 4000                                                                   \
    }

// How much further a second of play takes the hero with the flag `blow` set.
static SureVec2 blown_by(const Scene *scene, double seconds, const char *buttons)
{
    Scene calm = *scene;
    Scene windy = *scene;
    set_flag(&windy, "blow", true);
    play_for(&calm, seconds + scene->rules.dt, buttons); // it acts from the tick after it is felt
    play_for(&windy, seconds + scene->rules.dt, buttons);
    assert_near(hero_vx(&windy), hero_vx(&calm), 1e-9);
    return (SureVec2){hero_x(&windy) - hero_x(&calm), hero_y(&windy) - hero_y(&calm)};
}

THING_TEST(wind_adds_a_drift_whatever_the_hero_does, FLAT, "dash.speed=480")
{
    put(scene, SURE_THING_WIND, EVERYWHERE, .settings = "x=30 while=blow");
    put(scene, SURE_THING_WIND, EVERYWHERE, .settings = "x=30 while=blow");
    const char *const ways[] = {"", "right", "right jump", "dash", "down"};
    for (size_t i = 0; i < sizeof ways / sizeof *ways; i++) {
        assert_near(blown_by(scene, 1, ways[i]).x, 30, 1e-6);
    }
}

THING_TEST(wind_moves_a_falling_hero_and_a_climber, FLAT, "agile")
{
    put(scene, SURE_THING_WIND, EVERYWHERE, .settings = "x=20 y=-40 while=blow");
    place(scene, 300, -1000);
    assert_near(blown_by(scene, 1, "").y, -40, 1e-6);
    put(scene, SURE_THING_PLAIN, {0, -500, 600, 660}, .role = SURE_ROLE_LADDER);
    place(scene, 300, FLAT_Y);
    play_for(scene, 0.5, "up");
    assert_near(blown_by(scene, 1, "up").x, 20, 1e-6);
    assert_near(blown_by(scene, 1, "").y, -40, 1e-6);
}

THING_TEST(wind_pushes_through_no_solid, FLAT, "")
{
    put(scene, SURE_THING_WIND, EVERYWHERE, .settings = "x=100000 y=100000");
    put(scene, SURE_THING_DOOR, {200, 0, 1, 160});
    play_for(scene, 1, "");
    assert_standing_at(scene, 194, FLAT_Y);
    assert_false(scene->events & (SURE_EVENT_CRUSH | SURE_EVENT_LEAVE));
}

static void assert_stays(Scene *scene, const char *buttons, double x, double y)
{
    for (int tick = 0; tick < 20; tick++) {
        play_for(scene, 0, buttons);
        assert_near(hero_x(scene), x, 0.02);
        assert_near(hero_y(scene), y, 0.02);
        assert_int_equal(scene->events, 0);
    }
}

static double run_of_a_tick(const Scene *scene)
{
    return scene->rules.tuning.run.speed * scene->rules.dt;
}

THING_TEST(a_hero_who_runs_at_a_stronger_wind_rests_at_its_edge, FLAT, "")
{
    put(scene, SURE_THING_WIND, {100, 0, 100, 160}, .settings = "x=-400");
    play_for(scene, 1, "right");
    assert_stays(scene, "right", 94 + run_of_a_tick(scene), FLAT_Y); // one tick's travel inside;
}

THING_TEST(so_does_one_whom_another_wind_blows_there, FLAT, "")
{
    put(scene, SURE_THING_WIND, {0, 0, 100, 160}, .settings = "x=100");
    put(scene, SURE_THING_WIND, {100, 0, 100, 160}, .settings = "x=-300");
    play_for(scene, 1, "");
    assert_stays(scene, "", 94 + 100 * scene->rules.dt, FLAT_Y);
}

THING_TEST(a_slanted_wind_holds_the_hero_at_its_corner, FLAT, "fall.max_speed=400")
{
    put(scene, SURE_THING_WIND, {20, 60, 100, 100}, .settings = "x=-600 y=-700");
    play_for(scene, 1.5, "right");
    // A box rests a tick's travel inside each edge, and a round foot up to its radius further.
    double spread = scene->rules.body.internal.radius / 2;
    assert_near(hero_x(scene), 14 + run_of_a_tick(scene) + spread, spread + 0.02);
    assert_near(hero_y(scene), 60 + 400 * scene->rules.dt + spread, spread + 0.02);
    assert_stays(scene, "right", hero_x(scene), hero_y(scene));
}

THING_TEST(a_strong_updraught_holds_the_hero_at_its_top, FLAT, "fall.max_speed=400")
{
    for (int row = 2; row < 10; row++) {
        put(scene, SURE_THING_WIND, {32, 16 * row, 16, 16}, .settings = "y=-600");
    }
    play_for(scene, 1, "");
    assert_stays(scene, "", 40, 32 + 400 * scene->rules.dt);
}

THING_TEST(a_weak_updraught_lifts_a_standing_hero_a_little, FLAT, "")
{
    put(scene, SURE_THING_WIND, EVERYWHERE, .settings = "y=-200");
    play_for(scene, 1, "");
    assert_near(FLAT_Y - scene->top, 15, 6);
}

THING_TEST(a_faint_one_does_not_rattle_it, FLAT, "")
{
    put(scene, SURE_THING_WIND, EVERYWHERE, .settings = "y=-60");
    play_for(scene, 0, "");
    assert_stays(scene, "", 40, FLAT_Y);
}

THING_TEST(a_jump_that_a_downdraught_undoes_counts_a_lift_once, FLAT, "snappy jump.inherit=all")
{
    put(scene, SURE_THING_WIND, EVERYWHERE, .settings = "y=2000");
    put(scene, SURE_THING_PLAIN, {100, 64, 32, 8}, .travel = {300, 0}, .speed = 100);
    place(scene, 116, 64);
    play_for(scene, 0, "");
    while (on_floor(scene) && hero_y(scene) < 70) {
        double from = hero_x(scene);
        Scene jumper = *scene;
        play_for(&jumper, 0, "right jump");
        assert_true(hero_x(&jumper) - from < (180 + 100) * scene->rules.dt + 0.01);
        play_for(scene, 0, "right");
    }
}

THING_TEST(a_hero_who_presses_a_wall_is_not_blown_on_and_off_it, FLAT, "run.air_acceleration=1600")
{
    put(scene, SURE_THING_WIND, EVERYWHERE, .settings = "x=-80");
    put(scene, SURE_THING_DOOR, {100, -2000, 16, 2000});
    place(scene, 90, -1500);
    play_for(scene, 0.5, "right");
    for (int tick = 0; tick < 20; tick++) {
        play_for(scene, 0, "right");
        assert_near(hero_x(scene), 94, 1e-6);
    }
}

THING_TEST(a_lead_in_a_headwind_takes_nobody_into_a_wall, FLAT, "")
{
    put(scene, SURE_THING_WIND, EVERYWHERE, .settings = "x=-180");
    put(scene, SURE_THING_DOOR, {84, -2000, 16, 2000});
    place(scene, 300, -1500);
    play_for(scene, 0, "");
    scene->game.hero.mover.position.x = scene->mirrored ? scene->width - 106.1 : 106.1;
    scene->game.hero.mover.velocity.x = scene->mirrored ? -180 : 180;
    scene->game.hero.mover.lead = scene->mirrored ? -6 : 6;
    play_for(scene, 0, "right");
    assert_true(hero_x(scene) >= 106);
}

THING_TEST(a_held_key_does_not_catch_a_ladder_that_the_wind_tears_away, FLAT, "agile")
{
    put(scene, SURE_THING_WIND, EVERYWHERE, .settings = "y=-250");
    put(scene, SURE_THING_PLAIN, {32, -500, 16, 500}, .role = SURE_ROLE_LADDER);
    place(scene, 40, -520);
    play_for(scene, 2, "down");
    assert_false(scene->events & SURE_EVENT_CLIMB);
}

THING_TEST(a_ladder_that_appears_does_not_take_away_anothers_top, "\n\n..@\n..H\n..H\n#####\n", "")
{
    put(scene, SURE_THING_PLAIN, {32, 0, 16, 48}, .role = SURE_ROLE_LADDER, .settings = "while=on");
    play_for(scene, 0.1, "");
    set_flag(scene, "on", true);
    play_for(scene, 0.5, "");
    assert_standing_at(scene, 40, 48);
}

// How much speed a tick of falling from rest at x adds, as a share of the usual.
static double gravity_at(Scene *scene, double x)
{
    SureVec2 feet = {scene->mirrored ? scene->width - x : x, 0};
    SureCharacter *hero = &scene->game.hero;
    assert_true(sure_character_init(hero, &scene->rules, scene->world, scene->game.tick, feet));
    play_for(scene, 0, "");
    double before = hero_vy(scene);
    play_for(scene, 0, "");
    const SureTuning *tuning = &scene->rules.tuning;
    return (hero_vy(scene) - before) /
           (tuning->fall.gravity * tuning->fall.multiplier * scene->rules.dt);
}

THING_TEST(gravity_is_scaled_in_a_zone_or_kept, FLAT, "")
{
    put(scene, SURE_THING_GRAVITY, {100, -50, 50, 100}, .settings = "scale=0.25");
    put(scene, SURE_THING_GRAVITY, {200, -50, 50, 100}, .settings = "scale=2 keep=true");
    put(scene, SURE_THING_GRAVITY, {300, -50, 50, 100}, .settings = "scale=0 keep=true");
    assert_near(gravity_at(scene, 125), 0.25, 1e-9);
    assert_near(gravity_at(scene, 40), 1, 1e-9);
    assert_near(gravity_at(scene, 225), 2, 1e-9);
    assert_near(gravity_at(scene, 125), 0.25, 1e-9);
    assert_near(gravity_at(scene, 40), 2, 1e-9);
    assert_near(gravity_at(scene, 325), 0, 0);
    scene_respawn(scene);
    assert_near(gravity_at(scene, 40), 1, 1e-9);
}

THING_TEST(of_two_zones_crossed_in_a_tick_the_later_is_kept, FLAT, "snappy run.speed=10000")
{
    put(scene, SURE_THING_GRAVITY, {50, 100, 2, 60}, .settings = "scale=0.5 keep=true");
    put(scene, SURE_THING_GRAVITY, {80, 100, 2, 60}, .settings = "scale=2 keep=true");
    play_for(scene, 0, "right");
    assert_near(gravity_at(scene, 500), 2, 1e-9);
}

THING_TEST(water_does_nothing_to_a_hero_who_cannot_swim, FLAT, "swim.speed=0")
{
    put(scene, SURE_THING_WATER, EVERYWHERE, .settings = "while=blow");
    SureVec2 difference = blown_by(scene, 0.5, "right jump");
    assert_true(difference.x == 0 && difference.y == 0);
}

THING_TEST(a_wind_that_grazes_the_head_does_not_shake_at_a_crest,
           "\n\n\n..@./###########\n################\n", "run.speed=180")
{
    put(scene, SURE_THING_WIND, {0, 0, 256, 25}, .settings = "x=-247");
    play_for(scene, 0.2, "right");
    for (int tick = 0; tick < scene->rules.tick_rate / 2; tick++) {
        double x = hero_x(scene);
        play_for(scene, 0, "right");
        assert_true(hero_x(scene) > x - 1e-6);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(wind_adds_a_drift_whatever_the_hero_does),
        cmocka_unit_test(wind_moves_a_falling_hero_and_a_climber),
        cmocka_unit_test(wind_pushes_through_no_solid),
        cmocka_unit_test(a_hero_who_runs_at_a_stronger_wind_rests_at_its_edge),
        cmocka_unit_test(so_does_one_whom_another_wind_blows_there),
        cmocka_unit_test(a_slanted_wind_holds_the_hero_at_its_corner),
        cmocka_unit_test(a_strong_updraught_holds_the_hero_at_its_top),
        cmocka_unit_test(a_weak_updraught_lifts_a_standing_hero_a_little),
        cmocka_unit_test(a_faint_one_does_not_rattle_it),
        cmocka_unit_test(a_jump_that_a_downdraught_undoes_counts_a_lift_once),
        cmocka_unit_test(a_hero_who_presses_a_wall_is_not_blown_on_and_off_it),
        cmocka_unit_test(a_lead_in_a_headwind_takes_nobody_into_a_wall),
        cmocka_unit_test(a_held_key_does_not_catch_a_ladder_that_the_wind_tears_away),
        cmocka_unit_test(a_ladder_that_appears_does_not_take_away_anothers_top),
        cmocka_unit_test(gravity_is_scaled_in_a_zone_or_kept),
        cmocka_unit_test(of_two_zones_crossed_in_a_tick_the_later_is_kept),
        cmocka_unit_test(water_does_nothing_to_a_hero_who_cannot_swim),
        cmocka_unit_test(a_wind_that_grazes_the_head_does_not_shake_at_a_crest),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
