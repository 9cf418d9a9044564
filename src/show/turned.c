// Things that have turned. A renderer fills only upright rectangles, so each pixel takes the colour
// that is under its middle. All of a thing's rectangles are cut on one grid, which starts at its
// pivot, so they meet with no gaps.
#include "base/exact.h"

#include "show/brush.h"

static Bounds turned_bounds(const Brush *brush, Bounds box, double way)
{
    Bounds one = bounds_between(brush_turn(brush, box.min, way), brush_turn(brush, box.max, way));
    Bounds other = bounds_between(brush_turn(brush, vec_make(box.min.x, box.max.y), way),
                                  brush_turn(brush, vec_make(box.max.x, box.min.y), way));
    return bounds_union(one, other);
}

Bounds sure_brush_upright_view(const Brush *brush)
{
    if (!brush_is_turned(brush)) {
        return brush->view;
    }
    // No part of the world is further out, and an endless view could not be turned.
    double limit = 4 * SURE_MAX_COORDINATE;
    Bounds view = bounds_common(brush->view, (Bounds){{-limit, -limit}, {limit, limit}});
    return turned_bounds(brush, bounds_grow(view, vec_make(brush->dot, brush->dot)), -1);
}

typedef struct Stretch {
    double from, to;
} Stretch;

// Narrows a stretch of x to where `start + slope * x` is from `low` to `high`.
static Stretch stretch_between(Stretch stretch, double start, double slope, double low, double high)
{
    if (slope == 0) {
        return start >= low && start < high ? stretch : (Stretch){0, 0};
    }
    double a = (low - start) / slope;
    double b = (high - start) / slope;
    return (Stretch){real_max(stretch.from, real_min(a, b)), real_min(stretch.to, real_max(a, b))};
}

static double nearest_multiple(double value, double step)
{
    return whole_below(value / step + 0.5) * step;
}

void sure_brush_fill_turned(const Brush *brush, Bounds rect, uint32_t color)
{
    // From here on, places are measured from the pivot.
    SureVec2 back = vec_scale(brush->pivot, -1);
    Bounds seen = bounds_shift(bounds_common(turned_bounds(brush, rect, 1), brush->view), back);
    rect = bounds_shift(rect, back);
    double step = real_max(brush->dot, (seen.max.y - seen.min.y) / BRUSH_MAX_ROWS);
    double first = whole_below(seen.min.y / step);
    for (int row = 0; (first + row) * step < seen.max.y; row++) {
        double y = (first + row + 0.5) * step;
        Stretch run = {seen.min.x - brush->dot, seen.max.x + brush->dot};
        run = stretch_between(run, y * brush->turn.y, brush->turn.x, rect.min.x, rect.max.x);
        run = stretch_between(run, y * brush->turn.x, -brush->turn.y, rect.min.y, rect.max.y);
        if (!(run.from < run.to)) {
            continue;
        }
        Bounds pixels = {{nearest_multiple(run.from, brush->dot), (first + row) * step},
                         {nearest_multiple(run.to, brush->dot), (first + row + 1) * step}};
        pixels = bounds_common(bounds_shift(pixels, brush->pivot), brush->view);
        if (pixels.min.x < pixels.max.x && pixels.min.y < pixels.max.y) {
            brush->fill(bounds_to_rect(pixels), color, brush->context);
        }
    }
}
