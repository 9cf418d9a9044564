// A character controller as one would write it over a physics engine. The engine reports contacts,
// and the controller sets the velocity of a dynamic body that cannot turn.
//
// It has a preset's moves, with its speeds and times. It leaves out what would cost an engine
// further queries: step-up, corner correction, ledge assist, floor snap and headroom to stand.
#ifndef BENCH_STEP_CONTROLLER_H
#define BENCH_STEP_CONTROLLER_H

#include "step/engine.h"
#include "step/terrain.h"

#ifdef __cplusplus
extern "C" {
#endif

// A body that cannot turn needs far fewer than the usual 8 or 10.
enum {
    SOLVER_ITERATIONS = 2
};

// What the body touched since the controller last ran.
typedef struct Senses {
    bool on_floor, on_ladder, on_hazard;
    int wall; // The side that a wall is on: -1, 0 or 1.
    SureVec2 floor_velocity;
} Senses;

typedef struct Controller {
    const Play *play;
    const Player *player;
    double floor_cosine;
    Senses senses;
    Outcome outcome;
    SureVec2 respawn;
    double carried; // The sideways px/s that the floor added to the last velocity.
    unsigned held;
    int facing;
    int coyote, buffer, wall_lock, dash, dash_cooldown; // Ticks left.
    bool can_dash, climbing, crouched, falling;
    bool senses_are_stale; // An engine may still report the contacts of the place just left.
} Controller;

Controller controller_create(const Play *play, const Player *player);

// Whether a piece stops the body. Zones never do. `normal` points from the body into the piece, and
// `depth` is how far they overlap, in px.
bool controller_is_blocked_by(const Controller *controller, const Piece *piece, SureVec2 normal,
                              double depth);

// Reports a piece that stops the body, and how fast that piece moves.
void controller_touch_surface(Controller *controller, SureVec2 normal, SureVec2 velocity);

// Reports a piece that the body overlaps without being stopped.
void controller_touch_zone(Controller *controller, const Piece *piece);

// Returns the body's next velocity. Afterwards the engine moves the body to `outcome.feet` if
// `outcome.respawned`, and gives it the height that controller_height says.
SureVec2 controller_step(Controller *controller, int tick, SureVec2 feet, SureVec2 velocity);

static inline double controller_height(const Controller *controller)
{
    const SureRules *rules = &controller->play->rules;
    return controller->crouched ? rules->crouched.def.height : rules->body.def.height;
}

#ifdef __cplusplus
}
#endif

#endif
