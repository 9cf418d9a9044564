// A level as a grid of cells that are solid or free, for a guide to flood.
#ifndef SURE_REACH_TERRAIN_H
#define SURE_REACH_TERRAIN_H

#include "reach/memory.h"
#include "surefoot/game.h"

// Only the ground that never changes is in it: no things and no platforms.
typedef struct Terrain {
    SureVec2 origin;
    double cell; // px
    int columns, rows;
    bool *solid; // row by row; NULL when there is no terrain
} Terrain;

// Some cells of a terrain, from the first to the last each way.
typedef struct CellBox {
    int left, top, right, bottom;
} CellBox;

// The cells are `cell` px, or larger for a large level. Fails only for lack of memory.
bool sure_terrain_init(Terrain *terrain, const SureGameDef *game, double cell, Memory *memory);
void sure_terrain_free(Terrain *terrain, Memory *memory);

// The index of the cell that is nearest to a point.
uint32_t sure_terrain_cell(const Terrain *terrain, SureVec2 point);

// The cells that an area covers, or else the nearest. There is at least one.
CellBox sure_terrain_box(const Terrain *terrain, SureRect area);

static inline size_t terrain_size(const Terrain *terrain)
{
    return (size_t)terrain->columns * (size_t)terrain->rows;
}

#endif
