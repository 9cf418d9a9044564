#include "base/exact.h"

#include "base/assert.h"
#include "base/error.h"
#include "base/memory.h"
#include "world/grid.h"

#define GRID_MIN_CELL_SIZE (1.0 / 16) // px

enum {
    GRID_MAX_CELLS = 1 << 28
};

SureGridDef sure_grid_def_default(int columns, int rows)
{
    return (SureGridDef){.columns = columns, .rows = rows, .cell_size = {16, 16}};
}

bool sure_grid_reserve(Grid *grid, size_t kinds, size_t edits, const SureAllocator *allocator,
                       SureError *error)
{
    if (kinds > SURE_MAX_TILE_KINDS) {
        return sure_fail(error, SURE_ERROR_LIMIT, "a grid has at most %d kinds of tile",
                         SURE_MAX_TILE_KINDS);
    }
    if (kinds > grid->kind_capacity) {
        TileKind *grown =
            sure_reserve(allocator, grid->kinds, &grid->kind_capacity, kinds, sizeof *grown, error);
        if (!grown) {
            return false;
        }
        grid->kinds = grown;
    }
    if (edits > grid->edit_capacity) {
        CellEdit *grown =
            sure_reserve(allocator, grid->edits, &grid->edit_capacity, edits, sizeof *grown, error);
        if (!grown) {
            return false;
        }
        grid->edits = grown;
    }
    return true;
}

static void widen_overhang(Grid *grid, const TileKind *kind)
{
    grid->overhang = bounds_union(grid->overhang, kind_overhang(kind, grid->size));
    grid->overhangs = !vec_equal(grid->overhang.min, grid->overhang.max);
}

SureTile sure_grid_add_kind(Grid *grid, const TileKind *kind)
{
    SURE_ASSERT(grid->kind_count < grid->kind_capacity);
    SureTile tile = (SureTile)grid->kind_count++;
    grid->kinds[tile] = *kind;
    widen_overhang(grid, kind);
    return tile;
}

void sure_grid_drop_kinds(Grid *grid, size_t count, const SureAllocator *allocator)
{
    if (count == grid->kind_count) {
        return;
    }
    while (grid->kind_count > count) {
        sure_kind_destroy(&grid->kinds[--grid->kind_count], allocator);
    }
    grid->overhang = (Bounds){{0, 0}, {0, 0}};
    for (size_t i = 0; i < count; i++) {
        widen_overhang(grid, &grid->kinds[i]);
    }
}

static bool add_built_in_kinds(Grid *grid, const SureAllocator *allocator, SureError *error)
{
    static const SureRole roles[GRID_BUILT_IN_KINDS] = {
        [SURE_TILE_EMPTY] = SURE_ROLE_ZONE, // a stand-in that no search ever sees
        [SURE_TILE_ONE_WAY] = SURE_ROLE_ONE_WAY,
        [SURE_TILE_LADDER] = SURE_ROLE_LADDER,
        [SURE_TILE_HAZARD] = SURE_ROLE_HAZARD,
        [SURE_TILE_GOAL] = SURE_ROLE_GOAL,
        [SURE_TILE_CHECKPOINT] = SURE_ROLE_CHECKPOINT,
    };
    SureVec2 size = grid->size;
    for (int tile = 0; tile < GRID_BUILT_IN_KINDS; tile++) {
        SureVec2 corners[] = {{0, size.y}, size, {tile == SURE_TILE_SLOPE_UP ? size.x : 0, 0}};
        SureGeometry slope = sure_polygon(corners, 3);
        SureTileDef def = sure_tile_def_default();
        def.surface.role = roles[tile];
        def.parts = &slope;
        def.part_count = tile == SURE_TILE_SLOPE_UP || tile == SURE_TILE_SLOPE_DOWN;
        TileKind kind;
        if (!sure_kind_create(&kind, &def, size, allocator, error)) {
            return false;
        }
        sure_grid_add_kind(grid, &kind);
    }
    return true;
}

static bool check_grid_def(const SureGridDef *def, SureError *error)
{
    if (def->columns < 1 || def->rows < 1) {
        return sure_fail(error, SURE_ERROR_ARGUMENT, "a grid cannot be %d by %d cells",
                         def->columns, def->rows);
    }
    if ((int64_t)def->columns * def->rows > GRID_MAX_CELLS) {
        return sure_fail(error, SURE_ERROR_LIMIT, "a grid has at most %d cells, not %d by %d",
                         GRID_MAX_CELLS, def->columns, def->rows);
    }
    if (!(def->cell_size.x >= GRID_MIN_CELL_SIZE && def->cell_size.y >= GRID_MIN_CELL_SIZE)) {
        return sure_fail(error, SURE_ERROR_ARGUMENT, "a cell is at least 1/16 px each way");
    }
    SureVec2 extent = {def->columns * def->cell_size.x, def->rows * def->cell_size.y};
    if (!vec_in_range(def->origin) || !vec_in_range(vec_add(def->origin, extent))) {
        return sure_fail(error, SURE_ERROR_ARGUMENT, "the grid is not finite, or is past 1e9 px");
    }
    return true;
}

static bool fill_cells(Grid *grid, const SureTile *tiles, SureError *error)
{
    for (size_t i = 0; tiles && i < grid_cell_count(grid); i++) {
        if (tiles[i] >= GRID_BUILT_IN_KINDS) {
            return sure_fail(error, SURE_ERROR_ARGUMENT,
                             "column %d of row %d holds %d, which is not a built-in kind of tile",
                             (int)i % grid->columns, (int)i / grid->columns, tiles[i]);
        }
        sure_grid_set(grid, i, tiles[i]);
    }
    return true;
}

Grid *sure_grid_create(const SureGridDef *def, const SureAllocator *allocator, SureError *error)
{
    Grid *grid =
        check_grid_def(def, error) ? sure_allocate(allocator, 1, sizeof *grid, error) : NULL;
    if (!grid) {
        return NULL;
    }
    grid->columns = def->columns;
    grid->rows = def->rows;
    grid->origin = def->origin;
    grid->size = def->cell_size;
    grid->last = vec_make(grid->columns - 1, grid->rows - 1);
    grid->per_px = vec_make(1 / grid->size.x, 1 / grid->size.y);
    grid->cells = sure_allocate(allocator, grid_cell_count(grid), sizeof *grid->cells, error);
    if (!grid->cells || !sure_grid_reserve(grid, GRID_BUILT_IN_KINDS, 0, allocator, error) ||
        !add_built_in_kinds(grid, allocator, error) || !fill_cells(grid, def->cells, error)) {
        sure_grid_destroy(grid, allocator);
        return NULL;
    }
    return grid;
}

void sure_grid_destroy(Grid *grid, const SureAllocator *allocator)
{
    sure_grid_drop_kinds(grid, 0, allocator);
    sure_release(allocator, grid->kinds, grid->kind_capacity, sizeof *grid->kinds);
    sure_release(allocator, grid->edits, grid->edit_capacity, sizeof *grid->edits);
    sure_release(allocator, grid->cells, grid_cell_count(grid), sizeof *grid->cells);
    sure_release(allocator, grid, 1, sizeof *grid);
}

Bounds sure_grid_bounds(const Grid *grid, Bounds overhang)
{
    return (Bounds){vec_add(grid->origin, overhang.min),
                    vec_add(grid_corner(grid, grid->columns, grid->rows), overhang.max)};
}
