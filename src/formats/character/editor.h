// Edits the text of a character file in place, and reads it again after each edit.
#ifndef SURE_FORMATS_EDITOR_H
#define SURE_FORMATS_EDITOR_H

#include "formats/character/parts.h"

typedef struct Editor {
    SureSource original;
    SureSource text; // only its path, text and length
    const char *newline;
    SureArena arena;
    SureSettings settings;
    SureTuning tuning; // what the text gives now
    const char *preset;
    SureError *error;
} Editor;

// A file that is missing is an empty text. Close the editor even after a failure.
bool sure_editor_open(Editor *editor, const char *path, SureError *error);
void sure_editor_close(Editor *editor);

// Puts `insert` in place of a part of the text. Like every edit, it frees all that is in the arena.
bool sure_editor_splice(Editor *editor, size_t start, size_t end, const char *insert);

// Adds a line at the end of a section, and the section too if need be.
bool sure_editor_add(Editor *editor, const char *section, const char *key, const char *value);

// Replaces a setting's value, or adds the setting.
bool sure_editor_set(Editor *editor, const char *section, const char *key, const char *value);

// Whether the file is written back with one byte for each character.
bool sure_editor_is_latin_1(const Editor *editor);

bool sure_editor_write(Editor *editor);

#endif
