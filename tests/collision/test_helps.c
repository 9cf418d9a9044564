// Step-up, snap, corner correction and ledge assist.
#include "collision/stage.h"

static void walks_up_and_down_stairs(Stage *s)
{
    s->tuning.body.step_up = 8;
    add_ground(s);
    for (int i = 0; i < 4; i++) {
        add(s, plan_box(16.0 * i, -8.0 * (i + 1), 160 - 32.0 * i, 8));
    }
    start(s, -30, 0);
    while (s->tick < 75) {
        step(s, RIGHT);
        assert_int_equal(s->result.events, 0);
        assert_close(s->dx, 3);
    }
    assert_close(s->top, -32);
    assert_close(s->x, 195 + s->offset);
    assert_on_floor_at(s, 0);
    assert_true(s->moved & SURE_MOVED_UP_STEP);
}

static void creeps_up_a_step_at_any_speed(Stage *s)
{
    s->tuning.body.step_up = 8;
    s->tuning.run.speed = 6;
    add_ground(s);
    add(s, plan_box(0, -8, 100, 8));
    start(s, -8, 0);
    hold(s, 160, RIGHT);
    assert_on_floor_at(s, -8);
    assert_int_equal(seen(s, ~0U), 0);
}

static void takes_no_step_without_headroom(Stage *s)
{
    s->tuning.body.step_up = 8;
    add_ground(s);
    add(s, plan_box(0, -8, 100, 8));
    add(s, plan_box(-100, -44, 200, 16));
    start(s, -30, 0);
    hold(s, 30, RIGHT);
    assert_on_floor_at(s, 0);
    assert_close(s->x, -6);
}

static void step_up_does_not_climb_a_steep_face(Stage *s)
{
    s->tuning.body.step_up = 8;
    add_ground(s);
    add(s, plan_polygon({0, 0}, {100, -173}, {100, 0}));
    start(s, -30, 0);
    hold(s, 60, RIGHT);
    assert_close(s->top, 0);
}

static void snaps_down_a_drop_no_deeper_than_its_snap(Stage *s)
{
    s->tuning.body.snap = 4;
    for (int depth = 4; depth <= 12; depth += 8) {
        clear(s);
        add_ground(s);
        add(s, plan_box(-100, -depth, 100, depth));
        start(s, -30, -depth);
        hold(s, 30, RIGHT);
        assert_on_floor_at(s, 0);
        assert_int_equal(seen(s, SURE_EVENT_LEAVE), depth > 4);
    }
}

static void the_head_slips_round_a_corner(Stage *s)
{
    s->tuning.body.corner_correction = 4;
    add_ground(s);
    add(s, plan_box(-64, -64, 64, 16));
    start(s, 2.5, 0);
    hold(s, 22, JUMP);
    assert_close(s->y, -JUMP_HEIGHT);
    assert_close(s->x, 6);
    assert_exactly(s->vx, 0);
    assert_true(s->moved & SURE_MOVED_ROUND_CORNER);
    assert_int_equal(seen(s, SURE_EVENT_CEILING), 0);

    start(s, -1, 0);
    hold(s, 22, JUMP);
    assert_close(s->top, -24);
    assert_int_equal(seen(s, SURE_EVENT_CEILING), 1);
}

static void the_head_does_not_slip_into_a_wall(Stage *s)
{
    s->tuning.body.corner_correction = 4;
    add_ground(s);
    add(s, plan_box(-64, -64, 64, 16));
    add(s, plan_box(11, -100, 16, 100));
    start(s, 3, 0);
    hold(s, 22, JUMP);
    assert_true(s->top > -30);
}

static void feet_are_lifted_onto_a_ledge(Stage *s)
{
    s->tuning.fall.gravity = 60;
    add(s, plan_box(0, 0, 200, 100));
    for (int assist = 2; assist <= 6; assist += 4) {
        s->tuning.body.ledge_assist = assist;
        start(s, -12, 4);
        hold(s, 20, RIGHT);
        if (assist == 6) {
            assert_on_floor_at(s, 0);
            assert_close(s->top, 0);
            assert_close(s->x, 48 + s->offset);
        } else {
            assert_true(s->x < -5 && s->y > 4);
        }
        assert_int_equal((s->moved & SURE_MOVED_ONTO_LEDGE) != 0, assist == 6);
    }
}

static void goes_down_stairs_at_its_own_speed(Stage *s)
{
    s->tuning.body.step_up = 8;
    for (int speed = 20; speed <= 540; speed *= 3) {
        s->tuning.run.speed = speed;
        clear(s);
        for (int i = 0; i < 30; i++) {
            add(s, plan_box(24.0 * i, 8.0 * i, 24, 400));
        }
        start(s, 10, 0);
        while (s->x < 300) {
            step(s, RIGHT);
            assert_close(s->dx, speed / 60.0);
            assert_int_equal(s->result.events, 0);
        }
    }
}

static void rests_on_the_corner_of_a_step(Stage *s)
{
    s->tuning.body.step_up = 8;
    s->tuning.run.speed = 60;
    add_ground(s);
    add(s, plan_box(-100, -8, 100, 8));
    start(s, -10, -8);
    hold(s, 15, RIGHT);
    hold(s, 30, 0);
    assert_close(s->x, 5 + s->offset);
    hold(s, 15, LEFT);
    assert_on_floor_at(s, -8);
    assert_close(s->x, -10 + s->offset);
    assert_int_equal(seen(s, ~0U), 0);
}

static void a_nudge_round_a_corner_adds_no_distance(Stage *s)
{
    s->tuning.body.corner_correction = 5;
    s->tuning.run.speed = 60;
    add_ground(s);
    add(s, plan_box(-64, -64, 64, 16));
    start(s, -2, 0);
    hold(s, 22, RIGHT | JUMP);
    assert_true(s->moved & SURE_MOVED_ROUND_CORNER);
    assert_close(s->y, -JUMP_HEIGHT);
    assert_close(s->x, 20 + s->offset);
}

static void does_not_slide_back_down_a_gentle_face(Stage *s)
{
    s->tuning.body.max_slope = 5;
    s->tuning.body.step_up = 16;
    add(s, plan_box(-100, 0, 100, 4));
    add(s, plan_polygon({-40, 16}, {60, -4}, {60, 16}));
    add(s, plan_box(-100, 16, 200, 16));
    start(s, -20, 0);
    while (s->tick < 12) {
        step(s, RIGHT);
        assert_true(s->dx > -1);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        stage_test(walks_up_and_down_stairs),
        stage_test(creeps_up_a_step_at_any_speed),
        stage_test(takes_no_step_without_headroom),
        stage_test(step_up_does_not_climb_a_steep_face),
        stage_test(snaps_down_a_drop_no_deeper_than_its_snap),
        stage_test(the_head_slips_round_a_corner),
        stage_test(the_head_does_not_slip_into_a_wall),
        stage_test(feet_are_lifted_onto_a_ledge),
        stage_test(goes_down_stairs_at_its_own_speed),
        stage_test(rests_on_the_corner_of_a_step),
        stage_test(a_nudge_round_a_corner_adds_no_distance),
        stage_test(does_not_slide_back_down_a_gentle_face),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
