// A deck with a ladder, a one-way and a zone is the same to play on at rest and at a steady speed.
#include "property/trial.h"

#include <string.h>

enum {
    CARRIED_TICKS = 120
};

// Long enough that the deck never turns back, in seconds.
#define VOYAGE 100

// No size is round, so that no climb ends exactly on an edge, where rounding would decide.
#define LADDER_HEIGHT 50.371937

static void lay_deck(Trial *deck, const Trial *trial, SureVec2 velocity)
{
    *deck = *trial;
    deck->driven = false;
    memset(deck->turns, 0, sizeof deck->turns);
    deck->plan.shape_count = 0;
    plan_grid(&deck->plan, 0, 0);
    PlanShape shapes[] = {plan_box(-50000, 0, 100000, 16),
                          plan_box(-8.131713, -LADDER_HEIGHT, 16.263426, LADDER_HEIGHT),
                          plan_one_way(plan_box(-90.711713, -LADDER_HEIGHT, 82.58, 4)),
                          plan_box(20.191379, -70.431793, 30, 60)};
    shapes[1].role = SURE_ROLE_LADDER;
    shapes[3].role = SURE_ROLE_GOAL;
    for (size_t i = 0; i < sizeof shapes / sizeof *shapes; i++) {
        SureVec2 travel = {velocity.x * VOYAGE, velocity.y * VOYAGE};
        plan_add(&deck->plan, plan_moving(shapes[i], travel, hypot(velocity.x, velocity.y)));
    }
}

// A hero in the air or in a dash moves through the level and not with the deck.
static bool is_carried(const SureCharacter *hero)
{
    return !(hero->flags & SURE_CHARACTER_DASHING) &&
           ((hero->mover.flags & SURE_MOVER_ON_FLOOR) || (hero->flags & SURE_CHARACTER_CLIMBING));
}

// A round foot on a corner is part of the way into a fall, and a hero who lets go just above the
// deck falls and lands within one tick.
static bool is_falling_briefly(const Play *play)
{
    const uint32_t dropped = SURE_EVENT_CLIMB_END | SURE_EVENT_LAND;
    const SureMover *mover = &play->hero.mover;
    bool climbs_up = (play->hero.held & (SURE_BUTTON_UP | SURE_BUTTON_DOWN)) == SURE_BUTTON_UP &&
                     mover->position.y < -LADDER_HEIGHT / 2; // Onto the top.
    return mover->floor_normal.x != 0 || ((play->result.events & dropped) == dropped && !climbs_up);
}

// The first tick on which a hero on a deck that moves does otherwise than on a still one; or 0.
static int deck_parts_at(const Trial *trial, SureVec2 spawn, SureVec2 velocity, Tally *tally)
{
    static _Thread_local Trial decks[2];
    Play plays[2];
    for (int i = 0; i < 2; i++) {
        lay_deck(&decks[i], trial, (SureVec2){velocity.x * i, velocity.y * i});
        decks[i].spawn = spawn;
        play_start(&plays[i], &decks[i]);
    }
    const SureCharacter *still = &plays[0].hero;
    const SureCharacter *moving = &plays[1].hero;
    int parted = 0;
    for (int tick = 1; tick <= CARRIED_TICKS && tick <= trial->ticks && !parted; tick++) {
        for (int i = 0; i < 2; i++) {
            decks[i].input[tick - 1].held &=
                (uint16_t) ~(SURE_BUTTON_JUMP | SURE_BUTTON_UP_JUMP | SURE_BUTTON_DASH);
            play_step(&plays[i], &decks[i], tick);
        }
        if (!is_carried(still) || is_falling_briefly(&plays[0])) {
            break;
        }
        double seconds = (double)tick / trial->tick_rate;
        double x = moving->mover.position.x - velocity.x * seconds - still->mover.position.x;
        double y = moving->mover.position.y - velocity.y * seconds - still->mover.position.y;
        if (hypot(x, y) > ALWAYS_TOLERANCE || moving->state != still->state ||
            plays[0].result.events != plays[1].result.events) {
            parted = tick;
        }
        tally->of[COUNT_CARRIED]++;
    }
    sure_world_destroy(plays[0].world);
    sure_world_destroy(plays[1].world);
    return parted;
}

Verdict trial_carry(const Trial *trial, Tally *tally)
{
    Dice dice = {trial->seed};
    SureVec2 velocity = dice_point(&dice, (SureRect){-200, -200, 400, 400});
    SureVec2 spawn = {dice_real(&dice, -8, 8), 0};
    if (dice_one_in(&dice, 2)) {
        spawn.y = -LADDER_HEIGHT; // On the ladder's top.
    }
    int tick = deck_parts_at(trial, spawn, velocity, tally);
    if (tick > 0) {
        return (Verdict){"the path on a moving deck differs", tick};
    }
    return (Verdict){NULL, 0};
}
