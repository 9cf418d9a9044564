#include "reach/trail.h"

#include "base/assert.h"

#include <stdlib.h>

bool trail_play(Trail *trail, const Survey *survey, int goal, const SureButtons *buttons, int count)
{
    SURE_ASSERT(goal >= 0 && goal < survey->goal_count);
    trail_free(trail);
    trail->bodies = malloc(((size_t)count + 1) * sizeof(SureRect));
    if (!trail->bodies) {
        return false;
    }
    SurePlayDef play = sure_play_def_default(&survey->game);
    SureGame *game = &trail->end;
    sure_game_init(game, &survey->game);
    while (trail->ticks < count && !trail->has_arrived) {
        SureStepResult result;
        sure_game_step(game, &survey->game, buttons[trail->ticks], &result);
        trail->bodies[trail->ticks++] = sure_character_bounds(&game->hero, &survey->rules);
        trail->respawns += (result.events & SURE_EVENT_RESPAWN) != 0;
        trail->has_arrived = sure_reach_is_at_target(&play, &survey->targets[goal], game, &result);
    }
    return true;
}

void trail_free(Trail *trail)
{
    free(trail->bodies);
    *trail = (Trail){0};
}
