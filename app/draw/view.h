// Where the level lands on a canvas.
//
// The level and the camera are each rounded to the canvas's pixels on their own. So a tile covers
// the same number of pixels wherever the camera is, and art neither shimmers nor shows seams. The
// camera rounds itself and the hero first: see sure_camera_pixel_view.
#ifndef APP_DRAW_VIEW_H
#define APP_DRAW_VIEW_H

#include "draw/canvas.h"

typedef struct View {
    Canvas *canvas;
    SureRect area;       // the part of the level that the canvas shows
    double zoom;         // pixels of the canvas to one of the level
    double ticks;        // the moment shown, which may lie between two ticks
    double alpha;        // how far that is from the tick before the last (0) to the last (1)
    int pen;             // a good thickness for lines, in pixels of the canvas
    SureVec2 hero_shift; // what puts the hero on a steady pixel, in the world
} View;

// A view with `corner` at the top left of the canvas, at tick 0.
View view_of(Canvas *canvas, SureVec2 corner, double zoom);

// Sizes the canvas to show all of `area`, as large as fits in `most` pixels a side but at no more
// than `most_zoom`.
bool view_fit(View *view, Canvas *canvas, SureRect area, int most, double most_zoom,
              SureError *error);

// From the level to the canvas.
SureVec2 view_point(const View *view, SureVec2 point);
Box view_box(const View *view, SureRect rect);

// For what moves. It keeps its size in pixels wherever it is, or its pixels would crawl.
Box view_steady_box(const View *view, SureRect rect);

// Turns a blit whose flips are set, clockwise about the middle of `place`. Returns the rectangle
// that is then its target, in the level.
SureRect view_turn(const View *view, Blit *blit, SureRect place, double degrees);

// These take the level's coordinates.
void view_fill(const View *view, SureRect rect, Color color);
void view_line(const View *view, SureVec2 from, SureVec2 to, Color color);

#endif
