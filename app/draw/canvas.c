#include "draw/canvas.h"

#include "cli/report.h"
#include "draw/pixel.h"

#include <math.h>
#include <stdlib.h>

bool canvas_resize(Canvas *canvas, int width, int height, SureError *error)
{
    if (width < 1 || height < 1 || width > CANVAS_MAX_SIDE || height > CANVAS_MAX_SIDE) {
        return app_fail(error, "a picture of %d x %d px is past the limit of %d a side", width,
                        height, CANVAS_MAX_SIDE);
    }
    uint32_t *pixels = calloc((size_t)width * (size_t)height, sizeof *pixels);
    if (!pixels) {
        return app_fail(error, "no memory for a picture of %d x %d px", width, height);
    }
    free(canvas->pixels);
    *canvas = (Canvas){width, height, pixels, {0, 0, width, height}};
    return true;
}

void canvas_free(Canvas *canvas)
{
    free(canvas->pixels);
    *canvas = (Canvas){0};
}

Box canvas_bounds(const Canvas *canvas)
{
    return (Box){0, 0, canvas->width, canvas->height};
}

Box canvas_clip(Canvas *canvas, Box box)
{
    Box before = canvas->clip;
    canvas->clip = box_intersect(box, canvas_bounds(canvas));
    return before;
}

void canvas_fill(Canvas *canvas, Box box, Color color)
{
    box = box_intersect(box, canvas->clip);
    uint32_t pixel = pixel_premultiply(color);
    for (int y = box.y; y < box.y + box.height; y++) {
        uint32_t *row = canvas->pixels + (size_t)y * (size_t)canvas->width + box.x;
        if (color >> 24 == 255) {
            for (int x = 0; x < box.width; x++) {
                row[x] = pixel;
            }
        } else {
            for (int x = 0; x < box.width; x++) {
                row[x] = pixel_over(pixel, row[x]);
            }
        }
    }
}

void canvas_frame(Canvas *canvas, Box box, int thickness, Color color)
{
    Box inner = box_inset(box, thickness);
    if (inner.width <= 0 || inner.height <= 0) {
        canvas_fill(canvas, box, color);
        return;
    }
    canvas_fill(canvas, (Box){box.x, box.y, box.width, thickness}, color);
    canvas_fill(canvas, (Box){box.x, inner.y + inner.height, box.width, thickness}, color);
    canvas_fill(canvas, (Box){box.x, inner.y, thickness, inner.height}, color);
    canvas_fill(canvas, (Box){inner.x + inner.width, inner.y, thickness, inner.height}, color);
}

void canvas_panel(Canvas *canvas, Box box, int notch, Color color)
{
    Box inner = box_inset(box, notch);
    canvas_fill(canvas, (Box){inner.x, box.y, inner.width, notch}, color);
    canvas_fill(canvas, (Box){box.x, inner.y, box.width, inner.height}, color);
    canvas_fill(canvas, (Box){inner.x, inner.y + inner.height, inner.width, notch}, color);
}

static void fill_span(Canvas *canvas, int y, double left, double right, Color color)
{
    int x = pixel_round(left);
    canvas_fill(canvas, (Box){x, y, pixel_round(right) - x, 1}, color);
}

// The rows whose centres lie between two heights, clipped.
static Box rows_between(const Canvas *canvas, double top, double bottom)
{
    // A centre on the top edge is inside and one on the bottom edge is not, as for the crossings.
    int first = -pixel_round(-top);
    Box rows = {canvas->clip.x, first, canvas->clip.width, -pixel_round(-bottom) - first};
    return box_intersect(rows, canvas->clip);
}

// Lists from left to right where the outline crosses height `y`.
static int polygon_crossings(const SureVec2 *points, int count, double y, double *xs, int capacity)
{
    int found = 0;
    for (int i = 0; i < count && found < capacity; i++) {
        SureVec2 a = points[i];
        SureVec2 b = points[(i + 1) % count];
        if ((a.y <= y) == (b.y <= y)) {
            continue;
        }
        double x = a.x + (b.x - a.x) * (y - a.y) / (b.y - a.y);
        int slot = found++;
        for (; slot > 0 && xs[slot - 1] > x; slot--) {
            xs[slot] = xs[slot - 1];
        }
        xs[slot] = x;
    }
    return found;
}

void canvas_polygon(Canvas *canvas, const SureVec2 *points, int count, Color color)
{
    double top = INFINITY;
    double bottom = -INFINITY;
    for (int i = 0; i < count; i++) {
        top = fmin(top, points[i].y);
        bottom = fmax(bottom, points[i].y);
    }
    Box rows = rows_between(canvas, top, bottom);
    for (int y = rows.y; y < rows.y + rows.height; y++) {
        double xs[512];
        int found = polygon_crossings(points, count, y + 0.5, xs, (int)(sizeof xs / sizeof *xs));
        for (int i = 0; i + 1 < found; i += 2) {
            fill_span(canvas, y, xs[i], xs[i + 1], color);
        }
    }
}

void canvas_disc(Canvas *canvas, SureVec2 center, double radius, Color color)
{
    Box rows = rows_between(canvas, center.y - radius, center.y + radius);
    for (int y = rows.y; y < rows.y + rows.height; y++) {
        double rise = y + 0.5 - center.y;
        double half = sqrt(fmax(0, radius * radius - rise * rise));
        fill_span(canvas, y, center.x - half, center.x + half, color);
    }
}

void canvas_line(Canvas *canvas, SureVec2 from, SureVec2 to, double thickness, Color color)
{
    // A rectangle that passes each end by half its thickness, so that a chain has no gaps.
    double length = hypot(to.x - from.x, to.y - from.y);
    double half = thickness / 2;
    double dx = length > 0 ? (to.x - from.x) / length * half : half;
    double dy = length > 0 ? (to.y - from.y) / length * half : 0;
    SureVec2 corners[] = {{from.x - dx - dy, from.y - dy + dx},
                          {from.x - dx + dy, from.y - dy - dx},
                          {to.x + dx + dy, to.y + dy - dx},
                          {to.x + dx - dy, to.y + dy + dx}};
    canvas_polygon(canvas, corners, 4, color);
}

Box box_from_rect(SureRect rect)
{
    return (Box){pixel_round(rect.x), pixel_round(rect.y), pixel_round(rect.width),
                 pixel_round(rect.height)};
}

Box box_intersect(Box a, Box b)
{
    int left = a.x > b.x ? a.x : b.x;
    int top = a.y > b.y ? a.y : b.y;
    int right = a.x + a.width < b.x + b.width ? a.x + a.width : b.x + b.width;
    int bottom = a.y + a.height < b.y + b.height ? a.y + a.height : b.y + b.height;
    if (right > left && bottom > top) {
        return (Box){left, top, right - left, bottom - top};
    }
    return (Box){0};
}

Box box_inset(Box box, int margin)
{
    return (Box){box.x + margin, box.y + margin, box.width - 2 * margin, box.height - 2 * margin};
}

bool box_contains(Box box, int x, int y)
{
    return x >= box.x && y >= box.y && x < box.x + box.width && y < box.y + box.height;
}

int pixel_round(double value)
{
    const double far = 1 << 28;
    if (value >= far) {
        return (int)far;
    }
    if (value > -far) {
        return (int)floor(value + 0.5);
    }
    return (int)-far; // NaN too
}

static uint32_t unit_to_byte(double amount)
{
    return (uint32_t)(fmin(fmax(amount, 0), 1) * 255 + 0.5);
}

Color color_fade(Color color, double opacity)
{
    return (color & 0xffffffU) | (pixel_scale(color, unit_to_byte(opacity)) & 0xff000000U);
}

Color color_mix(Color a, Color b, double amount)
{
    uint32_t share = unit_to_byte(amount);
    return pixel_scale(a, 255 - share) + pixel_scale(b, share);
}
