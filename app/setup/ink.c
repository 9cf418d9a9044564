#include "setup/ink.h"

#include "base/rect.h"

#include <stdio.h>
#include <string.h>

enum {
    MOST_PIXELS = 1 << 20, // a larger image takes too long to decode for the sake of a doubt
    LEAST_ALPHA = 128
};

static bool is_drawn(const uint8_t *rgba, uint32_t key)
{
    uint32_t color =
        (uint32_t)rgba[0] << 24 | (uint32_t)rgba[1] << 16 | (uint32_t)rgba[2] << 8 | rgba[3];
    return rgba[3] >= LEAST_ALPHA && color != key;
}

SureRect ink_measure(const SureImage *image, SureRect source, void *context)
{
    Ink *ink = context;
    if (strcmp(ink->path, image->path) != 0) {
        ink_free(ink);
        snprintf(ink->path, sizeof ink->path, "%s", image->path);
        double pixels = image_pixel_count(image->path);
        SureError unwanted; // whoever draws the image reports it
        if (pixels > 0 && pixels <= MOST_PIXELS) {
            (void)image_read(&ink->image, image->path, IMAGE_OF_LEVEL, &unwanted);
        }
    }
    const Image *pixels = &ink->image;
    SureRect seen = {0};
    if (!pixels->rgba || source.x < 0 || source.y < 0 || source.x + source.width > pixels->width ||
        source.y + source.height > pixels->height) {
        return seen;
    }
    for (int y = (int)source.y; y < (int)(source.y + source.height); y++) {
        for (int x = (int)source.x; x < (int)(source.x + source.width); x++) {
            if (is_drawn(pixels->rgba + 4 * ((size_t)y * (size_t)pixels->width + (size_t)x),
                         image->key)) {
                SureRect pixel = {x, y, 1, 1};
                seen = seen.width > 0 ? rect_union(seen, pixel) : pixel;
            }
        }
    }
    return seen;
}

void ink_free(Ink *ink)
{
    image_free(&ink->image);
    *ink = (Ink){0};
}
