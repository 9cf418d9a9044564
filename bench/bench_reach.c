// What a reach search costs, on one core. With an argument, it runs only the rows whose names hold
// it.
#include "support/require.h"
#include "support/timing.h"
#include "surefoot/level.h"
#include "surefoot/reach.h"
#include "surefoot/snapshot.h"

#include <string.h>

#define LDTK_SAMPLES SUREFOOT_SAMPLES_DIR "/ldtk/samples/"
#define PLATFORMER LDTK_SAMPLES "Typical_2D_platformer_example.ldtk"
#define GRIDVANIA LDTK_SAMPLES "WorldMap_GridVania_layout.ldtk"
#define FOREST SUREFOOT_SOURCE_DIR "/assets/forest.ldtk"
#define CAVERN SUREFOOT_SOURCE_DIR "/assets/cavern.ldtk"

enum {
    COINS = 100,
    MAX_GOALS = 8,
    PUSH_SPEED = 60,
    ROOM_COLUMNS = 20,
    ROOM_ROWS = 12,
    LEDGE_SPACING = 7, // in columns
    PLAIN_COLUMNS = 600,
    PIT_SPACING = 13
};

typedef struct LevelSearch {
    const char *name, *path;
    const char *room; // NULL for the whole level
    const char *preset;
    bool map;  // Finds every place that can be reached, and not only the goals.
    int coins; // to add, which gate nothing
} LevelSearch;

static const LevelSearch level_searches[] = {
    {"platformer sample, map", PLATFORMER, "Your_typical_2D_platformer", "snappy", true, 0},
    {"GridVania sample, map", GRIDVANIA, NULL, "snappy", true, 0},
    {"forest with agile, route", FOREST, NULL, "agile", false, 0},
    {"  and 100 coins", FOREST, NULL, "agile", false, COINS},
    {"forest with agile, map", FOREST, NULL, "agile", true, 0},
    {"  and 100 coins", FOREST, NULL, "agile", true, COINS},
    {"cavern with acrobat, route", CAVERN, NULL, "acrobat", false, 0},
};

// Points far from the spawn, each searched for alone with `agile`.
static const struct {
    const char *path;
    SureVec2 point;
} far_targets[] = {{PLATFORMER, {430, -202}}, {PLATFORMER, {290, 500}},  {PLATFORMER, {970, 135}},
                   {PLATFORMER, {500, 278}},  {PLATFORMER, {1100, -10}}, {GRIDVANIA, {-907, 656}},
                   {GRIDVANIA, {-237, 400}},  {GRIDVANIA, {1454, 160}}};

static const struct {
    int rooms, crates;
} halls[] = {{2, 0}, {2, 2}, {2, SURE_MAX_CRATES}, {8, 0}, {32, 0}};

// Of one search, or summed over several.
typedef struct Cost {
    int goals, places;
    uint64_t steps;
    double seconds;
    size_t memory; // the most
} Cost;

static const char *filter = ""; // that the name of a row must hold

static void add_cost(Cost *cost, SureReachDef def)
{
    SureError error;
    def.threads = 1;
    double start = cpu_seconds();
    SureReach *reach = sure_reach_create(&def, &error);
    require(reach != NULL, error.message);
    sure_reach_advance(reach, UINT64_MAX);
    cost->seconds += cpu_seconds() - start;
    SureReachResult result = sure_reach_result(reach);
    require(def.map || result.goals_reached == result.goal_count, "a goal was not reached");
    cost->goals += result.goals_reached;
    cost->places += result.places_reached;
    cost->steps += result.steps;
    cost->memory = result.peak_memory > cost->memory ? result.peak_memory : cost->memory;
    sure_reach_destroy(reach);
}

static void print_cost(const char *name, Cost cost)
{
    printf("%-32s %6d %7d %10llu %8.2f %6zu\n", name, cost.goals, cost.places,
           (unsigned long long)cost.steps, cost.seconds, cost.memory >> 20);
    (void)fflush(stdout);
}

static void measure(const char *name, SureReachDef def)
{
    if (strstr(name, filter)) {
        Cost cost = {0};
        add_cost(&cost, def);
        print_cost(name, cost);
    }
}

// The level, or NULL when a sample is absent.
static SureLevel *load(const char *name, const char *path, const char *room)
{
    if (!sure_files_exist(NULL, path)) {
        printf("%-32s skipped: %s is not there\n", name, path);
        return NULL;
    }
    SureError error;
    SureLevelOptions options = sure_level_options_default();
    options.level = room;
    options.mechanics = strcmp(path, CAVERN) == 0;
    SureLevel *level = sure_level_load(path, &options, &error);
    require(level != NULL, error.message);
    return level;
}

static SureTarget square_at(SureVec2 point)
{
    return (SureTarget){{point.x - 8, point.y - 8, 16, 16}, SURE_TARGET_TOUCH};
}

static void measure_far_targets(void)
{
    const char *name = "eight far targets, routes";
    SureRules rules = require_preset("agile");
    Cost cost = {0};
    for (int i = 0; i < COUNT_OF(far_targets); i++) {
        SureLevel *level = strstr(name, filter) ? load(name, far_targets[i].path, NULL) : NULL;
        if (!level) {
            return;
        }
        SureGameDef game = sure_game_def_default(&rules, level->world, level->spawn);
        SureTarget target = square_at(far_targets[i].point);
        SureReachDef def = sure_reach_def_default(&game);
        def.targets = &target;
        def.target_count = 1;
        add_cost(&cost, def);
        sure_level_destroy(level);
    }
    print_cost(name, cost);
}

// A long flat floor with pits of two to five tiles, where the way is plain.
static void measure_plain(const char *preset)
{
    SureError error;
    SureWorld *world = sure_world_create(NULL, &error);
    require(world != NULL, error.message);
    SureGridDef def = sure_grid_def_default(PLAIN_COLUMNS, ROOM_ROWS);
    SureId grid = sure_world_add_grid(world, &def, &error);
    for (int column = 0; column < PLAIN_COLUMNS; column++) {
        int pit_width = 2 + column / PIT_SPACING % 4;
        if (column % PIT_SPACING < PIT_SPACING - pit_width) {
            require(
                sure_world_set_tile(world, grid, column, ROOM_ROWS - 1, SURE_TILE_SOLID, &error),
                error.message);
        }
    }
    sure_world_seal(world);
    double floor = 16.0 * (ROOM_ROWS - 1);
    SureRules rules = require_preset(preset);
    SureGameDef game = sure_game_def_default(&rules, world, (SureVec2){24, floor});
    SureTarget target = square_at((SureVec2){16.0 * PLAIN_COLUMNS - 8, floor - 8});
    SureReachDef search = sure_reach_def_default(&game);
    search.targets = &target;
    search.target_count = 1;
    char name[64];
    (void)snprintf(name, sizeof name, "46 pits with %s, route", preset);
    measure(name, search);
    sure_world_destroy(world);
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
        if (sure_world_pickup_count(world) < (tick + 1) * coins / route.tick_count) {
            SureVec2 feet = game.hero.mover.position;
            SureShapeDef shape = sure_shape_def_default(sure_box(feet.x - 8, feet.y - 20, 16, 16));
            require(sure_world_add_thing(world, &shape, &coin, &error).generation, error.message);
        }
    }
    sure_reach_destroy(reach);
}

static void measure_level(const LevelSearch *search)
{
    SureLevel *level =
        strstr(search->name, filter) ? load(search->name, search->path, search->room) : NULL;
    if (!level) {
        return;
    }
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

int main(int argc, char **argv)
{
    filter = argc > 1 ? argv[1] : "";
    printf("\nReach, on one core\n");
    printf("%-32s %6s %7s %10s %8s %6s\n", "", "goals", "places", "steps", "seconds", "MB");
    for (int i = 0; i < COUNT_OF(level_searches); i++) {
        measure_level(&level_searches[i]);
    }
    measure_far_targets();
    measure_plain("snappy");
    measure_plain("momentum");
    measure_plain("agile");
    for (int i = 0; i < COUNT_OF(halls); i++) {
        measure_hall(halls[i].rooms, halls[i].crates);
    }
    return 0;
}
