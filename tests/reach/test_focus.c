// A map whose fine pass is focused has the same floors and traps as one that is fine everywhere.
//
//     test_reach_focus [FIRST_SEED COUNT]
#include "rooms.h"
#include "support/things.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    STRETCHES = 14,
    GROUND = 200, // the level of the floor, in px
    DEEPEST = 400
};

static long first_seed = 15; // these two have pits that coarse cells misjudge
static long seed_count = 2;

typedef struct Hero {
    const char *tuning;
    int highest_step; // px, roughly
} Hero;

static const Hero HEROES[] = {{"snappy jump.speed=300 run.speed=120 body.shape=box", 38},
                              {"snappy jump.speed=300 run.speed=120", 40},
                              {"momentum jump.speed=300 run.speed=120", 50},
                              {"snappy jump.speed=220 run.speed=100 jump.air_jumps=1", 42}};

// A long walled floor with a few pits, and shelves, that are within 8 px of the hero's limit.
// Returns its length.
static double add_course(Scene *scene, const Hero *hero, uint64_t *random)
{
    double x = 0;
    for (int i = 0; i < STRETCHES; i++) {
        double near_the_limit = hero->highest_step - 8 + roll(random, 17);
        int kind = i == 0 || i == STRETCHES - 1 ? -1 : roll(random, 10);
        double width = kind == 0 ? 32 : 24 + roll(random, 100);
        double top = kind == 0 ? GROUND + near_the_limit : GROUND;
        add_block(scene, x, top, width, DEEPEST - top);
        if (kind == 1) {
            add_block(scene, x, GROUND - near_the_limit, width / 2, 4);
        }
        x += width;
    }
    add_block(scene, -16, 0, 16, DEEPEST);
    add_block(scene, x, 0, 16, DEEPEST);
    return x;
}

typedef struct Totals {
    long differences, traps;
    uint64_t focused_steps, full_steps;
} Totals;

static void compare_maps(long seed, Totals *totals)
{
    uint64_t random = dice_for(seed);
    const Hero *hero = &HEROES[seed % (long)(sizeof HEROES / sizeof *HEROES)];
    Scene scene = scene_from("@");
    tune(&scene, hero->tuning);
    SureTarget goal = square_at(add_course(&scene, hero, &random) - 12, GROUND - 8);
    place(&scene, 12, GROUND);
    SureReachDef def = def_for(&scene, &goal);
    def.map = true;
    SureReach *focused = searched(&def);
    // A level that can change for good is never focused, though this block is out of reach.
    put(&scene, SURE_THING_BREAKABLE, {-12, DEEPEST - 8, 4, 4});
    SureReach *full = searched(&def);
    SureReachResult result = sure_reach_result(full);
    for (int i = 0; i < result.place_count; i++) {
        const SurePlace *place = &result.places[i];
        const SurePlace *same = sure_reach_place_at(focused, place->position, place->platform);
        if (!same || same->status != place->status) {
            printf("seed %ld: the place at %.1f,%.1f is %d, and %d when focused\n", seed,
                   place->position.x, place->position.y, place->status,
                   same ? (int)same->status : -1);
            totals->differences++;
        }
    }
    totals->traps += result.traps;
    totals->full_steps += result.steps;
    totals->focused_steps += sure_reach_result(focused).steps;
    sure_reach_destroy(focused);
    sure_reach_destroy(full);
    scene_free(&scene);
}

static void a_focus_neither_invents_nor_loses_a_trap(void **state)
{
    (void)state;
    Totals totals = {0};
    for (long seed = first_seed; seed < first_seed + seed_count; seed++) {
        compare_maps(seed, &totals);
    }
    printf("%ld places in traps, in %.0f%% of the steps\n", totals.traps,
           100 * (double)totals.focused_steps / (double)totals.full_steps);
    assert_int_equal(totals.differences, 0);
    assert_true(totals.traps > 0);
    assert_true(totals.focused_steps < totals.full_steps);
}

int main(int argc, char **argv)
{
    if (argc != 1 && argc != 3) {
        puts("give two numbers, or none");
        return 2;
    }
    if (argc == 3) {
        first_seed = strtol(argv[1], NULL, 10);
        seed_count = strtol(argv[2], NULL, 10);
    }
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_focus_neither_invents_nor_loses_a_trap)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
