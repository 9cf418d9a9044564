/// Characters that follow: the reach search, spread over frames, choosing buttons for a character
/// that the computer controls. It is part of the reach library.
///
/// A follower only ever presses buttons. The caller steps the character with them, as for a player.
#ifndef SURE_FOLLOW_H
#define SURE_FOLLOW_H

#include "surefoot/play.h"

#ifdef __cplusplus
extern "C" {
#endif

/// Steers one character. It starts no threads, and one thread at a time may use it.
typedef struct SureFollower SureFollower;

/// A follower to create. Start from sure_follower_def_default.
typedef struct SureFollowerDef {
    SurePlayDef play; ///< Its rules and world may change between any two calls.
    /// Game steps to spend on planning in each tick. A tick may run over by some hundreds, which
    /// later ticks make up for.
    int steps_per_tick;
    /// After this many steps a search takes the nearest approach so far, and goes on from
    /// there. When that gets it no nearer, it tries again with more steps and finer cells.
    int steps_per_plan;
    size_t memory_limit; ///< Bytes; 0 for none. At the limit, a search ends likewise.
    SureAllocator allocator;
} SureFollowerDef;

/// 5,000 steps a tick and 200,000 a plan, in 64 MB.
SURE_API SureFollowerDef sure_follower_def_default(const SureGameDef *game);

/// Creates a follower with nowhere to go.
SURE_API SureFollower *sure_follower_create(const SureFollowerDef *def, SureError *error);

/// Frees a follower. NULL is allowed.
SURE_API void sure_follower_destroy(SureFollower *follower);

/// Asks for a route that ends with the body on a floor or a ladder and overlapping `area`. It may
/// be called on every tick with an area that moves. Fails when the area is not finite.
SURE_API bool sure_follower_go(SureFollower *follower, SureRect area, SureError *error);

/// Plans a little, and returns what to hold in the next step of `game`. Call it once a tick. When
/// the game is not where the route had it, it plans again. `extra` may be NULL when its size is 0.
SURE_API SureButtons sure_follower_buttons(SureFollower *follower, const SureGame *game,
                                           const void *extra);

/// What a follower is doing.
typedef enum SureFollowerStatus {
    SURE_FOLLOWER_IDLE,     ///< It is there, or has nowhere to go.
    SURE_FOLLOWER_PLANNING, ///< It is waiting for a route.
    SURE_FOLLOWER_MOVING,
    SURE_FOLLOWER_NOT_FOUND ///< It is as near as it found a way to. It tries again now and then.
} SureFollowerStatus;

/// What the follower was doing in the last call to sure_follower_buttons.
SURE_API SureFollowerStatus sure_follower_status(const SureFollower *follower);

#ifdef __cplusplus
}
#endif

#endif
