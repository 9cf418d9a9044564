// Every playtester's path and deaths on one picture of the level.
#ifndef APP_PLAYTESTS_MAP_H
#define APP_PLAYTESTS_MAP_H

#include "output/film.h"
#include "output/track.h"

typedef struct Tester {
    Track track;
    char *label; // the file, and how the run ended
    Color color;
} Tester;

// Runs each --input, and writes the picture if any of them ran. Returns the exit status.
int playtests_save_map(const Arguments *arguments, const FilmOptions *options);

// Draws on a picture of the level, and adds the key below it.
bool playtests_draw(const View *view, const Tester *testers, int count, double tile_size,
                    SureError *error);

// A colour that is far from those of the testers just before.
Color playtests_color(int index);

#endif
