// A body against a zone that turns. It is followed along its true arc, by conservative advancement:
// time goes on by as much as the gap between the two is sure to last.
#include "base/exact.h"

#include "mover/zones.h"
#include "world/scan.h"

// The least that the two may close by in one advance, in px. A graze half as deep may be missed.
#define ZONE_LEAST_ADVANCE 0.01

enum {
    // A body that skims a face for this many advances takes the rest of the leg in as many again.
    ZONE_MAX_ADVANCES = 2048
};

typedef struct ZoneGap {
    const Hull *hull;
    SureVec2 center;
    double least;
} ZoneGap;

static void narrow_zone_gap(const Edge *edge, void *context)
{
    ZoneGap *gap = context;
    SureVec2 away;
    gap->least = real_min(gap->least, sure_edge_gap(edge, gap->hull, gap->center, &away));
}

// How far a body is from a piece's edges at a time, or `enough` if it is further than that.
static double zone_gap_at(const Piece *piece, const Shell *shell, SureVec2 feet, double time,
                          double enough)
{
    Swing still;
    Piece held = sure_piece_at(piece, time, &still);
    ZoneGap gap = {&shell->inner, vec_sub(shell_center(shell, feet), held.offset), enough};
    SureVec2 reach = {shell->half.x + enough, shell->half.y + enough};
    sure_piece_edges(&held, bounds_grow((Bounds){gap.center, gap.center}, reach), narrow_zone_gap,
                     &gap);
    return gap.least;
}

// The body's centre at a waypoint, as seen from the pivot.
static SureVec2 arm_to_waypoint(const Piece *piece, const Shell *shell,
                                const struct SureWaypoint *waypoint)
{
    SureVec2 pivot =
        vec_add(swing_offset_at(piece->swing, waypoint->time), piece->swing->turn.pivot);
    return vec_sub(shell_center(shell, waypoint->feet), vec_to_frame(pivot, piece->gravity));
}

// The share of a leg at which the body first meets the piece, or infinity.
static double share_to_turning_zone(const Piece *piece, const Shell *shell,
                                    const struct SureWaypoint *from, const struct SureWaypoint *to)
{
    // As the piece sees it, no point of the body's core goes further than `closing` on this leg.
    SureVec2 first = arm_to_waypoint(piece, shell, from);
    SureVec2 last = arm_to_waypoint(piece, shell, to);
    double duration = to->time - from->time;
    double arm = real_max(vec_length(first), vec_length(last)) + vec_length(shell->inner.core);
    double closing =
        vec_length(vec_sub(last, first)) + swing_radians(piece->swing) * duration * arm;
    double closed = 0;
    double last_share = 0;
    double last_gap = 0;
    for (int advances = 0; closed < closing; advances++) {
        double share = closed / closing;
        SureVec2 feet = vec_along(from->feet, vec_sub(to->feet, from->feet), share);
        double gap = zone_gap_at(piece, shell, feet, from->time + duration * share, closing);
        if (gap < 0) {
            // The last advance may have gone a little way in, so take it back to where it touched.
            return last_share + (share - last_share) * last_gap / (last_gap - gap);
        }
        last_share = share;
        last_gap = gap;
        double least =
            advances < ZONE_MAX_ADVANCES ? ZONE_LEAST_ADVANCE : closing / ZONE_MAX_ADVANCES;
        closed += real_max(gap, least);
    }
    return INFINITY;
}

double sure_when_turning_zone_met(const ZonePath *path, const Piece *piece)
{
    const struct SureWaypoint *way = path->waypoints;
    Swing still;
    Piece at_start = sure_piece_at(piece, way[0].time, &still);
    if (sure_piece_overlaps(&at_start, &path->shell, shell_center(&path->shell, way[0].feet), 1)) {
        return 0;
    }
    for (int i = 1; i < path->waypoint_count; i++) {
        double share = share_to_turning_zone(piece, &path->shell, &way[i - 1], &way[i]);
        if (share < 1) {
            return i + share;
        }
    }
    return INFINITY;
}
