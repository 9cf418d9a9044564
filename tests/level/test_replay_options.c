// The options of a level, carried by a replay.
#include "support/heap.h"
#include "support/scene.h"
#include "surefoot/level.h"

#include <string.h>

static const char LINES[] = "mechanics on\n"
                            "scale 0.5\n"
                            "level Level 7\n"
                            "one-way Tiles:3,7-9\n"
                            "ignore Pipes\n"
                            "rule door = \"Gate #1\" with until=@colour\n";

// A replay with these options, after being text.
static SureReplay *replay_with(const char *lines, char version)
{
    Scene scene = scene_from(".@.\n###\n");
    tune(&scene, "body.width=9");
    SureGameDef def = scene_def(&scene);
    SureReplayHeader header = sure_replay_header_default(&def);
    header.options = lines;
    header.tick_rate = 100;
    SureReplay *replay = sure_replay_create(&header, NULL, NULL);
    char text[8192];
    size_t length = sure_replay_write(replay, text, sizeof text);
    text[strlen("surefoot replay ")] = version;
    sure_replay_destroy(replay);
    scene_free(&scene);
    return sure_replay_parse(text, length, NULL, NULL, NULL);
}

static void assert_read_as(const char *lines, char version, const char *expected)
{
    SureReplay *replay = replay_with(lines, version);
    SureLevelOptions *options = sure_level_options_from_replay(replay, NULL, NULL);
    sure_replay_destroy(replay);
    char text[256];
    assert_int_equal(sure_level_options_write(options, text, sizeof text), strlen(expected));
    assert_string_equal(text, expected);
    assert_int_equal(options->tick_rate, 100);
    assert_near(options->body.width, 9, 0);
    sure_level_options_destroy(options);
}

static void options_are_written_as_lines_and_read_back(void **state)
{
    (void)state;
    SureLevelOptions options = sure_level_options_default();
    assert_int_equal(sure_level_options_write(&options, NULL, 0), 0);
    options.mechanics = true;
    options.scale = 0.5;
    options.level = "Level 7";
    options.overrides = (SureOverride[]){{SURE_MEANS_ONE_WAY, "Tiles:3,7-9"},
                                         {SURE_MEANS_NOTHING, "Pipes\r\nsolid Art"}};
    options.override_count = 2;
    options.rules = &(SureLevelRule){.text = "door = \"Gate #1\" with until=@colour"};
    options.rule_count = 1;
    char text[sizeof LINES] = "";
    assert_int_equal(sure_level_options_write(&options, text, sizeof text - 1), strlen(LINES));
    assert_string_equal(text, "");
    sure_level_options_write(&options, text, sizeof text);
    assert_string_equal(text, LINES);
    assert_read_as(LINES, '2', LINES);
}

static void version_1_has_no_mechanics_whatever_a_game_wrote(void **state)
{
    (void)state;
    assert_read_as(LINES, '1', "scale 0.5\nlevel Level 7\none-way Tiles:3,7-9\nignore Pipes\n");
    assert_read_as("spawn 3\n", '1', "");
}

static void other_lines_are_passed_over(void **state)
{
    (void)state;
    assert_read_as("difficulty hard\nrule\n\nscale 0\nsolid   Walls", '2', "solid Walls\n");
    SureReplay *script = sure_replay_parse("10", 2, NULL, NULL, NULL);
    assert_null(sure_level_options_from_replay(script, NULL, NULL));
    sure_replay_destroy(script);
}

static void every_allocation_can_fail(void **state)
{
    (void)state;
    SureReplay *replay = replay_with(LINES, '2');
    bool good = false;
    for (long fail_at = 1; !good; fail_at++) {
        Heap heap = {.fail_at = fail_at};
        SureAllocator allocator = heap_allocator(&heap);
        SureError error = {0};
        SureLevelOptions *options = sure_level_options_from_replay(replay, &allocator, &error);
        good = options != NULL;
        sure_level_options_destroy(options);
        assert_int_equal(heap.bytes, 0);
        assert_int_equal(error.status, good ? SURE_OK : SURE_ERROR_MEMORY);
    }
    sure_replay_destroy(replay);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(options_are_written_as_lines_and_read_back),
        cmocka_unit_test(version_1_has_no_mechanics_whatever_a_game_wrote),
        cmocka_unit_test(other_lines_are_passed_over),
        cmocka_unit_test(every_allocation_can_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
