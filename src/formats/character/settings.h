// The lines of a character file as a list of settings, each of which knows its place in the text.
#ifndef SURE_FORMATS_SETTINGS_H
#define SURE_FORMATS_SETTINGS_H

#include "base/arena.h"
#include "formats/common/source.h"
#include "surefoot/tuning.h"

#define SURE_MAX_SETTINGS 4096

typedef struct SureSetting {
    const char *heading; // the [section] that it stands under
    const char *section; // the same, unless the key has its own, as `jump.speed` does
    const char *key;     // NULL for the line of a heading
    const char *value;   // without quotes
    int line;
    int replaced_on; // the line of a later setting of the same key, or 0
    size_t line_start, value_start, value_end, line_end; // in the text, before the line break
} SureSetting;

typedef struct SureSettings {
    const char *path;
    SureSetting *items;
    int count;
    SureArena *arena;
    SureError *error;
} SureSettings;

// Splits a text into settings that live in `arena`.
bool sure_settings_read(SureSettings *settings, const SureSource *source, SureArena *arena,
                        SureError *error);

// The setting of a key that counts, which is the last; NULL when there is none.
const SureSetting *sure_settings_find(const SureSettings *settings, const char *section,
                                      const char *key);

// Whether there is anything but headings.
bool sure_settings_have_a_key(const SureSettings *settings);

// Whether a setting is of a key, even if a later one replaces it.
bool sure_setting_has_name(const SureSetting *setting, const char *section, const char *key);

// Whether a setting counts, and is in a section.
bool sure_setting_is_in(const SureSetting *setting, const char *section);

// Fills the error, with the file and the setting's line. `setting` may be NULL.
void sure_settings_set_error(const SureSettings *settings, const SureSetting *setting,
                             const char *format, ...) SURE_PRINTF(3, 4);

// The same, but evaluates to false, for `return sure_settings_fail(...)`.
#define sure_settings_fail(...) (sure_settings_set_error(__VA_ARGS__), false)

// Returns false, with an error, once the arena has run out of memory.
bool sure_settings_have_memory(const SureSettings *settings);

// Reads a number within limits into `value`, which stays as it is when `setting` is NULL.
bool sure_setting_number(const SureSettings *settings, const SureSetting *setting, double min,
                         double max, double *value);

// Resolves the path that a setting holds, into the arena.
bool sure_setting_path(const SureSettings *settings, const SureSetting *setting, const char **path);

#endif
