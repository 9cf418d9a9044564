#include "base/exact.h"

#include "world/items.h"

// An item that is in several of the cells searched is taken in the first of them.
static bool is_first_shared_cell(const Item *item, IndexRange range, uint32_t x, uint32_t y)
{
    IndexRange own = index_item_range(item->bounds, range.scale);
    return (x == range.x0 || x == own.x0) && (y == range.y0 || y == own.y0);
}

static void find_in_cells(const SureWorld *world, const Bounds *area, IndexRange range,
                          ItemFn *visit, void *context)
{
    const SpatialIndex *index = &world->index;
    for (uint32_t y = range.y0; y <= range.y1; y++) {
        for (uint32_t x = range.x0; x <= range.x1; x++) {
            uint64_t key = index_key(range.scale, x, y);
            for (uint32_t at = *index_head(index, key); at; at = index->nodes[at].next) {
                const IndexNode *node = &index->nodes[at];
                if (node->key == key &&
                    is_first_shared_cell(&world->items[node->item], range, x, y)) {
                    visit_if_near(world, node->item, area, visit, context);
                }
            }
        }
    }
}

static void find_own_items(const SureWorld *world, const Bounds *area, ItemFn *visit, void *context)
{
    // The part of the area whose cells hold every item that meets it, given the items' margin.
    SureVec2 low = {area->min.x + INDEX_MARGIN, area->min.y + INDEX_MARGIN};
    Bounds core = {
        low,
        {real_max(low.x, area->max.x - INDEX_MARGIN), real_max(low.y, area->max.y - INDEX_MARGIN)}};
    if (!vec_in_range(core.min) || !vec_in_range(core.max) ||
        index_range_cells(index_range(core, 0)) > world->item_count) {
        // There are fewer items than cells to look at.
        for (uint32_t slot = 0; slot < world->item_count; slot++) {
            if (world->items[slot].live) {
                visit_if_near(world, slot, area, visit, context);
            }
        }
        return;
    }
    each_direct_grid_near(world, area, visit, context);
    for (unsigned scale = 0; world->index.scales >> scale; scale++) {
        if (world->index.scales >> scale & 1) {
            find_in_cells(world, area, index_range(core, scale), visit, context);
        }
    }
}

typedef struct HostCall {
    const Situation *situation;
    ItemFn *visit;
    void *context;
} HostCall;

static void visit_unless_replaced(const Item *item, uint32_t slot, void *context)
{
    const HostCall *call = context;
    if (!guest_in_slot(call->situation, slot)) {
        call->visit(item, slot, call->context);
    }
}

void sure_find_items(const SureWorld *world, const Bounds *area, ItemFn *visit, void *context)
{
    const Situation *situation = &world->situation;
    if (situation->guest_count == 0) {
        find_own_items(world, area, visit, context);
        return;
    }
    find_own_items(world, area, visit_unless_replaced, &(HostCall){situation, visit, context});
    for (int i = 0; i < situation->guest_count; i++) {
        const Guest *guest = &situation->guests[i];
        if (guest->item.live && bounds_meet_in_place(&guest->item.bounds, area)) {
            visit(&guest->item, guest->slot, context);
        }
    }
}
