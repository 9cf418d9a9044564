#include "base/assert.h"
#include "check/page.h"
#include "check/rows.h"
#include "commands/commands.h"
#include "platform/folder.h"
#include "platform/parallel.h"
#include "platform/terminal.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static bool prepare_folder(const Arguments *arguments, const char *option, char full[SURE_MAX_PATH],
                           SureError *error)
{
    const char *path = arguments_text(arguments, option);
    if (!path) {
        return true;
    }
    if (!folder_create(path, error)) {
        return app_fail(error, "--%s %s", option, error->message);
    }
    return (folder_exists(path) && path_from_root(path, full)) ||
           app_fail(error, "--%s %s: that is not a folder", option, path);
}

static bool read_options(Game *game, const Arguments *arguments, SureError *error)
{
    CheckOptions *options = &game->options;
    *options = (CheckOptions){.arguments = arguments,
                              .characters = &game->characters,
                              .survey.threads = parallel_core_count(),
                              .deadline = HUGE_VAL,
                              .proofs = arguments_text(arguments, "proofs"),
                              .report = arguments_text(arguments, "report")};
    if (!survey_read_limits(&options->survey, arguments, error)) {
        return false;
    }
    if (options->survey.time_limit > 0) {
        options->deadline = terminal_seconds() + options->survey.time_limit;
        options->survey.time_limit = 0;
    }
    // A mistake in an option is told once, and not for every stage.
    return setup_check_options(arguments, error) &&
           prepare_folder(arguments, "proofs", game->proofs_path, error) &&
           prepare_folder(arguments, "report", game->report_path, error) &&
           (!options->report || page_check_folder(options->report, error));
}

// The key of an option that is the first --margin to name its tunable, or else NULL.
static const char *margin_key(const Arguments *arguments, int index)
{
    const Argument *given = arguments->given;
    const char *key = given[index].value;
    SURE_ASSERT(key);
    if (strcmp(given[index].name, "margin") != 0) {
        return NULL;
    }
    for (int i = 0; i < index; i++) {
        if (strcmp(given[i].name, "margin") == 0 && strcmp(given[i].value, key) == 0) {
            return NULL;
        }
    }
    return key;
}

static bool check_margin_keys(const Game *game, int *count, SureError *error)
{
    const Arguments *arguments = game->options.arguments;
    for (int i = 0; i < arguments->count; i++) {
        const char *key = margin_key(arguments, i);
        if (key && !game_margin_check_key(game, key, error)) {
            return false;
        }
        *count += key != NULL;
    }
    return true;
}

// Each gets an equal share of the time that is left.
static bool find_margins(Game *game, GameMargins *margins, int count, SureError *error)
{
    const Arguments *arguments = game->options.arguments;
    bool ok = true;
    for (int i = 0; ok && i < arguments->count; i++) {
        const char *key = margin_key(arguments, i);
        ok = !key || game_margins_add(margins, game, key,
                                      end_of_share(game->options.deadline, count--), error);
    }
    return ok;
}

static bool print_rows(const Game *game, const GameMargins *margins, SureError *error)
{
    notes_print(game);
    if (arguments_has(game->options.arguments, "json")) {
        return rows_print_json(game, margins, error);
    }
    return rows_print(game, margins, error);
}

// Proofs are saved before the margins, which may take long. A file that cannot be written does not
// cost the rows.
static int check_game(Game *game, GameMargins *margins)
{
    SureError error;
    int margin_count = 0;
    if (!game_load(game, &error) || !check_margin_keys(game, &margin_count, &error) ||
        !game_search(game, &error)) {
        return report_error(&error);
    }
    SureError save_error;
    bool is_saved = game_save(game, &save_error);
    if (!find_margins(game, margins, margin_count, &error) || !print_rows(game, margins, &error)) {
        return report_error(&error);
    }
    if (!is_saved || (game->options.report && !page_save(game, margins, &save_error))) {
        return report_error(&save_error);
    }
    if (game_count(game, STAGE_BROKEN) > 0) {
        return STATUS_BAD_INPUT;
    }
    return game_is_finished(game) ? STATUS_DONE : STATUS_CHECK_FAILED;
}

static int run_check(const Arguments *arguments)
{
    Game game = {0};
    GameMargins margins = {0};
    SureError error;
    terminal_catch_interrupt();
    int status =
        read_options(&game, arguments, &error) ? check_game(&game, &margins) : report_error(&error);
    free(margins.items);
    game_free(&game);
    return status;
}

static const Option OPTIONS[] = {
    {"proofs", "DIR", "Keep each stage's replay here, and try it before searching", false},
    {"report", "DIR", "Write index.html here, with each stage's verdict, doubts, map and route",
     false},
    {"margin", "KEY",
     "Say how far this tunable can move before a stage is lost, and which; repeatable", false},
    {"json", NULL, "Print the stages as JSON", false},
    {"effort", "N", "Of each search: from 0, a quick look, to 8; 1", false},
    {"threads", "N", "One for each core by default", false},
    {"time-limit", "SECONDS", "Stop searching then; it is for the whole game", false},
    {"memory-limit", "MB", "For all searches together; 2048", false},
    {0}};

const Command CHECK_COMMAND = {
    .name = "check",
    .summary = "Prove that every stage of a game can be finished",
    .details = "A PATH is a level, or a folder that is searched for levels. Each stage gets a row "
               "with the first verdict that applies: broken, no_spawn, no_goal, doubtful, "
               "not_found or finished. The exit status is 0 when there are stages and all are "
               "finished, 2 when a file is broken, and 1 otherwise. Ctrl-C ends it with a partial "
               "result.",
    .example = "surefoot check levels --proofs proofs --report report",
    .takes_paths = true,
    .options = OPTIONS,
    .run = run_check};
