#include "commands/commands.h"
#include "platform/terminal.h"
#include "reach/chart.h"
#include "reach/findings.h"
#include "setup/guard.h"
#include "setup/replays.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// All that one run of the command holds.
typedef struct Job {
    const Arguments *arguments;
    SurveyOptions options;
    SureVec2 *to;
    Arguments other_arguments;
    Setup *setup, *other_setup;
    Survey *survey, *other;
} Job;

static bool check_map_name(const Arguments *arguments, SureError *error)
{
    const char *map = arguments_text(arguments, "map");
    return !map || path_has_ending(map, ".png") ||
           app_fail(error, "--map %s: the name must end in .png", map);
}

// Which goals get a replay is not known before the search, so every name that one could take
// counts.
static bool check_outputs(const Job *job, SureError *error)
{
    const char *replay = arguments_text(job->arguments, "replay");
    int replays = 1;
    if (replay) {
        replays = survey_goal_count(job->setup, &job->options);
    }
    Output *outputs = calloc((size_t)replays + 2, sizeof *outputs);
    char(*names)[SURE_MAX_PATH] = calloc((size_t)replays + 1, sizeof *names);
    bool ok = (outputs && names) || app_fail(error, "out of memory");
    if (ok) {
        int count = 0;
        outputs[count++] = output_of_option(job->arguments, "map");
        outputs[count++] = output_of_option(job->arguments, "replay");
        for (int goal = 1; goal < replays; goal++) {
            numbered_replay_path(replay, goal, names[goal]);
            outputs[count++] = (Output){"replay", names[goal]};
        }
        ok = guard_check(outputs, count, error);
    }
    free(outputs);
    free(names);
    return ok;
}

static bool read_goals(Job *job, SureError *error)
{
    const Arguments *arguments = job->arguments;
    job->options.to = job->to = calloc((size_t)arguments->count + 1, sizeof *job->to);
    bool ok = job->to || app_fail(error, "out of memory");
    for (int i = 0; ok && i < arguments->count; i++) {
        Arguments one = {.given = &arguments->given[i], .count = 1};
        if (arguments_has(&one, "to")) {
            ok = arguments_point(&one, "to", &job->to[job->options.to_count++], error);
        }
    }
    return ok;
}

static bool read_options(Job *job, SureError *error)
{
    const Arguments *arguments = job->arguments;
    SurveyOptions *options = &job->options;
    int megabytes = 2048;
    options->effort = 1;
    options->map = arguments_has(arguments, "map") || arguments_has(arguments, "compare");
    bool ok = read_goals(job, error) && check_map_name(arguments, error) &&
              arguments_integer(arguments, "effort", 0, SURE_MAX_EFFORT, &options->effort, error) &&
              arguments_integer(arguments, "threads", 1, 64, &options->threads, error) &&
              arguments_number(arguments, "time-limit", 0.001, 1e7, &options->time_limit, error) &&
              arguments_integer(arguments, "memory-limit", 1, 1 << 20, &megabytes, error);
    if (arguments_has(arguments, "compare")) {
        options->time_limit /= 2; // for each of the two searches
    }
    options->memory_limit = (size_t)megabytes <= SIZE_MAX >> 20 ? (size_t)megabytes << 20 : 0;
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

static bool search(Job *job, SureError *error)
{
    terminal_catch_interrupt();
    job->survey = survey_create(job->setup, &job->options, error);
    if (!job->survey) {
        return false;
    }
    survey_run(job->survey, "Searching");
    if (!job->other_setup) {
        return true;
    }
    job->other = survey_create(job->other_setup, &job->options, error);
    if (job->other) {
        survey_run(job->other, "Comparing");
    }
    return job->other != NULL;
}

static bool save_replay(const Setup *setup, const SureRoute *route, const char *path,
                        SureError *error)
{
    SureReplay *replay = replay_start(setup, error);
    SureGame game;
    sure_game_init(&game, &setup->game);
    bool ok = replay != NULL;
    for (int i = 0; ok && i < route->tick_count; i++) {
        sure_game_step(&game, &setup->game, route->buttons[i], NULL);
        ok = sure_replay_record(replay, route->buttons[i], &game, error);
    }
    ok = ok && replay_save(replay, path, error);
    sure_replay_destroy(replay);
    return ok;
}

static bool save_replays(const Findings *findings, SureError *error)
{
    const Survey *survey = findings->survey;
    if (findings->replay && survey->result.goals_reached == 0) {
        report_note("no goal was reached, so %s was not written", findings->replay);
    }
    for (int i = 0; i < survey->goal_count; i++) {
        char path[SURE_MAX_PATH];
        if (findings_replay_path(findings, i, path) &&
            !save_replay(survey->setup, &survey->result.routes[i], path, error)) {
            return false;
        }
    }
    return true;
}

static bool save_map(const Job *job, SureError *error)
{
    const char *path = arguments_text(job->arguments, "map");
    Chart chart = {0};
    bool ok = !path || (chart_fill(&chart, job->survey, job->other, error) &&
                        chart_save(&chart, job->setup, path, error));
    chart_free(&chart);
    return ok;
}

// The findings come first, so that a file that cannot be written does not cost the search.
static bool deliver(const Job *job, SureError *error)
{
    terminal_release_interrupt();
    Findings findings = {job->survey, job->other, arguments_text(job->arguments, "replay")};
    bool printed;
    if (arguments_has(job->arguments, "json")) {
        printed = findings_print_json(&findings, error);
    } else {
        printed = findings_print(&findings, error);
    }
    fflush(stdout);
    return printed && save_replays(&findings, error) && save_map(job, error);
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
    job->setup = setup_open(job->arguments, NULL);
    if (!job->setup) {
        return STATUS_BAD_INPUT;
    }
    const char *other = arguments_text(job->arguments, "compare");
    if ((other && !load_other(job, other, &error)) || !check_outputs(job, &error) ||
        !search(job, &error) || !deliver(job, &error)) {
        return report_error(&error);
    }
    if (passes(job->survey) && (!other || passes(job->other))) {
        return STATUS_DONE;
    }
    return STATUS_CHECK_FAILED;
}

static int run_reach(const Arguments *arguments)
{
    Job job = {.arguments = arguments};
    int status = run_job(&job);
    survey_destroy(job.survey);
    survey_destroy(job.other);
    setup_destroy(job.other_setup);
    setup_destroy(job.setup);
    free(job.other_arguments.given);
    free(job.to);
    return status;
}

static const Option OPTIONS[] = {
    {"to", "X,Y",
     "Search for the 16 px square around this point, not for the level's goals; repeatable", false},
    {"replay", "OUT", "Save the route as a replay. Further goals get their number in the name",
     false},
    {"map", "OUT.png", "Draw every place to stand as reached, not reached or a trap", false},
    {"compare", "OTHER.ini", "List what the tuning in this character file gains and loses", false},
    {"json", NULL, "Print the findings as JSON", false},
    {"effort", "N", "From 0, a quick look, to 8; N has cells 1/N the size of the default, 1",
     false},
    {"threads", "N", "One for each core by default", false},
    {"time-limit", "SECONDS", "Stop then, with a partial result", false},
    {"memory-limit", "MB", "The same for memory; 2048", false},
    {0}};

const Command REACH_COMMAND = {
    .name = "reach",
    .summary = "Search for a route to every goal, and map where the hero can get to",
    .details = "It tries real button presses through the real game step. The exit status is 0 when "
               "every goal is reached, and 1 when one is not found. With no goal in the level, it "
               "reports how much of the floor is reached and which entities can be touched. Ctrl-C "
               "ends it with a partial result.",
    .example = "surefoot reach forest --replay route.txt --map map.png",
    .needs_level = true,
    .options = OPTIONS,
    .run = run_reach};
