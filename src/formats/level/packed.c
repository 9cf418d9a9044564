// A pack, where a level file is expected. The core reads it; this adds what needs the disk, and
// refuses the options that can no longer apply.
#include "formats/level/overrides.h"
#include "formats/level/readers.h"
#include "surefoot/pack.h"

#include <string.h>

static bool has_line(const char *text, const char *line, size_t length)
{
    while (*text) {
        size_t found = strcspn(text, "\n");
        if (found == length && memcmp(text, line, length) == 0) {
            return true;
        }
        text += found + (text[found] != '\0');
    }
    return false;
}

// The stage that a project lists for a pack is the whole of it.
static bool names_whole_pack(const SureLevel *level, SureArena *arena, const char *stage)
{
    return stage && sure_same_name(stage, sure_packed_stage(level, arena));
}

// Mechanics and the scale have values even when nobody chose them, so they are not held against it.
static bool check_options(LevelData *data, const char *path, const SureLevelOptions *options,
                          SureError *error)
{
    const SureLevel *level = &data->level;
    int tick_rate = sure_world_tick_rate(level->world);
    if (options->tick_rate != tick_rate) {
        sure_set_error_at(error, SURE_ERROR_MISMATCH, path, 0, 0,
                          "it was packed for %d ticks a second, not %d; pack %s again with --hz %d",
                          tick_rate, options->tick_rate, level->name, options->tick_rate);
        return false;
    }
    SureLevelOptions chosen = *options;
    chosen.mechanics = false;
    chosen.scale = 1;
    if (names_whole_pack(level, &data->arena, chosen.stage)) {
        chosen.stage = NULL;
    }
    const char *lines = sure_options_text(&data->arena, &chosen);
    for (const char *line = lines; *line; line = strchr(line, '\n') + 1) {
        size_t length = strcspn(line, "\n");
        if (!has_line(level->options, line, length)) {
            sure_set_error_at(
                error, SURE_ERROR_MISMATCH, path, 0, 0,
                "it was packed without \"%.*s\", and a pack cannot be read in another "
                "way; use %s, or pack that again",
                (int)length, line, level->name);
            return false;
        }
    }
    return true;
}

// Lists the pack and its images as a reader would have, with a warning for each that is missing.
static void list_files(LevelData *data, const char *path, const SureFiles *files)
{
    SureLevel *level = &data->level;
    size_t count = (size_t)level->image_count;
    const char **paths = sure_arena_allocate(&data->arena, count + 1, sizeof *paths);
    const char **warnings = sure_arena_allocate(&data->arena, count, sizeof *warnings);
    if (!paths || !warnings) {
        return;
    }
    paths[0] = sure_arena_text(&data->arena, path);
    for (size_t i = 0; i < count; i++) {
        SureImage *image = (SureImage *)&level->images[i];
        paths[i + 1] = image->path;
        // A game that has only the core goes by what the pack says, and leaves the image out.
        const char *fault = NULL;
        if (image->missing) {
            fault = "was missing when the level was packed; pack it again for a game to draw it";
        }
        image->missing = !sure_files_exist(files, image->path);
        if (image->missing) {
            fault = "is missing";
        }
        if (fault && level->warning_count < MAX_WARNINGS) {
            warnings[level->warning_count++] =
                sure_arena_format(&data->arena, "%s: the image %s %s", path, image->path, fault);
        }
    }
    level->files = paths;
    level->file_count = 1;
    level->references = paths + 1;
    level->reference_count = level->image_count;
    level->warnings = warnings;
}

const char *sure_packed_stage(const SureLevel *level, SureArena *arena)
{
    return *level->stage ? sure_arena_text(arena, level->stage)
                         : sure_file_stem(arena, level->name);
}

SureLevel *sure_load_packed(SureFileData file, const char *path, const SureLevelOptions *options,
                            SureError *error)
{
    SureLevel *level =
        sure_level_unpack(file.bytes, file.size, path, options ? &options->allocator : NULL, error);
    if (!level) {
        return NULL;
    }
    LevelData *data = (LevelData *)level;
    list_files(data, path, options ? &options->files : NULL);
    bool ok = !options || check_options(data, path, options, error);
    if (data->arena.failed) {
        sure_set_error_at(error, SURE_ERROR_MEMORY, path, 0, 0, "out of memory");
    } else if (ok) {
        return level;
    }
    sure_level_destroy(level);
    return NULL;
}
