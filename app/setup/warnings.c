// What a command says about a setup that loaded, but may not be what was meant.
#include "setup/packed.h"

#include <math.h>
#include <string.h>

// No --scale is suggested for tiles within this factor of the size that the presets are for.
static const double NEAR_ENOUGH = 1.5;

static void warn_of_unused_options(const Arguments *arguments)
{
    for (const Option *option = SHARED_OPTIONS; option->name; option++) {
        if (arguments_has(arguments, option->name) && strcmp(option->name, "character") != 0) {
            report_note("warning: --%s is not used, since a replay brings its own settings",
                        option->name);
        }
    }
}

static void tell_of_found_character(const Setup *setup)
{
    const SetupRequest *request = &setup->request;
    if (setup->passed_over.status != SURE_OK) {
        report_note("warning: %s. The replay runs without that file", setup->passed_over.message);
    } else if (request->character_is_found) {
        bool is_replay = request->input && sure_replay_header(request->input);
        report_note("using %s%s", request->character,
                    is_replay ? " for the hero's looks; the replay brings its own settings" : "");
    }
}

static void tell_of_stages(const Setup *setup)
{
    const SureProject *project = setup->stages;
    if (!project || arguments_has(setup->request.arguments, "plain")) {
        return;
    }
    if (*setup->stage_name) {
        report_note("this is %s, one of %d stages. --stage NAME chooses another, and --stage all "
                    "joins them",
                    setup->stage_name, project->stage_count);
    } else {
        report_note("this file has %d stages, from %s to %s, and is read as one world. --stage "
                    "NAME chooses one",
                    project->stage_count, project->stages[0].name,
                    project->stages[project->stage_count - 1].name);
    }
}

static void print_warnings(const Setup *setup)
{
    tell_of_found_character(setup);
    tell_of_stages(setup);
    for (int i = 0; setup->character && i < setup->character->warning_count; i++) {
        report_note("warning: %s", setup->character->warnings[i]);
    }
    const SureReplay *input = setup->request.input;
    bool is_replay = input && sure_replay_header(input);
    bool has_spawn = is_replay || arguments_has(setup->request.arguments, "spawn");
    for (int i = 0; i < setup->level->warning_count; i++) {
        // Advice that has been taken is left out.
        if (!has_spawn || !strstr(setup->level->warnings[i], "use --spawn")) {
            report_note("warning: %s", setup->level->warnings[i]);
        }
    }
    char warning[PACKED_WARNING_SIZE];
    for (int i = 0; packed_warning(setup, i, warning); i++) {
        report_note("warning: %s", warning);
    }
    if (is_replay) {
        warn_of_unused_options(setup->request.arguments);
    }
    const SureLevel *level = setup->level;
    if (level->spawn_guessed && !arguments_has(setup->request.arguments, "spawn") &&
        !(input && sure_replay_header(input))) {
        report_note("warning: the hero starts at %g,%g: %s. --spawn X,Y chooses another",
                    level->spawn.x, level->spawn.y, level->spawn_reason);
    }
    for (const SureGameDef *def = setup->defs; def < setup->defs + setup->players; def++) {
        SureGame game;
        if (!sure_game_init(&game, def)) {
            report_note(
                "warning: the spawn at %g,%g is inside a solid; choose another with --spawn",
                def->spawn.x, def->spawn.y);
        }
    }
}

// A replay was recorded with its answers, `info` lists the doubts in full, and a text level cannot
// be misread: it can only lack a spawn or a goal.
static void count_doubts(const Setup *setup)
{
    const SetupRequest *request = &setup->request;
    int count = setup->level->doubt_count;
    if (count > 0 && !(request->input && sure_replay_header(request->input)) &&
        strcmp(request->arguments->command->name, "info") != 0 &&
        strcmp(setup->level->format, "text") != 0) {
        report_note("%d doubt%s about how the level was read; `surefoot info` lists %s", count,
                    count == 1 ? "" : "s", count == 1 ? "it" : "them");
    }
}

void setup_print_warnings(const Setup *setup)
{
    print_warnings(setup);
    count_doubts(setup);
}

Setup *setup_open(const Arguments *arguments, const SureReplay *input)
{
    SetupRequest request = setup_request(arguments);
    request.input = input;
    SureError error;
    Setup *setup = setup_load(&request, &error);
    if (!setup && !input && arguments->command->opens_without_ground) {
        setup = setup_load_groundless(arguments);
        if (setup) {
            report_note("warning: %s, or click it", error.message);
        }
    }
    if (!setup) {
        report_error(&error);
        return NULL;
    }
    setup_print_warnings(setup);
    if (input && !sure_replay_check_level(input, setup->level->world, &error)) {
        report_note("warning: %s", error.message);
    }
    return setup;
}

// A sprite has room round the body, and is about two tiles tall.
double setup_marker_scale(const SureLevel *level)
{
    for (int i = 0; i < level->entity_count; i++) {
        if (level->entities[i].meaning == SURE_MEANS_SPAWN && level->entities[i].drawn) {
            return round(level->entities[i].bounds.height / (2 * USUAL_TILE));
        }
    }
    return 0;
}

double setup_suggested_scale(const Setup *setup)
{
    const SureReplay *input = setup->request.input;
    double scale = setup->level->tile_size.y / USUAL_TILE;
    bool chosen = setup->rules.tuning.body.height != USUAL_HEIGHT ||
                  arguments_has(setup->request.arguments, "scale") ||
                  (input && sure_replay_header(input));
    return chosen || (scale < NEAR_ENOUGH && scale > 1 / NEAR_ENOUGH) ? 0 : scale;
}
