#include "base/exact.h"

#include "base/assert.h"
#include "base/error.h"
#include "base/memory.h"
#include "world/index.h"

enum {
    INDEX_MAX_NODES = 1 << 30
};

static IndexRange index_place(Bounds bounds)
{
    IndexRange range = index_item_range(bounds, 0);
    while (index_range_cells(range) > INDEX_MAX_CELLS_AN_ITEM) {
        range = index_item_range(bounds, range.scale + 1);
    }
    return range;
}

size_t sure_index_nodes_for(Bounds bounds)
{
    return (size_t)index_range_cells(index_place(bounds));
}

static void index_link(SpatialIndex *index, uint32_t node)
{
    uint32_t *head = index_head(index, index->nodes[node].key);
    index->nodes[node].next = *head;
    *head = node;
}

static bool index_rehash(SpatialIndex *index, size_t wanted, const SureAllocator *allocator,
                         SureError *error)
{
    int bits = 4;
    while (((size_t)1 << bits) < wanted) {
        bits++;
    }
    uint32_t *heads = sure_allocate(allocator, (size_t)1 << bits, sizeof *heads, error);
    if (!heads) {
        return false;
    }
    SpatialIndex old = *index;
    index->heads = heads;
    index->head_count = (size_t)1 << bits;
    index->head_shift = 64 - bits;
    for (size_t i = 0; i < old.head_count; i++) {
        for (uint32_t node = old.heads[i], next = 0; node; node = next) {
            next = index->nodes[node].next;
            index_link(index, node);
        }
    }
    sure_release(allocator, old.heads, old.head_count, sizeof *heads);
    return true;
}

bool sure_index_reserve(SpatialIndex *index, size_t more, const SureAllocator *allocator,
                        SureError *error)
{
    if (more > INDEX_MAX_NODES - index->node_count) {
        return sure_fail(error, SURE_ERROR_LIMIT, "the world has too many shapes");
    }
    size_t count = index->node_count + more;
    IndexNode *nodes = sure_reserve(allocator, index->nodes, &index->node_capacity, count + 1,
                                    sizeof *nodes, error);
    if (!nodes) {
        return false;
    }
    index->nodes = nodes;
    return count <= index->head_count || index_rehash(index, count, allocator, error);
}

void sure_index_insert(SpatialIndex *index, uint32_t item, Bounds bounds)
{
    IndexRange range = index_place(bounds);
    for (uint32_t y = range.y0; y <= range.y1; y++) {
        for (uint32_t x = range.x0; x <= range.x1; x++) {
            uint32_t node = index->free_node;
            if (node) {
                index->free_node = index->nodes[node].next;
            } else {
                node = (uint32_t)++index->node_end;
            }
            SURE_ASSERT(node < index->node_capacity);
            index->nodes[node] = (IndexNode){index_key(range.scale, x, y), item, 0};
            index_link(index, node);
            index->node_count++;
        }
    }
    index->items_at_scale[range.scale]++;
    index->scales |= 1U << range.scale;
}

void sure_index_remove(SpatialIndex *index, uint32_t item, Bounds bounds)
{
    IndexRange range = index_place(bounds);
    for (uint32_t y = range.y0; y <= range.y1; y++) {
        for (uint32_t x = range.x0; x <= range.x1; x++) {
            uint64_t key = index_key(range.scale, x, y);
            uint32_t *link = index_head(index, key);
            while (index->nodes[*link].key != key || index->nodes[*link].item != item) {
                SURE_ASSERT(*link != 0); // the item was inserted with these bounds
                link = &index->nodes[*link].next;
            }
            uint32_t node = *link;
            *link = index->nodes[node].next;
            index->nodes[node].next = index->free_node;
            index->free_node = node;
            index->node_count--;
        }
    }
    if (--index->items_at_scale[range.scale] == 0) {
        index->scales &= ~(1U << range.scale);
    }
}

void sure_index_destroy(SpatialIndex *index, const SureAllocator *allocator)
{
    sure_release(allocator, index->heads, index->head_count, sizeof *index->heads);
    sure_release(allocator, index->nodes, index->node_capacity, sizeof *index->nodes);
}
