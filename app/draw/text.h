// Text in the program's own pixel font.
//
// Strings are UTF-8. Accented Latin letters lose their accents, and other characters outside the
// font, like bytes that are not UTF-8, are drawn as a box. All digits have the same width. `size`
// is the whole number of canvas pixels to one pixel of the font.
#ifndef APP_DRAW_TEXT_H
#define APP_DRAW_TEXT_H

#include "draw/canvas.h"

// In pixels of the font.
enum {
    TEXT_CAP_HEIGHT = 7,
    TEXT_HEIGHT = 9, // with descenders
    TEXT_LINE = 11
};

// Draws one line from its top left corner, and returns its width.
int text_draw(Canvas *canvas, int x, int y, int size, Color color, const char *text);
int text_width(const char *text, int size);

// The room that text takes when broken into lines, at spaces where possible, to fit `width`.
Box text_measure(const char *text, int size, int width);

// Draws text broken to the width of `box`, from its top, and returns the height used.
int text_draw_wrapped(Canvas *canvas, Box box, int size, Color color, bool centered,
                      const char *text);

// The colours of text and of what it stands on.
#define TEXT_BRIGHT 0xfff8f2e0U
#define TEXT_DIM 0xffb4bcc8U
#define TEXT_ACCENT 0xffffd35cU
#define TEXT_BACKING 0xd81a1c2cU

// Draws centred text on a backing, with the middle of its bottom edge as near to x,y as keeps it
// inside `room`. It is broken to `width`. Returns the box that it took.
Box text_draw_bubble(Canvas *canvas, Box room, int x, int y, int width, int size, Color color,
                     const char *text);

#endif
