// Saving edits the text in place, one value at a time, and reads it again after each edit. So what
// is written is known to load as the tuning that was asked for, however the file is laid out.
#include "formats/character/editor.h"

#include "formats/common/names.h"

#include <string.h>

// A value can undo an earlier one, as jump.speed does jump.height, and a further pass mends that.
#define PASSES 3

static bool replace_value(Editor *editor, const SureSetting *setting, const char *value)
{
    // Comments that were lined up stay so, where the spaces before them allow.
    const char *after = editor->text.text + setting->value_end;
    size_t spaces = strspn(after, " ");
    size_t room = setting->value_end - setting->value_start + spaces;
    size_t length = strlen(value);
    // A comment may touch a number or a quotation, but would be read as part of any other value.
    if (setting->value_end < setting->line_end && !strchr(" \t", *after)) {
        value = sure_arena_format(&editor->arena, "%s ", value);
    }
    if (spaces < 2 || setting->value_end + spaces == setting->line_end) {
        return sure_editor_splice(editor, setting->value_start, setting->value_end, value);
    }
    int width = (int)(room > length + 1 ? room : length + 2);
    return sure_editor_splice(editor, setting->value_start, setting->value_end + spaces,
                              sure_arena_format(&editor->arena, "%-*s", width, value));
}

bool sure_editor_set(Editor *editor, const char *section, const char *key, const char *value)
{
    const SureSetting *setting = sure_settings_find(&editor->settings, section, key);
    if (setting) {
        return replace_value(editor, setting, value);
    }
    return sure_editor_add(editor, section, key, value);
}

// Writes each value that differs. `changed` says whether any did.
static bool write_pass(Editor *editor, const SureTuning *wanted, bool *changed)
{
    *changed = false;
    for (int i = 0; i < sure_tunable_count(); i++) {
        const SureTunable *tunable = sure_tunable_at(i);
        char value[SURE_TUNING_TEXT_SIZE];
        char now[SURE_TUNING_TEXT_SIZE];
        sure_tuning_get_text(wanted, tunable->key, value);
        if (strcmp(value, sure_tuning_get_text(&editor->tuning, tunable->key, now)) == 0) {
            continue;
        }
        *changed = true;
        // `auto` means that the value is worked out from its rival's, so it needs no line.
        bool follows = tunable->rival && strcmp(value, "auto") == 0 &&
                       !sure_settings_find(&editor->settings, tunable->section, tunable->name);
        if (!follows && !sure_editor_set(editor, tunable->section, tunable->name, value)) {
            return false;
        }
    }
    return true;
}

static bool write_tuning(Editor *editor, const char *preset, const SureTuning *wanted)
{
    // A file needs a setting to load.
    bool is_bare = !sure_settings_have_a_key(&editor->settings);
    preset = !preset && is_bare ? sure_preset_name(0) : preset;
    const char *now = editor->preset ? editor->preset : sure_preset_name(0);
    if (preset && (is_bare || !sure_name_equals(preset, now)) &&
        !sure_editor_set(editor, "", "preset", preset)) {
        return false;
    }
    bool changed = true;
    for (int pass = 0; pass <= PASSES && changed; pass++) {
        if (!write_pass(editor, wanted, &changed)) {
            return false;
        }
    }
    return !changed || sure_settings_fail(&editor->settings, NULL,
                                          "the file cannot be made to give this tuning");
}

bool sure_character_file_save(const char *path, const char *preset,
                              const SureTuning *unscaled_tuning, SureError *error)
{
    SureRules rules;
    SureTuning named;
    if (!sure_rules_prepare(&rules, unscaled_tuning, 60, error) ||
        (preset && !sure_tuning_preset(&named, preset, error))) {
        return false;
    }
    Editor editor;
    bool done = sure_editor_open(&editor, path, error) &&
                write_tuning(&editor, preset, unscaled_tuning) && sure_editor_write(&editor);
    sure_editor_close(&editor);
    return done;
}
