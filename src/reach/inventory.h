// A level's things, sorted by how each can change the way on.
#ifndef SURE_REACH_INVENTORY_H
#define SURE_REACH_INVENTORY_H

#include "geometry/frame.h"
#include "reach/array.h"
#include "surefoot/reach.h"
#include "world/thing.h"

typedef struct Listed {
    SureId id;
    const Thing *thing;
    SureRole role;
    SureRect placed, swept; // its bounds at tick 0, and over any path
    double period;          // of its path, in ticks; 0 without one
    double px_per_tick;
} Listed;

// Things that can go, as bits by their numbers.
typedef struct ThingSet {
    uint64_t words[GONE_WORDS];
} ThingSet;

// It is all 0 for a level with no things.
typedef struct Inventory {
    List things;      // Listed; without the pickups that are only there to be counted
    uint64_t flags;   // those that something heeds
    bool heeds_all;   // something heeds the flag `all`
    bool finishes;    // the last pickup reaches the goal
    bool may_collect; // a goal could depend on the pickups
    bool has_portals;
    int crate_count;
    unsigned gravities; // a bit for each that a zone gives
    uint32_t pickup_count;
    ThingSet pickups;
    ThingSet idle;    // the pickups that are only there to be counted
    ThingSet lasting; // blocks and refills that do not come back by themselves
    int word_count;   // of a ThingSet, in use
} Inventory;

// Fails only for lack of memory, and must then still be freed.
bool sure_inventory_init(Inventory *inventory, const SurePlayDef *play, Memory *memory);
void sure_inventory_free(Inventory *inventory, Memory *memory);

// Whether a thing is a pickup that changes nothing but a count that nothing heeds.
bool sure_thing_is_idle(const Inventory *inventory, const Thing *thing);

// The goal zone in a target's area that is a thing, or NULL.
const Listed *sure_inventory_goal(const Inventory *inventory, const SureTarget *target);

// Whether a target cannot be reached before every pickup is taken.
bool sure_target_needs_all(const Inventory *inventory, const SureTarget *target);

static inline const Listed *listed_at(const Inventory *inventory, size_t index)
{
    SURE_ASSERT(index < inventory->things.count);
    return (const Listed *)inventory->things.items + index;
}

static inline bool has_gone(const SureGame *state, const Thing *thing)
{
    return thing->number != NO_NUMBER && bit_is_set(state->level.internal.gone, thing->number);
}

static inline bool has_all_pickups(const Inventory *inventory, const SureGame *state)
{
    return state->level.pickups >= inventory->pickup_count;
}

static inline int count_bits(uint64_t bits)
{
    int count = 0;
    for (; bits; bits &= bits - 1) {
        count++;
    }
    return count;
}

// How many of the lasting things have gone.
static inline int lasting_gone(const Inventory *inventory, const SureGame *state)
{
    int count = 0;
    for (int i = 0; i < inventory->word_count; i++) {
        count += count_bits(state->level.internal.gone[i] & inventory->lasting.words[i]);
    }
    return count;
}

// The gravity that a thing gives a hero, as a bit; 0 for none.
static inline unsigned gravity_given(const Thing *thing)
{
    bool turns = thing->def.kind == SURE_THING_GRAVITY && !vec_is_zero(thing->direction);
    return turns ? 1U << gravity_along(thing->direction) : 0;
}

// A flag's bit in a set of flags; none for FLAG_NONE and FLAG_ALL.
static inline uint64_t flag_bit(int flag)
{
    return flag >= 0 && flag < SURE_MAX_FLAGS ? (uint64_t)1 << flag : 0;
}

// The flags that decide whether a thing is there.
static inline uint64_t flags_heeded(const Thing *thing)
{
    return flag_bit(thing->while_set) | flag_bit(thing->until_set);
}

#endif
