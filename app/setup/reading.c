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
    snprintf(longer + used, room, "%s %.*s\n", word, (int)strcspn(value, "\r\n"), value);
    return longer;
}

char *reading_describe(const Arguments *arguments, const SureCharacterFile *character, double scale)
{
    char *text = calloc(1, 1);
    if (scale != 1) {
        char number[SURE_NUMBER_SIZE];
        text = with_line(text, "scale", sure_number_format(scale, number));
    }
    for (int i = 0; character && i < character->override_count; i++) {
        const SureOverride *override = &character->overrides[i];
        text = with_line(text, word_for(override->meaning), override->what);
    }
    for (int i = 0; i < arguments->count; i++) {
        Argument given = arguments->given[i];
        SureMeaning meaning;
        // --spawn takes a point, and is not the override of the same name.
        bool overrides = meaning_of(given.name, &meaning) && meaning != SURE_MEANS_SPAWN;
        if (overrides || strcmp(given.name, "level") == 0) {
            text = with_line(text, given.name, given.value);
        }
    }
    return text;
}

static void take_line(Reading *reading, const char *word, const char *value)
{
    SureMeaning meaning;
    double scale = 0;
    if (meaning_of(word, &meaning)) {
        reading->overrides[reading->override_count++] = (SureOverride){meaning, value};
    } else if (strcmp(word, "level") == 0) {
        reading->level = value;
    } else if (strcmp(word, "scale") == 0 && sure_number_parse(value, strlen(value), &scale) &&
               scale >= LEAST_SCALE && scale <= MOST_SCALE) {
        reading->scale = scale;
    }
}

bool reading_parse(Reading *reading, const char *lines, SureError *error)
{
    size_t size = strlen(lines) + 1;
    *reading = (Reading){.scale = 1, .text = malloc(size)};
    reading->overrides = calloc(size / 2 + 1, sizeof *reading->overrides);
    if (!reading->text || !reading->overrides) {
        return app_fail(error, "out of memory");
    }
    for (char *line = memcpy(reading->text, lines, size); *line;) {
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
    free(reading->text);
    *reading = (Reading){0};
}
