// A route to one target, the slack of its jumps, and ways to give them more.
#ifndef SURE_REACH_ROUTE_H
#define SURE_REACH_ROUTE_H

#include "reach/via.h"

typedef struct Route {
    List buttons; // SureButtons
    List jumps;   // SureJump
    double score;
    SureVec2 position;
    int respawns;
} Route;

// Plays routes from the start to one target, and keeps every state of the latest.
typedef struct Playback {
    const Problem *problem;
    Memory *memory;
    const SureGame *start;
    const SureTarget *target;
    bool collects; // the route needs the pickups that it takes
    uint64_t steps;
    List states; // Packed: the one before each tick, and the last
    List events; // uint32_t, of each tick
} Playback;

// A jump of a route with its press moved. Ticks are counted from 0.
typedef struct Shift {
    const Route *route;
    int press, release; // of the jump button, as the route has them
    int landing;        // the first tick after the flight
    int by;             // negative for early
    bool whole;         // all that follows the press moves with it; else only the jump button does
} Shift;

// How far slack is looked for, in ticks.
int sure_slack_limit(const Problem *problem);

// Plays a route that reaches the target, and fills in its jumps and respawns. This and the next
// fail only for lack of memory.
bool sure_route_measure(Playback *playback, Route *route);

// Moves presses that are at an end of their slack towards the middle, and measures the route.
bool sure_route_centre(Playback *playback, Route *route);

// Whether a jump leaves a person too little time.
bool sure_jump_is_tight(const Problem *problem, const SureJump *jump);

// Whether measured route `a` is easier to play than `b`.
bool sure_route_is_easier(const Problem *problem, const Route *a, const Route *b);

void sure_route_free(Route *route, Memory *memory);
void sure_playback_free(Playback *playback);

// Plays a route and keeps its states. Fails only for lack of memory.
bool sure_playback_run(Playback *playback, const Route *route);

// Steps a state, and returns whether it has reached the target.
bool sure_playback_step(Playback *playback, SureGame *state, unsigned held, uint32_t *events);

// The jump whose press is at tick `press` of the route that was last played, not yet moved.
Shift sure_shift_of(const Playback *playback, const Route *route, int press);

// Fills in the slack of that jump.
SureJump sure_jump_measure(Playback *playback, Shift shift);

// What is held on a tick of a shifted route. Past its end, the last input goes on.
unsigned sure_shift_held(const Shift *shift, int tick);

// The tick from which a shifted route can differ: the one before the earlier of its two presses.
static inline int shift_first_tick(const Shift *shift)
{
    return max_int(shift->press + min_int(shift->by, 0) - 1, 0);
}

static inline Packed *played_packed(const Playback *playback, int tick)
{
    SURE_ASSERT(tick >= 0 && (size_t)tick < playback->states.capacity);
    return (Packed *)((char *)playback->states.items +
                      (size_t)tick * playback->problem->layout.packed_size);
}

static inline const SureCharacter *played_hero(const Playback *playback, int tick)
{
    return packed_hero(played_packed(playback, tick));
}

// Fills `state` with the one before a tick of the route that was last played.
static inline void load_played(const Playback *playback, int tick, State *state)
{
    memcpy(state, playback->start, playback->problem->state_size);
    state_unpack(&playback->problem->layout, &state->game, played_packed(playback, tick));
}

static inline uint32_t played_events(const Playback *playback, int tick)
{
    SURE_ASSERT(tick >= 0 && (size_t)tick < playback->events.capacity);
    return ((const uint32_t *)playback->events.items)[tick];
}

#endif
