// The paths, the marks where testers died, and the key.
#include "playtests/map.h"

#include "draw/text.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const Color DEATH = 0xffff3b3bU;
static const Color KEY_BACKING = 0xff1a1c2cU;

// Deaths within this many tiles of each other share a mark.
static const double DEATH_SPREAD = 1.5;

enum {
    MOST_THICK_PATHS = 8, // more would hide the level
    MOST_KEY_ROWS = 100,
    KEY_MARGIN = 6, // in pixels of the font, as is the next
    SWATCH_WIDTH = 14
};

// Red is left for deaths.
Color playtests_color(int index)
{
    static const Color COLORS[] = {0xffffd35cU, 0xff5cd6ffU, 0xffff8ce0U, 0xff9cf06aU,
                                   0xffffffffU, 0xffff9c47U, 0xff8c9cffU, 0xff4ce0b8U,
                                   0xffd0a878U, 0xffc870ffU, 0xffd8e8a0U, 0xffa8c0d0U};
    return COLORS[index % COUNT_OF(COLORS)];
}

typedef struct DeathMark {
    SureVec2 place; // of the first death
    long long count;
} DeathMark;

typedef struct DeathMarks {
    DeathMark *items;
    size_t count;
} DeathMarks;

static bool add_death(DeathMarks *marks, SureVec2 place, double spread)
{
    for (size_t i = 0; i < marks->count; i++) {
        DeathMark *mark = &marks->items[i];
        if (hypot(mark->place.x - place.x, mark->place.y - place.y) <= spread) {
            mark->count++;
            return true;
        }
    }
    DeathMark *items = realloc(marks->items, (marks->count + 1) * sizeof *items);
    if (!items) {
        return false;
    }
    items[marks->count++] = (DeathMark){place, 1};
    marks->items = items;
    return true;
}

// A disc with the count in it, kept inside the picture.
static void draw_death_mark(const View *view, const DeathMark *mark, int size)
{
    char count[sizeof "9223372036854775807"];
    snprintf(count, sizeof count, "%lld", mark->count);
    int width = text_width(count, size);
    int height = TEXT_CAP_HEIGHT * size;
    int radius = (int)ceil(hypot(width, height) / 2) + size;
    SureVec2 at = view_point(view, mark->place);
    int x = held_within(pixel_round(at.x), radius, view->canvas->width - radius);
    int y = held_within(pixel_round(at.y), radius, view->canvas->height - radius);
    canvas_disc(view->canvas, (SureVec2){x, y}, radius + size, TRACK_SHADOW);
    canvas_disc(view->canvas, (SureVec2){x, y}, radius, DEATH);
    text_draw(view->canvas, x - width / 2, y - height / 2, size, TEXT_BRIGHT, count);
}

static bool draw_deaths(const View *view, const Tester *testers, int count, double spread, int size)
{
    DeathMarks marks = {0};
    bool ok = true;
    for (int i = 0; i < count; i++) {
        const Track *track = &testers[i].track;
        for (size_t j = 0; ok && j < track->count; j++) {
            if (track->legs[j].kind == LEG_DEATH) {
                ok = add_death(&marks, track->legs[j].from, spread);
            }
        }
    }
    for (size_t i = 0; i < marks.count; i++) {
        draw_death_mark(view, &marks.items[i], size);
    }
    free(marks.items);
    return ok;
}

static void draw_paths(const View *view, const Tester *testers, int count)
{
    int thickness = count <= MOST_THICK_PATHS ? view->pen : 1;
    for (int i = 0; i < count; i++) {
        track_draw_shadow(&testers[i].track, view, thickness);
    }
    for (int i = 0; i < count; i++) {
        Color color = testers[i].color;
        track_draw(&testers[i].track, view, &(TrackPen){color, color, thickness, 0});
    }
    for (int i = 0; i < count; i++) {
        const Track *track = &testers[i].track;
        track_draw_starts(track, view);
        if (track->count > 0) {
            track_draw_dot(view, track->legs[track->count - 1].to, testers[i].color);
        }
    }
}

// Makes the canvas longer, with the key's backing in the new part.
static bool lengthen(Canvas *canvas, int rows, SureError *error)
{
    Canvas longer = {0};
    if (!canvas_resize(&longer, canvas->width, canvas->height + rows, error)) {
        return false;
    }
    canvas_fill(&longer, canvas_bounds(&longer), KEY_BACKING);
    memcpy(longer.pixels, canvas->pixels,
           (size_t)canvas->width * (size_t)canvas->height * sizeof *canvas->pixels);
    canvas_free(canvas);
    *canvas = longer;
    return true;
}

// In as many columns as fit. Every outcome is also printed, so a very long key may stop short.
static bool draw_key(Canvas *canvas, const Tester *testers, int count, int size, SureError *error)
{
    int margin = KEY_MARGIN * size;
    int line = TEXT_LINE * size;
    int swatch = SWATCH_WIDTH * size;
    int widest = 0;
    for (int i = 0; i < count; i++) {
        widest = (int)fmax(widest, text_width(testers[i].label, size));
    }
    int column_width = swatch + widest + 3 * margin;
    int columns = held_within(canvas->width / column_width, 1, count);
    int rows = held_within((count + columns - 1) / columns, 1, MOST_KEY_ROWS);
    int top = canvas->height + margin;
    if (!lengthen(canvas, rows * line + 2 * margin, error)) {
        return false;
    }
    for (int i = 0; i < count && i < rows * columns; i++) {
        int x = margin + i / rows * column_width;
        int y = top + i % rows * line;
        canvas_fill(canvas, (Box){x, y, swatch, TEXT_CAP_HEIGHT * size}, testers[i].color);
        text_draw(canvas, x + swatch + margin, y, size, TEXT_BRIGHT, testers[i].label);
    }
    return true;
}

bool playtests_draw(const View *view, const Tester *testers, int count, double tile_size,
                    SureError *error)
{
    int size = still_text_size(view->canvas);
    draw_paths(view, testers, count);
    if (!draw_deaths(view, testers, count, DEATH_SPREAD * tile_size, size)) {
        return app_fail(error, "out of memory");
    }
    return draw_key(view->canvas, testers, count, size, error);
}
