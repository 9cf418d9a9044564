// The preset `snappy` as one would write it over a physics engine.
#ifndef BENCH_STEP_SNAPPY_H
#define BENCH_STEP_SNAPPY_H

#include "scenes/arena.h"

// A contact is a floor when its normal points up by this much: a slope of 45.5 degrees.
#define SNAPPY_FLOOR 0.7009

// Iterations of a peer's solver. A body that cannot turn needs far fewer than the usual 8 or 10.
#define SNAPPY_ITERATIONS 2

typedef struct Snappy {
    int coyote, buffer;
    bool held, on_floor;
} Snappy;

// The velocity for this tick, from the vertical speed that the engine left.
static inline SureVec2 snappy_velocity(Snappy *hero, ArenaInput input, double fall)
{
    hero->coyote = hero->on_floor ? 7 : hero->coyote - 1;
    hero->buffer = input.jump && !hero->held ? 8 : hero->buffer - 1;
    if (hero->coyote > 0 && hero->buffer > 0) {
        fall = -420;
        hero->coyote = hero->buffer = 0;
    }
    if (hero->held && !input.jump && fall < 0) {
        fall *= 0.45;
    }
    hero->held = input.jump;
    fall += 1100.0 / 60;
    SureVec2 velocity = {input.axis * 180.0, fall < 600 ? fall : 600};
    return velocity;
}

#endif
