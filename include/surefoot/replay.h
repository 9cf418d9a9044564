/// Input scripts and replays, as text in memory.
///
/// A script is lines such as `12 right jump`: a number of ticks, and what is held during them. A
/// replay is a script under a header that says how to run it again and what must come of that.
/// Several players are separated by `|`, as in `12 right | left jump`.
#ifndef SURE_REPLAY_H
#define SURE_REPLAY_H

#include "surefoot/crowd.h"

#ifdef __cplusplus
extern "C" {
#endif

/// A script or a replay. Its memory grows with the changes of input and the seconds recorded.
typedef struct SureReplay SureReplay;

/// The most ticks in a script: over half a year at 60 a second.
#define SURE_MAX_REPLAY_TICKS 1000000000

/// The most players in a script or a replay.
#define SURE_MAX_REPLAY_PLAYERS 16

/// How a replay was set up, with its first player. Start from sure_replay_header_default.
typedef struct SureReplayHeader {
    const char *level; ///< The level's name, for people. Never NULL.
    /// How the level was loaded: lines that each end in a newline, such as those from
    /// sure_level_options_write. Never NULL.
    const char *options;
    uint64_t level_hash; ///< sure_world_hash at tick 0.
    SureVec2 spawn;
    int tick_rate;
    SureTuning tuning; ///< As it was played, so already scaled.
    uint32_t layers;   ///< SureGameDef.layers.
} SureReplayHeader;

/// How one player of a replay was set up.
typedef struct SureReplayPlayer {
    SureVec2 spawn;
    uint32_t layers;   ///< SureGameDef.layers.
    SureTuning tuning; ///< Already scaled.
} SureReplayPlayer;

/// The header for a game that is about to start, with an empty name. Its only option says that
/// mechanics are on, and only when the world has things.
SURE_API SureReplayHeader sure_replay_header_default(const SureGameDef *def);

/// Creates an empty replay, or a script when `header` is NULL. It copies the header and its texts.
/// `allocator` may be NULL.
SURE_API SureReplay *sure_replay_create(const SureReplayHeader *header,
                                        const SureAllocator *allocator, SureError *error);

/// Reads a script or a replay. Errors start with `name`, such as the file's, and the line. A
/// tunable that a replay leaves out has its `snappy` value. `name` and `allocator` may be NULL.
SURE_API SureReplay *sure_replay_parse(const char *text, size_t size, const char *name,
                                       const SureAllocator *allocator, SureError *error);

/// Frees a script or a replay. NULL is allowed.
SURE_API void sure_replay_destroy(SureReplay *replay);

/// A replay's header, which lasts as long as it does; NULL for a script.
SURE_API const SureReplayHeader *sure_replay_header(const SureReplay *replay);

/// The version of the format that a replay was read in, and is written in again; 2 for a new one,
/// and 0 for a script. Version 1 has no mechanics.
SURE_API int sure_replay_version(const SureReplay *replay);

/// The number of ticks of input.
SURE_API SureTick sure_replay_length(const SureReplay *replay);

/// What the first player holds during step `tick`, from 1 to the length; nothing outside that.
SURE_API SureButtons sure_replay_buttons(const SureReplay *replay, SureTick tick);

/// The number of players, which is at least 1.
SURE_API int sure_replay_player_count(const SureReplay *replay);

/// The setup of a player, counted from 0. It lasts as long as the replay. NULL for a script, or
/// past the last player.
SURE_API const SureReplayPlayer *sure_replay_player(const SureReplay *replay, int player);

/// sure_replay_buttons for any player; nothing past the last.
SURE_API SureButtons sure_replay_player_buttons(const SureReplay *replay, int player,
                                                SureTick tick);

/// Adds one more player, with the spawn, layers and tuning of `def`, which may be NULL for a
/// script. Fails once there is input, at another tick rate, and in a replay of version 1.
SURE_API bool sure_replay_add_player(SureReplay *replay, const SureGameDef *def, SureError *error);

/// Adds `ticks` ticks of input to the end of a script, for its first player. A replay takes
/// sure_replay_record instead.
SURE_API bool sure_replay_append(SureReplay *replay, SureButtons buttons, SureTick ticks,
                                 SureError *error);

/// Records the step that `game` has just made with `buttons`. After a rewind it first drops what
/// was recorded from that tick on. It fails when a tick has been left out.
SURE_API bool sure_replay_record(SureReplay *replay, SureButtons buttons, const SureGame *game,
                                 SureError *error);

/// The same for a step of all of a replay's players, with the buttons and the game of each.
SURE_API bool sure_replay_record_crowd(SureReplay *replay, const SureButtons *buttons,
                                       const SureGame *games, int players, SureError *error);

/// Drops all that comes after `game`, an earlier state of the recorded run, which becomes the end.
/// It does nothing with several players: record on from the earlier state instead.
SURE_API void sure_replay_truncate(SureReplay *replay, const SureGame *game);

/// Returns the length of the text, and writes it with a terminator when `capacity` is more than
/// that. `text` may be NULL when `capacity` is 0.
SURE_API size_t sure_replay_write(const SureReplay *replay, char *text, size_t capacity);

/// Fails with SURE_ERROR_MISMATCH when `world` is not the level that the replay was recorded in.
/// The run may still come out the same, so this is worth a warning. A script always passes.
SURE_API bool sure_replay_check_level(const SureReplay *replay, const SureWorld *world,
                                      SureError *error);

/// Compares a game with the recording: call it after sure_game_init and after each step. The first
/// failure, a SURE_ERROR_MISMATCH, names the first second that differs. A script always passes.
SURE_API bool sure_replay_check(const SureReplay *replay, const SureGame *game, SureError *error);

/// The same for the games of all of a replay's players.
SURE_API bool sure_replay_check_crowd(const SureReplay *replay, const SureGame *games, int players,
                                      SureError *error);

/// Runs a whole replay and checks it. Each player's rules, spawn and layers come from the replay,
/// and all else from `def`, the game's own step and rule too. A mismatch says whether the level has
/// changed.
SURE_API bool sure_replay_verify(const SureReplay *replay, const SureGameDef *def,
                                 SureError *error);

#ifdef __cplusplus
}
#endif

#endif
