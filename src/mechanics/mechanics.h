// What the game step needs of a level's things.
#ifndef SURE_MECHANICS_MECHANICS_H
#define SURE_MECHANICS_MECHANICS_H

#include "surefoot/game.h"
#include "world/store.h"

static inline int world_crates(const SureWorld *world)
{
    return world->roster ? world->roster->crate_count : 0;
}

// A view of `world` as a game's things leave it, with no hero for solids to wait for.
static inline void view_level(SureWorld *view, const SureWorld *world, const SureLevelState *level)
{
    *view = *world;
    view->situation = (Situation){.gone = level->internal.gone,
                                  .flags = level->internal.flags,
                                  .pickups = level->pickups,
                                  .gravity_scale = 1 + level->internal.gravity,
                                  .drift = level->internal.drift};
}

// crates.c: what a game's crates say of a thing. The view's `bodies` is the game.
AwayFn sure_is_away_in_game;

// The same with the game's hero, as the next step sees it. Crates are still where they were placed.
static inline void view_game(SureWorld *view, const SureGame *game, const SureGameDef *def)
{
    view_level(view, def->world, &game->level);
    view->situation.hero = sure_character_body(&game->hero, def->rules);
    view->situation.feet = game->hero.mover.position;
    view->situation.hero_gravity = (SureGravity)game->hero.gravity;
    view->situation.tick = game->tick;
    if (world_crates(def->world) > 0) {
        view->situation.is_away = sure_is_away_in_game;
        view->situation.bodies = game;
        view->situation.held_flags = game->crates.held;
    }
}

// Runs the things for a step that the hero has just made through `view`, from `before`. Returns
// whether a hazard or an enemy hurt the hero.
bool sure_meet_things(SureGame *game, const SureRules *rules, const SureWorld *view,
                      const SureMover *before, SureStepResult *result);

// Whether timers that were read from bytes are such as a game can have.
bool sure_timers_are_valid(const SureLevelState *level);

// The same for what gravity zones remember.
bool sure_turning_is_valid(const SureLevelState *level);

// Puts back what a respawn puts back.
void sure_respawn_things(SureLevelState *level, const Roster *roster);

// sure_game_carry_over for all but the crates.
void sure_carry_things_over(SureGame *game, const SureWorld *from, const SureWorld *to);

// Whether a move touched a zone that would turn an upright hero's gravity.
bool sure_move_meets_turn(const SureMoveResult *move, const SureWorld *world, SureTick tick);

// Whether the box of an enemy in the layers of `mask` gets to an area on any of these ticks.
bool sure_enemy_comes(const SureWorld *world, Bounds area, uint32_t mask, SureTick first,
                      SureTick last);

#endif
