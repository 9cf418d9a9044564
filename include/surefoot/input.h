/// Turns keys and a gamepad into a player's buttons, one tick at a time. It knows no window system:
/// tell it of each event, and call sure_input_tick once a tick. Each player has a SureInput.
///
/// The actions are `left`, `right`, `up`, `down`, `jump`, `dash`, `sprint`, and `user1` to `user8`
/// for the game's own moves. Keys, buttons and axes are numbered as in SDL 2 and 3.
#ifndef SURE_INPUT_H
#define SURE_INPUT_H

#include "surefoot/buttons.h"

#ifdef __cplusplus
extern "C" {
#endif

/// Keys are USB HID usages, which are SDL's scancodes: 4 is A, 44 is Space.
#define SURE_KEY_COUNT 256

/// Gamepad buttons, from 0: south, east, west, north, back, guide, start, the left and right stick,
/// the left and right shoulder, then the d-pad's up, down, left and right.
#define SURE_PAD_BUTTON_COUNT 32

/// Gamepad axes, from 0: the left stick's x and y, the right stick's, the left and right trigger.
#define SURE_PAD_AXIS_COUNT 6

/// A stick or trigger is pressed from this far, and then held until it is back below
/// SURE_PAD_RELEASE, so that a trembling thumb presses once.
#define SURE_PAD_PRESS 0.5

/// See SURE_PAD_PRESS.
#define SURE_PAD_RELEASE 0.375

/// Every key and button, and both halves of every axis.
#define SURE_CONTROL_COUNT (SURE_KEY_COUNT + SURE_PAD_BUTTON_COUNT + 2 * SURE_PAD_AXIS_COUNT)

/// Which controls do what. A plain value; all zeros binds nothing.
typedef struct SureBindings {
    double dead_zone; ///< The share of a stick's travel that does nothing.
    /// The library's own. These change between versions.
    struct {
        uint16_t actions[SURE_CONTROL_COUNT];
        uint16_t yielding; // Actions that give up a control when another action takes it.
    } internal;
} SureBindings;

/// Arrows, WASD, the d-pad and the left stick move; Space, W, Up and South jump; Shift and West
/// dash; X, J, the right trigger and the left stick's click sprint. Until `sprint` is set, it gives
/// up any control that another action takes. The dead zone is 0.25.
SURE_API SureBindings sure_bindings_default(void);

/// Replaces an action's controls with a list such as "Space, Z, pad_south", which may be empty.
/// Case, spaces, `_` and `-` do not matter. An error suggests the nearest name.
SURE_API bool sure_bindings_set(SureBindings *bindings, const char *action, const char *controls,
                                SureError *error);

/// The name of one of an action's controls, counted from 0, keys first; NULL past the last.
SURE_API const char *sure_bindings_get(const SureBindings *bindings, const char *action, int index);

/// One player's input. A plain value.
typedef struct SureInput {
    SureBindings bindings; ///< May be changed at any time.
    /// The library's own. These change between versions.
    struct {
        float values[SURE_CONTROL_COUNT]; // How far down each control is.
        uint16_t live, pressed; // A bit for each half axis: out of the dead zone, and held.
        double flick;           // The furthest the stick went since the last tick.
        uint16_t taps;          // Presses that no tick has carried yet.
        uint16_t sent, held, held_before; // The last tick's bits and actions.
        bool steered;                     // The last tick had a stick.
    } internal;
} SureInput;

/// The default bindings, with nothing held.
SURE_API SureInput sure_input_default(void);

/// A key went down or up. Repeats, and numbers out of range, do nothing, here and below.
SURE_API void sure_input_key(SureInput *input, int key, bool down);

/// A gamepad button went down or up.
SURE_API void sure_input_pad_button(SureInput *input, int button, bool down);

/// A gamepad axis moved: -1 is left or up, 1 is right, down or a pulled trigger. It steers by
/// degrees, and counts as held for any other action from SURE_PAD_PRESS.
SURE_API void sure_input_pad_axis(SureInput *input, int axis, double value);

/// Releases the gamepad, as when it is unplugged.
SURE_API void sure_input_release_pad(SureInput *input);

/// Releases everything and forgets waiting taps, as when the window loses focus.
SURE_API void sure_input_release_all(SureInput *input);

/// The buttons for the next tick. A tap since the last one is held for this one, and a release and
/// a new press since then take this one and the next. A control that is bound to both `up` and
/// `jump` gives SURE_BUTTON_UP and SURE_BUTTON_UP_JUMP.
SURE_API SureButtons sure_input_tick(SureInput *input);

/// Whether an action, given as its SURE_BUTTON_ bit, was held in the last sure_input_tick.
SURE_API bool sure_input_held(const SureInput *input, unsigned action);

/// Whether it was held in that tick and not in the one before.
SURE_API bool sure_input_pressed(const SureInput *input, unsigned action);

/// Whether it was held in the tick before and not in that one.
SURE_API bool sure_input_released(const SureInput *input, unsigned action);

#ifdef __cplusplus
}
#endif

#endif
