// Random levels: a closed room full of whatever is hardest to collide with.
#ifndef TESTS_SCENES_JUMBLE_H
#define TESTS_SCENES_JUMBLE_H

#include "scenes/dice.h"
#include "scenes/plan.h"

// Makes a plan, and returns the inside of its room.
SureRect jumble_plan(Plan *plan, Dice *dice);

// One shape of any outline somewhere in `room`: a still solid.
PlanShape jumble_shape(Dice *dice, SureRect room);

#endif
