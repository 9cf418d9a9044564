// Shows a margin: as a shade on its slider, and in a sentence for each end.
#include "inspector/inspector.h"
#include "inspector/style.h"
#include "reach/overlays.h"

#include <stdio.h>

// Light enough to read the slider's text through.
static const double SHADE_OPACITY = 0.22;

bool inspector_shows_margin(const Play *play)
{
    RouteState routes = reach_overlay_routes(play);
    return routes != ROUTES_HIDDEN && routes != ROUTES_NO_GOAL;
}

void inspector_shade_margin(const Inspector *inspector, Canvas *screen, Box slider,
                            const Dial *dial)
{
    const MarginResult *result = margin_watch_result(&inspector->margin, dial->tunable);
    if (!result) {
        return;
    }
    int unit = inspector->layout.unit;
    int ends[2];
    for (int i = 0; i < 2; i++) {
        double share = dial_share(dial, result->sides[i].holds);
        ends[i] = slider.x + pixel_round(share * (slider.width - unit));
    }
    Box range = {ends[0], slider.y, ends[1] - ends[0] + unit, slider.height};
    canvas_fill(screen, range, color_fade(INK_MARGIN, SHADE_OPACITY));
    canvas_fill(screen, (Box){range.x, range.y, range.width, unit}, INK_MARGIN);
    for (int i = 0; i < 2; i++) {
        const MarginSide *side = &result->sides[i];
        if (side->limit == LIMIT_LOST) {
            Box stop = {ends[i] + side->direction * unit, slider.y, unit, slider.height};
            canvas_fill(screen, stop, INK_PROBLEM);
        }
    }
}

// The sentences start from where the slider is now, if that is in the range.
static void draw_ends(MarginResult result, const Play *play, Canvas *screen, Box box, int unit)
{
    double value = sure_tuning_get(&play->setup->unscaled, result.tunable->key);
    if (margin_covers(&result, value)) {
        result.value = value;
    }
    for (int i = 0; i < result.side_count; i++) {
        const MarginSide *side = &result.sides[i];
        bool is_open = side->limit == LIMIT_UNKNOWN;
        char words[MARGIN_WORDS_SIZE];
        if (is_open && side->holds == result.value && result.status == SURE_REACH_SEARCHING) {
            snprintf(words, sizeof words, "Finding how far %s can %s...", result.tunable->key,
                     side->direction < 0 ? "fall" : "rise");
        } else {
            margin_words(&result, i, words);
        }
        Color color = is_open ? TEXT_DIM : TEXT_BRIGHT;
        Box half = {box.x, box.y + i * box.height / 2, box.width, box.height / 2};
        Box clip = canvas_clip(screen, half);
        text_draw_wrapped(screen, half, unit, color, false, words);
        canvas_clip(screen, clip);
    }
}

static void write_why_none(const MarginWatch *watch, const Play *play, char *text, size_t room)
{
    RouteState routes = reach_overlay_routes(play);
    if (!watch->selected) {
        snprintf(text, room, "Choose a slider to see how far it can move before a goal is lost");
    } else if (watch->tunable == watch->selected && watch->progress.has_failed) {
        snprintf(text, room, "No margin: %s", watch->progress.error.message);
    } else if (routes == ROUTES_NOT_FOUND) {
        snprintf(text, room, "No margin: a goal is not reached as it is");
    } else {
        snprintf(text, room, "Finding how far %s can move...", watch->selected->key);
    }
}

void inspector_draw_margin_words(const Inspector *inspector, const Play *play, Canvas *screen)
{
    if (!inspector_shows_margin(play)) {
        return;
    }
    const MarginWatch *watch = &inspector->margin;
    int unit = inspector->layout.unit;
    Box box = inspector->layout.margin;
    canvas_fill(screen, box, INK_PANEL);
    box = (Box){box.x + 3 * unit, box.y + 4 * unit, box.width - 6 * unit, box.height - 4 * unit};
    const MarginResult *result = margin_watch_result(watch, watch->selected);
    if (result) {
        draw_ends(*result, play, screen, box, unit);
        return;
    }
    char text[MARGIN_WORDS_SIZE];
    write_why_none(watch, play, text, sizeof text);
    Box clip = canvas_clip(screen, box);
    text_draw_wrapped(screen, box, unit, TEXT_DIM, false, text);
    canvas_clip(screen, clip);
}
