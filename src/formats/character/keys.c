// Every key that a character file may have, so that a typing mistake is never passed over.
#include "formats/character/parts.h"

#include "base/spelling.h"
#include "formats/common/names.h"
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
    {"input", "left"}, {"input", "right"}, {"input", "up"}, {"input", "down"}, {"input", "jump"},
    {"input", "dash"}, {"input", "user1"}, {"input", "user2"}, {"input", "user3"},
    {"input", "user4"}, {"input", "user5"}, {"input", "user6"}, {"input", "user7"},
    {"input", "user8"}, {"input", "dead_zone"},
    {"level", "solid"}, {"level", "one_way"}, {"level", "ladder"}, {"level", "hazard"},
    {"level", "ignore"},
    // Any name may be a clip. These are only for suggestions.
    {"clips", "idle"}, {"clips", "run"},
};
// clang-format on

enum {
    FIXED_KEY_COUNT = sizeof fixed_keys / sizeof *fixed_keys,
    EVENT_BITS = 32
};

static int key_count(void)
{
    return sure_tunable_count() + FIXED_KEY_COUNT + EVENT_BITS;
}

// The name is NULL for an event bit that has none.
static Key key_at(int index)
{
    const SureTunable *tunable = sure_tunable_at(index);
    if (tunable) {
        return (Key){tunable->section, tunable->name};
    }
    index -= sure_tunable_count();
    return index < FIXED_KEY_COUNT
               ? fixed_keys[index]
               : (Key){"sounds", sure_event_name(1U << (index - FIXED_KEY_COUNT))};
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

// The key weighs more than the section, so that a right key in the wrong place is found.
static Key nearest_key(const char *section, const char *name)
{
    Key nearest = fixed_keys[0];
    int least = INT_MAX;
    for (int i = 0; i < key_count(); i++) {
        Key key = key_at(i);
        if (!key.name) {
            continue;
        }
        int elsewhere = sure_spelling_distance(section, strlen(section), key.section);
        int distance = !name ? elsewhere
                             : 2 * sure_spelling_distance(name, strlen(name), key.name) +
                                   (elsewhere < 3 ? elsewhere : 3);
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
    return sure_settings_fail(
        settings, setting, "unknown key '%s%s%s'; did you mean '%s%s%s'%s?", setting->section,
        *setting->section ? "." : "", setting->key, nearest.section, *nearest.section ? "." : "",
        nearest.name, *setting->section && !*nearest.section ? ", before the first section" : "");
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
