// The making of a trial from its seed.
#include "property/trial.h"
#include "scenes/jumble.h"

#include <math.h>
#include <string.h>

// A spawn that overlaps a solid by less than this, in px, only touches it.
#define TOUCHING 1e-9

// Long enough to show whether a hero settles, in ticks.
#define LONGEST_HOLD 150

// Of gravity, by code, in one trial.
#define MOST_TURNS 12

// A value from the slider's range, often a round one or an end of it, or one of its words.
static double any_value(Dice *dice, const SureTunable *tunable)
{
    int words = 0;
    while (tunable->words[words].text) {
        words++;
    }
    bool numeric = tunable->type == SURE_TUNABLE_NUMBER || tunable->type == SURE_TUNABLE_INTEGER;
    if (words > 0 && (!numeric || dice_one_in(dice, 4))) {
        return tunable->words[dice_int(dice, 0, words - 1)].value;
    }
    if (dice_one_in(dice, 8)) {
        return dice_one_in(dice, 2) ? tunable->slider_min : tunable->slider_max;
    }
    double value = dice_real(dice, tunable->slider_min, tunable->slider_max);
    bool whole =
        tunable->type == SURE_TUNABLE_INTEGER || (tunable->slider_max >= 8 && dice_one_in(dice, 2));
    if (whole) {
        return round(value);
    }
    return round(value * 1000) / 1000;
}

// Most games use none of these, and their steps take a shorter way through the controller.
static void turn_further_moves_off(SureTuning *tuning)
{
    static const char *const keys[] = {
        "body.push_speed",   "run.sprint_speed",  "run.overspeed_braking",
        "run.slope_pull",    "jump.hold_time",    "jump.release_gravity",
        "jump.cut_speed",    "jump.run_bonus",    "jump.flips",
        "jump.prefer_floor", "jump.coyote_boost", "wall.same_wall",
        "dash.directions",   "dash.end_speed",    "impulse.lock",
        "ledge.reach",       "glide.speed",       "dive.speed",
        "swim.speed"};
    for (size_t i = 0; i < sizeof keys / sizeof *keys; i++) {
        (void)sure_tuning_set(tuning, keys[i], sure_tunable_find(keys[i], NULL)->default_value,
                              NULL);
    }
}

// Every row of the table gets its turn, so a new tunable is tried without a change here.
static void any_tuning(SureTuning *tuning, Dice *dice)
{
    (void)sure_tuning_preset(tuning, sure_preset_name(dice_int(dice, 0, 3)), NULL);
    tuning->body.shape = dice_one_in(dice, 2) ? SURE_BODY_BOX : SURE_BODY_CAPSULE;
    int changes = dice_int(dice, 0, 3);
    for (int i = 0; i < sure_tunable_count(); i++) {
        const SureTunable *tunable = sure_tunable_at(i);
        bool body = strcmp(tunable->section, "body") == 0;
        if (dice_int(dice, 1, body ? 5 : 8) <= changes) {
            (void)sure_tuning_set(tuning, tunable->key, any_value(dice, tunable), NULL);
        }
    }
    if (dice_int(dice, 1, 5) <= 2) {
        turn_further_moves_off(tuning);
    }
    tuning->body.mask |= 1; // The oracle knows one layer.
    // Now and then, speeds that cross the whole room in a few ticks.
    if (dice_one_in(dice, 16)) {
        tuning->run.speed = dice_int(dice, 600, 10000);
        tuning->fall.max_speed = 10000;
        (void)sure_tuning_set(tuning, "jump.speed", dice_int(dice, 1000, 10000), NULL);
    }
    // A larger body would seldom find room.
    if (tuning->body.width > 48 || tuning->body.height > 64) {
        tuning->body.width = dice_int(dice, 4, 32);
        tuning->body.height = dice_int(dice, 4, 48);
    }
}

void trial_any_tuning(SureTuning *tuning, Dice *dice, int tick_rate)
{
    SureRules rules;
    do {
        any_tuning(tuning, dice);
    } while (!sure_rules_prepare(&rules, tuning, tick_rate, NULL));
}

static SureButtons any_buttons(Dice *dice)
{
    static const struct {
        unsigned bit;
        int odds;
    } buttons[] = {{SURE_BUTTON_JUMP, 3},     {SURE_BUTTON_DOWN, 7}, {SURE_BUTTON_UP, 7},
                   {SURE_BUTTON_UP_JUMP, 20}, {SURE_BUTTON_DASH, 8}, {SURE_BUTTON_SPRINT, 3}};
    static const unsigned ways[] = {SURE_BUTTON_LEFT, SURE_BUTTON_RIGHT, SURE_BUTTON_LEFT,
                                    SURE_BUTTON_RIGHT, 0};
    unsigned held = ways[dice_int(dice, 0, 4)];
    double stick = !held && dice_one_in(dice, 2) ? dice_real(dice, -1, 1) : 0;
    for (size_t i = 0; i < sizeof buttons / sizeof *buttons; i++) {
        if (dice_one_in(dice, buttons[i].odds)) {
            held |= buttons[i].bit;
        }
    }
    return sure_buttons(held, stick);
}

void trial_any_input(SureButtons input[TRIAL_TICKS], Dice *dice)
{
    for (int tick = 0; tick < TRIAL_TICKS;) {
        bool rest = dice_one_in(dice, 8);
        SureButtons buttons = rest ? (SureButtons){0, 0} : any_buttons(dice);
        int longest = rest || dice_one_in(dice, 2) ? 40 : 5;
        if (dice_one_in(dice, 12)) {
            longest = LONGEST_HOLD;
        }
        for (int left = dice_int(dice, 1, longest); left > 0 && tick < TRIAL_TICKS; left--) {
            input[tick++] = buttons;
        }
    }
}

// Usually a clear place, and now and then one inside something.
static SureVec2 any_spawn(const Trial *trial, Dice *dice, SureRect room)
{
    Oracle *oracle = oracle_scratch();
    oracle_init(oracle, &trial->plan);
    bool on_lattice = dice_one_in(dice, 2);
    SureVec2 spawn = {0, 0};
    for (int tries = dice_one_in(dice, 10) ? 1 : 100; tries > 0; tries--) {
        spawn = dice_point(dice, room);
        if (on_lattice) {
            spawn = (SureVec2){2 * round(spawn.x / 2), 8 * round(spawn.y / 8)};
        }
        if (!oracle_meets(oracle, ORACLE_SOLIDS, figure_at(&trial->tuning.body, spawn, TOUCHING))) {
            break;
        }
    }
    return spawn;
}

// A ladder with its top near the spawn, and up or down held for the first second.
static void start_at_a_ladder(Trial *trial, Dice *dice)
{
    SureVec2 corner = dice_point(dice, (SureRect){trial->spawn.x - 20, trial->spawn.y - 8, 24, 24});
    PlanShape ladder = plan_box(corner.x, corner.y, 16, dice_int(dice, 8, 64));
    ladder.role = SURE_ROLE_LADDER;
    plan_add(&trial->plan, ladder);
    trial->tuning.ladder.speed = dice_int(dice, 30, 200);
    SureButtons buttons = any_buttons(dice);
    buttons.held |= dice_one_in(dice, 3) ? SURE_BUTTON_DOWN : SURE_BUTTON_UP;
    for (int tick = 0; tick < trial->tick_rate; tick++) {
        trial->input[tick] = buttons;
    }
}

// Paves the floor of the room with a strip of ice or a belt.
static void pave(Plan *plan, Dice *dice, SureRect room)
{
    PlanShape strip = plan_box(room.x, room.y + room.height - 1, room.width, 1);
    if (dice_one_in(dice, 2)) {
        strip.slip = dice_real(dice, 0.5, 1);
    } else {
        strip.conveyor = dice_real(dice, -200, 200);
    }
    plan_add(plan, strip);
}

void trial_make(Trial *trial, uint64_t seed)
{
    static const int rates[] = {60, 60, 60, 60, 60, 30, 120, 144};
    Dice dice = {seed};
    dice.state = dice_bits(&dice);
    trial->seed = seed;
    trial->plan.thing_count = trial->friend_count = 0;
    trial->tick_rate = rates[dice_int(&dice, 0, 7)];
    SureRect room = jumble_plan(&trial->plan, &dice);
    trial->room = room;
    trial_any_tuning(&trial->tuning, &dice, trial->tick_rate);
    trial->spawn = any_spawn(trial, &dice, room);
    trial->ticks = TRIAL_TICKS;
    trial_any_input(trial->input, &dice);
    trial->driven = dice_one_in(&dice, 3);
    if (dice_one_in(&dice, 8)) {
        start_at_a_ladder(trial, &dice);
    }
    if (dice_one_in(&dice, 6)) {
        pave(&trial->plan, &dice, room);
    }
    if (dice_one_in(&dice, 10)) {
        trial_add_turning_shapes(trial, &dice);
    }
    trial->teleported = false;
    memset(trial->turns, 0, sizeof trial->turns);
    for (int left = dice_one_in(&dice, 6) ? dice_int(&dice, 1, MOST_TURNS) : 0; left > 0; left--) {
        int tick = dice_int(&dice, 1, TRIAL_TICKS - 1);
        trial->turns[tick] = (uint8_t)(1 + dice_int(&dice, SURE_GRAVITY_DOWN, SURE_GRAVITY_RIGHT));
    }
}

bool trial_make_second(Trial *trial)
{
    return trial_add_things(trial) || trial_add_friends(trial);
}
