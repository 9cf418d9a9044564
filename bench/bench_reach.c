// What a reach search costs, on one core.
#include "support/require.h"
#include "support/timing.h"
#include "surefoot/level.h"
#include "surefoot/reach.h"
#include "surefoot/snapshot.h"

#include <string.h>

#define LDTK_SAMPLES SUREFOOT_SAMPLES_DIR "/ldtk/samples/"
#define FOREST SUREFOOT_SOURCE_DIR "/assets/forest.ldtk"
#define CAVERN SUREFOOT_SOURCE_DIR "/assets/cavern.ldtk"

enum {
    COINS = 100,
    MAX_GOALS = 8,
    PUSH_SPEED = 60,
    ROOM_COLUMNS = 20,
    ROOM_ROWS = 12,
    LEDGE_SPACING = 7 // in columns
};

typedef struct LevelSearch {
    const char *name, *path;
    const char *room; // NULL for the whole level
    const char *preset;
    bool map;  // Finds every place that can be reached, and not only the goals.
    int coins; // to add, which gate nothing
} LevelSearch;

static const LevelSearch level_searches[] = {
    {"platformer sample, map", LDTK_SAMPLES "Typical_2D_platformer_example.ldtk",
     "Your_typical_2D_platformer", "snappy", true, 0},
    {"GridVania sample, map", LDTK_SAMPLES "WorldMap_GridVania_layout.ldtk", NULL, "snappy", true,
     0},
    {"forest with agile, route", FOREST, NULL, "agile", false, 0},
    {"  and 100 coins", FOREST, NULL, "agile", false, COINS},
    {"forest with agile, map", FOREST, NULL, "agile", true, 0},
    {"  and 100 coins", FOREST, NULL, "agile", true, COINS},
    {"cavern with acrobat, route", CAVERN, NULL, "acrobat", false, 0},
};

static const struct {
    int rooms, crates;
} halls[] = {{2, 0}, {2, 2}, {2, SURE_MAX_CRATES}, {8, 0}, {32, 0}};

static void measure(const char *name, SureReachDef def)
{
    SureError error;
    def.threads = 1;
    double start = cpu_seconds();
    SureReach *reach = sure_reach_create(&def, &error);
    require(reach != NULL, error.message);
    sure_reach_advance(reach, UINT64_MAX);
    double seconds = cpu_seconds() - start;
    SureReachResult result = sure_reach_result(reach);
    printf("%-28s %7d %8.1f %8.2f %6zu\n", name, result.places_reached, (double)result.steps / 1e6,
           seconds, result.peak_memory >> 20);
    (void)fflush(stdout);
    sure_reach_destroy(reach);
}

// Spreads coins along the route to the first goal, where they are most in the search's way.
static void add_coins(SureWorld *world, const SureReachDef *def, int coins)
{
    SureError error;
    SureReach *reach = sure_reach_create(def, &error);
    require(reach != NULL, error.message);
    sure_reach_advance(reach, UINT64_MAX);
    SureRoute route = sure_reach_result(reach).routes[0];
    require(route.reached && route.tick_count >= coins, "there is no route to put coins on");
    SureThing coin = sure_thing_default(SURE_THING_PICKUP, 1);
    SureGame game;
    sure_game_init(&game, &def->play.game);
    for (int tick = 0; tick < route.tick_count; tick++) {
        sure_game_step(&game, &def->play.game, route.buttons[tick], NULL);
        if (sure_world_pickups(world) < (tick + 1) * coins / route.tick_count) {
            SureVec2 feet = game.hero.mover.position;
            SureShapeDef shape = sure_shape_def_default(sure_box(feet.x - 8, feet.y - 20, 16, 16));
            require(sure_world_add_thing(world, &shape, &coin, &error).generation, error.message);
        }
    }
    sure_reach_destroy(reach);
}

static void measure_level(const LevelSearch *search)
{
    if (!sure_files_exist(NULL, search->path)) {
        printf("%-28s skipped: %s is not there\n", search->name, search->path);
        return;
    }
    SureError error;
    SureLevelOptions options = sure_level_options_default();
    options.level = search->room;
    options.mechanics = strcmp(search->path, CAVERN) == 0;
    SureLevel *level = sure_level_load(search->path, &options, &error);
    require(level != NULL, error.message);
    require(level->goal_count <= MAX_GOALS, "the level has too many goals");
    SureTarget goals[MAX_GOALS];
    for (int i = 0; i < level->goal_count; i++) {
        goals[i] = (SureTarget){level->goals[i], SURE_TARGET_ZONE};
    }

    SureRules rules = require_preset(search->preset);
    SureGameDef game = sure_game_def_default(&rules, level->world, level->spawn);
    SureReachDef def = sure_reach_def_default(&game);
    def.targets = goals;
    def.target_count = level->goal_count;
    if (search->coins > 0) {
        add_coins(level->world, &def, search->coins);
    }
    def.map = search->map;
    measure(search->name, def);
    sure_level_destroy(level);
}

// A room's ledges are three cells wide, and each is two rows above the one before.
static bool is_ledge(int column_in_room, int row)
{
    int ledge = column_in_room / LEDGE_SPACING;
    int along = column_in_room % LEDGE_SPACING;
    return along >= 2 && along < 5 && row == ROOM_ROWS - 4 - 2 * ledge;
}

// Spreads crates evenly along a hall's floor.
static void add_crates(SureWorld *world, int rooms, int crates)
{
    SureError error;
    SureThing crate = sure_thing_default(SURE_THING_CRATE, 1);
    for (int i = 1; i <= crates; i++) {
        int column = i * rooms * ROOM_COLUMNS / (crates + 1);
        SureShapeDef shape =
            sure_shape_def_default(sure_box(16.0 * column, 16.0 * (ROOM_ROWS - 2), 16, 16));
        require(sure_world_add_thing(world, &shape, &crate, &error).generation, error.message);
    }
}

// A closed hall of identical rooms, each with three ledges.
static void measure_hall(int rooms, int crates)
{
    SureError error;
    SureWorld *world = sure_world_create(NULL, &error);
    require(world != NULL, error.message);
    SureGridDef def = sure_grid_def_default(rooms * ROOM_COLUMNS, ROOM_ROWS);
    SureId grid = sure_world_add_grid(world, &def, &error);
    for (int cell = 0; cell < def.columns * def.rows; cell++) {
        int column = cell % def.columns;
        int row = cell / def.columns;
        bool wall = column == 0 || column == def.columns - 1 || row == 0 || row == def.rows - 1;
        if (wall || is_ledge(column % ROOM_COLUMNS, row)) {
            require(sure_world_set_tile(world, grid, column, row, SURE_TILE_SOLID, &error),
                    error.message);
        }
    }
    add_crates(world, rooms, crates);
    sure_world_seal(world);
    SureTuning tuning = sure_tuning_default();
    tuning.body.push_speed = PUSH_SPEED;
    SureRules rules;
    require(sure_rules_prepare(&rules, &tuning, sure_world_tick_rate(world), &error),
            error.message);
    SureGameDef game = sure_game_def_default(&rules, world, (SureVec2){24, 16.0 * (ROOM_ROWS - 1)});
    SureReachDef search = sure_reach_def_default(&game);
    search.map = true;
    char name[64];
    (void)snprintf(name, sizeof name, "hall of %d rooms, map", rooms);
    if (crates > 0) {
        (void)snprintf(name, sizeof name, "  and %d crates", crates);
    }
    measure(name, search);
    sure_world_destroy(world);
}

int main(void)
{
    printf("\nReach, on one core. Steps are in millions.\n");
    printf("%-28s %7s %8s %8s %6s\n", "", "places", "steps", "seconds", "MB");
    for (int i = 0; i < COUNT_OF(level_searches); i++) {
        measure_level(&level_searches[i]);
    }
    for (int i = 0; i < COUNT_OF(halls); i++) {
        measure_hall(halls[i].rooms, halls[i].crates);
    }
    return 0;
}
