// Scripts and replays as files, and runs that follow them.
#ifndef APP_SETUP_REPLAYS_H
#define APP_SETUP_REPLAYS_H

#include "setup/setup.h"

// Reads a script or a replay; the path - is standard input.
SureReplay *replay_load(const char *path, SureError *error);

// An empty replay with the header of a game that starts from this setup.
SureReplay *replay_start(const Setup *setup, SureError *error);

bool replay_save(const SureReplay *replay, const char *path, SureError *error);

// Compares a run with its recording, and keeps the first difference. Start from zero.
typedef struct Verdict {
    bool differs;
    SureError reason;
} Verdict;

// Call it at the start and after each step, with a game for each of the input's players. Returns
// true when it finds the first difference.
bool verdict_check(Verdict *verdict, const SureReplay *input, const SureGame *games);

// Prints the difference, if there is one, and returns the exit status.
int verdict_report(const Verdict *verdict);

// Loads --input, if it was given, and the setup; checks --record and --output with guard_check;
// calls `run`; and returns its exit status.
// `run` may put another setup in the place of the one that it is given.
int replay_run_command(const Arguments *arguments, int (*run)(Setup **setup));

#endif
