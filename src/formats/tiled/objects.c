// Object layers: templates, tile objects and the paths of platforms.
#include "base/exact.h"

#include "formats/tiled/tiled.h"

#include "formats/common/names.h"

#include <stdlib.h>
#include <string.h>

// What an object's node says, over what its template says.
typedef struct Object {
    Thing thing;
    SureVec2 size;
    double rotation, opacity;
    bool visible;
    uint32_t gid;
    const Tile *tile;
    bool has_outline;
    SureGeometry outline; // at 0,0 and unturned
} Object;

typedef struct Template {
    Object object;
    const Document *document;
    const cJSON *node;
} Template;

static const Template no_template = {
    .object = {.thing = {.name = "", .type = ""}, .opacity = 1, .visible = true}};

static Properties with_words(const Document *document, const cJSON *node, Properties properties)
{
    const cJSON *text = sure_json_get(node, "text");
    if (!text) {
        return properties;
    }
    SureProperty words = {"text", SURE_PROPERTY_TEXT,
                          .text = sure_keep_text(document, text, "text")};
    const SureProperty *kept = sure_arena_copy(&document->loader->kept, &words, 1, sizeof words);
    return sure_inherit_properties(document->loader, properties, (Properties){kept, kept ? 1 : 0});
}

static Object read_object(TiledMap *map, const Document *document, const cJSON *node,
                          TilesetUses tilesets, const Template *template)
{
    Loader *loader = map->loader;
    Object object = template->object;
    const char *type = sure_tiled_class(document, node);
    const char *name = sure_keep_text(document, node, "name");
    object.thing.type = *type ? type : object.thing.type;
    object.thing.name = *name ? name : object.thing.name;
    Properties own = with_words(document, node, sure_tiled_properties(document, node));
    object.thing.properties = sure_inherit_properties(loader, own, object.thing.properties);
    object.size.x = sure_get_number(document, node, "width", object.size.x);
    object.size.y = sure_get_number(document, node, "height", object.size.y);
    object.rotation = sure_get_number(document, node, "rotation", object.rotation);
    object.opacity = sure_get_number(document, node, "opacity", object.opacity);
    object.visible = sure_get_flag(node, "visible", object.visible);
    const cJSON *gid = sure_json_get(node, "gid");
    if (gid) {
        object.gid = (uint32_t)(int64_t)sure_node_number(document, gid, UINT32_MAX, 0);
        object.tile = object.gid & GID_TILE ? sure_tiled_tile(map, tilesets, object.gid) : NULL;
    }
    bool is_own = !template->node || sure_tiled_has_shape(node);
    const Document *shape_document = is_own ? document : template->document;
    const cJSON *shape = is_own ? node : template->node;
    object.has_outline = !object.tile && sure_tiled_outline(shape_document, shape, object.size,
                                                            &loader->scratch, &object.outline);
    return object;
}

static const Template *open_template(TiledMap *map, const cJSON *node)
{
    const char *name = sure_json_text(node, "template", "");
    if (!*name) {
        return &no_template;
    }
    const Template *known = sure_table_get(&map->template_files, name, strlen(name));
    if (known) {
        return known;
    }
    const char *path = sure_keep_path(map->loader, map->document->source.path, name);
    const Document *document = sure_open_document(map->document, node, path, "template");
    const cJSON *object = document ? sure_json_get(document->root, "object") : NULL;
    if (!document || !cJSON_IsObject(object)) {
        sure_set_refusal_at(map->document, node, SURE_ERROR_FORMAT, "%s is not a Tiled template",
                            path);
        return &no_template;
    }
    // Tiled never nests templates, so there is no need to follow one to find that it is a cycle.
    if (*sure_json_text(object, "template", "")) {
        sure_set_refusal_at(
            document, object, SURE_ERROR_FORMAT,
            "a template cannot use a template, which could form a cycle, and this one uses %s",
            sure_json_text(object, "template", ""));
        return &no_template;
    }
    TilesetUses tilesets =
        sure_tiled_read_tilesets(map, document, sure_json_get(document->root, "tileset"), true);
    Template *template = sure_table_add(&map->template_files, &map->loader->scratch, name,
                                        strlen(name), sizeof *template);
    if (!template) {
        return &no_template;
    }
    *template =
        (Template){read_object(map, document, object, tilesets, &no_template), document, object};
    return template;
}

// After an object's own properties and its template's come its tile's, the defaults of its class,
// and its tileset's. With no class of its own it has its tile's.
static void inherit(const TiledMap *map, Thing *thing, const Tile *tile)
{
    if (tile) {
        thing->properties = sure_inherit_properties(map->loader, thing->properties, tile->own);
    }
    bool has_tiles_class = tile && (!*thing->type || strcmp(thing->type, tile->thing.type) == 0);
    if (has_tiles_class) {
        thing->type = tile->thing.type;
    }
    TiledClass *class = sure_tiled_find_class(map->document, thing->type, USE_OBJECT);
    if (!class && has_tiles_class) {
        class = sure_tiled_find_class(map->document, thing->type, USE_TILE);
    }
    thing->properties =
        sure_inherit_properties(map->loader, thing->properties, sure_tiled_defaults(class));
    if (tile) {
        thing->properties =
            sure_inherit_properties(map->loader, thing->properties, tile->tileset->properties);
    }
}

static Object read_instance(TiledMap *map, const cJSON *node)
{
    Object object = read_object(map, map->document, node, map->tilesets, open_template(map, node));
    inherit(map, &object.thing, object.tile);
    if (object.tile) {
        if (object.size.x <= 0 || object.size.y <= 0) {
            object.size =
                (SureVec2){object.tile->sprite.source.width, object.tile->sprite.source.height};
        }
    }
    return object;
}

static SureVec2 read_position(const Document *document, const cJSON *node, SureVec2 offset)
{
    SureVec2 at = sure_get_pair(document, node, "x", "y", 0);
    return (SureVec2){at.x + offset.x, at.y + offset.y};
}

typedef struct ObjectPlace {
    const cJSON *node;
    SureVec2 offset;
} ObjectPlace;

// The first object with an id or a name keeps it.
static void index_object(TiledMap *map, SureTable *table, const void *key, size_t size,
                         ObjectPlace place)
{
    if (!sure_table_get(table, key, size)) {
        ObjectPlace *added = sure_table_add(table, &map->loader->scratch, key, size, sizeof place);
        if (added) {
            *added = place;
        }
    }
}

static void index_objects(TiledMap *map, const cJSON *group, SureVec2 base)
{
    for (const cJSON *layer = sure_json_first(group, "layers"); layer; layer = layer->next) {
        SureVec2 own = sure_tiled_layer_offset(map->document, layer);
        SureVec2 offset = {base.x + own.x, base.y + own.y};
        index_objects(map, layer, offset);
        for (const cJSON *node = sure_json_first(layer, "objects"); node; node = node->next) {
            double id = sure_get_number(map->document, node, "id", 0);
            const char *name = sure_json_text(node, "name", "");
            index_object(map, &map->objects, &id, sizeof id, (ObjectPlace){node, offset});
            if (*name && map->loader->options->rule_count > 0) {
                index_object(map, &map->object_names, name, strlen(name),
                             (ObjectPlace){node, offset});
            }
        }
    }
}

// A property that refers to a line makes a platform follow its shape. One that refers to any other
// object takes the platform's own x,y to that object's.
static Route read_route(TiledMap *map, const SureEntity *entity, const Recipe *recipe)
{
    const SureProperty *path = sure_property_among(recipe->settings, "path route waypoints");
    bool is_given = sure_is_given(recipe, "path");
    bool is_name = is_given && path->type == SURE_PROPERTY_TEXT;
    if (!is_name && (!path || path->type != SURE_PROPERTY_NUMBER || path->number == 0)) {
        return (Route){0};
    }
    if (map->objects.count == 0) {
        index_objects(map, map->document->root, map->origin);
    }
    const ObjectPlace *place = sure_table_get(&map->objects, &path->number, sizeof path->number);
    if (is_name) {
        place = sure_table_get(&map->object_names, path->text, strlen(path->text));
    }
    if (!place && is_given) {
        return (Route){0};
    }
    if (!place) {
        sure_warn(map->loader, "the object %s stays still: its \"%s\" refers to no object",
                  entity->id, path->name);
        return (Route){0};
    }
    Object target = read_instance(map, place->node);
    SureVec2 to = read_position(map->document, place->node, place->offset);
    SureVec2 step = {to.x - entity->position.x, to.y - entity->position.y};
    SureGeometry line = sure_polyline(&step, 1);
    Transform shift = sure_turn(0, (SureVec2){0, 0});
    if (target.has_outline &&
        (sure_json_get(place->node, "polyline") || sure_json_get(place->node, "polygon"))) {
        line = target.outline;
        shift = sure_turn(target.rotation, (SureVec2){0, 0});
        SureVec2 first = sure_transform_point(&shift, line.points[0]);
        shift.origin = (SureVec2){-first.x, -first.y};
    }
    line = sure_transform_geometry(&map->loader->scratch, &shift, line);
    return (Route){line.points, line.point_count, line.type == SURE_GEOMETRY_POLYGON};
}

// A tile object hangs from its anchor, and turns about it.
static SureSprite place_sprite(const Object *object, const Transform *place, SureRect *bounds)
{
    SureVec2 anchor = object->tile->tileset->alignment;
    SureRect box = {-anchor.x * object->size.x, -anchor.y * object->size.y, object->size.x,
                    object->size.y};
    *bounds = sure_transform_rect(place, box);
    SureSprite sprite = sure_tiled_sprite(object->tile, object->gid, box);
    SureVec2 center = sure_transform_point(place, sure_rect_center(sprite.destination));
    sprite.destination.x = center.x - sprite.destination.width / 2;
    sprite.destination.y = center.y - sprite.destination.height / 2;
    sprite.rotation += object->rotation;
    sprite.color = sure_opacity(object->opacity);
    return sprite;
}

static Pose pose_of_shape(const Object *object, const Transform *place)
{
    SureRect box = object->has_outline ? sure_geometry_bounds(object->outline) : (SureRect){0};
    SureVec2 center = sure_transform_point(place, sure_rect_center(box));
    box.x = center.x - box.width / 2;
    box.y = center.y - box.height / 2;
    return (Pose){.box = box, .rotation = object->rotation};
}

static const char *read_id(const Document *document, const cJSON *node)
{
    const cJSON *id = sure_json_get(node, "id");
    if (cJSON_IsNumber(id)) {
        return sure_arena_format(&document->loader->kept, "%d", id->valueint);
    }
    return sure_keep_text(document, node, "id");
}

// A sprite, and what it is sorted by.
typedef struct Drawn {
    SureSprite sprite;
    double y;
} Drawn;

typedef LIST(Drawn) DrawnList;

static void place_object(const TiledLayer *layer, const cJSON *node, DrawnList *drawn)
{
    TiledMap *map = layer->map;
    Loader *loader = map->loader;
    Object object = read_instance(map, node);
    SureVec2 position = read_position(map->document, node, layer->offset);
    Transform place = sure_turn(object.rotation, position);
    SureEntity entity = {.name = object.thing.name,
                         .type = object.thing.type,
                         .id = read_id(map->document, node),
                         .properties = object.thing.properties.items,
                         .property_count = object.thing.properties.count,
                         .position = position,
                         .rotation = object.rotation};
    const Tile *tile = object.tile;
    Verdict verdict =
        sure_judge_entity(loader, &layer->rule, &object.thing, tile ? (int64_t)tile->id : -1,
                          tile && tile->parts.count > 0);
    Part part = {0};
    Parts parts = {&part, object.has_outline ? 1 : 0};
    SureSprite sprite = {.image = -1};
    if (tile) {
        sprite = place_sprite(&object, &place, &entity.bounds);
        verdict = sure_tiled_heed_parts(tile, verdict);
        parts = verdict.meaning ? sure_tiled_parts(loader, tile, &sprite, &verdict) : parts;
    } else if (object.has_outline) {
        part.geometry = sure_transform_geometry(&loader->kept, &place, object.outline);
        entity.bounds = sure_geometry_bounds(part.geometry);
        entity.points = part.geometry.points;
        entity.point_count = part.geometry.point_count;
    } else {
        entity.bounds = sure_transform_rect(&place, (SureRect){0, 0, object.size.x, object.size.y});
        // A label that reads "Exit" is not the way out.
        if (entity.bounds.width > 0 && !verdict.overridden) {
            verdict = (Verdict){.reason = {.lead = "it is text"}};
        }
    }
    Recipe recipe = sure_start_recipe(loader, &layer->rule, &entity, &verdict);
    recipe.is_tile = tile != NULL;
    recipe.tile_id = tile ? tile->id : 0;
    Route route = verdict.meaning ? read_route(map, &entity, &recipe) : (Route){0};
    Pose pose = tile ? sure_pose_of_sprite(&sprite) : pose_of_shape(&object, &place);
    int index = sure_place_entity(loader, &layer->rule, &entity, &recipe, &pose, parts, route);
    if (index >= 0 && verdict.meaning) {
        sure_tiled_note_content(map, entity.bounds);
    }
    if (index >= 0 && sprite.image >= 0 && object.visible && layer->visible && !verdict.is_player) {
        sprite.entity = index;
        loader->entities.items[index].drawn =
            LIST_ADD(&loader->scratch, *drawn, (Drawn){sprite, position.y});
    }
}

static int compare_top_down(const void *first, const void *second)
{
    const Drawn *a = first;
    const Drawn *b = second;
    if (a->y != b->y) {
        return (a->y > b->y) - (a->y < b->y);
    }
    return a->sprite.entity - b->sprite.entity;
}

static void draw_objects(const TiledLayer *layer, DrawnList *drawn)
{
    Loader *loader = layer->map->loader;
    if (!sure_name_is(sure_json_text(layer->node, "draworder", ""), "index")) {
        qsort(drawn->items, drawn->count, sizeof *drawn->items, compare_top_down);
    }
    SureSprite *sprites = sure_arena_allocate(&loader->kept, drawn->count, sizeof *sprites);
    for (size_t i = 0; sprites && i < drawn->count; i++) {
        sprites[i] = drawn->items[i].sprite;
    }
    sure_add_layer(loader, layer->settings,
                   (LayerArt){.sprites = sprites,
                              .sprite_count = drawn->count,
                              .is_foreground = layer->rule.says & SAYS_FOREGROUND});
}

// The body type that an object's template or class gives it, or NULL.
static const SureProperty *inherited_body_type(TiledMap *map, const cJSON *node)
{
    const Thing *template = &open_template(map, node)->object.thing;
    const SureProperty *body = sure_property_among(template->properties, "bodytype");
    if (body) {
        return body;
    }
    const char *type = sure_tiled_class(map->document, node);
    if (!*type) {
        type = template->type;
    }
    TiledClass *class = sure_tiled_find_class(map->document, type, USE_OBJECT);
    return sure_property_among(sure_tiled_defaults(class), "bodytype");
}

// Any object with a body type changes how the rest of its layer is judged, so they are found first.
static void find_body_types(TiledLayer *layer, const cJSON *node)
{
    for (; node && !layer->rule.has_bodies && !sure_failed(layer->map->loader); node = node->next) {
        const SureProperty *inherited = inherited_body_type(layer->map, node);
        const char *body = inherited ? inherited->text : NULL;
        for (const cJSON *item = sure_json_first(node, "properties"); item; item = item->next) {
            if (sure_name_is(item->string ? item->string : sure_json_text(item, "name", ""),
                             "bodytype")) {
                body = cJSON_IsString(item) ? item->valuestring : sure_json_text(item, "value", "");
            }
        }
        if (body) {
            sure_note_body_type(&layer->rule, body);
        }
    }
}

void sure_tiled_read_objects(TiledLayer *layer)
{
    Loader *loader = layer->map->loader;
    const cJSON *node = sure_json_first(layer->node, "objects");
    size_t count = (size_t)sure_json_count(node);
    if (count <= MAX_PIECES && !LIST_RESERVE(&loader->kept, loader->entities, count)) {
        return;
    }
    find_body_types(layer, node);
    DrawnList drawn = {0};
    for (; node && !sure_failed(loader); node = node->next) {
        place_object(layer, node, &drawn);
    }
    if (drawn.count > 0) {
        draw_objects(layer, &drawn);
    }
}
