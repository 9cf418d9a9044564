#include "base/exact.h"

#include "base/trig.h"
#include "reach/gap.h"
#include "reach/platform.h"
#include "world/store.h"

#define TURN_DEGREES 360
#define TURN_RADIANS 6.283185307179586

// However slowly a shape spins, its phase changes within this many seconds, so that a hero can wait
// for it. One that takes longer than LONGEST_TURN seconds to go round is keyed as if it took that.
#define LONGEST_SPIN_PHASE 4
#define LONGEST_TURN 1200

// The bounds of a shape, less its path.
static SureRect placed_bounds(const SureItem *item)
{
    const SurePath *path = &item->shape.path;
    SureVec2 least = {0, 0};
    SureVec2 most = {0, 0};
    for (int i = 0; i < path->stop_count; i++) {
        SureVec2 stop = path->stops[i];
        least = (SureVec2){smaller(least.x, stop.x), smaller(least.y, stop.y)};
        most = (SureVec2){larger(most.x, stop.x), larger(most.y, stop.y)};
    }
    SureRect swept = item->bounds;
    return (SureRect){swept.x - least.x, swept.y - least.y, swept.width - (most.x - least.x),
                      swept.height - (most.y - least.y)};
}

Platform sure_describe_platform(const SureWorld *world, SureId id, const SureItem *item)
{
    int tick_rate = sure_world_tick_rate(world);
    Platform platform = {.id = id,
                         .placed = placed_bounds(item),
                         .swept = item->bounds,
                         .path = {item->period, item->shape.path.speed / tick_rate},
                         .pivot = item->shape.pivot};
    if (item->shape.spin == 0) {
        return platform;
    }
    // The item's period is that of both motions together, which may be very long.
    const Route *route = &world_item(world, id)->route;
    platform.path.period = route->leg_count > 0 ? route->cycle / platform.path.px_per_tick : 0;
    double seconds = smaller(TURN_DEGREES / fabs(item->shape.spin), LONGEST_TURN);
    double rim = TURN_RADIANS * platform.placed.width / 2;
    platform.spin = (Lap){seconds * tick_rate, rim / seconds / tick_rate};
    platform.fewest_spin_phases = seconds / LONGEST_SPIN_PHASE;
    return platform;
}

// Ticks since a lap last began.
static double lap_ticks(Lap lap, SureTick tick)
{
    return (double)tick - (double)cell_of((double)tick / lap.period) * lap.period;
}

static uint64_t lap_phase(Lap lap, double phases_a_tick, SureTick tick)
{
    if (lap.period == 0) {
        return 0;
    }
    return (uint64_t)cell_of(lap_ticks(lap, tick) * smaller(1, phases_a_tick));
}

uint64_t sure_platform_phase(const Platform *platform, double cell, SureTick tick)
{
    Lap spin = platform->spin;
    uint64_t phase = ((uint64_t)platform->id.index << 32) +
                     lap_phase(platform->path, platform->path.px_per_tick / cell, tick);
    if (spin.period == 0) {
        return phase;
    }
    double rate = larger(spin.px_per_tick / cell, platform->fewest_spin_phases / spin.period);
    return key_of_two(phase, lap_phase(spin, rate, tick));
}

bool sure_platform_is_outward(const Platform *platform, SureTick tick)
{
    Lap path = platform->path;
    return path.period > 0 && 2 * lap_ticks(path, tick) < path.period;
}

SureVec2 sure_platform_unpose(const Platform *platform, const SureWorld *world, SureTick tick,
                              SureVec2 point)
{
    point = vec_sub(point, sure_world_offset(world, platform->id, tick));
    if (platform->spin.period == 0) {
        return point;
    }
    SureVec2 turn = sure_direction(-sure_world_angle(world, platform->id, tick));
    SureVec2 arm = vec_sub(point, platform->pivot);
    return vec_add(platform->pivot,
                   (SureVec2){arm.x * turn.x - arm.y * turn.y, arm.x * turn.y + arm.y * turn.x});
}
