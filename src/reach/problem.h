// What a search is run on: the game, its states, and what is measured of them at the start.
#ifndef SURE_REACH_PROBLEM_H
#define SURE_REACH_PROBLEM_H

#include "game/state.h"
#include "reach/hero.h"
#include "reach/inventory.h"
#include "reach/platform.h"
#include "reach/state.h"
#include "reach/table.h"
#include "reach/terrain.h"
#include "surefoot/reach.h"

#include <math.h>
#include <string.h>

enum {
    STEERING = SURE_BUTTON_LEFT | SURE_BUTTON_RIGHT,
    USER_BUTTONS = 0xFF * SURE_BUTTON_USER
};

typedef struct Problem {
    SurePlayDef play;
    size_t state_size;
    Layout layout;
    bool custom;                     // there is a move, a step function or a rule of the caller's
    double unit;                     // the length that cells are made of: 2 px for the default hero
    double run_speed;                // px/s, with any sprint, and never tiny
    unsigned sprint;                 // that button, if it makes the hero faster; otherwise 0
    unsigned gravities;              // a bit for each that the level and the tuning can give
    SureRect area;                   // a hero who leaves this is not followed
    bool floor_inertia, air_inertia; // whether sideways speed outlasts a tick
    bool roams;     // it glides or aims its dash, so it can get to most of the air near it
    List platforms; // without the enemies
    List vias;      // const SureTarget *, in order
    Inventory inventory;
    unsigned needed_crates; // bits: those whose corners are in every key, so that a map sees traps
    Terrain terrain;        // after sure_problem_add_terrain
    double (*overdue)(void *context); // as in SureReachDef
    void *overdue_context;
} Problem;

enum {
    WORK_BETWEEN_LOOKS = 64 // steps, places or stands from one look at the deadline to the next
};

// Whether the deadline, if there is one, is at least `seconds` past.
static inline bool is_overdue_by(const Problem *problem, double seconds)
{
    return problem->overdue && problem->overdue(problem->overdue_context) >= seconds;
}

static inline bool is_overdue(const Problem *problem)
{
    return is_overdue_by(problem, 0);
}

// Fills `error`, unless it is NULL, and returns false.
bool sure_reach_fail(SureError *error, SureStatus status, const char *message);

bool sure_play_check(const SurePlayDef *play, SureError *error);
bool sure_area_check(SureRect area, SureError *error);

// Measures a checked def, for a search that starts and ends within `wanted`. Fails only for lack of
// memory.
bool sure_problem_init(Problem *problem, const SurePlayDef *play, Memory *memory, SureRect wanted);
void sure_problem_free(Problem *problem, Memory *memory);

// Lets searches follow a distance field. It takes some milliseconds, and fails only for lack of
// memory.
bool sure_problem_add_terrain(Problem *problem, Memory *memory);

// The timing of something that moves, or comes and goes, can matter within this many px of it.
static inline double timing_range(const Problem *problem)
{
    const double seconds_of_running = 1.25;
    return problem->run_speed * seconds_of_running;
}

// Whether any thing can change a key.
static inline bool heeds_things(const Problem *problem)
{
    return problem->inventory.things.count > 0;
}

NearPlatforms sure_platforms_near(const Problem *problem, SureRect region);

// The platform with this id, or NULL.
const Platform *sure_problem_platform(const Problem *problem, SureId id);

// `id` if it is a platform's, and otherwise the null id.
SureId sure_problem_platform_id(const Problem *problem, SureId id);

static inline bool is_crate(const Problem *problem, SureId id)
{
    const SureThing *thing =
        problem->inventory.crate_count > 0 ? sure_world_thing(problem->play.game.world, id) : NULL;
    return thing && thing->kind == SURE_THING_CRATE;
}

static inline bool field_is_always_keyed(const StateField *field)
{
    return field->key == KEY_EXACT || field->key == KEY_TIMER;
}

// The search takes a flip of gravity as a jump.
static inline void play_step(const SurePlayDef *play, SureGame *state, unsigned held,
                             SureStepResult *result)
{
    SureButtons buttons = {.held = (uint16_t)held};
    if (play->step) {
        play->step(state, state + 1, &play->game, buttons, result, play->context);
    } else {
        sure_game_step(state, &play->game, buttons, result);
    }
    if ((result->events & SURE_EVENT_MOVE) && (result->move_events & SURE_MOVE_EVENT_FLIP)) {
        result->events |= SURE_EVENT_JUMP;
    }
}

// The buttons that choose the way to go and the pace.
static inline unsigned gait_buttons(const Problem *problem)
{
    return STEERING | problem->sprint;
}

static inline int ticks_in(const SurePlayDef *play, double seconds)
{
    return (int)ceil(seconds * play->game.rules->tick_rate);
}

static inline int min_int(int a, int b)
{
    return a < b ? a : b;
}

static inline int max_int(int a, int b)
{
    return a > b ? a : b;
}

static inline bool same_id(SureId a, SureId b)
{
    return a.index == b.index && a.generation == b.generation;
}

#endif
