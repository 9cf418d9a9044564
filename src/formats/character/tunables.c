#include "formats/character/parts.h"

#include "formats/common/names.h"
#include "surefoot/number.h"

#include <string.h>

static bool read_preset(const SureSettings *settings, const char *preset, SureTuning *tuning,
                        const char **name)
{
    const SureSetting *setting = preset ? NULL : sure_settings_find(settings, "", "preset");
    const char *wanted = setting ? setting->value : preset;
    *tuning = sure_tuning_default();
    *name = NULL;
    if (!wanted) {
        return true;
    }
    for (int i = 0; sure_preset_name(i); i++) {
        *name = sure_name_equals(wanted, sure_preset_name(i)) ? sure_preset_name(i) : *name;
    }
    SureError cause;
    return sure_tuning_preset(tuning, *name ? *name : wanted, &cause) ||
           sure_settings_fail(settings, setting, "%s", cause.message);
}

static const SureTunable *tunable_of(const SureSetting *setting)
{
    for (int i = 0; i < sure_tunable_count(); i++) {
        const SureTunable *tunable = sure_tunable_at(i);
        if (sure_setting_is_in(setting, tunable->section) &&
            sure_name_equals(setting->key, tunable->name)) {
            return tunable;
        }
    }
    return NULL;
}

static bool can_be_played(const SureTuning *tuning, SureError *error)
{
    SureRules rules;
    return sure_rules_prepare(&rules, tuning, 60, error);
}

static bool read_number(const char *start, const char *end, double *number)
{
    start += strspn(start, " \t");
    while (end > start && strchr(" \t", end[-1])) {
        end--;
    }
    return sure_number_parse(start, (size_t)(end - start), number);
}

// A value may be a quotient, so that `200 / 4` gives 200 px/s in a file whose scale is 4.
static bool set_value(SureTuning *tuning, const char *key, const char *text, SureError *error)
{
    const char *slash = strchr(text, '/');
    double dividend = 0;
    double divisor = 0;
    if (slash && read_number(text, slash, &dividend) &&
        read_number(slash + 1, strchr(slash, '\0'), &divisor) && divisor > 0) {
        return sure_tuning_set(tuning, key, dividend / divisor, error);
    }
    return sure_tuning_set_text(tuning, key, text, error);
}

// Values that are each within their limits can still clash. `clashing` gets the setting that
// began a clash which no later one ended, or NULL.
static bool read_values(const SureSettings *settings, SureTuning *tuning,
                        const SureSetting **clashing)
{
    *clashing = NULL;
    for (int i = 0; i < settings->count; i++) {
        const SureSetting *setting = &settings->items[i];
        const SureTunable *tunable = tunable_of(setting);
        if (!tunable) {
            continue;
        }
        SureError cause;
        if (!set_value(tuning, tunable->key, setting->value, &cause)) {
            return sure_settings_fail(settings, setting, "%s", cause.message);
        }
        if (can_be_played(tuning, NULL)) {
            *clashing = NULL;
        } else if (!*clashing) {
            *clashing = setting;
        }
    }
    return true;
}

bool sure_character_read_tuning(const SureSettings *settings, const char *preset,
                                SureTuning *tuning, const char **name)
{
    const SureSetting *clashing = NULL;
    SureError cause;
    return read_preset(settings, preset, tuning, name) &&
           read_values(settings, tuning, &clashing) &&
           (can_be_played(tuning, &cause) ||
            sure_settings_fail(settings, clashing, "%s", cause.message));
}

bool sure_character_apply_tunables(const SureSettings *settings, SureTuning *tuning,
                                   const char **name)
{
    const SureSetting *clashing = NULL;
    return read_preset(settings, NULL, tuning, name) && read_values(settings, tuning, &clashing);
}
