// The program as a user meets it: its output, its files and its exit status.
#include "draw/picture.h"
#include "process.h"

#include <gif_lib.h>
#include <stdlib.h>
#include <string.h>

#define NO_DISPLAY                                                                                 \
    "unset DISPLAY WAYLAND_DISPLAY XDG_RUNTIME_DIR SDL_VIDEODRIVER SDL_VIDEO_DRIVER; "

static const char ROOM[] = "..........\n"
                           "..........\n"
                           ".@......*.\n"
                           "############\n";

static int write_fixtures(void **state)
{
    (void)state;
    write_text("room.txt", ROOM);
    write_text("walk.txt", "30\n10 right\n");
    write_text("hop.txt", "30 # stand\n20 right\n50 jump\n30 right\n");
    write_text(
        "crates.json",
        "{\"type\":\"map\",\"orientation\":\"orthogonal\",\"width\":4,\"height\":4,"
        "\"tilewidth\":32,\"tileheight\":32,\"tilesets\":[],\"layers\":[{\"name\":\"Crates\","
        "\"type\":\"objectgroup\",\"objects\":[{\"x\":0,\"y\":96,\"width\":128,\"height\":32}]}]}");
    return 0;
}

// Runs the program, which must succeed, and returns what it printed.
static const char *output_of(const char *arguments)
{
    Outcome outcome = run(NO_DISPLAY SUREFOOT " %s", arguments);
    if (outcome.status != 0) {
        fail_msg("surefoot %s: status %d: %s", arguments, outcome.status, outcome.err);
    }
    return outcome.out;
}

static void the_trace_has_a_row_for_each_tick(void **state)
{
    (void)state;
    assert_string_equal(output_of("sim room.txt --input - <<END\n1\n1 jump\nEND\n"),
                        "tick,x,y,vx,vy,on_floor,state,events\n"
                        "1,24.0000,48.0000,0.0000,0.0000,1,idle,\n"
                        "2,24.0000,41.3056,0.0000,-401.6667,0,jump,jump leave\n");
}

static void the_ldtk_sample_is_walked_and_drawn(void **state)
{
    (void)state;
    need_sample(TYPICAL_SAMPLE);
    assert_contains(output_of("sim '" TYPICAL_SAMPLE "' --input walk.txt"),
                    "\n40,214.0000,208.0000,");
    output_of("render '" TYPICAL_SAMPLE "' --input walk.txt --output sample.gif");
    assert_contains(run("head -c 6 sample.gif").out, "GIF89a");
}

static void each_shared_option_takes_effect(void **state)
{
    (void)state;
    write_text("slow.ini", "preset = snappy\n[run]\nspeed = 60\n");
    const char *cases[][2] = {
        {"room.txt", "\n40,54.0000,48.0000,180.0000,"},
        {"room.txt --preset momentum", ",250.0000,"},
        {"room.txt --set run.speed=30 --set=run.speed=120", "\n40,44.0000,"},
        {"room.txt --character slow.ini", "\n40,34.0000,"},
        {"--set run.speed=120 --character=slow.ini room.txt", "\n40,44.0000,"},
        {"room.txt --scale 2 --set run.speed=30", "\n40,34.0000,"},
        {"room.txt --spawn=70,48", "\n40,100.0000,48.0000,"},
        {"room.txt --spawn -20,48", "respawn"},
        {"room.txt --hz 120", "\n40,39.0000,"},
        {"crates.json --solid crates --spawn 20,90 --goal none", "\n40,50.0000,96.0000,"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Outcome outcome = run(SUREFOOT " sim %s --input walk.txt", cases[i][0]);
        assert_contains(outcome.out, cases[i][1]);
        assert_string_equal(outcome.err, "");
    }
}

static void the_forest_is_built_in_with_its_own_hero(void **state)
{
    (void)state;
    write_text("dash.txt", "2\n2 dash\n");
    assert_contains(output_of("sim forest --input dash.txt"), "dash");
    assert_null(strstr(output_of("sim forest --input dash.txt --preset snappy"), "dash"));
    assert_null(strstr(output_of("sim room.txt --input dash.txt"), "dash"));

    write_text("forest", ROOM);
    const char *own = run(SUREFOOT " sim forest --input walk.txt; rm forest").out;
    assert_contains(own, "\n40,54.0000,48.0000,");
}

static void a_replay_brings_its_settings(void **state)
{
    (void)state;
    output_of("sim crates.json --input hop.txt --record crates.replay --solid Crates --hz 50 "
              "--scale 1.1 --spawn 20,90 --preset agile --set jump.air_jumps=2 >first.csv");
    output_of("sim crates.json --input crates.replay >second.csv");
    assert_int_equal(run("cmp first.csv second.csv").status, 0);

    Outcome outcome = run(SUREFOOT " sim crates.json --input crates.replay --hz 30");
    assert_int_equal(outcome.status, 0);
    assert_contains(outcome.err, "--hz is not used");
}

static void a_replay_that_differs_names_the_second(void **state)
{
    (void)state;
    output_of("sim room.txt --input hop.txt --record hop.replay");
    write_text("walled.txt", "..........\n..........\n.@.....#*.\n############\n");
    const char *commands[] = {"sim", "render --output walled.png", "play --quit --hz 60"};
    for (int i = 0; i < COUNT_OF(commands); i++) {
        Outcome outcome = run("SDL_VIDEODRIVER=dummy SDL_AUDIODRIVER=dummy " SUREFOOT
                              " %s walled.txt --input hop.replay",
                              commands[i]);
        assert_int_equal(outcome.status, 1);
        assert_contains(outcome.err, "level");
        assert_contains(outcome.err, "second 2");
    }
}

static void a_gif_lasts_as_long_as_the_run(void **state)
{
    (void)state;
    output_of("render room.txt --input hop.txt --output hop.GIF --size 160x90 --from 10 --fps 25");
    GifFileType *file = DGifOpenFileName("hop.GIF", NULL);
    assert_int_equal(DGifSlurp(file), GIF_OK);
    assert_int_equal(file->SWidth, 160);
    int hundredths = 0;
    for (int i = 0; i < file->ImageCount; i++) {
        GraphicsControlBlock control;
        DGifSavedExtensionToGCB(file, i, &control);
        hundredths += control.DelayTime;
    }
    assert_int_equal(hundredths, 200 + 80); // 120 ticks, and the rest on the last frame
    DGifCloseFile(file, NULL);
}

static uint32_t rendered_pixel(const char *options, int x, int y)
{
    assert_int_equal(
        run(SUREFOOT " render room.txt --input hop.txt --output hop.png --zoom 2 %s", options)
            .status,
        0);
    Picture picture;
    assert_true(picture_load(&picture, "hop.png", 0, NULL));
    // The jump leaves the top of the level, so rows are counted from the bottom.
    uint32_t pixel =
        picture.image.pixels[(picture.image.height - 2 * (64 - y)) * picture.image.width + 2 * x];
    picture_free(&picture);
    return pixel;
}

static void a_png_shows_the_path_and_the_collision(void **state)
{
    (void)state;
    assert_int_equal(rendered_pixel("", 50, 48), 0xffffffffU);
    assert_int_equal(rendered_pixel("", 84, 0), 0xffffd35cU);
    assert_int_not_equal(rendered_pixel("--to 50", 84, 0), 0xffffd35cU);
    assert_true((rendered_pixel("--collision", 50, 58) & 255) > (rendered_pixel("", 50, 58) & 255));
}

static void ground_that_no_art_shows_is_drawn_plain(void **state)
{
    (void)state;
    Canvas red = {0};
    assert_true(canvas_resize(&red, 64, 32, NULL));
    canvas_fill(&red, canvas_bounds(&red), 0xffff0000U);
    assert_true(png_save(&red, "red.png", NULL));
    canvas_free(&red);
    const struct {
        const char *image;
        int y;
        uint32_t ground;
    } cases[] = {
        {"red.png", 32, 0xffff0000U}, {"red.png", 0, 0xff4a3f4cU}, {"absent.png", 32, 0xff4a3f4cU}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        char map[512];
        snprintf(
            map, sizeof map,
            "<map orientation='orthogonal' width='4' height='4' tilewidth='16' tileheight='16'>"
            "<imagelayer name='art' offsety='%d'><image source='%s'/></imagelayer>"
            "<objectgroup name='collision'><object x='0' y='40' width='64' height='24'/>"
            "</objectgroup></map>",
            cases[i].y, cases[i].image);
        write_text("art.tmx", map);
        output_of("render art.tmx --input walk.txt --to 0 --zoom 1 --output art.png");
        Picture picture;
        assert_true(picture_load(&picture, "art.png", 0, NULL));
        assert_int_equal(picture.image.pixels[55 * 64 + 32], cases[i].ground);
        picture_free(&picture);
    }
}

static void play_suggests_a_scale_for_large_tiles(void **state)
{
    (void)state;
    write_text("tick.txt", "1\n");
    const char *play = "SDL_VIDEODRIVER=dummy SDL_AUDIODRIVER=dummy " SUREFOOT
                       " play crates.json --solid Crates --input tick.txt --quit";
    assert_contains(run("%s", play).err, "Try --scale 2");
    assert_null(strstr(run("%s --scale 2", play).err, "--scale"));
}

static void every_command_has_help_with_an_example(void **state)
{
    (void)state;
    assert_string_equal(output_of("--version"), "surefoot " SURE_VERSION "\n");
    char names[256];
    snprintf(names, sizeof names, "%s",
             output_of("--help | sed -n 's/^  \\([a-z][a-z]*\\)  .*/\\1/p'"));
    assert_contains(names, "play\nsim\nrender\ninfo\n");
    for (const char *name = strtok(names, "\n"); name; name = strtok(NULL, "\n")) {
        Outcome outcome = run(SUREFOOT " %s --help", name);
        assert_int_equal(outcome.status, 0);
        assert_contains(outcome.out, "--one-way WHAT");
        assert_contains(outcome.out, "Example:");
    }
}

static void bad_input_exits_2_with_the_place_and_the_cause(void **state)
{
    (void)state;
    write_text("empty.ldtk", "");
    write_text("cut.ldtk", "{\n\"jsonVersion\": \"1.5.3\",\n\"levels\": [");
    write_text("odd.txt", "..@..\n##?##\n");
    write_text("typo.txt", "30\n10 rihgt\n");
    write_text("count.txt", "30\n\nright\n");
    write_text("typo.ini", "[jump]\n\nsped = 400\n");
    write_text("limit.ini", "[jump]\ncut = 7\n");
    output_of(
        "sim room.txt --input hop.txt --record whole.replay; head -c 400 whole.replay >cut.replay");
#define SIM "sim room.txt --input walk.txt "
    const char *cases[][3] = {
        {"", "a command is needed", "--help"},
        {"simm", "'simm' is not a command", "did you mean sim?"},
        {"sim --input walk.txt", "needs a LEVEL", "Example"},
        {"sim room.txt", "needs --input FILE", "Example"},
        {"sim room.txt --input", "--input needs a value", "FILE"},
        {SIM "other.txt", "one level", "other.txt"},
        {SIM "--prest agile", "no option --prest", "did you mean --preset?"},
        {SIM "-x", "-x", "two dashes"},
        {SIM "--preset snapy", "snapy", "snappy"},
        {SIM "--set jump.sped=1", "jump.sped", "jump.speed"},
        {SIM "--set jump.speed", "--set jump.speed", "KEY=VALUE"},
        {SIM "--set jump.cut=7", "jump.cut", "0 to 1"},
        {SIM "--set run.speed=nan", "run.speed", "nan"},
        {SIM "--scale 0", "--scale 0", "from 0.01"},
        {SIM "--scale 1,5", "--scale 1,5", "point for decimals"},
        {SIM "--hz 59.5", "--hz 59.5", "whole number from 1 to 1000"},
        {SIM "--spawn 5", "--spawn 5", "X,Y"},
        {SIM "--spawn inf,0", "--spawn inf,0", "X,Y"},
        {SIM "--character absent.ini", "absent.ini", ""},
        {SIM "--character empty.ldtk", "empty.ldtk", "empty"},
        {SIM "--character typo.ini", "typo.ini:3", "speed"},
        {SIM "--character limit.ini", "limit.ini:2", "0 to 1"},
        {SIM "--record absent/run.replay >/dev/null", "absent/run.replay", ""},
        {"sim forest --input walk.txt --level Desert", "Desert", "Forest"},
        {"sim absent.ldtk --input walk.txt", "absent.ldtk", ""},
        {"sim . --input walk.txt", ".", "folder"},
        {"sim empty.ldtk --input walk.txt", "empty.ldtk", "empty"},
        {"sim cut.ldtk --input walk.txt", "cut.ldtk:3", ""},
        {"sim odd.txt --input walk.txt", "odd.txt:2", "?"},
        {"sim crates.json --input walk.txt", "Crates", "--solid"},
        {"sim '" SUREFOOT_SOURCE_DIR "/assets/hero.png' --input walk.txt", "hero.png", ""},
        {"sim room.txt --input absent.txt", "absent.txt", ""},
        {"sim room.txt --input empty.ldtk", "empty.ldtk", "empty"},
        {"sim room.txt --input typo.txt", "typo.txt:2", "right"},
        {"sim room.txt --input - <count.txt", "standard input:3", "ticks"},
        {"sim room.txt --input cut.replay", "cut.replay", ""},
        {"sim room.txt --input cut.ldtk", "cut.ldtk:1", ""},
        {"render --input walk.txt --output run.mp4", "run.mp4", ".gif or .png"},
        {"render --input walk.txt --output absent/run.png", "absent/run.png", ""},
        {"render --input walk.txt --output x.gif --to 41", "--to 41", "0 to 40"},
        {"render --input walk.txt --output x.gif --size 9", "--size 9", "WIDTHxHEIGHT"},
        {"render --input walk.txt --output x.gif --collision=1", "--collision", "no value"},
        {"render --output x.gif --input - <<END\n99999\nEND\n", "limit", "--from"},
        {"render --output x.png --input - <<END\n999999999\nEND\n", "limit", "--to"},
        {"play", "no display", "surefoot render"},
        {"play --record crates.json", "crates.json", "would replace a level"},
        {SIM "--record ./room.txt", "room.txt", "would replace a level"},
        {"play absent.ldtk", "absent.ldtk", ""},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Outcome outcome = run(NO_DISPLAY SUREFOOT " %s", cases[i][0]);
        if (outcome.status != 2 || *outcome.out || !strstr(outcome.err, cases[i][1]) ||
            !strstr(outcome.err, cases[i][2])) {
            fail_msg("surefoot %s: status %d: %s", cases[i][0], outcome.status, outcome.err);
        }
    }
    assert_int_not_equal(run("ls x.gif*").status, 0);
}

int main(void)
{
    enter_folder("commands");
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_trace_has_a_row_for_each_tick),
        cmocka_unit_test(the_ldtk_sample_is_walked_and_drawn),
        cmocka_unit_test(each_shared_option_takes_effect),
        cmocka_unit_test(the_forest_is_built_in_with_its_own_hero),
        cmocka_unit_test(a_replay_brings_its_settings),
        cmocka_unit_test(a_replay_that_differs_names_the_second),
        cmocka_unit_test(a_gif_lasts_as_long_as_the_run),
        cmocka_unit_test(a_png_shows_the_path_and_the_collision),
        cmocka_unit_test(ground_that_no_art_shows_is_drawn_plain),
        cmocka_unit_test(play_suggests_a_scale_for_large_tiles),
        cmocka_unit_test(every_command_has_help_with_an_example),
        cmocka_unit_test(bad_input_exits_2_with_the_place_and_the_cause),
    };
    return cmocka_run_group_tests(tests, write_fixtures, NULL);
}
