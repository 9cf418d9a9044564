// A newcomer's way from `init` to a verdict, in each of nine public games. The heroes and the truth
// are from the README beside the samples. Only lines that `init` wrote are changed.
#include "process.h"

#include <string.h>

#define GAMES SUREFOOT_SAMPLES_DIR "/games"

// 0 is none.
typedef struct Hero {
    int width, height, run, jump, gravity;
    int air_jumps, wall_jump, max_fall;
    double fall_multiplier;
} Hero;

static char level[256], ini[256];

static void edit(const char *script)
{
    Outcome outcome =
        run("sed -E '%s' %s > edited && ! cmp -s edited %s && mv edited %s", script, ini, ini, ini);
    if (outcome.status != 0) {
        fail_msg("%s has no line for %s", ini, script);
    }
}

// Uncomments a line, and types a figure over the first that it has.
static void type_figure(const char *section, const char *key, double figure)
{
    char script[256];
    snprintf(script, sizeof script, "/^\\[%s\\]/,/^$/s/^(# )?%s = [0-9.]+/%s  = %g/", section, key,
             key, figure);
    edit(script);
}

static void type_hero(Hero hero)
{
    type_figure("body", "width", hero.width);
    type_figure("body", "height", hero.height);
    type_figure("run", "speed", hero.run);
    type_figure("jump", "speed", hero.jump);
    type_figure("jump", "cut", 1);
    type_figure("jump", "coyote", 0);
    type_figure("jump", "air_jumps", hero.air_jumps);
    type_figure("fall", "gravity", hero.gravity);
    if (hero.max_fall > 0) {
        type_figure("fall", "max_speed", hero.max_fall);
    } else {
        edit("s/^# max_speed = [^#]*/max_speed = none /");
    }
    type_figure("fall", "multiplier", hero.fall_multiplier > 0 ? hero.fall_multiplier : 1);
    type_figure("wall", "jump_speed", hero.wall_jump);
}

static void start(const char *game, const char *folder, const char *file, Hero hero)
{
    snprintf(level, sizeof level, GAMES "/%s/%s/%s", game, folder, file);
    need_sample(level);
    snprintf(level, sizeof level, "%s/%s/%s", game, folder, file);
    snprintf(ini, sizeof ini, "%s/%s/surefoot.ini", game, folder);
    Outcome outcome =
        run("rm -rf %s && cp -RL '" GAMES "/%s' . && chmod -R u+w %s && " SUREFOOT " init %s", game,
            game, game, level);
    assert_int_equal(outcome.status, 0);
    assert_string_equal(outcome.err, "");
    type_hero(hero);
}

// Uncomments the choice that `offered` matches, and leaves it as `typed`, where \1 is that choice.
static void answer_as(const char *offered, const char *typed)
{
    char script[256];
    snprintf(script, sizeof script, "s/^# (%s)  +#.*/%s/", offered, typed);
    edit(script);
}

static void answer(const char *offered)
{
    answer_as(offered, "\\1");
}

static void ignore_the_rest(void)
{
    answer("ignore = .* [|] [^#]*");
}

static void assert_verdict(const char *options, const char *verdict)
{
    Outcome outcome = run(SUREFOOT " check %s --threads 1 %s", level, options);
    if (strncmp(outcome.out, verdict, strlen(verdict)) != 0) {
        fail_msg("expected %s, but: %s%s", verdict, outcome.out, outcome.err);
    }
    assert_int_equal(outcome.status, strcmp(verdict, "finished") != 0);
}

static void platformer_is_finished(void **state)
{
    (void)state;
    start("platformerYT", "Content", "level1.tmx", (Hero){32, 32, 60, 840, .gravity = 3600});
    answer("ignore = Platforms");
    assert_verdict("", "finished");
}

static void celeste_has_no_goal(void **state)
{
    (void)state;
    start("bevy-celeste", "assets", "levels.ldtk", (Hero){8, 8, 50, 300, .gravity = 981});
    answer("goal = none");
    answer("one_way = WoodenStand");
    answer("solid = Snowdrift");
    ignore_the_rest();
    assert_verdict("", "no_goal");
    assert_contains(run("echo 60 | " SUREFOOT " sim %s --spawn 216,200 --input -", level).out,
                    "\n60,216.0000,208.0000,");
}

static void phaser_gets_a_spawn_and_has_no_goal(void **state)
{
    (void)state;
    start("phaser-tutorial", "assets/tilemaps", "level1.json",
          (Hero){96, 96, 200, 350, .gravity = 500});
    assert_verdict("", "no_spawn");
    answer_as("spawn = [0-9,]+([^#]*)", "spawn = 50,148\\2");
    answer("goal = none");
    assert_verdict("", "no_goal");
}

static void pirate_world_is_finished(void **state)
{
    (void)state;
    start("super-pirate-world", "data/levels", "1.tmx",
          (Hero){34, 60, 200, 900, 1300, .wall_jump = 900});
    answer("hazard = spike");
    answer("hazard = saw where [^#]*");
    answer("one_way = helicopter with [^#]*");
    answer("one_way = Platforms");
    answer("solid = crate");
    answer("one_way = palm_large");
    answer("solid = shell");
    ignore_the_rest();
    assert_verdict("", "finished");
}

static void nuclear_blaze_is_finished(void **state)
{
    (void)state;
    start("nuclear-blaze", "res/levels", "world.ldtk", (Hero){10, 14, 80, 326, .gravity = 1222});
    answer("ignore = Pipes");
    answer("ignore = Properties");
    answer("ignore = FireStarter");
    answer("ignore = Door where level=Intro");
    answer("ignore = Item where level=[^#]*");
    ignore_the_rest();
    assert_verdict("--stage Level_7", "finished");
    // Answering for the open doors of other stages has not opened the locked one.
    assert_contains(run(SUREFOOT " info %s --stage Level_7", level).out, "\"Door\": until=Key");
}

static void ninja_frog_takes_every_fruit(void **state)
{
    (void)state;
    start("ninja-frog", "res/world", "world.ldtk",
          (Hero){10, 14, 213, 867, 5778, .air_jumps = 1, .max_fall = 219, .fall_multiplier = 0.4});
    answer("goal = all");
    answer_as("spring = Jumper", "\\1 with height=202");
    assert_verdict("--stage Level3", "finished");
}

static void platforms_has_no_goal(void **state)
{
    (void)state;
    start("platforms", "assets/tiled/levels", "level1.tmx",
          (Hero){24, 28, 100, 200, .gravity = 500});
    answer("goal = none");
    assert_verdict("", "no_goal");
}

static void glitch_jam_is_finished(void **state)
{
    (void)state;
    start("glitch-jam", "assets/data", "level2.tmx", (Hero){12, 28, 125, 250, .gravity = 550});
    answer("solid = Tiles");
    answer_as("gravity = Coin with [^#]*", "gravity = Coin with scale=0.4545 keep=true");
    assert_verdict("", "finished");
}

static void respawn_needs_the_split_for_its_star(void **state)
{
    (void)state;
    start("respawn", "assets", "levels.ldtk", (Hero){32, 32, 120, 300, .gravity = 800});
    answer("goal = Star");
    assert_verdict("--stage Level_4", "not_found");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(platformer_is_finished),
        cmocka_unit_test(celeste_has_no_goal),
        cmocka_unit_test(phaser_gets_a_spawn_and_has_no_goal),
        cmocka_unit_test(pirate_world_is_finished),
        cmocka_unit_test(nuclear_blaze_is_finished),
        cmocka_unit_test(ninja_frog_takes_every_fruit),
        cmocka_unit_test(platforms_has_no_goal),
        cmocka_unit_test(glitch_jam_is_finished),
        cmocka_unit_test(respawn_needs_the_split_for_its_star),
    };
    enter_folder("newcomer");
    return cmocka_run_group_tests(tests, NULL, NULL);
}
