// Looks up settings, reads their values, and words their mistakes.
#include "formats/character/settings.h"

#include "formats/common/names.h"
#include "surefoot/number.h"

#include <stdio.h>
#include <string.h>

bool sure_setting_has_name(const SureSetting *setting, const char *section, const char *key)
{
    return setting->key && sure_name_equals(setting->key, key) &&
           sure_name_equals(setting->section, section);
}

const SureSetting *sure_settings_find(const SureSettings *settings, const char *section,
                                      const char *key)
{
    for (int i = settings->count - 1; i >= 0; i--) {
        if (sure_setting_has_name(&settings->items[i], section, key)) {
            return &settings->items[i];
        }
    }
    return NULL;
}

bool sure_settings_have_a_key(const SureSettings *settings)
{
    for (int i = 0; i < settings->count; i++) {
        if (settings->items[i].key) {
            return true;
        }
    }
    return false;
}

bool sure_setting_is_in(const SureSetting *setting, const char *section)
{
    return setting->key && !setting->replaced_on && sure_name_equals(setting->section, section);
}

void sure_settings_set_error(const SureSettings *settings, const SureSetting *setting,
                             const char *format, ...)
{
    char cause[sizeof settings->error->message];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    // After a failed allocation strings are empty, so report that and not a mistake in the file.
    if (sure_settings_have_memory(settings)) {
        sure_set_error_at(settings->error, SURE_ERROR_FORMAT, settings->path,
                          setting ? setting->line : 0, 0, "%s", cause);
    }
}

bool sure_settings_have_memory(const SureSettings *settings)
{
    return !settings->arena->failed ||
           sure_fail_at(settings->error, SURE_ERROR_MEMORY, settings->path, 0, 0, "out of memory");
}

bool sure_setting_number(const SureSettings *settings, const SureSetting *setting, double min,
                         double max, double *value)
{
    if (!setting) {
        return true;
    }
    char text[64];
    size_t length = (size_t)snprintf(text, sizeof text, "%s", setting->value);
    char *comma = strchr(text, ',');
    if (comma && strlen(comma) == 4 && text[*text == '-'] != '0') {
        return sure_settings_fail(settings, setting,
                                  "%s: the comma in '%s' could be a decimal comma or separate "
                                  "thousands; write a point or leave it out",
                                  setting->key, text);
    }
    if (comma) {
        *comma = '.';
    }
    double number = 0;
    if (length >= sizeof text || !sure_number_parse(text, length, &number)) {
        return sure_settings_fail(settings, setting, "%s needs a number, not '%s'", setting->key,
                                  setting->value);
    }
    if (number < min || number > max) {
        char limits[2][SURE_NUMBER_SIZE];
        return sure_settings_fail(settings, setting, "%s must be from %s to %s, not %s",
                                  setting->key, sure_number_format(min, limits[0]),
                                  sure_number_format(max, limits[1]), setting->value);
    }
    *value = number;
    return true;
}

bool sure_setting_path(const SureSettings *settings, const SureSetting *setting, const char **path)
{
    char resolved[SURE_MAX_PATH];
    if (!sure_path_resolve(settings->path, setting->value, resolved, sizeof resolved, NULL)) {
        return sure_settings_fail(settings, setting, "this path is too long");
    }
    *path = sure_arena_text(settings->arena, resolved);
    return sure_settings_have_memory(settings);
}
