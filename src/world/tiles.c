// Adding grids, and reading and changing their tiles.
#include "base/exact.h"

#include "base/error.h"
#include "world/store.h"

SureId sure_world_add_grid(SureWorld *world, const SureGridDef *def, SureError *error)
{
    Item item = {.grid = sure_grid_create(def, &world->allocator, error)};
    return item.grid ? sure_world_adopt(world, &item, error) : (SureId){0, 0};
}

static Grid *find_grid(const SureWorld *world, SureId id, SureError *error)
{
    const Item *item = sure_world_find(world, id, error);
    if (item && !item->grid) {
        sure_set_error(error, SURE_ERROR_ARGUMENT, "the id names a shape, not a grid");
    }
    return item ? item->grid : NULL;
}

SureTile sure_world_define_tile(SureWorld *world, SureId grid, const SureTileDef *def,
                                SureError *error)
{
    const SureAllocator *allocator = &world->allocator;
    Grid *found = find_grid(world, grid, error);
    TileKind kind;
    if (!found || !sure_kind_create(&kind, def, found->size, allocator, error)) {
        return SURE_TILE_EMPTY;
    }
    // A tile that sticks out of its cell makes the grid larger.
    Bounds overhang = bounds_union(found->overhang, kind_overhang(&kind, found->size));
    size_t nodes = sure_index_nodes_for(sure_grid_bounds(found, overhang));
    if (!sure_grid_reserve(found, found->kind_count + 1, 0, allocator, error) ||
        !sure_index_reserve(&world->index, nodes, allocator, error)) {
        sure_kind_destroy(&kind, allocator);
        return SURE_TILE_EMPTY;
    }
    sure_world_unlink(world, grid.index);
    SureTile tile = sure_grid_add_kind(found, &kind);
    sure_world_link(world, grid.index);
    sure_world_note_change(world, grid.index);
    return tile;
}

bool sure_world_set_tile(SureWorld *world, SureId grid, int column, int row, SureTile tile,
                         SureError *error)
{
    Grid *found = find_grid(world, grid, error);
    if (!found) {
        return false;
    }
    if (!grid_has_cell(found, column, row)) {
        return sure_fail(error, SURE_ERROR_ARGUMENT,
                         "column %d of row %d is outside the grid, which is %d by %d", column, row,
                         found->columns, found->rows);
    }
    if (tile >= found->kind_count) {
        return sure_fail(error, SURE_ERROR_ARGUMENT, "the grid has no kind of tile %d", tile);
    }
    size_t cell = grid_cell_index(found, column, row);
    if (grid.index >= world->sealed_count) {
        sure_grid_set(found, cell, tile);
        return true;
    }
    if (!sure_grid_reserve(found, 0, found->edit_count + 1, &world->allocator, error)) {
        return false;
    }
    sure_grid_edit(found, cell, tile);
    sure_world_note_change(world, grid.index);
    return true;
}

SureTile sure_world_tile(const SureWorld *world, SureId grid, int column, int row)
{
    const Item *item = world_item(world, grid);
    return item && item->grid ? grid_cell(item->grid, column, row) & CELL_KIND : SURE_TILE_EMPTY;
}
