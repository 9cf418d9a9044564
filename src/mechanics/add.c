// Adding things to a world.
#include "base/exact.h"

#include "base/error.h"
#include "base/memory.h"
#include "mechanics/kinds.h"

// To the nearest tick, and never none for a time above 0.
static int64_t ticks_of(double seconds, int tick_rate)
{
    int64_t ticks = (int64_t)(seconds * tick_rate + 0.5);
    return ticks == 0 && seconds > 0 ? 1 : ticks;
}

static SureRole role_of(KindBody body, SureRole given)
{
    switch (body) {
    case BODY_ZONE:
        return SURE_ROLE_ZONE;
    case BODY_SOLID:
        return given == SURE_ROLE_ONE_WAY ? given : SURE_ROLE_SOLID;
    case BODY_LOOSE:
        return SURE_ROLE_SOLID;
    case BODY_HAZARD:
        return SURE_ROLE_HAZARD;
    default:
        return given;
    }
}

static Thing prepare_thing(const SureThing *def, int tick_rate)
{
    KindLife life = sure_kind_at((int)def->kind)->life;
    Thing thing = {.def = *def,
                   .on = ticks_of(def->on > 0 ? def->on : def->off, tick_rate),
                   .phase = ticks_of(def->phase, tick_rate),
                   .time = (uint16_t)ticks_of(def->time, tick_rate),
                   .delay = (uint16_t)ticks_of(def->delay, tick_rate),
                   .can_go = life != LIFE_NEVER_GOES,
                   .comes_back = life == LIFE_COMES_BACK};
    thing.round = thing.on + ticks_of(def->off > 0 ? def->off : def->on, tick_rate);
    if (def->direction != SURE_UNSET) {
        thing.direction = direction_from_up(def->direction);
    }
    return thing;
}

static bool shape_suits_kind(const Item *item, const Kind *kind, SureError *error)
{
    if (kind->body != BODY_LOOSE) {
        return true;
    }
    if (item->outline.geometry.type != SURE_GEOMETRY_BOX) {
        return sure_fail(error, SURE_ERROR_ARGUMENT, "a %s must be a box", kind->name);
    }
    if (item->route.leg_count > 0 || item->spin.rate != 0) {
        return sure_fail(error, SURE_ERROR_ARGUMENT, "a %s cannot have a path or spin", kind->name);
    }
    return true;
}

bool sure_item_make_thing(Item *item, const SureThing *def, int tick_rate,
                          const SureAllocator *allocator, SureError *error)
{
    SureThing checked = *def;
    if (!sure_thing_check(&checked, error) ||
        !shape_suits_kind(item, sure_kind_at((int)checked.kind), error)) {
        return false;
    }
    item->thing = sure_allocate(allocator, 1, sizeof *item->thing, error);
    if (!item->thing) {
        return false;
    }
    *item->thing = prepare_thing(&checked, tick_rate);
    item->surface.role = role_of(sure_kind_at((int)checked.kind)->body, item->surface.role);
    if (checked.wrap) {
        sure_route_wrap(&item->route);
    }
    return true;
}

void sure_world_drop_things(SureWorld *world, size_t count)
{
    while (world->item_count > count) {
        uint32_t slot = (uint32_t)--world->item_count;
        SURE_ASSERT(world->items[slot].thing && slot >= world->sealed_count);
        sure_world_unlink(world, slot);
        sure_item_destroy(&world->items[slot], &world->allocator);
    }
    if (world->roster) {
        *world->roster = (Roster){.flag_count = 0};
        bool fits = sure_roster_add_items(world->roster, world->items, world->item_count, 0, NULL);
        SURE_ASSERT(fits);
    }
}

// Makes a shape that turns as its thing says. A thing's pivot is measured from the outline, which
// has no bounds until it has been checked, so a shape with one is made twice.
static bool create_shape_of(Item *item, const SureWorld *world, SureShapeDef shape, SureThing thing,
                            SureError *error)
{
    if (!sure_thing_check(&thing, error)) {
        return false;
    }
    shape.spin = thing.spin != 0 ? thing.spin : shape.spin;
    if (!sure_item_create_shape(item, &shape, &world->allocator, error)) {
        return false;
    }
    if (isnan(thing.pivot.x)) {
        return true;
    }
    shape.has_pivot = true;
    shape.pivot = vec_add(item->outline.bounds.min, thing.pivot);
    sure_item_destroy(item, &world->allocator);
    return sure_item_create_shape(item, &shape, &world->allocator, error);
}

static bool create_thing(Item *item, const SureWorld *world, const SureShapeDef *shape,
                         const SureThing *thing, SureError *error)
{
    if (!create_shape_of(item, world, *shape, *thing, error)) {
        return false;
    }
    if (!sure_item_make_thing(item, thing, world->tick_rate, &world->allocator, error)) {
        return false;
    }
    bool patrols =
        thing->kind == SURE_THING_ENEMY && shape->path.stop_count == 0 && thing->speed > 0;
    return !patrols || sure_item_patrol(item, world, item->thing->def.speed, error);
}

SureId sure_world_add_thing(SureWorld *world, const SureShapeDef *shape, const SureThing *thing,
                            SureError *error)
{
    if (!world->roster) {
        world->roster = sure_allocate(&world->allocator, 1, sizeof *world->roster, error);
    }
    Item item = {0};
    if (!world->roster || !create_thing(&item, world, shape, thing, error)) {
        sure_item_destroy(&item, &world->allocator);
        return (SureId){0, 0};
    }
    SureId id = sure_world_adopt(world, &item, error);
    if (id.generation && !sure_roster_add(world->roster, item.thing, id.index, error)) {
        sure_world_drop_things(world, id.index);
        return (SureId){0, 0};
    }
    return id;
}

const SureThing *sure_world_thing(const SureWorld *world, SureId id)
{
    const Item *item = world_item(world, id);
    return item && item->thing ? &item->thing->def : NULL;
}

int sure_world_pickup_count(const SureWorld *world)
{
    return world->roster ? (int)world->roster->pickups : 0;
}
