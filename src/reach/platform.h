// Shapes that follow a path or spin, and where they are in their rounds.
#ifndef SURE_REACH_PLATFORM_H
#define SURE_REACH_PLATFORM_H

#include "reach/table.h"
#include "surefoot/world.h"

enum {
    MAX_NEAR_PLATFORMS = 4
};

// The platforms whose timing can matter in some part of the level, nearest first.
typedef struct NearPlatforms {
    int count;
    const struct Platform *items[MAX_NEAR_PLATFORMS];
} NearPlatforms;

// A motion that repeats: along a path, or round a pivot. It is all 0 for none.
typedef struct Lap {
    double period;      // ticks
    double px_per_tick; // of the fastest point
} Lap;

typedef struct Platform {
    SureId id;
    SureRect placed, swept; // its bounds through a whole turn: at tick 0, and over the whole path
    Lap path, spin;
    SureVec2 pivot;
    double fewest_spin_phases; // in a turn
    NearPlatforms near;        // those near its path, including itself
} Platform;

Platform sure_describe_platform(const SureWorld *world, SureId id, const SureItem *item);

// Names the platform and its place in its rounds. A phase lasts while it crosses `cell` px.
uint64_t sure_platform_phase(const Platform *platform, double cell, SureTick tick);

// Whether it is in the first half of its path's round.
bool sure_platform_is_outward(const Platform *platform, SureTick tick);

// Where a point that is fixed to the platform at `tick` was at tick 0.
SureVec2 sure_platform_unpose(const Platform *platform, const SureWorld *world, SureTick tick,
                              SureVec2 point);

#endif
