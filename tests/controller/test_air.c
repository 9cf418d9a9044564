// The glide and the dive, alone and with what they meet.
#include "support/moves.h"

MOVE_TEST(holding_jump_glides, FLAT, "acrobat")
{
    play_until_state(scene, "jump", SURE_STATE_GLIDE);
    assert_true(saw_move(scene, GLIDE) && (scene->events & SURE_EVENT_MOVE));
    assert_near(hero_y(scene), FLAT_Y - 68, arc_tolerance(scene, 410) + 1);
    play_for(scene, 0.2, "jump");
    double y = hero_y(scene);
    play_for(scene, 0.5, "jump right");
    assert_near(hero_y(scene), y + 30, 1e-9);
    assert_near(hero_vx(scene), 180, 0);
    assert_int_equal(scene->move_events, 0);
    play(scene, "1");
    assert_state(scene, "fall");
    assert_true(saw_move(scene, GLIDE_END) && hero_vy(scene) > 60);
}

MOVE_TEST(a_glide_of_0_is_off, FLAT, "acrobat glide.speed=0")
{
    play_until(scene, "1 jump", SURE_EVENT_LAND);
    assert_int_equal(scene->move_events, 0);
}

MOVE_TEST(a_glide_outranks_a_fast_fall_and_rides_the_wind, FLAT, "acrobat dive.speed=none")
{
    put(scene, SURE_THING_WIND, {0, -900, 640, 900}, .settings = "x=40 y=-100");
    place(scene, 100, -100);
    play_for(scene, 0.5, "jump down");
    double x = hero_x(scene);
    double y = hero_y(scene);
    play_for(scene, 1, "jump down");
    assert_state(scene, "glide");
    assert_near(hero_x(scene), x + 40, 1e-6);
    assert_near(hero_y(scene), y + 60 - 100, 1e-6);
}

MOVE_TEST(a_press_just_before_landing_is_still_a_jump, FLAT, "acrobat")
{
    place(scene, 40, FLAT_Y - 30);
    scene->game.hero.mover.velocity.y = 400;
    play_for(scene, 0.15, "jump");
    assert_int_equal(count_of(scene, SURE_EVENT_JUMP), 1);
    assert_false(saw_move(scene, GLIDE));
}

MOVE_TEST(a_press_of_down_dives_until_a_floor, FLAT, "acrobat jump.air_jumps=1")
{
    play(scene, "1 down; 1");
    assert_int_equal(scene->move_events, 0);
    place(scene, 40, -400);
    play(scene, "1 down");
    assert_true(saw_move(scene, DIVE));
    play_for(scene, 0.5 - scene->rules.dt, "jump");
    assert_state(scene, "dive");
    assert_near(hero_y(scene), -400 + 350, 1e-9);
    play_until(scene, "1", SURE_EVENT_LAND);
    assert_true(saw_move(scene, DIVE_END));
    assert_near(scene->result.move.landing_speed, 700, 1e-6);
    assert_standing_at(scene, 40, FLAT_Y);

    place(scene, 40, FLAT_Y - 1);
    play(scene, "1 down");
    assert_int_equal(scene->move_events, SURE_MOVE_EVENT_DIVE | SURE_MOVE_EVENT_DIVE_END);
}

MOVE_TEST(a_dive_passes_walls_and_ladders, "#\n#\n#\n#\n#H\n#H\n#H\n#H\n#H\n#H@\n###\n", "acrobat")
{
    place(scene, 22, 20);
    play_until(scene, "1 down left", SURE_EVENT_LAND);
    assert_false(scene->events & (SURE_EVENT_CLIMB | SURE_EVENT_WALL_SLIDE));
    assert_false(saw_move(scene, HANG));
    assert_standing_at(scene, 22, 160);
}

MOVE_TEST(a_spring_ends_a_dive, FLAT, "acrobat")
{
    put(scene, SURE_THING_SPRING, {32, FLAT_Y - 4, 16, 4});
    place(scene, 40, 20);
    play(scene, "1 down");
    play_until_thing(scene, "", SURE_THING_EVENT_SPRING);
    double y = hero_y(scene);
    play_for(scene, 0.45, "");
    assert_near(y - scene->top, 96, 0.5);
    assert_false(scene->game.hero.doing & SURE_DOING_DIVE);
}

MOVE_TEST(a_dash_ends_a_dive, FLAT, "acrobat")
{
    place(scene, 40, -400);
    play(scene, "2 down; 1 down right dash");
    assert_state(scene, "dash");
    assert_true(saw_move(scene, DIVE_END));
    play_for(scene, 0.2, "");
    assert_state(scene, "fall");
}

MOVE_TEST(
    tunables_that_disagree_have_their_outcomes, FLAT,
    "acrobat run.sprint_speed=50 glide.speed=500 dive.speed=90 jump.air_jumps=1 jump.flips=true")
{
    play_for(scene, 0.5, "right sprint");
    assert_near(hero_vx(scene), 50, 0);
    place(scene, 40, -2000);
    play(scene, "1 jump");
    assert_true((scene->events & SURE_EVENT_AIR_JUMP) && !saw_move(scene, FLIP));
    play_for(scene, 1, "jump");
    assert_near(hero_vy(scene), 420, 0);
    Scene fast = *scene;
    tune(&fast, "dive.speed=none");
    play_for(&fast, 0.5, "jump down");
    assert_near(hero_vy(&fast), 420, 0);
    play(scene, "2 jump down");
    assert_near(hero_vy(scene), 90, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(holding_jump_glides),
        cmocka_unit_test(a_glide_of_0_is_off),
        cmocka_unit_test(a_glide_outranks_a_fast_fall_and_rides_the_wind),
        cmocka_unit_test(a_press_just_before_landing_is_still_a_jump),
        cmocka_unit_test(a_press_of_down_dives_until_a_floor),
        cmocka_unit_test(a_dive_passes_walls_and_ladders),
        cmocka_unit_test(a_spring_ends_a_dive),
        cmocka_unit_test(a_dash_ends_a_dive),
        cmocka_unit_test(tunables_that_disagree_have_their_outcomes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
