// The tuning panel: the inspector's dials, and the library's saving of character files.
#include "page.h"

#include "formats/character/editor.h"
#include "inspector/dial.h"
#include "inspector/tunings.h"
#include "surefoot/number.h"

#include <stdlib.h>
#include <string.h>

void FROM_JS(add_preset)(const char *name);

// A slider goes from notch 0 to `last_notch`, which is 0 for a choice among words.
void FROM_JS(add_tunable)(const char *key, const char *unit, const char *help, int last_notch);

// A word that the last tunable takes.
void FROM_JS(add_word)(const char *word);

void FROM_JS(show_tunable)(const char *key, const char *text, double share, bool is_in_effect);
void FROM_JS(show_preset)(const char *name, bool is_as_sent);

static SureTuning sent;

static Dial dial_for(const SureTunable *tunable)
{
    return dial_of(tunable, sure_tuning_get(&sent, tunable->key));
}

// Call it once, before any change.
void TO_JS(list_tunables)(void)
{
    sent = page.setup.unscaled;
    for (int i = 0; sure_preset_name(i); i++) {
        js_add_preset(sure_preset_name(i));
    }
    for (int i = 0; i < sure_tunable_count(); i++) {
        const SureTunable *tunable = sure_tunable_at(i);
        Dial dial = dial_for(tunable);
        js_add_tunable(tunable->key, tunable->unit, tunable->help,
                       dial_is_slider(tunable) ? dial_notch_count(&dial) - 1 : 0);
        for (const SureTunableWord *word = tunable->words; word->text; word++) {
            js_add_word(word->text);
        }
    }
}

void TO_JS(show_tuning)(void)
{
    const SureTuning *tuning = &page.setup.unscaled;
    for (int i = 0; i < sure_tunable_count(); i++) {
        const SureTunable *tunable = sure_tunable_at(i);
        const char *key = tunable->key;
        Dial dial = dial_for(tunable);
        char text[SURE_TUNING_TEXT_SIZE];
        js_show_tunable(key, sure_tuning_get_text(tuning, key, text),
                        dial_share(&dial, sure_tuning_get(tuning, key)),
                        sure_tuning_in_effect(tuning, key));
    }
    js_show_preset(page.setup.preset, tunings_count_differences(tuning, &sent) == 0);
}

// The attempt goes on when nothing changes.
static bool retune(const SureTuning *tuning)
{
    return tunings_count_differences(tuning, &page.setup.unscaled) == 0 ||
           (setup_set_tuning(&page.setup, tuning, &page.error) && attempt_retune());
}

// Takes over `preset`, which is from malloc as the setup's own is.
static bool retune_from(char *preset, const SureTuning *tuning)
{
    if (!tuning || !retune(tuning)) {
        free(preset);
        return false;
    }
    free((char *)page.setup.preset);
    page.setup.preset = preset;
    return true;
}

// Takes the tuning at a path of the baked values.
const char *TO_JS(load_tuning)(const char *path)
{
    SureTuning tuning;
    char *preset = NULL;
    bool ok = baked_tuning(path, &tuning, &preset);
    return page_outcome(retune_from(preset, ok ? &tuning : NULL));
}

const char *TO_JS(use_preset)(const char *name)
{
    SureTuning tuning;
    char *preset = malloc(strlen(name) + 1);
    if (!preset) {
        return "out of memory";
    }
    memcpy(preset, name, strlen(name) + 1);
    bool ok = tuning_from_preset(&tuning, name, &page.setup.unscaled.body, &page.error);
    return page_outcome(retune_from(preset, ok ? &tuning : NULL));
}

const char *TO_JS(set_text)(const char *key, const char *text)
{
    SureTuning tuning = page.setup.unscaled;
    return page_outcome(sure_tuning_set_text(&tuning, key, text, &page.error) && retune(&tuning));
}

// `share` is the place on the slider, from 0 to 1.
const char *TO_JS(set_share)(const char *key, double share)
{
    const SureTunable *tunable = sure_tunable_find(key, &page.error);
    if (!tunable) {
        return page_outcome(false);
    }
    Dial dial = dial_for(tunable);
    SureTuning tuning = page.setup.unscaled;
    return page_outcome(sure_tuning_set(&tuning, key, dial_value_at(&dial, share), &page.error) &&
                        retune(&tuning));
}

static bool save_scale(const char *path)
{
    char number[SURE_NUMBER_SIZE];
    Editor editor;
    bool ok = sure_editor_open(&editor, path, &page.error) &&
              sure_editor_set(&editor, "", "scale", sure_number_format(page.setup.scale, number)) &&
              sure_editor_write(&editor);
    sure_editor_close(&editor);
    return ok;
}

static bool save_rules(const char *path)
{
    bool ok = true;
    for (int i = 0; ok && i < baked_number("character/rules/length"); i++) {
        char *rule = baked_text("character/rules/%d", i);
        ok = sure_character_file_save_rule(path, rule, &page.error);
        free(rule);
    }
    return ok;
}

// Makes a file play as the page does: with its tuning, and the scale and the rules that `export`
// had from its command line.
const char *TO_JS(save_character)(const char *path)
{
    const Setup *setup = &page.setup;
    bool has_scale = baked_number("character/scale") == setup->scale;
    return page_outcome(
        sure_character_file_save(path, setup->preset, &setup->unscaled, &page.error) &&
        (has_scale || save_scale(path)) && save_rules(path));
}
