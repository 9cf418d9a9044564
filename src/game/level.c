// The level as a game has left it: a view of it, and the same state in an edit of it.
#include "base/exact.h"

#include "mechanics/crates.h"
#include "mechanics/mechanics.h"
#include "surefoot/crowd.h"

// What a SureWorldView holds.
typedef struct LevelView {
    SureWorld world;
    Players players;
    Guest crates[SURE_MAX_CRATES];
} LevelView;

_Static_assert(sizeof(LevelView) <= sizeof(SureWorldView),
               "a view has room for a world and its crates");

static bool is_away_for_players(const SureWorld *view, const Item *item)
{
    const Players *players = view->situation.bodies;
    for (int i = 1; i < players->count; i++) {
        const SureCharacter *hero = &players->games[i].hero;
        if (sure_item_waits_for(view, item, sure_character_body(hero, players->defs[i].rules),
                                hero->mover.position, (SureGravity)hero->gravity)) {
            return true;
        }
    }
    return sure_crates_keep_away(&players->games->crates, view, item);
}

const SureWorld *sure_crowd_view(const SureGame *games, const SureGameDef *defs, int players,
                                 SureWorldView *view)
{
    if (!defs->world->roster) {
        return defs->world;
    }
    LevelView *level = (LevelView *)(void *)view->internal.bytes;
    view_game(&level->world, games, defs);
    sure_view_crates(&level->world, &games->crates, level->crates);
    if (players > 1) {
        level->players = (Players){games, defs, players};
        level->world.situation.is_away = is_away_for_players;
        level->world.situation.bodies = &level->players;
    }
    return &level->world;
}

const SureWorld *sure_game_view(const SureGame *game, const SureGameDef *def, SureWorldView *view)
{
    return sure_crowd_view(game, def, 1, view);
}

void sure_game_carry_over(SureGame *game, const SureWorld *from, const SureWorld *to)
{
    sure_carry_things_over(game, from, to);
    sure_carry_crates_over(game, from, to);
}
