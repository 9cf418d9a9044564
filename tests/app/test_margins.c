// `surefoot reach`: margins, near misses, and the limits on them and on the report.
#include "process.h"
#include "reach/allowance.h"
#include "reach/margin.h"

#include <cJSON.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#define REACH SUREFOOT " reach --effort 0 --threads 1 "

// A step of one tile, and then one of four. A jump of 380 px/s rises 62.5 px, which is enough for a
// capsule's round foot but not for a box.
static const char *const STEPS = "#########\n"
                                 "#.......#\n"
                                 "#......*#\n"
                                 "#.....###\n"
                                 "#.....###\n"
                                 "#.....###\n"
                                 "#.....###\n"
                                 "#@.######\n"
                                 "#########\n";

// The way to the goal is two tiles high.
static const char *const TUNNEL = "########\n"
                                  "#..#####\n"
                                  "#......#\n"
                                  "#@....*#\n"
                                  "########\n";

// The goal is on a cliff of five tiles, with an entity at its foot.
static const char *const CLIFF =
    "<map version='1.10' orientation='orthogonal' width='6' height='10' tilewidth='16' "
    "tileheight='16'><objectgroup name='things'>"
    "<object id='1' type='solid' x='0' y='144' width='96' height='16'/>"
    "<object id='2' type='solid' x='64' y='64' width='32' height='80'/>"
    "<object id='3' type='solid' x='-16' y='0' width='16' height='160'/>"
    "<object id='4' type='spawn' x='8' y='144'><point/></object>"
    "<object id='5' type='goal' x='80' y='48' width='16' height='16'/>"
    "<object id='6' type='Big Shelf' x='32' y='104' width='32' height='8'/>"
    "</objectgroup></map>\n";

// Follows names and indices, as in "margins/0/sides". NULL when there is no such item.
static const cJSON *item_at(const cJSON *item, const char *path)
{
    while (item && *path) {
        char name[32];
        int length = (int)strcspn(path, "/");
        snprintf(name, sizeof name, "%.*s", length, path);
        if (cJSON_IsArray(item)) {
            item = cJSON_GetArrayItem(item, (int)strtol(name, NULL, 10));
        } else {
            item = cJSON_GetObjectItem(item, name);
        }
        path += length + (path[length] == '/');
    }
    return item;
}

static const char *text_at(const cJSON *item, const char *path)
{
    const char *text = cJSON_GetStringValue(item_at(item, path));
    return text ? text : "(no text)";
}

static double number_at(const cJSON *item, const char *path)
{
    assert_true(cJSON_IsNumber(item_at(item, path)));
    return cJSON_GetNumberValue(item_at(item, path));
}

static void assert_replay_wins(const char *level, const char *replay)
{
    Outcome outcome = run(SUREFOOT " sim %s --input %s", level, replay);
    assert_int_equal(outcome.status, 0);
    assert_contains(outcome.out, "goal");
}

static void a_margin_holds_with_a_replay_and_is_lost_one_notch_on(void **state)
{
    (void)state;
    Outcome outcome = run(REACH "steps.txt --margin jump.speed --replay m.txt --json");
    assert_int_equal(outcome.status, 0);
    cJSON *root = cJSON_Parse(outcome.out);
    const cJSON *down = item_at(root, "margins/0/sides/0");
    assert_string_equal(text_at(root, "margins/0/ending"), "finished");
    assert_string_equal(text_at(down, "limit"), "lost");
    assert_contains(text_at(down, "words"), "jump.speed can fall from 420 to 380; then the ledge");
    assert_near(number_at(down, "next"), 375, 0);
    assert_near(number_at(down, "gives_out/to/x"), 96, 8);
    assert_near(number_at(down, "gives_out/to/y"), 48, 2);
    assert_string_equal(text_at(down, "replays/0"), "m-jump.speed-down.txt");
    assert_string_equal(text_at(root, "margins/0/sides/1/limit"), "range");
    cJSON_Delete(root);
    assert_replay_wins("steps.txt", "m-jump.speed-down.txt");
    assert_replay_wins("steps.txt", "m-jump.speed-up.txt");
    assert_contains(run("cat m-jump.speed-down.txt").out, "set jump.speed=380\n");
    assert_int_equal(run(REACH "steps.txt --set jump.speed=375 --near-miss-steps 0").status, 1);
}

static void a_margin_is_in_the_units_of_set_at_any_scale(void **state)
{
    (void)state;
    Outcome outcome = run(REACH "tunnel.txt --scale 0.5 --margin body.height --replay s.txt");
    assert_contains(outcome.out, "body.height can rise from 24 to 64; then");
    assert_replay_wins("tunnel.txt", "s-body.height-up.txt");
}

static void switches_choices_counts_and_words_have_margins(void **state)
{
    (void)state;
    Outcome outcome = run(REACH "steps.txt --set jump.speed=380 --margin body.shape "
                                "--margin jump.air_jumps --margin fall.max_speed");
    assert_int_equal(outcome.status, 0);
    assert_contains(outcome.out, "body.shape cannot change from capsule to box: the ledge at");
    assert_contains(outcome.out, "jump.air_jumps can rise from 0 to 5, the end of its range");
    assert_contains(outcome.out, "fall.max_speed can rise from 600 to none");
}

static void a_height_that_is_not_given_starts_from_the_jump_as_it_is(void **state)
{
    (void)state;
    // 400 * 400 / (2 * 1000)
    Outcome outcome =
        run(REACH "tunnel.txt --set jump.speed=400 --set fall.gravity=1000 --margin jump.height");
    assert_contains(outcome.out, "jump.height can fall from 80 to 8, the end");
}

static void a_value_that_makes_no_game_ends_a_margin(void **state)
{
    (void)state;
    Outcome outcome = run(REACH "tunnel.txt --set jump.time_to_apex=0.3 --margin jump.hold_time");
    assert_contains(outcome.out, "jump.hold_time can rise from none to 0.295; then jump.hold_time");
    write_text("box.txt", "####\n#..#\n#@*#\n####\n");
    outcome = run(REACH "box.txt --margin body.height");
    assert_contains(outcome.out, "; then the body does not fit at the spawn");
}

static void a_margin_is_about_the_goals_that_were_reached(void **state)
{
    (void)state;
    const char *options = "--margin jump.speed --near-miss-steps 0 --to 900,0";
    Outcome outcome = run(REACH "steps.txt %s", options);
    assert_int_equal(outcome.status, 1);
    assert_contains(outcome.out, "no margins, as no goal was reached");
    outcome = run(REACH "steps.txt %s --to 24,120 --to 120,40", options);
    assert_int_equal(outcome.status, 1);
    assert_contains(outcome.out, "Margins, for the goals that were reached:\n");
    assert_contains(outcome.out, ", for goal 3.\n");
}

static void a_margin_that_cannot_be_found_is_refused_with_the_cause(void **state)
{
    (void)state;
    write_text("empty.txt", "#@.#\n####\n");
    static const char *const cases[][2] = {
        {"steps.txt --margin jump.sped", "did you mean 'jump.speed'?"},
        {"steps.txt --margin dash.time", "while dash.speed is off"},
        {"steps.txt --margin run.turning", "is 'same'"},
        {"steps.txt --margin body.mask", "not an amount"},
        {"steps.txt --preset agile --margin run.air_friction", "run.air_braking takes its place"},
        {"empty.txt --margin jump.speed", "--margin needs a goal"},
        {"empty.txt --via 8,8", "--via needs a goal"},
        {"steps.txt --via 8", "--via"},
        {"x-run.speed-up.txt --margin run.speed --replay x.txt", "would replace"}};
    write_text("x-run.speed-up.txt", TUNNEL);
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Outcome outcome = run(REACH "%s", cases[i][0]);
        assert_int_equal(outcome.status, 2);
        assert_contains(outcome.err, cases[i][1]);
    }
}

static bool is_set(void *flag)
{
    return *(const bool *)flag;
}

static void a_margin_is_the_same_in_slices_and_loses_nothing_when_cancelled(void **state)
{
    (void)state;
    Arguments arguments = {.level = "steps.txt"};
    SetupRequest request = setup_request(&arguments);
    Setup *setup = setup_load(&request, NULL);
    assert_non_null(setup);
    bool cancelled = false;
    SurveyOptions options = {.threads = 1, .cancelled = is_set, .cancel_context = &cancelled};
    Survey *survey = survey_create(setup, &options, NULL);
    survey_run(survey, "Searching");
    Margin *whole = margin_create(survey, "jump.speed", NULL);
    Margin *sliced = margin_create(survey, "jump.speed", NULL);
    Margin *cut = margin_create(survey, "jump.speed", NULL);
    survey_destroy(survey);
    assert_false(margin_advance(whole, UINT64_MAX));
    while (margin_advance(sliced, 100)) {
        assert_true(margin_result(sliced)->sides[0].holds >= margin_result(whole)->sides[0].holds);
    }
    assert_int_equal(margin_result(sliced)->steps, margin_result(whole)->steps);

    while (margin_result(cut)->sides[0].holds == margin_result(cut)->value) {
        assert_true(margin_advance(cut, 1));
    }
    cancelled = true;
    assert_false(margin_advance(cut, UINT64_MAX));
    assert_int_equal(margin_result(cut)->status, SURE_REACH_STOPPED);
    assert_int_equal(margin_result(cut)->sides[0].limit, LIMIT_UNKNOWN);
    char words[MARGIN_WORDS_SIZE];
    margin_words(margin_result(cut), 0, words);
    assert_contains(words, "and perhaps further");
    margin_destroy(whole);
    margin_destroy(sliced);
    margin_destroy(cut);
    setup_destroy(setup);
}

static void a_miss_names_the_smallest_change_on_any_threads(void **state)
{
    (void)state;
    const char *command =
        SUREFOOT " reach steps.txt --effort 0 --set jump.speed=360 --replay n.txt";
    Outcome outcome = run("%s --threads 1 --json", command);
    assert_int_equal(outcome.status, 1);
    char *report = strdup(outcome.out); // the next run frees it
    assert_string_equal(run("%s --threads 3 --json", command).out, report);
    cJSON *root = cJSON_Parse(report);
    free(report);
    const cJSON *miss = item_at(root, "goals/0/near_miss");
    assert_string_equal(text_at(miss, "ending"), "finished");
    assert_string_equal(text_at(miss, "tuning/key"), "jump.speed");
    assert_near(number_at(miss, "tuning/to"), 380, 0);
    assert_null(item_at(miss, "thing"));
    assert_replay_wins("steps.txt", text_at(miss, "tuning/replay"));
    cJSON_Delete(root);
}

static void a_miss_names_a_change_that_is_not_of_the_jump(void **state)
{
    (void)state;
    Outcome outcome = run(REACH "tunnel.txt --set body.height=40");
    assert_contains(outcome.out, "a route with --set body.height=32, in place of 40 (-20.0%).");
}

static void a_miss_names_a_thing_that_was_ignored_or_off(void **state)
{
    (void)state;
    write_text("cliff.tmx", CLIFF);
    Outcome outcome = run(REACH "cliff.tmx --set jump.speed=330 --replay c.txt --json");
    cJSON *root = cJSON_Parse(outcome.out);
    const cJSON *thing = item_at(root, "goals/0/near_miss/thing");
    assert_string_equal(text_at(thing, "name"), "Big Shelf");
    assert_replay_wins("cliff.tmx", text_at(thing, "replay"));
    outcome = run(REACH "cliff.tmx --set jump.speed=330 --rule '%s'", text_at(thing, "rule"));
    assert_int_equal(outcome.status, 0);
    cJSON_Delete(root);

    // The same shelf would do as well if it were called a sign.
    char level[2048];
    const char *name = strstr(CLIFF, "Big Shelf");
    snprintf(level, sizeof level, "%.*sBig Sign%s", (int)(name - CLIFF), CLIFF,
             name + strlen("Big Shelf"));
    write_text("sign.tmx", level);
    outcome = run(REACH "sign.tmx --set jump.speed=330");
    assert_contains(outcome.out, "Big Sign: 1");
    assert_null(strstr(outcome.out, "the ignored Big Sign"));

    write_text("shaft.txt", "#*#\n#H#\n#H#\n#H#\n#H#\n#H#\n#H#\n#H#\n#@#\n###\n");
    assert_contains(run(REACH "shaft.txt").out, "--set ladder.speed=90, which puts the level's");
}

static void a_miss_says_when_nothing_helps_or_the_steps_ran_out(void **state)
{
    (void)state;
    write_text("walled.txt", "#####\n#.#.#\n#@#*#\n#####\n");
    Outcome outcome = run(REACH "walled.txt");
    assert_contains(outcome.out, "No change of one tunable or ignored thing was found");
    assert_null(strstr(outcome.out, "ran out"));
    cJSON *root = cJSON_Parse(run(REACH "steps.txt --to 900,0 --near-miss-steps 0.05 --json").out);
    assert_string_equal(text_at(root, "goals/0/near_miss/ending"), "step_limit");
    assert_near(number_at(root, "goals/0/near_miss/steps"), 55000, 5000);
    cJSON_Delete(root);
}

static void what_a_comparison_had_no_time_to_find_is_not_lost(void **state)
{
    (void)state;
    // The second hero has so many states that its map passes the limit.
    write_text("able.ini", "preset = acrobat\n");
    const char *command =
        SUREFOOT " reach steps.txt --threads 1 --compare able.ini --memory-limit 1";
    cJSON *root = cJSON_Parse(run("%s --json", command).out);
    assert_string_equal(text_at(root, "compare/search/ending"), "memory_limit");
    assert_true(cJSON_IsFalse(item_at(root, "compare/loses/known")));
    assert_null(item_at(root, "compare/loses/floors/0"));
    assert_null(item_at(root, "compare/loses/goals/0"));
    cJSON_Delete(root);
    assert_contains(run("%s", command).out, "What it loses is not known");
}

static void json_keeps_within_the_memory_limit_and_says_what_it_left_out(void **state)
{
    (void)state;
    const int signs = 4000;
    FILE *file = fopen("signs.tmx", "w");
    assert_non_null(file);
    fprintf(file, "%.*s", (int)(strstr(CLIFF, "</objectgroup>") - CLIFF), CLIFF);
    for (int i = 0; i < signs; i++) {
        fprintf(file, "<object id='%d' type='Sign' x='8' y='8'/>", 10 + i);
    }
    fputs("</objectgroup></map>", file);
    fclose(file);
    cJSON *root = cJSON_Parse(run(REACH "signs.tmx --to 24,136 --memory-limit 2 --json").out);
    assert_true(cJSON_IsTrue(item_at(root, "all_reached")));
    assert_string_equal(text_at(root, "report/ending"), "memory_limit");
    assert_string_equal(text_at(root, "report/left_out/0"), "entities");
    assert_in_range(cJSON_GetArraySize(item_at(root, "ignored_entities")), 1, signs - 1);
    cJSON_Delete(root);
}

static void a_report_that_is_late_says_what_it_left_out(void **state)
{
    (void)state;
    const double minute = 60;
    Allowance unlimited = allowance_create(HUGE_VAL, 0);
    unlimited.start -= minute;
    assert_true(allowance_permits(&unlimited, PART_STORIES));
    Allowance late = allowance_create(unlimited.start, 0);
    late.start -= minute;
    assert_false(allowance_permits(&late, PART_STORIES));
    assert_string_equal(late.ending, "time_limit");
    assert_true(late.left_out[PART_STORIES] && !late.left_out[PART_REPLAYS]);
}

static const char *const HALL = "############\n"
                                "#..........#\n"
                                "#.....@.*..#\n"
                                "############\n";

// The tick at which a trace first has the feet within a tile of `x`, or -1.
static long first_tick_near(const char *trace, double x)
{
    for (const char *line = strchr(trace, '\n'); line && line[1]; line = strchr(line + 1, '\n')) {
        char *rest;
        long tick = strtol(line + 1, &rest, 10);
        if (fabs(strtod(rest + 1, NULL) - x) < USUAL_TILE) {
            return tick;
        }
    }
    return -1;
}

static void vias_are_visited_in_order(void **state)
{
    (void)state;
    write_text("hall.txt", HALL);
    Outcome outcome = run(REACH "hall.txt --via 168,40 --via 24,40 --replay v.txt");
    assert_int_equal(outcome.status, 0);
    assert_contains(outcome.out, "via 1 at 168,40: reached.\nvia 2 at 24,40: reached.\n");
    const char *trace = run(SUREFOOT " sim hall.txt --input v.txt").out;
    assert_true(first_tick_near(trace, 168) > 0);
    assert_true(first_tick_near(trace, 24) > first_tick_near(trace, 168));
}

static void the_via_that_is_not_found_is_named(void **state)
{
    (void)state;
    const char *command = REACH "steps.txt --set jump.speed=360 --via 56,104 --via 120,40 "
                                "--via 24,120 --to 24,120";
    Outcome outcome = run("%s", command);
    assert_int_equal(outcome.status, 1);
    assert_contains(outcome.out, "via 2 at 120,40: not found. The nearest approach was");
    assert_contains(outcome.out, "not found, as it comes after via 2.\n"
                                 "  There is a route with --set jump.speed=");
    cJSON *root = cJSON_Parse(run("%s --json --near-miss-steps 0", command).out);
    assert_true(cJSON_IsTrue(item_at(root, "vias/0/reached")));
    assert_true(cJSON_IsFalse(item_at(root, "vias/1/reached")));
    assert_near(number_at(root, "vias/1/nearest/x"), 90, 4);
    assert_true(cJSON_IsFalse(item_at(root, "vias/2/reached")));
    cJSON_Delete(root);
}

static void a_margin_keeps_to_the_vias(void **state)
{
    (void)state;
    Outcome outcome = run(REACH "steps.txt --via 128,40 --to 24,120 --margin jump.speed");
    assert_contains(outcome.out, "jump.speed can fall from 420 to 380; then the ledge at");
}

int main(void)
{
    enter_folder("margins");
    write_text("steps.txt", STEPS);
    write_text("tunnel.txt", TUNNEL);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_margin_holds_with_a_replay_and_is_lost_one_notch_on),
        cmocka_unit_test(a_margin_is_in_the_units_of_set_at_any_scale),
        cmocka_unit_test(switches_choices_counts_and_words_have_margins),
        cmocka_unit_test(a_height_that_is_not_given_starts_from_the_jump_as_it_is),
        cmocka_unit_test(a_value_that_makes_no_game_ends_a_margin),
        cmocka_unit_test(a_margin_is_about_the_goals_that_were_reached),
        cmocka_unit_test(a_margin_that_cannot_be_found_is_refused_with_the_cause),
        cmocka_unit_test(a_margin_is_the_same_in_slices_and_loses_nothing_when_cancelled),
        cmocka_unit_test(a_miss_names_the_smallest_change_on_any_threads),
        cmocka_unit_test(a_miss_names_a_change_that_is_not_of_the_jump),
        cmocka_unit_test(a_miss_names_a_thing_that_was_ignored_or_off),
        cmocka_unit_test(a_miss_says_when_nothing_helps_or_the_steps_ran_out),
        cmocka_unit_test(what_a_comparison_had_no_time_to_find_is_not_lost),
        cmocka_unit_test(json_keeps_within_the_memory_limit_and_says_what_it_left_out),
        cmocka_unit_test(a_report_that_is_late_says_what_it_left_out),
        cmocka_unit_test(vias_are_visited_in_order),
        cmocka_unit_test(the_via_that_is_not_found_is_named),
        cmocka_unit_test(a_margin_keeps_to_the_vias),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
