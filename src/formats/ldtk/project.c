// Which levels of an LDtk project are loaded, and where each lies.
#include "formats/ldtk/ldtk.h"

#include "formats/common/names.h"
#include "formats/level/readers.h"
#include "formats/level/stages.h"

#include <string.h>

typedef LIST(LdtkLevel) Levels;

typedef struct DefinitionKey {
    int kind, uid;
} DefinitionKey;

const cJSON *sure_ldtk_definition(const LdtkProject *project, const char *kind, const cJSON *node,
                                  const char *key)
{
    DefinitionKey wanted = {kind[0], sure_json_int(node, key, -1)};
    const cJSON **found = sure_table_get(&project->definitions, &wanted, sizeof wanted);
    return found ? *found : NULL;
}

static void index_definitions(LdtkProject *project, const char *kind)
{
    const cJSON *definitions = sure_json_get(project->document->root, "defs");
    for (const cJSON *node = sure_json_first(definitions, kind); node; node = node->next) {
        DefinitionKey key = {kind[0], sure_json_int(node, "uid", -1)};
        if (key.uid >= 0 && !sure_table_get(&project->definitions, &key, sizeof key)) {
            const cJSON **slot = sure_table_add(&project->definitions, &project->loader->scratch,
                                                &key, sizeof key, sizeof(const cJSON *));
            if (slot) {
                *slot = node;
            }
        }
    }
}

// Linear layouts store no positions: each level follows the one before it.
static void list_world(const LdtkProject *project, const cJSON *world, int index, Levels *levels)
{
    Loader *loader = project->loader;
    const Document *document = project->document;
    const char *name = sure_keep_text(document, world, "identifier");
    const char *layout = sure_json_text(world, "worldLayout", "");
    bool in_row = sure_name_is(layout, "linearhorizontal");
    bool in_column = sure_name_is(layout, "linearvertical");
    SureVec2 next = {0, 0};
    for (const cJSON *node = sure_json_first(world, "levels"); node; node = node->next) {
        if (levels->count == MAX_ROOMS) {
            sure_set_refusal_at(document, node, SURE_ERROR_LIMIT,
                                "the project is past the limit of %d levels", MAX_ROOMS);
            return;
        }
        SureVec2 size = sure_get_pair(document, node, "pxWid", "pxHei", 0);
        SureVec2 at =
            in_row || in_column ? next : sure_get_pair(document, node, "worldX", "worldY", 0);
        if (size.x < 0 || size.y < 0) {
            sure_set_refusal_at(document, node, SURE_ERROR_FORMAT, "the level has a negative size");
        }
        next = (SureVec2){in_row ? at.x + size.x : 0, in_column ? at.y + size.y : 0};
        SureRoom room = {.name = sure_keep_text(document, node, "identifier"),
                         .world = name,
                         .bounds = {at.x, at.y, size.x, size.y},
                         .depth = sure_get_int(document, node, "worldDepth", 0)};
        (void)(LIST_ADD(&loader->kept, loader->rooms, room) &&
               LIST_ADD(&loader->scratch, *levels,
                        (LdtkLevel){document, node, NULL, index, in_row || in_column}));
    }
}

static bool list_levels(const LdtkProject *project, Levels *levels)
{
    const cJSON *root = project->document->root;
    const cJSON *world = sure_json_first(root, "worlds");
    for (int index = 1; world; world = world->next) {
        list_world(project, world, index++, levels);
    }
    if (levels->count == 0) {
        list_world(project, root, 0, levels);
    }
    for (size_t i = 0; i < levels->count; i++) {
        levels->items[i].room = &project->loader->rooms.items[i];
    }
    if (levels->count == 0) {
        return sure_refuse_at(project->document, root, SURE_ERROR_FORMAT,
                              "the project has no levels");
    }
    return !sure_failed(project->loader);
}

static void open_level(const LdtkProject *project, LdtkLevel *level)
{
    const cJSON *node = level->node;
    const char *path = sure_json_text(node, "externalRelPath", "");
    if (level->document != project->document || !*path || sure_json_first(node, "layerInstances")) {
        return;
    }
    path = sure_keep_path(project->loader, project->document->source.path, path);
    const Document *document = sure_open_document(
        project->document, sure_json_get(node, "externalRelPath"), path, "level file");
    if (document && (document->is_xml || !sure_json_get(document->root, "layerInstances"))) {
        sure_set_refusal_at(document, document->root, SURE_ERROR_FORMAT,
                            "this is not an LDtk level file");
    } else if (document) {
        level->document = document;
        level->node = document->root;
    }
}

static LdtkLevel *find_level(const Levels *levels, const char *name)
{
    LdtkLevel *near = NULL;
    for (size_t i = 0; i < levels->count; i++) {
        LdtkLevel *level = &levels->items[i];
        if (strcmp(level->room->name, name) == 0 ||
            strcmp(sure_json_text(level->node, "iid", ""), name) == 0) {
            return level;
        }
        // Two worlds may each have a "Level_0", which "World/Level_0" tells apart.
        const char *slash = strchr(name, '/');
        size_t world = strlen(level->room->world);
        bool is_qualified = slash && (size_t)(slash - name) == world &&
                            strncmp(name, level->room->world, world) == 0;
        if (!near && sure_name_equals(level->room->name, is_qualified ? slash + 1 : name)) {
            near = level;
        }
    }
    return near;
}

// Names the levels that are not loaded.
static const char *list_names(Loader *loader, const Levels *levels)
{
    const char *names = "";
    for (size_t i = 0; i < levels->count; i++) {
        if (!levels->items[i].room->loaded) {
            names = sure_list_name(loader, names, levels->items[i].room->name);
        }
    }
    return names;
}

// The rank of the best spawn among a level's entities, or 0.
static int spawn_rank(LdtkProject *project, const LdtkLevel *level)
{
    int best = 0;
    project->loader->room = level->room->name;
    for (const cJSON *node = sure_json_first(level->node, "layerInstances"); node;
         node = node->next) {
        if (sure_json_first(node, "entityInstances")) {
            LdtkLayer layer = sure_ldtk_open_layer(project, level, node);
            int rank = sure_ldtk_spawn_rank(&layer);
            best = rank > best ? rank : best;
        }
    }
    return best;
}

// The level with the best spawn, or else the first at depth 0. With `world` it has to be in that.
static LdtkLevel *find_home(LdtkProject *project, const Levels *levels, const char *world)
{
    LdtkLevel *home = NULL;
    int best = -2;
    for (size_t i = 0; i < levels->count && !sure_failed(project->loader); i++) {
        LdtkLevel *level = &levels->items[i];
        if (world && !sure_name_equals(level->room->world, world)) {
            continue;
        }
        open_level(project, level);
        int rank = spawn_rank(project, level);
        if (rank == 0 && level->room->depth != 0) {
            rank = -1;
        }
        if (rank > best) {
            best = rank;
            home = level;
        }
    }
    return home;
}

static bool overlaps_loaded(const Levels *levels, const SureRoom *room)
{
    for (size_t i = 0; i < levels->count; i++) {
        const SureRoom *other = levels->items[i].room;
        if (other->loaded && sure_rects_overlap(room->bounds, other->bounds)) {
            return true;
        }
    }
    return false;
}

// Loads the levels in the starting level's world and at its depth, then any others of that world
// that there is space for.
static void choose_neighbours(Loader *loader, const Levels *levels, const LdtkLevel *home)
{
    for (size_t i = 0; i < levels->count; i++) {
        const LdtkLevel *level = &levels->items[i];
        level->room->loaded =
            level->world == home->world && level->room->depth == home->room->depth;
    }
    for (size_t i = 0; i < levels->count; i++) {
        const LdtkLevel *level = &levels->items[i];
        if (level->world == home->world && !level->room->loaded) {
            level->room->loaded = !overlaps_loaded(levels, level->room);
        }
    }
    const char *names = list_names(loader, levels);
    if (*names && !(loader->options->level && *loader->options->level)) {
        sure_warn(loader,
                  "these levels are in another world, or overlap at another depth, and open with "
                  "--level: %s",
                  names);
    }
}

static const LdtkLevel *choose_stage(LdtkProject *project, const Levels *levels)
{
    Loader *loader = project->loader;
    sure_mark_stage(loader);
    for (size_t i = 0; i < levels->count; i++) {
        if (levels->items[i].room->loaded) {
            open_level(project, &levels->items[i]);
        }
    }
    return &levels->items[loader->survey->starts.items[loader->stage]];
}

static const LdtkLevel *choose_levels(LdtkProject *project, const Levels *levels)
{
    Loader *loader = project->loader;
    if (loader->stage >= 0) {
        return choose_stage(project, levels);
    }
    const char *name =
        loader->options->level && *loader->options->level ? loader->options->level : NULL;
    LdtkLevel *home = name ? find_level(levels, name) : NULL;
    if (home) {
        open_level(project, home);
        home->room->bounds.x = 0;
        home->room->bounds.y = 0;
        home->room->loaded = true;
        return home;
    }
    home = find_home(project, levels, name);
    if (home) {
        choose_neighbours(loader, levels, home);
    } else {
        sure_set_refusal(loader, SURE_ERROR_ARGUMENT, "there is no level \"%s\". Its levels are %s",
                         name ? name : "", list_names(loader, levels));
    }
    return home;
}

typedef struct LayerStack {
    const LdtkLevel *level;
    const cJSON *next; // the lowest layer still to read
    int left;
} LayerStack;

// Levels share their layers, and one layer is read in all of them before the one above it, so that
// no entity that overhangs a level is hidden by its neighbour's backdrop. The file lists the top
// first.
static void read_layers(LdtkProject *project, const Levels *levels)
{
    Loader *loader = project->loader;
    LIST(LayerStack) stacks = {0};
    for (size_t i = 0; i < levels->count && !sure_failed(loader); i++) {
        const LdtkLevel *level = &levels->items[i];
        const cJSON *top = sure_json_first(level->node, "layerInstances");
        if (level->room->loaded) {
            sure_ldtk_read_background(project, level);
        }
        if (level->room->loaded && top) {
            (void)LIST_ADD(&loader->scratch, stacks,
                           (LayerStack){level, top->prev, sure_json_count(top)});
        }
    }
    while (stacks.count > 0 && !sure_failed(loader)) {
        loader->order++;
        size_t unfinished = 0;
        for (size_t i = 0; i < stacks.count && !sure_failed(loader); i++) {
            LayerStack stack = stacks.items[i];
            loader->room = stack.level->room->name;
            LdtkLayer layer = sure_ldtk_open_layer(project, stack.level, stack.next);
            sure_ldtk_read_layer(&layer);
            if (stack.left > 1) {
                stacks.items[unfinished++] =
                    (LayerStack){stack.level, stack.next->prev, stack.left - 1};
            }
        }
        stacks.count = unfinished;
    }
}

// The cell size of the starting level's first IntGrid, which the hero's size has to suit.
static double find_tile_size(const LdtkProject *project, const LdtkLevel *home)
{
    double size =
        sure_get_number(project->document, project->document->root, "defaultGridSize", 16);
    bool found = false;
    for (const cJSON *node = sure_json_first(home->node, "layerInstances"); node;
         node = node->next) {
        unsigned says = sure_name_says(project->loader, sure_json_text(node, "__identifier", ""));
        if (sure_name_is(sure_json_text(node, "__type", ""), "intgrid") &&
            (!found || (says & SAYS_COLLISION))) {
            size = sure_get_number(home->document, node, "__gridSize", size);
            found = true;
        }
    }
    return size > 0 ? size : 16;
}

static LdtkProject open_project(const Document *document)
{
    LdtkProject project = {.loader = document->loader, .document = document};
    index_definitions(&project, "layers");
    index_definitions(&project, "entities");
    index_definitions(&project, "tilesets");
    return project;
}

void sure_read_ldtk(const Document *document)
{
    Loader *loader = document->loader;
    LdtkProject project = open_project(document);
    loader->level.format = "LDtk";
    loader->level.version = sure_keep_text(document, document->root, "jsonVersion");
    Levels levels = {0};
    const LdtkLevel *home =
        list_levels(&project, &levels) ? choose_levels(&project, &levels) : NULL;
    if (!home || sure_failed(loader)) {
        return;
    }
    double tile_size = find_tile_size(&project, home);
    loader->level.tile_size = (SureVec2){tile_size, tile_size};
    const char *color = sure_json_text(document->root, "defaultLevelBgColor", "");
    loader->level.background = sure_parse_color(sure_json_text(home->node, "__bgColor", color), 0);
    for (size_t i = 0; i < levels.count; i++) {
        const LdtkLevel *level = &levels.items[i];
        SureVec2 corner = {level->room->bounds.x, level->room->bounds.y};
        Properties fields = sure_ldtk_read_fields(level->document, level->node, corner, tile_size);
        level->room->properties = fields.items;
        level->room->property_count = fields.count;
    }
    read_layers(&project, &levels);
    sure_ldtk_own_stamps(&project);
}

typedef struct Probe {
    LdtkProject *project;
    LdtkLevel *level;
} Probe;

static void probe_entities(void *context)
{
    const Probe *probe = context;
    open_level(probe->project, probe->level);
    probe->project->loader->spawn.rank = spawn_rank(probe->project, probe->level);
}

static void probe_cells(void *context)
{
    const Probe *probe = context;
    open_level(probe->project, probe->level);
    probe->level->room->loaded = true;
    read_layers(probe->project, &(Levels){probe->level, 1, 1});
}

// Says whether any level has a spawn.
static bool probe_levels(LdtkProject *project, const Levels *levels, RoomReader *read)
{
    bool found = false;
    for (size_t i = 0; i < levels->count && !sure_failed(project->loader); i++) {
        SurveyedRoom *room = &project->loader->new_survey->rooms.items[i];
        sure_probe_room(project->loader, room, read, &(Probe){project, &levels->items[i]});
        found |= room->spawn_rank > 0;
    }
    return found;
}

void sure_survey_ldtk(const Document *document)
{
    Loader *loader = document->loader;
    LdtkProject project = open_project(document);
    Levels levels = {0};
    if (!list_levels(&project, &levels)) {
        return;
    }
    bool has_worlds = levels.items[0].world != levels.items[levels.count - 1].world;
    for (size_t i = 0; i < levels.count; i++) {
        const LdtkLevel *level = &levels.items[i];
        const SureRoom *room = level->room;
        const char *name = room->name;
        if (has_worlds) {
            name = sure_arena_format(&loader->scratch, "%s/%s", room->world, name);
        }
        (void)LIST_ADD(&loader->scratch, loader->new_survey->rooms,
                       (SurveyedRoom){name, room->name, room->bounds, level->world, room->depth,
                                      .is_listed = level->is_listed});
    }
    // A spawn is seldom a cell, and cells are slow to read.
    if (levels.count > 1 && !probe_levels(&project, &levels, probe_entities)) {
        probe_levels(&project, &levels, probe_cells);
    }
}
