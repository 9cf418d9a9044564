// The entities of an LDtk level, and their fields.
#include "base/exact.h"

#include "formats/ldtk/ldtk.h"

#include "formats/common/names.h"
#include "formats/level/overrides.h"

#include <float.h>
#include <math.h>

typedef struct FieldReader {
    const Document *document;
    SureVec2 origin;
    double grid_size;
} FieldReader;

static SureProperty *new_properties(Loader *loader, int count)
{
    return sure_allocate_pieces(loader, &loader->kept, (size_t)count, sizeof(SureProperty));
}

static SureProperty read_value(const FieldReader *reader, const char *name, const cJSON *value)
{
    Loader *loader = reader->document->loader;
    SureProperty property = {.name = sure_arena_text(&loader->kept, name), .text = ""};
    if (cJSON_IsBool(value) || cJSON_IsNumber(value)) {
        property.type = cJSON_IsBool(value) ? SURE_PROPERTY_BOOL : SURE_PROPERTY_NUMBER;
        if (cJSON_IsBool(value)) {
            property.number = cJSON_IsTrue(value);
        } else {
            property.number = sure_node_number(reader->document, value, DBL_MAX, 0);
        }
    } else if (cJSON_IsString(value) || sure_json_get(value, "entityIid")) {
        property.type = SURE_PROPERTY_TEXT;
        property.text = sure_arena_text(
            &loader->kept,
            sure_json_text(value, "entityIid", cJSON_IsString(value) ? value->valuestring : ""));
        if (!cJSON_IsString(value)) {
            sure_mark_reference(&property);
        }
    } else if (sure_json_get(value, "cx")) {
        SureVec2 cell = sure_get_pair(reader->document, value, "cx", "cy", 0);
        property.type = SURE_PROPERTY_POINT;
        property.point = (SureVec2){reader->origin.x + (cell.x + 0.5) * reader->grid_size,
                                    reader->origin.y + (cell.y + 0.5) * reader->grid_size};
    } else if (cJSON_IsArray(value) || cJSON_IsObject(value)) {
        SureProperty *items = new_properties(loader, sure_json_count(value->child));
        property.type = SURE_PROPERTY_LIST;
        property.items = items;
        for (const cJSON *item = value->child; items && item; item = item->next) {
            items[property.item_count++] =
                read_value(reader, item->string ? item->string : "", item);
        }
    }
    return property;
}

Properties sure_ldtk_read_fields(const Document *document, const cJSON *node, SureVec2 origin,
                                 double grid_size)
{
    FieldReader reader = {document, origin, grid_size};
    const cJSON *field = sure_json_first(node, "fieldInstances");
    SureProperty *items = new_properties(document->loader, sure_json_count(field));
    int count = 0;
    for (; items && field; field = field->next) {
        items[count++] = read_value(&reader, sure_json_text(field, "__identifier", ""),
                                    sure_json_get(field, "__value"));
    }
    return (Properties){items, count};
}

// An entity's name and tags, with the tags in `arena`. Before LDtk 1.0 only definitions had tags.
static Thing read_names(const LdtkLayer *layer, const cJSON *node, SureArena *arena)
{
    const cJSON *tag = sure_json_first(node, "__tags");
    if (!tag) {
        tag = sure_json_first(sure_ldtk_definition(layer->project, "entities", node, "defUid"),
                              "tags");
    }
    size_t count = (size_t)sure_json_count(tag);
    const char **tags = sure_allocate_pieces(layer->project->loader, arena, count, sizeof *tags);
    Thing thing = {
        sure_arena_text(arena, sure_json_text(node, "__identifier", "")), "", tags, 0, {0}};
    for (; tags && tag; tag = tag->next) {
        tags[thing.tag_count++] =
            sure_arena_text(arena, cJSON_IsString(tag) ? tag->valuestring : "");
    }
    return thing;
}

int sure_ldtk_spawn_rank(const LdtkLayer *layer)
{
    Loader *loader = layer->project->loader;
    int best = 0;
    for (const cJSON *node = sure_json_first(layer->node, "entityInstances");
         node && !sure_failed(loader); node = node->next) {
        Thing thing = read_names(layer, node, &loader->scratch);
        if (sure_spawn_needs_fields(loader)) {
            thing.properties =
                sure_ldtk_read_fields(layer->document, node, layer->origin, layer->grid_size);
        }
        int rank = sure_judge_entity(loader, &layer->rule, &thing, -1, false).spawn_rank;
        best = rank > best ? rank : best;
    }
    return best;
}

static bool holds_points(const SureProperty *field)
{
    return field->type == SURE_PROPERTY_POINT ||
           (field->item_count > 0 && field->items[0].type == SURE_PROPERTY_POINT);
}

// A platform keeps its offset from the cell that its pivot is in. Any field of points moves a
// floor, but a hazard's points may well be something else, such as where it aims.
static Route read_route(const LdtkLayer *layer, const cJSON *node, const SureEntity *entity,
                        const Recipe *recipe)
{
    const SureProperty *field =
        sure_property_among(recipe->settings, "path route waypoints patrol");
    const Verdict *verdict = &recipe->verdict;
    SureMeaning role = verdict->meaning > SURE_MEANS_SPAWN ? verdict->plain : verdict->meaning;
    bool is_floor = (role == SURE_MEANS_SOLID || role == SURE_MEANS_ONE_WAY) &&
                    verdict->meaning != SURE_MEANS_PORTAL;
    if (sure_is_given(recipe, "path")) {
        is_floor = false;
        if (field->type == SURE_PROPERTY_TEXT) {
            field = sure_property_find(entity->properties, entity->property_count, field->text);
        }
    }
    for (int i = 0; is_floor && i < entity->property_count && !(field && holds_points(field));
         i++) {
        const SureProperty *other = &entity->properties[i];
        field = sure_is_pivot(layer->project->loader, recipe, other) ? field : other;
    }
    if (!field || !holds_points(field)) {
        return (Route){0};
    }
    double cell[2] = {floor((entity->position.x - layer->origin.x) / layer->grid_size),
                      floor((entity->position.y - layer->origin.y) / layer->grid_size)};
    sure_get_numbers(layer->document, node, "__grid", cell, 2);
    SureVec2 home = {layer->origin.x + (cell[0] + 0.5) * layer->grid_size,
                     layer->origin.y + (cell[1] + 0.5) * layer->grid_size};
    const SureProperty *points = field->item_count > 0 ? field->items : field;
    int count = field->item_count > 0 ? field->item_count : 1;
    SureVec2 *stops =
        sure_arena_allocate(&layer->project->loader->scratch, (size_t)count, sizeof *stops);
    Route route = {.stops = stops};
    for (int i = 0; stops && i < count; i++) {
        if (points[i].type == SURE_PROPERTY_POINT) {
            stops[route.count++] =
                (SureVec2){points[i].point.x - home.x, points[i].point.y - home.y};
        }
    }
    return route;
}

static SureRect read_tile_rect(const Document *document, const cJSON *tile)
{
    double old[4] = {0};
    sure_get_numbers(document, tile, "srcRect", old, 4);
    SureRect rect;
    rect.x = sure_get_number(document, tile, "x", old[0]);
    rect.y = sure_get_number(document, tile, "y", old[1]);
    rect.width = sure_get_number(document, tile, "w", old[2]);
    rect.height = sure_get_number(document, tile, "h", old[3]);
    return rect;
}

static void draw_entity(const LdtkLayer *layer, const cJSON *node, int index, SureVec2 pivot,
                        SpriteList *sprites)
{
    const LdtkProject *project = layer->project;
    const cJSON *tile = sure_json_get(node, "__tile");
    int image = sure_ldtk_tileset_image(
        project, sure_ldtk_definition(project, "tilesets", tile, "tilesetUid"));
    if (image < 0) {
        return;
    }
    SureEntity *entity = &project->loader->entities.items[index];
    const cJSON *definition = sure_ldtk_definition(project, "entities", node, "defUid");
    SureSprite sprite =
        sure_plain_sprite(image, read_tile_rect(layer->document, tile), entity->bounds);
    sprite.color = sure_opacity(sure_get_number(project->document, definition, "tileOpacity", 1));
    sprite.entity = index;
    double borders[4] = {0};
    sure_get_numbers(project->document, definition, "nineSliceBorders", borders, 4);
    size_t before = sprites->count;
    sure_ldtk_fit_tile(project->loader, sprites, sprite,
                       sure_json_text(definition, "tileRenderMode", "FitInside"), pivot, borders);
    for (size_t i = before; i < sprites->count; i++) {
        sprites->items[i].destination = sure_ldtk_shrink(layer, sprites->items[i].destination);
    }
    entity->drawn = sprites->count > before;
}

static void read_entity(const LdtkLayer *layer, const cJSON *node, SpriteList *sprites)
{
    Loader *loader = layer->project->loader;
    const Document *document = layer->document;
    double at[2] = {0, 0};
    double pivot[2] = {0, 0};
    sure_get_numbers(document, node, "px", at, 2);
    sure_get_numbers(document, node, "__pivot", pivot, 2);
    SureVec2 size = sure_get_pair(document, node, "width", "height", layer->grid_size);
    size = (SureVec2){fmax(size.x, 0), fmax(size.y, 0)};
    SureVec2 position = {layer->origin.x + at[0], layer->origin.y + at[1]};
    SureVec2 corner = {position.x - pivot[0] * size.x, position.y - pivot[1] * size.y};
    Thing thing = read_names(layer, node, &loader->kept);
    thing.properties = sure_ldtk_read_fields(document, node, layer->origin, layer->grid_size);
    SureEntity entity = {.name = thing.name,
                         .type = thing.name,
                         .id = sure_keep_text(document, node, "iid"),
                         .tags = thing.tags,
                         .tag_count = thing.tag_count,
                         .properties = thing.properties.items,
                         .property_count = thing.properties.count,
                         .position = position,
                         .bounds = {corner.x, corner.y, size.x, size.y}};
    Verdict verdict = sure_judge_entity(loader, &layer->rule, &thing, -1, false);
    Recipe recipe = sure_start_recipe(loader, &layer->rule, &entity, &verdict);
    Part part = {0};
    Route route = {0};
    if (verdict.meaning) {
        Transform shift = sure_turn(0, corner);
        part.geometry = sure_transform_geometry(
            &loader->scratch, &shift, sure_named_outline(&loader->scratch, thing.name, size));
        route = read_route(layer, node, &entity, &recipe);
    }
    Parts parts = {&part, size.x > 0 || size.y > 0 ? 1 : 0};
    int index = sure_place_entity(loader, &layer->rule, &entity, &recipe,
                                  &(Pose){.box = entity.bounds}, parts, route);
    if (index >= 0 && layer->visible && !verdict.is_player) {
        draw_entity(layer, node, index, (SureVec2){pivot[0], pivot[1]}, sprites);
    }
}

void sure_ldtk_read_entities(const LdtkLayer *layer)
{
    Loader *loader = layer->project->loader;
    SpriteList sprites = {0};
    for (const cJSON *node = sure_json_first(layer->node, "entityInstances");
         node && !sure_failed(loader); node = node->next) {
        read_entity(layer, node, &sprites);
    }
    // Unlike tiles, entities are not cut to their level: a platform may travel to the next one.
    sure_add_layer(loader, layer->settings,
                   (LayerArt){.sprites = sprites.items,
                              .sprite_count = sprites.count,
                              .is_foreground = layer->rule.says & SAYS_FOREGROUND});
}
