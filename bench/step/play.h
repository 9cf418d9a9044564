// A play: a level, a preset, and seeded random players in it. Every engine is given the same one.
#ifndef BENCH_STEP_PLAY_H
#define BENCH_STEP_PLAY_H

#include "surefoot/buttons.h"
#include "surefoot/level.h"
#include "surefoot/tuning.h"

#ifdef __cplusplus
extern "C" {
#endif

enum {
    PLAY_PLAYERS = 32,
    PLAY_TICKS = 600,
    PLAY_STEPS = PLAY_PLAYERS * PLAY_TICKS
};

typedef struct PlayLevel {
    const char *name, *path;
    bool mechanics;
    int things_elsewhere; // Added beside the level, one in each tile, where no hero goes.
} PlayLevel;

typedef struct Player {
    SureVec2 start; // Also where it respawns, until it touches a checkpoint.
    SureButtons buttons[PLAY_TICKS];
} Player;

typedef struct Play {
    SureLevel *level;
    SureRules rules;
    double bottom; // A hero wholly below this has fallen out of the level.
    Player players[PLAY_PLAYERS];
} Play;

// Loads a level with no overrides. The first player starts at its spawn, and the others on floors
// all over it.
Play *play_create(const PlayLevel *level, const char *preset);
void play_destroy(Play *play);

#ifdef __cplusplus
}
#endif

#endif
