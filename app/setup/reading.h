// How a level is to be read, as the command line and the character file say.
#ifndef APP_SETUP_READING_H
#define APP_SETUP_READING_H

#include "setup/setup.h"

typedef struct Reading {
    SureLevelOptions options; // the level's name, mechanics and rules
    SureLevelRule *rules;     // these two are what the options point to
    char *text;
} Reading;

// Call reading_free whether or not it succeeds. The character file may be NULL.
bool reading_gather(Reading *reading, const Arguments *arguments,
                    const SureCharacterFile *character, SureError *error);
void reading_free(Reading *reading);

// What follows `MEANING = ` in a rule.
const char *rule_after_meaning(const char *rule);

#endif
