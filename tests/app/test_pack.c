// `surefoot pack`, and what the other commands make of a pack.
#include "process.h"

#include <string.h>

#define PACKS "'" SUREFOOT_SOURCE_DIR "/tests/released/0.2.0/packs'"
#define ASSETS "'" SUREFOOT_SOURCE_DIR "/assets'"

static const char STAGE_MAP[] =
    "<map orientation='orthogonal' width='4' height='4' tilewidth='16' tileheight='16'>"
    "<objectgroup name='Things'><object id='1' name='Player' x='8' y='48'><point/></object>"
    "<object id='2' name='Goal' x='48' y='32' width='16' height='16'/>"
    "<object id='3' name='Solid' x='0' y='48' width='64' height='16'/></objectgroup></map>";

// A game with two levels, and any pictures for their art.
static int make_game(void **state)
{
    (void)state;
    write_text("walk.txt", "45 right\n");
    return run("rm -rf game moved out && mkdir -p game/.git game/maps/art game/packs out && "
               "cp " PACKS "/yard.tmx " PACKS "/halls.ldtk game/maps && "
               "cp " ASSETS "/forest-tiles.png game/maps/art/tiles.png && "
               "cp " ASSETS "/hero.png game/maps/art/sky.png")
        .status;
}

static Outcome succeed(const char *words)
{
    Outcome outcome = run(SUREFOOT " %s", words);
    if (outcome.status != 0) {
        fail_msg("%s: %s%s", words, outcome.out, outcome.err);
    }
    return outcome;
}

static void refuse(const char *words, const char *cause)
{
    Outcome outcome = run(SUREFOOT " %s", words);
    assert_int_equal(outcome.status, 2);
    assert_contains(outcome.err, cause);
}

static void assert_same_files(const char *a, const char *b)
{
    assert_int_equal(run("cmp %s %s", a, b).status, 0);
}

static void a_moved_game_looks_as_its_source_did(void **state)
{
    (void)state;
    Outcome outcome = succeed("pack \"$PWD\"/game/maps/yard.tmx --output game/packs/yard.pack");
    assert_string_equal(outcome.out, "game/packs/yard.pack\n");
    assert_int_equal(run("grep -aqF ../maps/art/sky.png game/packs/yard.pack").status, 0);
    assert_int_equal(run("grep -aqF game/ game/packs/yard.pack").status, 1);
    succeed("render game/maps/yard.tmx --input walk.txt --size 192x80 --output out/source.gif");
    run("mv game moved");
    outcome = succeed(
        "render moved/packs/yard.pack --input walk.txt --size 192x80 --output out/pack.gif");
    assert_string_equal(outcome.err, "");
    assert_same_files("out/source.gif", "out/pack.gif");
}

static void the_bytes_do_not_depend_on_how_the_paths_are_written(void **state)
{
    (void)state;
    succeed("pack game/maps/yard.tmx --output game/packs/a.pack");
    run("cd game/maps && " SUREFOOT " pack ./yard.tmx --output \"$(pwd -P)\"/../packs/b.pack");
    assert_same_files("game/packs/a.pack", "game/packs/b.pack");
    succeed("pack game/packs/a.pack --output game/packs/b.pack");
    assert_same_files("game/packs/a.pack", "game/packs/b.pack");
    run("cd game/packs && " SUREFOOT " pack ../maps/yard.tmx --output /dev/stdout | cat > b.pack");
    assert_same_files("game/packs/a.pack", "game/packs/b.pack");
}

static void a_path_from_another_computer_is_not_kept(void **state)
{
    (void)state;
    run("sed 's|art/sky.png|C:/Users/Ann/sky.png|' game/maps/yard.tmx > game/maps/far.tmx");
    Outcome outcome = succeed("pack game/maps/far.tmx --output out/far.pack");
    assert_contains(outcome.err, "a game will not draw the missing images");
    assert_contains(succeed("info out/far.pack").err, "the image out/sky.png is missing");
    run("cp game/maps/art/sky.png out");
    assert_contains(succeed("info out/far.pack").err, "was missing when the level was packed");
}

static void it_tells_of_images_that_will_not_ship(void **state)
{
    (void)state;
    assert_null(strstr(succeed("pack game/maps/yard.tmx --output out/a.pack").err, "whole path"));
    run("sed 's|art/sky.png|/dev/sky.png|' game/maps/yard.tmx > game/maps/far.tmx");
    assert_contains(succeed("pack game/maps/far.tmx --output out/a.pack").err,
                    "holds the whole path of /dev/sky.png");
    run("sed 's|sky.png|sky.aseprite|' game/maps/yard.tmx > game/maps/raw.tmx");
    assert_contains(succeed("pack game/maps/raw.tmx --output out/a.pack").err,
                    "cannot decode game/maps/art/sky.aseprite");
}

static void it_says_what_became_of_several_stages(void **state)
{
    (void)state;
    write_text("out/a.tmx", STAGE_MAP);
    write_text("out/b.tmx", STAGE_MAP);
    write_text("out/two.world",
               "{\"type\": \"world\", \"maps\": [{\"fileName\": \"a.tmx\", \"x\": 0, \"y\": 0},"
               "{\"fileName\": \"b.tmx\", \"x\": 640, \"y\": 0}]}");
    assert_contains(succeed("pack out/two.world --output out/a.pack").err,
                    "one world with 2 of the file's 2 levels, and one spawn, in a.");
    assert_null(
        strstr(succeed("pack out/two.world --stage b --output out/b.pack").err, "world with"));
    succeed("pack out/two.world --level b --output out/c.pack");
    assert_null(strstr(succeed("check out --threads 1 2>&1").out, ".pack"));
}

static void a_built_in_level_comes_with_its_art(void **state)
{
    (void)state;
    write_text("out/forest-backdrop.png", "mine");
    Outcome outcome = succeed("pack forest --output out/forest.pack");
    assert_contains(outcome.err, "out/forest-backdrop.png is kept");
    assert_string_equal(run("cat out/forest-backdrop.png").out, "mine");
    assert_same_files("out/forest-tiles.png", ASSETS "/forest-tiles.png");
    succeed("sim forest --input " ASSETS "/forest-tour.txt --record out/tour.replay");
    succeed("sim out/forest.pack --input out/tour.replay");
    assert_contains(succeed("sim out/forest.pack --input " ASSETS "/forest-tour.txt").out, "goal");
    refuse("pack forest --output game/forest-tiles.png", "needs that name");
    assert_int_equal(run("test -e game/forest-tiles.png").status, 1);
}

static void replays_hold_in_both_directions(void **state)
{
    (void)state;
#define BAKED " --stage Hall --goal all --hz 120 --scale 0.5 --spawn 10,32"
    succeed("pack game/maps/halls.ldtk --output out/hall.pack" BAKED);
    succeed("sim game/maps/halls.ldtk --input walk.txt --record out/a.replay > out/a.csv" BAKED);
    succeed("sim out/hall.pack --input walk.txt --record out/b.replay > out/b.csv");
    assert_same_files("out/a.csv", "out/b.csv");
    assert_string_equal(succeed("sim out/hall.pack --input out/a.replay").err, "");
    assert_string_equal(succeed("sim game/maps/halls.ldtk --input out/b.replay").err, "");

    // What counts is the level that the options gave.
    succeed("sim game/maps/halls.ldtk --input walk.txt --record out/a.replay --solid wall" BAKED);
    succeed("sim out/hall.pack --input out/a.replay");
    succeed("sim game/maps/halls.ldtk --input walk.txt --record out/a.replay --hazard wall" BAKED);
    refuse("sim out/hall.pack --input out/a.replay", "without \"rule hazard = wall\"");
}

static void options_that_cannot_apply_are_refused(void **state)
{
    (void)state;
    succeed("pack game/maps/halls.ldtk --stage Hall --goal all --output out/hall.pack");
    succeed("info out/hall.pack --stage Hall --goal all --hz 60");
    refuse("info out/hall.pack --solid Coin", "without \"rule solid = Coin\"");
    refuse("info out/hall.pack --stage Attic", "without \"stage Attic\"");
    refuse("info out/hall.pack --level Attic", "without \"level Attic\"");
    refuse("info out/hall.pack --stage all", "only the stage Hall");
    refuse("info out/hall.pack --plain", "packed with mechanics");
    assert_contains(run("cat out/hall.pack | " SUREFOOT " info /dev/stdin --plain").err,
                    "packed with mechanics");
    refuse("info out/hall.pack --hz 30", "packed for 60 ticks a second, not 30");
    assert_contains(succeed("info out/hall.pack --scale 0.5").err, "keep the 1 that");
    assert_contains(succeed("info out/hall.pack --json").out, "\"packed\":\ttrue");
}

static void a_character_file_still_gives_the_hero(void **state)
{
    (void)state;
    write_text("game/surefoot.ini", "[run]\nspeed = 20\n[level]\nignore = Door\n");
    succeed("pack game/maps/yard.tmx --output game/packs/yard.pack");
    Outcome outcome = succeed("sim game/packs/yard.pack --input walk.txt");
    assert_contains(outcome.out, ",20.0000,");
    assert_string_equal(outcome.err, "surefoot: using game/surefoot.ini\n");

    write_text("game/surefoot.ini", "[level]\nignore = Door\nhazard = Banner\n");
    static const char STALE[] = "surefoot.ini:3: the pack was made without the rule";
    assert_contains(succeed("sim game/packs/yard.pack --input walk.txt").err, STALE);
    assert_contains(succeed("check game/packs/yard.pack --threads 1 2>&1").out, STALE);
}

static void a_pack_brings_its_hero(void **state)
{
    (void)state;
    write_text("out/hero.ini",
               "preset = agile\nscale = 0.7\n[run]\nspeed = 30\n[jump]\nheight = 51.3\n");
    succeed("pack game/maps/yard.tmx --character out/hero.ini --output game/yard.pack");
    succeed(
        "sim game/maps/yard.tmx --character out/hero.ini --input walk.txt --record out/a.replay");
    Outcome outcome = succeed("sim game/yard.pack --input walk.txt --record out/b.replay");
    assert_contains(outcome.out, ",21.0000,");
    assert_string_equal(outcome.err, "");
    run("sed -i '/^level /d' out/a.replay out/b.replay");
    assert_same_files("out/a.replay", "out/b.replay");

    assert_contains(succeed("sim game/yard.pack --input walk.txt --set run.speed=10").out,
                    ",7.0000,");
    assert_contains(succeed("sim game/yard.pack --input walk.txt --scale 0.5").out, ",15.0000,");
    assert_contains(succeed("sim game/yard.pack --input walk.txt --preset snappy").out,
                    ",126.0000,");
    run("sed 's/= 30/= 40/' out/hero.ini > game/surefoot.ini");
    outcome = succeed("sim game/yard.pack --input walk.txt");
    assert_contains(outcome.out, ",28.0000,");
    assert_contains(outcome.err, "whose run.speed is not the pack's");
}

static void it_tells_of_doubts_and_a_guessed_spawn(void **state)
{
    (void)state;
    run("grep -v Player game/maps/yard.tmx > game/maps/lost.tmx");
    Outcome outcome = succeed("pack game/maps/lost.tmx --output out/lost.pack");
    assert_contains(outcome.err, "the hero starts at");
    assert_contains(outcome.err, "despite a doubt. object \"Banner\"");
    assert_contains(succeed("info out/lost.pack").err, "the hero starts at");
    succeed("pack game/maps/lost.tmx --spawn 24,64 --output out/lost.pack");
    assert_string_equal(succeed("info out/lost.pack").err, "");
}

static void it_replaces_only_a_pack(void **state)
{
    (void)state;
    refuse("pack game/maps/yard.tmx --output game/maps/art/sky.png", "would replace");
    refuse("pack game/maps/yard.tmx --output walk.txt", "is not a pack");
    succeed("pack game/maps/yard.tmx --output out/a.pack");
    refuse("pack out/a.pack --output out/a.pack", "would replace");
    refuse("render out/a.pack --output game/maps/art/sky.png", "would replace");
    run("head -c 500 out/a.pack > out/b.pack");
    refuse("info out/b.pack", "out/b.pack: the packed level is cut off");
    succeed("pack game/maps/yard.tmx --output out/b.pack");
}

static void check_takes_a_pack_unless_it_has_the_source(void **state)
{
    (void)state;
    write_text("out/room.txt", "#@.*#\n#####\n");
    succeed("pack out/room.txt --output out/room.pack");
    assert_null(strstr(succeed("check out --threads 1").out, "room.pack"));
    assert_contains(succeed("check out out/room.pack --threads 1").out, "room.pack");
    run("rm out/room.txt && echo PACK > out/sounds.pack");
    Outcome outcome = succeed("check out --threads 1");
    assert_contains(outcome.out, "room.pack");
    assert_null(strstr(outcome.out, "sounds.pack"));
    succeed("reach out/room.pack --threads 1");
    succeed("init out/room.pack");
    assert_contains(succeed("info out/room.pack").out, "packed from room.txt");
}

static void check_notices_a_stale_pack(void **state)
{
    (void)state;
    static const char STALE[] = "it is not what its source gives now";
    write_text("out/room.txt", "#@#*#\n#####\n");
    succeed("pack out/room.txt --preset agile --output out/room.pack");
    write_text("out/room.txt", "#@.*#\n#####\n");
    assert_contains(run(SUREFOOT " check out --preset agile --threads 1").err, STALE);

    succeed("pack out/room.txt --preset agile --output out/room.pack");
    assert_null(strstr(succeed("check out --preset agile --threads 1 2>&1").out, "room.pack"));
    write_text("out/surefoot.ini", "preset = agile\n[run]\nspeed = 100\n");
    Outcome outcome = succeed("check out --threads 1");
    assert_contains(outcome.err, STALE);
    assert_contains(outcome.out, "room.pack");
}

int main(void)
{
    enter_folder("pack");
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(a_moved_game_looks_as_its_source_did, make_game),
        cmocka_unit_test_setup(the_bytes_do_not_depend_on_how_the_paths_are_written, make_game),
        cmocka_unit_test_setup(a_path_from_another_computer_is_not_kept, make_game),
        cmocka_unit_test_setup(it_tells_of_images_that_will_not_ship, make_game),
        cmocka_unit_test_setup(it_says_what_became_of_several_stages, make_game),
        cmocka_unit_test_setup(a_built_in_level_comes_with_its_art, make_game),
        cmocka_unit_test_setup(replays_hold_in_both_directions, make_game),
        cmocka_unit_test_setup(options_that_cannot_apply_are_refused, make_game),
        cmocka_unit_test_setup(a_character_file_still_gives_the_hero, make_game),
        cmocka_unit_test_setup(a_pack_brings_its_hero, make_game),
        cmocka_unit_test_setup(it_tells_of_doubts_and_a_guessed_spawn, make_game),
        cmocka_unit_test_setup(it_replaces_only_a_pack, make_game),
        cmocka_unit_test_setup(check_takes_a_pack_unless_it_has_the_source, make_game),
        cmocka_unit_test_setup(check_notices_a_stale_pack, make_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
