#include "maps.h"

#include "base/arena.h"

#include <math.h>

SureLevelOptions options;
SureError error;

typedef struct File {
    const char *path;
    SureFileData data;
} File;

static SureArena arena;
static File files[16];
static int file_count;
static SureOverride overrides[8];
static SureLevel *loaded;

static bool read_file(const char *path, SureFileData *data, void *context)
{
    (void)context;
    for (int i = 0; i < file_count; i++) {
        if (strcmp(files[i].path, path) == 0) {
            *data = files[i].data;
            return true;
        }
    }
    return false;
}

int start_afresh(void **state)
{
    (void)state;
    sure_level_destroy(loaded);
    sure_arena_release(&arena);
    loaded = NULL;
    file_count = 0;
    options = sure_level_options_default();
    options.files.read = read_file;
    options.overrides = overrides;
    return 0;
}

const char *text(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const char *result = sure_arena_vformat(&arena, format, arguments);
    va_end(arguments);
    return result;
}

void put_bytes(const char *path, const void *bytes, size_t size)
{
    int index = 0;
    while (index < file_count && strcmp(files[index].path, path) != 0) {
        index++;
    }
    assert_true(index < COUNT(files));
    file_count += index == file_count;
    files[index] = (File){path, {sure_arena_copy(&arena, bytes, size, 1), size}};
}

void put_file(const char *path, const char *contents)
{
    size_t size = strlen(contents);
    char *copy = sure_arena_copy(&arena, contents, size + 1, 1);
    for (char *quote = strchr(copy, '\''); quote; quote = strchr(quote, '\'')) {
        *quote = '"';
    }
    put_bytes(path, copy, size);
}

void overrule(SureMeaning meaning, const char *what)
{
    assert_true(options.override_count < COUNT(overrides));
    overrides[options.override_count++] = (SureOverride){meaning, what};
}

void set_rules(const char *lines)
{
    static SureLevelRule rules[16];
    options.mechanics = true;
    options.rules = rules;
    for (options.rule_count = 0; *lines; options.rule_count++) {
        int length = (int)strcspn(lines, "\n");
        assert_true(options.rule_count < COUNT(rules));
        rules[options.rule_count] =
            (SureLevelRule){text("%.*s", length, lines), "game.ini", options.rule_count + 1};
        lines += length + (lines[length] != '\0');
    }
}

const SureLevel *try_path(const char *path)
{
    sure_level_destroy(loaded);
    error = (SureError){0};
    loaded = sure_level_load(path, &options, &error);
    return loaded;
}

const SureLevel *try_load(const char *contents)
{
    put_file("maps/level", contents);
    return try_path("maps/level");
}

const SureLevel *load(const char *contents)
{
    if (!try_load(contents)) {
        fail_msg("%s", error.message);
    }
    return loaded;
}

void assert_refused(const char *contents, SureStatus status, const char *cause)
{
    if (try_load(contents) || error.status != status || !strstr(error.message, cause)) {
        fail_msg("expected status %d and \"%s\", but got %d and \"%s\"", status, cause,
                 error.status, error.message);
    }
}

const char *tmx(const char *tiles, const char *body)
{
    put_file("maps/tiles.png", "");
    return text("<map width='4' height='1' tilewidth='16' tileheight='16'>\n"
                "<tileset firstgid='1' name='tiles' tilewidth='16' tileheight='16' columns='4' "
                "tilecount='16'><image source='tiles.png'/>%s</tileset>\n%s</map>",
                tiles, body);
}

const char *csv_layer(const char *name, const char *cells)
{
    return text("<layer name='%s'><data encoding='csv'>%s</data></layer>", name, cells);
}

const char *objects(const char *list)
{
    return tmx("", text(FLOOR "<objectgroup name='Things'>%s</objectgroup>", list));
}

const char *object(int id, const char *name, const char *properties)
{
    return text("<object id='%d' name='%s' x='%d' width='16' height='16'>"
                "<properties>%s</properties></object>",
                id, name, 16 * id, properties);
}

char role_at(const SureLevel *level, double x, double y)
{
    SureFilter filter = {~0U, ~0U};
    SureOverlap found;
    SureRect spot = {x - 0.01, y - 0.01, 0.02, 0.02};
    if (sure_world_overlap_rect(level->world, 0, spot, filter, &found, 1) == 0) {
        return '.';
    }
    return "#=H^*c"[found.piece.role];
}

const char *row_of(const SureLevel *level, int row, int count)
{
    char *roles = sure_arena_allocate(&arena, (size_t)count + 1, 1);
    for (int i = 0; i < count; i++) {
        double x = i * 16 + 8;
        SureHit hit;
        bool is_one_way = sure_world_cast_ray(level->world, 0, (SureVec2){x, row * 16 - 0.5},
                                              (SureVec2){0, 1}, sure_filter_default(), &hit) &&
                          hit.piece.role == SURE_ROLE_ONE_WAY;
        roles[i] = role_at(level, x, row * 16 + 0.5);
        if (is_one_way && roles[i] == '.') {
            roles[i] = '=';
        }
    }
    return roles;
}

double floor_at(const SureLevel *level, double x)
{
    SureHit hit;
    return sure_world_cast_ray(level->world, 0, (SureVec2){x, -1000}, (SureVec2){0, 4000},
                               sure_filter_default(), &hit)
               ? hit.position.y
               : NAN;
}

bool has_warning(const SureLevel *level, const char *part)
{
    for (int i = 0; i < level->warning_count; i++) {
        if (strstr(level->warnings[i], part)) {
            return true;
        }
    }
    return false;
}

const SureEntity *entity_named(const SureLevel *level, const char *name)
{
    for (int i = 0; i < level->entity_count; i++) {
        if (strcmp(level->entities[i].name, name) == 0) {
            return &level->entities[i];
        }
    }
    fail_msg("there is no entity %s", name);
    return level->entities;
}

Things things_of(const SureLevel *level)
{
    Things things = {.count = 0};
    for (SureId id = sure_world_next(level->world, (SureId){0, 0}); id.generation;
         id = sure_world_next(level->world, id)) {
        const SureThing *thing = sure_world_thing(level->world, id);
        if (thing && things.count < COUNT(things.ids)) {
            things.ids[things.count] = id;
            things.items[things.count] = thing;
            assert_true(sure_world_item(level->world, id, &things.shapes[things.count], NULL));
        }
        things.count += thing != NULL;
    }
    return things;
}

const char *kinds_of(const SureLevel *level)
{
    Things things = things_of(level);
    const char *names = "";
    for (int i = 0; i < things.count && i < COUNT(things.ids); i++) {
        names =
            text("%s%s%s", names, i ? " " : "", sure_thing_kind_name((int)things.items[i]->kind));
    }
    return names;
}

const SureThing *thing_named(const SureLevel *level, const char *name)
{
    const SureThing *thing = sure_world_thing(level->world, entity_named(level, name)->thing);
    if (!thing) {
        fail_msg("%s is not a thing", name);
    }
    return thing;
}

void collect_sprite(const SureSprite *sprite, void *sprites)
{
    Sprites *list = sprites;
    if (list->count < COUNT(list->items)) {
        list->items[list->count] = *sprite;
    }
    list->count++;
}

Sprites sprites_of(const SureLevel *level, int layer)
{
    Sprites sprites = {0};
    sure_level_sprites(level, layer, collect_sprite, &sprites);
    return sprites;
}

Sprites sprites_in(const SureLevel *level, int layer, SureRect view, double ticks)
{
    Sprites sprites = {0};
    sure_level_draw(level, layer, view, ticks, collect_sprite, &sprites);
    return sprites;
}
