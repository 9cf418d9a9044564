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

#endif
