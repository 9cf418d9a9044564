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

static void a_tall_box_drifts_down_a_narrow_way(void **state)
{
    (void)state;
    assert_gets_to(scene_from("##########\n#..#.....#\n#........#\n#\\...#^^^#\n##\\..#...#\n"
                              "#..\\@...^#\n#........#\n#.....#..#\n#.##..#..#\n"),
                   "momentum body.width=14 body.height=30 body.shape=box run.acceleration=600 "
                   "run.ground_friction=20 run.air_friction=0 jump.speed=340 fall.gravity=1100",
                   1, 7);
}

static void a_search_that_fails_goes_finer_but_its_map_does_not(void **state)
{
    (void)state;
    Scene scene = scene_from("###\n#.#\n#@#\n###\n");
    SureTarget goal = square_in(5, 2);
    SureReachDef def = def_for(&scene, &goal);
    SureReach *reach = searched(&def);
    assert_true(sure_reach_result(reach).effort > def.effort);
    sure_reach_destroy(reach);
    def.map = true;
    reach = searched(&def);
    assert_int_equal(sure_reach_result(reach).effort, def.effort);
    sure_reach_destroy(reach);
    scene_free(&scene);
}

// With no gravity, the passes miss the first goal. The second is in the ground.
static void a_late_route_clears_the_traps_even_when_the_search_is_stopped(void **state)
{
    (void)state;
    Scene scene = scene_from("#########\n#.......#\n#.......#\n#.......#\n#.....###\n#.....###\n"
                             "#.....###\n#.....###\n#.....###\n#.....###\n#@....###\n#########\n");
    tune(&scene, "fall.gravity=0");
    SureTarget goals[] = {square_in(7, 3), square_in(7, 8)};
    SureReachDef def = def_for(&scene, goals);
    def.target_count = 2;
    def.map = true;
    SureReach *reach = sure_reach_create(&def, NULL);
    while (sure_reach_advance(reach, 1) && sure_reach_result(reach).goals_reached == 0) {
    }
    assert_true(sure_reach_result(reach).routes[0].reached);
    assert_true(sure_reach_result(reach).traps > 0);
    sure_reach_stop(reach);
    assert_int_equal(sure_reach_result(reach).traps, 0);
    sure_reach_destroy(reach);
    scene_free(&scene);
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
        cmocka_unit_test(a_tall_box_drifts_down_a_narrow_way),
        cmocka_unit_test(a_search_that_fails_goes_finer_but_its_map_does_not),
        cmocka_unit_test(a_late_route_clears_the_traps_even_when_the_search_is_stopped),
        cmocka_unit_test(a_goal_out_of_reach_overhead_leads_to_the_stairs),
        cmocka_unit_test(the_way_round_the_outside_of_a_level_is_seen),
        cmocka_unit_test(places_that_do_not_fit_in_memory_are_not_listed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
