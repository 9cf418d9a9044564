// How a character appears: its clip, and its squash and stretch. It draws nothing and does no I/O.
#ifndef APP_SCENE_ACTOR_H
#define APP_SCENE_ACTOR_H

#include "surefoot/animation.h"
#include "surefoot/character.h"

typedef struct Actor {
    SureAnimator animator;
    SureVec2 position, previous; // the feet after the last tick, and before it
    int8_t facing;
    SureGravity gravity;
    double stretch;    // above 0 is tall and thin, below is short and wide
    double since_puff; // seconds since it last left dust or a bubble behind
} Actor;

// An actor that has just appeared where the character is.
Actor actor_of(const SureCharacter *character, const SureSheet *sheet);

// Follows the step that the character has just made.
void actor_tick(Actor *actor, const SureSheet *sheet, const SureCharacter *character,
                const SureStepResult *result, const SureRules *rules);

SureVec2 actor_feet(const Actor *actor, double alpha);

// Where a frame of the actor goes in the level, `alpha` of the way through the last tick.
SurePose actor_pose(const Actor *actor, const SureFrame *frame, double scale, double alpha);

// In the character's own frame, where its feet point down.
SureVec2 own_velocity(const SureCharacter *character);

// How hard a step's landing was: 0 for none, 1 for that of a full jump.
double landing_force(const SureStepResult *result, const SureRules *rules);

// Whether a step put the hero somewhere else, with no travel to be shown.
bool took_portal(const SureStepResult *result);

// The events of a step that should be heard, given those that have a sound.
uint32_t audible_events(uint32_t events, uint32_t with_sound);

#endif
