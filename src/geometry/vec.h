// Vectors and axis-aligned bounds.
#ifndef SURE_GEOMETRY_VEC_H
#define SURE_GEOMETRY_VEC_H

#include "base/inline.h"
#include "surefoot/base.h"

#include <math.h>

typedef struct Bounds {
    SureVec2 min, max;
} Bounds;

static inline double real_min(double a, double b)
{
    return a < b ? a : b;
}

static inline double real_max(double a, double b)
{
    return a > b ? a : b;
}

static inline double real_clamp(double value, double low, double high)
{
    return real_min(real_max(value, low), high);
}

static inline double real_sign(double value)
{
    if (value > 0) {
        return 1;
    }
    return value < 0 ? -1 : 0;
}

// False for NaN too.
static inline bool real_in_range(double value)
{
    return fabs(value) <= SURE_MAX_COORDINATE;
}

static inline SureVec2 vec_make(double x, double y)
{
    return (SureVec2){x, y};
}

static inline SureVec2 vec_add(SureVec2 a, SureVec2 b)
{
    return (SureVec2){a.x + b.x, a.y + b.y};
}

static inline SureVec2 vec_sub(SureVec2 a, SureVec2 b)
{
    return (SureVec2){a.x - b.x, a.y - b.y};
}

static inline SureVec2 vec_scale(SureVec2 v, double factor)
{
    return (SureVec2){v.x * factor, v.y * factor};
}

// The point `amount` times `direction` away from `from`.
static inline SureVec2 vec_along(SureVec2 from, SureVec2 direction, double amount)
{
    return (SureVec2){from.x + direction.x * amount, from.y + direction.y * amount};
}

static inline double vec_dot(SureVec2 a, SureVec2 b)
{
    return a.x * b.x + a.y * b.y;
}

static inline double vec_cross(SureVec2 a, SureVec2 b)
{
    return a.x * b.y - a.y * b.x;
}

static inline double vec_length(SureVec2 v)
{
    return sqrt(vec_dot(v, v));
}

static inline bool vec_equal(SureVec2 a, SureVec2 b)
{
    return a.x == b.x && a.y == b.y;
}

static inline bool vec_is_zero(SureVec2 v)
{
    return fabs(v.x) + fabs(v.y) == 0;
}

static inline bool vec_in_range(SureVec2 v)
{
    return real_in_range(v.x) && real_in_range(v.y);
}

SURE_INLINE Bounds bounds_between(SureVec2 a, SureVec2 b)
{
    return (Bounds){{real_min(a.x, b.x), real_min(a.y, b.y)},
                    {real_max(a.x, b.x), real_max(a.y, b.y)}};
}

static inline Bounds bounds_union(Bounds a, Bounds b)
{
    return (Bounds){{real_min(a.min.x, b.min.x), real_min(a.min.y, b.min.y)},
                    {real_max(a.max.x, b.max.x), real_max(a.max.y, b.max.y)}};
}

static inline SureVec2 bounds_middle(Bounds b)
{
    return vec_scale(vec_add(b.min, b.max), 0.5);
}

static inline Bounds bounds_grow(Bounds b, SureVec2 by)
{
    return (Bounds){vec_sub(b.min, by), vec_add(b.max, by)};
}

static inline Bounds bounds_shift(Bounds b, SureVec2 by)
{
    return (Bounds){vec_add(b.min, by), vec_add(b.max, by)};
}

// All that `b` covers while it moves by `motion`.
static inline Bounds bounds_sweep(Bounds b, SureVec2 motion)
{
    return bounds_union(b, bounds_shift(b, motion));
}

// Touching counts. This form is for loops over stored bounds, since it reads no more of them than
// it needs.
static inline bool bounds_meet_in_place(const Bounds *a, const Bounds *b)
{
    return a->min.y <= b->max.y && b->min.y <= a->max.y && a->min.x <= b->max.x &&
           b->min.x <= a->max.x;
}

static inline bool bounds_meet(Bounds a, Bounds b)
{
    return bounds_meet_in_place(&a, &b);
}

static inline bool bounds_hold(Bounds outer, Bounds inner)
{
    return outer.min.x <= inner.min.x && outer.min.y <= inner.min.y && inner.max.x <= outer.max.x &&
           inner.max.y <= outer.max.y;
}

static inline Bounds bounds_of_rect(SureRect rect)
{
    return (Bounds){{rect.x, rect.y}, {rect.x + rect.width, rect.y + rect.height}};
}

static inline SureRect bounds_to_rect(Bounds b)
{
    return (SureRect){b.min.x, b.min.y, b.max.x - b.min.x, b.max.y - b.min.y};
}

#endif
