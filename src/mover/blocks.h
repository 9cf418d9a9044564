// The world as the fast path sees it: still, upright blocks, and rectangles to keep out of.
// Every answer errs toward "not sure", which sends the move down the general path.
#ifndef SURE_MOVER_BLOCKS_H
#define SURE_MOVER_BLOCKS_H

#include "world/items.h"
#include "world/pieces.h"

#include <string.h>

// More than the rounding in a cell's coordinates, and far less than the skin, in px.
#define BLOCKS_SLACK (10 * SURE_TOUCH)

enum {
    BLOCKS_CAPACITY = 8
};

typedef struct Block {
    Bounds bounds;
    const SureSurface *surface; // NULL for a shape that is not a still box
    SureId id;
    int column, row;
    SureTile tile;
} Block;

typedef struct BlockList {
    const SureWorld *world;
    SureTick tick;
    uint32_t mask;
    Bounds area;
    uint32_t grid; // its slot, or NO_ITEM
    bool unsure;
    int count;
    Block shapes[BLOCKS_CAPACITY];
} BlockList;

// What is near one move: a grid, some shapes, or both.
typedef struct Blocks {
    const Grid *grid;
    SureId grid_id;
    const Block *shapes;
    int count;
} Blocks;

SURE_INLINE void list_block(const Item *item, uint32_t slot, void *context)
{
    BlockList *list = context;
    if (item->grid) {
        list->unsure |= list->grid != NO_ITEM || !(item->grid->plain_layers & list->mask);
        list->grid = slot;
        return;
    }
    if (!(item->surface.layers & list->mask)) {
        return;
    }
    Bounds bounds = item->bounds;
    bool moves = item_moves(item);
    if (item->route.leg_count > 0) {
        double stride = item->route.path.speed / list->world->tick_rate;
        bounds = bounds_shift(item->outline.bounds, item_offset(list->world, item, list->tick));
        bounds = bounds_grow(bounds, vec_make(stride, stride));
        if (!bounds_meet(bounds, list->area)) {
            return;
        }
    }
    if (list->count == BLOCKS_CAPACITY) {
        list->unsure = true;
        return;
    }
    bool is_block = !moves && item->outline.geometry.type == SURE_GEOMETRY_BOX &&
                    item->surface.role <= SURE_ROLE_ONE_WAY;
    list->shapes[list->count++] =
        (Block){is_block ? bounds : bounds_grow(bounds, vec_make(SURE_SKIN, SURE_SKIN)),
                is_block ? &item->surface : NULL,
                {slot, item->generation},
                -1,
                -1,
                0};
}

// Left of or above the grid these are too high by one, or as unsigned numbers, far too high.
SURE_INLINE uint64_t blocks_column(const Grid *grid, double x)
{
    return (uint64_t)(int64_t)((x - grid->origin.x) * grid->per_px.x);
}

SURE_INLINE uint64_t blocks_row(const Grid *grid, double y)
{
    return (uint64_t)(int64_t)((y - grid->origin.y) * grid->per_px.y);
}

SURE_INLINE bool blocks_have_cell(const Grid *grid, uint64_t column, uint64_t row)
{
    return column < (uint64_t)grid->columns && row < (uint64_t)grid->rows;
}

SURE_INLINE uint64_t four_cells(const uint16_t *cells)
{
    uint64_t four = 0;
    memcpy(&four, cells, sizeof four);
    return four;
}

SURE_OUT_OF_LINE bool many_cells_are_empty(const uint16_t *first, size_t pitch, size_t across,
                                           size_t down)
{
    unsigned cells = 0;
    for (size_t y = 0; y <= down; y++) {
        for (size_t x = 0; x <= across; x++) {
            cells |= first[y * pitch + x];
        }
    }
    return !(cells & CELL_FILLED);
}

SURE_INLINE bool cells_are_empty(const Grid *grid, Bounds area)
{
    static const uint16_t filled[] = {CELL_FILLED, CELL_FILLED, CELL_FILLED, CELL_FILLED, 0, 0, 0};
    uint64_t x0 = blocks_column(grid, area.min.x + BLOCKS_SLACK);
    uint64_t y0 = blocks_row(grid, area.min.y + BLOCKS_SLACK);
    uint64_t x1 = blocks_column(grid, area.max.x - BLOCKS_SLACK);
    uint64_t y1 = blocks_row(grid, area.max.y - BLOCKS_SLACK);
    if ((int64_t)(x0 | y0) < 0 || !blocks_have_cell(grid, x1, y1)) {
        return false;
    }
    size_t across = (size_t)(x1 - x0);
    size_t down = (size_t)(y1 - y0);
    size_t pitch = (size_t)grid->columns;
    const uint16_t *first = grid->cells + y0 * pitch + x0;
    if ((across | down) > 3) {
        // An area that is thinner than the slack can end before it begins.
        return x0 <= x1 && y0 <= y1 && many_cells_are_empty(first, pitch, across, down);
    }
    // Four loads cover up to four rows of four cells, with no branch to mispredict.
    const uint16_t *last = first + down * pitch;
    size_t inward = down / 2 * pitch;
    uint64_t cells = four_cells(first) | four_cells(first + inward) | four_cells(last - inward) |
                     four_cells(last);
    return !(cells & four_cells(filled + 3 - across));
}

// Touching does not count.
SURE_INLINE bool bounds_overlap(Bounds a, Bounds b)
{
    return a.min.y < b.max.y && b.min.y < a.max.y && a.min.x < b.max.x && b.min.x < a.max.x;
}

SURE_INLINE int shapes_in(const Blocks *blocks, Bounds area)
{
    int found = 0;
    for (int i = 0; i < blocks->count; i++) {
        found += bounds_overlap(blocks->shapes[i].bounds, area);
    }
    return found;
}

// Whether nothing reaches into an area. A tile may, by the slack.
SURE_INLINE bool blocks_leave_clear(const Blocks *blocks, Bounds area)
{
    return (!blocks->grid || cells_are_empty(blocks->grid, area)) && shapes_in(blocks, area) == 0;
}

// Finds a block that holds a point, or lies within a cell of it at the edge of the grid.
SURE_INLINE bool block_at(const Blocks *blocks, SureVec2 point, Block *block)
{
    const Grid *grid = blocks->grid;
    if (grid) {
        uint64_t x = blocks_column(grid, point.x);
        uint64_t y = blocks_row(grid, point.y);
        unsigned cell =
            blocks_have_cell(grid, x, y) ? grid->cells[y * (size_t)grid->columns + x] : 0;
        if (cell & (CELL_BLOCK | CELL_SHELF)) {
            int column = (int)x;
            int row = (int)y;
            SureVec2 corner = grid_corner(grid, column, row);
            SureTile tile = cell & CELL_KIND;
            *block = (Block){{corner, vec_add(corner, grid->size)},
                             &grid->kinds[tile].surface,
                             blocks->grid_id,
                             column,
                             row,
                             tile};
            return true;
        }
    }
    for (int i = 0; i < blocks->count; i++) {
        if (blocks->shapes[i].surface &&
            bounds_overlap(blocks->shapes[i].bounds, (Bounds){point, point})) {
            *block = blocks->shapes[i];
            return true;
        }
    }
    return false;
}

// Whether nothing but a block is in a strip that lies on its face.
SURE_INLINE bool block_is_alone(const Blocks *blocks, const Block *block, Bounds strip)
{
    if (blocks->count == 0 || block->column >= 0) {
        return shapes_in(blocks, strip) == 0;
    }
    return shapes_in(blocks, strip) == 1 && (!blocks->grid || cells_are_empty(blocks->grid, strip));
}

#endif
