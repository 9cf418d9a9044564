// Finding the items near an area. It is inline so that each search is compiled with its visitor.
#ifndef SURE_WORLD_ITEMS_H
#define SURE_WORLD_ITEMS_H

#include "base/inline.h"
#include "world/store.h"

typedef void ItemFn(const Item *item, uint32_t slot, void *context);

SURE_INLINE void visit_if_near(const SureWorld *world, uint32_t slot, const Bounds *area,
                               ItemFn *visit, void *context)
{
    const Item *item = &world->items[slot];
    if (bounds_meet_in_place(&item->bounds, area)) {
        visit(item, slot, context);
    }
}

SURE_INLINE void each_direct_grid_near(const SureWorld *world, const Bounds *area, ItemFn *visit,
                                       void *context)
{
    const DirectGrid *end = world->direct + world->direct_count;
    for (const DirectGrid *grid = world->direct; grid < end; grid++) {
        if (bounds_meet_in_place(&grid->bounds, area)) {
            visit(&world->items[grid->slot], grid->slot, context);
        }
    }
}

// each_item_near for an area of any size, and for a view with guests.
void sure_find_items(const SureWorld *world, const Bounds *area, ItemFn *visit, void *context);

// Calls `visit` once for each item whose bounds meet the area, in no defined order. The area is
// in the world's coordinates, which are finite and no more than a few times SURE_MAX_COORDINATE.
SURE_INLINE void each_item_near(const SureWorld *world, const Bounds *area, ItemFn *visit,
                                void *context)
{
    const SpatialIndex *index = &world->index;
    if (world->situation.guest_count > 0 ||
        (index->scales && (area->max.x - area->min.x > 2 * INDEX_MARGIN ||
                           area->max.y - area->min.y > 2 * INDEX_MARGIN))) {
        sure_find_items(world, area, visit, context);
        return;
    }
    each_direct_grid_near(world, area, visit, context);
    if (!index->scales) {
        return;
    }
    // Thanks to the items' margin, one cell at each scale has them all.
    uint32_t x = index_cell(area->min.x + INDEX_MARGIN);
    uint32_t y = index_cell(area->min.y + INDEX_MARGIN);
    for (unsigned scales = index->scales, scale = 0; scales; scales >>= 1, scale++) {
        if (!(scales & 1)) {
            continue;
        }
        uint64_t key = index_key(scale, index_coarser(x, scale), index_coarser(y, scale));
        for (uint32_t at = *index_head(index, key); at; at = index->nodes[at].next) {
            if (index->nodes[at].key == key) {
                visit_if_near(world, index->nodes[at].item, area, visit, context);
            }
        }
    }
}

#endif
