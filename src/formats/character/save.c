// Saving edits the text in place, one value at a time, and reads it again after each edit. So what
// is written is known to load as the tuning that was asked for, however the file is laid out.
#include "formats/character/parts.h"

#include "formats/common/names.h"

#include <stdio.h>
#include <string.h>

// A value can undo an earlier one, as jump.speed does jump.height, and a further pass mends that.
#define PASSES 3

typedef struct Editor {
    SureSource text; // only its path, text and length
    const char *newline;
    SureArena arena;
    SureSettings settings;
    SureTuning tuning; // what the text gives now
    const char *preset;
    SureError *error;
} Editor;

// Replaces the editor's text. `text` may point into the old one.
static bool set_text(Editor *editor, const char *text, size_t length)
{
    SureArena old = editor->arena;
    editor->arena = (SureArena){0};
    editor->text.text = sure_arena_format(&editor->arena, "%.*s", (int)length, text);
    editor->text.length = strlen(editor->text.text);
    editor->arena.failed = editor->arena.failed || old.failed;
    sure_arena_release(&old);
    return sure_settings_read(&editor->settings, &editor->text, &editor->arena, editor->error) &&
           sure_character_check_keys(&editor->settings) &&
           sure_character_apply_tunables(&editor->settings, &editor->tuning, &editor->preset);
}

static bool splice(Editor *editor, size_t start, size_t end, const char *insert)
{
    const char *old = editor->text.text;
    const char *text =
        sure_arena_format(&editor->arena, "%.*s%s%s", (int)start, old, insert, old + end);
    return set_text(editor, text, strlen(text));
}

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
        return splice(editor, setting->value_start, setting->value_end, value);
    }
    int width = (int)(room > length + 1 ? room : length + 2);
    return splice(editor, setting->value_start, setting->value_end + spaces,
                  sure_arena_format(&editor->arena, "%-*s", width, value));
}

// The last line under a heading, the heading's own if need be; NULL when there is none.
static const SureSetting *last_under(const Editor *editor, const char *heading)
{
    for (int i = editor->settings.count - 1; i >= 0; i--) {
        if (sure_name_equals(editor->settings.items[i].heading, heading)) {
            return &editor->settings.items[i];
        }
    }
    return NULL;
}

// Before the first section and the comments that lead into it, but after the file's own title.
static size_t place_for_preset(const Editor *editor)
{
    const char *text = editor->text.text;
    size_t first = editor->settings.count ? editor->settings.items[0].line_start : strlen(text);
    char gap[sizeof "\r\n\r\n"]; // a blank line
    (void)snprintf(gap, sizeof gap, "%s%s", editor->newline, editor->newline);
    const char *found = strstr(text, gap);
    return found && found < text + first ? (size_t)(found - text) + strlen(gap) : 0;
}

static bool add_setting(Editor *editor, const char *section, const char *key, const char *value)
{
    SureArena *arena = &editor->arena;
    const char *text = editor->text.text;
    const char *newline = editor->newline;
    const SureSetting *last = last_under(editor, section);
    if (last) {
        const char *line = text + last->line_start;
        return splice(editor, last->line_end, last->line_end,
                      sure_arena_format(arena, "%s%.*s%s = %s", newline, (int)strspn(line, " \t"),
                                        line, key, value));
    }
    size_t end = editor->text.length;
    if (!*section) {
        size_t at = place_for_preset(editor);
        return splice(
            editor, at, at,
            sure_arena_format(arena, "%s = %s%s%s", key, value, newline, at < end ? newline : ""));
    }
    bool ends_line = end == 0 || text[end - 1] == '\n' || text[end - 1] == '\r';
    const char *finish_line = ends_line ? "" : newline;
    const char *blank_line = end > 0 ? newline : "";
    return splice(editor, end, end,
                  sure_arena_format(arena, "%s%s[%s]%s%s = %s%s", finish_line, blank_line, section,
                                    newline, key, value, newline));
}

static bool write_setting(Editor *editor, const char *section, const char *key, const char *value)
{
    const SureSetting *setting = sure_settings_find(&editor->settings, section, key);
    if (setting) {
        return replace_value(editor, setting, value);
    }
    return add_setting(editor, section, key, value);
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
        if (!follows && !write_setting(editor, tunable->section, tunable->name, value)) {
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
        !write_setting(editor, "", "preset", preset)) {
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

// Latin-1 goes back as it came, since it may really be some other single-byte code. UTF-16 becomes
// UTF-8, and a byte-order mark stays.
static bool write_file(Editor *editor, const SureSource *original)
{
    const unsigned char *old = original->data.bytes;
    size_t size = original->data.size;
    bool was_utf16 = size >= 2 && (!memcmp(old, "\xFF\xFE", 2) || !memcmp(old, "\xFE\xFF", 2));
    bool marked = was_utf16 || (size >= 3 && !memcmp(old, "\xEF\xBB\xBF", 3));
    unsigned char *bytes = sure_arena_allocate(&editor->arena, editor->text.length + 4, 1);
    if (!bytes) {
        return sure_settings_have_memory(&editor->settings);
    }
    memcpy(bytes, "\xEF\xBB\xBF", 4);
    size_t length = marked ? 3 : 0;
    for (const unsigned char *in = (const unsigned char *)editor->text.text; *in; in++) {
        bool is_pair = original->converted && !was_utf16 && *in >= 0xC2;
        bytes[length++] = is_pair ? (unsigned char)(in[0] << 6 | (in[1] & 0x3F)) : *in;
        in += is_pair;
    }
    return sure_file_write(original->path, bytes, length, editor->error);
}

static const char *newline_of(const char *text)
{
    text += strcspn(text, "\r\n");
    if (*text != '\r') {
        return "\n";
    }
    if (text[1] == '\n') {
        return "\r\n";
    }
    return "\r";
}

bool sure_character_file_save(const char *path, const char *preset,
                              const SureTuning *unscaled_tuning, SureError *error)
{
    SureRules rules;
    SureTuning named;
    SureSource original = {.path = path, .text = ""};
    if (!sure_rules_prepare(&rules, unscaled_tuning, 60, error) ||
        (preset && !sure_tuning_preset(&named, preset, error)) ||
        (sure_files_exist(NULL, path) && !sure_source_open(&original, NULL, path, error))) {
        return false;
    }
    Editor editor = {.text.path = path, .error = error};
    bool done = set_text(&editor, original.text, original.length);
    editor.newline = newline_of(editor.text.text);
    done = done && write_tuning(&editor, preset, unscaled_tuning) && write_file(&editor, &original);
    sure_arena_release(&editor.arena);
    sure_source_close(&original);
    return done;
}
