// Settings as text, bad ones, and the limits of a world's things.
#include "support/heap.h"
#include "support/things.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

static SureId add_at(SureWorld *world, double x, SureThing thing, SureError *error)
{
    SureShapeDef shape = sure_shape_def_default(sure_box(x, 0, 8, 8));
    return sure_world_add_thing(world, &shape, &thing, error);
}

static void assert_says(const SureError *error, const char *part)
{
    if (!strstr(error->message, part)) {
        fail_msg("'%s' does not say '%s'", error->message, part);
    }
}

static void every_default_reads_back_from_its_text(void **state)
{
    (void)state;
    for (int kind = 0; sure_thing_kind_name(kind); kind++) {
        SureThing thing = sure_thing_default((SureThingKind)kind, 1);
        for (int row = 0; sure_thing_setting_at(row); row++) {
            const SureThingSetting *setting = sure_thing_setting_at(row);
            char text[SURE_SETTING_TEXT_SIZE];
            char again[SURE_SETTING_TEXT_SIZE];
            sure_thing_get_text(&thing, setting->key, text);
            assert_int_equal(sure_thing_set_text(&thing, setting->key, text, NULL),
                             setting->kinds >> kind & 1);
            assert_string_equal(sure_thing_get_text(&thing, setting->key, again), text);
        }
    }
}

static void default_lengths_scale_and_times_do_not(void **state)
{
    (void)state;
    assert_near(sure_thing_default(SURE_THING_SPRING, 2).height, 192, 0);
    assert_near(sure_thing_default(SURE_THING_ENEMY, 2).speed, 80, 0);
    assert_near(sure_thing_default(SURE_THING_ENEMY, 2).bounce, 96, 0);
    assert_near(sure_thing_default(SURE_THING_CRUMBLE, 2).delay, 0.5, 0);
}

static void a_bad_setting_names_its_cause_and_changes_nothing(void **state)
{
    (void)state;
    static const struct {
        SureThingKind kind;
        const char *key, *text, *says;
    } cases[] = {
        {SURE_THING_SPRING, "hieght", "3", "spring has no setting 'hieght'; it has while,"},
        {SURE_THING_SPRING, "height", "-1", "height must be a number from 0 to 100000, not '-1'"},
        {SURE_THING_SPRING, "height", "nan", "not 'nan'"},
        {SURE_THING_SPRING, "height", "", "not ''"},
        {SURE_THING_SPRING, "direction", "north", "up, down, left, right"},
        {SURE_THING_CRUMBLE, "time", "61", "from 0 to 60"},
        {SURE_THING_BREAKABLE, "by", "head,foot", "any of head, dash and dive"},
        {SURE_THING_PORTAL, "target", "1,2,3", "X,Y"},
        {SURE_THING_PLAIN, "wrap", "maybe", "true or false"},
        {SURE_THING_KEY, "sets", "''a''", "one pair of quotes"},
        {SURE_THING_KEY, "sets", "a_name_that_is_far_too_long_to_be_the_name_of_a_flag",
         "47 bytes"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        SureThing thing = sure_thing_default(cases[i].kind, 1);
        char before[SURE_SETTING_TEXT_SIZE];
        char after[SURE_SETTING_TEXT_SIZE];
        sure_thing_get_text(&thing, cases[i].key, before);
        SureError error;
        assert_false(sure_thing_set_text(&thing, cases[i].key, cases[i].text, &error));
        assert_says(&error, cases[i].says);
        assert_string_equal(sure_thing_get_text(&thing, cases[i].key, after), before);
    }
}

static void a_bad_thing_is_not_added(void **state)
{
    (void)state;
    SureThing things[] = {thing_with(SURE_THING_PORTAL, ""), thing_with(SURE_THING_KEY, "sets=ALL"),
                          thing_with(SURE_THING_WIND, ""), thing_with(SURE_THING_PLAIN, ""),
                          thing_with(SURE_THING_KEY, "")};
    const char *const causes[] = {"needs a target", "'all'", "x must be", "99 is not a kind",
                                  "47 bytes"};
    things[2].x = INFINITY;
    things[3].kind = (SureThingKind)99;
    memset(things[4].sets, 'a', sizeof things[4].sets);
    SureWorld *world = sure_world_create(NULL, NULL);
    for (size_t i = 0; i < sizeof things / sizeof *things; i++) {
        SureError error;
        assert_false(add_at(world, 0, things[i], &error).generation);
        assert_says(&error, causes[i]);
    }
    assert_false(sure_world_next(world, (SureId){0, 0}).generation);
    sure_world_destroy(world);
}

static void every_one_of_4096_pickups_can_be_taken(void **state)
{
    (void)state;
    Scene scene = scene_from(FLAT);
    for (int i = 0; i < SURE_MAX_VANISHING_THINGS; i++) {
        put(&scene, SURE_THING_PICKUP, {50 + i / 8.0, 150, 1, 1});
    }
    SureError error;
    uint64_t hash = sure_world_hash(scene.world);
    assert_false(add_at(scene.world, 0, thing_with(SURE_THING_CRUMBLE, ""), &error).generation);
    assert_int_equal(error.status, SURE_ERROR_LIMIT);
    assert_says(&error, "at most 4096 things that can go");
    assert_int_equal(sure_world_hash(scene.world), hash);
    assert_true(add_at(scene.world, 0, thing_with(SURE_THING_SPRING, ""), NULL).generation);
    play_for(&scene, 3, "right");
    assert_int_equal(scene.game.level.pickups, SURE_MAX_VANISHING_THINGS);
    assert_true(flag_of(&scene, "all"));
    scene_free(&scene);
}

static void each_of_64_flags_is_its_own(void **state)
{
    (void)state;
    Scene scene = scene_from(FLAT);
    SureId doors[SURE_MAX_FLAGS];
    char text[32];
    for (int i = 0; i < SURE_MAX_FLAGS; i++) {
        (void)snprintf(text, sizeof text, "until=f%d", i);
        doors[i] = put(&scene, SURE_THING_DOOR, {i, 0, 1, 1}, .settings = text);
    }
    SureError error;
    assert_false(
        add_at(scene.world, 0, thing_with(SURE_THING_KEY, "sets=extra"), &error).generation);
    assert_says(&error, "at most 64 flags, and 'extra' is one more");
    put(&scene, SURE_THING_KEY, {0, 0, 1, 1}, .settings = "sets=F63 while=all");
    for (int i = 0; i < SURE_MAX_FLAGS; i++) {
        assert_true(is_there(&scene, doors[i]));
        (void)snprintf(text, sizeof text, "f%d", i);
        set_flag(&scene, text, true);
        assert_false(is_there(&scene, doors[i]));
    }
    scene_free(&scene);
}

static void a_crumble_holds_when_the_timers_run_out(void **state)
{
    (void)state;
    Scene scene = scene_from(FLAT);
    for (int i = 0; i < 70; i++) {
        put(&scene, SURE_THING_CRUMBLE, {8 * i, 64, 8, 8}, .settings = "delay=5");
    }
    place(&scene, 4, 64);
    while (!scene.result.things.out_of_timers && on_floor(&scene)) {
        play_for(&scene, 0, "right");
    }
    assert_int_equal(scene.game.level.timer_count, SURE_MAX_TIMERS);
    play_for(&scene, 4.9, "");
    assert_true(on_floor(&scene) && hero_y(&scene) == 64);
    play_for(&scene, 30, "");
    assert_near(hero_y(&scene), FLAT_Y, 0.01);
    assert_int_equal(scene.game.level.timer_count, 0);
    scene_free(&scene);
}

static void a_picture_that_runs_out_of_memory_adds_nothing(void **state)
{
    (void)state;
    for (long fail_at = 2;; fail_at++) {
        Heap heap = {.fail_at = fail_at};
        SureWorldDef def = sure_world_def_default();
        def.allocator = heap_allocator(&heap);
        SureWorld *world = sure_world_create(&def, NULL);
        bool added = sure_world_add_picture(world, "ok.e.D\n##%%##\n", NULL, NULL).generation;
        assert_int_equal(sure_world_pickup_count(world), added);
        assert_int_equal(sure_world_next(world, (SureId){0, 0}).generation != 0, added);
        sure_world_destroy(world);
        assert_int_equal(heap.blocks, 0);
        if (added) {
            return;
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_default_reads_back_from_its_text),
        cmocka_unit_test(default_lengths_scale_and_times_do_not),
        cmocka_unit_test(a_bad_setting_names_its_cause_and_changes_nothing),
        cmocka_unit_test(a_bad_thing_is_not_added),
        cmocka_unit_test(every_one_of_4096_pickups_can_be_taken),
        cmocka_unit_test(each_of_64_flags_is_its_own),
        cmocka_unit_test(a_crumble_holds_when_the_timers_run_out),
        cmocka_unit_test(a_picture_that_runs_out_of_memory_adds_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
