// Draws over the level: the trail, what follows a rewind, and the jumps that the hero could make.
#include "inspector/inspector.h"
#include "inspector/style.h"

#include <math.h>

// px: a replayed tick that ends within this of where it first did gets no dot.
static const double SAME_PLACE = 0.01;

#define TRAIL_SECONDS 5
#define INK_SHADOW 0xb011121eU

// Dark edges keep a path readable over any art.
static void draw_dot(const View *view, SureVec2 point, double radius, Color color)
{
    SureVec2 center = view_point(view, point);
    canvas_disc(view->canvas, center, radius + view->pen,
                color_fade(INK_SHADOW, (color >> 24) / 255.0));
    canvas_disc(view->canvas, center, radius, color);
}

static void draw_stroke(const View *view, SureVec2 from, SureVec2 to, int thickness, Color color)
{
    canvas_line(view->canvas, view_point(view, from), view_point(view, to), thickness, color);
}

static SureVec2 feet_at(const History *history, SureTick tick)
{
    return history_at(history, tick)->game.hero.mover.position;
}

// The ticks after `from`, up to `to`. With `fades`, it grows out of nothing.
static void draw_run(const History *history, const View *view, SureTick from, SureTick to,
                     int thickness, Color color, bool fades)
{
    for (SureTick tick = from + 1; tick <= to; tick++) {
        double strength = fades ? fmin(1, 2.0 * (double)(tick - from) / (double)(to - from)) : 1;
        if (!history_at(history, tick)->leapt) {
            draw_stroke(view, feet_at(history, tick - 1), feet_at(history, tick), thickness,
                        color_fade(color, strength));
        }
    }
}

static void draw_marks(const Inspector *inspector, const View *view, SureTick from, SureTick to)
{
    int unit = inspector->layout.unit;
    Box last_label = {0};
    for (SureTick tick = from + 1; tick <= to; tick++) {
        const HelpMark *mark = help_mark(history_at(&inspector->history, tick)->helped);
        if (!mark) {
            continue;
        }
        SureVec2 feet = feet_at(&inspector->history, tick - 1);
        SureVec2 point = view_point(view, feet);
        int width = text_width(mark->name, unit) + 4 * unit;
        Box label = {pixel_round(point.x) - width / 2, pixel_round(point.y) + 5 * unit, width,
                     TEXT_LINE * unit};
        draw_dot(view, feet, 2.5 * unit, mark->color);
        if (box_intersect(label, last_label).width <= 0 ||
            box_intersect(label, last_label).height <= 0) {
            canvas_panel(view->canvas, label, unit, TEXT_BACKING);
            text_in_box(view->canvas, label, ALIGN_CENTER, unit, mark->color, mark->name);
            last_label = label;
        }
    }
}

// The path as it will now go, over dots where it first went.
static void draw_future(const Inspector *inspector, const Play *play, const View *view)
{
    const History *history = &inspector->history;
    int unit = inspector->layout.unit;
    int stride = 1 + play->clock.tick_rate / 60;
    for (SureTick tick = play->game.tick; tick <= history->last; tick++) {
        SureVec2 played = history_at(history, tick)->played;
        SureVec2 feet = feet_at(history, tick);
        if (tick % stride == 0 && fabs(played.x - feet.x) + fabs(played.y - feet.y) > SAME_PLACE) {
            draw_dot(view, played, 0.75 * unit, TEXT_BRIGHT);
        }
    }
    draw_run(history, view, play->game.tick, history->last, unit + 3 * view->pen, INK_SHADOW,
             false);
    draw_run(history, view, play->game.tick, history->last, unit + view->pen, INK_FUTURE, false);
    draw_dot(view, feet_at(history, history->last), 2 * unit, INK_FUTURE);
}

static void draw_arc(const View *view, int unit, const SureGame *game, const SureGameDef *def,
                     bool full, Color color)
{
    Arc arc;
    measure_arc(game, def, full, &arc);
    for (int i = 1; i < arc.count; i++) {
        draw_dot(view, arc.points[i], (i + 1 < arc.count ? 0.8 : 2) * unit, color);
    }
}

// From where the hero stands, or last stood, so that a jump can be seen to follow its arc.
static void draw_arcs(const Inspector *inspector, const Play *play, const View *view)
{
    const History *history = &inspector->history;
    SureTick tick = play->game.tick;
    while (tick >= history->first &&
           !(history_at(history, tick)->game.hero.mover.flags & SURE_MOVER_ON_FLOOR)) {
        tick--;
    }
    if (tick < history->first) {
        return;
    }
    int unit = inspector->layout.unit;
    const SureGame *game = &history_at(history, tick)->game;
    SureGameDef def = play->setup->game;
    if (def.rules->tuning.glide.speed < SURE_UNLIMITED) {
        draw_arc(view, unit, game, &def, true, color_fade(INK_FULL_JUMP, 0.4));
    }
    SureRules plain = rules_without_glide(def.rules);
    def.rules = &plain;
    draw_arc(view, unit, game, &def, false, INK_SHORT_JUMP);
    draw_arc(view, unit, game, &def, true, INK_FULL_JUMP);
}

void inspector_draw_paths(const Inspector *inspector, const Play *play, const View *view)
{
    const History *history = &inspector->history;
    SureTick now = play->game.tick;
    SureTick from = now - (SureTick)TRAIL_SECONDS * play->clock.tick_rate;
    from = from > history->first ? from : history->first;
    draw_run(history, view, from, now, inspector->layout.unit, color_fade(TEXT_BRIGHT, 0.8), true);
    if (inspector_is_rewound(inspector, play)) {
        draw_future(inspector, play, view);
    } else {
        draw_arcs(inspector, play, view);
    }
    draw_marks(inspector, view, from, history->last);
}
