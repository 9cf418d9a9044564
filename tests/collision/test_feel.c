// The controller's moves where they meet moving, slippery and tight places.
#include "collision/stage.h"

enum {
    UP = SURE_BUTTON_UP,
    DASH = SURE_BUTTON_DASH
};

static void use_agile(Stage *stage)
{
    SureBodyDef body = stage->tuning.body;
    assert_true(sure_tuning_preset(&stage->tuning, "agile", NULL));
    stage->tuning.body.shape = body.shape;
}

static PlanShape ladder(double x, double y, double height)
{
    PlanShape shape = plan_box(x, y, 16, height);
    shape.role = SURE_ROLE_LADDER;
    return shape;
}

static void a_moving_ladder_is_climbed_like_a_still_one(Stage *stage)
{
    static const SureVec2 ways[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {0.6, 0.8}, {-0.6, -0.8}};
    use_agile(stage);
    for (size_t i = 0; i < sizeof ways / sizeof *ways; i++) {
        SureVec2 travel = {ways[i].x * 2000, ways[i].y * 2000};
        clear(stage);
        add(stage, plan_moving(ladder(-8, -90, 90), travel, 120));
        add(stage, plan_moving(plan_box(-50, 0, 100, 16), travel, 120));
        start(stage, 0, 0);
        hold(stage, 20, UP);
        hold(stage, 30, 0);
        assert_int_equal(stage->hero.state, SURE_STATE_CLIMB);
        assert_close(stage->x, offset_of(stage, 0).x);
        assert_close(stage->y, offset_of(stage, 0).y - 30);
        hold(stage, 50, UP);
        assert_on_floor_at(stage, offset_of(stage, 0).y - 90);
        hold(stage, 70, DOWN);
        assert_on_floor_at(stage, offset_of(stage, 0).y);
        assert_close(stage->x, offset_of(stage, 0).x);
        assert_int_equal(seen(stage, SURE_EVENT_CLIMB), 2);
    }
}

static void a_jump_off_a_moving_ladder_inherits_its_speed(Stage *stage)
{
    use_agile(stage);
    add(stage, plan_moving(ladder(-8, -300, 400), (SureVec2){2000, 0}, 120));
    start(stage, 0, 0);
    hold(stage, 5, UP);
    hold(stage, 15, JUMP);
    assert_close(stage->x, offset_of(stage, 0).x);
}

static void up_and_sideways_walks_off_a_ladders_top(Stage *stage)
{
    use_agile(stage);
    add(stage, ladder(0, -48, 48));
    add_ground(stage);
    start(stage, 4, -48);
    hold(stage, 60, UP | LEFT);
    assert_int_equal(seen(stage, SURE_EVENT_CLIMB), 0);
    assert_on_floor_at(stage, 0);
}

static void a_climber_holds_on_below_a_top_that_it_cannot_stand_on(Stage *stage)
{
    PlanShape pointed = plan_polygon({-28, -30}, {28, -42}, {-28, -20});
    pointed.role = SURE_ROLE_LADDER;
    use_agile(stage);
    add(stage, pointed);
    add(stage, ladder(92, -50, 50));
    add(stage, plan_box(80, -90, 40, 16.01));
    for (int x = 20; x <= 100; x += 80) {
        start(stage, x, -30);
        hold(stage, 60, UP);
        assert_int_equal(seen(stage, SURE_EVENT_CLIMB), 1);
        assert_int_equal(stage->hero.state, SURE_STATE_CLIMB);
    }
}

static void down_and_sideways_walks_up_a_slope_from_a_ladders_foot(Stage *stage)
{
    use_agile(stage);
    add(stage, ladder(-8, -64, 96));
    add(stage, plan_polygon({-100, 100}, {100, -100}, {100, 100}));
    start(stage, 0, -30);
    hold(stage, 90, DOWN | RIGHT);
    assert_int_equal(seen(stage, SURE_EVENT_CLIMB), 1);
    assert_true(stage->x > 40);
}

static void a_rising_hero_catches_any_ladder_but_the_one_it_left(Stage *stage)
{
    use_agile(stage);
    add(stage, ladder(-8, -200, 200));
    add(stage, ladder(24, -200, 200));
    add_ground(stage);
    start(stage, 0, 0);
    hold(stage, 5, UP);
    hold(stage, 5, UP | RIGHT | JUMP);
    assert_int_equal(stage->hero.state, SURE_STATE_JUMP);
    hold(stage, 15, UP | RIGHT | JUMP);
    assert_int_equal(stage->hero.state, SURE_STATE_CLIMB);
    assert_close(stage->x, 32);
}

static double skid_after(Stage *stage, unsigned held, double stick)
{
    start(stage, 0, 0);
    hold(stage, 90, RIGHT);
    double from = stage->x;
    stage->unwatched = true;
    sure_character_step(&stage->hero, &stage->rules, stage->world, ++stage->tick,
                        sure_buttons(held, stick * stage->sign), NULL);
    hold(stage, 200, 0);
    return stage->x - from;
}

static void nothing_stops_on_ice_faster_than_its_grip(Stage *stage)
{
    use_agile(stage);
    PlanShape ice = plan_box(-100, 0, 2000, 16);
    ice.slip = 0.9;
    add(stage, ice);
    double with_a_key = skid_after(stage, 0, 0);
    assert_near(with_a_key, 61, 0.5);
    assert_close(skid_after(stage, 0, 0.33), with_a_key);
    assert_close(skid_after(stage, 0, -0.33), with_a_key);
    assert_close(skid_after(stage, DOWN, 1), with_a_key);
}

static void a_jump_from_a_belt_skids_on_ice(Stage *stage)
{
    use_agile(stage);
    PlanShape belt = plan_box(-100, 0, 120, 16);
    PlanShape ice = plan_box(20, 0, 2000, 16);
    belt.conveyor = 180;
    ice.slip = 0.9;
    add(stage, belt);
    add(stage, ice);
    start(stage, 0, 0);
    hold(stage, 43, JUMP);
    assert_true(stage->on_floor && stage->vx > 160);
}

static void a_dash_slips_under_a_corner(Stage *stage)
{
    use_agile(stage);
    add(stage, plan_box(40, -100, 100, 79));
    start(stage, 0, 0);
    hold(stage, 9, RIGHT | DASH);
    if (stage->capsule) {
        assert_exactly(stage->vy, 0);
        assert_int_equal(stage->hero.state, SURE_STATE_DASH);
        assert_true(stage->x > 60 && stage->y < 6);
    } else {
        assert_close(stage->x, 34);
    }
}

static void a_dash_from_a_wall_slide_goes_away_from_the_wall(Stage *stage)
{
    use_agile(stage);
    add(stage, plan_box(7, -100, 16, 900));
    start(stage, 0, 0);
    hold(stage, 20, RIGHT);
    hold(stage, 2, RIGHT | DASH);
    assert_int_equal(seen(stage, SURE_EVENT_DASH), 0);
    assert_int_equal(stage->hero.state, SURE_STATE_WALL_SLIDE);
    step(stage, RIGHT);
    hold(stage, 9, DASH);
    assert_close(stage->x, 1 - 72);
}

static void a_tap_of_down_drops_through_a_sinking_one_way(Stage *stage)
{
    use_agile(stage);
    add(stage, plan_moving(plan_one_way(plan_box(-50, 0, 100, 8)), (SureVec2){0, 900}, 120));
    for (int inherit = 0; inherit < 4; inherit++) {
        assert_true(sure_tuning_set(&stage->tuning, "jump.inherit", inherit, NULL));
        start(stage, 0, 0);
        hold(stage, 10, 0);
        step(stage, DOWN);
        hold(stage, 40, 0);
        assert_int_equal(seen(stage, SURE_EVENT_LAND), 0);
    }
}

static void assert_never_in(Stage *stage, SureState state, int ticks, unsigned held)
{
    for (int i = 0; i < ticks; i++) {
        step(stage, held);
        assert_int_not_equal(stage->hero.state, state);
    }
}

static void no_state_flashes_between_two_others(Stage *stage)
{
    use_agile(stage);
    add(stage, plan_box(7, -200, 16, 200));
    add(stage, ladder(-108, -200, 200));
    add_ground(stage);
    start(stage, 0, 0);
    assert_never_in(stage, SURE_STATE_FALL, 40, RIGHT | JUMP);
    assert_int_equal(seen(stage, SURE_EVENT_WALL_SLIDE), 1);

    start(stage, -100, 0);
    hold(stage, 5, UP);
    assert_never_in(stage, SURE_STATE_FALL, 40, UP | JUMP);
    assert_int_equal(seen(stage, SURE_EVENT_CLIMB), 2);

    start(stage, -172, -50);
    assert_never_in(stage, SURE_STATE_FALL, 20, UP | DASH);
    assert_int_equal(stage->hero.state, SURE_STATE_CLIMB);

    start(stage, -50, -20);
    assert_never_in(stage, SURE_STATE_IDLE, 20, DOWN);
    assert_int_equal(seen(stage, SURE_EVENT_CROUCH), 1);
}

static void no_move_frees_a_crushed_hero(Stage *stage)
{
    static const unsigned moves[] = {JUMP, DASH, DOWN, UP};
    use_agile(stage);
    add(stage, plan_moving(plan_box(-50, 0, 100, 4), (SureVec2){0, -30}, 30));
    add(stage, plan_box(-50, -130, 100, 100));
    add(stage, ladder(-8, -60, 58));
    for (size_t i = 0; i < sizeof moves / sizeof *moves; i++) {
        start(stage, 0, 0);
        hold(stage, 14, 0);
        double y = stage->y;
        for (int tick = 0; tick < 30; tick++) {
            step(stage, tick % 2 ? 0 : moves[i]);
            assert_true(stage->hero.mover.flags & SURE_MOVER_CRUSHED);
            assert_int_equal(stage->result.events & ~(uint32_t)SURE_EVENT_ZONE_ENTER, 0);
            assert_exactly(stage->y, y);
        }
    }
}

static void a_jump_inside_the_hang_is_as_high_as_asked(Stage *stage)
{
    static const SureIntegration ways[] = {SURE_GRAVITY_FIRST, SURE_GRAVITY_LAST};
    add_ground(stage);
    stage->tuning.jump.height = 20;
    stage->tuning.jump.hang_speed = 200;
    stage->tuning.jump.hang_gravity = 0.25;
    for (size_t i = 0; i < sizeof ways / sizeof *ways; i++) {
        stage->tuning.fall.integration = ways[i];
        start(stage, 0, 0);
        hold(stage, 40, JUMP);
        assert_near(stage->top, -20, 0.01);
    }
}

static void up_and_sideways_walks_off_a_pointed_ladder(Stage *stage)
{
    PlanShape pointed = plan_polygon({-34, 67}, {0, 0}, {34, 67});
    pointed.role = SURE_ROLE_LADDER;
    use_agile(stage);
    stage->tuning.body.width = 36;
    stage->tuning.body.height = 51;
    stage->tuning.body.max_slope = 75;
    add(stage, pointed);
    start(stage, 0, 0);
    hold(stage, 40, UP | LEFT);
    assert_int_equal(seen(stage, SURE_EVENT_CLIMB), 0);
}

static void up_and_sideways_drops_past_a_ladders_top(Stage *stage)
{
    use_agile(stage);
    stage->tuning.body.max_slope = 3;
    add(stage, ladder(-16, 0, 8));
    add(stage, plan_box(8, -40, 16, 100));
    start(stage, -8, 0);
    hold(stage, 60, UP | RIGHT);
    assert_int_equal(seen(stage, SURE_EVENT_CLIMB), 0);
}

static void a_wall_does_not_make_a_climber_lose_a_slanted_ladder(Stage *stage)
{
    PlanShape slanted = plan_polygon({-12, 0}, {-12, -16}, {4, 0});
    slanted.role = SURE_ROLE_LADDER;
    use_agile(stage);
    add(stage, slanted);
    add(stage, plan_box(-30, -100, 30, 200));
    start_exactly(stage, 6, -2);
    hold(stage, 90, UP | LEFT);
    assert_true(seen(stage, SURE_EVENT_CLIMB) <= 1);
}

static void a_climb_down_follows_the_ladder_that_goes_on(Stage *stage)
{
    use_agile(stage);
    stage->tuning.body.width = 31;
    add(stage, ladder(0, -32, 16));
    add(stage, ladder(-16, -16, 64));
    add(stage, plan_polygon({16, 0}, {32, -16}, {32, 0}));
    start(stage, 3, -10);
    hold(stage, 30, DOWN);
    assert_close(stage->x, -8);
    assert_true(stage->y > 10);
}

static void a_passing_ladder_does_not_take_away_anothers_top(Stage *stage)
{
    add(stage, ladder(-8, 0, 50));
    add(stage, plan_moving(ladder(-60, -40, 80), (SureVec2){120, 0}, 90));
    start(stage, 0, 0);
    hold(stage, 80, 0);
    assert_int_equal(stage->air_ticks, 0);
}

static void a_climber_comes_down_on_a_deck_where_its_ladder_is(Stage *stage)
{
    const SureVec2 voyage = {-20000, 0};
    PlanShape zone = plan_box(7, -60, 30, 60);
    zone.role = SURE_ROLE_GOAL;
    use_agile(stage);
    add(stage, plan_moving(plan_box(-100, 0, 200, 16), voyage, 300));
    add(stage, plan_moving(ladder(-8, -51, 51), voyage, 300));
    int beside = add(stage, plan_moving(zone, voyage, 300));
    stage->tuning.ladder.speed = 120;
    start(stage, 0, -51);
    for (int tick = 0; tick < 40; tick++) {
        step(stage, DOWN);
        assert_false(stage->result.move.zone_roles & SURE_ROLE_BIT(SURE_ROLE_GOAL));
    }
    assert_close(stage->x, offset_of(stage, beside).x);
    assert_on_floor_at(stage, 0);
}

static void a_wide_capsule_does_not_crouch_itself_off_its_floor(Stage *stage)
{
    stage->tuning.body.width = 42;
    stage->tuning.run.air_acceleration = 1600;
    stage->tuning.crouch.height = 14;
    stage->tuning.fall.integration = SURE_GRAVITY_EXACT;
    add(stage, plan_polygon({224, 184}, {224, 128}, {320, 184}));
    add(stage, plan_box(172, 120, 20, 40));
    start_exactly(stage, 212.2, 127.6);
    hold(stage, 90, LEFT | DOWN);
    assert_true(seen(stage, SURE_EVENT_STAND) <= 1);
}

static void a_jump_that_a_moving_slope_catches_is_carried_once(Stage *stage)
{
    stage->tuning.jump.speed = 100;
    int slope = add(
        stage, plan_moving(plan_polygon({-60, 40}, {90, -60}, {90, 40}), (SureVec2){2000, 0}, 120));
    start(stage, 0, -10);
    hold(stage, 20, 0);
    hold(stage, 3, RIGHT);
    double on_slope = stage->x - offset_of(stage, slope).x;
    step(stage, RIGHT | JUMP);
    assert_true(stage->on_floor);
    assert_close(stage->x - offset_of(stage, slope).x - on_slope, 3);
}

static void a_ledge_assist_never_stalls_a_run(Stage *stage)
{
    use_agile(stage);
    stage->tuning.run.air_acceleration = 600;
    add(stage, plan_box(0, -5, 100, 40));
    start_exactly(stage, stage->capsule ? -5.5 : -6, -1.5);
    for (int tick = 0; tick < 20; tick++) {
        step(stage, RIGHT);
        assert_true(stage->dx > 0 || !stage->on_floor);
    }
    assert_true(stage->moved & SURE_MOVED_ONTO_LEDGE);
    assert_on_floor_at(stage, -5);
}

static void rounding_does_not_put_a_runner_past_a_ladders_line(Stage *stage)
{
    use_agile(stage);
    stage->tuning.run.acceleration = SURE_UNLIMITED;
    stage->tuning.run.speed = 1200;
    add_ground(stage);
    add(stage, ladder(12, -48, 48));
    start_exactly(stage, 1e-9, 0);
    hold(stage, 2, UP | RIGHT);
    assert_int_equal(seen(stage, SURE_EVENT_CLIMB), 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        stage_test(a_moving_ladder_is_climbed_like_a_still_one),
        stage_test(a_jump_off_a_moving_ladder_inherits_its_speed),
        stage_test(up_and_sideways_walks_off_a_ladders_top),
        stage_test(a_climber_holds_on_below_a_top_that_it_cannot_stand_on),
        stage_test(down_and_sideways_walks_up_a_slope_from_a_ladders_foot),
        stage_test(a_rising_hero_catches_any_ladder_but_the_one_it_left),
        stage_test(nothing_stops_on_ice_faster_than_its_grip),
        stage_test(a_jump_from_a_belt_skids_on_ice),
        stage_test(a_dash_slips_under_a_corner),
        stage_test(a_dash_from_a_wall_slide_goes_away_from_the_wall),
        stage_test(a_tap_of_down_drops_through_a_sinking_one_way),
        stage_test(no_state_flashes_between_two_others),
        stage_test(no_move_frees_a_crushed_hero),
        stage_test(a_jump_inside_the_hang_is_as_high_as_asked),
        stage_test(up_and_sideways_walks_off_a_pointed_ladder),
        stage_test(up_and_sideways_drops_past_a_ladders_top),
        stage_test(a_wall_does_not_make_a_climber_lose_a_slanted_ladder),
        stage_test(a_climb_down_follows_the_ladder_that_goes_on),
        stage_test(a_passing_ladder_does_not_take_away_anothers_top),
        stage_test(a_climber_comes_down_on_a_deck_where_its_ladder_is),
        stage_test(a_wide_capsule_does_not_crouch_itself_off_its_floor),
        stage_test(a_jump_that_a_moving_slope_catches_is_carried_once),
        stage_test(a_ledge_assist_never_stalls_a_run),
        stage_test(rounding_does_not_put_a_runner_past_a_ladders_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
