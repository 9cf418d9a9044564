// The playing of a trial before the oracle.
#include "property/trial.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

// Shrinking is slow, and a few scenes are enough to work on.
#define MOST_REPORTS 10

// A trial ends when its body has been stuck this long, since little is learnt from it.
#define MOST_STUCK_TICKS 20

// Far beyond any room, in px.
#define PIT_DEPTH 5000

// Far from any room, in px.
#define OPEN_SPACE 1e5

// One trial in this many also tries a respawn.
#define RESPAWN_EVERY 5

static void drive_platforms(const Play *play, const Trial *trial, int tick)
{
    for (int i = 0; trial->driven && i < trial->plan.shape_count; i++) {
        const PlanShape *shape = &trial->plan.shapes[i];
        double seconds = (double)tick / trial->tick_rate;
        if (shape->spin != 0) {
            (void)sure_world_pose_shape(play->world, play->ids[i], tick,
                                        plan_offset(shape, seconds), plan_angle(shape, seconds),
                                        NULL);
        } else if (shape->speed > 0) {
            (void)sure_world_move_shape(play->world, play->ids[i], tick,
                                        plan_offset(shape, seconds), NULL);
        }
    }
}

// A character starts with gravity down. So one that is to fall another way is turned in the open.
static bool place_hero(Play *play, const Trial *trial)
{
    SureGameDef def = sure_game_def_default(&play->rules, play->world, trial->spawn);
    bool placed = sure_game_init(&play->game, &def);
    play->hero = play->game.hero;
    if (!trial->teleported) {
        return placed;
    }
    return sure_character_init(&play->hero, &play->rules, play->world, 0,
                               (SureVec2){OPEN_SPACE, 0}) &&
           sure_character_turn(&play->hero, &play->rules, play->world, 0, trial->gravity) &&
           sure_character_teleport(&play->hero, &play->rules, play->world, 0, trial->spawn);
}

void play_start(Play *play, const Trial *trial)
{
    static _Thread_local Plan plan;
    plan = trial->plan;
    for (int i = 0; trial->driven && i < plan.shape_count; i++) {
        plan.shapes[i].speed = plan.shapes[i].spin = 0;
    }
    SureError error;
    SureWorldDef def = sure_world_def_default();
    def.tick_rate = trial->tick_rate;
    play->world = plan_build(&plan, &def, play->ids, &error);
    if (!play->world || !sure_rules_prepare(&play->rules, &trial->tuning, def.tick_rate, &error)) {
        (void)fprintf(stderr, "seed %" PRIu64 ": refused: %s\n", trial->seed, error.message);
        abort();
    }
    play->placed = place_hero(play, trial);
    drive_platforms(play, trial, 1);
}

static void step_and_note(SureCharacter *hero, const SureRules *rules, const SureWorld *world,
                          SureTick tick, SureButtons buttons, SureStepResult *result, void *context)
{
    Play *play = context;
    sure_character_step(hero, rules, world, tick, buttons, result);
    play->moved = *hero;
    play->move_result = *result;
}

static SureGameDef play_def(Play *play, const Trial *trial)
{
    SureGameDef def = sure_game_def_default(&play->rules, play->world, trial->spawn);
    def.bottom = trial->spawn.y + PIT_DEPTH;
    def.top = trial->spawn.y - PIT_DEPTH;
    def.left = trial->spawn.x - PIT_DEPTH;
    def.right = trial->spawn.x + PIT_DEPTH;
    def.step = step_and_note;
    def.context = play;
    return def;
}

static void turn_by_code(Play *play, const Trial *trial, int tick)
{
    SureWorldView view;
    SureGameDef def = play_def(play, trial);
    play->game.hero = play->unturned = play->hero;
    (void)sure_character_turn(&play->hero, &play->rules, sure_game_view(&play->game, &def, &view),
                              tick - 1, (SureGravity)(trial->turns[tick - 1] - 1));
    play->turned = play->hero;
}

void play_step(Play *play, const Trial *trial, int tick)
{
    if (trial->turns[tick - 1]) {
        turn_by_code(play, trial, tick);
    }
    if (trial->plan.thing_count > 0) {
        SureGameDef def = play_def(play, trial);
        play->game.hero = play->hero;
        sure_game_step(&play->game, &def, trial->input[tick - 1], &play->result);
        play->hero = play->game.hero;
        return;
    }
    sure_character_step(&play->hero, &play->rules, play->world, tick, trial->input[tick - 1],
                        &play->result);
    drive_platforms(play, trial, tick + 1);
}

static Verdict judge_among_things(const Trial *trial, Tally *tally)
{
    static _Thread_local Watch watch;
    static _Thread_local Ledger ledger;
    Play play;
    play_start(&play, trial);
    SureGameDef def = play_def(&play, trial);
    Verdict verdict = {
        ledger_start(&ledger, &watch, &trial->plan, &def, play.ids, &play.game, play.placed), 0};
    // Twins part at a respawn, which faces right and prefers a side. So may they when a buried hero
    // presses jump before it knows, and is then let out by a thing that waits for it.
    int first_life = play.placed ? trial->ticks : 0;
    while (!verdict.fault && verdict.tick < trial->ticks && !ledger.unsure) {
        int turn = trial->turns[verdict.tick];
        play_step(&play, trial, ++verdict.tick);
        if (turn) {
            verdict.fault =
                ledger_turn_by_code(&ledger, &play.unturned, &play.turned, (SureGravity)(turn - 1));
        }
        if (!ledger_prepare(&ledger)) {
            break;
        }
        if (!verdict.fault) {
            verdict.fault = ledger_move(&ledger, trial->input[verdict.tick - 1], &play.moved,
                                        &play.move_result, &play.game, &play.result);
        }
        if (!verdict.fault) {
            verdict.fault = ledger_enter(&ledger, &play.game, &play.result);
        }
        if ((play.result.events & SURE_EVENT_RESPAWN) && verdict.tick <= first_life) {
            first_life = verdict.tick - 1;
        }
        tally_step_among_things(tally, trial, &play, &ledger);
    }
    sure_world_destroy(play.world);
    return verdict.fault ? verdict : trial_compare_twins(trial, first_life, tally);
}

Verdict trial_judge(const Trial *trial, Tally *tally)
{
    if (trial->friend_count > 0) {
        return trial_judge_crowd(trial, tally);
    }
    if (trial->plan.thing_count > 0) {
        return judge_among_things(trial, tally);
    }
    static _Thread_local Watch watch;
    Play play;
    play_start(&play, trial);
    Verdict verdict = {watch_start(&watch, &trial->plan, &play.rules, &play.hero, play.placed), 0};
    int stuck_ticks = 0;
    while (!verdict.fault && verdict.tick < trial->ticks && stuck_ticks < MOST_STUCK_TICKS) {
        int turn = trial->turns[verdict.tick];
        play_step(&play, trial, ++verdict.tick);
        if (turn) {
            verdict.fault =
                watch_turn_by_code(&watch, &play.unturned, &play.turned, (SureGravity)(turn - 1));
        }
        if (!verdict.fault) {
            verdict.fault =
                watch_step(&watch, trial->input[verdict.tick - 1], &play.hero, &play.result);
        }
        tally_step(tally, trial, &play, verdict.tick);
        if (play.hero.mover.flags & SURE_MOVER_STUCK) {
            stuck_ticks++;
        } else {
            stuck_ticks = 0;
        }
    }
    sure_world_destroy(play.world);
    if (!verdict.fault) {
        verdict = trial_compare_twins(trial, trial->ticks, tally);
    }
    if (!verdict.fault && trial->tuning.ladder.speed > 0) {
        verdict = trial_carry(trial, tally);
    }
    if (!verdict.fault && trial->seed % RESPAWN_EVERY == 0) {
        verdict = trial_respawn(trial, tally);
    }
    return verdict;
}

static void judge_and_report(Trial *trial, bool shrinks, Tally *tally)
{
    Verdict verdict = trial_judge(trial, tally);
    tally->of[COUNT_TRIALS]++;
    if (verdict.fault && ++tally->of[COUNT_FAILED] <= MOST_REPORTS && shrinks) {
        trial_shrink(trial, verdict);
        trial_report(trial, trial_judge(trial, &(Tally){{0}}));
    } else if (verdict.fault) {
        printf("seed %" PRIu64 ", tick %d: %s\n", trial->seed, verdict.tick, verdict.fault);
    }
}

void trial_run(uint64_t seed, bool shrinks, Tally *tally)
{
    static _Thread_local Trial trial;
    long long failed = tally->of[COUNT_FAILED];
    trial_make(&trial, seed);
    judge_and_report(&trial, shrinks, tally);
    if (tally->of[COUNT_FAILED] == failed && trial_make_second(&trial)) {
        judge_and_report(&trial, shrinks, tally);
    }
}
