// The world's outlines as polygons on a canvas.
#ifndef APP_SCENE_OUTLINE_H
#define APP_SCENE_OUTLINE_H

#include "draw/view.h"
#include "surefoot/query.h"

typedef struct Outline {
    const SurePiece *piece;
    const SureVec2 *points; // on the canvas
    int count;
    bool closed;     // false for a polyline
    SureRect bounds; // in the level
} Outline;

typedef void OutlineFn(const Outline *outline, const void *context);

// Visits every shape and tile in view, where it is at the view's moment.
void outlines_visit(const SureWorld *world, const View *view, OutlineFn *visit,
                    const void *context);

#endif
