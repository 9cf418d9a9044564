// Where each kind of control lies among the SURE_CONTROL_COUNT of them.
#ifndef SURE_INPUT_CONTROLS_H
#define SURE_INPUT_CONTROLS_H

#include "surefoot/input.h"

#define CONTROL_BUTTONS SURE_KEY_COUNT

// Two for each axis: its negative half, then its positive half.
#define CONTROL_AXES (SURE_KEY_COUNT + SURE_PAD_BUTTON_COUNT)

#endif
