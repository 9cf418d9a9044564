/// The game step: one tick of a level's rules. It steps the hero, then deals with checkpoints,
/// goals, hazards and respawning. Like the controller, it allocates nothing and only reads the
/// world.
#ifndef SURE_GAME_H
#define SURE_GAME_H

#include "surefoot/character.h"

#ifdef __cplusplus
extern "C" {
#endif

/// A step function of the game's own, usually made of the stages in stages.h. It must fill
/// `result`, which is never NULL, and depend on nothing that changes but its arguments.
typedef void SureStepFn(SureCharacter *hero, const SureRules *rules, const SureWorld *world,
                        SureTick tick, SureButtons buttons, SureStepResult *result, void *context);

/// What stays the same through a game. Start from sure_game_def_default.
typedef struct SureGameDef {
    const SureRules *rules;
    const SureWorld *world;
    SureVec2 spawn;
    double bottom;    ///< A hero wholly below this y has fallen out of the level.
    SureStepFn *step; ///< NULL for sure_character_step.
    void *context;    ///< Passed to `step`.
} SureGameDef;

/// A game whose bottom is that of the world's bounds, or the spawn if that is lower. It keeps the
/// two pointers.
SURE_API SureGameDef sure_game_def_default(const SureRules *rules, const SureWorld *world,
                                           SureVec2 spawn);

/// All that changes in a game: a plain value that assignment saves and restores.
typedef struct SureGame {
    SureCharacter hero;
    SureVec2 respawn;  ///< The spawn, or the bottom centre of the last checkpoint touched.
    SureTick tick;     ///< Steps so far.
    uint32_t touching; ///< The SURE_ROLE_BIT of goals and checkpoints touched in the last step.
    uint32_t reserved; ///< 0.
} SureGame;

/// Starts a game at tick 0. Returns false when the spawn is buried or out of range; the game can
/// still be stepped, and a buried hero reports that it is stuck.
SURE_API bool sure_game_init(SureGame *game, const SureGameDef *def);

/// Runs the next tick. A goal or a checkpoint gives its event once, on entering. After a hazard, a
/// crush or a pit, the tick ends with the hero at rest at `respawn`. `result` may be NULL.
SURE_API void sure_game_step(SureGame *game, const SureGameDef *def, SureButtons buttons,
                             SureStepResult *result);

/// Starts the hero afresh at `respawn`, as a hazard does; or nearby, if it would be stuck or die
/// again there. Buttons that are held stay held.
SURE_API void sure_game_respawn(SureGame *game, const SureGameDef *def);

/// A hash of a game's state, the same on every machine. It leaves out the id of the floor, so that
/// a replay outlasts an edit that renumbers a level's shapes without touching the hero's path.
SURE_API uint64_t sure_game_hash(const SureGame *game);

#ifdef __cplusplus
}
#endif

#endif
