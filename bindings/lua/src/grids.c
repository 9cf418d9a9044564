// Tile grids. Columns and rows count from 1, and under y-up the first row is the bottom one.
#include "binding.h"

#define MOST_PARTS 4096

static SureTile read_tile(lua_State *L, int index)
{
    if (lua_type(L, index) == LUA_TNUMBER) {
        return (SureTile)read_whole(L, index, "a tile", 0, SURE_MAX_TILE_KINDS - 1);
    }
    return (SureTile)read_choice(L, index, "tile", tile_names);
}

static void push_tile(lua_State *L, SureTile tile)
{
    const char *name = name_at(tile_names, tile);
    if (name) {
        lua_pushstring(L, name);
    } else {
        push_whole(L, tile);
    }
}

static void push_tile_field(lua_State *L, Place place)
{
    push_tile(L, *(const SureTile *)address_of(place));
}

const FieldType tile_field = {push_tile_field, NULL};

// Turns a row counted from 0 in the script's direction into the library's, and back again.
static int flip_row(const World *world, const SureGridDef *grid, int row)
{
    return world->y_up ? grid->rows - 1 - row : row;
}

static SureGridDef describe_grid(lua_State *L, const World *world, SureId id)
{
    SureItem item;
    SureError error;
    raise_unless(L, sure_world_item(open_world(L, world), id, &item, &error), &error);
    if (!item.is_grid) {
        fail(L, "this id names a shape, not a grid");
    }
    return item.grid;
}

static void push_column(lua_State *L, Place place)
{
    const SurePiece *piece = address_of(place);
    push_index(L, piece->column);
}

const FieldType column_field = {push_column, NULL};

// A grid that has been removed since has no rows to count.
static void push_row(lua_State *L, Place place)
{
    const SurePiece *piece = address_of(place);
    SureItem item;
    bool is_cell =
        piece->row >= 0 && sure_world_item(open_world(L, place.world), piece->id, &item, NULL);
    push_index(L, is_cell ? flip_row(place.world, &item.grid, piece->row) : -1);
}

const FieldType row_field = {push_row, NULL};

static const SureTile *read_cells(lua_State *L, int list, const World *world,
                                  const SureGridDef *grid)
{
    int count = read_length(L, list, "cells", INT32_MAX);
    if (count != (int64_t)grid->columns * grid->rows) {
        fail(L, "cells has %d items, not %d columns x %d rows", count, grid->columns, grid->rows);
    }
    lua_newtable(L);
    SureTile *cells = scratch(L, lua_gettop(L), (size_t)count, sizeof *cells);
    for (int i = 0; i < count; i++) {
        lua_rawgeti(L, list, i + 1);
        int row = flip_row(world, grid, i / grid->columns);
        cells[row * grid->columns + i % grid->columns] = read_tile(L, lua_gettop(L));
        lua_pop(L, 1);
    }
    return cells;
}

static SureId add_grid(lua_State *L, const World *world, const SureGridDef *def)
{
    SureError error;
    SureId id = sure_world_add_grid(edit_world(L, world), def, &error);
    raise_unless(L, id.generation != 0, &error);
    return id;
}

static int world_add_grid(lua_State *L)
{
    World *world = check_world(L, 1);
    check_options(L, 2, "columns rows x y cell_width cell_height cells");
    int columns = (int)whole_option(L, 2, "columns", 0, INT32_MAX);
    SureGridDef def = sure_grid_def_default(columns, (int)whole_option(L, 2, "rows", 0, INT32_MAX));
    def.cell_size.x = number_option(L, 2, "cell_width", def.cell_size.x);
    def.cell_size.y = number_option(L, 2, "cell_height", def.cell_size.x);
    def.origin.x = number_option(L, 2, "x", 0);
    SureRect span = {.y = number_option(L, 2, "y", 0), .height = def.rows * def.cell_size.y};
    def.origin.y = flip_rect(world, span).y;
    int cells = push_option(L, 2, "cells");
    if (cells) {
        def.cells = read_cells(L, cells, world, &def);
    }
    push_id(L, add_grid(L, world, &def));
    return 1;
}

static SureId add_picture(lua_State *L, const World *world, const char *picture, SureVec2 *spawn)
{
    SureError error;
    SureId id = sure_world_add_picture(edit_world(L, world), picture, spawn, &error);
    raise_unless(L, id.generation != 0, &error);
    return id;
}

// A picture's things are boxes. Its enemies come last, and look for their floors again.
static void copy_things(lua_State *L, const World *world, const SureWorld *draft, double rise)
{
    for (SureId id = sure_world_next(draft, (SureId){0, 0}); id.generation;
         id = sure_world_next(draft, id)) {
        const SureThing *thing = sure_world_thing(draft, id);
        SureItem item;
        if (thing && sure_world_item(draft, id, &item, NULL)) {
            SureRect box = item.shape.geometry.box;
            SureShapeDef shape =
                sure_shape_def_default(sure_box(box.x, box.y - rise, box.width, box.height));
            SureError error;
            SureId copy = sure_world_add_thing(edit_world(L, world), &shape, thing, &error);
            raise_unless(L, copy.generation != 0, &error);
        }
    }
}

// The library hangs a picture from 0,0. Under y-up it should stand there, so it is read into a
// world of its own and copied higher.
static SureId stand_picture(lua_State *L, const World *world, const char *picture, SureVec2 *spawn)
{
    SureError error;
    World *draft = push_world(L, false);
    draft->core = sure_world_create(NULL, &error);
    raise_unless(L, draft->core, &error);
    SureId hung = add_picture(L, draft, picture, spawn);
    SureGridDef def = describe_grid(L, draft, hung);
    lua_newtable(L);
    SureTile *cells = scratch(L, lua_gettop(L), (size_t)def.columns * def.rows, sizeof *cells);
    for (int i = 0; i < def.columns * def.rows; i++) {
        cells[i] = sure_world_tile(draft->core, hung, i % def.columns, i / def.columns);
    }
    double rise = def.rows * def.cell_size.y;
    def.origin.y -= rise;
    spawn->y -= rise;
    def.cells = cells;
    // Ids are in a world's hash, and in the snapshots of 0.1.0 this grid is the second in its slot.
    SureId first = add_grid(L, world, &def);
    raise_unless(L, sure_world_remove(edit_world(L, world), first, &error), &error);
    SureId grid = add_grid(L, world, &def);
    copy_things(L, world, draft->core, rise);
    return grid;
}

static int world_add_picture(lua_State *L)
{
    World *world = check_world(L, 1);
    const char *picture = read_string(L, 2, "a picture");
    SureVec2 spawn = {NAN, NAN};
    push_id(L, (world->y_up ? stand_picture : add_picture)(L, world, picture, &spawn));
    return 1 + (isnan(spawn.x) ? 0 : push_vector(L, world, spawn));
}

static void read_parts(lua_State *L, int list, const World *world, double base, SureTileDef *def)
{
    def->part_count = read_length(L, list, "parts", MOST_PARTS);
    lua_newtable(L);
    int anchor = lua_gettop(L);
    SureGeometry *parts = scratch(L, anchor, (size_t)def->part_count, sizeof *parts);
    for (int i = 0; i < def->part_count; i++) {
        lua_rawgeti(L, list, i + 1);
        check_options(L, anchor + 1, GEOMETRY_KEYS);
        parts[i] = read_geometry(L, anchor + 1, anchor, world, base);
        lua_pop(L, 1);
    }
    def->parts = parts;
}

static int world_define_tile(lua_State *L)
{
    World *world = check_world(L, 1);
    SureId grid = read_id(L, 2);
    check_options(L, 3, SURFACE_KEYS " parts");
    SureTileDef def = sure_tile_def_default();
    def.surface = read_surface(L, 3);
    int parts = push_option(L, 3, "parts");
    if (parts) {
        read_parts(L, parts, world, describe_grid(L, world, grid).cell_size.y, &def);
    }
    SureError error;
    SureTile tile = sure_world_define_tile(edit_world(L, world), grid, &def, &error);
    raise_unless(L, tile != SURE_TILE_EMPTY, &error);
    push_whole(L, tile);
    return 1;
}

static int world_set_tile(lua_State *L)
{
    World *world = check_world(L, 1);
    SureId id = read_id(L, 2);
    SureGridDef grid = describe_grid(L, world, id);
    int column = (int)read_whole(L, 3, "column", 1, grid.columns) - 1;
    int row = flip_row(world, &grid, (int)read_whole(L, 4, "row", 1, grid.rows) - 1);
    SureTile tile = read_tile(L, 5);
    SureError error;
    raise_unless(L, sure_world_set_tile(edit_world(L, world), id, column, row, tile, &error),
                 &error);
    return 0;
}

static int world_tile(lua_State *L)
{
    World *world = check_world(L, 1);
    SureId id = read_id(L, 2);
    SureGridDef grid = describe_grid(L, world, id);
    int column = (int)read_whole(L, 3, "column", -(1 << 30), 1 << 30) - 1;
    int row = flip_row(world, &grid, (int)read_whole(L, 4, "row", -(1 << 30), 1 << 30) - 1);
    push_tile(L, sure_world_tile(open_world(L, world), id, column, row));
    return 1;
}

const luaL_Reg grid_methods[] = {
    {"add_grid", world_add_grid},
    {"add_picture", world_add_picture},
    {"define_tile", world_define_tile},
    {"set_tile", world_set_tile},
    {"tile", world_tile},
    {NULL, NULL},
};
