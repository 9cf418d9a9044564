// Nothing snags. The oracle shows that a body keeps out of solids, but one that never moved would
// do that too. Here the right motion is known, over random ground made of many pieces.
#include "scenes/dice.h"
#include "scenes/plan.h"
#include "support/yard.h"

#include <math.h>

enum {
    SEEDS = 1500,
    STRETCHES = 40
};

// How far a body may be from where it should be, in px: far over rounding, and too little to see.
#define PATH_TOLERANCE 0.01

// A face of 50 degrees leans this many px across for each px down.
#define MOST_LEAN 0.84

// One stretch of surface from `a` to `b`, with solid on the side of `inward`, in any form.
static PlanShape any_stretch(Dice *dice, SureVec2 a, SureVec2 b, SureVec2 inward)
{
    SureVec2 under_a = {a.x + inward.x, a.y + inward.y};
    SureVec2 under_b = {b.x + inward.x, b.y + inward.y};
    switch (dice_int(dice, 0, 3)) {
    case 0:
        return plan_polyline(a, b);
    case 1:
        return plan_polygon(b, a, under_a);
    default:
        return plan_polygon(a, b, under_b, under_a);
    }
}

// A tile's length, or any other.
static double any_length(Dice *dice)
{
    if (dice_one_in(dice, 2)) {
        return 16;
    }
    return dice_real(dice, 0.5, 40);
}

static SureBody any_body(Dice *dice)
{
    SureVec2 size =
        dice_one_in(dice, 2) ? (SureVec2){12, 24} : dice_point(dice, (SureRect){2, 2, 40, 60});
    return body_of(dice_one_in(dice, 2) ? SURE_BODY_BOX : SURE_BODY_CAPSULE, size.x, size.y);
}

// Hills of up to 45 degrees from x = 0 on, which may all move together. Returns their end.
static double lay_hills(Plan *plan, Dice *dice, SureVec2 at)
{
    SureVec2 travel = dice_point(dice, (SureRect){-60, -60, 120, 120});
    double speed = dice_one_in(dice, 4) ? dice_real(dice, 10, 300) : 0;
    bool one_ways = dice_one_in(dice, 4);
    plan->shape_count = 0;
    for (int i = 0; i < STRETCHES; i++) {
        bool apron = i == 0 || i == STRETCHES - 1;
        double run = 200;
        if (!apron) {
            run = any_length(dice);
        }
        double slope = dice_one_in(dice, 2) ? dice_int(dice, -1, 1) : dice_real(dice, -1, 1);
        SureVec2 next = {at.x + run, at.y + (apron ? 0 : slope * run)};
        PlanShape shape = any_stretch(dice, at, next, (SureVec2){0, 30});
        if (one_ways && dice_one_in(dice, 2)) {
            shape = plan_one_way(shape);
        }
        plan_add(plan, plan_moving(shape, travel, speed));
        at = next;
    }
    return at.x;
}

static void a_walk_over_hills_keeps_its_floor_and_its_speed(void **state)
{
    (void)state;
    static Plan plan;
    int failures = 0;
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        Dice dice = {seed};
        SureVec2 origin = {seed % 3 ? 0 : 1e6, seed % 3 ? 0 : -1e6};
        double end = lay_hills(&plan, &dice, origin);
        SureId ids[STRETCHES];
        SureWorld *world = plan_build(&plan, NULL, ids, NULL);
        SureBody body = any_body(&dice);
        double stride = dice_one_in(&dice, 2) ? dice_int(&dice, 1, 10) : dice_real(&dice, 1, 15);
        SureMover mover;
        double x = origin.x + 100;
        assert_true(sure_mover_init(&mover, &body, world, 0, (SureVec2){x, origin.y}));
        for (int tick = 1; x > origin.x + 60; tick++) {
            if (x > end - 100) {
                stride = -fabs(stride);
            }
            x += stride;
            mover.velocity = (SureVec2){stride * 60, 18};
            sure_move(&mover, &body, world, tick, 0, NULL);
            double behind = x + sure_world_offset(world, ids[0], tick).x - mover.position.x;
            unsigned flags = mover.flags & ~(SURE_MOVER_ON_ONE_WAY | SURE_MOVER_RIDING);
            if (flags != SURE_MOVER_ON_FLOOR || fabs(behind) > PATH_TOLERANCE) {
                print_error("seed %d, tick %d: flags %#x, %g px behind\n", (int)seed, tick, flags,
                            behind);
                failures++;
                break;
            }
        }
        sure_world_destroy(world);
    }
    assert_int_equal(failures, 0);
}

// A body that pushes at a straight face, from 50 to 90 degrees, falls down it as if it were whole.
static void a_fall_down_a_face_does_not_feel_its_seams(void **state)
{
    (void)state;
    static Plan plans[2];
    int failures = 0;
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        Dice dice = {seed};
        double lean = dice_one_in(&dice, 3) ? 0 : dice_real(&dice, -MOST_LEAN, 0);
        plans[0].shape_count = plans[1].shape_count = 0;
        double y = -100;
        for (int i = 0; i < STRETCHES; i++) {
            double next = y + any_length(&dice);
            plan_add(&plans[0], any_stretch(&dice, (SureVec2){lean * y, y},
                                            (SureVec2){lean * next, next}, (SureVec2){30, 0}));
            y = next;
        }
        plan_add(&plans[1], plan_polyline({lean * -100, -100}, {lean * y, y}));
        SureBody body = any_body(&dice);
        double push = dice_real(&dice, 0, 600);
        SureMover movers[2];
        for (int i = 0; i < 2; i++) {
            SureWorld *world = plan_build(&plans[i], NULL, NULL, NULL);
            assert_true(sure_mover_init(&movers[i], &body, world, 0, (SureVec2){-22, 0}));
            for (int tick = 1; tick <= 40; tick++) {
                double before = movers[i].position.y;
                movers[i].velocity = (SureVec2){push, movers[i].velocity.y + 18};
                sure_move(&movers[i], &body, world, tick, 0, NULL);
                assert_true(movers[i].position.y > before);
                assert_false(movers[i].flags & SURE_MOVER_ON_FLOOR);
            }
            sure_world_destroy(world);
        }
        if (fabs(movers[0].position.y - movers[1].position.y) > PATH_TOLERANCE) {
            print_error("seed %d: at y = %g, not %g\n", (int)seed, movers[0].position.y,
                        movers[1].position.y);
            failures++;
        }
    }
    assert_int_equal(failures, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_walk_over_hills_keeps_its_floor_and_its_speed),
        cmocka_unit_test(a_fall_down_a_face_does_not_feel_its_seams),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
