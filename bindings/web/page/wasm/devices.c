// The keyboard, the gamepads and the touch buttons, as the buttons of each tick.
#include "page.h"

#include <math.h>

void FROM_JS(add_prompt)(const char *control, const char *action);

static SureInput input;

// The touch buttons are keys of an input of their own, which no character file rebinds. The action
// of bit N is the Nth letter.
static SureInput touch;

enum {
    KEY_A = 4
};

void devices_open(void)
{
    input = (SureInput){.bindings = page.setup.look.bindings};
    for (int bit = 0; 1U << bit < SURE_BUTTON_USER; bit++) {
        const char letter[] = {(char)('A' + bit), '\0'};
        sure_bindings_set(&touch.bindings, sure_button_name(1U << bit), letter, NULL);
    }
}

SureButtons devices_tick(void)
{
    SureButtons buttons = sure_input_tick(&input);
    buttons.held |= sure_input_tick(&touch).held;
    return buttons;
}

// Returns whether the hero uses the key, which then is no one's shortcut.
bool TO_JS(key)(int key, bool down)
{
    sure_input_key(&input, key, down);
    SureInput trial = {.bindings = input.bindings};
    sure_input_key(&trial, key, true);
    return sure_input_tick(&trial).held != 0;
}

// The same for a gamepad's button.
bool TO_JS(pad_button)(int button, bool down)
{
    sure_input_pad_button(&input, button, down);
    SureInput trial = {.bindings = input.bindings};
    sure_input_pad_button(&trial, button, true);
    return sure_input_tick(&trial).held != 0;
}

// Returns whether the axis is pushed far enough to show that the gamepad is in use.
bool TO_JS(pad_axis)(int axis, double value)
{
    sure_input_pad_axis(&input, axis, value);
    return fabs(value) >= SURE_PAD_PRESS;
}

void TO_JS(touch)(const char *action, bool down)
{
    const char *letter = sure_bindings_get(&touch.bindings, action, 0);
    if (letter) {
        sure_input_key(&touch, KEY_A + *letter - 'A', down);
    }
}

void TO_JS(use_device)(Device device)
{
    scene_use_device(page.scene, device);
}

void TO_JS(list_prompts)(Device device)
{
    Prompt prompts[MOST_MOVE_PROMPTS];
    int count = prompts_for_moves(&page.setup, device, prompts);
    for (int i = 0; i < count; i++) {
        js_add_prompt(prompts[i].control, prompts[i].action);
    }
}
