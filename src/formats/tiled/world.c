// Reads the maps of a Tiled world as the rooms of one level.
#include "formats/tiled/world.h"

#include "formats/common/names.h"
#include "formats/level/outline.h"
#include "formats/level/readers.h"
#include "formats/level/stages.h"

#include <stdlib.h>
#include <string.h>

// Reads a map with its corner at that of its room, and gives the room its size and properties.
static void read_map(const Document *world, const WorldMap *map, SureRoom *room)
{
    Loader *loader = world->loader;
    const Document *document =
        sure_open_document(world, map->node, sure_arena_text(&loader->kept, map->path), "map");
    if (document && sure_check_tiled_map(document) &&
        LIST_ADD(&loader->scratch, loader->map_starts, loader->entities.count)) {
        loader->room = room->name;
        sure_read_tiled_room(document, room);
    }
}

static void list_rooms(Loader *loader, WorldMaps maps)
{
    for (size_t i = 0; i < maps.count; i++) {
        const WorldMap *map = &maps.items[i];
        (void)(LIST_ADD(
                   &loader->kept, loader->rooms,
                   (SureRoom){sure_room_name(loader, map->path), "", map->place, .loaded = true}) &&
               LIST_ADD(&loader->kept, loader->references,
                        sure_arena_text(&loader->kept, map->path)));
    }
}

static void choose_one_room(Loader *loader, const char *name)
{
    SureRoom *chosen = NULL;
    const char *names = "";
    for (size_t i = 0; i < loader->rooms.count; i++) {
        SureRoom *room = &loader->rooms.items[i];
        room->loaded = false;
        if (strcmp(room->name, name) == 0 || (!chosen && sure_name_equals(room->name, name))) {
            chosen = room;
        }
        names = sure_list_name(loader, names, room->name);
    }
    if (!chosen) {
        sure_set_refusal(loader, SURE_ERROR_ARGUMENT, "there is no map \"%s\". Its maps are %s",
                         name, names);
        return;
    }
    chosen->loaded = true;
    chosen->bounds.x = chosen->bounds.y = 0;
}

// A layer that scrolls or repeats would otherwise cover the other maps.
static void clip_layers(Loader *loader, size_t first, SureRect room)
{
    for (size_t i = first; i < loader->layers.count; i++) {
        SureLayer *layer = &loader->layers.items[i];
        if (layer->parallax.x != 1 || layer->parallax.y != 1 || layer->repeat.x > 0 ||
            layer->repeat.y > 0) {
            layer->clip = room;
        }
    }
}

typedef struct StackedLayer {
    SureLayer layer;
    LayerArt art;
    size_t index;
} StackedLayer;

static int compare_back_to_front(const void *first, const void *second)
{
    const StackedLayer *a = first;
    const StackedLayer *b = second;
    if (a->art.order != b->art.order) {
        return a->art.order < b->art.order ? -1 : 1;
    }
    return (a->index > b->index) - (a->index < b->index);
}

// The first layers of all the maps come before their second ones, so that the hero has one place
// among them.
static void interleave_layers(Loader *loader)
{
    size_t count = loader->layers.count;
    StackedLayer *stack = sure_allocate_pieces(loader, &loader->scratch, count, sizeof *stack);
    if (!stack) {
        return;
    }
    for (size_t i = 0; i < count; i++) {
        stack[i] = (StackedLayer){loader->layers.items[i], loader->art.items[i], i};
    }
    qsort(stack, count, sizeof *stack, compare_back_to_front);
    for (size_t i = 0; i < count; i++) {
        loader->layers.items[i] = stack[i].layer;
        loader->art.items[i] = stack[i].art;
    }
}

// The level takes its tile size and its colour from the map with the spawn, or else the first.
static void read_maps(const Document *world, WorldMaps maps)
{
    Loader *loader = world->loader;
    size_t loaded = 0;
    for (size_t i = 0; i < maps.count; i++) {
        loaded += loader->rooms.items[i].loaded;
    }
    SureLevel home = {0};
    int top_order = 0;
    int backing_order = 0;
    for (size_t i = 0; i < maps.count && !sure_failed(loader); i++) {
        SureRoom *room = &loader->rooms.items[i];
        if (!room->loaded) {
            continue;
        }
        size_t first_layer = loader->layers.count;
        int rank = loader->spawn.rank;
        loader->order = loader->backing_order = 0;
        read_map(world, &maps.items[i], room);
        top_order = loader->order > top_order ? loader->order : top_order;
        if (loader->backing_order > backing_order) {
            backing_order = loader->backing_order;
        }
        if (!home.world || loader->spawn.rank > rank) {
            home = loader->level;
        }
        if (loaded > 1) {
            clip_layers(loader, first_layer, room->bounds);
        }
    }
    loader->order = top_order;
    loader->backing_order = backing_order;
    loader->level.tile_size = home.tile_size;
    loader->level.background = home.background;
    loader->level.version = home.version;
    loader->level.format = "Tiled world";
    interleave_layers(loader);
}

void sure_read_tiled_world(const Document *world)
{
    Loader *loader = world->loader;
    // The folder may have changed since the survey, whose stages are made of the maps that it saw.
    WorldMaps maps = loader->survey ? *loader->survey->maps : sure_list_world_maps(world);
    for (size_t i = 0; loader->survey && i < loader->survey->warning_count; i++) {
        (void)LIST_ADD(&loader->kept, loader->warnings,
                       sure_arena_text(&loader->kept, loader->survey->warnings[i]));
    }
    list_rooms(loader, maps);
    if (sure_failed(loader)) {
        return;
    }
    if (loader->stage >= 0) {
        sure_mark_stage(loader);
    } else if (loader->options->level && *loader->options->level) {
        choose_one_room(loader, loader->options->level);
    }
    read_maps(world, maps);
}

typedef struct Probe {
    const Document *world;
    const WorldMap *map;
    SureRoom *room;
} Probe;

static void probe_map(void *context)
{
    const Probe *probe = context;
    read_map(probe->world, probe->map, probe->room);
}

void sure_survey_tiled_world(const Document *world)
{
    Loader *loader = world->loader;
    WorldMaps maps = sure_list_world_maps(world);
    Survey *survey = loader->new_survey;
    survey->maps = sure_arena_copy(&loader->scratch, &maps, 1, sizeof maps);
    survey->warnings = loader->warnings.items;
    survey->warning_count = loader->warnings.count;
    list_rooms(loader, maps);
    for (size_t i = 0; i < maps.count && !sure_failed(loader); i++) {
        SureRoom *room = &loader->rooms.items[i];
        SurveyedRoom surveyed = {.name = room->name, .own_name = room->name};
        sure_probe_room(loader, &surveyed, probe_map, &(Probe){world, &maps.items[i], room});
        // An infinite map is only as large as what is in it, which may stop short of the next.
        surveyed.bounds = rect_union(room->bounds, maps.items[i].place);
        (void)LIST_ADD(&loader->scratch, survey->rooms, surveyed);
    }
}
