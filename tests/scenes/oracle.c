#include "scenes/oracle.h"

#include <math.h>
#include <stdlib.h>

static double least(double a, double b)
{
    return a < b ? a : b;
}

static double most(double a, double b)
{
    return a > b ? a : b;
}

static Extent moved(Extent bounds, double x, double y)
{
    return (Extent){bounds.left + x, bounds.top + y, bounds.right + x, bounds.bottom + y};
}

Extent extent_grown(Extent bounds, double by)
{
    return (Extent){bounds.left - by, bounds.top - by, bounds.right + by, bounds.bottom + by};
}

Extent extent_including(Extent bounds, SureVec2 point)
{
    return (Extent){least(bounds.left, point.x), least(bounds.top, point.y),
                    most(bounds.right, point.x), most(bounds.bottom, point.y)};
}

static bool apart(Extent a, Extent b)
{
    return a.left > b.right || b.left > a.right || a.top > b.bottom || b.top > a.bottom;
}

Figure figure_at(const SureBodyDef *body, SureVec2 feet, double shrink)
{
    Extent outer = {feet.x - body->width / 2, feet.y - body->height, feet.x + body->width / 2,
                    feet.y};
    if (body->shape == SURE_BODY_BOX) {
        return (Figure){extent_grown(outer, -most(shrink, 0)), most(-shrink, 0)};
    }
    double radius = least(body->width, body->height) / 2;
    return (Figure){extent_grown(outer, -radius), radius - shrink};
}

static Extent extent_framed(Extent bounds, Frame frame)
{
    SureVec2 a = frame_apply(frame, (SureVec2){bounds.left, bounds.top});
    SureVec2 b = frame_apply(frame, (SureVec2){bounds.right, bounds.bottom});
    return extent_including(extent_including(EXTENT_EMPTY, a), b);
}

Figure figure_framed(Figure figure, Frame frame)
{
    return (Figure){extent_framed(figure.core, frame), figure.radius};
}

static double point_to_bounds(SureVec2 point, Extent bounds)
{
    double x = most(0, most(bounds.left - point.x, point.x - bounds.right));
    double y = most(0, most(bounds.top - point.y, point.y - bounds.bottom));
    return sqrt(x * x + y * y);
}

static double point_to_segment(SureVec2 point, SureVec2 a, SureVec2 b)
{
    double x = b.x - a.x;
    double y = b.y - a.y;
    double along = ((point.x - a.x) * x + (point.y - a.y) * y) / (x * x + y * y);
    along = most(0, least(1, along));
    x = a.x + x * along - point.x;
    y = a.y + y * along - point.y;
    return sqrt(x * x + y * y);
}

// The distance from a segment to a rectangle. They cross when their bounds meet and the rectangle
// has corners on both sides of the line. Otherwise the nearest points include an end or a corner.
static double segment_to_bounds(SureVec2 a, SureVec2 b, Extent bounds)
{
    double distance = least(point_to_bounds(a, bounds), point_to_bounds(b, bounds));
    int on_the_left = 0;
    for (int i = 0; i < 4; i++) {
        SureVec2 corner = {i & 1 ? bounds.left : bounds.right, i & 2 ? bounds.top : bounds.bottom};
        distance = least(distance, point_to_segment(corner, a, b));
        on_the_left += (b.x - a.x) * (corner.y - a.y) > (b.y - a.y) * (corner.x - a.x);
    }
    Extent span = {least(a.x, b.x), least(a.y, b.y), most(a.x, b.x), most(a.y, b.y)};
    if (!apart(span, bounds) && on_the_left > 0 && on_the_left < 4) {
        return 0;
    }
    return distance;
}

static bool segment_is_within(SureVec2 a, SureVec2 b, Figure figure)
{
    Extent span = {least(a.x, b.x), least(a.y, b.y), most(a.x, b.x), most(a.y, b.y)};
    return !apart(span, extent_grown(figure.core, figure.radius)) &&
           segment_to_bounds(a, b, figure.core) <= figure.radius;
}

// A point is inside when an odd number of edges lie to its right.
static bool polygon_holds(const SureVec2 *points, int count, SureVec2 point)
{
    bool inside = false;
    for (int i = 0; i < count; i++) {
        SureVec2 a = points[i];
        SureVec2 b = points[(i + 1) % count];
        if ((a.y > point.y) != (b.y > point.y)) {
            inside ^= point.x < a.x + (b.x - a.x) * (point.y - a.y) / (b.y - a.y);
        }
    }
    return inside;
}

int oracle_edge_count(const OraclePiece *piece)
{
    if (piece->shape.type == SURE_GEOMETRY_POLYGON) {
        return piece->shape.point_count;
    }
    return piece->shape.point_count - 1;
}

SureVec2 oracle_piece_motion(const OraclePiece *piece)
{
    return (SureVec2){piece->offset.x - piece->last_offset.x,
                      piece->offset.y - piece->last_offset.y};
}

double oracle_piece_speed_at(const OraclePiece *piece, double arm)
{
    return piece->shape.speed + fabs(piece->shape.spin) * RADIANS_PER_DEGREE * arm;
}

double oracle_piece_speed(const OraclePiece *piece)
{
    return oracle_piece_speed_at(piece, piece->arm);
}

static SureVec2 offset_at(const OraclePiece *piece, double time)
{
    SureVec2 motion = oracle_piece_motion(piece);
    return (SureVec2){piece->offset.x - motion.x * (1 - time),
                      piece->offset.y - motion.y * (1 - time)};
}

// A turn is its cosine and its sine.
static SureVec2 turn_at(const OraclePiece *piece, double time)
{
    double angle = piece->angle - (piece->angle - piece->last_angle) * (1 - time);
    return (SureVec2){cos(angle), sin(angle)};
}

static SureVec2 turned(SureVec2 point, SureVec2 pivot, SureVec2 turn)
{
    double x = point.x - pivot.x;
    double y = point.y - pivot.y;
    return (SureVec2){pivot.x + (x * turn.x - y * turn.y), pivot.y + (x * turn.y + y * turn.x)};
}

SureVec2 oracle_piece_point(const OraclePiece *piece, SureVec2 point, double time)
{
    if (piece->shape.spin != 0) {
        point = turned(point, piece->shape.pivot, turn_at(piece, time));
    }
    SureVec2 offset = offset_at(piece, time);
    return (SureVec2){point.x + offset.x, point.y + offset.y};
}

SureVec2 oracle_piece_carry(const OraclePiece *piece, SureVec2 point)
{
    if (piece->shape.spin != 0) {
        double angle = piece->angle - piece->last_angle;
        point = turned(point, oracle_piece_point(piece, piece->shape.pivot, 0),
                       (SureVec2){cos(angle), sin(angle)});
    }
    SureVec2 motion = oracle_piece_motion(piece);
    return (SureVec2){point.x + motion.x, point.y + motion.y};
}

bool oracle_piece_meets(const OraclePiece *piece, Figure figure)
{
    return oracle_piece_meets_at(piece, figure, 1);
}

// Whether a figure meets a piece whose points are at `points`.
static bool outline_meets(const OraclePiece *piece, const SureVec2 *points, Figure figure)
{
    const PlanShape *shape = &piece->shape;
    if (shape->type == SURE_GEOMETRY_CIRCLE) {
        return point_to_bounds(points[0], figure.core) <= shape->radius + figure.radius;
    }
    for (int i = 0; i < oracle_edge_count(piece); i++) {
        SureVec2 next = points[(i + 1) % shape->point_count];
        if (segment_is_within(points[i], next, figure)) {
            return true;
        }
    }
    return shape->type == SURE_GEOMETRY_POLYGON &&
           polygon_holds(points, shape->point_count, (SureVec2){figure.core.left, figure.core.top});
}

bool oracle_piece_meets_at(const OraclePiece *piece, Figure figure, double time)
{
    const PlanShape *shape = &piece->shape;
    SureVec2 offset = offset_at(piece, time);
    figure.core = moved(figure.core, -offset.x, -offset.y);
    if (apart(extent_grown(figure.core, figure.radius), piece->bounds)) {
        return false;
    }
    if (shape->spin == 0) {
        return outline_meets(piece, shape->points, figure);
    }
    SureVec2 points[PLAN_POINTS] = {{0}};
    SureVec2 turn = turn_at(piece, time);
    for (int i = 0; i < shape->point_count; i++) {
        points[i] = turned(shape->points[i], shape->pivot, turn);
    }
    return outline_meets(piece, points, figure);
}

bool oracle_piece_is(const OraclePiece *piece, unsigned which)
{
    return !piece->absent && (which & SURE_ROLE_BIT(piece->shape.role)) &&
           (which & (plan_moves(&piece->shape) ? ORACLE_MOVING : ORACLE_STILL));
}

bool oracle_meets(const Oracle *oracle, unsigned which, Figure figure)
{
    return oracle_meets_at(oracle, which, figure, 1);
}

bool oracle_meets_at(const Oracle *oracle, unsigned which, Figure figure, double time)
{
    Extent box = extent_grown(figure.core, figure.radius);
    for (int i = 0; i < oracle->count; i++) {
        const OraclePiece *piece = &oracle->pieces[i];
        if (piece->shape.speed == 0 && apart(box, piece->bounds)) {
            continue;
        }
        if (oracle_piece_is(piece, which) && oracle_piece_meets_at(piece, figure, time)) {
            return true;
        }
    }
    return false;
}

int oracle_count_corners(const Oracle *oracle, unsigned which, Extent region)
{
    int count = 0;
    for (int i = 0; i < oracle->count; i++) {
        const OraclePiece *piece = &oracle->pieces[i];
        for (int point = 0; oracle_piece_is(piece, which) && point < piece->shape.point_count;
             point++) {
            SureVec2 corner = oracle_piece_point(piece, piece->shape.points[point], 1);
            count += point_to_bounds(corner, region) <= piece->shape.radius;
        }
    }
    return count;
}

void oracle_add(Oracle *oracle, PlanShape shape)
{
    if (shape.type == SURE_GEOMETRY_BOX) {
        shape.type = SURE_GEOMETRY_POLYGON;
        shape.point_count = 4;
        shape.points[2] = shape.points[1];
        shape.points[1].y = shape.points[0].y;
        shape.points[3] = (SureVec2){shape.points[0].x, shape.points[2].y};
    }
    Extent bounds = EXTENT_EMPTY;
    for (int i = 0; i < shape.point_count; i++) {
        bounds = extent_including(bounds, shape.points[i]);
    }
    double arm = 0;
    for (int i = 0; shape.spin != 0 && i < shape.point_count; i++) {
        SureVec2 point = shape.points[i];
        arm = most(arm, hypot(point.x - shape.pivot.x, point.y - shape.pivot.y));
        bounds = extent_grown(extent_including(EXTENT_EMPTY, shape.pivot), arm);
    }
    oracle->pieces[oracle->count++] = (OraclePiece){
        .shape = shape, .bounds = extent_grown(bounds, shape.radius), .arm = arm + shape.radius};
}

void oracle_init(Oracle *oracle, const Plan *plan)
{
    oracle->count = 0;
    for (int i = 0; i < plan->shape_count; i++) {
        oracle_add(oracle, plan->shapes[i]);
        const SureThing *thing = plan_thing(plan, &plan->shapes[i]);
        oracle->pieces[i].kind = thing ? thing->kind : SURE_THING_PLAIN;
        oracle->pieces[i].absent = oracle->pieces[i].kind == SURE_THING_CRATE;
    }
    for (int cell = 0; cell < plan->columns * plan->rows; cell++) {
        if (plan->cells[cell] != SURE_TILE_EMPTY) {
            oracle_add(oracle, plan_cell(plan, cell));
            OraclePiece *piece = &oracle->pieces[oracle->count - 1];
            piece->is_one_way_tile = plan->cells[cell] == SURE_TILE_ONE_WAY;
            piece->cell = piece->bounds;
            piece->cell.bottom += plan->cell_size.y;
        }
    }
}

Oracle *oracle_scratch(void)
{
    static _Thread_local Oracle scratch;
    return &scratch;
}

void oracle_select(Oracle *near, const Oracle *oracle, Extent region)
{
    near->count = 0;
    for (const OraclePiece *piece = oracle->pieces; piece < oracle->pieces + oracle->count;
         piece++) {
        Extent bounds = piece->bounds;
        if (piece->shape.speed > 0) {
            SureVec2 motion = oracle_piece_motion(piece);
            bounds = extent_grown(moved(bounds, piece->offset.x, piece->offset.y),
                                  fabs(motion.x) + fabs(motion.y));
        }
        if (!apart(bounds, region)) {
            near->pieces[near->count++] = *piece;
        }
    }
}

void oracle_reframe(Oracle *oracle, Frame frame)
{
    for (OraclePiece *piece = oracle->pieces; piece < oracle->pieces + oracle->count; piece++) {
        piece->shape = plan_framed(piece->shape, frame);
        piece->bounds = extent_framed(piece->bounds, frame);
        piece->offset = frame_apply(frame, piece->offset);
        piece->last_offset = frame_apply(frame, piece->last_offset);
        piece->angle *= frame_handedness(frame);
        piece->last_angle *= frame_handedness(frame);
        if (piece->is_one_way_tile) {
            Extent cell = piece->cell = extent_framed(piece->cell, frame);
            piece->shape =
                plan_one_way(plan_polyline({cell.left, cell.top}, {cell.right, cell.top}));
            piece->bounds = (Extent){cell.left, cell.top, cell.right, cell.top};
        }
    }
}

bool oracle_piece_wraps(const OraclePiece *piece, SureVec2 from, SureVec2 to)
{
    return piece->shape.wraps && hypot(to.x, to.y) <= hypot(from.x, from.y);
}

void oracle_advance(Oracle *oracle, double seconds)
{
    for (int i = 0; i < oracle->count; i++) {
        OraclePiece *piece = &oracle->pieces[i];
        if (plan_moves(&piece->shape)) {
            piece->last_angle = piece->angle;
            piece->angle = plan_angle(&piece->shape, seconds) * RADIANS_PER_DEGREE;
            piece->last_offset = piece->offset;
            piece->offset = plan_offset(&piece->shape, seconds);
            if (oracle_piece_wraps(piece, piece->last_offset, piece->offset)) {
                piece->last_offset = piece->offset;
            }
        }
    }
}

// A search for a way between two places. It moves a probe over a lattice of points `pitch` apart.
// The probe is the body shrunk by `pitch`, so wherever the body fits, the probe fits at the nearest
// point. It is still thicker than `pitch`, so it cannot jump a wall between two points.
typedef struct Passage {
    const Oracle *oracle;
    const OraclePiece *only; // One moving piece, or NULL for all the still solids.
    const SureBodyDef *body;
    double pitch;
    SureVec2 from, to;
    Extent region;
} Passage;

static bool probe_fits(const Passage *passage, double x, double y)
{
    Figure probe = figure_at(passage->body, (SureVec2){x, y}, passage->pitch);
    if (passage->only) {
        return !oracle_piece_meets(passage->only, probe);
    }
    return !oracle_meets(passage->oracle, ORACLE_SOLIDS & ~ORACLE_MOVING, probe);
}

static bool straight_way(const Passage *passage)
{
    double x = passage->to.x - passage->from.x;
    double y = passage->to.y - passage->from.y;
    int steps = (int)ceil(sqrt(x * x + y * y) / passage->pitch);
    for (int i = 1; i < steps; i++) {
        if (!probe_fits(passage, passage->from.x + x * i / steps,
                        passage->from.y + y * i / steps)) {
            return false;
        }
    }
    return true;
}

// Floods the lattice from one end.
static bool winding_way(const Passage *passage)
{
    double pitch = passage->pitch;
    Extent region = extent_grown(passage->region, pitch);
    int columns = (int)((region.right - region.left) / pitch) + 2;
    int rows = (int)((region.bottom - region.top) / pitch) + 2;
    int ends[2];
    for (int i = 0; i < 2; i++) {
        SureVec2 end = i ? passage->to : passage->from;
        ends[i] = (int)lround((end.y - region.top) / pitch) * columns +
                  (int)lround((end.x - region.left) / pitch);
    }
    bool *seen = calloc((size_t)columns * (size_t)rows, sizeof *seen);
    int *queue = calloc((size_t)columns * (size_t)rows, sizeof *queue);
    if (!seen || !queue) {
        abort();
    }
    int count = 1;
    queue[0] = ends[0];
    seen[ends[0]] = true;
    for (int next = 0; next < count && !seen[ends[1]]; next++) {
        for (int i = 0; i < 9; i++) {
            int column = queue[next] % columns + i % 3 - 1;
            int row = queue[next] / columns + i / 3 - 1;
            int point = row * columns + column;
            if (column >= 0 && column < columns && row >= 0 && row < rows && !seen[point] &&
                probe_fits(passage, region.left + column * pitch, region.top + row * pitch)) {
                seen[point] = true;
                queue[count++] = point;
            }
        }
    }
    bool found = seen[ends[1]];
    free(seen);
    free(queue);
    return found;
}

// Seen from a piece, the body started further along by as much as the piece moved.
static bool way_past(Passage passage, const OraclePiece *piece)
{
    SureVec2 carried = oracle_piece_carry(piece, passage.from);
    passage.only = piece;
    passage.region = extent_grown(
        passage.region, most(fabs(carried.x - passage.from.x), fabs(carried.y - passage.from.y)));
    passage.from = carried;
    return straight_way(&passage) || winding_way(&passage);
}

// Seen from a piece that turns, the body turns too. The largest disc in its middle is the same at
// every angle, so that must have a way.
static bool way_past_turning(Passage passage, const OraclePiece *piece)
{
    double size = least(passage.body->width, passage.body->height);
    SureBodyDef disc = {.shape = SURE_BODY_CAPSULE, .width = size, .height = size};
    SureVec2 middle = {passage.from.x, passage.from.y - passage.body->height / 2};
    SureVec2 carried = oracle_piece_carry(piece, middle);
    double lift = (passage.body->height - size) / 2;
    passage.only = piece;
    passage.body = &disc;
    passage.from = (SureVec2){carried.x, carried.y + size / 2};
    passage.to.y -= lift;
    passage.region = extent_grown(moved(passage.region, 0, -lift),
                                  hypot(carried.x - middle.x, carried.y - middle.y));
    return straight_way(&passage) || winding_way(&passage);
}

bool oracle_crossed(const Oracle *oracle, const SureBodyDef *body, SureVec2 from, SureVec2 to,
                    Extent region)
{
    Passage passage = {oracle, NULL, body, least(body->width, body->height) / 4, from, to, region};
    bool open = straight_way(&passage) || winding_way(&passage);
    for (int i = 0; open && i < oracle->count; i++) {
        const OraclePiece *piece = &oracle->pieces[i];
        if (oracle_piece_is(piece, ORACLE_SOLIDS & ~ORACLE_STILL)) {
            open = piece->shape.spin != 0 ? way_past_turning(passage, piece)
                                          : way_past(passage, piece);
        }
    }
    return !open;
}
