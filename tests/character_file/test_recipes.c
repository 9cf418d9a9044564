// The files in examples/characters, against the published figures in plain arithmetic.
#include "support/moves.h"
#include "surefoot/character_file.h"

#define RECIPE(name) SUREFOOT_SOURCE_DIR "/examples/characters/" name ".ini"

static void for_each_rate(const char *path, void (*test)(Scene *scene))
{
    static const int rates[] = {30, 60, 144};
    SureError error;
    SureCharacterFile *file = sure_character_file_load(path, NULL, &error);
    if (!file) {
        fail_msg("%s", error.message);
        return;
    }
    assert_int_equal(file->warning_count, 0);
    for (int i = 0; i < 3; i++) {
        Scene scene = scene_with(FLAT, rates[i], false);
        add_platform(&scene, (SureRect){0, FLAT_Y, 9000, 16}, sure_surface_default(),
                     (SureVec2){0, 0}, 0);
        assert_true(sure_rules_prepare(&scene.rules, &file->tuning, rates[i], NULL));
        test(&scene);
        scene_free(&scene);
    }
    sure_character_file_destroy(file);
}

static double speed_after(Scene scene, double seconds, const char *buttons)
{
    play_for(&scene, seconds, buttons);
    return hero_vx(&scene);
}

// Jumps with `held` for a time and `then` after it, and checks the height and the time in the air.
static void assert_arc(Scene scene, const char *held, double seconds, const char *then,
                       double height, double time)
{
    double top = FLAT_Y;
    int ticks = 0;
    do {
        play_for(&scene, 0, ticks++ < seconds * scene.rules.tick_rate - 0.5 ? held : then);
        top = fmin(top, hero_y(&scene));
    } while (!on_floor(&scene));
    assert_near(FLAT_Y - top, height, arc_tolerance(&scene, 0));
    assert_near(ticks, time * scene.rules.tick_rate + 0.5, 0.501);
}

static void check_sprint_and_hop(Scene *scene)
{
    assert_near(speed_after(*scene, 0.5, "right"), 134 * 0.5, 1e-9);
    assert_near(speed_after(*scene, 2, "right"), 90, 0);
    assert_arc(*scene, "jump", 9, "", 240.0 * 240 / 900, 240.0 / 450 + sqrt(2 * 64 / 1575.0));
    double left = 240 - 450.0 / 6;
    double hop = (240 + left) / 12 + left * left / (2 * 1575);
    assert_arc(*scene, "jump", 1.0 / 6, "", hop, 1.0 / 6 + left / 1575 + sqrt(2 * hop / 1575));
    play_for(scene, 2, "right sprint");
    assert_near(hero_vx(scene), 150, 0);
    assert_arc(*scene, "right sprint jump", 9, "", 300.0 * 300 / 900,
               300.0 / 450 + sqrt(2 * 100 / 1575.0));
}

static void check_air_dash(Scene *scene)
{
    double dt = scene->rules.dt;
    assert_near(speed_after(*scene, dt, "right"), 1000 * dt, 1e-9);
    assert_near(speed_after(*scene, 1, "right"), 90, 0);
    double height = 105 * 0.2 + (105.0 * 105 - 40 * 40) / 1800 + 40.0 * 40 / 900;
    double to_cap = 40.0 * 40 / 900 + (160.0 * 160 - 40 * 40) / 1800;
    double time = 0.2 + 65.0 / 900 + 80.0 / 450 + 120.0 / 900 + (height - to_cap) / 160;
    assert_arc(*scene, "jump", 9, "", height, time);

    Scene level = *scene;
    play_until(&level, "1 right dash", SURE_EVENT_DASH_END);
    assert_near(hero_vx(&level), 160, 0);
    assert_near(speed_after(level, 1.0 / 6, "right"), 160 - 400.0 / 6, 1e-9);
    play(scene, "1 up right dash");
    assert_near(hero_vx(scene), 240 / sqrt(2), 1e-9);
    assert_near(hero_vy(scene), -240 / sqrt(2), 1e-9);
    assert_int_equal(play_until(scene, "1", SURE_EVENT_DASH_END), (int)(0.15 / dt + 1e-9));
    assert_near(hero_vx(scene), 160 / sqrt(2), 1e-9);
    assert_near(speed_after(*scene, dt, "left"), 160 / sqrt(2) - 650 * dt, 1e-9);
}

static void check_downhill_racer(Scene *scene)
{
    assert_near(speed_after(*scene, 1, "right"), 168.75, 1e-9);
    assert_arc(*scene, "jump", 9, "", 390.0 * 390 / 1575, 2 * 390 / 787.5);
    double hop = (390 + 390 - 787.5 / 6) / 12 + 240.0 * 240 / 1575;
    assert_arc(*scene, "jump", 1.0 / 6, "", hop, 1.0 / 6 + 240 / 787.5 + sqrt(2 * hop / 787.5));
    Scene jumper = *scene;
    play(&jumper, "1 jump");
    assert_near(speed_after(jumper, 0.5, "right jump"), 337.5 * 0.5, 1e-9);
    play_for(scene, 3, "right");
    assert_near(hero_vx(scene), 360, 0);
    assert_near(speed_after(*scene, 1, ""), 360 - 168.75, 1e-9);
    assert_near(speed_after(*scene, 1.0 / 6, "left"), 360 - 1800.0 / 6, 1e-9);

    SureVec2 hill[] = {{0, -2000}, {1000, -1000}, {0, -1000}};
    SureShapeDef shape = sure_shape_def_default(sure_polygon(hill, 3));
    assert_true(sure_world_add_shape(scene->world, &shape, NULL).generation);
    place(scene, 100, -1910);
    play_until(scene, "1", SURE_EVENT_LAND);
    assert_near(speed_after(*scene, 1, ""), 450 / sqrt(2) - 168.75, 1e-6);
}

static void sprint_and_hop(void **state)
{
    (void)state;
    for_each_rate(RECIPE("sprint-and-hop"), check_sprint_and_hop);
}

static void air_dash(void **state)
{
    (void)state;
    for_each_rate(RECIPE("air-dash"), check_air_dash);
}

static void downhill_racer(void **state)
{
    (void)state;
    for_each_rate(RECIPE("downhill-racer"), check_downhill_racer);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sprint_and_hop),
        cmocka_unit_test(air_dash),
        cmocka_unit_test(downhill_racer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
