// A search of a loaded level: what it looks for, and what it found.
#ifndef APP_REACH_SURVEY_H
#define APP_REACH_SURVEY_H

#include "setup/setup.h"
#include "surefoot/reach.h"

typedef struct SurveyOptions {
    const SureVec2 *to; // with none, the level's own goals count
    int to_count;
    const SureVec2 *via; // places to visit first, in order
    int via_count;
    bool map; // it maps anyway when there is no goal
    int effort, threads;
    size_t memory_limit;
    double time_limit;                // seconds from survey_create; 0 for none
    bool (*cancelled)(void *context); // may be NULL. Any thread of a search may ask it.
    void *cancel_context;
} SurveyOptions;

// The targets are the goals, then the vias, then the entities that the game takes no account of.
typedef struct Survey {
    const Setup *setup;
    SureRules rules;     // a copy, so that the setup's may change under a search in the background
    SureTuning unscaled; // what they were made from
    SureGameDef game;
    SurveyOptions options; // without `to` and `via`
    bool map;
    SureTarget *targets;
    const SureEntity **entities; // for each target; NULL for a goal that is no entity
    int goal_count, via_count, target_count;
    SureReach *reach;
    SureReachResult result;
    const SureDoubt *doubts; // for its chart to frame; it has none unless they are put here
    int doubt_count;
    const char *ending;     // finished, time_limit, memory_limit or interrupted
    double start, deadline; // in terminal_seconds
} Survey;

// Reads --effort, --threads, --time-limit and --memory-limit.
bool survey_read_limits(SurveyOptions *options, const Arguments *arguments, SureError *error);

// A search of a game with the effort, threads and memory limit of the options.
SureReachDef limited_search(const SureGameDef *game, const SurveyOptions *options);

int survey_goal_count(const Setup *setup, const SurveyOptions *options);

// The setup must outlive the survey.
Survey *survey_create(const Setup *setup, const SurveyOptions *options, SureError *error);
void survey_destroy(Survey *survey);

// A survey with no search of its own, for routes that are known already. It cannot be run.
Survey *survey_create_idle(const Setup *setup, const SurveyOptions *options, SureError *error);

// Makes these the result of an idle survey: one for each goal. They must last as long as it does.
void survey_show_routes(Survey *survey, const SureRoute *routes, SureReachStatus status);

// Searches until the end, Ctrl-C, or the time limit. On a terminal it keeps a progress line that
// starts with `label`.
void survey_run(Survey *survey, const char *label);

// The seconds since a deadline, Ctrl-C or a cancellation; less than 0 before any of them.
double seconds_overdue(const SurveyOptions *options, double deadline);

// The end of an equal share of the time up to a deadline, for the first of several tasks.
double end_of_share(double deadline, int tasks);

// Why a search with this deadline ended: finished, time_limit, memory_limit or interrupted.
const char *ending_name(SureReachStatus status, double deadline);

// What to call a target: its entity's class or name, or else a word for its kind.
const char *survey_name(const Survey *survey, int target);

SureVec2 survey_point(const Survey *survey, int target);

// Only then does it mean anything that it did not reach a place.
static inline bool survey_is_finished(const Survey *survey)
{
    return survey->result.status == SURE_REACH_FINISHED;
}

// The index of the first target that is an ignored entity.
static inline int survey_first_ignored(const Survey *survey)
{
    return survey->goal_count + survey->via_count;
}

// The goal of taking every pickup has none. Its point is the spawn.
static inline bool survey_has_place(const Survey *survey, int target)
{
    return survey->targets[target].kind != SURE_TARGET_FINISH;
}

static inline bool needs_perfect_frame(const SureJump *jump)
{
    return jump->early + jump->late == 0;
}

#endif
