// What a move reports: contacts, surfaces and zones, and the limits of its lists.
#include "support/yard.h"

#include <math.h>

static void a_landing_names_each_cell_and_the_impact(void **state)
{
    Yard *yard = *state;
    SureId grid = yard_picture(yard, "####\n");
    yard->body = body_of(SURE_BODY_BOX, 12, 24);
    yard_place(yard, 18, -2);
    yard_move(yard, 1, 0, 300);
    assert_int_equal(yard->result.contact_count, 2);
    assert_near(yard->result.landing_speed, 300, 1e-9);
    for (int i = 0; i < 2; i++) {
        const SureContact *contact = &yard->result.contacts[i];
        assert_same_id(contact->piece.id, grid);
        assert_int_equal(contact->side, SURE_SIDE_FLOOR);
        assert_point(contact->position, 18, 0);
        assert_point(contact->normal, 0, -1);
        assert_near(contact->speed, 300, 1e-9);
    }
    assert_int_equal(yard->result.contacts[0].piece.column + yard->result.contacts[1].piece.column,
                     1);
    assert_point(yard->mover.velocity, 0, 0);

    yard_move(yard, 1, 0, 18);
    assert_int_equal(yard->result.contact_count, 1);
    assert_cell(yard->result.contacts[0].piece, 1, 0);
    assert_near(yard->result.contacts[0].speed, 0, 0);
}

static void contacts_come_in_order_of_time(void **state)
{
    Yard *yard = *state;
    yard_add(yard, sure_box(26, -100, 16, 200), surface_of(SURE_ROLE_SOLID, 1));
    yard_add(yard, sure_box(-100, -50, 200, 16), surface_of(SURE_ROLE_SOLID, 2));
    yard_place(yard, 0, 0);
    yard_move(yard, 1, 3000, -6000);
    const SureContact *contacts = yard->result.contacts;
    assert_int_equal(yard->result.contact_count, 2);
    assert_true(contacts[0].piece.tag == 2 && contacts[0].side == SURE_SIDE_CEILING);
    assert_point(contacts[0].position, 5, -10);
    assert_near(contacts[0].speed, 6000, 1e-6);
    assert_true(contacts[1].piece.tag == 1 && contacts[1].side == SURE_SIDE_WALL);
    assert_point(contacts[1].position, 20, -10);
    assert_near(contacts[1].speed, 3000, 1e-6);
    assert_int_equal(yard->mover.flags, SURE_MOVER_ON_CEILING | SURE_MOVER_WALL_RIGHT);
    assert_point(yard->mover.velocity, 0, 0);
}

static void impact_is_relative_to_a_platform(void **state)
{
    Yard *yard = *state;
    yard_platform(yard, sure_box(-50, 0, 100, 8), SURE_ROLE_SOLID,
                  (SurePath){&(SureVec2){0, -100}, 1, 120, 0, false});
    yard_place(yard, 0, -3);
    yard_move(yard, 1, 0, 300);
    assert_near(yard->result.landing_speed, 420, 1e-6);
    assert_near(yard->result.contacts[0].speed, 420, 1e-6);
    assert_point(yard->mover.position, 0, -2);
    SureFloor floor;
    assert_true(sure_mover_floor(&yard->mover, yard->world, 2, &floor));
    assert_point(floor.velocity, 0, -120);
    assert_true(yard->mover.flags & SURE_MOVER_RIDING);
}

static void the_floor_changes_under_the_middle(void **state)
{
    Yard *yard = *state;
    SureId grid = yard_picture(yard, "#.\n");
    SureTileDef ice = {surface_of(SURE_ROLE_SOLID, 5), NULL, 0};
    ice.surface.friction = 0.25;
    assert_true(sure_world_set_tile(yard->world, grid, 1, 0,
                                    sure_world_define_tile(yard->world, grid, &ice, NULL), NULL));
    SureId wood = yard_add(yard, sure_box(32, 0, 16, 16), surface_of(SURE_ROLE_ONE_WAY, 6));
    for (SureBodyShape shape = SURE_BODY_CAPSULE; shape <= SURE_BODY_BOX; shape++) {
        yard->body = body_of(shape, 12, 24);
        yard_place(yard, 0.5, 0);
        for (int x = 1; x < 48; x++) {
            yard_move(yard, 1, 60, 18);
            SureFloor floor;
            assert_true(sure_mover_floor(&yard->mover, yard->world, yard->tick + 1, &floor));
            assert_int_equal(yard->mover.floor_tag, x < 16 ? 0 : x < 32 ? 5 : 6);
            assert_int_equal(yard->result.contacts[0].piece.tag, yard->mover.floor_tag);
            assert_near(floor.surface.friction, x / 16 == 1 ? 0.25 : 1, 0);
            assert_int_equal((yard->mover.flags & SURE_MOVER_SLIPPERY) != 0, x / 16 == 1);
        }
        assert_true(yard->mover.flags & SURE_MOVER_ON_ONE_WAY);
        assert_same_id(yard->mover.floor, wood);
    }
    assert_true(sure_world_remove(yard->world, wood, NULL));
    SureFloor floor;
    assert_false(sure_mover_floor(&yard->mover, yard->world, yard->tick + 1, &floor));
    assert_near(floor.surface.friction, 1, 0);
}

static void a_conveyor_carries_up_to_a_wall(void **state)
{
    Yard *yard = *state;
    SureSurface belt = sure_surface_default();
    belt.conveyor = 60;
    yard_add(yard, sure_box(0, 0, 100, 8), belt);
    yard_solid(yard, sure_box(60, -50, 8, 50));
    yard_place(yard, 10, 0);
    yard_move(yard, 20, 0, 18);
    assert_point(yard->mover.position, 30, 0);
    assert_point(yard->mover.velocity, 0, 0);
    yard_move(yard, 20, -60, 18);
    assert_point(yard->mover.position, 30, 0);
    yard_move(yard, 60, 0, 18);
    assert_point(yard->mover.position, 54, 0);
    assert_false(yard->mover.flags & SURE_MOVER_CRUSHED);
}

static void zones_are_entered_and_left_once(void **state)
{
    Yard *yard = *state;
    yard_picture(yard, "..^^^\n");
    yard_add(yard, sure_circle(200, 8, 10), surface_of(SURE_ROLE_ZONE, 4));
    yard_place(yard, 0.5, 20);
    for (int x = 1; x < 300; x++) {
        yard_move(yard, 1, 60, 0);
        bool spikes = x >= 26 && x <= 86;
        bool ball = x >= 184 && x <= 216;
        assert_int_equal(yard->result.zone_count, spikes || ball);
        assert_int_equal(yard->result.zone_roles, spikes ? SURE_ROLE_BIT(SURE_ROLE_HAZARD)
                                                  : ball ? SURE_ROLE_BIT(SURE_ROLE_ZONE)
                                                         : 0);
        if (spikes || ball) {
            assert_int_equal(yard->result.zones[0].entered, x == 26 || x == 184);
            assert_int_equal(yard->result.zones[0].left, x == 86 || x == 216);
            assert_int_equal(yard->result.zones[0].piece.tag, ball ? 4 : 0);
        }
    }
}

static void a_fast_body_misses_no_zone_on_its_way(void **state)
{
    Yard *yard = *state;
    yard_solid(yard, sure_box(-100, 0, 1000, 8));
    yard_add(yard, sure_box(300, -5, 1, 5), surface_of(SURE_ROLE_GOAL, 0));
    yard_add(yard, sure_box(150, -5, 1, 5), surface_of(SURE_ROLE_HAZARD, 0));
    // On the straight line from start to end, but not on the way down to the floor and along it.
    yard_add(yard, sure_box(195, -65, 10, 10), surface_of(SURE_ROLE_CHECKPOINT, 0));
    yard_place(yard, 0, -100);
    yard_move(yard, 1, 24000, 24000);
    const SureZoneTouch *zones = yard->result.zones;
    assert_int_equal(yard->result.zone_count, 2);
    assert_true(zones[0].piece.role == SURE_ROLE_HAZARD && zones[0].entered && zones[0].left);
    assert_int_equal(zones[1].piece.role, SURE_ROLE_GOAL);
    assert_point(zones[1].bounds, 300, -5);
}

static void a_fast_zone_misses_no_body(void **state)
{
    Yard *yard = *state;
    yard_platform(yard, sure_box(-50, -12, 2, 2), SURE_ROLE_HAZARD,
                  (SurePath){&(SureVec2){1000, 0}, 1, 6000, 0, false});
    yard_place(yard, 0, 0);
    yard_move(yard, 1, 0, 0);
    assert_int_equal(yard->result.zone_count, 1);
    assert_true(yard->result.zones[0].entered && yard->result.zones[0].left);
    assert_point(yard->result.zones[0].bounds, 50, -12);
    assert_point(yard->mover.position, 0, 0);
}

static void touching_a_zone_is_not_being_in_it(void **state)
{
    Yard *yard = *state;
    yard->body = body_of(SURE_BODY_BOX, 12, 24);
    yard_picture(yard, "#^#\n");
    yard_solid(yard, sure_box(0, 0, 48, 1));
    yard_place(yard, 8, 0);
    for (int i = 0; i < 10; i++) {
        yard_move(yard, 1, 180, 18);
        assert_int_equal(yard->result.zone_roles, 0);
    }
}

static void full_lists_say_so(void **state)
{
    Yard *yard = *state;
    yard->body = body_of(SURE_BODY_BOX, 400, 24);
    yard_picture(yard, "##############################\n");
    for (uint32_t i = 0; i < 20; i++) {
        yard_add(yard, sure_box(100, -2.0 * i - 4, 1, 1),
                 surface_of(i == 0 ? SURE_ROLE_HAZARD : SURE_ROLE_ZONE, i));
    }
    yard_place(yard, 240, -100);
    yard_move(yard, 1, 0, 12000);
    assert_point(yard->mover.position, 240, 0);
    assert_int_equal(yard->result.flags, SURE_MOVED_MORE_CONTACTS | SURE_MOVED_MORE_ZONES);
    assert_int_equal(yard->result.contact_count, SURE_MAX_CONTACTS);
    assert_int_equal(yard->result.zone_count, SURE_MAX_ZONES);
    assert_int_equal(yard->result.zones[0].piece.tag, 19);
    assert_true(yard->result.zone_roles & SURE_ROLE_BIT(SURE_ROLE_HAZARD));
}

static void dense_geometry_is_all_seen(void **state)
{
    Yard *yard = *state;
    for (int i = 0; i < 3000; i++) {
        yard_solid(yard, sure_circle(i % 50 * 0.2 - 5, i == 2025 ? 0.5 : 3 + i * 0.001, 0.5));
    }
    yard_place(yard, 0, -10);
    yard_move(yard, 1, 0, 1200);
    assert_point(yard->mover.position, 0, 0);
}

static void a_long_rough_floor_is_followed_or_reported(void **state)
{
    static SureVec2 points[2001];
    Yard *yard = *state;
    for (int i = 0; i <= 2000; i++) {
        points[i] = (SureVec2){4.0 * i, 20 * sin(i / 10.0)};
    }
    yard_solid(yard, sure_polyline(points, 2001));
    for (int speed = 600; speed <= 240000; speed *= 20) {
        yard_place(yard, 50, -40);
        yard_move(yard, 10, 0, 600);
        yard_move(yard, 1, speed, 18);
        assert_true(sure_body_fits(&yard->body, yard->world, 0, yard->mover.position));
        assert_true(yard->mover.flags & SURE_MOVER_ON_FLOOR);
        if (speed == 600 || !(yard->result.flags & SURE_MOVED_SHORT)) {
            assert_near(yard->mover.position.x, 50 + speed / 60.0, 1e-6);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        yard_test(a_landing_names_each_cell_and_the_impact),
        yard_test(contacts_come_in_order_of_time),
        yard_test(impact_is_relative_to_a_platform),
        yard_test(the_floor_changes_under_the_middle),
        yard_test(a_conveyor_carries_up_to_a_wall),
        yard_test(zones_are_entered_and_left_once),
        yard_test(a_fast_body_misses_no_zone_on_its_way),
        yard_test(a_fast_zone_misses_no_body),
        yard_test(touching_a_zone_is_not_being_in_it),
        yard_test(full_lists_say_so),
        yard_test(dense_geometry_is_all_seen),
        yard_test(a_long_rough_floor_is_followed_or_reported),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
