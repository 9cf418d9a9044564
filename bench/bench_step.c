// The time of one character step, beside Chipmunk and Box2D. docs/performance.md has the method.
//
//     bench_step         everything, with the ratios
//     bench_step NAME    one entry once, such as `grid`, for a profiler
#include "step/runner.h"
#include "support/timing.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define REPEATS 7
#define STEPS ((double)ARENA_CROWD * ARENA_TICKS)

#ifdef HAVE_CHIPMUNK
#define CHIPMUNK run_chipmunk
#else
#define CHIPMUNK NULL
#endif
#ifdef HAVE_BOX2D
#define BOX2D run_box2d
#else
#define BOX2D NULL
#endif

enum {
    FLAT,
    LIVELY,
    LARGE,
    ARENAS
};

typedef struct Entry {
    const char *name, *label;
    Runner *run; // NULL for a peer that is not installed
    int arena, setting;
    double ns[REPEATS], floor_share;
} Entry;

// clang-format off
static Entry entries[] = {
    {"grid", "Surefoot, tile grid", run_surefoot, FLAT, .setting = ARENA_AS_GRID},
    {"large", "Surefoot, 100 times the area", run_surefoot, LARGE, .setting = ARENA_AS_GRID},
    {"rectangles", "Surefoot, loose rectangles", run_surefoot, FLAT, .setting = ARENA_AS_SOLIDS},
    {"large-rectangles", "  and 100 times the area", run_surefoot, LARGE, .setting = ARENA_AS_SOLIDS},
    {"squares", "Surefoot, a rectangle a tile", run_surefoot, FLAT, .setting = ARENA_AS_SQUARES},
    {"chipmunk", "Chipmunk", CHIPMUNK, FLAT, .setting = 0},
    {"box2d", "Box2D", BOX2D, FLAT, .setting = 0},
    {"slopes", "Surefoot, slopes and platforms", run_surefoot, LIVELY, .setting = ARENA_AS_GRID},
    {"chipmunk-slopes", "Chipmunk, slopes and platforms", CHIPMUNK, LIVELY, .setting = 0},
    {"box2d-slopes", "Box2D, slopes and platforms", BOX2D, LIVELY, .setting = 0},
    {"one-thread", "Surefoot, one thread (real time)", run_surefoot_threads, FLAT, .setting = 1},
    {"two-threads", "Surefoot, two threads (real time)", run_surefoot_threads, FLAT, .setting = 2},
};
// clang-format on
#define ENTRIES ((int)(sizeof entries / sizeof *entries))

static Arena *arenas[ARENAS];

static Entry *entry_named(const char *name)
{
    for (int i = 0; i < ENTRIES; i++) {
        if (strcmp(entries[i].name, name) == 0 && entries[i].run) {
            return &entries[i];
        }
    }
    return NULL;
}

static const Arena *arena_for(int which)
{
    if (!arenas[which]) {
        arenas[which] = arena_create(which == LARGE ? 10 : 1, which == LIVELY);
    }
    return arenas[which];
}

static double measure(Entry *entry)
{
    Run run = entry->run(arena_for(entry->arena), entry->setting);
    entry->floor_share = (double)run.floor_ticks / STEPS;
    return run.seconds * 1e9 / STEPS;
}

// Gives Chipmunk whichever index is fastest here: its tree, or its hash at one of three sizes.
static void choose_index(Entry *entry)
{
    static const int settings[] = {0, 48, 64, 96};
    int best = 0;
    double best_ns = 0;
    for (int i = 0; i < 8; i++) {
        entry->setting = settings[i % 4];
        double ns = measure(entry);
        if (i == 0 || ns < best_ns) {
            best = entry->setting;
            best_ns = ns;
        }
    }
    entry->setting = best;
    if (best > 0) {
        printf("%s: fastest with a spatial hash of %d px\n", entry->label, best);
    } else {
        printf("%s: fastest with its tree\n", entry->label);
    }
}

static void print_entry(const Entry *entry, double ns)
{
    printf("%-36s %9.1f %11.0f%%\n", entry->label, ns, 100 * entry->floor_share);
}

// A target above 0 is the least that will do, and one below 0 is, without its sign, the most.
static void print_figure(const char *label, double value, double target)
{
    printf("%-48s %6.2f", label, value);
    if (target != 0) {
        bool met = target > 0 ? value >= target : value <= -target;
        printf("   at %s %-4g %s", target > 0 ? "least" : "most ", target > 0 ? target : -target,
               met ? "met" : "MISSED");
    }
    printf("\n");
}

// Each repeat gives a ratio of its own, so that a slow spell of the machine cancels out.
static void print_ratio(const char *label, const char *over, const char *under, double target)
{
    const Entry *top = entry_named(over);
    const Entry *bottom = entry_named(under);
    if (!top || !bottom) {
        printf("%-48s the peer is not installed\n", label);
        return;
    }
    double ratios[REPEATS];
    for (int i = 0; i < REPEATS; i++) {
        ratios[i] = top->ns[i] / bottom->ns[i];
    }
    print_figure(label, median(ratios, REPEATS), target);
}

static void *count_allocate(size_t size, void *bytes)
{
    *(size_t *)bytes += size;
    return malloc(size);
}

static void count_release(void *block, size_t size, void *bytes)
{
    *(size_t *)bytes -= size;
    free(block);
}

static double world_bytes(const Arena *arena)
{
    size_t bytes = 0;
    SureWorldDef def = sure_world_def_default();
    def.allocator = (SureAllocator){count_allocate, count_release, &bytes};
    SureWorld *world = arena_world(arena, ARENA_AS_GRID, &def);
    double held = (double)bytes;
    sure_world_destroy(world);
    return held;
}

static void print_memory(void)
{
    const Arena *small = arena_for(FLAT);
    const Arena *large = arena_for(LARGE);
    double tiles = large->columns * large->rows - small->columns * small->rows;
    double small_bytes = world_bytes(small);
    print_figure("Bytes for each further tile", (world_bytes(large) - small_bytes) / tiles, -2);
    print_figure("Kilobytes for the whole 256 x 64 world", small_bytes / 1024, 0);
}

static void run_all(void)
{
    for (int i = 0; i < ENTRIES; i++) {
        if (entries[i].run && strncmp(entries[i].name, "chipmunk", 8) == 0) {
            choose_index(&entries[i]);
        }
    }
    for (int i = 0; i < REPEATS * ENTRIES; i++) {
        Entry *entry = &entries[i % ENTRIES];
        entry->ns[i / ENTRIES] = entry->run ? measure(entry) : 0;
    }
    printf("\n%-36s %9s %12s\n", "One character step", "ns", "on the floor");
    for (int i = 0; i < ENTRIES; i++) {
        Entry sorted = entries[i];
        if (sorted.run) {
            print_entry(&sorted, median(sorted.ns, REPEATS));
        }
    }
    printf("\n");
    print_ratio("Times Chipmunk's speed, tile grid", "chipmunk", "grid", 15);
    print_ratio("Times Chipmunk's speed, loose rectangles", "chipmunk", "rectangles", 6);
    print_ratio("Times Chipmunk's speed, slopes and platforms", "chipmunk-slopes", "slopes", 6);
    print_ratio("Times Box2D's speed, tile grid", "box2d", "grid", 0);
    print_ratio("Cost of 100 times the area, tile grid", "large", "grid", -1.3);
    print_ratio("Cost of 100 times the area, loose rectangles", "large-rectangles", "rectangles",
                -1.3);
    print_ratio("Throughput of two threads", "one-thread", "two-threads", 1.8);
    print_memory();
}

int main(int count, char **arguments)
{
    Entry *only = count == 2 ? entry_named(arguments[1]) : NULL;
    if (only) {
        print_entry(only, measure(only));
    } else if (count == 1) {
        run_all();
    } else {
        (void)fputs("usage: bench_step [NAME], where NAME is one of", stderr);
        for (int i = 0; i < ENTRIES; i++) {
            if (entries[i].run) {
                (void)fprintf(stderr, " %s", entries[i].name);
            }
        }
        (void)fputs("\n", stderr);
        return 2;
    }
    for (int i = 0; i < ARENAS; i++) {
        if (arenas[i]) {
            arena_destroy(arenas[i]);
        }
    }
    return 0;
}
