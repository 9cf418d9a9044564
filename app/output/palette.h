// Chooses the colours of a GIF.
#ifndef APP_OUTPUT_PALETTE_H
#define APP_OUTPUT_PALETTE_H

#include "draw/canvas.h"

enum {
    PALETTE_MAX_COLORS = 255 // a GIF has 256, and one means "as in the frame before"
};

typedef struct Palette Palette;

// Returns NULL when out of memory.
Palette *palette_create(void);
void palette_destroy(Palette *palette);

// Counts the colours of one frame.
void palette_study(Palette *palette, const Canvas *frame);

// Chooses the colours, writes them as 0xRRGGBB and returns how many there are. Pixel art with
// few enough colours keeps them exactly.
int palette_choose(Palette *palette, uint32_t colors[PALETTE_MAX_COLORS]);

// The index of the nearest chosen colour, for any pixel, studied or not.
int palette_index(Palette *palette, uint32_t pixel);

#endif
