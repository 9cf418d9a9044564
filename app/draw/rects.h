// Rectangles in a level.
#ifndef APP_DRAW_RECTS_H
#define APP_DRAW_RECTS_H

#include "surefoot/base.h"

// Whether they overlap or share an edge.
static inline bool rects_touch(SureRect a, SureRect b)
{
    return a.x <= b.x + b.width && b.x <= a.x + a.width && a.y <= b.y + b.height &&
           b.y <= a.y + a.height;
}

static inline SureVec2 rect_middle(SureRect rect)
{
    return (SureVec2){rect.x + rect.width / 2, rect.y + rect.height / 2};
}

#endif
