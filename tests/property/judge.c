// The playing of a trial before the oracle.
#include "property/trial.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

// Shrinking is slow, and a few scenes are enough to work on.
#define MOST_REPORTS 10

// A trial ends when its body has been stuck this long, since little is learnt from it.
#define MOST_STUCK_TICKS 20

// Far below any room, in px.
#define PIT_DEPTH 5000

// One trial in this many also tries a respawn.
#define RESPAWN_EVERY 5

static void drive_platforms(const Play *play, const Trial *trial, int tick)
{
    for (int i = 0; trial->driven && i < trial->plan.shape_count; i++) {
        const PlanShape *shape = &trial->plan.shapes[i];
        if (shape->speed > 0) {
            SureVec2 offset = plan_offset(shape, (double)tick / trial->tick_rate);
            (void)sure_world_move_shape(play->world, play->ids[i], tick, offset, NULL);
        }
    }
}

void play_start(Play *play, const Trial *trial)
{
    static _Thread_local Plan plan;
    plan = trial->plan;
    for (int i = 0; trial->driven && i < plan.shape_count; i++) {
        plan.shapes[i].speed = 0;
    }
    SureError error;
    SureWorldDef def = sure_world_def_default();
    def.tick_rate = trial->tick_rate;
    play->world = plan_build(&plan, &def, play->ids, &error);
    if (!play->world || !sure_rules_prepare(&play->rules, &trial->tuning, def.tick_rate, &error)) {
        (void)fprintf(stderr, "seed %" PRIu64 ": refused: %s\n", trial->seed, error.message);
        abort();
    }
    play->placed = sure_character_init(&play->hero, &play->rules, play->world, 0, trial->spawn);
    play->game = (SureGame){.respawn = trial->spawn};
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
    return (SureGameDef){&play->rules,  play->world, trial->spawn, trial->spawn.y + PIT_DEPTH,
                         step_and_note, play,        NULL};
}

void play_step(Play *play, const Trial *trial, int tick)
{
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

static void count_step(Tally *tally, const Play *play)
{
    const unsigned assists =
        SURE_MOVED_UP_STEP | SURE_MOVED_ROUND_CORNER | SURE_MOVED_ONTO_LEDGE | SURE_MOVED_CLEAR;
    unsigned flags = play->hero.mover.flags;
    tally->of[COUNT_STEPS]++;
    tally->of[COUNT_ON_FLOOR] += (flags & SURE_MOVER_ON_FLOOR) != 0;
    tally->of[COUNT_ON_SLOPE] += play->hero.mover.floor_normal.x != 0;
    tally->of[COUNT_AT_WALL] += (flags & SURE_MOVER_ON_WALL) != 0;
    tally->of[COUNT_RIDING] += (flags & SURE_MOVER_RIDING) != 0;
    tally->of[COUNT_CRUSHED] += (flags & SURE_MOVER_CRUSHED) != 0;
    tally->of[COUNT_STUCK] += (flags & SURE_MOVER_STUCK) != 0;
    tally->of[COUNT_HELPED] += (play->result.move.flags & assists) != 0;
    tally->of[COUNT_CUT_SHORT] += (play->result.move.flags & SURE_MOVED_SHORT) != 0;
}

static void count_step_among_things(Tally *tally, const Play *play, const Ledger *ledger)
{
    tally->of[COUNT_THING_STEPS]++;
    for (int i = 0; i < play->result.things.count; i++) {
        tally->of[COUNT_HAPPENINGS + play->result.things.list[i].event]++;
    }
    tally->of[COUNT_APPEARED] += ledger->appeared;
    tally->of[COUNT_WAITED] += ledger->waiting;
    SureVec2 drift = play->game.level.internal.drift;
    tally->of[COUNT_BLOWN] += drift.x != 0 || drift.y != 0;
}

static Verdict judge_among_things(const Trial *trial, Tally *tally)
{
    static _Thread_local Watch watch;
    static _Thread_local Ledger ledger;
    Play play;
    play_start(&play, trial);
    SureGameDef def = play_def(&play, trial);
    Verdict verdict = {
        ledger_start(&ledger, &watch, &trial->plan, &def, play.ids, &play.hero, play.placed), 0};
    // Twins part at a respawn, which faces right and prefers a side. So may they when a buried hero
    // presses jump before it knows, and is then let out by a thing that waits for it.
    int first_life = play.placed ? trial->ticks : 0;
    while (!verdict.fault && verdict.tick < trial->ticks && ledger_prepare(&ledger)) {
        SureButtons buttons = trial->input[verdict.tick++];
        play_step(&play, trial, verdict.tick);
        verdict.fault = watch_step(&watch, buttons, &play.moved, &play.move_result);
        if (!verdict.fault) {
            verdict.fault = ledger_enter(&ledger, &play.game, &play.result);
        }
        if ((play.result.events & SURE_EVENT_RESPAWN) && verdict.tick <= first_life) {
            first_life = verdict.tick - 1;
        }
        count_step_among_things(tally, &play, &ledger);
    }
    sure_world_destroy(play.world);
    return verdict.fault ? verdict : trial_compare_twins(trial, first_life, tally);
}

Verdict trial_judge(const Trial *trial, Tally *tally)
{
    if (trial->plan.thing_count > 0) {
        return judge_among_things(trial, tally);
    }
    static _Thread_local Watch watch;
    Play play;
    play_start(&play, trial);
    Verdict verdict = {watch_start(&watch, &trial->plan, &play.rules, &play.hero, play.placed), 0};
    int stuck_ticks = 0;
    while (!verdict.fault && verdict.tick < trial->ticks && stuck_ticks < MOST_STUCK_TICKS) {
        SureButtons buttons = trial->input[verdict.tick++];
        play_step(&play, trial, verdict.tick);
        verdict.fault = watch_step(&watch, buttons, &play.hero, &play.result);
        count_step(tally, &play);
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

static void judge_and_report(Trial *trial, Tally *tally)
{
    Verdict verdict = trial_judge(trial, tally);
    tally->of[COUNT_TRIALS]++;
    if (verdict.fault && ++tally->of[COUNT_FAILED] <= MOST_REPORTS) {
        trial_shrink(trial, verdict);
        trial_report(trial, trial_judge(trial, &(Tally){{0}}));
    } else if (verdict.fault) {
        printf("seed %" PRIu64 ", tick %d: %s\n", trial->seed, verdict.tick, verdict.fault);
    }
}

void trial_run(uint64_t seed, Tally *tally)
{
    static _Thread_local Trial trial;
    long long failed = tally->of[COUNT_FAILED];
    trial_make(&trial, seed);
    judge_and_report(&trial, tally);
    if (tally->of[COUNT_FAILED] == failed && trial_add_things(&trial)) {
        judge_and_report(&trial, tally);
    }
}

void tally_print(const Tally *tally)
{
    static const char *const names[COUNTS] = {
        "trials",
        "steps judged",
        "  on a floor",
        "  on a slope or a corner",
        "  against a wall",
        "  riding a platform",
        "  helped by a step, a corner, a ledge or an escape",
        "  reported crushed",
        "  reported stuck",
        "  reported cut short",
        "paths compared with a mirrored, shifted, split or reordered twin",
        "  excused: a change of under 0.001 px also parts the path",
        "steps compared on a still deck and a moving one",
        "respawns tried",
        "more steps judged among things",
        "  pickups and keys taken",
        "  switches entered",
        "  launches from a spring",
        "  crumbles gone",
        "  blocks broken",
        "  refills taken",
        "  trips through a portal",
        "  enemies stomped",
        "  solids that appeared",
        "  with a solid waiting for the hero",
        "  blown by a wind",
        "trials failed"};
    for (int i = 0; i < COUNTS; i++) {
        printf("%12lld %s\n", tally->of[i], names[i]);
    }
}
