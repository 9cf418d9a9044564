// Chooses the inputs to hold from a node. There is no list of moves: a button is worth holding when
// stepping with it gives another state than stepping without it.
#include "base/exact.h"

#include "reach/expand.h"

static const unsigned directions[] = {0, SURE_BUTTON_RIGHT, SURE_BUTTON_LEFT};

static unsigned lowest_bit(unsigned bits)
{
    return bits & (0U - bits);
}

// Steps the next free trial, without yet keeping it.
static Trial *probe(Expansion *expansion, unsigned held)
{
    Trial *trial = trial_at(expansion, expansion->trial_count);
    const Open *from = expansion->from;
    trial->held = held;
    trial->ticks = 0;
    trial->open.flags = from->flags & OPEN_CHECKPOINT;
    trial->open.avoided = from->avoided;
    state_copy(expansion->problem, open_state(&trial->open), open_state(from));
    sure_trial_step(expansion, trial);
    return trial;
}

// The same but for the memory of a press, which the search can as well make when it is needed.
static bool same_outcome(const Problem *problem, const Trial *a, const Trial *b)
{
    const SureGame *first = open_state(&a->open);
    const SureGame *second = open_state(&b->open);
    SureCharacter hero = second->hero;
    hero.held = first->hero.held;
    hero.buffer = first->hero.buffer;
    // NOLINTNEXTLINE(bugprone-suspicious-memory-comparison): it has no padding, and bits do count
    return memcmp(&hero, &first->hero, sizeof hero) == 0 &&
           (problem->state_size == sizeof *first ||
            memcmp(first + 1, second + 1, problem->state_size - sizeof *first) == 0);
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
// `pairs` it also tries two buttons of which neither does anything alone. Returns the buttons that
// were of use.
static unsigned try_direction(Expansion *expansion, unsigned direction, unsigned buttons,
                              bool pairs)
{
    int first = expansion->trial_count;
    unsigned effective = 0;
    try_input(expansion, first, direction);
    for (int i = first; i < expansion->trial_count; i++) {
        effective |= try_adding(expansion, first, trial_at(expansion, i)->held, buttons);
    }
    for (unsigned rest = pairs ? buttons & ~effective : 0; rest; rest &= rest - 1) {
        try_adding(expansion, first, direction | lowest_bit(rest), rest);
    }
    return effective;
}

// The controller's buttons that do nothing in open air with no direction do nothing with one
// either. That saves most of the probes, but is not taken on trust of a caller's step.
static void try_turning(Expansion *expansion)
{
    const Problem *problem = expansion->problem;
    const SureGame *state = open_state(expansion->from);
    bool thorough = problem->custom || expansion->search->grain.effort > 1 || has_footing(state);
    bool pairs = problem->custom && has_footing(state);
    unsigned buttons = problem->play.buttons & ~(unsigned)STEERING;
    for (int i = 0; i < 3; i++) {
        if (directions[i] & ~problem->play.buttons) {
            continue;
        }
        unsigned effective = try_direction(expansion, directions[i], buttons, pairs);
        if (i == 0 && !thorough) {
            buttons = effective;
        }
    }
}

// Goes on with the node's own input, less the buttons that have stopped doing anything.
static void try_keeping(Expansion *expansion)
{
    Trial *kept = probe(expansion, expansion->from->held);
    expansion->trial_count = 1;
    for (unsigned rest = kept->held & ~(unsigned)STEERING; rest; rest &= rest - 1) {
        const Trial *without = probe(expansion, kept->held & ~lowest_bit(rest));
        if (same_outcome(expansion->problem, kept, without)) {
            memcpy(kept, without, trial_size(expansion->search));
        }
    }
    expansion->from->held = (uint16_t)kept->held;
}

void sure_try_inputs(Expansion *expansion)
{
    expansion->trial_count = 0;
    if (expansion->from->flags & OPEN_TURNING) {
        try_turning(expansion);
    } else {
        try_keeping(expansion);
    }
}
