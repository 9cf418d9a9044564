// The picture of `reach --map`.
#include "reach/chart.h"

#include "base/rect.h"
#include "draw/picture.h"
#include "draw/text.h"
#include "platform/terminal.h"
#include "reach/chart_limits.h"
#include "scene/scenery.h"

#include <limits.h>
#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum {
    // A small level is enlarged by a whole factor towards USUAL_SIDE px. A large one is reduced.
    USUAL_SIDE = 1800,
    LARGEST_ZOOM = 4,
    LARGEST_SIDE = 4096,
    NOTE_MARGIN = 4 // in pixels of the font
};

// A search may use all of its time, so the map gets this much more.
static const double GRACE_SECONDS = 1;

// How much of the shadow lies over the level's art, so that the chart stands out.
static const double ART_DIMMING = 0.45;

static const Color PLAIN_AIR = 0xff2b3148U;
static const Color PLAIN_GROUND = 0xff5a6078U;

typedef struct Map {
    const Setup *setup;
    MapLimits limits;
    double deadline; // in terminal_seconds, with the grace
    Chart chart;
    char note[512]; // what the limits have cost the picture
} Map;

static void add_note(Map *map, const char *format, ...) APP_PRINTF(2, 3);

static void add_note(Map *map, const char *format, ...)
{
    char sentence[128];
    va_list values;
    va_start(values, format);
    vsnprintf(sentence, sizeof sentence, format, values);
    va_end(values);
    size_t used = strlen(map->note);
    snprintf(map->note + used, sizeof map->note - used, "%s%s", used > 0 ? " " : "", sentence);
}

static int count_places(const Survey *survey, const Survey *other)
{
    return survey->result.place_count + (other ? other->result.place_count : 0);
}

// The routes and the floor have half of the marks each.
static bool fill_chart(Map *map, const Survey *survey, const Survey *other, SureError *error)
{
    double half = fmin(map->limits.most_marks / 2, INT_MAX);
    RouteBudget budget = {.deadline = map->deadline, .most_marks = (int)half};
    int stride = (int)fmax(1, ceil(count_places(survey, other) / half));
    if (survey->map) {
        chart_summarise(&map->chart, &survey->result);
    }
    if (!chart_add_routes(&map->chart, survey, &budget) ||
        (survey->map && !chart_add_floor(&map->chart, survey, other, stride))) {
        return app_fail(error, "out of memory");
    }
    if (budget.left_out > 0) {
        add_note(map, "The limits left no room for %d of the routes.", budget.left_out);
    }
    if (stride > 1) {
        add_note(map, "One place in %d is drawn, to save %s.", stride, map->limits.marks_cause);
    }
    return true;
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

static bool fit_view(Map *map, View *view, Canvas *canvas, SureError *error)
{
    SureRect area = area_to_show(&map->chart, map->setup);
    double side = fmax(1, fmax(area.width, area.height));
    double usual = fmin(floor(fmax(1, USUAL_SIDE / side)), LARGEST_ZOOM);
    usual = fmin(usual, LARGEST_SIDE / side);
    double allowed = sqrt(map->limits.most_pixels / fmax(1, area.width * area.height));
    if (!view_fit(view, canvas, area, LARGEST_SIDE, fmin(usual, allowed), error)) {
        return false;
    }
    if (allowed < usual) {
        add_note(map, "The picture is %.0f%% of its usual width, to save %s.",
                 floor(100 * view->zoom / usual), map->limits.pixels_cause);
    }
    view->pen = 2 + (view->zoom * map->setup->scale >= 3);
    return true;
}

static bool draw_art(const Setup *setup, const View *view, SureError *error)
{
    Scenery *scenery = scenery_create(setup->level, error);
    if (!scenery) {
        return false;
    }
    SureGame start;
    sure_game_init(&start, &setup->game);
    scenery_draw_back(scenery, view, &start, &setup->game);
    scenery_draw_front(scenery, view, &start, &setup->game);
    canvas_fill(view->canvas, canvas_bounds(view->canvas), color_fade(CHART_SHADOW, ART_DIMMING));
    scenery_destroy(scenery);
    return true;
}

static bool is_ground(const SureWorld *world, const View *view, Box block)
{
    SureFilter ground = sure_filter_default();
    ground.roles = SURE_ROLE_BIT(SURE_ROLE_SOLID) | SURE_ROLE_BIT(SURE_ROLE_ONE_WAY);
    SureRect middle = {view->area.x + (block.x + block.width / 2.0) / view->zoom,
                       view->area.y + (block.y + block.height / 2.0) / view->zoom, 0, 0};
    return sure_world_overlap_rect(world, 0, middle, ground, NULL, 0) > 0;
}

// Samples the world in blocks of a quarter of a tile, or of a pixel, so the cost follows the size
// of the picture and not that of the level.
static void draw_plain_ground(Map *map, const View *view)
{
    const SureLevel *level = map->setup->level;
    Canvas *canvas = view->canvas;
    int size = pixel_round(fmax(1, level->tile_size.y * view->zoom / 4));
    add_note(map, "The level's art is left out, to save %s.", map->limits.art_cause);
    for (int y = 0; y < canvas->height; y += size) {
        if (terminal_seconds() >= map->deadline) {
            add_note(map, "There was no time to draw the ground below y = %.0f.",
                     view->area.y + y / view->zoom);
            return;
        }
        for (int x = 0; x < canvas->width; x += size) {
            Box block = {x, y, size, size};
            canvas_fill(canvas, block,
                        is_ground(level->world, view, block) ? PLAIN_GROUND : PLAIN_AIR);
        }
    }
}

static bool draw_level(Map *map, Canvas *canvas, SureError *error)
{
    View view;
    if (!fit_view(map, &view, canvas, error)) {
        return false;
    }
    if (!map->limits.has_art) {
        draw_plain_ground(map, &view);
    } else if (!draw_art(map->setup, &view, error)) {
        return false;
    }
    chart_draw(&map->chart, map->setup->level->world, &view);
    return true;
}

// The level, with the legend and any note under it.
static bool draw_page(const Map *map, const Canvas *level, Canvas *page, SureError *error)
{
    int text_size = 2 + level->width / 2000;
    int margin = NOTE_MARGIN * text_size;
    int narrowest = text_width(map->chart.summary, text_size) + 32 * text_size;
    Box legend = {0, level->height, level->width > narrowest ? level->width : narrowest, 0};
    legend.height = chart_draw_legend(&map->chart, NULL, legend, text_size);
    Box note = {margin, legend.y + legend.height, legend.width - 2 * margin, 0};
    if (*map->note) {
        note.height = text_measure(map->note, text_size, note.width).height + margin;
    }
    if (!canvas_resize(page, legend.width, note.y + note.height, error)) {
        return false;
    }
    Box target = {(page->width - level->width) / 2, 0, level->width, level->height};
    Blit blit = blit_of(canvas_bounds(level), target);
    canvas_fill(page, canvas_bounds(page), CHART_SHADOW);
    canvas_blit(page, level, &blit);
    chart_draw_legend(&map->chart, page, legend, text_size);
    text_draw_wrapped(page, note, text_size, TEXT_ACCENT, false, map->note);
    return true;
}

bool chart_save_map(const Survey *survey, const Survey *other, size_t memory_limit,
                    const char *path, SureError *error)
{
    const Survey *last = other ? other : survey;
    double now = terminal_seconds();
    double limit = fmin(last->deadline, terminal_interrupt_time());
    Map map = {.setup = survey->setup, .deadline = fmax(now, limit) + GRACE_SECONDS};
    double bytes = HUGE_VAL;
    if (memory_limit > 0) {
        // A search that has ended holds little but its places.
        bytes = (double)memory_limit - (double)count_places(survey, other) * sizeof(SurePlace);
    }
    map.limits = map_limits(survey->setup->level, map.deadline - now, fmax(0, bytes));

    Canvas level = {0};
    Canvas page = {0};
    bool ok = fill_chart(&map, survey, other, error) && draw_level(&map, &level, error) &&
              draw_page(&map, &level, &page, error);
    chart_free(&map.chart);
    canvas_free(&level);
    ok = ok && png_save(&page, path, error);
    canvas_free(&page);
    if (ok && *map.note) {
        report_note("%s: %s", path, map.note);
    }
    return ok;
}
