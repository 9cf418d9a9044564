// A seed's second trial, with several players and crates: its first, with those added near the
// spawn by dice of their own.
#include "property/trial.h"

enum {
    FRIENDS_EVERY = 20, // seeds
    CROWD_TICKS = 240,
    MOST_CRATES = 5,
    PLACE_TRIES = 30
};

// Parts these dice from those of the first trial.
#define FRIENDS_STREAM 0x667269656E647300U

// Beside or above the first player, so that they meet; and usually clear of the level's solids. No
// two are at the very same place, which would be a tie.
static SureVec2 any_place(const Trial *trial, Dice *dice, const SureBodyDef *body)
{
    Oracle *oracle = oracle_scratch();
    oracle_init(oracle, &trial->plan);
    double spread = dice_one_in(dice, 2) ? 8 : 64;
    SureRect around = {trial->spawn.x - spread, trial->spawn.y - 96, 2 * spread, 96};
    SureVec2 place = trial->spawn;
    for (int tries = PLACE_TRIES; tries > 0; tries--) {
        place = dice_point(dice, tries > PLACE_TRIES / 2 ? around : trial->room);
        if (place.y > trial->room.y && place.x > trial->room.x &&
            place.x < trial->room.x + trial->room.width &&
            !oracle_meets(oracle, ORACLE_SOLIDS, figure_at(body, place, 0))) {
            break;
        }
    }
    return place;
}

void trial_add_crate(Trial *trial, Dice *dice, SureThing crate)
{
    SureBodyDef body = {.shape = SURE_BODY_BOX, .width = 16, .height = 16};
    if (dice_one_in(dice, 2)) {
        body.width = dice_real(dice, 4, 32);
        body.height = dice_real(dice, 4, 32);
    }
    SureVec2 feet = any_place(trial, dice, &body);
    if (dice_one_in(dice, 2)) {
        feet.x = 8 * round(feet.x / 8);
    }
    PlanShape box =
        plan_box(feet.x - body.width / 2, feet.y - body.height, body.width, body.height);
    plan_make_thing(&trial->plan, &box, crate);
    plan_add(&trial->plan, box);
}

static void add_friend(Trial *trial, Dice *dice)
{
    Friend *other = &trial->friends[trial->friend_count++];
    other->tuning = trial->tuning;
    if (dice_one_in(dice, 2)) {
        trial_any_tuning(&other->tuning, dice, trial->tick_rate);
    }
    other->layers = dice_one_in(dice, 8) ? 2 : 1;
    other->spawn = any_place(trial, dice, &other->tuning.body);
    trial_any_input(other->input, dice);
    // An idle one stays in a stack, and can be pushed.
    for (int tick = dice_one_in(dice, 3) ? dice_int(dice, 0, CROWD_TICKS) : 0; tick > 0; tick--) {
        other->input[tick - 1] = (SureButtons){0, 0};
    }
}

static void add_lift(Trial *trial, Dice *dice)
{
    PlanShape lift = plan_box(trial->spawn.x - 40, trial->spawn.y + 1, 80, 8);
    lift.role = dice_one_in(dice, 3) ? SURE_ROLE_ONE_WAY : SURE_ROLE_SOLID;
    SureVec2 travel = dice_point(dice, (SureRect){-64, -96, 128, 128});
    travel.x = dice_one_in(dice, 2) ? 0 : travel.x;
    plan_add(&trial->plan, plan_moving(lift, travel, dice_real(dice, 10, 200)));
}

bool trial_add_friends(Trial *trial)
{
    if (trial->seed % FRIENDS_EVERY != 2) {
        return false;
    }
    Dice dice = {trial->seed ^ FRIENDS_STREAM};
    trial_stop_driving(trial);
    trial->ticks = CROWD_TICKS;
    for (int tick = 0; tick < TRIAL_TICKS; tick++) {
        trial->turns[tick] = 0;
    }
    if (!dice_one_in(&dice, 3)) {
        trial->tuning.body.push_speed = dice_int(&dice, 20, 200);
    }
    if (dice_one_in(&dice, 3)) {
        add_lift(trial, &dice);
    }
    for (int left = dice_int(&dice, 1, TRIAL_PLAYERS - 1); left > 0; left--) {
        add_friend(trial, &dice);
    }
    for (int left = dice_one_in(&dice, 3) ? 0 : dice_int(&dice, 1, MOST_CRATES); left > 0; left--) {
        trial_add_crate(trial, &dice, sure_thing_default(SURE_THING_CRATE, 1));
    }
    return true;
}
