// How a world keeps its shapes and grids, which are both called items.
#ifndef SURE_WORLD_STORE_H
#define SURE_WORLD_STORE_H

#include "base/assert.h"
#include "geometry/frame.h"
#include "surefoot/query.h"
#include "world/guests.h"
#include "world/index.h"

// Ends a list of items.
#define NO_ITEM UINT32_MAX

// So many grids are kept out of the index and always looked at, which is quicker for a few.
enum {
    WORLD_DIRECT_GRIDS = 4
};

typedef struct DirectGrid {
    Bounds bounds;
    uint32_t slot;
} DirectGrid;

struct SureWorld {
    Item *items;
    size_t item_count, item_capacity;
    DirectGrid direct[WORLD_DIRECT_GRIDS];
    int direct_count;
    SpatialIndex index;
    uint32_t indexed_roles; // all that the index has ever held
    uint32_t turning_count; // of the live shapes that turn or have a pivot
    int tick_rate;
    SureAllocator allocator;
    size_t sealed_count; // the items before this are the level
    uint64_t sealed_hash;
    uint32_t changed, vacant;
    Roster *roster; // NULL until it has had a thing
    Situation situation;
};

// The item in a slot, live or not, which in a view may be a guest. NULL when there is no such slot.
static inline const Item *world_slot(const SureWorld *world, uint32_t slot)
{
    const Guest *guest = guest_in_slot(&world->situation, slot);
    if (guest) {
        return &guest->item;
    }
    return slot < world->item_count ? &world->items[slot] : NULL;
}

bool sure_surface_check(const SureSurface *surface, SureError *error);

// Fills in a shape that is not yet in the world.
bool sure_item_create_shape(Item *item, const SureShapeDef *def, const SureAllocator *allocator,
                            SureError *error);

// Frees what an item holds and leaves an empty slot of the same generation.
void sure_item_destroy(Item *item, const SureAllocator *allocator);

// The bounds of all the places where an item can be.
Bounds sure_item_bounds(const Item *item);

// Gives a new item a slot and an id. On failure it destroys the item.
SureId sure_world_adopt(SureWorld *world, Item *item, SureError *error);

// Brings an item to life where searches find it, for which the index must have room; or the
// reverse.
void sure_world_link(SureWorld *world, uint32_t slot);
void sure_world_unlink(SureWorld *world, uint32_t slot);

// Records that an item, if it is sealed, may differ from the level.
void sure_world_note_change(SureWorld *world, uint32_t slot);

// The item that an id names, or NULL with `error` filled.
Item *sure_world_find(const SureWorld *world, SureId id, SureError *error);

// The same with no error, for steps.
static inline const Item *world_item(const SureWorld *world, SureId id)
{
    const Item *item = world_slot(world, id.index);
    return item && item->live && item->generation == id.generation ? item : NULL;
}

static inline bool world_flag_is_set(const SureWorld *world, int flag)
{
    SURE_ASSERT(flag != FLAG_NONE && world->roster);
    if (flag == FLAG_ALL) {
        return world->situation.pickups >= world->roster->pickups;
    }
    return bit_is_set(&world->situation.flags, flag);
}

// presence.c
bool sure_thing_is_present(const SureWorld *world, const Item *item, SureTick tick);
// presence.c: whether an item would wait for this body, as it does for the view's hero.
bool sure_item_waits_for(const SureWorld *view, const Item *item, const SureBody *body,
                         SureVec2 feet, SureGravity gravity);

// roster.c: numbers the things among `items`, of which the first is in `first_slot`.
bool sure_roster_add_items(Roster *roster, const Item *items, size_t count, size_t first_slot,
                           SureError *error);

static inline bool item_is_present(const SureWorld *world, const Item *item, SureTick tick)
{
    return !item->thing || sure_thing_is_present(world, item, tick);
}

// The thing that a piece is, or NULL.
static inline const SureThing *piece_thing(const SureWorld *world, const SurePiece *piece)
{
    const Item *item = world->roster ? world_item(world, piece->id) : NULL;
    return item && item->thing ? &item->thing->def : NULL;
}

// The thing that can go and has this number, or NULL.
static inline const Item *numbered_thing(const SureWorld *world, int number)
{
    return number < world->roster->going_count ? &world->items[world->roster->slots[number]] : NULL;
}

static inline bool item_moves(const Item *item)
{
    return item->route.leg_count > 0 || item->drive.used || item->spin.rate != 0;
}

// Whether a shape is ever at another angle than it was placed at.
static inline bool item_turns(const Item *item)
{
    return item->spin.rate != 0 || drive_turns(&item->drive);
}

// Things come, go and wrap between two steps. So a step that looks at the world as it begins, at
// the tick before its own, finds that done already.
static inline SureTick tick_of_changes(const SureWorld *world, SureTick tick)
{
    return tick + (world->situation.stepping && tick == world->situation.tick);
}

// Whether a shape has just jumped to the start of its path.
static inline bool item_wraps(const SureWorld *world, const Item *item, SureTick tick)
{
    return item->route.wraps &&
           sure_route_wraps_at(&item->route, tick_of_changes(world, tick), world->tick_rate);
}

// Where a shape is at the end of step `tick`, from where it was placed.
static inline SureVec2 item_offset(const SureWorld *world, const Item *item, SureTick tick)
{
    if (item_wraps(world, item, tick)) {
        tick = tick_of_changes(world, tick);
    }
    if (item->route.leg_count > 0) {
        return sure_route_offset(&item->route, (double)tick, world->tick_rate);
    }
    return tick >= item->drive.tick ? item->drive.to : item->drive.from;
}

// How far a shape goes during step `tick`, given where that leaves it.
static inline SureVec2 item_motion(const SureWorld *world, const Item *item, SureTick tick,
                                   SureVec2 offset)
{
    if (item_wraps(world, item, tick)) {
        return vec_make(0, 0); // it appears at the start, with no travel
    }
    if (item->route.leg_count > 0) {
        return vec_sub(offset, sure_route_offset(&item->route, (double)tick - 1, world->tick_rate));
    }
    return tick == item->drive.tick ? vec_sub(offset, item->drive.from) : vec_make(0, 0);
}

// How many degrees clockwise a shape has turned by the end of step `tick`.
static inline double item_angle(const SureWorld *world, const Item *item, SureTick tick)
{
    double posed = tick >= item->drive.tick ? item->drive.to_degrees : item->drive.from_degrees;
    return item->spin.rate * (double)tick / world->tick_rate + posed;
}

// How far a shape takes a point that is fixed to it during step `tick`, from where the point starts
// that step. Unlike the functions above, this one works in the view's frame, and within a slice it
// gives the motion of the shape's facets. It is in swing.c.
SureVec2 sure_item_carry(const SureWorld *world, const Item *item, SureTick tick, SureVec2 point);

#endif
