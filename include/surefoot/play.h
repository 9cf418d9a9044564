/// What a search plays: a game, the buttons to try, and any step function and state of your own.
/// It is part of the reach library.
#ifndef SURE_PLAY_H
#define SURE_PLAY_H

#include "surefoot/game.h"

#ifdef __cplusplus
extern "C" {
#endif

/// The most bytes of a game's own state.
#define SURE_MAX_EXTRA_SIZE 4096

/// One tick of a game with more state than SureGame.own holds. It calls sure_game_step once, with
/// `result`, and keeps all else that changes in `extra`. Many threads call it at once.
typedef void SurePlayStepFn(SureGame *game, void *extra, const SureGameDef *def,
                            SureButtons buttons, SureStepResult *result, void *context);

/// Sums up what matters of `extra`, SureGame.own and SureCharacter.user. States with the same sum
/// may be searched as one, so leave out scores, and round timers. Many threads call it at once.
typedef uint64_t SurePlayKeyFn(const SureGame *game, const void *extra, void *context);

/// How to play. Start from sure_play_def_default.
typedef struct SurePlayDef {
    SureGameDef game;     ///< A move of your own goes in its `move` or `step`.
    SurePlayStepFn *step; ///< NULL for sure_game_step.
    SurePlayKeyFn *key;   ///< NULL makes every byte of the game's own state count.
    void *context;        ///< Passed to `step` and `key`.
    size_t extra_size;    ///< The bytes of a plain value, aligned for a double or a pointer.
    /// The SURE_BUTTON_ bits that may be pressed. The user bits are tried only with a move or a
    /// rule of your own, and clearing those that it does not read makes the search faster.
    unsigned buttons;
} SurePlayDef;

/// Plays `game` as it is, with every button but SURE_BUTTON_UP_JUMP, which adds nothing to up and
/// jump.
SURE_API SurePlayDef sure_play_def_default(const SureGameDef *game);

#ifdef __cplusplus
}
#endif

#endif
