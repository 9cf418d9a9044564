#include "commands/commands.h"

#include "setup/guard.h"

#include <stdio.h>
#include <string.h>

static const Command *const COMMANDS[] = {
    &INIT_COMMAND,  &PLAY_COMMAND,  &SIM_COMMAND,    &RENDER_COMMAND, &INFO_COMMAND,
    &REACH_COMMAND, &CHECK_COMMAND, &EXPORT_COMMAND, &PACK_COMMAND,
};

static const Command *find_command(const char *name)
{
    Suggestion suggestion = {.word = name};
    for (int i = 0; i < COUNT_OF(COMMANDS); i++) {
        if (strcmp(COMMANDS[i]->name, name) == 0) {
            return COMMANDS[i];
        }
        suggestion_offer(&suggestion, COMMANDS[i]->name);
    }
    if (suggestion.best) {
        report_note("'%s' is not a command; did you mean %s?", name, suggestion.best);
    } else {
        report_note("'%s' is not a command; surefoot --help lists them", name);
    }
    return NULL;
}

static int run_command(const Command *command, int count, char **words)
{
    Arguments arguments;
    SureError error;
    int status = STATUS_DONE;
    if (!arguments_parse(&arguments, command, count, words, &error)) {
        status = report_error(&error);
        fprintf(stderr, "Example: %s\nMore:    surefoot %s --help\n", command->example,
                command->name);
    } else if (arguments.help) {
        help_print_command(command);
    } else {
        status = command->run(&arguments);
    }
    guard_forget();
    arguments_free(&arguments);
    return status;
}

static int dispatch(int count, char **words)
{
    if (count < 1) {
        report_note("a command is needed. Try surefoot play, or surefoot --help");
        return STATUS_BAD_INPUT;
    }
    if (strcmp(words[0], "--version") == 0) {
        printf("surefoot %s\n", sure_version());
        return STATUS_DONE;
    }
    bool help = !strcmp(words[0], "--help") || !strcmp(words[0], "-h") || !strcmp(words[0], "help");
    if (help && count == 1) {
        help_print_program(COMMANDS, COUNT_OF(COMMANDS));
        return STATUS_DONE;
    }
    const Command *command = find_command(words[help]);
    if (command && help) {
        help_print_command(command);
        return STATUS_DONE;
    }
    return command ? run_command(command, count - 1, words + 1) : STATUS_BAD_INPUT;
}

int commands_run(int count, char **words)
{
    int status = dispatch(count, words);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        report_note("could not write to standard output");
        return STATUS_BAD_INPUT;
    }
    return status;
}
