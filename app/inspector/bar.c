// Draws the bar under the level: what the tuning comes to, the timeline, and the keys.
#include "inspector/inspector.h"
#include "inspector/style.h"
#include "reach/overlays.h"

#include <stdio.h>

// px: a running jump that is higher by less than this gets no figure of its own.
static const double LEAST_RUN_BONUS = 0.1;

// Draws a word and its explanation at the left of `line` if they fit, and moves the line on.
static void draw_pair(Canvas *screen, Box *line, int unit, const char *texts[2],
                      const Color colors[2])
{
    if (text_width(texts[0], unit) + text_width(texts[1], unit) + 4 * unit > line->width) {
        line->width = 0;
    }
    for (int i = 0; i < 2 && line->width > 0; i++) {
        int width = text_in_box(screen, *line, ALIGN_LEFT, unit, colors[i], texts[i]);
        width += (i == 0 ? 4 : 9) * unit;
        line->x += width;
        line->width -= width;
    }
}

static void draw_figures(const Inspector *inspector, const Play *play, Canvas *screen)
{
    const Figures *figures = &inspector->figures;
    SureVec2 tile = play->setup->level->tile_size;
    tile = tile.x > 0 && tile.y > 0 ? tile : (SureVec2){16, 16};
    char values[3][64];
    snprintf(values[0], sizeof values[0], "%.2f tiles (%.1f px)", figures->height / tile.y,
             figures->height);
    if (figures->running_height > figures->height + LEAST_RUN_BONUS) {
        snprintf(values[0], sizeof values[0], "%.2f tiles, %.2f at speed", figures->height / tile.y,
                 figures->running_height / tile.y);
    }
    snprintf(values[1], sizeof values[1], "%.1f tiles", figures->gap / tile.x);
    snprintf(values[2], sizeof values[2], "%.2f s", figures->air_time);
    const char *names[] = {"Height", "Gap", "In air"};
    const Color colors[] = {TEXT_DIM, TEXT_BRIGHT};
    Box line = inspector->layout.figures;
    const char *no_figure = figures->flips ? "jump turns gravity over" : "it does not come down";
    for (int i = 0; i < (figures->lands ? 3 : 1); i++) {
        const char *texts[] = {names[i], figures->lands ? values[i] : no_figure};
        draw_pair(screen, &line, inspector->layout.unit, texts, colors);
    }
}

static int x_of_tick(const Inspector *inspector, SureTick tick)
{
    const History *history = &inspector->history;
    Box track = inspector->layout.track;
    SureTick span = history->last - history->first;
    int width = track.width - inspector->layout.unit;
    return track.x + (span > 0 ? (int)((tick - history->first) * width / span) : width);
}

// Ticks in the air are drawn as a block, so that a jump is easy to find.
static void draw_moments(const Inspector *inspector, const Play *play, Canvas *screen)
{
    const History *history = &inspector->history;
    Box track = inspector->layout.track;
    int unit = inspector->layout.unit;
    int floor = track.y + track.height - 2 * unit;
    for (SureTick tick = history->first + 1; tick <= history->last; tick++) {
        const Moment *moment = history_at(history, tick);
        int x = x_of_tick(inspector, tick - 1);
        int height = (moment->game.hero.mover.flags & SURE_MOVER_ON_FLOOR ? 1 : 6) * unit;
        canvas_fill(screen, (Box){x, floor - height, x_of_tick(inspector, tick) - x, height},
                    tick > play->game.tick ? 0xff3f8f66U : INK_FILL_FOCUSED);
        const HelpMark *mark = help_mark(moment->helped);
        if (mark || (moment->events & SURE_EVENT_RESPAWN)) {
            canvas_fill(screen, (Box){x, track.y + 2 * unit, 2 * unit, 2 * unit},
                        mark ? mark->color : INK_PROBLEM);
        }
    }
}

static void draw_timeline(const Inspector *inspector, const Play *play, Canvas *screen)
{
    Box track = inspector->layout.track;
    int unit = inspector->layout.unit;
    canvas_panel(screen, track, unit, INK_WELL);
    draw_moments(inspector, play, screen);
    int x = x_of_tick(inspector, play->game.tick);
    canvas_fill(screen, (Box){x - unit / 2, track.y - unit, 2 * unit, track.height + 2 * unit},
                TEXT_BRIGHT);
    if (inspector_is_rewound(inspector, play)) {
        char text[32];
        double seconds =
            (double)(inspector->history.last - play->game.tick) * play->setup->rules.dt;
        snprintf(text, sizeof text, "-%.2f s", seconds);
        text_draw_bubble(screen, play->stage, x, play->stage.y + play->stage.height,
                         play->stage.width, unit, INK_FUTURE, text);
    }
}

static void draw_keys(const Inspector *inspector, const Play *play, Canvas *screen)
{
    // clang-format off
    static const char *const keyboard[] = {
        "Arrows", "tune", "WASD", "move", ", .", "rewind", "P", "pause", "Tab", "close",
        "-", "slow", "Enter", "type", "Del", "reset", "Ctrl+S", "save", "Ctrl+Z", "undo", NULL};
    static const char *const pad[] = {
        "D-pad", "tune", "Triggers", "rewind", "North", "save", "Back", "close",
        "Shoulders", "sections", "East", "reset", "Start", "pause", NULL};
    static const char *const rewound[] = {
        "Tune", "to bend the path", "P", "watch it", "Move", "to take over", ", .", "step", NULL};
    static const char *const typing[] = {"Enter", "set", "Esc", "cancel", NULL};
    // clang-format on
    const char *const *hints = keyboard;
    if (inspector->is_typing) {
        hints = typing;
    } else if (play->used_pad) {
        hints = pad;
    } else if (inspector_is_rewound(inspector, play)) {
        hints = rewound;
    }
    const Color colors[] = {TEXT_ACCENT, INK_FAINT};
    Box line = inspector->layout.keys;
    if (hints == keyboard && reach_overlay_routes(play) == ROUTES_HIDDEN) {
        draw_pair(screen, &line, inspector->layout.unit, (const char *[]){"M", "margins"}, colors);
    }
    for (; *hints; hints += 2) {
        const char *texts[] = {hints[0], hints[1]};
        draw_pair(screen, &line, inspector->layout.unit, texts, colors);
    }
}

void inspector_draw_bar(const Inspector *inspector, const Play *play, Canvas *screen)
{
    canvas_fill(screen, inspector->layout.bar, INK_PANEL);
    draw_figures(inspector, play, screen);
    draw_timeline(inspector, play, screen);
    draw_keys(inspector, play, screen);
}
