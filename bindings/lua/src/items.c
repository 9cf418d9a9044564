// Reading a world back: its shapes and grids, in the tables that would add them.
#include "binding.h"

static void push_numbers(lua_State *L, const double *numbers, int count)
{
    lua_createtable(L, count, 0);
    for (int i = 0; i < count; i++) {
        lua_pushnumber(L, numbers[i]);
        lua_rawseti(L, -2, i + 1);
    }
}

// Sets `box`, `circle`, `polygon` or `polyline` in the table on top.
static void fill_geometry(lua_State *L, const World *world, const SureGeometry *geometry)
{
    if (geometry->type == SURE_GEOMETRY_BOX) {
        SureRect box = flip_rect(world, geometry->box);
        push_numbers(L, (double[]){box.x, box.y, box.width, box.height}, 4);
    } else if (geometry->type == SURE_GEOMETRY_CIRCLE) {
        SureVec2 center = flip(world, geometry->center);
        push_numbers(L, (double[]){center.x, center.y, geometry->radius}, 3);
    } else {
        push_points(L, world, geometry->points, geometry->point_count);
    }
    lua_setfield(L, -2, geometry_type_names[geometry->type]);
}

static SureVec2 moved(SureVec2 point, SureVec2 offset)
{
    return (SureVec2){point.x + offset.x, point.y + offset.y};
}

// It is gathered with its points after it.
typedef struct Outline {
    SurePiece piece;
    SureGeometry geometry;
} Outline;

static void gather_outline(const SurePiece *piece, const SureGeometry *geometry, SureVec2 offset,
                           void *found)
{
    Outline outline = {*piece, *geometry};
    outline.geometry.box.x += offset.x;
    outline.geometry.box.y += offset.y;
    outline.geometry.center = moved(geometry->center, offset);
    gather(found, &outline, sizeof outline);
    for (int i = 0; i < geometry->point_count; i++) {
        SureVec2 point = moved(geometry->points[i], offset);
        gather(found, &point, sizeof point);
    }
}

static int world_outlines(lua_State *L)
{
    World *world = check_world(L, 1);
    SureRect area = read_rect(L, 2, world);
    const Character *seer = read_seer(L, 6, world);
    Gathered found = begin_gathering(L);
    do {
        Sight sight;
        look(L, world, seer, &sight);
        sure_world_outlines(sight.world, sight.tick, area, gather_outline, &found);
    } while (gather_again(L, &found));

    lua_newtable(L);
    size_t at = 0;
    for (int i = 1; at < found.size; i++) {
        Outline *outline = (void *)(found.bytes + at);
        outline->geometry.points = (const void *)(outline + 1);
        at += sizeof *outline + (size_t)outline->geometry.point_count * sizeof(SureVec2);
        push_record(L, world, piece_fields, &outline->piece);
        fill_geometry(L, world, &outline->geometry);
        lua_rawseti(L, -2, i);
    }
    end_gathering(L, &found);
    return 1;
}

static int world_items(lua_State *L)
{
    World *world = check_world(L, 1);
    lua_newtable(L);
    SureId id = sure_world_next(open_world(L, world), (SureId){0, 0});
    for (int i = 1; id.generation != 0; i++) {
        push_id(L, id);
        lua_rawseti(L, -2, i);
        id = sure_world_next(open_world(L, world), id);
    }
    return 1;
}

// Describes an item, with copies of its points that last until the gathering ends.
static SureItem copy_item(lua_State *L, const World *world, SureId id, Gathered *points)
{
    SureItem item;
    SureGeometry *geometry = &item.shape.geometry;
    SurePath *path = &item.shape.path;
    do {
        SureError error;
        raise_unless(L, sure_world_item(open_world(L, world), id, &item, &error), &error);
        gather(points, geometry->points, (size_t)geometry->point_count * sizeof(SureVec2));
        gather(points, path->stops, (size_t)path->stop_count * sizeof(SureVec2));
    } while (gather_again(L, points));
    if (points->size > 0) {
        geometry->points = (const void *)points->bytes;
        path->stops = geometry->points + geometry->point_count;
    }
    return item;
}

static void push_shape(lua_State *L, const World *world, const SureShapeDef *shape)
{
    push_record(L, world, surface_fields, &shape->surface);
    fill_geometry(L, world, &shape->geometry);
    set_number(L, "spin", shape->spin);
    push_points(L, world, &shape->pivot, 1);
    lua_setfield(L, -2, "pivot");
    if (shape->path.stop_count > 0) {
        push_record(L, world, path_fields, &shape->path);
        lua_setfield(L, -2, "path");
    }
}

static void push_grid(lua_State *L, const World *world, const SureGridDef *grid)
{
    SureRect span = {.y = grid->origin.y, .height = grid->rows * grid->cell_size.y};
    lua_newtable(L);
    set_whole(L, "columns", grid->columns);
    set_whole(L, "rows", grid->rows);
    set_number(L, "x", grid->origin.x);
    set_number(L, "y", flip_rect(world, span).y);
    set_number(L, "cell_width", grid->cell_size.x);
    set_number(L, "cell_height", grid->cell_size.y);
}

static int world_item(lua_State *L)
{
    World *world = check_world(L, 1);
    SureId id = read_id(L, 2);
    Gathered points = begin_gathering(L);
    SureItem item = copy_item(L, world, id, &points);
    push_record(L, world, item_fields, &item);
    if (item.is_grid) {
        push_grid(L, world, &item.grid);
    } else {
        push_shape(L, world, &item.shape);
    }
    lua_setfield(L, -2, item.is_grid ? "grid" : "shape");
    end_gathering(L, &points);
    return 1;
}

const luaL_Reg item_methods[] = {
    {"outlines", world_outlines},
    {"items", world_items},
    {"item", world_item},
    {NULL, NULL},
};
