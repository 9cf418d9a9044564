// Where a moving shape is at a tick: along a scripted route, or where the caller drove it.
#ifndef SURE_WORLD_ROUTE_H
#define SURE_WORLD_ROUTE_H

#include "geometry/vec.h"
#include "surefoot/world.h"

// One straight part of a route.
typedef struct RouteLeg {
    double start; // px along the route
    SureVec2 from, direction;
} RouteLeg;

typedef struct Route {
    SurePath path; // with its own copy of the stops
    RouteLeg *legs;
    int leg_count; // 0 for a shape with no route
    double length; // px one way
    double trip;   // the length plus the pause, counted as px at the route's speed
    double cycle;  // one trip for a loop, otherwise two
    bool wraps;    // it goes from the end to the start with no travel
    Bounds bounds; // of the offsets
} Route;

// During step `tick`, a driven shape goes from one offset and angle to the other.
typedef struct Drive {
    SureVec2 from, to;
    SureTick tick;
    bool used;
    double from_degrees, to_degrees;
} Drive;

static inline bool drive_turns(const Drive *drive)
{
    return drive->from_degrees != 0 || drive->to_degrees != 0;
}

// How a shape turns by itself, and what it turns about when it is posed.
typedef struct Spin {
    double rate; // degrees a second, clockwise
    SureVec2 pivot;
    bool has_pivot; // it was given, and is not just the middle
} Spin;

bool sure_route_create(Route *route, const SurePath *path, const SureAllocator *allocator,
                       SureError *error);
void sure_route_destroy(Route *route, const SureAllocator *allocator);

// Makes a route start again from its first point, and not come back.
void sure_route_wrap(Route *route);

// Whether such a route starts again during step `tick`.
bool sure_route_wraps_at(const Route *route, SureTick tick, double tick_rate);

// The offset at a tick, worked out afresh each time so that any tick can be asked for.
SureVec2 sure_route_offset(const Route *route, double tick, double tick_rate);

#endif
