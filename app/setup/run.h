// A run that follows the setup's input, for any number of players.
#ifndef APP_SETUP_RUN_H
#define APP_SETUP_RUN_H

#include "setup/replays.h"
#include "surefoot/crowd.h"

typedef struct Run {
    const Setup *setup;
    Verdict verdict; // on every tick that has been run
    // These have one for each player. The last two are of the last step; `results` is NULL before
    // it.
    SureGame *games;
    SureButtons *buttons;
    const SureStepResult *results;
    SureCrowd *crowd;
} Run;

// Starts at tick 0. Close it even after a failure. The setup must have an input, and outlive it.
bool run_open(Run *run, const Setup *setup, SureError *error);
void run_close(Run *run);

void run_restart(Run *run);
void run_step(Run *run);
SureTick run_tick_of(const Run *run);

#endif
