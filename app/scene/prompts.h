// Names the controls as they are on the device that the player holds.
#ifndef APP_SCENE_PROMPTS_H
#define APP_SCENE_PROMPTS_H

#include "setup/setup.h"

typedef enum Device {
    DEVICE_KEYBOARD,
    DEVICE_GAMEPAD,
    DEVICE_TOUCH // the exported page's buttons, each named after its action
} Device;

// Such as "Space" and "jump".
typedef struct Prompt {
    char control[48];
    const char *action;
} Prompt;

enum {
    MOST_MOVE_PROMPTS = 4,
    SIGN_SIZE = 1024
};

// Lists the moves that the hero has and the device can ask for. Returns how many there are.
int prompts_for_moves(const Setup *setup, Device device, Prompt prompts[MOST_MOVE_PROMPTS]);

// A sign's text, with the device's controls in place of the keys that it says to press. Returns
// `reworded`, or `text` itself for a keyboard or when there is no room.
const char *prompts_reword(const char *text, const SureBindings *bindings, Device device,
                           char reworded[SIGN_SIZE]);

#endif
