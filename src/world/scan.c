#include "base/exact.h"

#include "base/inline.h"
#include "world/scan.h"

// A sweep longer than this is looked at in stretches, nearest first, in px.
#define SCAN_STRETCH 256.0
#define SCAN_MAX_STRETCHES 256

SURE_NOINLINE void sure_scan_gather(Scan *scan, const Bounds *area)
{
    FacetList *kept = &scan->kept;
    scan->search.area = *area;
    double size = real_max(area->max.x - area->min.x, area->max.y - area->min.y);
    if (size > SCAN_STRETCH + 2 * (scan->shell.half.x + scan->shell.half.y)) {
        kept->count = 0;
        kept->overflowed = true;
    } else {
        sure_list_facets(&scan->search, scan->focus, kept);
    }
    if (kept->overflowed) {
        kept->moving = kept->near_zone = kept->solid_at_focus = true;
        kept->near_turning = scan->search.world->turning_count > 0;
    }
}

SURE_NOINLINE static void gather_more(Scan *scan, const Bounds *area)
{
    Bounds both = bounds_union(*area, scan->search.area);
    sure_scan_gather(scan, &both);
}

// Whether the kept facets, gathered anew if need be, are all those of an area.
SURE_INLINE bool scan_keeps(Scan *scan, Bounds area)
{
    if (!scan->kept.overflowed && !bounds_hold(scan->search.area, area)) {
        gather_more(scan, &area);
    }
    return !scan->kept.overflowed;
}

static void find_facets_in(const Scan *scan, Bounds area, FacetFn *visit, void *context)
{
    PieceSearch search = scan->search;
    search.area = area;
    sure_find_facets(&search, visit, context);
}

SURE_INLINE void each_kept_facet(const Scan *scan, Bounds area, FacetFn *visit, void *context)
{
    const Facet *end = scan->kept.facets + scan->kept.count;
    for (const Facet *facet = scan->kept.facets; facet < end; facet++) {
        if (bounds_meet_in_place(&facet->bounds, &area)) {
            visit(facet, context);
        }
    }
}

SURE_EXTERN_INLINE void sure_scan_facets(Scan *scan, Bounds area, FacetFn *visit, void *context)
{
    if (scan_keeps(scan, area)) {
        each_kept_facet(scan, area, visit, context);
    } else {
        find_facets_in(scan, area, visit, context);
    }
}

// A body's centre at one time, and whether a search found what it looked for there.
typedef struct ScanProbe {
    const Scan *scan;
    SureVec2 center;
    double time;
    bool found;
} ScanProbe;

static bool probe_overlaps(const ScanProbe *probe, const Facet *facet)
{
    return sure_edge_overlaps(&facet->edge, &probe->scan->shell.inner,
                              source_relative(&facet->source, probe->center, probe->time));
}

// The end of a one-way, and the way that its edge would go on: -1 for left, 1 for right.
typedef struct SeamProbe {
    ScanProbe body;
    SureVec2 end;
    double outward;
} SeamProbe;

// A one-way that only folds back over the edge leaves its end a real one.
static void probe_one_way_past_end(const Facet *facet, void *context)
{
    SeamProbe *probe = context;
    const Edge *edge = &facet->edge;
    SureVec2 end = source_relative(&facet->source, probe->end, probe->body.time);
    double past =
        real_max(probe->outward * (edge->a.x - end.x), probe->outward * (edge->b.x - end.x));
    Hull dot = {{0, 0}, SURE_SKIN};
    if (facet->one_way && edge->radius == 0 && past > SURE_SKIN &&
        probe_overlaps(&probe->body, facet) && sure_edge_overlaps(edge, &dot, end)) {
        probe->body.found = true;
    }
}

// Whether the end of a one-way that was hit is only a seam in one that the body is passing through.
static bool is_one_way_seam(const Scan *scan, const Sweep *sweep, const Facet *facet,
                            const Impact *impact)
{
    SureVec2 feet = vec_along(sweep->from, sweep->motion, impact->time);
    double time = sweep->start + (sweep->frozen ? 0 : impact->time);
    ScanProbe body = {scan, shell_center(&scan->shell, feet), time, false};
    const Edge *edge = &facet->edge;
    SureVec2 center = source_relative(&facet->source, body.center, time);
    bool first = fabs(edge->a.x - center.x) < fabs(edge->b.x - center.x);
    SeamProbe probe = {body, vec_along(first ? edge->a : edge->b, facet->source.motion, time - 1),
                       real_sign(edge->a.x - edge->b.x) * (first ? 1 : -1)};
    find_facets_in(scan, shell_path_bounds(&scan->shell, feet, feet), probe_one_way_past_end,
                   &probe);
    return probe.body.found;
}

SURE_NOINLINE static bool one_way_stops(const Scan *scan, const Sweep *sweep, const Facet *facet,
                                        SureVec2 center, SureVec2 motion, Impact *impact)
{
    const Edge *edge = &facet->edge;
    bool passes = scan->drop && !facet->source.surface->no_drop;
    for (int i = 0; i < scan->passing_count; i++) {
        passes = passes || vec_equal(facet->source.motion, scan->passing[i]);
    }
    if (passes || -edge->normal.y < scan->floor_cosine ||
        !sure_edge_stops(edge, &scan->shell, center, motion, sweep->duration, impact) ||
        -impact->normal.y < scan->floor_cosine ||
        sure_edge_overlaps(edge, &scan->shell.inner, center)) {
        return false;
    }
    return impact->kind == IMPACT_FACE || edge->radius > 0 ||
           !is_one_way_seam(scan, sweep, facet, impact);
}

SURE_INLINE bool facet_stops(const Scan *scan, const Sweep *sweep, const Facet *facet,
                             Impact *impact)
{
    SureVec2 center = shell_center(&scan->shell, sweep->from);
    SureVec2 motion = sweep->motion;
    if (facet->source.moves) {
        if (scan->still_only) {
            return false;
        }
        center = source_relative(&facet->source, center, sweep->start);
        motion = sweep->frozen ? motion : vec_sub(motion, facet->source.motion);
    }
    if (!edge_faces(&facet->edge, motion)) {
        return false;
    }
    if (facet->one_way) {
        return one_way_stops(scan, sweep, facet, center, motion, impact);
    }
    return sure_edge_stops(&facet->edge, &scan->shell, center, motion, sweep->duration, impact);
}

bool sure_scan_test(const Scan *scan, const Sweep *sweep, const Facet *facet, Impact *impact)
{
    return facet_stops(scan, sweep, facet, impact);
}

typedef struct FirstHit {
    const Scan *scan;
    const Sweep *sweep;
    ScanHit *hit;
    bool found;
} FirstHit;

// A still, upright face of a solid.
SURE_INLINE bool is_plain_wall(const Facet *facet)
{
    return facet->edge.normal.y == 0 && !facet->edge.two_sided && !facet->source.moves;
}

// Whether a facet only continues a wall that a round body is pressing against. The facet opposite
// the body's middle is hit at once, and no end of this one can come before that.
//
//       .-.|  <- this facet
//       | |+
//       |o||  <- the one opposite the middle
//       '-'|
SURE_INLINE bool continues_wall_in_contact(const Scan *scan, const Sweep *sweep, const Facet *facet)
{
    if (!is_plain_wall(facet)) {
        return false;
    }
    SureVec2 center = shell_center(&scan->shell, sweep->from);
    double gap = facet->edge.normal.x * (center.x - facet->edge.a.x) - scan->shell.half.x;
    bool beside_middle =
        facet->bounds.min.y > center.y + SURE_SKIN || facet->bounds.max.y < center.y - SURE_SKIN;
    if (!beside_middle || fabs(gap) > SURE_TOUCH / 2 || scan->shell.outer.radius == 0 ||
        scan->kept.overflowed) {
        return false;
    }
    const Facet *end = scan->kept.facets + scan->kept.count;
    for (const Facet *other = scan->kept.facets; other < end; other++) {
        if (other->bounds.min.y <= center.y && other->bounds.max.y >= center.y &&
            is_plain_wall(other) && other->edge.a.x == facet->edge.a.x &&
            other->edge.normal.x == facet->edge.normal.x) {
            return true;
        }
    }
    return false;
}

SURE_NOINLINE static void sweep_facet(FirstHit *first, const Facet *facet)
{
    Impact impact;
    if (!facet_stops(first->scan, first->sweep, facet, &impact)) {
        return;
    }
    ScanHit *hit = first->hit;
    hit->shared |= first->found;
    if (!first->found || sure_hit_precedes(first->scan, first->sweep, &impact, facet, hit)) {
        hit->impact = impact;
        hit->facet = *facet;
    }
    first->found = true;
}

SURE_INLINE void consider_facet(const Facet *facet, void *context)
{
    FirstHit *first = context;
    // Most facets near a body are ones that it runs along or away from.
    if (!facet->source.moves && !edge_faces(&facet->edge, first->sweep->motion)) {
        return;
    }
    if (continues_wall_in_contact(first->scan, first->sweep, facet)) {
        first->hit->shared = true;
    } else {
        sweep_facet(first, facet);
    }
}

SURE_NOINLINE static bool sweep_in_stretches(const Scan *scan, const Sweep *sweep, ScanHit *hit)
{
    FirstHit first = {scan, sweep, hit, false};
    double length = real_max(fabs(sweep->motion.x), fabs(sweep->motion.y)) * sweep->duration;
    int stretches = 1 + (int)real_min(length * (1 / SCAN_STRETCH), SCAN_MAX_STRETCHES);
    SureVec2 from = sweep->from;
    for (int i = 1; i <= stretches; i++) {
        double time = i == stretches ? sweep->duration : sweep->duration * i / stretches;
        SureVec2 to = vec_along(sweep->from, sweep->motion, time);
        find_facets_in(scan, shell_path_bounds(&scan->shell, from, to), consider_facet, &first);
        if (first.found && hit->impact.order < time) {
            break;
        }
        from = to;
    }
    return first.found;
}

SURE_EXTERN_INLINE bool sure_scan_sweep(Scan *scan, const Sweep *sweep, ScanHit *hit)
{
    SURE_ASSERT(sweep->start >= 0 && sweep->start <= 1 && sweep->duration >= 0);
    hit->shared = false;
    SureVec2 to = vec_along(sweep->from, sweep->motion, sweep->duration);
    Bounds area = shell_path_bounds(&scan->shell, sweep->from, to);
    if (!scan_keeps(scan, area)) {
        return sweep_in_stretches(scan, sweep, hit);
    }
    FirstHit first = {scan, sweep, hit, false};
    each_kept_facet(scan, area, consider_facet, &first);
    return first.found;
}

// Takes `exact` for a value that is only rounding away from it.
static double round_to(double value, double exact)
{
    return fabs(value - exact) <= SURE_ROUNDING ? exact : value;
}

SURE_EXTERN_INLINE SureVec2 sure_scan_stop(const Scan *scan, const Sweep *sweep, const ScanHit *hit)
{
    SureVec2 feet = vec_along(sweep->from, sweep->motion, hit->impact.time);
    const Facet *facet = &hit->facet;
    if (!vec_is_zero(facet->source.motion)) {
        return feet;
    }
    // Against a level or upright surface the answer is known exactly, so rounding never builds up.
    SureVec2 normal = hit->impact.normal;
    SureVec2 half = scan->shell.half;
    if (normal.x == 0 && normal.y < 0) {
        feet.y = round_to(feet.y, facet->bounds.min.y);
    } else if (normal.x == 0) {
        feet.y = round_to(feet.y, facet->bounds.max.y + 2 * half.y);
    } else if (normal.y == 0 && normal.x < 0) {
        feet.x = round_to(feet.x, facet->bounds.min.x - half.x);
    } else if (normal.y == 0) {
        feet.x = round_to(feet.x, facet->bounds.max.x + half.x);
    }
    return feet;
}

bool sure_scan_probe(Scan *scan, SureVec2 *feet, SureVec2 offset, double time, ScanHit *hit)
{
    Sweep sweep = {*feet, offset, time, 1, true};
    bool stopped = sure_scan_sweep(scan, &sweep, hit);
    *feet = stopped ? sure_scan_stop(scan, &sweep, hit) : vec_add(*feet, offset);
    return stopped;
}

SURE_INLINE void probe_solid_facet(const Facet *facet, void *context)
{
    ScanProbe *probe = context;
    probe->found = probe->found || (!facet->one_way && probe_overlaps(probe, facet));
}

static void probe_solid_inside(const Piece *piece, void *context)
{
    ScanProbe *probe = context;
    probe->found = probe->found || sure_piece_holds(piece, probe->center, probe->time);
}

SURE_NOINLINE static bool center_is_in_solid(ScanProbe *probe)
{
    PieceSearch search = probe->scan->search;
    search.filter.roles = SURE_ROLE_BIT(SURE_ROLE_SOLID);
    search.area =
        bounds_grow((Bounds){probe->center, probe->center}, vec_make(SURE_SKIN, SURE_SKIN));
    sure_find_pieces(&search, probe_solid_inside, probe);
    return probe->found;
}

SURE_INLINE bool is_blocked(Scan *scan, SureVec2 feet, double time, bool center_may_be_inside)
{
    ScanProbe probe = {scan, shell_center(&scan->shell, feet), time, false};
    // What the body only touches is left out.
    SureVec2 inside = vec_sub(scan->shell.half, vec_make(SURE_SKIN / 2, SURE_SKIN / 2));
    sure_scan_facets(scan, bounds_grow((Bounds){probe.center, probe.center}, inside),
                     probe_solid_facet, &probe);
    if (probe.found) {
        return true;
    }
    // With no edge through the body, it is wholly inside a solid or wholly outside.
    return center_may_be_inside && center_is_in_solid(&probe);
}

bool sure_scan_blocked(Scan *scan, SureVec2 feet, double time)
{
    return is_blocked(scan, feet, time, true);
}

SURE_EXTERN_INLINE bool sure_scan_starts_blocked(Scan *scan, SureVec2 feet)
{
    SURE_ASSERT(vec_equal(shell_center(&scan->shell, feet), scan->focus));
    return is_blocked(scan, feet, 0, scan->kept.solid_at_focus);
}
