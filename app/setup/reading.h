// How a level is to be read: the choices that a replay has to carry in its header.
#ifndef APP_SETUP_READING_H
#define APP_SETUP_READING_H

#include "setup/setup.h"

#define LEAST_SCALE 0.01
#define MOST_SCALE 1000.0

typedef struct Reading {
    SureLevelOptions options; // the level's name, mechanics, the scale, overrides and rules
    SureOverride *overrides;  // these three are what the options point to
    SureLevelRule *rules;
    char *text;
} Reading;

// Call reading_free whether or not these succeed. The character file may be NULL.
bool reading_from_arguments(Reading *reading, const Arguments *arguments,
                            const SureCharacterFile *character, double scale, SureError *error);
bool reading_from_replay(Reading *reading, const SureReplayHeader *header, SureError *error);
void reading_free(Reading *reading);

// The choices as lines such as "solid Walls", for SureReplayHeader.options. Free the result, which
// is NULL for lack of memory.
char *reading_describe(const Reading *reading);

#endif
