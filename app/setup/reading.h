// How a level is to be read: the choices that a replay has to carry in its header.
#ifndef APP_SETUP_READING_H
#define APP_SETUP_READING_H

#include "setup/setup.h"

#define LEAST_SCALE 0.01
#define MOST_SCALE 1000.0

// The choices as lines such as "solid Walls". Both the character file and the result may be NULL;
// free the result.
char *reading_describe(const Arguments *arguments, const SureCharacterFile *character,
                       double scale);

// Those lines taken apart. Unknown ones are passed over, for the sake of later versions.
typedef struct Reading {
    const char *level; // NULL for all of the project
    SureOverride *overrides;
    int override_count;
    double scale;
    char *text; // what the strings above lie in
} Reading;

// Call reading_free whether or not it succeeds.
bool reading_parse(Reading *reading, const char *lines, SureError *error);
void reading_free(Reading *reading);

#endif
