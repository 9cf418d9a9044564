#include "setup/reading.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// Each of these options is short for the rule `NAME = VALUE`.
static const struct {
    const char *name;
    SureMeaning meaning;
} SHORT_RULES[] = {{"solid", SURE_MEANS_SOLID},    {"one-way", SURE_MEANS_ONE_WAY},
                   {"ladder", SURE_MEANS_LADDER},  {"hazard", SURE_MEANS_HAZARD},
                   {"ignore", SURE_MEANS_NOTHING}, {"goal", SURE_MEANS_GOAL}};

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
    } else if (strcmp(name, "rule") == 0) {
        reading->rules[options->rule_count++] = (SureLevelRule){text.value, text.flag, 0};
    }
    for (int i = 0; i < COUNT_OF(SHORT_RULES); i++) {
        SureMeaning meaning = SHORT_RULES[i].meaning;
        if (strcmp(name, SHORT_RULES[i].name) != 0) {
            continue;
        }
        if (options->rule_count > 0 || meaning == SURE_MEANS_GOAL) {
            reading->rules[options->rule_count++] = (SureLevelRule){text.rule, text.flag, 0};
        } else {
            reading->overrides[options->override_count++] = (SureOverride){meaning, text.value};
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
    int in_file = character ? character->rule_count + character->override_count : 0;
    size_t most = 1 + (size_t)in_file + (size_t)arguments->count;
    *reading = (Reading){.options = sure_level_options_default(), .text = malloc(bytes)};
    SureLevelOptions *options = &reading->options;
    options->overrides = reading->overrides = calloc(most, sizeof(SureOverride));
    options->rules = reading->rules = calloc(most, sizeof(SureLevelRule));
    if (!reading->text || !reading->overrides || !reading->rules) {
        return app_fail(error, "out of memory");
    }
    options->mechanics = !arguments_has(arguments, "plain");
    for (int i = 0; character && i < character->rule_count; i++) {
        reading->rules[options->rule_count++] = character->rules[i];
    }
    for (int i = 0; character && !character->rule_count && i < character->override_count; i++) {
        reading->overrides[options->override_count++] = character->overrides[i];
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
    free(reading->overrides);
    free(reading->rules);
    free(reading->text);
    *reading = (Reading){0};
}
