/// What a player holds during one tick.
#ifndef SURE_BUTTONS_H
#define SURE_BUTTONS_H

#include "surefoot/base.h"

#ifdef __cplusplus
extern "C" {
#endif

/// The bits of SureButtons.held.
enum {
    SURE_BUTTON_LEFT = 1 << 0,
    SURE_BUTTON_RIGHT = 1 << 1,
    SURE_BUTTON_UP = 1 << 2,
    SURE_BUTTON_DOWN = 1 << 3,
    SURE_BUTTON_JUMP = 1 << 4,
    SURE_BUTTON_UP_JUMP = 1 << 5, ///< A key for both up and jump: a jump unless a ladder takes it.
    SURE_BUTTON_DASH = 1 << 6,
    SURE_BUTTON_SPRINT = 1 << 7,
    /// The first of eight bits for the game's own moves, `user1` to `user8` in a script.
    SURE_BUTTON_USER = 1 << 8
};

/// How many bits SureButtons.held has.
#define SURE_BUTTON_BITS 16

/// The name of one SURE_BUTTON_ bit, such as "up_jump" or "user1". NULL for any other value.
SURE_API const char *sure_button_name(unsigned button);

/// SureButtons.axis with the stick fully to the right. Decimals of up to four places are exact.
#define SURE_AXIS_MAX 10000

/// One tick of input. A bit that was not held on the tick before is a press.
typedef struct SureButtons {
    uint16_t held; ///< SURE_BUTTON_ bits.
    int16_t axis;  ///< The stick, within SURE_AXIS_MAX. It counts unless left or right is held.
} SureButtons;

/// Makes buttons from held bits and a stick from -1 to 1, which is clamped and rounded. NaN is 0.
SURE_API SureButtons sure_buttons(unsigned held, double stick);

/// The direction asked for, from -1 to 1. Left and right together cancel.
SURE_API double sure_buttons_axis(SureButtons buttons);

#ifdef __cplusplus
}
#endif

#endif
