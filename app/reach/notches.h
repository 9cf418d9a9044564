// The values that margins and near misses try for a tunable: the notches of its slider, going one
// way from its present value. All are before the hero's scale, as --set takes them.
#ifndef APP_REACH_NOTCHES_H
#define APP_REACH_NOTCHES_H

#include "inspector/dial.h"
#include "reach/probe.h"

// Notch 0 is the present value, and notch `count` the last.
typedef struct Notches {
    Dial dial;
    double start;
    int direction; // -1 or 1; or 0 when the only notch is `only`
    double only;
    int count;
} Notches;

// The number that a tunable moves from. For a jump.height or a jump.time_to_apex that is not given,
// it is that of the jump as it is. Fails, saying why, for one that has none or has no effect.
bool notches_start(const SureTuning *tuning, const SureTunable *tunable, double *start,
                   SureError *error);

Notches notches_along(const SureTunable *tunable, double start, int direction);
Notches notches_only(const SureTunable *tunable, double start, double value);

double notches_value(const Notches *notches, int notch);

// A value as --set takes it, such as `385` or `instant`. Returns `text`.
const char *value_text(const SureTunable *tunable, double value, char text[SURE_TUNING_TEXT_SIZE]);

// The rules for a survey's tuning with one value changed.
typedef struct Retuning {
    SureTuning unscaled;
    double scale;
    SureGameDef game; // with no rules
    int tick_rate;
} Retuning;

Retuning retuning_of(const Survey *survey);

// Fails, saying why, when the rules refuse the value or the body no longer fits at the spawn.
bool retuning_apply(const Retuning *retuning, const SureTunable *tunable, double value,
                    SureRules *rules, SureError *error);

#endif
