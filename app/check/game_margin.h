// How far a tunable can move before any stage of a game is lost, and which stage that is.
#ifndef APP_CHECK_GAME_MARGIN_H
#define APP_CHECK_GAME_MARGIN_H

#include "check/game.h"
#include "reach/margin.h"

// For the finished stages in which the tunable has one value. That is all of them, unless they have
// character files that differ.
typedef struct GameMargin {
    MarginResult result;                      // its sides have no runs
    const Stage *limiters[MARGIN_MOST_SIDES]; // NULL where no stage ends a side
    const Stage *first;
    int stage_count;
} GameMargin;

// A zeroed one is empty.
typedef struct GameMargins {
    GameMargin *items;
    int count;
} GameMargins;

// Fails, saying why, when a key has no margin in any stage that loaded.
bool game_margin_check_key(const Game *game, const char *key, SureError *error);

// Adds the margins of a key, working until `deadline` at most. Fails only for lack of memory.
bool game_margins_add(GameMargins *margins, Game *game, const char *key, double deadline,
                      SureError *error);

#endif
