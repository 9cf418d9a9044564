// What a reach search costs, on one core. Its processor time is also given in plain steps: as many
// steps of the step benchmark's crowd as take that long, timed in the same run.
#include "scenes/arena.h"
#include "support/timing.h"
#include "surefoot/level.h"
#include "surefoot/reach.h"

#include <stdio.h>
#include <stdlib.h>

#define LDTK_SAMPLES SUREFOOT_SAMPLES_DIR "/ldtk/samples/"

enum {
    ROOM_COLUMNS = 20,
    ROOM_ROWS = 12
};

static double plain_step_seconds;

static void require(bool ok, const SureError *error)
{
    if (!ok) {
        (void)fprintf(stderr, "bench_reach: %s\n", error->message);
        exit(EXIT_FAILURE);
    }
}

static SureRules rules_of(const char *preset)
{
    SureTuning tuning;
    SureRules rules;
    SureError error;
    require(sure_tuning_preset(&tuning, preset, &error) &&
                sure_rules_prepare(&rules, &tuning, 60, &error),
            &error);
    return rules;
}

static double time_plain_step(void)
{
    static SureCharacter crowd[ARENA_CROWD];
    Arena *arena = arena_create(1, false);
    SureWorld *world = arena_world(arena, ARENA_AS_GRID, NULL);
    SureRules rules = rules_of("snappy");
    double times[5];
    for (int round = 0; round < 5; round++) {
        for (int who = 0; who < ARENA_CROWD; who++) {
            (void)sure_character_init(&crowd[who], &rules, world, 0, arena->spawns[who]);
        }
        SureStepResult result;
        double start = cpu_seconds();
        for (int step = 0; step < ARENA_TICKS * ARENA_CROWD; step++) {
            int tick = step / ARENA_CROWD;
            int who = step % ARENA_CROWD;
            sure_character_step(&crowd[who], &rules, world, tick + 1,
                                arena_buttons(arena->input[tick][who]), &result);
        }
        times[round] = (cpu_seconds() - start) / (ARENA_TICKS * ARENA_CROWD);
    }
    sure_world_destroy(world);
    arena_destroy(arena);
    return median(times, 5);
}

// `budget` is in millions of plain steps; 0 for none.
static void measure(const char *name, SureReachDef def, double budget)
{
    SureError error;
    def.threads = 1;
    double start = cpu_seconds();
    SureReach *reach = sure_reach_create(&def, &error);
    require(reach != NULL, &error);
    sure_reach_advance(reach, UINT64_MAX);
    double seconds = cpu_seconds() - start;
    SureReachResult result = sure_reach_result(reach);
    double plain = seconds / plain_step_seconds / 1e6;
    printf("%-28s %7d %8.1f %8.2f %8.1f %6zu", name, result.places_reached,
           (double)result.steps / 1e6, seconds, plain, result.peak_memory >> 20);
    if (budget > 0) {
        printf("  %s %g", plain <= budget ? "within" : "OVER", budget);
    }
    printf("\n");
    (void)fflush(stdout);
    sure_reach_destroy(reach);
}

static void measure_file(const char *name, const char *path, const char *room, const char *preset,
                         bool map, double budget)
{
    if (!sure_files_exist(NULL, path)) {
        printf("%-28s skipped: %s is not there\n", name, path);
        return;
    }
    SureError error;
    SureLevelOptions options = sure_level_options_default();
    options.level = room;
    SureLevel *level = sure_level_load(path, &options, &error);
    require(level != NULL, &error);
    SureRules rules = rules_of(preset);
    SureGameDef game = sure_game_def_default(&rules, level->world, level->spawn);
    SureTarget goals[8];
    SureReachDef def = sure_reach_def_default(&game);
    for (; def.target_count < level->goal_count && def.target_count < 8; def.target_count++) {
        goals[def.target_count] = (SureTarget){level->goals[def.target_count], SURE_TARGET_ZONE};
    }
    def.targets = goals;
    def.map = map;
    measure(name, def, budget);
    sure_level_destroy(level);
}

// A closed hall of identical rooms, each with three ledges.
static void measure_hall(int rooms)
{
    SureError error;
    SureWorld *world = sure_world_create(NULL, &error);
    require(world != NULL, &error);
    SureGridDef def = sure_grid_def_default(rooms * ROOM_COLUMNS, ROOM_ROWS);
    SureId grid = sure_world_add_grid(world, &def, &error);
    for (int cell = 0; cell < def.columns * def.rows; cell++) {
        int column = cell % def.columns;
        int row = cell / def.columns;
        bool wall = column == 0 || column == def.columns - 1 || row == 0 || row == def.rows - 1;
        int along = column % ROOM_COLUMNS;
        bool ledge = along % 7 >= 2 && along % 7 < 5 && row == 8 - 2 * (along / 7);
        SureTile tile = wall || ledge ? SURE_TILE_SOLID : SURE_TILE_EMPTY;
        require(sure_world_set_tile(world, grid, column, row, tile, &error), &error);
    }
    SureRules rules = rules_of("snappy");
    SureGameDef game = sure_game_def_default(&rules, world, (SureVec2){24, 16.0 * (ROOM_ROWS - 1)});
    SureReachDef search = sure_reach_def_default(&game);
    search.map = true;
    char name[64];
    (void)snprintf(name, sizeof name, "hall of %d rooms, map", rooms);
    measure(name, search, 0);
    sure_world_destroy(world);
}

int main(void)
{
    plain_step_seconds = time_plain_step();
    printf("\nReach, on one core. A plain step takes %.0f ns. Steps are in millions.\n",
           plain_step_seconds * 1e9);
    printf("%-28s %7s %8s %8s %8s %6s\n", "", "places", "steps", "seconds", "plain", "MB");
    measure_file("platformer sample, map", LDTK_SAMPLES "Typical_2D_platformer_example.ldtk",
                 "Your_typical_2D_platformer", "snappy", true, 20);
    measure_file("GridVania sample, map", LDTK_SAMPLES "WorldMap_GridVania_layout.ldtk", NULL,
                 "snappy", true, 300);
    for (int rooms = 2; rooms <= 32; rooms *= 4) {
        measure_hall(rooms);
    }
    const char *forest = SUREFOOT_SOURCE_DIR "/assets/forest.ldtk";
    measure_file("forest with agile, route", forest, NULL, "agile", false, 0);
    measure_file("forest with agile, map", forest, NULL, "agile", true, 0);
    return 0;
}
