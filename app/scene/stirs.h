// What the things did in a step, for the ear and as particles. It draws nothing and does no I/O.
#ifndef APP_SCENE_STIRS_H
#define APP_SCENE_STIRS_H

#include "scene/effects.h"
#include "surefoot/game.h"

// Sets of kinds have bit N for SureThingKind N. Start from zero.
typedef struct Stirs {
    uint32_t inside; // the kinds of zone that the hero is in
    uint32_t news;   // those that did something in the last step, or that the hero went into
    uint32_t moves;  // the move events of that step
} Stirs;

// Follows the step that took `before` to `game`.
void stirs_tick(Stirs *stirs, Effects *effects, const SureGame *before, const SureGame *game,
                const SureGameDef *def, const SureStepResult *result);

// Sounds are numbered: one for each bit of an event, each kind of thing, and each move's event.
enum {
    FIRST_THING_SOUND = 32,
    FIRST_MOVE_SOUND = 64,
    SOUND_COUNT = 96
};

typedef struct SoundSet {
    bool has[SOUND_COUNT];
} SoundSet;

// The sounds of a step, of those that there are.
SoundSet audible_sounds(uint32_t events, const Stirs *stirs, const SoundSet *loaded);

#endif
