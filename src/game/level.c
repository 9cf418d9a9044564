// The level as a game has left it: a view of it, and the same state in an edit of it.
#include "base/exact.h"

#include "mechanics/mechanics.h"

_Static_assert(sizeof(SureWorld) <= sizeof(SureView), "a view has room for a world");

const SureWorld *sure_game_view(const SureGame *game, const SureGameDef *def, SureView *view)
{
    if (!def->world->roster) {
        return def->world;
    }
    SureWorld *world = (SureWorld *)(void *)view->internal.bytes;
    view_game(world, game, def);
    return world;
}

void sure_game_carry_over(SureGame *game, const SureWorld *from, const SureWorld *to)
{
    sure_carry_things_over(game, from, to);
}
