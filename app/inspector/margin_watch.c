#include "inspector/margin_watch.h"

#include "inspector/tuner.h"
#include "reach/overlays.h"

// The selection follows the mouse, so a slider that is only passed over starts nothing.
static const double REST_SECONDS = 0.25;

static void drop_margin(MarginWatch *watch)
{
    overlay_job_cancel(&watch->job);
    watch->tunable = NULL;
    watch->progress = (Progress){0};
}

const MarginResult *margin_watch_result(const MarginWatch *watch, const SureTunable *tunable)
{
    const MarginResult *result = &watch->progress.margin;
    return tunable && watch->tunable == tunable && result->side_count == 2 ? result : NULL;
}

bool margin_covers(const MarginResult *result, double value)
{
    return value >= result->sides[0].holds && value <= result->sides[1].holds;
}

// A value that has a route outside the margin is the start of another.
static bool needs_new_margin(const MarginWatch *watch, const Play *play)
{
    if (watch->tunable != watch->selected) {
        return true;
    }
    const SureTuning *tuning = &play->setup->unscaled;
    const MarginResult *result = margin_watch_result(watch, watch->tunable);
    return tunings_differ_in(&watch->start, tuning, watch->tunable) &&
           !(result && margin_covers(result, sure_tuning_get(tuning, watch->tunable->key)));
}

void margin_watch_frame(MarginWatch *watch, Play *play, const SureTunable *selected, double seconds)
{
    watch->rest = selected == watch->selected ? watch->rest + seconds : 0;
    watch->selected = selected;
    overlay_job_poll(&watch->job, &watch->progress);
    RouteState routes = reach_overlay_routes(play);
    if (selected && routes == ROUTES_FOUND && watch->rest >= REST_SECONDS &&
        needs_new_margin(watch, play)) {
        drop_margin(watch);
        if (!watch->job.worker) {
            watch->tunable = selected;
            watch->start = play->setup->unscaled;
            overlay_job_start(&watch->job, JOB_MARGIN, selected, play->setup);
        }
    }
    // The route comes first.
    bool may_work = routes == ROUTES_FOUND || routes == ROUTES_NOT_FOUND;
    overlay_job_set_paused(&watch->job, !may_work || selected != watch->tunable);
}

static bool only_its_slider_moved(const MarginWatch *watch, const SureTuning *tuning)
{
    const char *key = watch->tunable->key;
    SureTuning moved = watch->start;
    if (tunings_differ_in(&moved, tuning, watch->tunable) &&
        !sure_tuning_set(&moved, key, sure_tuning_get(tuning, key), NULL)) {
        return false;
    }
    for (int i = 0; i < sure_tunable_count(); i++) {
        if (tunings_differ_in(&moved, tuning, sure_tunable_at(i))) {
            return false;
        }
    }
    return true;
}

void margin_watch_changed(MarginWatch *watch, const Play *play, PlayChange change)
{
    if (change != PLAY_RETUNED && change != PLAY_RELOADED) {
        return;
    }
    watch->rest = 0;
    if (watch->tunable &&
        (change == PLAY_RELOADED || !only_its_slider_moved(watch, &play->setup->unscaled))) {
        drop_margin(watch);
    }
}

void margin_watch_free(MarginWatch *watch)
{
    overlay_job_free(&watch->job);
}
