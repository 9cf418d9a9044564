// Rounds the view to screen pixels.
//
// If the hero and the corner were each rounded on their own, a constant distance between them would
// come out as two in turn. So the hero and that distance are rounded, and the corner is what is
// left.
#include "base/exact.h"

#include "camera/parts.h"

// In screen pixels. The first takes a distance that lies half way between two pixels to the same
// side every time. The second is a movement of the view that is only rounding error.
#define PIXELS_NUDGE (1.0 / 1021)
#define PIXELS_STILL 1e-6

// The core calls no floor, which would need the maths library.
static double pixels_floor(double value)
{
    double whole = (double)(int64_t)value;
    if (whole > value) {
        return whole - 1;
    }
    return whole;
}

static double pixels_round(double value)
{
    return pixels_floor(value + 0.5 + PIXELS_NUDGE);
}

// One axis of the corner, in screen pixels. It stays within a pixel of `exact` and only moves the
// way that the view does, or a hero who walked across a still view would shake the level.
static double pixels_corner(double exact, double feet, double exact_before, double drawn_before)
{
    double kept = camera_clamp(drawn_before, pixels_floor(exact + PIXELS_STILL),
                               -pixels_floor(PIXELS_STILL - exact));
    double wanted = pixels_round(feet) - pixels_round(feet - exact);
    if ((wanted - kept) * (exact - exact_before) > PIXELS_STILL) {
        return wanted;
    }
    return kept;
}

SureRect sure_camera_pixel_view(SureCamera *camera, double alpha, double zoom, SureVec2 *feet)
{
    SureRect view = sure_camera_view(camera, alpha);
    SureVec2 exact = {view.x * zoom, view.y * zoom};
    SureVec2 hero = {feet->x * zoom, feet->y * zoom};
    if (!(zoom > 0 && camera_is_finite(exact) && camera_is_finite(hero))) {
        return view;
    }
    SureVec2 drawn = {
        pixels_corner(exact.x, hero.x, camera->internal.exact.x, camera->internal.drawn.x),
        pixels_corner(exact.y, hero.y, camera->internal.exact.y, camera->internal.drawn.y)};
    camera->internal.exact = exact;
    camera->internal.drawn = drawn;
    *feet = (SureVec2){pixels_round(hero.x) / zoom, pixels_round(hero.y) / zoom};
    return (SureRect){drawn.x / zoom, drawn.y / zoom, view.width, view.height};
}
