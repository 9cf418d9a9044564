// The surefoot.ini that the program finds near a level.
#include "process.h"

#define ROOM "#.@......#\n##########\n"
#define LEVEL "repo/game/levels/room.txt"

// Each file gives its own running speed, which tells which one was used.
static int make_folders(void **state)
{
    (void)state;
    run("rm -rf repo && mkdir -p repo/.git repo/game/levels");
    write_text(LEVEL, ROOM);
    write_text("surefoot.ini", "[run]\nspeed = 10\n");
    write_text("walk.txt", "10 right\n");
    return 0;
}

static Outcome walk(const char *options)
{
    Outcome outcome = run(SUREFOOT " sim " LEVEL " --input walk.txt %s", options);
    assert_int_equal(outcome.status, 0);
    return outcome;
}

static void the_nearest_within_the_repository_is_used(void **state)
{
    (void)state;
    Outcome outcome = walk("");
    assert_contains(outcome.out, ",180.0000,");
    assert_string_equal(outcome.err, "");

    write_text("repo/surefoot.ini", "[run]\nspeed = 20\n");
    outcome = walk("");
    assert_contains(outcome.out, ",20.0000,");
    assert_string_equal(outcome.err, "surefoot: using repo/surefoot.ini\n");
    outcome = run("cd repo/game/levels && " SUREFOOT " info room.txt");
    assert_string_equal(outcome.err, "surefoot: using ../../surefoot.ini\n");

    write_text("repo/game/levels/surefoot.ini", "[run]\nspeed = 30\n");
    assert_contains(walk("").out, ",30.0000,");
    outcome = walk("--character surefoot.ini");
    assert_contains(outcome.out, ",10.0000,");
    assert_string_equal(outcome.err, "");
}

static void a_built_in_level_has_none(void **state)
{
    (void)state;
    assert_string_equal(run(SUREFOOT " info forest").err, "");
}

static void a_preset_replaces_only_its_preset(void **state)
{
    (void)state;
    write_text("repo/surefoot.ini", "preset = snappy\n[run]\nspeed = 30\n");
    Outcome outcome = walk("--preset momentum");
    assert_contains(outcome.out, ",25.0000,"); // momentum takes time to get going
    assert_contains(outcome.out, ",30.0000,");
}

static void a_mistake_in_it_is_an_error(void **state)
{
    (void)state;
    write_text("repo/surefoot.ini", "[run]\nsped = 30\n");
    Outcome outcome = run(SUREFOOT " info " LEVEL);
    assert_int_equal(outcome.status, 2);
    assert_contains(outcome.err, "repo/surefoot.ini:2");
}

static void no_output_replaces_it(void **state)
{
    (void)state;
    write_text("repo/surefoot.ini", "[run]\nspeed = 30\n");
    run("ln -sf repo/surefoot.ini link.replay");
    Outcome outcome = run(SUREFOOT " sim " LEVEL " --input walk.txt --record link.replay");
    assert_int_equal(outcome.status, 2);
    assert_contains(outcome.err, "would replace a character's file, repo/surefoot.ini");
}

static void a_compared_hero_plays_by_its_rules(void **state)
{
    (void)state;
    write_text("repo/surefoot.ini", "[level]\ngoal = edge:right\n");
    write_text(LEVEL, "#.@.......\n##########\n");
    write_text("still.ini", "[run]\nspeed = 0\n");
    write_text("slow.ini", "[run]\nspeed = 90\n");
    assert_int_equal(run(SUREFOOT " reach " LEVEL " --compare slow.ini").status, 0);
    assert_int_equal(run(SUREFOOT " reach " LEVEL " --compare still.ini").status, 1);
}

static void a_replay_does_not_depend_on_it(void **state)
{
    (void)state;
    write_text("repo/surefoot.ini", "scale = 0.5\n[run]\nspeed = 60\n");
    walk("--record run.replay");
    const char *later[] = {"[run]\nspeed = 99\n[level]\nignore = Tiles\n", "[run]\nsped = 1\n"};
    const char *notes[] = {"for the hero's looks", "The replay runs without that file"};
    for (int i = 0; i < COUNT_OF(later); i++) {
        write_text("repo/surefoot.ini", later[i]);
        Outcome outcome = run(SUREFOOT " sim " LEVEL " --input run.replay");
        assert_int_equal(outcome.status, 0);
        assert_contains(outcome.out, ",30.0000,");
        assert_contains(outcome.err, notes[i]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(the_nearest_within_the_repository_is_used, make_folders),
        cmocka_unit_test_setup(a_built_in_level_has_none, make_folders),
        cmocka_unit_test_setup(a_preset_replaces_only_its_preset, make_folders),
        cmocka_unit_test_setup(a_mistake_in_it_is_an_error, make_folders),
        cmocka_unit_test_setup(no_output_replaces_it, make_folders),
        cmocka_unit_test_setup(a_compared_hero_plays_by_its_rules, make_folders),
        cmocka_unit_test_setup(a_replay_does_not_depend_on_it, make_folders),
    };
    enter_folder("nearby");
    return cmocka_run_group_tests(tests, NULL, NULL);
}
