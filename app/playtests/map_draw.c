// The paths, and the marks where testers died.
#include "playtests/map.h"

#include "draw/text.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

static const Color DEATH = 0xffff3b3bU;

// Deaths within this many tiles of each other share a mark, as do those whose marks would overlap.
static const double DEATH_SPREAD = 1.5;

enum {
    MOST_THICK_PATHS = 8 // more would hide the level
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

static int mark_radius(const char *count, int size)
{
    return (int)ceil(hypot(text_width(count, size), TEXT_CAP_HEIGHT * size) / 2) + size;
}

// A disc with the count in it, kept inside the picture.
static void draw_death_mark(const View *view, const DeathMark *mark, int size)
{
    char count[sizeof "9223372036854775807"];
    snprintf(count, sizeof count, "%lld", mark->count);
    int width = text_width(count, size);
    int height = TEXT_CAP_HEIGHT * size;
    int radius = mark_radius(count, size);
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
        for (int player = 0; player < track->players; player++) {
            track_draw_dot(view, track->ends[player], testers[i].color);
        }
    }
}

bool playtests_draw(const View *view, const Tester *testers, int count, double tile_size,
                    SureError *error)
{
    draw_paths(view, testers, count);
    int size = still_text_size(view->canvas);
    double spread = fmax(DEATH_SPREAD * tile_size, 2 * mark_radius("99", size) / view->zoom);
    return draw_deaths(view, testers, count, spread, size) || app_fail(error, "out of memory");
}
