#include "commands/commands.h"
#include "platform/terminal.h"
#include "reach/chart.h"
#include "reach/crossings.h"
#include "reach/progress.h"
#include "reach/proofs.h"

#include <float.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    STEPS_BETWEEN_LOOKS = 200000
};

// The share of a time limit that margins and near misses leave for drawing a map.
static const double MAP_SHARE = 0.1;

// All that one run of the command holds.
typedef struct Job {
    const Arguments *arguments;
    SurveyOptions options;
    SureVec2 *to, *via;
    double deadline;        // of the whole command, in terminal_seconds
    double load_seconds;    // that the level took
    double near_miss_steps; // in millions; below 0 for the usual
    Arguments other_arguments;
    Setup *setup, *other_setup;
    Survey *survey, *other;
    const SureTunable **margin_tunables;
    Margin **margins;
    int margin_count;
    NearMiss *near_miss;
} Job;

static bool check_map_name(const Arguments *arguments, SureError *error)
{
    const char *map = arguments_text(arguments, "map");
    return !map || path_has_ending(map, ".png") ||
           app_fail(error, "--map %s: the name must end in .png", map);
}

static bool check_outputs(const Job *job, SureError *error)
{
    return proofs_check_names(arguments_text(job->arguments, "replay"),
                              arguments_text(job->arguments, "map"),
                              survey_goal_count(job->setup, &job->options), job->margin_tunables,
                              job->margin_count, error);
}

// Reads every use of an option that takes a point.
static bool read_points(const Arguments *arguments, const char *name, SureVec2 **points, int *count,
                        SureError *error)
{
    *points = calloc((size_t)arguments->count + 1, sizeof **points);
    bool ok = *points || app_fail(error, "out of memory");
    for (int i = 0; ok && i < arguments->count; i++) {
        Arguments one = {.given = &arguments->given[i], .count = 1};
        if (arguments_has(&one, name)) {
            ok = arguments_point(&one, name, &(*points)[(*count)++], error);
        }
    }
    return ok;
}

// A tunable that is asked for twice counts once.
static bool add_margin(Job *job, const char *key, SureError *error)
{
    const SureTunable *tunable = margin_tunable(&job->setup->unscaled, key, error);
    if (!tunable) {
        return app_fail(error, "--margin %s: %s", key, error->message);
    }
    for (int i = 0; i < job->margin_count; i++) {
        if (job->margin_tunables[i] == tunable) {
            return true;
        }
    }
    job->margin_tunables[job->margin_count++] = tunable;
    return true;
}

static bool read_margins(Job *job, SureError *error)
{
    const Arguments *arguments = job->arguments;
    job->margin_tunables = calloc((size_t)arguments->count + 1, sizeof(const SureTunable *));
    job->margins = calloc((size_t)arguments->count + 1, sizeof(Margin *));
    bool ok = (job->margin_tunables && job->margins) || app_fail(error, "out of memory");
    for (int i = 0; ok && i < arguments->count; i++) {
        if (strcmp(arguments->given[i].name, "margin") == 0) {
            ok = add_margin(job, arguments->given[i].value, error);
        }
    }
    return ok;
}

static bool check_has_goal(const Job *job, SureError *error)
{
    static const char *const needing[] = {"margin", "via"};
    for (int i = 0; i < COUNT_OF(needing); i++) {
        if (arguments_has(job->arguments, needing[i]) &&
            survey_goal_count(job->setup, &job->options) == 0) {
            return app_fail(error, "--%s needs a goal, and %s has none. --to X,Y gives it one",
                            needing[i], job->setup->request.level);
        }
    }
    return true;
}

static bool read_options(Job *job, SureError *error)
{
    const Arguments *arguments = job->arguments;
    SurveyOptions *options = &job->options;
    options->map = arguments_has(arguments, "map") || arguments_has(arguments, "compare");
    bool ok =
        read_points(arguments, "to", &job->to, &options->to_count, error) &&
        read_points(arguments, "via", &job->via, &options->via_count, error) &&
        arguments_number(arguments, "near-miss-steps", 0, 1e6, &job->near_miss_steps, error) &&
        check_map_name(arguments, error) && survey_read_limits(options, arguments, error);
    options->to = job->to;
    options->via = job->via;
    job->deadline = options->time_limit > 0 ? terminal_seconds() + options->time_limit : HUGE_VAL;
    return ok;
}

// The other tuning is that file alone. Only when it names no preset does it start from ours.
static bool load_other(Job *job, const char *path, SureError *error)
{
    const Arguments *ours = job->arguments;
    Arguments *theirs = &job->other_arguments;
    *theirs = (Arguments){.command = ours->command, .level = ours->level};
    theirs->given = calloc((size_t)ours->count + 1, sizeof(Argument));
    if (!theirs->given) {
        return app_fail(error, "out of memory");
    }
    for (int i = 0; i < ours->count; i++) {
        if (strcmp(ours->given[i].name, "set") != 0 && strcmp(ours->given[i].name, "preset") != 0) {
            theirs->given[theirs->count++] = ours->given[i];
        }
    }
    SetupRequest request = {.arguments = theirs, .level = ours->level, .character = path};
    // Another hero is still in the same game, whose surefoot.ini says what the level holds.
    if (job->setup->request.character_is_found) {
        request.level_rules = job->setup->character;
    }
    job->other_setup = setup_load(&request, error);
    if (job->other_setup && !job->other_setup->character->preset) {
        theirs->given[theirs->count++] = (Argument){"preset", job->setup->preset};
        setup_destroy(job->other_setup);
        job->other_setup = setup_load(&request, error);
    }
    return job->other_setup != NULL;
}

static Survey *run_survey(const Job *job, const Setup *setup, int tasks, const char *label,
                          SureError *error)
{
    SurveyOptions options = job->options;
    if (isfinite(job->deadline)) {
        options.time_limit = fmax(end_of_share(job->deadline, tasks) - terminal_seconds(), DBL_MIN);
    }
    Survey *survey = survey_create(setup, &options, error);
    if (survey) {
        survey_run(survey, label);
        survey->deadline = job->deadline; // for all that follows
    }
    return survey;
}

static bool search(Job *job, SureError *error)
{
    job->survey = run_survey(job, job->setup, job->other_setup ? 2 : 1, "Searching", error);
    if (!job->survey || !job->other_setup) {
        return job->survey != NULL;
    }
    job->other = run_survey(job, job->other_setup, 1, "Comparing", error);
    return job->other != NULL;
}

static Margin *find_margin(const Survey *survey, const SureTunable *tunable, SureError *error)
{
    Margin *margin = margin_create(survey, tunable->key, error);
    while (margin && margin_advance(margin, STEPS_BETWEEN_LOOKS)) {
        progress_show("The margin of %s: %.1f million steps", tunable->key,
                      (double)margin_result(margin)->steps / 1e6);
    }
    progress_clear();
    return margin;
}

// A search that was cut short has not missed anything.
static uint64_t near_miss_budget(const Job *job)
{
    const Survey *survey = job->survey;
    if (!survey_is_finished(survey) || survey->result.goals_reached == survey->goal_count) {
        return 0;
    }
    if (job->near_miss_steps < 0) {
        return near_miss_usual_budget(survey);
    }
    return (uint64_t)(job->near_miss_steps * 1e6);
}

// Finds the margins and then the near miss. Each gets an equal share of the time that is left.
static bool ask_what_if(Job *job, SureError *error)
{
    double deadline = job->deadline;
    if (arguments_has(job->arguments, "map")) {
        deadline -= MAP_SHARE * job->options.time_limit;
    }
    uint64_t budget = near_miss_budget(job);
    Survey survey = *job->survey;
    for (int i = 0; i < job->margin_count; i++) {
        survey.deadline = end_of_share(deadline, job->margin_count - i + (budget > 0));
        job->margins[i] = find_margin(&survey, job->margin_tunables[i], error);
        if (!job->margins[i]) {
            return false;
        }
    }
    if (budget == 0) {
        return true;
    }
    survey.deadline = deadline;
    job->near_miss = near_miss_find(&survey, budget, job->load_seconds, error);
    return job->near_miss != NULL;
}

static bool save_map(const Job *job, SureError *error)
{
    const char *path = arguments_text(job->arguments, "map");
    return !path || chart_save_map(job->survey, job->other, job->options.memory_limit, path, error);
}

static bool print_findings(const Job *job, Findings *findings, SureError *error)
{
    allowance_begin_phase(findings->allowance);
    crossings_add_all(&findings->crossings, job->survey, findings->allowance);
    allowance_begin_phase(findings->allowance);
    bool printed;
    if (findings->crossings.texts.lacks_memory) {
        printed = app_fail(error, "out of memory");
    } else if (arguments_has(job->arguments, "json")) {
        printed = findings_print_json(findings, error);
    } else {
        printed = findings_print(findings, error);
    }
    doubt_list_free(&findings->crossings);
    fflush(stdout);
    if (findings->replay && job->survey->result.goals_reached == 0) {
        report_note("no goal was reached, so %s was not written", findings->replay);
    }
    return printed;
}

// A stream takes its replays after the findings. It may wait for ever for a reader, so Ctrl-C ends
// the program again.
static bool deliver_to_stream(const Job *job, Findings *findings, SureError *error)
{
    terminal_release_interrupt();
    bool ok = print_findings(job, findings, error) && proofs_save(findings, error);
    if (findings->allowance->left_out[PART_REPLAYS]) {
        report_note("there was no time for the replays from goal %d on", findings->goals_saved + 1);
    }
    return ok;
}

// Files are saved first, so that the findings name only those that there was time for. One that
// cannot be written does not cost the findings.
static bool deliver_to_files(const Job *job, Findings *findings, SureError *error)
{
    bool saved = proofs_save(findings, error);
    return print_findings(job, findings, error) && saved;
}

static bool deliver(const Job *job, SureError *error)
{
    Allowance allowance = allowance_create(job->deadline, job->options.memory_limit);
    Findings findings = {.survey = job->survey,
                         .other = job->other,
                         .margins = job->margins,
                         .margin_count = job->margin_count,
                         .near_miss = job->near_miss,
                         .replay = arguments_text(job->arguments, "replay"),
                         .goals_saved = job->survey->goal_count,
                         .allowance = &allowance};
    if (findings.replay && sure_file_identity(findings.replay).is_stream) {
        return deliver_to_stream(job, &findings, error) && save_map(job, error);
    }
    return deliver_to_files(job, &findings, error) && save_map(job, error);
}

// With no goal to go by, a survey passes by being complete.
static bool passes(const Survey *survey)
{
    if (survey->goal_count > 0) {
        return survey->result.goals_reached == survey->goal_count;
    }
    return survey->result.status == SURE_REACH_FINISHED;
}

static int run_job(Job *job)
{
    SureError error;
    if (!read_options(job, &error)) {
        return report_error(&error);
    }
    double start = terminal_seconds();
    job->setup = setup_open(job->arguments, NULL);
    job->load_seconds = terminal_seconds() - start;
    if (!job->setup) {
        return STATUS_BAD_INPUT;
    }
    const char *other = arguments_text(job->arguments, "compare");
    if (!read_margins(job, &error) || !check_has_goal(job, &error) ||
        (other && !load_other(job, other, &error)) || !check_outputs(job, &error)) {
        return report_error(&error);
    }
    terminal_catch_interrupt();
    if (!search(job, &error) || !ask_what_if(job, &error) || !deliver(job, &error)) {
        return report_error(&error);
    }
    if (passes(job->survey) && (!other || passes(job->other))) {
        return STATUS_DONE;
    }
    return STATUS_CHECK_FAILED;
}

static int run_reach(const Arguments *arguments)
{
    Job job = {.arguments = arguments, .near_miss_steps = -1};
    int status = run_job(&job);
    near_miss_destroy(job.near_miss);
    for (int i = 0; i < job.margin_count; i++) {
        margin_destroy(job.margins[i]);
    }
    free(job.margins);
    free(job.margin_tunables);
    survey_destroy(job.survey);
    survey_destroy(job.other);
    setup_destroy(job.other_setup);
    setup_destroy(job.setup);
    free(job.other_arguments.given);
    free(job.to);
    free(job.via);
    return status;
}

static const Option OPTIONS[] = {
    {"to", "X,Y",
     "Search for the 16 px square around this point, not for the level's goals; repeatable", false},
    {"via", "X,Y", "Touch the 16 px square around this point on the way; repeatable, in order",
     false},
    {"margin", "KEY",
     "Say how far this tunable can move each way before a goal is lost; repeatable", false},
    {"replay", "OUT",
     "Save the route as a replay. Further goals, the ends of margins and near misses get a label "
     "in the name",
     false},
    {"map", "OUT.png", "Draw every place to stand as reached, not reached or a trap", false},
    {"compare", "OTHER.ini", "List what the tuning in this character file gains and loses", false},
    {"json", NULL, "Print the findings as JSON", false},
    {"effort", "N", "From 0, a quick look, to 8; N has cells 1/N the size of the default, 1",
     false},
    {"near-miss-steps", "N",
     "Millions of steps for what nearly worked; 0 for none. Twice the search's, from 4 to 12",
     false},
    {"threads", "N", "One for each core by default", false},
    {"time-limit", "SECONDS", "Stop then, with a partial result", false},
    {"memory-limit", "MB", "The same for memory; 2048", false},
    {0}};

const Command REACH_COMMAND = {
    .name = "reach",
    .summary = "Search for a route to every goal, and map where the hero can get to",
    .details = "It tries real button presses through the real game step. The exit status is 0 when "
               "every goal is reached, and 1 when one is not found; it then looks for one change "
               "that would give a route. With no goal in the level, it "
               "reports how much of the floor is reached and which entities can be touched. Ctrl-C "
               "ends it with a partial result.",
    .example = "surefoot reach forest --replay route.txt --map map.png",
    .needs_level = true,
    .options = OPTIONS,
    .run = run_reach};
