// Settings as people type them.
#include "base/exact.h"

#include "base/error.h"
#include "base/words.h"
#include "mechanics/settings.h"
#include "surefoot/number.h"

#include <stdio.h>
#include <string.h>

typedef struct SettingWord {
    const char *text;
    double value;
} SettingWord;

// Where several words share a value, the first is the one that is written.
static const SettingWord truth_words[] = {{"true", 1}, {"false", 0}, {"yes", 1},
                                          {"no", 0},   {"on", 1},    {"off", 0},
                                          {"1", 1},    {"0", 0},     {NULL, 0}};
static const SettingWord direction_words[] = {{"up", DEGREES_UP},     {"right", DEGREES_RIGHT},
                                              {"down", DEGREES_DOWN}, {"left", DEGREES_LEFT},
                                              {"none", SURE_UNSET},   {NULL, 0}};
static const SettingWord blow_words[] = {
    {"head", SURE_BY_HEAD}, {"dash", SURE_BY_DASH}, {"dive", SURE_BY_DIVE}, {"none", 0}, {NULL, 0}};

static bool value_of_word(const SettingWord *words, TextSpan text, double *value)
{
    for (; words->text; words++) {
        if (sure_span_is(text, words->text)) {
            *value = words->value;
            return true;
        }
    }
    return false;
}

static const char *word_of_value(const SettingWord *words, double value)
{
    while (words->text && words->value != value) {
        words++;
    }
    return words->text;
}

// Takes the text up to the first comma, or all of it.
static TextSpan take_item(TextSpan *list)
{
    const char *comma = memchr(list->at, ',', list->length);
    TextSpan item = {list->at, comma ? (size_t)(comma - list->at) : list->length};
    size_t taken = item.length + (comma != NULL);
    *list = (TextSpan){list->at + taken, list->length - taken};
    return sure_span_trim(item);
}

// Each reader returns NULL, or what the text should have been.

static const char *read_amount(double *field, const SureThingSetting *setting, TextSpan text)
{
    if (setting->internal == offsetof(SureThing, lock) && sure_span_is(text, "auto")) {
        *field = SURE_UNSET;
        return NULL;
    }
    bool valid = !sure_span_number(text, field) && *field >= setting->min && *field <= setting->max;
    return valid ? NULL : "a number";
}

static const char *read_truth(bool *field, TextSpan text)
{
    double value = 0;
    bool valid = value_of_word(truth_words, text, &value);
    *field = value != 0;
    return valid ? NULL : "true or false";
}

static const char *read_flag(char *field, TextSpan text)
{
    if (text.length >= SURE_FLAG_SIZE) {
        return "a name of at most 47 bytes";
    }
    if (sure_span_unquote(text).length != text.length) {
        return "a name in at most one pair of quotes";
    }
    memset(field, 0, SURE_FLAG_SIZE);
    if (!sure_span_is(text, "none")) {
        memcpy(field, text.at, text.length);
    }
    return NULL;
}

static const char *read_direction(double *field, TextSpan text)
{
    if (value_of_word(direction_words, text, field)) {
        return NULL;
    }
    if (sure_span_number(text, field) || !(fabs(*field) <= DEGREES_ROUND)) {
        return "up, down, left, right, or from -360 to 360 degrees";
    }
    if (*field < 0) {
        *field += DEGREES_ROUND;
    }
    if (*field == DEGREES_ROUND) {
        *field = DEGREES_UP;
    }
    return NULL;
}

static const char *read_blows(uint32_t *field, TextSpan text)
{
    *field = 0;
    do {
        double blow = 0;
        if (!value_of_word(blow_words, take_item(&text), &blow)) {
            return "any of head, dash and dive, with commas between";
        }
        *field |= (uint32_t)blow;
    } while (text.length > 0);
    return NULL;
}

static const char *read_place(SureVec2 *field, TextSpan text)
{
    if (sure_span_is(text, "none")) {
        *field = vec_make(NAN, NAN);
        return NULL;
    }
    bool valid = !sure_span_number(take_item(&text), &field->x) &&
                 !memchr(text.at, ',', text.length) &&
                 !sure_span_number(sure_span_trim(text), &field->y) && vec_in_range(*field);
    return valid ? NULL : "a place, as X,Y";
}

static const char *read_field(void *field, const SureThingSetting *setting, TextSpan text)
{
    switch (setting->type) {
    case SURE_SETTING_NUMBER:
        return read_amount(field, setting, text);
    case SURE_SETTING_SWITCH:
        return read_truth(field, text);
    case SURE_SETTING_FLAG:
        return read_flag(field, text);
    case SURE_SETTING_DIRECTION:
        return read_direction(field, text);
    case SURE_SETTING_BREAK_BY:
        return read_blows(field, text);
    default:
        return read_place(field, text);
    }
}

bool sure_thing_setting_read(SureThing *thing, const SureThingSetting *setting, const char *text,
                             SureError *error)
{
    SureThing changed = *thing;
    TextSpan value = sure_span_unquote(sure_span(text ? text : ""));
    const char *expected = read_field((char *)&changed + setting->internal, setting, value);
    if (!expected) {
        *thing = changed;
        return true;
    }
    if (setting->type == SURE_SETTING_NUMBER) {
        return sure_fail(error, SURE_ERROR_ARGUMENT,
                         "%s must be a number from %lld to %lld, not '%s'", setting->key,
                         (long long)setting->min, (long long)setting->max,
                         sure_span_shown(value).text);
    }
    return sure_fail(error, SURE_ERROR_ARGUMENT, "%s must be %s, not '%s'", setting->key, expected,
                     sure_span_shown(value).text);
}

static void append_text(char text[SURE_SETTING_TEXT_SIZE], const char *more)
{
    size_t length = strlen(text);
    (void)snprintf(text + length, SURE_SETTING_TEXT_SIZE - length, "%s%s", length ? "," : "", more);
}

static void append_number(char text[SURE_SETTING_TEXT_SIZE], const char *word, double value)
{
    char digits[SURE_NUMBER_SIZE];
    append_text(text, word ? word : sure_number_format(value, digits));
}

static void append_blows(char text[SURE_SETTING_TEXT_SIZE], uint32_t blows)
{
    for (const SettingWord *word = blow_words; word->text; word++) {
        if ((blows & (uint32_t)word->value) || blows == word->value) {
            append_text(text, word->text);
        }
    }
}

const char *sure_thing_setting_write(const SureThing *thing, const SureThingSetting *setting,
                                     char text[SURE_SETTING_TEXT_SIZE])
{
    const void *field = (const char *)thing + setting->internal;
    const double *number = field;
    const char *name = field;
    text[0] = '\0';
    switch (setting->type) {
    case SURE_SETTING_NUMBER:
        append_number(text, number == &thing->lock && *number == SURE_UNSET ? "auto" : NULL,
                      *number);
        break;
    case SURE_SETTING_SWITCH:
        append_text(text, word_of_value(truth_words, *(const bool *)field));
        break;
    case SURE_SETTING_FLAG:
        (void)snprintf(text, SURE_SETTING_TEXT_SIZE, "%.*s", SURE_FLAG_SIZE,
                       name[0] ? name : "none");
        break;
    case SURE_SETTING_DIRECTION:
        append_number(text, word_of_value(direction_words, *number), *number);
        break;
    case SURE_SETTING_BREAK_BY:
        append_blows(text, *(const uint32_t *)field);
        break;
    default:
        append_number(text, isnan(number[0]) ? "none" : NULL, number[0]);
        if (!isnan(number[0])) {
            append_number(text, NULL, ((const SureVec2 *)field)->y);
        }
    }
    return text;
}

bool sure_thing_set_text(SureThing *thing, const char *key, const char *text, SureError *error)
{
    const SureThingSetting *setting = sure_thing_setting_find(thing->kind, key, error);
    if (!setting || !sure_thing_setting_read(thing, setting, text, error)) {
        return false;
    }
    // A setting that is given takes the place of the default that it competes with.
    if (setting->internal == offsetof(SureThing, height)) {
        thing->speed = 0;
    }
    if (setting->internal == offsetof(SureThing, while_set) && thing->kind == SURE_THING_DOOR &&
        thing->while_set[0] && strcmp(thing->until_set, "key") == 0) {
        memset(thing->until_set, 0, sizeof thing->until_set);
    }
    return true;
}

const char *sure_thing_get_text(const SureThing *thing, const char *key,
                                char text[SURE_SETTING_TEXT_SIZE])
{
    const SureThingSetting *setting = sure_thing_setting_find(thing->kind, key, NULL);
    text[0] = '\0';
    return setting ? sure_thing_setting_write(thing, setting, text) : text;
}
