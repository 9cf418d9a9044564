// A search for `play`, made on a thread of its own. Creating, searching, charting and freeing all
// happen there, so a frame only takes what has been found.
#ifndef APP_REACH_OVERLAY_JOB_H
#define APP_REACH_OVERLAY_JOB_H

#include "platform/worker.h"
#include "reach/chart.h"
#include "reach/margin.h"

typedef enum JobKind {
    JOB_ROUTES, // heads for the goals, and charts the routes
    JOB_FLOOR,  // searches everywhere, and charts the places to stand
    JOB_MARGIN  // finds how far a tunable can move
} JobKind;

// What a job has found so far. Zeroed, it is nothing.
typedef struct Progress {
    Chart chart;
    SureReachStatus status;
    int reached, count;  // goals or places
    bool has_answer;     // it has every route, or has been everywhere at least coarsely
    MarginResult margin; // without its routes
    bool has_failed;
    SureError error; // why
} Progress;

// A zeroed one is idle. It must not move while it runs.
typedef struct OverlayJob {
    Worker *worker; // NULL while idle
    Setup *snapshot;
    JobKind kind;
    const SureTunable *tunable;
    Progress news; // under the worker's lock, like the next
    bool has_news;
} OverlayJob;

// Starts an idle job on the setup as it is now. A failure comes as news. Only a margin has a
// tunable.
void overlay_job_start(OverlayJob *job, JobKind kind, const SureTunable *tunable, Setup *setup);

// Call it on every frame. Replaces `progress` and returns true if there is news, of which there is
// none after a cancel. The job becomes idle once its thread has ended.
bool overlay_job_poll(OverlayJob *job, Progress *progress);

// These return at once, and do nothing to an idle job.
void overlay_job_cancel(OverlayJob *job);
void overlay_job_set_paused(OverlayJob *job, bool is_paused);

// Cancels the job and waits until it is idle.
void overlay_job_free(OverlayJob *job);

#endif
