// What the things did in a step, for the ear and as particles. It draws nothing and does no I/O.
#ifndef APP_SCENE_STIRS_H
#define APP_SCENE_STIRS_H

#include "scene/effects.h"
#include "surefoot/game.h"

// Sets of kinds have bit N for SureThingKind N. Start from zero.
typedef struct Stirs {
    uint32_t inside; // the kinds of zone that the hero is in
    uint32_t news;   // those that did something in the last step, or that the hero went into
} Stirs;

// Follows the step that took `before` to `game`.
void stirs_tick(Stirs *stirs, Effects *effects, const SureGame *before, const SureGame *game,
                const SureGameDef *def, const SureStepResult *result);

// Sounds are numbered: first one for each bit of an event, then one for each kind of thing.
enum {
    FIRST_THING_SOUND = 32,
    SOUND_COUNT = 64
};

// The sounds of a step, as bits, given the sounds that there are.
uint64_t audible_sounds(uint32_t events, const Stirs *stirs, uint64_t with_sound);

#endif
