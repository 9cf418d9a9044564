// What crates add to the keys of a state.
//
// Searching every arrangement of the crates would multiply the states by the places of each. But a
// crate changes a flight only where the hero touches it, so it adds coarse timed keys:
//
//   at hand  where the crates beside the hero are; or else, after the coarse pass, roughly where
//            the nearest that has moved is
//   parked   the nearest crate that has been pushed into a corner or off a ledge. That lets the
//            hero leave it, and come to it again from elsewhere
//   both     and, after the coarse pass, two parked crates together, so that one crate is fetched
//            after another
//
// None says which crate it is, so sixteen crates have about as many keys as two.
#ifndef SURE_REACH_CRATE_KEYS_H
#define SURE_REACH_CRATE_KEYS_H

#include "reach/key.h"

void sure_add_crate_keys(Keys *keys, const Problem *problem, const Resolution *resolution,
                         const SureGame *state, Key shared);

// The crates of `which`, as bits, that are cornered within `range` px of the hero. 0 for none.
Key sure_cornered_key(const Problem *problem, const SureGame *state, unsigned which, double range);

// The part of every key for the crates that a route needs.
Key sure_needed_crates_key(const Problem *problem, const SureGame *state);

// Whether a crate that the hero might wait for has moved between two states.
bool sure_crates_stir(const Problem *problem, const SureGame *before, const SureGame *after);

// The crates, as bits, that are further than their own width from where they were placed.
unsigned sure_crates_shifted(const Problem *problem, const SureGame *state);

#endif
