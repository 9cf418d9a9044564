// The tunables that shape a run, a jump and a dash.
#include "support/moves.h"

#include <stdio.h>
#include <string.h>

// A floor at y = 160, from x = 0 to 1600.
#define TEN "##########"
#define LONG_FLAT "\n\n\n\n\n\n\n\n\n..@\n" TEN TEN TEN TEN TEN TEN TEN TEN TEN TEN "\n"

// A shaft from x = 16 to 64, with its floor at y = 160.
#define SHAFT "#...#\n#...#\n#...#\n#...#\n#...#\n#...#\n#...#\n#...#\n#...#\n#.@.#\n#####\n"

static double height_of_jump(Scene scene, double held, const char *with)
{
    char buttons[32];
    (void)snprintf(buttons, sizeof buttons, "jump %s", with);
    play_for(&scene, held, buttons);
    double top = scene.top;
    play_for(&scene, 1, with);
    return FLAT_Y - fmin(top, scene.top);
}

MOVE_TEST(a_held_jump_keeps_its_speed, FLAT, "jump.speed=200 jump.hold_time=0.25 jump.cut=1")
{
    Scene held = *scene;
    play_for(&held, 0.2, "jump");
    assert_near(hero_vy(&held), -200, 0);
    double tolerance = arc_tolerance(scene, 300);
    assert_near(height_of_jump(*scene, 1, ""), 200 * 0.25 + 200.0 * 200 / 2200, tolerance);
    assert_near(height_of_jump(*scene, 1.0 / 6, ""), 200.0 / 6 + 200.0 * 200 / 2200, tolerance);
    play(scene, "1 jump; 1; 1 jump"); // once let go, the hold is over
    assert_near(hero_vy(scene), -200 + 2 * 1100 * scene->rules.dt, 1e-9);
}

MOVE_TEST(a_roof_ends_a_hold, "###\n...\n.@.\n###\n", "jump.speed=200 jump.hold_time=1")
{
    play_until(scene, "1 jump", SURE_EVENT_CEILING);
    play(scene, "1 jump");
    assert_true(hero_vy(scene) > 0);
}

MOVE_TEST(a_roof_that_is_past_does_not_end_the_next_hold, FLAT, "jump.hold_time=1")
{
    scene->game.hero.mover.flags |= SURE_MOVER_ON_CEILING;
    play(scene, "3 jump");
    assert_near(hero_vy(scene), -420, 0);
}

MOVE_TEST(a_height_and_a_time_allow_for_the_hold, FLAT, "jump.hold_time=0.13 jump.height=70")
{
    double between_ticks = 1100 * scene->rules.dt * scene->rules.dt / 4;
    assert_near(height_of_jump(*scene, 1, ""), 70, between_ticks);
    tune(scene, "fall.integration=exact jump.hang_speed=60");
    assert_near(height_of_jump(*scene, 1, ""), 70, between_ticks);
    tune(scene, "jump.time_to_apex=0.5");
    play_for(scene, 0.5, "jump");
    assert_near(hero_vy(scene), 0, 1e-6);
    assert_near(hero_y(scene), FLAT_Y - 70, 1e-6);
}

static void a_hold_as_long_as_the_rise_is_refused(void **state)
{
    (void)state;
    SureTuning tuning = sure_tuning_default();
    SureRules rules;
    SureError error;
    assert_true(sure_tuning_set(&tuning, "jump.time_to_apex", 0.3, NULL));
    assert_true(sure_tuning_set(&tuning, "jump.hold_time", 0.3, NULL));
    assert_false(sure_rules_prepare(&rules, &tuning, 60, &error));
    assert_non_null(strstr(error.message, "jump.hold_time must be less than jump.time_to_apex"));
    assert_false(sure_tuning_set(&tuning, "dash.directions", 3, &error));
    assert_non_null(strstr(error.message, "2, 4 or 8"));
    assert_false(sure_tuning_set_text(&tuning, "swim.speed", "-1", NULL));
    assert_true(sure_tuning_set_text(&tuning, "swim.gravity", "-1", NULL));
}

MOVE_TEST(letting_go_adds_gravity_but_not_to_a_launch, FLAT, "jump.cut=1 jump.release_gravity=3")
{
    double left = 420 - 1100.0 / 6;
    double height = (420 + left) / 12 + left * left / 6600;
    assert_near(height_of_jump(*scene, 1.0 / 6, ""), height, arc_tolerance(scene, 420));
    assert_near(height_of_jump(*scene, 1, ""), 420.0 * 420 / 2200, arc_tolerance(scene, 420));
    sure_character_launch(&scene->game.hero, (SureVec2){0, -400});
    play_for(scene, 1, "");
    assert_near(FLAT_Y - scene->top, 400.0 * 400 / 2200, arc_tolerance(scene, 400));
}

MOVE_TEST(letting_go_caps_the_rise, FLAT, "jump.cut=1 jump.cut_speed=150")
{
    double risen = (420 + 420 - 1100.0 / 6) / 12;
    assert_near(height_of_jump(*scene, 1.0 / 6, ""), risen + 150.0 * 150 / 2200,
                arc_tolerance(scene, 420));
    // Below the cap it does nothing.
    assert_near(height_of_jump(*scene, 1.0 / 3, ""), height_of_jump(*scene, 1, ""), 1e-9);
}

MOVE_TEST(a_run_up_adds_to_a_jump, LONG_FLAT,
          "jump.speed=300 jump.run_bonus=100 run.sprint_speed=360")
{
    assert_near(height_of_jump(*scene, 1, ""), 300.0 * 300 / 2200, arc_tolerance(scene, 300));
    assert_near(height_of_jump(*scene, 1, "right"), 350.0 * 350 / 2200, arc_tolerance(scene, 350));
    assert_near(height_of_jump(*scene, 1, "right sprint"), 400.0 * 400 / 2200,
                arc_tolerance(scene, 400));
}

MOVE_TEST(running_into_a_wall_is_no_run_up, SHAFT, "jump.speed=300 jump.run_bonus=100")
{
    play_for(scene, 0.5, "right");
    assert_near(height_of_jump(*scene, 1, "right"), 300.0 * 300 / 2200, arc_tolerance(scene, 300));
}

MOVE_TEST(a_sprint_wears_off_by_overspeed_braking, LONG_FLAT, "crouch.height=14")
{
    play_for(scene, 0.5, "right sprint");
    assert_near(hero_vx(scene), 180, 0);
    tune(scene, "run.sprint_speed=300 run.overspeed_braking=120");
    play_for(scene, 0.5, "right sprint");
    assert_near(hero_vx(scene), 300, 0);
    play_for(scene, 0.5, "right");
    assert_near(hero_vx(scene), 240, 1e-9);
    play_for(scene, 1, "right");
    assert_near(hero_vx(scene), 180, 0);
    play_for(scene, 1, "right sprint down");
    assert_near(hero_vx(scene), 70, 0);
}

// A slope of 30 degrees, down to the right.
static void stand_on_hill(Scene *scene)
{
    double x = scene->mirrored ? -1 : 1;
    double from = scene->mirrored ? scene->width : 0;
    double drop = 3000 / sqrt(3);
    SureVec2 points[] = {{from - x * 3000, -drop - 3000},
                         {from + x * 3000, drop - 3000},
                         {from - x * 3000, drop - 3000}};
    SureShapeDef hill = sure_shape_def_default(sure_polygon(points, 3));
    assert_true(sure_world_add_shape(scene->world, &hill, NULL).generation);
    place(scene, 0, -3010);
    play_until(scene, "1", SURE_EVENT_LAND);
}

MOVE_TEST(a_slope_pulls_against_braking_and_past_the_top_speed, FLAT, "run.slope_pull=400")
{
    stand_on_hill(scene);
    double x = hero_x(scene);
    play_for(scene, 1, "");
    assert_near(hero_x(scene), x, 1e-9); // instant friction holds
    Scene runner = *scene;
    play_for(&runner, 1, "right");
    assert_near(hero_vx(&runner), 180 + 200, 1e-6);
    tune(scene, "run.braking=50 run.acceleration=300");
    runner = *scene;
    play_for(scene, 1, "");
    assert_near(hero_vx(scene), 200 - 50, 1e-6);
    assert_true(on_floor(scene));
    play_for(&runner, 1, "left");
    assert_near(hero_vx(&runner), 200 - 300, 1e-6);
}

MOVE_TEST(a_slope_that_beats_the_acceleration_stalls_a_climb, FLAT,
          "run.slope_pull=400 run.acceleration=150 run.turning=1800")
{
    stand_on_hill(scene);
    scene->game.hero.mover.velocity.x = -20;
    play_for(scene, 0.5, "left");
    double x = hero_x(scene);
    for (int tick = 0; tick < 20; tick++) {
        play_for(scene, 0, "left");
        assert_near(hero_x(scene), x, 1e-9);
    }
}

MOVE_TEST(a_dash_down_a_slope_ends_at_its_end_speed, FLAT,
          "run.slope_pull=900 dash.speed=100 dash.end_speed=250")
{
    stand_on_hill(scene);
    play(scene, "1 right dash");
    play_until(scene, "1", SURE_EVENT_DASH_END);
    assert_near(hero_vx(scene), 250, 1e-9);
}

MOVE_TEST(a_slide_comes_to_rest_in_a_dip, ".@....\n#\\....\n##\\/##\n######\n",
          "run.slope_pull=1400 run.ground_friction=17")
{
    place(scene, 36, 20);
    play_for(scene, 3, "");
    double x = hero_x(scene);
    assert_near(x, 48, 3);
    for (int i = 0; i < 10; i++) {
        play(scene, "1");
        assert_near(hero_x(scene), x, 0);
    }
}

static void assert_dashes(Scene scene, const char *buttons, double x, double y)
{
    char press[48];
    (void)snprintf(press, sizeof press, "dash %s", buttons);
    place(&scene, 300, -300);
    play_for(&scene, 0, press);
    assert_near(hero_vx(&scene), 300 * x, 1e-9);
    assert_near(hero_vy(&scene), 300 * y, 1e-9);
    play_for(&scene, 0.5 - scene.rules.dt, "");
    assert_near(hero_x(&scene), 300 + 150 * x, 1e-6);
    assert_near(hero_y(&scene), -300 + 150 * y, 1e-6);
    play(&scene, "1");
    assert_true(scene.events & SURE_EVENT_DASH_END);
    assert_near(hero_vx(&scene), 200 * x, 1e-9);
    assert_near(hero_vy(&scene), 200 * y + 1100 * scene.rules.dt, 1e-9);
}

MOVE_TEST(a_dash_has_its_directions_and_its_end_speed, FLAT,
          "dash.speed=300 dash.time=0.5 dash.end_speed=200 jump.cut_mode=every_tick dive.speed=700")
{
    double half = sqrt(0.5);
    assert_dashes(*scene, "up", 1, 0);
    tune(scene, "dash.directions=4");
    assert_dashes(*scene, "up", 0, -1);
    assert_dashes(*scene, "down", 0, 1);
    assert_dashes(*scene, "up left", -1, 0);
    tune(scene, "dash.directions=8");
    assert_dashes(*scene, "", 1, 0);
    assert_dashes(*scene, "up", 0, -1);
    assert_dashes(*scene, "up left", -half, -half);
    assert_dashes(*scene, "down right", half, half);
}

MOVE_TEST(an_aimed_dash_meets_floors_and_walls, SHAFT, "acrobat")
{
    Scene keyboard = *scene;
    play(&keyboard, "1 up up_jump dash; 2 up up_jump");
    assert_state(&keyboard, "dash");
    assert_false(keyboard.events & SURE_EVENT_JUMP);
    assert_near(hero_vy(&keyboard), -480, 0);

    place(scene, 56, 140);
    play(scene, "1 up right dash; 2"); // it slides up the wall
    assert_state(scene, "dash");
    assert_near(hero_y(scene), 140 - 3 * 480 * sqrt(0.5) * scene->rules.dt, 1e-6);

    place(scene, 40, 158);
    play(scene, "1 down dash; 1");
    assert_state(scene, "idle");
    assert_standing_at(scene, 40, 160);
}

MOVE_TEST(the_same_wall_can_be_barred, SHAFT,
          "agile wall.same_wall=false wall.jump_push=20 wall.jump_speed=150")
{
    place(scene, 58, 60);
    play(scene, "1 right; 1 right jump");
    assert_int_equal(count_of(scene, SURE_EVENT_WALL_JUMP), 1);
    play_until_state(scene, "right", SURE_STATE_WALL_SLIDE);
    play(scene, "1 right jump");
    play_for(scene, 0.2, "right");
    assert_state(scene, "wall_slide");
    Scene landed = *scene;
    play_until(scene, "1 left", SURE_EVENT_WALL);
    play_until(scene, "1 right", SURE_EVENT_WALL);
    assert_int_equal(scene->game.hero.spent_wall, 0);
    play_until(&landed, "1 right", SURE_EVENT_LAND);
    play(&landed, "2 right jump; 1 right; 1 right jump");
    assert_int_equal(count_of(&landed, SURE_EVENT_WALL_JUMP), 1);
}

// Presses jump while falling beside the wall, just above the floor.
static uint32_t early_jump(Scene scene, double height, const char *script)
{
    place(&scene, 58, 160 - height);
    scene.game.hero.mover.velocity.y = 200;
    play_until(&scene, script, SURE_EVENT_JUMP);
    return scene.events & (SURE_EVENT_WALL_JUMP | SURE_EVENT_AIR_JUMP | SURE_EVENT_LAND);
}

MOVE_TEST(a_jump_beside_a_wall_can_wait_for_the_floor, SHAFT, "acrobat jump.air_jumps=1")
{
    assert_int_equal(early_jump(*scene, 18, "1 jump"), SURE_EVENT_LAND);
    assert_int_equal(early_jump(*scene, 18, "1 left jump"), SURE_EVENT_WALL_JUMP);
    assert_int_equal(early_jump(*scene, 60, "1 jump"), SURE_EVENT_WALL_JUMP);
    tune(scene, "jump.prefer_floor=false");
    assert_int_equal(early_jump(*scene, 18, "1 jump"), SURE_EVENT_WALL_JUMP);
}

static double speed_of_late_jump(Scene scene, double wait)
{
    play_until(&scene, "1 right", SURE_EVENT_LEAVE);
    play_for(&scene, wait, "right");
    play(&scene, "1 right jump");
    return -hero_vy(&scene);
}

MOVE_TEST(a_coyote_jump_can_keep_a_lifts_boost, FLAT, "body.shape=box")
{
    add_platform(scene, (SureRect){20, 100, 40, 8}, sure_surface_default(), (SureVec2){0, -900},
                 120);
    place(scene, 40, 100);
    double plain = speed_of_late_jump(*scene, 0.05);
    tune(scene, "jump.coyote_boost=true");
    assert_near(speed_of_late_jump(*scene, 0.05), plain + 120, 1e-6);
    play_until(scene, "1 right", SURE_EVENT_LEAVE);
    play_for(scene, 0.2, "");
    assert_true(scene->game.hero.boost == 0);
}

MOVE_TEST(a_launch_can_lock_the_steering, FLAT,
          "impulse.lock=0.5 impulse.air_drag=0 impulse.ground_drag=0")
{
    double side = scene->mirrored ? -1 : 1;
    Scene nudged = *scene;
    sure_character_launch(&scene->game.hero, (SureVec2){100 * side, -400});
    play_for(scene, 0.5, "left");
    assert_near(hero_x(scene), 40 + 50, 1e-9);
    play(scene, "1 left");
    assert_near(hero_vx(scene), 100 - 180, 1e-9);
    sure_character_impulse(&nudged.game.hero, (SureVec2){100 * side, -400});
    play(&nudged, "1 left");
    assert_near(hero_vx(&nudged), 100 - 180, 1e-9);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_held_jump_keeps_its_speed),
        cmocka_unit_test(a_roof_ends_a_hold),
        cmocka_unit_test(a_roof_that_is_past_does_not_end_the_next_hold),
        cmocka_unit_test(a_height_and_a_time_allow_for_the_hold),
        cmocka_unit_test(a_hold_as_long_as_the_rise_is_refused),
        cmocka_unit_test(letting_go_adds_gravity_but_not_to_a_launch),
        cmocka_unit_test(letting_go_caps_the_rise),
        cmocka_unit_test(a_run_up_adds_to_a_jump),
        cmocka_unit_test(running_into_a_wall_is_no_run_up),
        cmocka_unit_test(a_sprint_wears_off_by_overspeed_braking),
        cmocka_unit_test(a_slope_pulls_against_braking_and_past_the_top_speed),
        cmocka_unit_test(a_dash_down_a_slope_ends_at_its_end_speed),
        cmocka_unit_test(a_slide_comes_to_rest_in_a_dip),
        cmocka_unit_test(a_dash_has_its_directions_and_its_end_speed),
        cmocka_unit_test(an_aimed_dash_meets_floors_and_walls),
        cmocka_unit_test(the_same_wall_can_be_barred),
        cmocka_unit_test(a_jump_beside_a_wall_can_wait_for_the_floor),
        cmocka_unit_test(a_coyote_jump_can_keep_a_lifts_boost),
        cmocka_unit_test(a_launch_can_lock_the_steering),
        cmocka_unit_test(a_slope_that_beats_the_acceleration_stalls_a_climb),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
