#include "scene/scenery.h"

#include "cli/report.h"
#include "draw/picture.h"
#include "scene/coverage.h"
#include "scene/shapes.h"
#include "surefoot/show.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

struct Scenery {
    const SureLevel *level;
    Picture *pictures; // one for each of the level's images
    Coverage coverage;
    SureId *unpictured; // shapes that are drawn plain even among art, ordered by index
    size_t unpictured_count;
    bool *thing_has_art; // by the index of its id
};

// What a sprite callback needs.
typedef struct Brush {
    Scenery *scenery;
    const View *view;
} Brush;

static Color color_from_rgba(uint32_t rgba)
{
    return rgba >> 8 | rgba << 24;
}

static void load_pictures(Scenery *scenery)
{
    const SureLevel *level = scenery->level;
    for (int i = 0; i < level->image_count; i++) {
        const SureImage *image = &level->images[i];
        Color key = image->key ? color_from_rgba(image->key) | 0xff000000U : 0;
        SureError error;
        if (!image->missing && !picture_load(&scenery->pictures[i], image->path, key, &error)) {
            report_note("warning: %s", error.message);
        }
    }
}

// A Tiled object that stays put is taken to be invisible collision over the tiles. What moves,
// what is to be found, and LDtk's entities have no art but their own.
static bool needs_shape(const SureLevel *level, const SureEntity *entity)
{
    SureItem item;
    if (entity->drawn || !sure_world_item(level->world, entity->shape, &item, NULL)) {
        return false;
    }
    return item.period > 0 || entity->meaning == SURE_MEANS_GOAL ||
           entity->meaning == SURE_MEANS_CHECKPOINT || strcmp(level->format, "LDtk") == 0;
}

static int compare_ids(const void *a, const void *b)
{
    uint32_t left = ((const SureId *)a)->index;
    uint32_t right = ((const SureId *)b)->index;
    return (left > right) - (left < right);
}

static void note_thing_art(const SureSprite *sprite, void *context)
{
    Scenery *scenery = context;
    if (sprite->thing.generation && sprite->image >= 0 &&
        scenery->pictures[sprite->image].image.pixels) {
        scenery->thing_has_art[sprite->thing.index] = true;
    }
}

// Ground with a setting, such as a slippery wall, never changes: whatever art is there shows it.
static bool is_painted_in(const Scenery *scenery, SureId id)
{
    const SureThing *thing = sure_world_thing(scenery->level->world, id);
    SureItem item;
    return thing && thing->kind == SURE_THING_PLAIN && !*thing->while_set && !*thing->until_set &&
           thing->on == 0 && thing->off == 0 && scenery->coverage.shows_ground &&
           sure_world_item(scenery->level->world, id, &item, NULL) && item.period == 0 &&
           coverage_has_art(&scenery->coverage, item.bounds) &&
           !bsearch(&id, scenery->unpictured, scenery->unpictured_count, sizeof id, compare_ids);
}

static bool find_thing_art(Scenery *scenery)
{
    const SureLevel *level = scenery->level;
    const SureId first = sure_world_next(level->world, (SureId){0, 0});
    size_t slots = 1;
    for (SureId id = first; id.generation; id = sure_world_next(level->world, id)) {
        slots = id.index < slots ? slots : (size_t)id.index + 1;
    }
    scenery->thing_has_art = calloc(slots, sizeof(bool));
    if (!scenery->thing_has_art) {
        return false;
    }
    for (SureId id = first; id.generation; id = sure_world_next(level->world, id)) {
        scenery->thing_has_art[id.index] = is_painted_in(scenery, id);
    }
    for (int i = 0; i < level->layer_count; i++) {
        sure_level_sprites(level, i, note_thing_art, scenery);
    }
    return true;
}

Scenery *scenery_create(const SureLevel *level, SureError *error)
{
    Scenery *scenery = calloc(1, sizeof *scenery);
    if (scenery) {
        scenery->level = level;
        scenery->pictures = calloc((size_t)level->image_count + 1, sizeof(Picture));
        scenery->unpictured = calloc((size_t)level->entity_count + 1, sizeof(SureId));
    }
    if (!scenery || !scenery->pictures || !scenery->unpictured) {
        scenery_destroy(scenery);
        app_set_error(error, "out of memory");
        return NULL;
    }
    load_pictures(scenery);
    coverage_measure(&scenery->coverage, level, scenery->pictures);
    for (int i = 0; i < level->entity_count; i++) {
        if (needs_shape(level, &level->entities[i])) {
            scenery->unpictured[scenery->unpictured_count++] = level->entities[i].shape;
        }
    }
    qsort(scenery->unpictured, scenery->unpictured_count, sizeof(SureId), compare_ids);
    if (!find_thing_art(scenery)) {
        scenery_destroy(scenery);
        app_set_error(error, "out of memory");
        return NULL;
    }
    return scenery;
}

void scenery_destroy(Scenery *scenery)
{
    if (!scenery) {
        return;
    }
    for (int i = 0; scenery->pictures && i < scenery->level->image_count; i++) {
        picture_free(&scenery->pictures[i]);
    }
    free(scenery->pictures);
    free(scenery->unpictured);
    free(scenery->thing_has_art);
    free(scenery);
}

// A sprite that was cut at the edge of its level may begin and end partway through a pixel of its
// image. Rounding that would stretch it differently on each frame, so whole pixels are drawn, each
// at its true place, and the canvas cuts them.
static void draw_cut_sprite(Picture *picture, const View *view, const SureSprite *sprite, Blit blit)
{
    SureRect source = sprite->source;
    SureRect place = sprite->destination;
    SureVec2 scale = {place.width / source.width, place.height / source.height};
    SureVec2 first = {floor(source.x), floor(source.y)};
    SureVec2 end = {ceil(source.x + source.width), ceil(source.y + source.height)};
    SureVec2 lead = {source.x - first.x, source.y - first.y};
    if (sprite->flip_x) {
        lead.x = end.x - (source.x + source.width);
    }
    if (sprite->flip_y) {
        lead.y = end.y - (source.y + source.height);
    }
    SureRect whole = {first.x, first.y, end.x - first.x, end.y - first.y};
    Box clip = canvas_clip(view->canvas, box_intersect(blit.target, view->canvas->clip));
    blit.source = box_from_rect(whole);
    blit.target = view_box(view, (SureRect){place.x - lead.x * scale.x, place.y - lead.y * scale.y,
                                            whole.width * scale.x, whole.height * scale.y});
    picture_draw(picture, view->canvas, &blit);
    canvas_clip(view->canvas, clip);
}

static bool is_cut(const SureSprite *sprite)
{
    SureRect source = sprite->source;
    bool is_whole = source.x == floor(source.x) && source.y == floor(source.y) &&
                    source.width == floor(source.width) && source.height == floor(source.height);
    return !is_whole && source.width > 0 && source.height > 0 && sprite->rotation == 0;
}

// A sprite that is left out is the editor's stand-in for the hero, or for a thing with no art.
static bool is_hidden(const Scenery *scenery, const SureSprite *sprite)
{
    if (sprite->thing.generation) {
        return !scenery->thing_has_art[sprite->thing.index];
    }
    return sprite->entity >= 0 &&
           scenery->level->entities[sprite->entity].meaning == SURE_MEANS_SPAWN;
}

static void draw_sprite(const SureSprite *sprite, void *context)
{
    const Brush *brush = context;
    Scenery *scenery = brush->scenery;
    if (is_hidden(scenery, sprite)) {
        return;
    }
    Color color = color_from_rgba(sprite->color);
    if (sprite->image < 0) {
        view_fill(brush->view, sprite->destination, color);
        return;
    }
    Picture *picture = &scenery->pictures[sprite->image];
    if (!picture->image.pixels) {
        if (scenery->coverage.shows_ground &&
            sprite->destination.height <= 8 * scenery->level->tile_size.y) {
            view_fill(brush->view, sprite->destination, 0x50a0a8b8U);
        }
        return;
    }
    Box source = box_from_rect(sprite->source);
    Blit blit = blit_of(source.width > 0 ? source : canvas_bounds(&picture->image), (Box){0});
    blit.tint = color;
    blit.flips = (sprite->flip_x ? FLIP_X : 0) | (sprite->flip_y ? FLIP_Y : 0);
    SureRect place = view_turn(brush->view, &blit, sprite_place(sprite, picture), sprite->rotation);
    blit.target = view_box(brush->view, place);
    if (is_cut(sprite)) {
        draw_cut_sprite(picture, brush->view, sprite, blit);
    } else {
        picture_draw(picture, brush->view->canvas, &blit);
    }
}

static void draw_layers(Scenery *scenery, const View *view, const SureGame *game,
                        const SureGameDef *def, bool in_front)
{
    Brush brush = {scenery, view};
    for (int i = 0; i < scenery->level->layer_count; i++) {
        if (scenery->level->layers[i].in_front == in_front) {
            sure_level_draw_game(scenery->level, i, view->area, view->ticks, game, def, draw_sprite,
                                 &brush);
        }
    }
}

static bool has_art(SureId thing, void *brush)
{
    return ((const Brush *)brush)->scenery->thing_has_art[thing.index];
}

static void fill_rect(SureRect rect, uint32_t color, void *brush)
{
    view_fill(((const Brush *)brush)->view, rect, color_from_rgba(color));
}

static bool cell_has_art(const Scenery *scenery, const SurePiece *cell)
{
    SureItem item;
    if (!sure_world_item(scenery->level->world, cell->id, &item, NULL)) {
        return true;
    }
    SureVec2 size = item.grid.cell_size;
    SureRect bounds = {item.grid.origin.x + cell->column * size.x,
                       item.grid.origin.y + cell->row * size.y, size.x, size.y};
    return coverage_has_art(&scenery->coverage, bounds);
}

// Whether a piece that is not a thing is drawn as a plain shape, for want of art.
static bool is_unpictured(const SurePiece *piece, const void *context)
{
    const Scenery *scenery = context;
    if (sure_world_thing(scenery->level->world, piece->id)) {
        return false;
    }
    if (!scenery->coverage.shows_ground) {
        return true;
    }
    if (piece->column >= 0) {
        return piece->role != SURE_ROLE_SOLID && !cell_has_art(scenery, piece);
    }
    return bsearch(&piece->id, scenery->unpictured, scenery->unpictured_count, sizeof(SureId),
                   compare_ids);
}

static bool is_plain_ground(const SurePiece *piece, const void *scenery)
{
    return piece->role == SURE_ROLE_SOLID && is_unpictured(piece, scenery);
}

void scenery_draw_plain_ground(const Scenery *scenery, const View *view)
{
    shapes_draw(scenery->level, view, is_plain_ground, scenery);
}

void scenery_draw_back(Scenery *scenery, const View *view, const SureGame *game,
                       const SureGameDef *def)
{
    const SureLevel *level = scenery->level;
    if (level->background) {
        Color background = color_from_rgba(level->background) | 0xff000000U;
        canvas_fill(view->canvas, canvas_bounds(view->canvas), background);
    } else {
        shapes_draw_sky(level, view, !scenery->coverage.has_art);
    }
    draw_layers(scenery, view, game, def, false);
    shapes_draw(level, view, is_unpictured, scenery);
    sure_things_draw(game, def, view->area, view->ticks, level->tile_size.y, has_art, fill_rect,
                     &(Brush){scenery, view});
    SureWorldView room;
    shapes_draw_glints(level, sure_game_view(game, def, &room), view);
}

void scenery_draw_front(Scenery *scenery, const View *view, const SureGame *game,
                        const SureGameDef *def)
{
    draw_layers(scenery, view, game, def, true);
}
