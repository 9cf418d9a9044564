// The parts of a character file, each read from its settings.
#ifndef SURE_FORMATS_PARTS_H
#define SURE_FORMATS_PARTS_H

#include "formats/character/settings.h"
#include "formats/sheet/sheet.h"
#include "surefoot/character_file.h"

// Refuses the first key that means nothing, and suggests the nearest that does.
bool sure_character_check_keys(const SureSettings *settings);

// The key of [sounds] for a kind of thing; NULL for a plain thing, and past the last kind.
const char *sure_thing_sound_key(int kind);

// The preset, or `preset` in its place unless that is NULL, then every tunable. `name` gets the
// name of the preset that was used, or NULL when none was given.
bool sure_character_read_tuning(const SureSettings *settings, const char *preset,
                                SureTuning *tuning, const char **name);

// The same with the file's own preset, for a text that is half way through being edited: it lets
// values clash with each other.
bool sure_character_apply_tunables(const SureSettings *settings, SureTuning *tuning,
                                   const char **name);

// [sprite] and [clips]. `sheet` gets NULL when there is no sprite, and `sheet_path` when there is
// only an image.
bool sure_character_read_sprite(const SureSettings *settings, const SureFiles *files,
                                const SureSheet **sheet, const char **sheet_path);

// Puts the clips of [clips] before a sheet's own, with the frames that they need. A sheet with no
// clips is a grid, whose frames are its cells.
bool sure_character_read_clips(const SureSettings *settings, SureLoadedSheet *loaded);

#endif
