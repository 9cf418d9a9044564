#include "cli/print.h"
#include "commands/commands.h"
#include "init/draft.h"
#include "init/editor.h"
#include "platform/folder.h"
#include "setup/nearby.h"

#include <string.h>

// The options of every command that the new file would not keep.
static const char *const UNUSED_OPTIONS[] = {"preset", "character", "set",   "spawn",
                                             "level",  "stage",     "plain", "hz"};

static bool check_usage(const Arguments *arguments, SureError *error)
{
    for (int i = 0; i < COUNT_OF(UNUSED_OPTIONS); i++) {
        if (arguments_has(arguments, UNUSED_OPTIONS[i])) {
            return app_fail(error, "init does not take --%s: it keeps only --scale and rules",
                            UNUSED_OPTIONS[i]);
        }
    }
    if (arguments_has(arguments, "editor")) {
        return true;
    }
    if (arguments_has(arguments, "extensions")) {
        return app_fail(error, "--extensions needs --editor");
    }
    return arguments->level || app_fail(error, "init needs a LEVEL, or --editor");
}

static void print_next_steps(const Draft *draft, const char *path, const char *level)
{
    int doubts = questions_count(&draft->questions);
    print_text("Wrote %s: a scale of %g, and a body of %g x %g px.\n", path, draft->scale,
               draft->body.x, draft->body.y);
    for (int i = 0; i < draft->move_count; i++) {
        print_text("It switches on %s, for the level's %s.\n", draft->moves[i].key,
                   draft->moves[i].thing);
    }
    print_text("Open it, put in your hero's figures");
    if (doubts > 0) {
        print_text(", and answer %d doubt%s", doubts, doubts == 1 ? "" : "s");
    }
    const char *quote = strpbrk(level, " '&();") ? "\"" : "";
    print_text(". Then run:\n");
    print_text("  surefoot check %s%s%s\n", quote, level, quote);
}

static bool write_character_file(const Arguments *arguments, const char *path, SureError *error)
{
    char above[SURE_MAX_PATH];
    bool hides_another = nearby_character_file(arguments->level, above);
    Draft draft;
    bool ok = draft_make(&draft, arguments, error) && draft_save(&draft, path, error);
    if (ok && hides_another) {
        report_note("warning: %s was in use here. The new file takes its place, rules and all, for "
                    "the levels in and below its folder; remove it to go back",
                    above);
    }
    if (ok) {
        print_next_steps(&draft, path, arguments->level);
    }
    draft_free(&draft);
    return ok;
}

static bool start_game(const Arguments *arguments, SureError *error)
{
    const char *level = arguments->level;
    if (!sure_files_exist(NULL, level)) {
        return app_fail(error, "%s: %s. init needs one of your level files", level,
                        folder_exists(level) ? "that is a folder" : "there is no such file");
    }
    char path[SURE_MAX_PATH];
    if (!sure_path_resolve(level, NEARBY_FILE_NAME, path, sizeof path, error)) {
        return false;
    }
    // Someone who asks for the editor's key has a file already, or none beside this level by
    // choice.
    char found[SURE_MAX_PATH];
    if (arguments_has(arguments, "editor") && nearby_character_file(level, found)) {
        print_text("Keeping %s.\n", found);
        return true;
    }
    if (sure_files_exist(NULL, path)) {
        return app_fail(error,
                        "%s already exists, and init never replaces a file. surefoot info lists "
                        "the doubts that are left",
                        path);
    }
    return write_character_file(arguments, path, error);
}

static int run_init(const Arguments *arguments)
{
    SureError error;
    if (!check_usage(arguments, &error) || (arguments->level && !start_game(arguments, &error))) {
        return report_error(&error);
    }
    if (!arguments_has(arguments, "editor")) {
        return STATUS_DONE;
    }
    bool installed = editor_install_in_tiled(arguments_text(arguments, "extensions"), &error);
    editor_print_ldtk_commands(arguments->level);
    return installed ? STATUS_DONE : report_error(&error);
}

static const Option OPTIONS[] = {
    {"editor", NULL, "Install the extension for Tiled, and print the custom commands for LDtk",
     false},
    {"extensions", "DIR", "Where that goes, such as a Tiled project's own; the user's by default",
     false},
    {0}};

const Command INIT_COMMAND = {
    .name = "init",
    .summary = "Start a game's surefoot.ini, or set up a key in Tiled and LDtk",
    .details = "The file goes beside the level, and never replaces one. It has the scale, a body "
               "that fits the spawn, the figures to take from your game, and each doubt as a "
               "choice of commented lines. Of the options of every command, it takes --scale and "
               "the rules.",
    .example = "surefoot init levels/world.ldtk",
    .options = OPTIONS,
    .run = run_init};
