// Decodes image files.
#ifndef APP_DRAW_IMAGE_H
#define APP_DRAW_IMAGE_H

#include "surefoot/sheet.h"

// A level shows the first frame of an .aseprite file, and a sheet needs them all.
typedef enum ImageUse {
    IMAGE_OF_LEVEL,
    IMAGE_OF_SHEET
} ImageUse;

typedef struct Image {
    int width, height;
    const uint8_t *rgba; // not premultiplied
    bool is_png_or_jpeg;
    // One of these holds the pixels.
    SurePixels *from_aseprite;
    uint8_t *from_stb;
} Image;

// Reads a PNG, JPEG, GIF, BMP, TGA or .aseprite file, from the disk or the built-in folder.
bool image_read(Image *image, const char *path, ImageUse use, SureError *error);

// How many pixels IMAGE_OF_LEVEL would have, found without decoding. 0 if it cannot be read.
double image_pixel_count(const char *path);

// One that failed to read is allowed.
void image_free(Image *image);

#endif
