// Building, changing and saving a world, for lib/world.js.
#include "bridge.h"

#include <stdlib.h>

SureWorld *TO_JS(world_create)(int tick_rate)
{
    SureWorldDef def = sure_world_def_default();
    def.tick_rate = tick_rate;
    SureWorld *world = sure_world_create(&def, &failure);
    check(world);
    return world;
}

SureWorld *TO_JS(world_unpack)(const void *bytes, size_t size)
{
    SureWorld *world = sure_world_unpack(bytes, size, NULL, &failure);
    check(world);
    return world;
}

void TO_JS(world_destroy)(SureWorld *world)
{
    sure_world_destroy(world);
}

int TO_JS(world_tick_rate)(const SureWorld *world)
{
    return sure_world_tick_rate(world);
}

static double checked_id(SureId id)
{
    check(id.generation != 0);
    return id_to_number(id);
}

static SureSurface surface_from_options(SureRole role)
{
    SureSurface surface = sure_surface_default();
    surface.role = role;
    surface.no_drop = option("noDrop", surface.no_drop) != 0;
    surface.layers = (uint32_t)option("layers", surface.layers);
    surface.tag = (uint32_t)option("tag", surface.tag);
    surface.friction = option("friction", surface.friction);
    surface.conveyor = option("conveyor", surface.conveyor);
    return surface;
}

static SureGeometry geometry_from(SureGeometryType type, const SureVec2 *points, int count)
{
    switch (type) {
    case SURE_GEOMETRY_BOX:
        return sure_box(points[0].x, points[0].y, points[1].x, points[1].y);
    case SURE_GEOMETRY_CIRCLE:
        return sure_circle(points[0].x, points[0].y, points[1].x);
    case SURE_GEOMETRY_POLYGON:
        return sure_polygon(points, count);
    default:
        return sure_polyline(points, count);
    }
}

// A box comes as its corner and its size, and a circle as its centre and its radius. `thing` and
// `pivot` may be NULL.
double TO_PACKAGE(world_add_shape)(SureWorld *world, SureGeometryType type, const SureVec2 *points,
                                   int count, SureRole role, const SureVec2 *stops, int stop_count,
                                   const SureThing *thing, const SureVec2 *pivot)
{
    SureShapeDef def = sure_shape_def_default(geometry_from(type, points, count));
    def.surface = surface_from_options(role);
    def.path.stops = stops;
    def.path.stop_count = stop_count;
    def.path.speed = option("speed", def.path.speed);
    def.path.pause = option("pause", def.path.pause);
    def.path.loop = option("loop", def.path.loop) != 0;
    def.spin = option("spin", def.spin);
    if (pivot) {
        def.has_pivot = true;
        def.pivot = *pivot;
    }
    return checked_id(thing ? sure_world_add_thing(world, &def, thing, &failure)
                            : sure_world_add_shape(world, &def, &failure));
}

double TO_PACKAGE(world_add_grid)(SureWorld *world, int columns, int rows, const SureTile *cells)
{
    SureGridDef def = sure_grid_def_default(columns, rows);
    def.origin = (SureVec2){option("x", def.origin.x), option("y", def.origin.y)};
    def.cell_size =
        (SureVec2){option("cellWidth", def.cell_size.x), option("cellHeight", def.cell_size.y)};
    def.cells = cells;
    return checked_id(sure_world_add_grid(world, &def, &failure));
}

void TO_PACKAGE(world_add_picture)(SureWorld *world, const char *picture)
{
    SureVec2 spawn = {0, 0};
    open_object(NULL);
    give_number("id", checked_id(sure_world_add_picture(world, picture, &spawn, &failure)));
    give_point("spawn", spawn);
    close_value();
}

void TO_PACKAGE(world_remove)(SureWorld *world, double id)
{
    check(sure_world_remove(world, id_from_number(id), &failure));
}

void TO_PACKAGE(world_set_tile)(SureWorld *world, double grid, int column, int row, SureTile tile)
{
    check(sure_world_set_tile(world, id_from_number(grid), column, row, tile, &failure));
}

int TO_PACKAGE(world_tile)(const SureWorld *world, double grid, int column, int row)
{
    return sure_world_tile(world, id_from_number(grid), column, row);
}

void TO_PACKAGE(world_move_shape)(SureWorld *world, double id, double tick, double x, double y)
{
    SureVec2 offset = {x, y};
    check(sure_world_move_shape(world, id_from_number(id), (SureTick)tick, offset, &failure));
}

void TO_PACKAGE(world_pose_shape)(SureWorld *world, double id, double tick, double x, double y,
                                  double degrees)
{
    SureVec2 offset = {x, y};
    check(sure_world_pose_shape(world, id_from_number(id), (SureTick)tick, offset, degrees,
                                &failure));
}

void TO_PACKAGE(world_place_shape)(SureWorld *world, double id, double x, double y)
{
    check(sure_world_place_shape(world, id_from_number(id), (SureVec2){x, y}, &failure));
}

void TO_PACKAGE(world_hash)(const SureWorld *world)
{
    give_hash(NULL, sure_world_hash(world));
}

void TO_PACKAGE(world_seal)(SureWorld *world)
{
    sure_world_seal(world);
}

void TO_PACKAGE(world_save)(const SureWorld *world, bool with_level)
{
    size_t (*write)(const SureWorld *, void *, size_t) =
        with_level ? sure_world_pack : sure_world_save;
    size_t size = write(world, NULL, 0);
    void *bytes = allocate(size);
    if (bytes) {
        give_bytes(NULL, bytes, write(world, bytes, size));
        free(bytes);
    }
}

void TO_PACKAGE(world_restore)(SureWorld *world, const void *bytes, size_t size)
{
    check(sure_world_restore(world, bytes, size, &failure));
}
