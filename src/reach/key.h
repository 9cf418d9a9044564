// The keys that decide which states are searched as one.
//
// The tables in controller/state.h and game/state.h say what each field adds to them.
//
// A state has one untimed key, for where the hero is and what it is doing. Near moving platforms it
// also has coarser timed keys, one for the phase of each. A state is new when any of its keys is,
// so each platform adds to the number of states and does not multiply it.
// thing_keys.h says what things add.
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
    double floor_cell, air_cell, timed_cell, crate_cell; // px
    Cells untimed, timed, among_crates;
} Resolution;

enum {
    MAX_THING_KEYS = 11
};

typedef struct Keys {
    Key untimed;
    Key timed_sum; // changes when any timed key does; the untimed key when there are none
    Key timed[2 * MAX_NEAR_PLATFORMS + MAX_THING_KEYS];
    int timed_count;
    bool ticking; // they can change while the hero is at rest
} Keys;

typedef struct NearThings NearThings;

// What is near a state.
typedef struct Surroundings {
    NearPlatforms platforms;
    const NearThings *things; // NULL unless the problem heeds things
} Surroundings;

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

// Whether the hero could leave for a platform or a thing now: it has footing and no dash under way,
// or it is running off a ledge.
static inline bool is_ready_to_depart(const Problem *problem, const SureGame *state)
{
    const SureCharacter *hero = &state->hero;
    if (hero->dash || hero->dash_cooldown) {
        return false;
    }
    return has_footing(state) ||
           (hero->coyote && fabs(own_velocity(hero).x) >= problem->run_speed &&
            !(hero->flags & SURE_CHARACTER_CROUCHED));
}

static inline void add_timed_key(Keys *keys, Key key)
{
    SURE_ASSERT(keys->timed_count < (int)(sizeof keys->timed / sizeof *keys->timed));
    if (keys->timed_count == 0) {
        keys->timed_sum = 0;
    }
    keys->timed_sum += key;
    keys->timed[keys->timed_count++] = key;
}

// What a timed key has of the hero.
Key sure_rough_key(const Problem *problem, const Cells *cells, const SureCharacter *hero,
                   Key shared);

// What the fields of a game add to a key when they are keyed exactly, as its own numbers are.
Key sure_own_key(const Problem *problem, const SureGame *state);

// Names the place of a point, for a tour or a stroll that notes where it has been.
static inline Key square_key(const Problem *problem, SureVec2 point)
{
    const double place_units = 4; // the side of a square whose points are all one place
    double size = place_units * problem->unit;
    return key_of_two((uint64_t)cell_of(point.x / size), (uint64_t)cell_of(point.y / size));
}

// Keeps apart the states that would respawn in different places.
static inline Key respawn_key(const SureGame *state)
{
    return ((uint64_t)cell_of(state->respawn.x) << 32) + (uint64_t)cell_of(state->respawn.y);
}

// States whose `apart` differs share no key. It is 0 for most.
void sure_keys(Keys *keys, const Problem *problem, const Resolution *resolution,
               const Surroundings *near, const SureGame *state, Key apart);

#endif
