// Casts and overlaps.
#include "base/exact.h"

#include "base/inline.h"
#include "world/scan.h"

// A ray meets a one-way however steep it is.
#define RAY_FLOOR_COSINE 1e-9

SureFilter sure_filter_default(void)
{
    return (SureFilter){UINT32_MAX, ROLES_BLOCKING};
}

static bool cast_scan(Scan *scan, SureVec2 from, SureVec2 motion, SureHit *hit)
{
    SureVec2 feet = from;
    ScanHit first;
    if (!vec_in_range(from) || !vec_in_range(motion) ||
        !sure_scan_probe(scan, &feet, motion, 1, &first)) {
        return false;
    }
    if (hit) {
        *hit = (SureHit){source_piece(&first.facet.source), first.impact.time, feet,
                         first.impact.normal};
    }
    return true;
}

bool sure_world_cast_ray(const SureWorld *world, SureTick tick, SureVec2 from, SureVec2 motion,
                         SureFilter filter, SureHit *hit)
{
    Scan scan;
    scan_begin(&scan, world, tick, filter, shell_make(vec_make(0, 0), 0), RAY_FLOOR_COSINE);
    return cast_scan(&scan, from, motion, hit);
}

bool sure_world_cast_body(const SureWorld *world, SureTick tick, const SureBody *body,
                          SureVec2 from, SureVec2 motion, SureFilter filter, SureHit *hit)
{
    Scan scan;
    scan_begin(&scan, world, tick, filter, shell_of_body(body), body->internal.floor_cosine);
    return cast_scan(&scan, from, motion, hit);
}

typedef struct OverlapList {
    Shell shell;
    SureVec2 center;
    PieceList found;
} OverlapList;

static void list_overlap(const Piece *piece, void *context)
{
    OverlapList *list = context;
    if (!sure_piece_overlaps(piece, &list->shell, list->center, 1)) {
        return;
    }
    SureOverlap overlap = {source_piece(&piece->source), bounds_to_rect(piece->bounds)};
    sure_piece_list_add(&list->found, &overlap);
}

SURE_INLINE int overlap_shell(const SureWorld *world, SureTick tick, Shell shell, SureVec2 feet,
                              SureFilter filter, SureOverlap *found, int capacity)
{
    if (!vec_in_range(feet) || !vec_in_range(shell.half)) {
        return 0;
    }
    OverlapList list = {shell, shell_center(&shell, feet),
                        piece_list(found, sizeof *found, capacity)};
    PieceSearch search = {world, tick, filter, shell_path_bounds(&shell, feet, feet)};
    sure_find_pieces(&search, list_overlap, &list);
    return list.found.count;
}

int sure_world_overlap_body(const SureWorld *world, SureTick tick, const SureBody *body,
                            SureVec2 position, SureFilter filter, SureOverlap *found, int capacity)
{
    return overlap_shell(world, tick, shell_of_body(body), position, filter, found, capacity);
}

SURE_EXTERN_INLINE int sure_world_overlap_rect(const SureWorld *world, SureTick tick, SureRect rect,
                                               SureFilter filter, SureOverlap *found, int capacity)
{
    if (!(rect.width >= 0 && rect.height >= 0)) {
        return 0;
    }
    Shell shell = shell_make(vec_make(rect.width / 2, rect.height / 2), 0);
    SureVec2 feet = {rect.x + rect.width / 2, rect.y + rect.height};
    return overlap_shell(world, tick, shell, feet, filter, found, capacity);
}

bool sure_body_fits(const SureBody *body, const SureWorld *world, SureTick tick, SureVec2 position)
{
    SureFilter solids = {body->def.mask, SURE_ROLE_BIT(SURE_ROLE_SOLID)};
    return vec_in_range(position) &&
           sure_world_overlap_body(world, tick, body, position, solids, NULL, 0) == 0;
}

// The shortest way out for a point inside a rounded box.
static SureVec2 way_out_of_hull(const Hull *hull, SureVec2 point)
{
    SureVec2 past = {fabs(point.x) - hull->core.x, fabs(point.y) - hull->core.y};
    SureVec2 side = {point.x < 0 ? -1 : 1, point.y > 0 ? 1 : -1};
    if (past.x > 0 && past.y > 0) {
        double length = vec_length(past);
        return vec_make(side.x * past.x / length, side.y * past.y / length);
    }
    return past.x > past.y ? vec_make(side.x, 0) : vec_make(0, side.y);
}

bool sure_body_sweep(const SureBody *a, SureVec2 a_from, SureVec2 a_motion, const SureBody *b,
                     SureVec2 b_from, SureVec2 b_motion, SureHit *hit)
{
    if (!vec_in_range(a_from) || !vec_in_range(a_motion) || !vec_in_range(b_from) ||
        !vec_in_range(b_motion)) {
        return false;
    }
    // Two rounded boxes meet when their sum meets a point.
    Shell first = shell_of_body(a);
    Shell second = shell_of_body(b);
    Shell sum =
        shell_make(vec_add(first.half, second.half), first.outer.radius + second.outer.radius);
    Edge point = {{0, 0}, {0, 0}, {0, -1}, 0, true};
    SureVec2 center = vec_sub(shell_center(&first, a_from), shell_center(&second, b_from));
    SureVec2 motion = vec_sub(a_motion, b_motion);
    Impact impact = {0, 0, way_out_of_hull(&sum.outer, center), IMPACT_SIDE};
    if (!sure_edge_overlaps(&point, &sum.inner, center) &&
        !sure_edge_stops(&point, &sum, center, motion, 1, &impact)) {
        return false;
    }
    if (hit) {
        *hit = (SureHit){{{0, 0}, -1, -1, SURE_ROLE_SOLID, 0},
                         impact.time,
                         vec_along(a_from, a_motion, impact.time),
                         impact.normal};
    }
    return true;
}
