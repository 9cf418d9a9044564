// Pieces that lie flush with each other, pass through each other, or appear on a body.
#include "collision/stage.h"

#include <math.h>

// Adds a piece of floor with its top at y = 0 to a stage that has started.
static void lay_floor(Stage *s, double from, double to, double conveyor, double friction)
{
    s->unwatched = true;
    SureShapeDef def =
        sure_shape_def_default(sure_box(fmin(from * s->sign, to * s->sign), 0, to - from, 16));
    def.surface.conveyor = conveyor * s->sign;
    def.surface.friction = friction;
    assert_int_not_equal(sure_world_add_shape(s->world, &def, NULL).generation, 0);
}

static void assert_rests_near(Stage *s, double x, unsigned held)
{
    hold(s, 120, held);
    assert_close(s->x, x);
    for (int i = 0; i < 30; i++) {
        step(s, held);
        assert_exactly(s->dx, 0);
        assert_int_equal(s->result.events, 0);
    }
}

static void comes_to_rest_between_facing_belts(Stage *s)
{
    for (int back = 30; back <= 480; back *= 4) {
        start(s, -50, 0);
        lay_floor(s, -300, 0, 120, 1);
        lay_floor(s, 0, 300, -back, 1);
        assert_rests_near(s, 0, 0);
    }
}

static void comes_to_rest_at_a_belt_that_it_cannot_outrun(Stage *s)
{
    add_ground(s);
    start(s, -50, 0);
    lay_floor(s, 0, 300, -250, 1);
    assert_rests_near(s, 0, RIGHT);
}

static void comes_to_rest_on_a_belt_against_an_overhang(Stage *s)
{
    s->tuning.run.acceleration = 1500;
    add(s, plan_polygon({-24, -48}, {48, -48}, {48, 0}));
    start(s, -20, 0);
    lay_floor(s, -300, 300, -70, 1);
    hold(s, 120, RIGHT);
    assert_rests_near(s, s->x, RIGHT);
}

static void crosses_a_belt_that_it_can_outrun(Stage *s)
{
    add_ground(s);
    start(s, -50, 0);
    lay_floor(s, 0, 60, -120, 1);
    hold(s, 90, RIGHT);
    assert_true(s->x > 90);
}

static void a_belt_on_plain_ground_carries_in_either_order(Stage *s)
{
    for (int belt_first = 0; belt_first < 2; belt_first++) {
        start(s, 0, 0);
        lay_floor(s, -300, 300, 60 * belt_first, 1);
        lay_floor(s, -300, 300, 60 * !belt_first, 1);
        hold(s, 30, 0);
        assert_close(s->x, 30 + s->offset);
    }
}

static void still_ground_wins_over_a_platform_that_passes_through_it(Stage *s)
{
    for (int variant = 0; variant < 4; variant++) {
        PlanShape platform = plan_moving(plan_box(-100, 0, 32, 8), (SureVec2){200, 0}, 60);
        if (variant & 2) {
            platform = plan_one_way(platform);
        }
        PlanShape both[] = {platform, plan_box(-32, 0, 64, 16)};
        clear(s);
        add(s, both[variant & 1]);
        add(s, both[!(variant & 1)]);
        start(s, 4, 0);
        hold(s, 190, 0);
        assert_exactly(s->x, 4 + s->offset);
        assert_int_equal(seen(s, ~0U), 0);
    }
}

static void a_rising_one_way_passes_through_a_body_with_no_room(Stage *s)
{
    for (int headroom = 0; headroom <= 16; headroom += 8) {
        for (int speed = 20; speed <= 540; speed *= 3) {
            clear(s);
            add_ground(s);
            add(s, plan_box(-100, -40 - headroom, 200, 16));
            add(s, plan_moving(plan_one_way(plan_box(-32, 4, 64, 8)), (SureVec2){0, -2000}, speed));
            start(s, 0, 0);
            for (int tick = 0; tick < 150; tick++) {
                step(s, 0);
                assert_int_not_equal(s->hero.state, SURE_STATE_JUMP);
            }
            assert_int_equal(seen(s, SURE_EVENT_CRUSH | SURE_EVENT_STUCK), 0);
            assert_close(s->top, -headroom);
            assert_on_floor_at(s, 0);
        }
    }
}

static void a_thin_lift_keeps_a_body_crushed_though_it_jumps(Stage *s)
{
    add(s, plan_box(-100, -60, 200, 16));
    add(s, plan_moving(plan_box(-32, 0, 64, 4), (SureVec2){0, -32}, 30));
    start(s, 0, 0);
    hold(s, 45, 0);
    assert_int_equal(seen(s, SURE_EVENT_CRUSH), 1);
    while (s->tick < 85) {
        step(s, s->tick % 2 ? JUMP : 0);
        assert_true(s->hero.mover.flags & SURE_MOVER_CRUSHED);
        assert_close(s->y, -20);
    }
    hold(s, 30, 0);
    assert_on_floor_at(s, offset_of(s, 1).y);
    assert_int_equal(seen(s, SURE_EVENT_STUCK), 0);
}

static void a_solid_that_appears_does_not_push_it_through_a_wall(Stage *s)
{
    const PlanShape walls[] = {plan_polyline({0, -200}, {0, 0}), plan_box(0, -200, 0.5, 200)};
    for (size_t i = 0; i < sizeof walls / sizeof *walls; i++) {
        for (int width = 4; width <= 10; width += 3) {
            s->tuning.body.width = width;
            clear(s);
            add_ground(s);
            add(s, walls[i]);
            start(s, -20, 0);
            hold(s, 20, RIGHT);
            s->unwatched = true;
            SureShapeDef block =
                sure_shape_def_default(sure_box(s->sign > 0 ? -32 : 0, -48, 32, 48));
            sure_world_add_shape(s->world, &block, NULL);
            hold(s, 5, 0);
            assert_true(s->x < 0);
        }
    }
}

static void a_shape_that_is_placed_drags_nobody(Stage *s)
{
    add_ground(s);
    int block = add(s, plan_box(-200, -32, 32, 32));
    start(s, 0, 0);
    s->unwatched = true;
    drive(s, block, 10, 0);
    step(s, 0);
    assert_true(
        sure_world_place_shape(s->world, s->ids[block], (SureVec2){350 * s->sign, 0}, NULL));
    step(s, 0);
    assert_exactly(offset_of(s, block).x, 350);
    drive(s, block, 349, 0);
    step(s, 0);
    assert_exactly(s->x, s->offset);
    assert_int_equal(seen(s, ~0U), 0);
}

static void every_cell_of_a_zone_on_the_way_can_be_learnt(Stage *s)
{
    enum {
        COINS = 18
    };
    s->tuning.run.speed = 60 * 200;
    add_ground(s);
    start(s, -100, 0);
    s->unwatched = true;
    SureGridDef def = sure_grid_def_default(COINS, 1);
    def.cell_size = (SureVec2){8, 8};
    def.origin = (SureVec2){-4.0 * COINS, -16};
    SureId grid = sure_world_add_grid(s->world, &def, NULL);
    for (int i = 0; i < COINS; i++) {
        SureTileDef coin = sure_tile_def_default();
        coin.surface.role = SURE_ROLE_ZONE;
        SureTile kind = SURE_TILE_GOAL; // half share a kind, and so are one zone in the short list
        if (i % 2) {
            kind = sure_world_define_tile(s->world, grid, &coin, NULL);
        }
        assert_true(sure_world_set_tile(s->world, grid, i, 0, kind, NULL));
    }
    step(s, RIGHT);
    SureZoneTouch found[COINS];
    assert_int_equal(sure_move_zones(&s->result.move, s->world, s->tick, NULL, 0), COINS);
    assert_int_equal(sure_move_zones(&s->result.move, s->world, s->tick, found, COINS), COINS);
    for (int i = 0; i < COINS; i++) {
        assert_int_equal(found[i].piece.column, i);
        assert_true(found[i].entered && found[i].left);
    }
    step(s, RIGHT);
    assert_int_equal(sure_move_zones(&s->result.move, s->world, s->tick, found, COINS), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        stage_test(comes_to_rest_between_facing_belts),
        stage_test(comes_to_rest_at_a_belt_that_it_cannot_outrun),
        stage_test(comes_to_rest_on_a_belt_against_an_overhang),
        stage_test(crosses_a_belt_that_it_can_outrun),
        stage_test(a_belt_on_plain_ground_carries_in_either_order),
        stage_test(still_ground_wins_over_a_platform_that_passes_through_it),
        stage_test(a_rising_one_way_passes_through_a_body_with_no_room),
        stage_test(a_thin_lift_keeps_a_body_crushed_though_it_jumps),
        stage_test(a_solid_that_appears_does_not_push_it_through_a_wall),
        stage_test(a_shape_that_is_placed_drags_nobody),
        stage_test(every_cell_of_a_zone_on_the_way_can_be_learnt),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
