// Tilesets, and the tiles that a map takes from them.
#include "formats/tiled/tiled.h"

#include "formats/common/names.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static int use_image(const Document *document, const cJSON *node)
{
    uint32_t key = sure_parse_color(sure_json_text(node, "transparentcolor", ""), 0);
    return sure_use_image(document->loader, document->source.path,
                          sure_json_text(node, "image", ""), key);
}

// Tiled measures an image whenever it opens one, so the size that it saved may be out of date. That
// serves only when the image cannot be read.
static SureVec2 image_size(const Document *document, const cJSON *node, int image)
{
    SureVec2 saved = sure_get_pair(document, node, "imagewidth", "imageheight", 0);
    SureVec2 measured = sure_measure_image(document->loader, image);
    if (measured.x <= 0 && saved.x > 0 && saved.y > 0) {
        return saved;
    }
    return measured;
}

SureSprite sure_tiled_image(const Document *document, const cJSON *node)
{
    int image = use_image(document, node);
    SureVec2 size = image_size(document, node, image);
    SureRect whole = {0, 0, size.x, size.y};
    return sure_plain_sprite(image, whole, whole);
}

// The nodes of one tile. Before Tiled 1.2 the JSON kept its properties apart.
typedef struct TileNodes {
    const cJSON *tile, *properties;
} TileNodes;

static TileNodes *nodes_for(Tileset *tileset, const cJSON *node)
{
    const Document *document = tileset->document;
    double number = -1;
    if (!node->string || !sure_parse_decimal(node->string, &number)) {
        number = sure_get_number(document, node, "id", -1);
    }
    if (number < 0 || number > GID_TILE) {
        return NULL;
    }
    uint32_t id = (uint32_t)number;
    TileNodes *nodes = sure_table_get(&tileset->nodes, &id, sizeof id);
    if (nodes) {
        return nodes;
    }
    return sure_table_add(&tileset->nodes, &document->loader->scratch, &id, sizeof id,
                          sizeof *nodes);
}

static void index_tiles(Tileset *tileset)
{
    for (const cJSON *node = sure_json_first(tileset->node, "tiles"); node; node = node->next) {
        TileNodes *nodes = nodes_for(tileset, node);
        if (nodes) {
            nodes->tile = node;
        }
    }
    for (const cJSON *node = sure_json_first(tileset->node, "tileproperties"); node;
         node = node->next) {
        TileNodes *nodes = nodes_for(tileset, node);
        if (nodes) {
            nodes->properties = node;
        }
    }
}

static SureVec2 read_alignment(const char *name)
{
    if (!sure_name_is(name, "topleft top topright left center right bottom bottomright")) {
        return (SureVec2){0, 1};
    }
    SureVec2 anchor = {0.5, 0.5};
    if (sure_name_is(name, "topleft left")) {
        anchor.x = 0;
    } else if (sure_name_is(name, "topright right bottomright")) {
        anchor.x = 1;
    }
    if (sure_name_is(name, "topleft top topright")) {
        anchor.y = 0;
    } else if (sure_name_is(name, "bottom bottomright")) {
        anchor.y = 1;
    }
    return anchor;
}

// How many tiles fit along one side of the image.
static int tiles_along(const Tileset *tileset, double image, double tile)
{
    double count = (image - tileset->margin + tileset->spacing) / (tile + tileset->spacing);
    return count >= 1 ? (int)fmin(count, 1 << 14) : 0;
}

// The saved columns and count, like the saved size, give way to the image itself.
static void count_tiles(Tileset *tileset)
{
    const Document *document = tileset->document;
    tileset->is_measured = sure_measure_image(document->loader, tileset->image).x > 0;
    tileset->columns = sure_get_int(document, tileset->node, "columns", 0);
    tileset->count = sure_get_int(document, tileset->node, "tilecount", 0);
    bool is_saved = tileset->columns > 0 && tileset->count > 0;
    if (tileset->image < 0 || (is_saved && !tileset->is_measured)) {
        return;
    }
    SureVec2 size = image_size(document, tileset->node, tileset->image);
    int columns = tiles_along(tileset, size.x, tileset->tile_size.x);
    tileset->count = columns * tiles_along(tileset, size.y, tileset->tile_size.y);
    if (tileset->is_measured || tileset->columns <= 0) {
        tileset->columns = columns;
    }
}

static Tileset *read_tileset(const TiledMap *map, const Document *document, const cJSON *node)
{
    Tileset *tileset = sure_arena_allocate(&map->loader->scratch, 1, sizeof *tileset);
    if (!tileset || !sure_spend_pieces(map->loader, 4)) {
        return NULL;
    }
    tileset->document = document;
    tileset->node = node;
    tileset->name = sure_json_text(node, "name", "");
    tileset->properties = sure_tiled_all_properties(document, node, USE_TILESET);
    tileset->image = use_image(document, node);
    tileset->tile_size = sure_get_pair(document, node, "tilewidth", "tileheight", 0);
    if (tileset->tile_size.x <= 0 || tileset->tile_size.y <= 0) {
        tileset->tile_size = map->tile_size;
    }
    tileset->offset = sure_get_pair(document, sure_json_get(node, "tileoffset"), "x", "y", 0);
    tileset->alignment = read_alignment(sure_json_text(node, "objectalignment", ""));
    tileset->margin = (int)fmax(sure_get_number(document, node, "margin", 0), 0);
    tileset->spacing = (int)fmax(sure_get_number(document, node, "spacing", 0), 0);
    tileset->fills_cell = sure_name_is(sure_json_text(node, "tilerendersize", ""), "grid");
    tileset->keeps_aspect = sure_name_is(sure_json_text(node, "fillmode", ""), "preserveaspectfit");
    count_tiles(tileset);
    index_tiles(tileset);
    return tileset;
}

static Tileset *open_tileset(TiledMap *map, const Document *from, const cJSON *reference)
{
    const char *source = sure_json_text(reference, "source", "");
    if (!*source) {
        return read_tileset(map, from, reference);
    }
    const char *path = sure_keep_path(map->loader, from->source.path, source);
    Tileset **known = sure_table_get(&map->tileset_files, path, strlen(path));
    if (known) {
        return *known;
    }
    const Document *document = sure_open_document(from, reference, path, "tileset");
    if (!document) {
        return NULL;
    }
    const cJSON *root = document->root;
    if (!sure_name_is(sure_json_text(root, "type", "tileset"), "tileset") ||
        sure_json_get(root, "source") || sure_json_get(root, "layers") || !cJSON_IsObject(root)) {
        sure_set_refusal_at(from, reference, SURE_ERROR_FORMAT, "%s is not a Tiled tileset", path);
        return NULL;
    }
    known = sure_table_add(&map->tileset_files, &map->loader->scratch, path, strlen(path),
                           sizeof(Tileset *));
    if (known) {
        *known = read_tileset(map, document, root);
    }
    return known ? *known : NULL;
}

static int compare_first_gids(const void *first, const void *second)
{
    const TilesetUse *a = first;
    const TilesetUse *b = second;
    int order = (a->first_gid > b->first_gid) - (a->first_gid < b->first_gid);
    return order ? order : a->order - b->order;
}

TilesetUses sure_tiled_read_tilesets(TiledMap *map, const Document *document, const cJSON *first,
                                     bool only_first)
{
    size_t most = only_first && first ? 1 : (size_t)sure_json_count(first);
    TilesetUse *uses = sure_arena_allocate(&map->loader->scratch, most, sizeof *uses);
    size_t count = 0;
    for (const cJSON *node = first; uses && node && count < most; node = node->next) {
        Tileset *tileset = open_tileset(map, document, node);
        if (!tileset) {
            break;
        }
        uses[count] = (TilesetUse){(uint32_t)sure_get_int(document, node, "firstgid", 1),
                                   (int)count, tileset};
        count++;
    }
    if (count > 1) {
        qsort(uses, count, sizeof *uses, compare_first_gids);
    }
    return (TilesetUses){uses, count};
}

// The picture of a tile, with no image when the tileset has no such tile.
static SureSprite find_picture(const Tileset *tileset, uint32_t id)
{
    const Document *document = tileset->document;
    SureRect source = {0, 0, tileset->tile_size.x, tileset->tile_size.y};
    if (tileset->image >= 0) {
        bool has_count = tileset->is_measured || tileset->count > 0;
        bool exists = tileset->columns > 0 && (!has_count || id < (uint32_t)tileset->count);
        if (exists) {
            uint32_t row = id / (uint32_t)tileset->columns;
            uint32_t column = id % (uint32_t)tileset->columns;
            source.x = tileset->margin + column * (source.width + tileset->spacing);
            source.y = tileset->margin + row * (source.height + tileset->spacing);
        }
        return sure_plain_sprite(exists ? tileset->image : -1, source, source);
    }
    const TileNodes *nodes = sure_table_get(&tileset->nodes, &id, sizeof id);
    const cJSON *node = nodes ? nodes->tile : NULL;
    SureSprite sprite = sure_tiled_image(document, node);
    SureVec2 corner = sure_get_pair(document, node, "x", "y", 0);
    SureVec2 size = sure_get_pair(document, node, "width", "height", 0);
    if (size.x > 0 && size.y > 0) {
        sprite.source = (SureRect){corner.x, corner.y, size.x, size.y};
    } else if (sprite.source.width <= 0 || sprite.source.height <= 0) {
        sprite.source = source;
    }
    return sprite;
}

static void read_animation(const Tileset *tileset, const cJSON *node, SureSprite *sprite)
{
    const Document *document = tileset->document;
    const cJSON *frame = sure_json_first(node, "animation");
    size_t most = (size_t)sure_json_count(frame);
    SureSpriteFrame *frames =
        sure_allocate_pieces(document->loader, &document->loader->kept, most, sizeof *frames);
    sprite->frames = frames;
    for (; frames && frame; frame = frame->next) {
        SureSprite picture =
            find_picture(tileset, (uint32_t)sure_get_int(document, frame, "tileid", 0));
        double duration = fmax(sure_get_number(document, frame, "duration", 100), 0) / 1000;
        if (picture.image >= 0) {
            frames[sprite->frame_count++] =
                (SureSpriteFrame){picture.image, picture.source, duration};
        }
    }
}

static void read_shapes(const Tileset *tileset, const cJSON *node, Tile *tile)
{
    const Document *document = tileset->document;
    Loader *loader = document->loader;
    const cJSON *object = sure_json_first(sure_json_get(node, "objectgroup"), "objects");
    size_t most = (size_t)sure_json_count(object);
    Part *parts = most > 0 ? sure_arena_allocate(&loader->scratch, most, sizeof *parts) : NULL;
    int count = 0;
    bool agree = true;
    for (; parts && object && sure_spend_pieces(loader, 1); object = object->next) {
        SureGeometry outline;
        SureVec2 size = sure_get_pair(document, object, "width", "height", 0);
        if (!sure_tiled_outline(document, object, size, &loader->scratch, &outline)) {
            continue;
        }
        double rotation = sure_get_number(document, object, "rotation", 0);
        Transform place = sure_turn(rotation, sure_get_pair(document, object, "x", "y", 0));
        Thing thing = {sure_json_text(object, "name", ""), sure_tiled_class(document, object),
                       .properties = sure_tiled_properties(document, object)};
        thing.properties =
            sure_tiled_with_defaults(document, thing.properties, thing.type, USE_OBJECT);
        Verdict says = sure_judge_part(loader, &thing);
        agree = agree && (count == 0 || says.meaning == tile->parts_say.meaning);
        tile->parts_say = says;
        parts[count++] =
            (Part){sure_transform_geometry(&loader->scratch, &place, outline), says.meaning};
    }
    for (int i = 0; agree && i < count; i++) {
        parts[i].meaning = SURE_MEANS_NOTHING;
    }
    tile->parts_say = agree ? tile->parts_say : (Verdict){0};
    tile->parts = (Parts){parts, count};
}

static void read_tile(const Tileset *tileset, Tile *tile)
{
    const Document *document = tileset->document;
    const TileNodes *found = sure_table_get(&tileset->nodes, &tile->id, sizeof tile->id);
    TileNodes nodes = found ? *found : (TileNodes){0};
    if (nodes.properties) {
        tile->own = sure_tiled_property_list(document, nodes.properties);
    } else {
        tile->own = sure_tiled_properties(document, nodes.tile);
    }
    const char *type = sure_tiled_class(document, nodes.tile);
    Properties properties = sure_tiled_with_defaults(document, tile->own, type, USE_TILE);
    properties = sure_inherit_properties(document->loader, properties, tileset->properties);
    tile->tileset = tileset;
    tile->thing = (Thing){"", type, .properties = properties};
    tile->sprite = find_picture(tileset, tile->id);
    read_animation(tileset, nodes.tile, &tile->sprite);
    read_shapes(tileset, nodes.tile, tile);
    bool should_have_picture = !nodes.tile;
    if (tileset->image >= 0) {
        should_have_picture = tileset->is_measured || tileset->columns > 0;
    }
    if (tile->sprite.image < 0 && should_have_picture) {
        if (*tileset->name) {
            sure_warn(document->loader,
                      "the map uses tiles that the tileset \"%s\" has no picture for",
                      tileset->name);
        } else {
            sure_warn(document->loader, "the map uses tiles that no tileset has a picture for");
        }
    }
}

const Tile *sure_tiled_tile(TiledMap *map, TilesetUses tilesets, uint32_t gid)
{
    gid &= GID_TILE;
    size_t low = 0;
    for (size_t high = tilesets.count; low < high;) {
        size_t middle = (low + high) / 2;
        if (tilesets.items[middle].first_gid <= gid) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    if (low == 0 && !map->blank) {
        map->blank = read_tileset(map, map->document, NULL);
    }
    TilesetUse use = low > 0 ? tilesets.items[low - 1] : (TilesetUse){1, 0, map->blank};
    if (!use.tileset) {
        return NULL;
    }
    uint32_t id = (gid - use.first_gid) & GID_TILE;
    Tile *tile = sure_table_get(&use.tileset->tiles, &id, sizeof id);
    if (!tile && sure_spend_pieces(map->loader, 4)) {
        tile = sure_table_add(&use.tileset->tiles, &map->loader->scratch, &id, sizeof id,
                              sizeof *tile);
        if (tile) {
            tile->id = id;
            read_tile(use.tileset, tile);
        }
    }
    return tile;
}
