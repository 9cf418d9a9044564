// Walking over the sprites of a layer, for drawing.
#include "base/exact.h"

#include "base/rect.h"
#include "level/storage.h"

#include <math.h>
#include <stdlib.h>

// Seconds added to the time, so that a frame that ends exactly on a tick ends despite rounding.
#define FRAME_TOLERANCE 1e-9

// A time must fit a SureTick.
#define MOST_TICKS 1e18

// A repeating layer is drawn at most this many times along each axis.
#define MAX_COPIES 1024

// One walk over a layer's sprites.
typedef struct Pass {
    SureRect mask;
    bool as_placed; // every sprite, only masked; the fields up to `take` are then unused
    const SureWorld *world;
    const SureGame *game; // NULL to leave every thing there
    const SureGameDef *def;
    SureRect clip;
    SureRect view;  // where the layer was placed
    SureVec2 shift; // from there to where it is drawn
    uint32_t tint;
    double ticks;
    SureSpriteFn *take;
    void *context;
} Pass;

// False for a thing that is not there.
static bool follow_shape(const Pass *pass, SureSprite *sprite)
{
    const SureGame *game = sprite->thing.generation ? pass->game : NULL;
    SureId shape = game ? sprite->thing : sprite->platform;
    if (!shape.generation) {
        return true;
    }
    const SureGameDef *def = game ? pass->def : &(SureGameDef){.world = pass->world};
    SurePose pose = {sprite->destination, sprite->flip_x, sprite->rotation};
    bool present = sure_thing_pose(game, def, shape, pass->ticks, &pose);
    sprite->destination = pose.destination;
    sprite->flip_x = pose.flip_x;
    sprite->rotation = pose.rotation;
    return present || !game;
}

static void animate(const Pass *pass, SureSprite *sprite)
{
    double length = 0;
    for (int i = 0; i < sprite->frame_count; i++) {
        length += sprite->frames[i].duration;
    }

    double seconds = pass->ticks / sure_world_tick_rate(pass->world) + FRAME_TOLERANCE;
    double time = length > 0 ? fmod(seconds, length) : -1;
    int frame = 0;
    while (frame + 1 < sprite->frame_count && time >= sprite->frames[frame].duration) {
        time -= sprite->frames[frame++].duration;
    }
    sprite->image = sprite->frames[frame].image;
    sprite->source = sprite->frames[frame].source;
}

static void give(const Pass *pass, SureSprite sprite)
{
    if (!sure_crop_sprite(&sprite, pass->mask)) {
        return;
    }
    if (!pass->as_placed) {
        if ((sprite.thing.generation || sprite.platform.generation) &&
            !follow_shape(pass, &sprite)) {
            return;
        }
        bool has_size = sprite.destination.width > 0;
        if (has_size && !sure_rects_overlap(sure_sprite_bounds(&sprite), pass->view)) {
            return;
        }
        if (sprite.frame_count > 0) {
            animate(pass, &sprite);
        }
        sprite.destination.x += pass->shift.x;
        sprite.destination.y += pass->shift.y;
        if (!sure_crop_sprite(&sprite, pass->clip)) {
            return;
        }
        sprite.color = pass->tint == UNTINTED ? sprite.color : sure_tint(sprite.color, pass->tint);
    }
    pass->take(&sprite, pass->context);
}

static void set_owner(SureSprite *sprite, const Owner *owner)
{
    if (owner) {
        sprite->thing = owner->thing;
        sprite->platform = owner->platform;
    }
}

// Where a tile has to have been placed, to be in view now.
static SureRect view_of_tiles(const Pass *pass, const LayerArt *art)
{
    SureVec2 travel = art->owners ? art->owners->travel : (SureVec2){0, 0};
    return (SureRect){pass->view.x - travel.x, pass->view.y - travel.y,
                      pass->view.width + 2 * travel.x, pass->view.height + 2 * travel.y};
}

// Whether a layer has tiles that may be in view wherever they were placed.
static bool has_strays(const Pass *pass, const LayerArt *art)
{
    return pass->game && art->owners && art->owners->has_loose;
}

static bool is_stray(const Pass *pass, const Owner *owner)
{
    return pass->game && owner && owner->is_loose;
}

static void give_stamps(const Pass *pass, const LayerArt *art)
{
    SureRect view = view_of_tiles(pass, art);
    if (!pass->as_placed && !has_strays(pass, art) &&
        !sure_rects_overlap(art->stamp_bounds, view)) {
        return;
    }
    for (size_t i = 0; i < art->stamp_count; i++) {
        const Stamp *stamp = &art->stamps[i];
        SureRect place = art->stamp.destination;
        place.x += stamp->x * art->stamp_scale + stamp->flip_x * art->flip_shift.x;
        place.y += stamp->y * art->stamp_scale + stamp->flip_y * art->flip_shift.y;
        const Owner *owner = i < art->stamp_owner_count ? art->stamp_owners[i] : NULL;
        if (pass->as_placed || is_stray(pass, owner) || sure_rects_overlap(place, view)) {
            SureSprite sprite = art->stamp;
            sprite.destination = place;
            sprite.source.x = stamp->source_x;
            sprite.source.y = stamp->source_y;
            sprite.flip_x = stamp->flip_x;
            sprite.flip_y = stamp->flip_y;
            sprite.color = 0xFFFFFF00U | stamp->alpha;
            set_owner(&sprite, owner);
            give(pass, sprite);
        }
    }
}

static int compare_value_with_sprite(const void *value, const void *found)
{
    uint32_t a = *(const uint32_t *)value;
    uint32_t b = ((const CellSprite *)found)->value;
    return (a > b) - (a < b);
}

// Gives a cell's sprite, if it is among the strays or the others as asked.
static void give_cell(const Pass *pass, const LayerArt *art, const CellBlock *block, int column,
                      int row, bool strays)
{
    uint32_t value = block->cells[(size_t)row * (size_t)block->columns + (size_t)column];
    const CellSprite *found = NULL;
    if (value) {
        found = bsearch(&value, art->cell_sprites, art->cell_sprite_count, sizeof *found,
                        compare_value_with_sprite);
    }
    if (found) {
        SureSprite sprite = found->sprite;
        sprite.destination.x += art->map.origin.x + (block->column + column) * art->map.cell_size.x;
        sprite.destination.y += art->map.origin.y + (block->row + row) * art->map.cell_size.y;
        const OwnedCell *cell =
            sure_find_owned_cell(art->owners, block->column + column, block->row + row);
        const Owner *owner = cell ? cell->owner : NULL;
        if (is_stray(pass, owner) == strays) {
            set_owner(&sprite, owner);
            give(pass, sprite);
        }
    }
}

static int clamp_index(double index, int count)
{
    return (int)fmin(fmax(index, 0), count);
}

static void give_block(const Pass *pass, const LayerArt *art, const CellBlock *block)
{
    int left = 0;
    int top = 0;
    int right = block->columns;
    int bottom = block->rows;
    if (!pass->as_placed) {
        SureVec2 size = art->map.cell_size;
        SureRect view = view_of_tiles(pass, art);
        double x = view.x - art->map.origin.x - art->overhang.x - block->column * size.x;
        double y = view.y - art->map.origin.y - art->overhang.y - block->row * size.y;
        left = clamp_index((x - art->overhang.width) / size.x, right);
        top = clamp_index((y - art->overhang.height) / size.y, bottom);
        right = clamp_index((x + view.width) / size.x + 1, right);
        bottom = clamp_index((y + view.height) / size.y + 1, bottom);
    }
    for (int row = top; row < bottom && left < right; row++) {
        for (int column = left; column < right; column++) {
            int x = art->leftward ? left + right - 1 - column : column;
            int y = art->upward ? top + bottom - 1 - row : row;
            give_cell(pass, art, block, x, y, false);
        }
    }
}

static void give_strays(const Pass *pass, const LayerArt *art)
{
    for (size_t i = 0; i < art->owners->count; i++) {
        const OwnedCell *cell = &art->owners->cells[i];
        for (size_t j = 0; is_stray(pass, cell->owner) && j < art->map.block_count; j++) {
            const CellBlock *block = &art->map.blocks[j];
            int column = cell->column - block->column;
            int row = cell->row - block->row;
            if (column >= 0 && column < block->columns && row >= 0 && row < block->rows) {
                give_cell(pass, art, block, column, row, true);
            }
        }
    }
}

static void give_layer(const Pass *pass, const LayerArt *art)
{
    for (size_t i = 0; i < art->sprite_count; i++) {
        give(pass, art->sprites[i]);
    }
    give_stamps(pass, art);
    for (size_t i = 0; i < art->map.block_count; i++) {
        give_block(pass, art, &art->map.blocks[i]);
    }
    if (has_strays(pass, art)) {
        give_strays(pass, art);
    }
}

// The copies of a layer along one axis that a view can see. Only a single image ever repeats.
typedef struct Copies {
    double shift; // of the first
    int count;
} Copies;

static Copies find_copies(double shift, double repeat, double placed, double view, double length)
{
    if (repeat <= 0) {
        return (Copies){shift, 1};
    }
    shift += floor((view - placed - shift) / repeat) * repeat;
    return (Copies){shift,
                    clamp_index(ceil((view + length - placed - shift) / repeat), MAX_COPIES)};
}

void sure_level_draw(const SureLevel *level, int layer, SureRect view, double ticks,
                     SureSpriteFn *draw, void *context)
{
    sure_level_draw_game(level, layer, view, ticks, NULL, NULL, draw, context);
}

void sure_level_draw_game(const SureLevel *level, int layer, SureRect view, double ticks,
                          const SureGame *game, const SureGameDef *def, SureSpriteFn *draw,
                          void *context)
{
    if (layer < 0 || layer >= level->layer_count || !(fabs(ticks) < MOST_TICKS) ||
        !isfinite(view.x + view.y + view.width + view.height)) {
        return;
    }
    const SureLayer *settings = &level->layers[layer];
    const LayerArt *art = &((const LevelData *)level)->art[layer];
    SureRect clip = settings->clip;
    if (clip.width > 0 && clip.height > 0 && !sure_rects_overlap(clip, view)) {
        return;
    }
    SureVec2 center = sure_rect_center(view);
    SureRect placed = art->sprite_count > 0 ? art->sprites[0].destination : (SureRect){0};
    Copies across = find_copies((center.x - settings->anchor.x) * (1 - settings->parallax.x),
                                settings->repeat.x, placed.x, view.x, view.width);
    Copies down = find_copies((center.y - settings->anchor.y) * (1 - settings->parallax.y),
                              settings->repeat.y, placed.y, view.y, view.height);
    Pass pass = {.mask = art->mask,
                 .world = level->world,
                 .game = game,
                 .def = def,
                 .clip = clip,
                 .view = view,
                 .tint = settings->tint,
                 .ticks = ticks,
                 .take = draw,
                 .context = context};
    for (int row = 0; row < down.count; row++) {
        for (int column = 0; column < across.count; column++) {
            pass.shift.x = across.shift + column * settings->repeat.x;
            pass.shift.y = down.shift + row * settings->repeat.y;
            pass.view.x = view.x - pass.shift.x;
            pass.view.y = view.y - pass.shift.y;
            give_layer(&pass, art);
        }
    }
}

void sure_level_sprites(const SureLevel *level, int layer, SureSpriteFn *take, void *context)
{
    if (layer >= 0 && layer < level->layer_count) {
        const LayerArt *art = &((const LevelData *)level)->art[layer];
        Pass pass = {.mask = art->mask, .as_placed = true, .take = take, .context = context};
        give_layer(&pass, art);
    }
}
