#include "scenes/plan.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

// A plan that outgrows its arrays is a mistake in the test.
static void require_room(int count, int capacity)
{
    if (count > capacity) {
        abort();
    }
}

PlanShape plan_points(SureGeometryType type, const SureVec2 *points, int count)
{
    require_room(count, PLAN_POINTS);
    PlanShape shape = {.type = type, .point_count = count, .role = SURE_ROLE_SOLID};
    memcpy(shape.points, points, (size_t)count * sizeof *points);
    return shape;
}

PlanShape plan_box(double x, double y, double width, double height)
{
    return PLAN_OUTLINE(SURE_GEOMETRY_BOX, {x, y}, {x + width, y + height});
}

PlanShape plan_circle(double x, double y, double radius)
{
    PlanShape shape = plan_points(SURE_GEOMETRY_CIRCLE, &(SureVec2){x, y}, 1);
    shape.radius = radius;
    return shape;
}

PlanShape plan_one_way(PlanShape shape)
{
    shape.role = SURE_ROLE_ONE_WAY;
    return shape;
}

PlanShape plan_moving(PlanShape shape, SureVec2 travel, double speed)
{
    shape.travel = travel;
    shape.speed = speed;
    return shape;
}

PlanShape plan_moved(PlanShape shape, SureVec2 by)
{
    for (int i = 0; i < shape.point_count; i++) {
        shape.points[i].x += by.x;
        shape.points[i].y += by.y;
    }
    shape.pivot.x += by.x;
    shape.pivot.y += by.y;
    return shape;
}

PlanShape plan_pivoting(PlanShape shape, double spin, SureVec2 pivot)
{
    shape.spin = spin;
    shape.pivot = pivot;
    shape.has_pivot = true;
    return shape;
}

PlanShape plan_bounds(const PlanShape *shape)
{
    SureVec2 low = {INFINITY, INFINITY};
    SureVec2 high = {-INFINITY, -INFINITY};
    for (int i = 0; i < shape->point_count; i++) {
        SureVec2 point = shape->points[i];
        low =
            (SureVec2){fmin(low.x, point.x - shape->radius), fmin(low.y, point.y - shape->radius)};
        high = (SureVec2){fmax(high.x, point.x + shape->radius),
                          fmax(high.y, point.y + shape->radius)};
    }
    return PLAN_OUTLINE(SURE_GEOMETRY_BOX, low, high);
}

PlanShape plan_spinning(PlanShape shape, double spin)
{
    PlanShape bounds = plan_bounds(&shape);
    SureVec2 low = bounds.points[0];
    SureVec2 high = bounds.points[1];
    shape = plan_pivoting(shape, spin, (SureVec2){(low.x + high.x) / 2, (low.y + high.y) / 2});
    shape.has_pivot = false;
    return shape;
}

// From 0 up to 1 and down again, in every 2 trips.
static double to_and_fro(double trips)
{
    return 1 - fabs(fmod(trips, 2) - 1);
}

double plan_angle(const PlanShape *shape, double seconds)
{
    double angle = shape->spin * seconds;
    if (shape->sway > 0) {
        return copysign(shape->sway * to_and_fro(fabs(angle) / shape->sway), angle);
    }
    return angle;
}

SureVec2 plan_offset(const PlanShape *shape, double seconds)
{
    if (shape->speed == 0) {
        return (SureVec2){0, 0};
    }
    double trips = shape->speed * seconds / hypot(shape->travel.x, shape->travel.y);
    double part = shape->wraps ? fmod(trips, 1) : to_and_fro(trips);
    return (SureVec2){shape->travel.x * part, shape->travel.y * part};
}

int plan_add(Plan *plan, PlanShape shape)
{
    require_room(plan->shape_count + 1, PLAN_SHAPES);
    plan->shapes[plan->shape_count] = shape;
    return plan->shape_count++;
}

const SureThing *plan_thing(const Plan *plan, const PlanShape *shape)
{
    return shape->thing ? &plan->things[shape->thing - 1] : NULL;
}

void plan_make_thing(Plan *plan, PlanShape *shape, SureThing thing)
{
    require_room(plan->thing_count + 1, PLAN_THINGS);
    plan->things[plan->thing_count++] = thing;
    shape->thing = plan->thing_count;
    shape->wraps = thing.wrap;
}

void plan_grid(Plan *plan, int columns, int rows)
{
    require_room(columns * rows, PLAN_CELLS);
    plan->columns = columns;
    plan->rows = rows;
    plan->origin = (SureVec2){0, 0};
    plan->cell_size = (SureVec2){16, 16};
    plan_fill(plan, 0, 0, columns, rows, SURE_TILE_EMPTY);
}

void plan_fill(Plan *plan, int column, int row, int columns, int rows, SureTile tile)
{
    for (int y = row; y < row + rows && y < plan->rows; y++) {
        for (int x = column; x < column + columns && x < plan->columns; x++) {
            plan->cells[y * plan->columns + x] = tile;
        }
    }
}

PlanShape plan_kind(const Plan *plan, SureTile tile)
{
    double width = plan->cell_size.x;
    double height = plan->cell_size.y;
    PlanShape whole = plan_box(0, 0, width, height);
    switch (tile) {
    case SURE_TILE_SOLID:
        return whole;
    case SURE_TILE_ONE_WAY:
        return plan_one_way(plan_polyline({0, 0}, {width, 0}));
    case SURE_TILE_SLOPE_UP:
        return plan_polygon({0, height}, {width, 0}, {width, height});
    case SURE_TILE_SLOPE_DOWN:
        return plan_polygon({0, 0}, {width, height}, {0, height});
    case SURE_TILE_LADDER:
        whole.role = SURE_ROLE_LADDER;
        return whole;
    default:
        if (tile >= PLAN_FIRST_KIND) {
            return plan->kinds[tile - PLAN_FIRST_KIND];
        }
        whole.role = SURE_ROLE_ZONE;
        return whole;
    }
}

PlanShape plan_cell(const Plan *plan, int cell)
{
    int column = cell % plan->columns;
    int row = cell / plan->columns;
    return plan_moved(plan_kind(plan, plan->cells[cell]),
                      (SureVec2){plan->origin.x + column * plan->cell_size.x,
                                 plan->origin.y + row * plan->cell_size.y});
}

PlanShape plan_framed(PlanShape shape, Frame frame)
{
    for (int i = 0; i < shape.point_count; i++) {
        shape.points[i] = frame_apply(frame, shape.points[i]);
    }
    if (shape.type == SURE_GEOMETRY_BOX) {
        SureVec2 a = shape.points[0];
        SureVec2 b = shape.points[1];
        shape.points[0] = (SureVec2){fmin(a.x, b.x), fmin(a.y, b.y)};
        shape.points[1] = (SureVec2){fmax(a.x, b.x), fmax(a.y, b.y)};
    }
    shape.travel = frame_apply(frame, shape.travel);
    shape.pivot = frame_apply(frame, shape.pivot);
    shape.spin = 0 + shape.spin * frame_handedness(frame);
    return shape;
}

static void frame_things(Plan *plan, Frame frame)
{
    for (SureThing *thing = plan->things; thing < plan->things + plan->thing_count; thing++) {
        SureVec2 drift = frame_apply(frame, (SureVec2){thing->x, thing->y});
        thing->x = drift.x;
        thing->y = drift.y;
        thing->target = frame_apply(frame, thing->target);
        if (thing->direction >= 0) {
            double up = frame.down.y < 0 ? 180 : -90 * frame.down.x; // Where up goes.
            thing->direction = fmod(720 + up + frame_handedness(frame) * thing->direction, 360);
        }
    }
}

// Turns x into `sum` - x.
static void mirror_shape(PlanShape *shape, double sum)
{
    *shape = plan_moved(plan_framed(*shape, FRAME_MIRROR), (SureVec2){sum, 0});
    shape->conveyor = 0 - shape->conveyor;
}

static SureTile mirror_tile(SureTile tile)
{
    switch (tile) {
    case SURE_TILE_SLOPE_UP:
        return SURE_TILE_SLOPE_DOWN;
    case SURE_TILE_SLOPE_DOWN:
        return SURE_TILE_SLOPE_UP;
    default:
        return tile;
    }
}

void plan_mirror(Plan *plan)
{
    for (int i = 0; i < plan->shape_count; i++) {
        mirror_shape(&plan->shapes[i], 0);
    }
    for (int i = 0; i < plan->kind_count; i++) {
        mirror_shape(&plan->kinds[i], plan->cell_size.x);
    }
    frame_things(plan, FRAME_MIRROR);
    plan->origin.x = -(plan->origin.x + plan->columns * plan->cell_size.x);
    for (int row = 0; row < plan->rows; row++) {
        int left = row * plan->columns;
        for (int right = left + plan->columns - 1; left <= right; left++, right--) {
            SureTile kept = mirror_tile(plan->cells[left]);
            plan->cells[left] = mirror_tile(plan->cells[right]);
            plan->cells[right] = kept;
        }
    }
}

// The built-in slopes become kinds of the plan's own. A one-way tile follows gravity by itself.
static void spell_out_slopes(Plan *plan)
{
    static const SureTile tiles[] = {SURE_TILE_SLOPE_UP, SURE_TILE_SLOPE_DOWN};
    for (size_t i = 0; i < sizeof tiles / sizeof *tiles; i++) {
        require_room(plan->kind_count + 1, PLAN_KINDS);
        for (int cell = 0; cell < plan->columns * plan->rows; cell++) {
            if (plan->cells[cell] == tiles[i]) {
                plan->cells[cell] = (SureTile)(PLAN_FIRST_KIND + plan->kind_count);
            }
        }
        plan->kinds[plan->kind_count++] = plan_kind(plan, tiles[i]);
    }
}

static void frame_grid(Plan *plan, Frame frame)
{
    spell_out_slopes(plan);
    PlanShape cell = plan_framed(plan_box(0, 0, plan->cell_size.x, plan->cell_size.y), frame);
    SureVec2 corner = cell.points[0];
    for (int i = 0; i < plan->kind_count; i++) {
        plan->kinds[i] =
            plan_moved(plan_framed(plan->kinds[i], frame), (SureVec2){-corner.x, -corner.y});
    }
    PlanShape places = plan_framed(plan_box(0, 0, plan->columns - 1, plan->rows - 1), frame);
    SureVec2 first = places.points[0];
    int columns = (int)(places.points[1].x - first.x) + 1;
    SureTile cells[PLAN_CELLS] = {0};
    for (int row = 0; row < plan->rows; row++) {
        for (int column = 0; column < plan->columns; column++) {
            SureVec2 place = frame_apply(frame, (SureVec2){column, row});
            cells[(int)(place.y - first.y) * columns + (int)(place.x - first.x)] =
                plan->cells[row * plan->columns + column];
        }
    }
    memcpy(plan->cells, cells, sizeof cells);
    PlanShape whole = plan_box(plan->origin.x, plan->origin.y, plan->columns * plan->cell_size.x,
                               plan->rows * plan->cell_size.y);
    plan->origin = plan_framed(whole, frame).points[0];
    plan->cell_size = (SureVec2){cell.points[1].x - corner.x, cell.points[1].y - corner.y};
    plan->rows = plan->columns * plan->rows / columns;
    plan->columns = columns;
}

void plan_turn(Plan *plan, SureGravity gravity)
{
    Frame frame = frame_of(gravity);
    for (int i = 0; i < plan->shape_count; i++) {
        plan->shapes[i] = plan_framed(plan->shapes[i], frame);
    }
    frame_things(plan, frame);
    if (plan->columns > 0) {
        frame_grid(plan, frame);
    }
}

void plan_shift(Plan *plan, SureVec2 by)
{
    for (int i = 0; i < plan->shape_count; i++) {
        plan->shapes[i] = plan_moved(plan->shapes[i], by);
    }
    for (int i = 0; i < plan->thing_count; i++) {
        plan->things[i].target.x += by.x;
        plan->things[i].target.y += by.y;
    }
    plan->origin.x += by.x;
    plan->origin.y += by.y;
}

// How far along an edge a shape is cut: off the middle, and exact in binary.
#define CUT_AT 0.375

static SureVec2 between(SureVec2 a, SureVec2 b)
{
    return (SureVec2){a.x + (b.x - a.x) * CUT_AT, a.y + (b.y - a.y) * CUT_AT};
}

// Boxes, triangles and polylines are cut; other shapes stay whole.
static void split_shape(Plan *plan, int index)
{
    PlanShape *first = &plan->shapes[index];
    PlanShape second = *first;
    if (first->type == SURE_GEOMETRY_CIRCLE ||
        (first->type == SURE_GEOMETRY_POLYGON && first->point_count > 3)) {
        return;
    }
    SureVec2 cut = between(first->points[0], first->points[1]);
    if (first->type != SURE_GEOMETRY_BOX) {
        first->points[1] = second.points[0] = cut;
        first->point_count = first->type == SURE_GEOMETRY_POLYGON ? 3 : 2;
    } else if (index % 2) {
        first->points[1].x = second.points[0].x = cut.x;
    } else {
        first->points[1].y = second.points[0].y = cut.y;
    }
    plan_add(plan, second);
}

void plan_split(Plan *plan)
{
    for (int i = plan->shape_count - 1; i >= 0; i--) {
        const PlanShape *shape = &plan->shapes[i];
        if (shape->role == SURE_ROLE_SOLID && !plan_moves(shape) && !shape->thing) {
            split_shape(plan, i);
        }
    }
    for (int cell = 0; cell < plan->columns * plan->rows; cell++) {
        if (plan_cell(plan, cell).role == SURE_ROLE_SOLID) {
            plan_add(plan, plan_cell(plan, cell));
            plan->cells[cell] = SURE_TILE_EMPTY;
        }
    }
}

static SureGeometry geometry_of(const PlanShape *shape)
{
    const SureVec2 *points = shape->points;
    switch (shape->type) {
    case SURE_GEOMETRY_BOX:
        return sure_box(points[0].x, points[0].y, points[1].x - points[0].x,
                        points[1].y - points[0].y);
    case SURE_GEOMETRY_CIRCLE:
        return sure_circle(points[0].x, points[0].y, shape->radius);
    case SURE_GEOMETRY_POLYGON:
        return sure_polygon(points, shape->point_count);
    default:
        return sure_polyline(points, shape->point_count);
    }
}

SureShapeDef plan_shape_def(const PlanShape *shape)
{
    SureShapeDef def = sure_shape_def_default(geometry_of(shape));
    def.surface.role = shape->role;
    def.surface.friction -= shape->slip;
    def.surface.conveyor = shape->conveyor;
    if (shape->speed > 0) {
        def.path.stops = &shape->travel;
        def.path.stop_count = 1;
        def.path.speed = shape->speed;
    }
    def.spin = shape->spin;
    def.has_pivot = shape->has_pivot;
    def.pivot = shape->pivot;
    return def;
}

static SureId build_grid(const Plan *plan, SureWorld *world, SureError *error)
{
    SureGridDef def = sure_grid_def_default(plan->columns, plan->rows);
    def.origin = plan->origin;
    def.cell_size = plan->cell_size;
    SureId grid = sure_world_add_grid(world, &def, error);
    bool built = grid.generation != 0;
    SureTile kinds[PLAN_KINDS] = {0};
    for (int i = 0; built && i < plan->kind_count; i++) {
        SureShapeDef part = plan_shape_def(&plan->kinds[i]);
        SureTileDef kind = {part.surface, &part.geometry, 1};
        kinds[i] = sure_world_define_tile(world, grid, &kind, error);
        built = kinds[i] != SURE_TILE_EMPTY;
    }
    for (int i = 0; built && i < plan->columns * plan->rows; i++) {
        SureTile tile = plan->cells[i];
        if (tile >= PLAN_FIRST_KIND) {
            tile = kinds[tile - PLAN_FIRST_KIND];
        }
        built = sure_world_set_tile(world, grid, i % plan->columns, i / plan->columns, tile, error);
    }
    return built ? grid : (SureId){0, 0};
}

SureWorld *plan_build(const Plan *plan, const SureWorldDef *def, SureId *ids, SureError *error)
{
    SureWorld *world = sure_world_create(def, error);
    for (int i = 0; world && i < plan->shape_count + (plan->columns > 0); i++) {
        SureId id;
        if (i < plan->shape_count) {
            SureShapeDef shape = plan_shape_def(&plan->shapes[i]);
            const SureThing *thing = plan_thing(plan, &plan->shapes[i]);
            id = thing ? sure_world_add_thing(world, &shape, thing, error)
                       : sure_world_add_shape(world, &shape, error);
        } else {
            id = build_grid(plan, world, error);
        }
        if (id.generation == 0) {
            sure_world_destroy(world);
            return NULL;
        }
        if (ids) {
            ids[i] = id;
        }
    }
    return world;
}
