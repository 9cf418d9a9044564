// Finding a ledge, and the places where a body hangs from it and stands on it.
#ifndef SURE_CONTROLLER_LEDGE_SHAPE_H
#define SURE_CONTROLLER_LEDGE_SHAPE_H

#include "surefoot/stages.h"

// A body that is pulled onto a ledge ends with its middle this share of its width past the corner.
#define LEDGE_FOOTING 0.25

// The corner between a solid's floor and its wall, as the step begins.
typedef struct Ledge {
    SureId id;
    SureVec2 corner;
    int side; // of the hero: -1 or 1
} Ledge;

// Looks `reach` px above, below and to one side of `hands`, and `fall` px further below.
bool sure_ledge_find(const SureStep *step, SureVec2 hands, int side, double reach, double fall,
                     Ledge *ledge);

// Whether a ledge that does not move still has its corner.
bool sure_ledge_is_still_there(const SureStep *step, const Ledge *ledge);

// Where the feet are in a hang. False when the body has no room to hang.
bool sure_ledge_hanging_place(const SureStep *step, const Ledge *ledge, SureVec2 *feet);

// Where a pull-up ends. False when there is no room there, or on the way up and over.
bool sure_ledge_standing_place(const SureStep *step, const Ledge *ledge, SureVec2 *feet);

#endif
