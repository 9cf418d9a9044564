#include "setup/reading.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// Each of these options is short for the rule `NAME = VALUE`.
static const char *const SHORT_RULES[] = {"solid", "one-way", "ladder", "hazard", "ignore", "goal"};

// The texts that an option may be needed as.
typedef struct Spelling {
    const char *flag;  // --solid
    const char *rule;  // solid = Walls
    const char *value; // Walls
} Spelling;

static size_t spelling_size(Argument given)
{
    return 2 * strlen(given.name) + strlen(given.value) + sizeof "--" + sizeof " = ";
}

// The value ends with its first line, which is all that a replay can hold.
static Spelling spell(Argument given, char *room)
{
    size_t size = spelling_size(given);
    size_t flag = (size_t)snprintf(room, size, "--%s", given.name) + 1;
    snprintf(room + flag, size - flag, "%s = %.*s", given.name, (int)strcspn(given.value, "\r\n"),
             given.value);
    return (Spelling){room, room + flag, room + flag + strlen(given.name) + strlen(" = ")};
}

static void take_option(Reading *reading, const char *name, Spelling text)
{
    SureLevelOptions *options = &reading->options;
    if (strcmp(name, "level") == 0) {
        options->level = text.value;
    } else if (strcmp(name, "stage") == 0) {
        options->stage = text.value;
    } else if (strcmp(name, "rule") == 0) {
        reading->rules[options->rule_count++] = (SureLevelRule){text.value, text.flag, 0};
    }
    for (int i = 0; i < COUNT_OF(SHORT_RULES); i++) {
        if (strcmp(name, SHORT_RULES[i]) == 0) {
            reading->rules[options->rule_count++] = (SureLevelRule){text.rule, text.flag, 0};
        }
    }
}

bool reading_gather(Reading *reading, const Arguments *arguments,
                    const SureCharacterFile *character, SureError *error)
{
    size_t bytes = 1;
    for (int i = 0; i < arguments->count; i++) {
        bytes += spelling_size(arguments->given[i]);
    }
    size_t most = 1 + (size_t)(character ? character->rule_count : 0) + (size_t)arguments->count;
    *reading = (Reading){.options = sure_level_options_default(), .text = malloc(bytes)};
    SureLevelOptions *options = &reading->options;
    options->rules = reading->rules = calloc(most, sizeof(SureLevelRule));
    if (!reading->text || !reading->rules) {
        return app_fail(error, "out of memory");
    }
    options->mechanics = !arguments_has(arguments, "plain");
    for (int i = 0; character && i < character->rule_count; i++) {
        reading->rules[options->rule_count++] = character->rules[i];
    }
    char *room = reading->text;
    for (int i = 0; i < arguments->count; i++) {
        take_option(reading, arguments->given[i].name, spell(arguments->given[i], room));
        room += spelling_size(arguments->given[i]);
    }
    return true;
}

void reading_free(Reading *reading)
{
    free(reading->rules);
    free(reading->text);
    *reading = (Reading){0};
}

const char *rule_after_meaning(const char *rule)
{
    const char *sign = rule + strcspn(rule, "=");
    return sign + strspn(sign, "= ");
}
