#include "scene/shapes.h"

#include "cli/report.h"
#include "scene/outline.h"

#include <math.h>

static const Color SKY_TOP = 0xff6fb1dcU;
static const Color SKY_BOTTOM = 0xffdff0e4U;
static const Color EARTH[] = {0xff4a3f4cU, 0xff453a47U};
static const Color GRASS = 0xff74bf5aU;
static const Color GRASS_SHADE = 0xff3f8352U;
static const Color ROCK_EDGE = 0xff6f6070U;
static const Color WOOD = 0xffd09a5bU;
static const Color WOOD_SHADE = 0xff8a5a3bU;
static const Color THORN = 0xffd9484bU;
static const Color POLE = 0xfff4ecd6U;
static const Color GOLD = 0xffffcb45U;
static const Color TEAL = 0xff3fc1c9U;

typedef struct Painter {
    const SureLevel *level;
    const View *view;
    double unit; // a sixteenth of a tile, in pixels of the level
    PieceFilter *wanted;
    const void *context;
} Painter;

static double unit_of(const SureLevel *level)
{
    return level->tile_size.y > 0 ? level->tile_size.y / 16 : 1;
}

static double seconds_of(const SureLevel *level, const View *view)
{
    return view->ticks / sure_world_tick_rate(level->world);
}

// `depth` is how much of the camera's motion the ridge shares.
static void draw_ridge(const View *view, double unit, double depth, double height, Color color)
{
    Canvas *canvas = view->canvas;
    int step = (int)fmax(1, unit * view->zoom);
    double scroll = floor(view->area.x * depth * view->zoom);
    double first = floor(scroll / step);
    for (int i = 0; i <= canvas->width / step + 1; i++) {
        double along = (first + i) * step / (unit * view->zoom) + 900 * depth;
        double swell = 0.07 * sin(along / 67) + 0.035 * sin(along / 29 + 1);
        int top = pixel_round(canvas->height * (1 - height + swell) / step) * step;
        int x = pixel_round((first + i) * step - scroll);
        canvas_fill(canvas, (Box){x, top, step, canvas->height - top}, color);
    }
}

void shapes_draw_sky(const SureLevel *level, const View *view, bool with_hills)
{
    const int bands = 12;
    Canvas *canvas = view->canvas;
    for (int i = 0; i < bands; i++) {
        int top = canvas->height * i / bands;
        Box band = {0, top, canvas->width, canvas->height * (i + 1) / bands - top};
        canvas_fill(canvas, band, color_mix(SKY_TOP, SKY_BOTTOM, i / (bands - 4.0)) | 0xff000000U);
    }
    if (with_hills) {
        draw_ridge(view, unit_of(level), 0.15, 0.42, 0xffb4d8d2U);
        draw_ridge(view, unit_of(level), 0.3, 0.27, 0xff94c4b8U);
    }
}

static bool solid_at(const Painter *painter, SureVec2 on_canvas)
{
    const View *view = painter->view;
    SureFilter solids = sure_filter_default();
    solids.roles = SURE_ROLE_BIT(SURE_ROLE_SOLID);
    SureRect point = {view->area.x + on_canvas.x / view->zoom,
                      view->area.y + on_canvas.y / view->zoom, 0, 0};
    SureTick tick = (SureTick)ceil(view->ticks);
    // A thing may go, so the ground keeps its face behind one.
    const SureWorld *world = painter->level->world;
    SureOverlap found[4];
    int count = sure_world_overlap_rect(world, tick, point, solids, found, COUNT_OF(found));
    for (int i = 0; i < count && i < COUNT_OF(found); i++) {
        if (!sure_world_thing(world, found[i].piece.id)) {
            return true;
        }
    }
    return false;
}

// Whether there is solid just outside an edge, all along it. `out` is its normal.
static bool is_buried(const Painter *painter, SureVec2 a, SureVec2 b, SureVec2 out)
{
    int probes = (int)fmin(1 + hypot(b.x - a.x, b.y - a.y) / (24 * hypot(out.x, out.y) + 1e-9), 16);
    for (int i = 0; i < probes; i++) {
        double along = (i + 0.5) / probes;
        SureVec2 probe = {a.x + (b.x - a.x) * along + out.x, a.y + (b.y - a.y) * along + out.y};
        if (!solid_at(painter, probe)) {
            return false;
        }
    }
    return true;
}

// Fills the strip between an edge and the same edge moved by `shift`.
static void draw_strip(Canvas *canvas, SureVec2 a, SureVec2 b, SureVec2 shift, Color color)
{
    SureVec2 corners[] = {a, b, {b.x + shift.x, b.y + shift.y}, {a.x + shift.x, a.y + shift.y}};
    canvas_polygon(canvas, corners, 4, color);
}

// 1 when the points run clockwise on the canvas, else -1.
static double winding_of(const Outline *outline)
{
    double area = 0;
    for (int i = 0; i < outline->count; i++) {
        SureVec2 a = outline->points[i];
        SureVec2 b = outline->points[(i + 1) % outline->count];
        area += a.x * b.y - b.x * a.y;
    }
    return area >= 0 ? 1 : -1;
}

// Grass on the faces that are open to the sky, and a rim on the other open ones.
static void draw_faces(const Outline *outline, const void *context)
{
    const Painter *painter = context;
    if (outline->piece->role != SURE_ROLE_SOLID || !outline->closed ||
        !painter->wanted(outline->piece, painter->context)) {
        return;
    }
    Canvas *canvas = painter->view->canvas;
    double dot = painter->unit * painter->view->zoom;
    double winding = winding_of(outline);
    for (int i = outline->count - 1; i >= 0; i--) {
        SureVec2 a = outline->points[i];
        SureVec2 b = outline->points[(i + 1) % outline->count];
        double reach = winding * dot / fmax(hypot(b.x - a.x, b.y - a.y), 1e-9);
        SureVec2 out = {(b.y - a.y) * reach, (a.x - b.x) * reach};
        if (is_buried(painter, a, b, out)) {
            continue;
        }
        if (out.y < -0.6 * dot) {
            draw_strip(canvas, a, b, (SureVec2){0, 5 * dot}, GRASS_SHADE);
            draw_strip(canvas, a, b, (SureVec2){0, 3 * dot}, GRASS);
        } else {
            draw_strip(canvas, a, b, (SureVec2){-out.x, -out.y}, ROCK_EDGE);
        }
    }
}

static void draw_plank(const Painter *painter, const Outline *outline)
{
    Canvas *canvas = painter->view->canvas;
    double dot = painter->unit * painter->view->zoom;
    double winding = winding_of(outline);
    if (outline->closed && outline->piece->column < 0) {
        canvas_polygon(canvas, outline->points, outline->count, color_fade(WOOD_SHADE, 0.35));
    }
    for (int i = 0; i < outline->count - !outline->closed; i++) {
        SureVec2 a = outline->points[i];
        SureVec2 b = outline->points[(i + 1) % outline->count];
        if (!outline->closed || (b.x - a.x) * winding > 0) {
            draw_strip(canvas, a, b, (SureVec2){0, 5 * dot}, WOOD_SHADE);
            draw_strip(canvas, a, b, (SureVec2){0, 3 * dot}, WOOD);
        }
    }
}

static void draw_ladder(const Painter *painter, SureRect box)
{
    double u = painter->unit;
    double left = box.x + box.width / 8;
    double width = box.width * 3 / 4;
    double first = fmax(0, floor((painter->view->area.y - box.y) / (8 * u)));
    double last = fmin(box.height, painter->view->area.y + painter->view->area.height - box.y);
    for (int i = 0; (first + i) * 8 * u + 2 * u < last; i++) {
        view_fill(painter->view, (SureRect){left, box.y + (first + i) * 8 * u + u, width, 2 * u},
                  WOOD);
    }
    view_fill(painter->view, (SureRect){left, box.y, 2 * u, box.height}, WOOD_SHADE);
    view_fill(painter->view, (SureRect){left + width - 2 * u, box.y, 2 * u, box.height},
              WOOD_SHADE);
}

static void draw_triangle(const View *view, SureVec2 a, SureVec2 b, SureVec2 c, Color color)
{
    SureVec2 corners[] = {view_point(view, a), view_point(view, b), view_point(view, c)};
    canvas_polygon(view->canvas, corners, 3, color);
}

static void draw_thorns(const Painter *painter, const Outline *outline)
{
    SureRect box = outline->bounds;
    canvas_polygon(painter->view->canvas, outline->points, outline->count, color_fade(THORN, 0.18));
    int count = (int)fmin(fmax(1, round(box.width / (8 * painter->unit))), 1000);
    double width = box.width / count;
    double bottom = box.y + box.height;
    double tip = bottom - fmin(box.height, 14 * painter->unit);
    for (int i = 0; i < count; i++) {
        double x = box.x + i * width;
        draw_triangle(painter->view, (SureVec2){x, bottom}, (SureVec2){x + width / 2, tip},
                      (SureVec2){x + width, bottom}, THORN);
    }
}

static void draw_flag(const Painter *painter, SureRect box, Color color)
{
    double u = painter->unit;
    double x = box.x + box.width / 2 - 4 * u;
    double top = box.y + box.height - fmin(fmax(box.height, 16 * u), 32 * u);
    double flutter = round(sin(4 * seconds_of(painter->level, painter->view))) * u;
    view_fill(painter->view, box, color_fade(color, 0.15));
    view_fill(painter->view, (SureRect){x - 2 * u, top, 2 * u, box.y + box.height - top}, POLE);
    draw_triangle(painter->view, (SureVec2){x, top}, (SureVec2){x + 12 * u, top + 4 * u + flutter},
                  (SureVec2){x, top + 9 * u}, color);
}

static void draw_body(const Outline *outline, const void *context)
{
    const Painter *painter = context;
    const SurePiece *piece = outline->piece;
    if (!painter->wanted(piece, painter->context)) {
        return;
    }
    if (piece->role == SURE_ROLE_SOLID && outline->closed) {
        canvas_polygon(painter->view->canvas, outline->points, outline->count,
                       EARTH[(piece->column + piece->row) & 1]);
    } else if (piece->role == SURE_ROLE_SOLID) {
        for (int i = 1; i < outline->count; i++) {
            canvas_line(painter->view->canvas, outline->points[i - 1], outline->points[i],
                        fmax(1, 2 * painter->unit * painter->view->zoom), EARTH[0]);
        }
    } else if (piece->role == SURE_ROLE_ONE_WAY) {
        draw_plank(painter, outline);
    } else if (piece->role == SURE_ROLE_LADDER) {
        draw_ladder(painter, outline->bounds);
    } else if (piece->role == SURE_ROLE_HAZARD) {
        draw_thorns(painter, outline);
    } else if (piece->role != SURE_ROLE_ZONE) {
        draw_flag(painter, outline->bounds, piece->role == SURE_ROLE_GOAL ? GOLD : TEAL);
    }
}

void shapes_draw(const SureLevel *level, const View *view, PieceFilter *wanted, const void *context)
{
    Painter painter = {level, view, unit_of(level), wanted, context};
    outlines_visit(level->world, view, draw_body, &painter);
    outlines_visit(level->world, view, draw_faces, &painter);
}

static bool is_open(const SureWorld *world, const View *view, SureRect goal)
{
    SureFilter goals = sure_filter_default();
    goals.roles = SURE_ROLE_BIT(SURE_ROLE_GOAL);
    return sure_world_overlap_rect(world, (SureTick)ceil(view->ticks), goal, goals, NULL, 0) > 0;
}

void shapes_draw_glints(const SureLevel *level, const SureWorld *world, const View *view)
{
    const int motes = 6;
    double u = unit_of(level);
    for (int goal = 0; goal < level->goal_count; goal++) {
        SureRect box = level->goals[goal];
        if (!is_open(world, view, box)) {
            continue;
        }
        for (int i = 0; i < motes; i++) {
            double rise = fmod(seconds_of(level, view) / 2 + (double)i / motes, 1);
            double across = fmod(i * 0.618, 1) + 0.08 * sin(9 * rise + i);
            SureRect mote = {box.x + across * box.width - u,
                             box.y + box.height - rise * (box.height + 12 * u), 2 * u, 2 * u};
            view_fill(view, mote, rise < 0.75 ? 0xfffff3b0U : 0x80fff3b0U);
        }
    }
}
