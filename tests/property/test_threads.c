// Many threads in one world get what one thread gets. The thread sanitizer runs this too.
#include "scenes/arena.h"
#include "support/check.h"
#include "surefoot/character.h"
#include "surefoot/snapshot.h"

#include <pthread.h>

enum {
    THREADS = 8,
    EACH = 10
};

typedef struct Job {
    const Arena *arena;
    const SureWorld *world;
    const SureRules *rules;
    int first;
    uint64_t digest;
} Job;

static void *play_some(void *context)
{
    Job *job = context;
    job->digest = sure_world_hash(job->world);
    for (int who = job->first; who < job->first + EACH; who++) {
        SureCharacter hero;
        (void)sure_character_init(&hero, job->rules, job->world, 0, job->arena->spawns[who]);
        for (int tick = 1; tick <= ARENA_TICKS; tick++) {
            SureStepResult result;
            sure_character_step(&hero, job->rules, job->world, tick,
                                arena_buttons(job->arena->input[tick - 1][who]), &result);
            SureVec2 feet = hero.mover.position;
            job->digest = job->digest * 31 + sure_character_hash(&hero) + result.events +
                          sure_world_cast_ray(job->world, tick, feet, (SureVec2){40, -40},
                                              sure_filter_default(), NULL) +
                          sure_body_fits(&job->rules->body, job->world, tick + 9, feet);
        }
    }
    return NULL;
}

static void threads_share_a_world(void **state)
{
    (void)state;
    Arena *arena = arena_create(1, true);
    SureTuning tuning;
    SureRules rules;
    assert_true(sure_tuning_preset(&tuning, "agile", NULL));
    assert_true(sure_rules_prepare(&rules, &tuning, 60, NULL));
    for (ArenaForm form = ARENA_AS_GRID; form <= ARENA_AS_SOLIDS; form++) {
        SureWorld *world = arena_world(arena, form, NULL);
        Job jobs[THREADS];
        pthread_t threads[THREADS];
        for (int i = 0; i < THREADS; i++) {
            jobs[i] = (Job){arena, world, &rules, i * EACH, 0};
            assert_int_equal(pthread_create(&threads[i], NULL, play_some, &jobs[i]), 0);
        }
        for (int i = 0; i < THREADS; i++) {
            assert_int_equal(pthread_join(threads[i], NULL), 0);
            Job alone = jobs[i];
            play_some(&alone);
            assert_int_equal(jobs[i].digest, alone.digest);
        }
        sure_world_destroy(world);
    }
    arena_destroy(arena);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(threads_share_a_world)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
