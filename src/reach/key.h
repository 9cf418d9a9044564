// The keys that decide which states are searched as one.
//
// The tables in controller/state.h and game/state.h say what each field adds to them.
//
// A state has one untimed key, for where the hero is and what it is doing. Near moving platforms it
// also has coarser timed keys, one for the phase of each. A state is new when any of its keys is,
// so each platform adds to the number of states and does not multiply it.
#ifndef SURE_REACH_KEY_H
#define SURE_REACH_KEY_H

#include "base/inline.h"
#include "reach/problem.h"

// Cells for each px, px/s or tick: the inverse of a cell's size in each dimension.
typedef struct Cells {
    double floor, air, speed_x, speed_y, timer;
} Cells;

// How finely one pass searches.
typedef struct Resolution {
    int effort;
    double floor_cell, air_cell, timed_cell; // px
    Cells untimed, timed;
} Resolution;

typedef struct Keys {
    Key untimed;
    Key timed_sum; // changes when any timed key does; the untimed key when there are none
    Key timed[2 * MAX_NEAR_PLATFORMS];
    int timed_count;
} Keys;

Resolution sure_resolution(const Problem *problem, int effort);

// A timer that has run out has a cell to itself.
static inline uint64_t timer_cell(unsigned ticks, const Cells *cells)
{
    if (ticks == 0) {
        return 0;
    }
    return 1 + (unsigned)((ticks - 1) * cells->timer);
}

// Mixes into `key` each KEY_EXACT and KEY_TIMER field of a state that is not 0.
SURE_INLINE Key key_add_fields(Key key, const StateField *fields, size_t count, const void *state,
                               const Cells *cells)
{
    // Unrolled, a loop of known length over a constant table leaves only the code for those fields.
#if defined(__GNUC__) && !defined(__clang__)
#pragma GCC unroll 128
#endif
    for (size_t row = 0; row < count; row++) {
        const StateField *field = &fields[row];
        if (!field_is_always_keyed(field) || field_is_zero(field, state)) {
            continue;
        }
        key = key_add(key, field->offset);
        for (size_t i = 0; i < field_length(field); i++) {
            uint64_t value = field_bits(field, state, i);
            if (field->key == KEY_TIMER) {
                value = timer_cell((unsigned)value, cells);
            }
            key = key_add(key, value);
        }
    }
    return key;
}

// `new_checkpoint` keeps the state apart from those that would respawn elsewhere.
void sure_keys(Keys *keys, const Problem *problem, const Resolution *resolution,
               const NearPlatforms *near, const SureGame *state, bool new_checkpoint);

#endif
