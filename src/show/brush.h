// Pixel art out of rectangles, for one thing at a time.
#ifndef SURE_SHOW_BRUSH_H
#define SURE_SHOW_BRUSH_H

#include "surefoot/show.h"
#include "world/store.h"

enum {
    TILE_DOTS = 16,        // pixels of the art to a tile
    BRUSH_MAX_ROWS = 2048, // into which a shape that is not an upright box is cut
    LINE_DOTS = 5          // the depth of what is drawn under a polyline
};

#define INK 0x2A2233FFU   // of outlines
#define GLEAM 0xFFF8E6FFU // of highlights

// One colour in three tones.
typedef struct Hue {
    uint32_t light, main, dark;
} Hue;

// A thing that is being drawn. Its look is painted upright, in `box` and `area`, and the brush
// turns each rectangle about the pivot as it hands it on.
typedef struct Brush {
    const SureWorld *world; // as the game sees it
    SureTick tick;
    const Item *item;
    SureThingState state;
    SureVec2 offset; // from where it was placed
    Bounds box;      // round it, where it is
    double angle;    // degrees clockwise
    SureVec2 turn;   // the angle's cosine and sine
    SureVec2 pivot;  // where it is
    int facing;      // -1, 1, or 0 for one that never moves sideways
    double seconds;

    Bounds view; // nothing is drawn outside
    Bounds area; // holds all that turns into the view
    double dot;  // a pixel of the art, in the world's
    SureFillFn *fill;
    void *context;
} Brush;

// Rows of equal length, ending with NULL. `#` is ink and `w` gleam; `+`, `o` and `-` are a hue from
// light to dark; anything else is clear.
typedef const char *const Figure[];

// How a figure is put down.
typedef struct Imprint {
    SureVec2 center;
    SureVec2 pixel; // the size of one; a negative width mirrors it
    SureVec2 up;    // a unit vector
    Hue hue;
    double opacity;
} Imprint;

// A rectangle, anywhere.
void sure_brush_fill(const Brush *brush, Bounds rect, uint32_t color);

// The part of a rectangle that is inside the thing's shape.
void sure_brush_fill_inside(const Brush *brush, Bounds rect, uint32_t color);

void sure_brush_figure(const Brush *brush, Figure figure, const Imprint *imprint);

// Calls `paint` for each tile in view of those that cover the thing from its corner. `number` is
// steady for a tile, and differs from its neighbours'. From very far off it does nothing.
typedef void TilePainter(const Brush *brush, Bounds tile, int number);
void sure_brush_tiles(const Brush *brush, TilePainter *paint);

// Whether another thing of the same kind is at a point.
bool sure_brush_meets_kin(const Brush *brush, SureVec2 point);

// The hue that a key, a switch and what they open have in common.
Hue sure_flag_hue(int flag);

// pose.c: fills in the fields from `tick` to `seconds`, for a shape of the brush's world. False
// when there is no such shape, or the moment is out of range. `game` may be NULL.
bool sure_brush_pose(Brush *brush, const SureGame *game, const SureGameDef *def, SureId id,
                     double ticks);

// turned.c: gives a rectangle of a thing that has turned, as upright runs of pixels.
void sure_brush_fill_turned(const Brush *brush, Bounds rect, uint32_t color);
// The bounds of what turns into the brush's view.
Bounds sure_brush_upright_view(const Brush *brush);

// The looks of the kinds, in figures.c, blocks.c and zones.c.
typedef void LookFn(const Brush *brush);
LookFn sure_draw_pickup, sure_draw_key, sure_draw_switch, sure_draw_lamp, sure_draw_spring;
LookFn sure_draw_refill, sure_draw_portal, sure_draw_enemy, sure_draw_crate, sure_draw_flag;
LookFn sure_draw_door, sure_draw_crumble, sure_draw_breakable, sure_draw_plain, sure_draw_ghost;
LookFn sure_draw_water, sure_draw_wind, sure_draw_gravity;

// The core needs no more of the maths library than a square root. `value` fits an int64_t.
static inline double whole_below(double value)
{
    double whole = (double)(int64_t)value;
    return whole > value ? whole - 1 : whole;
}

// Goes from 0 to 1, and starts again.
static inline double fraction_of(double value)
{
    return value - whole_below(value);
}

static inline uint32_t faded(uint32_t color, double opacity)
{
    return (color & 0xFFFFFF00U) | (uint32_t)((color & 0xFF) * opacity);
}

// It is inside out when they do not meet.
static inline Bounds bounds_common(Bounds a, Bounds b)
{
    return (Bounds){{real_max(a.min.x, b.min.x), real_max(a.min.y, b.min.y)},
                    {real_min(a.max.x, b.max.x), real_min(a.max.y, b.max.y)}};
}

static inline bool brush_is_turned(const Brush *brush)
{
    return brush->turn.x != 1;
}

// Turns a point about the brush's pivot: with the thing for a `way` of 1, and back for -1.
static inline SureVec2 brush_turn(const Brush *brush, SureVec2 point, double way)
{
    SureVec2 across = {brush->turn.x, way * brush->turn.y};
    SureVec2 arm = vec_sub(point, brush->pivot);
    return vec_along(vec_along(brush->pivot, across, arm.x), vec_make(-across.y, across.x), arm.y);
}

static inline SureVec2 middle_of(Bounds box)
{
    return vec_scale(vec_add(box.min, box.max), 0.5);
}

// A rectangle that is measured in dots from a corner.
static inline Bounds dots_from(const Brush *brush, SureVec2 corner, double x, double y,
                               double width, double height)
{
    SureVec2 min = vec_along(corner, vec_make(x, y), brush->dot);
    return (Bounds){min, vec_along(min, vec_make(width, height), brush->dot)};
}

// Upright at the middle of the thing, and larger by a whole number for a thing of several tiles.
static inline Imprint imprint_of(const Brush *brush, Hue hue)
{
    SureVec2 size = vec_sub(brush->box.max, brush->box.min);
    double tiles = real_min(size.x, size.y) / (TILE_DOTS * brush->dot);
    double pixel = brush->dot * real_clamp(whole_below(tiles), 1, 4);
    return (Imprint){middle_of(brush->box), {pixel, pixel}, {0, -1}, hue, 1};
}

#endif
