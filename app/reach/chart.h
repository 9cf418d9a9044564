// What a survey found, copied out for drawing. The map and the overlay in `play` both show one.
#ifndef APP_REACH_CHART_H
#define APP_REACH_CHART_H

#include "draw/view.h"
#include "reach/survey.h"

// The things that a chart shows, in the order of its legend. The first three are SurePlaceStatus.
typedef enum Ink {
    INK_NOT_REACHED = SURE_PLACE_NOT_REACHED,
    INK_REACHED = SURE_PLACE_REACHED,
    INK_TRAP = SURE_PLACE_TRAP,
    INK_GAINED,
    INK_LOST,
    INK_ROUTE,
    INK_APPROACH,
    INK_START,
    INK_GOAL,
    INK_MISSED_GOAL,
    INK_JUMP,
    INK_PERFECT_JUMP,
    INK_THING,
    INK_LEFT_PICKUP,
    INK_COUNT
} Ink;

// A place or a dot at `from`, a line, or a frame between two corners, as its ink has it.
typedef struct Mark {
    Ink ink;
    SureVec2 from, to;
    SureId platform; // this and the next are a place's
    SureGravity gravity;
} Mark;

// A zeroed one is empty.
typedef struct Chart {
    Mark *marks;
    int count, capacity;
    unsigned inks; // a bit for each that is used
    double place_width;
    char summary[128];
} Chart;

// Replaces what a chart shows. `other`, the survey to compare with, may be NULL.
bool chart_fill(Chart *chart, const Survey *survey, const Survey *other, SureError *error);
void chart_free(Chart *chart);

void chart_draw(const Chart *chart, const SureWorld *world, const View *view);

// Lays the summary and the legend out in the width of `box`, from its top, and returns their
// height. With a NULL canvas it only measures.
int chart_draw_legend(const Chart *chart, Canvas *canvas, Box box, int text_size);

// Writes the whole level with the chart over it, as a PNG.
bool chart_save(const Chart *chart, const Setup *setup, const char *path, SureError *error);

#endif
