// The things that the hero is inside: water, wind and gravity.
#include "base/exact.h"

#include "show/brush.h"

#define WATER_COLOR 0x2F7FD890U
#define FOAM_COLOR 0xDFF4FFE0U
#define WIND_COLOR 0xFFFFFF24U
#define GRAVITY_COLOR 0x9060E838U

// Limits on the speed of a wind's arrows, in tiles a second.
#define SLOWEST_GUST 0.7
#define FASTEST_GUST 2.5

static const Hue wind_hue = {0xFFFFFFFF, 0xFFFFFFFF, 0x5A84A8FF};
static const Hue gravity_hue = {0xE4C8FFFF, 0xE4C8FFFF, 0x6A40C0FF};

// clang-format off
static Figure gust_figure = {
    "..ww..",
    ".w--w.",
    "w-ww-w",
    "-.ww.-",
    "..ww..",
    "..w-..",
    "..w...",
    "..-...", NULL};

// One chevron for light gravity, and two for heavy.
static Figure light_figure = {
    "..++..",
    ".+--+.",
    "+-..-+",
    "-....-", NULL};

static Figure heavy_figure = {
    "..++..",
    ".++++.",
    "++--++",
    "--++--",
    ".++++.",
    "++--++",
    "--..--", NULL};
// clang-format on

// Ripples where there is no more water above, and a bubble in some tiles.
static void paint_water(const Brush *brush, Bounds tile, int number)
{
    double beat = fraction_of(brush->seconds / 2 + (double)number / TILE_DOTS);
    if (!sure_brush_meets_kin(brush, vec_make(middle_of(tile).x, tile.min.y - brush->dot / 2))) {
        double crest = whole_below(fraction_of(brush->seconds / 2) * TILE_DOTS);
        sure_brush_fill_inside(brush, dots_from(brush, tile.min, 0, 0, TILE_DOTS, 1), FOAM_COLOR);
        sure_brush_fill_inside(brush, dots_from(brush, tile.min, crest, 1, 5, 1), FOAM_COLOR);
    } else if (number % 4 == 0) {
        Bounds bubble = dots_from(brush, tile.min, 1 + number, whole_below(15 - 15 * beat), 2, 2);
        sure_brush_fill_inside(brush, bubble, faded(FOAM_COLOR, 0.5));
    }
}

void sure_draw_water(const Brush *brush)
{
    sure_brush_fill_inside(brush, brush->box, WATER_COLOR);
    sure_brush_tiles(brush, paint_water);
}

// An arrow that fades in, crosses the middle of a tile at `pace` tiles a second, and fades out.
static void paint_arrow(const Brush *brush, Bounds tile, int number, Figure figure, Hue hue,
                        SureVec2 way, double pace)
{
    double beat = fraction_of(brush->seconds * pace + (double)(5 * number + 8) / TILE_DOTS);
    SureVec2 center =
        vec_along(middle_of(tile), way, whole_below((beat - 0.5) * TILE_DOTS) * brush->dot);
    double opacity = real_min(0.9, 2.2 - 4 * fabs(beat - 0.5));
    Brush inside = *brush;
    inside.area = bounds_common(brush->area, brush->box);
    if (sure_outline_holds(&brush->item->outline, vec_sub(middle_of(tile), brush->offset))) {
        sure_brush_figure(&inside, figure,
                          &(Imprint){center, {brush->dot, brush->dot}, way, hue, opacity});
    }
}

// A large zone has arrows on every other tile.
static bool has_arrow(const Brush *brush, int number)
{
    SureVec2 size = vec_sub(brush->box.max, brush->box.min);
    return number % 2 == 0 || real_max(size.x, size.y) < 2 * TILE_DOTS * brush->dot;
}

static void paint_gust(const Brush *brush, Bounds tile, int number)
{
    SureVec2 drift = {brush->item->thing->def.x, brush->item->thing->def.y};
    double speed = vec_length(drift);
    if (speed > SURE_ROUNDING && has_arrow(brush, number)) {
        double pace = real_clamp(speed / (4 * TILE_DOTS * brush->dot), SLOWEST_GUST, FASTEST_GUST);
        paint_arrow(brush, tile, number, gust_figure, wind_hue, vec_scale(drift, 1 / speed), pace);
    }
}

void sure_draw_wind(const Brush *brush)
{
    sure_brush_fill_inside(brush, brush->box, WIND_COLOR);
    sure_brush_tiles(brush, paint_gust);
}

// The chevrons fall as things do there.
static void paint_pull(const Brush *brush, Bounds tile, int number)
{
    const Thing *thing = brush->item->thing;
    SureVec2 way = vec_is_zero(thing->direction) ? vec_make(0, 1) : thing->direction;
    if (has_arrow(brush, number)) {
        paint_arrow(brush, tile, number, thing->def.scale > 1 ? heavy_figure : light_figure,
                    gravity_hue, way, real_clamp(thing->def.scale, 0.15, FASTEST_GUST));
    }
}

void sure_draw_gravity(const Brush *brush)
{
    sure_brush_fill_inside(brush, brush->box, GRAVITY_COLOR);
    sure_brush_tiles(brush, paint_pull);
}
