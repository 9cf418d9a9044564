// Input and the clock, for lib/input.js and lib/clock.js.
#include "bridge.h"

void give_buttons(SureButtons buttons)
{
    open_object(NULL);
    give_number("held", buttons.held);
    give_number("stick", (double)buttons.axis / SURE_AXIS_MAX);
    close_value();
}

// The buttons below the game's own, indexed by bit; null for a bit that is no button.
void TO_JS(button_names)(void)
{
    open_list(NULL);
    for (unsigned button = 1; button < SURE_BUTTON_USER; button <<= 1) {
        give_text(NULL, sure_button_name(button));
    }
    close_value();
}

void TO_JS(input_create)(void)
{
    SureInput input = sure_input_default();
    input.bindings.dead_zone = option("deadZone", input.bindings.dead_zone);
    give_bytes(NULL, &input, sizeof input);
}

void TO_JS(input_bind)(SureInput *input, const char *action, const char *controls)
{
    check(sure_bindings_set(&input->bindings, action, controls, &failure));
}

void TO_JS(input_key)(SureInput *input, int key, bool down)
{
    sure_input_key(input, key, down);
}

void TO_JS(input_pad)(SureInput *input, uint32_t buttons, const double axes[SURE_PAD_AXIS_COUNT])
{
    for (int i = 0; i < SURE_PAD_BUTTON_COUNT; i++) {
        sure_input_pad_button(input, i, buttons >> i & 1);
    }
    for (int i = 0; i < SURE_PAD_AXIS_COUNT; i++) {
        sure_input_pad_axis(input, i, axes[i]);
    }
}

void TO_JS(input_release_all)(SureInput *input)
{
    sure_input_release_all(input);
}

void TO_JS(input_tick)(SureInput *input)
{
    give_buttons(sure_input_tick(input));
}

void TO_JS(clock_create)(int tick_rate)
{
    SureClock clock = sure_clock_default(tick_rate);
    give_bytes(NULL, &clock, sizeof clock);
}

void TO_JS(clock_advance)(SureClock *clock, double seconds, double speed, bool paused)
{
    clock->speed = speed;
    clock->paused = paused;
    sure_clock_advance(clock, seconds);
}

bool TO_JS(clock_tick)(SureClock *clock)
{
    return sure_clock_tick(clock);
}

void TO_JS(clock_hitstop)(SureClock *clock, double seconds)
{
    sure_clock_hitstop(clock, seconds);
}

double TO_JS(clock_alpha)(const SureClock *clock)
{
    return sure_clock_alpha(clock);
}
