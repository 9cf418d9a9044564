#include "commands/commands.h"
#include "output/film.h"
#include "playtests/map.h"
#include "playtests/playtest.h"

// Over nine hours at 60 a second. A run is stepped several times to draw it.
static const int MOST_TICKS = 2000000;

static bool read_options(FilmOptions *options, const Arguments *arguments, int length,
                         SureError *error)
{
    *options = (FilmOptions){.path = arguments_text(arguments, "output"),
                             .to = length,
                             .fps = 33,
                             .collision = arguments_has(arguments, "collision"),
                             .follow = arguments_has(arguments, "follow")};
    if (!path_has_ending(options->path, ".gif") && !path_has_ending(options->path, ".png")) {
        return app_fail(error, "--output %s: the name must end in .gif or .png", options->path);
    }
    return arguments_size(arguments, "size", &options->width, &options->height, error) &&
           arguments_integer(arguments, "zoom", 1, 16, &options->zoom, error) &&
           arguments_integer(arguments, "fps", 1, 50, &options->fps, error) &&
           arguments_integer(arguments, "from", 0, length, &options->from, error) &&
           arguments_integer(arguments, "to", options->from, length, &options->to, error) &&
           (options->to <= MOST_TICKS ||
            app_fail(error,
                     "a picture reaches to a limit of %d ticks. Choose an earlier end with --to",
                     MOST_TICKS));
}

static int draw_run(Setup **setup)
{
    SureError error;
    FilmOptions options;
    const SetupRequest *request = &(*setup)->request;
    if (!read_options(&options, request->arguments, (int)sure_replay_length(request->input),
                      &error)) {
        return report_error(&error);
    }
    Scene *scene = scene_create(*setup, &error);
    if (!scene) {
        return report_error(&error);
    }
    Run run;
    bool ok = run_open(&run, *setup, &error);
    if (ok && path_has_ending(options.path, ".gif")) {
        ok = film_save_gif(scene, &run, &options, &error);
    } else if (ok) {
        ok = film_save_png(scene, &run, &options, &error);
    }
    run_close(&run);
    scene_destroy(scene);
    return ok ? verdict_report(&run.verdict) : report_error(&error);
}

// With no input, the run is one of no ticks.
static int run_loaded(Setup **setup)
{
    if ((*setup)->request.input) {
        return draw_run(setup);
    }
    SureError error;
    SureReplay *empty = replay_start(*setup, &error);
    if (!empty) {
        return report_error(&error);
    }
    (*setup)->request.input = empty;
    int status = draw_run(setup);
    (*setup)->request.input = NULL;
    sure_replay_destroy(empty);
    return status;
}

static int draw_playtests(const Arguments *arguments)
{
    SureError error;
    FilmOptions options;
    if (!read_options(&options, arguments, MOST_TICKS, &error)) {
        return report_error(&error);
    }
    if (!path_has_ending(options.path, ".png")) {
        app_set_error(&error, "--output %s: a GIF shows one run. Several go on a .png",
                      options.path);
        return report_error(&error);
    }
    return playtests_save_map(arguments, &options);
}

static int run_render(const Arguments *arguments)
{
    if (playtests_are_given(arguments)) {
        return draw_playtests(arguments);
    }
    return replay_run_command(arguments, run_loaded);
}

static const Option OPTIONS[] = {
    {"input", "FILE",
     "The script or replay; - is standard input. Without it, the level alone. Several, or a folder "
     "of replays, give one map of every path and death",
     false},
    {"output", "OUT", "A .gif of the run, or a .png of the level with the path on it", true},
    {"collision", NULL, "Draw the collision over the art", false},
    {"from", "TICK", "Where the picture starts; 0", false},
    {"to", "TICK", "Where it ends; the end of the input", false},
    {"size", "WxH", "The size of a GIF (480x270), or the most that a PNG takes", false},
    {"zoom", "N", "Pixels of the picture to one of the level", false},
    {"fps", "N", "Frames a second of a GIF, up to 50; 33", false},
    {"follow", NULL,
     "Scroll a GIF with the game's camera. Without this the view turns like a page, and the file "
     "is many times smaller",
     false},
    {0}};

const Command RENDER_COMMAND = {
    .name = "render",
    .summary = "Draw a run as a GIF, or as a PNG of the level with the path on it",
    .details = "It needs no display. With no level it draws the built-in forest.",
    .example = "printf '60 right\\n30 right jump\\n' | surefoot render --input - --output run.gif",
    .takes_inputs = true,
    .options = OPTIONS,
    .run = run_render};
