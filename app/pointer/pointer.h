// The pointer: says what anything in the level was taken for, and gives it another meaning.
#ifndef APP_POINTER_POINTER_H
#define APP_POINTER_POINTER_H

#include "pointer/marks.h"
#include "pointer/menu.h"

extern const Overlay POINTER_OVERLAY;

typedef struct Pointer {
    View view; // of the last frame; its zoom is 0 before the first
    int mouse_x, mouse_y;
    double pointing; // seconds for which the mouse still counts as in use
    double listing;  // seconds for which the doubts are listed without it
    bool hides_doubts;
    Marks marks;
    Menu menu;
    Journal journal;
} Pointer;

#endif
