// Draws the frames of an .aseprite file into one picture.
#include "formats/aseprite/blend.h"
#include "formats/aseprite/document.h"

#include "base/assert.h"
#include "formats/common/source.h"

#include <stdlib.h>
#include <zlib.h>

// A small file can link one large cel many times over, so the work has a limit of its own.
enum {
    MAX_PIXELS_WORKED = 512 << 20,
    BYTES_PER_TILE = 4
};

// The pixels come first, so that a pointer to them is a pointer to the whole.
typedef struct OwnedPixels {
    SurePixels pixels;
    SureArena arena;
} OwnedPixels;

// The size of a frame.
typedef struct Surface {
    SureAseColor *pixels;
    size_t stride;
} Surface;

typedef struct Painter {
    const SureAseDocument *document;
    SureArena *arena;
    SureError *error;
    int frame;
    double pixels_worked;
    const uint8_t *tiles[SURE_ASE_MAX_TILESETS]; // of each tileset, once it has been needed
} Painter;

// A cel or an isolated group, in the order of drawing.
typedef struct Item {
    int layer, z_index;
    const SureAseCel *cel;
} Item;

// A rectangle of the file's own pixels, and where it goes.
typedef struct Stamp {
    const uint8_t *pixels;
    int width, height;
    int64_t x, y;
    bool flip_x, flip_y, flip_diagonal;
} Stamp;

static bool refuse(const Painter *painter, SureStatus status, int layer, const char *cause)
{
    return sure_fail_at(painter->error, status, painter->document->path, 0, 0,
                        "frame %d, layer '%s': %s", painter->frame + 1,
                        painter->document->layers[layer].name, cause);
}

static bool count_work(Painter *painter, int layer, double pixels)
{
    painter->pixels_worked += pixels;
    if (pixels > SURE_ASE_MAX_PIXELS) {
        return refuse(painter, SURE_ERROR_LIMIT, layer,
                      "too large: a cel or a tileset may have 64 megapixels");
    }
    return painter->pixels_worked <= MAX_PIXELS_WORKED ||
           refuse(painter, SURE_ERROR_LIMIT, layer,
                  "too large: the layers of all frames may have 512 megapixels");
}

// Returns exactly `size` bytes, or NULL.
static const uint8_t *decompress(const Painter *painter, int layer, SureAseBytes data, size_t size,
                                 SureArena *arena)
{
    uint8_t *bytes = sure_arena_allocate(arena, size, 1);
    uLongf length = (uLongf)size;
    int status = Z_MEM_ERROR;
    if (bytes) {
        status = uncompress(bytes, &length, data.at, (uLong)data.size);
    }
    if (status == Z_OK && length == size) {
        return bytes;
    }
    if (status == Z_MEM_ERROR) {
        refuse(painter, SURE_ERROR_MEMORY, layer, "out of memory");
    } else {
        refuse(painter, SURE_ERROR_FORMAT, layer, "its pixels are damaged or cut off");
    }
    return NULL;
}

static SureAseColor color_at(const Painter *painter, const SureAseLayer *layer,
                             const uint8_t *pixel)
{
    const SureAseDocument *document = painter->document;
    if (document->mode == SURE_ASE_RGBA) {
        return (SureAseColor){pixel[0], pixel[1], pixel[2], pixel[3]};
    }
    if (document->mode == SURE_ASE_GREY) {
        return (SureAseColor){pixel[0], pixel[0], pixel[0], pixel[1]};
    }
    if (pixel[0] == document->transparent_index && !layer->is_background) {
        return (SureAseColor){0};
    }
    return document->frames[painter->frame].palette[pixel[0]];
}

// NULL where a tile that is not square has nothing, once it is flipped diagonally.
static const uint8_t *stamp_pixel(const Stamp *stamp, int64_t x, int64_t y, size_t pixel_size)
{
    if (stamp->flip_x) {
        x = stamp->width - 1 - x;
    }
    if (stamp->flip_y) {
        y = stamp->height - 1 - y;
    }
    int64_t index = y * stamp->width + x;
    if (stamp->flip_diagonal) {
        if (y >= stamp->width || x >= stamp->height) {
            return NULL;
        }
        index = x * stamp->width + y;
    }
    SURE_ASSERT(index >= 0 && index < (int64_t)stamp->width * stamp->height);
    return stamp->pixels + (size_t)index * pixel_size;
}

// How much of a stamp that starts at `start` is cut off by the frame's top or left edge.
static int64_t overhang(int64_t start)
{
    if (start < 0) {
        return -start;
    }
    return 0;
}

static void draw_stamp(const Painter *painter, const SureAseCel *cel, const Stamp *stamp,
                       Surface surface)
{
    const SureAseDocument *document = painter->document;
    const SureAseLayer *layer = &document->layers[cel->layer];
    double opacity = cel->opacity * layer->opacity / (255.0 * 255.0);
    for (int64_t y = overhang(stamp->y); y < stamp->height && stamp->y + y < document->height;
         y++) {
        SureAseColor *row = surface.pixels + (size_t)(stamp->y + y) * surface.stride;
        for (int64_t x = overhang(stamp->x); x < stamp->width && stamp->x + x < document->width;
             x++) {
            const uint8_t *pixel = stamp_pixel(stamp, x, y, document->mode);
            if (pixel) {
                row[stamp->x + x] = sure_blend(row[stamp->x + x], color_at(painter, layer, pixel),
                                               (SureBlendMode)layer->blend_mode, opacity);
            }
        }
    }
}

// The index of a layer's tileset, with its tiles decompressed; or -1.
static int prepare_tileset(Painter *painter, int layer)
{
    const SureAseDocument *document = painter->document;
    for (int i = 0; i < document->tileset_count; i++) {
        const SureAseTileset *tileset = &document->tilesets[i];
        if (tileset->id != document->layers[layer].tileset_id || !tileset->data.at) {
            continue;
        }
        double pixels = (double)tileset->tile_count * tileset->tile_width * tileset->tile_height;
        if (!painter->tiles[i] && count_work(painter, layer, pixels)) {
            painter->tiles[i] = decompress(painter, layer, tileset->data,
                                           (size_t)pixels * document->mode, painter->arena);
        }
        if (!painter->tiles[i]) {
            return -1;
        }
        return i;
    }
    refuse(painter, SURE_ERROR_FORMAT, layer, "its tileset is not in this file");
    return -1;
}

static bool draw_tilemap(Painter *painter, const SureAseCel *cel, const uint8_t *cells,
                         Surface surface)
{
    int index = prepare_tileset(painter, cel->layer);
    if (index < 0) {
        return false;
    }
    const struct SureAseContent *map = &cel->content;
    const SureAseTileset *tileset = &painter->document->tilesets[index];
    size_t tile_pixels = (size_t)tileset->tile_width * (size_t)tileset->tile_height;
    if (!count_work(painter, cel->layer, (double)tile_pixels * map->width * map->height)) {
        return false;
    }
    for (int i = 0; i < map->width * map->height; i++, cells += BYTES_PER_TILE) {
        uint32_t tile = cells[0] | (uint32_t)cells[1] << 8 | (uint32_t)cells[2] << 16 |
                        (uint32_t)cells[3] << 24;
        uint32_t id = tile & map->id_mask;
        if (id >= tileset->tile_count || (id == 0 && tileset->first_is_empty)) {
            continue;
        }
        Stamp stamp = {.pixels = painter->tiles[index] + id * tile_pixels * painter->document->mode,
                       .width = tileset->tile_width,
                       .height = tileset->tile_height,
                       .x = cel->x + (int64_t)(i % map->width) * tileset->tile_width,
                       .y = cel->y + (int64_t)(i / map->width) * tileset->tile_height,
                       .flip_x = tile & map->flip_x_mask,
                       .flip_y = tile & map->flip_y_mask,
                       .flip_diagonal = tile & map->flip_diagonal_mask};
        draw_stamp(painter, cel, &stamp, surface);
    }
    return true;
}

static bool draw_cel(Painter *painter, const SureAseCel *cel, Surface surface, SureArena *scratch)
{
    const struct SureAseContent *content = &cel->content;
    if (content->width == 0 || content->height == 0) {
        return true;
    }
    if (!count_work(painter, cel->layer, (double)content->width * content->height)) {
        return false;
    }
    size_t size = (size_t)content->width * (size_t)content->height;
    if (content->is_tilemap) {
        size *= BYTES_PER_TILE;
    } else {
        size *= painter->document->mode;
    }
    const uint8_t *bytes = content->data.at;
    if (content->is_compressed) {
        bytes = decompress(painter, cel->layer, content->data, size, scratch);
    } else if (content->data.size < size) {
        return refuse(painter, SURE_ERROR_FORMAT, cel->layer, "its pixels are cut off");
    }
    if (!bytes) {
        return false;
    }
    if (content->is_tilemap) {
        return draw_tilemap(painter, cel, bytes, surface);
    }
    Stamp stamp = {.pixels = bytes,
                   .width = content->width,
                   .height = content->height,
                   .x = cel->x,
                   .y = cel->y};
    draw_stamp(painter, cel, &stamp, surface);
    return true;
}

static bool draw_layers(Painter *painter, int canvas, Surface surface);

// NOLINTNEXTLINE(misc-no-recursion): no deeper than SURE_ASE_MAX_NESTING
static bool draw_group(Painter *painter, int group, Surface surface, SureArena *scratch)
{
    const SureAseDocument *document = painter->document;
    const SureAseLayer *layer = &document->layers[group];
    size_t width = (size_t)document->width;
    size_t height = (size_t)document->height;
    // Looking for its layers is work too.
    painter->pixels_worked += document->layer_count;
    if (!count_work(painter, group, (double)(width * height))) {
        return false;
    }
    Surface own = {sure_arena_allocate(scratch, width * height, sizeof(SureAseColor)), width};
    if (!own.pixels) {
        return refuse(painter, SURE_ERROR_MEMORY, group, "out of memory");
    }
    if (!draw_layers(painter, group, own)) {
        return false;
    }
    for (size_t i = 0; i < width * height; i++) {
        SureAseColor *under = &surface.pixels[i / width * surface.stride + i % width];
        *under = sure_blend(*under, own.pixels[i], (SureBlendMode)layer->blend_mode,
                            layer->opacity / 255.0);
    }
    return true;
}

// A z-index moves a cel by that many layers. Of two in one place, the greater z-index is on top.
static int compare_items(const void *a, const void *b)
{
    const Item *first = a;
    const Item *second = b;
    int difference = (first->layer + first->z_index) - (second->layer + second->z_index);
    if (difference == 0) {
        return first->z_index - second->z_index;
    }
    return difference;
}

// What is drawn straight on the canvas of an isolated group, or on the frame for -1.
static size_t list_items(const Painter *painter, int canvas, Item items[SURE_ASE_MAX_LAYERS])
{
    const SureAseDocument *document = painter->document;
    size_t count = 0;
    for (int i = 0; i < document->layer_count; i++) {
        const SureAseLayer *layer = &document->layers[i];
        if (layer->visible && layer->canvas == canvas && layer->is_isolated) {
            items[count++] = (Item){i, 0, NULL};
        }
    }
    for (const SureAseCel *cel = document->frames[painter->frame].cels; cel; cel = cel->next) {
        const SureAseLayer *layer = &document->layers[cel->layer];
        if (layer->visible && layer->canvas == canvas && !layer->is_isolated) {
            SURE_ASSERT(count < SURE_ASE_MAX_LAYERS); // a layer has at most one cel in a frame
            items[count++] = (Item){cel->layer, cel->z_index, cel};
        }
    }
    qsort(items, count, sizeof *items, compare_items);
    return count;
}

// NOLINTNEXTLINE(misc-no-recursion): no deeper than SURE_ASE_MAX_NESTING
static bool draw_layers(Painter *painter, int canvas, Surface surface)
{
    Item items[SURE_ASE_MAX_LAYERS];
    size_t count = list_items(painter, canvas, items);
    bool done = true;
    for (size_t i = 0; done && i < count; i++) {
        SureArena scratch = {.allocator = painter->arena->allocator};
        if (items[i].cel) {
            done = draw_cel(painter, items[i].cel, surface, &scratch);
        } else {
            done = draw_group(painter, items[i].layer, surface, &scratch);
        }
        sure_arena_release(&scratch);
    }
    return done;
}

bool sure_ase_grid(const SureAseDocument *document, int count, SureAseGrid *grid, SureError *error)
{
    // The fewest columns that make it as wide as it is high, since textures are limited by a side.
    int64_t width = document->width;
    int64_t height = document->height;
    *grid = (SureAseGrid){1, count};
    while (grid->columns < count && grid->columns * width < grid->rows * height &&
           (grid->columns + 1) * width <= SURE_ASE_MAX_SIDE) {
        grid->columns++;
        grid->rows = (count + grid->columns - 1) / grid->columns;
    }
    width *= grid->columns;
    height *= grid->rows;
    if (width > SURE_ASE_MAX_SIDE || height > SURE_ASE_MAX_SIDE ||
        width * height > SURE_ASE_MAX_PIXELS) {
        return sure_fail_at(error, SURE_ERROR_LIMIT, document->path, 0, 0,
                            "too large: it makes a picture of %.0f x %.0f px, and the limits are "
                            "%d a side and 64 megapixels",
                            (double)width, (double)height, SURE_ASE_MAX_SIDE);
    }
    return true;
}

static SurePixels *draw_frames(Painter *painter, int count)
{
    const SureAseDocument *document = painter->document;
    SureAseGrid grid;
    if (!sure_ase_grid(document, count, &grid, painter->error)) {
        return NULL;
    }
    size_t width = (size_t)grid.columns * (size_t)document->width;
    size_t height = (size_t)grid.rows * (size_t)document->height;
    SureArena arena = {.allocator = painter->arena->allocator};
    OwnedPixels *owned = sure_arena_allocate(&arena, 1, sizeof *owned);
    SureAseColor *pixels = sure_arena_allocate(&arena, width * height, sizeof *pixels);
    bool done = (owned && pixels) || sure_fail_at(painter->error, SURE_ERROR_MEMORY, document->path,
                                                  0, 0, "out of memory");
    for (; done && painter->frame < count; painter->frame++) {
        size_t x = (size_t)(painter->frame % grid.columns) * (size_t)document->width;
        size_t y = (size_t)(painter->frame / grid.columns) * (size_t)document->height;
        done = draw_layers(painter, -1, (Surface){pixels + y * width + x, width});
    }
    if (!done) {
        sure_arena_release(&arena);
        return NULL;
    }
    *owned = (OwnedPixels){{(int)width, (int)height, (const uint8_t *)pixels}, arena};
    return &owned->pixels;
}

SurePixels *sure_aseprite_pixels(const void *bytes, size_t size, const char *path, bool all_frames,
                                 const SureAllocator *allocator, SureError *error)
{
    SureArena arena = {0};
    if (allocator) {
        arena.allocator = *allocator;
    }
    SureAseDocument document;
    SurePixels *pixels = NULL;
    if (sure_ase_parse(&document, bytes, size, path, &arena, error)) {
        Painter painter = {.document = &document, .arena = &arena, .error = error};
        pixels = draw_frames(&painter, all_frames ? document.frame_count : 1);
    }
    sure_arena_release(&arena);
    return pixels;
}

void sure_pixels_destroy(SurePixels *pixels)
{
    if (pixels) {
        SureArena arena = ((OwnedPixels *)pixels)->arena;
        sure_arena_release(&arena);
    }
}
