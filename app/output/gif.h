// Encodes an animated GIF in memory, storing of each frame only what changed.
#ifndef APP_OUTPUT_GIF_H
#define APP_OUTPUT_GIF_H

#include "output/palette.h"

typedef struct Gif Gif;

// `palette` has studied the frames, and must outlive the Gif.
Gif *gif_create(int width, int height, Palette *palette, SureError *error);
void gif_destroy(Gif *gif);

// Adds a frame that shows for a time, in hundredths of a second.
bool gif_add(Gif *gif, const Canvas *frame, int hundredths, SureError *error);

// Ends the animation, which has at least one frame, and writes it to a file.
bool gif_save(Gif *gif, const char *path, SureError *error);

#endif
