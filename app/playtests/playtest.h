// Several replays or scripts of one level, as playtesters send them back. Each is run with its own
// settings, and one that is damaged does not stop the others.
#ifndef APP_PLAYTESTS_PLAYTEST_H
#define APP_PLAYTESTS_PLAYTEST_H

#include "setup/run.h"

// One input, under way.
typedef struct Playtest {
    const char *path;
    SureReplay *input;
    Setup *setup;
    Run run;
    SureTick trusted;   // the last tick before the second in which it differs from its recording
    SureTick goal_tick; // when a goal was first reached; 0 for never
    long long deaths;
} Playtest;

// Whether --input was given more than once, or names a folder.
bool playtests_are_given(const Arguments *arguments);

// Receives a playtest at tick 0, and steps it. It may keep the setup and the input, by setting
// those fields to NULL.
typedef bool PlaytestFn(Playtest *playtest, void *context, SureError *error);

// Checks --output with guard_check. Then gives each input in turn, and prints its outcome or its
// error. Returns the worst exit status.
int playtests_visit(const Arguments *arguments, PlaytestFn *visit, void *context);

// Runs the next tick. False when there is none.
bool playtest_step(Playtest *playtest);

enum {
    OUTCOME_SIZE = 96
};

// Such as "finished in 41.20 s, 3 deaths", for the ticks run so far.
const char *playtest_outcome(const Playtest *playtest, char text[OUTCOME_SIZE]);

#endif
