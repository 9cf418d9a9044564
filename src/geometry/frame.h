// The frame of a gravity: coordinates in which that gravity points along +y.
//
// For `up` it is a mirror, so left and right stay as they are on the screen. For `left` and `right`
// it is a quarter turn. A conversion only swaps and negates, so it is exact, and it makes no -0.
//
//   gravity   world (x, y) becomes   the frame's right is
//   down      ( x,  y)               right
//   up        ( x, -y)               right
//   left      ( y, -x)               down the screen
//   right     (-y,  x)               up the screen
#ifndef SURE_GEOMETRY_FRAME_H
#define SURE_GEOMETRY_FRAME_H

#include "geometry/vec.h"
#include "surefoot/body.h"

static inline bool gravity_is_sideways(SureGravity gravity)
{
    return gravity == SURE_GRAVITY_LEFT || gravity == SURE_GRAVITY_RIGHT;
}

// The gravity whose frame undoes this one's.
static inline SureGravity frame_inverse(SureGravity gravity)
{
    if (!gravity_is_sideways(gravity)) {
        return gravity;
    }
    return gravity == SURE_GRAVITY_LEFT ? SURE_GRAVITY_RIGHT : SURE_GRAVITY_LEFT;
}

// For points and directions alike.
static inline SureVec2 vec_to_frame(SureVec2 v, SureGravity gravity)
{
    switch (gravity) {
    case SURE_GRAVITY_UP:
        return vec_make(v.x, 0 - v.y);
    case SURE_GRAVITY_LEFT:
        return vec_make(v.y, 0 - v.x);
    case SURE_GRAVITY_RIGHT:
        return vec_make(0 - v.y, v.x);
    default:
        return v;
    }
}

static inline SureVec2 vec_from_frame(SureVec2 v, SureGravity gravity)
{
    return vec_to_frame(v, frame_inverse(gravity));
}

// A width and a height, into the frame or out of it.
static inline SureVec2 size_in_frame(SureVec2 size, SureGravity gravity)
{
    return gravity_is_sideways(gravity) ? vec_make(size.y, size.x) : size;
}

static inline Bounds bounds_to_frame(Bounds b, SureGravity gravity)
{
    return bounds_between(vec_to_frame(b.min, gravity), vec_to_frame(b.max, gravity));
}

static inline Bounds bounds_from_frame(Bounds b, SureGravity gravity)
{
    return bounds_to_frame(b, frame_inverse(gravity));
}

static inline SureRect rect_to_frame(SureRect rect, SureGravity gravity)
{
    SureVec2 corner = bounds_to_frame(bounds_of_rect(rect), gravity).min;
    SureVec2 size = size_in_frame(vec_make(rect.width, rect.height), gravity);
    return (SureRect){corner.x, corner.y, size.x, size.y};
}

static inline SureRect rect_from_frame(SureRect rect, SureGravity gravity)
{
    return rect_to_frame(rect, frame_inverse(gravity));
}

// The unit vector that a gravity points along, in the world.
static inline SureVec2 gravity_direction(SureGravity gravity)
{
    return vec_from_frame(vec_make(0, 1), gravity);
}

// The gravity that pulls along a direction, which lies on an axis.
static inline SureGravity gravity_along(SureVec2 way)
{
    if (way.x != 0) {
        return way.x < 0 ? SURE_GRAVITY_LEFT : SURE_GRAVITY_RIGHT;
    }
    return way.y < 0 ? SURE_GRAVITY_UP : SURE_GRAVITY_DOWN;
}

#endif
