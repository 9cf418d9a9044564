// Every key that a character file may have, so that a typing mistake is never passed over.
#include "formats/character/parts.h"

#include "base/spelling.h"
#include "formats/common/names.h"
#include "formats/level/rule_text.h"
#include "surefoot/character.h"

#include <limits.h>
#include <string.h>

typedef struct Key {
    const char *section, *name;
} Key;

// clang-format off
static const Key fixed_keys[] = {
    {"", "preset"}, {"", "scale"},
    {"camera", "offset_x"}, {"camera", "offset_y"}, {"camera", "smoothing"},
    {"camera", "dead_zone_width"}, {"camera", "dead_zone_height"}, {"camera", "look_ahead"},
    {"camera", "margin"}, {"camera", "min_zoom"},
    {"sprite", "sheet"}, {"sprite", "image"}, {"sprite", "frame_width"}, {"sprite", "frame_height"},
    {"sprite", "margin"}, {"sprite", "spacing"}, {"sprite", "columns"},
    {"sprite", "origin_x"}, {"sprite", "origin_y"}, {"sprite", "scale"},
    {"input", "dead_zone"},
    // Any name may be a clip. These are only for suggestions.
    {"clips", "idle"}, {"clips", "run"},
};
// clang-format on

enum {
    FIXED_KEY_COUNT = sizeof fixed_keys / sizeof *fixed_keys,
    EVENT_BITS = 32,
    MOST_MEANINGS = 32,
    KIND_BITS = 32,
    MOST_SECTION_COST = 3
};

static int key_count(void)
{
    return sure_tunable_count() + FIXED_KEY_COUNT + MOST_MEANINGS + SURE_BUTTON_BITS +
           2 * EVENT_BITS + KIND_BITS;
}

// A kind with an event has that event's name, as in a trace.
const char *sure_thing_sound_key(int kind)
{
    switch (kind) {
    case SURE_THING_PLAIN:
        return NULL;
    case SURE_THING_BREAKABLE:
        return sure_thing_event_name(SURE_THING_EVENT_BREAK);
    case SURE_THING_ENEMY:
        return sure_thing_event_name(SURE_THING_EVENT_STOMP);
    default:
        return sure_thing_kind_name(kind);
    }
}

// The name is NULL for a bit that is no key of [input] or [sounds], and past the last meaning.
static Key key_at(int index)
{
    const SureTunable *tunable = sure_tunable_at(index);
    if (tunable) {
        return (Key){tunable->section, tunable->name};
    }
    index -= sure_tunable_count();
    if (index < FIXED_KEY_COUNT) {
        return fixed_keys[index];
    }
    index -= FIXED_KEY_COUNT;
    if (index < MOST_MEANINGS) {
        return (Key){"level", sure_rule_key(index)};
    }
    index -= MOST_MEANINGS;
    if (index < SURE_BUTTON_BITS) {
        // Up-jump cannot be bound: it is what a control bound to both up and jump gives.
        return (Key){"input", sure_button_name((1U << index) & ~(unsigned)SURE_BUTTON_UP_JUMP)};
    }
    index -= SURE_BUTTON_BITS;
    if (index < EVENT_BITS) {
        return (Key){"sounds", sure_event_name(1U << index)};
    }
    index -= EVENT_BITS;
    return (Key){"sounds", index < EVENT_BITS ? sure_move_event_name(1U << index)
                                              : sure_thing_sound_key(index - EVENT_BITS)};
}

static bool is_known(const SureSetting *setting)
{
    for (int i = 0; i < key_count(); i++) {
        Key key = key_at(i);
        if (key.name && sure_name_equals(setting->section, key.section) &&
            (!setting->key || sure_name_equals(setting->key, key.name))) {
            return true;
        }
    }
    return sure_name_is(setting->section, "clips");
}

// A mistake in the name weighs double, and a wrong section at most MOST_SECTION_COST, so that a
// right key in the wrong place is found. With no name, it is the section's distance alone.
static int key_distance(const char *section, const char *name, Key key)
{
    int cost = sure_spelling_distance(section, strlen(section), key.section);
    if (!name) {
        return cost;
    }
    if (cost > MOST_SECTION_COST) {
        cost = MOST_SECTION_COST;
    }
    return cost + 2 * sure_spelling_distance(name, strlen(name), key.name);
}

static Key nearest_key(const char *section, const char *name)
{
    Key nearest = fixed_keys[0];
    int least = INT_MAX;
    for (int i = 0; i < key_count(); i++) {
        Key key = key_at(i);
        if (!key.name) {
            continue;
        }
        int distance = key_distance(section, name, key);
        if (distance < least && (name || *key.section)) {
            least = distance;
            nearest = key;
        }
    }
    return nearest;
}

static bool refuse_key(const SureSettings *settings, const SureSetting *setting)
{
    Key nearest = nearest_key(setting->section, setting->key);
    if (!setting->key) {
        return sure_settings_fail(settings, setting, "unknown section [%s]; did you mean [%s]?",
                                  setting->section, nearest.section);
    }
    const char *dot = *setting->section ? "." : "";
    const char *nearest_dot = *nearest.section ? "." : "";
    const char *where = "";
    if (*setting->section && !*nearest.section) {
        where = ", before the first section";
    }
    return sure_settings_fail(settings, setting, "unknown key '%s%s%s'; did you mean '%s%s%s'%s?",
                              setting->section, dot, setting->key, nearest.section, nearest_dot,
                              nearest.name, where);
}

bool sure_character_check_keys(const SureSettings *settings)
{
    for (int i = 0; i < settings->count; i++) {
        if (!is_known(&settings->items[i])) {
            return refuse_key(settings, &settings->items[i]);
        }
    }
    return true;
}
