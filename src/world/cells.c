// Changing a grid's cells, and working out which of their sides are hidden.
#include "base/exact.h"

#include "base/assert.h"
#include "world/grid.h"

static const struct {
    int dx, dy;
    unsigned side;   // of the cell
    unsigned facing; // the side of the neighbour that lies against it
} cell_neighbours[] = {
    {0, -1, BOX_TOP, BOX_BOTTOM},
    {0, 1, BOX_BOTTOM, BOX_TOP},
    {-1, 0, BOX_LEFT, BOX_RIGHT},
    {1, 0, BOX_RIGHT, BOX_LEFT},
};

enum {
    CELL_NEIGHBOURS = sizeof cell_neighbours / sizeof *cell_neighbours
};

// The layers on which one neighbour hides the side of the cell that it lies against.
static uint32_t hiding_layers(const Grid *grid, int column, int row, int neighbour)
{
    Cell cell = grid_cell(grid, column + cell_neighbours[neighbour].dx,
                          row + cell_neighbours[neighbour].dy);
    const TileKind *kind = &grid->kinds[cell & CELL_KIND];
    return kind->full_sides & cell_neighbours[neighbour].facing ? kind->surface.layers : 0;
}

unsigned sure_grid_hidden_sides(const Grid *grid, int column, int row, uint32_t mask)
{
    unsigned hidden = 0;
    for (int i = 0; i < CELL_NEIGHBOURS; i++) {
        if (hiding_layers(grid, column, row, i) & mask) {
            hidden |= cell_neighbours[i].side;
        }
    }
    return hidden;
}

static bool fills_cell(const TileKind *kind, SureRole role)
{
    return kind->whole && kind->surface.role == role;
}

// Whether every body that meets a kind of tile also meets `layers`.
static bool includes_layers(uint32_t layers, const TileKind *kind)
{
    return (kind->surface.layers & ~layers) == 0;
}

// Works out a cell's bits from its kind and its neighbours'.
static void refresh_cell(Grid *grid, int column, int row)
{
    Cell cell = grid_cell(grid, column, row) & (CELL_KIND | CELL_EDITED);
    if ((cell & CELL_KIND) == SURE_TILE_EMPTY) {
        return;
    }
    const TileKind *kind = &grid->kinds[cell & CELL_KIND];
    unsigned hidden = 0;
    for (int i = 0; i < CELL_NEIGHBOURS; i++) {
        uint32_t layers = hiding_layers(grid, column, row, i);
        if (includes_layers(layers, kind)) {
            hidden |= cell_neighbours[i].side;
        } else if (layers != 0) {
            cell |= CELL_LAYERED;
        }
    }
    if (fills_cell(kind, SURE_ROLE_SOLID) && !(cell & CELL_LAYERED)) {
        cell |= CELL_BLOCK;
    }
    const TileKind *above = &grid->kinds[grid_cell(grid, column, row - 1) & CELL_KIND];
    if (fills_cell(kind, SURE_ROLE_LADDER) && fills_cell(above, SURE_ROLE_LADDER) &&
        includes_layers(above->surface.layers, kind)) {
        cell |= CELL_MID_LADDER;
    }
    grid->cells[grid_cell_index(grid, column, row)] = cell | hidden << CELL_HIDDEN_SHIFT;
}

void sure_grid_set(Grid *grid, size_t cell, SureTile tile)
{
    SURE_ASSERT(cell < grid_cell_count(grid) && tile < grid->kind_count);
    if ((grid->cells[cell] & CELL_KIND) == tile) {
        return;
    }
    grid->cells[cell] = (grid->cells[cell] & CELL_EDITED) | tile;
    if (tile != SURE_TILE_EMPTY) {
        grid->roles |= SURE_ROLE_BIT(grid->kinds[tile].surface.role);
    }
    int column = (int)cell % grid->columns;
    int row = (int)cell / grid->columns;
    refresh_cell(grid, column, row);
    for (int i = 0; i < CELL_NEIGHBOURS; i++) {
        refresh_cell(grid, column + cell_neighbours[i].dx, row + cell_neighbours[i].dy);
    }
}

void sure_grid_edit(Grid *grid, size_t cell, SureTile tile)
{
    if (!(grid->cells[cell] & CELL_EDITED)) {
        SURE_ASSERT(grid->edit_count < grid->edit_capacity);
        grid->edits[grid->edit_count++] = (CellEdit){(uint32_t)cell, grid->cells[cell] & CELL_KIND};
        grid->cells[cell] |= CELL_EDITED;
    }
    sure_grid_set(grid, cell, tile);
}

void sure_grid_undo_edits(Grid *grid)
{
    for (size_t i = 0; i < grid->edit_count; i++) {
        sure_grid_set(grid, grid->edits[i].cell, grid->edits[i].sealed);
    }
    sure_grid_forget_edits(grid);
}

void sure_grid_forget_edits(Grid *grid)
{
    for (size_t i = 0; i < grid->edit_count; i++) {
        grid->cells[grid->edits[i].cell] &= ~(Cell)CELL_EDITED;
    }
    grid->edit_count = 0;
}
