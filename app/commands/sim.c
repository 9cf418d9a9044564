#include "commands/commands.h"
#include "output/trace.h"
#include "playtests/playtest.h"

#include <stdio.h>

static bool check_written(const Run *run, SureError *error)
{
    return !ferror(stdout) ||
           app_fail(error, "the trace stops at tick %lld", (long long)run_tick_of(run));
}

// `recording` may be NULL.
static bool simulate(Run *run, SureReplay *recording, SureError *error)
{
    int players = run->setup->players;
    trace_print_header(players);
    while (run_tick_of(run) < sure_replay_length(run->setup->request.input)) {
        run_step(run);
        trace_print_rows(run->games, run->results, players);
        if (!check_written(run, error)) {
            return false;
        }
        if (recording &&
            !sure_replay_record_crowd(recording, run->buttons, run->games, players, error)) {
            return false;
        }
    }
    return true;
}

static int run_loaded(Setup **setup)
{
    const char *path = arguments_text((*setup)->request.arguments, "record");
    SureError error;
    Run run = {0};
    SureReplay *recording = path ? replay_start(*setup, &error) : NULL;
    bool ok = (recording || !path) && run_open(&run, *setup, &error) &&
              simulate(&run, recording, &error) && (!path || replay_save(recording, path, &error));
    sure_replay_destroy(recording);
    run_close(&run);
    return ok ? verdict_report(&run.verdict) : report_error(&error);
}

static bool trace_playtest(Playtest *playtest, void *has_header, SureError *error)
{
    if (!*(bool *)has_header) {
        trace_print_header_of_inputs();
        *(bool *)has_header = true;
    }
    const Run *run = &playtest->run;
    while (playtest_step(playtest)) {
        trace_print_rows_of_input(run->games, run->results, run->setup->players, playtest->path);
        if (!check_written(run, error)) {
            return false;
        }
    }
    return true;
}

static int trace_playtests(const Arguments *arguments)
{
    if (arguments_has(arguments, "record")) {
        SureError error;
        app_set_error(&error, "--record saves one run, so it takes one --input");
        return report_error(&error);
    }
    bool has_header = false;
    return playtests_visit(arguments, trace_playtest, &has_header);
}

static int run_sim(const Arguments *arguments)
{
    if (playtests_are_given(arguments)) {
        return trace_playtests(arguments);
    }
    return replay_run_command(arguments, run_loaded);
}

static const Option OPTIONS[] = {
    {"input", "FILE",
     "The script or replay; - is standard input. Several, or a folder of replays, give one trace "
     "with the columns player and input, and a line on how each ended",
     true},
    {"record", "FILE", "Save the run as a replay", false},
    {0}};

const Command SIM_COMMAND = {
    .name = "sim",
    .summary = "Run an input script or a replay, and print the trace as CSV",
    .details = "A line of a script is a number of ticks and what is held during them: left, right, "
               "up, down, jump, up_jump, dash, sprint, or x=0.5 for a stick. A | goes between "
               "players. A replay brings its own "
               "settings, and the exit status is 1 when the run differs from it.",
    .example = "printf '30\\n20 right\\n12 right jump\\n' | surefoot sim forest --input -",
    .needs_level = true,
    .takes_inputs = true,
    .options = OPTIONS,
    .run = run_sim};
