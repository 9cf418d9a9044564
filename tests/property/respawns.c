// Wherever and whenever a hero respawns, it can move, and does not die again by itself.
#include "property/trial.h"
#include "scenes/jumble.h"
#include "surefoot/game.h"

enum {
    IDLE_SECONDS = 3,
    HAZARDS = 4
};

// Where the spawn is: on a floor of its own, far from the room, so that one safe place exists.
#define HAVEN_X (-5000.0)

Verdict trial_respawn(const Trial *trial, Tally *tally)
{
    static _Thread_local Trial deadly;
    deadly = *trial;
    trial_stop_driving(&deadly); // No one can know where a driven platform will go.
    Dice dice = {trial->seed};
    SureRect around = {trial->spawn.x - 64, trial->spawn.y - 64, 128, 128};
    for (int i = 0; i < HAZARDS; i++) {
        PlanShape hazard = jumble_shape(&dice, around);
        hazard.role = SURE_ROLE_HAZARD;
        if (dice_one_in(&dice, 4)) {
            hazard = plan_moving(hazard, (SureVec2){48, 32}, 60);
        }
        plan_add(&deadly.plan, hazard);
    }
    plan_add(&deadly.plan, plan_box(HAVEN_X - 100, 0, 200, 16));

    Play play;
    play_start(&play, &deadly);
    SureGameDef def = sure_game_def_default(&play.rules, play.world, (SureVec2){HAVEN_X, 0});
    SureGame game;
    (void)sure_game_init(&game, &def);
    game.tick = dice_int(&dice, 0, TRIAL_TICKS);
    game.respawn = dice_point(&dice, around);
    sure_game_respawn(&game, &def);
    tally->of[COUNT_RESPAWNS]++;

    Verdict verdict = {NULL, 0};
    for (int i = 0; i < IDLE_SECONDS * trial->tick_rate && !verdict.fault; i++) {
        sure_game_step(&game, &def, sure_buttons(0, 0), &play.result);
        if (play.result.events & SURE_EVENT_RESPAWN) {
            verdict.fault = "died again after a respawn, with no input";
        } else if (play.result.events & SURE_EVENT_STUCK) {
            verdict.fault = "stuck after a respawn";
        }
    }
    sure_world_destroy(play.world);
    return verdict;
}
