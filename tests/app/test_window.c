// Real key presses, sent by xdotool to a real window under Xvfb. Each step waits for its effect in
// the live trace, so nothing depends on how fast the machine is.
#include "process.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>

static Child server;
static Child game;

static int stop_game(void **state)
{
    (void)state;
    child_finish(&game, SIGKILL);
    run("xdotool keyup Right keyup Left keyup space keyup z keyup l keyup d");
    return 0;
}

static void focus(const char *title)
{
    assert_int_equal(
        run("xdotool search --sync --onlyvisible --name '%s' windowfocus --sync", title).status, 0);
}

static void start_playing(const char *arguments)
{
    game = child_start(SUREFOOT " play --trace --size 480x270 %s 2>play.txt", arguments);
    child_await(&game, "10,");
    focus("^Surefoot");
}

static void keys(const char *commands)
{
    assert_int_equal(run("xdotool %s", commands).status, 0);
}

static void leave_and_verify(const char *level)
{
    keys("key Escape");
    assert_int_equal(child_finish(&game, 0), 0);
    Outcome outcome = run(SUREFOOT " sim '%s' --input run.replay", level);
    assert_int_equal(outcome.status, 0);
    assert_contains(outcome.out, "jump leave");
}

static void keys_run_and_jump_to_the_goal(void **state)
{
    (void)state;
    write_text("step.txt", "#########\n"
                           "#.......#\n"
                           "#......*#\n"
                           "#....####\n"
                           "#@...####\n"
                           "#########\n");
    start_playing("step.txt --record run.replay");
    keys("keydown Right");
    child_await(&game, ",74.0000,80.0000,"); // against the step
    keys("keydown space");
    child_await(&game, "jump leave");
    child_await(&game, "goal");
    keys("keyup Right keyup space");
    leave_and_verify("step.txt");
}

static void keys_run_and_jump_through_the_ldtk_sample(void **state)
{
    (void)state;
    need_sample(TYPICAL_SAMPLE);
    start_playing("'" TYPICAL_SAMPLE "' --record run.replay");
    assert_contains(child_await(&game, "idle"), ",184.0000,208.0000,0.0000,0.0000,1,idle,");
    keys("keydown space");
    assert_contains(child_await(&game, "jump leave"), ",184.0000,201.3056,0.0000,-401.6667,0,");
    child_await(&game, "land");
    keys("keyup space keydown Right");
    child_await(&game, ",214.0000,208.0000,180.0000,");
    keys("keyup Right");
    leave_and_verify(TYPICAL_SAMPLE);
}

static void the_character_file_rebinds_the_keys(void **state)
{
    (void)state;
    write_text("room.txt", "#.@.#\n#####\n");
    write_text("keys.ini", "[input]\njump = R\nright = L\n");
    start_playing("room.txt --character keys.ini");
    keys("keydown l");
    child_await(&game, ",58.0000,16.0000,");
    keys("keyup l key r"); // a jump now, and no longer a restart
    assert_contains(child_await(&game, "jump leave"), ",58.0000,");
    keys("key F5");
    assert_memory_equal(child_await(&game, ",40.0000,16.0000,"), "1,", 2);
}

static void things_outlast_an_edit_but_not_a_restart(void **state)
{
    (void)state;
    write_text("hall.txt", "#....D...#\n#@..kD...#\n##########\n");
    start_playing("hall.txt --record run.replay");
    keys("keydown Right");
    child_await(&game, "pickup");
    child_await(&game, ",138.0000,32.0000,");
    keys("keyup Right");

    // The door is still open on the way back, and only the new coin is there to take.
    write_text("hall.txt", "#....D...#\n#@o.kD...#\n##########\n");
    assert_int_equal(
        run("timeout 45 sh -c 'until grep -q Reloaded play.txt; do sleep 0.05; done'").status, 0);
    keys("keydown Left");
    const char *row = child_await(&game, "pickup");
    assert_true(strtod(strchr(row, ',') + 1, NULL) < 56);
    keys("keyup Left key F5");
    child_await(&game, ",24.0000,32.0000,0.0000,");
    keys("keydown Right");
    child_await(&game, "pickup");
    child_await(&game, "pickup");
    child_await(&game, ",138.0000,32.0000,");
    keys("keyup Right key space");
    child_await(&game, "jump leave");
    leave_and_verify("hall.txt");
}

static void a_terminated_game_still_saves_its_recording(void **state)
{
    (void)state;
    start_playing("--record stopped.replay");
    assert_int_equal(child_finish(&game, SIGTERM), 0);
    assert_contains(run(SUREFOOT " sim forest --input stopped.replay").out, "\n10,");
}

// The height of a held jump from the floor at y = 16.
static double jump_height(void)
{
    keys("keydown space");
    double top = 16;
    const char *row = child_await(&game, "jump leave");
    for (; !strstr(row, "land"); row = child_await(&game, ",")) {
        double y = strtod(strchr(strchr(row, ',') + 1, ',') + 1, NULL);
        top = y < top ? y : top;
    }
    keys("keyup space");
    return 16 - top;
}

static void a_dragged_slider_changes_the_jump_and_is_saved(void **state)
{
    (void)state;
    write_text("floor.txt", ".@.\n###\n");
    write_text("tuned.ini", "# My hero\n[fall]\ngravity = 1100 # the usual\n");
    start_playing("floor.txt --character tuned.ini");
    assert_near(jump_height(), 76.694, 0.01);

    // The `fall` tab brings gravity to the top of the list. Its slider runs from 300 to 469.
    keys("key Tab");
    assert_near(jump_height(), 76.694, 0.01);
    keys("getwindowfocus mousemove --window %1 382 40 click 1 mousemove --window %1 346 77 "
         "mousedown 1 mousemove --window %1 370 77 mousemove --window %1 393 80 mouseup 1");
    assert_near(jump_height(), 36.667, 0.01);
    keys("key ctrl+s key Escape key Escape");
    assert_int_equal(child_finish(&game, 0), 0);
    assert_string_equal(run("cat tuned.ini").out,
                        "# My hero\n[fall]\ngravity = 2200 # the usual\n");

    start_playing("floor.txt --character tuned.ini");
    assert_near(jump_height(), 36.667, 0.01);

    // There is no one to ask after a signal, so what is not saved goes to the terminal.
    keys("key Tab key 1");
    assert_near(jump_height(), 76.694, 0.01);
    assert_int_equal(child_finish(&game, SIGTERM), 0);
    assert_contains(run("cat play.txt").out, "not saved: --set fall.gravity=1100");
}

static void shortcuts_go_by_the_letter_and_movement_by_the_place(void **state)
{
    (void)state;
    const char *layouts[] = {"de", "fr", "us"};
    write_text("floor.txt", ".@.\n###\n");
    for (int i = 0; i < COUNT_OF(layouts); i++) {
        assert_int_equal(run("setxkbmap %s", layouts[i]).status, 0);
        start_playing("floor.txt --preset agile");
        double height = jump_height();
        keys("key Tab key 10"); // X's number for the place of 1, which picks a preset
        assert_true(jump_height() > height + 1);
        keys("key ctrl+z");
        assert_near(jump_height(), height, 0.01);
        keys("key 25"); // the place of W
        child_await(&game, "jump leave");
        child_finish(&game, SIGKILL);
    }
}

#ifdef TWO_PLAYERS_PROGRAM
static void each_of_two_players_has_their_own_keys(void **state)
{
    (void)state;
    const char *turns[][2] = {{"keydown d", "Player 1 has 1"}, {"keydown Left", "Player 2 has 1"}};
    for (int i = 0; i < COUNT_OF(turns); i++) {
        game = child_start("timeout 60 '" TWO_PLAYERS_PROGRAM "' 2>&1");
        focus("^Two players");
        keys(turns[i][0]);
        assert_contains(child_await(&game, "Player"), turns[i][1]);
        child_finish(&game, SIGTERM);
        keys("keyup d keyup Left");
    }
}

static void the_small_game_is_won_by_fetching_the_key(void **state)
{
    (void)state;
    game = child_start("timeout 60 '" SMALL_GAME_PROGRAM "' 2>&1");
    focus("^Small game");
    keys("keydown Right");
    child_await(&game, "pickup");
    child_await(&game, "spring");
    child_await(&game, "key");
    keys("keyup Right keydown Left");
    assert_contains(child_await(&game, "Out"), " of 6");
    assert_int_equal(child_finish(&game, 0), 0);
}
#endif

int main(void)
{
    enter_folder("window");
    if (run("command -v Xvfb && command -v xdotool && command -v setxkbmap && command -v timeout")
            .status != 0) {
        puts("skipped: real key presses need Xvfb, xdotool and setxkbmap");
        return 77;
    }
    server =
        child_start("Xvfb -displayfd 1 -screen 0 1024x600x24 -nolisten tcp -noreset 2>xvfb.txt");
    char display[32];
    snprintf(display, sizeof display, ":%ld", strtol(child_await(&server, "\n"), NULL, 10));
    setenv("DISPLAY", display, 1);
    setenv("SDL_VIDEODRIVER", "x11", 1);
    setenv("SDL_AUDIODRIVER", "dummy", 1);
    setenv("SDL_RENDER_DRIVER", "software", 1);
    setenv("SDL_FRAMEBUFFER_ACCELERATION", "0", 1);
    // Xlib never frees its tables, and SDL unloads it, so the leak has no name to suppress it by.
    // test_play.c and test_commands.c run the same loop with the check on.
    setenv("LSAN_OPTIONS", "detect_leaks=0", 1);

    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(keys_run_and_jump_to_the_goal, stop_game),
        cmocka_unit_test_teardown(keys_run_and_jump_through_the_ldtk_sample, stop_game),
        cmocka_unit_test_teardown(the_character_file_rebinds_the_keys, stop_game),
        cmocka_unit_test_teardown(things_outlast_an_edit_but_not_a_restart, stop_game),
        cmocka_unit_test_teardown(a_terminated_game_still_saves_its_recording, stop_game),
        cmocka_unit_test_teardown(a_dragged_slider_changes_the_jump_and_is_saved, stop_game),
        cmocka_unit_test_teardown(shortcuts_go_by_the_letter_and_movement_by_the_place, stop_game),
#ifdef TWO_PLAYERS_PROGRAM
        cmocka_unit_test_teardown(each_of_two_players_has_their_own_keys, stop_game),
        cmocka_unit_test_teardown(the_small_game_is_won_by_fetching_the_key, stop_game),
#endif
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    child_finish(&server, SIGTERM);
    return failures;
}
