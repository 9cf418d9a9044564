// A Tiled map and its tree of layers.
#include "base/exact.h"

#include "formats/tiled/tiled.h"

#include "formats/common/names.h"
#include "formats/level/readers.h"
#include "surefoot/number.h"

#include <math.h>

void sure_tiled_note_content(TiledMap *map, SureRect bounds)
{
    map->content = map->has_content ? rect_union(map->content, bounds) : bounds;
    map->has_content = true;
}

SureVec2 sure_tiled_layer_offset(const Document *document, const cJSON *layer)
{
    // Before Tiled 0.15 an image layer's offset was its x and y.
    bool is_old = sure_json_get(layer, "image") && !sure_json_get(layer, "offsetx") &&
                  !sure_json_get(layer, "offsety");
    return sure_get_pair(document, layer, is_old ? "x" : "offsetx", is_old ? "y" : "offsety", 0);
}

static void describe_gid(void *context, uint32_t gid, CellKind *kind)
{
    const TiledLayer *layer = context;
    TiledMap *map = layer->map;
    const Tile *tile = gid & GID_TILE ? sure_tiled_tile(map, map->tilesets, gid) : NULL;
    if (!tile) {
        kind->id = -1;
        kind->subject = (Reason){.lead = "flipped empty cells"};
        kind->verdict.reason = (Reason){.lead = "they hold no tile"};
        return;
    }
    // A tile that is larger than the grid stands on the bottom left corner of its cell.
    SureRect source = tile->sprite.source;
    SureVec2 size =
        tile->tileset->fills_cell ? map->tile_size : (SureVec2){source.width, source.height};
    kind->id = tile->id;
    kind->thing = tile->thing;
    kind->sprite =
        sure_tiled_sprite(tile, gid, (SureRect){0, map->tile_size.y - size.y, size.x, size.y});
    kind->verdict =
        sure_tiled_heed_parts(tile, sure_judge_tile(map->loader, &layer->rule, &tile->thing,
                                                    tile->id, tile->parts.count > 0));
    kind->drawn = kind->sprite.image >= 0 && !kind->verdict.is_player;
    sure_spend_pieces(map->loader, (size_t)tile->thing.properties.count / 16);
    if (kind->verdict.meaning) {
        kind->parts = sure_tiled_parts(map->loader, tile, &kind->sprite, &kind->verdict);
        kind->pose = sure_pose_of_sprite(&kind->sprite);
    }
}

// Chunks are padded with empty cells, which are no part of the level.
static void note_filled_cells(TiledMap *map, const CellMap *cells, const CellBlock *block)
{
    for (int row = 0; row < block->rows; row++) {
        const uint32_t *line = block->cells + (size_t)row * (size_t)block->columns;
        int first = 0;
        int end = block->columns;
        while (first < end && !line[first]) {
            first++;
        }
        while (first < end && !line[end - 1]) {
            end--;
        }
        if (first < end) {
            SureVec2 size = cells->cell_size;
            sure_tiled_note_content(map,
                                    (SureRect){cells->origin.x + (block->column + first) * size.x,
                                               cells->origin.y + (block->row + row) * size.y,
                                               (end - first) * size.x, size.y});
        }
    }
}

// A layer that is called "Player" may also be all the art at the player's depth.
static bool is_one_marker(const CellMap *cells)
{
    enum {
        MOST_MARKER_CELLS = 4
    };
    size_t filled = 0;
    for (size_t i = 0; i < cells->block_count; i++) {
        const CellBlock *block = &cells->blocks[i];
        for (size_t j = 0; j < (size_t)block->columns * (size_t)block->rows; j++) {
            filled += block->cells[j] != 0;
        }
    }
    return filled <= MOST_MARKER_CELLS;
}

static void read_tile_layer(TiledLayer *layer)
{
    TiledMap *map = layer->map;
    CellMap cells = sure_tiled_read_cells(layer);
    layer->rule.marks_spawn = map->loader->options->mechanics &&
                              (layer->rule.says & MEANING_BIT(SURE_MEANS_SPAWN)) &&
                              is_one_marker(&cells);
    const char *order = sure_json_text(map->document->root, "renderorder", "");
    LayerArt art = {.leftward = sure_name_has(order, "left"),
                    .upward = sure_name_has(order, "up"),
                    .is_foreground = layer->rule.says & SAYS_FOREGROUND};
    CellOwners *owners = sure_arena_allocate(&map->loader->kept, 1, sizeof *owners);
    sure_place_cells(map->loader, &layer->rule, &cells, describe_gid, layer, owners,
                     layer->visible ? &art : NULL);
    sure_add_layer(map->loader, layer->settings, art);
    for (size_t i = 0; map->is_infinite && i < cells.block_count; i++) {
        note_filled_cells(map, &cells, &cells.blocks[i]);
    }
}

static void read_image_layer(TiledLayer *layer)
{
    Loader *loader = layer->map->loader;
    if (!layer->visible) {
        return;
    }
    SureSprite sprite = sure_tiled_image(layer->map->document, layer->node);
    if (sprite.image < 0) {
        return;
    }
    sprite.destination.x = layer->offset.x;
    sprite.destination.y = layer->offset.y;
    layer->settings.repeat.x =
        sure_get_flag(layer->node, "repeatx", false) ? sprite.source.width : 0;
    layer->settings.repeat.y =
        sure_get_flag(layer->node, "repeaty", false) ? sprite.source.height : 0;
    sure_add_layer(loader, layer->settings,
                   (LayerArt){.sprites = sure_arena_copy(&loader->kept, &sprite, 1, sizeof sprite),
                              .sprite_count = 1,
                              .is_foreground = layer->rule.says & SAYS_FOREGROUND});
    Verdict verdict = {.reason = {.lead = "an image layer is only art"}};
    sure_decide(loader, &layer->rule, (Reason){.lead = "image"}, &verdict, 1);
}

static TiledLayer open_layer(const TiledLayer *group, const cJSON *node)
{
    const Document *document = group->map->document;
    TiledLayer layer = *group;
    SureVec2 offset = sure_tiled_layer_offset(document, node);
    SureVec2 parallax = sure_get_pair(document, node, "parallaxx", "parallaxy", 1);
    uint32_t tint = sure_tint(sure_parse_color(sure_json_text(node, "tintcolor", ""), UNTINTED),
                              sure_opacity(sure_get_number(document, node, "opacity", 1)));
    layer.node = node;
    layer.offset = (SureVec2){group->offset.x + offset.x, group->offset.y + offset.y};
    layer.visible = group->visible && sure_get_flag(node, "visible", true);
    layer.settings.tint = sure_tint(group->settings.tint, tint);
    layer.settings.parallax.x *= parallax.x;
    layer.settings.parallax.y *= parallax.y;
    if (!(fabs(layer.settings.parallax.x) + fabs(layer.settings.parallax.y) <=
          SURE_MAX_COORDINATE)) {
        sure_set_refusal_at(document, node, SURE_ERROR_LIMIT, "the parallax factor is too large");
    }
    Thing thing = {sure_json_text(node, "name", ""), sure_keep_text(document, node, "class"),
                   .properties = sure_tiled_all_properties(document, node, USE_LAYER)};
    layer.rule = sure_judge_layer(document->loader, &thing, group->rule.name ? &group->rule : NULL,
                                  layer.settings.parallax);
    layer.settings.name = layer.rule.name;
    return layer;
}

// The extension in bindings/tiled marks the layer on which it draws a route.
static bool is_drawn_route(const cJSON *layer)
{
    for (const cJSON *property = sure_json_first(layer, "properties"); property;
         property = property->next) {
        if (sure_name_equals(sure_json_text(property, "name", ""), "surefoot_route")) {
            return true;
        }
    }
    return false;
}

static void read_group(const TiledLayer *group)
{
    Loader *loader = group->map->loader;
    for (const cJSON *node = sure_json_first(group->node, "layers");
         node && sure_spend_pieces(loader, 16); node = node->next) {
        if (is_drawn_route(node)) {
            continue;
        }
        TiledLayer layer = open_layer(group, node);
        loader->order++;
        if (layer.rule.says & SAYS_BACKGROUND) {
            loader->backing_order = loader->order;
        }
        // What a layer holds says what it is, even where a hand-made file leaves out its type.
        if (sure_json_get(node, "layers")) {
            read_group(&layer);
        } else if (sure_json_get(node, "objects")) {
            sure_tiled_read_objects(&layer);
        } else if (sure_json_get(node, "image")) {
            read_image_layer(&layer);
        } else {
            read_tile_layer(&layer);
        }
    }
}

static bool check_header(const TiledMap *map)
{
    const Document *document = map->document;
    const char *orientation = sure_json_text(document->root, "orientation", "orthogonal");
    if (!sure_name_is(orientation, "orthogonal")) {
        return sure_refuse_at(document, sure_json_get(document->root, "orientation"),
                              SURE_ERROR_FORMAT,
                              "the map's orientation is %.40s, but a side view needs an orthogonal "
                              "map, whose cells are upright rectangles",
                              orientation);
    }
    if (map->tile_size.x < 1 || map->tile_size.y < 1) {
        return sure_refuse_at(document, document->root, SURE_ERROR_FORMAT,
                              "the map needs a tilewidth and a tileheight of at least 1");
    }
    return !sure_failed(map->loader);
}

static const char *read_version(const Document *document)
{
    const cJSON *version = sure_json_get(document->root, "version");
    char text[SURE_NUMBER_SIZE];
    if (cJSON_IsNumber(version)) {
        return sure_arena_text(&document->loader->kept,
                               sure_number_format(version->valuedouble, text));
    }
    return sure_keep_text(document, document->root, "version");
}

void sure_read_tiled_room(const Document *document, SureRoom *room)
{
    Loader *loader = document->loader;
    const cJSON *root = document->root;
    TiledMap map = {loader, document, sure_get_pair(document, root, "tilewidth", "tileheight", 16),
                    .origin = {room->bounds.x, room->bounds.y},
                    .is_infinite = sure_get_flag(root, "infinite", false)};
    if (!check_header(&map)) {
        return;
    }
    loader->level.format = document->is_xml ? "Tiled TMX" : "Tiled JSON";
    loader->level.version = read_version(document);
    loader->level.tile_size = map.tile_size;
    loader->level.background = sure_parse_color(sure_json_text(root, "backgroundcolor", ""), 0);
    map.tilesets =
        sure_tiled_read_tilesets(&map, document, sure_json_first(root, "tilesets"), false);
    TiledLayer top = {&map, root, .offset = map.origin, .settings = sure_plain_layer(""),
                      .visible = true};
    top.settings.anchor = sure_get_pair(document, root, "parallaxoriginx", "parallaxoriginy", 0);
    top.settings.anchor.x += map.origin.x;
    top.settings.anchor.y += map.origin.y;
    read_group(&top);
    SureVec2 cells = sure_get_pair(document, root, "width", "height", 0);
    SureRect bounds = {map.origin.x, map.origin.y, cells.x * map.tile_size.x,
                       cells.y * map.tile_size.y};
    if (map.is_infinite || cells.x <= 0 || cells.y <= 0) {
        // In a Tiled world, the shapes so far are also those of other maps.
        SureRect empty = loader->room ? (SureRect){map.origin.x, map.origin.y, 0, 0}
                                      : sure_world_bounds(loader->level.world);
        bounds = map.has_content ? map.content : empty;
    }
    Properties properties = sure_tiled_all_properties(document, root, USE_MAP);
    room->bounds = bounds;
    room->properties = properties.items;
    room->property_count = properties.count;
}

void sure_read_tiled(const Document *document)
{
    SureRoom room = {0};
    sure_read_tiled_room(document, &room);
    sure_add_only_room(document->loader, room.bounds, room.properties, room.property_count);
}
