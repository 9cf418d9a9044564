// The parts of a tick that one player and a crowd share.
#ifndef SURE_GAME_TICK_H
#define SURE_GAME_TICK_H

#include "crowd/meeting.h"

// What is followed by a respawn.
enum {
    DEADLY_EVENTS = SURE_EVENT_HAZARD | SURE_EVENT_CRUSH | SURE_EVENT_PIT
};

// game.c: sure_game_init and sure_game_respawn, but for placing the crates.
bool sure_start_player(SureGame *game, const SureGameDef *def);
void sure_respawn_player(SureGame *game, const SureGameDef *def);

// game.c: what follows the things: checkpoints, goals, pits and the game's own rule.
void sure_judge_step(SureGame *game, const SureGameDef *def, SureButtons buttons, bool hurt,
                     SureStepResult *result);

// crowd.c: a whole tick of one player who meets the crates.
void sure_step_among_crates(SureGame *game, const SureGameDef *def, SureButtons buttons,
                            SureStepResult *result);

static inline void report_respawn(const SureCharacter *hero, SureStepResult *result)
{
    result->events |= SURE_EVENT_RESPAWN;
    result->state_changed = hero->state != result->previous_state;
}

#endif
