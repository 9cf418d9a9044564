#include "formats/character/parts.h"

#include "base/words.h"
#include "formats/common/names.h"
#include "formats/level/rule_text.h"
#include "surefoot/character.h"

// Limits on the values that are not tunables.
#define LEAST_SCALE 0.001
#define MOST_SCALE 1000
#define MOST_CAMERA_LENGTH 1e6 // px
#define MOST_DEAD_ZONE 0.95    // of a stick's travel

// The file comes first, so that a pointer to it is a pointer to the whole.
typedef struct OwnedFile {
    SureCharacterFile file;
    SureArena arena;
} OwnedFile;

// No list is longer than the settings and the few paths that are not among them.
typedef struct Loader {
    SureSettings settings;
    const SureCharacterFileOptions *options;
    SureCharacterFile *file;
    SureSound *sounds;
    SureOverride *overrides;
    SureLevelRule *rules;
    const char **warnings, **files;
} Loader;

SureCharacterFileOptions sure_character_file_options_default(void)
{
    return (SureCharacterFileOptions){.files = sure_files_default()};
}

static bool make_lists(Loader *loader)
{
    SureArena *arena = loader->settings.arena;
    SureCharacterFile *file = loader->file;
    size_t room = (size_t)loader->settings.count + 3;
    file->sounds = loader->sounds = sure_arena_allocate(arena, room, sizeof(SureSound));
    file->overrides = loader->overrides = sure_arena_allocate(arena, room, sizeof(SureOverride));
    file->rules = loader->rules = sure_arena_allocate(arena, room, sizeof(SureLevelRule));
    file->warnings = loader->warnings = sure_arena_allocate(arena, room, sizeof(const char *));
    file->files = loader->files = sure_arena_allocate(arena, room, sizeof(const char *));
    if (loader->files) {
        loader->files[file->file_count++] = sure_arena_text(arena, loader->settings.path);
    }
    return sure_settings_have_memory(&loader->settings);
}

// Lists a file that only the game will open, with a warning when it is not there.
static void add_asset(Loader *loader, const char *kind, const char *path)
{
    loader->files[loader->file->file_count++] = path;
    if (!sure_files_exist(&loader->options->files, path)) {
        loader->warnings[loader->file->warning_count++] = sure_arena_format(
            loader->settings.arena, "%s: the %s %s is missing", loader->settings.path, kind, path);
    }
}

static bool read_number(const Loader *loader, const char *section, const char *key, double min,
                        double max, double *value)
{
    const SureSetting *setting = sure_settings_find(&loader->settings, section, key);
    return sure_setting_number(&loader->settings, setting, min, max, value);
}

static bool read_tuning(const Loader *loader)
{
    SureCharacterFile *file = loader->file;
    const SureSettings *settings = &loader->settings;
    if (!sure_character_read_tuning(settings, loader->options->preset, &file->unscaled_tuning,
                                    &file->preset) ||
        !read_number(loader, "", "scale", LEAST_SCALE, MOST_SCALE, &file->scale)) {
        return false;
    }
    SureError cause;
    file->tuning = file->unscaled_tuning;
    return sure_tuning_scale(&file->tuning, file->scale, &cause) ||
           sure_settings_fail(settings, sure_settings_find(settings, "", "scale"), "%s",
                              cause.message);
}

static bool read_camera(const Loader *loader)
{
    SureCameraDef *camera = &loader->file->camera;
    const struct {
        const char *key;
        double *value;
        double min;
    } lengths[] = {{"offset_x", &camera->offset.x, -MOST_CAMERA_LENGTH},
                   {"offset_y", &camera->offset.y, -MOST_CAMERA_LENGTH},
                   {"dead_zone_width", &camera->dead_zone.x, 0},
                   {"dead_zone_height", &camera->dead_zone.y, 0},
                   {"look_ahead", &camera->look_ahead, 0},
                   {"margin", &camera->margin, 0}};
    for (size_t i = 0; i < sizeof lengths / sizeof *lengths; i++) {
        if (!read_number(loader, "camera", lengths[i].key, lengths[i].min, MOST_CAMERA_LENGTH,
                         lengths[i].value)) {
            return false;
        }
        *lengths[i].value *= loader->file->scale;
    }
    return read_number(loader, "camera", "smoothing", 0, 60, &camera->smoothing) &&
           read_number(loader, "camera", "min_zoom", 0.01, 1, &camera->min_zoom);
}

static bool read_sprite(Loader *loader)
{
    SureCharacterFile *file = loader->file;
    const char *sheet_path = NULL;
    if (!read_number(loader, "sprite", "scale", LEAST_SCALE, MOST_SCALE, &file->sprite_scale) ||
        !sure_character_read_sprite(&loader->settings, &loader->options->files, &file->sheet,
                                    &sheet_path)) {
        return false;
    }
    file->sprite_scale *= file->scale;
    if (sheet_path) {
        loader->files[file->file_count++] = sheet_path;
    }
    if (file->sheet) {
        add_asset(loader, "image", file->sheet->image);
    }
    return true;
}

static bool read_sound(Loader *loader, const SureSetting *setting)
{
    SureSound *sound = &loader->sounds[loader->file->sound_count++];
    for (uint32_t event = 1; event; event <<= 1) {
        const char *name = sure_event_name(event);
        sound->event = name && sure_name_equals(name, setting->key) ? event : sound->event;
        name = sure_move_event_name(event);
        if (name && sure_name_equals(name, setting->key)) {
            *sound = (SureSound){.event = SURE_EVENT_MOVE, .move = event};
        }
    }
    for (int kind = SURE_THING_PLAIN + 1; sure_thing_sound_key(kind); kind++) {
        if (sure_name_equals(sure_thing_sound_key(kind), setting->key)) {
            *sound = (SureSound){.event = SURE_EVENT_THING, .thing = (SureThingKind)kind};
        }
    }
    sound->path = "";
    if (*setting->value) {
        if (!sure_setting_path(&loader->settings, setting, &sound->path)) {
            return false;
        }
        add_asset(loader, "sound", sound->path);
    }
    return true;
}

static bool read_binding(const Loader *loader, const SureSetting *setting)
{
    SureBindings *bindings = &loader->file->bindings;
    if (sure_name_is(setting->key, "deadzone")) {
        return sure_setting_number(&loader->settings, setting, 0, MOST_DEAD_ZONE,
                                   &bindings->dead_zone);
    }
    SureError cause;
    return sure_bindings_set(bindings, setting->key, setting->value, &cause) ||
           sure_settings_fail(&loader->settings, setting, "%s", cause.message);
}

static bool read_rule(const Loader *loader, const SureSetting *setting)
{
    SureCharacterFile *file = loader->file;
    SureArena *arena = loader->settings.arena;
    if (sure_span_trim(sure_span(setting->value)).length == 0) {
        return true;
    }
    const char *text = sure_arena_format(arena, "%s = %s", setting->key, setting->value);
    RuleText rule;
    const char *fault = sure_parse_rule(arena, text, &rule);
    if (fault && !sure_takes_any_name(rule.meaning)) {
        return sure_settings_fail(&loader->settings, setting, "%s", fault);
    }
    if (sure_takes_any_name(rule.meaning)) {
        loader->overrides[file->override_count++] = (SureOverride){rule.meaning, setting->value};
    }
    loader->rules[file->rule_count++] = (SureLevelRule){text, file->files[0], setting->line};
    return true;
}

// The sections whose keys are taken as they come.
static bool read_lists(Loader *loader)
{
    SureCharacterFile *file = loader->file;
    for (int i = 0; i < loader->settings.count; i++) {
        const SureSetting *setting = &loader->settings.items[i];
        if ((sure_setting_is_in(setting, "sounds") && !read_sound(loader, setting)) ||
            (sure_setting_is_in(setting, "input") && !read_binding(loader, setting)) ||
            (sure_setting_is_in(setting, "level") && !read_rule(loader, setting))) {
            return false;
        }
        file->has_camera = file->has_camera || sure_setting_is_in(setting, "camera");
        if (setting->replaced_on) {
            loader->warnings[file->warning_count++] = sure_arena_format(
                loader->settings.arena, "%s:%d: %s is set again on line %d, which wins",
                loader->settings.path, setting->line, setting->key, setting->replaced_on);
        }
    }
    return sure_settings_have_memory(&loader->settings);
}

static bool has_a_setting(const SureSettings *settings)
{
    return sure_settings_have_a_key(settings) ||
           sure_settings_fail(settings, NULL,
                              "this file is empty; it needs a setting, such as `preset = snappy`");
}

// Loads from a source, and closes it.
static SureCharacterFile *load(SureSource *source, const SureCharacterFileOptions *options,
                               SureError *error)
{
    SureCharacterFileOptions defaults = sure_character_file_options_default();
    options = options ? options : &defaults;
    OwnedFile draft = {.file = {.scale = 1,
                                .sprite_scale = 1,
                                .camera = sure_camera_def_default(),
                                .bindings = sure_bindings_default()},
                       .arena.allocator = options->allocator};
    OwnedFile *owned = sure_arena_allocate(&draft.arena, 1, sizeof *owned);
    Loader loader = {.options = options, .file = &draft.file};
    bool done = sure_settings_read(&loader.settings, source, &draft.arena, error) &&
                sure_character_check_keys(&loader.settings) && has_a_setting(&loader.settings) &&
                make_lists(&loader) && read_tuning(&loader) && read_camera(&loader) &&
                read_sprite(&loader) && read_lists(&loader);
    sure_source_close(source);
    if (!done || !owned) {
        sure_arena_release(&draft.arena);
        return NULL;
    }
    *owned = draft;
    return &owned->file;
}

SureCharacterFile *sure_character_file_load(const char *path,
                                            const SureCharacterFileOptions *options,
                                            SureError *error)
{
    SureSource source;
    bool opened = sure_source_open(&source, options ? &options->files : NULL, path, error);
    return opened ? load(&source, options, error) : NULL;
}

SureCharacterFile *sure_character_file_load_memory(const void *bytes, size_t size, const char *path,
                                                   const SureCharacterFileOptions *options,
                                                   SureError *error)
{
    SureSource source;
    bool opened = sure_source_from_memory(&source, bytes, size, path, error);
    return opened ? load(&source, options, error) : NULL;
}

void sure_character_file_destroy(SureCharacterFile *file)
{
    if (file) {
        // The arena lives in its own memory, so releasing it frees the file too.
        SureArena arena = ((OwnedFile *)file)->arena;
        sure_arena_release(&arena);
    }
}
