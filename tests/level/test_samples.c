// Real levels by other people. They are not part of the project, so this skips without them.
#include "maps.h"

#include "surefoot/game.h"
#include "surefoot/snapshot.h"

#define PLATFORMERS "tiled/platformers/"

static const SureLevel *load_sample(const char *path)
{
    options.files = sure_files_default();
    const SureLevel *level = try_path(text("%s/%s", SUREFOOT_SAMPLES_DIR, path));
    if (!level) {
        fail_msg("%s", error.message);
    }
    return level;
}

static int count_of(const SureLevel *level, SureMeaning meaning)
{
    int count = 0;
    for (int i = 0; i < level->decision_count; i++) {
        count += level->decisions[i].meaning == meaning ? level->decisions[i].count : 0;
    }
    return count;
}

static void assert_hero_lands(const SureLevel *level)
{
    SureTuning tuning = sure_tuning_default();
    SureRules rules;
    assert_true(sure_rules_prepare(&rules, &tuning, 60, NULL));
    SureGameDef def = sure_game_def_default(&rules, level->world, level->spawn);
    SureGame game;
    assert_true(sure_game_init(&game, &def));
    for (int tick = 0; tick < 60; tick++) {
        sure_game_step(&game, &def, (SureButtons){0}, NULL);
    }
    assert_true(game.hero.mover.flags & SURE_MOVER_ON_FLOOR);
}

static void side_view_levels_play_as_they_are(void **state)
{
    (void)state;
    static const struct {
        const char *path;
        SureVec2 spawn;
        int solid, one_way, ladder, hazard;
    } samples[] = {
        {"ldtk/samples/Typical_2D_platformer_example.ldtk", {184, 208}, 2056, 0, 42, 0},
        {"ldtk/v0.9.3/Typical_2D_platformer_example.ldtk", {184, 208}, 1754, 0, 40, 0},
        {"ldtk/samples/WorldMap_GridVania_layout.ldtk", {296, 176}, 9568, 0, 25, 0},
        {"ldtk/samples/Entities.ldtk", {72, 368}, 1069, 0, 0, 0},
        {"ldtk/bevy-2d-platformer/project.ldtk", {176, 72}, 737, 0, 0, 0},
        {PLATFORMERS "jelly-jumper/level1.tmx", {64, 448}, 701, 224, 8, 115},
        {PLATFORMERS "melonjs/map/map1.tmx", {268.5, 981}, 13, 6, 0, 0},
        {PLATFORMERS "melonjs/map/map2.json", {262.5, 981}, 6, 7, 0, 0},
        {PLATFORMERS "phaser/post-2/assets/tilemaps/platformer.tmx", {160, 192}, 147, 0, 0, 69},
        {PLATFORMERS "phaser/post-5/assets/tilemaps/level.tmx", {100, 250}, 201, 0, 0, 145},
        {"tiled/examples/sticker-knight/map/sandbox.tmx", {109, 979.5}, 12, 6, 0, 0},
        {"tiled/examples/sticker-knight/map/sandbox2.tmx", {352, 448}, 24, 8, 0, 4}};
    for (int i = 0; i < COUNT(samples); i++) {
        const SureLevel *level = load_sample(samples[i].path);
        assert_point(level->spawn, samples[i].spawn.x, samples[i].spawn.y);
        assert_int_equal(count_of(level, SURE_MEANS_SOLID), samples[i].solid);
        assert_int_equal(count_of(level, SURE_MEANS_ONE_WAY), samples[i].one_way);
        assert_int_equal(count_of(level, SURE_MEANS_LADDER), samples[i].ladder);
        assert_int_equal(count_of(level, SURE_MEANS_HAZARD), samples[i].hazard);
        assert_hero_lands(level);
    }
}

static void levels_with_no_spawn_get_a_place_to_stand(void **state)
{
    (void)state;
    assert_hero_lands(load_sample("ldtk/samples/SeparateLevelFiles.ldtk"));
    assert_hero_lands(load_sample("ldtk/samples/Test_file_for_API_showing_all_features.ldtk"));
    assert_hero_lands(load_sample("ldtk/multiworld/multiWorldsTest.ldtk"));
    assert_hero_lands(load_sample("tiled/formats/rs-tiled/tiled_base64_zlib_infinite.tmx"));
}

static void a_map_is_the_same_world_in_xml_and_json(void **state)
{
    (void)state;
    static const char *const maps[] = {"melonjs/map/map1",
                                       "phaser/post-2/assets/tilemaps/platformer",
                                       "phaser/post-5/assets/tilemaps/level"};
    for (int i = 0; i < COUNT(maps); i++) {
        uint64_t hash = sure_world_hash(load_sample(text(PLATFORMERS "%s.tmx", maps[i]))->world);
        assert_true(hash ==
                    sure_world_hash(load_sample(text(PLATFORMERS "%s.json", maps[i]))->world));
    }
}

static void one_layer_is_the_same_in_every_encoding(void **state)
{
    (void)state;
    static const char *const encodings[] = {"csv",         "base64",           "base64_zlib",
                                            "base64_gzip", "base64_zstandard", "base64_external"};
    overrule(SURE_MEANS_SOLID, "Tile Layer 1");
    uint64_t first = 0;
    for (int i = 0; i < COUNT(encodings); i++) {
        const SureLevel *level =
            load_sample(text("tiled/formats/rs-tiled/tiled_%s.tmx", encodings[i]));
        first = i == 0 ? sure_world_hash(level->world) : first;
        assert_true(sure_world_hash(level->world) == first);
        assert_int_equal(sprites_of(level, 0).count, 161);
    }
    assert_int_equal(
        count_of(load_sample("tiled/formats/rs-tiled/tiled_xml.tmx"), SURE_MEANS_SOLID), 70);
}

static void real_games_have_their_things(void **state)
{
    (void)state;
    static const struct {
        const char *path, *level, *rules;
        SureMeaning meaning;
        int count;
    } games[] = {{"games/bevy-celeste/assets/levels.ldtk", NULL, "", SURE_MEANS_SPRING, 2},
                 {"games/nuclear-blaze/res/levels/world.ldtk", "Level_7", "", SURE_MEANS_DOOR, 1},
                 {"games/nuclear-blaze/res/levels/world.ldtk", "Level_7",
                  "key = Item where type=Key\ndoor = Door where requiredItem=Key", SURE_MEANS_DOOR,
                  1},
                 {"games/ninja-frog/res/world/world.ldtk", "Level3", "spring = Jumper\ngoal = all",
                  SURE_MEANS_PICKUP, 17},
                 {"games/platforms/assets/tiled/levels/level1.tmx", NULL, "", SURE_MEANS_PICKUP, 5},
                 {"games/respawn/assets/levels.ldtk", NULL, "", SURE_MEANS_DOOR, 2},
                 {"ldtk/samples/Entities.ldtk", NULL, "", SURE_MEANS_PORTAL, 2},
                 {"ldtk/samples/Typical_2D_platformer_example.ldtk", NULL, "", SURE_MEANS_DOOR, 0}};
    for (int i = 0; i < COUNT(games); i++) {
        set_rules(games[i].rules);
        options.level = games[i].level;
        const SureLevel *level = load_sample(games[i].path);
        assert_int_equal(count_of(level, games[i].meaning), games[i].count);
        assert_false(has_warning(level, "matches nothing"));
    }
}

int main(void)
{
    if (!sure_files_exist(NULL, SUREFOOT_SAMPLES_DIR "/ldtk/samples/Entities.ldtk")) {
        puts("skipped: there are no sample levels in " SUREFOOT_SAMPLES_DIR);
        return 77;
    }
    const struct CMUnitTest tests[] = {
        LEVEL_TEST(side_view_levels_play_as_they_are),
        LEVEL_TEST(levels_with_no_spawn_get_a_place_to_stand),
        LEVEL_TEST(a_map_is_the_same_world_in_xml_and_json),
        LEVEL_TEST(one_layer_is_the_same_in_every_encoding),
        LEVEL_TEST(real_games_have_their_things),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
