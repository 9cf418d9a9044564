// Plain shapes, for the parts of a level that have no art.
#ifndef APP_SCENE_SHAPES_H
#define APP_SCENE_SHAPES_H

#include "draw/view.h"
#include "surefoot/level.h"
#include "surefoot/query.h"

// Covers the canvas.
void shapes_draw_sky(const SureLevel *level, const View *view, bool with_hills);

typedef bool PieceFilter(const SurePiece *piece, const void *context);

// Draws the shapes and tiles that `wanted` passes, each as what its role suggests.
void shapes_draw(const SureLevel *level, const View *view, PieceFilter *wanted,
                 const void *context);

// Motes of light that rise from each goal that is there in `world`, whatever its art.
void shapes_draw_glints(const SureLevel *level, const SureWorld *world, const View *view);

#endif
