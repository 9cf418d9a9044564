// The things that are drawn as a small picture.
#include "base/exact.h"

#include "base/trig.h"
#include "show/brush.h"

#define AWAITED_OPACITY 0.3

static const Hue gold_hue = {0xFFE9A0FF, 0xFFC233FF, 0xC47F1EFF};
static const Hue teal_hue = {0xB4F5EEFF, 0x3FC1C9FF, 0x27808FFF};
static const Hue mint_hue = {0xD2FFDCFF, 0x5CE08AFF, 0x2A9A64FF};
static const Hue red_hue = {0xFF9C8AFF, 0xE5484DFF, 0x9C2F45FF};
static const Hue violet_hue = {0xE4C8FFFF, 0xA060F0FF, 0x4A2A8CFF};
static const Hue pine_hue = {0xF2C888FF, 0xD09A54FF, 0x8C5C34FF};
static const Hue grey_hue = {0xC8CCD8FF, 0x8C90A4FF, 0x5A5C70FF};

// clang-format off
static Figure coin_face = {
    "...####...",
    ".##++++##.",
    ".#+wooo-#.",
    "#+wo+-oo-#",
    "#+oo+-oo-#",
    "#+oo+-oo-#",
    "#+oo+-oo-#",
    ".#oooo--#.",
    ".##----##.",
    "...####...", NULL};

static Figure coin_edge = {
    "..##..",
    ".#++#.",
    "#+wo-#",
    "#+wo-#",
    "#+oo-#",
    "#+oo-#",
    "#+oo-#",
    "#+oo-#",
    ".#--#.",
    "..##..", NULL};

static Figure key_figure = {
    "..####..........",
    ".#+w++#.........",
    "#+o##oo########.",
    "#+#..#o+++++++o#",
    "#o#..#o---o--o-#",
    "#oo##o-###o##o#.",
    ".#----#..#-##-#.",
    "..####....#..#..", NULL};

// It leans left while it is off.
static Figure lever_figure = {
    "..###.........",
    ".#+wo#........",
    ".#+oo#........",
    ".#o--#........",
    "..###w#.......",
    "....#w#.......",
    ".....#w#......",
    ".....#w##.....",
    "..##########..",
    ".#++++++++++#.",
    "#oooooooooooo#",
    "##############", NULL};

static Figure lamp_figure = {
    ".##.",
    "#w+#",
    "#+o#",
    ".##.", NULL};

static Figure spring_figure = {
    ".##############.",
    "#+w++++++++++++#",
    "#oooooooooooo--#",
    ".##############.",
    "....#wwwwww#....",
    ".....######.....",
    "....#wwwwww#....",
    "..############..", NULL};

static Figure chevron_figure = {
    "...ww...",
    "..w++w..",
    ".w+..+w.",
    "w+....+w", NULL};

static Figure gem_figure = {
    ".....##.....",
    "....#w+#....",
    "...#w++o#...",
    "..#w+++oo#..",
    ".#w++++ooo#.",
    "#++++wwoooo#",
    "#oooo++----#",
    ".#oooo----#.",
    "..#ooo---#..",
    "...#oo--#...",
    "....#o-#....",
    ".....##.....", NULL};

static Figure portal_figure = {
    ".....######.....",
    "...##++++++##...",
    "..#++oooooo++#..",
    ".#+ooo----ooo+#.",
    ".#+oo--oo---o+#.",
    "#+oo--o--oo--o+#",
    "#+o--o--#--o-o+#",
    "#+o-o--#w#-o-o+#",
    "#+o-o-#w#--o-o+#",
    "#+o-o--#--o--o+#",
    "#+o--oo--o--oo+#",
    ".#+o---oo--oo+#.",
    ".#+ooo----ooo+#.",
    "..#++oooooo++#..",
    "...##++++++##...",
    ".....######.....", NULL};

// It faces left. The second picture is the other half of its stride.
static const char *const enemy_figures[][TILE_DOTS + 1] = {{
    "................",
    "..##......##....",
    "..#w#....#w#....",
    "..#w######w##...",
    "..##+++++++o##..",
    ".#+++oooooooo-#.",
    "#+##ooo##oooo-#.",
    "#oww#o#wwooooo-#",
    "#o#wwo#wwooooo-#",
    "#o#wwo#wwooooo-#",
    "#oooooooooooo--#",
    "#o#w#w#ooooo---#",
    ".#-oooooo-----#.",
    "..############..",
    "..#--#....#--#..",
    ".#####...#####..", NULL}, {
    "..##......##....",
    "..#w#....#w#....",
    "..#w######w##...",
    "..##+++++++o##..",
    ".#+++oooooooo-#.",
    "#+##ooo##oooo-#.",
    "#oww#o#wwooooo-#",
    "#o#wwo#wwooooo-#",
    "#o#wwo#wwooooo-#",
    "#oooooooooooo--#",
    "#o#w#w#ooooo---#",
    ".#-oooooo-----#.",
    "..############..",
    "....#--##--#....",
    "....#--##--#....",
    "...#########....", NULL}};

static Figure crate_figure = {
    "################",
    "#w++++++++++++o#",
    "#+#oooooooooo#-#",
    "#+o----------o-#",
    "#+o-+o-oo-oo-o-#",
    "#+o-o+o-o-oo-o-#",
    "#+o--o+o--oo-o-#",
    "#+o-o-o+o-oo-o-#",
    "#+o-oo-o+o-o-o-#",
    "#+o-oo--o+o--o-#",
    "#+o-oo-o-o+o-o-#",
    "#+o-oo-oo-o+-o-#",
    "#+o++++++++++o-#",
    "#+#oooooooooo#-#",
    "#o-------------#",
    "################", NULL};

static Figure flag_figure = {
    "wwoo..........",
    "wwooooo.......",
    "wwoo++oooo....",
    "wwo++++oooooo.",
    "wwoo++oooooooo",
    "wwooooooooo--.",
    "wwooooo---....",
    "wwoo---.......",
    "ww--..........",
    "ww............",
    "ww............",
    "ww............",
    "ww............",
    "ww............",
    "ww............",
    "ww............", NULL};
// clang-format on

// Goes from 0 to 1 in a period of seconds, with things that lie in a row out of step.
static double beat_of(const Brush *brush, double period)
{
    double tiles = brush->item->outline.bounds.min.x / (TILE_DOTS * brush->dot);
    return fraction_of(brush->seconds / period - tiles / 8);
}

// For what hangs in the air: it bobs by a pixel.
static Imprint floating(const Brush *brush, Hue hue)
{
    Imprint imprint = imprint_of(brush, hue);
    imprint.center.y +=
        whole_below(sure_direction(360 * beat_of(brush, 1.6)).y + 0.5) * imprint.pixel.y;
    imprint.opacity = brush->state.present ? 1 : AWAITED_OPACITY;
    return imprint;
}

// For what stands on the bottom of its shape, and is so many pixels tall.
static Imprint standing(const Brush *brush, Hue hue, int height)
{
    Imprint imprint = imprint_of(brush, hue);
    imprint.center.y = brush->box.max.y - height * imprint.pixel.y / 2;
    return imprint;
}

void sure_draw_pickup(const Brush *brush)
{
    Imprint imprint = imprint_of(brush, gold_hue);
    sure_brush_figure(brush, beat_of(brush, 1.2) < 0.85 ? coin_face : coin_edge, &imprint);
}

void sure_draw_key(const Brush *brush)
{
    Imprint imprint = floating(brush, sure_flag_hue(brush->item->thing->sets));
    sure_brush_figure(brush, key_figure, &imprint);
}

void sure_draw_refill(const Brush *brush)
{
    Imprint imprint = floating(brush, mint_hue);
    sure_brush_figure(brush, gem_figure, &imprint);
}

// A timed switch blinks through its last second.
void sure_draw_lamp(const Brush *brush)
{
    double timer = brush->state.timer;
    if (brush->state.active && !(timer > 0 && timer < 1 && fraction_of(4 * timer) < 0.5)) {
        Imprint imprint = imprint_of(brush, mint_hue);
        double top = real_min(brush->box.min.y, brush->box.max.y - TILE_DOTS * imprint.pixel.y);
        imprint.center.y = top;
        sure_brush_figure(brush, lamp_figure, &imprint);
    }
}

void sure_draw_switch(const Brush *brush)
{
    Hue hue = sure_flag_hue(brush->item->thing->sets);
    Imprint imprint = standing(brush, hue, 12);
    if (brush->state.active) {
        imprint.pixel.x = -imprint.pixel.x;
    } else {
        imprint.hue = (Hue){hue.dark, grey_hue.main, grey_hue.dark};
    }
    sure_brush_figure(brush, lever_figure, &imprint);
    sure_draw_lamp(brush);
}

// Its foot is at the back of its shape, and a chevron drifts the way that it throws.
void sure_draw_spring(const Brush *brush)
{
    Imprint imprint = imprint_of(brush, red_hue);
    SureVec2 way = brush->item->thing->direction;
    imprint.up = vec_is_zero(way) ? imprint.up : way;
    SureVec2 half = vec_sub(brush->box.max, imprint.center);
    double back = real_min(half.x / real_max(fabs(imprint.up.x), SURE_ROUNDING),
                           half.y / real_max(fabs(imprint.up.y), SURE_ROUNDING));
    imprint.center = vec_along(imprint.center, imprint.up, 4 * imprint.pixel.y - back);
    sure_brush_figure(brush, spring_figure, &imprint);
    double beat = beat_of(brush, 0.9);
    imprint.center =
        vec_along(imprint.center, imprint.up, whole_below(7 + 4 * beat) * imprint.pixel.y);
    imprint.opacity = 1 - beat / 2;
    sure_brush_figure(brush, chevron_figure, &imprint);
}

// For a figure of one tile that takes the size of its thing, within reason.
static Imprint stretched(const Brush *brush, Hue hue)
{
    Imprint imprint = imprint_of(brush, hue);
    SureVec2 pixel = vec_scale(vec_sub(brush->box.max, brush->box.min), 1.0 / TILE_DOTS);
    imprint.pixel = vec_make(real_max(pixel.x, brush->dot / 2), real_max(pixel.y, brush->dot / 2));
    return imprint;
}

void sure_draw_portal(const Brush *brush)
{
    Imprint imprint = stretched(brush, brush->state.present ? violet_hue : grey_hue);
    if (brush->state.present) {
        imprint.up = sure_direction(90 * whole_below(4 * beat_of(brush, 0.8)));
    } else {
        imprint.opacity = AWAITED_OPACITY;
    }
    sure_brush_figure(brush, portal_figure, &imprint);
}

void sure_draw_enemy(const Brush *brush)
{
    Imprint imprint = stretched(brush, red_hue);
    imprint.pixel.x *= brush->facing > 0 ? -1 : 1;
    sure_brush_figure(brush, enemy_figures[beat_of(brush, 0.4) < 0.5], &imprint);
}

void sure_draw_crate(const Brush *brush)
{
    Imprint imprint = stretched(brush, pine_hue);
    sure_brush_figure(brush, crate_figure, &imprint);
}

// A goal or a checkpoint. One that is not open yet is grey.
void sure_draw_flag(const Brush *brush)
{
    Hue hue = brush->item->surface.role == SURE_ROLE_GOAL ? gold_hue : teal_hue;
    Imprint imprint = standing(brush, brush->state.present ? hue : grey_hue, TILE_DOTS);
    imprint.opacity = brush->state.present ? 1 : 2 * AWAITED_OPACITY;
    sure_brush_fill_inside(brush, brush->box, faded(imprint.hue.main, 0.15));
    sure_brush_figure(brush, flag_figure, &imprint);
}
