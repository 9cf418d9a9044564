/// Several players in one level, who block, stand on, carry and push each other and its crates.
///
/// Each player has a SureGame and a SureGameDef, in two arrays of the same order. The array of
/// games is the whole state, so copying it saves and restores a crowd. The games share the tick,
/// the things, the crates and `own`: a step reads those from the first, and leaves them in all.
/// Every def must have the same world. docs/things.md says how the bodies behave.
#ifndef SURE_CROWD_H
#define SURE_CROWD_H

#include "surefoot/game.h"

#ifdef __cplusplus
extern "C" {
#endif

/// Working memory for stepping a number of players. It keeps nothing from one step to the next,
/// and serves one thread at a time.
typedef struct SureCrowd SureCrowd;

/// The most players in a crowd.
#define SURE_MAX_CROWD_PLAYERS 100000

/// Creates the working memory for `players` players, from 1. `allocator` may be NULL.
SURE_API SureCrowd *sure_crowd_create(int players, const SureAllocator *allocator,
                                      SureError *error);

/// Frees a crowd. NULL is allowed.
SURE_API void sure_crowd_destroy(SureCrowd *crowd);

/// Starts every game at tick 0. Fails with SURE_ERROR_ARGUMENT when the players' worlds or tick
/// rates differ, or a spawn is buried or out of range; unlike other failures, that still starts the
/// games. Players who start inside each other pass through each other until they are apart.
SURE_API bool sure_crowd_init(SureCrowd *crowd, SureGame *games, const SureGameDef *defs,
                              SureError *error);

/// Runs the next tick, as sure_game_step does for one player, with one SureButtons each. Returns
/// one result for each, which lasts until the crowd's next step. It allocates nothing. A player's
/// `step` or `move` may be run more than once in a tick, and only the last run counts.
SURE_API const SureStepResult *sure_crowd_step(SureCrowd *crowd, SureGame *games,
                                               const SureGameDef *defs, const SureButtons *buttons);

/// sure_game_respawn for one player, counted from 0. False when there is no such player.
SURE_API bool sure_crowd_respawn(SureCrowd *crowd, SureGame *games, const SureGameDef *defs,
                                 int player);

/// sure_game_view for a crowd. It leaves out a solid that cannot appear while a player is in the
/// way.
SURE_API const SureWorld *sure_crowd_view(const SureGame *games, const SureGameDef *defs,
                                          int players, SureWorldView *view);

/// A hash of all the games, the same on every machine. For one player it is sure_game_hash.
SURE_API uint64_t sure_crowd_hash(const SureGame *games, int players);

/// The player, counted from 0, that the id of a contact or a floor stands for; -1 for any other id.
SURE_API int sure_crowd_player(SureId id);

#ifdef __cplusplus
}
#endif

#endif
