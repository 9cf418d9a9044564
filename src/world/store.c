// A world's life, and the slots that hold its items.
#include "base/exact.h"

#include "base/error.h"
#include "base/memory.h"
#include "world/swing.h"

SureWorldDef sure_world_def_default(void)
{
    return (SureWorldDef){.tick_rate = 60};
}

SureWorld *sure_world_create(const SureWorldDef *def, SureError *error)
{
    SureWorldDef chosen = def ? *def : sure_world_def_default();
    if (!sure_check_tick_rate(chosen.tick_rate, error) || !sure_check_arithmetic(error)) {
        return NULL;
    }
    SureWorld *world = sure_allocate(&chosen.allocator, 1, sizeof *world, error);
    if (world) {
        world->tick_rate = chosen.tick_rate;
        world->allocator = chosen.allocator;
        world->situation.gravity_scale = 1;
        world->changed = NO_ITEM;
        world->vacant = NO_ITEM;
    }
    return world;
}

void sure_world_destroy(SureWorld *world)
{
    if (!world) {
        return;
    }
    SureAllocator allocator = world->allocator;
    for (size_t i = 0; i < world->item_count; i++) {
        sure_item_destroy(&world->items[i], &allocator);
    }
    sure_release(&allocator, world->items, world->item_capacity, sizeof *world->items);
    sure_index_destroy(&world->index, &allocator);
    sure_release(&allocator, world->roster, 1, sizeof *world->roster);
    sure_release(&allocator, world, 1, sizeof *world);
}

int sure_world_tick_rate(const SureWorld *world)
{
    return world->tick_rate;
}

void sure_item_destroy(Item *item, const SureAllocator *allocator)
{
    if (item->grid) {
        sure_grid_destroy(item->grid, allocator);
    }
    sure_outline_destroy(&item->outline, allocator);
    sure_route_destroy(&item->route, allocator);
    sure_release(allocator, item->thing, 1, sizeof *item->thing);
    *item = (Item){.generation = item->generation, .next = NO_ITEM};
}

Bounds sure_item_bounds(const Item *item)
{
    if (item->grid) {
        return sure_grid_bounds(item->grid, item->grid->overhang);
    }
    Bounds offsets =
        item->drive.used ? bounds_between(item->drive.from, item->drive.to) : item->route.bounds;
    Bounds own = item->outline.bounds;
    if (item_turns(item)) {
        SureVec2 pivot = item->spin.pivot;
        double radius = sure_outline_radius(&item->outline, pivot) + SWING_TOLERANCE;
        own = bounds_grow((Bounds){pivot, pivot}, vec_make(radius, radius));
    }
    return (Bounds){vec_add(own.min, offsets.min), vec_add(own.max, offsets.max)};
}

static bool counts_as_turning(const Item *item)
{
    return item_turns(item) || item->spin.has_pivot;
}

static bool would_be_direct(const SureWorld *world, const Item *item)
{
    return item->grid && world->direct_count < WORLD_DIRECT_GRIDS;
}

void sure_world_link(SureWorld *world, uint32_t slot)
{
    Item *item = &world->items[slot];
    item->live = true;
    item->bounds = sure_item_bounds(item);
    world->turning_count += counts_as_turning(item);
    if (would_be_direct(world, item)) {
        world->direct[world->direct_count++] = (DirectGrid){item->bounds, slot};
    } else {
        sure_index_insert(&world->index, slot, item->bounds);
        world->indexed_roles |= item->grid ? UINT32_MAX : SURE_ROLE_BIT(item->surface.role);
    }
}

void sure_world_unlink(SureWorld *world, uint32_t slot)
{
    SURE_ASSERT(world->items[slot].live);
    world->items[slot].live = false;
    world->turning_count -= counts_as_turning(&world->items[slot]);
    for (int i = 0; i < world->direct_count; i++) {
        if (world->direct[i].slot == slot) {
            world->direct[i] = world->direct[--world->direct_count];
            return;
        }
    }
    sure_index_remove(&world->index, slot, world->items[slot].bounds);
}

void sure_world_note_change(SureWorld *world, uint32_t slot)
{
    Item *item = &world->items[slot];
    if (slot < world->sealed_count && !item->changed) {
        item->changed = true;
        item->next = world->changed;
        world->changed = slot;
    }
}

// A thing takes a new slot, so that the order of their slots is the order of their numbers.
static uint32_t vacant_slot_for(const SureWorld *world, const Item *item)
{
    return item->thing ? NO_ITEM : world->vacant;
}

static bool reserve_slot(SureWorld *world, const Item *item, SureError *error)
{
    if (vacant_slot_for(world, item) != NO_ITEM) {
        return true;
    }
    Item *items = sure_reserve(&world->allocator, world->items, &world->item_capacity,
                               world->item_count + 1, sizeof *items, error);
    world->items = items ? items : world->items;
    return items != NULL;
}

SureId sure_world_adopt(SureWorld *world, Item *item, SureError *error)
{
    size_t nodes = would_be_direct(world, item) ? 0 : sure_index_nodes_for(sure_item_bounds(item));
    if (!reserve_slot(world, item, error) ||
        !sure_index_reserve(&world->index, nodes, &world->allocator, error)) {
        sure_item_destroy(item, &world->allocator);
        return (SureId){0, 0};
    }
    uint32_t slot = vacant_slot_for(world, item);
    if (slot == NO_ITEM) {
        slot = (uint32_t)world->item_count++;
        item->generation = 1;
    } else {
        world->vacant = world->items[slot].next;
        item->generation = world->items[slot].generation + 1;
    }
    item->next = NO_ITEM;
    world->items[slot] = *item;
    sure_world_link(world, slot);
    return (SureId){slot, item->generation};
}

static const Item *find_to_read(const SureWorld *world, SureId id, SureError *error)
{
    const Item *item = world_item(world, id);
    if (!item) {
        sure_set_error(error, SURE_ERROR_STALE_ID,
                       "the id names no shape or grid: it was removed, or is of another world");
    }
    return item;
}

Item *sure_world_find(const SureWorld *world, SureId id, SureError *error)
{
    SURE_ASSERT(!guest_in_slot(&world->situation, id.index));
    return find_to_read(world, id, error) ? &world->items[id.index] : NULL;
}

bool sure_world_remove(SureWorld *world, SureId id, SureError *error)
{
    Item *item = sure_world_find(world, id, error);
    if (!item) {
        return false;
    }
    if (item->thing) {
        return sure_fail(error, SURE_ERROR_ARGUMENT,
                         "a thing cannot be removed; give it a flag, with `while` or `until`");
    }
    sure_world_unlink(world, id.index);
    if (id.index < world->sealed_count) {
        sure_world_note_change(world, id.index);
        return true;
    }
    sure_item_destroy(item, &world->allocator);
    // A slot that has run out of generations is retired, so that no id is ever given twice.
    if (item->generation < UINT32_MAX) {
        item->next = world->vacant;
        world->vacant = id.index;
    }
    return true;
}

bool sure_world_item(const SureWorld *world, SureId id, SureItem *item, SureError *error)
{
    const Item *found = find_to_read(world, id, error);
    if (!found) {
        return false;
    }
    *item = (SureItem){.is_grid = found->grid != NULL, .bounds = bounds_to_rect(found->bounds)};
    const Grid *grid = found->grid;
    const Route *route = &found->route;
    if (grid) {
        item->grid = (SureGridDef){grid->columns, grid->rows, grid->origin, grid->size, NULL};
    } else {
        item->shape =
            (SureShapeDef){found->outline.geometry, found->surface,        route->path,
                           found->spin.rate,        found->spin.has_pivot, found->spin.pivot};
        item->period = sure_item_period(found, world->tick_rate);
    }
    return true;
}

SureId sure_world_next(const SureWorld *world, SureId after)
{
    for (size_t i = after.generation ? (size_t)after.index + 1 : 0; i < world->item_count; i++) {
        if (world->items[i].live) {
            return (SureId){(uint32_t)i, world->items[i].generation};
        }
    }
    return (SureId){0, 0};
}

SureRect sure_world_bounds(const SureWorld *world)
{
    Bounds all = {{0, 0}, {0, 0}};
    bool any = false;
    for (size_t i = 0; i < world->item_count; i++) {
        if (world->items[i].live) {
            all = any ? bounds_union(all, world->items[i].bounds) : world->items[i].bounds;
            any = true;
        }
    }
    return bounds_to_rect(all);
}
