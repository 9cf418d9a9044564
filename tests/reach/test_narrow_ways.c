// Routes that merging states can hide, and levels that can mislead the search.
#include "search.h"
#include "support/heap.h"

static void assert_gets_to(Scene scene, const char *tuning, int column, int row)
{
    tune(&scene, tuning);
    assert_true(gets_to(&scene, column, row));
    scene_free(&scene);
}

// The one tick of steering that starts the drift is in the same cell as none.
static void a_fall_is_steered_gently(void **state)
{
    (void)state;
    assert_gets_to(
        scene_from("#@....\n#.....\n#.....\n#.....\n#.....\n#.....\n#.....\n#.....\n#.#...\n"),
        "run.acceleration=600", 2, 7);
}

// There are only a few states before the spikes, and none is on a floor.
static void a_dash_is_tried_from_the_first_state_in_the_air(void **state)
{
    (void)state;
    assert_gets_to(
        scene_with("#........#\n#@.......#\n#^^^^^...#\n#######..#\n##########\n", 120, false),
        "dash.speed=600 run.speed=40", 8, 3);
}

static void a_cheap_search_that_fails_goes_finer(void **state)
{
    (void)state;
    assert_gets_to(scene_from("##########\n#..#.....#\n#........#\n#\\...#^^^#\n##\\..#...#\n"
                              "#..\\@...^#\n#........#\n#.....#..#\n#.##..#..#\n"),
                   "momentum body.width=14 body.height=30 body.shape=box run.acceleration=600 "
                   "run.ground_friction=20 run.air_friction=0 jump.speed=340 fall.gravity=1100",
                   1, 7);
}

// The goal is straight above the start, and the stairs are at the far end of a long hall.
static void a_goal_out_of_reach_overhead_leads_to_the_stairs(void **state)
{
    (void)state;
    Scene scene = scene_from("@");
    add_block(&scene, -400, 0, 1600, 16);
    add_block(&scene, 0, -240, 900, 16);
    for (int step = 1; step <= 4; step++) {
        add_block(&scene, 1200 - 64 * step, -48 * step, 32, 8);
    }
    place(&scene, -40, 0);
    SureTarget goal = square_at(8, -250);
    assert_in_range(steps_of(&scene, &goal, false), 1, 100000);
    scene_free(&scene);
}

static void the_way_round_the_outside_of_a_level_is_seen(void **state)
{
    (void)state;
    Scene scene = scene_from("@");
    tune(&scene, "agile");
    add_block(&scene, -800, 0, 1600, 16);
    add_block(&scene, 0, -200, 16, 200);
    place(&scene, -40, 0);
    SureTarget goal = square_at(60, -8);
    assert_in_range(steps_of(&scene, &goal, false), 1, 100000);
    scene_free(&scene);
}

static void places_that_do_not_fit_in_memory_are_not_listed(void **state)
{
    (void)state;
    Scene scene = scene_from("@");
    add_block(&scene, 0, 16, 200000, 16);
    Heap heap = {0};
    SureReachDef def = def_for(&scene, NULL);
    def.map = true;
    def.allocator = heap_allocator(&heap);
    def.memory_limit = 1 << 18;
    SureReach *reach = searched(&def);
    assert_int_equal(sure_reach_result(reach).status, SURE_REACH_OUT_OF_MEMORY);
    assert_int_equal(sure_reach_result(reach).place_count, 0);
    assert_true(heap.peak <= def.memory_limit);
    sure_reach_destroy(reach);
    scene_free(&scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_fall_is_steered_gently),
        cmocka_unit_test(a_dash_is_tried_from_the_first_state_in_the_air),
        cmocka_unit_test(a_cheap_search_that_fails_goes_finer),
        cmocka_unit_test(a_goal_out_of_reach_overhead_leads_to_the_stairs),
        cmocka_unit_test(the_way_round_the_outside_of_a_level_is_seen),
        cmocka_unit_test(places_that_do_not_fit_in_memory_are_not_listed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
