#include "scene/outline.h"

#include "base/rect.h"

#include <math.h>
#include <stdlib.h>

enum {
    CIRCLE_POINTS = 48
};

typedef struct Visit {
    const SureWorld *world;
    const View *view;
    OutlineFn *visit;
    const void *context;
} Visit;

static int point_count(const SureGeometry *geometry)
{
    if (geometry->type == SURE_GEOMETRY_BOX) {
        return 4;
    }
    if (geometry->type == SURE_GEOMETRY_CIRCLE) {
        return CIRCLE_POINTS;
    }
    return geometry->point_count;
}

static SureVec2 point_of(const SureGeometry *geometry, int index)
{
    if (geometry->type == SURE_GEOMETRY_BOX) {
        SureRect box = geometry->box;
        bool is_right = index == 1 || index == 2;
        bool is_bottom = index >= 2;
        return (SureVec2){box.x + (is_right ? box.width : 0), box.y + (is_bottom ? box.height : 0)};
    }
    if (geometry->type == SURE_GEOMETRY_CIRCLE) {
        double angle = index * (6.283185307179586 / CIRCLE_POINTS);
        return (SureVec2){geometry->center.x + geometry->radius * cos(angle),
                          geometry->center.y + geometry->radius * sin(angle)};
    }
    return geometry->points[index];
}

// Takes a moving shape back from the end of its tick to the moment shown.
static SureVec2 offset_between_ticks(const Visit *visit, SureId id, SureVec2 offset)
{
    double tick = ceil(visit->view->ticks);
    double back = tick - visit->view->ticks;
    if (back == 0) {
        return offset;
    }
    SureVec2 now = sure_world_offset(visit->world, id, (SureTick)tick);
    SureVec2 before = sure_world_offset(visit->world, id, (SureTick)tick - 1);
    return (SureVec2){offset.x + (before.x - now.x) * back, offset.y + (before.y - now.y) * back};
}

static void take_outline(const SurePiece *piece, const SureGeometry *geometry, SureVec2 offset,
                         void *context)
{
    const Visit *visit = context;
    int count = point_count(geometry);
    SureVec2 few[CIRCLE_POINTS];
    SureVec2 *points = count <= CIRCLE_POINTS ? few : malloc((size_t)count * sizeof *points);
    if (!points) {
        return;
    }
    offset = piece->column < 0 ? offset_between_ticks(visit, piece->id, offset) : offset;
    SureRect bounds = {0};
    for (int i = 0; i < count; i++) {
        SureVec2 point = point_of(geometry, i);
        point = (SureVec2){point.x + offset.x, point.y + offset.y};
        if (i == 0) {
            bounds = rect_around(point, 0);
        }
        bounds = rect_union(bounds, rect_around(point, 0));
        points[i] = view_point(visit->view, point);
    }
    Outline outline = {piece, points, count, geometry->type != SURE_GEOMETRY_POLYLINE, bounds};
    visit->visit(&outline, visit->context);
    if (points != few) {
        free(points);
    }
}

void outlines_visit(const SureWorld *world, const View *view, OutlineFn *visit, const void *context)
{
    // What is drawn for a shape, such as a flag, may reach beyond it.
    double margin = view->area.height / 8;
    SureRect area = {view->area.x - margin, view->area.y - margin, view->area.width + 2 * margin,
                     view->area.height + 2 * margin};
    Visit state = {world, view, visit, context};
    sure_world_outlines(world, (SureTick)ceil(view->ticks), area, take_outline, &state);
}
