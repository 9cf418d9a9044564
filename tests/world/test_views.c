// Views of a world: in the frame of another gravity, and with guests.
#include "support/check.h"
#include "surefoot/surefoot.h"
#include "world/store.h"

static const SureVec2 nowhere = {0, 0};

// Where each gravity's down and right point on the screen.
static const struct {
    SureGravity gravity;
    SureVec2 down, right;
} frames[] = {
    {SURE_GRAVITY_DOWN, {0, 1}, {1, 0}},
    {SURE_GRAVITY_UP, {0, -1}, {1, 0}},
    {SURE_GRAVITY_LEFT, {-1, 0}, {0, 1}},
    {SURE_GRAVITY_RIGHT, {1, 0}, {0, -1}},
};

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

static SureWorld turned_view(const SureWorld *world, int frame)
{
    SureWorld view = *world;
    view.situation.gravity = frames[frame].gravity;
    return view;
}

static SureVec2 in_frame(SureVec2 point, int frame)
{
    return (SureVec2){vec_dot(point, frames[frame].right), vec_dot(point, frames[frame].down)};
}

static SureId add(SureWorld *world, SureGeometry geometry, SureRole role)
{
    SureShapeDef def = sure_shape_def_default(geometry);
    def.surface.role = role;
    return sure_world_add_shape(world, &def, NULL);
}

static bool ray_hits(const SureWorld *view, SureVec2 from, SureVec2 motion, SureHit *hit)
{
    return sure_world_cast_ray(view, 1, from, motion, sure_filter_default(), hit);
}

static int count_at(const SureWorld *view, SureVec2 point)
{
    SureRect dot = {point.x, point.y, 0, 0};
    return sure_world_overlap_rect(view, 1, dot, sure_filter_default(), NULL, 0);
}

// A mover of the default 12 by 24 px, after a step that would take it 100 px down.
static SureMover dropped(const SureWorld *view, SureVec2 from, SureBody *body)
{
    SureBodyDef def = sure_body_def_default();
    assert_true(sure_body_prepare(body, &def, 60, NULL));
    SureMover mover;
    assert_true(sure_mover_init(&mover, body, view, 0, from));
    mover.velocity.y = 6000;
    sure_move(&mover, body, view, 1, 0, NULL);
    return mover;
}

static void each_wall_of_a_room_is_one_gravitys_floor(void **state)
{
    static const SureVec2 middle = {40, 48};
    static const struct {
        double y;
        int column, row;
    } floors[] = {{80, 2, 5}, {-16, 2, 0}, {-16, 0, 2}, {96, 6, 2}};
    sure_world_add_picture(*state, "#######\n#.....#\n#.....#\n#.....#\n#.....#\n#######\n", NULL,
                           NULL);
    for (int i = 0; i < 4; i++) {
        SureWorld view = turned_view(*state, i);
        SureHit hit;
        assert_true(ray_hits(&view, in_frame((SureVec2){40, 40}, i), (SureVec2){0, 100}, &hit));
        assert_near(hit.position.y, floors[i].y, 0);
        assert_near(hit.normal.y, -1, 0);
        assert_int_equal(hit.piece.column, floors[i].column);
        assert_int_equal(hit.piece.row, floors[i].row);

        SureBody body;
        SureMover mover = dropped(&view, in_frame(middle, i), &body);
        assert_int_equal(mover.flags, SURE_MOVER_ON_FLOOR);
        assert_near(mover.position.y, floors[i].y, 0);
    }
}

static void one_ways_and_ladders_have_their_tops_by_the_frame(void **state)
{
    for (int i = 0; i < 8; i++) {
        SureId id =
            add(*state, sure_box(-10, -10, 20, 20), i < 4 ? SURE_ROLE_ONE_WAY : SURE_ROLE_LADDER);
        SureWorld view = turned_view(*state, i % 4);
        SureHit hit;
        assert_true(ray_hits(&view, (SureVec2){0, -50}, (SureVec2){0, 100}, &hit));
        assert_near(hit.position.y, -10, 0);
        assert_false(ray_hits(&view, (SureVec2){0, 50}, (SureVec2){0, -100}, NULL));
        assert_false(ray_hits(&view, (SureVec2){-50, 0}, (SureVec2){100, 0}, NULL));
        assert_false(ray_hits(&view, (SureVec2){50, 0}, (SureVec2){-100, 0}, NULL));
        assert_true(sure_world_remove(*state, id, NULL));
    }
}

static void a_posed_shape_is_seen_in_the_frame(void **state)
{
    SureId arm = add(*state, sure_box(-50, -2, 100, 4), SURE_ROLE_SOLID);
    SureVec2 offset = {300, 100};
    assert_true(sure_world_pose_shape(*state, arm, 1, offset, 45, NULL));
    for (int i = 0; i < 4; i++) {
        SureWorld view = turned_view(*state, i);
        assert_true(vec_equal(sure_world_offset(&view, arm, 1), in_frame(offset, i)));
        assert_near(sure_world_angle(&view, arm, 1),
                    frames[i].gravity == SURE_GRAVITY_UP ? -45 : 45, 0);
        assert_int_equal(count_at(&view, in_frame((SureVec2){330, 130}, i)), 1);
        assert_int_equal(count_at(&view, in_frame((SureVec2){330, 70}, i)), 0);
    }
}

// A box of 20 px about 0,0 that goes `motion` during step 1, to end at `offset`.
static Guest guest_at(uint32_t slot, SureVec2 offset, SureVec2 motion)
{
    SureSurface surface = sure_surface_default();
    Guest guest = {slot, guest_box(&surface, (Bounds){{-10, -10}, {10, 10}}, 0, offset, motion, 1)};
    guest.item.generation = 1;
    return guest;
}

static SureWorld hosting(SureWorld view, const Guest *guest)
{
    view.situation.guests = guest;
    view.situation.guest_count = 1;
    return view;
}

static void a_guest_replaces_or_hides_the_item_in_its_slot(void **state)
{
    const SureWorld *world = *state;
    SureId own = add(*state, sure_box(-10, -10, 20, 20), SURE_ROLE_SOLID);
    SureVec2 elsewhere = {500, 0};
    Guest guest = guest_at(own.index, elsewhere, nowhere);
    SureWorld view = hosting(*world, &guest);
    assert_int_equal(count_at(&view, nowhere), 0);
    assert_int_equal(count_at(&view, elsewhere), 1);
    assert_near(sure_world_offset(&view, own, 1).x, elsewhere.x, 0);

    guest.item.live = false;
    assert_int_equal(count_at(&view, nowhere) + count_at(&view, elsewhere), 0);
    assert_int_equal(count_at(world, nowhere), 1);
}

static void a_guest_carries_its_rider_in_every_frame(void **state)
{
    SureVec2 motion = {3, 2};
    Guest guest = guest_at(PLAYER_SLOT, motion, motion);
    for (int i = 0; i < 4; i++) {
        SureWorld view = hosting(turned_view(*state, i), &guest);
        SureBody body;
        SureMover mover = dropped(&view, (SureVec2){0, -10}, &body);
        assert_true(mover.flags & SURE_MOVER_ON_FLOOR);
        assert_true(is_player_id(mover.floor));
        assert_near(mover.position.x, in_frame(motion, i).x, 1e-9);
        assert_near(mover.position.y, in_frame(motion, i).y - 10, 1e-9);
    }
}

#define world_test(test) cmocka_unit_test_setup_teardown(test, make_world, free_world)

int main(void)
{
    const struct CMUnitTest tests[] = {
        world_test(each_wall_of_a_room_is_one_gravitys_floor),
        world_test(one_ways_and_ladders_have_their_tops_by_the_frame),
        world_test(a_posed_shape_is_seen_in_the_frame),
        world_test(a_guest_replaces_or_hides_the_item_in_its_slot),
        world_test(a_guest_carries_its_rider_in_every_frame),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
