// A level as a grid of cells, for a guide to flood.
#ifndef SURE_REACH_TERRAIN_H
#define SURE_REACH_TERRAIN_H

#include "reach/memory.h"
#include "surefoot/game.h"

// What a cell holds. Only what never changes counts for the first two: no things and no platforms.
enum {
    TERRAIN_SOLID = 1 << 0,
    TERRAIN_HAZARD = 1 << 1,
    TERRAIN_FOOTHOLD = 1 << 2, // some of a solid, a one-way or a ladder
    TERRAIN_LIFT = 1 << 3      // the hero could be on its way up here: see lift.h
};

typedef struct Terrain {
    SureVec2 origin;
    double cell; // px
    int columns, rows;
    uint8_t *cells; // TERRAIN_ bits, row by row; NULL when there is no terrain
} Terrain;

// Some cells of a terrain, from the first to the last each way.
typedef struct CellBox {
    int left, top, right, bottom;
} CellBox;

// It covers the level with room to go round it. The cells are `cell` px, or larger for a large
// level. Fails only for lack of memory.
bool sure_terrain_init(Terrain *terrain, const SureGameDef *game, double cell, Memory *memory);
void sure_terrain_free(Terrain *terrain, Memory *memory);

// The index of the cell that is nearest to a point.
uint32_t sure_terrain_cell(const Terrain *terrain, SureVec2 point);

// The cells that an area covers, or else the nearest. There is at least one.
CellBox sure_terrain_box(const Terrain *terrain, SureRect area);

// Sets bits for an area, in an array with a byte for each cell.
void sure_terrain_mark(const Terrain *terrain, uint8_t *cells, SureRect area, uint8_t bits);

static inline size_t terrain_size(const Terrain *terrain)
{
    return (size_t)terrain->columns * (size_t)terrain->rows;
}

#endif
