#include "cli/command.h"

#include "base/ascii.h"
#include "base/spelling.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

const Option SHARED_OPTIONS[] = {
    {"preset", "NAME", "Start from snappy (the default), momentum, agile or acrobat", false},
    {"character", "FILE",
     "An INI file: body, tuning, camera, sheet, sounds, bindings and rules. Without it, the "
     "surefoot.ini beside the level or nearest above it",
     false},
    {"set", "KEY=VALUE", "One tunable, such as jump.air_jumps=1; repeatable", false},
    {"scale", "N", "Multiply the hero's lengths and speeds, for tiles that are not 16 px", false},
    {"spawn", "X,Y", "Where the feet start", false},
    {"stage", "NAME", "One stage of an LDtk project or a Tiled world; or all, as one world", false},
    {"level", "NAME", "One LDtk level or map of a Tiled world, with its corner at 0,0", false},
    {"solid", "WHAT",
     "Count WHAT as solid: a layer, class, property or IntGrid name, or LAYER:IDS such as "
     "Tiles:3,7-9; repeatable",
     false},
    {"one-way", "WHAT", "Count WHAT as one-way platforms", false},
    {"ladder", "WHAT", "Count WHAT as ladders", false},
    {"hazard", "WHAT", "Count WHAT as hazards", false},
    {"ignore", "WHAT", "Count WHAT as decoration", false},
    {"goal", "WHAT", "Count WHAT as a goal; also edge:right, or all for every pickup", false},
    {"rule", "RULE",
     "Say what something in the level is, as in 'spring = Jumper with height=80'; repeatable",
     false},
    {"plain", NULL, "Turn mechanics off: no springs, keys, doors or other things", false},
    {"hz", "N", "Ticks a second; 60", false},
    {0}};

enum {
    LONGEST_NAME = 40,
    MOST_TYPING_MISTAKES = 2 // in a word that still gets a suggestion
};

void suggestion_offer(Suggestion *suggestion, const char *name)
{
    int distance = sure_spelling_distance(suggestion->word, strlen(suggestion->word), name);
    if (distance <= MOST_TYPING_MISTAKES &&
        (!suggestion->best || distance < suggestion->distance)) {
        suggestion->best = name;
        suggestion->distance = distance;
    }
}

// `word` is what follows the dashes, up to the end or an equals sign.
static const Option *find_option(const Command *command, const char *word, SureError *error)
{
    char name[LONGEST_NAME + 1] = "";
    size_t length = strcspn(word, "=");
    memcpy(name, word, length < LONGEST_NAME ? length : LONGEST_NAME);
    Suggestion suggestion = {.word = name};
    const Option *tables[] = {command->options, SHARED_OPTIONS};
    for (int i = 0; i < COUNT_OF(tables); i++) {
        for (const Option *option = tables[i]; option && option->name; option++) {
            if (strcmp(option->name, name) == 0) {
                return option;
            }
            suggestion_offer(&suggestion, option->name);
        }
    }
    if (suggestion.best) {
        app_set_error(error, "%s has no option --%s; did you mean --%s?", command->name, name,
                      suggestion.best);
    } else {
        app_set_error(error, "%s has no option --%s", command->name, name);
    }
    return NULL;
}

// Takes the option at words[*at], and the word after it when that is its value.
static bool take_option(Arguments *arguments, int count, char **words, int *at, SureError *error)
{
    const char *word = words[*at];
    if (word[1] != '-') {
        return app_fail(error, "%s is not an option: they start with two dashes", word);
    }
    const Option *option = find_option(arguments->command, word + 2, error);
    if (!option) {
        return false;
    }
    const char *equals = strchr(word, '=');
    const char *value = equals ? equals + 1 : "";
    if (!option->value && equals) {
        return app_fail(error, "--%s takes no value", option->name);
    }
    if (option->value && !equals && *at + 1 < count && strncmp(words[*at + 1], "--", 2) != 0) {
        value = words[++*at];
    }
    if (option->value && !*value) {
        return app_fail(error, "--%s needs a value: --%s %s", option->name, option->name,
                        option->value);
    }
    arguments->given[arguments->count++] = (Argument){option->name, value};
    return true;
}

static bool check_required(const Arguments *arguments, SureError *error)
{
    const Command *command = arguments->command;
    if (command->takes_paths && !arguments->level) {
        return app_fail(error, "%s needs a PATH: a level, or a folder of levels", command->name);
    }
    if (command->needs_level && !arguments->level) {
        return app_fail(error, "%s needs a LEVEL: a file, or the built-in forest or cavern",
                        command->name);
    }
    for (const Option *option = command->options; option && option->name; option++) {
        if (option->required && !arguments_has(arguments, option->name)) {
            return app_fail(error, "%s needs --%s %s", command->name, option->name, option->value);
        }
    }
    return true;
}

// Whether a word that is no option goes with the --input before it, and is not the level.
static bool is_further_input(const Arguments *arguments, const char *word)
{
    const char *last = arguments->count > 0 ? arguments->given[arguments->count - 1].name : NULL;
    return arguments->command->takes_inputs && last && strcmp(last, "input") == 0 &&
           path_has_ending(word, ".replay");
}

bool arguments_parse(Arguments *arguments, const Command *command, int count, char **words,
                     SureError *error)
{
    *arguments = (Arguments){.command = command};
    arguments->given = calloc((size_t)count + 1, sizeof *arguments->given);
    arguments->paths = calloc((size_t)count + 1, sizeof *arguments->paths);
    if (!arguments->given || !arguments->paths) {
        return app_fail(error, "out of memory");
    }
    bool options_ended = false;
    for (int at = 0; at < count; at++) {
        const char *word = words[at];
        bool is_path = options_ended || word[0] != '-' || word[1] == '\0';
        if (is_path && is_further_input(arguments, word)) {
            arguments->given[arguments->count++] = (Argument){"input", word};
        } else if (is_path) {
            if (arguments->level && !command->takes_paths) {
                return app_fail(error, "%s takes one level, but got both '%s' and '%s'",
                                command->name, arguments->level, word);
            }
            arguments->paths[arguments->path_count++] = word;
            arguments->level = arguments->paths[0];
        } else if (strcmp(word, "--") == 0) {
            options_ended = true;
        } else if (strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0) {
            arguments->help = true;
            return true;
        } else if (!take_option(arguments, count, words, &at, error)) {
            return false;
        }
    }
    return check_required(arguments, error);
}

void arguments_free(Arguments *arguments)
{
    free(arguments->given);
    free(arguments->paths);
    *arguments = (Arguments){0};
}

const char *arguments_text(const Arguments *arguments, const char *name)
{
    for (int i = arguments->count - 1; i >= 0; i--) {
        if (strcmp(arguments->given[i].name, name) == 0) {
            return arguments->given[i].value;
        }
    }
    return NULL;
}

bool arguments_has(const Arguments *arguments, const char *name)
{
    return arguments_text(arguments, name) != NULL;
}

// Reads a number in a range, and then the character `end`. The program keeps the C locale.
static bool read_number(const char **text, char end, double least, double most, double *value)
{
    char *rest = NULL;
    *value = strtod(*text, &rest);
    bool found = rest != *text;
    rest += strspn(rest, " \t");
    *text = rest + 1;
    return found && *rest == end && *value >= least && *value <= most;
}

bool arguments_number(const Arguments *arguments, const char *name, double least, double most,
                      double *value, SureError *error)
{
    const char *text = arguments_text(arguments, name);
    const char *rest = text;
    if (text && !read_number(&rest, '\0', least, most, value)) {
        return app_fail(error, "--%s %s: expected a number from %.10g to %.10g%s", name, text,
                        least, most, strchr(text, ',') ? ", with a point for decimals" : "");
    }
    return true;
}

bool arguments_integer(const Arguments *arguments, const char *name, int least, int most,
                       int *value, SureError *error)
{
    double number = *value;
    if (!arguments_number(arguments, name, least, most, &number, NULL) || number != floor(number)) {
        return app_fail(error, "--%s %s: expected a whole number from %d to %d", name,
                        arguments_text(arguments, name), least, most);
    }
    *value = (int)number;
    return true;
}

bool arguments_point(const Arguments *arguments, const char *name, SureVec2 *value,
                     SureError *error)
{
    const double far = SURE_MAX_COORDINATE;
    const char *text = arguments_text(arguments, name);
    const char *rest = text;
    if (text && !(read_number(&rest, ',', -far, far, &value->x) &&
                  read_number(&rest, '\0', -far, far, &value->y))) {
        return app_fail(error, "--%s %s: expected X,Y in pixels, such as 184,208, each within %.0f",
                        name, text, far);
    }
    return true;
}

bool arguments_size(const Arguments *arguments, const char *name, int *width, int *height,
                    SureError *error)
{
    const int least = 64;
    const int most = 4096;
    const char *text = arguments_text(arguments, name);
    if (!text) {
        return true;
    }
    char *rest = NULL;
    long across = strtol(text, &rest, 10);
    long down = *rest && strchr("xX,", *rest) ? strtol(rest + 1, &rest, 10) : 0;
    if (*rest || across < least || across > most || down < least || down > most) {
        return app_fail(error,
                        "--%s %s: expected WIDTHxHEIGHT, such as 640x360, each from %d to %d", name,
                        text, least, most);
    }
    *width = (int)across;
    *height = (int)down;
    return true;
}

bool path_has_ending(const char *path, const char *ending)
{
    const char *dot = strrchr(path, '.');
    for (; dot && *dot && ascii_to_lower(*dot) == *ending; dot++) {
        ending++;
    }
    return dot && !*dot && !*ending;
}
