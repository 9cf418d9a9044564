// Shapes that turn, added to a trial's room.
#include "property/trial.h"
#include "scenes/jumble.h"

// In degrees a second. At 30 Hz the fastest is 24 degrees a tick.
#define SLOWEST_SPIN 2
#define GENTLE_SPIN 90
#define FASTEST_SPIN 720

static double any_spin(Dice *dice, double slowest, double fastest)
{
    double spin = dice_real(dice, slowest, fastest);
    if (dice_one_in(dice, 3)) {
        spin = 30 * ceil(spin / 30); // So that faces are exactly level or upright on some ticks.
    }
    return dice_one_in(dice, 2) ? spin : -spin;
}

// About its middle, one of its own points, or a point nearby.
static PlanShape set_turning(PlanShape shape, Dice *dice, double spin)
{
    shape = plan_spinning(shape, spin);
    SureRect around = {shape.pivot.x - 48, shape.pivot.y - 48, 96, 96};
    switch (dice_int(dice, 0, 3)) {
    case 0:
        return plan_pivoting(shape, spin, shape.points[0]);
    case 1:
        return plan_pivoting(shape, spin, dice_point(dice, around));
    default:
        return shape;
    }
}

// Thin and fast, and low enough to reach a hero on the floor half of the time.
static PlanShape any_blade(const Trial *trial, Dice *dice)
{
    double length = dice_int(dice, 24, 128);
    double thickness = dice_one_in(dice, 2) ? 4 : dice_real(dice, 0.125, 4);
    SureVec2 at = dice_point(dice, trial->room);
    if (dice_one_in(dice, 2)) {
        at.y = trial->room.y + trial->room.height - dice_real(dice, 0, length);
    }
    PlanShape blade = plan_box(at.x - length / 2, at.y, length, thickness);
    if (dice_one_in(dice, 4)) {
        blade = plan_polyline({at.x - length / 2, at.y}, {at.x + length / 2, at.y});
    }
    double spin = any_spin(dice, 180, FASTEST_SPIN);
    return set_turning(blade, dice, dice_one_in(dice, 3) ? copysign(360, spin) : spin);
}

// A plank or a wheel just under the spawn, to be ridden.
static PlanShape any_ride(const Trial *trial, Dice *dice)
{
    double half = dice_int(dice, 12, 64);
    double x = trial->spawn.x + dice_real(dice, -half, half) / 2;
    double y = trial->spawn.y + dice_int(dice, 0, 8);
    PlanShape ride = plan_box(x - half, y, 2 * half, dice_int(dice, 1, 16));
    if (dice_one_in(dice, 5)) {
        ride = plan_circle(x, y + half, half);
    }
    return set_turning(ride, dice, any_spin(dice, SLOWEST_SPIN, GENTLE_SPIN));
}

static PlanShape any_turning_shape(const Trial *trial, Dice *dice)
{
    switch (dice_int(dice, 0, 2)) {
    case 0:
        return any_blade(trial, dice);
    case 1:
        return any_ride(trial, dice);
    default: {
        PlanShape shape = jumble_shape(dice, trial->room);
        double fastest = dice_one_in(dice, 4) ? FASTEST_SPIN : GENTLE_SPIN;
        return set_turning(shape, dice, any_spin(dice, SLOWEST_SPIN, fastest));
    }
    }
}

void trial_add_turning_shapes(Trial *trial, Dice *dice)
{
    for (int left = dice_int(dice, 1, 3); left > 0; left--) {
        PlanShape shape = any_turning_shape(trial, dice);
        if (dice_one_in(dice, 6)) {
            shape.role = SURE_ROLE_ONE_WAY;
        }
        if (dice_one_in(dice, 5)) {
            SureVec2 travel = dice_point(dice, (SureRect){-80, -80, 160, 160});
            shape = plan_moving(shape, travel, dice_real(dice, 10, 150));
        }
        if (dice_one_in(dice, 12)) {
            shape.conveyor = dice_real(dice, -100, 100);
        }
        if (trial->driven && dice_one_in(dice, 2)) {
            shape.sway = dice_real(dice, 5, 100);
        }
        plan_add(&trial->plan, shape);
    }
}

void trial_stop_driving(Trial *trial)
{
    trial->driven = false;
    for (int i = 0; i < trial->plan.shape_count; i++) {
        trial->plan.shapes[i].sway = 0;
    }
}
