// A checked copy of a SureGeometry, ready to be asked for its edges.
#ifndef SURE_GEOMETRY_OUTLINE_H
#define SURE_GEOMETRY_OUTLINE_H

#include "base/inline.h"
#include "geometry/edge.h"
#include "surefoot/world.h"

// Consecutive edges share bounds in runs of this many, so that a long outline is mostly skipped.
enum {
    OUTLINE_RUN = 16
};

// Sides of a box.
enum {
    BOX_TOP = 1,
    BOX_BOTTOM = 2,
    BOX_LEFT = 4,
    BOX_RIGHT = 8,
    BOX_ALL_SIDES = BOX_TOP | BOX_BOTTOM | BOX_LEFT | BOX_RIGHT
};

// Only a box that stands for a body has a radius in its geometry, which rounds its corners.
typedef struct Outline {
    Bounds bounds;
    SureGeometry geometry; // its points, the normals and the runs are one block
    int edge_count;        // 0 for a box or a circle
    const SureVec2 *normals;
    const Bounds *runs;
} Outline;

typedef void EdgeFn(const Edge *edge, void *context);

bool sure_outline_create(Outline *outline, const SureGeometry *geometry,
                         const SureAllocator *allocator, SureError *error);
void sure_outline_destroy(Outline *outline, const SureAllocator *allocator);

// Checks that a polygon has an area and that its edges meet only at the corners they share.
bool sure_outline_is_simple(const Outline *outline, SureError *error);

// Twice a polygon's area: positive when its points run clockwise on the screen.
double sure_polygon_area(const SureVec2 *points, int count);

// Whether a point is inside. A polyline has no inside.
bool sure_outline_holds(const Outline *outline, SureVec2 point);

// Calls `visit` for each edge that may meet `area`, both in the outline's own coordinates.
void sure_outline_edges(const Outline *outline, Bounds area, EdgeFn *visit, void *context);

// The same for some sides of a box, given an area that meets the box.
SURE_INLINE void each_box_edge(Bounds box, unsigned sides, Bounds area, EdgeFn *visit,
                               void *context)
{
    if ((sides & BOX_TOP) && area.min.y <= box.min.y) {
        visit(&(Edge){box.min, {box.max.x, box.min.y}, {0, -1}, 0, false}, context);
    }
    if ((sides & BOX_BOTTOM) && area.max.y >= box.max.y) {
        visit(&(Edge){{box.min.x, box.max.y}, box.max, {0, 1}, 0, false}, context);
    }
    if ((sides & BOX_LEFT) && area.min.x <= box.min.x) {
        visit(&(Edge){box.min, {box.min.x, box.max.y}, {-1, 0}, 0, false}, context);
    }
    if ((sides & BOX_RIGHT) && area.max.x >= box.max.x) {
        visit(&(Edge){{box.max.x, box.min.y}, box.max, {1, 0}, 0, false}, context);
    }
}

// sure_outline_edges, with the commonest outline compiled together with its visitor.
SURE_INLINE void each_outline_edge(const Outline *outline, Bounds area, EdgeFn *visit,
                                   void *context)
{
    if (outline->geometry.type != SURE_GEOMETRY_BOX || outline->geometry.radius > 0) {
        sure_outline_edges(outline, area, visit, context);
    } else if (bounds_meet(outline->bounds, area)) {
        each_box_edge(outline->bounds, BOX_ALL_SIDES, area, visit, context);
    }
}

static inline SureVec2 outline_edge_end(const Outline *outline, int edge)
{
    return outline->geometry.points[edge + 1 < outline->geometry.point_count ? edge + 1 : 0];
}

// Whether the outline is a polygon or polyline, and so has points.
static inline bool geometry_has_points(const SureGeometry *geometry)
{
    return geometry->type == SURE_GEOMETRY_POLYGON || geometry->type == SURE_GEOMETRY_POLYLINE;
}

#endif
