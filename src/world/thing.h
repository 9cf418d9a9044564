// What a world knows of its things: enough to tell whether one is there. src/mechanics has what
// they do.
#ifndef SURE_WORLD_THING_H
#define SURE_WORLD_THING_H

#include "surefoot/body.h"
#include "surefoot/things.h"

// A flag is the number of its bit, or one of these.
enum {
    FLAG_NONE = -1,
    FLAG_ALL = SURE_MAX_FLAGS // set once every pickup is taken
};

enum {
    NO_NUMBER = -1,
    GONE_WORDS = SURE_MAX_VANISHING_THINGS / 64
};

// The limits of settings that a game keeps a copy of.
#define MAX_GRAVITY_SCALE 100
#define MAX_WIND 1e6 // px/s

// A SureThing, checked and prepared for a world.
typedef struct Thing {
    SureThing def;
    int number; // of its bit in a game's `gone`; NO_NUMBER when it cannot go
    int crate;  // its place among a game's crates; NO_NUMBER when it is not one
    int sets, while_set, until_set;
    int64_t on, round, phase; // ticks; `round` is 0 when it does not come and go by the clock
    uint16_t time, delay;     // ticks
    SureVec2 direction;       // a unit vector, or 0,0 for none
    bool can_go, comes_back;  // the second at a respawn
} Thing;

// Numbers a world's flags, and its things that can go, in the order of their slots. So a world that
// is restored or unpacked numbers them as before.
typedef struct Roster {
    char flags[SURE_MAX_FLAGS][SURE_FLAG_SIZE];
    int flag_count;
    uint32_t slots[SURE_MAX_VANISHING_THINGS]; // by number
    int going_count;
    uint32_t crates[SURE_MAX_CRATES]; // their slots
    int crate_count;
    size_t thing_count;
    uint64_t comes_back[GONE_WORDS];
    uint32_t pickups;
    bool finishes; // taking the last pickup reaches the goal
} Roster;

struct Item;

// Whether a thing that is due is not there all the same, by what a view's `bodies` say.
typedef bool AwayFn(const SureWorld *view, const struct Item *item);

// What a game has made of the world, as one step sees it. A view is a copy of the SureWorld with
// this filled in, so it passes through every function that takes a world.
typedef struct Situation {
    const uint64_t *gone; // NULL when nothing is
    uint64_t flags;
    uint32_t pickups;
    double gravity_scale;
    SureVec2 drift; // px/s

    // A solid that the hero is inside at `tick` is not there yet. NULL for no hero.
    const SureBody *hero;
    SureVec2 feet;            // in the world's coordinates, whatever the view's gravity
    SureGravity hero_gravity; // the way that those feet point
    SureTick tick;
    bool stepping; // it is the view of the step after `tick`

    // Searches for pieces and facets, moves and queries are all in this gravity's frame. Items,
    // and what is drawn, stay in the world's coordinates.
    SureGravity gravity;

    int guest_count;
    const struct Guest *guests; // guests.h

    const struct Slice *slice; // swing.h; NULL except within a move

    // For crates, and for the solids that wait for them or for other players. NULL with neither.
    AwayFn *is_away;
    const void *bodies;
    uint64_t held_flags; // those of the switches that crates hold down
    bool timers_counted; // another player has counted them down for this tick
} Situation;

// Numbers one more thing, which is in `slot`. On failure the roster is as it was.
bool sure_roster_add(Roster *roster, Thing *thing, uint32_t slot, SureError *error);

// The number of a flag, or FLAG_NONE.
int sure_roster_flag(const Roster *roster, const char *name);

static inline bool bit_is_set(const uint64_t *words, int bit)
{
    return words[bit / 64] >> (bit % 64) & 1;
}

static inline void bit_set(uint64_t *words, int bit, bool value)
{
    uint64_t mask = (uint64_t)1 << (bit % 64);
    words[bit / 64] = value ? words[bit / 64] | mask : words[bit / 64] & ~mask;
}

#endif
