// Levels of nine public games, each with nothing but its surefoot.ini from games/. What they must
// do is from the README beside the samples.
#include "process.h"

#include "setup/replays.h"

#include <stdlib.h>
#include <string.h>

#define GAMES SUREFOOT_SAMPLES_DIR "/games"

#define PLATFORMER "platformerYT/Content/level1.tmx"
#define CELESTE "bevy-celeste/assets/levels.ldtk"
#define PHASER "phaser-tutorial/assets/tilemaps/level1.json"
#define PIRATE "super-pirate-world/data/levels/1.tmx"
#define BLAZE "nuclear-blaze/res/levels/world.ldtk --level Level_7"
#define FROG_FILE "ninja-frog/res/world/world.ldtk"
#define FROG FROG_FILE " --level Level3"
#define PLATFORMS "platforms/assets/tiled/levels/level1.tmx"
#define GLITCH "glitch-jam/assets/data/level2.tmx"
#define RESPAWN "respawn/assets/levels.ldtk --level Level_4"

// Each game gets a folder with our file, and links to the samples.
static int lay_out_games(void **state)
{
    (void)state;
    return run("for file in '" SUREFOOT_SOURCE_DIR "'/tests/app/games/*/surefoot.ini; do "
               "game=$(basename \"$(dirname \"$file\")\") && mkdir -p $game && "
               "ln -sf \"$file\" '" GAMES "'/$game/* $game/ || exit 1; done")
        .status;
}

static int count(const char *text, const char *part)
{
    int found = 0;
    for (; (text = strstr(text, part)); text++) {
        found++;
    }
    return found;
}

static const char *play_from(const char *level, const char *feet, const char *script)
{
    write_text("script.txt", script);
    Outcome outcome = run(SUREFOOT " sim %s --spawn %s --input script.txt", level, feet);
    assert_int_equal(outcome.status, 0);
    return outcome.out;
}

static const char *drop(const char *level, const char *feet)
{
    return play_from(level, feet, "60");
}

typedef struct Row {
    double x, y, vx, vy;
} Row;

// The row that has `at` in it.
static Row row_at(const char *trace, const char *at)
{
    assert_non_null(at);
    while (at > trace && at[-1] != '\n') {
        at--;
    }
    double columns[4];
    for (int i = 0; i < COUNT_OF(columns); i++) {
        at = strchr(at, ',') + 1;
        columns[i] = strtod(at, NULL);
    }
    return (Row){columns[0], columns[1], columns[2], columns[3]};
}

static Row last_row(const char *trace)
{
    return row_at(trace, strrchr(trace, ','));
}

static Row row_before(const char *trace, const char *event)
{
    const char *at = strstr(trace, event);
    assert_non_null(at);
    while (*at != '\n') {
        at--;
    }
    return row_at(trace, at);
}

static void assert_rests_at(const char *level, const char *feet, double y)
{
    const char *trace = drop(level, feet);
    assert_int_equal(count(trace, "respawn"), 0);
    assert_near(last_row(trace).y, y, 0);
}

// Searches, and returns the trace of the route as sim confirms it.
static const char *route_through(const char *level)
{
    Outcome outcome =
        run("rm -f route.replay && " SUREFOOT " reach %s --replay route.replay", level);
    assert_int_equal(outcome.status, 0);
    outcome = run(SUREFOOT " sim %.*s --input route.replay", (int)strcspn(level, " "), level);
    assert_int_equal(outcome.status, 0);
    assert_contains(outcome.out, "goal");
    assert_int_equal(count(outcome.out, "respawn"), 0);
    return outcome.out;
}

static void assert_has_no_goal(const char *level)
{
    assert_contains(run(SUREFOOT " info %s", level).out, "Goal    none\n");
}

static void platformer_ends_at_a_goal_that_is_not_solid(void **state)
{
    (void)state;
    assert_rests_at(PLATFORMER, "992,370", 416);
    assert_contains(drop(PLATFORMER, "992,370"), "goal");
    const char *info = run(SUREFOOT " info " PLATFORMER).out;
    assert_true(strstr(info, "in layer \"Platforms\"") > strstr(info, "\nIgnored"));
    route_through(PLATFORMER);
}

static void celeste_has_stands_drifts_and_springs(void **state)
{
    (void)state;
    assert_rests_at(CELESTE, "216,200", 208);
    assert_near(last_row(play_from(CELESTE, "216,248", "1\n60 jump")).y, 208, 0); // from below
    assert_rests_at(CELESTE, "360,200", 216);
    const char *trace = drop(CELESTE, "252,244");
    assert_true(row_at(trace, strstr(trace, "spring")).vy < -300);
}

static void phaser_spikes_hurt_in_their_lower_part(void **state)
{
    (void)state;
    assert_rests_at(PHASER, "50,148", 256);
    // The spikes' picture starts at 192, and the hero falls less than 4 px a tick.
    assert_near(row_before(drop(PHASER, "200,160"), "hazard").y, 210, 2);
    assert_has_no_goal(PHASER);
}

static void pirate_world_has_a_moving_platform_and_no_bridge(void **state)
{
    (void)state;
    assert_rests_at(PIRATE, "230,1320", 1336);  // a palm
    assert_rests_at(PIRATE, "1437,1490", 1500); // a crate
    assert_rests_at(PIRATE, "1382,1410", 1426); // a shell
    assert_near(last_row(play_from(PIRATE, "1200,1400", "10\n120 jump")).y, 1280, 0);
    assert_contains(drop(PIRATE, "1504,1400"), "hazard"); // a saw

    Row carried = last_row(drop(PIRATE, "1312,1210"));
    assert_near(carried.x, 1312 + 60, 1);
    assert_near(carried.y, 1210, 0);
    assert_contains(drop(PIRATE, "1700,1200"), "hazard"); // the spikes under the track
    route_through(PIRATE);
}

static void nuclear_blaze_opens_its_door_only_to_the_key(void **state)
{
    (void)state;
    const double door = 290;
    const double half_width = 5;
    assert_near(last_row(play_from(BLAZE, "240,352", "200 right")).x, door - half_width, 0);
    const char *with_key = "10\n40 right\n20 right jump\n200 right";
    assert_true(last_row(play_from(BLAZE, "104,368", with_key)).x > door + 100);

    const char *trace = route_through(BLAZE);
    assert_true(row_at(trace, strstr(trace, "pickup")).x < door);
    // With the key buried in the ground there is no way on.
    assert_int_equal(
        run(SUREFOOT " reach " BLAZE " --rule 'key = Item where type=Key with box=0,99,16,16'")
            .status,
        1);
}

static void ninja_frog_has_springs_and_its_goal_is_every_fruit(void **state)
{
    (void)state;
    assert_contains(drop(FROG, "200,290"), "spring");
    assert_contains(run(SUREFOOT " info " FROG).out, "every pickup, of which there are 17\n");
    assert_int_equal(count(route_through(FROG), "goal"), 1);
    assert_contains(run(SUREFOOT " reach " FROG).out, "It takes 17 of 17 pickups.");
}

// The trace has one event for two fruit that go in one tick, so the library counts them. It has
// only the level and the replay.
static void ninja_frog_has_a_route_that_takes_every_fruit(void **state)
{
    (void)state;
    route_through(FROG);
    SureReplay *route = replay_load("route.replay", NULL);
    SureLevelOptions *options = sure_level_options_from_replay(route, NULL, NULL);
    SureLevel *level = sure_level_load(FROG_FILE, options, NULL);
    assert_non_null(level);
    const SureReplayHeader *header = sure_replay_header(route);
    SureRules rules;
    assert_true(sure_rules_prepare(&rules, &header->tuning, header->tick_rate, NULL));
    SureGameDef def = sure_game_def_default(&rules, level->world, header->spawn);
    assert_true(sure_replay_verify(route, &def, NULL));
    SureGame game;
    sure_game_init(&game, &def);
    while (game.tick < sure_replay_length(route)) {
        sure_game_step(&game, &def, sure_replay_buttons(route, game.tick + 1), NULL);
    }
    assert_int_equal(game.level.pickups, 17);
    sure_level_destroy(level);
    sure_level_options_destroy(options);
    sure_replay_destroy(route);
}

static void platforms_has_coins_and_no_goal(void **state)
{
    (void)state;
    assert_int_equal(count(drop(PLATFORMS, "196,150"), "pickup"), 1);
    assert_int_equal(count(run(SUREFOOT " info " PLATFORMS).out, "\n  pickup "), 5);
    assert_has_no_goal(PLATFORMS);
}

// In px/s^2, at the end of a jump that is still rising.
static double glitch_gravity(const char *feet)
{
    double before = last_row(play_from(GLITCH, feet, "40\n10 jump")).vy;
    return 60 * (last_row(play_from(GLITCH, feet, "40\n11 jump")).vy - before);
}

static void glitch_jam_has_lasers_and_a_pickup_that_lowers_gravity(void **state)
{
    (void)state;
    assert_contains(drop(GLITCH, "300,280"), "hazard");
    assert_near(glitch_gravity("184,224"), 550, 0.1);
    assert_near(glitch_gravity("64,270"), 250, 0.1);
    route_through(GLITCH);
}

// The game is won by splitting the hero in two, so one hero has no route.
static void respawn_has_its_star_as_the_goal(void **state)
{
    (void)state;
    assert_contains(play_from(RESPAWN, "150,48", "20 right"), "goal");
    Outcome outcome = run(SUREFOOT " reach " RESPAWN);
    assert_int_equal(outcome.status, 1);
    assert_contains(outcome.out, "Star at 184,40: not found");
}

int main(void)
{
    if (!sure_files_exist(NULL, GAMES "/README.md")) {
        puts("skipped: there is no " GAMES);
        return 77;
    }
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(platformer_ends_at_a_goal_that_is_not_solid),
        cmocka_unit_test(celeste_has_stands_drifts_and_springs),
        cmocka_unit_test(phaser_spikes_hurt_in_their_lower_part),
        cmocka_unit_test(pirate_world_has_a_moving_platform_and_no_bridge),
        cmocka_unit_test(nuclear_blaze_opens_its_door_only_to_the_key),
        cmocka_unit_test(ninja_frog_has_springs_and_its_goal_is_every_fruit),
        cmocka_unit_test(ninja_frog_has_a_route_that_takes_every_fruit),
        cmocka_unit_test(platforms_has_coins_and_no_goal),
        cmocka_unit_test(glitch_jam_has_lasers_and_a_pickup_that_lowers_gravity),
        cmocka_unit_test(respawn_has_its_star_as_the_goal),
    };
    enter_folder("games");
    return cmocka_run_group_tests(tests, lay_out_games, NULL);
}
