// Guests: shapes that a view carries for one step, such as crates and other characters.
//
// Every search finds them, and so does world_item. A guest takes the place of the world's own item
// in the same slot, and one that is not live only hides that item. Its slot may also be past the
// world's last. Like any item it is in the world's coordinates, and its `bounds` hold its travel.
#ifndef SURE_WORLD_GUESTS_H
#define SURE_WORLD_GUESTS_H

#include "world/item.h"

typedef struct Guest {
    uint32_t slot;
    Item item; // a shape; its id is the slot and its generation
} Guest;

// A player's guest is in this slot plus its number, which is past any of a world.
#define PLAYER_SLOT 0x80000000U

static inline bool is_player_id(SureId id)
{
    return id.index >= PLAYER_SLOT;
}

// The guest that a view has in a slot, or NULL.
static inline const Guest *guest_in_slot(const Situation *situation, uint32_t slot)
{
    for (int i = 0; i < situation->guest_count; i++) {
        if (situation->guests[i].slot == slot) {
            return &situation->guests[i];
        }
    }
    return NULL;
}

// A solid box that ends step `tick` at `offset` from `box`, after going `motion` during that step.
// Its corners are rounded by `radius`. The caller gives it a slot and a generation.
static inline Item guest_box(const SureSurface *surface, Bounds box, double radius, SureVec2 offset,
                             SureVec2 motion, SureTick tick)
{
    SureGeometry geometry = {SURE_GEOMETRY_BOX, bounds_to_rect(box), .radius = radius};
    return (Item){
        .bounds = bounds_sweep(bounds_shift(box, offset), vec_scale(motion, -1)),
        .surface = *surface,
        .outline = {.bounds = box, .geometry = geometry},
        .drive = {.from = vec_sub(offset, motion), .to = offset, .tick = tick, .used = true},
        .live = true};
}

#endif
