// What must hold after every step, in any world and under any input.
#ifndef TESTS_SCENES_ALWAYS_H
#define TESTS_SCENES_ALWAYS_H

#include "scenes/oracle.h"
#include "surefoot/character.h"

// How far a body may be inside a solid, and how far two paths that should be one may differ.
#define ALWAYS_TOLERANCE 0.01

// A character that is being watched.
typedef struct Watch {
    const SureRules *rules;
    Oracle oracle;
    SureCharacter hero; // After the last step.
    SureTick tick;
    int quiet_ticks;   // How long nothing has been held.
    int hanging_ticks; // How long it has been falling without moving.
    double jump_speed;
} Watch;

// Each returns NULL, or the rule that was broken. `placed` is what sure_character_init returned.
const char *watch_start(Watch *watch, const Plan *plan, const SureRules *rules,
                        const SureCharacter *hero, bool placed);
const char *watch_step(Watch *watch, SureButtons buttons, const SureCharacter *hero,
                       const SureStepResult *result);

#endif
