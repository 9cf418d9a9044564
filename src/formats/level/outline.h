// Turning what a designer drew into outlines that a world takes.
#ifndef SURE_FORMATS_OUTLINE_H
#define SURE_FORMATS_OUTLINE_H

#include "base/rect.h"
#include "formats/common/arena.h"
#include "surefoot/world.h"

// Takes a point to origin + x * across + y * down.
typedef struct Transform {
    SureVec2 across, down, origin;
} Transform;

// Turns clockwise about 0,0, then moves to `origin`.
Transform sure_turn(double degrees, SureVec2 origin);

SureVec2 sure_transform_point(const Transform *transform, SureVec2 point);

// The upright rectangle round a transformed one.
SureRect sure_transform_rect(const Transform *transform, SureRect rect);

// These take any points from `arena`. When it runs out they give an outline with no points.

// A box stays a box while it is upright, and a circle a circle while it is round.
SureGeometry sure_transform_geometry(SureArena *arena, const Transform *transform,
                                     SureGeometry geometry);

// What fills a rectangle at 0,0. Each is a line when the rectangle has no width or no height.
SureGeometry sure_rectangle(SureArena *arena, SureVec2 size);
SureGeometry sure_ellipse(SureArena *arena, SureVec2 size);
SureGeometry sure_capsule(SureArena *arena, SureVec2 size);

// What fills a rectangle at 0,0 under a name such as "slope_up_low". Other names give all of it.
SureGeometry sure_named_outline(SureArena *arena, const char *name, SureVec2 size);

// The line round a polygon.
SureGeometry sure_polygon_edge(SureArena *arena, SureGeometry polygon);

SureRect sure_geometry_bounds(SureGeometry geometry);

static inline SureVec2 sure_rect_center(SureRect rect)
{
    return (SureVec2){rect.x + rect.width / 2, rect.y + rect.height / 2};
}

static inline SureVec2 sure_rect_foot(SureRect rect)
{
    return (SureVec2){rect.x + rect.width / 2, rect.y + rect.height};
}

// Touching is not enough.
static inline bool sure_rects_overlap(SureRect a, SureRect b)
{
    return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height &&
           b.y < a.y + a.height;
}

#endif
