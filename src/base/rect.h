// Rectangles. Inline so that the other libraries and the program can use them too.
#ifndef SURE_BASE_RECT_H
#define SURE_BASE_RECT_H

#include "surefoot/base.h"

#include <math.h>

// The smallest rectangle that holds both.
static inline SureRect rect_union(SureRect a, SureRect b)
{
    double left = fmin(a.x, b.x);
    double top = fmin(a.y, b.y);
    return (SureRect){left, top, fmax(a.x + a.width, b.x + b.width) - left,
                      fmax(a.y + a.height, b.y + b.height) - top};
}

// The square that reaches `margin` from a point on every side.
static inline SureRect rect_around(SureVec2 point, double margin)
{
    return (SureRect){point.x - margin, point.y - margin, 2 * margin, 2 * margin};
}

static inline SureVec2 sure_rect_center(SureRect rect)
{
    return (SureVec2){rect.x + rect.width / 2, rect.y + rect.height / 2};
}

static inline SureVec2 sure_rect_foot(SureRect rect)
{
    return (SureVec2){rect.x + rect.width / 2, rect.y + rect.height};
}

// Touching is not enough.
static inline bool sure_rects_overlap(SureRect a, SureRect b)
{
    return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height &&
           b.y < a.y + a.height;
}

#endif
