#include "base/exact.h"

#include "surefoot/input.h"

#include "base/error.h"
#include "base/spelling.h"
#include "input/controls.h"

#include <limits.h>
#include <string.h>

#define BINDING_COUNT(array) ((int)(sizeof(array) / sizeof *(array)))

// clang-format off
static const char *const binding_controls[SURE_CONTROL_COUNT] = {
    [4] = "A", "B", "C", "D", "E", "F", "G", "H", "I", "J", "K", "L", "M",
    "N", "O", "P", "Q", "R", "S", "T", "U", "V", "W", "X", "Y", "Z",
    "1", "2", "3", "4", "5", "6", "7", "8", "9", "0",
    "Enter", "Escape", "Backspace", "Tab", "Space",
    "Minus", "Equals", "LeftBracket", "RightBracket", "Backslash",
    [51] = "Semicolon", "Apostrophe", "Grave", "Comma", "Period", "Slash", "CapsLock",
    "F1", "F2", "F3", "F4", "F5", "F6", "F7", "F8", "F9", "F10", "F11", "F12",
    [73] = "Insert", "Home", "PageUp", "Delete", "End", "PageDown", "Right", "Left", "Down", "Up",
    [86] = "KeypadMinus", "KeypadPlus", "KeypadEnter", "Keypad1", "Keypad2", "Keypad3", "Keypad4",
    "Keypad5", "Keypad6", "Keypad7", "Keypad8", "Keypad9", "Keypad0",
    [224] = "LeftCtrl", "LeftShift", "LeftAlt", [228] = "RightCtrl", "RightShift", "RightAlt",
    [CONTROL_BUTTONS] = "pad_south", "pad_east", "pad_west", "pad_north", "pad_back", NULL,
    "pad_start", "left_stick_click", "right_stick_click", "left_shoulder", "right_shoulder",
    "pad_up", "pad_down", "pad_left", "pad_right",
    [CONTROL_AXES] = "stick_left", "stick_right", "stick_up", "stick_down",
    "right_stick_left", "right_stick_right", "right_stick_up", "right_stick_down",
    NULL, "left_trigger", NULL, "right_trigger",
};
// clang-format on

// A name for one control, or for either of two.
typedef struct BindingName {
    const char *name;
    int first, second;
} BindingName;

#define BINDING_BUTTON(name, number)                                                               \
    {                                                                                              \
        name, CONTROL_BUTTONS + (number), CONTROL_BUTTONS + (number)                               \
    }

// clang-format off
static const BindingName binding_aliases[] = {
    {"Ctrl", 224, 228}, {"Shift", 225, 229}, {"Alt", 226, 230}, {"Control", 224, 228},
    {"LCtrl", 224, 224}, {"LShift", 225, 225}, {"RCtrl", 228, 228}, {"RShift", 229, 229},
    {"Return", 40, 40}, {"Esc", 41, 41}, {"Spacebar", 44, 44},
    {"RightArrow", 79, 79}, {"LeftArrow", 80, 80}, {"DownArrow", 81, 81}, {"UpArrow", 82, 82},
    {"ArrowRight", 79, 79}, {"ArrowLeft", 80, 80}, {"ArrowDown", 81, 81}, {"ArrowUp", 82, 82},
    BINDING_BUTTON("South", 0), BINDING_BUTTON("East", 1),
    BINDING_BUTTON("West", 2), BINDING_BUTTON("North", 3),
    BINDING_BUTTON("gamepad_south", 0), BINDING_BUTTON("gamepad_east", 1),
    BINDING_BUTTON("gamepad_west", 2), BINDING_BUTTON("gamepad_north", 3),
    BINDING_BUTTON("dpad_up", 11), BINDING_BUTTON("dpad_down", 12),
    BINDING_BUTTON("dpad_left", 13), BINDING_BUTTON("dpad_right", 14),
};
// clang-format on

// The name most like a text. `distance` is 0 when it is that name.
static BindingName binding_nearest_control(const char *text, size_t length, int *distance)
{
    BindingName nearest = {0};
    *distance = INT_MAX;
    for (int i = 0; i < SURE_CONTROL_COUNT + BINDING_COUNT(binding_aliases) && *distance > 0; i++) {
        BindingName name;
        if (i < SURE_CONTROL_COUNT) {
            name = (BindingName){binding_controls[i], i, i};
        } else {
            name = binding_aliases[i - SURE_CONTROL_COUNT];
        }
        int off = name.name ? sure_spelling_distance(text, length, name.name) : INT_MAX;
        if (off < *distance) {
            *distance = off;
            nearest = name;
        }
    }
    return nearest;
}

// The bit of the button that an action names, or 0. Up-jump is no action: it is what a control
// bound to both up and jump gives.
static unsigned binding_action_bit(const char *action, SureError *error)
{
    unsigned nearest = 0;
    int least = INT_MAX;
    for (unsigned button = 1; button < 1U << SURE_BUTTON_BITS; button <<= 1) {
        const char *name = sure_button_name(button);
        if (!name || button == SURE_BUTTON_UP_JUMP) {
            continue;
        }
        int distance = sure_spelling_distance(action, strlen(action), name);
        if (distance < least) {
            least = distance;
            nearest = button;
        }
    }
    if (least > 0) {
        sure_set_error(error, SURE_ERROR_ARGUMENT, "unknown action '%s'; did you mean '%s'?",
                       action, sure_button_name(nearest));
        return 0;
    }
    return nearest;
}

// Binds the name that a text starts with, and returns its length, or 0. Names may hold spaces and
// be separated by them, so the longest run of words that is a name wins.
static size_t binding_take(SureBindings *bindings, unsigned bit, const char *text, SureError *error)
{
    size_t whole = strcspn(text, ",|");
    whole = whole < SPELLING_LETTERS ? whole : SPELLING_LETTERS;
    int distance = 0;
    for (size_t length = whole; length > 0; length--) {
        if (length < whole && text[length] != ' ' && text[length] != '\t') {
            continue;
        }
        BindingName name = binding_nearest_control(text, length, &distance);
        char letters[SPELLING_LETTERS];
        bool ends_in_word = sure_spelling_letters(text + length - 1, 1, letters) > 0 ||
                            text[length - 1] == '"' || text[length - 1] == '\'';
        if (distance == 0 && ends_in_word) {
            bindings->internal.actions[name.first] |= bit;
            bindings->internal.actions[name.second] |= bit;
            return length;
        }
    }
    const char *nearest = binding_nearest_control(text, whole, &distance).name;
    sure_set_error(error, SURE_ERROR_ARGUMENT, "unknown key or button '%.*s'; did you mean '%s'?",
                   (int)strcspn(text, ",|"), text, nearest);
    return 0;
}

bool sure_bindings_set(SureBindings *bindings, const char *action, const char *controls,
                       SureError *error)
{
    unsigned bit = binding_action_bit(action, error);
    if (!bit) {
        return false;
    }
    SureBindings changed = *bindings;
    for (int control = 0; control < SURE_CONTROL_COUNT; control++) {
        changed.internal.actions[control] &= (uint16_t)~bit;
    }
    changed.internal.yielding &= (uint16_t)~bit;
    while (*(controls += strspn(controls, ",| \t"))) {
        size_t length = binding_take(&changed, bit, controls, error);
        if (length == 0) {
            return false;
        }
        controls += length;
    }
    for (int control = 0; control < SURE_CONTROL_COUNT; control++) {
        if (changed.internal.actions[control] & bit) {
            changed.internal.actions[control] &= (uint16_t)~changed.internal.yielding;
        }
    }
    *bindings = changed;
    return true;
}

// The name to show for a bound control: `Shift` once for both of them.
static const char *binding_shown_name(const SureBindings *bindings, unsigned bit, int control)
{
    for (int i = 0; i < BINDING_COUNT(binding_aliases); i++) {
        BindingName pair = binding_aliases[i];
        if (pair.first != pair.second && (control == pair.first || control == pair.second) &&
            (bindings->internal.actions[pair.first] & bindings->internal.actions[pair.second] &
             bit)) {
            return control == pair.first ? pair.name : NULL;
        }
    }
    return binding_controls[control];
}

const char *sure_bindings_get(const SureBindings *bindings, const char *action, int index)
{
    // Named keys come before letters, since Space and the arrows say most in a line of help.
    const int first_named_key = 40;
    unsigned bit = binding_action_bit(action, NULL);
    for (int i = 0; i < SURE_CONTROL_COUNT; i++) {
        int control = i < SURE_KEY_COUNT ? (i + first_named_key) % SURE_KEY_COUNT : i;
        if (!(bindings->internal.actions[control] & bit)) {
            continue;
        }
        const char *name = binding_shown_name(bindings, bit, control);
        if (name && index-- == 0) {
            return name;
        }
    }
    return NULL;
}

SureBindings sure_bindings_default(void)
{
    static const struct {
        unsigned button;
        const char *controls;
    } defaults[] = {{SURE_BUTTON_LEFT, "Left, A, pad_left, stick_left"},
                    {SURE_BUTTON_RIGHT, "Right, D, pad_right, stick_right"},
                    {SURE_BUTTON_UP, "Up, W, pad_up, stick_up"},
                    {SURE_BUTTON_DOWN, "Down, S, pad_down, stick_down"},
                    {SURE_BUTTON_JUMP, "Space, W, Up, pad_south"},
                    {SURE_BUTTON_DASH, "Shift, pad_west"},
                    {SURE_BUTTON_SPRINT, "X, J, right_trigger, left_stick_click"}};
    SureBindings bindings = {.dead_zone = 0.25};
    for (int i = 0; i < BINDING_COUNT(defaults); i++) {
        sure_bindings_set(&bindings, sure_button_name(defaults[i].button), defaults[i].controls,
                          NULL);
    }
    // Bindings that were written with no thought of sprinting keep their meaning.
    bindings.internal.yielding = SURE_BUTTON_SPRINT;
    return bindings;
}
