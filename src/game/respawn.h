// Where a hero comes back after a death.
#ifndef SURE_GAME_RESPAWN_H
#define SURE_GAME_RESPAWN_H

#include "geometry/frame.h"
#include "surefoot/game.h"

// A fresh hero at `place`, or at the nearest place where one is safe at `tick`.
SureCharacter sure_respawned_hero(const SureGameDef *def, SureTick tick, SureVec2 place);

// Whether a hero is wholly past the side of the level that its gravity points to.
static inline bool is_in_pit(const SureGameDef *def, const SureCharacter *hero)
{
    SureVec2 feet = hero->mover.position;
    double height = def->rules->body.def.height;
    if (hero->gravity == SURE_GRAVITY_DOWN) {
        return feet.y - height > def->bottom;
    }
    if (!(def->left < def->right)) {
        return false; // the sides were never given
    }
    SureGravity gravity = (SureGravity)hero->gravity;
    SureVec2 sides = {gravity == SURE_GRAVITY_LEFT ? def->left : def->right, def->top};
    return vec_to_frame(feet, gravity).y - height > vec_to_frame(sides, gravity).y;
}

#endif
