// Measures how much of a picture is drawn on, for doubts about the boxes of hazards.
#ifndef APP_SETUP_INK_H
#define APP_SETUP_INK_H

#include "draw/image.h"
#include "surefoot/level.h"

// Zero it to start. It holds the last image that was asked for.
typedef struct Ink {
    char path[SURE_MAX_PATH];
    Image image;
} Ink;

// A SureLevelOptions.measure_picture, whose context is an Ink.
SureRect ink_measure(const SureImage *image, SureRect source, void *context);

void ink_free(Ink *ink);

#endif
