// Packed levels: that they hold all that their source did, and that no bytes can do harm.
#include "maps.h"

#include "base/bytes.h"
#include "formats/common/folder.h"
#include "support/heap.h"
#include "surefoot/pack.h"
#include "surefoot/project.h"
#include "surefoot/snapshot.h"

#include <math.h>
#include <stdlib.h>

#define YARD SUREFOOT_SOURCE_DIR "/tests/released/0.2.0/packs/yard.tmx"
#define HALLS SUREFOOT_SOURCE_DIR "/tests/released/0.2.0/packs/halls.ldtk"

enum {
    VERSION_AT = 8,
    CHECKSUM_SIZE = 8
};

typedef struct Bytes {
    unsigned char *at;
    size_t size;
} Bytes;

static const SureLevel *load_from_disk(const char *path)
{
    options.files = sure_files_default();
    options.mechanics = true;
    const SureLevel *level = try_path(path);
    if (!level) {
        fail_msg("%s", error.message);
    }
    return level;
}

static Bytes pack(const SureLevel *level, const SurePackDef *def)
{
    size_t size = sure_level_pack(level, def, NULL, 0, &error);
    if (size == 0) {
        fail_msg("%s", error.message);
        abort();
    }
    Bytes bytes = {malloc(size + 1), size}; // with room to make it too long
    assert_int_equal(sure_level_pack(level, def, bytes.at, size, NULL), size);
    return bytes;
}

static SureLevel *unpack(Bytes bytes, const char *path)
{
    SureLevel *level = sure_level_unpack(bytes.at, bytes.size, path, NULL, &error);
    if (!level) {
        fail_msg("%s", error.message);
    }
    return level;
}

static void mend_checksum(Bytes bytes)
{
    ByteWriter writer = sure_writer(bytes.at, bytes.size);
    for (size_t i = 0; i < bytes.size - CHECKSUM_SIZE; i++) {
        sure_write_uint(&writer, bytes.at[i], 1);
    }
    sure_write_checksum(&writer);
}

// The next functions hash all that the API tells of a level, with no help from the pack's tables.

#define HASH_NUMBERS(hash, ...)                                                                    \
    hash_numbers(hash, (double[]){__VA_ARGS__}, COUNT(((double[]){__VA_ARGS__})))
#define HASH_TEXTS(hash, ...) hash_texts(hash, (const char *[]){__VA_ARGS__, NULL})
#define POINT(point) (point).x, (point).y
#define RECT(rect) POINT(rect), (rect).width, (rect).height
#define ID(id) (id).index, (id).generation

static void hash_numbers(ByteWriter *hash, const double *numbers, int count)
{
    for (int i = 0; i < count; i++) {
        sure_write_double(hash, numbers[i]);
    }
}

static void hash_texts(ByteWriter *hash, const char *const *texts)
{
    for (; *texts; texts++) {
        for (size_t i = 0, length = strlen(*texts); i <= length; i++) {
            sure_write_uint(hash, (unsigned char)(*texts)[i], 1);
        }
    }
}

// NOLINTNEXTLINE(misc-no-recursion)
static void hash_properties(ByteWriter *hash, const SureProperty *properties, int count)
{
    HASH_NUMBERS(hash, count);
    for (int i = 0; i < count; i++) {
        const SureProperty *property = &properties[i];
        HASH_TEXTS(hash, property->name, property->text);
        HASH_NUMBERS(hash, property->type, property->number, POINT(property->point));
        hash_properties(hash, property->items, property->item_count);
    }
}

static uint64_t hash_of_entities(const SureLevel *level)
{
    ByteWriter hash = sure_writer(NULL, 0);
    for (int i = 0; i < level->entity_count; i++) {
        const SureEntity *entity = &level->entities[i];
        HASH_TEXTS(&hash, entity->name, entity->type, entity->id, entity->layer);
        HASH_NUMBERS(&hash, entity->meaning, POINT(entity->position), RECT(entity->bounds),
                     entity->rotation, ID(entity->shape), entity->drawn, ID(entity->thing));
        hash_properties(&hash, entity->properties, entity->property_count);
        for (int j = 0; j < entity->tag_count; j++) {
            HASH_TEXTS(&hash, entity->tags[j]);
        }
        for (int j = 0; j < entity->point_count; j++) {
            HASH_NUMBERS(&hash, POINT(entity->points[j]));
        }
    }
    return hash.hash;
}

static uint64_t hash_of_overview(const SureLevel *level)
{
    ByteWriter hash = sure_writer(NULL, 0);
    HASH_TEXTS(&hash, level->format, level->version, level->spawn_reason, level->stage, level->name,
               level->options);
    HASH_NUMBERS(&hash, RECT(level->bounds), POINT(level->tile_size), level->background,
                 POINT(level->spawn), level->spawn_guessed, level->goal_is_all);
    for (int i = 0; i < level->goal_count; i++) {
        HASH_NUMBERS(&hash, RECT(level->goals[i]));
    }
    for (int i = 0; i < level->room_count; i++) {
        const SureRoom *room = &level->rooms[i];
        HASH_TEXTS(&hash, room->name, room->world);
        HASH_NUMBERS(&hash, RECT(room->bounds), room->depth, room->loaded);
        hash_properties(&hash, room->properties, room->property_count);
    }
    for (int i = 0; i < level->image_count; i++) {
        HASH_NUMBERS(&hash, level->images[i].key, level->images[i].missing);
    }
    for (int i = 0; i < level->decision_count; i++) {
        const SureDecision *decision = &level->decisions[i];
        HASH_TEXTS(&hash, decision->layer, decision->subject, decision->reason);
        HASH_NUMBERS(&hash, decision->meaning, decision->count);
    }
    return hash.hash;
}

static void hash_sprite(const SureSprite *sprite, void *hash)
{
    HASH_NUMBERS(hash, sprite->image, sprite->color, RECT(sprite->source),
                 RECT(sprite->destination), sprite->flip_x, sprite->flip_y, sprite->rotation,
                 sprite->entity, ID(sprite->platform), ID(sprite->thing));
    for (int i = 0; i < sprite->frame_count; i++) {
        const SureSpriteFrame *frame = &sprite->frames[i];
        HASH_NUMBERS(hash, frame->image, RECT(frame->source), frame->duration);
    }
}

// Every sprite as it was placed, and a frame after the hero has run for a while.
static uint64_t hash_of_play(const SureLevel *level, int ticks)
{
    SureTuning tuning;
    SureRules rules;
    assert_true(sure_tuning_preset(&tuning, "acrobat", NULL));
    assert_true(sure_rules_prepare(&rules, &tuning, sure_world_tick_rate(level->world), NULL));
    SureGameDef def = sure_level_game_def(level, &rules, level->spawn);
    SureGame game;
    sure_game_init(&game, &def);
    for (int tick = 0; tick < ticks; tick++) {
        sure_game_step(&game, &def, sure_buttons(SURE_BUTTON_RIGHT, 0), NULL);
    }
    ByteWriter hash = sure_writer(NULL, 0);
    SureRect view = {game.hero.mover.position.x - 240, game.hero.mover.position.y - 135, 480, 270};
    for (int i = 0; i < level->layer_count; i++) {
        const SureLayer *layer = &level->layers[i];
        HASH_TEXTS(&hash, layer->name);
        HASH_NUMBERS(&hash, layer->tint, POINT(layer->parallax), POINT(layer->anchor),
                     POINT(layer->repeat), layer->in_front, RECT(layer->clip));
        sure_level_sprites(level, i, hash_sprite, &hash);
        sure_level_draw_game(level, i, view, ticks - 0.5, &game, &def, hash_sprite, &hash);
    }
    return hash.hash ^ sure_game_hash(&game);
}

static void assert_round_trip(const SureLevel *source)
{
    enum {
        TICKS = 70
    };
    Bytes bytes = pack(source, NULL);
    SureLevel *level = unpack(bytes, NULL);
    Bytes again = pack(level, NULL);
    bool is_same = sure_world_hash(level->world) == sure_world_hash(source->world) &&
                   hash_of_overview(level) == hash_of_overview(source) &&
                   hash_of_entities(level) == hash_of_entities(source) &&
                   hash_of_play(level, TICKS) == hash_of_play(source, TICKS) &&
                   again.size == bytes.size && memcmp(again.at, bytes.at, bytes.size) == 0;
    if (!is_same) {
        fail_msg("%s is not the same when it is packed", source->files[0]);
    }
    assert_true(level->is_packed && !source->is_packed);
    sure_level_destroy(level);
    free(again.at);
    free(bytes.at);
}

typedef struct Walk {
    const char *folder;
    int levels;
} Walk;

// NOLINTNEXTLINE(misc-no-recursion)
static void round_trip_each(const char *name, void *context)
{
    Walk *walk = context;
    const char *path = text("%s/%s", walk->folder, name);
    const char *ending = strrchr(name, '.');
    if (*name == '.') {
        return;
    }
    if (!sure_files_exist(NULL, path)) {
        Walk inner = {path, 0};
        sure_folder_list(path, round_trip_each, &inner);
        walk->levels += inner.levels;
    } else if (ending && strstr(".ldtk .tmx .tmj .json .world .txt", ending)) {
        const SureLevel *level = try_path(path); // not every such file is a level
        if (level) {
            assert_round_trip(level);
            walk->levels++;
        }
    }
}

static int round_trip_folder(const char *folder)
{
    options.files = sure_files_default();
    options.mechanics = options.allow_no_ground = true;
    Walk walk = {folder, 0};
    sure_folder_list(folder, round_trip_each, &walk);
    return walk.levels;
}

static void the_projects_own_levels_come_back_whole(void **state)
{
    (void)state;
    assert_true(round_trip_folder(SUREFOOT_SOURCE_DIR "/assets") >= 2);
    assert_true(round_trip_folder(SUREFOOT_SOURCE_DIR "/tests/released") >= 4);
    assert_true(round_trip_folder(SUREFOOT_SOURCE_DIR "/tests/level") >= 5);
}

static void other_peoples_levels_come_back_whole(void **state)
{
    (void)state;
    if (!sure_files_exist(NULL, SUREFOOT_SAMPLES_DIR "/SOURCES.md")) {
        print_message("skipped: there are no samples in %s\n", SUREFOOT_SAMPLES_DIR);
        skip();
    }
    assert_true(round_trip_folder(SUREFOOT_SAMPLES_DIR) >= 50);
}

static void a_level_with_no_entities_comes_back_whole(void **state)
{
    (void)state;
    assert_round_trip(load(tmx("", csv_layer("Ground", "1,2,0,1"))));
}

static void a_short_buffer_is_not_overrun(void **state)
{
    (void)state;
    const SureLevel *level = load_from_disk(YARD);
    Bytes bytes = pack(level, NULL);
    bytes.at[100] = bytes.at[bytes.size - 1] = '!';
    assert_int_equal(sure_level_pack(level, NULL, bytes.at, 100, NULL), bytes.size);
    assert_true(bytes.at[100] == '!' && bytes.at[bytes.size - 1] == '!');
    free(bytes.at);
}

static void images_are_found_from_the_pack(void **state)
{
    (void)state;
    const SureLevel *source = load_from_disk(YARD);
    Bytes beside = pack(source, NULL);
    Bytes apart = pack(source, &(SurePackDef){.image_paths = (const char *[]){"../a.png", "b/c"}});
    const struct {
        Bytes bytes;
        const char *path, *first, *second;
    } cases[] = {{beside, NULL, "tiles.png", "sky.png"},
                 {beside, "game\\one.pack", "game/tiles.png", "game/sky.png"},
                 {apart, NULL, "../a.png", "b/c"},
                 {apart, "one.pack", "../a.png", "b/c"},
                 {apart, "/game/levels/one.pack", "/game/a.png", "/game/levels/b/c"}};
    for (int i = 0; i < COUNT(cases); i++) {
        SureLevel *level = unpack(cases[i].bytes, cases[i].path);
        assert_string_equal(level->images[0].path, cases[i].first);
        assert_string_equal(level->images[1].path, cases[i].second);
        sure_level_destroy(level);
    }
    free(beside.at);
    free(apart.at);
}

static void a_chosen_spawn_is_no_guess(void **state)
{
    (void)state;
    const SureLevel *source = load("....\n####\n");
    assert_true(source->spawn_guessed);
    Bytes bytes = pack(source, &(SurePackDef){.spawn = &(SureVec2){40.5, -3}});
    SureLevel *level = unpack(bytes, NULL);
    assert_point(level->spawn, 40.5, -3);
    assert_false(level->spawn_guessed);
    sure_level_destroy(level);
    free(bytes.at);

    SurePackDef nowhere = {.spawn = &(SureVec2){NAN, 0}};
    assert_int_equal(sure_level_pack(source, &nowhere, NULL, 0, &error), 0);
    assert_int_equal(error.status, SURE_ERROR_ARGUMENT);
}

static void a_hero_comes_back_to_the_bit(void **state)
{
    (void)state;
    const SureLevel *source = load("@\n#\n");
    SureTuning tuning;
    for (int preset = 0; sure_preset_name(preset); preset++) {
        assert_true(sure_tuning_preset(&tuning, sure_preset_name(preset), NULL));
        assert_true(sure_tuning_set(&tuning, "jump.height", 51.3, NULL));
        assert_true(sure_tuning_scale(&tuning, 1.0 / 3, NULL));
        Bytes bytes = pack(source, &(SurePackDef){.tuning = &tuning});
        SureLevel *level = unpack(bytes, NULL);
        for (int i = 0; i < sure_tunable_count(); i++) {
            const char *key = sure_tunable_at(i)->key;
            assert_true(sure_tuning_get(&level->tuning, key) == sure_tuning_get(&tuning, key));
        }
        sure_level_destroy(level);
        free(bytes.at);
    }
    tuning.run.speed = -1;
    assert_int_equal(sure_level_pack(source, &(SurePackDef){.tuning = &tuning}, NULL, 0, &error),
                     0);
    assert_non_null(strstr(error.message, "run.speed"));
}

static void a_level_packs_as_a_game_has_changed_it(void **state)
{
    (void)state;
    const SureLevel *source = load_from_disk(YARD);
    assert_true(sure_world_remove(source->world, entity_named(source, "Lift")->shape, NULL));
    Bytes bytes = pack(source, NULL);
    SureLevel *level = unpack(bytes, NULL);
    assert_int_equal(sure_world_hash(level->world), sure_world_hash(source->world));
    assert_int_equal(entity_named(level, "Lift")->shape.generation, 0);
    sure_level_destroy(level);
    free(bytes.at);
}

static void a_name_that_is_not_utf8_still_packs(void **state)
{
    (void)state;
    put_file("caf\xE9.txt", "@\n#\n");
    Bytes bytes = pack(try_path("caf\xE9.txt"), NULL);
    SureLevel *level = unpack(bytes, NULL);
    assert_string_equal(level->name, "caf?.txt");
    sure_level_destroy(level);
    free(bytes.at);
}

static void the_game_ends_at_the_levels_bounds(void **state)
{
    (void)state;
    options.mechanics = true;
    const SureLevel *level = load("....\n.@..\n.#..\n....\n");
    SureTuning tuning = sure_tuning_default();
    SureRules rules;
    assert_true(sure_rules_prepare(&rules, &tuning, 60, NULL));
    SureGameDef def = sure_level_game_def(level, &rules, (SureVec2){70, -5});
    assert_point(def.spawn, 70, -5);
    assert_true(def.left == 0 && def.right == 70 && def.top == -5 && def.bottom == 64);
    SureReplayHeader header = sure_level_replay_header(level, &def);
    assert_string_equal(header.level, "level");
    assert_string_equal(header.options, "mechanics on\n");
}

static void assert_unpack_fails(Bytes bytes, const char *cause)
{
    assert_null(sure_level_unpack(bytes.at, bytes.size, "a.pack", NULL, &error));
    assert_int_equal(error.status, SURE_ERROR_FORMAT);
    if (strncmp(error.message, "a.pack: ", strlen("a.pack: ")) != 0 ||
        !strstr(error.message, cause)) {
        fail_msg("expected \"%s\", but got \"%s\"", cause, error.message);
    }
}

static void damage_is_refused(void **state)
{
    (void)state;
    Bytes bytes = pack(load_from_disk(HALLS), NULL);
    for (size_t at = 0; at < bytes.size; at++) {
        const char *cause =
            at < strlen("\x89SURL") ? "not a packed level" : "cut off or has been altered";
        assert_unpack_fails((Bytes){bytes.at, at}, cause);
        bytes.at[at] ^= 0x10;
        bool is_version = at == VERSION_AT || at == VERSION_AT + 1;
        assert_unpack_fails(bytes, is_version ? "newer Surefoot" : cause);
        bytes.at[at] ^= 0x10;
    }
    bytes.at[bytes.size] = 0;
    assert_unpack_fails((Bytes){bytes.at, bytes.size + 1}, "altered");
    assert_unpack_fails((Bytes){NULL, 0}, "not a packed level");
    bytes.at[VERSION_AT] = 2;
    mend_checksum(bytes);
    assert_unpack_fails(bytes, "in format 2, and this one reads up to format 1");
    free(bytes.at);
}

static void changed_line_ends_are_told_from_other_damage(void **state)
{
    (void)state;
    Bytes bytes = pack(load_from_disk(HALLS), NULL);
    unsigned char *ending = bytes.at + strlen("\x89SURL");
    memcpy(ending, (char[]){'\n', '\x1A'}, 2);
    assert_unpack_fails(bytes, "line ends");
    memcpy(ending, (char[]){'\r', '\r', '\n'}, 3);
    assert_unpack_fails(bytes, "line ends");
    free(bytes.at);
}

static void a_tunable_of_a_later_release_is_not_called_damage(void **state)
{
    (void)state;
    static const char KEY[] = "run.speed";
    SureTuning tuning = sure_tuning_default();
    tuning.run.speed = 1;
    Bytes bytes = pack(load("@\n#\n"), &(SurePackDef){.tuning = &tuning});
    for (size_t at = 0; at + strlen(KEY) < bytes.size; at++) {
        if (memcmp(bytes.at + at, KEY, strlen(KEY)) == 0) {
            bytes.at[at] = 'f';
        }
    }
    mend_checksum(bytes);
    assert_unpack_fails(bytes, "only a newer Surefoot has");
    free(bytes.at);
}

static void check_indices(const SureSprite *sprite, void *context)
{
    const SureLevel *level = context;
    assert_true(sprite->image >= -1 && sprite->image < level->image_count);
    assert_true(sprite->entity >= -1 && sprite->entity < level->entity_count);
    assert_true(!sprite->thing.generation || sure_world_thing(level->world, sprite->thing));
}

// fuzz/fuzz_pack.c goes further.
static void a_mended_checksum_does_no_harm(void **state)
{
    (void)state;
    Bytes bytes = pack(load_from_disk(YARD), NULL);
    int opened = 0;
    for (size_t at = 0; at < bytes.size - CHECKSUM_SIZE; at++) {
        unsigned char old = bytes.at[at];
        bytes.at[at] = at % 2 ? 0x7E : 0xFF;
        mend_checksum(bytes);
        Heap heap = {0};
        SureAllocator allocator = heap_allocator(&heap);
        SureLevel *level = sure_level_unpack(bytes.at, bytes.size, NULL, &allocator, NULL);
        for (int i = 0; level && i < level->layer_count; i++) {
            sure_level_sprites(level, i, check_indices, level);
            sure_level_draw(level, i, (SureRect){0, 0, 192, 80}, 20, check_indices, level);
        }
        opened += level != NULL;
        sure_level_destroy(level);
        assert_int_equal(heap.blocks, 0);
        assert_true(heap.peak < SURE_MAX_LEVEL_CELLS * sizeof(SureTile));
        bytes.at[at] = old;
    }
    assert_true(opened > 100);
    free(bytes.at);
}

static void each_failed_allocation_is_survived(void **state)
{
    (void)state;
    Bytes bytes = pack(load_from_disk(YARD), NULL);
    put_bytes("a.pack", bytes.at, bytes.size);
    options.stage = "yard";
    SureLevel *level = NULL;
    Heap heap = {0};
    while (!level) {
        heap = (Heap){.fail_at = heap.fail_at + 1};
        options.allocator = heap_allocator(&heap);
        level = sure_level_load_memory(bytes.at, bytes.size, "a.pack", &options, &error);
        assert_true(level ? heap.calls < heap.fail_at : error.status == SURE_ERROR_MEMORY);
        sure_level_destroy(level);
        assert_int_equal(heap.blocks, 0);
    }
    assert_true(heap.fail_at > 10);
    free(bytes.at);
}

// Packs the stage Hall with one rule, as the file levels/hall.txt, and starts afresh.
static void put_packed_hall(void)
{
    set_rules("goal = all");
    options.stage = "Hall";
    Bytes bytes = pack(load_from_disk(HALLS), NULL);
    start_afresh(NULL);
    put_bytes("levels/hall.txt", bytes.at, bytes.size);
    free(bytes.at);
}

static void the_loader_tells_a_pack_by_its_contents(void **state)
{
    (void)state;
    put_packed_hall();
    const SureLevel *level = try_path("levels/hall.txt");
    assert_true(level->is_packed && level->goal_is_all && level->images[0].missing);
    assert_string_equal(level->files[0], "levels/hall.txt");
    assert_true(has_warning(level, "the image levels/tiles.png is missing"));
    put_file("levels/tiles.png", "");
    level = try_path("levels/hall.txt");
    assert_false(level->images[0].missing);
    assert_true(has_warning(level, "levels/tiles.png was missing when the level was packed"));

    SureProject *project = sure_project_open("levels/hall.txt", &options, NULL);
    assert_int_equal(project->stage_count, 1);
    assert_string_equal(project->stages[0].name, "Hall");
    options.stage = project->stages[0].name;
    SureLevel *stage = sure_project_load(project, &options, NULL);
    assert_non_null(stage);
    sure_level_destroy(stage);
    sure_project_destroy(project);
}

static void assert_mismatch(const char *cause)
{
    assert_null(try_path("levels/hall.txt"));
    assert_int_equal(error.status, SURE_ERROR_MISMATCH);
    assert_non_null(strstr(error.message, cause));
}

static void a_pack_takes_only_the_options_that_it_has(void **state)
{
    (void)state;
    put_packed_hall();
    set_rules("goal = all");
    options.stage = "hall";
    assert_non_null(try_path("levels/hall.txt"));
    const SureLevelOptions own = options;
    options.tick_rate = 144;
    assert_mismatch("packed for 60 ticks a second, not 144");
    options = own;
    options.stage = "Attic";
    assert_mismatch("without \"stage Attic\"");
    options = own;
    options.level = "Attic";
    assert_mismatch("without \"level Attic\"");
    options = own;
    overrule(SURE_MEANS_HAZARD, "wall");
    assert_mismatch("without \"hazard wall\"");
    options = own;
    set_rules("goal = al");
    assert_mismatch("without \"rule goal = al\"");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        LEVEL_TEST(the_projects_own_levels_come_back_whole),
        LEVEL_TEST(other_peoples_levels_come_back_whole),
        LEVEL_TEST(a_level_with_no_entities_comes_back_whole),
        LEVEL_TEST(a_short_buffer_is_not_overrun),
        LEVEL_TEST(images_are_found_from_the_pack),
        LEVEL_TEST(a_chosen_spawn_is_no_guess),
        LEVEL_TEST(a_hero_comes_back_to_the_bit),
        LEVEL_TEST(a_level_packs_as_a_game_has_changed_it),
        LEVEL_TEST(a_name_that_is_not_utf8_still_packs),
        LEVEL_TEST(the_game_ends_at_the_levels_bounds),
        LEVEL_TEST(damage_is_refused),
        LEVEL_TEST(changed_line_ends_are_told_from_other_damage),
        LEVEL_TEST(a_tunable_of_a_later_release_is_not_called_damage),
        LEVEL_TEST(a_mended_checksum_does_no_harm),
        LEVEL_TEST(each_failed_allocation_is_survived),
        LEVEL_TEST(the_loader_tells_a_pack_by_its_contents),
        LEVEL_TEST(a_pack_takes_only_the_options_that_it_has),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
