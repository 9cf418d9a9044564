// The fields of a game's state besides its hero. controller/state.h explains the columns, and how
// to add a row.
#ifndef SURE_GAME_STATE_H
#define SURE_GAME_STATE_H

#include "controller/state.h"
#include "surefoot/game.h"

#define GAME_FIELD(member) STATE_FIELD(SureGame, member)

// clang-format off
static const StateField game_fields[] = {
    {GAME_FIELD(respawn),  NUMBER_DOUBLE, STORE_ALWAYS,      KEY_BY_RULE, STATE_NOTE("from a checkpoint until the hero next has footing")},
    {GAME_FIELD(tick),     NUMBER_64,     STORE_ALWAYS,      KEY_BY_RULE, STATE_NOTE("as the phase of each platform nearby")},
    {GAME_FIELD(touching), NUMBER_32,     STORE_ALWAYS,      KEY_IGNORED, STATE_NOTE("follows from the position")},
    {GAME_FIELD(reserved), NUMBER_32,     STORE_UNLESS_ZERO, KEY_EXACT,   NULL},
    {GAME_FIELD(own),                         NUMBER_32,     STORE_UNLESS_ZERO, KEY_EXACT,   NULL},
    {GAME_FIELD(level.pickups),               NUMBER_32,     STORE_UNLESS_ZERO, KEY_BY_RULE, STATE_NOTE("whether it is all of them, where that matters")},
    {GAME_FIELD(level.timer_count),           NUMBER_32,     STORE_UNLESS_ZERO, KEY_BY_RULE, STATE_NOTE("as the timers")},
    {GAME_FIELD(level.internal.flags),        NUMBER_64,     STORE_UNLESS_ZERO, KEY_BY_RULE, STATE_NOTE("those that something heeds")},
    {GAME_FIELD(level.internal.drift),        NUMBER_DOUBLE, STORE_UNLESS_ZERO, KEY_IGNORED, STATE_NOTE("follows from the position")},
    {GAME_FIELD(level.internal.gravity),      NUMBER_DOUBLE, STORE_UNLESS_ZERO, KEY_IGNORED, STATE_NOTE("follows from the position and the next")},
    {GAME_FIELD(level.internal.kept_gravity), NUMBER_DOUBLE, STORE_UNLESS_ZERO, KEY_BY_RULE, STATE_NOTE("exactly")},
    {GAME_FIELD(level.internal.timers),       NUMBER_16,     STORE_UNLESS_ZERO, KEY_BY_RULE, STATE_NOTE("roughly: switches, and the nearest other")},
    {GAME_FIELD(level.internal.gone),         NUMBER_64,     STORE_UNLESS_ZERO, KEY_BY_RULE, STATE_NOTE("holes and enemies nearby, and the count of all holes")},
    {GAME_FIELD(level.internal.turning),      NUMBER_16,     STORE_UNLESS_ZERO, KEY_EXACT,   NULL},
    {GAME_FIELD(crates.offset),               NUMBER_DOUBLE, STORE_UNLESS_ZERO, KEY_BY_RULE, STATE_NOTE("roughly, for crates near the hero")},
    {GAME_FIELD(crates.velocity),             NUMBER_DOUBLE, STORE_UNLESS_ZERO, KEY_BY_RULE, STATE_NOTE("whether such a crate is falling")},
    {GAME_FIELD(crates.held),                 NUMBER_64,     STORE_UNLESS_ZERO, KEY_BY_RULE, STATE_NOTE("those that something heeds")},
    {GAME_FIELD(crates.lost),                 NUMBER_16,     STORE_UNLESS_ZERO, KEY_BY_RULE, STATE_NOTE("such a crate is near no hero")},
    {GAME_FIELD(crates.waiting),              NUMBER_16,     STORE_UNLESS_ZERO, KEY_BY_RULE, STATE_NOTE("likewise")},
    {GAME_FIELD(crates.asleep),               NUMBER_32,     STORE_UNLESS_ZERO | STORE_ID, KEY_IGNORED, STATE_NOTE("only saves time")},
    {GAME_FIELD(crates.slept_in),             NUMBER_64,     STORE_UNLESS_ZERO | STORE_ID, KEY_IGNORED, STATE_NOTE("only saves time")},
    {GAME_FIELD(crates.moved),                NUMBER_DOUBLE, STORE_UNLESS_ZERO | STORE_ID, KEY_IGNORED, STATE_NOTE("only for drawing")},
    {0},
};
// clang-format on

#endif
