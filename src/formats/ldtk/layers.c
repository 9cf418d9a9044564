// The IntGrid, tile and auto layers of an LDtk level, and its background.
#include "base/exact.h"

#include "formats/ldtk/ldtk.h"

#include "base/rect.h"
#include "formats/common/names.h"
#include "formats/doubts/catalogue.h"

#include <math.h>
#include <string.h>

// Keeps a very distant layer from shrinking to nothing.
#define LEAST_LAYER_SCALE 0.01

// The cell of a tile holds its id plus 1, and LDtk's two flips above that.
#define FLIP_SHIFT 30
#define ID_MASK ((1U << FLIP_SHIFT) - 1)

int sure_ldtk_tileset_image(const LdtkProject *project, const cJSON *tileset)
{
    return sure_use_image(project->loader, project->document->source.path,
                          sure_json_text(tileset, "relPath", ""), 0);
}

// The editor shrinks a distant layer by its factor along x, and scrolls it from the level's corner.
// Told not to shrink it, the editor scrolls it from its middle.
static void read_depth(LdtkLayer *layer)
{
    SureRect room = layer->room;
    if (sure_get_flag(layer->definition, "parallaxScaling", true)) {
        layer->scale = fmax(layer->settings.parallax.x, LEAST_LAYER_SCALE);
        layer->settings.anchor = (SureVec2){room.x, room.y};
        return;
    }
    SureVec2 own = sure_get_pair(layer->document, layer->node, "pxOffsetX", "pxOffsetY", 0);
    layer->scale = 1;
    layer->settings.anchor =
        (SureVec2){room.x + (room.width - own.x) / 2, room.y + (room.height - own.y) / 2};
}

SureRect sure_ldtk_shrink(const LdtkLayer *layer, SureRect rect)
{
    double scale = layer->scale;
    return (SureRect){rect.x + (rect.x - layer->room.x) * (scale - 1),
                      rect.y + (rect.y - layer->room.y) * (scale - 1), rect.width * scale,
                      rect.height * scale};
}

LdtkLayer sure_ldtk_open_layer(LdtkProject *project, const LdtkLevel *level, const cJSON *node)
{
    const Document *document = level->document;
    const cJSON *definition = sure_ldtk_definition(project, "layers", node, "layerDefUid");
    SureVec2 factor =
        sure_get_pair(project->document, definition, "parallaxFactorX", "parallaxFactorY", 0);
    SureVec2 parallax = {1 - factor.x, 1 - factor.y};
    SureVec2 offset = sure_get_pair(document, node, "__pxTotalOffsetX", "__pxTotalOffsetY", 0);
    SureRect room = level->room->bounds;
    Thing thing = {.name = sure_json_text(node, "__identifier", ""), .type = ""};
    LdtkLayer layer = {project,
                       level,
                       document,
                       node,
                       definition,
                       sure_judge_layer(project->loader, &thing, NULL, parallax),
                       {room.x + offset.x, room.y + offset.y},
                       sure_get_number(document, node, "__gridSize", 16),
                       .visible = sure_get_flag(node, "visible", true),
                       .room = room};
    layer.rule.is_ldtk = true;
    layer.rule.is_automatic =
        sure_json_first(node, "autoLayerTiles") && !sure_json_first(node, "intGridCsv");
    layer.settings = sure_plain_layer(layer.rule.name);
    layer.settings.tint = sure_opacity(sure_get_number(document, node, "__opacity", 1));
    layer.settings.parallax = parallax;
    read_depth(&layer);
    if (layer.grid_size < 1) {
        sure_set_refusal_at(document, node, SURE_ERROR_FORMAT,
                            "layer \"%s\" has a grid size below 1", layer.rule.name);
    }
    return layer;
}

// The item of an array whose member `key` is `number`.
static const cJSON *find_item(const cJSON *item, const char *key, double number)
{
    while (item && sure_json_number(item, key, -1) != number) {
        item = item->next;
    }
    return item;
}

static void describe_value(void *context, uint32_t value, CellKind *kind)
{
    const LdtkLayer *layer = context;
    Loader *loader = layer->project->loader;
    const cJSON *values = sure_json_first(layer->definition, "intGridValues");
    const cJSON *groups = sure_json_first(layer->definition, "intGridValuesGroups");
    sure_spend_pieces(loader, (size_t)(sure_json_count(values) + sure_json_count(groups)) / 64);
    const cJSON *definition = find_item(values, "value", value);
    const cJSON *group = find_item(groups, "uid", sure_json_number(definition, "groupUid", 0));
    Thing thing = {.name = sure_json_text(definition, "identifier", ""),
                   .type = sure_json_text(group, "identifier", "")};
    kind->id = value;
    kind->is_value = true;
    kind->thing = thing;
    kind->verdict = sure_judge_int_grid_value(loader, &layer->rule, &thing, value);
    kind->subject = (Reason){sure_arena_format(&loader->scratch, "value %lu", (unsigned long)value),
                             *thing.name ? thing.name : NULL, NULL};
    SureVec2 size = {layer->grid_size, layer->grid_size};
    kind->parts = sure_one_part(loader, sure_named_outline(&loader->scratch, thing.name, size));
}

static CellBlock read_extent(const LdtkLayer *layer)
{
    return (CellBlock){.columns = sure_get_int(layer->document, layer->node, "__cWid", 0),
                       .rows = sure_get_int(layer->document, layer->node, "__cHei", 0)};
}

// Makes room for a layer's cells in `arena`.
static uint32_t *start_block(const LdtkLayer *layer, SureArena *arena, CellBlock *block)
{
    *block = read_extent(layer);
    if (!sure_spend_cells(layer->project->loader, layer->rule.name, block->columns, block->rows)) {
        return NULL;
    }
    uint32_t *cells =
        sure_arena_allocate(arena, (size_t)block->columns * (size_t)block->rows, sizeof *cells);
    layer->project->loader->scratch.failed |= !cells;
    block->cells = cells;
    return cells;
}

static int layer_uid(const LdtkLayer *layer)
{
    return sure_json_int(layer->node, "layerDefUid", -1);
}

static void place_block(LdtkLayer *layer, const CellBlock *block, DescribeFn *describe)
{
    CellMap map = {layer->origin, {layer->grid_size, layer->grid_size}, block, 1};
    sure_place_cells(layer->project->loader, &layer->rule, &map, describe, layer,
                     sure_ldtk_cell_owners(layer, layer_uid(layer)), NULL);
}

static void read_int_grid(LdtkLayer *layer, SureArena *arena)
{
    const cJSON *values = sure_json_get(layer->node, "intGridCsv");
    if (!values && sure_json_get(layer->node, "intGrid")) {
        sure_set_refusal_at(layer->document, layer->node, SURE_ERROR_FORMAT,
                            "this project is older than LDtk 0.8; save it again in a newer LDtk");
    }
    CellBlock block;
    uint32_t *cells = values && values->child ? start_block(layer, arena, &block) : NULL;
    if (cells && sure_read_cell_array(layer->document, values, layer->rule.name, cells,
                                      (size_t)block.columns * (size_t)block.rows)) {
        place_block(layer, &block, describe_value);
    }
}

static const cJSON *find_tileset(const LdtkLayer *layer)
{
    return sure_ldtk_definition(layer->project, "tilesets", layer->node, "__tilesetDefUid");
}

static const cJSON *first_tile(const LdtkLayer *layer)
{
    const cJSON *tile = sure_json_first(layer->node, "gridTiles");
    return tile ? tile : sure_json_first(layer->node, "autoLayerTiles");
}

static const Verdict only_art = {.reason = {.lead = "tiles are only art"}};

static void describe_tile(void *context, uint32_t value, CellKind *kind)
{
    const LdtkLayer *layer = context;
    Loader *loader = layer->project->loader;
    kind->id = (value & ID_MASK) - 1;
    kind->pose.flip_x = value >> FLIP_SHIFT & 1;
    kind->pose.flip_y = value >> FLIP_SHIFT & 2;
    const char *tags[16];
    Thing thing = {.name = "", .type = "", .tags = tags};
    size_t work = 0;
    for (const cJSON *tag = sure_json_first(find_tileset(layer), "enumTags"); tag;
         tag = tag->next) {
        const cJSON *id = sure_json_first(tag, "tileIds");
        for (work++; id && id->valuedouble != (double)kind->id; id = id->next) {
            work++;
        }
        if (id && thing.tag_count < (int)(sizeof tags / sizeof *tags)) {
            tags[thing.tag_count++] = sure_json_text(tag, "enumValueId", "");
        }
    }
    if (loader->options->mechanics) {
        const cJSON *data = sure_json_first(find_tileset(layer), "customData");
        work += (size_t)sure_json_count(data);
        data = find_item(data, "tileId", (double)kind->id);
        sure_ldtk_read_custom_data(loader, sure_json_text(data, "data", ""), &thing);
    }
    sure_spend_pieces(loader, work / 256);
    kind->verdict = sure_judge_tile(loader, &layer->rule, &thing, kind->id, false);
    kind->thing =
        (Thing){thing.tag_count > 0 ? tags[0] : "", thing.type, .properties = thing.properties};
    if (loader->lenient) {
        return;
    }
    kind->verdict.plain = SURE_MEANS_NOTHING;
    bool is_thing = layer->may_hold_things && kind->verdict.meaning > SURE_MEANS_SPAWN;
    if (!kind->verdict.overridden && !is_thing) {
        kind->verdict = only_art;
    }
}

static void put_tiles_in_cells(const LdtkLayer *layer, const LayerArt *art, const CellBlock *block,
                               uint32_t *cells)
{
    const cJSON *tile = first_tile(layer);
    for (size_t i = 0; i < art->stamp_count; i++, tile = tile->next) {
        double column = floor(art->stamps[i].x / layer->grid_size + 0.5);
        double row = floor(art->stamps[i].y / layer->grid_size + 0.5);
        int id = sure_get_int(layer->document, tile, "t", 0);
        if (column >= 0 && column < block->columns && row >= 0 && row < block->rows && id >= 0) {
            uint32_t flips = art->stamps[i].flip_x + 2U * art->stamps[i].flip_y;
            cells[(size_t)row * (size_t)block->columns + (size_t)column] =
                ((uint32_t)id + 1) | flips << FLIP_SHIFT;
        }
    }
}

static void describe_art(void *context, uint32_t value, CellKind *kind)
{
    (void)context;
    kind->id = (value & ID_MASK) - 1;
    kind->verdict = only_art;
    kind->is_listed = true;
}

// These cells have a limit of their own, so that a catalogue never makes a level too large.
static void catalogue_art(LdtkLayer *layer, const LayerArt *art)
{
    Loader *loader = layer->project->loader;
    CellBlock block = read_extent(layer);
    int64_t count = (int64_t)block.columns * block.rows;
    if (block.columns <= 0 || block.rows <= 0 ||
        count > SURE_MAX_LEVEL_CELLS - (int64_t)loader->catalogue->art_cells) {
        return;
    }
    loader->catalogue->art_cells += (size_t)count;
    uint32_t *cells = sure_arena_allocate(&loader->kept, (size_t)count, sizeof *cells);
    if (cells) {
        block.cells = cells;
        put_tiles_in_cells(layer, art, &block, cells);
        place_block(layer, &block, describe_art);
    }
}

// Tiles are only art, unless an override names them, they are marked as things, or the project has
// nothing else that is solid.
static void judge_tiles(LdtkLayer *layer, SureArena *arena, const LayerArt *art)
{
    Loader *loader = layer->project->loader;
    bool is_marked =
        layer->rule.verdict.meaning || sure_json_first(find_tileset(layer), "enumTags");
    layer->may_hold_things = sure_ldtk_tiles_may_be_things(layer, find_tileset(layer));
    layer->rule.kind = SURE_MEANS_NOTHING;
    if (!(is_marked && sure_as_last_resort(loader)) && loader->override_count == 0 &&
        !layer->may_hold_things) {
        sure_decide(loader, &layer->rule, (Reason){.lead = "tiles"}, &only_art, art->stamp_count);
        if (loader->catalogue) {
            catalogue_art(layer, art);
        }
        return;
    }
    CellBlock block;
    uint32_t *cells = start_block(layer, arena, &block);
    if (cells) {
        put_tiles_in_cells(layer, art, &block, cells);
        place_block(layer, &block, describe_tile);
    }
}

static Stamp read_stamp(const Document *document, const cJSON *tile)
{
    double place[2] = {0, 0};
    double source[2] = {0, 0};
    sure_get_numbers(document, tile, "px", place, 2);
    sure_get_numbers(document, tile, "src", source, 2);
    unsigned flips = (unsigned)sure_get_int(document, tile, "f", 0);
    double alpha = sure_get_number(document, tile, "a", 1);
    return (Stamp){(int32_t)place[0],
                   (int32_t)place[1],
                   (int32_t)source[0],
                   (int32_t)source[1],
                   flips & 1,
                   flips & 2,
                   alpha == 1 ? 255 : (uint8_t)sure_opacity(alpha)};
}

static LayerArt read_stamps(const LdtkLayer *layer)
{
    const LdtkProject *project = layer->project;
    const cJSON *tile = first_tile(layer);
    size_t count = (size_t)sure_json_count(tile);
    Stamp *stamps = sure_arena_allocate(&project->loader->kept, count, sizeof *stamps);
    if (!stamps || count == 0) {
        return (LayerArt){0};
    }
    Stamp least = stamps[0] = read_stamp(layer->document, tile);
    Stamp most = least;
    for (size_t i = 1; i < count; i++) {
        tile = tile->next;
        Stamp stamp = stamps[i] = read_stamp(layer->document, tile);
        least.x = stamp.x < least.x ? stamp.x : least.x;
        least.y = stamp.y < least.y ? stamp.y : least.y;
        most.x = stamp.x > most.x ? stamp.x : most.x;
        most.y = stamp.y > most.y ? stamp.y : most.y;
    }
    // A tile that is not the size of its cell sits on the cell at the layer's pivot, and a flip
    // mirrors it about the cell.
    double size =
        sure_get_number(project->document, find_tileset(layer), "tileGridSize", layer->grid_size);
    size = size > 0 ? size : layer->grid_size;
    SureVec2 pivot =
        sure_get_pair(project->document, layer->definition, "tilePivotX", "tilePivotY", 0);
    double scale = layer->scale;
    double slack = layer->grid_size - size;
    SureRect place =
        sure_ldtk_shrink(layer, (SureRect){layer->origin.x + slack * pivot.x,
                                           layer->origin.y + slack * pivot.y, size, size});
    SureVec2 flip_shift = {slack * (1 - 2 * pivot.x) * scale, slack * (1 - 2 * pivot.y) * scale};
    SureRect upright = {place.x + least.x * scale, place.y + least.y * scale,
                        ((double)most.x - least.x + size) * scale,
                        ((double)most.y - least.y + size) * scale};
    SureRect flipped = {upright.x + flip_shift.x, upright.y + flip_shift.y, upright.width,
                        upright.height};
    return (LayerArt){.stamps = stamps,
                      .stamp_count = count,
                      .stamp = sure_plain_sprite(-1, (SureRect){0, 0, size, size}, place),
                      .stamp_scale = scale,
                      .flip_shift = flip_shift,
                      .stamp_bounds = rect_union(upright, flipped)};
}

// Tiles are cut to the size of their level, and parallax does not take them into the next one.
static void draw_stamps(const LdtkLayer *layer, LayerArt art)
{
    LdtkProject *project = layer->project;
    const char *path = sure_json_text(find_tileset(layer), "relPath",
                                      sure_json_text(layer->node, "__tilesetRelPath", ""));
    art.stamp.image = sure_use_image(project->loader, project->document->source.path, path, 0);
    art.is_foreground = layer->rule.says & SAYS_FOREGROUND;
    art.mask = sure_ldtk_shrink(layer, layer->room);
    SureLayer settings = layer->settings;
    settings.clip = layer->room;
    if (art.stamp.image < 0) {
        return;
    }
    Loader *loader = project->loader;
    sure_add_layer(loader, settings, art);
    // An auto layer shows its IntGrid, unless a rule has made things of its own tiles.
    const CellOwners *owners = sure_ldtk_cell_owners(layer, layer_uid(layer));
    int source = sure_json_int(layer->definition, "autoSourceLayerDefUid", -1);
    if (owners && owners->count == 0 && source >= 0 && !(layer->rule.says & SAYS_BACKGROUND)) {
        owners = sure_ldtk_cell_owners(layer, source);
    }
    if ((loader->options->mechanics || loader->override_count > 0) && !sure_failed(loader)) {
        (void)LIST_ADD(&loader->scratch, project->drawn,
                       (LdtkArt){*layer, first_tile(layer), owners, loader->art.count - 1});
    }
}

void sure_ldtk_read_layer(LdtkLayer *layer)
{
    Loader *loader = layer->project->loader;
    if (sure_failed(loader)) {
        return;
    }
    SureArena cells = {.allocator = loader->scratch.allocator};
    SureArena *arena = loader->catalogue ? &loader->kept : &cells;
    bool is_int_grid = sure_json_first(layer->node, "intGridCsv") ||
                       sure_name_is(sure_json_text(layer->node, "__type", ""), "intgrid");
    LayerArt art = read_stamps(layer);
    if (is_int_grid) {
        read_int_grid(layer, arena);
    } else if (art.stamp_count > 0) {
        judge_tiles(layer, arena, &art);
    }
    sure_arena_release(&cells);
    if (art.stamp_count > 0 && layer->visible) {
        draw_stamps(layer, art);
    }
    if (layer->rule.says & SAYS_BACKGROUND) {
        loader->backing_order = loader->order;
    }
    sure_ldtk_read_entities(layer);
}

// How far before 0 a pattern has to start, for one of its copies to start at `place`.
static double repeat_lead(double place, double length)
{
    if (length < 1) {
        return 0;
    }
    return ceil(place / length) * length - place;
}

static void add_background_image(LdtkProject *project, const LdtkLevel *level, SpriteList *sprites)
{
    Loader *loader = project->loader;
    const cJSON *position = sure_json_get(level->node, "__bgPos");
    int image = sure_use_image(loader, project->document->source.path,
                               sure_json_text(level->node, "bgRelPath", ""), 0);
    if (image < 0 || !position) {
        return;
    }
    double crop[4] = {0};
    double scale[2] = {1, 1};
    double corner[2] = {0};
    sure_get_numbers(level->document, position, "cropRect", crop, 4);
    sure_get_numbers(level->document, position, "scale", scale, 2);
    sure_get_numbers(level->document, position, "topLeftPx", corner, 2);
    SureRect room = level->room->bounds;
    SureSprite sprite = sure_plain_sprite(
        image, (SureRect){crop[0], crop[1], crop[2], crop[3]},
        (SureRect){room.x + corner[0], room.y + corner[1], crop[2] * scale[0], crop[3] * scale[1]});
    const char *mode = "Stretch";
    if (sure_name_is(sure_json_text(level->node, "bgPos", ""), "repeat")) {
        // One copy lies where the pivot puts it, and the rest go out from there.
        double left = repeat_lead(corner[0], crop[2]);
        double top = repeat_lead(corner[1], crop[3]);
        sprite.destination =
            (SureRect){room.x - left, room.y - top, room.width + left, room.height + top};
        mode = "Repeat";
    }
    sure_ldtk_fit_tile(loader, sprites, sprite, mode, (SureVec2){0, 0}, (const double[4]){0});
}

void sure_ldtk_read_background(LdtkProject *project, const LdtkLevel *level)
{
    Loader *loader = project->loader;
    SpriteList sprites = {0};
    SureSprite fill = sure_plain_sprite(-1, (SureRect){0}, level->room->bounds);
    fill.color = sure_parse_color(sure_json_text(level->node, "__bgColor", ""), 0);
    if (fill.color && fill.color != loader->level.background) {
        (void)LIST_ADD(&loader->kept, sprites, fill);
    }
    add_background_image(project, level, &sprites);
    sure_add_layer(loader, sure_plain_layer(level->room->name),
                   (LayerArt){.sprites = sprites.items,
                              .sprite_count = sprites.count,
                              .mask = level->room->bounds});
}
