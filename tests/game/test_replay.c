// Scripts and replays: reading, recording, rewinding and verifying.
#include "support/heap.h"
#include "support/scene.h"

#include <stdio.h>
#include <string.h>

static const char level[] = "#..........#\n"
                            "#.@........#\n"
                            "############\n";

typedef struct Text {
    char bytes[8192];
} Text;

static SureReplay *parse(const char *text, SureError *error)
{
    return sure_replay_parse(text, strlen(text), "run.txt", NULL, error);
}

static Text text_of(SureReplay *replay)
{
    Text text;
    assert_non_null(replay);
    size_t length = sure_replay_write(replay, text.bytes, sizeof text.bytes);
    assert_int_equal(length, strlen(text.bytes));
    sure_replay_destroy(replay);
    return text;
}

static Text replaced(const Text *text, const char *old, const char *new)
{
    Text result;
    const char *at = strstr(text->bytes, old);
    assert_non_null(at);
    snprintf(result.bytes, sizeof result.bytes, "%.*s%s%s", (int)(at - text->bytes), text->bytes,
             new, at + strlen(old));
    return result;
}

static void assert_says(const SureError *error, const char *words)
{
    if (!strstr(error->message, words)) {
        fail_msg("'%s' does not say '%s'", error->message, words);
    }
}

static void assert_reads_as(const char *typed, const char *clean)
{
    Text text = text_of(parse(typed, NULL));
    assert_string_equal(text.bytes, clean);
}

static void assert_refused(const char *text, const char *words)
{
    SureError error;
    assert_null(parse(text, &error));
    assert_says(&error, words);
}

static void record(SureReplay *replay, Scene *scene, unsigned held, int ticks)
{
    SureGameDef def = scene_def(scene);
    for (int i = 0; i < ticks; i++) {
        sure_game_step(&scene->game, &def, sure_buttons(held, 0), NULL);
        assert_true(sure_replay_record(replay, sure_buttons(held, 0), &scene->game, NULL));
    }
}

static SureReplay *start_recording(const Scene *scene)
{
    SureGameDef def = scene_def(scene);
    SureReplayHeader header = sure_replay_header_default(&def);
    header.level = " caf\xC3\xA9 \"#1\" 100%41\n.txt";
    header.options = "solid=Tiles:3,7-9\nlevel=Top # left\n";
    return sure_replay_create(&header, NULL, NULL);
}

static Text sample_replay(void)
{
    Scene scene = scene_from(level);
    tune(&scene, "agile jump.height=50.1 jump.time_to_apex=0.3");
    SureReplay *replay = start_recording(&scene);
    record(replay, &scene, SURE_BUTTON_JUMP, 130);
    record(replay, &scene, SURE_BUTTON_RIGHT, 30);
    record(replay, &scene, 0, 40);
    record(replay, &scene, SURE_BUTTON_LEFT, 5);
    scene_free(&scene);
    return text_of(replay);
}

// `words` is what the mismatch must say, or NULL for a replay that must hold.
static void assert_verdict(Text text, const char *picture, const char *words)
{
    Scene scene = scene_from(picture);
    SureGameDef def = scene_def(&scene);
    SureError error = {0};
    SureReplay *replay = parse(text.bytes, NULL);
    assert_non_null(replay);
    assert_int_equal(sure_replay_verify(replay, &def, &error), !words);
    assert_int_equal(error.status, words ? SURE_ERROR_MISMATCH : SURE_OK);
    assert_says(&error, words ? words : "");
    sure_replay_destroy(replay);
    scene_free(&scene);
}

static void a_script_is_read_as_people_type_it(void **state)
{
    (void)state;
    const char *clean = "30\n20 right jump\n5 up_jump user2 x=-0.25\n";
    assert_reads_as(clean, clean);
    assert_reads_as("\xEF\xBB\xBF# a run\r\n\r\n 30 # stand\r\n20\tRIGHT, \"Jump\"\r\n5 X = -0,25 "
                    "up-jump user2",
                    clean);
    assert_reads_as("10\r20\r0 left\r20 jump right#go\r5 user2 x=-.25 up_jump\r", clean);
    assert_reads_as("7\xC2\xA0left\xC2\xA0", "7 left\n");
    assert_reads_as("0", "0\n");
}

static void a_bad_script_names_its_line_and_cause(void **state)
{
    (void)state;
    assert_refused("10\r\n\r\n5 rihgt", "run.txt:3: unknown button 'rihgt'; did you mean 'right'");
    assert_refused("right 10", "run.txt:1: expected a number of ticks");
    assert_refused("-5", "whole number");
    assert_refused("1.5", "whole number");
    assert_refused("1,5", "whole number");
    assert_refused("1.000 right", "whole number");
    assert_refused("99999999999999999999", "whole number");
    assert_refused("1000000000\n1", "run.txt:2: a script holds");
    assert_refused("1 x=2", "from -1 to 1");
    assert_refused("1 x=", "not a number");
    assert_refused("1 x", "x=0.5");
    assert_refused("# nothing\n", "empty");
    assert_refused("\xFF\xFE\x31", "UTF-16");
    assert_null(sure_replay_parse("1\0\n", 3, NULL, NULL, NULL));
    assert_null(sure_replay_parse(NULL, 0, NULL, NULL, NULL));
}

static void a_long_script_is_small(void **state)
{
    (void)state;
    Heap heap = {0};
    SureAllocator allocator = heap_allocator(&heap);
    SureReplay *script = sure_replay_parse("999999998 left", 14, NULL, &allocator, NULL);
    assert_true(sure_replay_append(script, sure_buttons(SURE_BUTTON_DASH, 0), 2, NULL));
    assert_false(sure_replay_append(script, sure_buttons(0, 0), 1, NULL));
    assert_true(heap.peak < 4096);
    assert_int_equal(sure_replay_buttons(script, 0).held, 0);
    assert_int_equal(sure_replay_buttons(script, 999999998).held, SURE_BUTTON_LEFT);
    assert_int_equal(sure_replay_buttons(script, 999999999).held, SURE_BUTTON_DASH);
    assert_int_equal(sure_replay_buttons(script, 1000000001).held, 0);
    sure_replay_destroy(script);
}

static void a_replay_survives_being_text(void **state)
{
    (void)state;
    Text text = sample_replay();
    assert_reads_as(text.bytes, text.bytes);
    assert_verdict(text, level, NULL);
    SureReplay *replay = parse(text.bytes, NULL);
    assert_string_equal(sure_replay_header(replay)->level, " caf\xC3\xA9 \"#1\" 100%41\n.txt");
    assert_string_equal(sure_replay_header(replay)->options,
                        "solid=Tiles:3,7-9\nlevel=Top # left\n");
    sure_replay_destroy(replay);
    assert_verdict(replaced(&text, "set run.speed=180\n", ""), level, NULL);
}

static void a_mismatch_names_the_first_second(void **state)
{
    (void)state;
    Text text = sample_replay();
    assert_verdict(replaced(&text, "30 right", "30 left"), level, "second 3 (ticks 121 to 180)");
    assert_verdict(replaced(&text, "5 left", "5"), level, "second 4");
    assert_verdict(replaced(&text, "5 left\n", ""), level, "cut off");
    assert_verdict(replaced(&text, "5 left", "6 left"), level, "past the recorded end");
    assert_verdict(replaced(&text, "run.speed=180", "run.speed=181"), level, "second 3");
    assert_verdict(text, "#..........#\n#.@..#.....#\n############\n", "the level has changed");
}

static void an_edit_off_the_path_is_only_a_changed_level(void **state)
{
    (void)state;
    Text text = sample_replay();
    SureReplay *replay = parse(text.bytes, NULL);
    Scene scene = scene_from(level);
    assert_true(sure_replay_check_level(replay, scene.world, NULL));
    sure_world_remove(scene.world, scene.grid, NULL);
    sure_world_add_picture(scene.world, "#.........##\n#..........#\n############\n", NULL, NULL);
    SureGameDef def = scene_def(&scene);
    assert_false(sure_replay_check_level(replay, scene.world, NULL));
    assert_true(sure_replay_verify(replay, &def, NULL));
    sure_replay_destroy(replay);
    scene_free(&scene);
}

static void a_bad_header_is_refused(void **state)
{
    (void)state;
    static const char *const edits[][3] = {
        {"replay 2", "replay 3", "later Surefoot"},
        {"hz 60", "hz 0", ":5: the tick rate"},
        {"hz 60", "", "no 'hz' line"},
        {"hz 60", "hz 60\nhz 30", "second 'hz'"},
        {"hz 60", "hz 60 70", "left over"},
        {"spawn 40", "spawn far", "spawn"},
        {"run.speed", "run.sped", "did you mean"},
        {"hash 120", "hash 20", "in order"},
        {"hash 60 ", "hash 60 z", "hex digits"},
        {"input\n", "", "ends with the line 'input'"},
    };
    Text text = sample_replay();
    for (size_t i = 0; i < sizeof edits / sizeof edits[0]; i++) {
        Text edited = replaced(&text, edits[i][0], edits[i][1]);
        assert_refused(edited.bytes, edits[i][2]);
    }
    size_t header_size = (size_t)(strstr(text.bytes, "\ninput") - text.bytes) + 5;
    for (size_t size = 0; size <= header_size; size++) {
        assert_null(sure_replay_parse(text.bytes, size, NULL, NULL, NULL));
    }
}

static void a_replay_keeps_its_version(void **state)
{
    (void)state;
    Text text = sample_replay();
    Text old = replaced(&text, "surefoot replay 2\n", "surefoot replay 1\n");
    assert_reads_as(old.bytes, old.bytes);
    assert_verdict(old, level, NULL);
    const char *texts[] = {"10 right", old.bytes, text.bytes};
    for (int version = 0; version <= 2; version++) {
        SureReplay *replay = parse(texts[version], NULL);
        assert_int_equal(sure_replay_version(replay), version);
        sure_replay_destroy(replay);
    }
}

static void add_coin(Scene *scene, double x)
{
    SureShapeDef shape = sure_shape_def_default(sure_box(x, 20, 8, 8));
    SureThing coin = sure_thing_default(SURE_THING_PICKUP, 1);
    assert_true(sure_world_add_thing(scene->world, &shape, &coin, NULL).generation);
}

// Walks right for half a second.
static Text record_walk(const SureGameDef *def)
{
    SureReplayHeader header = sure_replay_header_default(def);
    SureReplay *replay = sure_replay_create(&header, NULL, NULL);
    SureGame game;
    sure_game_init(&game, def);
    while (game.tick < 30) {
        sure_game_step(&game, def, sure_buttons(SURE_BUTTON_RIGHT, 0), NULL);
        assert_true(sure_replay_record(replay, sure_buttons(SURE_BUTTON_RIGHT, 0), &game, NULL));
    }
    return text_of(replay);
}

static bool verifies(Text text, const SureGameDef *def, SureError *error)
{
    SureReplay *replay = parse(text.bytes, NULL);
    bool holds = sure_replay_verify(replay, def, error);
    sure_replay_destroy(replay);
    return holds;
}

// A coin does not move the hero, so only the state of things tells these runs apart.
static void the_hashes_cover_things(void **state)
{
    (void)state;
    Scene plain = scene_from(level);
    Scene near = scene_from(level);
    Scene far = scene_from(level);
    add_coin(&near, 80);
    add_coin(&far, 164);
    SureGameDef defs[] = {scene_def(&plain), scene_def(&near), scene_def(&far)};
    Text text = record_walk(&defs[1]);
    assert_non_null(strstr(text.bytes, "\noption \"mechanics on\"\n"));
    assert_true(verifies(text, &defs[1], NULL));
    assert_false(verifies(text, &defs[2], NULL));

    text = record_walk(&defs[0]);
    assert_null(strstr(text.bytes, "option"));
    SureError error;
    assert_false(verifies(replaced(&text, "replay 2", "replay 1"), &defs[1], &error));
    assert_says(&error, "a version 1 replay needs its level loaded without mechanics");
    scene_free(&plain);
    scene_free(&near);
    scene_free(&far);
}

static void count_steps(SureGame *game, const SureGameDef *def, SureButtons buttons,
                        SureStepResult *result)
{
    (void)buttons;
    (void)result;
    game->own[SURE_OWN_NUMBERS - 1] += *(const int *)def->context;
}

static void the_hashes_cover_the_state_of_a_game_of_its_own(void **state)
{
    (void)state;
    Scene scene = scene_from(level);
    SureGameDef def = scene_def(&scene);
    int stride = 1;
    def.rule = count_steps;
    def.context = &stride;
    Text text = record_walk(&def);
    assert_true(verifies(text, &def, NULL));
    stride = 2;
    assert_false(verifies(text, &def, NULL));
    def.rule = NULL;
    assert_false(verifies(text, &def, NULL));
    scene_free(&scene);
}

static void a_rewound_recording_is_as_if_the_rest_never_happened(void **state)
{
    (void)state;
    Scene scene = scene_from(level);
    SureReplay *straight = start_recording(&scene);
    SureReplay *rewound = start_recording(&scene);
    Scene other = scene;
    record(straight, &scene, SURE_BUTTON_RIGHT, 70);
    record(rewound, &other, SURE_BUTTON_RIGHT, 130);
    sure_replay_truncate(rewound, &scene.game);
    assert_int_equal(sure_replay_length(rewound), 70);
    other.game.tick = 72;
    assert_false(sure_replay_record(rewound, sure_buttons(0, 0), &other.game, NULL));

    other = scene;
    record(rewound, &other, SURE_BUTTON_JUMP, 60);
    other = scene;
    record(rewound, &other, SURE_BUTTON_LEFT, 10);
    record(straight, &scene, SURE_BUTTON_LEFT, 10);
    Text expected = text_of(straight);
    Text actual = text_of(rewound);
    assert_string_equal(actual.bytes, expected.bytes);
    scene_free(&scene);
}

// Returns whether it all worked.
static bool parse_copy_and_record(const Text *text, const SureAllocator *allocator,
                                  SureError *error)
{
    SureReplay *read = sure_replay_parse(text->bytes, strlen(text->bytes), NULL, allocator, error);
    SureReplay *copy = read ? sure_replay_create(sure_replay_header(read), allocator, error) : NULL;
    bool good = copy != NULL;
    for (SureGame game = {.tick = 1}; good && game.tick < 2000; game.tick++) {
        good = sure_replay_record(copy, sure_buttons(game.tick % 2, 0), &game, error);
        assert_int_equal(sure_replay_length(copy), game.tick - !good);
    }
    sure_replay_destroy(read);
    sure_replay_destroy(copy);
    return good;
}

static void every_allocation_can_fail(void **state)
{
    (void)state;
    Text text = sample_replay();
    for (long fail_at = 1;; fail_at++) {
        Heap heap = {.fail_at = fail_at};
        SureAllocator allocator = heap_allocator(&heap);
        SureError error = {0};
        bool good = parse_copy_and_record(&text, &allocator, &error);
        assert_int_equal(heap.bytes, 0);
        assert_int_equal(error.status, heap.calls < fail_at ? SURE_OK : SURE_ERROR_MEMORY);
        if (good) {
            break;
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_script_is_read_as_people_type_it),
        cmocka_unit_test(a_bad_script_names_its_line_and_cause),
        cmocka_unit_test(a_long_script_is_small),
        cmocka_unit_test(a_replay_survives_being_text),
        cmocka_unit_test(a_mismatch_names_the_first_second),
        cmocka_unit_test(an_edit_off_the_path_is_only_a_changed_level),
        cmocka_unit_test(a_bad_header_is_refused),
        cmocka_unit_test(a_replay_keeps_its_version),
        cmocka_unit_test(the_hashes_cover_things),
        cmocka_unit_test(the_hashes_cover_the_state_of_a_game_of_its_own),
        cmocka_unit_test(a_rewound_recording_is_as_if_the_rest_never_happened),
        cmocka_unit_test(every_allocation_can_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
