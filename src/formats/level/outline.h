// Turning what a designer drew into outlines that a world takes.
#ifndef SURE_FORMATS_OUTLINE_H
#define SURE_FORMATS_OUTLINE_H

#include "base/arena.h"
#include "base/rect.h"
#include "base/transform.h"
#include "surefoot/world.h"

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

#endif
