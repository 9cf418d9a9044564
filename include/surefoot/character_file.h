/// Character files: INI files that say how a hero moves, looks, sounds and is steered.
#ifndef SURE_CHARACTER_FILE_H
#define SURE_CHARACTER_FILE_H

#include "surefoot/animation.h"
#include "surefoot/camera.h"
#include "surefoot/input.h"
#include "surefoot/level.h"
#include "surefoot/tuning.h"

#ifdef __cplusplus
extern "C" {
#endif

/// The largest character file, in bytes.
#define SURE_MAX_CHARACTER_FILE_SIZE ((size_t)1 << 20)

/// What to play at an event.
typedef struct SureSound {
    uint32_t event;      ///< One SURE_EVENT_ bit.
    const char *path;    ///< Resolved from the character file; empty for silence.
    SureThingKind thing; ///< With SURE_EVENT_THING, the kind that it is for; plain for any.
    uint32_t move;       ///< With SURE_EVENT_MOVE, one SURE_MOVE_EVENT_ bit; 0 for any.
} SureSound;

/// A loaded character file. Only the library makes one. It is read-only and owns all that it points
/// to. What the file leaves out has its default.
typedef struct SureCharacterFile {
    const char *preset; ///< NULL when the file names none.
    double scale;       ///< The file's `scale`, which the next four already include.
    SureTuning tuning;
    SureCameraDef camera;
    double sprite_scale;        ///< For sure_frame_place.
    const SureSheet *sheet;     ///< NULL when the file has no sprite.
    SureTuning unscaled_tuning; ///< As written: what to edit and save.
    SureBindings bindings;

    const SureSound *sounds;
    const SureOverride *overrides; ///< Those of `rules` from `ignore` to `hazard`, as names.
    const char *const *warnings;   ///< Such as an image or a sound that is missing.
    const char *const *files;      ///< Its own path, then those of the sheet, image and sounds.
    int sound_count, override_count, warning_count, file_count;
    bool has_camera; ///< The file has camera settings.
    /// Every line of [level], for SureLevelOptions. Pass these or `overrides`, not both.
    const SureLevelRule *rules;
    int rule_count;
} SureCharacterFile;

/// How to load a character file. Start from sure_character_file_options_default.
typedef struct SureCharacterFileOptions {
    const char *preset; ///< Takes the place of the file's own. NULL to leave it.
    SureFiles files;
    SureAllocator allocator; ///< While it loads, the JSON parser also uses malloc.
} SureCharacterFileOptions;

/// From the disk, with the file's own preset.
SURE_API SureCharacterFileOptions sure_character_file_options_default(void);

/// Loads a character file and its sheet. `options` may be NULL. A file with no setting in it is an
/// error, since that is how one looks while an editor is saving it.
SURE_API SureCharacterFile *sure_character_file_load(const char *path,
                                                     const SureCharacterFileOptions *options,
                                                     SureError *error);

/// The same from bytes in memory. `path` names them in messages, and other files are found from it.
SURE_API SureCharacterFile *sure_character_file_load_memory(const void *bytes, size_t size,
                                                            const char *path,
                                                            const SureCharacterFileOptions *options,
                                                            SureError *error);

/// Frees a character file. NULL is allowed.
SURE_API void sure_character_file_destroy(SureCharacterFile *file);

/// Makes the file on the disk give `unscaled_tuning`, changing only the values that differ and
/// keeping its comments, order and line endings. A file that is missing is created. `preset`
/// becomes the file's preset; NULL leaves that alone. A failure, such as a mistake in the file,
/// leaves it as it was.
SURE_API bool sure_character_file_save(const char *path, const char *preset,
                                       const SureTuning *unscaled_tuning, SureError *error);

/// Writes a rule, such as `solid = Pipes`, into the file's [level] section, with the same care. It
/// takes the place of any rule with the same WHAT and `where`, unless that only adds a `with` to
/// it. Where a comment holds the rule, that line is uncommented, and the old rule commented out.
SURE_API bool sure_character_file_save_rule(const char *path, const char *rule, SureError *error);

#ifdef __cplusplus
}
#endif

#endif
