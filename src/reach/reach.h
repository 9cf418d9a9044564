// A whole search: passes from coarse to fine, and then a hunt for an easier route to each goal.
#ifndef SURE_REACH_REACH_H
#define SURE_REACH_REACH_H

#include "reach/places.h"
#include "reach/route.h"

typedef struct Goal {
    Route route;
    int effort;     // of the pass that reached it
    uint64_t steps; // that pass had made by then
} Goal;

// The hunt for an easier route to one goal.
typedef struct Easing {
    int target;
    int rounds; // searches so far for this goal
    Flight avoid[MAX_AVOIDED];
    int avoid_count;
    uint64_t spent; // steps of such searches, for all goals
} Easing;

typedef struct Background {
    Store store; // its own, since the thread uses the other from the moment that it starts
    Thread *thread;
    Monitor *monitor;
    uint64_t steps;
    bool done; // guarded by the monitor
} Background;

struct SureReach {
    Store store;
    Problem problem;
    Crew crew;
    State start;
    SureTarget *targets; // this and the next two have one item for each target
    Goal *goals;
    SureRoute *routes;
    int target_count;
    bool map;
    int effort;

    SureReachStatus status;
    Search search; // zero between passes
    Grain grain;   // of the latest pass
    uint32_t stands_marked;
    Places places;
    bool is_easing;
    Easing easing;
    uint64_t steps, states; // of all but the pass under way
    Background background;
};

// Starts the first pass.
void sure_reach_begin(SureReach *reach);

// Does the next piece of work of a search that has not ended.
void sure_reach_work(SureReach *reach);

// Ends a search with what it has.
void sure_reach_end(SureReach *reach, SureReachStatus status);

#endif
