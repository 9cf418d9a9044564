#include "commands/commands.h"
#include "output/trace.h"
#include "setup/replays.h"

#include <stdio.h>

// `recording` may be NULL.
static bool simulate(const Setup *setup, SureReplay *recording, Verdict *verdict, SureError *error)
{
    const SureReplay *input = setup->request.input;
    SureGame game;
    sure_game_init(&game, &setup->game);
    verdict_check(verdict, input, &game);
    trace_print_header();
    while (game.tick < sure_replay_length(input)) {
        SureButtons buttons = sure_replay_buttons(input, game.tick + 1);
        SureStepResult result;
        sure_game_step(&game, &setup->game, buttons, &result);
        trace_print_row(&game, &result);
        verdict_check(verdict, input, &game);
        if (ferror(stdout)) {
            return app_fail(error, "the trace stops at tick %lld", (long long)game.tick);
        }
        if (recording && !sure_replay_record(recording, buttons, &game, error)) {
            return false;
        }
    }
    return true;
}

static int run_loaded(Setup **setup)
{
    const char *path = arguments_text((*setup)->request.arguments, "record");
    SureError error;
    Verdict verdict = {0};
    SureReplay *recording = path ? replay_start(*setup, &error) : NULL;
    bool ok = (recording || !path) && simulate(*setup, recording, &verdict, &error) &&
              (!path || replay_save(recording, path, &error));
    sure_replay_destroy(recording);
    return ok ? verdict_report(&verdict) : report_error(&error);
}

static int run_sim(const Arguments *arguments)
{
    return replay_run_command(arguments, run_loaded);
}

static const Option OPTIONS[] = {
    {"input", "FILE", "The script or replay; - is standard input", true},
    {"record", "FILE", "Save the run as a replay", false},
    {0}};

const Command SIM_COMMAND = {
    .name = "sim",
    .summary = "Run an input script or a replay, and print the trace as CSV",
    .details = "A line of a script is a number of ticks and what is held during them: left, right, "
               "up, down, jump, up_jump, dash, or x=0.5 for a stick. A replay brings its own "
               "settings, and the exit status is 1 when the run differs from it.",
    .example = "printf '30\\n20 right\\n12 right jump\\n' | surefoot sim forest --input -",
    .needs_level = true,
    .options = OPTIONS,
    .run = run_sim};
