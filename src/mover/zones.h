// The zones that a body touches along a path.
#ifndef SURE_MOVER_ZONES_H
#define SURE_MOVER_ZONES_H

#include "surefoot/mover.h"
#include "world/pieces.h"

// The way that a body went during step `tick`.
typedef struct ZonePath {
    const SureWorld *world;
    SureTick tick;
    uint32_t mask;
    Shell shell;
    const struct SureWaypoint *waypoints;
    int waypoint_count;
} ZonePath;

// `when` is the leg of the path on which the piece was first met, plus the share of that leg.
typedef void ZoneFn(const Piece *piece, const SureZoneTouch *touch, double when, void *context);

// Calls `visit` for each shape and cell of a zone that the path touches, in no defined order.
void sure_each_zone(const ZonePath *path, ZoneFn *visit, void *context);

// Fills in a result's zones, and keeps the path in it when there are any.
void sure_list_zones(const ZonePath *path, SureMoveResult *result);

// Returns whether to go on.
typedef bool TouchVisitFn(const SureZoneTouch *touch, void *context);

// Calls `visit` for a move's zones in order of time, even when its list could not hold them all.
// Then each cell of a grid comes separately.
void sure_visit_zones(const SureMoveResult *result, const SureWorld *world, SureTick tick,
                      TouchVisitFn *visit, void *context);

// The path that a result with zones has kept.
static inline ZonePath result_zone_path(const SureMoveResult *result, const SureWorld *world,
                                        SureTick tick)
{
    return (ZonePath){world,
                      tick,
                      result->internal.mask,
                      shell_make(result->internal.half, result->internal.radius),
                      result->internal.path,
                      result->internal.waypoint_count};
}

#endif
