#include "draw/view.h"

#include <math.h>

static double snapped(double length, double zoom)
{
    return floor(length * zoom + 0.5);
}

View view_of(Canvas *canvas, SureVec2 corner, double zoom)
{
    SureRect area = {snapped(corner.x, zoom) / zoom, snapped(corner.y, zoom) / zoom,
                     canvas->width / zoom, canvas->height / zoom};
    return (View){.canvas = canvas, .area = area, .zoom = zoom, .alpha = 1, .pen = 1};
}

bool view_fit(View *view, Canvas *canvas, SureRect area, int most, double most_zoom,
              SureError *error)
{
    double zoom = fmin(most / fmax(1, fmax(area.width, area.height)), most_zoom);
    zoom = zoom >= 1 ? floor(zoom) : zoom;
    if (!canvas_resize(canvas, pixel_round(fmax(1, area.width * zoom)),
                       pixel_round(fmax(1, area.height * zoom)), error)) {
        return false;
    }
    *view = view_of(canvas, (SureVec2){area.x, area.y}, zoom);
    return true;
}

SureVec2 view_point(const View *view, SureVec2 point)
{
    return (SureVec2){point.x * view->zoom - snapped(view->area.x, view->zoom),
                      point.y * view->zoom - snapped(view->area.y, view->zoom)};
}

Box view_box(const View *view, SureRect rect)
{
    // The nudge takes an edge that falls half way between pixels to the same side every time.
    const double nudge = 1.0 / 1024;
    SureVec2 from = view_point(view, (SureVec2){rect.x, rect.y});
    SureVec2 to = view_point(view, (SureVec2){rect.x + rect.width, rect.y + rect.height});
    int x = pixel_round(from.x + nudge);
    int y = pixel_round(from.y + nudge);
    return (Box){x, y, pixel_round(to.x + nudge) - x, pixel_round(to.y + nudge) - y};
}

Box view_steady_box(const View *view, SureRect rect)
{
    Box box = view_box(view, rect);
    int height = pixel_round(rect.height * view->zoom);
    return (Box){box.x, box.y + box.height - height, pixel_round(rect.width * view->zoom), height};
}

// A quarter turn is a matter of flips, which keeps it on the pixel grid and on the fast path.
SureRect view_turn(const View *view, Blit *blit, SureRect place, double degrees)
{
    SureVec2 middle = {place.x + place.width / 2, place.y + place.height / 2};
    double angle = fmod(degrees, 360);
    if (fmod(angle, 90) != 0) {
        blit->angle = angle;
        blit->pivot = view_point(view, middle);
        return place;
    }
    for (int turns = ((int)angle / 90 + 4) % 4; turns > 0; turns--) {
        unsigned before = blit->flips;
        blit->flips = ~before & FLIP_DIAGONAL;
        if (!(before & FLIP_Y)) {
            blit->flips |= FLIP_X;
        }
        if (before & FLIP_X) {
            blit->flips |= FLIP_Y;
        }
        place = (SureRect){middle.x - place.height / 2, middle.y - place.width / 2, place.height,
                           place.width};
    }
    return place;
}

void view_fill(const View *view, SureRect rect, Color color)
{
    canvas_fill(view->canvas, view_box(view, rect), color);
}

void view_line(const View *view, SureVec2 from, SureVec2 to, Color color)
{
    canvas_line(view->canvas, view_point(view, from), view_point(view, to), view->pen, color);
}
