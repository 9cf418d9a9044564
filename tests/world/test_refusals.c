// Bad input and failed allocations give an error, and leave the world as it was.
#include "scenes/plan.h"
#include "support/yard.h"
#include "surefoot/snapshot.h"

#include <limits.h>
#include <math.h>
#include <string.h>

static const double not_numbers[] = {NAN, INFINITY, -INFINITY, 1e300};

// Holds the error of the call that is being tried.
static SureError error;

// `failed` is a call that is given `&error`.
#define assert_refused(yard, failed, expected)                                                     \
    do {                                                                                           \
        uint64_t before = sure_world_hash((yard)->world);                                          \
        error = (SureError){0};                                                                    \
        assert_true(failed);                                                                       \
        assert_int_equal(error.status, expected);                                                  \
        assert_true(strlen(error.message) > 8);                                                    \
        assert_int_equal(sure_world_hash((yard)->world), before);                                  \
    } while (0)

static bool no_shape(Yard *yard, const SureShapeDef *def)
{
    return sure_world_add_shape(yard->world, def, &error).generation == 0;
}

// Neither as a shape nor as part of a tile.
static void refuse_outline(Yard *yard, SureId grid, SureGeometry geometry)
{
    SureShapeDef shape = sure_shape_def_default(geometry);
    const SureGeometry parts[] = {sure_box(0, 0, 4, 4), geometry};
    SureTileDef tile = {sure_surface_default(), parts, 2};
    assert_refused(yard, no_shape(yard, &shape), SURE_ERROR_ARGUMENT);
    assert_refused(yard, !sure_world_define_tile(yard->world, grid, &tile, &error),
                   SURE_ERROR_ARGUMENT);
    assert_int_equal(sure_world_add_shape(yard->world, &shape, NULL).generation, 0);
}

static void bad_outlines(void **state)
{
    Yard *yard = *state;
    SureId grid = yard_picture(yard, "#\n");
    for (int i = 0; i < 4; i++) {
        double bad = not_numbers[i];
        const SureVec2 points[] = {{0, 0}, {9, 0}, {bad, 9}};
        refuse_outline(yard, grid, sure_box(bad, 0, 1, 1));
        refuse_outline(yard, grid, sure_box(0, 0, 1, bad));
        refuse_outline(yard, grid, sure_circle(0, bad, 1));
        refuse_outline(yard, grid, sure_circle(0, 0, bad));
        refuse_outline(yard, grid, sure_polygon(points, 3));
        refuse_outline(yard, grid, sure_polyline(points, 3));
    }
    for (int size = -1; size <= 0; size++) {
        refuse_outline(yard, grid, sure_box(0, 0, size, 1));
        refuse_outline(yard, grid, sure_box(0, 0, 1, size));
        refuse_outline(yard, grid, sure_circle(0, 0, size));
        refuse_outline(yard, grid, sure_polygon(&(SureVec2){0, 0}, size));
    }
    const PlanShape shapes[] = {
        plan_polygon({0, 0}, {9, 9}),
        plan_polygon({0, 0}, {4, 4}, {9, 9}),
        plan_polygon({0, 0}, {9, 0}, {9, 0}, {0, 0}),
        plan_polygon({0, 0}, {9, 9}, {9, 0}, {0, 9}),                     // a bow tie
        plan_polygon({0, 0}, {20, 20}, {20, 0}, {0, 9}),                  // one with an area
        plan_polygon({0, 0}, {4, 4}, {12, 12}, {12, -4}, {4, 4}, {0, 8}), // crossing at a corner
        plan_polygon({0, -10}, {6, 8}, {-10, -3}, {10, -3}, {-6, 8}),     // a pentagram
        plan_polyline({1, 1}),
        plan_polyline({1, 1}, {1, 1}),
    };
    for (size_t i = 0; i < sizeof shapes / sizeof *shapes; i++) {
        refuse_outline(yard, grid, plan_shape_def(&shapes[i]).geometry);
    }
    refuse_outline(yard, grid, sure_polygon(NULL, 3));
    refuse_outline(yard, grid, (SureGeometry){.type = (SureGeometryType)99});
}

static void untidy_outlines_are_accepted(void **state)
{
    Yard *yard = *state;
    const PlanShape shapes[] = {
        plan_polygon({0, 0}, {64, 0}, {64, 0}, {64, 9}, {0, 9}, {0, 0}),
        plan_polygon({0, 9}, {64, 9}, {64, 0}, {32, 0}, {16, 0}, {0, 0}),
        plan_polyline({0, 0}, {32, 0}, {32, 0}, {64, 0}, {0, 0}),
    };
    for (size_t i = 0; i < sizeof shapes / sizeof *shapes; i++) {
        SureId id = yard_solid(yard, plan_shape_def(&shapes[i]).geometry);
        yard_place(yard, 2, 0);
        yard_move(yard, 20, 180, 18);
        assert_point(yard->mover.position, 62, 0);
        assert_true(sure_world_remove(yard->world, id, NULL));
    }
}

static void bad_surfaces_and_paths(void **state)
{
    Yard *yard = *state;
    const SureVec2 stops[] = {{50, 0}, {NAN, 0}};
    SureShapeDef defs[12];
    for (int i = 0; i < 12; i++) {
        defs[i] = sure_shape_def_default(sure_box(0, 0, 8, 8));
        defs[i].path = (SurePath){stops, 1, 60, 0, false};
    }
    defs[0].surface.role = (SureRole)99;
    defs[1].surface.friction = -1;
    defs[2].surface.friction = NAN;
    defs[3].surface.conveyor = INFINITY;
    defs[4].path.speed = 0;
    defs[5].path.speed = NAN;
    defs[6].path.speed = INFINITY;
    defs[7].path.pause = -1;
    defs[8].path.pause = NAN;
    defs[9].path.stop_count = 2;
    defs[10].path.stop_count = -1;
    defs[11].path.stops = NULL;
    for (int i = 0; i < 12; i++) {
        assert_refused(yard, no_shape(yard, &defs[i]), SURE_ERROR_ARGUMENT);
    }
}

static void bad_grids_and_cells(void **state)
{
    Yard *yard = *state;
    SureWorld *world = yard->world;
    const SureTile cells[] = {0, 1, 2, 500};
    SureGridDef defs[7];
    for (int i = 0; i < 7; i++) {
        defs[i] = sure_grid_def_default(2, 2);
    }
    defs[0].columns = -1;
    defs[1].rows = 0;
    defs[2].origin.x = NAN;
    defs[3].cell_size.y = 0;
    defs[4].cell_size.x = -16;
    defs[5].cell_size.x = INFINITY;
    defs[6].cells = cells;
    for (int i = 0; i < 7; i++) {
        assert_refused(yard, !sure_world_add_grid(world, &defs[i], &error).generation,
                       SURE_ERROR_ARGUMENT);
    }
    SureGridDef vast = sure_grid_def_default(INT_MAX, INT_MAX);
    assert_int_equal(sure_world_add_grid(world, &vast, NULL).generation, 0);
    assert_refused(yard, !sure_world_add_picture(world, "##\n#?\n", NULL, &error).generation,
                   SURE_ERROR_FORMAT);
    assert_true(error.line == 2 && error.column == 2);

    SureId grid = yard_picture(yard, "##\n");
    static const int edits[][3] = {{-1, 0, 0}, {2, 0, 0}, {0, 1, 0}, {0, INT_MIN, 0}, {0, 0, 500}};
    for (int i = 0; i < 5; i++) {
        const int *edit = edits[i];
        assert_refused(
            yard, !sure_world_set_tile(world, grid, edit[0], edit[1], (SureTile)edit[2], &error),
            SURE_ERROR_ARGUMENT);
    }
    SureTileDef kind = sure_tile_def_default();
    for (int i = PLAN_FIRST_KIND; i < SURE_MAX_TILE_KINDS; i++) {
        assert_int_equal(sure_world_define_tile(world, grid, &kind, NULL), i);
    }
    assert_refused(yard, !sure_world_define_tile(world, grid, &kind, &error), SURE_ERROR_LIMIT);
}

static void stale_and_wrong_ids(void **state)
{
    Yard *yard = *state;
    SureWorld *world = yard->world;
    SureId ids[] = {{0, 0}, {4000000000U, 1}, {0, 0}, {0, 0}};
    ids[2] = yard_picture(yard, "#\n");
    ids[3] = yard_solid(yard, sure_box(0, 0, 1, 1));
    assert_true(sure_world_remove(world, ids[2], NULL) && sure_world_remove(world, ids[3], NULL));
    SureId shape = yard_solid(yard, sure_box(0, 0, 1, 1));
    SureId grid = yard_picture(yard, "#\n");
    SureTileDef kind = sure_tile_def_default();
    SureVec2 by = {1, 1};
    SureItem item;
    for (int i = 0; i < 4; i++) {
        SureId id = ids[i];
        assert_refused(yard, !sure_world_remove(world, id, &error), SURE_ERROR_STALE_ID);
        assert_refused(yard, !sure_world_set_tile(world, id, 0, 0, 0, &error), SURE_ERROR_STALE_ID);
        assert_refused(yard, !sure_world_define_tile(world, id, &kind, &error),
                       SURE_ERROR_STALE_ID);
        assert_refused(yard, !sure_world_move_shape(world, id, 1, by, &error), SURE_ERROR_STALE_ID);
        assert_refused(yard, !sure_world_item(world, id, &item, &error), SURE_ERROR_STALE_ID);
        assert_int_equal(sure_world_tile(world, id, 0, 0), SURE_TILE_EMPTY);
        assert_point(sure_world_offset(world, id, 1), 0, 0);
    }
    SureId lift = yard_platform(yard, sure_box(0, 0, 1, 1), SURE_ROLE_SOLID,
                                (SurePath){&by, 1, 60, 0, false});
    assert_refused(yard, !sure_world_set_tile(world, shape, 0, 0, 0, &error), SURE_ERROR_ARGUMENT);
    assert_refused(yard, !sure_world_move_shape(world, grid, 1, by, &error), SURE_ERROR_ARGUMENT);
    assert_refused(yard, !sure_world_move_shape(world, lift, 1, by, &error), SURE_ERROR_ARGUMENT);
    for (int i = 0; i < 4; i++) {
        by.x = not_numbers[i];
        assert_refused(yard, !sure_world_move_shape(world, shape, 1, by, &error),
                       SURE_ERROR_ARGUMENT);
    }
}

static void bad_bodies_and_rates(void **state)
{
    Yard *yard = *state;
    SureBodyDef def = sure_body_def_default();
    double *const fields[] = {&def.width,   &def.height,       &def.max_slope,
                              &def.snap,    &def.crush_escape, &def.corner_correction,
                              &def.step_up, &def.ledge_assist};
    for (int i = 0; i < 8 * 5; i++) {
        def = sure_body_def_default();
        *fields[i / 5] = i % 5 == 4 ? -1 : not_numbers[i % 5];
        assert_refused(yard, !sure_body_prepare(&yard->body, &def, 60, &error),
                       SURE_ERROR_ARGUMENT);
        assert_near(yard->body.def.width, 12, 0);
    }
    def = sure_body_def_default();
    SureWorldDef world = sure_world_def_default();
    for (int rate = 0; rate <= SURE_MAX_TICK_RATE + 1; rate += SURE_MAX_TICK_RATE + 1) {
        world.tick_rate = rate;
        assert_refused(yard, !sure_world_create(&world, &error), SURE_ERROR_ARGUMENT);
        assert_refused(yard, !sure_body_prepare(&yard->body, &def, rate, &error),
                       SURE_ERROR_ARGUMENT);
    }
}

// The steps that make a world with some of everything. Each is one call that can allocate.
enum {
    BUILD_STEPS = 140
};

static bool build_step(Yard *yard, int step, SureId ids[BUILD_STEPS])
{
    static const SureVec2 points[] = {{0, 0}, {300, 20}, {100, 90}, {0, 200}};
    const SureGeometry outlines[] = {sure_box(step * 70.0, 0, 9.0 * step + 1, 16),
                                     sure_polygon(points, 4), sure_polyline(points, 4)};
    SureShapeDef shape = sure_shape_def_default(outlines[step / 10 % 3]);
    SureTileDef kind = {sure_surface_default(), outlines, 3};
    switch (step % 10) {
    case 0:
        ids[step] = sure_world_add_picture(yard->world, "#/\n##\n", NULL, &error);
        return ids[step].generation != 0;
    case 1:
        return sure_world_define_tile(yard->world, ids[0], &kind, &error) != SURE_TILE_EMPTY;
    case 2:
        return sure_world_set_tile(yard->world, ids[0], 0, step / 10 % 2, step / 10 % 9, &error);
    case 5:
        return sure_world_move_shape(yard->world, ids[step - 1], step,
                                     (SureVec2){step * 50.0, -400}, &error);
    case 7:
        return sure_world_remove(yard->world, ids[step > 80 ? step - 73 : step - 1], &error);
    case 8:
        shape.path = (SurePath){points + 1, 3, 60, 0, true};
        break;
    default:
        break;
    }
    ids[step] = sure_world_add_shape(yard->world, &shape, &error);
    return ids[step].generation != 0;
}

static int count_all(const Yard *yard)
{
    return sure_world_overlap_rect(yard->world, 1000, (SureRect){-1e4, -1e4, 3e4, 3e4},
                                   sure_filter_default(), NULL, 0);
}

// Each allocation fails in turn. The call is then made again, and the world must end up the same.
static void every_allocation_can_fail(void **state)
{
    Yard *yard = *state;
    uint64_t whole = 0;
    long calls = 0;
    for (long fail_at = 0; fail_at <= calls; fail_at++) {
        sure_world_destroy(yard->world);
        assert_int_equal(yard->heap.blocks, 0);
        yard->heap = (Heap){.fail_at = fail_at};
        SureWorldDef def = sure_world_def_default();
        def.allocator = heap_allocator(&yard->heap);
        while (!(yard->world = sure_world_create(&def, &error))) {
            assert_int_equal(error.status, SURE_ERROR_MEMORY);
        }
        SureId ids[BUILD_STEPS];
        for (int step = 0; step < BUILD_STEPS; step++) {
            if (step == BUILD_STEPS / 4) {
                sure_world_seal(yard->world);
            }
            bool at_risk = yard->heap.calls < fail_at && yard->heap.calls + 40 >= fail_at;
            uint64_t before =
                at_risk ? sure_world_hash(yard->world) + (uint64_t)count_all(yard) : 0;
            if (!build_step(yard, step, ids)) {
                assert_int_equal(error.status, SURE_ERROR_MEMORY);
                assert_int_equal(sure_world_hash(yard->world) + (uint64_t)count_all(yard), before);
                assert_true(build_step(yard, step, ids));
            }
        }
        uint64_t hash = sure_world_hash(yard->world) + (uint64_t)count_all(yard);
        whole = fail_at == 0 ? hash : whole;
        calls = fail_at == 0 ? yard->heap.calls : calls;
        assert_int_equal(hash, whole);
    }
    assert_true(calls > 50);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        yard_test(bad_outlines),
        yard_test(untidy_outlines_are_accepted),
        yard_test(bad_surfaces_and_paths),
        yard_test(bad_grids_and_cells),
        yard_test(stale_and_wrong_ids),
        yard_test(bad_bodies_and_rates),
        yard_test(every_allocation_can_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
