// How much of a map can be drawn and written in the time and the memory that are left.
#ifndef APP_REACH_CHART_LIMITS_H
#define APP_REACH_CHART_LIMITS_H

#include "surefoot/level.h"

// Each count is HUGE_VAL when nothing limits it.
typedef struct MapLimits {
    double most_pixels, most_marks;
    bool has_art; // or else only the solid ground is drawn
    // What holds each down: "time" or "memory".
    const char *pixels_cause, *marks_cause, *art_cause;
} MapLimits;

// Either of `seconds` and `bytes` may be HUGE_VAL.
MapLimits map_limits(const SureLevel *level, double seconds, double bytes);

#endif
