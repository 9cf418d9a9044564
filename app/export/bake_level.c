#include "export/bake.h"

#include "scene/scene.h"
#include "surefoot/snapshot.h"

#include <stdlib.h>

static const uint32_t WHITE = 0xffffffffU;

typedef struct Baker {
    Writer *out;
    const SureLevel *level;
    const Scenery *scenery;
    bool *used; // for each image
} Baker;

const char *bake_file_name(const char *path)
{
    const char *name = path;
    for (const char *at = path; *at; at++) {
        name = *at == '/' || *at == '\\' ? at + 1 : name;
    }
    return name;
}

// As id_to_number in bindings/web/src/bridge.c.
static void write_id(Writer *out, const char *key, SureId id)
{
    write_number(out, key, id.generation * 0x1p26 + id.index);
}

static void write_corner_and_size(Writer *out, SureRect rect)
{
    double numbers[] = {rect.x, rect.y, rect.width, rect.height};
    for (int i = 0; i < COUNT_OF(numbers); i++) {
        write_number(out, NULL, numbers[i]);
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

static void write_image_index(const Baker *baker, const char *key, int image)
{
    if (image >= 0) {
        baker->used[image] = true;
    }
    write_number(baker->out, key, image);
}

static void bake_frames(const Baker *baker, const SureSprite *sprite)
{
    Writer *out = baker->out;
    write_open(out, "frames", '[');
    for (int i = 0; i < sprite->frame_count; i++) {
        const SureSpriteFrame *frame = &sprite->frames[i];
        write_open(out, NULL, '{');
        write_image_index(baker, "image", frame->image);
        write_rect(out, "source", sized(baker, frame->source, frame->image));
        write_number(out, "duration", frame->duration);
        write_close(out, '}');
    }
    write_close(out, ']');
}

// Most sprites are plain tiles, and the page is much smaller for leaving all this out.
static void bake_extras(const Baker *baker, const SureSprite *sprite)
{
    Writer *out = baker->out;
    bool turned = sprite->flip_x || sprite->flip_y || sprite->rotation != 0;
    if (!turned && sprite->color == WHITE && !sprite->platform.generation && !sprite->frame_count) {
        return;
    }
    write_open(out, NULL, '{');
    if (turned) {
        write_bool(out, "flipX", sprite->flip_x);
        write_bool(out, "flipY", sprite->flip_y);
        write_number(out, "rotation", sprite->rotation);
    }
    if (sprite->color != WHITE) {
        write_number(out, "color", sprite->color);
    }
    if (sprite->platform.generation) {
        write_id(out, "platform", sprite->platform);
    }
    if (sprite->frame_count > 0) {
        bake_frames(baker, sprite);
    }
    write_close(out, '}');
}

static void bake_sprite(const SureSprite *sprite, void *context)
{
    const Baker *baker = context;
    if (sprite->entity >= 0 && baker->level->entities[sprite->entity].meaning == SURE_MEANS_SPAWN) {
        return; // the editor's stand-in for the hero
    }
    write_open(baker->out, NULL, '[');
    write_corner_and_size(baker->out, sized(baker, sprite->destination, sprite->image));
    write_image_index(baker, NULL, sprite->image);
    write_corner_and_size(baker->out, sized(baker, sprite->source, sprite->image));
    bake_extras(baker, sprite);
    write_close(baker->out, ']');
}

static void bake_layers(Baker *baker)
{
    Writer *out = baker->out;
    write_open(out, "layers", '[');
    for (int i = 0; i < baker->level->layer_count; i++) {
        const SureLayer *layer = &baker->level->layers[i];
        write_open(out, NULL, '{');
        write_number(out, "tint", layer->tint);
        write_point(out, "parallax", layer->parallax);
        write_point(out, "anchor", layer->anchor);
        write_point(out, "repeat", layer->repeat);
        write_bool(out, "inFront", layer->in_front);
        write_open(out, "sprites", '[');
        sure_level_sprites(baker->level, i, bake_sprite, baker);
        write_close(out, ']');
        write_close(out, '}');
    }
    write_close(out, ']');
}

// Only a file that is shown, and that did read as an image, leaves the designer's machine.
static void bake_images(const Baker *baker)
{
    Writer *out = baker->out;
    write_open(out, "images", '[');
    for (int i = 0; i < baker->level->image_count; i++) {
        write_open(out, NULL, '{');
        if (baker->used[i] && scenery_picture(baker->scenery, i)->image.pixels) {
            write_file(out, "bytes", baker->level->images[i].path);
        } else {
            write_null(out, "bytes");
        }
        write_number(out, "key", baker->level->images[i].key);
        write_close(out, '}');
    }
    write_close(out, ']');
}

static void bake_plain_shapes(const Baker *baker)
{
    const SureLevel *level = baker->level;
    SurePiece any_cell = {.column = 0};
    write_bool(baker->out, "plain", scenery_is_unpictured(&any_cell, baker->scenery));
    write_open(baker->out, "unpictured", '[');
    for (int i = 0; i < level->entity_count; i++) {
        SurePiece shape = {.id = level->entities[i].shape, .column = -1};
        if (shape.id.generation && scenery_is_unpictured(&shape, baker->scenery)) {
            write_id(baker->out, NULL, shape.id);
        }
    }
    write_close(baker->out, ']');
}

static void bake_signs(Writer *out, const SureLevel *level)
{
    write_open(out, "signs", '[');
    for (int i = 0; i < level->entity_count; i++) {
        const char *words = scene_sign_words(&level->entities[i]);
        if (words) {
            write_open(out, NULL, '{');
            write_rect(out, "bounds", level->entities[i].bounds);
            write_text(out, "text", words);
            write_close(out, '}');
        }
    }
    write_close(out, ']');
}

static void bake_world(Writer *out, const Setup *setup)
{
    const SureLevel *level = setup->level;
    size_t size = sure_world_pack(level->world, NULL, 0);
    void *bytes = malloc(size);
    if (!bytes) {
        out->failed = true;
        return;
    }
    write_base64(out, "world", bytes, sure_world_pack(level->world, bytes, size));
    free(bytes);
    write_text(out, "name", bake_file_name(setup->request.level));
    write_text(out, "options", setup->replay_options);
    write_point(out, "spawn", setup->game.spawn);
    write_rect(out, "bounds", level->bounds);
    write_number(out, "background", level->background);
    write_number(out, "tileSize", level->tile_size.y);
}

bool bake_level(Writer *out, const Setup *setup, SureError *error)
{
    Scenery *scenery = scenery_create(setup->level, error);
    if (!scenery) {
        return false;
    }
    bool *used = calloc((size_t)setup->level->image_count + 1, sizeof *used);
    if (used) {
        Baker baker = {out, setup->level, scenery, used};
        bake_world(out, setup);
        bake_layers(&baker);
        bake_images(&baker);
        bake_plain_shapes(&baker);
        bake_signs(out, setup->level);
    }
    out->failed = out->failed || !used;
    free(used);
    scenery_destroy(scenery);
    return true;
}
