// Image files: read, drawn at any size, and written.
#ifndef APP_DRAW_PICTURE_H
#define APP_DRAW_PICTURE_H

#include "draw/canvas.h"
#include "surefoot/animation.h"

// An image, with the reduced copies of its parts that were needed so far. Zeroed, it is missing.
typedef struct Picture {
    Canvas image;
    struct Reduced *reduced;
} Picture;

// Reads an image as image_read does. Pixels of the colour `key`, unless that is 0, become
// transparent.
bool picture_load(Picture *picture, const char *path, Color key, SureError *error);
bool picture_load_sheet(Picture *picture, const SureSheet *sheet, SureError *error);
void picture_free(Picture *picture);

// As canvas_blit, but smooth when the target is smaller than the source.
void picture_draw(Picture *picture, Canvas *canvas, const Blit *blit);

// Writes a canvas as a PNG with no transparency.
bool png_save(const Canvas *canvas, const char *path, SureError *error);

#endif
