// Where enemies will be. Their places are a function of the tick, so it takes no game to tell.
#include "base/exact.h"

#include "mechanics/mechanics.h"
#include "world/items.h"

typedef struct Forecast {
    const SureWorld *world;
    Bounds area;
    uint32_t mask;
    SureTick first, last;
    bool comes;
} Forecast;

// No more than the distance between two boxes, and negative when they overlap.
static double least_gap(Bounds a, Bounds b)
{
    return real_max(real_max(a.min.x - b.max.x, b.min.x - a.max.x),
                    real_max(a.min.y - b.max.y, b.min.y - a.max.y));
}

static void follow_enemy(const Item *item, uint32_t slot, void *context)
{
    (void)slot;
    Forecast *forecast = context;
    const SureWorld *world = forecast->world;
    if (!item->thing || item->thing->def.kind != SURE_THING_ENEMY ||
        !(item->surface.layers & forecast->mask)) {
        return;
    }
    double stride = item->route.leg_count > 0 ? item->route.path.speed / world->tick_rate : 0;
    for (SureTick tick = forecast->first; tick <= forecast->last && !forecast->comes; tick++) {
        Bounds box = bounds_shift(item->outline.bounds, item_offset(world, item, tick));
        double gap = least_gap(box, forecast->area);
        if (gap < stride) {
            forecast->comes = sure_thing_is_present(world, item, tick);
        } else if (!item->route.wraps) {
            // Passes over the ticks that it needs to get within a stride.
            double ticks = stride > 0 ? gap / stride - 1 : INFINITY;
            tick += (SureTick)real_min(ticks, (double)(forecast->last - tick));
        }
    }
}

bool sure_enemy_comes(const SureWorld *world, Bounds area, uint32_t mask, SureTick first,
                      SureTick last)
{
    Forecast forecast = {world, area, mask, first, last, false};
    if (first <= last) {
        each_item_near(world, &area, follow_enemy, &forecast);
    }
    return forecast.comes;
}
