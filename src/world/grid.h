// A grid of tiles: four bytes a cell, and a table of the kinds of tile that the cells name.
#ifndef SURE_WORLD_GRID_H
#define SURE_WORLD_GRID_H

#include "base/assert.h"
#include "base/inline.h"
#include "world/kind.h"

// A cell holds its kind of tile, and what a step would otherwise have to ask its four neighbours.
// sure_grid_set keeps that up to date.
typedef uint32_t Cell;

enum {
    CELL_KIND = SURE_MAX_TILE_KINDS - 1,
    CELL_BLOCK = 1 << 12,      // a solid that fills the cell, without CELL_LAYERED
    CELL_LAYERED = 1 << 13,    // which sides are hidden depends on the layers that a body meets
    CELL_EDITED = 1 << 14,     // it is listed in the grid's edits
    CELL_MID_LADDER = 1 << 15, // a ladder that the cell above continues, so its top is no floor
    CELL_HIDDEN_SHIFT = 16     // from here up, the BOX_ sides that are hidden from every body
};

enum {
    GRID_BUILT_IN_KINDS = SURE_TILE_CHECKPOINT + 1
};

// A cell that was changed after the world was sealed, and what it held then.
typedef struct CellEdit {
    uint32_t cell;
    SureTile sealed;
} CellEdit;

typedef struct CellPlace {
    int column, row;
} CellPlace;

typedef struct Grid {
    Cell *cells;
    int columns, rows;
    SureVec2 origin, size; // the size of a cell
    SureVec2 last;         // the last column and row, ready for clamping
    SureVec2 per_px;       // cells a pixel
    Bounds overhang;       // how far any kind sticks out of its cell: min <= 0 <= max
    bool overhangs;        // whether any does
    uint32_t roles;        // the SURE_ROLE_BIT of each that a cell has ever had
    TileKind *kinds;
    size_t kind_count, kind_capacity, sealed_kind_count;
    CellEdit *edits;
    size_t edit_count, edit_capacity;
} Grid;

Grid *sure_grid_create(const SureGridDef *def, const SureAllocator *allocator, SureError *error);
void sure_grid_destroy(Grid *grid, const SureAllocator *allocator);

// Makes room for this many kinds and edits in all, so that adding them cannot fail.
bool sure_grid_reserve(Grid *grid, size_t kinds, size_t edits, const SureAllocator *allocator,
                       SureError *error);

// Takes ownership of a kind, for which there must be room.
SureTile sure_grid_add_kind(Grid *grid, const TileKind *kind);

// Destroys the kinds from `count` on, which no cell may hold.
void sure_grid_drop_kinds(Grid *grid, size_t count, const SureAllocator *allocator);

// Changes a cell.
void sure_grid_set(Grid *grid, size_t cell, SureTile tile);

// The sides of a cell that a neighbour on these layers covers with solid from end to end. They are
// inside the ground, so they are not surfaces.
unsigned sure_grid_hidden_sides(const Grid *grid, int column, int row, uint32_t mask);

// Changes a cell of a sealed grid and remembers what it held, for which there must be room.
void sure_grid_edit(Grid *grid, size_t cell, SureTile tile);

// Puts back what every edited cell held when the world was sealed.
void sure_grid_undo_edits(Grid *grid);

// Takes the cells as they are now for the sealed ones.
void sure_grid_forget_edits(Grid *grid);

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
static inline Cell grid_cell(const Grid *grid, int column, int row)
{
    return grid_has_cell(grid, column, row) ? grid->cells[grid_cell_index(grid, column, row)] : 0;
}

static inline SureVec2 grid_corner(const Grid *grid, int column, int row)
{
    return vec_make(grid->origin.x + column * grid->size.x, grid->origin.y + row * grid->size.y);
}

// The cell that holds a point, or the nearest one.
SURE_INLINE CellPlace grid_place_of(const Grid *grid, SureVec2 point)
{
    SureVec2 local = vec_sub(point, grid->origin);
    return (CellPlace){(int)real_clamp(local.x * grid->per_px.x, 0, grid->last.x),
                       (int)real_clamp(local.y * grid->per_px.y, 0, grid->last.y)};
}

typedef void TileFn(const Grid *grid, CellPlace place, Cell cell, void *context);

// Calls `visit`, row by row, for the tiles that may meet an area which meets the grid. An area that
// only touches a cell may leave it out, so callers give theirs a margin. False when there are none.
SURE_INLINE bool each_tile_in(const Grid *grid, Bounds area, TileFn *visit, void *context)
{
    if (grid->overhangs) {
        area =
            (Bounds){vec_sub(area.min, grid->overhang.max), vec_sub(area.max, grid->overhang.min)};
    }
    CellPlace first = grid_place_of(grid, area.min);
    CellPlace last = grid_place_of(grid, area.max);
    SURE_ASSERT(first.column <= last.column && first.row <= last.row);
    ptrdiff_t width = last.column - first.column + 1;
    ptrdiff_t stride = grid->columns;
    // `end` is just past the last cell wanted in a row, and `back` counts up to it.
    const Cell *end = &grid->cells[grid_cell_index(grid, last.column, first.row)] + 1;
    bool found = false;
    for (int row = first.row;; row++, end += stride) {
        ptrdiff_t back = -width;
        do {
            if (end[back] & CELL_KIND) {
                found = true;
                visit(grid, (CellPlace){last.column + 1 + (int)back, row}, end[back], context);
            }
        } while (++back < 0);
        if (row == last.row) {
            return found;
        }
    }
}

#endif
