#include "output/info.h"
#include "commands/commands.h"
#include "setup/guard.h"

static bool print_info(const Setup *setup, SureError *error)
{
    if (arguments_has(setup->request.arguments, "json")) {
        return info_print_json(setup, error);
    }
    info_print_text(setup);
    return true;
}

static int run_info(const Arguments *arguments)
{
    Setup *setup = setup_open(arguments, NULL);
    if (!setup) {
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
