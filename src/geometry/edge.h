// A body against one edge: whether they overlap, and when they first touch.
#ifndef SURE_GEOMETRY_EDGE_H
#define SURE_GEOMETRY_EDGE_H

#include "base/inline.h"
#include "geometry/frame.h"
#include "geometry/tolerances.h"

// A box's skin is this much thinner at its sides than at its top and bottom. Were it even, a box
// that slid at exactly 45 degrees onto a seam would reach the hidden face and the real one at one
// instant. Any ratio serves that no common slope has.
#define BOX_SIDE_SKIN_RATIO 0.8137

// A segment, or with `a` equal to `b` and a radius, a circle.
typedef struct Edge {
    SureVec2 a, b;
    SureVec2 normal; // out of the solid; straight up for a circle
    double radius;
    bool two_sided;
} Edge;

// A box of half-size `core` about its centre, rounded outward by `radius`. A capsule's core has no
// width, a box has no radius, and a ray has neither.
//
//     .-.       +---+
//     |:|       |   |       .
//     '-'       +---+
//   capsule      box       ray
typedef struct Hull {
    SureVec2 core;
    double radius;
} Hull;

// A body's outline, and the same less its skin.
typedef struct Shell {
    Hull outer, inner;
    SureVec2 half; // of the outer hull's bounds
} Shell;

// What touches what. Of two impacts at the same time, the earlier kind is the real surface.
typedef enum ImpactKind {
    IMPACT_FACE,  // the face of the edge
    IMPACT_SIDE,  // an end of the edge, on a flat side of the body
    IMPACT_ROUND, // an end of the edge or a circle, on a curve
} ImpactKind;

typedef struct Impact {
    double time;  // in multiples of the motion, from 0
    double order; // decides which of several impacts comes first; never less than `time`
    SureVec2 normal;
    ImpactKind kind;
} Impact;

SURE_INLINE Bounds edge_bounds(const Edge *edge)
{
    return bounds_grow(bounds_between(edge->a, edge->b), vec_make(edge->radius, edge->radius));
}

// An edge in a gravity's frame. One with no outside gets a normal that points up there.
static inline Edge edge_to_frame(const Edge *edge, SureGravity gravity)
{
    SureVec2 normal = edge->radius > 0 ? vec_make(0, -1) : vec_to_frame(edge->normal, gravity);
    if (edge->two_sided && normal.y > 0) {
        normal = vec_make(0 - normal.x, 0 - normal.y);
    }
    return (Edge){vec_to_frame(edge->a, gravity), vec_to_frame(edge->b, gravity), normal,
                  edge->radius, edge->two_sided};
}

// Whether an edge faces a motion enough to be worth sweeping against.
static inline bool edge_faces(const Edge *edge, SureVec2 motion)
{
    return edge->two_sided || vec_dot(edge->normal, motion) < -SURE_STILL;
}

static inline Shell shell_make(SureVec2 half, double radius)
{
    Hull outer = {{half.x - radius, half.y - radius}, radius};
    if (radius > 0) {
        return (Shell){outer, {outer.core, radius - SURE_SKIN}, half};
    }
    SureVec2 core = {real_max(half.x - SURE_SKIN * BOX_SIDE_SKIN_RATIO, 0),
                     real_max(half.y - SURE_SKIN, 0)};
    return (Shell){outer, {core, 0}, half};
}

// Whether a hull at `center` overlaps the edge.
bool sure_edge_overlaps(const Edge *edge, const Hull *hull, SureVec2 center);

// How far a hull at `center` is from the edge, which is negative by the depth of an overlap. `away`
// gets the unit vector along which moving the hull widens that gap fastest.
double sure_edge_gap(const Edge *edge, const Hull *hull, SureVec2 center, SureVec2 *away);

// When a hull that moves by `motion` for ever first touches the edge, from either side. It is at
// time 0 when the hull is a skin deep already and going deeper. A deeper start is undefined.
bool sure_edge_entry(const Edge *edge, const Hull *hull, SureVec2 center, SureVec2 motion,
                     Impact *impact);

// Whether an edge that faces the motion stops a body by time `limit`. Unlike sure_edge_entry, it
// lets the body pass where no more than the skin would be cut.
bool sure_edge_stops(const Edge *edge, const Shell *shell, SureVec2 center, SureVec2 motion,
                     double limit, Impact *impact);

#endif
