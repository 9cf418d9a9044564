// Chooses the inputs to hold from a node. A button is worth holding when stepping with it gives
// another state than stepping without it, so most moves need no mention here.
#include "base/exact.h"

#include "reach/expand.h"
#include "reach/thing_keys.h"

// In the air, a button that no move of the tuning needs is tried from one node in this many, until
// it has done something.
#define SAMPLED_NODES 16

// The sample is chosen by the top bits of a key, since the table uses the bottom ones.
#define SAMPLE_SHIFT 48

enum {
    AIMS = SURE_BUTTON_UP | SURE_BUTTON_DOWN,
    MAX_GAITS = 5
};

// The ways to steer: not at all, or to one side at a walk or a sprint.
typedef struct Gaits {
    int count;
    unsigned held[MAX_GAITS];
} Gaits;

unsigned sure_known_air_buttons(const Problem *problem)
{
    const SureTuning *tuning = &problem->play.game.rules->tuning;
    bool jumps = can_glide(tuning) || tuning->jump.air_jumps > 0 || tuning->wall.jump_speed > 0;
    bool drops = tuning->dive.speed > 0 || tuning->fall.fast_speed > 0;
    return (jumps ? SURE_BUTTON_JUMP : 0U) | (drops ? SURE_BUTTON_DOWN : 0U) |
           (tuning->dash.speed > 0 ? SURE_BUTTON_DASH : 0U);
}

// A hero who can sprint does so whenever it steers, since letting go of the direction slows it too.
// So sprint adds no states to the coarse pass. Effort 1 also sets off at a walk, and higher efforts
// change pace in the air.
static Gaits list_gaits(const Expansion *expansion)
{
    static const unsigned sides[] = {SURE_BUTTON_RIGHT, SURE_BUTTON_LEFT};
    const Problem *problem = expansion->problem;
    int effort = expansion->resolution->effort;
    bool walks = problem->sprint && effort > !can_take_off(expansion->state);
    Gaits gaits = {.count = 1};
    for (int i = 0; i < (walks ? 4 : 2); i++) {
        if (sides[i % 2] & problem->play.buttons) {
            gaits.held[gaits.count++] = sides[i % 2] | (i < 2 ? problem->sprint : 0);
        }
    }
    return gaits;
}

// A dive or a dash downward leads where a fall does, so the coarse pass keeps them for blocks that
// they may break.
static bool tries_downward(const Expansion *expansion)
{
    if (expansion->resolution->effort > 0) {
        return true;
    }
    const NearThings *things =
        sure_region_at(expansion, expansion->state->hero.mover.position)->near.things;
    return things && things->has_breakable;
}

static bool may_grab_a_ladder(const Expansion *expansion)
{
    return expansion->problem->play.game.rules->tuning.ladder.speed > 0 &&
           sure_region_at(expansion, expansion->state->hero.mover.position)->has_ladder;
}

static unsigned lowest_bit(unsigned bits)
{
    return bits & (0U - bits);
}

// Steps the next free trial, without yet keeping it.
static Trial *probe(Expansion *expansion, unsigned held)
{
    Trial *trial = trial_at(expansion, expansion->trial_count);
    const OpenNode *from = expansion->from;
    trial->held = held;
    trial->ticks = 0;
    trial->open.flags = from->flags & OPEN_CHECKPOINT;
    trial->open.avoided = from->avoided;
    state_copy(&expansion->problem->layout, &trial->game, expansion->state);
    sure_trial_step(expansion, trial);
    return trial;
}

// Whether two trials came to the same state, apart from the buttons held and the jump buffer. The
// search needs neither, since it can press on the very tick when a press works.
static bool same_outcome(const Problem *problem, const Trial *a, const Trial *b)
{
    SureCharacter adjusted = b->game.hero;
    adjusted.held = a->game.hero.held;
    adjusted.buffer = a->game.hero.buffer;
    return same_hero(&a->game.hero, &adjusted) && same_spans(&problem->layout, &a->game, &b->game);
}

// Keeps `held` as a trial if it does something that no trial from `first` on does.
static bool try_input(Expansion *expansion, int first, unsigned held)
{
    if (expansion->trial_count == MAX_INPUTS) {
        return false;
    }
    for (int i = first; i < expansion->trial_count; i++) {
        if (trial_at(expansion, i)->held == held) {
            return false;
        }
    }
    const Trial *trial = probe(expansion, held);
    for (int i = first; i < expansion->trial_count; i++) {
        if (same_outcome(expansion->problem, trial_at(expansion, i), trial)) {
            return false;
        }
    }
    expansion->trial_count++;
    return true;
}

// Tries each of `buttons` on top of `held`, and returns those that did something.
static unsigned try_adding(Expansion *expansion, int first, unsigned held, unsigned buttons)
{
    unsigned effective = 0;
    for (unsigned rest = buttons & ~held; rest; rest &= rest - 1) {
        if (try_input(expansion, first, held | lowest_bit(rest))) {
            effective |= lowest_bit(rest);
        }
    }
    return effective;
}

// Tries a direction alone, then with one more button for as long as that makes a difference. With
// `pairs` it also tries two buttons of which neither does anything alone.
static void try_direction(Expansion *expansion, unsigned direction, unsigned buttons, bool pairs)
{
    int first = expansion->trial_count;
    unsigned effective = 0;
    try_input(expansion, first, direction);
    for (int i = first; i < expansion->trial_count; i++) {
        effective |= try_adding(expansion, first, trial_at(expansion, i)->held, buttons);
    }
    if (!pairs) {
        return;
    }
    for (unsigned rest = buttons & ~effective; rest; rest &= rest - 1) {
        try_adding(expansion, first, direction | lowest_bit(rest), rest);
    }
}

static void try_everything(Expansion *expansion)
{
    const Problem *problem = expansion->problem;
    bool pairs = problem->custom && has_footing(expansion->state);
    Gaits gaits = list_gaits(expansion);
    for (int i = 0; i < gaits.count; i++) {
        try_direction(expansion, gaits.held[i], problem->play.buttons & ~gait_buttons(problem),
                      pairs);
    }
}

// Keeps `held` with each other gait as a trial.
static void try_steering(Expansion *expansion, unsigned held)
{
    unsigned steering = gait_buttons(expansion->problem);
    Gaits gaits = list_gaits(expansion);
    for (int i = 0; i < gaits.count; i++) {
        if (gaits.held[i] != (held & steering)) {
            try_input(expansion, expansion->trial_count, (held & ~steering) | gaits.held[i]);
        }
    }
}

// Keeps a dash toward `aim` with each way of steering, if it starts and no trial has made it yet.
static void try_dashes_toward(Expansion *expansion, unsigned aim)
{
    const Problem *problem = expansion->problem;
    unsigned held =
        (expansion->from->held & ~gait_buttons(problem) & ~(unsigned)AIMS) | SURE_BUTTON_DASH | aim;
    Gaits gaits = list_gaits(expansion);
    for (int i = 0; i < gaits.count && (aim & problem->play.buttons); i++) {
        if (try_input(expansion, 0, held | gaits.held[i]) &&
            !(trial_at(expansion, expansion->trial_count - 1)->events & SURE_EVENT_DASH)) {
            expansion->trial_count--;
        }
    }
}

// Neither button of a dash up or down need do anything alone, so those are tried by name.
static void try_aimed_dashes(Expansion *expansion)
{
    const SureTuning *tuning = &expansion->problem->play.game.rules->tuning;
    const SureCharacter *hero = &expansion->state->hero;
    bool can_press = expansion->problem->play.buttons & ~hero->held & SURE_BUTTON_DASH;
    if (!can_aim_dash(tuning) || !can_press || hero->dash || hero->dash_cooldown ||
        hero->dashes_used >= tuning->dash.count) {
        return;
    }
    try_dashes_toward(expansion, SURE_BUTTON_UP);
    if (tries_downward(expansion)) {
        try_dashes_toward(expansion, SURE_BUTTON_DOWN);
    }
}

// For the controller's own moves, a node changes one button, and its successor can change another.
// Only a press that starts something, such as a jump or a dash, is tried in every direction.
static void try_one_change(Expansion *expansion)
{
    const OpenNode *from = expansion->from;
    const Problem *problem = expansion->problem;
    unsigned all = problem->play.buttons & ~gait_buttons(problem);
    bool flying = !can_take_off(expansion->state);
    bool sampled = !flying || (from->key >> SAMPLE_SHIFT) % SAMPLED_NODES == 0;
    unsigned presses = all & ~from->held;
    unsigned ladder_buttons = may_grab_a_ladder(expansion) ? AIMS : 0;
    if (!sampled) {
        presses &= expansion->search->air_buttons | ladder_buttons;
    }
    if (flying && problem->play.game.rules->tuning.dive.speed > 0 && !tries_downward(expansion)) {
        presses &= ~(unsigned)SURE_BUTTON_DOWN;
    }
    if (presses) {
        try_input(expansion, 0, from->held);
        unsigned effective = try_adding(expansion, 0, from->held, presses);
        if (flying) {
            expansion->chunk->air_buttons |= effective & ~ladder_buttons;
        }
    }
    for (int i = 1, count = expansion->trial_count; i < count; i++) {
        if (trial_at(expansion, i)->events != trial_at(expansion, 0)->events) {
            try_steering(expansion, trial_at(expansion, i)->held);
        }
    }
    for (unsigned rest = from->held & all; rest; rest &= rest - 1) {
        try_input(expansion, expansion->trial_count, from->held & ~lowest_bit(rest));
    }
    try_steering(expansion, from->held);
}

// Goes on with the node's own input, less the buttons that have stopped doing anything. Jump stays
// down for a glide that has yet to begin, since a new press would spend an air jump.
static void try_keeping(Expansion *expansion)
{
    const Problem *problem = expansion->problem;
    unsigned lasting = gait_buttons(problem);
    if (can_glide(&problem->play.game.rules->tuning) && !has_footing(expansion->state)) {
        lasting |= SURE_BUTTON_JUMP;
    }
    Trial *kept = probe(expansion, expansion->from->held);
    expansion->trial_count = 1;
    for (unsigned rest = kept->held & ~lasting; rest; rest &= rest - 1) {
        const Trial *without = probe(expansion, kept->held & ~lowest_bit(rest));
        if (same_outcome(expansion->problem, kept, without)) {
            memcpy(kept, without, offsetof(Trial, game));
            state_copy(&expansion->problem->layout, &kept->game, &without->game);
        }
    }
    expansion->from->held = (uint16_t)kept->held;
}

void sure_try_inputs(Expansion *expansion)
{
    expansion->trial_count = 0;
    if (!(expansion->from->flags & OPEN_BRANCHING)) {
        try_keeping(expansion);
        return;
    }
    if (expansion->problem->custom || expansion->resolution->effort > 1) {
        try_everything(expansion);
    } else {
        try_one_change(expansion);
    }
    try_aimed_dashes(expansion);
}
