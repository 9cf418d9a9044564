// libFuzzer target: any bytes as a level. What loads must be safe to read, draw and play in,
// and its pack must open.
//
// A form feed starts another file. The level is file 0, and a path whose name starts with a digit
// gets the file of that number. The last file, if there are several, is also an override.
// It is loaded with mechanics and without, and only a limit may refuse the one and not the other.
// File 1 is the Tiled project, if it speaks of property types.
#include "surefoot/level.h"
#include "surefoot/mover.h"
#include "surefoot/pack.h"
#include "surefoot/project.h"
#include "surefoot/snapshot.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

typedef struct Archive {
    SureFileData files[10];
    int count;
} Archive;

static void require(bool condition)
{
    if (!condition) {
        abort();
    }
}

static bool read_file(const char *path, SureFileData *data, void *context)
{
    const Archive *archive = context;
    const char *slash = strrchr(path, '/');
    int index = *(slash ? slash + 1 : path) - '0';
    if (index < 0 || index >= archive->count) {
        return false;
    }
    // A copy of its own lets the sanitizer see a read past either end.
    data->size = archive->files[index].size;
    void *copy = malloc(data->size ? data->size : 1);
    data->bytes = copy ? memcpy(copy, archive->files[index].bytes, data->size) : NULL;
    return copy != NULL;
}

static void release_file(SureFileData data, void *context)
{
    (void)context;
    free((void *)data.bytes);
}

static Archive split(const uint8_t *bytes, size_t size)
{
    Archive archive = {0};
    while (archive.count < 10) {
        const uint8_t *feed = memchr(bytes, '\f', size);
        size_t length = feed ? (size_t)(feed - bytes) : size;
        archive.files[archive.count++] = (SureFileData){bytes, length};
        if (!feed) {
            break;
        }
        bytes += length + 1;
        size -= length + 1;
    }
    return archive;
}

static bool holds(SureFileData file, const char *word)
{
    size_t length = strlen(word);
    for (size_t at = 0; at + length <= file.size; at++) {
        if (memcmp((const char *)file.bytes + at, word, length) == 0) {
            return true;
        }
    }
    return false;
}

static bool is_finite(SureRect rect)
{
    return isfinite(rect.x + rect.y + rect.width + rect.height);
}

static void check_part(const SureLevelPart *part, void *context)
{
    const SureLevel *level = context;
    require(part->doubt >= -1 && part->doubt < level->doubt_count);
    require(part->entity >= -1 && part->entity < level->entity_count);
    require(strlen(part->what) + strlen(part->subject) + strlen(part->reason) > 0);
}

static void check_doubts(SureLevel *level)
{
    for (int i = 0; i < level->doubt_count; i++) {
        const SureDoubt *doubt = &level->doubts[i];
        require(*doubt->why && doubt->as_read >= 0 && doubt->as_read < doubt->choice_count);
        for (int j = 0; j < doubt->choice_count; j++) {
            require(strstr(doubt->choices[j].rule, " = ") && !strchr(doubt->choices[j].rule, '\n'));
        }
    }
    sure_level_parts(level, (SureRect){0, 0, 256, 256}, check_part, level);
}

// Every picture is a dot in its corner.
static SureRect measure_picture(const SureImage *image, SureRect source, void *context)
{
    (void)image, (void)context;
    return (SureRect){source.x, source.y, 1, 1};
}

static void check_sprite(const SureSprite *sprite, void *context)
{
    const SureLevel *level = context;
    require(sprite->image >= -1 && sprite->image < level->image_count);
    require(sprite->entity >= -1 && sprite->entity < level->entity_count);
    require(!sprite->thing.generation || sure_world_thing(level->world, sprite->thing));
    require(is_finite(sprite->source) && is_finite(sprite->destination));
}

static void check_properties(const SureProperty *properties, int count)
{
    for (int i = 0; i < count; i++) {
        require(strlen(properties[i].name) + strlen(properties[i].text) < SURE_MAX_FILE_SIZE);
        check_properties(properties[i].items, properties[i].item_count);
    }
}

static void check_pack(const SureLevel *level)
{
    SureError error;
    size_t size = sure_level_pack(level, NULL, NULL, 0, &error);
    if (size == 0) {
        require(strstr(error.message, "too large") != NULL);
        return;
    }
    void *bytes = malloc(size);
    require(bytes && sure_level_pack(level, NULL, bytes, size, NULL) == size);
    SureLevel *unpacked = sure_level_unpack(bytes, size, NULL, NULL, NULL);
    require(unpacked && sure_world_hash(unpacked->world) == sure_world_hash(level->world));
    sure_level_destroy(unpacked);
    free(bytes);
}

static void use(SureLevel *level, const SureLevelOptions *options)
{
    require(is_finite(level->bounds) && isfinite(level->spawn.x + level->spawn.y));
    for (int i = 0; i < level->entity_count; i++) {
        const SureEntity *entity = &level->entities[i];
        require(entity->name && entity->type && entity->id && is_finite(entity->bounds));
        check_properties(entity->properties, entity->property_count);
    }
    for (int i = 0; i < level->decision_count; i++) {
        require(*level->decisions[i].subject && *level->decisions[i].reason);
    }
    SureRect view = {level->spawn.x - 100, level->spawn.y - 100, 200, 200};
    for (int i = 0; i < level->layer_count; i++) {
        sure_level_sprites(level, i, check_sprite, level);
        sure_level_draw(level, i, view, 37.5, check_sprite, level);
    }
    SureBody body;
    SureMover mover;
    require(sure_body_prepare(&body, &options->body, options->tick_rate, NULL));
    sure_mover_init(&mover, &body, level->world, 0, level->spawn);
    for (SureTick tick = 1; tick <= 4; tick++) {
        mover.velocity = (SureVec2){600, 600};
        sure_move(&mover, &body, level->world, tick, 0, NULL);
    }
}

// A stage that is listed is found by its name, though it may be broken.
static void use_stages(SureLevelOptions options)
{
    static const int MOST_STAGES = 4;
    SureError error = {0};
    options.level = NULL;
    SureProject *project = sure_project_open("levels/0", &options, &error);
    require(project ? project->stage_count > 0 : error.status != SURE_OK);
    for (int i = 0; project && i < project->stage_count && i < MOST_STAGES; i++) {
        options.stage = project->stages[i].name;
        SureLevel *level = sure_project_load(project, &options, &error);
        if (level) {
            require(project->stage_count == 1 || strcmp(level->stage, options.stage) == 0);
            use(level, &options);
        }
        sure_level_destroy(level);
    }
    sure_project_destroy(project);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    Archive archive = split(bytes, size);
    SureLevelOptions options = sure_level_options_default();
    options.files = (SureFiles){read_file, release_file, NULL, &archive};
    options.measure_picture = measure_picture;
    if (holds(archive.files[1], "propertyTypes")) {
        options.tiled_project = "1.tiled-project";
    }
    char what[32] = "";
    SureFileData last = archive.files[archive.count - 1];
    SureOverride override = {(SureMeaning)(last.size % 8), what};
    if (archive.count > 1 && last.size < sizeof what) {
        memcpy(what, last.bytes, last.size);
        options.overrides = &override;
        options.override_count = what[0] != '@';
        options.level = what[0] == '@' ? what + 1 : NULL;
    }
    bool opens_plain = false;
    for (int mechanics = 0; mechanics < 2; mechanics++) {
        options.mechanics = options.explain = mechanics;
        SureError error = {0};
        SureLevel *level = sure_level_load("levels/0", &options, &error);
        require(level || (error.status != SURE_OK && error.message[0]));
        require(level || !opens_plain || error.status == SURE_ERROR_LIMIT);
        if (level) {
            use(level, &options);
            check_doubts(level);
            check_pack(level);
        }
        opens_plain = level != NULL;
        sure_level_destroy(level);
    }
    use_stages(options);
    return 0;
}
