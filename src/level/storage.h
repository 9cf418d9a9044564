// How a level keeps what there is to draw. Tiles stay as compact as the file had them, and become
// sprites only while they are drawn.
#ifndef SURE_LEVEL_STORAGE_H
#define SURE_LEVEL_STORAGE_H

#include "base/arena.h"
#include "surefoot/level_data.h"

// White, which changes no colour that it multiplies.
#define UNTINTED 0xFFFFFFFFU

// A tile at a free position, as in LDtk.
typedef struct Stamp {
    int32_t x, y, source_x, source_y;
    bool flip_x, flip_y;
    uint8_t alpha;
} Stamp;

// A rectangle of the cells of a layer. What a value stands for is up to the format; 0 is empty.
typedef struct CellBlock {
    int column, row, columns, rows;
    const uint32_t *cells;
} CellBlock;

// Cells and where they are in the world.
typedef struct CellMap {
    SureVec2 origin, cell_size;
    const CellBlock *blocks;
    size_t block_count;
} CellMap;

// The sprite for one value of a cell, placed from the cell's top left corner.
typedef struct CellSprite {
    uint32_t value;
    SureSprite sprite;
} CellSprite;

// What a cell became, for its art to go and move with. Either id may be null.
typedef struct Owner {
    SureId thing, platform;
    struct CellOwners *layer;
    bool is_loose; // a game may take it anywhere
} Owner;

typedef struct OwnedCell {
    int column, row;
    const Owner *owner;
} OwnedCell;

// The cells of one layer that are things, or move.
typedef struct CellOwners {
    const OwnedCell *cells; // in reading order
    size_t count;
    SureVec2 travel; // the furthest that any gets from its cell, but for the loose
    bool has_loose;
} CellOwners;

// NULL for any other cell. `owners` may be NULL.
const OwnedCell *sure_find_owned_cell(const CellOwners *owners, int column, int row);

// A layer holds sprites, stamps or cells.
typedef struct LayerArt {
    SureSprite *sprites;
    size_t sprite_count;

    const Stamp *stamps;
    size_t stamp_count;
    SureSprite stamp; // what a stamp of all zeros would draw
    double stamp_scale;
    SureVec2 flip_shift; // how far a flip moves a stamp that is not the size of its cell
    SureRect stamp_bounds;

    CellMap map;
    const CellSprite *cell_sprites; // sorted by value
    size_t cell_sprite_count;
    SureRect overhang; // the bounds of every cell sprite, from its cell's corner
    bool leftward, upward;

    const CellOwners *owners;         // of its cells or stamps; NULL for none
    const Owner *const *stamp_owners; // one for each stamp, when there are `owners`
    size_t stamp_owner_count;

    SureRect mask; // all is cut to this where it was placed; 0 by 0 for no limit

    int order;
    bool is_foreground; // by its name
} LayerArt;

// What a SureLevel pointer really points to.
typedef struct LevelData {
    SureLevel level;
    const LayerArt *art; // one for each layer
    size_t art_count;
    SureArena arena;
    const struct Catalogue *catalogue; // NULL without SureLevelOptions.explain
} LevelData;

// Multiplies two colours.
uint32_t sure_tint(uint32_t color, uint32_t tint);

// The upright rectangle round a sprite.
SureRect sure_sprite_bounds(const SureSprite *sprite);

// Cuts a sprite down to `limit`, unless that is empty or the sprite is turned, which no upright cut
// suits. False when nothing is left.
bool sure_crop_sprite(SureSprite *sprite, SureRect limit);

#endif
