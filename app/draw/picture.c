#include "draw/picture.h"

#include "cli/report.h"
#include "draw/image.h"
#include "draw/pixel.h"

#include <stb_image_write.h>
#include <stdlib.h>
#include <string.h>

enum {
    SLOTS = 4096,
    PROBES = 8,
    MOST_REDUCED_PIXELS = 16 << 20
};

typedef struct Slot {
    Box source;
    Canvas copy;
} Slot;

// A hash table that forgets: a copy can always be made again.
typedef struct Reduced {
    Slot slots[SLOTS];
    size_t pixels;
} Reduced;

static bool load(Picture *picture, const char *path, ImageUse use, Color key, SureError *error)
{
    *picture = (Picture){0};
    Image image;
    if (!image_read(&image, path, use, error)) {
        return false;
    }
    bool ok = canvas_resize(&picture->image, image.width, image.height, NULL);
    for (size_t i = 0; ok && i < (size_t)image.width * (size_t)image.height; i++) {
        const uint8_t *rgba = image.rgba + 4 * i;
        Color color = (Color)rgba[3] << 24 | (Color)rgba[0] << 16 | (Color)rgba[1] << 8 | rgba[2];
        picture->image.pixels[i] = color == key ? 0 : pixel_premultiply(color);
    }
    image_free(&image);
    return ok || app_fail(error, "%s: out of memory", path);
}

bool picture_load(Picture *picture, const char *path, Color key, SureError *error)
{
    return load(picture, path, IMAGE_OF_LEVEL, key, error);
}

bool picture_load_sheet(Picture *picture, const SureSheet *sheet, SureError *error)
{
    return load(picture, sheet->image, IMAGE_OF_SHEET, 0, error);
}

static void forget_reduced(Picture *picture)
{
    for (int i = 0; picture->reduced && i < SLOTS; i++) {
        canvas_free(&picture->reduced->slots[i].copy);
    }
    free(picture->reduced);
    picture->reduced = NULL;
}

void picture_free(Picture *picture)
{
    forget_reduced(picture);
    canvas_free(&picture->image);
}

static Slot *find_slot(Reduced *reduced, Box source, int width, int height)
{
    uint32_t hash = 0;
    int keys[] = {source.x, source.y, source.width, source.height, width, height};
    for (int i = 0; i < COUNT_OF(keys); i++) {
        hash = (hash ^ hash >> 15 ^ (uint32_t)keys[i]) * 0x9e3779b1U;
    }
    Slot *slot = NULL;
    for (uint32_t i = 0; i < PROBES; i++) {
        slot = &reduced->slots[((hash >> 16) + i) % SLOTS];
        if (!slot->copy.pixels || (slot->copy.width == width && slot->copy.height == height &&
                                   memcmp(&slot->source, &source, sizeof source) == 0)) {
            return slot;
        }
    }
    canvas_free(&slot->copy);
    return slot;
}

// NULL when out of memory.
static const Canvas *reduced_copy(Picture *picture, Box source, int width, int height)
{
    if (picture->reduced && picture->reduced->pixels > MOST_REDUCED_PIXELS) {
        forget_reduced(picture);
    }
    if (!picture->reduced) {
        picture->reduced = calloc(1, sizeof *picture->reduced);
    }
    Slot *slot = picture->reduced ? find_slot(picture->reduced, source, width, height) : NULL;
    if (slot && !slot->copy.pixels) {
        if (!canvas_resize(&slot->copy, width, height, NULL)) {
            return NULL;
        }
        slot->source = source;
        canvas_shrink(&slot->copy, &picture->image, source);
        picture->reduced->pixels += (size_t)width * (size_t)height;
    }
    return slot ? &slot->copy : NULL;
}

void picture_draw(Picture *picture, Canvas *canvas, const Blit *blit)
{
    bool swap = blit->flips & FLIP_DIAGONAL;
    int width = swap ? blit->target.height : blit->target.width;
    int height = swap ? blit->target.width : blit->target.height;
    const Canvas *copy = NULL;
    if (width > 0 && height > 0 && width < blit->source.width && height < blit->source.height) {
        copy = reduced_copy(picture, blit->source, width, height);
    }
    Blit part = *blit;
    part.source = copy ? canvas_bounds(copy) : blit->source;
    canvas_blit(canvas, copy ? copy : &picture->image, &part);
}

typedef struct PngFile {
    const char *path;
    SureError *error;
    bool written;
} PngFile;

// stb hands over the whole file in one call.
static void write_png(void *context, void *bytes, int size)
{
    PngFile *file = context;
    file->written = sure_file_write(file->path, bytes, (size_t)size, file->error);
}

bool png_save(const Canvas *canvas, const char *path, SureError *error)
{
    PngFile file = {path, error, false};
    size_t count = (size_t)canvas->width * (size_t)canvas->height;
    unsigned char *rgb = malloc(3 * count);
    for (size_t i = 0; rgb && i < count; i++) {
        for (size_t channel = 0; channel < 3; channel++) {
            rgb[3 * i + channel] = (unsigned char)(canvas->pixels[i] >> (16 - 8 * channel));
        }
    }
    bool encoded =
        rgb && stbi_write_png_to_func(write_png, &file, canvas->width, canvas->height, 3, rgb, 0);
    free(rgb);
    return encoded ? file.written : app_fail(error, "%s: out of memory", path);
}
