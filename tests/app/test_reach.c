// `surefoot reach`, its overlay in `play`, and the companion.
#include "commands/commands.h"
#include "game.h"
#include "process.h"
#include "reach/overlays.h"

#include <cJSON.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

// The first goal is on a step of four tiles. The second is in a pit of five.
static const char *const LEVEL = "##############\n"
                                 "#............#\n"
                                 "#............#\n"
                                 "#*...........#\n"
                                 "###..........#\n"
                                 "###..........#\n"
                                 "###..........#\n"
                                 "###..@.......#\n"
                                 "#######..##..#\n"
                                 "#######..##..#\n"
                                 "#######..##..#\n"
                                 "#######..##..#\n"
                                 "#######..##.*#\n"
                                 "##############\n";

static void each_goal_gets_a_replay_that_sim_confirms(void **state)
{
    (void)state;
    Outcome outcome = run(SUREFOOT " reach level.txt --replay route.txt");
    assert_int_equal(outcome.status, 0);
    assert_string_equal(outcome.err, "");
    assert_contains(outcome.out, "Reached 2 of 2 goals");
    const char *replays[] = {"route.txt", "route-2.txt"};
    for (int i = 0; i < 2; i++) {
        outcome = run(SUREFOOT " sim level.txt --input %s", replays[i]);
        assert_int_equal(outcome.status, 0);
        assert_contains(outcome.out, "goal");
    }
}

static void a_miss_is_worded_honestly(void **state)
{
    (void)state;
    Outcome outcome = run(SUREFOOT " reach level.txt --to 120,24 --set jump.speed=200");
    assert_int_equal(outcome.status, 1);
    assert_contains(outcome.out, "not found. The nearest approach was");
    assert_contains(outcome.out, "The search finished");
    assert_contains(outcome.out, "2 px in the air");
    assert_null(strstr(outcome.out, "impossible"));

    outcome = run(SUREFOOT " reach level.txt --to 900,24 --effort 8 --memory-limit 2");
    assert_int_equal(outcome.status, 1);
    assert_contains(outcome.out, "ran out of budget at its memory limit");
    outcome = run(SUREFOOT " reach forest --to 0,-400 --time-limit 0.05 --json");
    assert_int_equal(outcome.status, 1);
    assert_contains(outcome.out, "time_limit");
}

static void the_report_tells_of_keys_and_doors_and_only_counts_coins(void **state)
{
    (void)state;
    write_text("door.txt", "############\n"
                           "#......D...#\n"
                           "#k.oo@.D..*#\n"
                           "############\n");
    Outcome outcome = run(SUREFOOT " reach door.txt");
    assert_int_equal(outcome.status, 0);
    assert_contains(outcome.out, "  On the way: key at 24,40, then the door at 120,");
    assert_contains(outcome.out, "  It takes 2 of 2 pickups.\n");

    cJSON *root = cJSON_Parse(run(SUREFOOT " reach door.txt --json").out);
    const cJSON *goal = cJSON_GetArrayItem(cJSON_GetObjectItem(root, "goals"), 0);
    const cJSON *things = cJSON_GetObjectItem(goal, "things");
    assert_contains(cJSON_GetStringValue(cJSON_GetObjectItem(goal, "way")), "key at 24,40, then");
    assert_int_equal(cJSON_GetArraySize(things), 2);
    assert_string_equal(cJSON_GetStringValue(cJSON_GetObjectItem(things->child->next, "kind")),
                        "door");
    assert_int_equal(cJSON_GetObjectItem(goal, "pickups")->valueint, 2);
    cJSON_Delete(root);
}

static void a_pickup_that_is_out_of_reach_is_named(void **state)
{
    (void)state;
    write_text("coins.txt", "############\n"
                            "#......#...#\n"
                            "#o.o.@.#.o.#\n"
                            "############\n");
    Outcome outcome = run(SUREFOOT " reach coins.txt --goal all --map coins.png");
    assert_int_equal(outcome.status, 1);
    assert_contains(outcome.out, "every pickup: not found.\n"
                                 "  The best route takes 2 of 3 pickups, and leaves 152,40.\n");
    cJSON *root = cJSON_Parse(run(SUREFOOT " reach coins.txt --goal all --json").out);
    const cJSON *goal = cJSON_GetArrayItem(cJSON_GetObjectItem(root, "goals"), 0);
    assert_int_equal(cJSON_GetArraySize(cJSON_GetObjectItem(goal, "pickups_left")), 1);
    cJSON_Delete(root);
}

static void the_report_tells_of_crates_water_and_further_moves(void **state)
{
    (void)state;
    write_text("moves.txt", "###########################\n"
                            "#....................#....#\n"
                            "#....................#....#\n"
                            "#............#####...#...*#\n"
                            "#@.c.........#####~~~#~~###\n"
                            "##################~~~~~~###\n"
                            "##################~~~~~~###\n"
                            "###########################\n");
    const char *command = SUREFOOT " reach moves.txt --set jump.speed=240 --set body.push_speed=60 "
                                   "--set swim.speed=100 --set run.sprint_speed=200";
    Outcome outcome = run("%s --replay moves.replay", command);
    assert_int_equal(outcome.status, 0);
    assert_contains(outcome.out, "On the way: push the crate at 56,72 to ");
    assert_contains(outcome.out, ", then swim at ");
    assert_contains(outcome.out, "  Moves: sprint");
    outcome = run(SUREFOOT " sim moves.txt --input moves.replay");
    assert_int_equal(outcome.status, 0);
    assert_contains(outcome.out, "goal");
    cJSON *root = cJSON_Parse(run("%s --json", command).out);
    const cJSON *goal = cJSON_GetArrayItem(cJSON_GetObjectItem(root, "goals"), 0);
    assert_non_null(cJSON_GetObjectItem(cJSON_GetObjectItem(goal, "moves"), "sprint"));
    cJSON_Delete(root);
}

static void the_cavern_can_be_finished_the_same_way_on_any_threads(void **state)
{
    (void)state;
    Outcome outcome = run(SUREFOOT " reach cavern --threads 1 --replay cavern.txt");
    assert_int_equal(outcome.status, 0);
    char *report = strdup(outcome.out); // the next run frees it
    assert_non_null(report);
    assert_string_equal(run(SUREFOOT " reach cavern --threads 3 --replay cavern.txt").out, report);
    free(report);
    outcome = run(SUREFOOT " sim cavern --input cavern.txt");
    assert_int_equal(outcome.status, 0);
    assert_contains(outcome.out, "goal");
    assert_null(strstr(outcome.out, "respawn"));
}

static void a_miss_says_when_ladders_are_switched_off(void **state)
{
    (void)state;
    write_text("shaft.txt", "#*#\n#H#\n#H#\n#H#\n#H#\n#H#\n#H#\n#H#\n#@#\n###\n");
    Outcome outcome = run(SUREFOOT " reach shaft.txt");
    assert_int_equal(outcome.status, 1);
    assert_contains(outcome.out, "--set ladder.speed=90");
    assert_int_equal(run(SUREFOOT " reach shaft.txt --set ladder.speed=90").status, 0);
}

static const cJSON *member(const cJSON *object, const char *first, const char *second)
{
    return cJSON_GetObjectItem(cJSON_GetObjectItem(object, first), second);
}

static void a_comparison_lists_what_is_lost_and_a_map_is_drawn(void **state)
{
    (void)state;
    write_text("lower.ini", "[jump]\nspeed = 350\n");
    Outcome outcome = run(SUREFOOT " reach level.txt --compare lower.ini --json --map map.png");
    assert_int_equal(outcome.status, 1);
    cJSON *root = cJSON_Parse(outcome.out);
    const cJSON *compare = cJSON_GetObjectItem(root, "compare");
    assert_true(cJSON_IsTrue(cJSON_GetObjectItem(root, "all_reached")));
    assert_int_equal(cJSON_GetArraySize(member(root, "coverage", "traps")), 1);
    assert_int_equal(cJSON_GetArraySize(cJSON_GetObjectItem(compare, "changes")), 1);
    assert_int_equal(cJSON_GetArraySize(member(compare, "loses", "goals")), 1);
    assert_int_equal(cJSON_GetArraySize(member(compare, "loses", "floors")), 1);
    assert_int_equal(cJSON_GetArraySize(member(compare, "gains", "floors")), 0);
    cJSON_Delete(root);
    Picture map = {0};
    assert_true(picture_load(&map, "map.png", 0, NULL));
    picture_free(&map);
}

static void with_no_goal_it_reports_coverage_and_entities(void **state)
{
    (void)state;
    need_sample(TYPICAL_SAMPLE);
    Outcome outcome = run(SUREFOOT " reach '" TYPICAL_SAMPLE "' --effort 0");
    assert_int_equal(outcome.status, 0);
    assert_contains(outcome.out, "places to stand reached");
    assert_contains(outcome.out, "Chest: ");
    assert_contains(outcome.out, "can be touched");
}

static void bad_options_exit_2(void **state)
{
    (void)state;
    const char *options[] = {"--to 5", "--effort 9", "--threads 0", "--compare missing.ini",
                             "--replay no/such/folder"};
    for (int i = 0; i < COUNT_OF(options); i++) {
        assert_int_equal(run(SUREFOOT " reach level.txt %s", options[i]).status, 2);
    }
}

static void no_output_replaces_the_level(void **state)
{
    (void)state;
    write_text("mine.ini", "preset = agile\n");
    const char *options[] = {"--replay ./level.txt", "--replay mine.ini", "--map level.txt"};
    for (int i = 0; i < COUNT_OF(options); i++) {
        Outcome outcome = run(SUREFOOT " reach level.txt %s", options[i]);
        assert_int_equal(outcome.status, 2);
        assert_contains(outcome.err, options[i]);
    }
    assert_int_equal(run(SUREFOOT " info level.txt --character mine.ini").status, 0);
}

static void the_forest_can_be_finished(void **state)
{
    (void)state;
    Outcome outcome = run(SUREFOOT " reach forest --replay forest.txt");
    assert_int_equal(outcome.status, 0);
    assert_contains(outcome.out, "Sign");
    outcome = run(SUREFOOT " sim forest --input forest.txt");
    assert_int_equal(outcome.status, 0);
    assert_contains(outcome.out, "goal");
    assert_null(strstr(outcome.out, "respawn"));
}

static int pixels_of(const Canvas *canvas, Color color)
{
    int count = 0;
    for (int i = 0; i < canvas->width * canvas->height; i++) {
        count += canvas->pixels[i] == color;
    }
    return count;
}

// Runs frames until the screen shows more of a colour than its swatch in the legend does.
static void await_color(Play *play, Color color)
{
    for (int frame = 0; frame < 20000; frame++) {
        assert_true(play_frame(play, 0, NULL));
        if (pixels_of(&play->screen, color) > 60) {
            return;
        }
        nanosleep(&(struct timespec){.tv_nsec = 5000000}, NULL);
    }
    fail_msg("the colour %x never showed", color);
}

static void the_overlay_follows_the_tuning(void **state)
{
    (void)state;
    const Color reached = 0xff7dffb0U;
    const Color trap = 0xffb46bffU;
    write_text("step.txt",
               "#..........#\n#.........*#\n#.......####\n#.@.....####\n############\n");
    Play *play = game_open("step.txt --size 480x270");
    assert_true(play_frame(play, 0, NULL));
    assert_int_equal(pixels_of(&play->screen, reached), 0);
    play_handle_event(play, &(Event){.type = EVENT_KEY, .code = KEY_LETTER('M'), .down = true});
    await_color(play, reached);
    SureTuning tuning = play->setup->unscaled;
    tuning.jump.speed = 100;
    assert_true(play_set_tuning(play, &tuning, NULL));
    await_color(play, trap);
    assert_true(play_load(play, &play->setup->request, true, NULL));
    await_color(play, reached);
    game_close(play);
}

static void the_companion_follows_the_tour_to_its_end(void **state)
{
    (void)state;
    Play *play = game_open("forest --size 480x270");
    SureReplay *tour = replay_load(SUREFOOT_SOURCE_DIR "/assets/forest-tour.txt", NULL);
    void *companion = COMPANION_OVERLAY.open(play);
    SureVec2 gap = {0, 0};
    bool together = false;
    for (SureTick end = sure_replay_length(tour); !together && play->game.tick < end + 1800;) {
        SureButtons buttons = sure_replay_buttons(tour, play->game.tick + 1);
        sure_game_step(&play->game, &play->setup->game, buttons, NULL);
        COMPANION_OVERLAY.tick(companion, play);
        SureVec2 feet = companion_game(companion)->hero.mover.position;
        gap = (SureVec2){play->game.hero.mover.position.x - feet.x,
                         play->game.hero.mover.position.y - feet.y};
        together = play->game.tick > end && fabs(gap.x) < 40 && fabs(gap.y) < 16;
    }
    assert_near(gap.x, 0, 40);
    assert_near(gap.y, 0, 16);
    COMPANION_OVERLAY.close(companion, play);
    sure_replay_destroy(tour);
    game_close(play);
}

int main(void)
{
    enter_folder("reach");
    write_text("level.txt", LEVEL);
    setenv("SDL_VIDEODRIVER", "dummy", 1);
    setenv("SDL_RENDER_DRIVER", "software", 1);
    setenv("SDL_AUDIODRIVER", "none-such", 1);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_goal_gets_a_replay_that_sim_confirms),
        cmocka_unit_test(a_miss_is_worded_honestly),
        cmocka_unit_test(the_report_tells_of_keys_and_doors_and_only_counts_coins),
        cmocka_unit_test(a_pickup_that_is_out_of_reach_is_named),
        cmocka_unit_test(the_report_tells_of_crates_water_and_further_moves),
        cmocka_unit_test(the_cavern_can_be_finished_the_same_way_on_any_threads),
        cmocka_unit_test(a_miss_says_when_ladders_are_switched_off),
        cmocka_unit_test(a_comparison_lists_what_is_lost_and_a_map_is_drawn),
        cmocka_unit_test(with_no_goal_it_reports_coverage_and_entities),
        cmocka_unit_test(bad_options_exit_2),
        cmocka_unit_test(no_output_replaces_the_level),
        cmocka_unit_test(the_forest_can_be_finished),
        cmocka_unit_test(the_overlay_follows_the_tuning),
        cmocka_unit_test(the_companion_follows_the_tour_to_its_end),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
