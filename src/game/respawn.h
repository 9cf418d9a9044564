// Where a hero comes back after a death.
#ifndef SURE_GAME_RESPAWN_H
#define SURE_GAME_RESPAWN_H

#include "surefoot/game.h"

// A fresh hero at `place`, or at the nearest place where one is safe at `tick`.
SureCharacter sure_respawned_hero(const SureGameDef *def, SureTick tick, SureVec2 place);

// Whether a hero is wholly below the level.
static inline bool is_in_pit(const SureGameDef *def, const SureCharacter *hero)
{
    return hero->mover.position.y - def->rules->body.def.height > def->bottom;
}

#endif
