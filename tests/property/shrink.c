// The cutting down of a failed trial: try each simplification, and keep it if the fault stays.
#include "property/trial.h"

#include <string.h>

// No trial holds a button past this many bits.
#define BUTTON_BITS 8

// Each makes its simplification number `i`, and returns false when that changes nothing.
typedef bool Simplifier(Trial *trial, int i);

// Starts from where the hero was at a later tick. The latest is tried first.
static bool start_later(Trial *trial, int i)
{
    int skipped = TRIAL_TICKS - i;
    if (skipped >= trial->ticks || trial->friend_count > 0) {
        return false;
    }
    Play play;
    play_start(&play, trial);
    for (int tick = 1; tick <= skipped; tick++) {
        play_step(&play, trial, tick);
    }
    sure_world_destroy(play.world);
    if (play.hero.gravity != SURE_GRAVITY_DOWN) {
        return false; // A report starts with gravity down.
    }
    trial->spawn = play.hero.mover.position;
    trial->ticks -= skipped;
    memmove(trial->input, trial->input + skipped, (size_t)trial->ticks * sizeof *trial->input);
    memmove(trial->turns, trial->turns + skipped, (size_t)trial->ticks * sizeof *trial->turns);
    return true;
}

static bool stop_driving(Trial *trial, int i)
{
    (void)i;
    bool driven = trial->driven;
    trial_stop_driving(trial);
    return driven;
}

static bool drop_shape(Trial *trial, int i)
{
    Plan *plan = &trial->plan;
    if (i >= plan->shape_count) {
        return false;
    }
    plan->shapes[i] = plan->shapes[--plan->shape_count];
    return true;
}

static bool stop_spinning(Trial *trial, int i)
{
    PlanShape *shape = &trial->plan.shapes[i];
    bool spun = i < trial->plan.shape_count && shape->spin != 0;
    shape->spin = 0;
    return spun;
}

static bool stop_travelling(Trial *trial, int i)
{
    PlanShape *shape = &trial->plan.shapes[i];
    bool travelled = i < trial->plan.shape_count && shape->speed > 0 && !shape->wraps;
    shape->speed = 0;
    return travelled;
}

static bool drop_cell(Trial *trial, int i)
{
    Plan *plan = &trial->plan;
    bool there = i < plan->columns * plan->rows && plan->cells[i] != SURE_TILE_EMPTY;
    plan->cells[i] = SURE_TILE_EMPTY;
    return there;
}

// A crowd keeps two players.
static bool drop_player(Trial *trial, int i)
{
    if (trial->friend_count < 2 || i > trial->friend_count) {
        return false;
    }
    const Friend *last = &trial->friends[--trial->friend_count];
    if (i > 0) {
        trial->friends[i - 1] = *last;
    } else {
        trial->tuning = last->tuning;
        trial->spawn = last->spawn;
        memcpy(trial->input, last->input, sizeof trial->input);
    }
    return true;
}

// This and release_button go through the players in turn.
static bool reset_tunable(Trial *trial, int i)
{
    const SureTunable *tunable = sure_tunable_at(i % sure_tunable_count());
    int player = i / sure_tunable_count();
    SureTuning *tuning = player ? &trial->friends[player - 1].tuning : &trial->tuning;
    SureRules rules;
    return sure_tuning_get(tuning, tunable->key) != tunable->default_value &&
           sure_tuning_set(tuning, tunable->key, tunable->default_value, NULL) &&
           sure_rules_prepare(&rules, tuning, trial->tick_rate, NULL);
}

static bool drop_turn(Trial *trial, int i)
{
    bool turned = trial->turns[i];
    trial->turns[i] = 0;
    return turned;
}

static bool release_button(Trial *trial, int i)
{
    int player = i / BUTTON_BITS;
    unsigned bit = 1U << i % BUTTON_BITS;
    SureButtons *input = player ? trial->friends[player - 1].input : trial->input;
    bool held = false;
    for (int tick = 0; tick < trial->ticks; tick++) {
        held |= (input[tick].held & bit) != 0;
        input[tick].held &= (uint16_t)~bit;
    }
    return held;
}

static bool simplify(Trial *trial, const char *fault, Simplifier *simplifier, int count)
{
    static _Thread_local Trial simpler;
    bool progress = false;
    for (int i = 0; i < count; i++) {
        simpler = *trial;
        if (simplifier(&simpler, i)) {
            Verdict verdict = trial_judge(&simpler, &(Tally){{0}});
            if (verdict.fault == fault) {
                *trial = simpler;
                trial->ticks = verdict.tick;
                progress = true;
            }
        }
    }
    return progress;
}

void trial_shrink(Trial *trial, Verdict verdict)
{
    const Plan *plan = &trial->plan;
    trial->ticks = verdict.tick;
    for (bool progress = true; progress;) {
        progress = simplify(trial, verdict.fault, start_later, TRIAL_TICKS);
        progress |= simplify(trial, verdict.fault, stop_driving, 1);
        progress |= simplify(trial, verdict.fault, drop_player, TRIAL_PLAYERS);
        int players = 1 + trial->friend_count;
        progress |= simplify(trial, verdict.fault, drop_shape, plan->shape_count);
        progress |= simplify(trial, verdict.fault, stop_spinning, plan->shape_count);
        progress |= simplify(trial, verdict.fault, stop_travelling, plan->shape_count);
        progress |= simplify(trial, verdict.fault, drop_cell, plan->columns * plan->rows);
        progress |= simplify(trial, verdict.fault, reset_tunable, players * sure_tunable_count());
        progress |= simplify(trial, verdict.fault, drop_turn, trial->ticks);
        progress |= simplify(trial, verdict.fault, release_button, players * BUTTON_BITS);
    }
}
