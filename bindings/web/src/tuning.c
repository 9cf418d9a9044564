// Tunings and the table of tunables, for lib/tuning.js.
#include "bridge.h"

void TO_JS(presets)(void)
{
    open_list(NULL);
    for (int i = 0; sure_preset_name(i); i++) {
        give_text(NULL, sure_preset_name(i));
    }
    close_value();
}

static void give_tunable(const SureTunable *tunable)
{
    static const char *const TYPES[] = {"number", "integer", "switch", "choice"};
    open_object(NULL);
    give_text("key", tunable->key);
    give_text("section", tunable->section);
    give_text("name", tunable->name);
    give_text("type", TYPES[tunable->type]);
    give_text("unit", tunable->unit);
    give_text("help", tunable->help);
    give_number("sliderMin", tunable->slider_min);
    give_number("sliderMax", tunable->slider_max);
    give_number("min", tunable->min);
    give_number("max", tunable->max);
    open_list("words");
    for (const SureTunableWord *word = tunable->words; word->text; word++) {
        give_text(NULL, word->text);
    }
    close_value();
    close_value();
}

void TO_JS(tunables)(void)
{
    open_list(NULL);
    for (int i = 0; i < sure_tunable_count(); i++) {
        give_tunable(sure_tunable_at(i));
    }
    close_value();
}

void TO_JS(tuning_create)(const char *preset)
{
    SureTuning tuning = sure_tuning_default();
    if (check(sure_tuning_preset(&tuning, preset, &failure))) {
        give_bytes(NULL, &tuning, sizeof tuning);
    }
}

void TO_JS(tuning_get)(const SureTuning *tuning, const char *key)
{
    if (!check(sure_tunable_find(key, &failure))) {
        return;
    }
    char text[SURE_TUNING_TEXT_SIZE];
    open_object(NULL);
    give_number("value", sure_tuning_get(tuning, key));
    give_text("text", sure_tuning_get_text(tuning, key, text));
    give_bool("inEffect", sure_tuning_in_effect(tuning, key));
    close_value();
}

void TO_JS(tuning_set)(SureTuning *tuning, const char *key, double value)
{
    check(sure_tuning_set(tuning, key, value, &failure));
}

void TO_JS(tuning_set_text)(SureTuning *tuning, const char *key, const char *text)
{
    check(sure_tuning_set_text(tuning, key, text, &failure));
}

void TO_JS(tuning_scale)(SureTuning *tuning, double factor)
{
    check(sure_tuning_scale(tuning, factor, &failure));
}
