#include "base/path.h"
#include "formats/common/names.h"
#include "formats/doubts/doubts.h"
#include "formats/level/overrides.h"
#include "formats/level/readers.h"
#include "formats/level/stages.h"
#include "formats/level/things.h"
#include "surefoot/pack.h"
#include "surefoot/snapshot.h"

#include <limits.h>
#include <string.h>

SureLevelOptions sure_level_options_default(void)
{
    return (SureLevelOptions){.tick_rate = sure_world_def_default().tick_rate,
                              .body = sure_body_def_default(),
                              .scale = 1};
}

static bool has_extension(const char *path, const char *choices)
{
    const char *dot = strrchr(file_name_of(path), '.');
    return dot && sure_name_is(dot, choices);
}

const char *sure_file_stem(SureArena *arena, const char *path)
{
    const char *name = file_name_of(path);
    const char *dot = strrchr(name, '.');
    return sure_arena_format(arena, "%.*s", dot ? (int)(dot - name) : INT_MAX, name);
}

const char *sure_room_name(Loader *loader, const char *path)
{
    return sure_file_stem(&loader->kept, path);
}

const char *sure_options_text(SureArena *arena, const SureLevelOptions *options)
{
    size_t size = sure_level_options_write(options, NULL, 0) + 1;
    char *text = sure_arena_allocate(arena, size, 1);
    if (!text) {
        return "";
    }
    sure_level_options_write(options, text, size);
    return text;
}

void sure_add_only_room(Loader *loader, SureRect bounds, const SureProperty *properties, int count)
{
    const char *name = sure_room_name(loader, loader->path);
    const char *wanted = loader->options->level;
    if (wanted && *wanted && !sure_name_equals(wanted, name)) {
        sure_set_refusal(
            loader, SURE_ERROR_ARGUMENT,
            "there is no level \"%s\": only an LDtk project or a Tiled world has several", wanted);
    }
    (void)LIST_ADD(&loader->kept, loader->rooms,
                   (SureRoom){name, "", bounds, 0, true, properties, count});
}

// Like a Tiled map it has layers, but they are the names of pictures. The spelling is LDtk's.
static bool is_simplified_export(const cJSON *root)
{
    return sure_json_get(root, "uniqueIdentifer") || sure_json_get(root, "neighbourLevels");
}

static bool is_tiled_world(const cJSON *root)
{
    const char *type = sure_json_text(root, "type", "");
    return sure_name_is(type, "world") ||
           (!*type && !sure_json_get(root, "layers") &&
            (sure_json_get(root, "maps") || sure_json_get(root, "patterns")));
}

// Says what a file is when it is one that people mistake for a level.
static const char *other_kind(const cJSON *root)
{
    const char *type = sure_json_text(root, "type", "");
    if (sure_name_is(type, "tileset") || sure_json_get(root, "tilecount")) {
        return "a Tiled tileset; open a map that uses it";
    }
    if (sure_name_is(type, "template")) {
        return "a Tiled template; open a map that uses it";
    }
    if (is_tiled_world(root)) {
        return "a Tiled world, which cannot be a map of another";
    }
    if (sure_json_get(root, "layerInstances")) {
        return "one level of an LDtk project; open the .ldtk file, with --level for this level";
    }
    if (is_simplified_export(root)) {
        return "LDtk's simplified export, which does not say what is solid; open the .ldtk file";
    }
    if (sure_json_get(root, "propertyTypes") || sure_json_get(root, "folders")) {
        return "a Tiled project; open one of its maps";
    }
    if (sure_json_get(root, "frames")) {
        return "a sprite sheet; name it in a character file";
    }
    if (sure_json_get(root, "levels") || sure_json_get(root, "worlds")) {
        return "an LDtk project, where a Tiled map is needed";
    }
    return "neither an LDtk project nor a Tiled map";
}

static bool is_ldtk(const Document *document)
{
    const cJSON *root = document->root;
    return !document->is_xml && (sure_json_get(root, "levels") || sure_json_get(root, "worlds"));
}

bool sure_check_tiled_map(const Document *document)
{
    const cJSON *root = document->root;
    const char *type = sure_json_text(root, "type", "");
    return sure_name_is(type, "map") ||
           (!*type && sure_json_get(root, "layers") && !is_simplified_export(root)) ||
           sure_refuse_at(document, root, SURE_ERROR_FORMAT, "this is not a level: it is %s",
                          other_kind(root));
}

// Parses the level's own file. For a text level it returns NULL, and leaves `text` open.
static const Document *open_level(Loader *loader, const void *bytes, size_t size, SureSource *text)
{
    const Document *borrowed = sure_borrow_document(loader, loader->path);
    if (borrowed) {
        return borrowed;
    }
    SureSource source;
    SureError error;
    if (!sure_source_from_memory(&source, bytes, size, loader->path, &error)) {
        sure_pass_on(loader, &error);
        return NULL;
    }
    size_t start = sure_source_start(&source);
    if (start == source.length || strchr("{[<", source.text[start]) ||
        has_extension(loader->path, "ldtk json tmj world")) {
        return sure_parse_document(loader, source);
    }
    *text = source;
    return NULL;
}

static void read_level(Loader *loader, const void *bytes, size_t size)
{
    SureSource text = {0};
    const Document *document = open_level(loader, bytes, size, &text);
    loader->stage = sure_wanted_stage(loader);
    loader->level.stage = "";
    if (loader->stage >= 0) {
        const char *name = loader->survey->stages.items[loader->stage].name;
        loader->level.stage = sure_arena_text(&loader->kept, name);
    }
    if (text.text) {
        sure_read_text_level(loader, &text);
        sure_source_close(&text);
    } else if (!document || sure_failed(loader)) {
        return;
    } else if (is_ldtk(document)) {
        sure_read_ldtk(document);
    } else if (is_tiled_world(document->root)) {
        sure_read_tiled_world(document);
    } else if (sure_check_tiled_map(document)) {
        sure_read_tiled(document);
    }
}

static void survey_pack(Loader *loader, SureFileData file)
{
    SureError error;
    SureLevel *level =
        sure_level_unpack(file.bytes, file.size, loader->path, &loader->kept.allocator, &error);
    if (!level) {
        sure_pass_on(loader, &error);
        return;
    }
    const char *name = sure_packed_stage(level, &loader->kept);
    (void)LIST_ADD(&loader->scratch, loader->new_survey->rooms,
                   (SurveyedRoom){.name = name, .own_name = name});
    sure_level_destroy(level);
}

void sure_survey_level(Loader *loader, const void *bytes, size_t size)
{
    if (sure_is_pack(bytes, size)) {
        survey_pack(loader, (SureFileData){bytes, size});
        return;
    }
    if (!sure_prepare_overrides(loader)) {
        return;
    }
    Survey *survey = loader->new_survey;
    SureSource text = {0};
    const Document *document = open_level(loader, bytes, size, &text);
    sure_source_close(&text);
    if (document && is_ldtk(document)) {
        sure_survey_ldtk(document);
    } else if (document && is_tiled_world(document->root)) {
        sure_survey_tiled_world(document);
    } else if (!document || sure_check_tiled_map(document)) {
        const char *name = sure_room_name(loader, loader->path);
        (void)LIST_ADD(&loader->scratch, survey->rooms,
                       (SurveyedRoom){.name = name, .own_name = name});
    }
    sure_list_references(loader);
    survey->documents = loader->opened;
    survey->references = loader->references.items;
    survey->reference_count = loader->references.count;
}

// Stands in for the likeliest ground in a load that finds no doubts.
static const char *fullest_layer(Loader *loader)
{
    SureDecision fullest = {.layer = loader->layer_names.items[0]};
    for (size_t i = 0; i < loader->decisions.count; i++) {
        SureDecision decision = loader->decisions.items[i];
        if (decision.count > fullest.count && strcmp(decision.subject, "image") != 0 &&
            !(sure_name_says(loader, decision.layer) & SAYS_BACKGROUND)) {
            fullest = decision;
        }
    }
    return fullest.layer;
}

static void refuse_for_want_of_floor(Loader *loader)
{
    const char *names = "";
    for (size_t i = 0; i < loader->layer_names.count && strlen(names) < 500; i++) {
        names = sure_arena_format(&loader->scratch, "%s%s\"%.80s\"", names, i ? ", " : "",
                                  loader->layer_names.items[i]);
    }
    const char *part = "it";
    if (*loader->level.stage) {
        part = sure_arena_format(&loader->scratch, "the stage %.80s", loader->level.stage);
    }
    if (!*names) {
        sure_set_refusal(loader, SURE_ERROR_FORMAT, "nothing in %s is solid: it has no layers",
                         part);
        return;
    }
    if (sure_failed(loader)) {
        return;
    }
    sure_world_seal(loader->level.world);
    const char *ground = sure_likeliest_ground(loader);
    sure_set_refusal(loader, SURE_ERROR_FORMAT,
                     "nothing in %s is solid. Its layers are %s. Say which is the ground, as in "
                     "--solid \"%.80s\"",
                     part, names, ground ? ground : fullest_layer(loader));
}

// The hero goes above the spawn's layer and below one that is called a foreground, but never
// behind the ground.
static void mark_front_layers(Loader *loader)
{
    bool in_front = false;
    for (size_t i = 0; i < loader->layers.count; i++) {
        const LayerArt *art = &loader->art.items[i];
        bool is_over_spawn = loader->spawn.rank > 0 && art->order > loader->spawn.order;
        in_front |= art->order > loader->backing_order && (is_over_spawn || art->is_foreground);
        loader->layers.items[i].in_front = in_front;
    }
}

static void finish(Loader *loader)
{
    SureLevel *level = &loader->level;
    bool is_first = true;
    for (size_t i = 0; i < loader->rooms.count; i++) {
        const SureRoom *room = &loader->rooms.items[i];
        if (room->loaded) {
            level->bounds = is_first ? room->bounds : rect_union(level->bounds, room->bounds);
            is_first = false;
        }
    }
    sure_place_edges(loader);
    sure_add_things(loader);
    sure_claim_typed_spawn(loader);
    sure_match_ignored_rooms(loader);
    sure_check_unused_overrides(loader);
    const unsigned floors = MEANING_BIT(SURE_MEANS_SOLID) | MEANING_BIT(SURE_MEANS_ONE_WAY);
    if (!(loader->meanings & floors) && loader->documents && !loader->options->allow_no_ground) {
        refuse_for_want_of_floor(loader);
    }
    if (sure_failed(loader)) {
        return;
    }
    sure_choose_spawn(loader);
    mark_front_layers(loader);
    sure_list_references(loader);
    sure_world_seal(level->world);
    sure_find_doubts(loader);
}

#define PUBLISH(list, count_field)                                                                 \
    (data->level.list = loader->list.items, data->level.count_field = (int)loader->list.count)

static SureLevel *hand_over(Loader *loader)
{
    loader->level.name = sure_arena_text(&loader->kept, file_name_of(loader->path));
    loader->level.tuning = sure_tuning_default();
    loader->level.options = sure_options_text(&loader->kept, loader->options);
    LevelData *data = sure_arena_allocate(&loader->kept, 1, sizeof *data);
    if (sure_failed(loader)) {
        return NULL;
    }
    *data = (LevelData){loader->level, loader->art.items, loader->art.count, loader->kept,
                        loader->catalogue};
    PUBLISH(goals, goal_count);
    PUBLISH(rooms, room_count);
    PUBLISH(entities, entity_count);
    PUBLISH(images, image_count);
    PUBLISH(layers, layer_count);
    PUBLISH(decisions, decision_count);
    PUBLISH(warnings, warning_count);
    PUBLISH(files, file_count);
    PUBLISH(references, reference_count);
    return &data->level;
}

// One try at loading. `*retry` says whether a lenient one might find the solids that this did not.
static SureLevel *attempt(Loader *loader, const void *bytes, size_t size, bool *retry)
{
    const SureLevelOptions *options = loader->options;
    loader->kept.allocator = options->allocator;
    loader->scratch.allocator = options->allocator;
    if (options->explain) {
        loader->catalogue = sure_arena_allocate(&loader->kept, 1, sizeof *loader->catalogue);
    }
    if (sure_start_world(loader) && sure_prepare_overrides(loader) &&
        LIST_ADD(&loader->kept, loader->files, sure_arena_text(&loader->kept, loader->path))) {
        read_level(loader, bytes, size);
    }
    *retry = !sure_failed(loader) && loader->could_be_lenient && !loader->lenient &&
             !(loader->meanings & MEANING_BIT(SURE_MEANS_SOLID)) &&
             !(options->mechanics ? loader->has_ignored_ground
                                  : sure_override_matched(loader, SURE_MEANS_NOTHING));
    SureLevel *level = NULL;
    if (!*retry && !loader->failed) {
        finish(loader);
        level = hand_over(loader);
    }
    sure_close_documents(loader);
    sure_arena_release(&loader->scratch);
    if (!level) {
        sure_world_destroy(loader->level.world);
        sure_arena_release(&loader->kept);
    }
    return level;
}

SureLevel *sure_load_level(SureFileData file, const char *path, const SureLevelOptions *options,
                           const Survey *survey, SureError *error)
{
    // A file past the limit is refused below, unread.
    if (file.size <= SURE_MAX_FILE_SIZE && sure_is_pack(file.bytes, file.size)) {
        return sure_load_packed(file, path, options, error);
    }
    SureLevelOptions defaults = sure_level_options_default();
    SureError unwanted;
    Loader start = {.options = options ? options : &defaults,
                    .path = path,
                    .survey = survey,
                    .error = error ? error : &unwanted};
    Loader loader = start;
    bool retry = false;
    SureLevel *level = attempt(&loader, file.bytes, file.size, &retry);
    if (retry) {
        start.lenient = true;
        level = attempt(&start, file.bytes, file.size, &retry);
    }
    return level;
}

SureLevel *sure_level_load_memory(const void *bytes, size_t size, const char *path,
                                  const SureLevelOptions *options, SureError *error)
{
    if (!bytes && size > 0) {
        sure_set_error(error, SURE_ERROR_ARGUMENT, "the bytes of the level are NULL");
        return NULL;
    }
    SureFileData file = {bytes, size};
    path = path ? path : "level";
    if (options && options->stage && *options->stage) {
        return sure_load_stage(file, path, options, error);
    }
    return sure_load_level(file, path, options, NULL, error);
}

SureLevel *sure_level_load(const char *path, const SureLevelOptions *options, SureError *error)
{
    const SureFiles *files = options ? &options->files : NULL;
    SureFileData data;
    if (!sure_files_read(files, path, &data, error)) {
        return NULL;
    }
    SureLevel *level = sure_level_load_memory(data.bytes, data.size, path, options, error);
    sure_files_release(files, &data);
    return level;
}
