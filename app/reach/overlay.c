// The map in `play`. After a change it looks for the routes first, and then maps the floor. What
// was found before the change stays until it is replaced, and is drawn as old.
#include "draw/text.h"
#include "reach/overlay_job.h"
#include "reach/overlays.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// Changes that come closer together than this are one drag of a slider.
static const double DRAG_GAP_SECONDS = 0.3;

// In a drag, a search for a value that the slider has left is given this long, or this many times
// as long as the last answer took.
static const double LEAST_PATIENCE_SECONDS = 1;
static const double PATIENCE_FACTOR = 2;

// The floor waits for the routes no longer than this.
static const double ROUTES_HEAD_START_SECONDS = 2;

typedef struct ReachOverlay {
    bool shown;
    char level[SURE_MAX_PATH]; // that the charts are of
    double since_change;       // seconds on show, like the next two
    double route_search_age, last_answer_took;

    OverlayJob route_job, floor_job;
    bool wants_routes, wants_floor; // no job has been started since the last change
    Progress routes, floor;
    Chart old_floor; // until `floor` has an answer
} ReachOverlay;

static bool has_goals(const Play *play)
{
    return survey_goal_count(play->setup, &(SurveyOptions){0}) > 0;
}

static void forget(Progress *progress)
{
    chart_free(&progress->chart);
    *progress = (Progress){0};
}

static void enter_level(ReachOverlay *overlay, const Play *play)
{
    snprintf(overlay->level, sizeof overlay->level, "%s", play->setup->level_path);
    forget(&overlay->routes);
    forget(&overlay->floor);
    chart_free(&overlay->old_floor);
}

static void *open_overlay(Play *play)
{
    ReachOverlay *overlay = calloc(1, sizeof *overlay);
    if (overlay) {
        enter_level(overlay, play);
        overlay->wants_routes = overlay->wants_floor = true;
    }
    return overlay;
}

static void close_overlay(void *self, Play *play)
{
    (void)play;
    ReachOverlay *overlay = self;
    overlay_job_free(&overlay->route_job);
    overlay_job_free(&overlay->floor_job);
    forget(&overlay->routes);
    forget(&overlay->floor);
    chart_free(&overlay->old_floor);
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

// Keeps the picture of the routes, as old, and none of their claims.
static void age_routes(Progress *routes)
{
    Chart chart = routes->chart;
    chart_make_old(&chart);
    *routes = (Progress){.chart = chart};
}

// A map that had not been everywhere does not replace an older one that had.
static void age_floor(ReachOverlay *overlay)
{
    if (overlay->old_floor.count == 0) {
        chart_free(&overlay->old_floor);
        overlay->old_floor = overlay->floor.chart;
        overlay->floor.chart = (Chart){0};
        chart_make_old(&overlay->old_floor);
    }
    forget(&overlay->floor);
}

static void note_change(void *self, Play *play, PlayChange change)
{
    ReachOverlay *overlay = self;
    if (change != PLAY_RETUNED && change != PLAY_RELOADED) {
        return;
    }
    // If every change cancelled it, a slider that keeps moving would never get a route.
    bool is_drag =
        overlay->shown && change == PLAY_RETUNED && overlay->since_change < DRAG_GAP_SECONDS;
    if (!is_drag || overlay->routes.has_answer) {
        overlay_job_cancel(&overlay->route_job);
    }
    overlay_job_cancel(&overlay->floor_job);
    age_routes(&overlay->routes);
    age_floor(overlay);
    if (strcmp(overlay->level, play->setup->level_path) != 0) {
        enter_level(overlay, play);
    }
    overlay->wants_routes = overlay->wants_floor = true;
    overlay->since_change = 0;
}

static bool poll_job(OverlayJob *job, Progress *progress, Play *play)
{
    bool has_news = overlay_job_poll(job, progress);
    if (has_news && progress->has_failed) {
        play_notice(play, "No reach map: %s", progress->error.message);
    }
    return has_news;
}

// A search that a drag has left behind runs only until it has something to show.
static void wind_up_old_search(ReachOverlay *overlay, bool has_news)
{
    double patience = fmax(LEAST_PATIENCE_SECONDS, PATIENCE_FACTOR * overlay->last_answer_took);
    if (overlay->routes.has_answer || overlay->since_change >= DRAG_GAP_SECONDS ||
        overlay->route_search_age >= patience) {
        overlay_job_cancel(&overlay->route_job);
    }
    if (has_news) {
        age_routes(&overlay->routes);
    }
}

static void update_routes(ReachOverlay *overlay, Play *play)
{
    bool had_answer = overlay->routes.has_answer;
    bool has_news = poll_job(&overlay->route_job, &overlay->routes, play);
    if (overlay->routes.has_answer && !had_answer) {
        overlay->last_answer_took = overlay->route_search_age;
    }
    if (!overlay->wants_routes) {
        return;
    }
    wind_up_old_search(overlay, has_news);
    if (!has_goals(play)) {
        forget(&overlay->routes);
    } else if (overlay->shown && !overlay->route_job.worker) {
        overlay_job_start(&overlay->route_job, JOB_ROUTES, NULL, play->setup);
        overlay->wants_routes = false;
        overlay->route_search_age = 0;
    }
}

static void update_floor(ReachOverlay *overlay, Play *play)
{
    poll_job(&overlay->floor_job, &overlay->floor, play);
    if (overlay->floor.has_answer) {
        chart_free(&overlay->old_floor);
    }
    bool is_its_turn = !has_goals(play) || overlay->routes.has_answer ||
                       overlay->since_change >= ROUTES_HEAD_START_SECONDS;
    if (overlay->shown && overlay->wants_floor && is_its_turn && !overlay->floor_job.worker) {
        overlay_job_start(&overlay->floor_job, JOB_FLOOR, NULL, play->setup);
        overlay->wants_floor = false;
    }
}

static void run_frame(void *self, Play *play, double seconds)
{
    ReachOverlay *overlay = self;
    if (overlay->shown) {
        overlay->since_change += seconds;
        overlay->route_search_age += seconds;
    }
    update_routes(overlay, play);
    update_floor(overlay, play);
    overlay_job_set_paused(&overlay->route_job, !overlay->shown);
    overlay_job_set_paused(&overlay->floor_job, !overlay->shown);
}

static void draw_world(void *self, Play *play, const View *view)
{
    const ReachOverlay *overlay = self;
    if (!overlay->shown) {
        return;
    }
    const SureWorld *world = play->setup->level->world;
    View bold = *view;
    bold.pen++;
    // The old colours show wherever the new search has not yet been.
    Chart floor = overlay->floor.chart;
    if (overlay->old_floor.count > 0) {
        floor.inks &= ~(1U << INK_NOT_REACHED);
    }
    chart_draw(&overlay->old_floor, world, &bold);
    chart_draw(&floor, world, &bold);
    chart_draw(&overlay->routes.chart, world, &bold);
}

static void describe_routes(const Progress *routes, char *text, size_t room)
{
    const char *state = chart_state_words(routes->status);
    if (routes->has_failed) {
        snprintf(text, room, "No search for a route");
    } else if (routes->reached == 0 && !routes->has_answer) {
        snprintf(text, room, "Searching for a route");
    } else {
        snprintf(text, room, "%d of %d goal%s reached%s", routes->reached, routes->count,
                 routes->count == 1 ? "" : "s", routes->reached < routes->count ? state : "");
    }
}

static void describe_floor(const ReachOverlay *overlay, char *text, size_t room)
{
    const Progress *floor = &overlay->floor;
    if (floor->has_failed) {
        snprintf(text, room, "No map");
    } else if (floor->count == 0 && !floor->has_answer) {
        snprintf(text, room, "Mapping the floor");
    } else {
        snprintf(text, room, "%d%% of the floor%s", chart_percent(floor->reached, floor->count),
                 chart_state_words(floor->status));
    }
}

static void draw_screen(void *self, Play *play, Canvas *screen)
{
    const ReachOverlay *overlay = self;
    if (!overlay->shown) {
        return;
    }
    // The usual inks stay listed, or the legend would jump about under a slider.
    Chart legend = {.inks = PLACE_INKS | overlay->routes.chart.inks};
    if (has_goals(play)) {
        legend.inks |= 1U << INK_ROUTE | 1U << INK_OLD_ROUTE | 1U << INK_JUMP;
    }
    char routes[64];
    char floor[48];
    describe_routes(&overlay->routes, routes, sizeof routes);
    describe_floor(overlay, floor, sizeof floor);
    if (has_goals(play)) {
        snprintf(legend.summary, sizeof legend.summary, "%s. %s", routes, floor);
    } else {
        snprintf(legend.summary, sizeof legend.summary, "No goal. %s", floor);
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

RouteState reach_overlay_routes(const Play *play)
{
    const ReachOverlay *overlay = play_overlay(play, &REACH_OVERLAY);
    if (!overlay || !has_goals(play)) {
        return ROUTES_NO_GOAL;
    }
    const Progress *routes = &overlay->routes;
    if (!overlay->shown) {
        return ROUTES_HIDDEN;
    }
    if (routes->has_answer && routes->reached == routes->count) {
        return ROUTES_FOUND;
    }
    if (routes->has_failed || routes->status != SURE_REACH_SEARCHING) {
        return ROUTES_NOT_FOUND;
    }
    return ROUTES_SEARCHING;
}
