// A grid of tiles: two bytes a cell, and a table of the kinds of tile that the cells name.
#ifndef SURE_WORLD_GRID_H
#define SURE_WORLD_GRID_H

#include "world/kind.h"

// A cell is a kind and these bits, which answer the common questions without the table.
enum {
    CELL_KIND = SURE_MAX_TILE_KINDS - 1,
    CELL_BLOCK = 1 << 12,  // a solid that fills the cell
    CELL_SHELF = 1 << 13,  // a one-way that fills the cell, so its top edge
    CELL_OTHER = 1 << 14,  // any other tile
    CELL_EDITED = 1 << 15, // listed in the grid's edits
    CELL_FILLED = CELL_BLOCK | CELL_SHELF | CELL_OTHER
};

enum {
    GRID_BUILT_IN_KINDS = SURE_TILE_CHECKPOINT + 1,
    GRID_PADDING = 3 // cells after the last, so that four can be read at once
};

// A cell that was changed after the world was sealed, and what it held then.
typedef struct CellEdit {
    uint32_t cell;
    SureTile sealed;
} CellEdit;

typedef struct Grid {
    uint16_t *cells;
    int columns, rows;
    SureVec2 origin, size; // the size of a cell
    SureVec2 per_px;       // cells a pixel
    Bounds overhang;       // how far any kind sticks out of its cell: min <= 0 <= max
    uint32_t plain_layers; // those that every kind is on; none if one is too odd for the fast path
    TileKind *kinds;
    size_t kind_count, kind_capacity, sealed_kind_count;
    CellEdit *edits;
    size_t edit_count, edit_capacity;
} Grid;

// Cells, inclusive. It is empty when x0 > x1 or y0 > y1.
typedef struct CellRange {
    int x0, y0, x1, y1;
} CellRange;

Grid *sure_grid_create(const SureGridDef *def, const SureAllocator *allocator, SureError *error);
void sure_grid_destroy(Grid *grid, const SureAllocator *allocator);

// Makes room for this many kinds and edits in all, so that adding them cannot fail.
bool sure_grid_reserve(Grid *grid, size_t kinds, size_t edits, const SureAllocator *allocator,
                       SureError *error);

// Takes ownership of a kind, for which there must be room.
SureTile sure_grid_add_kind(Grid *grid, const TileKind *kind);

// Destroys the kinds from `count` on, which no cell may hold.
void sure_grid_drop_kinds(Grid *grid, size_t count, const SureAllocator *allocator);

// Changes a cell of a sealed grid and remembers what it held, for which there must be room.
void sure_grid_edit(Grid *grid, size_t cell, SureTile tile);

// Puts back what every edited cell held when the world was sealed.
void sure_grid_undo_edits(Grid *grid);

// The bounds of a grid whose tiles stick out of their cells by `overhang`.
Bounds sure_grid_bounds(const Grid *grid, Bounds overhang);

static inline size_t grid_cell_count(const Grid *grid)
{
    return (size_t)grid->columns * (size_t)grid->rows;
}

static inline size_t grid_cell_index(const Grid *grid, int column, int row)
{
    return (size_t)row * (size_t)grid->columns + (size_t)column;
}

static inline bool grid_has_cell(const Grid *grid, int column, int row)
{
    return (unsigned)column < (unsigned)grid->columns && (unsigned)row < (unsigned)grid->rows;
}

// Outside the grid it is empty.
static inline unsigned grid_cell(const Grid *grid, int column, int row)
{
    return grid_has_cell(grid, column, row) ? grid->cells[grid_cell_index(grid, column, row)] : 0;
}

static inline unsigned cell_walls(const Grid *grid, unsigned cell, uint32_t mask)
{
    const TileKind *kind = &grid->kinds[cell & CELL_KIND];
    return kind->surface.layers & mask ? kind->walled : 0;
}

// The sides of a cell that have a solid on these layers all along them, and so are not surfaces.
static inline unsigned grid_buried_sides(const Grid *grid, int column, int row, uint32_t mask)
{
    const uint16_t *cell = &grid->cells[grid_cell_index(grid, column, row)];
    unsigned above = row > 0 ? cell_walls(grid, cell[-grid->columns], mask) : 0;
    unsigned below = row + 1 < grid->rows ? cell_walls(grid, cell[grid->columns], mask) : 0;
    unsigned left = column > 0 ? cell_walls(grid, cell[-1], mask) : 0;
    unsigned right = column + 1 < grid->columns ? cell_walls(grid, cell[1], mask) : 0;
    // Each side's bit is next to that of its opposite.
    return ((above & BOX_BOTTOM) | (left & BOX_RIGHT)) >> 1 |
           ((below & BOX_TOP) | (right & BOX_LEFT)) << 1;
}

static inline SureVec2 grid_corner(const Grid *grid, int column, int row)
{
    return vec_make(grid->origin.x + column * grid->size.x, grid->origin.y + row * grid->size.y);
}

// The cells whose tiles may meet an area that meets the grid. An area that only touches a cell may
// leave it out, so callers give theirs a margin.
static inline CellRange grid_cells_in(const Grid *grid, Bounds area)
{
    SureVec2 low = vec_sub(vec_sub(area.min, grid->overhang.max), grid->origin);
    SureVec2 high = vec_sub(vec_sub(area.max, grid->overhang.min), grid->origin);
    return (CellRange){(int)real_clamp(low.x * grid->per_px.x, 0, grid->columns),
                       (int)real_clamp(low.y * grid->per_px.y, 0, grid->rows),
                       (int)real_clamp(high.x * grid->per_px.x, 0, grid->columns - 1),
                       (int)real_clamp(high.y * grid->per_px.y, 0, grid->rows - 1)};
}

#endif
