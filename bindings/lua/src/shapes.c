// Shapes, platforms and zones, from tables.
#include "binding.h"

#define MOST_NUMBERS 2000000

SureSurface read_surface(lua_State *L, int table)
{
    SureSurface surface = sure_surface_default();
    read_record(L, table, NULL, surface_fields, &surface);
    return surface;
}

// A flat list of coordinates, and where its y of 0 lies.
typedef struct Coordinates {
    int list;
    const char *name;
    const World *world;
    double base;
} Coordinates;

static SureVec2 point_at(lua_State *L, const Coordinates *from, int number)
{
    double x = read_item(L, from->list, 2 * number + 1, from->name);
    double y = read_item(L, from->list, 2 * number + 2, from->name);
    return (SureVec2){x, from->world->y_up ? from->base - y : y};
}

static const SureVec2 *read_points(lua_State *L, const Coordinates *from, int anchor, int *count)
{
    int length = read_length(L, from->list, from->name, MOST_NUMBERS);
    if (length % 2 != 0) {
        fail(L, "%s needs an x and a y for each point, as {x1, y1, x2, y2, ...}", from->name);
    }
    *count = length / 2;
    SureVec2 *points = scratch(L, anchor, (size_t)*count, sizeof *points);
    for (int i = 0; i < *count; i++) {
        points[i] = point_at(L, from, i);
    }
    return points;
}

static SureGeometry read_outline(lua_State *L, SureGeometryType type, const Coordinates *from,
                                 int anchor)
{
    if (type == SURE_GEOMETRY_POLYGON || type == SURE_GEOMETRY_POLYLINE) {
        int count;
        const SureVec2 *points = read_points(L, from, anchor, &count);
        return (type == SURE_GEOMETRY_POLYGON ? sure_polygon : sure_polyline)(points, count);
    }
    read_length(L, from->list, from->name, type == SURE_GEOMETRY_BOX ? 4 : 3);
    SureVec2 at = point_at(L, from, 0);
    double size = read_item(L, from->list, 3, from->name);
    if (type == SURE_GEOMETRY_CIRCLE) {
        return sure_circle(at.x, at.y, size);
    }
    double height = read_item(L, from->list, 4, from->name);
    return sure_box(at.x, from->world->y_up ? at.y - height : at.y, size, height);
}

SureGeometry read_geometry(lua_State *L, int table, int anchor, const World *world, double base)
{
    SureGeometry geometry = {0};
    int found = 0;
    for (int type = 0; geometry_type_names[type]; type++) {
        const char *name = geometry_type_names[type];
        Coordinates from = {push_option(L, table, name), name, world, base};
        if (from.list) {
            geometry = read_outline(L, (SureGeometryType)type, &from, anchor);
            found++;
            lua_pop(L, 1);
        }
    }
    if (found != 1) {
        fail(L, "a shape needs exactly one of: " GEOMETRY_KEYS);
    }
    return geometry;
}

static void read_path(lua_State *L, int table, int anchor, const World *world, SurePath *path)
{
    check_options(L, table, "stops " PATH_KEYS);
    lua_getfield(L, table, "stops");
    Coordinates from = {lua_gettop(L), "stops", world, 0};
    path->stops = read_points(L, &from, anchor, &path->stop_count);
    read_record(L, table, world, path_fields, path);
}

SureShapeDef read_shape(lua_State *L, int table, const World *world)
{
    check_options(L, table, GEOMETRY_KEYS " " SURFACE_KEYS " path spin pivot");
    lua_newtable(L);
    int anchor = lua_gettop(L);
    SureShapeDef def = sure_shape_def_default(read_geometry(L, table, anchor, world, 0));
    def.surface = read_surface(L, table);
    def.spin = number_option(L, table, "spin", def.spin);
    Coordinates pivot = {push_option(L, table, "pivot"), "pivot", world, 0};
    if (pivot.list) {
        read_length(L, pivot.list, pivot.name, 2);
        def.has_pivot = true;
        def.pivot = point_at(L, &pivot, 0);
    }
    int path = push_option(L, table, "path");
    if (path) {
        read_path(L, path, anchor, world, &def.path);
    }
    return def;
}

static int world_add_shape(lua_State *L)
{
    World *world = check_world(L, 1);
    SureShapeDef def = read_shape(L, 2, world);
    SureError error;
    SureId id = sure_world_add_shape(edit_world(L, world), &def, &error);
    raise_unless(L, id.generation != 0, &error);
    push_id(L, id);
    return 1;
}

static int world_remove(lua_State *L)
{
    World *world = check_world(L, 1);
    SureId id = read_id(L, 2);
    SureError error;
    raise_unless(L, sure_world_remove(edit_world(L, world), id, &error), &error);
    return 0;
}

static int world_move_shape(lua_State *L)
{
    World *world = check_world(L, 1);
    SureId id = read_id(L, 2);
    SureVec2 offset = read_vector(L, 3, world);
    SureError error;
    raise_unless(L, sure_world_move_shape(edit_world(L, world), id, world->tick, offset, &error),
                 &error);
    return 0;
}

static int world_pose_shape(lua_State *L)
{
    World *world = check_world(L, 1);
    SureId id = read_id(L, 2);
    SureVec2 offset = read_vector(L, 3, world);
    double degrees = read_number(L, 5, "degrees");
    SureError error;
    raise_unless(
        L, sure_world_pose_shape(edit_world(L, world), id, world->tick, offset, degrees, &error),
        &error);
    return 0;
}

static int world_place_shape(lua_State *L)
{
    World *world = check_world(L, 1);
    SureId id = read_id(L, 2);
    SureVec2 offset = read_vector(L, 3, world);
    SureError error;
    raise_unless(L, sure_world_place_shape(edit_world(L, world), id, offset, &error), &error);
    return 0;
}

static int world_offset(lua_State *L)
{
    World *world = check_world(L, 1);
    SureId id = read_id(L, 2);
    Sight sight;
    look(L, world, read_seer(L, 3, world), &sight);
    return push_vector(L, world, sure_world_offset(sight.world, id, sight.tick));
}

static int world_angle(lua_State *L)
{
    World *world = check_world(L, 1);
    SureId id = read_id(L, 2);
    Sight sight;
    look(L, world, NULL, &sight);
    lua_pushnumber(L, sure_world_angle(sight.world, id, sight.tick));
    return 1;
}

const luaL_Reg shape_methods[] = {
    {"add_shape", world_add_shape},
    {"remove", world_remove},
    {"move_shape", world_move_shape},
    {"pose_shape", world_pose_shape},
    {"place_shape", world_place_shape},
    {"offset", world_offset},
    {"angle", world_angle},
    {NULL, NULL},
};
