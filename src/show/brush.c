#include "base/exact.h"

#include "show/brush.h"
#include "world/items.h"

#include <string.h>

enum {
    BRUSH_MAX_TILES = 1 << 14, // of one thing in view
    BRUSH_MAX_CROSSINGS = 64   // of one row and a shape's edges
};

void sure_brush_fill(const Brush *brush, Bounds rect, uint32_t color)
{
    rect = bounds_common(rect, brush->area);
    if (!(rect.min.x < rect.max.x && rect.min.y < rect.max.y)) {
        return;
    }
    if (brush_is_turned(brush)) {
        sure_brush_fill_turned(brush, rect, color);
    } else {
        brush->fill(bounds_to_rect(rect), color, brush->context);
    }
}

// Where a level line goes into and out of a polygon or a circle, from the left.
static int cross_outline(const Outline *outline, double y, double xs[BRUSH_MAX_CROSSINGS])
{
    const SureGeometry *shape = &outline->geometry;
    if (shape->type == SURE_GEOMETRY_CIRCLE) {
        double rise = y - shape->center.y;
        double half = sqrt(real_max(0, shape->radius * shape->radius - rise * rise));
        xs[0] = shape->center.x - half;
        xs[1] = shape->center.x + half;
        return 2;
    }
    int count = 0;
    for (int i = 0; i < outline->edge_count && count < BRUSH_MAX_CROSSINGS; i++) {
        SureVec2 a = shape->points[i];
        SureVec2 b = outline_edge_end(outline, i);
        if ((a.y <= y) != (b.y <= y)) {
            double x = a.x + (b.x - a.x) * (y - a.y) / (b.y - a.y);
            int at = count++;
            for (; at > 0 && xs[at - 1] > x; at--) {
                xs[at] = xs[at - 1];
            }
            xs[at] = x;
        }
    }
    return count;
}

// A polyline has no inside, so it is given a band under each of its edges.
static void fill_row_of_line(const Brush *brush, Bounds row, uint32_t color)
{
    const Outline *outline = &brush->item->outline;
    double low = middle_of(row).y - brush->offset.y;
    double high = low - LINE_DOTS * brush->dot;
    for (int i = 0; i < outline->edge_count; i++) {
        SureVec2 a = outline->geometry.points[i];
        SureVec2 b = outline_edge_end(outline, i);
        if (real_max(a.y, b.y) < high || real_min(a.y, b.y) > low) {
            continue;
        }
        double from = a.y == b.y ? 0 : real_clamp((high - a.y) / (b.y - a.y), 0, 1);
        double to = a.y == b.y ? 1 : real_clamp((low - a.y) / (b.y - a.y), 0, 1);
        double x = a.x + brush->offset.x;
        Bounds span = bounds_between(vec_make(x + (b.x - a.x) * from, row.min.y),
                                     vec_make(x + (b.x - a.x) * to, row.max.y));
        sure_brush_fill(brush, bounds_common(row, bounds_grow(span, vec_make(brush->dot, 0))),
                        color);
    }
}

static void fill_row_of_shape(const Brush *brush, Bounds row, uint32_t color)
{
    double xs[BRUSH_MAX_CROSSINGS];
    int count = cross_outline(&brush->item->outline, middle_of(row).y - brush->offset.y, xs);
    for (int i = 0; i + 1 < count; i += 2) {
        Bounds span = {{xs[i] + brush->offset.x, row.min.y},
                       {xs[i + 1] + brush->offset.x, row.max.y}};
        sure_brush_fill(brush, bounds_common(row, span), color);
    }
}

void sure_brush_fill_inside(const Brush *brush, Bounds rect, uint32_t color)
{
    SureGeometryType type = brush->item->outline.geometry.type;
    rect = bounds_common(rect, brush->box);
    if (type == SURE_GEOMETRY_BOX) {
        sure_brush_fill(brush, rect, color);
        return;
    }
    // The rows are counted from the thing's top, so that they stay put as the view moves.
    rect = bounds_common(rect, brush->area);
    double step = real_max(brush->dot, (rect.max.y - rect.min.y) / BRUSH_MAX_ROWS);
    double top = brush->box.min.y + whole_below((rect.min.y - brush->box.min.y) / step) * step;
    for (int i = 0; rect.min.x < rect.max.x && top + i * step < rect.max.y; i++) {
        Bounds row = {{rect.min.x, top + i * step}, {rect.max.x, top + (i + 1) * step}};
        row = bounds_common(row, rect);
        (type == SURE_GEOMETRY_POLYLINE ? fill_row_of_line : fill_row_of_shape)(brush, row, color);
    }
}

// 0 for clear.
static uint32_t color_of_letter(char letter, const Imprint *imprint)
{
    static const char letters[] = "#w+o-";
    const uint32_t colors[] = {INK, GLEAM, imprint->hue.light, imprint->hue.main,
                               imprint->hue.dark};
    const char *found = strchr(letters, letter);
    return found ? faded(colors[found - letters], imprint->opacity) : 0;
}

// A figure that is turned keeps its pixels upright: each takes the colour that is under its middle.
void sure_brush_figure(const Brush *brush, Figure figure, const Imprint *imprint)
{
    int width = (int)strlen(figure[0]);
    int height = 0;
    while (figure[height]) {
        height++;
    }
    SureVec2 up = imprint->up;
    SureVec2 right = {-up.y, up.x};
    SureVec2 pixel = {fabs(imprint->pixel.x), imprint->pixel.y};
    double mirror = real_sign(imprint->pixel.x);
    int columns = (int)(width * fabs(right.x) + height * fabs(up.x) + 0.5);
    int rows = (int)(width * fabs(right.y) + height * fabs(up.y) + 0.5);
    SureVec2 corner = vec_sub(imprint->center, vec_make(columns * pixel.x / 2, rows * pixel.y / 2));
    for (int row = 0; row < rows; row++) {
        uint32_t run = 0;
        for (int column = 0, first = 0; column <= columns; column++) {
            SureVec2 at = {mirror * (column + 0.5 - columns / 2.0), row + 0.5 - rows / 2.0};
            double x = width / 2.0 + vec_dot(at, right);
            double y = height / 2.0 - vec_dot(at, up);
            bool inside = column < columns && x >= 0 && x < width && y >= 0 && y < height;
            uint32_t color = inside ? color_of_letter(figure[(int)y][(int)x], imprint) : 0;
            if (color == run) {
                continue;
            }
            if (run) {
                Bounds strip = {{first * pixel.x, row * pixel.y},
                                {column * pixel.x, (row + 1) * pixel.y}};
                sure_brush_fill(brush, bounds_shift(strip, corner), run);
            }
            run = color;
            first = column;
        }
    }
}

void sure_brush_tiles(const Brush *brush, TilePainter *paint)
{
    double size = TILE_DOTS * brush->dot;
    SureVec2 corner = brush->box.min;
    // What is drawn for a tile may reach into the next.
    Bounds seen = bounds_common(brush->box, bounds_grow(brush->area, vec_make(size, size)));
    SureVec2 first = {whole_below((seen.min.x - corner.x) / size),
                      whole_below((seen.min.y - corner.y) / size)};
    SureVec2 count = {-whole_below((corner.x - seen.max.x + SURE_SKIN) / size) - first.x,
                      -whole_below((corner.y - seen.max.y + SURE_SKIN) / size) - first.y};
    if (count.x < 1 || count.x * count.y > BRUSH_MAX_TILES) {
        return;
    }
    for (int row = 0; row < count.y; row++) {
        for (int column = 0; column < count.x; column++) {
            SureVec2 min = vec_along(corner, vec_add(first, vec_make(column, row)), size);
            SureVec2 placed = vec_scale(vec_sub(min, brush->offset), 1 / size);
            int64_t number = 3 * (int64_t)(placed.x + 0.25) + 7 * (int64_t)(placed.y + 0.25);
            Bounds tile = {min, vec_add(min, vec_make(size, size))};
            paint(brush, bounds_common(tile, brush->box), (int)((uint64_t)number % TILE_DOTS));
        }
    }
}

typedef struct KinSearch {
    const Brush *brush;
    SureVec2 point;
    bool found;
} KinSearch;

static void check_kin(const Item *item, uint32_t slot, void *context)
{
    (void)slot;
    KinSearch *search = context;
    const Brush *brush = search->brush;
    if (item->thing && item->thing->def.kind == brush->item->thing->def.kind &&
        item_is_present(brush->world, item, brush->tick)) {
        SureVec2 local = vec_sub(search->point, item_offset(brush->world, item, brush->tick));
        search->found = search->found || sure_outline_holds(&item->outline, local);
    }
}

bool sure_brush_meets_kin(const Brush *brush, SureVec2 point)
{
    if (brush->angle != 0 || brush->item->spin.rate != 0) {
        return false; // one that turns is drawn as if alone
    }
    KinSearch search = {brush, point, false};
    each_item_near(brush->world, &(Bounds){point, point}, check_kin, &search);
    return search.found;
}

Hue sure_flag_hue(int flag)
{
    static const Hue hues[] = {
        {0xFFE9A0FF, 0xFFC233FF, 0xC47F1EFF}, {0xB0E0FFFF, 0x4C9FF0FF, 0x2F5FB0FF},
        {0xFFC2DEFF, 0xF06CA8FF, 0xA83C78FF}, {0xC8F5A0FF, 0x6CCB50FF, 0x35854AFF},
        {0xDEC8FFFF, 0xA078F0FF, 0x6448B0FF}, {0xFFD0A0FF, 0xFF8A3CFF, 0xB8501EFF}};
    return hues[flag == FLAG_NONE || flag == FLAG_ALL ? 0 : flag % (sizeof hues / sizeof *hues)];
}
