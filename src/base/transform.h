// Turning, stretching and moving points and rectangles.
#ifndef SURE_BASE_TRANSFORM_H
#define SURE_BASE_TRANSFORM_H

#include "surefoot/base.h"

// Takes a point to origin + x * across + y * down.
typedef struct Transform {
    SureVec2 across, down, origin;
} Transform;

// Turns clockwise about 0,0, then moves to `origin`.
Transform sure_turn(double degrees, SureVec2 origin);

SureVec2 sure_transform_point(const Transform *transform, SureVec2 point);

// The upright rectangle round a transformed one.
SureRect sure_transform_rect(const Transform *transform, SureRect rect);

#endif
