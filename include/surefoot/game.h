/// The game step: one tick of a level's rules. It steps the hero, then deals with things,
/// checkpoints, goals, hazards and respawning. Like the controller, it allocates nothing and only
/// reads the world.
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

struct SureGame;
struct SureGameDef;

/// A game's own rules for one tick. It runs after the hero and the things, and before any respawn.
/// It may change the hero, flags and `own`, and add events such as SURE_EVENT_HAZARD and
/// SURE_EVENT_GOAL. It must depend on nothing that changes but its arguments; then replays, rewind
/// and the search all follow it. A search calls it from many threads at once.
typedef void SureGameRuleFn(struct SureGame *game, const struct SureGameDef *def,
                            SureButtons buttons, SureStepResult *result);

/// What stays the same through a game. Start from sure_game_def_default.
typedef struct SureGameDef {
    const SureRules *rules;
    const SureWorld *world;
    SureVec2 spawn;
    double bottom;        ///< A hero wholly below this y has fallen out of the level.
    SureStepFn *step;     ///< NULL for sure_character_step.
    void *context;        ///< Passed to `step` and `move`, and there for `rule`.
    SureGameRuleFn *rule; ///< NULL for none.
    SureMoveFn *move; ///< A move of the game's own, or NULL. It is not used when `step` is given.
    /// The layers that the hero is on, where 0 stands for 1. It meets a crate or a player when the
    /// mask of each has a layer of the other; a crate's mask has them all.
    uint32_t layers;
    /// Like `bottom`, for a hero whose gravity points up, left or right. All three are ignored
    /// unless `left` < `right`.
    double top, left, right;
} SureGameDef;

/// A game on layer 1, whose sides are those of the world's bounds, widened to hold the spawn. It
/// keeps the two pointers.
SURE_API SureGameDef sure_game_def_default(const SureRules *rules, const SureWorld *world,
                                           SureVec2 spawn);

/// The length of SureGame.own.
#define SURE_OWN_NUMBERS 32

/// What has become of a level's crates. Ask sure_game_thing whether one is there, and
/// sure_world_offset, with sure_game_view, where it is. The members change between versions, and
/// are no part of the API.
typedef struct SureCrates {
    SureVec2 offset[SURE_MAX_CRATES]; ///< From where each was placed.
    SureVec2 velocity[SURE_MAX_CRATES];
    uint64_t held;                   ///< The flags of the switches that they hold down.
    uint16_t lost;                   ///< A bit for each that was crushed or fell out of the level.
    uint16_t waiting;                ///< A bit for each that waits for its place to be clear.
    uint32_t asleep;                 ///< A bit for each that nothing but another body can move.
    uint64_t slept_in;               ///< The hash of the sealed world for which `asleep` holds.
    SureVec2 moved[SURE_MAX_CRATES]; ///< In the last tick, for drawing between ticks.
} SureCrates;

/// All that changes in a game: a plain value that assignment saves and restores.
typedef struct SureGame {
    SureCharacter hero;
    SureVec2 respawn;  ///< The spawn, or the bottom centre of the last checkpoint touched.
    SureTick tick;     ///< Steps so far.
    uint32_t touching; ///< The SURE_ROLE_BIT of goals and checkpoints touched in the last step.
    uint32_t reserved; ///< 0.
    int32_t own[SURE_OWN_NUMBERS]; ///< For SureGameDef.rule. They start at 0, and are hashed.
    SureLevelState level;
    SureCrates crates;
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
/// Crumbles, refills, enemies, crates, timed switches and gravity are put back. Pickups, other
/// flags and broken blocks stay.
SURE_API void sure_game_respawn(SureGame *game, const SureGameDef *def);

/// Whether a flag is set. Case does not matter, and `all` is set once every pickup is taken.
SURE_API bool sure_game_flag(const SureGame *game, const SureGameDef *def, const char *name);

/// Sets or clears a flag. Returns false for `all`, and for one that no thing names.
SURE_API bool sure_game_set_flag(SureGame *game, const SureGameDef *def, const char *name,
                                 bool value);

/// What has become of one thing.
typedef struct SureThingState {
    bool present; ///< It is there now. Always true for a shape or grid that is not a thing.
    bool active;  ///< A switch whose flag is set, or a crumble that is about to go.
    double timer; ///< Seconds until it goes, returns or switches off; 0 when no timer runs.
} SureThingState;

/// What has become of a thing, as the game stands. sure_world_offset says where it is.
SURE_API SureThingState sure_game_thing(const SureGame *game, const SureGameDef *def, SureId id);

/// Storage for sure_game_view, which needs no initialising and no freeing.
typedef struct SureWorldView {
    /// The library's own. These change between versions.
    union {
        unsigned char bytes[10240];
        double number;
        void *pointer;
    } internal;
} SureWorldView;

/// The world as a game has left it, for any query or drawing function: a door that is open and a
/// pickup that is taken are not in it, and a crate is where it has got to. It lasts until `view`,
/// the game or the world changes.
SURE_API const SureWorld *sure_game_view(const SureGame *game, const SureGameDef *def,
                                         SureWorldView *view);

/// Adapts a game that was played in `from` to `to`, an edited copy of that world. Flags are matched
/// by name, and things by kind and place, so a thing that was moved starts afresh.
SURE_API void sure_game_carry_over(SureGame *game, const SureWorld *from, const SureWorld *to);

/// Room for the bytes of sure_game_save.
#define SURE_GAME_SAVE_SIZE 2576

/// Returns the size of a game's portable form, with its version and checksum, and writes it to
/// `bytes` when `capacity` is enough. It is of use only with the same world and tick rate.
SURE_API size_t sure_game_save(const SureGame *game, void *bytes, size_t capacity);

/// Reads what sure_game_save wrote, in this release or an earlier one. `size` is what that
/// returned. Bytes that are cut off or altered fail with SURE_ERROR_FORMAT.
SURE_API bool sure_game_restore(SureGame *game, const void *bytes, size_t size, SureError *error);

/// A hash of a game's state, the same on every machine. It leaves out the id of the floor, so that
/// a replay outlasts an edit that renumbers a level's shapes without touching the hero's path.
SURE_API uint64_t sure_game_hash(const SureGame *game);

#ifdef __cplusplus
}
#endif

#endif
