// A game's crates between their moves: where they are, what they hold down and keep away, and when
// they come, go and sleep. src/crowd moves them.
#ifndef SURE_MECHANICS_CRATES_H
#define SURE_MECHANICS_CRATES_H

#include "mechanics/crate_figure.h"
#include "mechanics/mechanics.h"

_Static_assert(SURE_MAX_CRATES <= 16, "a crate has a bit in 16");

// Everyone who is in a level.
typedef struct Players {
    const SureGame *games;
    const SureGameDef *defs;
    int count;
} Players;

static inline const Item *crate_item(const SureWorld *world, int crate)
{
    return &world->items[world->roster->crates[crate]];
}

static inline unsigned crate_bit(int crate)
{
    return 1U << crate;
}

// The bits of the crates that are in the level.
static inline unsigned crates_present(const SureCrates *crates, const SureWorld *world)
{
    return (crate_bit(world_crates(world)) - 1) & ~(unsigned)(crates->lost | crates->waiting);
}

// A world that has been edited since it was sealed may have changed under any crate.
static inline bool world_is_as_sealed(const SureWorld *world)
{
    return world->changed == NO_ITEM && world->item_count == world->sealed_count;
}

// The bits of the crates that need no move unless a body disturbs them.
static inline unsigned crates_asleep(const SureCrates *crates, const SureWorld *world)
{
    return world_is_as_sealed(world) && crates->slept_in == world->sealed_hash ? crates->asleep : 0;
}

static inline Bounds crate_box(const SureCrates *crates, const SureWorld *world, int crate)
{
    return bounds_shift(crate_item(world, crate)->outline.bounds, crates->offset[crate]);
}

static inline SureVec2 box_feet(Bounds box)
{
    return vec_make((box.min.x + box.max.x) / 2, box.max.y);
}

// Whether a player and a crate meet.
static inline bool meets_crate(const SureGameDef *def, const Item *crate)
{
    return def->rules->body.def.mask & crate->surface.layers;
}

// crates.c: the body that a crate moves as.
SureBody sure_crate_body(const SureWorld *world, int crate);

// crates.c: gives a view the crates where they are. It keeps `room`.
void sure_view_crates(SureWorld *view, const SureCrates *crates, Guest room[SURE_MAX_CRATES]);

// crates.c: whether a thing is a crate that is not in the level, or a solid that waits for a crate.
bool sure_crates_keep_away(const SureCrates *crates, const SureWorld *view, const Item *item);

// crates.c: takes a crate out of the level, and sets its bit in `why`: `lost` or `waiting`.
void sure_crate_remove(SureCrates *crates, int crate, uint16_t *why);

// crates.c: puts every crate where it was placed, or has it wait.
void sure_crates_put_back(SureGame *game, const Players *players);

// crates.c: ends a tick in which the crates have moved from `before`. Those of `resting` have stood
// still on ground that does not carry them, with no player against them.
void sure_crates_end_tick(SureGame *game, const Players *players, const SureCrates *before,
                          unsigned resting, SureStepResult *result);

// crates.c: sure_game_carry_over for the crates, after the other things.
void sure_carry_crates_over(SureGame *game, const SureWorld *from, const SureWorld *to);

// crates.c: whether crates that were read from bytes are such as a game can have.
bool sure_crates_are_valid(const SureCrates *crates);

// crate_switches.c: sets the flags of the switches that crates are in, and lets go of those that
// they were in `before`. Either of the last two may be NULL.
void sure_crates_hold_switches(SureGame *game, const SureWorld *world, const SureCrates *before,
                               SureStepResult *result);

#endif
