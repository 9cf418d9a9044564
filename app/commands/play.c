#include "play/play.h"
#include "commands/commands.h"
#include "output/trace.h"
#include "setup/guard.h"

#include <stdio.h>

static bool run_frames(Play *play, SureError *error)
{
    for (double seconds = 0; !play->quit; seconds = window_present(play->window, &play->screen)) {
        if (!play_frame(play, seconds, error)) {
            return false;
        }
    }
    return true;
}

// A path that cannot be written is better found out before the run than after it. A file that is
// already there is left alone until then, and so is a stream.
static bool try_recording(const Play *play, const char *path, SureError *error)
{
    return !play->recording || sure_files_exist(NULL, path) || sure_file_identity(path).is_stream ||
           replay_save(play->recording, path, error);
}

static bool save_recording(const Play *play, const char *path, SureError *error)
{
    if (!play->recording) {
        return true;
    }
    // A file that was dropped on the window, or that a reloaded level names, may be at the path.
    char spare[SURE_MAX_PATH];
    if (!guard_check(&(Output){"record", path}, 1, error)) {
        report_note("%s", error->message);
        int number = 2;
        do {
            snprintf(spare, sizeof spare, "run-%d.replay", number++);
        } while (sure_file_stamp(spare) != 0);
        path = spare;
    }
    if (!replay_save(play->recording, path, error)) {
        return false;
    }
    report_note("recorded %lld ticks in %s", (long long)sure_replay_length(play->recording), path);
    return true;
}

static int run_loaded(Setup **setup)
{
    const Arguments *arguments = (*setup)->request.arguments;
    const char *path = arguments_text(arguments, "record");
    SureError error;
    Play *play = play_open(*setup, &error);
    if (!play) {
        return report_error(&error);
    }
    bool ok = try_recording(play, path, &error);
    if (ok) {
        if (arguments_has(arguments, "trace")) {
            trace_print_header(1);
        }
        ok = run_frames(play, &error);
        ok = save_recording(play, path, &error) && ok;
    }
    int status = ok ? verdict_report(&play->verdict) : report_error(&error);
    *setup = play_close(play);
    return status;
}

static int run_play(const Arguments *arguments)
{
    if (arguments_has(arguments, "quit") && !arguments_has(arguments, "input")) {
        report_note("--quit ends the game with its --input, and there is none");
        return STATUS_BAD_INPUT;
    }
    return replay_run_command(arguments, run_loaded);
}

static const Option OPTIONS[] = {
    {"record", "FILE", "On leaving, save the run since the last restart as a replay", false},
    {"input", "FILE", "Play a replay or a script, and then hand over the controls", false},
    {"quit", NULL, "Leave when the input ends", false},
    {"trace", NULL, "Print the trace while playing, as sim does", false},
    {"size", "WxH", "The size of the window", false},
    {0}};

const Command PLAY_COMMAND = {
    .name = "play",
    .summary = "Play a level in a window; with none, the built-in forest",
    .details = "Arrows or WASD move, Space jumps, Shift dashes and X sprints; so does a gamepad. P "
               "pauses, R "
               "restarts, N goes to the next stage, C shows the collision, F11 fills the screen "
               "and Escape leaves.",
    .example = "surefoot play my-level.ldtk --preset agile --record run.replay",
    .starts_in_a_stage = true,
    .opens_without_ground = true,
    .options = OPTIONS,
    .run = run_play};
