#include "output/info.h"
#include "commands/commands.h"
#include "setup/guard.h"

#include <string.h>

static bool print_info(const Setup *setup, SureError *error)
{
    if (arguments_has(setup->request.arguments, "json")) {
        return info_print_json(setup, error);
    }
    info_print_text(setup);
    return true;
}

// A level with nothing solid is refused, but its first doubt says what the ground may be.
static void suggest_ground(const Arguments *arguments)
{
    Setup *setup = setup_load_groundless(arguments);
    if (setup) {
        const SureDoubt *doubt = &setup->level->doubts[0];
        for (int i = 0; i < doubt->choice_count; i++) {
            if (i != doubt->as_read) {
                report_note("%s --rule '%s'", i == 0 ? "try" : " or", doubt->choices[i].rule);
            }
        }
    }
    setup_destroy(setup);
}

static int run_info(const Arguments *arguments)
{
    Setup *setup = setup_open(arguments, NULL);
    if (!setup) {
        suggest_ground(arguments);
        return STATUS_BAD_INPUT;
    }
    SureError error;
    int status = STATUS_DONE;
    if (!guard_check(NULL, 0, &error) || !print_info(setup, &error)) {
        status = report_error(&error);
    }
    setup_destroy(setup);
    return status;
}

static const Option OPTIONS[] = {
    {"json", NULL, "Print it as JSON, with every entity and its properties", false}, {0}};

const Command INFO_COMMAND = {
    .name = "info",
    .summary = "Say what was read from a level: its size, its spawn, what is solid and why",
    .details =
        "It also lists what was ignored, and each thing with its place and settings. Add --rule, "
        "--solid or one of its siblings to see what that would change.",
    .example = "surefoot info forest",
    .needs_level = true,
    .options = OPTIONS,
    .run = run_info};
