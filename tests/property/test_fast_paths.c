// The fast paths against the general one where they matter most: in the benchmark's levels.
#include "property/trial.h"
#include "scenes/arena.h"
#include "support/check.h"

static void agree_in_arena(bool lively, ArenaForm form)
{
    Arena *arena = arena_create(1, lively);
    Play play = {.world = arena_world(arena, form, NULL)};
    SureTuning tuning = sure_tuning_default();
    for (int who = 0; who < 100; who++) {
        tuning.body.shape = who % 2 ? SURE_BODY_BOX : SURE_BODY_CAPSULE;
        assert_true(sure_rules_prepare(&play.rules, &tuning, 60, NULL));
        assert_true(
            sure_character_init(&play.hero, &play.rules, play.world, 0, arena->spawns[who]));
        for (int tick = 1; tick <= ARENA_TICKS; tick++) {
            SureButtons buttons = arena_buttons(arena->input[tick - 1][who]);
            if (!play_paths_agree(&play, tick, buttons, true)) {
                fail_msg("character %d, tick %d", who, tick);
            }
            sure_character_step(&play.hero, &play.rules, play.world, tick, buttons, NULL);
        }
    }
    sure_world_destroy(play.world);
    arena_destroy(arena);
}

static void agree_in_the_benchmark(void **state)
{
    (void)state;
    agree_in_arena(false, ARENA_AS_GRID);
    agree_in_arena(false, ARENA_AS_SOLIDS);
    agree_in_arena(false, ARENA_AS_SQUARES);
    agree_in_arena(true, ARENA_AS_GRID);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(agree_in_the_benchmark),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
