// Chooses the inputs to hold from a node. There is no list of moves: a button is worth holding when
// stepping with it gives another state than stepping without it.
#include "base/exact.h"

#include "reach/expand.h"

// A button that has yet to do anything in the air is tried there from one node in this many.
#define SAMPLED_NODES 16

// The sample is chosen by the top bits of a key, since the table uses the bottom ones.
#define SAMPLE_SHIFT 48

enum {
    DIRECTION_COUNT = 3
};

static const unsigned directions[DIRECTION_COUNT] = {0, SURE_BUTTON_RIGHT, SURE_BUTTON_LEFT};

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

static bool may_steer(const Expansion *expansion, unsigned direction)
{
    return !(direction & ~expansion->problem->play.buttons);
}

static void try_everything(Expansion *expansion)
{
    const Problem *problem = expansion->problem;
    bool pairs = problem->custom && has_footing(expansion->state);
    for (int i = 0; i < DIRECTION_COUNT; i++) {
        if (may_steer(expansion, directions[i])) {
            try_direction(expansion, directions[i], problem->play.buttons & ~(unsigned)STEERING,
                          pairs);
        }
    }
}

// Keeps `held` with each other direction as a trial.
static void try_steering(Expansion *expansion, unsigned held)
{
    for (int i = 0; i < DIRECTION_COUNT; i++) {
        if (directions[i] != (held & STEERING) && may_steer(expansion, directions[i])) {
            try_input(expansion, expansion->trial_count,
                      (held & ~(unsigned)STEERING) | directions[i]);
        }
    }
}

// For the controller's own moves, a node changes one button, and its successor can change another.
// Only a press that starts something, such as a jump or a dash, is tried in every direction.
static void try_one_change(Expansion *expansion)
{
    const OpenNode *from = expansion->from;
    unsigned all = expansion->problem->play.buttons & ~(unsigned)STEERING;
    bool flying = !can_take_off(expansion->state);
    bool sampled = !flying || (from->key >> SAMPLE_SHIFT) % SAMPLED_NODES == 0;
    unsigned presses = all & ~from->held;
    if (!sampled) {
        presses &= expansion->search->air_buttons;
    }
    if (presses) {
        try_input(expansion, 0, from->held);
        unsigned effective = try_adding(expansion, 0, from->held, presses);
        if (flying) {
            expansion->chunk->air_buttons |= effective;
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

// Goes on with the node's own input, less the buttons that have stopped doing anything.
static void try_keeping(Expansion *expansion)
{
    Trial *kept = probe(expansion, expansion->from->held);
    expansion->trial_count = 1;
    for (unsigned rest = kept->held & ~(unsigned)STEERING; rest; rest &= rest - 1) {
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
    } else if (expansion->problem->custom || expansion->search->resolution.effort > 1) {
        try_everything(expansion);
    } else {
        try_one_change(expansion);
    }
}
