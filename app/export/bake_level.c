#include "export/bake.h"

#include "scene/scene.h"
#include "surefoot/snapshot.h"

#include <stdlib.h>

static const uint32_t WHITE = 0xffffffffU;

typedef struct Baker {
    const SureLevel *level;
    const Scenery *scenery;
    bool *used;     // for each image
    cJSON *sprites; // of the layer that is being baked
} Baker;

// As id_to_number in bindings/web/src/bridge.c.
static void bake_id(cJSON *parent, const char *key, SureId id)
{
    json_add_exact(parent, key, id.generation * 0x1p26 + id.index);
}

static void bake_corner_and_size(cJSON *parent, SureRect rect)
{
    double numbers[] = {rect.x, rect.y, rect.width, rect.height};
    for (int i = 0; i < COUNT_OF(numbers); i++) {
        json_add_exact(parent, NULL, numbers[i]);
    }
}

// A rectangle with no size stands for all of the image.
static SureRect sized(const Baker *baker, SureRect rect, int image)
{
    if (rect.width == 0 && image >= 0) {
        const Canvas *pixels = &scenery_picture(baker->scenery, image)->image;
        return (SureRect){rect.x, rect.y, pixels->width, pixels->height};
    }
    return rect;
}

static void bake_image_index(const Baker *baker, cJSON *parent, const char *key, int image)
{
    if (image >= 0) {
        baker->used[image] = true;
    }
    json_add_exact(parent, key, image);
}

static void bake_frames(const Baker *baker, cJSON *parent, const SureSprite *sprite)
{
    cJSON *frames = cJSON_AddArrayToObject(parent, "frames");
    for (int i = 0; i < sprite->frame_count; i++) {
        const SureSpriteFrame *frame = &sprite->frames[i];
        cJSON *item = json_add_element(frames);
        bake_image_index(baker, item, "image", frame->image);
        bake_rect(item, "source", sized(baker, frame->source, frame->image));
        json_add_exact(item, "duration", frame->duration);
    }
}

static bool can_move(const SureWorld *world, SureId id)
{
    const SureThing *thing = sure_world_thing(world, id);
    SureItem item;
    return thing && sure_world_item(world, id, &item, NULL) &&
           (item.period > 0 || thing->kind == SURE_THING_CRATE);
}

// Most sprites are plain tiles, and the page is much smaller for leaving all this out.
static void bake_extras(const Baker *baker, cJSON *parent, const SureSprite *sprite)
{
    bool turned = sprite->flip_x || sprite->flip_y || sprite->rotation != 0;
    // The page leaves out what is not in view, so it has to know which things move.
    SureId platform =
        can_move(baker->level->world, sprite->thing) ? sprite->thing : sprite->platform;
    if (!turned && sprite->color == WHITE && !platform.generation && !sprite->thing.generation &&
        !sprite->frame_count) {
        return;
    }
    cJSON *item = json_add_element(parent);
    if (turned) {
        cJSON_AddBoolToObject(item, "flipX", sprite->flip_x);
        cJSON_AddBoolToObject(item, "flipY", sprite->flip_y);
        json_add_exact(item, "rotation", sprite->rotation);
    }
    if (sprite->color != WHITE) {
        json_add_exact(item, "color", sprite->color);
    }
    if (platform.generation) {
        bake_id(item, "platform", platform);
    }
    if (sprite->thing.generation) {
        bake_id(item, "thing", sprite->thing);
    }
    if (sprite->frame_count > 0) {
        bake_frames(baker, item, sprite);
    }
}

static void bake_sprite(const SureSprite *sprite, void *context)
{
    const Baker *baker = context;
    if (scenery_hides(baker->scenery, sprite)) {
        return;
    }
    cJSON *fields = cJSON_CreateArray();
    bake_corner_and_size(fields, sized(baker, sprite->destination, sprite->image));
    bake_image_index(baker, fields, NULL, sprite->image);
    bake_corner_and_size(fields, sized(baker, sprite->source, sprite->image));
    bake_extras(baker, fields, sprite);
    // A level has a sprite for every tile, and one takes far less memory as text than as a tree.
    char *text = json_to_line(fields);
    json_add(baker->sprites, NULL, cJSON_CreateRaw(text));
    cJSON_free(text);
}

static void bake_layers(Baker *baker, cJSON *parent)
{
    cJSON *layers = cJSON_AddArrayToObject(parent, "layers");
    for (int i = 0; i < baker->level->layer_count; i++) {
        const SureLayer *layer = &baker->level->layers[i];
        cJSON *item = json_add_element(layers);
        json_add_exact(item, "tint", layer->tint);
        bake_point(item, "parallax", layer->parallax);
        bake_point(item, "anchor", layer->anchor);
        bake_point(item, "repeat", layer->repeat);
        bake_rect(item, "clip", layer->clip);
        cJSON_AddBoolToObject(item, "inFront", layer->in_front);
        baker->sprites = cJSON_AddArrayToObject(item, "sprites");
        sure_level_sprites(baker->level, i, bake_sprite, baker);
    }
}

// Only a file that is shown, and that did read as an image, leaves the designer's machine.
static void bake_images(const Baker *baker, cJSON *parent)
{
    cJSON *images = cJSON_AddArrayToObject(parent, "images");
    for (int i = 0; i < baker->level->image_count; i++) {
        cJSON *item = json_add_element(images);
        if (baker->used[i] && scenery_picture(baker->scenery, i)->image.pixels) {
            SureError error;
            if (!bake_image(item, "bytes", baker->level->images[i].path, IMAGE_OF_LEVEL, &error)) {
                report_note("warning: %s", error.message);
            }
        } else {
            cJSON_AddNullToObject(item, "bytes");
        }
        json_add_exact(item, "key", baker->level->images[i].key);
    }
}

static void bake_plain_shapes(const Baker *baker, cJSON *parent)
{
    const SureLevel *level = baker->level;
    SurePiece any_cell = {.column = 0};
    cJSON_AddBoolToObject(parent, "plain", scenery_is_unpictured(&any_cell, baker->scenery));
    cJSON *ids = cJSON_AddArrayToObject(parent, "unpictured");
    for (int i = 0; i < level->entity_count; i++) {
        SurePiece shape = {.id = level->entities[i].shape, .column = -1};
        if (shape.id.generation && scenery_is_unpictured(&shape, baker->scenery)) {
            bake_id(ids, NULL, shape.id);
        }
    }
    size_t count = 0;
    const bool *has_art = scenery_things_with_art(baker->scenery, &count);
    json_add_base64(parent, "thingHasArt", has_art, count);
}

static void bake_signs(cJSON *parent, const SureLevel *level)
{
    cJSON *signs = cJSON_AddArrayToObject(parent, "signs");
    for (int i = 0; i < level->entity_count; i++) {
        const char *words = scene_sign_words(&level->entities[i]);
        if (words) {
            cJSON *item = json_add_element(signs);
            bake_rect(item, "bounds", level->entities[i].bounds);
            cJSON_AddStringToObject(item, "text", words);
        }
    }
}

static void bake_rooms(cJSON *parent, const SureLevel *level)
{
    json_add_exact(parent, "roomSlide", ROOM_SLIDE_SECONDS);
    cJSON *rooms = cJSON_AddArrayToObject(parent, "rooms");
    for (int i = 0; i < level->room_count; i++) {
        if (level->rooms[i].loaded) {
            bake_rect(json_add_element(rooms), "bounds", level->rooms[i].bounds);
        }
    }
}

static bool bake_world(cJSON *parent, const Setup *setup)
{
    const SureLevel *level = setup->level;
    size_t size = sure_world_pack(level->world, NULL, 0);
    void *bytes = malloc(size);
    if (!bytes) {
        return false;
    }
    json_add_base64(parent, "world", bytes, sure_world_pack(level->world, bytes, size));
    free(bytes);
    cJSON_AddStringToObject(parent, "name", bake_file_name(setup->request.level));
    cJSON_AddStringToObject(parent, "options", setup->replay_options);
    bake_point(parent, "spawn", setup->game.spawn);
    bake_rect(parent, "bounds", level->bounds);
    bake_rooms(parent, level);
    json_add_exact(parent, "background", level->background);
    json_add_exact(parent, "tileSize", level->tile_size.y);
    return true;
}

bool bake_level(cJSON *parent, const Setup *setup, SureError *error)
{
    Scenery *scenery = scenery_create(setup->level, error);
    if (!scenery) {
        return false;
    }
    bool *used = calloc((size_t)setup->level->image_count + 1, sizeof *used);
    bool ok = used && bake_world(parent, setup);
    if (ok) {
        Baker baker = {.level = setup->level, .scenery = scenery, .used = used};
        bake_layers(&baker, parent);
        bake_images(&baker, parent);
        bake_plain_shapes(&baker, parent);
        bake_signs(parent, setup->level);
    }
    free(used);
    scenery_destroy(scenery);
    return ok || app_fail(error, "out of memory");
}
