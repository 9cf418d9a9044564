#include "draw/text.h"
#include "reach/chart.h"
#include "reach/overlays.h"

#include <stdlib.h>

enum {
    // The search is paused this often, so that a change of tuning never waits long for it.
    STEPS_A_SLICE = 400000,
    MEMORY_LIMIT_MB = 1024
};

typedef struct ReachOverlay {
    bool shown;
    bool stale; // the survey is for another tuning or level, or there is none
    Survey *survey;
    Chart chart;
    bool chart_is_whole; // it has at least the first pass of some survey
    bool chart_is_old;   // and that is not the present one
} ReachOverlay;

static void *open_overlay(Play *play)
{
    (void)play;
    ReachOverlay *overlay = calloc(1, sizeof *overlay);
    if (overlay) {
        overlay->stale = true;
    }
    return overlay;
}

static void drop_survey(ReachOverlay *overlay)
{
    survey_destroy(overlay->survey);
    overlay->survey = NULL;
}

static void close_overlay(void *self, Play *play)
{
    (void)play;
    ReachOverlay *overlay = self;
    drop_survey(overlay);
    chart_free(&overlay->chart);
    free(overlay);
}

static bool take_event(void *self, Play *play, const Event *event)
{
    ReachOverlay *overlay = self;
    bool ours = event->type == EVENT_KEY && event->down && !event->repeat &&
                (event_shortcut(event) == KEY_LETTER('M') || event->code == KEY_FUNCTION(4)) &&
                !play_is_bound(play, event);
    overlay->shown ^= ours;
    return ours;
}

static void note_change(void *self, Play *play, PlayChange change)
{
    (void)play;
    ReachOverlay *overlay = self;
    if (change == PLAY_RETUNED || change == PLAY_RELOADED) {
        overlay->stale = overlay->chart_is_old = true;
    }
    if (change == PLAY_RELOADED) {
        drop_survey(overlay); // its level is about to be freed
        chart_free(&overlay->chart);
        overlay->chart_is_whole = false;
    }
}

static void start_survey(ReachOverlay *overlay, Play *play)
{
    SurveyOptions options = {
        .map = true, .effort = 1, .memory_limit = (size_t)MEMORY_LIMIT_MB << 20};
    SureError error;
    drop_survey(overlay);
    overlay->survey = survey_create(play->setup, &options, &error);
    overlay->stale = false;
    if (!overlay->survey) {
        play_notice(play, "No reach map: %s", error.message);
    }
}

// The last whole chart stays until there is another, or the map would flicker under a slider.
static void refresh_chart(ReachOverlay *overlay)
{
    Survey *survey = overlay->survey;
    survey->result = sure_reach_result(survey->reach);
    bool whole = survey->result.effort > 0 || survey->result.status != SURE_REACH_SEARCHING;
    if (whole || !overlay->chart_is_whole) {
        chart_fill(&overlay->chart, survey, NULL, NULL);
        overlay->chart_is_whole = whole;
        overlay->chart_is_old = false;
    }
}

static void run_frame(void *self, Play *play, double seconds)
{
    (void)seconds;
    ReachOverlay *overlay = self;
    if (!overlay->shown || (overlay->survey && sure_reach_busy(overlay->survey->reach))) {
        return;
    }
    if (overlay->stale) {
        start_survey(overlay, play);
    }
    if (!overlay->survey) {
        return;
    }
    refresh_chart(overlay);
    if (overlay->survey->result.status == SURE_REACH_SEARCHING) {
        sure_reach_advance_in_background(overlay->survey->reach, STEPS_A_SLICE);
    } else {
        drop_survey(overlay);
    }
}

static void draw_world(void *self, Play *play, const View *view)
{
    const ReachOverlay *overlay = self;
    if (overlay->shown) {
        View bold = *view;
        bold.pen++;
        chart_draw(&overlay->chart, play->setup->level->world, &bold);
    }
}

static void draw_screen(void *self, Play *play, Canvas *screen)
{
    const ReachOverlay *overlay = self;
    if (!overlay->shown) {
        return;
    }
    Chart legend = overlay->chart;
    if (overlay->chart_is_old) {
        legend = (Chart){.inks = legend.inks, .summary = "Searching again..."};
    }
    Box bar = play->stage;
    bar.height = chart_draw_legend(&legend, NULL, bar, play->text_size);
    // It sits on the line of help.
    bar.y += play->stage.height - bar.height - (play->show_help ? 14 * play->text_size : 0);
    canvas_fill(screen, bar, TEXT_BACKING);
    chart_draw_legend(&legend, screen, bar, play->text_size);
}

const Overlay REACH_OVERLAY = {.hint = "M map",
                               .open = open_overlay,
                               .close = close_overlay,
                               .event = take_event,
                               .frame = run_frame,
                               .changed = note_change,
                               .draw_world = draw_world,
                               .draw_screen = draw_screen};
