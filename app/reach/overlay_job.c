#include "reach/overlay_job.h"

#include "base/assert.h"
#include "platform/terminal.h"

#include <math.h>

enum {
    STEPS_BETWEEN_LOOKS = 4000,
    MEMORY_LIMIT_MB = 1024 // for each search
};

// How often a map that is filling in is charted again; a huge one waits this many times as long as
// charting it took.
static const double FLOOR_NEWS_SECONDS = 0.1;
static const double FLOOR_NEWS_FACTOR = 10;

// Takes over the chart.
static void publish(OverlayJob *job, Worker *worker, const Progress *progress)
{
    worker_lock(worker);
    Chart unread = job->news.chart;
    job->news = *progress;
    job->has_news = true;
    worker_unlock(worker);
    chart_free(&unread);
}

static Progress progress_of(const Survey *survey, JobKind kind)
{
    const SureReachResult *result = &survey->result;
    Progress progress = {.status = result->status};
    progress.has_answer = result->effort > 0 || result->status != SURE_REACH_SEARCHING;
    bool charted;
    if (kind == JOB_ROUTES) {
        progress.reached = result->goals_reached;
        progress.count = result->goal_count;
        progress.has_answer |= progress.reached == progress.count;
        charted = chart_add_routes(&progress.chart, survey, NULL);
    } else {
        progress.reached = result->places_reached;
        progress.count = result->place_count;
        charted = chart_add_floor(&progress.chart, survey, NULL, 1);
    }
    if (!charted) {
        progress.has_failed = true;
        app_set_error(&progress.error, "out of memory");
    }
    return progress;
}

static void chart_survey(OverlayJob *job, Worker *worker, Survey *survey)
{
    double next_floor_news = 0;
    for (bool more = true; more && worker_may_continue(worker);) {
        SureReachResult before = survey->result;
        more = sure_reach_advance(survey->reach, STEPS_BETWEEN_LOOKS);
        survey->result = sure_reach_result(survey->reach);
        bool is_due = !more || survey->result.effort != before.effort ||
                      survey->result.goals_reached != before.goals_reached ||
                      (job->kind == JOB_FLOOR && terminal_seconds() >= next_floor_news);
        if (is_due && !worker_is_cancelled(worker)) {
            double start = terminal_seconds();
            Progress progress = progress_of(survey, job->kind);
            publish(job, worker, &progress);
            double took = terminal_seconds() - start;
            next_floor_news = start + fmax(FLOOR_NEWS_SECONDS, FLOOR_NEWS_FACTOR * took);
        }
    }
}

// A margin needs routes and not their slack, so the search is left as soon as it has them all.
static bool find_routes(Worker *worker, Survey *survey, SureError *error)
{
    for (bool more = true; more && worker_may_continue(worker);) {
        more = sure_reach_advance(survey->reach, STEPS_BETWEEN_LOOKS);
        survey->result = sure_reach_result(survey->reach);
        if (survey->result.goals_reached == survey->goal_count) {
            return true;
        }
    }
    return app_fail(error, "a goal was not found");
}

static void publish_margin(OverlayJob *job, Worker *worker, const MarginResult *result)
{
    Progress progress = {.status = result->status, .margin = *result};
    for (int i = 0; i < result->side_count; i++) {
        progress.margin.sides[i].runs = (Runs){0};
    }
    publish(job, worker, &progress);
}

static bool widen_margin(OverlayJob *job, Worker *worker, Survey *survey, SureError *error)
{
    const char *key = job->tunable->key;
    if (!margin_tunable(&survey->unscaled, key, error) || !find_routes(worker, survey, error)) {
        return false;
    }
    Margin *margin = margin_create(survey, key, error);
    if (!margin) {
        return false;
    }
    for (bool more = true; more && worker_may_continue(worker);) {
        more = margin_advance(margin, STEPS_BETWEEN_LOOKS);
        publish_margin(job, worker, margin_result(margin));
    }
    margin_destroy(margin);
    return true;
}

static void run_job(Worker *worker, void *context)
{
    OverlayJob *job = context;
    SurveyOptions options = {.map = job->kind == JOB_FLOOR,
                             .effort = 1,
                             .memory_limit = (size_t)MEMORY_LIMIT_MB << 20,
                             .cancelled = worker_is_cancelled,
                             .cancel_context = worker};
    if (job->kind == JOB_MARGIN) {
        options.threads = 1; // the map has the other cores
    }
    Progress failure = {.has_failed = true};
    Survey *survey = survey_create(job->snapshot, &options, &failure.error);
    if (survey && job->kind != JOB_MARGIN) {
        chart_survey(job, worker, survey);
    } else if (!survey || !widen_margin(job, worker, survey, &failure.error)) {
        publish(job, worker, &failure);
    }
    survey_destroy(survey);
}

void overlay_job_start(OverlayJob *job, JobKind kind, const SureTunable *tunable, Setup *setup)
{
    SURE_ASSERT(!job->worker && (kind == JOB_MARGIN) == (tunable != NULL));
    SureError error;
    *job =
        (OverlayJob){.kind = kind, .tunable = tunable, .snapshot = setup_snapshot(setup, &error)};
    if (job->snapshot) {
        job->worker = worker_start(run_job, job, &error);
    }
    if (!job->worker) {
        overlay_job_free(job);
        job->news = (Progress){.has_failed = true, .error = error};
        job->has_news = true;
    }
}

static bool take_news(OverlayJob *job, Progress *progress)
{
    if (!job->has_news) {
        return false;
    }
    chart_free(&progress->chart);
    *progress = job->news;
    job->news = (Progress){0};
    job->has_news = false;
    return true;
}

bool overlay_job_poll(OverlayJob *job, Progress *progress)
{
    if (!job->worker) {
        return take_news(job, progress);
    }
    // Asked first, so that the last news is not lost.
    bool is_done = worker_is_done(job->worker);
    bool has_news = false;
    if (!worker_is_cancelled(job->worker)) {
        worker_lock(job->worker);
        has_news = take_news(job, progress);
        worker_unlock(job->worker);
    }
    if (is_done) {
        overlay_job_free(job);
    }
    return has_news;
}

void overlay_job_cancel(OverlayJob *job)
{
    if (job->worker) {
        worker_cancel(job->worker);
    }
}

void overlay_job_set_paused(OverlayJob *job, bool is_paused)
{
    if (job->worker) {
        worker_set_paused(job->worker, is_paused);
    }
}

void overlay_job_free(OverlayJob *job)
{
    worker_destroy(job->worker);
    setup_destroy(job->snapshot);
    chart_free(&job->news.chart);
    *job = (OverlayJob){0};
}
