// Getting a body out of a solid. Only one that starts inside needs it: motion is always swept.
#include "base/exact.h"

#include "mover/mover.h"

// Layers of overlapping solids that one escape passes before it gives up.
enum {
    ESCAPE_MAX_LAYERS = 32
};

typedef struct EscapeSearch {
    const Shell *shell;
    SureVec2 center, direction;
    double time;
    double far;      // a distance that is too far
    double distance; // the furthest that any edge has asked for
} EscapeSearch;

// Where the body leaves an edge is where it would first touch it, coming back from far away.
static void leave_facet(const Facet *facet, void *context)
{
    EscapeSearch *search = context;
    SureVec2 center = source_relative(&facet->source, search->center, search->time);
    if (facet->one_way || !sure_edge_overlaps(&facet->edge, &search->shell->inner, center)) {
        return;
    }
    SureVec2 away = vec_along(center, search->direction, search->far);
    Impact impact;
    bool leaves = !sure_edge_overlaps(&facet->edge, &search->shell->inner, away) &&
                  sure_edge_entry(&facet->edge, &search->shell->outer, away,
                                  vec_scale(search->direction, -1), &impact);
    search->distance = real_max(search->distance, search->far - (leaves ? impact.time : 0));
}

double sure_escape_distance(Scan *scan, SureVec2 feet, double time, SureVec2 direction,
                            double limit)
{
    double distance = 0;
    for (int layer = 0; layer < ESCAPE_MAX_LAYERS && distance <= limit + SURE_SKIN; layer++) {
        SureVec2 at = vec_along(feet, direction, distance);
        EscapeSearch search = {
            &scan->shell, shell_center(&scan->shell, at), direction, time, limit + 1, 0};
        sure_scan_facets(scan, shell_path_bounds(&scan->shell, at, at), leave_facet, &search);
        if (search.distance == 0) {
            return sure_scan_blocked(scan, at, time) ? -1 : distance;
        }
        distance += search.distance;
    }
    return -1;
}

// Whether the middle of the body would go through the face of a solid on its way out.
static bool escape_crosses_solid(const Scan *scan, SureVec2 feet, double time, SureVec2 offset)
{
    Scan ray;
    SureFilter solids = {scan->search.filter.mask, SURE_ROLE_BIT(SURE_ROLE_SOLID)};
    scan_begin(&ray, scan->search.world, scan->search.tick, solids, shell_make(vec_make(0, 0), 0),
               0);
    Sweep sweep = {shell_center(&scan->shell, feet), offset, time, 1, true};
    ScanHit hit;
    return sure_scan_sweep(&ray, &sweep, &hit) && hit.impact.time > 0;
}

bool sure_escape(Scan *scan, SureVec2 *feet, double time, double limit)
{
    // Up is favoured, so that a body sunk into a slope keeps its x.
    static const struct {
        SureVec2 direction;
        double cost;
    } ways[] = {
        {{0, -1}, 0.5},      {{1, 0}, 1},          {{-1, 0}, 1},       {{0, 1}, 1.01},
        {{0.6, -0.8}, 1.02}, {{-0.6, -0.8}, 1.02}, {{0.6, 0.8}, 1.03}, {{-0.6, 0.8}, 1.03},
    };
    double best = INFINITY;
    SureVec2 shift = {0, 0};
    for (size_t i = 0; i < sizeof ways / sizeof *ways; i++) {
        double distance = sure_escape_distance(scan, *feet, time, ways[i].direction, limit);
        SureVec2 offset = vec_scale(ways[i].direction, distance);
        if (distance >= 0 && distance * ways[i].cost < best - SURE_TOUCH &&
            !escape_crosses_solid(scan, *feet, time, offset)) {
            best = distance * ways[i].cost;
            shift = offset;
        }
    }
    *feet = vec_add(*feet, shift);
    return best < INFINITY;
}
