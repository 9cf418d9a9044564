// A level's rules: hazards, pits, crushes, checkpoints and goals.
#include "support/variants.h"

static void add_checkpoint(Scene *scene, SureRect box)
{
    SureSurface surface = sure_surface_default();
    surface.role = SURE_ROLE_CHECKPOINT;
    add_platform(scene, box, surface, (SureVec2){0, 0}, 0);
}

SCENE_TEST(a_hazard_ends_its_tick_at_the_spawn, ".@.......^\n##########\n", "snappy")
{
    double spawn = hero_x(scene);
    play_until(scene, "1 right", SURE_EVENT_HAZARD);
    assert_true(scene->result.events & SURE_EVENT_RESPAWN);
    assert_standing_at(scene, spawn, 16);
    assert_state(scene, "idle");
    assert_true(scene->result.state_changed);
    play(scene, "5");
    assert_int_equal(scene->events, 0);
}

SCENE_TEST(no_speed_passes_a_hazard, ".@...^....\n##########\n", "run.speed=10000")
{
    play(scene, "1 right");
    assert_true(scene->events & SURE_EVENT_HAZARD);
}

SCENE_TEST(a_button_held_through_a_respawn_is_no_press, ".^\n..\n..\n.@\n##\n", "snappy")
{
    play(scene, "60 jump");
    assert_int_equal(count_of(scene, SURE_EVENT_JUMP), 1);
    assert_int_equal(count_of(scene, SURE_EVENT_RESPAWN), 1);
}

SCENE_TEST(the_last_checkpoint_is_where_the_hero_returns, ".@.......^\n##########\n", "snappy")
{
    add_checkpoint(scene, (SureRect){48, -16, 16, 32});
    add_checkpoint(scene, (SureRect){96, 0, 16, 16});
    play_until(scene, "1 right", SURE_EVENT_HAZARD);
    assert_int_equal(count_of(scene, SURE_EVENT_CHECKPOINT), 2);
    assert_standing_at(scene, 104, 16);
    play(scene, "5");
    assert_int_equal(scene->events, 0);
    play(scene, "16 left");
    assert_near(scene->game.respawn.x, scene->mirrored ? 160 - 56 : 56, 0);
}

SCENE_TEST(a_sunken_checkpoint_does_not_bury_the_hero,
           "#.@......^\n##########\n##########\n##########\n##########\n##########\n##########\n###"
           "#######\n",
           "snappy")
{
    add_checkpoint(scene, (SureRect){72, 0, 16, 84});
    play_until(scene, "1 right", SURE_EVENT_HAZARD);
    assert_standing_at(scene, hero_x(scene), 16);
    assert_near(hero_x(scene), 68, 2.1);
}

SCENE_TEST(a_goal_is_reported_once_on_entering, ".@.**.....\n##########\n", "snappy")
{
    play(scene, "35 right");
    assert_int_equal(count_of(scene, SURE_EVENT_GOAL), 1);
    assert_int_equal(count_of(scene, SURE_EVENT_ZONE_ENTER), 1);
    assert_int_equal(count_of(scene, SURE_EVENT_ZONE_EXIT), 1);
    play(scene, "20 left");
    assert_int_equal(count_of(scene, SURE_EVENT_GOAL), 1);
    place(scene, 56, 16);
    play(scene, "10");
    assert_int_equal(count_of(scene, SURE_EVENT_GOAL), 1);
}

SCENE_TEST(a_crush_respawns, ".@......\n########\n", "snappy")
{
    double spawn = hero_x(scene);
    add_platform(scene, (SureRect){56, -60, 56, 16}, sure_surface_default(), (SureVec2){0, 58}, 60);
    play(scene, "20 right; 60");
    assert_int_equal(count_of(scene, SURE_EVENT_CRUSH), 1);
    assert_standing_at(scene, spawn, 16);
}

static void a_fall_past_the_bottom_respawns(void **state)
{
    (void)state;
    Scene scene = scene_from("@...\n#...\n");
    SureGameDef def = sure_game_def_default(&scene.rules, scene.world, scene.spawn);
    assert_near(def.bottom, 32, 0);
    double lowest = 0;
    do {
        lowest = hero_y(&scene);
        sure_game_step(&scene.game, &def, sure_buttons(SURE_BUTTON_LEFT, 0), &scene.result);
    } while (!(scene.result.events & SURE_EVENT_RESPAWN) && scene.game.tick < 100);
    assert_int_equal(scene.result.events, SURE_EVENT_PIT | SURE_EVENT_RESPAWN);
    assert_near(lowest, 32 + 24 - 3, 3);
    assert_standing_at(&scene, 8, 16);

    def.spawn.x = NAN;
    assert_false(sure_game_init(&scene.game, &def));
    assert_true(scene.game.respawn.x == 0);
    scene_free(&scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_hazard_ends_its_tick_at_the_spawn),
        cmocka_unit_test(no_speed_passes_a_hazard),
        cmocka_unit_test(a_button_held_through_a_respawn_is_no_press),
        cmocka_unit_test(the_last_checkpoint_is_where_the_hero_returns),
        cmocka_unit_test(a_sunken_checkpoint_does_not_bury_the_hero),
        cmocka_unit_test(a_goal_is_reported_once_on_entering),
        cmocka_unit_test(a_crush_respawns),
        cmocka_unit_test(a_fall_past_the_bottom_respawns),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
