#include "setup/reading.h"

#include "surefoot/number.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// The word for a meaning, both as an option and in a replay.
static const char *word_for(SureMeaning meaning)
{
    return meaning == SURE_MEANS_NOTHING ? "ignore" : sure_meaning_name(meaning);
}

static bool meaning_of(const char *word, SureMeaning *meaning)
{
    for (int i = SURE_MEANS_NOTHING; i < SURE_MEANS_SPAWN; i++) {
        if (strcmp(word, word_for((SureMeaning)i)) == 0) {
            *meaning = (SureMeaning)i;
            return true;
        }
    }
    return false;
}

// Returns the longer text; or NULL, having freed it.
static char *with_line(char *text, const char *word, const char *value)
{
    if (!text) {
        return NULL;
    }
    size_t used = strlen(text);
    size_t room = strlen(word) + strlen(value) + sizeof " \n";
    char *longer = realloc(text, used + room);
    if (!longer) {
        free(text);
        return NULL;
    }
    snprintf(longer + used, room, "%s %s\n", word, value);
    return longer;
}

char *reading_describe(const Reading *reading)
{
    const SureLevelOptions *options = &reading->options;
    char *text = calloc(1, 1);
    if (options->mechanics) {
        text = with_line(text, "mechanics", "on");
    }
    if (options->scale != 1) {
        char number[SURE_NUMBER_SIZE];
        text = with_line(text, "scale", sure_number_format(options->scale, number));
    }
    if (options->level) {
        text = with_line(text, "level", options->level);
    }
    for (int i = 0; i < options->override_count; i++) {
        text = with_line(text, word_for(options->overrides[i].meaning), options->overrides[i].what);
    }
    for (int i = 0; i < options->rule_count; i++) {
        text = with_line(text, "rule", options->rules[i].text);
    }
    return text;
}

static bool make_room(Reading *reading, size_t lines, size_t bytes, SureError *error)
{
    *reading = (Reading){.options = sure_level_options_default(), .text = malloc(bytes + 1)};
    reading->options.scale = 1;
    reading->options.overrides = reading->overrides = calloc(lines + 1, sizeof(SureOverride));
    reading->options.rules = reading->rules = calloc(lines + 1, sizeof(SureLevelRule));
    return (reading->text && reading->overrides && reading->rules) ||
           app_fail(error, "out of memory");
}

bool reading_from_arguments(Reading *reading, const Arguments *arguments,
                            const SureCharacterFile *character, double scale, SureError *error)
{
    size_t bytes = 0;
    for (int i = 0; i < arguments->count; i++) {
        bytes += 2 * strlen(arguments->given[i].name) + strlen(arguments->given[i].value) + 8;
    }
    int in_file = character ? character->rule_count + character->override_count : 0;
    if (!make_room(reading, (size_t)in_file + (size_t)arguments->count, bytes, error)) {
        return false;
    }
    SureLevelOptions *options = &reading->options;
    options->mechanics = !arguments_has(arguments, "plain");
    options->scale = scale;
    for (int i = 0; character && i < character->rule_count; i++) {
        reading->rules[options->rule_count++] = character->rules[i];
    }
    for (int i = 0; character && !character->rule_count && i < character->override_count; i++) {
        reading->overrides[options->override_count++] = character->overrides[i];
    }
    char *next = reading->text;
    for (int i = 0; i < arguments->count; i++) {
        Argument given = arguments->given[i];
        char *flag = next;
        char *rule = flag + sprintf(flag, "--%s", given.name) + 1;
        char *value = rule + sprintf(rule, "%s = ", given.name);
        next = value + sprintf(value, "%.*s", (int)strcspn(given.value, "\r\n"), given.value) + 1;
        SureMeaning meaning;
        if (strcmp(given.name, "level") == 0) {
            options->level = value;
        } else if (strcmp(given.name, "rule") == 0) {
            reading->rules[options->rule_count++] = (SureLevelRule){value, flag, 0};
        } else if (!meaning_of(given.name, &meaning)) {
            continue;
        } else if (options->rule_count > 0 || meaning == SURE_MEANS_GOAL) {
            reading->rules[options->rule_count++] = (SureLevelRule){rule, flag, 0};
        } else {
            reading->overrides[options->override_count++] = (SureOverride){meaning, value};
        }
    }
    return true;
}

// Unknown lines are passed over: a game may keep its own there.
static void take_line(Reading *reading, const char *word, const char *value)
{
    SureLevelOptions *options = &reading->options;
    SureMeaning meaning;
    double scale = 0;
    if (meaning_of(word, &meaning)) {
        reading->overrides[options->override_count++] = (SureOverride){meaning, value};
    } else if (strcmp(word, "rule") == 0) {
        reading->rules[options->rule_count++] = (SureLevelRule){value, "the replay", 0};
    } else if (strcmp(word, "mechanics") == 0) {
        options->mechanics = strcmp(value, "on") == 0;
    } else if (strcmp(word, "level") == 0) {
        options->level = value;
    } else if (strcmp(word, "scale") == 0 && sure_number_parse(value, strlen(value), &scale) &&
               scale >= LEAST_SCALE && scale <= MOST_SCALE) {
        options->scale = scale;
    }
}

bool reading_from_replay(Reading *reading, const SureReplayHeader *header, SureError *error)
{
    size_t length = strlen(header->options);
    if (!make_room(reading, length / 2, length, error)) {
        return false;
    }
    for (char *line = memcpy(reading->text, header->options, length + 1); *line;) {
        char *end = line + strcspn(line, "\n");
        char *next = *end ? end + 1 : end;
        *end = '\0';
        char *space = strchr(line, ' ');
        if (space) {
            *space = '\0';
            take_line(reading, line, space + 1 + strspn(space + 1, " "));
        }
        line = next;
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
