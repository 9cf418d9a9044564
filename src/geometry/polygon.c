// Whether a polygon is one that has an inside.
#include "base/exact.h"

#include "base/error.h"
#include "geometry/outline.h"

double sure_polygon_area(const SureVec2 *points, int count)
{
    double area = 0;
    for (int i = 2; i < count; i++) {
        area += vec_cross(vec_sub(points[i - 1], points[0]), vec_sub(points[i], points[0]));
    }
    return area;
}

static double side_of_line(SureVec2 a, SureVec2 b, SureVec2 point)
{
    return real_sign(vec_cross(vec_sub(b, a), vec_sub(point, a)));
}

// Whether edges `i` and `j`, with i < j, share any point that they should not.
static bool polygon_edges_meet(const Outline *outline, int i, int j)
{
    SureVec2 a = outline->geometry.points[i];
    SureVec2 b = outline_edge_end(outline, i);
    SureVec2 c = outline->geometry.points[j];
    SureVec2 d = outline_edge_end(outline, j);
    if (j == i + 1 || (i == 0 && j == outline->edge_count - 1)) {
        SureVec2 first = vec_sub(b, a);
        SureVec2 second = vec_sub(d, c);
        return vec_cross(first, second) == 0 && vec_dot(first, second) < 0; // it doubles back
    }
    return bounds_meet(bounds_between(a, b), bounds_between(c, d)) &&
           side_of_line(a, b, c) * side_of_line(a, b, d) <= 0 &&
           side_of_line(c, d, a) * side_of_line(c, d, b) <= 0;
}

static bool polygon_runs_are_apart(const Outline *outline, int first, int second, SureError *error)
{
    if (!bounds_meet(outline->runs[first / OUTLINE_RUN], outline->runs[second / OUTLINE_RUN])) {
        return true;
    }
    for (int i = first; i < first + OUTLINE_RUN; i++) {
        for (int j = second; j < second + OUTLINE_RUN && j < outline->edge_count; j++) {
            if (i < j && polygon_edges_meet(outline, i, j)) {
                return sure_fail(error, SURE_ERROR_ARGUMENT,
                                 "the polygon crosses or touches itself, at its edges %d and %d",
                                 i + 1, j + 1);
            }
        }
    }
    return true;
}

bool sure_outline_is_simple(const Outline *outline, SureError *error)
{
    for (int first = 0; first < outline->edge_count; first += OUTLINE_RUN) {
        for (int second = first; second < outline->edge_count; second += OUTLINE_RUN) {
            if (!polygon_runs_are_apart(outline, first, second, error)) {
                return false;
            }
        }
    }
    double area = sure_polygon_area(outline->geometry.points, outline->geometry.point_count);
    if (fabs(area) <= SURE_TOUCH * vec_length(vec_sub(outline->bounds.max, outline->bounds.min))) {
        return sure_fail(error, SURE_ERROR_ARGUMENT,
                         "the polygon has no area: its points lie on one line");
    }
    return true;
}
