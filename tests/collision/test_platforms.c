// Platforms that carry, push and crush.
#include "collision/stage.h"

#include <math.h>

// A platform with its top at y = 0, from x = -100 to 100.
static PlanShape deck(double x, double y, double speed)
{
    return plan_moving(plan_box(-100, 0, 200, 8), (SureVec2){x, y}, speed);
}

static void assert_riding(const Stage *s, double x)
{
    assert_near(s->x - offset_of(s, 0).x, x + s->offset, 1e-6);
    assert_on_floor_at(s, offset_of(s, 0).y);
}

static void rides_a_platform_that_starts_and_reverses(Stage *s)
{
    add(s, deck(102, 0, 300));
    start(s, 0, 0);
    while (s->tick < 100) {
        step(s, 0);
        assert_riding(s, 0);
    }
    clear(s);
    add(s, deck(0, 0, 0));
    start(s, 0, 0);
    hold(s, 10, 0);
    for (int i = 1; i <= 60; i++) {
        drive(s, 0, 100 - fabs(100 - 5.0 * i), 0);
        step(s, 0);
        assert_riding(s, 0);
    }
    assert_close(s->x, -100 + s->offset);
    step(s, 0);
    assert_riding(s, 0);
}

static void stands_and_walks_on_a_lift(Stage *s)
{
    for (int i = 0; i < 4; i++) {
        PlanShape lift = deck(0, i % 2 ? -41 : 40, 120);
        clear(s);
        add(s, i < 2 ? lift : plan_one_way(lift));
        start(s, -90, 0);
        while (s->tick < 140) {
            step(s, s->tick < 80 ? 0 : RIGHT);
            assert_riding(s, -90 + 3 * fmax(s->tick - 80, 0));
        }
        assert_int_equal(seen(s, ~0U), 0);
    }
}

static void a_fast_one_way_carries_its_rider(Stage *s)
{
    add(s, plan_one_way(deck(0, -300, 600)));
    start(s, 0, 0);
    while (s->tick < 90) {
        step(s, 0);
        assert_riding(s, 0);
    }
}

static void a_fast_one_way_catches_a_slower_jumper(Stage *s)
{
    add(s, plan_one_way(deck(0, -1000, 600)));
    add(s, plan_box(-50, -45 - s->offset, 100, 8));
    start(s, 0, -45 - s->offset);
    while (s->tick < 40) {
        step(s, JUMP);
        assert_true(s->y < offset_of(s, 0).y + 0.01);
    }
    assert_riding(s, 0);
    assert_int_equal(seen(s, SURE_EVENT_LAND), 1);
}

static void a_block_pushes_a_falling_body(Stage *s)
{
    add(s, plan_moving(plan_box(-60, -100, 40, 500), (SureVec2){400, 0}, 200));
    start(s, 0, 0);
    while (s->tick < 30) {
        step(s, 0);
        assert_near(s->dy, GRAVITY_STEP * s->tick / 60, 1e-9);
        assert_close(s->x, fmax(s->offset, offset_of(s, 0).x - 14));
    }
    assert_int_equal(s->air_ticks, 30);
}

static void a_wall_stops_the_rider_and_not_the_platform(Stage *s)
{
    add(s, deck(200, 0, 120));
    add(s, plan_box(50, -100, 16, 100));
    start(s, 0, 0);
    while (s->tick < 60) {
        step(s, 0);
        assert_close(s->x, fmin(44, s->offset + 2 * s->tick));
        assert_on_floor_at(s, 0);
    }
    assert_close(offset_of(s, 0).x, 120);
    assert_int_equal(seen(s, SURE_EVENT_CRUSH), 0);
}

static void a_jump_takes_the_platforms_motion_once(Stage *s)
{
    static const struct {
        SureInherit inherit;
        double rise; // The platform goes 80 px/s to the right, and this fast upward.
        SureVec2 kept;
    } rows[] = {{SURE_INHERIT_ALL, 60, {80, -60}},   {SURE_INHERIT_ALL, -60, {80, 60}},
                {SURE_INHERIT_UPWARD, 60, {0, -60}}, {SURE_INHERIT_UPWARD, -60, {0, 0}},
                {SURE_INHERIT_NONE, 60, {0, 0}},     {SURE_INHERIT_NONE, -60, {0, 0}}};
    for (size_t i = 0; i < sizeof rows / sizeof *rows; i++) {
        s->tuning.jump.inherit = rows[i].inherit;
        clear(s);
        add(s, deck(800, -10 * rows[i].rise, 100));
        start(s, 0, 0);
        hold(s, 10, 0);
        for (int flown = 0; flown < 10; flown++) {
            step(s, JUMP);
            assert_near(s->dx * 60, rows[i].kept.x, 1e-6);
            assert_near(s->dy * 60, TAKE_OFF + GRAVITY_STEP * flown + rows[i].kept.y, 1e-6);
        }
    }
}

// A block whose right side is at x = 0 comes down to the floor, and goes back up.
static void lower_block(Stage *s, double x, double speed)
{
    clear(s);
    add(s, plan_moving(plan_box(-64, -92, 64, 32), (SureVec2){0, 60}, speed));
    add_ground(s);
    start(s, x, 0);
    while (s->tick < 120 * 60 / speed) {
        step(s, 0);
        assert_close(s->y, 0);
    }
}

static void a_block_crushes_once(Stage *s)
{
    for (int speed = 30; speed <= 480; speed *= 4) {
        lower_block(s, -32, speed);
        assert_int_equal(seen(s, SURE_EVENT_CRUSH), 1);
        assert_close(s->x, -32 + s->offset);
    }
}

static void a_block_that_barely_overlaps_nudges(Stage *s)
{
    for (int speed = 30; speed <= 480; speed *= 4) {
        lower_block(s, 4, speed);
        assert_int_equal(seen(s, SURE_EVENT_CRUSH), 0);
        assert_true(s->x > 5.99 && s->x <= 4 + s->offset + s->tuning.body.crush_escape);
    }
}

static void a_lift_sets_down_and_picks_up_through_the_ground(Stage *s)
{
    for (int one_way = 0; one_way < 2; one_way++) {
        PlanShape lift = plan_moved(deck(0, 61, 90), (SureVec2){0, -30});
        clear(s);
        add(s, one_way ? plan_one_way(lift) : lift);
        add_ground(s);
        start(s, 0, -30);
        while (s->tick < 200) {
            step(s, s->tick / 20 % 2 ? LEFT : RIGHT);
            assert_on_floor_at(s, fmin(offset_of(s, 0).y - 30, 0));
            assert_near(fabs(s->dx), 3, 1e-6);
        }
        assert_int_equal(seen(s, ~0U), 0);
    }
}

static void walks_onto_and_off_a_platform_that_is_flush(Stage *s)
{
    add(s, deck(-40, 0, 60));
    add(s, plan_box(-400, 0, 310, 16));
    add(s, plan_box(50, 0, 400, 16));
    start(s, -200, 0);
    hold(s, 140, RIGHT);
    assert_true(s->x > 150);
    assert_int_equal(seen(s, ~0U), 0);
}

static void a_block_pushes_up_a_ramp_and_crushes_at_a_wall(Stage *s)
{
    add(s, plan_moving(plan_box(-80, -100, 40, 100), (SureVec2){300, 0}, 120));
    add_ground(s);
    add(s, plan_polygon({20, 0}, {60, -40}, {200, -40}, {200, 0}));
    add(s, plan_box(120, -100, 16, 100));
    start(s, 0, 0);
    while (s->tick < 74) {
        step(s, s->x > s->offset ? LEFT : 0);
        assert_close(s->x, fmax(s->offset, offset_of(s, 0).x - 34));
    }
    assert_on_floor_at(s, -40);
    assert_int_equal(seen(s, SURE_EVENT_CRUSH | SURE_EVENT_LEAVE), 0);
    hold(s, 10, 0);
    assert_close(s->x, 114);
    assert_int_equal(seen(s, SURE_EVENT_CRUSH), 1);
}

static void a_lift_crushes_only_without_room(Stage *s)
{
    for (int rise = 40; rise <= 42; rise += 2) {
        clear(s);
        add(s, deck(0, -rise, 120));
        add(s, plan_box(-200, -80, 400, 16));
        start(s, -30, 0);
        hold(s, 38, RIGHT);
        assert_int_equal(seen(s, SURE_EVENT_CRUSH), rise > 40);
        assert_true(s->top > -40.01);
    }
}

static void a_sinking_ceiling_pushes_a_jumper_down(Stage *s)
{
    add(s, plan_moving(plan_box(-100, -400, 200, 350), (SureVec2){0, 500}, 200));
    start(s, 0, 0);
    s->hero.mover.velocity.y = -400;
    hold(s, 40, JUMP);
    assert_true(s->y - 24 > offset_of(s, 0).y - 50 - 0.01);
    assert_int_equal(seen(s, SURE_EVENT_CRUSH | SURE_EVENT_LAND), 0);
}

static void assert_falls(Stage *s)
{
    s->unwatched = true;
    double x = s->x;
    double y = s->y;
    hold(s, 10, 0);
    assert_int_equal(s->air_ticks, 10);
    assert_int_equal(s->hero.mover.floor.generation, 0);
    assert_close(s->x, x);
    assert_true(s->y > y + 13);
}

static void falls_when_its_platform_is_removed(Stage *s)
{
    add(s, deck(200, 0, 120));
    start(s, 0, 0);
    hold(s, 10, 0);
    assert_true(sure_world_remove(s->world, s->ids[0], NULL));
    // Another platform takes the freed slot, far away.
    PlanShape other = plan_moved(deck(0, -200, 300), (SureVec2){5000, 0});
    SureShapeDef def = plan_shape_def(&other);
    assert_int_not_equal(sure_world_add_shape(s->world, &def, NULL).generation, 0);
    assert_falls(s);
}

static void falls_when_its_tile_is_removed(Stage *s)
{
    plan_grid(&s->plan, 1, 1);
    plan_fill(&s->plan, 0, 0, 1, 1, SURE_TILE_SOLID);
    start(s, 8, 0);
    hold(s, 10, 0);
    assert_true(sure_world_set_tile(s->world, s->ids[0], 0, 0, SURE_TILE_EMPTY, NULL));
    assert_falls(s);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        stage_test(rides_a_platform_that_starts_and_reverses),
        stage_test(stands_and_walks_on_a_lift),
        stage_test(a_fast_one_way_carries_its_rider),
        stage_test(a_fast_one_way_catches_a_slower_jumper),
        stage_test(a_block_pushes_a_falling_body),
        stage_test(a_wall_stops_the_rider_and_not_the_platform),
        stage_test(a_jump_takes_the_platforms_motion_once),
        stage_test(a_block_crushes_once),
        stage_test(a_block_that_barely_overlaps_nudges),
        stage_test(a_lift_sets_down_and_picks_up_through_the_ground),
        stage_test(walks_onto_and_off_a_platform_that_is_flush),
        stage_test(a_block_pushes_up_a_ramp_and_crushes_at_a_wall),
        stage_test(a_lift_crushes_only_without_room),
        stage_test(a_sinking_ceiling_pushes_a_jumper_down),
        stage_test(falls_when_its_platform_is_removed),
        stage_test(falls_when_its_tile_is_removed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
