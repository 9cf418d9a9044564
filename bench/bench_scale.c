// How the cost of a step changes with the size of a level, the number of threads and the spin of a
// solid, and the memory that a world holds. It uses a generated level, since a real one comes in
// only one size.
#include "scenes/arena.h"
#include "support/require.h"
#include "support/timing.h"
#include "surefoot/character.h"

#include <pthread.h>

enum {
    ROUNDS = 5,
    LARGE_SCALE = 10, // each way
    THREADS = 2,
    DRUM_TICKS = 20000
};

// Some of the arena's crowd, for one thread.
typedef struct Share {
    const Arena *arena;
    const SureWorld *world;
    const SureRules *rules;
    int first, end;
} Share;

static void *step_share(void *context)
{
    const Share *share = context;
    SureCharacter heroes[ARENA_CROWD];
    for (int i = share->first; i < share->end; i++) {
        (void)sure_character_init(&heroes[i], share->rules, share->world, 0,
                                  share->arena->spawns[i]);
    }
    SureStepResult result;
    for (int tick = 0; tick < ARENA_TICKS; tick++) {
        for (int i = share->first; i < share->end; i++) {
            sure_character_step(&heroes[i], share->rules, share->world, tick + 1,
                                arena_buttons(share->arena->input[tick][i]), &result);
        }
    }
    return NULL;
}

// The seconds, by `read_clock`, that the whole crowd's play takes on up to THREADS threads.
static double time_crowd(const Arena *arena, ArenaForm form, int thread_count,
                         double (*read_clock)(void))
{
    SureRules rules = require_preset("snappy");
    SureWorld *world = arena_world(arena, form, NULL);
    Share shares[THREADS];
    pthread_t threads[THREADS];
    double start = read_clock();
    for (int i = 0; i < thread_count; i++) {
        shares[i] = (Share){arena, world, &rules, ARENA_CROWD * i / thread_count,
                            ARENA_CROWD * (i + 1) / thread_count};
        require(pthread_create(&threads[i], NULL, step_share, &shares[i]) == 0,
                "cannot start a thread");
    }
    for (int i = 0; i < thread_count; i++) {
        (void)pthread_join(threads[i], NULL);
    }
    double seconds = read_clock() - start;
    sure_world_destroy(world);
    return seconds;
}

// Each round gives a ratio of its own, so that a slow spell of the machine cancels out.
static double cost_of_area(const Arena *small, const Arena *large, ArenaForm form)
{
    double ratios[ROUNDS];
    for (int i = 0; i < ROUNDS; i++) {
        ratios[i] =
            time_crowd(large, form, 1, cpu_seconds) / time_crowd(small, form, 1, cpu_seconds);
    }
    return median(ratios, ROUNDS);
}

static double throughput_of_threads(const Arena *arena)
{
    double ratios[ROUNDS];
    for (int i = 0; i < ROUNDS; i++) {
        ratios[i] = time_crowd(arena, ARENA_AS_GRID, 1, wall_seconds) /
                    time_crowd(arena, ARENA_AS_GRID, THREADS, wall_seconds);
    }
    return median(ratios, ROUNDS);
}

// The seconds that a hero takes to run to and fro, and jump, inside a square drum.
static double time_drum(double spin)
{
    static const SureVec2 walls[] = {{-64, -64}, {64, -64}, {64, 64}, {-64, 64}, {-64, -64}};
    SureRules rules = require_preset("snappy");
    SureWorld *world = sure_world_create(NULL, NULL);
    SureShapeDef drum = sure_shape_def_default(sure_polyline(walls, 5));
    drum.spin = spin;
    require(world && sure_world_add_shape(world, &drum, NULL).generation, "cannot make the drum");
    SureCharacter hero;
    (void)sure_character_init(&hero, &rules, world, 0, (SureVec2){0, 64});
    SureStepResult result;
    double start = cpu_seconds();
    for (int tick = 1; tick <= DRUM_TICKS; tick++) {
        unsigned held = (tick / 50 % 2 ? SURE_BUTTON_LEFT : SURE_BUTTON_RIGHT) |
                        (tick % 90 < 10 ? SURE_BUTTON_JUMP : 0);
        sure_character_step(&hero, &rules, world, tick, sure_buttons(held, 0), &result);
    }
    double seconds = cpu_seconds() - start;
    require(sure_world_overlap_body(world, DRUM_TICKS, &rules.body, hero.mover.position,
                                    sure_filter_default(), NULL, 0) == 0 &&
                hero.mover.position.y < 100,
            "the hero has left the drum");
    sure_world_destroy(world);
    return seconds;
}

static double cost_of_spin(double spin)
{
    double ratios[ROUNDS];
    for (int i = 0; i < ROUNDS; i++) {
        ratios[i] = time_drum(spin) / time_drum(0);
    }
    return median(ratios, ROUNDS);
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

static void print_figure(const char *label, double value)
{
    printf("%-48s %6.2f\n", label, value);
}

int main(void)
{
    Arena *small = arena_create(1, false);
    Arena *large = arena_create(LARGE_SCALE, false);
    printf("\nScale, with %d characters in a generated level\n", ARENA_CROWD);
    print_figure("Cost of 100 times the area, tile grid",
                 cost_of_area(small, large, ARENA_AS_GRID));
    print_figure("Cost of 100 times the area, loose rectangles",
                 cost_of_area(small, large, ARENA_AS_SOLIDS));
    print_figure("Throughput of two threads", throughput_of_threads(small));
    print_figure("Cost in a drum at 30 degrees a second", cost_of_spin(30));
    print_figure("Cost in a drum at 360 degrees a second", cost_of_spin(360));

    double more_tiles = large->columns * large->rows - small->columns * small->rows;
    print_figure("Bytes for each further tile",
                 (world_bytes(large) - world_bytes(small)) / more_tiles);
    print_figure("Kilobytes for the whole 256 x 64 world", world_bytes(small) / 1024);
    arena_destroy(small);
    arena_destroy(large);
    return 0;
}
