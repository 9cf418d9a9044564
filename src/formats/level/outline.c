// A level has to load to the same bits everywhere, or its replays would not travel.
#include "base/exact.h"

#include "formats/level/outline.h"

#include "base/trig.h"
#include "formats/common/names.h"

#include <math.h>
#include <string.h>

// A transformed circle is still one while its two axes differ by no more than rounding.
#define ROUND_TOLERANCE 1e-12

// The sides of a whole ellipse. They stray from it by under 0.5% of its radius.
enum {
    ROUND_SIDES = 32
};

static SureGeometry transform_points(SureArena *arena, const Transform *transform,
                                     SureGeometry outline)
{
    SureVec2 *points = sure_arena_allocate(arena, (size_t)outline.point_count, sizeof *points);
    outline.point_count = points ? outline.point_count : 0;
    for (int i = 0; i < outline.point_count; i++) {
        points[i] = sure_transform_point(transform, outline.points[i]);
    }
    outline.points = points;
    return outline;
}

static SureGeometry transform_box(SureArena *arena, const Transform *transform, SureRect box)
{
    if ((transform->across.y == 0 && transform->down.x == 0) ||
        (transform->across.x == 0 && transform->down.y == 0)) {
        box = sure_transform_rect(transform, box);
        return sure_box(box.x, box.y, box.width, box.height);
    }
    double right = box.x + box.width;
    double bottom = box.y + box.height;
    SureVec2 corners[] = {{box.x, box.y}, {right, box.y}, {right, bottom}, {box.x, bottom}};
    return transform_points(arena, transform, sure_polygon(corners, 4));
}

static SureGeometry transform_circle(SureArena *arena, const Transform *transform,
                                     SureGeometry circle)
{
    SureVec2 across = transform->across;
    SureVec2 down = transform->down;
    double width = sqrt(across.x * across.x + across.y * across.y);
    if (fabs(width - sqrt(down.x * down.x + down.y * down.y)) <= width * ROUND_TOLERANCE) {
        SureVec2 center = sure_transform_point(transform, circle.center);
        return sure_circle(center.x, center.y, circle.radius * width);
    }
    SureVec2 points[ROUND_SIDES];
    for (int i = 0; i < ROUND_SIDES; i++) {
        SureVec2 out = sure_direction(360.0 * i / ROUND_SIDES);
        points[i] = (SureVec2){circle.center.x + out.x * circle.radius,
                               circle.center.y + out.y * circle.radius};
    }
    return transform_points(arena, transform, sure_polygon(points, ROUND_SIDES));
}

SureGeometry sure_transform_geometry(SureArena *arena, const Transform *transform,
                                     SureGeometry geometry)
{
    switch (geometry.type) {
    case SURE_GEOMETRY_BOX:
        return transform_box(arena, transform, geometry.box);
    case SURE_GEOMETRY_CIRCLE:
        return transform_circle(arena, transform, geometry);
    default:
        return transform_points(arena, transform, geometry);
    }
}

// Stretches an outline in a square of 1 by 1 to `size`.
static SureGeometry stretch(SureArena *arena, SureGeometry unit, SureVec2 size)
{
    static const SureVec2 diagonal[] = {{0, 0}, {1, 1}};
    Transform transform = {.across = {size.x, 0}, .down = {0, size.y}};
    bool is_flat = size.x == 0 || size.y == 0;
    return sure_transform_geometry(arena, &transform, is_flat ? sure_polyline(diagonal, 2) : unit);
}

SureGeometry sure_rectangle(SureArena *arena, SureVec2 size)
{
    if (size.x > 0 && size.y > 0) {
        return sure_box(0, 0, size.x, size.y);
    }
    return stretch(arena, sure_box(0, 0, 1, 1), size);
}

SureGeometry sure_ellipse(SureArena *arena, SureVec2 size)
{
    return stretch(arena, sure_circle(0.5, 0.5, 0.5), size);
}

SureGeometry sure_capsule(SureArena *arena, SureVec2 size)
{
    if (size.x == size.y || size.x <= 0 || size.y <= 0) {
        return sure_ellipse(arena, size);
    }
    enum {
        END_POINTS = ROUND_SIDES / 2 + 1
    };
    bool is_wide = size.x > size.y;
    double radius = (is_wide ? size.y : size.x) / 2;
    SureVec2 points[2 * END_POINTS];
    for (int i = 0; i < END_POINTS; i++) {
        SureVec2 out = sure_direction((is_wide ? 90 : 180) + 360.0 * i / ROUND_SIDES);
        points[i] = (SureVec2){radius + out.x * radius, radius + out.y * radius};
        points[END_POINTS + i] = (SureVec2){size.x - points[i].x, size.y - points[i].y};
    }
    Transform in_place = sure_turn(0, (SureVec2){0, 0});
    return transform_points(arena, &in_place, sure_polygon(points, 2 * END_POINTS));
}

SureGeometry sure_named_outline(SureArena *arena, const char *name, SureVec2 size)
{
    if (!sure_name_has(name, "slope ramp slopeup slopedown rampup rampdown")) {
        return sure_rectangle(arena, size);
    }
    bool falls = sure_name_has(name, "down fall falling descending slopedown rampdown");
    bool to_left = sure_name_has(name, "left l");
    if (!falls && !to_left &&
        !sure_name_has(name, "up rise rising ascending slopeup rampup right r")) {
        return sure_rectangle(arena, size);
    }
    bool rises = falls == to_left;
    // A numbered or lettered pair reads from left to right.
    bool is_low = sure_name_has(name, "low lower lo bottom");
    bool is_high = !is_low && sure_name_has(name, "high higher upper hi top");
    if (!is_low && !is_high) {
        is_low = sure_name_has(name, rises ? "1 01 a" : "2 02 b");
        is_high = !is_low && sure_name_has(name, rises ? "2 02 b" : "1 01 a");
    }
    double foot = rises ? 0 : 1;
    SureVec2 points[] = {{foot, 1}, {1 - foot, 1}, {1 - foot, is_low ? 0.5 : 0}, {foot, 0.5}};
    return stretch(arena, sure_polygon(points, is_high ? 4 : 3), size);
}

SureGeometry sure_polygon_edge(SureArena *arena, SureGeometry polygon)
{
    size_t count = (size_t)polygon.point_count;
    SureVec2 *points = count > 0 ? sure_arena_allocate(arena, count + 1, sizeof *points) : NULL;
    if (!points) {
        return sure_polyline(NULL, 0);
    }
    memcpy(points, polygon.points, count * sizeof *points);
    points[count] = points[0];
    return sure_polyline(points, polygon.point_count + 1);
}

SureRect sure_geometry_bounds(SureGeometry geometry)
{
    if (geometry.type == SURE_GEOMETRY_BOX) {
        return geometry.box;
    }
    if (geometry.type == SURE_GEOMETRY_CIRCLE) {
        return (SureRect){geometry.center.x - geometry.radius, geometry.center.y - geometry.radius,
                          2 * geometry.radius, 2 * geometry.radius};
    }
    SureRect bounds = {0};
    for (int i = 0; i < geometry.point_count; i++) {
        SureRect point = {geometry.points[i].x, geometry.points[i].y, 0, 0};
        bounds = i == 0 ? point : rect_union(bounds, point);
    }
    return bounds;
}
