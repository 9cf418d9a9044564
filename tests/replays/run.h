// A replay's players in its level. It is all inline, since the checker is built from one file.
#ifndef TESTS_REPLAYS_RUN_H
#define TESTS_REPLAYS_RUN_H

#include <surefoot/surefoot.h>

typedef struct Run {
    int players;
    SureCrowd *crowd; // NULL for one player
    SureStepResult result;
    SureRules rules[SURE_MAX_REPLAY_PLAYERS];
    SureGameDef defs[SURE_MAX_REPLAY_PLAYERS];
    SureGame games[SURE_MAX_REPLAY_PLAYERS];
    SureButtons buttons[SURE_MAX_REPLAY_PLAYERS]; // of the last step
} Run;

static inline bool run_start(Run *run, const SureReplay *replay, const SureWorld *world,
                             SureError *error)
{
    run->players = sure_replay_player_count(replay);
    int tick_rate = sure_replay_header(replay)->tick_rate;
    for (int i = 0; i < run->players; i++) {
        const SureReplayPlayer *player = sure_replay_player(replay, i);
        if (!sure_rules_prepare(&run->rules[i], &player->tuning, tick_rate, error)) {
            return false;
        }
        run->defs[i] = sure_game_def_default(&run->rules[i], world, player->spawn);
        run->defs[i].layers = player->layers;
    }
    if (run->players == 1) {
        sure_game_init(run->games, run->defs);
        return true;
    }
    run->crowd = sure_crowd_create(run->players, NULL, error);
    return run->crowd && sure_crowd_init(run->crowd, run->games, run->defs, error);
}

// Returns each player's result.
static inline const SureStepResult *run_step(Run *run, const SureReplay *replay)
{
    for (int i = 0; i < run->players; i++) {
        run->buttons[i] = sure_replay_player_buttons(replay, i, run->games->tick + 1);
    }
    if (run->crowd) {
        return sure_crowd_step(run->crowd, run->games, run->defs, run->buttons);
    }
    sure_game_step(run->games, run->defs, run->buttons[0], &run->result);
    return &run->result;
}

static inline void run_stop(Run *run)
{
    sure_crowd_destroy(run->crowd);
    run->crowd = NULL;
}

#endif
