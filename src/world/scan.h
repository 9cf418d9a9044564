// A scan sweeps one body through the world, as often as a step or a query needs.
//
// It keeps the facets round the body, so that later sweeps need not find them again. Where there
// are more than it can keep, every sweep reads them from the world instead, to the same result.
#ifndef SURE_WORLD_SCAN_H
#define SURE_WORLD_SCAN_H

#include "world/facets.h"

enum {
    SCAN_MAX_PASSING = 4
};

typedef struct Scan {
    PieceSearch search; // its area is what the kept facets cover
    Shell shell;
    double floor_cosine; // a one-way stops the body only where it is at least this flat
    bool still_only;     // pass through all that moves
    bool drop;           // pass through the one-ways that allow it

    // One-ways that move by one of these are passing through the body.
    SureVec2 passing[SCAN_MAX_PASSING];
    int passing_count;

    SureVec2 focus; // where the body's centre starts; gathering notes whether a solid is there
    FacetList kept;
} Scan;

// A straight motion of the feet. Time runs from 0 to 1 over the step.
typedef struct Sweep {
    SureVec2 from;
    SureVec2 motion; // for a time of 1
    double start;    // the time at `from`
    double duration;
    bool frozen; // the world holds still, as it is at `start`
} Sweep;

typedef struct ScanHit {
    Impact impact; // its time counts from the sweep's start
    Facet facet;
    bool shared; // another facet may be struck at the same instant
} ScanHit;

static inline Shell shell_of_body(const SureBody *body)
{
    return shell_make(vec_make(body->internal.half_width, body->def.height / 2),
                      body->internal.radius);
}

// Says what a scan looks for. It must then gather or forget; scan_begin does the second.
static inline void scan_aim(Scan *scan, const SureWorld *world, SureTick tick, SureFilter filter,
                            Shell shell, double floor_cosine)
{
    scan->search.world = world;
    scan->search.tick = tick;
    scan->search.filter = filter;
    scan->shell = shell;
    scan->floor_cosine = floor_cosine;
    scan->drop = scan->still_only = false;
    scan->passing_count = 0;
}

static inline void scan_forget(Scan *scan)
{
    scan->search.area = (Bounds){{INFINITY, INFINITY}, {-INFINITY, -INFINITY}};
    scan->focus = vec_make(0, 0);
    scan->kept.count = 0;
    scan->kept.overflowed = false;
}

static inline void scan_begin(Scan *scan, const SureWorld *world, SureTick tick, SureFilter filter,
                              Shell shell, double floor_cosine)
{
    scan_aim(scan, world, tick, filter, shell, floor_cosine);
    scan_forget(scan);
}

// Aims a scan at what stops a body when it moves.
static inline void scan_aim_body(Scan *scan, const SureBody *body, const SureWorld *world,
                                 SureTick tick)
{
    SureFilter filter = {body->def.mask, ROLES_BLOCKING};
    scan_aim(scan, world, tick, filter, shell_of_body(body), body->internal.floor_cosine);
}

static inline void scan_begin_body(Scan *scan, const SureBody *body, const SureWorld *world,
                                   SureTick tick)
{
    scan_aim_body(scan, body, world, tick);
    scan_forget(scan);
}

static inline SureVec2 shell_center(const Shell *shell, SureVec2 feet)
{
    return vec_make(feet.x, feet.y - shell->half.y);
}

// All that a body may touch on its way from one place to another.
static inline Bounds shell_path_bounds(const Shell *shell, SureVec2 from, SureVec2 to)
{
    Bounds feet = bounds_between(from, to);
    double aside = shell->half.x + SURE_SKIN;
    return (Bounds){{feet.min.x - aside, feet.min.y - (2 * shell->half.y + SURE_SKIN)},
                    {feet.max.x + aside, feet.max.y + SURE_SKIN}};
}

// Gathers and keeps the facets of an area. A sweep that leaves the area gathers again by itself.
void sure_scan_gather(Scan *scan, const Bounds *area);

// Whether the area that was gathered has nothing in it to hit, or to be inside.
static inline bool scan_is_clear(const Scan *scan)
{
    return scan->kept.count == 0 && !scan->kept.solid_at_focus;
}

// Calls `visit` for each facet that meets `area`, in no defined order.
void sure_scan_facets(Scan *scan, Bounds area, FacetFn *visit, void *context);

// Whether one facet stops a sweep.
bool sure_scan_test(const Scan *scan, const Sweep *sweep, const Facet *facet, Impact *impact);

// hit_order.c: whether an impact on a facet comes before another hit of the same sweep.
bool sure_hit_precedes(const Scan *scan, const Sweep *sweep, const Impact *impact,
                       const Facet *facet, const ScanHit *other);

// Finds what stops a sweep first. The answer does not depend on the order of the facets.
bool sure_scan_sweep(Scan *scan, const Sweep *sweep, ScanHit *hit);

// Where the feet are when a sweep hits.
SureVec2 sure_scan_stop(const Scan *scan, const Sweep *sweep, const ScanHit *hit);

// Sweeps the body by `offset`, with the world held still at `time`. Leaves `feet` where it stops.
// Outside a slice, a shape that turns is in its true place only at time 1. So to look at the start
// of a step, look at the end of the one before.
bool sure_scan_probe(Scan *scan, SureVec2 *feet, SureVec2 offset, double time, ScanHit *hit);

// Whether the body is in a solid at `time`, by more than its skin.
bool sure_scan_blocked(Scan *scan, SureVec2 feet, double time);

// The same at time 0, for a body whose centre was the focus of the gathering.
bool sure_scan_starts_blocked(Scan *scan, SureVec2 feet);

#endif
