// The crowd in Surefoot: the whole step, with its result filled in.
#include "step/runner.h"
#include "support/timing.h"
#include "surefoot/character.h"

#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>

// Short runs would time the starting of threads.
#define THREADED_ROUNDS 5

// Some of the crowd, for one thread.
typedef struct Share {
    const Arena *arena;
    const SureWorld *world;
    const SureRules *rules;
    SureButtons (*buttons)[ARENA_CROWD];
    int first, end;
    Run run;
} Share;

static void fail(const char *reason)
{
    (void)fprintf(stderr, "bench_step: %s\n", reason);
    exit(EXIT_FAILURE);
}

static void step_share(Share *share)
{
    const SureWorld *world = share->world;
    const SureRules *rules = share->rules;
    int first = share->first;
    int end = share->end;
    SureCharacter heroes[ARENA_CROWD];
    for (int who = first; who < end; who++) {
        (void)sure_character_init(&heroes[who], rules, world, 0, share->arena->spawns[who]);
    }
    SureStepResult result;
    long floor_ticks = 0;
    double start = cpu_seconds();
    for (int tick = 1; tick <= ARENA_TICKS; tick++) {
        const SureButtons *buttons = share->buttons[tick - 1];
        for (int who = first; who < end; who++) {
            sure_character_step(&heroes[who], rules, world, tick, buttons[who], &result);
            floor_ticks += heroes[who].mover.flags & SURE_MOVER_ON_FLOOR;
        }
    }
    share->run = (Run){cpu_seconds() - start, floor_ticks};
}

static void *step_rounds(void *share)
{
    for (int round = 0; round < THREADED_ROUNDS; round++) {
        step_share(share);
    }
    return NULL;
}

static Run step_in_threads(Share whole, int count)
{
    Share shares[2];
    pthread_t threads[2];
    Run run = {-wall_seconds(), 0};
    for (int i = 0; i < count; i++) {
        shares[i] = whole;
        shares[i].first = ARENA_CROWD * i / count;
        shares[i].end = ARENA_CROWD * (i + 1) / count;
        if (pthread_create(&threads[i], NULL, step_rounds, &shares[i]) != 0) {
            fail("cannot start a thread");
        }
    }
    for (int i = 0; i < count; i++) {
        (void)pthread_join(threads[i], NULL);
        run.floor_ticks += shares[i].run.floor_ticks;
    }
    run.seconds = (run.seconds + wall_seconds()) / THREADED_ROUNDS;
    return run;
}

static Run run_crowd(const Arena *arena, ArenaForm form, int threads)
{
    static SureButtons buttons[ARENA_TICKS][ARENA_CROWD];
    for (int tick = 0; tick < ARENA_TICKS; tick++) {
        for (int who = 0; who < ARENA_CROWD; who++) {
            buttons[tick][who] = arena_buttons(arena->input[tick][who]);
        }
    }
    SureTuning tuning = sure_tuning_default();
    SureRules rules;
    SureError error;
    if (!sure_rules_prepare(&rules, &tuning, 60, &error)) {
        fail(error.message);
    }
    SureWorld *world = arena_world(arena, form, NULL);
    Share whole = {arena, world, &rules, buttons, 0, ARENA_CROWD, {0, 0}};
    if (threads > 0) {
        whole.run = step_in_threads(whole, threads);
    } else {
        step_share(&whole);
    }
    sure_world_destroy(world);
    return whole.run;
}

Run run_surefoot(const Arena *arena, int setting)
{
    return run_crowd(arena, (ArenaForm)setting, 0);
}

Run run_surefoot_threads(const Arena *arena, int setting)
{
    return run_crowd(arena, ARENA_AS_GRID, setting);
}
