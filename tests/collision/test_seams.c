// Seams between pieces, exact fits, and speed against thin things.
#include "collision/stage.h"

#include <math.h>

// The ways to make a straight stretch of solid.
enum {
    AS_TILES,
    AS_RECTANGLES,
    AS_ONE_BOX,
    FORMS
};

// Replaces the plan with a block of 16 px squares at 0,0.
static void lay(Stage *s, int form, int columns, int rows)
{
    clear(s);
    if (form == AS_TILES) {
        plan_grid(&s->plan, columns, rows);
        plan_fill(&s->plan, 0, 0, columns, rows, SURE_TILE_SOLID);
    } else if (form == AS_ONE_BOX) {
        add(s, plan_box(0, 0, 16.0 * columns, 16.0 * rows));
    }
    for (int row = 0; form == AS_RECTANGLES && row < rows; row++) {
        for (int column = 0; column < columns; column++) {
            add(s, plan_box(16.0 * column, 16.0 * row, 16, 16));
        }
    }
}

static void runs_over_200_seams(Stage *s)
{
    static const double speeds[] = {30, 77, 180, 240, 480, 600};
    s->unwatched = true; // The path is known, and the oracle is slow on so many pieces.
    for (int i = 0; i < FORMS * 6; i++) {
        double speed = s->tuning.run.speed = speeds[i / FORMS];
        lay(s, i % FORMS, 200, 1);
        start(s, 8, 0);
        while (s->x < 3180) {
            step(s, RIGHT);
            assert_near(s->x, 8 + s->offset + speed * s->tick / 60, 1e-6);
            assert_on_floor_at(s, 0);
        }
        assert_int_equal(seen(s, ~0U), 0);
    }
}

static void falls_freely_down_a_wall_that_it_holds_toward(Stage *s)
{
    for (int form = 0; form < FORMS; form++) {
        lay(s, form, 1, 80);
        start(s, -8, 30 + s->offset);
        for (double speed = 0; s->tick < 120;) {
            speed = fmin(speed + GRAVITY_STEP, 600);
            step(s, RIGHT);
            assert_near(s->dy, speed / 60, 1e-9);
            assert_close(s->x, -6);
            assert_false(s->on_floor);
        }
    }
}

static void slides_along_a_ceiling_at_full_speed(Stage *s)
{
    s->tuning.fall.gravity = 0;
    for (int form = 0; form < FORMS; form++) {
        lay(s, form, 20, 1);
        start(s, -20, 40);
        while (s->tick < 120) {
            step(s, RIGHT);
            assert_near(s->dx, 3, 1e-9);
            assert_close(s->y, 40);
        }
    }
}

static void falls_past_a_block_in_line_with_its_side(Stage *s)
{
    for (int form = 0; form < FORMS; form++) {
        lay(s, form, 2, 2);
        start_exactly(s, -6, -20 - s->offset);
        while (s->tick < 30) {
            step(s, 0);
            assert_near(s->dy, GRAVITY_STEP * s->tick / 60, 1e-9);
            assert_exactly(s->x, -6);
        }
    }
}

static void drops_down_a_hole_of_its_own_width(Stage *s)
{
    s->tuning.body.width = 16;
    for (int form = 0; form < FORMS; form++) {
        lay(s, form, 1, 4);
        add(s, plan_box(32, 0, 16, 64));
        for (int height = 0; height <= 20; height += 20) {
            start_exactly(s, 24, -height * (1 + s->offset));
            hold(s, 32, 0);
            assert_near(s->vy, GRAVITY_STEP * 32, 1e-9);
            assert_true(s->y > 88);
        }
    }
}

static void walks_a_corridor_of_its_own_height(Stage *s)
{
    s->tuning.body.height = 32;
    for (int form = 0; form < FORMS; form++) {
        lay(s, form, 6, 1);
        add(s, plan_box(-100, 48, 300, 16));
        start(s, -30, 48);
        hold(s, 60, RIGHT);
        assert_close(s->x, 150 + s->offset);
        assert_int_equal(s->air_ticks, 0);
        assert_int_equal(seen(s, SURE_EVENT_WALL), 0);
    }
}

static void a_thin_wall_stops_any_speed(Stage *s)
{
    const PlanShape walls[] = {plan_box(400, -100, 1, 100), plan_polyline({400, -100}, {400, 0})};
    s->tuning.run.speed = 10000;
    for (int i = 0; i < 2; i++) {
        clear(s);
        add_ground(s);
        add(s, walls[i]);
        start(s, 0, 0);
        hold(s, 5, RIGHT);
        assert_close(s->x, 394);
        assert_exactly(s->vx, 0);
    }
}

static void a_thin_floor_stops_any_speed(Stage *s)
{
    const PlanShape floors[] = {plan_box(-50, 400, 100, 1), plan_polyline({-50, 400}, {50, 400}),
                                plan_one_way(plan_polyline({-50, 400}, {50, 400}))};
    s->tuning.fall.max_speed = 10000;
    for (int i = 0; i < 3; i++) {
        clear(s);
        add(s, floors[i]);
        start(s, 0, s->offset);
        s->hero.mover.velocity.y = 10000;
        hold(s, 3, 0);
        assert_on_floor_at(s, 400);
        assert_near(s->result.move.landing_speed, 10000, 1e-6);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        stage_test(runs_over_200_seams),
        stage_test(falls_freely_down_a_wall_that_it_holds_toward),
        stage_test(slides_along_a_ceiling_at_full_speed),
        stage_test(falls_past_a_block_in_line_with_its_side),
        stage_test(drops_down_a_hole_of_its_own_width),
        stage_test(walks_a_corridor_of_its_own_height),
        stage_test(a_thin_wall_stops_any_speed),
        stage_test(a_thin_floor_stops_any_speed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
