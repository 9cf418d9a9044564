// A tunable as a row of notches: round numbers across its slider's range, with a word such as
// `none` or `instant` past either end.
#ifndef APP_INSPECTOR_DIAL_H
#define APP_INSPECTOR_DIAL_H

#include "surefoot/tuning.h"

typedef struct Dial {
    const SureTunable *tunable;
    double step, parts;                   // notch N is N * step / parts, which keeps decimals short
    int64_t low, high;                    // the notches that are numbers
    const SureTunableWord *below, *above; // NULL where there is no word
} Dial;

// The range is widened to take in `usual`, such as a file's value for much larger tiles.
Dial dial_of(const SureTunable *tunable, double usual);

// How many places the slider has, the words at its ends among them.
int dial_notch_count(const Dial *dial);

// Where a value lies, from 0 to 1.
double dial_share(const Dial *dial, double value);

// The value at a place on the slider.
double dial_value_at(const Dial *dial, double share);

// The value some notches on. One that lies between notches first moves to the next.
double dial_nudge(const Dial *dial, double value, int notches);

// Whether a value has a place on the slider.
bool dial_holds(const Dial *dial, double value);

// False for a switch or a choice.
bool dial_is_slider(const SureTunable *tunable);

// How many words a switch or a choice has, and which of them a value is, counted from 0.
int dial_choice_count(const SureTunable *tunable);
int dial_choice_of(const SureTunable *tunable, double value);

// The word for a value, or NULL.
const char *dial_word(const SureTunable *tunable, double value);

#endif
