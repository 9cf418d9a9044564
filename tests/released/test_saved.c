// The bytes that the first release saved. Each expected value is what that release gave.
#include "released/released.h"

#include "released/0.1.0/saved/level.h"

#define LEVEL_HASH 0xd646a930c2cfd809U
#define CHANGED_HASH 0x0c3d9b7329d3fc3cU

static SureCharacter restore_character(const char *path)
{
    SureFileData data = read_bytes(path);
    SureCharacter hero;
    assert_true(sure_character_restore(&hero, data.bytes, data.size, NULL));
    return hero;
}

static SureWorld *unpack_level(void)
{
    SureFileData data = read_bytes(RELEASED("saved/world.pack"));
    SureWorld *world = sure_world_unpack(data.bytes, data.size, NULL, NULL);
    assert_non_null(world);
    return world;
}

// The level's items are in slots 0 to 6, in the order that build_level adds them.
static SureId id_of(uint32_t slot)
{
    return (SureId){slot, 1};
}

static SureShapeDef shape_in(const SureWorld *world, uint32_t slot)
{
    SureItem item;
    assert_true(sure_world_item(world, id_of(slot), &item, NULL));
    assert_false(item.is_grid);
    return item.shape;
}

static void assert_floor_below(const SureWorld *world, double x, double y, uint32_t tag)
{
    SureHit hit;
    assert_true(sure_world_cast_ray(world, 0, (SureVec2){x, 30}, (SureVec2){0, 32},
                                    sure_filter_default(), &hit));
    assert_near(hit.position.y, y, 1e-9);
    assert_int_equal(hit.piece.tag, tag);
}

static void a_character_has_every_field(void **state)
{
    (void)state;
    const SureCharacter expected = {.mover = {.position = {1.5, -2.25},
                                              .velocity = {3.125, -4},
                                              .floor_normal = {0.6, -0.8},
                                              .floor = {5, 6},
                                              .floor_tag = 70000,
                                              .floor_tile = 8,
                                              .flags = SURE_MOVER_ON_FLOOR | SURE_MOVER_RIDING},
                                    .impulse = {9.5, -10.5},
                                    .inherited = 11.75,
                                    .user = {12, -13, 140000, 15},
                                    .held = SURE_BUTTON_JUMP,
                                    .flags = SURE_CHARACTER_CAN_CUT | SURE_CHARACTER_PUSHED,
                                    .coyote = 17,
                                    .buffer = 18,
                                    .wall_coyote = 19,
                                    .wall_lock = 300,
                                    .dash = 21,
                                    .dash_cooldown = 22,
                                    .state = SURE_STATE_USER + 2,
                                    .facing = -1,
                                    .wall = 1,
                                    .air_jumps_used = 23,
                                    .dashes_used = 24};
    SureCharacter hero = restore_character(RELEASED("saved/fields.character"));
    assert_memory_equal(&hero, &expected, sizeof hero);
    assert_int_equal(sure_character_hash(&hero), 0x6ef624d6cd9ded6fU);
}

// It was saved after tick 20, and goes over the slopes, past the door's place and up the ramp.
static void a_character_goes_on_with_its_jump(void **state)
{
    (void)state;
    SureWorld *world = unpack_level();
    restore_world(world, RELEASED("saved/world.snapshot"));
    SureTuning tuning;
    SureRules rules;
    assert_true(sure_tuning_preset(&tuning, "agile", NULL));
    assert_true(sure_rules_prepare(&rules, &tuning, 120, NULL));
    SureCharacter hero = restore_character(RELEASED("saved/jumping.character"));
    assert_point(hero.mover.position, 32.638888888888886, 18.173611111111121);
    for (SureTick tick = 21; tick <= 160; tick++) {
        sure_character_step(&hero, &rules, world, tick, sure_buttons(SURE_BUTTON_RIGHT, 0), NULL);
    }
    assert_point(hero.mover.position, 234.88888888888889, 31.097340375619723);
    assert_int_equal(sure_character_hash(&hero), 0xc4c60ddee9c87119U);
    sure_world_destroy(world);
}

static void a_packed_world_has_its_tiles_and_shapes(void **state)
{
    (void)state;
    SureWorld *world = unpack_level();
    assert_int_equal(sure_world_tick_rate(world), 120);
    assert_int_equal(sure_world_hash(world), LEVEL_HASH);
    assert_int_equal(sure_world_tile(world, id_of(0), 2, 1), SURE_TILE_ONE_WAY);
    assert_int_equal(sure_world_tile(world, id_of(0), 5, 2), SURE_TILE_SLOPE_UP);
    assert_int_equal(sure_world_tile(world, id_of(0), 9, 1), SURE_TILE_LADDER);
    assert_int_equal(sure_world_tile(world, id_of(0), 11, 2), SURE_TILE_HAZARD);
    assert_int_equal(sure_world_tile(world, id_of(0), 10, 0), SURE_TILE_GOAL);
    assert_floor_below(world, 56, 44, 11);
    assert_floor_below(world, 72, 48, 0);

    SureShapeDef ramp = shape_in(world, 1);
    assert_int_equal(ramp.geometry.type, SURE_GEOMETRY_POLYGON);
    assert_int_equal(ramp.surface.layers, 5);
    assert_exactly(ramp.surface.friction, 0.25);
    assert_exactly(ramp.surface.conveyor, -30);
    assert_floor_below(world, 230, 34, 21);

    SureShapeDef rope = shape_in(world, 2);
    assert_int_equal(rope.geometry.type, SURE_GEOMETRY_POLYLINE);
    assert_point(rope.geometry.points[1], 300, 24);
    assert_int_equal(rope.surface.role, SURE_ROLE_ONE_WAY);
    assert_true(rope.surface.no_drop);

    SureShapeDef ball = shape_in(world, 3);
    assert_point(ball.geometry.center, 380, 10);
    assert_exactly(ball.geometry.radius, 12.5);
    assert_int_equal(ball.surface.role, SURE_ROLE_CHECKPOINT);

    SureShapeDef lift = shape_in(world, 4);
    assert_rect(lift.geometry.box, 400, 40, 32, 8);
    assert_true(lift.path.loop);
    assert_exactly(lift.path.pause, 0.5);
    assert_point(sure_world_offset(world, id_of(4), 200), 40, -60);
    sure_world_destroy(world);
}

static void assert_snapshot_fits(SureWorld *world)
{
    restore_world(world, RELEASED("saved/world.snapshot"));
    assert_int_equal(sure_world_hash(world), CHANGED_HASH);
    assert_int_equal(sure_world_tile(world, id_of(0), 2, 1), SURE_TILE_EMPTY);
    assert_floor_below(world, 72, 40, 12);
    assert_point(sure_world_offset(world, id_of(5), 6), 0, 0);
    assert_point(sure_world_offset(world, id_of(5), 7), 3, -2);
    SureItem item;
    assert_false(sure_world_item(world, id_of(6), &item, NULL));
    assert_rect(shape_in(world, 8).geometry.box, 500, 8, 10, 20);
    assert_true(sure_world_item(world, id_of(9), &item, NULL));
    assert_rect(item.bounds, 600, -8, 24, 8);
    assert_int_equal(sure_world_tile(world, id_of(9), 2, 1), SURE_TILE_CHECKPOINT);

    // The next shape takes the slot of the one that was added and removed.
    SureShapeDef def = sure_shape_def_default(sure_box(0, 0, 1, 1));
    SureId next = sure_world_add_shape(world, &def, NULL);
    assert_int_equal(next.index, 7);
    assert_int_equal(next.generation, 2);
    sure_world_destroy(world);
}

static void a_snapshot_fits_the_unpacked_level(void **state)
{
    (void)state;
    assert_snapshot_fits(unpack_level());
}

static void a_snapshot_fits_the_level_built_again(void **state)
{
    (void)state;
    Level level = build_level();
    assert_int_equal(sure_world_hash(level.world), LEVEL_HASH);
    change_level(&level);
    assert_int_equal(sure_world_hash(level.world), CHANGED_HASH);
    set_tile(&level, level.grid, 0, 0, SURE_TILE_SOLID);
    assert_snapshot_fits(level.world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_character_has_every_field),
        cmocka_unit_test(a_character_goes_on_with_its_jump),
        cmocka_unit_test(a_packed_world_has_its_tiles_and_shapes),
        cmocka_unit_test(a_snapshot_fits_the_unpacked_level),
        cmocka_unit_test(a_snapshot_fits_the_level_built_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
