#include "formats/character/editor.h"

#include "formats/common/names.h"

#include <stdio.h>
#include <string.h>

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

bool sure_editor_splice(Editor *editor, size_t start, size_t end, const char *insert)
{
    const char *old = editor->text.text;
    const char *text =
        sure_arena_format(&editor->arena, "%.*s%s%s", (int)start, old, insert, old + end);
    return set_text(editor, text, strlen(text));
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

bool sure_editor_add(Editor *editor, const char *section, const char *key, const char *value)
{
    SureArena *arena = &editor->arena;
    const char *text = editor->text.text;
    const char *newline = editor->newline;
    const SureSetting *last = last_under(editor, section);
    if (last) {
        const char *line = text + last->line_start;
        return sure_editor_splice(editor, last->line_end, last->line_end,
                                  sure_arena_format(arena, "%s%.*s%s = %s", newline,
                                                    (int)strspn(line, " \t"), line, key, value));
    }
    size_t end = editor->text.length;
    if (!*section) {
        size_t at = place_for_preset(editor);
        return sure_editor_splice(
            editor, at, at,
            sure_arena_format(arena, "%s = %s%s%s", key, value, newline, at < end ? newline : ""));
    }
    bool ends_line = end == 0 || text[end - 1] == '\n' || text[end - 1] == '\r';
    const char *finish_line = ends_line ? "" : newline;
    const char *blank_line = end > 0 ? newline : "";
    return sure_editor_splice(editor, end, end,
                              sure_arena_format(arena, "%s%s[%s]%s%s = %s%s", finish_line,
                                                blank_line, section, newline, key, value, newline));
}

static bool was_utf16(const Editor *editor)
{
    SureFileData old = editor->original.data;
    return old.size >= 2 &&
           (!memcmp(old.bytes, "\xFF\xFE", 2) || !memcmp(old.bytes, "\xFE\xFF", 2));
}

bool sure_editor_is_latin_1(const Editor *editor)
{
    return editor->original.converted && !was_utf16(editor);
}

// Latin-1 goes back as it came, since it may really be some other single-byte code. UTF-16 becomes
// UTF-8, and a byte-order mark stays.
bool sure_editor_write(Editor *editor)
{
    const SureSource *original = &editor->original;
    const unsigned char *old = original->data.bytes;
    size_t size = original->data.size;
    bool marked = was_utf16(editor) || (size >= 3 && !memcmp(old, "\xEF\xBB\xBF", 3));
    unsigned char *bytes = sure_arena_allocate(&editor->arena, editor->text.length + 4, 1);
    if (!bytes) {
        return sure_settings_have_memory(&editor->settings);
    }
    memcpy(bytes, "\xEF\xBB\xBF", 4);
    size_t length = marked ? 3 : 0;
    for (const unsigned char *in = (const unsigned char *)editor->text.text; *in; in++) {
        bool is_pair = sure_editor_is_latin_1(editor) && *in >= 0xC2;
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

bool sure_editor_open(Editor *editor, const char *path, SureError *error)
{
    *editor = (Editor){.original = {.path = path, .text = ""}, .text.path = path, .error = error};
    if ((sure_files_exist(NULL, path) && !sure_source_open(&editor->original, NULL, path, error)) ||
        !set_text(editor, editor->original.text, editor->original.length)) {
        return false;
    }
    editor->newline = newline_of(editor->text.text);
    return true;
}

void sure_editor_close(Editor *editor)
{
    sure_arena_release(&editor->arena);
    sure_source_close(&editor->original);
}
