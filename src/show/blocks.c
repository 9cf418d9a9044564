// The things that fill their shape: doors, blocks, and ground or hazards that come and go.
#include "base/exact.h"

#include "show/brush.h"

#define WARNING_SECONDS 0.5 // for which a timed solid blinks before it goes

static const Hue timber_hue = {0xB07A48FF, 0x8A5A3BFF, 0x54382EFF};
static const Hue sand_hue = {0xF0D9A8FF, 0xCDA870FF, 0x80603FFF};
static const Hue brick_hue = {0xE8946AFF, 0xC2603FFF, 0x5E3030FF};
static const Hue steel_hue = {0xC4D4E8FF, 0x8498B8FF, 0x505C7CFF};
static const Hue thorn_hue = {0xFF9C8AFF, 0xD9484BFF, 0x9C2F45FF};

// clang-format off
static Figure lock_figure = {
    ".######.",
    "#w+++++#",
    "#+o##o-#",
    "#+####-#",
    "#+o##o-#",
    "#+o##o-#",
    "#o-----#",
    ".######.", NULL};

static Figure spike_figure = {
    "...+-...",
    "...+-...",
    "..+oo-..",
    "..+oo-..",
    ".+oooo-.",
    ".+oooo-.",
    "+oooooo-",
    "+oooooo-", NULL};
// clang-format on

// Marks on a tile: x, y, width and height in dots. A list ends with one of no width.
typedef struct Mark {
    unsigned char x, y, width, height;
} Mark;

static void paint_marks(const Brush *brush, Bounds tile, const Mark *marks, uint32_t color)
{
    for (; marks->width; marks++) {
        Bounds rect = dots_from(brush, tile.min, marks->x, marks->y, marks->width, marks->height);
        sure_brush_fill_inside(brush, rect, color);
    }
}

// Light from the top left on the edges of a rectangle.
static void paint_bevel(const Brush *brush, Bounds box, Hue hue)
{
    double dot = brush->dot;
    sure_brush_fill_inside(brush, (Bounds){box.min, {box.max.x, box.min.y + dot}}, hue.light);
    sure_brush_fill_inside(brush, (Bounds){box.min, {box.min.x + dot, box.max.y}}, hue.light);
    sure_brush_fill_inside(brush, (Bounds){{box.min.x, box.max.y - dot}, box.max}, hue.dark);
    sure_brush_fill_inside(brush, (Bounds){{box.max.x - dot, box.min.y}, box.max}, hue.dark);
}

// The flag that brings or takes it.
static int gate_of(const Thing *thing)
{
    return thing->while_set != FLAG_NONE ? thing->while_set : thing->until_set;
}

static void paint_planks(const Brush *brush, Bounds tile, int number)
{
    (void)number;
    static const Mark gaps[] = {{0, 0, 1, 16}, {5, 0, 1, 16}, {10, 0, 1, 16}, {15, 0, 1, 16}, {0}};
    static const Mark grain[] = {{1, 0, 1, 16}, {6, 0, 1, 16}, {11, 0, 1, 16}, {0}};
    static const Mark bands[] = {{0, 1, 16, 2}, {0}};
    paint_marks(brush, tile, grain, timber_hue.light);
    paint_marks(brush, tile, gaps, timber_hue.dark);
    paint_marks(brush, tile, bands, sure_flag_hue(gate_of(brush->item->thing)).dark);
}

// Of a door that is a stack of cells, the lowest has the lock.
void sure_draw_door(const Brush *brush)
{
    sure_brush_fill_inside(brush, brush->box, timber_hue.main);
    sure_brush_tiles(brush, paint_planks);
    Imprint lock = imprint_of(brush, sure_flag_hue(gate_of(brush->item->thing)));
    if (!sure_brush_meets_kin(brush, vec_make(lock.center.x, brush->box.max.y + brush->dot))) {
        sure_brush_figure(brush, lock_figure, &lock);
    }
}

static void paint_cracks(const Brush *brush, Bounds tile, int number)
{
    static const Mark cracks[][8] = {
        {{6, 0, 1, 3}, {7, 3, 1, 3}, {4, 6, 4, 1}, {3, 7, 1, 3}, {11, 10, 4, 1}, {10, 11, 1, 4}},
        {{10, 0, 1, 4}, {8, 4, 2, 1}, {7, 5, 1, 3}, {1, 10, 3, 1}, {4, 11, 1, 4}, {12, 9, 1, 3}}};
    static const Mark splits[] = {{8, 6, 5, 1}, {12, 3, 1, 3}, {7, 7, 1, 8}, {1, 4, 4, 1}, {0}};
    paint_bevel(brush, tile, sand_hue);
    paint_marks(brush, tile, cracks[number % 2], sand_hue.dark);
    if (brush->state.active) {
        paint_marks(brush, tile, splits, INK);
    }
}

void sure_draw_crumble(const Brush *brush)
{
    sure_brush_fill_inside(brush, brush->box, sand_hue.main);
    sure_brush_tiles(brush, paint_cracks);
}

static void paint_bricks(const Brush *brush, Bounds tile, int number)
{
    (void)number;
    static const Mark tops[] = {{0, 0, 16, 1}, {0, 5, 16, 1}, {0, 10, 16, 1}, {0}};
    static const Mark mortar[] = {{0, 4, 16, 1}, {0, 9, 16, 1},  {0, 15, 16, 1},
                                  {7, 0, 1, 4},  {3, 5, 1, 4},   {11, 5, 1, 4},
                                  {7, 10, 1, 5}, {15, 0, 1, 16}, {0}};
    paint_marks(brush, tile, tops, brick_hue.light);
    paint_marks(brush, tile, mortar, brick_hue.dark);
}

void sure_draw_breakable(const Brush *brush)
{
    sure_brush_fill_inside(brush, brush->box, brick_hue.main);
    sure_brush_tiles(brush, paint_bricks);
}

// A plain thing has the hue of its flag, or else of its role. It is lighter, by turns, just before
// the clock takes it.
static Hue plain_hue(const Brush *brush)
{
    const Thing *thing = brush->item->thing;
    Hue hue = gate_of(thing) != FLAG_NONE ? sure_flag_hue(gate_of(thing)) : steel_hue;
    if (brush->item->surface.role == SURE_ROLE_HAZARD) {
        hue = thorn_hue;
    } else if (thing->def.kind == SURE_THING_CRUMBLE) {
        hue = sand_hue;
    }
    SureTick soon = brush->tick + (SureTick)(WARNING_SECONDS * brush->world->tick_rate);
    bool going = brush->state.present && !sure_thing_is_present(brush->world, brush->item, soon);
    return going && fraction_of(6 * brush->seconds) < 0.5 ? (Hue){GLEAM, hue.light, hue.main} : hue;
}

static void paint_plate(const Brush *brush, Bounds tile, int number)
{
    (void)number;
    static const Mark rivets[] = {{3, 3, 1, 1}, {12, 3, 1, 1}, {3, 12, 1, 1}, {12, 12, 1, 1}, {0}};
    static const Mark sheen[] = {{4, 3, 1, 9}, {6, 3, 1, 4}, {11, 8, 1, 5}, {0}};
    const SureThing *def = &brush->item->thing->def;
    bool slick = !def->slide || !def->wall_jump;
    Hue hue = plain_hue(brush);
    paint_bevel(brush, tile, hue);
    paint_marks(brush, tile, slick ? sheen : rivets, slick ? GLEAM : hue.dark);
}

static void paint_rungs(const Brush *brush, Bounds tile, int number)
{
    (void)number;
    static const Mark rungs[] = {{2, 1, 12, 2}, {2, 9, 12, 2}, {0}};
    static const Mark rails[] = {{2, 0, 2, 16}, {12, 0, 2, 16}, {0}};
    paint_marks(brush, tile, rungs, plain_hue(brush).main);
    paint_marks(brush, tile, rails, plain_hue(brush).dark);
}

// Two spikes on each tile of the side that it points away from.
static void paint_spikes(const Brush *brush, Bounds tile, int number)
{
    (void)number;
    SureVec2 way = brush->item->thing->direction;
    SureVec2 up =
        fabs(way.x) > fabs(way.y) ? vec_make(real_sign(way.x), 0) : vec_make(0, way.y > 0 ? 1 : -1);
    SureVec2 size = vec_sub(tile.max, tile.min);
    SureVec2 along = {fabs(up.y), fabs(up.x)};
    SureVec2 foot = vec_along(middle_of(tile), up, -fabs(vec_dot(size, up)) / 2);
    if (!bounds_hold(brush->box, bounds_sweep((Bounds){foot, foot}, vec_scale(up, -brush->dot)))) {
        // Each of the figure's 8 by 8 pixels is stretched to fit.
        double wide = vec_dot(size, along) / 16;
        double tall = real_min(fabs(vec_dot(size, up)), 14 * brush->dot) / 8;
        Imprint imprint = {.pixel = up.x != 0 ? vec_make(tall, wide) : vec_make(wide, tall),
                           .up = up,
                           .hue = plain_hue(brush),
                           .opacity = 1};
        for (int side = -1; side <= 1; side += 2) {
            imprint.center = vec_along(vec_along(foot, up, 4 * tall), along, side * 4 * wide);
            sure_brush_figure(brush, spike_figure, &imprint);
        }
    }
}

static bool is_flag(const Brush *brush)
{
    SureRole role = brush->item->surface.role;
    return role == SURE_ROLE_GOAL || role == SURE_ROLE_CHECKPOINT;
}

void sure_draw_plain(const Brush *brush)
{
    SureRole role = brush->item->surface.role;
    bool is_box = brush->item->outline.geometry.type == SURE_GEOMETRY_BOX;
    Hue hue = plain_hue(brush);
    if (is_flag(brush)) {
        sure_draw_flag(brush);
    } else if (role == SURE_ROLE_LADDER) {
        sure_brush_tiles(brush, paint_rungs);
    } else if (role == SURE_ROLE_HAZARD) {
        sure_brush_fill_inside(brush, brush->box, faded(hue.main, is_box ? 0.18 : 0.9));
        if (is_box) {
            sure_brush_tiles(brush, paint_spikes);
        }
    } else if (role == SURE_ROLE_ONE_WAY && is_box) {
        Bounds top = {brush->box.min, {brush->box.max.x, brush->box.min.y + 5 * brush->dot}};
        sure_brush_fill_inside(brush, top, hue.main);
        paint_bevel(brush, top, hue);
    } else if (role != SURE_ROLE_ZONE) {
        sure_brush_fill_inside(brush, brush->box, hue.main);
        sure_brush_tiles(brush, paint_plate);
    }
}

static void paint_corners(const Brush *brush, Bounds tile, int number)
{
    (void)number;
    uint32_t color = faded(plain_hue(brush).dark, 0.7);
    for (int corner = 0; corner < 4; corner++) {
        SureVec2 at = {corner & 1 ? tile.max.x : tile.min.x, corner & 2 ? tile.max.y : tile.min.y};
        SureVec2 in = {corner & 1 ? -brush->dot : brush->dot,
                       corner & 2 ? -brush->dot : brush->dot};
        at = vec_add(at, in);
        sure_brush_fill_inside(brush, bounds_between(at, vec_add(at, vec_make(3 * in.x, in.y))),
                               color);
        at.y += in.y;
        sure_brush_fill_inside(brush, bounds_between(at, vec_add(at, vec_make(in.x, 2 * in.y))),
                               color);
    }
}

// The place of one that is away.
void sure_draw_ghost(const Brush *brush)
{
    if (is_flag(brush)) {
        sure_draw_flag(brush);
    } else if (brush->item->surface.role != SURE_ROLE_ZONE) {
        sure_brush_fill_inside(brush, brush->box, faded(plain_hue(brush).main, 0.14));
        sure_brush_tiles(brush, paint_corners);
    }
}
