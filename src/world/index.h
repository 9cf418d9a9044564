// The spatial index: which items may meet an area.
//
// It is a hash of square cells at several scales. An item goes into the finest scale at which it
// covers a bounded number of cells, so adding or removing one never costs more in a larger level.
// Items are entered with a margin, so that an area the size of a character needs one cell a scale.
#ifndef SURE_WORLD_INDEX_H
#define SURE_WORLD_INDEX_H

#include "geometry/vec.h"

#define INDEX_CELL 64.0   // px, at the finest scale; each further scale is 8 times as coarse
#define INDEX_MARGIN 28.0 // px
#define INDEX_BIAS 0x1p33 // makes every coordinate positive, so that a cast rounds it down

enum {
    INDEX_MAX_CELLS_AN_ITEM = 256
};

typedef struct IndexNode {
    uint64_t key; // the scale and the cell
    uint32_t item;
    uint32_t next; // node 0 is never used, so 0 ends a list
} IndexNode;

typedef struct SpatialIndex {
    uint32_t *heads; // a power of two of them
    int head_shift;
    size_t head_count;
    IndexNode *nodes;
    size_t node_capacity, node_end, node_count;
    uint32_t free_node;
    unsigned scales; // a bit for each scale that has items
    uint32_t items_at_scale[16];
} SpatialIndex;

// The cells, inclusive, that an area covers at one scale.
typedef struct IndexRange {
    unsigned scale;
    uint32_t x0, y0, x1, y1;
} IndexRange;

// The cell of a coordinate at the finest scale.
static inline uint32_t index_cell(double coordinate)
{
    return (uint32_t)((coordinate + INDEX_BIAS) * (1 / INDEX_CELL));
}

static inline uint32_t index_coarser(uint32_t cell, unsigned scale)
{
    return cell >> (3 * scale);
}

static inline IndexRange index_range(Bounds area, unsigned scale)
{
    return (IndexRange){scale, index_coarser(index_cell(area.min.x), scale),
                        index_coarser(index_cell(area.min.y), scale),
                        index_coarser(index_cell(area.max.x), scale),
                        index_coarser(index_cell(area.max.y), scale)};
}

static inline uint64_t index_range_cells(IndexRange range)
{
    return (uint64_t)(range.x1 - range.x0 + 1) * (range.y1 - range.y0 + 1);
}

// The cells that an item with these bounds is in, at a scale. The margin is a little more than
// searches count on, to cover rounding.
static inline IndexRange index_item_range(Bounds bounds, unsigned scale)
{
    return index_range(bounds_grow(bounds, vec_make(INDEX_MARGIN + 1, INDEX_MARGIN + 1)), scale);
}

static inline uint64_t index_key(unsigned scale, uint32_t x, uint32_t y)
{
    return (uint64_t)scale << 60 | (uint64_t)y << 30 | x;
}

static inline uint32_t *index_head(const SpatialIndex *index, uint64_t key)
{
    return &index->heads[(key * UINT64_C(0x9E3779B97F4A7C15)) >> index->head_shift];
}

// How many nodes an item with these bounds takes.
size_t sure_index_nodes_for(Bounds bounds);

// Makes room for this many more nodes, so that inserting them cannot fail.
bool sure_index_reserve(SpatialIndex *index, size_t more, const SureAllocator *allocator,
                        SureError *error);

void sure_index_insert(SpatialIndex *index, uint32_t item, Bounds bounds);

// `bounds` are those that the item was inserted with.
void sure_index_remove(SpatialIndex *index, uint32_t item, Bounds bounds);

void sure_index_destroy(SpatialIndex *index, const SureAllocator *allocator);

#endif
