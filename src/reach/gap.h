// Distances between rectangles and bodies.
#ifndef SURE_REACH_GAP_H
#define SURE_REACH_GAP_H

#include "base/rect.h"
#include "surefoot/body.h"

#include <math.h>

static inline double larger(double a, double b)
{
    return a > b ? a : b;
}

static inline double smaller(double a, double b)
{
    return a < b ? a : b;
}

static inline SureRect point_rect(SureVec2 point)
{
    return (SureRect){point.x, point.y, 0, 0};
}

static inline SureRect rect_grown(SureRect rect, double margin)
{
    return (SureRect){rect.x - margin, rect.y - margin, rect.width + 2 * margin,
                      rect.height + 2 * margin};
}

static inline bool rect_holds(SureRect rect, SureVec2 point)
{
    return point.x >= rect.x && point.x <= rect.x + rect.width && point.y >= rect.y &&
           point.y <= rect.y + rect.height;
}

// The distance between two rectangles; negative by the depth when they overlap.
static inline double rect_gap(SureRect a, SureRect b)
{
    double x = larger(b.x - (a.x + a.width), a.x - (b.x + b.width));
    double y = larger(b.y - (a.y + a.height), a.y - (b.y + b.height));
    if (x > 0 && y > 0) {
        return sqrt(x * x + y * y);
    }
    return larger(x, y);
}

static inline double point_gap(SureVec2 a, SureVec2 b)
{
    return rect_gap(point_rect(a), point_rect(b));
}

static inline SureRect body_rect(const SureBodyDef *body, SureVec2 feet)
{
    return (SureRect){feet.x - body->width / 2, feet.y - body->height, body->width, body->height};
}

// The distance from a body to a rectangle; negative when they overlap.
static inline double body_gap(const SureBodyDef *body, SureVec2 feet, SureRect rect)
{
    double radius = 0;
    if (body->shape == SURE_BODY_CAPSULE) {
        radius = smaller(body->width, body->height) / 2;
    }
    return rect_gap(rect_grown(body_rect(body, feet), -radius), rect) - radius;
}

#endif
