// Copying images onto a canvas: the inner loops of every frame.
#include "draw/canvas.h"
#include "draw/pixel.h"

#include <math.h>
#include <string.h>

static const double RADIANS_A_DEGREE = 3.14159265358979323846 / 180;

// Columns are drawn in strips of this width, so that the working rows fit on the stack.
enum {
    STRIP = 512
};

static const Color UNTINTED = 0xffffffffU;

Blit blit_of(Box source, Box target)
{
    return (Blit){.source = source, .target = target, .tint = UNTINTED};
}

// `tint` is premultiplied.
static uint32_t tinted(uint32_t pixel, uint32_t tint, bool silhouette)
{
    if (silhouette) {
        return pixel_scale(tint, pixel >> 24);
    }
    uint32_t result = 0;
    for (int shift = 0; shift < 32; shift += 8) {
        result |= ((pixel >> shift & 255) * (tint >> shift & 255) + 127) / 255 << shift;
    }
    return result;
}

// How one axis of the target runs through the image's pixels.
typedef struct Axis {
    int64_t target_start, target_size, source_size;
    size_t stride;
    bool flipped;
} Axis;

typedef struct Mapping {
    const uint32_t *corner;
    Axis x, y;
} Mapping;

static Mapping mapping_of(const Canvas *image, const Blit *blit)
{
    Box from = blit->source;
    Box to = blit->target;
    size_t pitch = (size_t)image->width;
    const uint32_t *corner = image->pixels + (size_t)from.y * pitch + from.x;
    bool flip_x = blit->flips & FLIP_X;
    bool flip_y = blit->flips & FLIP_Y;
    if (blit->flips & FLIP_DIAGONAL) {
        return (Mapping){corner,
                         {to.x, to.width, from.height, pitch, flip_x},
                         {to.y, to.height, from.width, 1, flip_y}};
    }
    return (Mapping){corner,
                     {to.x, to.width, from.width, 1, flip_x},
                     {to.y, to.height, from.height, pitch, flip_y}};
}

static size_t axis_step(const Axis *axis, int64_t index)
{
    return (size_t)(axis->flipped ? axis->source_size - 1 - index : index) * axis->stride;
}

// The offset of the image's pixel under the centre of a target pixel.
static size_t axis_offset(const Axis *axis, int position)
{
    int64_t along = position - axis->target_start;
    if (axis->source_size == axis->target_size) {
        return axis_step(axis, along);
    }
    return axis_step(axis, (2 * along + 1) * axis->source_size / (2 * axis->target_size));
}

// One row of a strip, as it will land. An enlarged image uses it for several rows of the canvas.
typedef struct Row {
    uint32_t pixels[STRIP];
    bool opaque, clear;
    bool stencil; // every pixel is either opaque or clear, as in most pixel art
} Row;

static void gather_row(Row *row, const uint32_t *line, const size_t *columns, int count,
                       const Blit *blit)
{
    uint32_t all = 0xffffffffU;
    uint32_t any = 0;
    uint32_t partial = 0;
    for (int i = 0; i < count; i++) {
        row->pixels[i] = line[columns[i]];
    }
    for (int i = 0; i < count; i++) {
        all &= row->pixels[i];
        any |= row->pixels[i];
        partial |= ((row->pixels[i] >> 24) + 1) & 0xfe;
    }
    row->opaque = (all & blit->tint) >> 24 == 255;
    row->stencil = partial == 0 && blit->tint >> 24 == 255;
    row->clear = any == 0;
    if (row->clear || (blit->tint == UNTINTED && !blit->silhouette)) {
        return;
    }
    uint32_t tint = pixel_premultiply(blit->tint);
    bool only_fades = (blit->tint & 0xffffffU) == 0xffffffU && !blit->silhouette;
    for (int i = 0; i < count; i++) {
        if (only_fades) {
            row->pixels[i] = pixel_scale(row->pixels[i], tint >> 24);
        } else {
            row->pixels[i] = tinted(row->pixels[i], tint, blit->silhouette);
        }
    }
}

static void lay_row(uint32_t *restrict out, const Row *restrict row, int count)
{
    if (row->clear) {
        return;
    }
    if (row->opaque) {
        memcpy(out, row->pixels, (size_t)count * sizeof *out);
    } else if (row->stencil) {
        for (int i = 0; i < count; i++) {
            out[i] = row->pixels[i] | (out[i] & ((row->pixels[i] >> 31) - 1));
        }
    } else {
        for (int i = 0; i < count; i++) {
            out[i] = pixel_over(row->pixels[i], out[i]);
        }
    }
}

static void blit_strip(Canvas *canvas, const Mapping *map, Box strip, const Blit *blit)
{
    size_t columns[STRIP];
    for (int i = 0; i < strip.width; i++) {
        columns[i] = axis_offset(&map->x, strip.x + i);
    }
    Row row;
    size_t gathered = 0;
    for (int y = strip.y; y < strip.y + strip.height; y++) {
        size_t line = axis_offset(&map->y, y);
        if (y == strip.y || line != gathered) {
            gather_row(&row, map->corner + line, columns, strip.width, blit);
            gathered = line;
        }
        lay_row(canvas->pixels + (size_t)y * (size_t)canvas->width + strip.x, &row, strip.width);
    }
}

static SureVec2 turned(SureVec2 point, SureVec2 pivot, double cosine, double sine)
{
    double x = point.x - pivot.x;
    double y = point.y - pivot.y;
    return (SureVec2){pivot.x + x * cosine - y * sine, pivot.y + x * sine + y * cosine};
}

static Box turned_bounds(const Blit *blit, double cosine, double sine)
{
    Box box = blit->target;
    SureVec2 middle = {box.x + box.width / 2.0, box.y + box.height / 2.0};
    middle = turned(middle, blit->pivot, cosine, sine);
    double width = fabs(box.width * cosine) + fabs(box.height * sine) + 2;
    double height = fabs(box.width * sine) + fabs(box.height * cosine) + 2;
    return (Box){pixel_round(middle.x - width / 2), pixel_round(middle.y - height / 2),
                 pixel_round(width), pixel_round(height)};
}

static void blit_turned(Canvas *canvas, const Mapping *map, const Blit *blit)
{
    double radians = blit->angle * RADIANS_A_DEGREE;
    double cosine = cos(radians);
    double sine = sin(radians);
    SureVec2 size = {(double)map->x.source_size, (double)map->y.source_size};
    SureVec2 density = {size.x / blit->target.width, size.y / blit->target.height};
    uint32_t tint = pixel_premultiply(blit->tint);
    bool plain = blit->tint == UNTINTED && !blit->silhouette;
    Box area = box_intersect(turned_bounds(blit, cosine, sine), canvas->clip);
    for (int y = area.y; y < area.y + area.height; y++) {
        uint32_t *out = canvas->pixels + (size_t)y * (size_t)canvas->width;
        for (int x = area.x; x < area.x + area.width; x++) {
            SureVec2 at = turned((SureVec2){x + 0.5, y + 0.5}, blit->pivot, cosine, -sine);
            double u = (at.x - blit->target.x) * density.x;
            double v = (at.y - blit->target.y) * density.y;
            if (u >= 0 && v >= 0 && u < size.x && v < size.y) {
                uint32_t pixel =
                    map->corner[axis_step(&map->x, (int64_t)u) + axis_step(&map->y, (int64_t)v)];
                out[x] = pixel_over(plain ? pixel : tinted(pixel, tint, blit->silhouette), out[x]);
            }
        }
    }
}

void canvas_blit(Canvas *canvas, const Canvas *image, const Blit *blit)
{
    Blit inside = *blit;
    inside.source = box_intersect(blit->source, canvas_bounds(image));
    if (inside.source.width == 0 || blit->target.width <= 0 || blit->target.height <= 0) {
        return;
    }
    Mapping map = mapping_of(image, &inside);
    if (blit->angle != 0) {
        blit_turned(canvas, &map, &inside);
        return;
    }
    Box area = box_intersect(blit->target, canvas->clip);
    for (int x = area.x; x < area.x + area.width; x += STRIP) {
        blit_strip(canvas, &map, box_intersect((Box){x, area.y, STRIP, area.height}, area),
                   &inside);
    }
}

// How much of the pixel at `index` along one axis lies between two edges.
static double pixel_share(int index, double start, double end)
{
    double from = index > start ? index : start;
    double to = index + 1 < end ? index + 1 : end;
    return to - from;
}

// The average over a rectangle whose edges may cut through pixels.
static uint32_t average(const Canvas *image, Box source, SureRect area)
{
    double sums[4] = {0};
    double right = fmin(area.x + area.width, source.width);
    double bottom = fmin(area.y + area.height, source.height);
    for (int y = (int)area.y; y < bottom; y++) {
        const uint32_t *row = image->pixels + (size_t)(source.y + y) * (size_t)image->width;
        double height = pixel_share(y, area.y, bottom);
        for (int x = (int)area.x; x < right; x++) {
            double weight = height * pixel_share(x, area.x, right);
            for (int channel = 0; channel < 4; channel++) {
                sums[channel] += weight * (row[source.x + x] >> 8 * channel & 255);
            }
        }
    }
    uint32_t pixel = 0;
    for (int channel = 0; channel < 4; channel++) {
        pixel |= (uint32_t)(sums[channel] / (area.width * area.height) + 0.5) << 8 * channel;
    }
    return pixel;
}

void canvas_shrink(Canvas *small, const Canvas *image, Box source)
{
    source = box_intersect(source, canvas_bounds(image));
    if (source.width == 0) {
        return;
    }
    double width = (double)source.width / small->width;
    double height = (double)source.height / small->height;
    uint32_t *out = small->pixels;
    for (int y = 0; y < small->height; y++) {
        for (int x = 0; x < small->width; x++) {
            *out++ = average(image, source, (SureRect){x * width, y * height, width, height});
        }
    }
}
