// Sine and cosine from + - * / alone, so that they give the same bits on every machine.
#ifndef SURE_BASE_TRIG_H
#define SURE_BASE_TRIG_H

#include "surefoot/base.h"

// The cosine (x) and sine (y) of an angle in degrees, exact at multiples of 90. An angle that is
// not finite, or is past 1e15, counts as 0. Inline so that the other libraries can use it too.
static inline SureVec2 sure_direction(double degrees)
{
    if (!(degrees > -1e15 && degrees < 1e15)) {
        degrees = 0;
    }
    int64_t quarters = (int64_t)(degrees / 90 + (degrees < 0 ? -0.5 : 0.5));
    double angle = (degrees - (double)quarters * 90) * 0.017453292519943295;
    // Taylor series from the small terms up. Within 45 degrees, nine terms fill a double.
    double cosine = 1;
    double sine = 1;
    for (int n = 18; n > 0; n -= 2) {
        cosine = 1 - cosine * angle * angle / (n * (n - 1));
        sine = 1 - sine * angle * angle / (n * (n + 1));
    }
    sine *= angle;
    switch ((uint64_t)quarters % 4) {
    case 0:
        return (SureVec2){cosine, sine};
    case 1:
        return (SureVec2){-sine, cosine};
    case 2:
        return (SureVec2){-cosine, -sine};
    default:
        return (SureVec2){sine, -cosine};
    }
}

#endif
