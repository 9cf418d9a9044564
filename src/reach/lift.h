// A rough idea of where a hero can be on its way up: within a jump of a foothold.
//
// It only orders the search, so it may be wrong. It errs towards too much lift, which costs less.
#ifndef SURE_REACH_LIFT_H
#define SURE_REACH_LIFT_H

#include "reach/problem.h"

// What a hero can do in one flight on the level, in px.
typedef struct Leap {
    double height, range;
} Leap;

Leap sure_longest_leap(const Problem *problem);

// Sets TERRAIN_LIFT in the problem's terrain. Fails only for lack of memory.
bool sure_mark_lift(Problem *problem, Memory *memory);

#endif
