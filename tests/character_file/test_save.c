#include "support/check.h"

#include "surefoot/character_file.h"
#include "surefoot/watch.h"

#include <stdio.h>
#include <string.h>

#define PATH "saved é.ini"

static void put(const char *text)
{
    assert_true(sure_file_write(PATH, text, strlen(text), NULL));
}

static void assert_file_is(const char *expected)
{
    SureFileData data;
    assert_true(sure_files_read(NULL, PATH, &data, NULL));
    assert_string_equal(data.bytes, expected);
    sure_files_release(NULL, &data);
}

static SureTuning tuning_on_disk(void)
{
    SureCharacterFile *file = sure_character_file_load(PATH, NULL, NULL);
    assert_non_null(file);
    SureTuning tuning = file->unscaled_tuning;
    sure_character_file_destroy(file);
    return tuning;
}

static void assert_saves_as(const char *before, const char *key, double value, const char *after)
{
    put(before);
    SureTuning tuning = tuning_on_disk();
    assert_true(sure_tuning_set(&tuning, key, value, NULL));
    assert_true(sure_character_file_save(PATH, NULL, &tuning, NULL));
    assert_file_is(after);
}

static void only_the_value_changes(void **state)
{
    (void)state;
    assert_saves_as("\xEF\xBB\xBF; Mine\r\n[Fall]\r\n  Gravity=\"900\" # heavy\r\nmax_speed = 5e2",
                    "fall.gravity", 1250.5,
                    "\xEF\xBB\xBF; Mine\r\n[Fall]\r\n  Gravity=1250.5 # heavy\r\nmax_speed = 5e2");
    assert_saves_as("[fall]\ngravity = 900    # lined up\n", "fall.gravity", 1250,
                    "[fall]\ngravity = 1250   # lined up\n");
    assert_saves_as("# caf\xE9\nscale = 2\nfall.gravity = 1\nfall.gravity = 2\n", "fall.gravity", 3,
                    "# caf\xE9\nscale = 2\nfall.gravity = 1\nfall.gravity = 3\n");
}

static void a_comment_that_touches_its_value_stays_a_comment(void **state)
{
    (void)state;
    const char *cases[][2] = {{"900", "#note"},         {"900", ";note"}, {"900", "#"},
                              {"\"900\"", "#1st"},      {"'900'", ";2"},  {"\"900\"", "// note"},
                              {"900", "\xC2\xA0# note"}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        char text[128];
        (void)snprintf(text, sizeof text, "[run]\nacceleration = %s%s\n", cases[i][0], cases[i][1]);
        put(text);
        SureTuning tuning = tuning_on_disk();
        assert_true(sure_tuning_set_text(&tuning, "run.acceleration", "instant", NULL));
        assert_true(sure_character_file_save(PATH, NULL, &tuning, NULL));
        (void)snprintf(text, sizeof text, "[run]\nacceleration = instant %s\n", cases[i][1]);
        assert_file_is(text);
    }
}

static void a_new_key_joins_its_section(void **state)
{
    (void)state;
    assert_saves_as("[fall]\r\n  max_speed = 500\r\n\r\n# Next\r\n[run]\r\n", "fall.gravity", 700,
                    "[fall]\r\n  max_speed = 500\r\n  gravity = 700\r\n\r\n# Next\r\n[run]\r\n");
    assert_saves_as("preset = momentum", "fall.gravity", 700,
                    "preset = momentum\n\n[fall]\ngravity = 700\n");
}

static void a_missing_file_is_created(void **state)
{
    (void)state;
    (void)remove("new.ini");
    SureTuning tuning;
    assert_true(sure_tuning_preset(&tuning, "agile", NULL));
    tuning.jump.air_jumps = 3;
    assert_true(sure_character_file_save("new.ini", "agile", &tuning, NULL));
    SureFileData data;
    assert_true(sure_files_read(NULL, "new.ini", &data, NULL));
    assert_string_equal(data.bytes, "preset = agile\n\n[jump]\nair_jumps = 3\n");
    sure_files_release(NULL, &data);
}

static void a_preset_goes_after_the_title(void **state)
{
    (void)state;
    put("# Title\n\n# About running\n[run]\nspeed = 99 # slow\n");
    SureTuning tuning;
    assert_true(sure_tuning_preset(&tuning, "momentum", NULL));
    assert_true(sure_character_file_save(PATH, "momentum", &tuning, NULL));
    assert_file_is("# Title\n\npreset = momentum\n\n# About running\n[run]\nspeed = 250 # slow\n");
}

static uint32_t next_random(uint32_t *seed)
{
    *seed = *seed * 1664525 + 1013904223;
    return *seed >> 8;
}

// One file takes save after save, so that each finds the leavings of the others.
static void whatever_is_saved_loads_again(void **state)
{
    (void)state;
    uint32_t seed = 5;
    put("[jump]\nheight = 60\nspeed = 300\n");
    SureTuning tuning = tuning_on_disk();
    for (int round = 0; round < 60; round++) {
        const char *preset = round % 10 ? NULL : sure_preset_name(round / 10 % 3);
        assert_true(!preset || sure_tuning_preset(&tuning, preset, NULL));
        for (int i = 0; i < 12; i++) {
            const SureTunable *row =
                sure_tunable_at((int)next_random(&seed) % sure_tunable_count());
            double share = next_random(&seed) % 100 / 99.0;
            double value = row->slider_min + share * (row->slider_max - row->slider_min);
            value = row->type == SURE_TUNABLE_NUMBER ? value : (int)(value + 0.5);
            value = row->words->text && share < 0.3 ? row->words->value : value;
            SureTuning changed = tuning;
            SureRules rules;
            if (sure_tuning_set(&changed, row->key, value, NULL) &&
                sure_rules_prepare(&rules, &changed, 60, NULL)) {
                tuning = changed;
            }
        }
        assert_true(sure_character_file_save(PATH, preset, &tuning, NULL));
        SureTuning loaded = tuning_on_disk();
        for (int i = 0; i < sure_tunable_count(); i++) {
            const char *key = sure_tunable_at(i)->key;
            char texts[2][SURE_TUNING_TEXT_SIZE];
            assert_string_equal(sure_tuning_get_text(&loaded, key, texts[0]),
                                sure_tuning_get_text(&tuning, key, texts[1]));
        }
    }
}

static void a_failed_save_leaves_the_file_whole(void **state)
{
    (void)state;
    SureTuning tuning = sure_tuning_default();
    SureError error;
    put("[fall]\ngravity = 5\nmax_sp");
    assert_false(sure_character_file_save(PATH, NULL, &tuning, &error));
    assert_int_equal(error.line, 3);
    assert_file_is("[fall]\ngravity = 5\nmax_sp");
    assert_false(sure_character_file_save("no/such/folder.ini", NULL, &tuning, &error));
    assert_int_equal(error.status, SURE_ERROR_FILE);
}

static void a_watch_sees_each_change_once(void **state)
{
    (void)state;
    const char *paths[] = {"never there.ini", "watched.ini"};
    SureWatch watch = {0};
    assert_true(sure_file_write(paths[1], "a", 1, NULL));
    assert_false(sure_watch_changed(&watch, paths, 2));
    assert_false(sure_watch_changed(&watch, paths, 2));
    assert_true(sure_file_write(paths[1], "b", 1, NULL));
    assert_true(sure_watch_changed(&watch, paths, 2));
    assert_false(sure_watch_changed(&watch, paths, 2));
    assert_int_equal(remove(paths[1]), 0);
    assert_true(sure_watch_changed(&watch, paths, 2));
}

static void reload(SureWatch *watch, const char *path, SureRules *rules, SureError *error)
{
    if (sure_watch_changed(watch, &path, 1)) {
        SureCharacterFile *file = sure_character_file_load(path, NULL, error);
        if (file) { // otherwise show the error, and play on with the last good rules
            sure_rules_prepare(rules, &file->tuning, rules->tick_rate, error);
        }
        sure_character_file_destroy(file);
    }
}

static void a_running_game_follows_its_file(void **state)
{
    (void)state;
    SureTuning tuning = sure_tuning_default();
    SureWatch watch = {0};
    SureRules rules;
    SureError error = {0};
    assert_true(sure_rules_prepare(&rules, &tuning, 60, NULL));
    const char *versions[] = {"preset = snappy", "[run]\nspeed = 90", "[run]\nspe"};
    for (int i = 0; i < 3; i++) {
        put(versions[i]);
        reload(&watch, PATH, &rules, &error);
    }
    assert_near(rules.tuning.run.speed, 90, 0);
    assert_int_equal(error.line, 2);
}

static void assert_rule_saves_as(const char *before, const char *rule, const char *after)
{
    put(before);
    assert_true(sure_character_file_save_rule(PATH, rule, NULL));
    assert_file_is(after);
}

static void a_rule_takes_the_place_of_one_on_its_subject(void **state)
{
    (void)state;
    assert_rule_saves_as("; Mine\r\nscale = 2", "solid = Pipes",
                         "; Mine\r\nscale = 2\r\n\r\n[level]\r\nsolid = Pipes\r\n");
    assert_rule_saves_as("[level]\n  Solid=old_pipes ; why\ngoal = End\n", "one-way = OldPipes",
                         "[level]\n  one_way = OldPipes ; why\ngoal = End\n");
    assert_rule_saves_as("level.solid = A\nlevel.hazard = A\n", "ignore = A",
                         "# level.solid = A\nlevel.ignore = A\n");
    assert_rule_saves_as("[level]\nsolid = T:3,7\nkey = T:37 where a=b\n", "ignore = T:37",
                         "[level]\nsolid = T:3,7\nkey = T:37 where a=b\nignore = T:37\n");
    assert_rule_saves_as("[level]\nspawn = 1,23\n", "spawn = 12,3", "[level]\nspawn = 12,3\n");
    assert_rule_saves_as("[level]\nspring = A with height=9\n", "spring = A",
                         "[level]\nspring = A with height=9\n");
}

static void a_commented_choice_is_uncommented(void **state)
{
    (void)state;
    const char *solid = "[level]\n# Which?\nsolid = A  # a wall\n# ignore = A\n";
    assert_rule_saves_as("[level]\n# Which?\n;solid = A  # a wall\n# ignore = A\n", "solid = A",
                         solid);
    assert_rule_saves_as(solid, "ignore = A",
                         "[level]\n# Which?\n# solid = A  # a wall\nignore = A\n");
    assert_rule_saves_as("# solid = A\n[level]\n", "solid = A",
                         "# solid = A\n[level]\nsolid = A\n");
}

static void awkward_names_come_back_from_a_saved_rule(void **state)
{
    (void)state;
    static const char *const names[] = {"Old pipes",
                                        "Bob's \"big\" rock",
                                        "a, b",
                                        "a ; b",
                                        "#",
                                        "'Room #2' where a=b",
                                        "Rock with moss",
                                        "Forêt",
                                        "\"Rock with speed=2\""};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        char rule[64];
        (void)snprintf(rule, sizeof rule, "goal = %s", names[i]);
        (void)remove(PATH);
        assert_true(sure_character_file_save_rule(PATH, rule, NULL));
        assert_true(sure_character_file_save_rule(PATH, rule, NULL));
        SureCharacterFile *file = sure_character_file_load(PATH, NULL, NULL);
        assert_non_null(file);
        assert_int_equal(file->rule_count, 1);
        assert_string_equal(file->rules[0].text, rule);
        sure_character_file_destroy(file);
    }
}

static void a_rule_that_cannot_be_saved_changes_nothing(void **state)
{
    (void)state;
    const char *latin = "# caf\xE9\n[level]\nsolid = For\xEAt\n";
    assert_rule_saves_as("# caf\xE9\n[level]\n", "solid = Forêt", latin);
    assert_false(sure_character_file_save_rule(PATH, "solid = Łąka", NULL));
    assert_false(sure_character_file_save_rule(PATH, "solid = A\nscale = 2", NULL));
    assert_false(sure_character_file_save_rule(PATH, "soild = A", NULL));
    assert_file_is(latin);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_the_value_changes),
        cmocka_unit_test(a_rule_takes_the_place_of_one_on_its_subject),
        cmocka_unit_test(a_commented_choice_is_uncommented),
        cmocka_unit_test(awkward_names_come_back_from_a_saved_rule),
        cmocka_unit_test(a_rule_that_cannot_be_saved_changes_nothing),
        cmocka_unit_test(a_comment_that_touches_its_value_stays_a_comment),
        cmocka_unit_test(a_new_key_joins_its_section),
        cmocka_unit_test(a_missing_file_is_created),
        cmocka_unit_test(a_preset_goes_after_the_title),
        cmocka_unit_test(whatever_is_saved_loads_again),
        cmocka_unit_test(a_failed_save_leaves_the_file_whole),
        cmocka_unit_test(a_watch_sees_each_change_once),
        cmocka_unit_test(a_running_game_follows_its_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
