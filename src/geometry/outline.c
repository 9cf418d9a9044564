#include "base/exact.h"

#include "base/error.h"
#include "base/memory.h"
#include "geometry/outline.h"

// Points nearer than this to the one before are the same point, in px.
#define OUTLINE_WELD 1e-6

enum {
    OUTLINE_MAX_POINTS = 1 << 20
};

SureGeometry sure_box(double x, double y, double width, double height)
{
    return (SureGeometry){.type = SURE_GEOMETRY_BOX, .box = {x, y, width, height}};
}

SureGeometry sure_polygon(const SureVec2 *points, int count)
{
    return (SureGeometry){.type = SURE_GEOMETRY_POLYGON, .points = points, .point_count = count};
}

SureGeometry sure_polyline(const SureVec2 *points, int count)
{
    return (SureGeometry){.type = SURE_GEOMETRY_POLYLINE, .points = points, .point_count = count};
}

SureGeometry sure_circle(double x, double y, double radius)
{
    return (SureGeometry){.type = SURE_GEOMETRY_CIRCLE, .center = {x, y}, .radius = radius};
}

static bool same_point(SureVec2 a, SureVec2 b)
{
    return fabs(a.x - b.x) < OUTLINE_WELD && fabs(a.y - b.y) < OUTLINE_WELD;
}

// Counts the points without their repeats, and copies them to `kept` unless that is NULL.
static int weld_points(const SureGeometry *geometry, SureVec2 *kept)
{
    const SureVec2 *points = geometry->points;
    int end = geometry->point_count;
    while (geometry->type == SURE_GEOMETRY_POLYGON && end > 1 &&
           same_point(points[end - 1], points[0])) {
        end--;
    }
    int count = 0;
    for (int i = 0, last = 0; i < end; i++) {
        if (i == 0 || !same_point(points[i], points[last])) {
            if (kept) {
                kept[count] = points[i];
            }
            count++;
            last = i;
        }
    }
    return count;
}

static bool check_points(const SureGeometry *geometry, SureError *error)
{
    bool polygon = geometry->type == SURE_GEOMETRY_POLYGON;
    const char *name = polygon ? "polygon" : "polyline";
    int needed = polygon ? 3 : 2;
    if (geometry->point_count > OUTLINE_MAX_POINTS) {
        return sure_fail(error, SURE_ERROR_LIMIT, "a %s has at most %d points, not %d", name,
                         OUTLINE_MAX_POINTS, geometry->point_count);
    }
    for (int i = 0; geometry->points && i < geometry->point_count; i++) {
        if (!vec_in_range(geometry->points[i])) {
            return sure_fail(error, SURE_ERROR_ARGUMENT,
                             "point %d of the %s is not finite, or is past 1e9 px", i + 1, name);
        }
    }
    if (!geometry->points || weld_points(geometry, NULL) < needed) {
        return sure_fail(error, SURE_ERROR_ARGUMENT, "a %s needs at least %d different points",
                         name, needed);
    }
    return true;
}

// The length of an outline's block, in vectors: a point and a normal each, and two for a run.
static size_t outline_block_length(int point_count)
{
    return 2 * (size_t)point_count + 2 * ((size_t)point_count / OUTLINE_RUN + 1);
}

static void measure_edges(Outline *outline, SureVec2 *normals, Bounds *runs)
{
    const SureGeometry *geometry = &outline->geometry;
    bool polygon = geometry->type == SURE_GEOMETRY_POLYGON;
    bool clockwise = polygon && sure_polygon_area(geometry->points, geometry->point_count) > 0;
    outline->bounds = bounds_between(geometry->points[0], geometry->points[0]);
    for (int i = 0; i < outline->edge_count; i++) {
        SureVec2 a = geometry->points[i];
        SureVec2 b = outline_edge_end(outline, i);
        double length = vec_length(vec_sub(b, a));
        // A polyline has no outside, so its normals point up, as a one-way needs.
        bool leftward = polygon ? clockwise : b.x >= a.x;
        SureVec2 out = leftward ? vec_make(b.y - a.y, a.x - b.x) : vec_make(a.y - b.y, b.x - a.x);
        normals[i] = vec_make(out.x / length, out.y / length);
        Bounds bounds = bounds_between(a, b);
        Bounds *run = &runs[i / OUTLINE_RUN];
        *run = i % OUTLINE_RUN == 0 ? bounds : bounds_union(*run, bounds);
        outline->bounds = bounds_union(outline->bounds, bounds);
    }
    outline->normals = normals;
    outline->runs = runs;
}

static bool create_chain(Outline *outline, const SureGeometry *geometry,
                         const SureAllocator *allocator, SureError *error)
{
    if (!check_points(geometry, error)) {
        return false;
    }
    int count = weld_points(geometry, NULL);
    SureVec2 *block = sure_allocate(allocator, outline_block_length(count), sizeof *block, error);
    if (!block) {
        return false;
    }
    weld_points(geometry, block);
    bool polygon = geometry->type == SURE_GEOMETRY_POLYGON;
    outline->geometry = polygon ? sure_polygon(block, count) : sure_polyline(block, count);
    outline->edge_count = polygon ? count : count - 1;
    measure_edges(outline, block + count, (Bounds *)(block + 2 * (size_t)count));
    if (polygon && !sure_outline_is_simple(outline, error)) {
        sure_outline_destroy(outline, allocator);
        return false;
    }
    return true;
}

static bool check_extent(Bounds bounds, const char *name, const char *size, SureError *error)
{
    if (!vec_in_range(bounds.min) || !vec_in_range(bounds.max)) {
        return sure_fail(error, SURE_ERROR_ARGUMENT, "the %s is not finite, or is past 1e9 px",
                         name);
    }
    if (bounds.max.x <= bounds.min.x || bounds.max.y <= bounds.min.y) {
        return sure_fail(error, SURE_ERROR_ARGUMENT, "a %s's %s must be above 0", name, size);
    }
    return true;
}

bool sure_outline_create(Outline *outline, const SureGeometry *geometry,
                         const SureAllocator *allocator, SureError *error)
{
    *outline = (Outline){0};
    SureRect box = geometry->box;
    SureVec2 center = geometry->center;
    switch (geometry->type) {
    case SURE_GEOMETRY_BOX:
        outline->geometry = sure_box(box.x, box.y, box.width, box.height);
        outline->bounds = bounds_of_rect(box);
        return check_extent(outline->bounds, "box", "width and height", error);
    case SURE_GEOMETRY_CIRCLE:
        outline->geometry = sure_circle(center.x, center.y, geometry->radius);
        outline->bounds =
            bounds_grow((Bounds){center, center}, vec_make(geometry->radius, geometry->radius));
        return check_extent(outline->bounds, "circle", "radius", error);
    case SURE_GEOMETRY_POLYGON:
    case SURE_GEOMETRY_POLYLINE:
        return create_chain(outline, geometry, allocator, error);
    default:
        return sure_fail(error, SURE_ERROR_ARGUMENT, "%d is not a type of geometry",
                         (int)geometry->type);
    }
}

void sure_outline_destroy(Outline *outline, const SureAllocator *allocator)
{
    sure_release(allocator, (void *)outline->geometry.points,
                 outline_block_length(outline->geometry.point_count), sizeof(SureVec2));
    *outline = (Outline){0};
}

// Calls `visit` for the edges of a polygon or polyline whose bounds meet `area`.
static void chain_edges(const Outline *outline, Bounds area, EdgeFn *visit, void *context)
{
    bool two_sided = outline->geometry.type == SURE_GEOMETRY_POLYLINE;
    for (int i = 0; i < outline->edge_count; i++) {
        if (i % OUTLINE_RUN == 0 && !bounds_meet(outline->runs[i / OUTLINE_RUN], area)) {
            i += OUTLINE_RUN - 1;
            continue;
        }
        SureVec2 a = outline->geometry.points[i];
        SureVec2 b = outline_edge_end(outline, i);
        if (bounds_meet(bounds_between(a, b), area)) {
            visit(&(Edge){a, b, outline->normals[i], 0, two_sided}, context);
        }
    }
}

static Bounds rounded_box_core(const Outline *outline)
{
    double radius = outline->geometry.radius;
    return bounds_grow(outline->bounds, vec_make(-radius, -radius));
}

// The straight part of each side that has one, and a circle at each corner.
static void rounded_box_edges(const Outline *outline, Bounds area, EdgeFn *visit, void *context)
{
    Bounds box = outline->bounds;
    Bounds core = rounded_box_core(outline);
    bool wide = core.max.x - core.min.x > OUTLINE_WELD;
    bool tall = core.max.y - core.min.y > OUTLINE_WELD;
    if (wide) {
        each_box_edge((Bounds){{core.min.x, box.min.y}, {core.max.x, box.max.y}},
                      BOX_TOP | BOX_BOTTOM, area, visit, context);
    }
    if (tall) {
        each_box_edge((Bounds){{box.min.x, core.min.y}, {box.max.x, core.max.y}},
                      BOX_LEFT | BOX_RIGHT, area, visit, context);
    }
    for (int row = 0; row <= tall; row++) {
        for (int column = 0; column <= wide; column++) {
            SureVec2 center = {column ? core.max.x : core.min.x, row ? core.max.y : core.min.y};
            visit(&(Edge){center, center, {0, -1}, outline->geometry.radius, true}, context);
        }
    }
}

void sure_outline_edges(const Outline *outline, Bounds area, EdgeFn *visit, void *context)
{
    if (!bounds_meet(outline->bounds, area)) {
        return;
    }
    const SureGeometry *geometry = &outline->geometry;
    if (geometry->type == SURE_GEOMETRY_CIRCLE) {
        visit(&(Edge){geometry->center, geometry->center, {0, -1}, geometry->radius, true},
              context);
    } else if (geometry->type == SURE_GEOMETRY_BOX && geometry->radius > 0) {
        rounded_box_edges(outline, area, visit, context);
    } else if (geometry->type == SURE_GEOMETRY_BOX) {
        each_box_edge(outline->bounds, BOX_ALL_SIDES, area, visit, context);
    } else {
        chain_edges(outline, area, visit, context);
    }
}

typedef struct CrossingCount {
    SureVec2 point;
    bool odd;
} CrossingCount;

static void count_crossing_above(const Edge *edge, void *context)
{
    CrossingCount *count = context;
    SureVec2 a = vec_sub(edge->a, count->point);
    SureVec2 b = vec_sub(edge->b, count->point);
    if ((a.x > 0) != (b.x > 0) && (vec_cross(a, b) > 0) == (b.x > 0)) {
        count->odd = !count->odd;
    }
}

bool sure_outline_holds(const Outline *outline, SureVec2 point)
{
    const SureGeometry *geometry = &outline->geometry;
    if (!bounds_hold(outline->bounds, (Bounds){point, point})) {
        return false;
    }
    if (geometry->type == SURE_GEOMETRY_CIRCLE) {
        SureVec2 out = vec_sub(point, geometry->center);
        return vec_dot(out, out) < geometry->radius * geometry->radius;
    }
    if (geometry->type == SURE_GEOMETRY_POLYGON) {
        CrossingCount count = {point, false};
        Bounds above = {{point.x, outline->bounds.min.y}, point};
        chain_edges(outline, above, count_crossing_above, &count);
        return count.odd;
    }
    if (geometry->type == SURE_GEOMETRY_BOX && geometry->radius > 0) {
        Bounds core = rounded_box_core(outline);
        SureVec2 out = {point.x - real_clamp(point.x, core.min.x, core.max.x),
                        point.y - real_clamp(point.y, core.min.y, core.max.y)};
        return vec_dot(out, out) < geometry->radius * geometry->radius;
    }
    return geometry->type == SURE_GEOMETRY_BOX;
}
