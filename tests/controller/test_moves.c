// The moves of `agile`, alone and in pairs.
#include "support/variants.h"

static const char flat[] = ".@......................\n"
                           "########################\n";

static const char high_wall[] = ".....@#\n......#\n......#\n......#\n......#\n......#\n"
                                "......#\n......#\n......#\n......#\n......#\n......#\n"
                                "#######\n";

static const char ladder[] = ".....\n"
                             "##H##\n"
                             "..H..\n"
                             "..H..\n"
                             "..H..\n"
                             "..H..\n"
                             "..H..\n"
                             "@.H..\n"
                             "#####\n";

static const char tunnel[] = "...###....\n"
                             ".@........\n"
                             "##########\n";

static double speed_gained(Scene *scene, const char *script)
{
    double before = hero_vx(scene);
    play(scene, script);
    return (hero_vx(scene) - before) * 60;
}

static double gravity_felt(Scene *scene, const char *script)
{
    double before = hero_vy(scene);
    play(scene, script);
    return (hero_vy(scene) - before) * 60;
}

SCENE_TEST(floor_and_air_each_have_three_rates, flat, "agile")
{
    assert_near(speed_gained(scene, "1 right"), 2000, 1e-6);
    play(scene, "5 right");
    assert_near(hero_vx(scene), 180, 0);
    assert_near(speed_gained(scene, "1"), -2600, 1e-6);
    assert_near(speed_gained(scene, "1 left"), -3600, 1e-6);
    play(scene, "1 right jump");
    assert_near(speed_gained(scene, "1 right jump"), 1600, 1e-6);
    assert_near(speed_gained(scene, "1 jump"), -1200, 1e-6);
    assert_near(speed_gained(scene, "1 left jump"), -2400, 1e-6);
}

SCENE_TEST(gravity_changes_along_the_arc, flat, "agile")
{
    place(scene, 24, -900);
    assert_near(gravity_felt(scene, "1 jump"), 1250 * 1.3 * 0.5, 1e-6);
    assert_near(gravity_felt(scene, "1"), 1250 * 1.3, 1e-6);
    assert_near(gravity_felt(scene, "1 down"), 1250 * 1.3 * 1.5, 1e-6);
    play(scene, "30");
    assert_near(hero_vy(scene), 420, 0);
    play(scene, "20 down");
    assert_near(hero_vy(scene), 620, 0);
}

SCENE_TEST(a_ledge_assist_saves_a_jump_that_just_misses, "..#\n..#\n..#\n..#\n.@#\n###\n",
           "agile jump.height=77")
{
    Scene unhelped = *scene;
    tune(&unhelped, "body.ledge_assist=0 body.shape=box");
    play(&unhelped, "30 right jump; 40");
    assert_near(hero_y(&unhelped), 80, 0.01);
    play_until(scene, "1 right jump", SURE_EVENT_LAND);
    assert_true(hero_y(scene) < 3);
    assert_true(scene->helped & SURE_HELPED_LEDGE);
}

SCENE_TEST(pressing_against_a_wall_slides, high_wall, "agile")
{
    play(scene, "40 right");
    assert_state(scene, "wall_slide");
    assert_near(hero_vy(scene), 70, 0);
    assert_int_equal(count_of(scene, SURE_EVENT_WALL_SLIDE), 1);
    play(scene, "5 right down");
    assert_near(hero_vy(scene), 70, 0);
    play(scene, "2");
    assert_state(scene, "fall");
    play_until(scene, "1 right", SURE_EVENT_LAND);
    assert_state(scene, "run");
}

SCENE_TEST(a_wall_jump_kicks_away_and_locks_steering, high_wall, "agile")
{
    play(scene, "20 right; 1 right jump");
    assert_int_equal(scene->result.events, SURE_EVENT_JUMP | SURE_EVENT_WALL_JUMP);
    assert_int_equal(scene->helped, 0);
    assert_near(hero_vy(scene), -380 + 1250 / 60.0, 1e-9);
    play(scene, "8 right jump");
    assert_near(hero_vx(scene), -180, 0);
    assert_near(speed_gained(scene, "1 right jump"), 2400, 1e-6);
}

SCENE_TEST(a_wall_has_its_own_coyote_time, high_wall, "agile jump.coyote=0 wall.coyote=0.15")
{
    play(scene, "20 right; 9 left");
    Scene late = *scene;
    play(scene, "1 left jump");
    assert_true(scene->events & SURE_EVENT_WALL_JUMP);
    assert_int_equal(scene->helped, SURE_HELPED_COYOTE);
    play(&late, "1 left; 1 left jump");
    assert_int_equal(late.events, 0);
}

SCENE_TEST(a_near_wall_can_be_jumped_off_untouched, high_wall, "agile")
{
    place(scene, 88.5, 40);
    play(scene, "1 jump");
    assert_true(scene->events & SURE_EVENT_WALL_JUMP);
    place(scene, 87.5, 40);
    play(scene, "1 jump");
    assert_int_equal(scene->events, 0);
}

SCENE_TEST(a_steep_slope_is_no_wall_to_jump_off, ".../\n@./#\n####\n", "agile body.max_slope=30")
{
    play(scene, "30 right; 1 right jump; 6 right; 1 right jump; 1 right; 1 right jump; 20 right");
    assert_int_equal(count_of(scene, SURE_EVENT_WALL_JUMP | SURE_EVENT_WALL_SLIDE), 0);
}

SCENE_TEST(a_wall_jump_passes_up_through_a_one_way, "......#\n======#\n......#\n.....@#\n......#\n",
           "agile")
{
    play(scene, "5 right; 40 right jump; 20");
    assert_int_equal(count_of(scene, SURE_EVENT_WALL_JUMP), 1);
    assert_int_equal(count_of(scene, SURE_EVENT_CEILING), 0);
    assert_standing_at(scene, hero_x(scene), 16);
}

SCENE_TEST(a_dash_covers_72_px_and_then_cools_down, flat, "agile")
{
    double start = hero_x(scene);
    play(scene, "9 dash");
    assert_state(scene, "dash");
    assert_standing_at(scene, start + 72, 16);
    play(scene, "1 right");
    assert_int_equal(scene->events, SURE_EVENT_DASH_END);
    assert_near(hero_vx(scene), 180, 0);
    play(scene, "10");
    Scene early = *scene;
    play(&early, "1 dash");
    assert_int_equal(early.events, 0);
    play(scene, "1; 1 left dash");
    assert_near(hero_vx(scene), -480, 0);
}

SCENE_TEST(an_air_dash_is_level_and_refills_on_landing, flat, "agile dash.cooldown=0")
{
    play(scene, "15 jump");
    double height = hero_y(scene);
    play(scene, "9 dash");
    assert_near(hero_y(scene), height, 0);
    play(scene, "2; 1 dash");
    assert_int_equal(count_of(scene, SURE_EVENT_DASH), 0);
    play(scene, "40; 5 jump; 1 dash");
    assert_int_equal(count_of(scene, SURE_EVENT_DASH), 1);
}

SCENE_TEST(a_dash_follows_a_slope_and_stops_at_a_wall, ".....#\n.....#\n@./###\n######\n", "agile")
{
    play(scene, "15 dash");
    assert_int_equal(scene->air_ticks, 0);
    assert_int_equal(count_of(scene, SURE_EVENT_DASH_END), 1);
    assert_standing_at(scene, 74, 32);
}

SCENE_TEST(a_jump_ends_a_dash, flat, "agile")
{
    play(scene, "3 right dash; 1 right jump");
    assert_int_equal(scene->result.events,
                     SURE_EVENT_JUMP | SURE_EVENT_LEAVE | SURE_EVENT_DASH_END);
    play_until(scene, "1 jump", SURE_EVENT_LAND);
    assert_near(16 - scene->top, 67.88, 0.1);
}

SCENE_TEST(a_ladder_is_climbed_to_its_top_and_down_again, ladder, "agile")
{
    play_until(scene, "1 right up", SURE_EVENT_CLIMB);
    play(scene, "20 up");
    assert_state(scene, "climb");
    assert_near(hero_vy(scene), -90, 0);
    double height = hero_y(scene);
    play(scene, "20");
    assert_near(hero_y(scene), height, 0);
    play(scene, "90 up");
    assert_standing_at(scene, 40, 16);
    assert_near(scene->top, 16, 0.01);
    assert_int_equal(scene->events & ~SURE_EVENT_ZONE_EXIT, SURE_EVENT_LAND | SURE_EVENT_CLIMB_END);
    place(scene, 33, 16);
    play(scene, "10 down");
    assert_state(scene, "climb");
    play(scene, "90 down; 1");
    assert_standing_at(scene, 40, 128);
    assert_state(scene, "idle");
}

SCENE_TEST(climbing_in_from_beside_the_top_never_loses_hold, ladder, "agile")
{
    for (int x = 30; x <= 40; x++) {
        place(scene, x, 16);
        play(scene, "20 down");
        assert_int_equal(count_of(scene, SURE_EVENT_CLIMB | SURE_EVENT_CLIMB_END), 1);
    }
}

SCENE_TEST(a_ladder_takes_up_jump_but_not_jump, ladder, "agile jump.buffer_mode=held")
{
    play(scene, "1 up up_jump");
    assert_true(scene->events & SURE_EVENT_JUMP);
    place(scene, 40, 128);
    play(scene, "10 up up_jump");
    Scene jumper = *scene;
    play(scene, "100 up up_jump");
    assert_int_equal(count_of(scene, SURE_EVENT_JUMP), 0);
    assert_standing_at(scene, 40, 16);
    play(&jumper, "5 up up_jump jump");
    assert_int_equal(count_of(&jumper, SURE_EVENT_JUMP), 1);
    assert_state(&jumper, "jump");
}

SCENE_TEST(a_jump_that_is_only_held_does_not_leave_a_ladder, ladder, "agile jump.buffer_mode=held")
{
    place(scene, 40, 70);
    play(scene, "2 jump; 20 down jump");
    assert_int_equal(count_of(scene, SURE_EVENT_JUMP), 0);
    assert_state(scene, "climb");
}

SCENE_TEST(a_ladder_catches_a_fall_and_is_left_sideways, ladder, "agile")
{
    place(scene, 42, 50);
    play(scene, "8; 1 up");
    assert_state(scene, "climb");
    play_until(scene, "1 right", SURE_EVENT_CLIMB_END);
    assert_state(scene, "fall");
    play(scene, "1 jump");
    assert_int_equal(scene->helped, SURE_HELPED_COYOTE);
}

SCENE_TEST(a_dash_leaves_a_ladder, ladder, "agile")
{
    place(scene, 40, 128);
    play(scene, "10 up; 3 up dash");
    assert_state(scene, "dash");
    assert_int_equal(count_of(scene, SURE_EVENT_CLIMB_END), 1);
}

SCENE_TEST(a_crouch_fits_a_gap_and_stands_where_there_is_room, tunnel, "agile")
{
    play(scene, "20 right");
    assert_true(hero_x(scene) < 44);
    play(scene, "25 right down; 10");
    assert_state(scene, "crouch");
    assert_near(sure_character_body(&scene->game.hero, &scene->rules)->def.height, 14, 0);
    assert_int_equal(count_of(scene, SURE_EVENT_CROUCH), 1);
    play(scene, "10 right");
    assert_near(hero_vx(scene), 70, 0);
    play_until(scene, "1 right", SURE_EVENT_STAND);
    assert_true(hero_x(scene) > 100);
}

SCENE_TEST(a_crouched_dash_slides_under, tunnel, "agile")
{
    play(scene, "9 down dash");
    assert_true(hero_x(scene) >= 96);
}

SCENE_TEST(down_drops_through_before_it_crouches, ".@.\n===\n...\n###\n", "agile")
{
    play_until(scene, "1 down", SURE_EVENT_LAND);
    assert_int_equal(count_of(scene, SURE_EVENT_CROUCH), 0);
    play(scene, "1 down");
    assert_state(scene, "crouch");
}

SCENE_TEST(a_crouch_rides_a_lift_to_a_low_ceiling, "####\n....\n....\n.@..\n", "agile")
{
    add_platform(scene, (SureRect){0, 64, 64, 8}, sure_surface_default(), (SureVec2){0, -32}, 60);
    place(scene, 24, 64);
    play(scene, "30 down; 4");
    assert_state(scene, "crouch");
    assert_int_equal(scene->air_ticks, 0);
    play(scene, "20");
    assert_int_equal(scene->events, SURE_EVENT_STAND);
}

SCENE_TEST(switching_moves_off_in_the_middle_ends_them, ladder, "agile")
{
    Scene crouching = *scene;
    play(&crouching, "2 down dash");
    tune(&crouching, "snappy");
    play(&crouching, "1 down");
    assert_state(&crouching, "idle");
    assert_int_equal(crouching.game.hero.flags, 0);
    place(scene, 40, 128);
    play(scene, "20 up");
    tune(scene, "snappy");
    play(scene, "40 up");
    assert_standing_at(scene, 40, 128);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(floor_and_air_each_have_three_rates),
        cmocka_unit_test(gravity_changes_along_the_arc),
        cmocka_unit_test(a_ledge_assist_saves_a_jump_that_just_misses),
        cmocka_unit_test(pressing_against_a_wall_slides),
        cmocka_unit_test(a_wall_jump_kicks_away_and_locks_steering),
        cmocka_unit_test(a_wall_has_its_own_coyote_time),
        cmocka_unit_test(a_near_wall_can_be_jumped_off_untouched),
        cmocka_unit_test(a_steep_slope_is_no_wall_to_jump_off),
        cmocka_unit_test(a_wall_jump_passes_up_through_a_one_way),
        cmocka_unit_test(a_dash_covers_72_px_and_then_cools_down),
        cmocka_unit_test(an_air_dash_is_level_and_refills_on_landing),
        cmocka_unit_test(a_dash_follows_a_slope_and_stops_at_a_wall),
        cmocka_unit_test(a_jump_ends_a_dash),
        cmocka_unit_test(a_ladder_is_climbed_to_its_top_and_down_again),
        cmocka_unit_test(climbing_in_from_beside_the_top_never_loses_hold),
        cmocka_unit_test(a_ladder_takes_up_jump_but_not_jump),
        cmocka_unit_test(a_jump_that_is_only_held_does_not_leave_a_ladder),
        cmocka_unit_test(a_ladder_catches_a_fall_and_is_left_sideways),
        cmocka_unit_test(a_dash_leaves_a_ladder),
        cmocka_unit_test(a_crouch_fits_a_gap_and_stands_where_there_is_room),
        cmocka_unit_test(a_crouched_dash_slides_under),
        cmocka_unit_test(down_drops_through_before_it_crouches),
        cmocka_unit_test(a_crouch_rides_a_lift_to_a_low_ceiling),
        cmocka_unit_test(switching_moves_off_in_the_middle_ends_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
