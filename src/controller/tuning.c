// Reading, writing and checking tunables by key.
#include "base/exact.h"

#include "base/error.h"
#include "base/words.h"
#include "controller/fields.h"
#include "surefoot/number.h"

#include <stdio.h>
#include <string.h>

_Static_assert(sizeof(SureCutMode) == sizeof(uint32_t), "compile without -fshort-enums");

double sure_field_value(const SureTuning *tuning, const SureTunable *tunable)
{
    const void *field = (const char *)tuning + tunable->internal;
    if (tunable->type == SURE_TUNABLE_NUMBER) {
        return *(const double *)field;
    }
    if (tunable->type == SURE_TUNABLE_SWITCH) {
        return *(const bool *)field;
    }
    uint32_t whole = 0;
    memcpy(&whole, field, sizeof whole);
    return whole;
}

void sure_field_store(SureTuning *tuning, const SureTunable *tunable, double value)
{
    void *field = (char *)tuning + tunable->internal;
    if (tunable->type == SURE_TUNABLE_NUMBER) {
        *(double *)field = value == 0 ? 0 : value; // never -0, which text would not keep
    } else if (tunable->type == SURE_TUNABLE_SWITCH) {
        *(bool *)field = value != 0;
    } else {
        uint32_t whole = (uint32_t)value;
        memcpy(field, &whole, sizeof whole);
    }
}

static const char *word_for_value(const SureTunable *tunable, double value)
{
    const SureTunableWord *word = tunable->words;
    while (word->text && word->value != value) {
        word++;
    }
    return word->text;
}

// Fails with a message that says what is wrong with the value, and what would do instead.
static bool refuse_value(const SureTunable *tunable, TextSpan value, const char *why,
                         SureError *error)
{
    char allowed[256] = "";
    if (tunable->type == SURE_TUNABLE_NUMBER || tunable->type == SURE_TUNABLE_INTEGER) {
        char min[SURE_NUMBER_SIZE];
        char max[SURE_NUMBER_SIZE];
        snprintf(allowed, sizeof allowed, "a %snumber from %s to %s%s%s",
                 tunable->type == SURE_TUNABLE_INTEGER ? "whole " : "",
                 sure_number_format(tunable->min, min), sure_number_format(tunable->max, max),
                 tunable->unit[0] ? " " : "", tunable->unit);
    }
    for (const SureTunableWord *word = tunable->words; word->text; word++) {
        size_t used = strlen(allowed);
        const char *joint = word[1].text ? ", " : " or ";
        snprintf(allowed + used, sizeof allowed - used, "%s%s", used ? joint : "", word->text);
    }
    return sure_fail(error, SURE_ERROR_ARGUMENT, "%s: '%s' %s; it takes %s", tunable->key,
                     sure_span_shown(value).text, why, allowed);
}

static bool check_tunable(const SureTunable *tunable, double value, SureError *error)
{
    bool within = value >= tunable->min && value <= tunable->max;
    bool any_whole = within && tunable->type == SURE_TUNABLE_INTEGER;
    if ((within && tunable->type == SURE_TUNABLE_NUMBER) ||
        (any_whole && value == (double)(uint32_t)value) || word_for_value(tunable, value)) {
        return true;
    }
    const char *why = any_whole ? "is not a whole number" : "is not one of its words";
    char text[SURE_NUMBER_SIZE];
    return refuse_value(tunable, sure_span(sure_number_format(value, text)),
                        within ? why : "is out of range", error);
}

bool sure_fields_check(const SureTuning *tuning, SureError *error)
{
    for (int i = 0; i < sure_tunable_count(); i++) {
        const SureTunable *tunable = sure_tunable_at(i);
        if (!check_tunable(tunable, sure_field_value(tuning, tunable), error)) {
            return false;
        }
    }
    return true;
}

// The take-off speed for a height, in the terms below, when that speed is first held for `hold`
// seconds. That adds v x hold to the height, and `hold` to the time.
static double held_jump_speed(const SureTuning *tuning, double u, double c)
{
    double height = tuning->jump.height;
    double hold = tuning->jump.hold_time;
    double time = tuning->jump.time_to_apex;
    if (time > 0) {
        double slow = 2 * height / (time + hold);
        double half = height - hold * c * u;
        double squared = half * half + (time + hold) * c * u * (2 * height - (time - hold) * u);
        return slow > u ? (half + sqrt(squared)) / (time + hold) : slow;
    }
    double lost = tuning->fall.gravity * hold;
    double squared = 2 * tuning->fall.gravity * height;
    double slow = (sqrt(lost * lost + (1 + c) * squared) - lost) / (1 + c);
    return slow > u ? sqrt(lost * lost + squared - c * u * u) - lost : slow;
}

// With take-off speed v, gravity g, and a hang that multiplies gravity by k below the speed u,
//     height = (v^2 + c u^2) / 2g   and   time = (v + c u) / g,   where c = 1/k - 1.
// A jump slower than u hangs all the way, so there u is v.
void sure_fields_solve_jump(SureTuning *tuning)
{
    double height = tuning->jump.height;
    double time = tuning->jump.time_to_apex;
    double u = tuning->jump.hang_speed;
    double c = 1 / tuning->jump.hang_gravity - 1;
    double v = tuning->jump.speed;
    double hold = tuning->jump.hold_time;
    if (time > 0 && hold >= time) {
        return; // there is no such jump, which sure_rules_prepare reports
    }
    if (height > 0 && hold > 0) {
        v = held_jump_speed(tuning, u, c);
    } else if (height > 0 && time > 0) {
        double w = 2 * height / time;
        v = w > u && u > 0 ? (w + sqrt(w * w + 4 * c * u * (w - u))) / 2 : w;
    } else if (height > 0) {
        double squared = 2 * tuning->fall.gravity * height;
        v = sqrt(squared > (1 + c) * u * u ? squared - c * u * u : squared / (1 + c));
    }
    tuning->jump.speed = v;
    if (time > 0) {
        tuning->fall.gravity = (v + c * (v < u ? v : u)) / (time - hold);
    }
}

// Whether the tunable with this key is anything but its default, which is always "off".
static bool is_switched_on(const SureTuning *tuning, const char *key)
{
    const SureTunable *tunable = sure_tunable_find(key, NULL);
    return tunable && sure_field_value(tuning, tunable) != tunable->default_value;
}

bool sure_tuning_in_effect(const SureTuning *tuning, const char *key)
{
    const SureTunable *tunable = sure_tunable_find(key, NULL);
    return tunable && (!tunable->needs || is_switched_on(tuning, tunable->needs));
}

double sure_tuning_get(const SureTuning *tuning, const char *key)
{
    const SureTunable *tunable = sure_tunable_find(key, NULL);
    SureTuning solved = *tuning;
    sure_fields_solve_jump(&solved);
    return tunable ? sure_field_value(&solved, tunable) : NAN;
}

bool sure_tuning_set(SureTuning *tuning, const char *key, double value, SureError *error)
{
    const SureTunable *tunable = sure_tunable_find(key, error);
    if (!tunable || !check_tunable(tunable, value, error)) {
        return false;
    }
    SureTuning changed = *tuning;
    sure_fields_solve_jump(&changed);
    // Gravity is listed after its rival. Copying a tuning key by key must not switch that off.
    bool echo =
        tunable->internal == offsetof(SureTuning, fall.gravity) && value == changed.fall.gravity;
    if (tunable->rival && !echo) {
        const SureTunable *rival = sure_tunable_find(tunable->rival, NULL);
        sure_field_store(&changed, rival, rival->default_value);
    }
    sure_field_store(&changed, tunable, value);
    sure_fields_solve_jump(&changed);
    *tuning = changed;
    return true;
}

const char *sure_tuning_get_text(const SureTuning *tuning, const char *key,
                                 char text[SURE_TUNING_TEXT_SIZE])
{
    const SureTunable *tunable = sure_tunable_find(key, NULL);
    const char *word = "";
    if (tunable) {
        double value = sure_field_value(tuning, tunable);
        bool replaced = tunable->rival && is_switched_on(tuning, tunable->rival);
        word = replaced ? "auto" : word_for_value(tunable, value);
        if (!word) {
            return sure_number_format(value, text);
        }
    }
    snprintf(text, SURE_TUNING_TEXT_SIZE, "%s", word);
    return text;
}

static const SureTunableWord *find_word(const SureTunableWord *word, TextSpan text)
{
    while (word->text && !sure_span_is(text, word->text)) {
        word++;
    }
    return word->text ? word : NULL;
}

bool sure_tuning_set_text(SureTuning *tuning, const char *key, const char *text, SureError *error)
{
    static const SureTunableWord switch_spellings[] = {{"on", 1}, {"off", 0}, {"yes", 1}, {"no", 0},
                                                       {"1", 1},  {"0", 0},   {NULL, 0}};
    const SureTunable *tunable = sure_tunable_find(key, error);
    if (!tunable) {
        return false;
    }
    TextSpan given = sure_span_unquote(sure_span(text));
    if (tunable->rival && sure_span_is(given, "auto")) {
        return true;
    }
    const SureTunableWord *word = find_word(tunable->words, given);
    if (!word && tunable->type == SURE_TUNABLE_SWITCH) {
        word = find_word(switch_spellings, given);
    }
    if (word) {
        return sure_tuning_set(tuning, key, word->value, error);
    }
    if (tunable->type == SURE_TUNABLE_SWITCH || tunable->type == SURE_TUNABLE_CHOICE) {
        return refuse_value(tunable, given, "is not one of its words", error);
    }
    double value = 0;
    const char *fault = sure_span_number(given, &value);
    if (!fault && value < 0 && tunable->min >= 0) {
        fault = "is out of range"; // even -1, which is SURE_UNSET only to a program
    }
    return fault ? refuse_value(tunable, given, fault, error)
                 : sure_tuning_set(tuning, key, value, error);
}

bool sure_tuning_scale(SureTuning *tuning, double factor, SureError *error)
{
    char text[SURE_NUMBER_SIZE];
    sure_number_format(factor, text);
    if (!(factor > 0 && factor <= 1e6)) {
        return sure_fail(error, SURE_ERROR_ARGUMENT,
                         "the scale must be above 0 and at most 1000000, not %s", text);
    }
    SureTuning scaled = *tuning;
    for (int i = 0; i < sure_tunable_count(); i++) {
        const SureTunable *tunable = sure_tunable_at(i);
        double value = sure_field_value(tuning, tunable);
        if (tunable->scales && value != SURE_UNSET) {
            sure_field_store(&scaled, tunable, value * factor);
        }
    }
    sure_fields_solve_jump(&scaled);
    SureError cause;
    if (!sure_fields_check(&scaled, &cause)) {
        return sure_fail(error, cause.status, "at a scale of %s, %s", text, cause.message);
    }
    *tuning = scaled;
    return true;
}
