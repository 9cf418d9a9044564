// Every playtester's path and deaths on one picture of the level.
#ifndef APP_PLAYTESTS_MAP_H
#define APP_PLAYTESTS_MAP_H

#include "output/film.h"
#include "output/track.h"

typedef struct Tester {
    Track track;
    char *label; // the file, and how the run ended
    Color color;
    bool has_finished;
} Tester;

// Runs each --input, and writes the picture if any of them ran. Returns the exit status.
int playtests_save_map(const Arguments *arguments, const FilmOptions *options);

// Draws the paths and the deaths on a picture of the level.
bool playtests_draw(const View *view, const Tester *testers, int count, double tile_size,
                    SureError *error);

// Adds the totals below a picture, and as many testers' labels as keep it within a size.
bool playtests_add_key(Canvas *canvas, const Tester *testers, int count, int most_width,
                       int most_height, SureError *error);

// A colour that is far from those of the testers just before.
Color playtests_color(int index);

#endif
