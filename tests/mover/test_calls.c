// The mover's other calls and options: starting, teleporting, resizing, looking ahead, layers.
#include "support/yard.h"

#include <math.h>

static bool teleport(Yard *yard, double x, double y)
{
    return sure_mover_teleport(&yard->mover, &yard->body, yard->world, yard->tick,
                               (SureVec2){x, y});
}

static void a_mover_starts_standing_lifted_or_stuck(void **state)
{
    Yard *yard = *state;
    SureId rock = yard_solid(yard, sure_box(0, 0, 400, 400));
    for (int depth = 0; depth <= 4; depth += 4) {
        yard_place(yard, 200, depth);
        assert_point(yard->mover.position, 200, 0);
        assert_point(yard->mover.floor_normal, 0, -1);
        assert_int_equal(yard->mover.flags, SURE_MOVER_ON_FLOOR);
        assert_same_id(yard->mover.floor, rock);
    }
    yard_place(yard, 200, -1);
    assert_int_equal(yard->mover.flags, 0);

    assert_false(sure_mover_init(&yard->mover, &yard->body, yard->world, 0, (SureVec2){NAN, 0}));
    assert_point(yard->mover.position, 0, 0);
    assert_false(sure_mover_init(&yard->mover, &yard->body, yard->world, 0, (SureVec2){200, 200}));
    assert_true(yard->mover.flags & SURE_MOVER_STUCK);
    assert_true(sure_world_remove(yard->world, rock, NULL));
    yard_move(yard, 1, 60, 0);
    assert_point(yard->mover.position, 201, 200);
    assert_int_equal(yard->mover.flags, 0);
}

static void a_teleport_needs_room(void **state)
{
    Yard *yard = *state;
    yard_solid(yard, sure_box(0, 0, 100, 100));
    yard_place(yard, 50, 0);
    yard->mover.velocity = (SureVec2){7, 9};
    SureMover before = yard->mover;
    assert_false(teleport(yard, 50, 50) || teleport(yard, 50, 1) || teleport(yard, NAN, 0) ||
                 teleport(yard, 0, 1e300));
    assert_memory_equal(&yard->mover, &before, sizeof before);
    assert_true(teleport(yard, 500, 50));
    assert_point(yard->mover.position, 500, 50);
    assert_point(yard->mover.velocity, 7, 9);
    assert_int_equal(yard->mover.flags, 0);
    assert_int_equal(yard->mover.floor.generation, 0);
}

static void a_resize_needs_room(void **state)
{
    Yard *yard = *state;
    yard_picture(yard, "#####\n"
                       "#....\n"
                       "#....\n"
                       "#####\n");
    yard_place(yard, 22, 48);
    SureMover before = yard->mover;
    SureBody tall = body_of(SURE_BODY_CAPSULE, 12, 33);
    SureBody vast = body_of(SURE_BODY_CAPSULE, 30, 24);
    assert_false(sure_mover_resize(&yard->mover, &tall, yard->world, 0));
    assert_false(sure_mover_resize(&yard->mover, &vast, yard->world, 0));
    assert_memory_equal(&yard->mover, &before, sizeof before);
    SureBody snug = body_of(SURE_BODY_BOX, 18, 32);
    assert_true(sure_mover_resize(&yard->mover, &snug, yard->world, 0));
    assert_point(yard->mover.position, 25, 48);
    assert_true(yard->mover.flags & SURE_MOVER_ON_FLOOR);
}

static bool ledge(Yard *yard, double x, double ahead, double drop)
{
    yard_place(yard, x, -10);
    yard_move(yard, 10, 0, 600);
    return sure_mover_ledge_ahead(&yard->mover, &yard->body, yard->world, yard->tick, ahead, drop);
}

static void a_ledge_is_seen_ahead(void **state)
{
    Yard *yard = *state;
    yard_picture(yard, "..........#..\n"
                       "..........#..\n"
                       "##\\......./##\n"
                       "###==.#######\n");
    assert_true(ledge(yard, 4, -8, 4));
    assert_false(ledge(yard, 12, -8, 4));
    assert_false(ledge(yard, 30, 4, 4));   // Onto a slope.
    assert_false(ledge(yard, 38, 8, 1));   // Down it.
    assert_false(ledge(yard, 44, 12, 1));  // Off its foot.
    assert_false(ledge(yard, 40, -12, 8)); // Over its crest.
    assert_false(ledge(yard, 60, 12, 1));
    assert_true(ledge(yard, 76, 8, 100));
    assert_false(ledge(yard, 150, 14, 1));
    yard_solid(yard, sure_box(80, 54, 16, 4));
    assert_true(ledge(yard, 76, 8, 5));
    assert_false(ledge(yard, 76, 8, 7));
    assert_false(ledge(yard, 300, 8, 4)); // In the air.
    yard_solid(yard, sure_box(-32, -20, 32, 52));
    assert_false(ledge(yard, 7, -12, 4)); // A wall.
}

static void a_body_meets_only_its_layers(void **state)
{
    Yard *yard = *state;
    for (uint32_t layer = 0; layer < 3; layer++) {
        SureSurface surface = surface_of(SURE_ROLE_SOLID, layer);
        surface.layers = 1U << (15 * layer);
        yard_add(yard, sure_box(-50, 50.0 * layer, 100, 8), surface);
        surface.role = SURE_ROLE_ZONE;
        yard_add(yard, sure_box(-50, -30, 100, 8), surface);
    }
    SureGridDef grid = sure_grid_def_default(1, 1);
    grid.origin = (SureVec2){-8, 20};
    grid.cells = &(SureTile){SURE_TILE_SOLID};
    assert_int_not_equal(sure_world_add_grid(yard->world, &grid, NULL).generation, 0);
    for (uint32_t layer = 0; layer < 3; layer++) {
        SureBodyDef def = sure_body_def_default();
        def.mask = 1U << (15 * layer);
        assert_true(sure_body_prepare(&yard->body, &def, 60, NULL));
        yard_place(yard, 0, -50);
        yard_move(yard, 1, 0, 60000);
        assert_point(yard->mover.position, 0, 50.0 * layer);
        assert_int_equal(yard->result.zone_count, 1);
        assert_int_equal(yard->result.zones[0].piece.tag, layer);
        assert_int_equal(sure_body_fits(&yard->body, yard->world, 0, (SureVec2){0, 30}), layer > 0);
    }
}

static void a_one_way_can_forbid_dropping(void **state)
{
    Yard *yard = *state;
    SureSurface surface = surface_of(SURE_ROLE_ONE_WAY, 0);
    yard_add(yard, sure_box(-50, 0, 100, 8), surface);
    surface.no_drop = true;
    yard_add(yard, sure_circle(0, 70, 30), surface);
    yard_place(yard, 0, 0);
    for (int tick = 1; tick <= 30; tick++) {
        yard->mover.velocity.y = 300;
        sure_move(&yard->mover, &yard->body, yard->world, tick, SURE_MOVE_DROP, NULL);
    }
    assert_point(yard->mover.position, 0, 40);
    assert_int_equal(yard->mover.flags, SURE_MOVER_ON_FLOOR);
}

static void bad_velocities_are_reported_and_kept_out(void **state)
{
    Yard *yard = *state;
    yard_picture(yard, "#...#\n"
                       "#...#\n"
                       "#####\n");
    const double speeds[] = {NAN, INFINITY, -INFINITY, 1e300};
    for (int i = 0; i < 4; i++) {
        yard_place(yard, 40, 32);
        yard_move(yard, 1, speeds[i], 18);
        assert_true(yard->result.flags & SURE_MOVED_BAD_INPUT);
        assert_point(yard->mover.position, i == 3 ? 58 : 40, 32);
        assert_point(yard->mover.velocity, 0, 0);
    }
    yard_place(yard, SURE_MAX_COORDINATE - 10, 0);
    yard_move(yard, 3, SURE_MAX_SPEED, SURE_MAX_SPEED);
    assert_true(yard->result.flags & SURE_MOVED_BAD_INPUT);
    assert_true(isfinite(yard->mover.position.x) && isfinite(yard->mover.position.y));
}

static void the_top_speed_does_not_tunnel(void **state)
{
    Yard *yard = *state;
    yard_picture(yard, "#\n");
    const SureVec2 points[] = {{-2e5, 1e5}, {2e5, 1e5}};
    yard_solid(yard, sure_polyline(points, 2));
    yard_place(yard, 8, -1e5);
    yard_move(yard, 1, 0, SURE_MAX_SPEED);
    assert_point(yard->mover.position, 8, 0);
    yard_place(yard, 100, 0);
    yard_move(yard, 1, SURE_MAX_SPEED, SURE_MAX_SPEED);
    assert_near(yard->mover.position.y, 1e5, 0.01);
}

static void bodies_of_any_size_walk_a_hill(void **state)
{
    Yard *yard = *state;
    static const SureVec2 sizes[] = {{0.1, 0.1}, {1, 200}, {40, 10}, {16, 16}, {5000, 9000}};
    const SureVec2 hill[] = {{-9e3, 0}, {0, 0}, {50, -50}, {99, -50}, {149, 0}, {9e3, 0}, {0, 50}};
    yard_solid(yard, sure_polygon(hill, 7));
    for (int i = 0; i < 10; i++) {
        yard->body =
            body_of(i % 2 ? SURE_BODY_BOX : SURE_BODY_CAPSULE, sizes[i / 2].x, sizes[i / 2].y);
        double reach = sizes[i / 2].x / 2 + 200;
        yard_place(yard, -reach, 0);
        for (int tick = 0; tick < 200; tick++) {
            yard_move(yard, 1, reach * 0.6, 18);
            assert_int_equal(yard->mover.flags, SURE_MOVER_ON_FLOOR);
        }
        assert_point(yard->mover.position, reach, 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        yard_test(a_mover_starts_standing_lifted_or_stuck),
        yard_test(a_teleport_needs_room),
        yard_test(a_resize_needs_room),
        yard_test(a_ledge_is_seen_ahead),
        yard_test(a_body_meets_only_its_layers),
        yard_test(a_one_way_can_forbid_dropping),
        yard_test(bad_velocities_are_reported_and_kept_out),
        yard_test(the_top_speed_does_not_tunnel),
        yard_test(bodies_of_any_size_walk_a_hill),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
