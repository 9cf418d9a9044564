// No command loses a file, and no text from a file steers the terminal.
#include "process.h"

#include <string.h>

#define HEADLESS "SDL_VIDEODRIVER=dummy SDL_VIDEO_DRIVER=dummy SDL_AUDIODRIVER=dummy "
#define SIM "sim cave-2.txt --input walk.txt "
#define MAP "sim map.tmx --input walk.txt "

static const char CAVE[] = "..........\n.@...*..*.\n##########\n";

static int write_fixtures(void **state)
{
    (void)state;
    write_text("cave-2.txt", CAVE);
    write_text("walk.txt", "2 right\n");
    write_text("hero.cfg", "preset = agile\n[sounds]\njump = jump.wav\n");
    write_text("jump.wav", "a sound");
    write_text("unused.png", "an image");
    write_text("music.ogg", "a tune");
    write_text("set.tsx", "<tileset tilewidth='16' tileheight='16' tilecount='1' columns='0'>"
                          "<tile id='0'><image source='unused.png' width='16' height='16'/></tile>"
                          "</tileset>");
    write_text("map.tmx",
               "<map orientation='orthogonal' width='4' height='4' tilewidth='16' tileheight='16'>"
               "<properties><property name='music' type='file' value='music.ogg'/>"
               "<property name='page' type='file' value='site/index.html'/></properties>"
               "<tileset firstgid='1' source='set.tsx'/><objectgroup name='Solid'>"
               "<object x='0' y='48' width='64' height='16'/></objectgroup></map>");
    return run("cp '" SUREFOOT_SOURCE_DIR "'/assets/forest* . && ln -f cave-2.txt hard && "
               "ln -sf cave-2.txt soft && ln -sf new.png dangling && ln -sfn . here && "
               "rm -rf new.png site cave.txt made && " SUREFOOT " " SIM "--record good.replay")
        .status;
}

static void assert_refused(const char *arguments, const char *reason)
{
    const char *list = "cksum *.txt *.cfg *.wav *.png *.ogg *.tsx *.replay";
    run("%s >before", list);
    Outcome outcome = run(HEADLESS SUREFOOT " %s", arguments);
    if (outcome.status != 2 || *outcome.out || !strstr(outcome.err, reason)) {
        fail_msg("surefoot %s: status %d: %s", arguments, outcome.status, outcome.err);
    }
    assert_int_equal(run("%s | cmp - before", list).status, 0);
}

static void no_output_replaces_a_file_that_was_read_or_named(void **state)
{
    (void)state;
    const char *cases[] = {"reach cave-2.txt --replay cave.txt",
                           "reach cave-2.txt --compare hero.cfg --replay jump.wav",
                           "reach forest.ldtk --map forest-tiles.png",
                           "render forest.ldtk --input walk.txt --output forest-tiles.png",
                           "render map.tmx --input walk.txt --output unused.png",
                           "play cave-2.txt --input walk.txt --quit --record walk.txt",
                           "sim cave-2.txt --input good.replay --record good.replay",
                           "sim cave-2.txt --input - --record walk.txt <walk.txt",
                           "info cave-2.txt >>hard",
                           SIM "--character hero.cfg --record hero.cfg",
                           SIM "--character hero.cfg --record jump.wav",
                           SIM "--record hard",
                           SIM "--record soft",
                           SIM "--record here/here/cave-2.txt",
                           SIM "--record /dev/fd/3 3>>cave-2.txt",
                           MAP "--record set.tsx",
                           MAP "--record music.ogg"};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_refused(cases[i], "would replace");
    }
}

// A map that names no class does not read its project.
static void an_editors_file_is_kept_though_it_was_not_read(void **state)
{
    (void)state;
    write_text("game.tiled-project", "{}");
    assert_refused(MAP "--record game.tiled-project", "would replace");
    assert_refused(SIM "--record set.tsx", "would replace");
}

static void the_file_of_a_level_that_is_left_out_is_kept(void **state)
{
    (void)state;
    need_sample(SUREFOOT_SAMPLES_DIR "/ldtk/samples/SeparateLevelFiles.ldtk");
    run("cp -rf '" SUREFOOT_SAMPLES_DIR "'/ldtk/samples/SeparateLevelFiles* . && "
        "chmod -R u+w SeparateLevelFiles*");
    assert_refused("sim SeparateLevelFiles.ldtk --level World_Level_0 --input walk.txt "
                   "--record SeparateLevelFiles/World_Level_2.ldtkl",
                   "would replace");
}

static void export_keeps_to_the_same_rule(void **state)
{
    (void)state;
    if (strstr(run(SUREFOOT " export absent --output made").err, "WebAssembly")) {
        skip();
    }
    assert_refused("export map.tmx --output site", "would replace");
    write_text("index.html", CAVE);
    assert_refused("export index.html --output made/..", "would replace");
}

static void export_refuses_a_level_past_its_limit(void **state)
{
    (void)state;
    if (strstr(run(SUREFOOT " export absent --output made").err, "WebAssembly")) {
        skip();
    }
    write_text("large.tmx",
               "<map orientation='orthogonal' width='2001' height='2000' tilewidth='16' "
               "tileheight='16'><tileset firstgid='1' tilewidth='16' tileheight='16' tilecount='1' "
               "columns='1'><image source='forest-tiles.png' width='16' height='16'/></tileset>"
               "<layer name='Solid' width='2001' height='2000'><data encoding='csv'>");
    run("(yes 1, | head -n 4001999; echo '1</data></layer></map>') >>large.tmx");
    Outcome outcome = run(SUREFOOT " export large.tmx --spawn 8,0 --output large");
    remove("large.tmx");
    assert_int_equal(outcome.status, 2);
    assert_contains(outcome.err, "limit is 4 million");
}

static void two_outputs_are_never_one_file(void **state)
{
    (void)state;
    assert_refused("reach cave-2.txt --replay new.png --map here/new.png", "same file");
    assert_refused("reach cave-2.txt --replay dangling --map new.png", "same file");
    assert_refused("reach cave-2.txt --replay new.png --map new-2.png", "same file");
    assert_refused(SIM "--record log >>log", "same file");
}

static void a_stream_is_written_to_and_not_replaced(void **state)
{
    (void)state;
    write_text("log", "earlier\n");
    assert_int_equal(run(SUREFOOT " " SIM "--record /dev/stdout >>log").status, 0);
    assert_int_equal(
        run("(echo earlier; " SUREFOOT " " SIM "; cat good.replay) | cmp - log").status, 0);
    assert_int_equal(run(SUREFOOT " " SIM "--record /dev/null >/dev/null").status, 0);
    Outcome outcome =
        run(SUREFOOT " reach cave-2.txt --replay /dev/fd/1 | grep -c 'Replay: .*/1$'");
    assert_string_equal(outcome.out, "2\n");
}

// An escape code, U+009B, DEL, a Latin-1 letter, the end of an isolate, a line break, and an e
// acute.
#define UNRULY "a\x1b[2J\xC2\x9B\x7F\xE9\xE2\x81\xA9\n\xC3\xA9"
#define REPLACED "\xEF\xBF\xBD"
#define TAMED "a [2J" REPLACED REPLACED REPLACED REPLACED " \xC3\xA9"

static void names_cannot_steer_the_terminal(void **state)
{
    (void)state;
    assert_contains(run(SUREFOOT " info 'absent" UNRULY "'").err, TAMED);
    assert_contains(run(SUREFOOT " '" UNRULY "'").err, TAMED);
    write_text(UNRULY, CAVE);
    assert_contains(run(SUREFOOT " info '" UNRULY "'").out, TAMED " (");
    assert_contains(run(SUREFOOT " reach cave-2.txt --replay 'to" UNRULY "'").out, TAMED "\n");
    const char *commands[] = {"info", "reach"};
    for (int i = 0; i < COUNT_OF(commands); i++) {
        assert_contains(run(SUREFOOT " %s --json '" UNRULY "'", commands[i]).out,
                        "\"a\\u001b[2J\\u009b\\u007f\\ufffd\\u2069\\n\xC3\xA9\"");
    }
}

static void render_with_no_input_draws_the_level(void **state)
{
    (void)state;
    assert_int_equal(run(SUREFOOT " render cave-2.txt --output still.png").status, 0);
    assert_int_equal(run(SUREFOOT " render cave-2.txt --output still.gif").status, 0);
    assert_int_equal(run(SUREFOOT " render cave-2.txt --input walk.txt --to 0 --output start.png "
                                  "&& cmp start.png still.png")
                         .status,
                     0);
}

static void each_to_is_a_goal(void **state)
{
    (void)state;
    Outcome outcome = run(SUREFOOT " reach cave-2.txt --to 60,20 --to 60,-900");
    assert_int_equal(outcome.status, 1);
    assert_contains(outcome.out, "Reached 1 of 2 goals.\ntarget at 60,20: reached");
}

int main(void)
{
    enter_folder("outputs");
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_output_replaces_a_file_that_was_read_or_named),
        cmocka_unit_test(an_editors_file_is_kept_though_it_was_not_read),
        cmocka_unit_test(the_file_of_a_level_that_is_left_out_is_kept),
        cmocka_unit_test(export_keeps_to_the_same_rule),
        cmocka_unit_test(export_refuses_a_level_past_its_limit),
        cmocka_unit_test(two_outputs_are_never_one_file),
        cmocka_unit_test(a_stream_is_written_to_and_not_replaced),
        cmocka_unit_test(names_cannot_steer_the_terminal),
        cmocka_unit_test(render_with_no_input_draws_the_level),
        cmocka_unit_test(each_to_is_a_goal),
    };
    return cmocka_run_group_tests(tests, write_fixtures, NULL);
}
