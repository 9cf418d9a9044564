// The last 30 seconds of a game, to rewind and to run again under other rules.
#ifndef APP_INSPECTOR_HISTORY_H
#define APP_INSPECTOR_HISTORY_H

#include "surefoot/game.h"

enum {
    HISTORY_SECONDS = 30
};

// One tick: what was held, and what came of it.
typedef struct Moment {
    SureGame game;
    SureVec2 played; // where the feet were when this tick was first played
    uint32_t events;
    uint16_t helped;
    bool leapt; // a respawn or a portal moved the hero, so no path leads here
    SureButtons buttons;
} Moment;

// A zeroed one is empty and valid to free.
typedef struct History {
    Moment *ring;
    int capacity;
    SureTick first, last;
} History;

// Makes room for a tick rate, and starts from `game`. False when there is no memory.
bool history_open(History *history, int tick_rate, const SureGame *game);
void history_free(History *history);

// Forgets everything, and starts from `game`.
void history_restart(History *history, const SureGame *game);

// A moment from `first` to `last`.
const Moment *history_at(const History *history, SureTick tick);

// Adds the step that `game` has just made, or notes how a recorded one came out this time. A game
// that does not follow on starts the history afresh.
void history_record(History *history, const SureGame *game, SureButtons buttons,
                    const SureStepResult *result);

// Makes every moment one of `to`, an edit of the world that it was played in.
void history_carry_over(History *history, const SureWorld *from, const SureWorld *to);

// Plays the recorded buttons again from `game`, which is within the history, to the end.
void history_replay(History *history, const SureGame *game, const SureGameDef *def);

#endif
