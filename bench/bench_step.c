// The cost of one game step on real levels, beside Chipmunk and Box2D. docs/performance.md has the
// method.
//
//     bench_step [--once] [LEVEL...] [PRESET...] [ENGINE...]
//
// Naming none of a kind chooses all of that kind. --once only plays, for a profiler; configure
// with -DCMAKE_C_FLAGS=-g to see the cost of each line:
//
//     valgrind --tool=callgrind --toggle-collect=sure_game_step
//         build/bench/bench_step --once forest agile surefoot
#include "step/measure.h"
#include "support/require.h"
#include "support/timing.h"

#include <string.h>

#define SAMPLES SUREFOOT_SAMPLES_DIR "/"

#define ASSETS SUREFOOT_SOURCE_DIR "/assets/"

// The peers have no mechanics, so a level with them is Surefoot's alone, and is in no mean.
static const PlayLevel levels[] = {
    {"forest", .path = ASSETS "forest.ldtk"},
    {"platformer", .path = SAMPLES "ldtk/samples/Typical_2D_platformer_example.ldtk"},
    {"gridvania", .path = SAMPLES "ldtk/samples/WorldMap_GridVania_layout.ldtk"},
    {"jelly-jumper", .path = SAMPLES "tiled/platformers/jelly-jumper/level1.tmx"},
    {"melonjs", .path = SAMPLES "tiled/platformers/melonjs/map/map1.tmx"},
    {"phaser", .path = SAMPLES "tiled/platformers/phaser/post-5/assets/tilemaps/level.tmx"},
    {"sticker-knight", .path = SAMPLES "tiled/examples/sticker-knight/map/sandbox.tmx"},
    {"cavern", .path = ASSETS "cavern.ldtk", .mechanics = true},
    {"cavern-20000", .path = ASSETS "cavern.ldtk", .mechanics = true, .things_elsewhere = 20000},
};

// The peers do not have the further moves either, so `acrobat` too is Surefoot's alone.
static const char *const presets[] = {"snappy", "agile", "acrobat"};

static bool peers_can_play(const char *preset)
{
    return strcmp(preset, "acrobat") != 0;
}

// The first is the one that the others are compared with.
static const Engine *const engines[] = {
    &surefoot_engine,
#ifdef HAVE_CHIPMUNK
    &chipmunk_engine,
#endif
#ifdef HAVE_BOX2D
    &box2d_engine,
#endif
};

enum {
    LEVELS = COUNT_OF(levels),
    PRESETS = COUNT_OF(presets),
    ENGINES = sizeof engines / sizeof(const Engine *),
    ROUNDS = 15
};

typedef struct Options {
    const char *program;
    bool once, count_instructions;
    bool levels[LEVELS], presets[PRESETS], engines[ENGINES];
} Options;

// The cost of one step, or the sum of several such. What was not measured is 0.
typedef struct Cost {
    double instructions, nanoseconds;
} Cost;

// Each engine's costs, summed over some plays.
typedef struct Total {
    Cost costs[ENGINES];
    int plays;
} Total;

static void print_usage(void)
{
    printf("usage: bench_step [--once] [LEVEL...] [PRESET...] [ENGINE...]\nlevels: ");
    for (int i = 0; i < LEVELS; i++) {
        printf(" %s", levels[i].name);
    }
    printf("\npresets:");
    for (int i = 0; i < PRESETS; i++) {
        printf(" %s", presets[i]);
    }
    printf("\nengines:");
    for (int i = 0; i < ENGINES; i++) {
        printf(" %s", engines[i]->name);
    }
    printf("\n");
}

// The option that a word switches on; NULL for an unknown word.
static bool *find_option(Options *options, const char *word)
{
    if (strcmp(word, "--once") == 0) {
        return &options->once;
    }
    for (int i = 0; i < LEVELS; i++) {
        if (strcmp(word, levels[i].name) == 0) {
            return &options->levels[i];
        }
    }
    for (int i = 0; i < PRESETS; i++) {
        if (strcmp(word, presets[i]) == 0) {
            return &options->presets[i];
        }
    }
    for (int i = 0; i < ENGINES; i++) {
        if (strcmp(word, engines[i]->name) == 0) {
            return &options->engines[i];
        }
    }
    return NULL;
}

static void choose_all_if_none(bool *chosen, int count)
{
    for (int i = 0; i < count; i++) {
        if (chosen[i]) {
            return;
        }
    }
    for (int i = 0; i < count; i++) {
        chosen[i] = true;
    }
}

// Prints a figure, and its ratio to Surefoot's.
static void print_figure(double figure, double surefoot_figure)
{
    if (figure <= 0) {
        printf(" %12s %6s", "-", "");
    } else if (surefoot_figure <= 0) {
        printf(" %12.0f %6s", figure, "");
    } else {
        printf(" %12.0f %5.2fx", figure, figure / surefoot_figure);
    }
}

// Starts a row with an engine's mean cost.
static void print_cost(const char *level, const char *preset, int engine, const Total *total)
{
    Cost cost = total->costs[engine];
    Cost surefoot = total->costs[0];
    printf("%-15s %-8s %-9s", level, preset, engines[engine]->name);
    print_figure(cost.instructions / total->plays, surefoot.instructions / total->plays);
    print_figure(cost.nanoseconds / total->plays, surefoot.nanoseconds / total->plays);
}

static void print_means(const Options *options, const char *preset, const Total *total)
{
    for (int engine = 0; engine < ENGINES; engine++) {
        if (options->engines[engine] && total->plays > 0 &&
            (engine == 0 || peers_can_play(preset))) {
            print_cost("mean", preset, engine, total);
            printf("\n");
        }
    }
}

static void add_total(Total *sum, const Total *more)
{
    for (int engine = 0; engine < ENGINES; engine++) {
        sum->costs[engine].instructions += more->costs[engine].instructions;
        sum->costs[engine].nanoseconds += more->costs[engine].nanoseconds;
    }
    sum->plays += more->plays;
}

// The engines take turns, so that a slow spell of the machine falls on all of them.
static void time_engines(const Options *options, const Play *play, int rounds, Total *total)
{
    double times[ENGINES][ROUNDS] = {{0}};
    for (int round = 0; round < rounds; round++) {
        for (int engine = 0; engine < ENGINES; engine++) {
            if (options->engines[engine]) {
                times[engine][round] = measure_time(engines[engine], play);
            }
        }
    }
    for (int engine = 0; engine < ENGINES; engine++) {
        total->costs[engine].nanoseconds = median(times[engine], rounds);
    }
}

// Measures one level with one preset, and prints a row for each engine.
static Total run_play(const Options *chosen, int level, const char *preset)
{
    Options for_level = *chosen;
    const Options *options = &for_level;
    bool alone = levels[level].mechanics || !peers_can_play(preset);
    for (int engine = 1; alone && engine < ENGINES; engine++) {
        for_level.engines[engine] = false;
    }
    const char *name = levels[level].name;
    Play *play = play_create(&levels[level], preset);
    Total total = {.plays = 1};
    time_engines(options, play, options->once ? 1 : ROUNDS, &total);
    for (int engine = 0; engine < ENGINES; engine++) {
        if (!options->engines[engine]) {
            continue;
        }
        if (options->count_instructions) {
            total.costs[engine].instructions =
                measure_instructions(engines[engine], options->program, name, preset);
        }
        print_cost(name, preset, engine, &total);
        if (!options->once) {
            Activity activity = measure_activity(engines[engine], play);
            printf(" %5.0f%% %4.0f%% %6.0f %9d", 100 * activity.floor_share,
                   100 * activity.wall_share, activity.tiles_visited, activity.respawns);
        }
        printf("\n");
        (void)fflush(stdout);
    }
    play_destroy(play);
    return levels[level].mechanics ? (Total){0} : total;
}

static void run_plays(const Options *options)
{
    printf("\nOne step, as the mean of %d. A ratio is the cost against Surefoot's.\n", PLAY_STEPS);
    printf("%-15s %-8s %-9s %12s %6s %12s %6s %6s %5s %6s %9s\n", "level", "preset", "engine",
           "instructions", "ratio", "ns", "ratio", "floor", "wall", "tiles", "respawns");
    Total by_preset[PRESETS] = {0};
    for (int level = 0; level < LEVELS; level++) {
        if (!options->levels[level]) {
            continue;
        }
        if (!sure_files_exist(NULL, levels[level].path)) {
            printf("%-15s skipped: %s is not there\n", levels[level].name, levels[level].path);
            continue;
        }
        for (int preset = 0; preset < PRESETS; preset++) {
            if (options->presets[preset]) {
                Total total = run_play(options, level, presets[preset]);
                add_total(&by_preset[preset], &total);
            }
        }
    }
    Total all = {0};
    for (int preset = 0; preset < PRESETS; preset++) {
        print_means(options, presets[preset], &by_preset[preset]);
        if (peers_can_play(presets[preset])) {
            add_total(&all, &by_preset[preset]);
        }
    }
    print_means(options, "all", &all);
}

int main(int argc, char **argv)
{
    Options options = {.program = argv[0]};
    for (int i = 1; i < argc; i++) {
        if (strcmp(argv[i], "--help") == 0) {
            print_usage();
            return 0;
        }
        bool *option = find_option(&options, argv[i]);
        if (!option) {
            (void)fprintf(stderr, "bench_step: unknown name '%s'; --help lists them\n", argv[i]);
            return 2;
        }
        *option = true;
    }
    choose_all_if_none(options.levels, LEVELS);
    choose_all_if_none(options.presets, PRESETS);
    choose_all_if_none(options.engines, ENGINES);
    if (!options.once) {
        options.count_instructions = valgrind_is_installed();
        if (!options.count_instructions) {
            printf("Instructions are not counted: valgrind is not installed.\n");
        }
    }
    run_plays(&options);
    return 0;
}
