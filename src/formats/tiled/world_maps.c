// Which maps a Tiled world has, by its `maps` and its `patterns`.
#include "base/exact.h"

#include "formats/tiled/world.h"

#include "formats/common/folder.h"
#include "formats/common/names.h"
#include "formats/common/pattern.h"
#include "surefoot/number.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    MAX_PATTERNS = 64
};

typedef struct Lister {
    const Document *world;
    WorldMaps maps;
    SureTable paths;
    const cJSON *node; // of the pattern that is being matched
    Pattern pattern;
    size_t matches;
} Lister;

static void add_map(Lister *lister, WorldMap map)
{
    Loader *loader = lister->world->loader;
    if (lister->maps.count == MAX_ROOMS) {
        sure_set_refusal_at(lister->world, map.node, SURE_ERROR_LIMIT,
                            "the world is past the limit of %d maps", MAX_ROOMS);
    } else if (!(fmax(fabs(map.place.x), fabs(map.place.y)) <= SURE_MAX_COORDINATE)) {
        sure_set_refusal_at(lister->world, map.node, SURE_ERROR_LIMIT,
                            "the place of %s is past the limit of %.0f", map.path,
                            (double)SURE_MAX_COORDINATE);
    } else if (LIST_ADD(&loader->scratch, lister->maps, map) &&
               !sure_table_get(&lister->paths, map.path, strlen(map.path))) {
        sure_table_add(&lister->paths, &loader->scratch, map.path, strlen(map.path), 1);
    }
}

static void add_listed_map(Lister *lister, const cJSON *node)
{
    const Document *world = lister->world;
    const char *name = sure_json_text(node, "fileName", "");
    if (!*name) {
        sure_set_refusal_at(world, node, SURE_ERROR_FORMAT, "the map needs a fileName");
        return;
    }
    SureVec2 at = sure_get_pair(world, node, "x", "y", 0);
    SureVec2 size = sure_get_pair(world, node, "width", "height", 0);
    add_map(lister, (WorldMap){sure_keep_path(world->loader, world->source.path, name), node,
                               (SureRect){at.x, at.y, fmax(size.x, 0), fmax(size.y, 0)}});
}

// A loose pattern also matches pictures and backups, which Tiled passes over too.
static bool may_be_a_map(const char *name)
{
    const char *dot = strrchr(name, '.');
    return *name != '.' && dot && !strchr(dot, '~') && sure_name_is(dot, "tmx tmj json xml");
}

static double read_group(const Lister *lister, const char *name, const size_t ends[2])
{
    double number = 0;
    if (ends[1] > ends[0] && !sure_number_parse(name + ends[0], ends[1] - ends[0], &number)) {
        sure_set_refusal_at(lister->world, lister->node, SURE_ERROR_FORMAT,
                            "the pattern finds \"%.*s\" in %s, which is not a number",
                            (int)(ends[1] - ends[0]), name + ends[0], name);
    }
    return number;
}

static void match_name(const char *name, void *context)
{
    Lister *lister = context;
    const Document *world = lister->world;
    PatternMarks marks;
    if (sure_failed(world->loader) || !may_be_a_map(name) ||
        !sure_pattern_find(&lister->pattern, name, &marks)) {
        return;
    }
    lister->matches++;
    const char *path = sure_keep_path(world->loader, world->source.path, name);
    if (sure_table_get(&lister->paths, path, strlen(path))) {
        return;
    }
    SureVec2 step = sure_get_pair(world, lister->node, "multiplierX", "multiplierY", 1);
    SureVec2 offset = sure_get_pair(world, lister->node, "offsetX", "offsetY", 0);
    SureRect place = {offset.x, offset.y, 0, 0};
    place.x += step.x * read_group(lister, name, &marks.at[0]);
    place.y += step.y * read_group(lister, name, &marks.at[2]);
    place.width = fmax(0, sure_get_number(world, lister->node, "mapWidth", fabs(step.x)));
    place.height = fmax(0, sure_get_number(world, lister->node, "mapHeight", fabs(step.y)));
    add_map(lister, (WorldMap){path, lister->node, place});
}

static int compare_in_reading_order(const void *first, const void *second)
{
    const WorldMap *a = first;
    const WorldMap *b = second;
    if (a->place.y != b->place.y) {
        return a->place.y < b->place.y ? -1 : 1;
    }
    if (a->place.x != b->place.x) {
        return a->place.x < b->place.x ? -1 : 1;
    }
    return strcmp(a->path, b->path);
}

static bool compile_pattern(Lister *lister, const char *text)
{
    const char *fault = sure_pattern_compile(&lister->pattern, text);
    if (!fault && lister->pattern.group_count != PATTERN_GROUPS) {
        fault = "it needs two groups in brackets, for x and y";
    }
    if (fault) {
        return sure_refuse_at(lister->world, lister->node, SURE_ERROR_FORMAT,
                              "the regexp \"%.120s\" cannot be used: %s", text, fault);
    }
    return !lister->world->loader->options->files.read ||
           sure_refuse_at(lister->world, lister->node, SURE_ERROR_FILE,
                          "a pattern needs a folder on the disk; list the maps instead");
}

static void add_matching_maps(Lister *lister, const cJSON *node)
{
    Loader *loader = lister->world->loader;
    const char *text = sure_json_text(node, "regexp", "");
    lister->node = node;
    lister->matches = 0;
    if (!compile_pattern(lister, text)) {
        return;
    }
    size_t before = lister->maps.count;
    const char *folder = sure_keep_path(loader, lister->world->source.path, ".");
    sure_folder_list(*folder ? folder : ".", match_name, lister);
    if (lister->maps.count > before) {
        qsort(lister->maps.items + before, lister->maps.count - before, sizeof(WorldMap),
              compare_in_reading_order);
    }
    if (lister->matches == 0) {
        sure_warn(loader, "no map beside it matches the pattern \"%.120s\"", text);
    }
}

WorldMaps sure_list_world_maps(const Document *world)
{
    Loader *loader = world->loader;
    Lister lister = {.world = world};
    for (const cJSON *node = sure_json_first(world->root, "maps"); node && !sure_failed(loader);
         node = node->next) {
        add_listed_map(&lister, node);
    }
    const cJSON *patterns = sure_json_first(world->root, "patterns");
    if (sure_json_count(patterns) > MAX_PATTERNS) {
        sure_set_refusal_at(world, patterns, SURE_ERROR_LIMIT,
                            "the world is past the limit of %d patterns", MAX_PATTERNS);
    }
    for (const cJSON *node = patterns; node && !sure_failed(loader); node = node->next) {
        add_matching_maps(&lister, node);
    }
    if (lister.maps.count == 0) {
        sure_set_refusal_at(world, patterns ? patterns : world->root, SURE_ERROR_FORMAT,
                            "the world has no maps%s",
                            patterns ? ": none beside it matches its patterns" : "");
    }
    return lister.maps;
}
