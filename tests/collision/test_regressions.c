// Faults that the soak found, each cut down to its cause.
#include "collision/stage.h"

#include <math.h>

// With a low slope limit, settling slid along a face's tangent to a wall far away.
static void a_gentle_face_is_no_way_to_a_far_wall(Stage *s)
{
    s->tuning.body.max_slope = 2;
    s->tuning.body.snap = 12;
    add(s, plan_box(-50, 0, 50, 16));
    add(s, plan_box(60, -50, 16, 100));
    start(s, -2, 0);
    s->unwatched = true;
    s->hero.mover.position = (SureVec2){0.8 * s->sign, s->capsule ? 6 - sqrt(36 - 0.64) : 0};
    step(s, 0);
    assert_true(s->x < 1);
}

// The oracle does not allow it to creep, even for a tick or two.
static void rests_at_once_between_two_corners(Stage *s)
{
    s->tuning.body.width = 11;
    s->tuning.run.ground_friction = 8;
    add(s, plan_box(-12, 0, 8, 8));
    add(s, plan_box(4, 0, 8, 8));
    start_exactly(s, 6.375, 0);
    step(s, LEFT);
    hold(s, 10, 0);
    assert_true(s->on_floor);
}

static void does_not_hang_in_a_gap_of_its_own_width(Stage *s)
{
    add(s, plan_box(-22, 0, 16, 16));
    add(s, plan_box(6, 0, 16, 16));
    start_exactly(s, 0, 5.9996 - s->offset / 1000);
    hold(s, 40, RIGHT);
    assert_true(s->y > 40);
}

static void does_not_hang_between_a_tip_and_a_corner(Stage *s)
{
    add(s, plan_polygon({6, 0}, {30, -16}, {30, -15}));
    add(s, plan_box(-6, -40, 16, 16));
    start_exactly(s, 0, 0);
    hold(s, 40, RIGHT);
    assert_true(s->on_floor || s->y > 20);
}

static void an_overhang_does_not_lift_it_off_a_ramp(Stage *s)
{
    s->tuning.body.snap = 0;
    s->tuning.body.constant_speed = true;
    add(s, plan_polygon({-42, 37.5}, {0, 0}, {42, -37.5}, {42, 37.5}));
    add(s, plan_circle(19, -38, 23));
    start(s, -36, 20);
    hold(s, 60, RIGHT);
    assert_true(s->on_floor);
    assert_int_equal(seen(s, SURE_EVENT_LEAVE), 0);
}

static void lands_on_a_one_way_whose_other_end_it_is_inside(Stage *s)
{
    s->tuning.body.width = 42;
    add(s, plan_one_way(plan_polyline({0, 0}, {32, -16})));
    add(s, plan_one_way(plan_polyline({32, 0}, {0, 0})));
    start(s, 35, -4);
    hold(s, 20, 0);
    assert_on_floor_at(s, 0);
}

static void is_lifted_out_across_seams(Stage *s)
{
    s->tuning.body.width = 24;
    s->tuning.body.height = 4;
    for (int pieces = 1; pieces <= 4; pieces++) {
        clear(s);
        for (int i = 0; i < pieces; i++) {
            add(s, plan_box(-100, 2.0 * i, 200, i + 1 < pieces ? 2 : 100));
        }
        start(s, 0, 9);
        assert_on_floor_at(s, 0);
    }
}

static void an_escape_favours_no_side(Stage *s)
{
    add(s, plan_box(-40, -60, 80, 45));
    add(s, plan_polygon({-24, 56}, {0, 8}, {24, 56}));
    start_exactly(s, 0, 0);
    assert_exactly(s->x, 0);
}

static void each_wall_of_one_shape_is_a_contact(Stage *s)
{
    add(s, plan_polyline({-8, -60}, {8, -20}, {8, 100}));
    s->tuning.run.speed = 1800;
    start(s, -12, -9);
    s->hero.mover.velocity.y = 600;
    step(s, RIGHT);
    assert_int_equal(s->result.move.contact_count, 2);
    assert_exactly(s->result.move.contacts[1].normal.y, 0);
}

static void a_flush_circle_does_not_take_over_the_floor(Stage *s)
{
    add(s, plan_box(-16, 0, 16, 16));
    add(s, plan_circle(2, 2, 2));
    start(s, -2, -5);
    hold(s, 10, 0);
    assert_int_equal(s->hero.mover.floor.index, s->ids[0].index);
}

// The range of cells beside the body must not run backward when only a hair of it is in a row.
static void leans_on_a_tall_tile_with_its_head_a_hair_above_it(Stage *s)
{
    plan_grid(&s->plan, 3, 4);
    s->plan.cell_size = (SureVec2){32, 32};
    plan_fill(&s->plan, 1, 1, 1, 1, SURE_TILE_SOLID);
    plan_fill(&s->plan, 0, 2, 3, 1, SURE_TILE_SOLID);
    start_exactly(s, 26, 56 - GRAVITY_STEP / 60 - 1e-9);
    step(s, RIGHT);
    s->hero.mover.velocity.y = 600;
    step(s, RIGHT);
    assert_on_floor_at(s, 64);
}

static void a_buried_body_finds_no_wall_to_jump_off(Stage *s)
{
    s->tuning.wall.jump_speed = 380;
    add(s, plan_box(-200, -200, 200, 400));
    add(s, plan_box(0, -200, 200, 400));
    start(s, -7, 0);
    hold(s, 2, 0);
    hold(s, 2, RIGHT | JUMP);
    assert_int_equal(seen(s, SURE_EVENT_JUMP), 0);
}

// The lift goes on up through the hero, and is 200 px away when the block lets go.
static void a_freed_rider_forgets_its_platform(Stage *s)
{
    add(s, plan_moving(plan_box(-20, 0, 40, 4), (SureVec2){0, -400}, 120));
    add(s, plan_moving(plan_box(-20, -60, 40, 16), (SureVec2){0, 30}, 30));
    start(s, 0, 0);
    hold(s, 100, 0);
    assert_true(s->hero.mover.flags & SURE_MOVER_CRUSHED);
    while (s->hero.mover.flags & SURE_MOVER_CRUSHED) {
        step(s, 0);
    }
    assert_true(s->dy >= 0);
}

static void a_drop_between_two_slopes_is_a_fall(Stage *s)
{
    s->tuning.run.speed = 600;
    add(s, plan_polyline({-200, -100}, {-100, -100}, {0, 0}));
    add(s, plan_polyline({0, 0}, {0, 10}, {200, 210}));
    start(s, -130, -100);
    hold(s, 20, RIGHT);
    assert_true(s->air_ticks > 0);
}

static void a_round_one_way_is_no_seam_in_another(Stage *s)
{
    add_ground(s);
    add(s, plan_one_way(plan_polyline({0, -20}, {50, -20})));
    add(s, plan_one_way(plan_circle(0, -30, 40)));
    start(s, -2, -24);
    hold(s, 30, 0);
    assert_true(s->on_floor && s->y < -19);
}

static void the_tip_of_a_one_way_that_folds_back_is_no_seam(Stage *s)
{
    add(s, plan_one_way(plan_polyline({37, -33}, {0, 0}, {40, 4})));
    start(s, 12, -1);
    s->unwatched = true;
    s->hero.mover.position = (SureVec2){-2 * s->sign, -1};
    hold(s, 20, 0);
    assert_true(s->on_floor && s->y < 1);
}

static void a_snap_past_a_corner_does_not_go_back_under_a_one_way(Stage *s)
{
    s->tuning.body.width = 8;
    s->tuning.body.step_up = 9;
    s->tuning.run.speed = 505;
    add(s, plan_one_way(plan_polyline({-8, 0}, {0, 0})));
    add(s, plan_box(8, 0, 8, 8));
    add(s, plan_box(0, 8, 8, 8));
    start_exactly(s, -3.6, 0);
    step(s, RIGHT);
    assert_true(s->x > 0);
}

static void a_flush_platform_that_sets_off_leaves_the_body_behind(Stage *s)
{
    add_ground(s);
    int platform = add(s, plan_box(-20, 0, 40, 8));
    start(s, 0, 0);
    s->unwatched = true;
    drive(s, platform, 5, 0);
    step(s, 0);
    assert_exactly(s->dx, 0);
}

// The belt kept the body on its floor, but was not counted as one side of the crush.
static void a_rising_belt_crushes_against_a_ceiling(Stage *s)
{
    PlanShape belt = plan_moving(plan_box(-100, 0, 200, 16), (SureVec2){0, -100}, 77);
    belt.conveyor = 60;
    add(s, belt);
    add(s, plan_box(-100, -50, 200, 16));
    start(s, 0, 0);
    hold(s, 12, 0);
    assert_int_equal(seen(s, SURE_EVENT_CRUSH), 1);
}

static void does_not_hang_between_a_peak_and_a_tip(Stage *s)
{
    add(s, plan_polygon({-6, 0}, {6, 40}, {-30, -4}));
    add(s, plan_polygon({2, -24}, {-10, -28}, {10, -32}));
    start_exactly(s, 0, 0);
    hold(s, 40, LEFT);
    assert_true(s->on_floor || s->y > 20);
}

static void is_wedged_between_a_corner_and_a_sinking_wall(Stage *s)
{
    add(s, plan_moving(plan_box(-50, -300, 44, 400), (SureVec2){0, 200}, 100));
    add(s, plan_box(5.5, 0, 16, 16));
    start_exactly(s, 0, 0);
    hold(s, 40, 0);
    assert_true(s->on_floor || !s->capsule);
}

// The overhang gains on the wall, though each moves along its own normal at the same speed.
static void is_crushed_between_a_wall_that_gives_way_and_a_faster_overhang(Stage *s)
{
    s->tuning.body.crush_escape = 0;
    add(s, plan_one_way(plan_box(-400, 0, 800, 8)));
    add(s, plan_moving(plan_box(-26, -100, 20, 99), (SureVec2){-200, 0}, 60));
    PlanShape overhang = plan_polygon({-10, -42}, {30, -2}, {30, -42});
    add(s, plan_moving(overhang, (SureVec2){-200, 0}, 60 * sqrt(2)));
    start_exactly(s, 0, 0);
    hold(s, 20, 0);
    assert_int_equal(seen(s, SURE_EVENT_CRUSH), 1);
    assert_exactly(s->y, 0);
}

// The walls close too slowly to crush, and the rest of the tick went unswept.
static void a_body_that_is_barely_pinched_still_meets_a_platform(Stage *s)
{
    add_ground(s);
    add(s, plan_box(-22, -10, 16, 10));
    add(s, plan_moving(plan_box(6, -10, 16, 10), (SureVec2){-1, 0}, 1e-4));
    add(s, plan_moving(plan_box(-30, -60, 60, 16), (SureVec2){0, 30}, 130));
    start_exactly(s, 0, 0);
    hold(s, 12, 0);
    assert_int_equal(seen(s, SURE_EVENT_CRUSH), 1);
}

// The slope slides sideways, so it rises under a point that stays. It is the roof that takes the
// room.
static void a_roof_crushes_against_a_sliding_one_way_slope(Stage *s)
{
    add(s,
        plan_moving(plan_one_way(plan_polyline({-200, 30}, {200, -30})), (SureVec2){-100, 0}, 60));
    add(s, plan_moving(plan_box(-100, -60, 200, 16), (SureVec2){0, 60}, 130));
    start(s, 0, -2);
    hold(s, 14, 0);
    assert_int_equal(seen(s, SURE_EVENT_CRUSH), 1);
}

// The body never touches it, but each move near x = 0 is cut into many slices.
static void add_nearby_wheel(Stage *s)
{
    add(s, plan_spinning(plan_circle(-150, 175, 200), 720));
}

static void slices_do_not_step_down_to_a_floor_that_they_then_leave(Stage *s)
{
    s->tuning.body.step_up = 10;
    s->tuning.run.acceleration = SURE_UNLIMITED;
    add_nearby_wheel(s);
    add(s, plan_box(-100, 0, 100, 9));
    add(s, plan_box(-100, 9, 101, 9));
    start(s, -20, 0);
    while (s->on_floor) {
        step(s, RIGHT);
    }
    assert_true(s->dy < 3);
}

static void slices_share_the_depth_of_one_snap(Stage *s)
{
    s->tuning.body.max_slope = 5;
    s->tuning.run.acceleration = SURE_UNLIMITED;
    add_nearby_wheel(s);
    for (int i = 0; i < 9; i++) {
        add(s, plan_box(-100, 1.9 * i, 100 + 0.7 * i, 1.9));
    }
    start(s, -20, 0);
    while (s->on_floor) {
        step(s, RIGHT);
        assert_true(s->dy < 2.5);
    }
}

// A later slice met the wall, and forgot what the body owed for being put on the ledge.
static void slices_keep_the_lead_of_a_ledge_assist(Stage *s)
{
    s->tuning.body.max_slope = 19;
    s->tuning.body.ledge_assist = 9;
    s->tuning.run.air_acceleration = SURE_UNLIMITED;
    for (int i = 0; i < 12; i++) {
        clear(s);
        add_nearby_wheel(s);
        add(s, plan_box(0, -8, 50, 20));
        add(s, plan_box(4.1 + 0.25 * i, -60, 20, 52));
        start(s, -7, 0);
        step(s, RIGHT);
        assert_true(s->moved & SURE_MOVED_ONTO_LEDGE);
        assert_true(s->dx - fabs(s->hero.mover.lead) < s->tuning.run.speed / 60 + ALWAYS_TOLERANCE);
    }
}

// The snap slid a round foot to the widest part of the gap, and took that for a wedge.
static void finds_no_floor_in_a_gap_of_its_own_width(Stage *s)
{
    s->tuning.body.step_up = 4;
    s->tuning.run.acceleration = SURE_UNLIMITED;
    for (int speed = 20; speed <= 120; speed += 5) {
        clear(s);
        s->tuning.run.speed = speed;
        add(s, plan_box(-50, 0, 50, 60));
        add(s, plan_box(12, 0, 50, 60));
        start(s, -1, 0);
        for (int i = 0; i < 25; i++) {
            step(s, RIGHT);
            assert_false(s->on_floor && s->y > 5.99);
        }
    }
}

// An overhang presses the body down the wall, so each slice meets that wall again.
static void slices_list_a_wall_with_a_seam_once(Stage *s)
{
    add_nearby_wheel(s);
    for (int i = 0; i < 12; i++) {
        add(s, plan_box(0, -60 + 5 * i, 16, 5));
    }
    PlanShape overhang = plan_polygon({-60, -80}, {20, -80}, {-60, 0});
    add(s, plan_moving(overhang, (SureVec2){40, 0}, 400));
    start_exactly(s, -6, -20);
    for (int tick = 1; tick <= 3; tick++) {
        step(s, 0);
        const SureContact *first = NULL;
        for (int i = 0; i < s->result.move.contact_count; i++) {
            const SureContact *contact = &s->result.move.contacts[i];
            if (contact->normal.y == 0) {
                first = first ? first : contact;
                assert_exactly(contact->position.y, first->position.y);
            }
        }
        assert_true(first || tick == 1);
    }
}

static void a_snap_down_a_steep_face_does_not_go_back_under_a_one_way(Stage *s)
{
    s->tuning.body.step_up = 13;
    s->tuning.run.acceleration = SURE_UNLIMITED;
    s->tuning.run.speed = 360;
    add(s, plan_one_way(plan_polyline({-50, 0}, {0, 0})));
    add(s, plan_polygon({16, 0}, {10, 12}, {16, 12}));
    add(s, plan_box(-50, 12, 100, 16));
    start(s, 3, 0);
    step(s, RIGHT);
    assert_true(s->y < 6);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        stage_test(a_gentle_face_is_no_way_to_a_far_wall),
        stage_test(rests_at_once_between_two_corners),
        stage_test(does_not_hang_in_a_gap_of_its_own_width),
        stage_test(does_not_hang_between_a_tip_and_a_corner),
        stage_test(an_overhang_does_not_lift_it_off_a_ramp),
        stage_test(lands_on_a_one_way_whose_other_end_it_is_inside),
        stage_test(is_lifted_out_across_seams),
        stage_test(an_escape_favours_no_side),
        stage_test(each_wall_of_one_shape_is_a_contact),
        stage_test(a_flush_circle_does_not_take_over_the_floor),
        stage_test(a_buried_body_finds_no_wall_to_jump_off),
        stage_test(a_freed_rider_forgets_its_platform),
        stage_test(a_round_one_way_is_no_seam_in_another),
        stage_test(a_drop_between_two_slopes_is_a_fall),
        stage_test(leans_on_a_tall_tile_with_its_head_a_hair_above_it),
        stage_test(the_tip_of_a_one_way_that_folds_back_is_no_seam),
        stage_test(a_snap_past_a_corner_does_not_go_back_under_a_one_way),
        stage_test(a_flush_platform_that_sets_off_leaves_the_body_behind),
        stage_test(a_rising_belt_crushes_against_a_ceiling),
        stage_test(does_not_hang_between_a_peak_and_a_tip),
        stage_test(is_wedged_between_a_corner_and_a_sinking_wall),
        stage_test(is_crushed_between_a_wall_that_gives_way_and_a_faster_overhang),
        stage_test(a_body_that_is_barely_pinched_still_meets_a_platform),
        stage_test(a_roof_crushes_against_a_sliding_one_way_slope),
        stage_test(slices_do_not_step_down_to_a_floor_that_they_then_leave),
        stage_test(finds_no_floor_in_a_gap_of_its_own_width),
        stage_test(slices_list_a_wall_with_a_seam_once),
        stage_test(a_snap_down_a_steep_face_does_not_go_back_under_a_one_way),
        stage_test(slices_share_the_depth_of_one_snap),
        stage_test(slices_keep_the_lead_of_a_ledge_assist),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
