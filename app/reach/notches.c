#include "reach/notches.h"

#include "base/assert.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

enum {
    HALVINGS = 60 // enough to pin down a double
};

// The tunable that this one takes the place of when it is given, or NULL.
static const SureTunable *replaced_by(const SureTunable *tunable)
{
    for (int i = 0; i < sure_tunable_count(); i++) {
        const char *rival = sure_tunable_at(i)->rival;
        if (rival && strcmp(rival, tunable->key) == 0) {
            return sure_tunable_at(i);
        }
    }
    return NULL;
}

static double value_with(SureTuning tuning, const char *key, double value, const char *wanted)
{
    sure_tuning_set(&tuning, key, value, NULL);
    return sure_tuning_get(&tuning, wanted);
}

// The value of a tunable that leaves the one that it replaces as it is.
static double equivalent_value(const SureTuning *tuning, const SureTunable *tunable,
                               const SureTunable *replaced)
{
    double wanted = sure_tuning_get(tuning, replaced->key);
    bool is_above_at_max = value_with(*tuning, tunable->key, tunable->max, replaced->key) > wanted;
    double low = tunable->min;
    double high = tunable->max;
    for (int i = 0; i < HALVINGS; i++) {
        double middle = (low + high) / 2;
        if ((value_with(*tuning, tunable->key, middle, replaced->key) > wanted) ==
            is_above_at_max) {
            high = middle;
        } else {
            low = middle;
        }
    }
    return high;
}

bool notches_start(const SureTuning *tuning, const SureTunable *tunable, double *start,
                   SureError *error)
{
    const char *key = tunable->key;
    char text[SURE_TUNING_TEXT_SIZE];
    sure_tuning_get_text(tuning, key, text);
    *start = sure_tuning_get(tuning, key);
    if (strcmp(key, "body.mask") == 0) {
        return app_fail(error, "%s is a set of layers, not an amount", key);
    }
    if (!sure_tuning_in_effect(tuning, key)) {
        return app_fail(error, "%s has no effect while %s is off", key, tunable->needs);
    }
    if (*start == SURE_UNSET && dial_word(tunable, *start)) {
        return app_fail(error, "%s is '%s', so it has no number to move from; --set gives it one",
                        key, text);
    }
    // jump.speed and fall.gravity follow from their rivals, but a friction is simply not used.
    if (strcmp(text, "auto") == 0 &&
        sure_tunable_find(tunable->rival, NULL)->default_value == SURE_UNSET) {
        return app_fail(error, "%s has no effect while %s takes its place", key, tunable->rival);
    }
    const SureTunable *replaced = replaced_by(tunable);
    if (replaced && *start == tunable->default_value) {
        *start = equivalent_value(tuning, tunable, replaced);
    }
    return true;
}

Notches notches_along(const SureTunable *tunable, double start, int direction)
{
    SURE_ASSERT(dial_is_slider(tunable) && (direction == -1 || direction == 1));
    Notches notches = {.dial = dial_of(tunable, start), .start = start, .direction = direction};
    // A word below the numbers hands over to another tunable. It is not less of this one.
    if (notches.dial.below && notches.dial.below->value != start) {
        notches.dial.below = NULL;
    }
    for (double last = start;; notches.count++) {
        double next = dial_nudge(&notches.dial, start, direction * (notches.count + 1));
        if (next == last || (next > last) != (direction > 0)) {
            return notches;
        }
        last = next;
    }
}

Notches notches_only(const SureTunable *tunable, double start, double value)
{
    return (Notches){.dial = {.tunable = tunable}, .start = start, .only = value, .count = 1};
}

double notches_value(const Notches *notches, int notch)
{
    SURE_ASSERT(notch >= 0 && notch <= notches->count);
    if (notch == 0) {
        return notches->start;
    }
    if (notches->direction == 0) {
        return notches->only;
    }
    return dial_nudge(&notches->dial, notches->start, notches->direction * notch);
}

const char *value_text(const SureTunable *tunable, double value, char text[SURE_TUNING_TEXT_SIZE])
{
    const char *word = dial_word(tunable, value);
    if (word) {
        snprintf(text, SURE_TUNING_TEXT_SIZE, "%s", word);
    } else {
        snprintf(text, SURE_TUNING_TEXT_SIZE, "%.6g", value);
    }
    return text;
}

Retuning retuning_of(const Survey *survey)
{
    Retuning retuning = {survey->unscaled, survey->setup->scale, survey->game,
                         survey->rules.tick_rate};
    retuning.game.rules = NULL;
    return retuning;
}

bool retuning_apply(const Retuning *retuning, const SureTunable *tunable, double value,
                    SureRules *rules, SureError *error)
{
    SureTuning tuning = retuning->unscaled;
    if (!sure_tuning_set(&tuning, tunable->key, value, error) ||
        !sure_tuning_scale(&tuning, retuning->scale, error) ||
        !sure_rules_prepare(rules, &tuning, retuning->tick_rate, error)) {
        return false;
    }
    SureGameDef def = retuning->game;
    def.rules = rules;
    SureGame game;
    return sure_game_init(&game, &def) || app_fail(error, "the body does not fit at the spawn");
}
