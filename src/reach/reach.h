// A whole search: passes from coarse to fine, with a tour where pickups count; a last try for any
// goal that they miss; and easing, which looks for a route to each goal whose jumps leave more
// time.
//
// A pass (search.h) merges states that share a key (key.h, thing_keys.h), and heads along a
// distance field (field.h), so it finds a route soon but not the shortest. A plain jump or fall is
// followed exactly to its end, so the highest step and the widest gap do not depend on the cells.
// A map's fine pass keeps coarse cells where nothing is in doubt (focus.h). A map shows no traps
// when only the last try (wander.h) finds the goal.
#ifndef SURE_REACH_REACH_H
#define SURE_REACH_REACH_H

#include "reach/focus.h"
#include "reach/route.h"
#include "reach/tour.h"
#include "reach/wander.h"

typedef enum Stage {
    STAGE_PASSES,
    STAGE_LAST_TRY,
    STAGE_EASING
} Stage;

typedef struct Goal {
    Route route;
    int effort;     // of the pass that reached it
    uint64_t steps; // that pass had made by then
    bool needs_all; // of the pickups
    bool toured;    // its route is a tour's
    bool is_late;   // it was found after the last pass that was asked for
} Goal;

// The easing of one goal.
typedef struct Easing {
    int target;
    int effort; // of its searches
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
    Stage stage;
    Search search;         // zero between passes
    Resolution resolution; // of the latest pass
    uint32_t stands_marked;
    Places places;
    Resolution finest;           // of those that ran to their end, or were asked for
    Focus focus;                 // for the next pass of a map
    bool has_passed, has_toured; // at that effort
    uint64_t refining_began;     // the steps made before it went finer than it was asked to
    bool is_touring;
    Tour tour;
    List order; // of the tour's pickups, for a map
    Wander wander;
    Easing easing;
    Opening opening;        // of the easing search under way
    uint64_t steps, states; // of all but the pass under way
    Background background;
};

// Sets the results to those of a search that has found nothing yet.
void sure_reach_clear(SureReach *reach);

// Starts whatever comes next: a tour or a pass at this effort, then at a finer one, then the last
// try. Fails only for lack of memory.
bool sure_reach_begin_next(SureReach *reach);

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

// Brings the map and the vias into line with the routes that were found late. Fails only for lack
// of memory.
bool sure_reach_take_late_routes(SureReach *reach);

// last_try.c and easing.c: each does the next piece of that work, and fails only for lack of
// memory.
bool sure_reach_work_on_last_try(SureReach *reach);
bool sure_reach_work_on_easing(SureReach *reach);

static inline SearchDef search_def(SureReach *reach, int effort)
{
    return (SearchDef){.problem = &reach->problem,
                       .memory = &reach->memory,
                       .pool = &reach->pool,
                       .effort = effort,
                       .start = &reach->start.game};
}

// The effort to try after one that was not enough.
static inline int finer_effort(int effort)
{
    return min_int(max_int(2 * effort, 1), SURE_MAX_EFFORT);
}

// Whether the search has gone finer than it was asked to, because a goal is missing.
static inline bool is_refining(const SureReach *reach)
{
    return reach->resolution.effort > reach->effort;
}

// Whether the pass or the tour under way is for a map.
static inline bool is_mapping(const SureReach *reach)
{
    return reach->map && !is_refining(reach);
}

static inline bool has_route(const SureReach *reach, int target)
{
    return is_goal(&reach->targets[target]) && reach->goals[target].route.score == TOUCHED;
}

static inline bool is_missing(const SureReach *reach, int target)
{
    return is_goal(&reach->targets[target]) && !has_route(reach, target);
}

#endif
