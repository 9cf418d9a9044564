// Solids that come and go, and the settings of anything.
#include "support/things.h"

THING_TEST(a_crumble_goes_after_its_delay_and_returns, FLAT, "")
{
    SureId stone = put(scene, SURE_THING_CRUMBLE, {96, 64, 16, 16});
    SureId next = put(scene, SURE_THING_CRUMBLE, {112, 64, 16, 16});
    place(scene, 104, 60);
    play_until(scene, "1", SURE_EVENT_LAND);
    play_for(scene, 0.5, "");
    assert_standing_at(scene, 104, 64);
    assert_true(scene->result.things.events == 1U << SURE_THING_EVENT_CRUMBLE);
    play_for(scene, 2 - scene->rules.dt, "");
    assert_standing_at(scene, 104, FLAT_Y);
    assert_true(!is_there(scene, stone) && is_there(scene, next));
    play_for(scene, 0, "");
    assert_true(is_there(scene, stone));
}

THING_TEST(a_crumble_returns_only_once_its_place_is_clear, FLAT, "")
{
    SureId stone =
        put(scene, SURE_THING_CRUMBLE, {96, 144, 32, 16}, .settings = "delay=0 time=0.5");
    place(scene, 112, 144);
    play_for(scene, 2, "");
    assert_standing_at(scene, 112, FLAT_Y);
    assert_false(is_there(scene, stone));
    play_for(scene, 0.5, "right");
    play_for(scene, 1.5, "left");
    assert_standing_at(scene, 134, FLAT_Y);
}

THING_TEST(a_slide_sets_off_a_crumble_and_a_bump_does_not, FLAT, "agile")
{
    put(scene, SURE_THING_CRUMBLE, {60, 0, 16, 160}, .settings = "delay=0.1");
    put(scene, SURE_THING_CRUMBLE, {0, 100, 60, 16}, .settings = "delay=0.1");
    play_for(scene, 1, "jump");
    play_for(scene, 1, "right");
    assert_int_equal(scene->game.level.timer_count, 0);
    play_until_thing(scene, "right jump", SURE_THING_EVENT_CRUMBLE);
    assert_int_equal(scene->game.level.timer_count, 1);
}

THING_TEST(a_crumble_on_a_path_carries_until_it_goes, FLAT, "")
{
    put(scene, SURE_THING_CRUMBLE, {96, 64, 32, 8}, .settings = "delay=1", .travel = {300, 0},
        .speed = 50);
    place(scene, 112, 64);
    play_for(scene, 1, "");
    assert_standing_at(scene, 162, 64);
    play_for(scene, 1, "");
    assert_near(hero_y(scene), FLAT_Y, 0.01);
}

THING_TEST(a_head_breaks_a_block_and_feet_do_not,
           "......\n"
           ".bbb..\n"
           "......\n"
           "......\n"
           "..@...\n"
           "######\n",
           "")
{
    play_until_thing(scene, "jump", SURE_THING_EVENT_BREAK);
    assert_int_equal(happened(scene, BREAK), 1);
    assert_true(hero_vy(scene) >= 0);
    place(scene, 40, -200);
    play_for(scene, 2, "");
    assert_standing_at(scene, 40, 16);
}

THING_TEST(a_dash_goes_through_blocks_that_it_breaks, FLAT, "agile")
{
    put(scene, SURE_THING_BREAKABLE, {64, 144, 16, 16}, .settings = "by=dash");
    put(scene, SURE_THING_BREAKABLE, {64, 128, 16, 16}, .settings = "by=head,dash");
    put(scene, SURE_THING_BREAKABLE, {96, 128, 16, 32});
    play_for(scene, 1, "right");
    assert_standing_at(scene, 58, FLAT_Y);
    play_for(scene, 1, "right dash");
    assert_int_equal(happened(scene, BREAK), 2);
    assert_standing_at(scene, 90, FLAT_Y);
}

THING_TEST(a_thing_comes_and_goes_by_the_clock, FLAT, "")
{
    SureId block =
        put(scene, SURE_THING_PLAIN, {96, 0, 16, 16}, .settings = "on=1 off=0.5 phase=0.5");
    int rate = scene->rules.tick_rate;
    for (int tick = 0; tick < 4 * rate; tick++) {
        assert_int_equal(is_there(scene, block), (tick + rate / 2) % (3 * rate / 2) < rate);
        play_for(scene, 0, "");
    }
}

THING_TEST(a_solid_waits_for_the_hero_to_leave, FLAT, "")
{
    SureId gate = put(scene, SURE_THING_DOOR, {45, 100, 16, 60}, .settings = "while=shut");
    set_flag(scene, "shut", true);
    play_for(scene, 1, "");
    assert_standing_at(scene, 40, FLAT_Y);
    assert_false(is_there(scene, gate));
    play_for(scene, 0.5, "right");
    play_for(scene, 1.5, "left");
    assert_standing_at(scene, 67, FLAT_Y);
}

THING_TEST(a_hero_does_not_stand_up_into_a_solid_as_it_appears, FLAT, "agile")
{
    put(scene, SURE_THING_PLAIN, {0, 100, 100, 44}, .settings = "on=1 phase=1");
    play_for(scene, 1 - scene->rules.dt, "down");
    play_for(scene, 0.5, "");
    assert_state(scene, "crouch");
    assert_int_equal(scene->events, 0);
}

THING_TEST(a_wrapping_lift_carries_nobody_back, FLAT, "")
{
    SureId lift = put(scene, SURE_THING_PLAIN, {96, 64, 32, 8}, .settings = "wrap=true",
                      .travel = {100, 0}, .speed = 50);
    place(scene, 112, 64);
    play_for(scene, 2.5, "");
    assert_near(hero_x(scene), 212, 2);
    assert_false(scene->events & SURE_EVENT_CRUSH);
    assert_true(hero_y(scene) > 100);
    SureVec2 offset = sure_world_offset(scene->world, lift, scene->game.tick);
    assert_near(offset.x * (scene->mirrored ? -1 : 1), 25, 1e-6);
}

THING_TEST(nor_does_a_wrapping_ladder, FLAT, "agile")
{
    put(scene, SURE_THING_PLAIN, {32, -200, 16, 360}, .settings = "wrap=true",
        .role = SURE_ROLE_LADDER, .travel = {100, 0}, .speed = 50);
    play_for(scene, 1, "up");
    assert_state(scene, "climb");
    play_for(scene, 2, "");
    assert_true(hero_x(scene) > 130 && hero_x(scene) < 170);
}

THING_TEST(a_wrapping_hazard_hurts_nobody_on_its_way_back, FLAT, "")
{
    SureVec2 round_the_hero[] = {{0, -100}, {200, -100}, {200, 0}};
    double x = scene->spawn.x - 100;
    SureShapeDef saw = sure_shape_def_default(sure_circle(x, 150, 4));
    saw.surface.role = SURE_ROLE_HAZARD;
    saw.path = (SurePath){.stops = round_the_hero, .stop_count = 3, .speed = 400};
    SureThing thing = thing_with(SURE_THING_PLAIN, "wrap=true");
    assert_true(sure_world_add_thing(scene->world, &saw, &thing, NULL).generation);
    play_for(scene, 3, "");
    assert_int_equal(scene->events, 0);
}

THING_TEST(a_hazard_spares_a_hero_who_goes_the_way_it_points, FLAT, "")
{
    put(scene, SURE_THING_PLAIN, {0, 126, 60, 4}, .settings = "direction=up",
        .role = SURE_ROLE_HAZARD);
    put(scene, SURE_THING_PLAIN, {100, 0, 4, 160}, .settings = "direction=right",
        .role = SURE_ROLE_HAZARD);
    play_for(scene, 1, "right");
    assert_true(hero_x(scene) > 120 && !(scene->events & SURE_EVENT_HAZARD));
    play_until(scene, "1 left", SURE_EVENT_HAZARD);
    play_for(scene, 0.25, "jump");
    assert_true(hero_y(scene) < 126 && !(scene->events & SURE_EVENT_HAZARD));
    play_until(scene, "1", SURE_EVENT_HAZARD);
}

// The events of pressing against a wall in the air, and then pressing jump.
static uint32_t events_at_wall(const Scene *original, const char *settings)
{
    Scene scene = scene_with(FLAT, original->rules.tick_rate, original->mirrored);
    scene.rules = original->rules;
    put(&scene, SURE_THING_PLAIN, {60, -400, 16, 560}, .settings = settings);
    place(&scene, 50, -300);
    play_for(&scene, 0.4, "right");
    uint32_t events = scene.events;
    play_for(&scene, 0.1, "right jump");
    scene_free(&scene);
    return (events | scene.events) & (SURE_EVENT_WALL_SLIDE | SURE_EVENT_WALL_JUMP);
}

THING_TEST(a_wall_can_refuse_slides_or_jumps, FLAT, "agile")
{
    assert_int_equal(events_at_wall(scene, ""), SURE_EVENT_WALL_SLIDE | SURE_EVENT_WALL_JUMP);
    assert_int_equal(events_at_wall(scene, "slide=false"), SURE_EVENT_WALL_JUMP);
    assert_int_equal(events_at_wall(scene, "wall_jump=false"), SURE_EVENT_WALL_SLIDE);
    assert_int_equal(events_at_wall(scene, "slide=false wall_jump=false"), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_crumble_goes_after_its_delay_and_returns),
        cmocka_unit_test(a_crumble_returns_only_once_its_place_is_clear),
        cmocka_unit_test(a_slide_sets_off_a_crumble_and_a_bump_does_not),
        cmocka_unit_test(a_crumble_on_a_path_carries_until_it_goes),
        cmocka_unit_test(a_head_breaks_a_block_and_feet_do_not),
        cmocka_unit_test(a_dash_goes_through_blocks_that_it_breaks),
        cmocka_unit_test(a_thing_comes_and_goes_by_the_clock),
        cmocka_unit_test(a_solid_waits_for_the_hero_to_leave),
        cmocka_unit_test(a_hero_does_not_stand_up_into_a_solid_as_it_appears),
        cmocka_unit_test(a_wrapping_lift_carries_nobody_back),
        cmocka_unit_test(nor_does_a_wrapping_ladder),
        cmocka_unit_test(a_wrapping_hazard_hurts_nobody_on_its_way_back),
        cmocka_unit_test(a_hazard_spares_a_hero_who_goes_the_way_it_points),
        cmocka_unit_test(a_wall_can_refuse_slides_or_jumps),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
