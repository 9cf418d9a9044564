#include "inspector/dial.h"

#include <math.h>

// Both are in notches, and absorb the rounding of decimals such as 0.1. The first keeps the ends of
// a range on their notches. The second says when a value is on a notch.
static const double RANGE_TOLERANCE = 1e-9;
static const double NOTCH_TOLERANCE = 1e-6;

#define MOST_NOTCHES 200

const char *dial_word(const SureTunable *tunable, double value)
{
    return tunable->words[dial_choice_of(tunable, value)].text;
}

int dial_choice_count(const SureTunable *tunable)
{
    int count = 0;
    while (tunable->words[count].text) {
        count++;
    }
    return count;
}

int dial_choice_of(const SureTunable *tunable, double value)
{
    int choice = 0;
    while (tunable->words[choice].text && tunable->words[choice].value != value) {
        choice++;
    }
    return choice;
}

// The finest of 1, 2, 5, 10 and so on that does not make too many notches.
static void choose_step(Dial *dial, double range)
{
    dial->parts = dial->tunable->type == SURE_TUNABLE_NUMBER ? 1000 : 1;
    dial->step = 1;
    bool counts = dial->tunable->type != SURE_TUNABLE_NUMBER;
    for (int i = 0; !counts && range * dial->parts / dial->step > MOST_NOTCHES; i++) {
        dial->step *= i % 3 == 1 ? 2.5 : 2;
    }
}

Dial dial_of(const SureTunable *tunable, double usual)
{
    double min = tunable->slider_min;
    double max = tunable->slider_max;
    if (!dial_word(tunable, usual)) {
        min = usual < min ? fmax(usual / 2, tunable->min) : min;
        max = usual > max ? fmin(usual * 2, tunable->max) : max;
    }
    Dial dial = {.tunable = tunable};
    choose_step(&dial, max - min);
    dial.low = (int64_t)ceil(min * dial.parts / dial.step - RANGE_TOLERANCE);
    dial.high = (int64_t)floor(max * dial.parts / dial.step + RANGE_TOLERANCE);
    for (const SureTunableWord *word = tunable->words; word->text; word++) {
        dial.below = word->value < min ? word : dial.below;
        dial.above = word->value > max ? word : dial.above;
    }
    return dial;
}

static double first_notch(const Dial *dial)
{
    return (double)dial->low - (dial->below != NULL);
}

static double last_notch(const Dial *dial)
{
    return (double)dial->high + (dial->above != NULL);
}

int dial_notch_count(const Dial *dial)
{
    return (int)(last_notch(dial) - first_notch(dial)) + 1;
}

// It has a fraction for a value between notches.
static double notch_of(const Dial *dial, double value)
{
    if (dial->below && value == dial->below->value) {
        return first_notch(dial);
    }
    if (dial->above && value == dial->above->value) {
        return last_notch(dial);
    }
    return fmin(fmax(value * dial->parts / dial->step, (double)dial->low), (double)dial->high);
}

static double value_of(const Dial *dial, double notch)
{
    if (notch < (double)dial->low && dial->below) {
        return dial->below->value;
    }
    if (notch > (double)dial->high && dial->above) {
        return dial->above->value;
    }
    return fmin(fmax(notch, (double)dial->low), (double)dial->high) * dial->step / dial->parts;
}

double dial_share(const Dial *dial, double value)
{
    return (notch_of(dial, value) - first_notch(dial)) / (last_notch(dial) - first_notch(dial));
}

double dial_value_at(const Dial *dial, double share)
{
    double span = last_notch(dial) - first_notch(dial);
    return value_of(dial, first_notch(dial) + round(share * span));
}

double dial_nudge(const Dial *dial, double value, int notches)
{
    if (!dial_is_slider(dial->tunable)) {
        double choice = dial_choice_of(dial->tunable, value) + notches;
        int last = dial_choice_count(dial->tunable) - 1;
        return dial->tunable->words[(int)fmin(fmax(choice, 0), last)].value;
    }
    double notch = notch_of(dial, value);
    return value_of(dial,
                    (notches > 0 ? floor(notch + NOTCH_TOLERANCE) : ceil(notch - NOTCH_TOLERANCE)) +
                        notches);
}

bool dial_holds(const Dial *dial, double value)
{
    double notch = value * dial->parts / dial->step;
    return dial_word(dial->tunable, value) || (notch > (double)dial->low - NOTCH_TOLERANCE &&
                                               notch < (double)dial->high + NOTCH_TOLERANCE);
}

bool dial_is_slider(const SureTunable *tunable)
{
    return tunable->type == SURE_TUNABLE_NUMBER || tunable->type == SURE_TUNABLE_INTEGER;
}
