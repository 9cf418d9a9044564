// The shapes of the letters.
#ifndef APP_DRAW_FONT_H
#define APP_DRAW_FONT_H

#include "draw/text.h"

typedef struct Glyph {
    int width;
    const char *rows[TEXT_HEIGHT]; // `width` characters each, with '#' for ink
} Glyph;

// The glyph that stands for a Unicode character.
Glyph font_glyph(uint32_t character);

#endif
