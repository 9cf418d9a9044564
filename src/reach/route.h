// A route to one target, the slack of its jumps, and ways to give them more.
#ifndef SURE_REACH_ROUTE_H
#define SURE_REACH_ROUTE_H

#include "reach/target.h"

typedef struct Route {
    List buttons; // SureButtons
    List jumps;   // SureJump
    double score;
    SureVec2 position;
    int respawns;
} Route;

// Plays routes from the start to one target, and keeps every state of the latest.
typedef struct Judge {
    const Problem *problem;
    Store *store;
    const SureGame *start;
    const SureTarget *target;
    uint64_t steps;
    List states; // the one before each tick, and the last
    List events; // uint32_t, of each tick
} Judge;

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
bool sure_route_measure(Judge *judge, Route *route);

// Moves presses that are at an end of their slack towards the middle, and measures the route.
bool sure_route_centre(Judge *judge, Route *route);

// Whether a jump leaves a person too little time.
bool sure_jump_is_tight(const Problem *problem, const SureJump *jump);

// Whether measured route `a` is easier to play than `b`.
bool sure_route_is_easier(const Problem *problem, const Route *a, const Route *b);

void sure_route_free(Route *route, Store *store);
void sure_judge_free(Judge *judge);

// Plays a route and keeps its states. Fails only for lack of memory.
bool sure_judge_play(Judge *judge, const Route *route);

// Steps a state, and returns whether it has reached the target.
bool sure_judge_step(Judge *judge, SureGame *state, unsigned held, uint32_t *events);

// The jump whose press is at tick `press` of the route that was last played, not yet moved.
Shift sure_shift_of(const Judge *judge, const Route *route, int press);

// Fills in the slack of that jump.
SureJump sure_jump_measure(Judge *judge, Shift shift);

// What is held on a tick of a shifted route. Past its end, the last input goes on.
unsigned sure_shift_held(const Shift *shift, int tick);

static inline const SureGame *judged_state(const Judge *judge, int tick)
{
    return (const SureGame *)((char *)judge->states.items +
                              (size_t)tick * judge->problem->state_size);
}

static inline uint32_t judged_events(const Judge *judge, int tick)
{
    return ((const uint32_t *)judge->events.items)[tick];
}

#endif
