#include "base/exact.h"

#include "base/assert.h"
#include "base/error.h"
#include "base/memory.h"
#include "world/route.h"

#include <string.h>

// The most whole cycles that an int64_t is sure to hold.
#define ROUTE_MAX_CYCLES 9e18

static bool check_path(const SurePath *path, SureError *error)
{
    if (path->stop_count < 0 || !path->stops) {
        return sure_fail(error, SURE_ERROR_ARGUMENT, "the path has a count of %d but no stops",
                         path->stop_count);
    }
    if (!(path->speed > 0 && path->speed <= 1e7)) {
        return sure_fail(error, SURE_ERROR_ARGUMENT,
                         "a path's speed must be above 0 and at most 1e7 px/s");
    }
    if (!(path->pause >= 0 && path->pause <= 1e6)) {
        return sure_fail(error, SURE_ERROR_ARGUMENT, "a path's pause must be from 0 to 1e6 s");
    }
    for (int i = 0; i < path->stop_count; i++) {
        if (!vec_in_range(path->stops[i])) {
            return sure_fail(error, SURE_ERROR_ARGUMENT,
                             "stop %d of the path is not finite, or is past 1e9 px", i + 1);
        }
    }
    return true;
}

static void add_leg(Route *route, SureVec2 from, SureVec2 to)
{
    SureVec2 along = vec_sub(to, from);
    double length = vec_length(along);
    if (length > 0) {
        route->legs[route->leg_count++] =
            (RouteLeg){route->length, from, {along.x / length, along.y / length}};
        route->length += length;
        route->bounds = bounds_union(route->bounds, (Bounds){to, to});
    }
}

bool sure_route_create(Route *route, const SurePath *path, const SureAllocator *allocator,
                       SureError *error)
{
    *route = (Route){0};
    if (path->stop_count == 0) {
        return true;
    }
    if (!check_path(path, error)) {
        return false;
    }
    size_t count = (size_t)path->stop_count;
    SureVec2 *stops = sure_allocate(allocator, count, sizeof *stops, error);
    route->path = *path;
    route->path.stops = stops;
    route->legs = stops ? sure_allocate(allocator, count + 1, sizeof *route->legs, error) : NULL;
    if (!route->legs) {
        sure_route_destroy(route, allocator);
        return false;
    }
    memcpy(stops, path->stops, count * sizeof *stops);
    SureVec2 home = {0, 0};
    for (size_t i = 0; i < count; i++) {
        add_leg(route, i > 0 ? stops[i - 1] : home, stops[i]);
    }
    if (path->loop) {
        add_leg(route, stops[count - 1], home);
    }
    route->trip = route->length + path->pause * path->speed;
    route->cycle = path->loop ? route->trip : 2 * route->trip;
    return true;
}

void sure_route_destroy(Route *route, const SureAllocator *allocator)
{
    size_t count = (size_t)route->path.stop_count;
    sure_release(allocator, (void *)route->path.stops, count, sizeof(SureVec2));
    sure_release(allocator, route->legs, count + 1, sizeof *route->legs);
    *route = (Route){0};
}

void sure_route_wrap(Route *route)
{
    route->wraps = route->leg_count > 0 && !route->path.loop;
    if (route->wraps) {
        route->cycle = route->trip;
    }
}

// How far into its cycle a route is, in px.
static double route_phase(const Route *route, double tick, double tick_rate)
{
    SURE_ASSERT(route->leg_count > 0 && route->cycle > 0);
    double travelled = tick * route->path.speed / tick_rate;
    double cycles = real_clamp(travelled / route->cycle, -ROUTE_MAX_CYCLES, ROUTE_MAX_CYCLES);
    double phase = travelled - (double)(int64_t)cycles * route->cycle;
    return phase < 0 ? phase + route->cycle : phase;
}

bool sure_route_wraps_at(const Route *route, SureTick tick, double tick_rate)
{
    return route_phase(route, (double)tick, tick_rate) <=
           route_phase(route, (double)tick - 1, tick_rate);
}

SureVec2 sure_route_offset(const Route *route, double tick, double tick_rate)
{
    double phase = route_phase(route, tick, tick_rate);
    bool returning = !route->path.loop && phase > route->trip;
    double along =
        real_clamp(returning ? route->length - (phase - route->trip) : phase, 0, route->length);
    const RouteLeg *leg = route->legs; // a binary search for the leg that holds `along`
    for (int count = route->leg_count; count > 1; count -= count / 2) {
        leg += leg[count / 2].start <= along ? count / 2 : 0;
    }
    return vec_along(leg->from, leg->direction, along - leg->start);
}
