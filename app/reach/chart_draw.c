#include "reach/chart.h"

#include "base/trig.h"
#include "draw/text.h"

#include <math.h>
#include <stdio.h>

typedef enum Figure {
    FIGURE_PLACE,
    FIGURE_LINE,
    FIGURE_FRAME,
    FIGURE_DOT,
    FIGURE_LARGE_DOT
} Figure;

// In pens: no figure, with its shadow and its number, reaches further from its points.
static const double WIDEST_FIGURE = 32;

// How far the places of an old chart are mixed with the shadow.
static const double OLD_FADE = 0.4;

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
    [INK_OLD_ROUTE] = {"earlier route", FIGURE_LINE, 0xffc2a878U},
    [INK_APPROACH] = {"nearest approach", FIGURE_LINE, 0xffb4bcc8U},
    [INK_START] = {"start", FIGURE_LARGE_DOT, 0xff5cd6ffU},
    [INK_VIA] = {"via", FIGURE_FRAME, 0xff5cd6ffU},
    [INK_MISSED_VIA] = {"via not found", FIGURE_FRAME, 0xffff7a6cU},
    [INK_GOAL] = {"goal", FIGURE_FRAME, 0xffffffffU},
    [INK_MISSED_GOAL] = {"goal not found", FIGURE_FRAME, 0xffff4d4dU},
    [INK_JUMP] = {"jump", FIGURE_DOT, 0xffffffffU},
    [INK_PERFECT_JUMP] = {"needs a perfect frame", FIGURE_LARGE_DOT, 0xffff4d4dU},
    [INK_THING] = {"thing used", FIGURE_FRAME, 0xffff9de2U},
    [INK_LEFT_PICKUP] = {"pickup not taken", FIGURE_FRAME, 0xffffa030U},
    [INK_DOUBT] = {"doubt", FIGURE_FRAME, 0xffb46bffU},
};

// Draws between two points of the canvas. A shadow is the same figure a pixel larger all round.
static void draw_figure(Canvas *canvas, Figure figure, Color color, SureVec2 from, SureVec2 to,
                        int pen, bool shadow)
{
    if (shadow) {
        color = CHART_SHADOW;
    }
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
    if (!place->platform.generation) {
        return point;
    }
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

// Beside the frame's top right corner, or its left if the canvas ends there.
static void draw_number(const View *view, const Mark *frame)
{
    char text[16];
    snprintf(text, sizeof text, "%d", frame->number);
    SureVec2 corner = view_point(view, frame->from);
    int size = view->pen;
    Box box = {pixel_round(view_point(view, frame->to).x) + size, pixel_round(corner.y) - size,
               text_width(text, size) + 2 * size, (TEXT_CAP_HEIGHT + 2) * size};
    if (box.x + box.width > view->canvas->width) {
        box.x = pixel_round(corner.x) - size - box.width;
    }
    canvas_fill(view->canvas, box, CHART_SHADOW);
    text_draw(view->canvas, box.x + size, box.y + size, size, INKS[frame->ink].color, text);
}

static void draw_mark(const Chart *chart, const SureWorld *world, const View *view, Mark mark,
                      bool shadow)
{
    Figure figure = INKS[mark.ink].figure;
    Color color = INKS[mark.ink].color;
    if (figure == FIGURE_PLACE) {
        SureVec2 at = posed(world, &mark, (SureTick)round(view->ticks));
        double half = chart->place_width / 2;
        bool on_wall = mark.gravity == SURE_GRAVITY_LEFT || mark.gravity == SURE_GRAVITY_RIGHT;
        SureVec2 along = on_wall ? (SureVec2){0, half} : (SureVec2){half, 0};
        mark.from = (SureVec2){at.x - along.x, at.y - along.y};
        mark.to = (SureVec2){at.x + along.x, at.y + along.y};
        if (chart->is_old) {
            color = color_mix(color, CHART_SHADOW, OLD_FADE);
        }
    }
    draw_figure(view->canvas, figure, color, view_point(view, mark.from), view_point(view, mark.to),
                view->pen, shadow);
    if (mark.number > 0 && !shadow) {
        draw_number(view, &mark);
    }
}

static bool is_in_view(const Chart *chart, const MarkGroup *group, const View *view)
{
    double margin = chart->place_width + WIDEST_FIGURE * view->pen / view->zoom;
    SureRect a = group->bounds;
    SureRect b = view->area;
    return group->moves || (a.x - margin <= b.x + b.width && b.x <= a.x + a.width + margin &&
                            a.y - margin <= b.y + b.height && b.y <= a.y + a.height + margin);
}

static void draw_figures(const Chart *chart, const SureWorld *world, const View *view,
                         Figure figure, bool shadow)
{
    for (int first = 0; first < chart->count; first += MARKS_A_GROUP) {
        if (!is_in_view(chart, &chart->groups[first / MARKS_A_GROUP], view)) {
            continue;
        }
        for (int i = first; i < first + MARKS_A_GROUP && i < chart->count; i++) {
            Ink ink = chart->marks[i].ink;
            if (INKS[ink].figure == figure && (chart->inks >> ink & 1)) {
                draw_mark(chart, world, view, chart->marks[i], shadow);
            }
        }
    }
}

// Each kind of figure has its shadows drawn first, or each would cover the end of its neighbour.
void chart_draw(const Chart *chart, const SureWorld *world, const View *view)
{
    for (Figure figure = FIGURE_PLACE; figure <= FIGURE_LARGE_DOT; figure++) {
        draw_figures(chart, world, view, figure, true);
        draw_figures(chart, world, view, figure, false);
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
    draw_figure(canvas, INKS[ink].figure, INKS[ink].color, from, to, size, false);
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
