#include "step/measure.h"

#include "support/require.h"
#include "support/timing.h"

#include <string.h>

#define TILE_SIZE 16.0

_Static_assert(PLAY_PLAYERS % CROWD_SIZE == 0, "the players divide into whole crowds");

static int count_distinct(const SureVec2 *tiles, int count)
{
    int distinct = 0;
    for (int i = 0; i < count; i++) {
        int first = 0;
        while (tiles[first].x != tiles[i].x || tiles[first].y != tiles[i].y) {
            first++;
        }
        distinct += first == i;
    }
    return distinct;
}

static void add_crowd_activity(Activity *activity, const Engine *engine, void *simulation)
{
    static SureVec2 tiles[CROWD_SIZE][PLAY_TICKS];
    for (int tick = 0; tick < PLAY_TICKS; tick++) {
        engine->step(simulation, tick);
        for (int hero = 0; hero < CROWD_SIZE; hero++) {
            Outcome outcome = engine->outcome(simulation, hero);
            activity->floor_share += (double)outcome.on_floor / PLAY_STEPS;
            activity->wall_share += (double)outcome.on_wall / PLAY_STEPS;
            activity->respawns += outcome.respawned;
            // Rounding puts a floor at a tile's edge in the middle of a square, so that sinking
            // into it a little visits nothing new.
            tiles[hero][tick] =
                (SureVec2){round(outcome.feet.x / TILE_SIZE), round(outcome.feet.y / TILE_SIZE)};
        }
    }
    for (int hero = 0; hero < CROWD_SIZE; hero++) {
        activity->tiles_visited += (double)count_distinct(tiles[hero], PLAY_TICKS) / PLAY_PLAYERS;
    }
}

Activity measure_activity(const Engine *engine, const Play *play)
{
    Activity activity = {0};
    for (int first = 0; first < PLAY_PLAYERS; first += CROWD_SIZE) {
        void *simulation = engine->create(play, &play->players[first]);
        add_crowd_activity(&activity, engine, simulation);
        engine->destroy(simulation);
    }
    return activity;
}

double measure_time(const Engine *engine, const Play *play)
{
    double seconds = 0;
    for (int first = 0; first < PLAY_PLAYERS; first += CROWD_SIZE) {
        void *simulation = engine->create(play, &play->players[first]);
        double start = cpu_seconds();
        for (int tick = 0; tick < PLAY_TICKS; tick++) {
            engine->step(simulation, tick);
        }
        seconds += cpu_seconds() - start;
        engine->destroy(simulation);
    }
    return seconds * 1e9 / PLAY_STEPS;
}

bool valgrind_is_installed(void)
{
    return system("command -v valgrind >/dev/null") == 0;
}

double measure_instructions(const Engine *engine, const char *program, const char *level,
                            const char *preset)
{
    // The path goes through the environment, where it needs no quoting.
    require(setenv("BENCH_PROGRAM", program, 1) == 0, "cannot set an environment variable");
    char command[512];
    (void)snprintf(command, sizeof command,
                   "valgrind --tool=callgrind --callgrind-out-file=/dev/null --toggle-collect=%s "
                   "\"$BENCH_PROGRAM\" --once %s %s %s 2>&1",
                   engine->counted_function, level, preset, engine->name);
    FILE *output = popen(command, "r");
    require(output != NULL, "cannot start valgrind");

    static const char label[] = "Collected :";
    double instructions = 0;
    char line[512];
    while (fgets(line, sizeof line, output)) {
        const char *found = strstr(line, label);
        if (found) {
            instructions = strtod(found + strlen(label), NULL);
        }
    }
    if (pclose(output) != 0 || instructions <= 0) {
        (void)fprintf(stderr, "With BENCH_PROGRAM=%s, this counted nothing:\n", program);
        require(false, command);
    }
    return instructions / PLAY_STEPS;
}
