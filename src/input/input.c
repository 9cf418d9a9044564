#include "base/exact.h"

#include "surefoot/input.h"

#include "base/assert.h"
#include "input/controls.h"

#include <math.h>

#define INPUT_SIDEWAYS (SURE_BUTTON_LEFT | SURE_BUTTON_RIGHT)
#define INPUT_UP_AND_JUMP (SURE_BUTTON_UP | SURE_BUTTON_JUMP)

// A stick is rounded to hundredths, so that its tremor does not start a line of a replay each tick.
#define INPUT_STICK_STEPS 100

// A stick must pass the dead zone by this share of it before it starts to count.
#define INPUT_DEAD_ZONE_BAND 0.2

SureInput sure_input_default(void)
{
    return (SureInput){.bindings = sure_bindings_default()};
}

// The bits that a control sends. A stick steers through the axis instead.
static unsigned input_bits_of(const SureInput *input, int control)
{
    unsigned bits = input->bindings.internal.actions[control];
    if ((bits & INPUT_UP_AND_JUMP) == INPUT_UP_AND_JUMP) {
        bits ^= SURE_BUTTON_JUMP | SURE_BUTTON_UP_JUMP;
    }
    return control >= CONTROL_AXES ? bits & ~(unsigned)INPUT_SIDEWAYS : bits;
}

static unsigned input_half_axis_bit(int control)
{
    SURE_ASSERT(control >= CONTROL_AXES);
    return 1U << (control - CONTROL_AXES);
}

static bool input_is_live(const SureInput *input, int control)
{
    return (input->internal.live & input_half_axis_bit(control)) &&
           input->internal.values[control] > input->bindings.dead_zone;
}

// A stick counts as a button from half way, so that running with it tilted down does not crouch.
static bool input_is_down(const SureInput *input, int control)
{
    if (control < CONTROL_AXES) {
        return input->internal.values[control] > 0;
    }
    return input_is_live(input, control) &&
           (input->internal.pressed & input_half_axis_bit(control));
}

static unsigned input_bits_down(const SureInput *input)
{
    unsigned bits = 0;
    for (int control = 0; control < SURE_CONTROL_COUNT; control++) {
        if (input_is_down(input, control)) {
            bits |= input_bits_of(input, control);
        }
    }
    return bits;
}

// Hysteresis: each of a stick's two thresholds is further out on the way out than on the way back.
static void input_latch(SureInput *input, int control)
{
    unsigned bit = input_half_axis_bit(control);
    double value = input->internal.values[control];
    double dead = input->bindings.dead_zone;
    double room = dead;
    if (room > 1 - dead) {
        room = 1 - dead;
    }
    if (value <= dead) {
        input->internal.live &= (uint16_t)~bit;
    } else if (value > dead + INPUT_DEAD_ZONE_BAND * room) {
        input->internal.live |= (uint16_t)bit;
    }
    if (value < SURE_PAD_RELEASE) {
        input->internal.pressed &= (uint16_t)~bit;
    } else if (value >= SURE_PAD_PRESS) {
        input->internal.pressed |= (uint16_t)bit;
    }
}

// How far the sticks ask for one direction, rising from 0 at the edge of the dead zone.
static double input_push(const SureInput *input, unsigned direction)
{
    double dead = input->bindings.dead_zone > 0 ? input->bindings.dead_zone : 0;
    double most = dead;
    for (int control = CONTROL_AXES; control < SURE_CONTROL_COUNT; control++) {
        if ((input->bindings.internal.actions[control] & direction) &&
            input_is_live(input, control) && input->internal.values[control] > most) {
            most = input->internal.values[control];
        }
    }
    if (most <= dead) {
        return 0;
    }
    // At least one step, or rounding would be a threshold to tremble round.
    double push = (most - dead) / (1 - dead);
    if (push < 1.0 / INPUT_STICK_STEPS) {
        return 1.0 / INPUT_STICK_STEPS;
    }
    return push;
}

static double input_stick(const SureInput *input)
{
    double stick = input_push(input, SURE_BUTTON_RIGHT) - input_push(input, SURE_BUTTON_LEFT);
    int steps = (int)(stick * INPUT_STICK_STEPS + (stick < 0 ? -0.5 : 0.5));
    return (double)steps / INPUT_STICK_STEPS;
}

static void input_move(SureInput *input, int control, double value)
{
    SURE_ASSERT(control >= 0 && control < SURE_CONTROL_COUNT);
    unsigned before = input_bits_down(input);
    if (value > 1) {
        value = 1;
    } else if (!(value > 0)) {
        value = 0;
    }
    input->internal.values[control] = (float)value;
    if (control >= CONTROL_AXES) {
        input_latch(input, control);
    }
    input->internal.taps |= input_bits_down(input) & ~before;
}

void sure_input_key(SureInput *input, int key, bool down)
{
    if (key >= 0 && key < SURE_KEY_COUNT) {
        input_move(input, key, down);
    }
}

void sure_input_pad_button(SureInput *input, int button, bool down)
{
    if (button >= 0 && button < SURE_PAD_BUTTON_COUNT) {
        input_move(input, CONTROL_BUTTONS + button, down);
    }
}

void sure_input_pad_axis(SureInput *input, int axis, double value)
{
    if (axis < 0 || axis >= SURE_PAD_AXIS_COUNT) {
        return;
    }
    input_move(input, CONTROL_AXES + 2 * axis, -value);
    input_move(input, CONTROL_AXES + 2 * axis + 1, value);
    double stick = input_stick(input);
    if (fabs(stick) > fabs(input->internal.flick)) {
        input->internal.flick = stick;
    }
}

void sure_input_release_pad(SureInput *input)
{
    for (int control = CONTROL_BUTTONS; control < SURE_CONTROL_COUNT; control++) {
        input->internal.values[control] = 0;
    }
    input->internal.live = input->internal.pressed = 0;
    input->internal.flick = 0;
}

void sure_input_release_all(SureInput *input)
{
    *input = (SureInput){.bindings = input->bindings,
                         .internal = {.sent = input->internal.sent,
                                      .held = input->internal.held,
                                      .held_before = input->internal.held_before}};
}

static double input_take_stick(SureInput *input)
{
    double stick = input_stick(input);
    if (stick == 0 && !input->internal.steered) {
        stick = input->internal.flick;
    }
    input->internal.flick = 0;
    input->internal.steered = stick != 0;
    return stick;
}

SureButtons sure_input_tick(SureInput *input)
{
    // A step sees a press as a bit that was clear on the tick before. So a new press of a button
    // that the last tick held is sent one tick late, after a tick with the button released.
    unsigned waiting = input->internal.taps & input->internal.sent;
    unsigned bits = (input_bits_down(input) | input->internal.taps) & ~waiting;
    input->internal.taps = (uint16_t)waiting;
    input->internal.sent = (uint16_t)bits;

    double stick = input_take_stick(input);
    unsigned implied = 0;
    if (stick < 0) {
        implied |= SURE_BUTTON_LEFT;
    } else if (stick > 0) {
        implied |= SURE_BUTTON_RIGHT;
    }
    if (bits & SURE_BUTTON_UP_JUMP) {
        implied |= SURE_BUTTON_JUMP;
    }
    input->internal.held_before = input->internal.held;
    input->internal.held = (uint16_t)(bits | implied);
    return sure_buttons(bits, bits & INPUT_SIDEWAYS ? 0 : stick);
}

bool sure_input_held(const SureInput *input, unsigned action)
{
    return (input->internal.held & action) != 0;
}

bool sure_input_pressed(const SureInput *input, unsigned action)
{
    return (input->internal.held & ~input->internal.held_before & action) != 0;
}

bool sure_input_released(const SureInput *input, unsigned action)
{
    return (~input->internal.held & input->internal.held_before & action) != 0;
}
