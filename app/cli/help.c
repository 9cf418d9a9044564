#include "cli/command.h"

#include <stdio.h>
#include <string.h>

enum {
    PAGE_WIDTH = 80,
    HELP_COLUMN = 22
};

// Prints words from column `indent`, where the cursor already is, and ends the line.
static void print_wrapped(const char *text, int indent)
{
    for (int column = indent; *text; text += strspn(text, " ")) {
        int length = (int)strcspn(text, " ");
        if (column > indent && column + 1 + length > PAGE_WIDTH) {
            column = printf("\n%*s", indent, "") - 1;
        }
        column += printf("%s%.*s", column > indent ? " " : "", length, text);
        text += length;
    }
    putchar('\n');
}

static void print_options(const char *title, const Option *options)
{
    if (options && options->name) {
        printf("\n%s:\n", title);
    }
    for (const Option *option = options; option && option->name; option++) {
        int used = printf("  --%s %s", option->name, option->value ? option->value : "");
        printf("%*s", used < HELP_COLUMN ? HELP_COLUMN - used : 1, "");
        print_wrapped(option->help, HELP_COLUMN);
    }
}

void help_print_program(const Command *const *commands, int count)
{
    puts("Usage: surefoot COMMAND [LEVEL] [OPTIONS]\n\n"
         "Plays, tunes and checks 2D platformer levels. LEVEL is an LDtk project, a Tiled\n"
         "map or world, a text level, a pack, or the built-in forest or cavern.\n\nCommands:");
    for (int i = 0; i < count; i++) {
        print_wrapped(commands[i]->summary, printf("  %-8s", commands[i]->name));
    }
    puts("\nExample:\n  surefoot play my-level.ldtk --preset agile\n\n"
         "surefoot COMMAND --help lists its options. surefoot --version prints the version.\n"
         "Exit status: 0 done, 1 a check did not hold, 2 bad usage or bad input.");
}

void help_print_command(const Command *command)
{
    const char *level = command->needs_level ? "LEVEL" : "[LEVEL]";
    printf("Usage: surefoot %s %s", command->name, command->takes_paths ? "PATH..." : level);
    for (const Option *option = command->options; option && option->name; option++) {
        if (option->required) {
            printf(" --%s %s", option->name, option->value);
        }
    }
    puts(" [OPTIONS]\n");
    print_wrapped(command->summary, 0);
    if (command->details) {
        putchar('\n');
        print_wrapped(command->details, 0);
    }
    print_options("Options", command->options);
    print_options("Options of every command", SHARED_OPTIONS);
    printf("\nExample:\n  %s\n", command->example);
}
