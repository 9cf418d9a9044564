// Shapes that turn, as queries, drawing and snapshots see them.
#include "support/check.h"
#include "surefoot/surefoot.h"

#include <math.h>
#include <string.h>

static const SureVec2 nowhere = {0, 0};
static const SureRect everywhere = {-1e6, -1e6, 2e6, 2e6};

static int make_world(void **state)
{
    *state = sure_world_create(NULL, NULL);
    return *state == NULL;
}

static int free_world(void **state)
{
    sure_world_destroy(*state);
    return 0;
}

// An arm from 100,100 to the right. At 90 degrees a second it points down at tick 60.
static SureShapeDef arm(double spin)
{
    SureShapeDef def = sure_shape_def_default(sure_box(100, 98, 50, 4));
    def.spin = spin;
    def.has_pivot = true;
    def.pivot = (SureVec2){100, 100};
    return def;
}

static SureId add(SureWorld *world, SureShapeDef def)
{
    SureId id = sure_world_add_shape(world, &def, NULL);
    assert_int_not_equal(id.generation, 0);
    return id;
}

static void queries_see_the_shape_as_it_has_turned(void **state)
{
    SureWorld *world = *state;
    SureId id = add(world, arm(90));
    SureFilter solids = sure_filter_default();
    assert_near(sure_world_angle(world, id, 300), 450, 0);

    SureHit hit;
    SureVec2 from = {0, 130};
    assert_false(sure_world_cast_ray(world, 0, from, (SureVec2){200, 0}, solids, &hit));
    assert_true(sure_world_cast_ray(world, 30, from, (SureVec2){200, 0}, solids, &hit));
    assert_near(hit.position.x, 130 - 2 * sqrt(2), 1e-9);
    assert_near(hit.normal.y, sqrt(0.5), 1e-12);

    SureOverlap found;
    assert_int_equal(
        sure_world_overlap_rect(world, 60, (SureRect){140, 100, 0, 0}, solids, NULL, 0), 0);
    assert_int_equal(
        sure_world_overlap_rect(world, 60, (SureRect){100, 140, 0, 0}, solids, &found, 1), 1);
    assert_memory_equal(&found.bounds, (&(SureRect){98, 100, 4, 50}), sizeof(SureRect));

    SureRect bounds = sure_world_bounds(world);
    assert_true(bounds.y <= 100 - hypot(50, 2) && bounds.y > 49);
}

typedef struct Drawn {
    int parts, edges;
    SureGeometry last;
    SureVec2 first_point;
} Drawn;

static void note_outline(const SurePiece *piece, const SureGeometry *geometry, SureVec2 offset,
                         void *context)
{
    (void)piece;
    Drawn *drawn = context;
    if (drawn->parts++ == 0) {
        SureVec2 point = geometry->points ? geometry->points[0] : geometry->center;
        drawn->first_point = (SureVec2){point.x + offset.x, point.y + offset.y};
    }
    drawn->edges += geometry->point_count - (geometry->type == SURE_GEOMETRY_POLYLINE);
    drawn->last = *geometry;
}

static Drawn draw_turned(SureWorld *world, SureGeometry geometry)
{
    SureShapeDef def = arm(0);
    def.geometry = geometry;
    SureId id = add(world, def);
    assert_true(sure_world_pose_shape(world, id, 1, (SureVec2){5, 0}, 90, NULL));
    Drawn drawn = {0};
    sure_world_outlines(world, 1, everywhere, note_outline, &drawn);
    assert_true(sure_world_remove(world, id, NULL));
    return drawn;
}

static void outlines_come_turned(void **state)
{
    Drawn box = draw_turned(*state, arm(0).geometry);
    assert_true(box.last.type == SURE_GEOMETRY_POLYGON && box.edges == 4);
    assert_true(box.first_point.x == 107 && box.first_point.y == 100);

    Drawn circle = draw_turned(*state, sure_circle(130, 100, 4));
    assert_true(circle.first_point.x == 105 && circle.first_point.y == 130);

    SureVec2 ring[2 * SURE_MAX_TURNED_POINTS];
    for (int count = SURE_MAX_TURNED_POINTS; count <= 2 * SURE_MAX_TURNED_POINTS; count += 127) {
        for (int i = 0; i < count; i++) {
            ring[i] = (SureVec2){500 * cos(i * 6.28 / count), 500 * sin(i * 6.28 / count)};
        }
        Drawn drawn = draw_turned(*state, sure_polygon(ring, count));
        assert_int_equal(drawn.edges, count);
        assert_int_equal(drawn.parts > 1, count > SURE_MAX_TURNED_POINTS);
    }
}

static void note_lowest(SureVec2 from, SureVec2 to, uint32_t color, void *lowest)
{
    (void)color;
    *(double *)lowest = fmax(*(double *)lowest, fmax(from.y, to.y));
}

static void debug_lines_come_turned(void **state)
{
    add(*state, arm(90));
    double lowest = 0;
    sure_debug_draw_world(*state, 60, (SureRect){90, 140, 20, 20}, note_lowest, &lowest);
    assert_near(lowest, 150, 0);
}

static void the_period_holds_whole_turns_and_whole_trips(void **state)
{
    SureShapeDef def = arm(-90);
    def.has_pivot = false;
    SureItem item;
    assert_true(sure_world_item(*state, add(*state, def), &item, NULL));
    assert_near(item.period, 240, 0);
    assert_true(item.shape.spin == -90 && item.shape.pivot.x == 125 && item.shape.pivot.y == 100);

    def.path = (SurePath){.stops = &(SureVec2){30, 0}, .stop_count = 1, .speed = 20};
    assert_true(sure_world_item(*state, add(*state, def), &item, NULL));
    assert_near(item.period, 720, 1e-9);
}

static void moving_a_posed_shape_keeps_its_angle(void **state)
{
    SureWorld *world = *state;
    SureId id = add(world, arm(0));
    assert_true(sure_world_pose_shape(world, id, 5, nowhere, 10, NULL));
    assert_true(sure_world_pose_shape(world, id, 5, nowhere, 30, NULL));
    assert_near(sure_world_angle(world, id, 4), 0, 0);
    assert_true(sure_world_move_shape(world, id, 6, (SureVec2){1, 1}, NULL));
    assert_true(sure_world_place_shape(world, id, nowhere, NULL));
    assert_near(sure_world_angle(world, id, 6), 30, 0);
}

static void bad_turns_are_refused(void **state)
{
    SureError error;
    static const double spins[] = {SURE_MAX_SPIN + 1, -INFINITY, NAN};
    for (int i = 0; i < 3; i++) {
        SureShapeDef def = arm(spins[i]);
        assert_int_equal(sure_world_add_shape(*state, &def, &error).generation, 0);
        assert_non_null(strstr(error.message, "3600 degrees a second"));
    }
    SureShapeDef def = arm(1);
    def.pivot.x = NAN;
    assert_int_equal(sure_world_add_shape(*state, &def, &error).generation, 0);
    assert_non_null(strstr(error.message, "pivot"));

    SureId id = add(*state, arm(0));
    uint64_t hash = sure_world_hash(*state);
    assert_false(sure_world_pose_shape(*state, id, 1, nowhere, NAN, &error));
    assert_non_null(strstr(error.message, "angle"));
    assert_true(sure_world_hash(*state) == hash);
}

static void snapshots_and_packs_keep_spins_pivots_and_poses(void **state)
{
    SureWorld *world = *state;
    SureId posed = add(world, arm(0));
    sure_world_seal(world);
    SureId spinning = add(world, arm(45));
    uint64_t level = sure_world_hash(world);
    assert_true(sure_world_pose_shape(world, posed, 1, nowhere, 10, NULL));
    assert_true(sure_world_pose_shape(world, posed, 2, nowhere, 90, NULL));
    uint64_t hash = sure_world_hash(world);
    assert_true(hash != level);

    unsigned char saved[1024];
    unsigned char packed[1024];
    size_t saved_size = sure_world_save(world, saved, sizeof saved);
    size_t packed_size = sure_world_pack(world, packed, sizeof packed);
    assert_true(sure_world_pose_shape(world, posed, 3, nowhere, 0, NULL));
    assert_true(sure_world_remove(world, spinning, NULL));
    assert_true(sure_world_restore(world, saved, saved_size, NULL));
    SureWorld *worlds[] = {world, sure_world_unpack(packed, packed_size, NULL, NULL)};
    for (int i = 0; i < 2; i++) {
        assert_true(sure_world_hash(worlds[i]) == hash);
        assert_near(sure_world_angle(worlds[i], posed, 1), 10, 0);
        assert_near(sure_world_angle(worlds[i], spinning, 60), 45, 0);
        SureRect tip = {100, 149, 0, 0};
        assert_int_equal(sure_world_overlap_rect(worlds[i], 2, tip, sure_filter_default(), NULL, 0),
                         1);
    }
    sure_world_destroy(worlds[1]);
}

#define world_test(test) cmocka_unit_test_setup_teardown(test, make_world, free_world)

int main(void)
{
    const struct CMUnitTest tests[] = {
        world_test(queries_see_the_shape_as_it_has_turned),
        world_test(outlines_come_turned),
        world_test(debug_lines_come_turned),
        world_test(the_period_holds_whole_turns_and_whole_trips),
        world_test(moving_a_posed_shape_keeps_its_angle),
        world_test(bad_turns_are_refused),
        world_test(snapshots_and_packs_keep_spins_pivots_and_poses),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
