// One-way platforms, each as tiles, as a segment and as a box.
#include "collision/stage.h"

enum {
    AS_TILES,
    AS_SEGMENT,
    AS_BOX,
    FORMS
};

// Replaces the plan with ground and a stack of one-ways from x = 0 to 96, 16 px apart.
static void lay(Stage *s, int form, double top, int count)
{
    clear(s);
    add_ground(s);
    if (form == AS_TILES) {
        plan_grid(&s->plan, 6, count);
        s->plan.origin.y = top;
        plan_fill(&s->plan, 0, 0, 6, count, SURE_TILE_ONE_WAY);
    }
    for (int i = 0; form != AS_TILES && i < count; i++) {
        double y = top + 16 * i;
        add(s,
            plan_one_way(form == AS_BOX ? plan_box(0, y, 96, 8) : plan_polyline({0, y}, {96, y})));
    }
}

// Holds jump until it lands, which must be at `top`, after the arc of a jump in the open.
static void assert_jumps_through(Stage *s, unsigned held, double top)
{
    for (step(s, held | JUMP); !s->on_floor; step(s, held | JUMP)) {
        assert_near(s->dy, (GRAVITY_STEP * s->tick - 420) / 60, 1e-9);
    }
    assert_close(s->top, -JUMP_HEIGHT);
    hold(s, 10, held);
    assert_on_floor_at(s, top);
    assert_int_equal(seen(s, SURE_EVENT_LAND), 1);
}

static void jumps_through_from_below(Stage *s)
{
    for (int form = 0; form < FORMS; form++) {
        lay(s, form, -48, 1);
        start(s, 48, 0);
        assert_jumps_through(s, 0, -48);
    }
}

static void a_jump_that_falls_short_does_not_land_inside(Stage *s)
{
    for (int form = 0; form < FORMS; form++) {
        lay(s, form, -77, 1);
        start(s, 48, 0);
        assert_jumps_through(s, 0, 0);
    }
}

static void walks_through_at_chest_height(Stage *s)
{
    for (int form = 0; form < FORMS; form++) {
        lay(s, form, -16, 1);
        start(s, -30, 0);
        while (s->tick < 100) {
            bool back = s->tick >= 25 && s->tick < 50;
            step(s, back ? LEFT : RIGHT);
            assert_near(s->dx, back ? -3 : 3, 1e-9);
            assert_on_floor_at(s, 0);
            assert_int_equal(s->result.move.contact_count, 1);
        }
    }
}

static void is_no_ceiling_just_above_the_head(Stage *s)
{
    for (int form = 0; form < FORMS; form++) {
        lay(s, form, -26, 1);
        start(s, 48, 0);
        assert_jumps_through(s, 0, -26);
        assert_int_equal(seen(s, SURE_EVENT_CEILING), 0);
    }
}

static void a_ramp_carries_the_head_through(Stage *s)
{
    for (int form = 0; form < FORMS; form++) {
        lay(s, form, -40, 1);
        add(s, plan_polygon({0, 0}, {200, -100}, {200, 0}));
        start(s, -30, 0);
        while (s->tick < 60) {
            step(s, RIGHT);
            assert_near(s->dx, 3, 1e-6);
        }
        assert_int_equal(seen(s, ~0U), 0);
    }
}

static void jumps_through_beside_a_wall(Stage *s)
{
    for (int form = 0; form < FORMS; form++) {
        lay(s, form, -48, 1);
        add(s, plan_box(96, -200, 16, 200));
        start(s, 88, 0);
        assert_jumps_through(s, RIGHT, -48);
        assert_close(s->x, 90);
    }
}

static void a_sloping_one_is_solid_from_above(Stage *s)
{
    const PlanShape ramps[] = {plan_polyline({0, 0}, {300, -173.205}),
                               plan_polygon({0, 0}, {300, -173.205}, {300, 0})};
    for (int i = 0; i < 2; i++) {
        clear(s);
        add_ground(s);
        add(s, plan_one_way(ramps[i]));
        start(s, -30, 0);
        hold(s, 60, RIGHT);
        assert_true(s->y < -86);
        hold(s, 60, LEFT);
        assert_on_floor_at(s, 0);
        assert_int_equal(s->air_ticks, 0);

        // A hop that meets the ramp while still rising.
        s->tuning.jump.speed = 150;
        start(s, -30, 0);
        hold(s, 30, RIGHT);
        hold(s, 30, RIGHT | JUMP);
        assert_true(s->on_floor && s->y < -86);
    }
}

static void a_tap_of_down_drops_one_level(Stage *s)
{
    for (int form = 0; form < FORMS; form++) {
        lay(s, form, -64, 4);
        start(s, 48, -64);
        for (int level = 1; level <= 4; level++) {
            step(s, DOWN);
            hold(s, 30, 0);
            assert_on_floor_at(s, -64 + 16 * level);
            assert_int_equal(seen(s, SURE_EVENT_LAND), level);
        }
    }
}

static void down_does_not_drop_when_half_on_a_solid(Stage *s)
{
    for (int form = 0; form < FORMS; form++) {
        lay(s, form, -64, 1);
        add(s, plan_box(-32, -64, 32, 16));
        start(s, 0, -64);
        hold(s, 60, DOWN);
        assert_near(s->y, -64, s->capsule ? 0.08 : 0.01);
        assert_close(s->x, s->offset);
        assert_int_equal(s->air_ticks, 0);
    }
}

static void lands_just_inside_its_end(Stage *s)
{
    // Coming onto it, and on the way off it. The feet cross its height within the first tick.
    double part = 0.02 + s->offset;
    for (int i = 0; i < 2 * FORMS; i++) {
        lay(s, i / 2, -64, 1);
        start_exactly(s, (i % 2 ? 95 : 1) - 3 * part, -64 - 10 * part);
        s->hero.mover.velocity.y = 600;
        step(s, RIGHT);
        assert_true(s->on_floor);
        assert_int_equal(seen(s, SURE_EVENT_LAND), 1);
        assert_near(s->y, -64, s->capsule ? 0.4 : 0.01);
    }
}

static void one_drops_and_the_other_stays(Stage *s)
{
    for (int form = 0; form < FORMS; form++) {
        lay(s, form, -64, 1);
        start(s, 48, -64);
        SureCharacter other = s->hero;
        while (s->tick < 40) {
            step(s, DOWN);
            sure_character_step(&other, &s->rules, s->world, s->tick, sure_buttons(0, 0), NULL);
            assert_close(other.mover.position.y, -64);
        }
        assert_on_floor_at(s, 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        stage_test(jumps_through_from_below),
        stage_test(a_jump_that_falls_short_does_not_land_inside),
        stage_test(walks_through_at_chest_height),
        stage_test(is_no_ceiling_just_above_the_head),
        stage_test(a_ramp_carries_the_head_through),
        stage_test(jumps_through_beside_a_wall),
        stage_test(a_sloping_one_is_solid_from_above),
        stage_test(a_tap_of_down_drops_one_level),
        stage_test(down_does_not_drop_when_half_on_a_solid),
        stage_test(lands_just_inside_its_end),
        stage_test(one_drops_and_the_other_stays),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
