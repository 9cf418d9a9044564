// Velocity from outside: impulses, moving floors and slippery ones.
#include "support/variants.h"

static const char room[] = "...........#\n"
                           ".@.........#\n"
                           "############\n";

static const char sky[] = ".@..\n";

static void push(Scene *scene, double x, double y)
{
    assert_true(sure_character_impulse(&scene->game.hero, (SureVec2){scene->mirrored ? -x : x, y}));
}

static void stand_on(Scene *scene, SureSurface surface, SureVec2 path, double speed)
{
    add_platform(scene, (SureRect){-400, 16, 800, 8}, surface, path, speed);
    place(scene, hero_x(scene), 16);
}

SCENE_TEST(running_does_not_erase_a_knockback, room, "snappy")
{
    push(scene, 300, 0);
    play(scene, "1");
    assert_int_equal(scene->events, SURE_EVENT_IMPULSE);
    assert_near(hero_vx(scene), 280, 1e-9);
    play(scene, "1 left");
    assert_near(hero_vx(scene), 260 - 180, 1e-9);
    play(scene, "20");
    assert_near(hero_vx(scene), 0, 0);
    assert_int_equal(scene->game.hero.flags, 0);
}

SCENE_TEST(a_wall_takes_a_knockback_away, room, "momentum")
{
    push(scene, 2000, 0);
    play_until(scene, "1", SURE_EVENT_WALL);
    play(scene, "10");
    assert_standing_at(scene, 170, 32);
}

static double spring_height(Scene scene, const char *script)
{
    push(&scene, 0, -600);
    play(&scene, script);
    assert_int_equal(count_of(&scene, SURE_EVENT_JUMP), 0);
    return 32 - scene.top;
}

SCENE_TEST(releasing_jump_does_not_cut_a_spring, room, "snappy")
{
    assert_near(spring_height(*scene, "2; 3 jump; 50"), 158.7, 0.1);
    tune(scene, "momentum");
    assert_near(spring_height(*scene, "50"), 178.7, 0.1);
    tune(scene, "agile");
    assert_near(spring_height(*scene, "2; 3 jump; 40"), 144, 0.1);
}

SCENE_TEST(a_launch_is_the_same_however_the_hero_arrives, room, "agile")
{
    Scene dashing = *scene;
    play(&dashing, "2 dash");
    assert_true(sure_character_launch(&dashing.game.hero, (SureVec2){0, -500}));
    play(&dashing, "40");
    assert_int_equal(count_of(&dashing, SURE_EVENT_DASH_END), 1);
    assert_near(hero_x(&dashing), hero_x(scene) + 16, 1e-6);
    assert_near(dashing.top, 32 - 100, 0.01);
}

SCENE_TEST(an_impulse_cancels_a_fall_or_passes_its_cap, sky, "snappy")
{
    play(scene, "60");
    push(scene, 0, 400);
    play(scene, "1");
    assert_near(hero_vy(scene), 1000, 0);
    push(scene, 0, -300);
    assert_near(hero_vy(scene), -300, 0);
}

SCENE_TEST(what_is_not_finite_never_enters_the_state, room, "agile")
{
    SureCharacter *hero = &scene->game.hero;
    SureCharacter before = *hero;
    assert_false(sure_character_impulse(hero, (SureVec2){NAN, 0}));
    assert_false(sure_character_launch(hero, (SureVec2){0, -HUGE_VAL}));
    assert_false(sure_character_teleport(hero, &scene->rules, scene->world, 0, (SureVec2){NAN, 0}));
    assert_memory_equal(hero, &before, sizeof before);
    hero->mover.velocity = (SureVec2){NAN, NAN};
    play(scene, "2 right");
    assert_true(isfinite(hero_x(scene) + hero_y(scene) + hero_vx(scene) + hero_vy(scene)));
    assert_int_equal(sure_buttons(0, NAN).axis, 0);
    assert_int_equal(sure_buttons(0, -HUGE_VAL).axis, -SURE_AXIS_MAX);
}

SCENE_TEST(a_teleport_needs_room_and_gives_no_coyote_time, room, "snappy")
{
    SureCharacter *hero = &scene->game.hero;
    assert_false(sure_character_teleport(hero, &scene->rules, scene->world, 0, (SureVec2){96, 40}));
    assert_true(sure_character_teleport(hero, &scene->rules, scene->world, 0, (SureVec2){96, 0}));
    play(scene, "1 jump");
    assert_int_equal(scene->events, 0);
}

SCENE_TEST(a_jump_from_a_platform_comes_down_on_the_same_spot, sky, "snappy")
{
    double start = hero_x(scene);
    stand_on(scene, sure_surface_default(), (SureVec2){900, 0}, 120);
    play(scene, "5; 20 jump");
    assert_near(hero_vx(scene), 120, 1e-6);
    play(scene, "35");
    assert_standing_at(scene, start + 120, 16);
    assert_near(hero_vx(scene), 0, 1e-6);
}

static SureVec2 take_off_with(Scene scene, const char *setting)
{
    tune(&scene, setting);
    play(&scene, "5; 1 jump");
    assert_false(on_floor(&scene));
    return (SureVec2){hero_vx(&scene), hero_vy(&scene) + 420 - 1100 / 60.0};
}

static void assert_keeps(const Scene *scene, const char *setting, double x, double y)
{
    SureVec2 kept = take_off_with(*scene, setting);
    assert_near(kept.x, x, 1e-6);
    assert_near(kept.y, y, 1e-6);
}

SCENE_TEST(the_tuning_picks_what_a_rising_floor_gives, sky, "snappy")
{
    stand_on(scene, sure_surface_default(), (SureVec2){300, -400}, 100);
    assert_keeps(scene, "jump.inherit=all", 60, -80);
    assert_keeps(scene, "jump.inherit=upward", 0, -80);
    assert_keeps(scene, "jump.inherit=not_downward", 60, -80);
    assert_keeps(scene, "jump.inherit=none", 0, 0);
}

SCENE_TEST(the_tuning_picks_what_a_sinking_floor_gives, sky, "snappy")
{
    stand_on(scene, sure_surface_default(), (SureVec2){600, 800}, 600);
    assert_keeps(scene, "jump.inherit=all", 360, 480);
    assert_keeps(scene, "jump.inherit=upward", 0, 0);
    assert_keeps(scene, "jump.inherit=not_downward", 360, 0);
}

SCENE_TEST(walking_off_a_conveyor_keeps_its_speed, sky, "snappy")
{
    SureSurface belt = sure_surface_default();
    belt.conveyor = 200;
    stand_on(scene, belt, (SureVec2){0, 0}, 0);
    play_until(scene, "1 right", SURE_EVENT_LEAVE);
    play(scene, "20 right");
    assert_near(hero_vx(scene), 380, 1e-6);
}

static double skid_on(Scene scene, double friction)
{
    SureSurface ice = sure_surface_default();
    ice.friction = friction;
    SureId floor = add_platform(&scene, (SureRect){0, 16, 9000, 8}, ice, (SureVec2){0, 0}, 0);
    place(&scene, 24, 16);
    play(&scene, "120 right");
    double start = hero_x(&scene);
    play(&scene, "600");
    assert_near(hero_vx(&scene), 0, 0);
    sure_world_remove(scene.world, floor, NULL);
    return hero_x(&scene) - start;
}

SCENE_TEST(every_preset_skids_on_ice, sky, "snappy")
{
    // It loses 4 px/s a tick: 176 + 172 + ... + 8, and stops below 5.
    assert_near(skid_on(*scene, 0.1), 43 * 92 / 60.0, 1e-6);
    assert_near(skid_on(*scene, 2), 0, 0);
    assert_near(skid_on(*scene, 0), 0, 0);
    for (int i = 0; sure_preset_name(i); i++) {
        tune(scene, sure_preset_name(i));
        assert_true(skid_on(*scene, 0.1) > skid_on(*scene, 1) + 50);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(running_does_not_erase_a_knockback),
        cmocka_unit_test(a_wall_takes_a_knockback_away),
        cmocka_unit_test(releasing_jump_does_not_cut_a_spring),
        cmocka_unit_test(a_launch_is_the_same_however_the_hero_arrives),
        cmocka_unit_test(an_impulse_cancels_a_fall_or_passes_its_cap),
        cmocka_unit_test(what_is_not_finite_never_enters_the_state),
        cmocka_unit_test(a_teleport_needs_room_and_gives_no_coyote_time),
        cmocka_unit_test(a_jump_from_a_platform_comes_down_on_the_same_spot),
        cmocka_unit_test(the_tuning_picks_what_a_rising_floor_gives),
        cmocka_unit_test(the_tuning_picks_what_a_sinking_floor_gives),
        cmocka_unit_test(walking_off_a_conveyor_keeps_its_speed),
        cmocka_unit_test(every_preset_skids_on_ice),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
