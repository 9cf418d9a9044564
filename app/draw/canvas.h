// A picture in memory, and the software drawing that `play` and `render` share.
//
// Colours that callers pass are 0xAARRGGBB with plain alpha. Everything is clipped, so any
// coordinate is safe.
#ifndef APP_DRAW_CANVAS_H
#define APP_DRAW_CANVAS_H

#include "surefoot/base.h"

typedef uint32_t Color;

// A rectangle of whole pixels.
typedef struct Box {
    int x, y, width, height;
} Box;

// Serves both as a target and as an image. A zeroed one is empty and valid.
typedef struct Canvas {
    int width, height;
    uint32_t *pixels; // row by row, 0xAARRGGBB with the colour already multiplied by alpha
    Box clip;
} Canvas;

enum {
    CANVAS_MAX_SIDE = 16384
};

// Gives the canvas a size and makes it transparent. It is left as it was on failure.
bool canvas_resize(Canvas *canvas, int width, int height, SureError *error);
void canvas_free(Canvas *canvas);

Box canvas_bounds(const Canvas *canvas);

// Limits drawing to `box`, and returns the limit that it replaces.
Box canvas_clip(Canvas *canvas, Box box);

void canvas_fill(Canvas *canvas, Box box, Color color);
void canvas_frame(Canvas *canvas, Box box, int thickness, Color color);

// A box whose corners are notched by `notch` pixels: the backing of text.
void canvas_panel(Canvas *canvas, Box box, int notch, Color color);

// These cover the pixels whose centres lie inside, with hard edges.
void canvas_polygon(Canvas *canvas, const SureVec2 *points, int count, Color color);
void canvas_disc(Canvas *canvas, SureVec2 center, double radius, Color color);
void canvas_line(Canvas *canvas, SureVec2 from, SureVec2 to, double thickness, Color color);

// As in Tiled: the diagonal flip swaps x and y, and is done before the other two.
enum {
    FLIP_X = 1 << 0,
    FLIP_Y = 1 << 1,
    FLIP_DIAGONAL = 1 << 2
};

// How to copy a part of an image. Start from blit_of.
typedef struct Blit {
    Box source, target; // the source is stretched to fill the target
    unsigned flips;
    Color tint;      // multiplies the image; its alpha is the opacity
    bool silhouette; // only the image's outline is used, filled with the tint
    double angle;    // degrees clockwise about `pivot`, which is in canvas pixels
    SureVec2 pivot;
} Blit;

Blit blit_of(Box source, Box target);

// Takes the nearest pixel, so art that is enlarged stays crisp. To reduce, use canvas_shrink first.
void canvas_blit(Canvas *canvas, const Canvas *image, const Blit *blit);

// Fills all of `small` with the average of the pixels that each covers in a part of `image`.
void canvas_shrink(Canvas *small, const Canvas *image, Box source);

Box box_from_rect(SureRect rect);
Box box_intersect(Box a, Box b);
Box box_inset(Box box, int margin);
bool box_contains(Box box, int x, int y);

// `least` wins when it is above `most`.
static inline int held_within(int value, int least, int most)
{
    value = value > most ? most : value;
    return value < least ? least : value;
}

// The nearest whole pixel, held within a range where sums of a few cannot overflow.
int pixel_round(double value);

// `color` with its alpha multiplied by `opacity`, from 0 to 1.
Color color_fade(Color color, double opacity);

// The colour that is `amount` of the way from `a` to `b`.
Color color_mix(Color a, Color b, double amount);

#endif
