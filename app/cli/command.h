// Commands and their options, as tables that drive both parsing and --help.
//
// A command lives in one file of commands/, which defines a Command. commands/commands.c lists
// them.
#ifndef APP_CLI_COMMAND_H
#define APP_CLI_COMMAND_H

#include "cli/report.h"

// A table of options ends with a zeroed entry.
typedef struct Option {
    const char *name;  // without its dashes
    const char *value; // the word for its value in the help, such as FILE; NULL for a switch
    const char *help;
    bool required;
} Option;

typedef struct Arguments Arguments;

typedef struct Command {
    const char *name;
    const char *summary; // one line
    const char *details; // may be NULL; the help breaks it into lines
    const char *example;
    bool needs_level;          // otherwise LEVEL may be left out
    bool starts_in_a_stage;    // of a file of several, and not in all of them as one world
    bool opens_without_ground; // so that a click can say what is solid
    bool takes_paths;          // several, of levels or folders, in place of LEVEL
    bool takes_inputs;         // several .replay files after one --input, as from a wildcard
    const Option *options;     // its own; every command also takes SHARED_OPTIONS
    int (*run)(const Arguments *arguments); // returns the exit status
} Command;

extern const Option SHARED_OPTIONS[];

// An option as it was given. A switch has the value "".
typedef struct Argument {
    const char *name, *value;
} Argument;

// A parsed command line. Its strings are those that were parsed.
struct Arguments {
    const Command *command;
    const char *level;  // NULL when it was left out
    const char **paths; // every word that is no option; the first is `level`
    Argument *given;    // in order
    int count, path_count;
    bool help;
};

// Parses the words after the command's name. Call arguments_free whether or not it succeeds.
bool arguments_parse(Arguments *arguments, const Command *command, int count, char **words,
                     SureError *error);
void arguments_free(Arguments *arguments);

// The last value given for an option, or NULL.
const char *arguments_text(const Arguments *arguments, const char *name);
bool arguments_has(const Arguments *arguments, const char *name);

// These leave `value` as it is when the option was not given.
bool arguments_number(const Arguments *arguments, const char *name, double least, double most,
                      double *value, SureError *error);
bool arguments_integer(const Arguments *arguments, const char *name, int least, int most,
                       int *value, SureError *error);
bool arguments_size(const Arguments *arguments, const char *name, int *width, int *height,
                    SureError *error);
bool arguments_point(const Arguments *arguments, const char *name, SureVec2 *value,
                     SureError *error);

// Whether a file's extension, in any case, is one given in lower case, such as ".gif".
bool path_has_ending(const char *path, const char *ending);

// Finds which of several names a mistyped word is nearest to. Start from {.word = ...}.
typedef struct Suggestion {
    const char *word;
    const char *best; // NULL while none is near
    int distance;
} Suggestion;

void suggestion_offer(Suggestion *suggestion, const char *name);

void help_print_program(const Command *const *commands, int count);
void help_print_command(const Command *command);

#endif
