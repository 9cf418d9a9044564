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

// zone_swing.c: the `when` of a piece that turns: 0 for a body that starts in it, and infinity for
// one that does not meet it before the path's end.
double sure_when_turning_zone_met(const ZonePath *path, const Piece *piece);

// The same as sure_each_zone along the path that a result with zones has kept. The touches are in
// the frame of `world`, which need not be the one that the move was made in.
void sure_each_zone_of(const SureMoveResult *result, const SureWorld *world, SureTick tick,
                       ZoneFn *visit, void *context);

// Fills in a result's zones, and keeps the path in it when there are any.
void sure_list_zones(const ZonePath *path, SureMoveResult *result);

// Returns whether to go on.
typedef bool TouchVisitFn(const SureZoneTouch *touch, void *context);

// Calls `visit` for a move's zones in order of time, even when its list could not hold them all.
// Then each cell of a grid comes separately.
void sure_visit_zones(const SureMoveResult *result, const SureWorld *world, SureTick tick,
                      TouchVisitFn *visit, void *context);

#endif
