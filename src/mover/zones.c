#include "base/exact.h"

#include "mover/zones.h"
#include "world/scan.h"

typedef struct ZoneLeg {
    const Hull *hull;
    SureVec2 center, motion;
    double share;
} ZoneLeg;

static void enter_zone_edge(const Edge *edge, void *context)
{
    ZoneLeg *leg = context;
    Impact impact;
    if (sure_edge_entry(edge, leg->hull, leg->center, leg->motion, &impact)) {
        leg->share = real_min(leg->share, impact.time);
    }
}

// The feet at a waypoint, in the coordinates of a piece's outlines.
static SureVec2 waypoint_in_piece(const struct SureWaypoint *waypoint, const Piece *piece)
{
    return vec_sub(source_relative(&piece->source, waypoint->feet, waypoint->time), piece->offset);
}

// When a body that starts outside a piece first enters it, or infinity.
static double when_zone_entered(const ZonePath *path, const Piece *piece)
{
    const Shell *shell = &path->shell;
    for (int i = 1; i < path->waypoint_count; i++) {
        SureVec2 from = waypoint_in_piece(&path->waypoints[i - 1], piece);
        SureVec2 to = waypoint_in_piece(&path->waypoints[i], piece);
        ZoneLeg leg = {&shell->inner, shell_center(shell, from), vec_sub(to, from), INFINITY};
        if (!vec_is_zero(leg.motion)) {
            sure_piece_edges(piece, shell_path_bounds(shell, from, to), enter_zone_edge, &leg);
        }
        if (leg.share < 1) {
            return i + leg.share;
        }
    }
    return INFINITY;
}

typedef struct ZoneCall {
    const ZonePath *path;
    ZoneFn *visit;
    void *context;
} ZoneCall;

static void report_zone(const ZoneCall *call, const Piece *piece, double when, bool at_end)
{
    if (when < INFINITY || at_end) {
        SureZoneTouch touch = {source_piece(&piece->source), bounds_to_rect(piece->bounds),
                               when > 0, !at_end};
        call->visit(piece, &touch, when, call->context);
    }
}

SURE_NOINLINE static void test_turning_zone(const ZoneCall *call, const Piece *piece)
{
    const ZonePath *path = call->path;
    SureVec2 end = shell_center(&path->shell, path->waypoints[path->waypoint_count - 1].feet);
    report_zone(call, piece, sure_when_turning_zone_met(path, piece),
                sure_piece_overlaps(piece, &path->shell, end, 1));
}

static void test_zone(const Piece *piece, void *context)
{
    const ZoneCall *call = context;
    if (piece->swing && piece->swing->degrees != 0) {
        test_turning_zone(call, piece);
        return;
    }
    const ZonePath *path = call->path;
    const Shell *shell = &path->shell;
    SureVec2 start = shell_center(shell, path->waypoints[0].feet);
    SureVec2 end = shell_center(shell, path->waypoints[path->waypoint_count - 1].feet);
    bool at_start = sure_piece_overlaps(piece, shell, start, path->waypoints[0].time);
    bool at_end = sure_piece_overlaps(piece, shell, end, 1);
    report_zone(call, piece, at_start ? 0 : when_zone_entered(path, piece), at_end);
}

void sure_each_zone(const ZonePath *path, ZoneFn *visit, void *context)
{
    Bounds feet = {path->waypoints[0].feet, path->waypoints[0].feet};
    for (int i = 1; i < path->waypoint_count; i++) {
        feet = bounds_union(feet, (Bounds){path->waypoints[i].feet, path->waypoints[i].feet});
    }
    PieceSearch search = {path->world,
                          path->tick,
                          {path->mask, ROLES_ZONES},
                          shell_path_bounds(&path->shell, feet.min, feet.max)};
    sure_find_pieces(&search, test_zone, &(ZoneCall){path, visit, context});
}
