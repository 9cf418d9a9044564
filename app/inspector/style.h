// The inspector's colours, and text placed in a box.
#ifndef APP_INSPECTOR_STYLE_H
#define APP_INSPECTOR_STYLE_H

#include "draw/text.h"

#define INK_PANEL 0xff1a1c2cU
#define INK_WELL 0xff11121eU
#define INK_CONTROL 0xff292d45U
#define INK_HOVER 0xff3c4366U
#define INK_FILL 0xff34507cU
#define INK_FILL_FOCUSED 0xff3b6aa8U
#define INK_HANDLE 0xff8fb8f0U
#define INK_FAINT 0xff76809cU
#define INK_PROBLEM 0xffff7a6cU
#define INK_MARGIN 0xff5fd694U

#define INK_FULL_JUMP 0xffffd35cU
#define INK_SHORT_JUMP 0xff8fe3ffU
#define INK_FUTURE 0xff7dffb0U

// The mark for one SURE_HELPED_ bit.
typedef struct HelpMark {
    const char *name;
    unsigned bit;
    Color color;
} HelpMark;

// The mark for the first of these bits; NULL for none.
const HelpMark *help_mark(unsigned helped);

typedef enum Align {
    ALIGN_LEFT,
    ALIGN_CENTER,
    ALIGN_RIGHT
} Align;

// Draws one line, midway down a box and cut to it, and returns its width.
int text_in_box(Canvas *canvas, Box box, Align align, int unit, Color color, const char *text);

#endif
