#include "formats/level/setting_keys.h"

#include "base/words.h"
#include "formats/common/names.h"
#include "formats/level/properties.h"
#include "formats/level/rule_text.h"
#include "surefoot/number.h"

#include <math.h>
#include <string.h>

typedef enum ShapeValue {
    VALUE_NUMBER,
    VALUE_TRUTH,
    VALUE_BOX,
    VALUE_NAME
} ShapeValue;

// A setting of any shape, be it a thing or not.
typedef struct ShapeKey {
    const char *key;
    ShapeValue value;
    double min, max;
} ShapeKey;

static const ShapeKey shape_keys[] = {
    {"box", VALUE_BOX, 0, 0},
    {"move_x", VALUE_NUMBER, -SURE_MAX_COORDINATE, SURE_MAX_COORDINATE},
    {"move_y", VALUE_NUMBER, -SURE_MAX_COORDINATE, SURE_MAX_COORDINATE},
    {"path", VALUE_NAME, 0, 0},
    {"speed", VALUE_NUMBER, 0, SURE_MAX_SPEED},
    {"move_speed", VALUE_NUMBER, 0, SURE_MAX_SPEED},
    {"pause", VALUE_NUMBER, 0, 3600},
    {"loop", VALUE_TRUTH, 0, 0},
    {"friction", VALUE_NUMBER, 0, MOST_FRICTION},
    {"conveyor", VALUE_NUMBER, -MOST_CONVEYOR, MOST_CONVEYOR},
    {"tag", VALUE_NUMBER, 0, UINT32_MAX},
    {"no_drop", VALUE_TRUTH, 0, 0}};

enum {
    SHAPE_KEY_COUNT = sizeof shape_keys / sizeof *shape_keys
};

int sure_parse_numbers(const char *text, double *numbers, int most)
{
    for (int count = 0; count < most; text++) {
        size_t length = strcspn(text, ",");
        TextSpan item = sure_span_trim((TextSpan){text, length});
        if (!sure_number_parse(item.at, item.length, &numbers[count]) ||
            !(fabs(numbers[count++]) <= SURE_MAX_COORDINATE)) {
            return 0;
        }
        text += length;
        if (!*text) {
            return count;
        }
    }
    return 0;
}

bool sure_parse_box(const char *text, SureRect *box)
{
    double numbers[4];
    if (sure_parse_numbers(text, numbers, 4) != 4 || numbers[2] <= 0 || numbers[3] <= 0) {
        return false;
    }
    *box = (SureRect){numbers[0], numbers[1], numbers[2], numbers[3]};
    return true;
}

const SureThingSetting *sure_find_thing_setting(SureThingKind kind, const char *name)
{
    const SureThingSetting *setting = NULL;
    for (int i = 0; (setting = sure_thing_setting_at(i)); i++) {
        if ((setting->kinds >> (unsigned)kind & 1) && sure_name_equals(name, setting->key)) {
            break;
        }
    }
    return setting;
}

bool sure_set_thing_setting(SureThing *thing, const SureThingSetting *setting, const char *text,
                            SureError *error)
{
    if (setting->type == SURE_SETTING_DIRECTION && thing->kind != SURE_THING_SPRING &&
        !sure_name_is(text, "up down left right none")) {
        return sure_fail(error, SURE_ERROR_ARGUMENT, "%s must be up, down, left or right, not '%s'",
                         setting->key, sure_span_shown(sure_span(text)).text);
    }
    return sure_thing_set_text(thing, setting->key, text, error);
}

static const char *check_shape_value(SureArena *arena, const ShapeKey *key, const char *value)
{
    const char *expected = NULL;
    double number = 0;
    SureRect box;
    SureProperty truth = {"", SURE_PROPERTY_TEXT, .text = value};
    if (key->value == VALUE_NUMBER &&
        !(sure_parse_decimal(value, &number) && number >= key->min && number <= key->max)) {
        expected = sure_arena_format(arena, "a number from %.0f to %.0f", key->min, key->max);
    } else if (key->value == VALUE_TRUTH && sure_property_truth(&truth) == TRUTH_UNKNOWN) {
        expected = "true or false";
    } else if (key->value == VALUE_BOX && !sure_parse_box(value, &box)) {
        expected = "X,Y,W,H, with a width and a height above 0";
    }
    if (!expected) {
        return NULL;
    }
    return sure_arena_format(arena, "%s must be %s, not '%s'", key->key, expected,
                             sure_span_shown(sure_span(value)).text);
}

static const char *refuse_key(SureArena *arena, SureMeaning meaning, const char *name)
{
    const char *keys = "";
    const SureThingSetting *setting = NULL;
    for (int i = 0; (setting = sure_thing_setting_at(i)); i++) {
        if (setting->kinds >> (unsigned)sure_kind_of(meaning) & 1) {
            keys = sure_arena_format(arena, "%s, %s", keys, setting->key);
        }
    }
    for (int i = 0; i < SHAPE_KEY_COUNT; i++) {
        if (!sure_find_thing_setting(sure_kind_of(meaning), shape_keys[i].key)) {
            keys = sure_arena_format(arena, "%s, %s", keys, shape_keys[i].key);
        }
    }
    return sure_arena_format(arena, "%s has no setting '%s'; it has%s", sure_rule_key((int)meaning),
                             sure_span_shown(sure_span(name)).text, keys + (*keys == ','));
}

const char *sure_check_setting(SureArena *arena, SureMeaning meaning, const char **name,
                               const char *value)
{
    if (meaning == SURE_MEANS_NOTHING || meaning == SURE_MEANS_SPAWN) {
        return sure_arena_format(arena, "%s takes no settings", sure_rule_key((int)meaning));
    }
    if (!sure_may_move(meaning) && sure_name_is(*name, "movex movey path")) {
        return sure_arena_format(arena, "a %s cannot move", sure_rule_key((int)meaning));
    }
    SureThingKind kind = sure_kind_of(meaning);
    // A target may be any name, which only a level can check.
    if (sure_name_is(*name, "target targets") &&
        (sure_kind_opens(kind) || sure_find_thing_setting(kind, "target"))) {
        *name = "target";
        return NULL;
    }
    const SureThingSetting *setting = sure_find_thing_setting(kind, *name);
    if (setting) {
        SureThing trial = sure_thing_default(kind, 1);
        SureError error;
        *name = setting->key;
        if (!value || sure_set_thing_setting(&trial, setting, value, &error)) {
            return NULL;
        }
        return sure_arena_text(arena, error.message);
    }
    for (int i = 0; i < SHAPE_KEY_COUNT; i++) {
        if (sure_name_equals(*name, shape_keys[i].key)) {
            *name = shape_keys[i].key;
            return value ? check_shape_value(arena, &shape_keys[i], value) : NULL;
        }
    }
    return refuse_key(arena, meaning, *name);
}

bool sure_starts_as_setting(const char *text)
{
    bool found = false;
    for (int i = 0; sure_thing_setting_at(i); i++) {
        found = found || sure_name_after(text, sure_thing_setting_at(i)->key);
    }
    for (int i = 0; i < SHAPE_KEY_COUNT; i++) {
        found = found || sure_name_after(text, shape_keys[i].key);
    }
    return found;
}
