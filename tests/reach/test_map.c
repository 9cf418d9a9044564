// Maps, traps and entities; and searches that are cut short or given bad input.
#include "search.h"
#include "support/heap.h"

#include <math.h>

// The pit is five tiles deep and the jump is just under that. The sealed room is on the right.
static const char *const PIT = "############\n"
                               "#.......#..#\n"
                               "#@.....*#..#\n"
                               "###..#######\n"
                               "###..#######\n"
                               "###..#######\n"
                               "###..#######\n"
                               "###..#######\n"
                               "############\n";

static const SureTarget PIT_GOAL = {{112, 32, 16, 16}, SURE_TARGET_ZONE};

static SureReach *mapped(const Scene *scene, const SureTarget *goal)
{
    SureReachDef def = def_for(scene, goal);
    def.map = true;
    return searched(&def);
}

static void places_are_reached_not_reached_or_traps(void **state)
{
    (void)state;
    Scene scene = scene_from(PIT);
    SureReach *reach = mapped(&scene, &PIT_GOAL);
    assert_int_equal(status_at(reach, 24, 48), SURE_PLACE_REACHED);
    assert_int_equal(status_at(reach, 100, 48), SURE_PLACE_REACHED);
    assert_int_equal(status_at(reach, 64, 128), SURE_PLACE_TRAP);
    assert_int_equal(status_at(reach, 160, 48), SURE_PLACE_NOT_REACHED);
    // Neither the roof, nor the inside of the ground, nor the open air is a place.
    assert_null(sure_reach_place_at(reach, (SureVec2){64, 0}, (SureId){0}));
    assert_null(sure_reach_place_at(reach, (SureVec2){24, 96}, (SureId){0}));
    assert_null(sure_reach_place_at(reach, (SureVec2){64, 90}, (SureId){0}));
    sure_reach_destroy(reach);
    scene_free(&scene);
}

static int traps_in(Scene *scene, const SureTarget *goal)
{
    SureReach *reach = mapped(scene, goal);
    int traps = sure_reach_result(reach).traps;
    sure_reach_destroy(reach);
    return traps;
}

static void a_pit_with_a_way_out_or_a_way_to_die_is_no_trap(void **state)
{
    (void)state;
    Scene scene = scene_from(PIT);
    assert_int_equal(traps_in(&scene, NULL), 0);
    tune(&scene, "jump.speed=440");
    assert_int_equal(traps_in(&scene, &PIT_GOAL), 0);
    tune(&scene, "jump.speed=420");
    assert_true(traps_in(&scene, &PIT_GOAL) > 0);
    assert_true(sure_world_set_tile(scene.world, scene.grid, 2, 7, SURE_TILE_EMPTY, NULL));
    assert_true(sure_world_set_tile(scene.world, scene.grid, 2, 6, SURE_TILE_HAZARD, NULL));
    assert_int_equal(traps_in(&scene, &PIT_GOAL), 0);
    scene_free(&scene);
}

static void slopes_one_ways_and_platforms_are_places(void **state)
{
    (void)state;
    Scene scene = scene_from("#........#\n"
                             "#........#\n"
                             "#......==#\n"
                             "#........#\n"
                             "#@./#\\...#\n"
                             "##########\n");
    tune(&scene, "jump.speed=0");
    SureId lift = add_ferry(&scene, (SureRect){16, 30, 24, 4}, (SureVec2){0, -4}, 20);
    SureReach *reach = mapped(&scene, NULL);
    assert_int_equal(status_at(reach, 56, 70), SURE_PLACE_REACHED);
    assert_int_equal(status_at(reach, 128, 32), SURE_PLACE_NOT_REACHED);
    const SurePlace *aboard = sure_reach_place_at(reach, (SureVec2){28, 30}, lift);
    assert_true(aboard && aboard->platform.index == lift.index);
    sure_reach_destroy(reach);
    scene_free(&scene);
}

static void noted_targets_are_no_goals(void **state)
{
    (void)state;
    Scene scene = scene_from(PIT);
    SureTarget things[] = {{{64, 120, 0, 0}, SURE_TARGET_NOTE},
                           {{150, 30, 8, 8}, SURE_TARGET_NOTE}};
    SureReachDef def = def_for(&scene, things);
    def.target_count = 2;
    def.map = true;
    SureReach *reach = searched(&def);
    SureReachResult result = sure_reach_result(reach);
    assert_int_equal(result.goal_count, 0);
    assert_true(result.routes[0].reached);
    assert_false(result.routes[1].reached);
    sure_reach_destroy(reach);
    scene_free(&scene);
}

static void a_checkpoint_touched_in_passing_is_a_way_in(void **state)
{
    (void)state;
    // Its top reaches into the corridor, and its foot is in the sealed room.
    Scene scene =
        scene_from("########\n#......#\n#@....^#\n########\n#......#\n#*.....#\n########\n");
    SureShapeDef flag = sure_shape_def_default(sure_box(64, 40, 4, 56));
    flag.surface.role = SURE_ROLE_CHECKPOINT;
    sure_world_add_shape(scene.world, &flag, NULL);
    SureTarget goal = {{16, 80, 16, 16}, SURE_TARGET_ZONE};
    SureReachDef def = def_for(&scene, &goal);
    SureReach *reach = searched(&def);
    assert_true(sure_reach_result(reach).routes[0].reached);
    assert_int_equal(sure_reach_result(reach).routes[0].respawns, 1);
    sure_reach_destroy(reach);
    scene_free(&scene);
}

static void more_effort_has_finer_cells(void **state)
{
    (void)state;
    Scene scene = scene_from("#####\n#...#\n#.@.#\n#####\n");
    SureReachDef def = def_for(&scene, NULL);
    def.map = true;
    uint64_t states = 0;
    const double cells[] = {8, 2, 1};
    for (def.effort = 0; def.effort <= 2; def.effort++) {
        SureReach *reach = searched(&def);
        assert_near(sure_reach_result(reach).air_cell, cells[def.effort], 0);
        assert_true(sure_reach_result(reach).states > states);
        states = sure_reach_result(reach).states;
        sure_reach_destroy(reach);
    }
    scene_free(&scene);
}

static void limits_leave_a_partial_result(void **state)
{
    (void)state;
    Scene scene = scene_from(PIT);
    SureReachDef def = def_for(&scene, &PIT_GOAL);
    def.map = true;
    SureReach *reach = sure_reach_create(&def, NULL);
    assert_true(sure_reach_advance(reach, 20000));
    sure_reach_stop(reach);
    assert_false(sure_reach_advance(reach, 1));
    SureReachResult result = sure_reach_result(reach);
    assert_int_equal(result.status, SURE_REACH_STOPPED);
    assert_true(result.routes[0].reached && result.routes[0].jump_count > 0);
    sure_reach_destroy(reach);

    Heap heap = {0};
    def.allocator = heap_allocator(&heap);
    def.memory_limit = 1 << 20;
    def.effort = 4;
    reach = searched(&def);
    assert_int_equal(sure_reach_result(reach).status, SURE_REACH_OUT_OF_MEMORY);
    assert_true(sure_reach_result(reach).routes[0].reached);
    assert_true(heap.peak <= def.memory_limit);
    sure_reach_destroy(reach);
    scene_free(&scene);
}

static void any_allocation_may_fail(void **state)
{
    (void)state;
    Scene scene = scene_from("######\n#...*#\n#...##\n#@..##\n######\n");
    SureTarget goal = {{64, 16, 16, 16}, SURE_TARGET_ZONE};
    tune(&scene, "body.height=14");
    SureReachDef def = def_for(&scene, &goal);
    def.map = true;
    def.effort = 0;
    for (long fail_at = 1, calls = 1; fail_at <= calls; fail_at++) {
        Heap heap = {.fail_at = fail_at};
        def.allocator = heap_allocator(&heap);
        SureError error;
        SureReach *reach = sure_reach_create(&def, &error);
        assert_true(reach || error.status == SURE_ERROR_MEMORY);
        if (reach) {
            sure_reach_advance(reach, UINT64_MAX);
            assert_int_equal(sure_reach_result(reach).status,
                             heap.calls < fail_at ? SURE_REACH_FINISHED : SURE_REACH_OUT_OF_MEMORY);
        }
        sure_reach_destroy(reach);
        assert_int_equal(heap.blocks, 0);
        calls = heap.calls + 1;
    }
    scene_free(&scene);
}

static void assert_refused(const SureReachDef *def)
{
    SureError error = {0};
    assert_null(sure_reach_create(def, &error));
    assert_true(error.status != SURE_OK && error.message[0]);
}

static void bad_defs_are_refused(void **state)
{
    (void)state;
    Scene scene = scene_from(PIT);
    SureTarget target = square_at(NAN, 0);
    SureReachDef def = def_for(&scene, &target);
    assert_refused(&def);
    def.targets = NULL;
    assert_refused(&def);
    def = def_for(&scene, NULL);
    def.effort = SURE_MAX_EFFORT + 1;
    assert_refused(&def);
    def = def_for(&scene, NULL);
    def.play.extra_size = SURE_MAX_EXTRA_SIZE + 1;
    assert_refused(&def);
    def.play.game.world = NULL;
    assert_refused(&def);
    scene_free(&scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(places_are_reached_not_reached_or_traps),
        cmocka_unit_test(a_pit_with_a_way_out_or_a_way_to_die_is_no_trap),
        cmocka_unit_test(slopes_one_ways_and_platforms_are_places),
        cmocka_unit_test(noted_targets_are_no_goals),
        cmocka_unit_test(a_checkpoint_touched_in_passing_is_a_way_in),
        cmocka_unit_test(more_effort_has_finer_cells),
        cmocka_unit_test(limits_leave_a_partial_result),
        cmocka_unit_test(any_allocation_may_fail),
        cmocka_unit_test(bad_defs_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
