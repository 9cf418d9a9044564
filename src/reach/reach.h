// A whole search: passes from coarse to fine, with a tour where pickups count, and then easing,
// which looks for a route to each goal whose jumps leave more time.
#ifndef SURE_REACH_REACH_H
#define SURE_REACH_REACH_H

#include "reach/places.h"
#include "reach/route.h"
#include "reach/tour.h"

typedef struct Goal {
    Route route;
    int effort;     // of the pass that reached it
    uint64_t steps; // that pass had made by then
    bool needs_all; // of the pickups
    bool toured;    // its route is a tour's
} Goal;

// The easing of one goal.
typedef struct Easing {
    int target;
    int rounds; // searches so far for this goal
    Flight avoid[MAX_AVOIDED];
    int avoid_count;
    uint64_t spent; // steps of such searches, for all goals
} Easing;

// The first part of a route, from whose end a search goes on.
typedef struct Opening {
    List buttons; // SureButtons
    State end;
} Opening;

typedef struct Background {
    Memory memory; // apart from the search's, which the thread uses as soon as it starts
    Thread *thread;
    Monitor *monitor;
    uint64_t steps;
    bool done; // guarded by the monitor
} Background;

struct SureReach {
    Memory memory;
    Problem problem;
    ThreadPool pool;
    State start;
    SureTarget *targets; // this and the next two have one item for each target
    Goal *goals;
    SureRoute *routes;
    int target_count;
    bool map;
    int effort;

    SureReachStatus status;
    Search search;         // zero between passes
    Resolution resolution; // of the latest pass
    uint32_t stands_marked;
    Places places;
    bool has_passed, has_toured; // at that effort
    bool is_touring;
    Tour tour;
    List order; // of the tour's pickups, for a map
    bool is_easing;
    Easing easing;
    Opening opening;        // of the easing search under way
    uint64_t steps, states; // of all but the pass under way
    Background background;
};

// Starts the first pass.
void sure_reach_begin(SureReach *reach);

// Does the next piece of work of a search that has not ended.
void sure_reach_work(SureReach *reach);

// Ends a search with what it has.
void sure_reach_end(SureReach *reach, SureReachStatus status);

// Brings the SureRoute that the caller sees up to date.
void sure_reach_publish(SureReach *reach, int target);

// Counts the steps and states of the search under way, and frees it.
void sure_reach_close_search(SureReach *reach);

// Runs sure_route_measure or sure_route_centre on a route, and counts its steps.
bool sure_reach_assess(SureReach *reach, int target, Route *route,
                       bool (*how)(Playback *, Route *));

// Plays the first ticks of a route from the start, and counts their steps.
void sure_reach_play(SureReach *reach, const Route *route, size_t ticks, State *state);

// easing.c: does the next piece of that work. Fails only for lack of memory.
bool sure_reach_work_on_easing(SureReach *reach);

static inline SearchDef search_def(SureReach *reach, int effort)
{
    return (SearchDef){.problem = &reach->problem,
                       .memory = &reach->memory,
                       .pool = &reach->pool,
                       .effort = effort,
                       .start = &reach->start.game};
}

static inline bool has_route(const SureReach *reach, int target)
{
    return is_goal(&reach->targets[target]) && reach->goals[target].route.score == TOUCHED;
}

#endif
