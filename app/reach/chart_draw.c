#include "reach/chart.h"

#include "base/rect.h"
#include "base/trig.h"
#include "draw/picture.h"
#include "draw/text.h"
#include "scene/scenery.h"

#include <math.h>

typedef enum Figure {
    FIGURE_PLACE,
    FIGURE_LINE,
    FIGURE_FRAME,
    FIGURE_DOT,
    FIGURE_LARGE_DOT
} Figure;

static const Color SHADOW = 0xff10121cU;

// The three colours of places differ in lightness too, for those who cannot tell red from green.
static const struct {
    const char *name;
    Figure figure;
    Color color;
} INKS[INK_COUNT] = {
    [INK_NOT_REACHED] = {"not reached", FIGURE_PLACE, 0xffff4d4dU},
    [INK_REACHED] = {"reached", FIGURE_PLACE, 0xff7dffb0U},
    [INK_TRAP] = {"trap", FIGURE_PLACE, 0xffb46bffU},
    [INK_GAINED] = {"gained", FIGURE_PLACE, 0xff4db8ffU},
    [INK_LOST] = {"lost", FIGURE_PLACE, 0xffffa030U},
    [INK_ROUTE] = {"route", FIGURE_LINE, 0xffffd35cU},
    [INK_APPROACH] = {"nearest approach", FIGURE_LINE, 0xffb4bcc8U},
    [INK_START] = {"start", FIGURE_LARGE_DOT, 0xff5cd6ffU},
    [INK_GOAL] = {"goal", FIGURE_FRAME, 0xffffffffU},
    [INK_MISSED_GOAL] = {"goal not found", FIGURE_FRAME, 0xffff4d4dU},
    [INK_JUMP] = {"jump", FIGURE_DOT, 0xffffffffU},
    [INK_PERFECT_JUMP] = {"needs a perfect frame", FIGURE_LARGE_DOT, 0xffff4d4dU},
    [INK_THING] = {"thing used", FIGURE_FRAME, 0xffff9de2U},
    [INK_LEFT_PICKUP] = {"pickup not taken", FIGURE_FRAME, 0xffffa030U},
};

// Draws between two points of the canvas. A shadow is the same figure a pixel larger all round.
static void draw_figure(Canvas *canvas, Ink ink, SureVec2 from, SureVec2 to, int pen, bool shadow)
{
    Color color = shadow ? SHADOW : INKS[ink].color;
    Figure figure = INKS[ink].figure;
    Box box = {pixel_round(from.x), pixel_round(from.y), 0, 0};
    box.width = pixel_round(to.x) - box.x;
    box.height = pixel_round(to.y) - box.y;
    if (figure == FIGURE_PLACE && to.y > from.y) { // on a wall
        box = (Box){box.x - pen, box.y, 2 * pen, box.height > 0 ? box.height : 1};
        canvas_fill(canvas, box_inset(box, -shadow), color);
    } else if (figure == FIGURE_PLACE) {
        box = (Box){box.x, box.y - pen / 2, box.width > 0 ? box.width : 1, 2 * pen};
        canvas_fill(canvas, box_inset(box, -shadow), color);
    } else if (figure == FIGURE_LINE) {
        canvas_line(canvas, from, to, pen + 2 * shadow, color);
    } else if (figure == FIGURE_FRAME) {
        canvas_frame(canvas, box_inset(box, -pen - shadow), pen + 2 * shadow, color);
    } else {
        canvas_disc(canvas, from, (figure == FIGURE_DOT ? 1.75 : 3) * pen + shadow, color);
    }
}

// Where a place is at a tick, with any platform that it is on.
static SureVec2 posed(const SureWorld *world, const Mark *place, SureTick tick)
{
    SureVec2 point = place->from;
    double degrees = sure_world_angle(world, place->platform, tick);
    SureItem item;
    if (degrees != 0 && sure_world_item(world, place->platform, &item, NULL)) {
        SureVec2 pivot = item.shape.pivot;
        SureVec2 arm = {point.x - pivot.x, point.y - pivot.y};
        SureVec2 turn = sure_direction(degrees);
        point = (SureVec2){pivot.x + arm.x * turn.x - arm.y * turn.y,
                           pivot.y + arm.x * turn.y + arm.y * turn.x};
    }
    SureVec2 offset = sure_world_offset(world, place->platform, tick);
    return (SureVec2){point.x + offset.x, point.y + offset.y};
}

static void draw_mark(const Chart *chart, const SureWorld *world, const View *view, Mark mark,
                      bool shadow)
{
    if (INKS[mark.ink].figure == FIGURE_PLACE) {
        SureVec2 at = posed(world, &mark, (SureTick)round(view->ticks));
        double half = chart->place_width / 2;
        bool on_wall = mark.gravity == SURE_GRAVITY_LEFT || mark.gravity == SURE_GRAVITY_RIGHT;
        SureVec2 along = on_wall ? (SureVec2){0, half} : (SureVec2){half, 0};
        mark.from = (SureVec2){at.x - along.x, at.y - along.y};
        mark.to = (SureVec2){at.x + along.x, at.y + along.y};
    }
    draw_figure(view->canvas, mark.ink, view_point(view, mark.from), view_point(view, mark.to),
                view->pen, shadow);
}

// Each kind of figure has its shadows drawn first, or each would cover the end of its neighbour.
void chart_draw(const Chart *chart, const SureWorld *world, const View *view)
{
    for (Figure figure = FIGURE_PLACE; figure <= FIGURE_LARGE_DOT; figure++) {
        for (int shadow = 1; shadow >= 0; shadow--) {
            for (int i = 0; i < chart->count; i++) {
                if (INKS[chart->marks[i].ink].figure == figure) {
                    draw_mark(chart, world, view, chart->marks[i], shadow);
                }
            }
        }
    }
}

static void draw_swatch(Canvas *canvas, Ink ink, int x, int y, int size)
{
    double middle = y + 3.5 * size;
    SureVec2 from = {x, middle};
    SureVec2 to = {x + 10.0 * size, middle};
    if (INKS[ink].figure == FIGURE_FRAME) {
        from = (SureVec2){x + 3.0 * size, y + size};
        to = (SureVec2){x + 8.0 * size, y + 6.0 * size};
    } else if (INKS[ink].figure >= FIGURE_DOT) {
        from.x += 6.0 * size;
    }
    draw_figure(canvas, ink, from, to, size, false);
}

int chart_draw_legend(const Chart *chart, Canvas *canvas, Box box, int text_size)
{
    int size = text_size;
    int margin = 4 * size;
    int x = margin + text_width(chart->summary, size) + 3 * margin;
    int y = margin;
    if (canvas) {
        text_draw(canvas, box.x + margin, box.y + y, size, TEXT_BRIGHT, chart->summary);
    }
    for (Ink ink = 0; ink < INK_COUNT; ink++) {
        if (!(chart->inks >> ink & 1)) {
            continue;
        }
        int width = 13 * size + text_width(INKS[ink].name, size);
        if (x + width > box.width - margin) {
            x = margin;
            y += TEXT_LINE * size;
        }
        if (canvas) {
            draw_swatch(canvas, ink, box.x + x, box.y + y, size);
            text_draw(canvas, box.x + x + 13 * size, box.y + y, size, TEXT_DIM, INKS[ink].name);
        }
        x += width + 2 * margin;
    }
    return y + TEXT_CAP_HEIGHT * size + margin;
}

// A level's edges are open, so a route may go over its top or round its side.
static SureRect area_to_show(const Chart *chart, const Setup *setup)
{
    SureRect level = setup->level->bounds;
    double margin = setup->rules.tuning.body.width / 2;
    SureRect area = level;
    for (int i = 0; i < chart->count; i++) {
        SureVec2 point = chart->marks[i].from;
        bool outside = point.x < level.x || point.y <= level.y || point.x > level.x + level.width;
        Ink ink = chart->marks[i].ink;
        if (outside && ink != INK_NOT_REACHED && ink != INK_MISSED_GOAL) {
            area = rect_union(area, rect_around(point, margin));
        }
    }
    return area;
}

static bool draw_level(const Chart *chart, const Setup *setup, Canvas *canvas, SureError *error)
{
    SureRect area = area_to_show(chart, setup);
    double zoom = fmin(floor(fmax(1, 1800 / fmax(area.width, area.height))), 4);
    Scenery *scenery = scenery_create(setup->level, error);
    View view;
    bool ok = scenery && view_fit(&view, canvas, area, 4096, zoom, error);
    if (ok) {
        view.pen = 2 + (view.zoom * setup->scale >= 3);
        SureGame start;
        sure_game_init(&start, &setup->game);
        scenery_draw_back(scenery, &view, &start, &setup->game);
        scenery_draw_front(scenery, &view, &start, &setup->game);
        canvas_fill(canvas, canvas_bounds(canvas), color_fade(SHADOW, 0.45));
        chart_draw(chart, setup->level->world, &view);
    }
    scenery_destroy(scenery);
    return ok;
}

bool chart_save(const Chart *chart, const Setup *setup, const char *path, SureError *error)
{
    Canvas level = {0};
    Canvas page = {0};
    bool ok = draw_level(chart, setup, &level, error);
    int text_size = 2 + level.width / 2000;
    int narrowest = text_width(chart->summary, text_size) + 32 * text_size;
    Box legend = {0, level.height, level.width > narrowest ? level.width : narrowest, 0};
    legend.height = chart_draw_legend(chart, NULL, legend, text_size);
    ok = ok && canvas_resize(&page, legend.width, legend.y + legend.height, error);
    if (ok) {
        Box target = {(page.width - level.width) / 2, 0, level.width, level.height};
        Blit blit = blit_of(canvas_bounds(&level), target);
        canvas_fill(&page, canvas_bounds(&page), SHADOW);
        canvas_blit(&page, &level, &blit);
        chart_draw_legend(chart, &page, legend, text_size);
        ok = png_save(&page, path, error);
    }
    canvas_free(&level);
    canvas_free(&page);
    return ok;
}
