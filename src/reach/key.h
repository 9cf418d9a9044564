// The keys that decide which states are searched as one.
//
// A state has one key for where it is and what it is doing, which knows nothing of time. Near a
// moving platform it also has coarser timed keys, one for the phase of each. It is new when any of
// its keys is, so platforms add to the cost of a level and do not multiply it.
#ifndef SURE_REACH_KEY_H
#define SURE_REACH_KEY_H

#include "reach/problem.h"

// The size of a cell in each dimension, as its inverse.
typedef struct Cells {
    double floor, air, speed_x, speed_y, timer;
} Cells;

// How finely one pass searches.
typedef struct Grain {
    int effort;
    double floor_cell, air_cell, timed_cell; // px
    Cells plain, timed;
} Grain;

typedef struct Keys {
    Key plain;
    Key moment; // changes when any timed key does; the plain key when there are none
    Key timed[2 * MAX_NEAR_PLATFORMS];
    int timed_count;
} Keys;

Grain sure_grain(const Problem *problem, int effort);

// `new_checkpoint` keeps the state apart from those that would respawn elsewhere.
void sure_keys(Keys *keys, const Problem *problem, const Grain *grain, const NearPlatforms *near,
               const SureGame *state, bool new_checkpoint);

#endif
