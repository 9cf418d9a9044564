// Stages and Tiled worlds in the program: its flags, its files, and the key for the next stage.
#include "game.h"
#include "process.h"

#include <stdlib.h>
#include <string.h>

static Play *play;

// A map of 800 x 480 px with a floor, whose spawn is at `spawn_x` unless that is 0.
static void write_map(const char *path, int spawn_x)
{
    char text[512];
    snprintf(text, sizeof text,
             "<map width='50' height='30' tilewidth='16' tileheight='16'><objectgroup>"
             "<object name='ground' y='464' width='800' height='16'/>"
             "<object name='%s' x='%d' y='464'><point/></object></objectgroup></map>",
             spawn_x ? "Player" : "Bush", spawn_x);
    write_text(path, text);
}

static void write_world(void)
{
    write_map("level1.tmx", 10);
    write_map("level2.tmx", 20);
    write_map("level10.tmx", 30);
    write_text("game.world", "{\"maps\":[{\"fileName\":\"level1.tmx\"},"
                             "{\"fileName\":\"level2.tmx\",\"x\":800},"
                             "{\"fileName\":\"level10.tmx\",\"x\":1600}]}");
}

static int close_game(void **state)
{
    (void)state;
    game_close(play);
    play = NULL;
    return 0;
}

// Returns where the hero then starts.
static int press_n(bool shift)
{
    Event event = {.type = EVENT_KEY, .code = KEY_LETTER('N'), .down = true, .shift = shift};
    play_handle_event(play, &event);
    assert_true(play_frame(play, 1.0 / 60, NULL));
    return (int)play->game.hero.mover.position.x;
}

static void a_command_reads_one_world_and_says_that_there_are_stages(void **state)
{
    (void)state;
    write_world();
    Outcome outcome = run(SUREFOOT " info game.world");
    assert_contains(outcome.out, "2400 x 480 px");
    assert_contains(outcome.err, "3 stages, from level1 to level10");
    assert_contains(outcome.out, "--stage\n  level1\n  level2\n  level10\n");
    outcome = run(SUREFOOT " info game.world --stage all");
    assert_contains(outcome.out, "2400 x 480 px");
    assert_null(strstr(outcome.err, "stages"));
    assert_contains(run(SUREFOOT " info game.world --stage level2").out, "Spawn   20,464");
}

static void a_replay_brings_its_stage(void **state)
{
    (void)state;
    write_world();
    write_text("walk.txt", "5 right\n");
    assert_int_equal(
        run(SUREFOOT " sim game.world --stage level2 --input walk.txt --record run.replay").status,
        0);
    Outcome outcome = run(SUREFOOT " sim game.world --input run.replay");
    assert_int_equal(outcome.status, 0);
    assert_null(strstr(outcome.err, "warning"));
    assert_contains(run("cat run.replay").out, "stage level2");
}

static void no_output_replaces_a_map_of_another_stage(void **state)
{
    (void)state;
    write_world();
    Outcome outcome = run(SUREFOOT " reach game.world --stage level1 --replay level10.tmx");
    assert_int_equal(outcome.status, 2);
    assert_contains(run("cat level10.tmx").out, "<map");
}

static void patterns_place_the_maps_beside_the_world(void **state)
{
    (void)state;
    write_map("ow-p0002-n0010.tmx", 10);
    write_map("Room_-1,3.tmx", 0);
    write_text("ow-p0003-n0010.png", "not a map");
    static const char *const CASES[][2] = {
        {"ow-p0*(\\\\d+)-n0*(\\\\d+)", "at 1605,-4800"},
        {"^ow-.(\\\\d{4})-[m-o](\\\\d{2,})\\\\.(?:tmj|tmx)$", "at 1605,-4800"},
        {"p(\\\\d+).*(\\\\d+)", "at 1605,0"},
        {"(?i)room.*?(?<x>-?[0-9]+)[^\\\\w](\\\\d)", "at -795,-1440"}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        char text[256];
        snprintf(text, sizeof text,
                 "{\"patterns\":[{\"regexp\":\"%s\",\"multiplierX\":800,\"multiplierY\":-480,"
                 "\"offsetX\":5}],\"type\":\"world\"}",
                 CASES[i][0]);
        write_text("pattern.world", text);
        assert_contains(run(SUREFOOT " info pattern.world").out, CASES[i][1]);
    }
    write_text("pattern.world", "{\"patterns\":[{\"regexp\":\"^p(.)(.)\"}]}");
    assert_contains(run(SUREFOOT " info pattern.world").err, "none beside it matches");
}

static void play_starts_in_the_first_stage_and_n_goes_round(void **state)
{
    (void)state;
    write_world();
    play = game_open("game.world --size 320x180");
    assert_string_equal(play->setup->level->stage, "level1");
    assert_int_equal(press_n(true), 30);
    assert_int_equal(press_n(false), 10);
    assert_int_equal(press_n(false), 20);
    // The hero is by the wall of a room that has a neighbour there, and the view stops at it.
    SureRect view = sure_camera_view(&play->scene->camera, 1);
    assert_near(view.x, 0, 1e-9);
    assert_near(view.y + view.height, 480, 1e-9);

    write_map("level2.tmx", 25);
    for (int i = 0; i < 8; i++) {
        assert_true(play_frame(play, 0.2, NULL));
    }
    assert_string_equal(play->setup->level->stage, "level2");
    assert_near(play->setup->level->spawn.x, 25, 0);
}

static void n_goes_to_the_next_map_in_the_folder_that_loads(void **state)
{
    (void)state;
    enter_folder("maps");
    write_world();
    write_text("level3.tmx", "<map width='1'><layer></map>");
    play = game_open("level1.tmx --size 320x180 --spawn 99,464");
    assert_int_equal(press_n(false), 20);
    assert_int_equal(press_n(false), 30);
    assert_contains(play->notice, "level10.tmx, 4 of 4. The terminal says why");
    assert_int_equal(press_n(false), 10);
}

int main(void)
{
    enter_folder("stages");
    setenv("SDL_VIDEODRIVER", "dummy", 1);
    setenv("SDL_RENDER_DRIVER", "software", 1);
    setenv("SDL_AUDIODRIVER", "none-such", 1);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_command_reads_one_world_and_says_that_there_are_stages),
        cmocka_unit_test(a_replay_brings_its_stage),
        cmocka_unit_test(no_output_replaces_a_map_of_another_stage),
        cmocka_unit_test(patterns_place_the_maps_beside_the_world),
        cmocka_unit_test_teardown(play_starts_in_the_first_stage_and_n_goes_round, close_game),
        cmocka_unit_test_teardown(n_goes_to_the_next_map_in_the_folder_that_loads, close_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
