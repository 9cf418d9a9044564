// Dust, sparks and confetti. They are the same in every run, draw nothing and do no I/O.
#ifndef APP_SCENE_EFFECTS_H
#define APP_SCENE_EFFECTS_H

#include "scene/actor.h"

typedef struct Particle {
    SureVec2 position, velocity, gravity;
    double size;
    double life, lifetime; // seconds left, and at the start; it is gone when `life` is not above 0
    uint32_t color;        // 0xAARRGGBB
} Particle;

enum {
    MAX_PARTICLES = 192
};

// Start from zero. A new particle takes the place of the oldest.
typedef struct Effects {
    Particle particles[MAX_PARTICLES];
    int next;
    uint32_t random;
} Effects;

// A handful of particles. Lengths are for a hero 24 px tall.
typedef struct Burst {
    int count;
    uint32_t color;
    SureVec2 velocity, spread; // each gets the velocity, give or take the spread
    double gravity, size, lifetime;
} Burst;

// What a burst's lengths are multiplied by for a hero.
double effects_scale(const SureRules *rules);

void effects_emit(Effects *effects, SureVec2 at, double scale, Burst burst);

// Moves the particles on by a tick.
void effects_drift(Effects *effects, double dt);

// Adds those of the step that a hero has just made. `actor` has not yet followed it.
void effects_follow(Effects *effects, Actor *actor, const SureCharacter *hero,
                    const SureStepResult *result, const SureRules *rules);

// The square that a particle covers, `seconds` after the last tick; that may be negative.
SureRect particle_place(const Particle *particle, double seconds);

#endif
