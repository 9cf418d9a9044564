// Showing the world and a mover to a renderer, as outlines or as lines.
#include "base/exact.h"

#include "base/trig.h"
#include "surefoot/debug.h"
#include "world/scan.h"

#define DEBUG_BODY_COLOR 0xFFFFFFFF
#define DEBUG_PATH_COLOR 0x9AA0B4FF
#define DEBUG_ARC_STEPS 6 // to a quarter of a circle

static void each_piece_in_order(const SureWorld *world, SureTick tick, SureRect area,
                                PieceFn *visit, void *context)
{
    Bounds bounds = bounds_of_rect(area);
    if (!(bounds.min.x <= bounds.max.x && bounds.min.y <= bounds.max.y)) {
        return;
    }
    PieceSearch search = {world, tick, {UINT32_MAX, ROLES_ALL}, bounds};
    for (uint32_t slot = 0; slot < world->item_count; slot++) {
        sure_find_item_pieces(&search, slot, visit, context);
    }
    for (int i = 0; i < world->situation.guest_count; i++) {
        uint32_t slot = world->situation.guests[i].slot;
        if (slot >= world->item_count) {
            sure_find_item_pieces(&search, slot, visit, context);
        }
    }
}

typedef struct OutlineCall {
    SureOutlineFn *outline;
    void *context;
} OutlineCall;

// Hands over a turned outline. A box becomes a polygon, and a polygon with more points than there
// is room for becomes several polylines.
static void report_turned_outline(const OutlineCall *call, const Piece *piece)
{
    SurePiece named = source_piece(&piece->source);
    const Turn *turn = &piece->swing->turn;
    SureGeometry geometry = piece->parts->geometry;
    if (geometry.type == SURE_GEOMETRY_CIRCLE) {
        geometry.center = turn_point(turn, geometry.center);
        call->outline(&named, &geometry, piece->offset, call->context);
        return;
    }
    Bounds box = piece->parts->bounds;
    SureVec2 corners[] = {box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}};
    if (geometry.type == SURE_GEOMETRY_BOX) {
        geometry = sure_polygon(corners, 4);
    }
    bool closed = geometry.type == SURE_GEOMETRY_POLYGON;
    bool whole = geometry.point_count <= SURE_MAX_TURNED_POINTS;
    int total = geometry.point_count + (closed && !whole);
    SureVec2 points[SURE_MAX_TURNED_POINTS];
    for (int first = 0; first < total - 1; first += SURE_MAX_TURNED_POINTS - 1) {
        int count = 0;
        for (; count < SURE_MAX_TURNED_POINTS && first + count < total; count++) {
            points[count] =
                turn_point(turn, geometry.points[(first + count) % geometry.point_count]);
        }
        SureGeometry part =
            closed && whole ? sure_polygon(points, count) : sure_polyline(points, count);
        call->outline(&named, &part, piece->offset, call->context);
    }
}

static void report_outlines(const Piece *piece, void *context)
{
    const OutlineCall *call = context;
    if (piece->swing) {
        report_turned_outline(call, piece);
        return;
    }
    SurePiece named = source_piece(&piece->source);
    for (int i = 0; i < piece->part_count; i++) {
        call->outline(&named, &piece->parts[i].geometry, piece->offset, call->context);
    }
}

void sure_world_outlines(const SureWorld *world, SureTick tick, SureRect area,
                         SureOutlineFn *outline, void *context)
{
    each_piece_in_order(world, tick, area, report_outlines, &(OutlineCall){outline, context});
}

typedef struct DebugPen {
    SureLineFn *line;
    void *context;
    const SureWorld *world;
    uint32_t color;
    SureVec2 offset;
    bool tops_only;
} DebugPen;

static void pen_line(const DebugPen *pen, SureVec2 from, SureVec2 to)
{
    pen->line(vec_add(from, pen->offset), vec_add(to, pen->offset), pen->color, pen->context);
}

static void pen_hull(const DebugPen *pen, const Hull *hull, SureVec2 center)
{
    static const SureVec2 corners[] = {{1, 1}, {-1, 1}, {-1, -1}, {1, -1}};
    SureVec2 last = {center.x + hull->core.x + hull->radius, center.y - hull->core.y};
    for (int quarter = 0; quarter < 4; quarter++) {
        SureVec2 corner = {center.x + corners[quarter].x * hull->core.x,
                           center.y + corners[quarter].y * hull->core.y};
        for (int step = 0; step <= DEBUG_ARC_STEPS; step++) {
            double degrees = 90 * (quarter + (double)step / DEBUG_ARC_STEPS);
            SureVec2 next = vec_along(corner, sure_direction(degrees), hull->radius);
            if (!vec_equal(last, next)) {
                pen_line(pen, last, next);
            }
            last = next;
        }
    }
}

static void pen_edge(const Edge *edge, void *context)
{
    const DebugPen *pen = context;
    if (edge->radius > 0) {
        pen_hull(pen, &(Hull){{0, 0}, edge->radius}, edge->a);
    } else if (!pen->tops_only || edge->normal.y < 0) {
        pen_line(pen, edge->a, edge->b);
    }
}

static void pen_path(DebugPen *pen, const Item *item)
{
    const SurePath *path = &item->route.path;
    pen->color = DEBUG_PATH_COLOR;
    pen->offset = item_turns(item) ? item->spin.pivot : bounds_middle(item->outline.bounds);
    SureVec2 home = {0, 0};
    for (int i = 0; i < path->stop_count; i++) {
        pen_line(pen, i > 0 ? path->stops[i - 1] : home, path->stops[i]);
    }
    if (path->loop && path->stop_count > 1) {
        pen_line(pen, path->stops[path->stop_count - 1], home);
    }
}

static void pen_piece(const Piece *piece, void *context)
{
    static const uint32_t role_colors[] = {0x4CE0FFFF, 0xFFD23CFF, 0xC08CFFFF, 0xFF4C4CFF,
                                           0x5CFF7AFF, 0xFF9CE0FF, 0xFFA04CFF};
    DebugPen *pen = context;
    SureRole role = piece->source.surface->role;
    pen->color = role_colors[role];
    pen->offset = piece->offset;
    pen->tops_only = role == SURE_ROLE_ONE_WAY;
    if (piece->grid) {
        const PieceSource *cell = &piece->source;
        const TileKind *kind = &piece->grid->kinds[cell->tile];
        unsigned hidden = sure_grid_hidden_sides(piece->grid, cell->column, cell->row, UINT32_MAX);
        for (const TileEdge *edge = kind->edges; edge < kind->edges + kind->edge_count; edge++) {
            if (!(edge->side & hidden)) {
                pen_edge(&edge->edge, pen);
            }
        }
        return;
    }
    Bounds all = bounds_shift(piece->bounds, vec_scale(piece->offset, -1));
    sure_piece_edges(piece, bounds_grow(all, vec_make(1, 1)), pen_edge, pen);
    pen_path(pen, world_slot(pen->world, piece->source.id.index));
}

void sure_debug_draw_world(const SureWorld *world, SureTick tick, SureRect area, SureLineFn *line,
                           void *context)
{
    DebugPen pen = {.line = line, .context = context, .world = world};
    each_piece_in_order(world, tick, area, pen_piece, &pen);
}

void sure_debug_draw_mover(const SureMover *mover, const SureBody *body,
                           const SureMoveResult *result, SureLineFn *line, void *context)
{
    static const uint32_t side_colors[] = {0x5CFF7AFF, 0xFF9C3CFF, 0xFF5CD2FF};
    DebugPen pen = {.line = line, .context = context, .color = DEBUG_BODY_COLOR};
    Shell shell = shell_of_body(body);
    pen_hull(&pen, &shell.outer, shell_center(&shell, mover->position));
    double size = shell.half.x / 3;
    for (int i = 0; result && i < result->contact_count; i++) {
        const SureContact *contact = &result->contacts[i];
        SureVec2 n = contact->normal;
        SureVec2 point = vec_along(shell_center(&shell, contact->position), n, -shell.outer.radius);
        point.x -= real_sign(n.x) * shell.outer.core.x;
        point.y -= real_sign(n.y) * shell.outer.core.y;
        SureVec2 across = {-n.y, n.x};
        pen.color = side_colors[contact->side];
        pen_line(&pen, point, vec_along(point, n, 4 * size));
        pen_line(&pen, vec_along(point, across, -size), vec_along(point, across, size));
    }
}
