// Swimming, alone and with what lies in the water.
#include "support/moves.h"

#define SURFACE 0.0

// Water from y = 0 down to the floor, in two halves that meet at x = 100.
static void flood(Scene *scene, double x, double y)
{
    put(scene, SURE_THING_WATER, {0, SURFACE, 100, FLAT_Y});
    put(scene, SURE_THING_WATER, {100, SURFACE, 540, FLAT_Y});
    place(scene, x, y);
}

MOVE_TEST(water_does_nothing_with_swimming_off, FLAT, "agile")
{
    flood(scene, 40, FLAT_Y);
    play_for(scene, 1, "jump");
    assert_near(FLAT_Y - scene->top, 68, arc_tolerance(scene, 410) + 0.2);
    assert_int_equal(scene->move_events, 0);
}

MOVE_TEST(water_has_a_top_speed_and_a_stroke, FLAT, "swim.speed=60")
{
    flood(scene, 100, -100);
    play_until_state(scene, "", SURE_STATE_SWIM);
    assert_true(saw_move(scene, SWIM));
    double y = hero_y(scene);
    play_for(scene, 0.5, "");
    play_for(scene, 0.5, "right sprint");
    assert_near(hero_x(scene), 130, 1e-9);
    assert_near(hero_y(scene), y + 60, 1e-9);
    assert_int_equal(scene->move_events, 0);
    play_until(scene, "1", SURE_EVENT_LAND);
    assert_state(scene, "swim");
    play(scene, "1 jump");
    assert_true(saw_move(scene, STROKE) && !(scene->events & SURE_EVENT_JUMP));
    play_for(scene, 1, ""); // letting go does not cut it
    assert_near(FLAT_Y - scene->top, 160.0 * 160 / (2 * 275), arc_tolerance(scene, 160));
}

MOVE_TEST(a_floating_hero_rests_at_the_surface_and_leaps_out, FLAT,
          "swim.speed=60 swim.gravity=-0.5")
{
    flood(scene, 40, FLAT_Y);
    assert_state(scene, "swim");
    play_for(scene, 4, "");
    assert_int_equal(scene->move_events, 0);
    double y = hero_y(scene);
    assert_near(y, SURFACE + 12, 0.1);
    play_for(scene, 1, "right");
    assert_near(hero_y(scene), y, 0);
    Scene diver = *scene;
    play_for(&diver, 1, "down");
    assert_near(hero_y(&diver), y + 58, 2);
    play(scene, "1 jump");
    assert_true(saw_move(scene, SWIM_END) && (scene->events & SURE_EVENT_JUMP));
    play_for(scene, 0.5, "jump");
    assert_int_equal(scene->move_events, 0);
    assert_near(y - scene->top, 420.0 * 420 / 2200, arc_tolerance(scene, 420));
}

MOVE_TEST(a_weightless_stroke_slows_to_the_top_speed, FLAT, "swim.speed=60 swim.gravity=0")
{
    flood(scene, 40, 150);
    play_for(scene, 0.5, "jump");
    assert_near(hero_vy(scene), -60, 0);
}

MOVE_TEST(strokes_reach_the_surface_where_a_press_is_a_jump, FLAT, "acrobat")
{
    flood(scene, 40, FLAT_Y);
    for (int presses = 0; !(scene->events & SURE_EVENT_JUMP); presses++) {
        assert_true(presses < 10);
        play_for(scene, 0.2, "");
        play(scene, "1 jump");
    }
    assert_true(hero_vy(scene) < -360);
    play(scene, "1; 1 jump"); // and there is no second one on the way out
    assert_false(scene->events & SURE_EVENT_JUMP);
}

MOVE_TEST(a_swimmer_passes_one_ways_as_a_walker_does,
          "\n\n\n\n\n\n\n\n.====\n..@\n########################################\n", "acrobat")
{
    flood(scene, 40, FLAT_Y);
    play(scene, "1 jump");
    play_until(scene, "1", SURE_EVENT_LAND);
    assert_standing_at(scene, 40, 128);
    play_for(scene, 0.2, "down");
    play_until(scene, "1", SURE_EVENT_LAND);
    assert_standing_at(scene, 40, FLAT_Y);
    assert_false(saw_move(scene, DIVE));
}

MOVE_TEST(a_ladder_outranks_water_and_a_stroke_leaves_it,
          "\n\n..H\n..H\n..H\n..H\n..H\n..H\n..H\n..H@\n########################################\n",
          "acrobat")
{
    flood(scene, 40, FLAT_Y);
    play_for(scene, 0.5, "up");
    play_for(scene, 0.5, "");
    assert_state(scene, "climb");
    assert_near(hero_y(scene), FLAT_Y - 45, 1e-6);
    play(scene, "1 jump");
    assert_state(scene, "swim");
    assert_int_equal(scene->move_events, SURE_MOVE_EVENT_STROKE);
}

MOVE_TEST(water_ends_a_dive_or_a_glide_and_gives_back_a_dash, FLAT, "acrobat")
{
    flood(scene, 40, -40);
    Scene glider = *scene;
    play_until_state(&glider, "jump", SURE_STATE_SWIM);
    assert_int_equal(glider.move_events, SURE_MOVE_EVENT_SWIM | SURE_MOVE_EVENT_GLIDE_END);
    play(scene, "1 dash");
    play_until(scene, "1", SURE_EVENT_DASH_END);
    play_until_state(scene, "down", SURE_STATE_SWIM);
    assert_int_equal(scene->move_events, SURE_MOVE_EVENT_SWIM | SURE_MOVE_EVENT_DIVE_END);
    assert_int_equal(scene->game.hero.dashes_used, 0);
    play(scene, "1");
    assert_near(hero_vy(scene), 100, 0);
}

MOVE_TEST(a_teleport_out_of_water_keeps_its_speed, FLAT, "swim.speed=60")
{
    flood(scene, 40, 100);
    SureCharacter *hero = &scene->game.hero;
    assert_true(
        sure_character_teleport(hero, &scene->rules, scene->world, 0, (SureVec2){40, -200}));
    hero->mover.velocity.y = 300;
    sure_character_step(hero, &scene->rules, scene->world, 1, sure_buttons(0, 0), &scene->result);
    assert_int_equal(scene->result.move_events, SURE_MOVE_EVENT_SWIM_END);
    assert_true(hero_vy(scene) > 300);
}

MOVE_TEST(a_hero_whom_a_stroke_carries_out_can_still_leap, FLAT, "acrobat")
{
    flood(scene, 40, 34);
    play(scene, "1 jump");
    play_until_state(scene, "", SURE_STATE_JUMP);
    assert_true(hero_vy(scene) < 0 && hero_y(scene) > SURFACE);
    play(scene, "1 jump");
    assert_true(scene->events & SURE_EVENT_JUMP);
    assert_true(hero_vy(scene) < -360);
}

MOVE_TEST(a_wind_that_beats_a_swimmer_holds_it_at_the_edge, FLAT, "swim.speed=100")
{
    put(scene, SURE_THING_WATER, {100, SURFACE, 540, FLAT_Y});
    put(scene, SURE_THING_WIND, {0, SURFACE, 640, FLAT_Y}, .settings = "x=-140");
    place(scene, 80, FLAT_Y);
    play_for(scene, 1, "right");
    play_for(scene, 1, "right");
    assert_int_equal(scene->move_events, 0);
    assert_state(scene, "swim");
    assert_near(hero_x(scene), 100, 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(water_does_nothing_with_swimming_off),
        cmocka_unit_test(water_has_a_top_speed_and_a_stroke),
        cmocka_unit_test(a_floating_hero_rests_at_the_surface_and_leaps_out),
        cmocka_unit_test(a_weightless_stroke_slows_to_the_top_speed),
        cmocka_unit_test(strokes_reach_the_surface_where_a_press_is_a_jump),
        cmocka_unit_test(a_swimmer_passes_one_ways_as_a_walker_does),
        cmocka_unit_test(a_ladder_outranks_water_and_a_stroke_leaves_it),
        cmocka_unit_test(water_ends_a_dive_or_a_glide_and_gives_back_a_dash),
        cmocka_unit_test(a_teleport_out_of_water_keeps_its_speed),
        cmocka_unit_test(a_hero_whom_a_stroke_carries_out_can_still_leap),
        cmocka_unit_test(a_wind_that_beats_a_swimmer_holds_it_at_the_edge),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
