// Places to stand, joined into stretches of floor that a person can be told about.
#ifndef APP_REACH_STRETCH_H
#define APP_REACH_STRETCH_H

#include "reach/survey.h"

typedef struct Stretch {
    SureVec2 left, right; // the feet at either end; on a wall, the upper end comes first
    SureId platform;
    SureGravity gravity;
    int places;
} Stretch;

// From left to right. Free `items`.
typedef struct Stretches {
    Stretch *items;
    int count, places;
} Stretches;

// Joins the places that have a status. Without memory for them, only `places` is filled in.
Stretches stretches_with(const Survey *survey, SurePlaceStatus status);

// Joins the places that `survey` reached and `other` did not.
Stretches stretches_only_in(const Survey *survey, const Survey *other);

// Whether `survey` reached one of its places and `other`, which finished, did not.
bool place_only_in(const SurePlace *place, const Survey *other);

#endif
