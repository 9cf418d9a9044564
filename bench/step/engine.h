// What the step benchmark needs from Surefoot and from each physics engine beside it.
//
// The engines are set up for speed. Both get tiles merged into large boxes on one static body, and
// two solver iterations. Chipmunk uses its tree, which takes a quarter fewer instructions here than
// its spatial hash. Box2D has no continuous collision. Heroes share a simulation, since in Chipmunk
// a lone one costs about 40% more.
#ifndef BENCH_STEP_ENGINE_H
#define BENCH_STEP_ENGINE_H

#include "step/play.h"

#ifdef __cplusplus
extern "C" {
#endif

// The heroes in one simulation. With fewer, a physics engine's fixed cost for each tick is shared
// by too few; with more, its broad phase spends time on pairs of heroes that ignore each other.
enum {
    CROWD_SIZE = 16
};

// How a hero's last step ended.
typedef struct Outcome {
    SureVec2 feet;
    bool on_floor, on_wall, respawned;
} Outcome;

typedef struct Engine {
    const char *name;
    const char *counted_function; // Callgrind counts the instructions inside this one.

    // Makes a simulation of CROWD_SIZE heroes, one for each of `players`.
    void *(*create)(const Play *play, const Player *players);
    // Steps every hero. Ticks count from 0.
    void (*step)(void *simulation, int tick);
    Outcome (*outcome)(const void *simulation, int hero);
    void (*destroy)(void *simulation);
} Engine;

extern const Engine surefoot_engine, chipmunk_engine, box2d_engine;

#ifdef __cplusplus
}
#endif

#endif
