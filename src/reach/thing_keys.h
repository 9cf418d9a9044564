// What a level's things add to the keys of a state.
//
// Flags can change the way on anywhere, so they are in every key, and each setting of them is
// searched in full. Any other thing adds one of the coarser timed keys, and only near itself. Each
// such key sums up all the things of a sort, so dozens of them cost little more than a few.
#ifndef SURE_REACH_THING_KEYS_H
#define SURE_REACH_THING_KEYS_H

#include "reach/key.h"

enum {
    MAX_NEAR_CLOCKS = 2,
    MAX_NEAR_LISTED = 8
};

// Things that come and go by the tick, and are all as before after `period` ticks.
typedef struct Clock {
    SureRect nearest; // the bounds of one of them
    int64_t period;
} Clock;

// Things in order of their distance.
typedef struct NearList {
    int count;
    const Listed *items[MAX_NEAR_LISTED];
} NearList;

// The things that can matter in some part of the level.
struct NearThings {
    Clock clocks[MAX_NEAR_CLOCKS];
    int clock_count;
    NearList enemies;
    NearList going; // crumbles, breakables and refills
    bool has_breakable;
};

NearThings sure_things_near(const Problem *problem, SureRect region);

// Sums up what has changed for the whole level: the flags that matter, which of them crates hold,
// and the gravity that is kept. It is 0 when nothing has.
Key sure_situation(const Problem *problem, const SureGame *state);

// The situation, and how many vias have been visited.
Key sure_progress_key(const Problem *problem, const SureGame *state);

// The things' part of every key.
Key sure_things_shared_key(const Problem *problem, const SureGame *state);

// Adds the timed keys of things, which are made from the shared key and the hero's rough key.
void sure_add_thing_keys(Keys *keys, const Problem *problem, const Resolution *resolution,
                         const NearThings *near, const SureGame *state, Key shared);

#endif
