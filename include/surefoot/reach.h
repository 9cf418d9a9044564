/// Reach: a search over real button presses through the real game step. It finds routes to goals,
/// says how much slack their jumps have, and maps the places to stand. Link surefoot::reach.
///
/// Every route is an exact run of the game. A miss only means "not found": states that are close
/// together are searched as one. The same def gives the same answer with any number of threads.
#ifndef SURE_REACH_H
#define SURE_REACH_H

#include "surefoot/follow.h"
#include "surefoot/play.h"

#ifdef __cplusplus
extern "C" {
#endif

/// A search, under way or ended. One thread at a time may use it.
typedef struct SureReach SureReach;

/// The finest search.
#define SURE_MAX_EFFORT 8

/// What it takes to reach a target. All kinds but SURE_TARGET_NOTE and SURE_TARGET_VIA are goals.
typedef enum SureTargetKind {
    SURE_TARGET_TOUCH, ///< The body overlaps the area at the end of a tick.
    SURE_TARGET_ZONE,  ///< The body touches a goal zone of the world that lies in the area.
    SURE_TARGET_STAND, ///< The body overlaps the area on a floor or a ladder, or while it swims.
    SURE_TARGET_NOTE,  ///< Like SURE_TARGET_TOUCH, but only noted on the way, with no route.
    /// A step reports SURE_EVENT_GOAL for the last pickup, or by the game's own rule. It has no
    /// place, so the area is not used.
    SURE_TARGET_FINISH,
    /// A place to touch on the way. Targets of this kind must be touched in their order before any
    /// goal counts. One that is not reached has a nearest approach, as a goal does.
    SURE_TARGET_VIA
} SureTargetKind;

/// Somewhere to get to.
typedef struct SureTarget {
    SureRect area; ///< It may be as small as a point.
    SureTargetKind kind;
} SureTarget;

/// Whether the step that made `game` and `result` reaches a target, as a search would judge it.
/// With this, a route that was kept can be checked without a search. The order of vias is not
/// checked.
SURE_API bool sure_reach_is_at_target(const SurePlayDef *play, const SureTarget *target,
                                      const SureGame *game, const SureStepResult *result);

/// A search to create. Start from sure_reach_def_default.
typedef struct SureReachDef {
    SurePlayDef play;
    const SureGame *start;     ///< Copied. NULL for a new game.
    const void *start_extra;   ///< `play.extra_size` bytes, copied. NULL for zeros.
    const SureTarget *targets; ///< Copied.
    int target_count;
    /// Searches everywhere and lists the places to stand. Without it, the search heads for the
    /// goals and ends when it has them all.
    bool map;
    /// Where the level is. A place outside all of these, such as its roof, is listed only when it
    /// is reached. With none, the level is the world's bounds. Copied.
    const SureRect *rooms;
    int room_count;
    int effort;          ///< 0 is a quick look, 1 the default, and N has cells 1/N the size of 1's.
    int threads;         ///< 0 for one on each core.
    size_t memory_limit; ///< Bytes; 0 for none.
    SureAllocator allocator; ///< Called by one thread at a time.
    /// A deadline, or NULL: gives the seconds since the search should have stopped, or less than 0
    /// until then. It is asked often and by any of the search's threads, from sure_reach_create on.
    /// A search that is overdue ends as after sure_reach_stop, however slow its steps are. It has
    /// no places if they were not all listed by then.
    double (*overdue)(void *context);
    void *overdue_context;
} SureReachDef;

/// A search of a new game with no targets and no map, at effort 1, on every core.
SURE_API SureReachDef sure_reach_def_default(const SureGameDef *game);

/// Creates a search. The rules and the world must stay as they are until it has ended.
SURE_API SureReach *sure_reach_create(const SureReachDef *def, SureError *error);

/// Frees a search, after waiting for any work in the background. NULL is allowed.
SURE_API void sure_reach_destroy(SureReach *reach);

/// Searches until about `steps` more game steps have been made, and returns whether there is more
/// to do. UINT64_MAX runs it to the end. How the work is divided does not change the answer.
SURE_API bool sure_reach_advance(SureReach *reach, uint64_t steps);

/// Starts sure_reach_advance on another thread and returns at once. Until sure_reach_busy returns
/// false, only that and sure_reach_destroy may be called. Without a thread it does the work itself.
SURE_API void sure_reach_advance_in_background(SureReach *reach, uint64_t steps);

/// Whether work in the background is still going on.
SURE_API bool sure_reach_busy(SureReach *reach);

/// Ends a search early, for a time limit or an interrupt, and keeps what it has found.
SURE_API void sure_reach_stop(SureReach *reach);

/// How far a search has got.
typedef enum SureReachStatus {
    SURE_REACH_SEARCHING,
    SURE_REACH_FINISHED,     ///< It has every goal, or has run out of states to try.
    SURE_REACH_STOPPED,      ///< By sure_reach_stop or the deadline.
    SURE_REACH_OUT_OF_MEMORY ///< At the memory limit, or the allocator failed.
} SureReachStatus;

/// A jump, or a flip of gravity, on a route. Its slack is how many ticks early or late the press
/// may be, with the hero still getting to where this jump lands. With none either way, it needs a
/// perfect frame.
typedef struct SureJump {
    SureTick tick;     ///< Of the press.
    SureVec2 from, to; ///< The feet before the press, and where the flight ends.
    int early, late;   ///< Up to SureReachResult.slack_limit; -1 when a deadline left no time.
} SureJump;

/// What was found for one target.
typedef struct SureRoute {
    bool reached;
    /// For a goal that was not reached, the least gap between it and the body, in px. HUGE_VAL
    /// before there is one, and when pickups that it needs were not all taken: the route is then
    /// the one that takes the most.
    double distance;
    SureVec2 position; ///< The feet on reaching it, or at the nearest approach.
    /// What to hold on each tick after the start, to get to `position`.
    const SureButtons *buttons;
    const SureJump *jumps; ///< For a goal that was reached, once the search has ended.
    int tick_count, jump_count;
    int respawns; ///< Deaths on the way. The search avoids them where it can.
} SureRoute;

/// What is known of a place to stand.
typedef enum SurePlaceStatus {
    SURE_PLACE_NOT_REACHED,
    SURE_PLACE_REACHED,
    /// Reached, and no way was found from it to a goal or to a respawn. It may be so only for a
    /// hero who lacks a key or a pickup, or has flipped a switch. Without goals there are none.
    SURE_PLACE_TRAP
} SurePlaceStatus;

/// A short piece of floor where the body fits, clear of hazards.
typedef struct SurePlace {
    SureVec2 position; ///< The feet. On a moving platform, as it is at tick 0.
    SureId platform;   ///< That platform, or the null id.
    SurePlaceStatus status;
    SureGravity gravity; ///< Of a hero who stands there: up for a ceiling.
} SurePlace;

/// All that a search has found. Its pointers last until the next call that takes a non-const
/// search.
typedef struct SureReachResult {
    SureReachStatus status;
    const SureRoute *routes; ///< One for each target, in order.
    const SurePlace *places; ///< With `map`. Updated as they are reached.
    int route_count, place_count;
    int goal_count, goals_reached;
    int places_reached, traps; ///< The first count includes the second.
    double place_spacing;      ///< Px between neighbouring places.
    /// Of the latest pass. The passes have efforts 0, 1 and the def's, in turn. While a goal is
    /// missing, finer ones follow; without a map, each is reported here once it has run to its end.
    int effort;
    /// How finely that pass searched: states closer than this, in px, may be taken as one.
    double floor_cell, air_cell;
    int slack_limit;    ///< Slack is looked for up to this many ticks: a quarter of a second.
    uint64_t steps;     ///< Game steps made.
    uint64_t states;    ///< Distinct states found, summed over the passes.
    size_t peak_memory; ///< Bytes.
} SureReachResult;

/// The result so far.
SURE_API SureReachResult sure_reach_result(const SureReach *reach);

/// The place nearest to feet at `position`, if one is within half a body's width or so; else NULL.
/// Of places with different gravities, one that is reached comes first.
/// For feet on a moving platform give its id, and undo its offset and its turn. Any other id is
/// ignored.
SURE_API const SurePlace *sure_reach_place_at(const SureReach *reach, SureVec2 position,
                                              SureId floor);

#ifdef __cplusplus
}
#endif

#endif
