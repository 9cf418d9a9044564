// Ramps, steep faces, crests and corners.
#include "collision/stage.h"

#include <math.h>

#define TAN_30 0.57735026918962576
#define TAN_60 1.7320508075688772
#define TAN_70 2.7474774194546225

// Ground, with a 45 degree rise from x = 0 to 64, a flat top, and a descent from 128 to 192.
static void lay_hill(Stage *s, bool tiles)
{
    clear(s);
    add_ground(s);
    if (!tiles) {
        add(s, plan_polygon({0, 0}, {64, -64}, {128, -64}, {192, 0}));
        return;
    }
    plan_grid(&s->plan, 12, 4);
    s->plan.origin.y = -64;
    for (int row = 0; row < 4; row++) {
        plan_fill(&s->plan, 3 - row, row, 1, 1, SURE_TILE_SLOPE_UP);
        plan_fill(&s->plan, 4 - row, row, 4 + 2 * row, 1, SURE_TILE_SOLID);
        plan_fill(&s->plan, 8 + row, row, 1, 1, SURE_TILE_SLOPE_DOWN);
    }
}

static void stays_where_it_lands_on_a_ramp(Stage *s)
{
    add(s, plan_polygon({0, 0}, {200, -200 * TAN_30}, {200, 0}));
    start(s, 100, -150);
    while (s->tick < 630) {
        step(s, 0);
        assert_exactly(s->x, 100 + s->offset);
    }
    assert_true(s->on_floor);
    assert_int_equal(seen(s, SURE_EVENT_LAND), 1);
}

static void cross_hill(Stage *s, double speed)
{
    s->tuning.run.speed = speed;
    for (int tiles = 0; tiles < 2; tiles++) {
        lay_hill(s, tiles);
        start(s, -30, 0);
        while (s->x < 230) {
            step(s, RIGHT);
            assert_true(s->on_floor);
            assert_near(s->dx, speed / 60, 1e-6);
            assert_near(s->vx, speed, 1e-9);
            assert_int_equal(s->hero.state, SURE_STATE_RUN);
        }
        assert_close(s->top, -64);
        assert_close(s->y, 0);
        assert_int_equal(seen(s, ~0U), 0);
    }
}

static void keeps_the_floor_and_its_speed_over_a_hill(Stage *s)
{
    cross_hill(s, 60);
    cross_hill(s, 180);
    cross_hill(s, 240);
    cross_hill(s, 600);
}

static void constant_speed_is_along_the_surface(Stage *s)
{
    s->tuning.body.constant_speed = true;
    for (int tiles = 0; tiles < 2; tiles++) {
        lay_hill(s, tiles);
        start(s, -30, 0);
        while (s->tick < 110) {
            step(s, RIGHT);
            bool on_ramp = (s->x > 8 && s->x < 56) || (s->x > 140 && s->x < 184);
            bool on_flat = s->x < -6 || (s->x > 68 && s->x < 128) || s->x > 202;
            assert_true(hypot(s->dx, s->dy) < 3 + ALWAYS_TOLERANCE);
            if (on_ramp || on_flat) {
                assert_near(s->dx, on_ramp ? 3 / sqrt(2) : 3, 1e-6);
            }
        }
        assert_true(s->x > 230);
        assert_int_equal(s->air_ticks, 0);
    }
}

static void a_slope_at_the_limit_is_walkable(Stage *s)
{
    s->tuning.body.max_slope = 45;
    cross_hill(s, 180);
}

static void a_steep_face_gives_no_height_and_no_jump(Stage *s)
{
    s->tuning.jump.buffer = 0;
    add_ground(s);
    add(s, plan_polygon({0, 0}, {100, -100 * TAN_70}, {100, 0}));
    start(s, -30, 0);
    hold(s, 60, RIGHT);
    assert_close(s->top, 0);
    assert_int_equal(s->air_ticks, 0);
    hold(s, 24, RIGHT | JUMP);
    while (!s->on_floor && s->tick < 400) {
        step(s, s->tick % 2 ? RIGHT | JUMP : RIGHT);
    }
    assert_on_floor_at(s, 0);
    assert_close(s->top, -JUMP_HEIGHT);
    assert_int_equal(seen(s, SURE_EVENT_JUMP), 1);
}

static void no_speed_creeps_up_a_face_past_the_limit(Stage *s)
{
    static const double degrees[] = {46, 60, 80, 89};
    for (int i = 0; i < 8; i++) {
        s->tuning.run.speed = i % 2 ? 180 : 2000;
        clear(s);
        add_ground(s);
        int which = i / 2;
        add(s, plan_polygon({0, 0}, {300 / tan(degrees[which] * 0.0174533), -300}, {400, 0}));
        start(s, -30, 0);
        hold(s, 30, RIGHT);
        assert_close(s->top, 0);
        hold(s, 300, RIGHT | JUMP);
        assert_close(s->top, -JUMP_HEIGHT);
        assert_on_floor_at(s, 0);
    }
}

static void the_point_of_two_slopes_supports(Stage *s)
{
    static const double tangents[] = {TAN_30, 1, TAN_60};
    for (int i = 0; i < 6; i++) {
        double depth = 64 * tangents[i / 2];
        clear(s);
        if (i % 2) {
            add(s, plan_polygon({-64, depth}, {0, 0}, {0, depth}));
            add(s, plan_polygon({64, depth}, {0, 0}, {0, depth}));
        } else {
            add(s, plan_polygon({-64, depth}, {0, 0}, {64, depth}));
        }
        start_exactly(s, 0, -30 - s->offset);
        hold(s, 60, 0);
        assert_on_floor_at(s, 0);
        assert_exactly(s->x, 0);
        if (depth <= 64) {
            hold(s, 7, LEFT);
            hold(s, 14, RIGHT);
            assert_close(s->x, 21);
            assert_int_equal(seen(s, SURE_EVENT_LEAVE), 0);
        }
    }
}

static void leaves_a_ledge_in_a_normal_arc(Stage *s)
{
    add(s, plan_box(-100, 0, 100, 100));
    add(s, plan_polygon({0, 24}, {400, 64}, {0, 64}));
    start(s, -30, 0);
    while (s->on_floor && s->x < 20) {
        assert_true(s->y < (s->capsule ? 1.8 : 0.01));
        step(s, RIGHT);
    }
    assert_true(s->vy >= 0 && s->vy <= GRAVITY_STEP + 1e-9);
    while (s->y < 18) {
        double speed = s->vy + GRAVITY_STEP;
        step(s, RIGHT);
        assert_near(s->dy, speed / 60, 1e-9);
        assert_near(s->dx, 3, 1e-9);
    }
    hold(s, 10, RIGHT);
    assert_in_range(s->air_ticks, 11, 15);
    assert_int_equal(seen(s, SURE_EVENT_LAND), 1);
}

static void snap_takes_neither_a_jump_nor_a_fall(Stage *s)
{
    s->tuning.body.snap = 16;
    s->tuning.jump.speed = 100;
    add_ground(s);
    start(s, 0, 0);
    hold(s, 8, RIGHT | JUMP);
    assert_int_equal(s->air_ticks, 8);
    start(s, 0, -10);
    hold(s, 7, RIGHT);
    assert_int_equal(s->air_ticks, 7);
}

static void jumps_off_a_ramp_as_off_the_flat(Stage *s)
{
    for (int i = 0; i < 4; i++) {
        lay_hill(s, i % 2);
        start(s, -30, 0);
        hold(s, i < 2 ? 20 : 62, RIGHT);
        assert_true(s->dy != 0);
        step(s, RIGHT | JUMP);
        assert_near(s->vy, TAKE_OFF, 1e-9);
        assert_near(s->dy, TAKE_OFF / 60, 1e-9);
    }
}

static void assert_steady(Stage *s, unsigned held)
{
    SureMover before = s->hero.mover;
    for (int i = 0; i < 60; i++) {
        step(s, held);
        assert_exactly(s->dx, 0);
        assert_exactly(s->dy, 0);
        assert_int_equal(s->hero.mover.flags, before.flags);
        assert_int_equal(s->result.events, 0);
    }
    assert_true(s->on_floor);
}

static void rests_where_a_ramp_meets_a_wall(Stage *s)
{
    for (int tiles = 0; tiles < 2; tiles++) {
        lay_hill(s, tiles);
        add(s, plan_box(48, -200, 16, 200));
        start(s, -30, 0);
        hold(s, 30, RIGHT);
        assert_close(s->x, 42);
        assert_steady(s, RIGHT);
        assert_int_equal(seen(s, SURE_EVENT_WALL), 1);
    }
}

static void rests_in_a_v_and_jumps_out(Stage *s)
{
    add(s, plan_polygon({-40, -40 * TAN_60}, {0, 0}, {-40, 0}));
    add(s, plan_polygon({40, -40 * TAN_60}, {0, 0}, {40, 0}));
    for (int x = 0; x <= 20; x += 20) {
        start(s, x, -100);
        hold(s, 90, 0);
        double bottom = s->capsule ? -6 : -6 * TAN_60;
        assert_on_floor_at(s, bottom);
        assert_steady(s, 0);
        hold(s, 22, JUMP);
        assert_close(s->y, bottom - JUMP_HEIGHT);
    }
}

static void a_low_ledge_stops_a_run_unless_it_steps_up(Stage *s)
{
    s->tuning.run.speed = 400;
    add_ground(s);
    add(s, plan_box(0, -4, 400, 4));
    for (int step_up = 0; step_up <= 4; step_up++) {
        s->tuning.body.step_up = step_up;
        start(s, -50, 0);
        while (s->tick < 30) {
            step(s, RIGHT);
            assert_exactly(s->vy, 0);
        }
        assert_on_floor_at(s, step_up == 4 ? -4 : 0);
        assert_close(s->top, s->y);
        assert_close(s->x, step_up == 4 ? 150 + s->offset : s->capsule ? -sqrt(32) : -6);
    }
}

static void a_low_ledge_gives_no_lift_in_the_air(Stage *s)
{
    s->tuning.run.speed = 400;
    s->tuning.fall.gravity = 0;
    add(s, plan_box(0, -4, 400, 40));
    start(s, -50, 0);
    hold(s, 30, RIGHT);
    assert_close(s->top, 0);
    assert_true(s->x < -5.6 && s->vy >= 0);
}

static void only_a_capsule_walks_over_a_lip(Stage *s)
{
    add_ground(s);
    add(s, plan_box(0, -1.75, 400, 1.75));
    start(s, -30, 0);
    hold(s, 30, RIGHT);
    assert_on_floor_at(s, s->capsule ? -1.75 : 0);
    assert_close(s->x, s->capsule ? 60 + s->offset : -6);
}

static void stands_with_its_centre_past_a_ledge(Stage *s)
{
    double height = s->capsule ? 0.804 : 0;
    add(s, plan_box(-100, 0, 100, 100));
    for (int walked = 0; walked < 2; walked++) {
        start_exactly(s, walked ? -27 : 3, walked ? 0 : -10 * s->offset);
        hold(s, 10, walked ? RIGHT : 0);
        hold(s, 10, 0);
        assert_steady(s, 0);
        assert_close(s->x, 3);
        assert_near(s->y, height, 0.001);
        hold(s, 22, JUMP);
        assert_close(s->y, height - JUMP_HEIGHT);
    }
}

static void is_lifted_out_of_the_floor(Stage *s)
{
    for (int tiles = 0; tiles < 2; tiles++) {
        lay_hill(s, tiles);
        start(s, 96, -60);
        hold(s, 10, 0);
        assert_on_floor_at(s, -64);
        assert_close(s->top, -64);
        assert_close(s->x, 96 + s->offset);
        assert_exactly(s->vy, 0);
        assert_int_equal(seen(s, ~0U), 0);
    }
}

static void is_stuck_in_solid_rock(Stage *s)
{
    for (int tiles = 0; tiles < 2; tiles++) {
        clear(s);
        if (tiles) {
            plan_grid(&s->plan, 20, 20);
            plan_fill(&s->plan, 0, 0, 20, 20, SURE_TILE_SOLID);
        } else {
            add(s, plan_box(0, 0, 320, 320));
        }
        start(s, 160, 170);
        hold(s, 60, RIGHT);
        assert_true(s->hero.mover.flags & SURE_MOVER_STUCK);
        assert_int_equal(seen(s, SURE_EVENT_STUCK), 1);
        assert_exactly(s->x, 160 + s->offset);
        assert_exactly(s->y, 170);
        assert_exactly(hypot(s->vx, s->vy), 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        stage_test(stays_where_it_lands_on_a_ramp),
        stage_test(keeps_the_floor_and_its_speed_over_a_hill),
        stage_test(constant_speed_is_along_the_surface),
        stage_test(a_slope_at_the_limit_is_walkable),
        stage_test(a_steep_face_gives_no_height_and_no_jump),
        stage_test(no_speed_creeps_up_a_face_past_the_limit),
        stage_test(the_point_of_two_slopes_supports),
        stage_test(leaves_a_ledge_in_a_normal_arc),
        stage_test(snap_takes_neither_a_jump_nor_a_fall),
        stage_test(jumps_off_a_ramp_as_off_the_flat),
        stage_test(rests_where_a_ramp_meets_a_wall),
        stage_test(rests_in_a_v_and_jumps_out),
        stage_test(a_low_ledge_stops_a_run_unless_it_steps_up),
        stage_test(a_low_ledge_gives_no_lift_in_the_air),
        stage_test(only_a_capsule_walks_over_a_lip),
        stage_test(stands_with_its_centre_past_a_ledge),
        stage_test(is_lifted_out_of_the_floor),
        stage_test(is_stuck_in_solid_rock),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
