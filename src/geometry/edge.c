#include "base/exact.h"

#include "base/inline.h"
#include "geometry/edge.h"

#include <float.h>

// A time limit that leaves nothing out.
#define EDGE_FOR_EVER 1e30

// A round body that starts deeper than this in an edge is passing through it, and is not stopped,
// in px. Grazing can leave a body a skin deep, so this is several times that.
#define EDGE_DEEPEST_START (8 * SURE_SKIN)

// A curve of radius r that meets a corner at an angle a to its surface would sink about
// r sin^2(a) / 2 into it. Where r sin^2(a) is more than this, that is far past the skin.
#define EDGE_CLEAR_CUT (64 * SURE_SKIN)

// The times during which a moving point is between the two faces of each slab seen so far.
typedef struct SlabSpan {
    double enter, leave;
    SureVec2 normal; // of the face entered last
} SlabSpan;

// Narrows the span to a slab that lies from `low` to `high` ahead of the point along `axis`.
static inline bool clip_to_slab(SlabSpan *span, SureVec2 axis, double low, double high,
                                double speed)
{
    if (fabs(speed) <= SURE_STILL) {
        return low < 0 && high > 0;
    }
    double enter = real_min(low / speed, high / speed);
    double leave = real_max(low / speed, high / speed);
    if (enter > span->enter) {
        span->enter = enter;
        span->normal = speed > 0 ? vec_make(0 - axis.x, 0 - axis.y) : axis;
    }
    span->leave = real_min(span->leave, leave);
    return span->enter <= span->leave && span->leave > 0;
}

static inline bool clip_to_bounds(SlabSpan *span, Bounds ahead, SureVec2 motion)
{
    *span = (SlabSpan){-DBL_MAX, DBL_MAX, {0, 0}};
    return clip_to_slab(span, vec_make(0, 1), ahead.min.y, ahead.max.y, motion.y) &&
           clip_to_slab(span, vec_make(1, 0), ahead.min.x, ahead.max.x, motion.x);
}

// How far a box reaches from its centre along a unit vector.
static inline double box_reach(SureVec2 core, SureVec2 axis)
{
    return fabs(axis.x) * core.x + fabs(axis.y) * core.y;
}

// The times during which a moving box overlaps a segment. Its centre is then inside three slabs:
// one along each axis, and one along the segment.
static bool box_span(const Edge *edge, SureVec2 core, SureVec2 center, SureVec2 motion,
                     SlabSpan *span)
{
    SureVec2 a = vec_sub(edge->a, center);
    Bounds ahead = bounds_grow(bounds_between(a, vec_sub(edge->b, center)), core);
    if (!clip_to_bounds(span, ahead, motion)) {
        return false;
    }
    SureVec2 n = edge->normal;
    if (n.x == 0 || n.y == 0) {
        return true;
    }
    double distance = vec_dot(n, a);
    double reach = box_reach(core, n);
    return clip_to_slab(span, n, distance - reach, distance + reach, vec_dot(n, motion));
}

static bool box_entry(const Edge *edge, SureVec2 core, SureVec2 center, SureVec2 motion,
                      Impact *impact)
{
    SlabSpan span;
    if (!box_span(edge, core, center, motion, &span) || vec_is_zero(span.normal) ||
        span.enter * vec_dot(span.normal, motion) > SURE_SKIN_SLACK) {
        return false;
    }
    ImpactKind kind = vec_cross(span.normal, edge->normal) == 0 ? IMPACT_FACE : IMPACT_SIDE;
    *impact = (Impact){real_max(span.enter, 0), real_max(span.enter, 0), span.normal, kind};
    return true;
}

// From the nearest point of a box at the origin to `point`.
static inline SureVec2 beyond_box(SureVec2 point, SureVec2 core)
{
    return vec_make(point.x - real_clamp(point.x, -core.x, core.x),
                    point.y - real_clamp(point.y, -core.y, core.y));
}

// The corner or mid-side of a box that is nearest to a face with this normal.
static inline SureVec2 box_support(SureVec2 center, SureVec2 core, SureVec2 normal)
{
    return vec_make(center.x - real_sign(normal.x) * core.x,
                    center.y - real_sign(normal.y) * core.y);
}

// Whether a point, given from the edge's first end, lies opposite the edge.
static inline bool opposite_edge(const Edge *edge, SureVec2 point)
{
    double along = vec_cross(edge->normal, point);
    double length = vec_cross(edge->normal, vec_sub(edge->b, edge->a));
    return along >= real_min(length, 0) - SURE_TOUCH && along <= real_max(length, 0) + SURE_TOUCH;
}

typedef enum FaceEntry {
    FACE_MISSED, // but an end may be hit
    FACE_HIT,
    FACE_OUT_OF_REACH // nothing on the edge's line is touched by the limit
} FaceEntry;

SURE_INLINE FaceEntry face_entry(const Edge *edge, const Hull *hull, SureVec2 center,
                                 SureVec2 motion, double limit, Impact *impact)
{
    SureVec2 n = edge->normal;
    double closing = -vec_dot(n, motion);
    if (closing < 0) {
        n = vec_make(0 - n.x, 0 - n.y);
        closing = -closing;
    }
    SureVec2 from = vec_sub(center, edge->a);
    double gap = vec_dot(n, from) - box_reach(hull->core, n) - hull->radius;
    if (gap > closing * limit + SURE_SKIN) {
        return FACE_OUT_OF_REACH;
    }
    if (closing <= SURE_STILL || gap < -real_min(hull->radius, EDGE_DEEPEST_START) - SURE_TOUCH) {
        return FACE_MISSED;
    }
    double time = real_max(gap, 0) / closing;
    *impact = (Impact){time, time, n, IMPACT_FACE};
    SureVec2 touch = vec_along(box_support(from, hull->core, n), motion, time);
    return opposite_edge(edge, touch) ? FACE_HIT : FACE_MISSED;
}

// A point that starts at `from` against a circle at the origin.
static bool circle_entry(SureVec2 from, double radius, SureVec2 motion, Impact *impact)
{
    double toward = -vec_dot(from, motion);
    double speed_squared = vec_dot(motion, motion);
    double aside = vec_cross(from, motion);
    double room = speed_squared * radius * radius - aside * aside;
    if (toward <= 0 || room <= 0) {
        return false;
    }
    double time = real_max((toward - sqrt(room)) / speed_squared, 0);
    SureVec2 at = vec_along(from, motion, time);
    double length = vec_length(at);
    if (length == 0) {
        return false;
    }
    *impact = (Impact){time, time, {at.x / length, at.y / length}, IMPACT_ROUND};
    return true;
}

// A rounded box against a point. `from` is the box's centre as seen from the point, and `out` is
// the same from the nearest point of its core.
static bool point_entry(SureVec2 from, SureVec2 out, SureVec2 core, double radius, SureVec2 motion,
                        Impact *impact)
{
    double distance_squared = vec_dot(out, out);
    if (distance_squared <= radius * radius) {
        double distance = sqrt(distance_squared);
        if (distance == 0 || distance < radius - EDGE_DEEPEST_START) {
            return false;
        }
        ImpactKind kind = out.x == 0 || out.y == 0 ? IMPACT_SIDE : IMPACT_ROUND;
        *impact = (Impact){0, 0, {out.x / distance, out.y / distance}, kind};
        return true;
    }
    SureVec2 half = {core.x + radius, core.y + radius};
    SureVec2 point = {-from.x, -from.y};
    SlabSpan span;
    if (!clip_to_bounds(&span, bounds_grow((Bounds){point, point}, half), motion)) {
        return false;
    }
    SureVec2 at = vec_along(from, motion, real_max(span.enter, 0));
    if (span.enter >= 0 && (fabs(at.x) <= core.x || fabs(at.y) <= core.y)) {
        *impact = (Impact){span.enter, span.enter, span.normal, IMPACT_SIDE};
        return true;
    }
    SureVec2 corner = {real_sign(at.x) * core.x, real_sign(at.y) * core.y};
    return circle_entry(vec_sub(from, corner), radius, motion, impact);
}

// Leaves out an end that is receding, or is too far away to be reached by `limit`.
SURE_INLINE bool end_entry(SureVec2 from, SureVec2 core, double radius, SureVec2 motion,
                           double limit, Impact *impact)
{
    SureVec2 out = beyond_box(from, core);
    double closing = -vec_dot(out, motion);
    // The gap shrinks no faster than it does now. `left` is what would remain of it at that rate,
    // times the distance, which saves a square root.
    double distance_squared = vec_dot(out, out);
    double reach = radius + SURE_SKIN;
    double left = distance_squared - closing * limit;
    if (closing <= 0 || (left > 0 && left * left > reach * reach * distance_squared)) {
        return false;
    }
    return point_entry(from, out, core, radius, motion, impact);
}

SURE_INLINE bool ends_entry(const Edge *edge, const Hull *hull, SureVec2 center, SureVec2 motion,
                            double limit, Impact *impact)
{
    double radius = hull->radius + edge->radius;
    if (radius == 0) {
        return false;
    }
    bool hit = end_entry(vec_sub(center, edge->a), hull->core, radius, motion, limit, impact);
    Impact other;
    if (edge->radius == 0 &&
        end_entry(vec_sub(center, edge->b), hull->core, radius, motion, limit, &other) &&
        (!hit || other.time < impact->time ||
         (other.time == impact->time &&
          vec_dot(other.normal, motion) < vec_dot(impact->normal, motion)))) {
        *impact = other;
        hit = true;
    }
    return hit;
}

static inline bool is_box_on_segment(const Edge *edge, const Hull *hull)
{
    return hull->radius == 0 && edge->radius == 0 && !vec_is_zero(hull->core);
}

bool sure_edge_entry(const Edge *edge, const Hull *hull, SureVec2 center, SureVec2 motion,
                     Impact *impact)
{
    if (is_box_on_segment(edge, hull)) {
        return box_entry(edge, hull->core, center, motion, impact);
    }
    return (edge->radius == 0 &&
            face_entry(edge, hull, center, motion, EDGE_FOR_EVER, impact) == FACE_HIT) ||
           ends_entry(edge, hull, center, motion, EDGE_FOR_EVER, impact);
}

// Whether an impact comes by `limit`. It also rounds the time: to 0 for a body that is touching
// already, and to `limit` for one that only just arrives.
static inline bool arrives_by(Impact *impact, SureVec2 motion, double limit)
{
    double closing = -vec_dot(impact->normal, motion);
    if (closing <= SURE_STILL || (impact->time - limit) * closing > SURE_TOUCH) {
        return false;
    }
    impact->time = impact->time * closing <= SURE_TOUCH ? 0 : real_min(impact->time, limit);
    return true;
}

// A box's corner has no one normal, so the inner box says what is hit and in which order: it
// reaches a real surface before any face hidden behind it. The outer box says where to stop.
static bool box_stops(const Edge *edge, const Shell *shell, SureVec2 center, SureVec2 motion,
                      double limit, Impact *impact)
{
    SlabSpan outer;
    if (!box_entry(edge, shell->inner.core, center, motion, impact) ||
        !box_span(edge, shell->outer.core, center, motion, &outer)) {
        return false;
    }
    impact->time = real_max(outer.enter, 0);
    return arrives_by(impact, motion, limit);
}

// Whether a body that has touched a circle or an end of the edge would cut it deeper than the skin.
SURE_INLINE bool cuts_past_skin(const Edge *edge, const Shell *shell, SureVec2 center,
                                SureVec2 motion, Impact *touch)
{
    double closing = vec_dot(touch->normal, motion);
    double radius = shell->inner.radius;
    if (closing * closing * radius > EDGE_CLEAR_CUT * vec_dot(motion, motion) &&
        touch->kind == IMPACT_ROUND) {
        return true;
    }
    Impact inner;
    if (!sure_edge_entry(edge, &shell->inner, center, motion, &inner)) {
        return false;
    }
    if (radius == 0) {
        // A box's hits are ordered by its inner copy. A flat face just beats a circle that ties.
        touch->order = real_max(inner.time, touch->time) + SURE_ROUNDING / -closing;
    }
    return true;
}

SURE_EXTERN_INLINE bool sure_edge_stops(const Edge *edge, const Shell *shell, SureVec2 center,
                                        SureVec2 motion, double limit, Impact *impact)
{
    if (is_box_on_segment(edge, &shell->outer)) {
        return box_stops(edge, shell, center, motion, limit, impact);
    }
    FaceEntry face = FACE_MISSED; // a circle has no face
    if (edge->radius == 0) {
        face = face_entry(edge, &shell->outer, center, motion, limit, impact);
    }
    if (face == FACE_OUT_OF_REACH ||
        (face == FACE_MISSED && !ends_entry(edge, &shell->outer, center, motion, limit, impact)) ||
        !arrives_by(impact, motion, limit)) {
        return false;
    }
    impact->order = impact->time;
    // A corner that would only graze the skin, as at a seam, is let through.
    return face == FACE_HIT || cuts_past_skin(edge, shell, center, motion, impact);
}

bool sure_edge_overlaps(const Edge *edge, const Hull *hull, SureVec2 center)
{
    double radius = hull->radius + edge->radius;
    SureVec2 a = vec_sub(edge->a, center);
    SureVec2 b = vec_sub(edge->b, center);
    Bounds near_core = bounds_grow(bounds_between(a, b), hull->core);
    double axis_gap = real_max(real_max(near_core.min.x, -near_core.max.x),
                               real_max(near_core.min.y, -near_core.max.y));
    double offset = vec_dot(edge->normal, a);
    double face_gap = fabs(offset) - box_reach(hull->core, edge->normal);
    if (axis_gap >= radius || face_gap >= radius) {
        return false;
    }
    if (axis_gap <= 0 && face_gap <= 0) {
        return true;
    }
    SureVec2 out_a = beyond_box(a, hull->core);
    SureVec2 out_b = beyond_box(b, hull->core);
    if (real_min(vec_dot(out_a, out_a), vec_dot(out_b, out_b)) < radius * radius) {
        return true;
    }
    SureVec2 facing = vec_scale(edge->normal, offset > 0 ? -1 : 1);
    return edge->radius == 0 && face_gap > 0 &&
           opposite_edge(edge, box_support(vec_scale(a, -1), hull->core, facing));
}

// The unit vector from a point to the nearest point of a box at the origin, or 0,0 from inside it.
static SureVec2 toward_box(SureVec2 point, SureVec2 core)
{
    SureVec2 out = beyond_box(point, core);
    double length = vec_length(out);
    return length > 0 ? vec_make(-out.x / length, -out.y / length) : out;
}

// The gap between two convex shapes is the widest that any axis shows, and only these can be that.
double sure_edge_gap(const Edge *edge, const Hull *hull, SureVec2 center, SureVec2 *away)
{
    SureVec2 a = vec_sub(edge->a, center);
    SureVec2 b = vec_sub(edge->b, center);
    const SureVec2 axes[] = {edge->normal,
                             vec_scale(edge->normal, -1),
                             {0, -1},
                             {0, 1},
                             {-1, 0},
                             {1, 0},
                             toward_box(a, hull->core),
                             toward_box(b, hull->core)};
    double widest = -INFINITY;
    for (size_t i = 0; i < sizeof axes / sizeof *axes; i++) {
        double gap =
            -real_max(vec_dot(axes[i], a), vec_dot(axes[i], b)) - box_reach(hull->core, axes[i]);
        if (gap > widest && !vec_is_zero(axes[i])) {
            widest = gap;
            *away = axes[i];
        }
    }
    return widest - hull->radius - edge->radius;
}
