// Turning an outline about a pivot.
#ifndef SURE_GEOMETRY_TURN_H
#define SURE_GEOMETRY_TURN_H

#include "base/trig.h"
#include "geometry/outline.h"

#define RADIANS_A_DEGREE 0.017453292519943295

typedef struct Turn {
    SureVec2 pivot;    // in the outline's own coordinates
    SureVec2 rotation; // the cosine and sine of the angle, clockwise
} Turn;

static inline Turn turn_make(SureVec2 pivot, double degrees)
{
    return (Turn){pivot, sure_direction(degrees)};
}

static inline Turn turn_inverse(const Turn *turn)
{
    return (Turn){turn->pivot, {turn->rotation.x, -turn->rotation.y}};
}

static inline SureVec2 vec_rotate(SureVec2 v, SureVec2 rotation)
{
    return vec_make(v.x * rotation.x - v.y * rotation.y, v.x * rotation.y + v.y * rotation.x);
}

static inline SureVec2 turn_point(const Turn *turn, SureVec2 point)
{
    return vec_add(turn->pivot, vec_rotate(vec_sub(point, turn->pivot), turn->rotation));
}

// Where a turned point was before.
static inline SureVec2 turn_point_back(const Turn *turn, SureVec2 point)
{
    Turn back = turn_inverse(turn);
    return turn_point(&back, point);
}

Edge sure_turn_edge(const Turn *turn, const Edge *edge);

// Bounds that hold all that a turn takes into `area`, which is finite.
Bounds sure_turn_area_back(const Turn *turn, Bounds area);

// sure_outline_edges for a turned outline: the area and the edges are as they are after the turn.
void sure_turned_edges(const Outline *outline, const Turn *turn, Bounds area, EdgeFn *visit,
                       void *context);

// The least bounds that hold a turned outline.
Bounds sure_turned_bounds(const Outline *outline, const Turn *turn);

// How far the furthest point of an outline is from a pivot.
double sure_outline_radius(const Outline *outline, SureVec2 pivot);

#endif
