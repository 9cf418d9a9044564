// Adding and driving shapes.
#include "base/exact.h"

#include "base/error.h"
#include "world/store.h"

SureSurface sure_surface_default(void)
{
    return (SureSurface){.role = SURE_ROLE_SOLID, .layers = 1, .friction = 1};
}

SureShapeDef sure_shape_def_default(SureGeometry geometry)
{
    return (SureShapeDef){.geometry = geometry, .surface = sure_surface_default()};
}

bool sure_surface_check(const SureSurface *surface, SureError *error)
{
    if ((unsigned)surface->role > SURE_ROLE_ZONE) {
        return sure_fail(error, SURE_ERROR_ARGUMENT, "%d is not a role", (int)surface->role);
    }
    if (!(surface->friction >= 0 && surface->friction <= 1000)) {
        return sure_fail(error, SURE_ERROR_ARGUMENT, "friction must be from 0 to 1000");
    }
    if (!(fabs(surface->conveyor) <= 1e7)) {
        return sure_fail(error, SURE_ERROR_ARGUMENT,
                         "a conveyor's speed must be from -1e7 to 1e7 px/s");
    }
    return true;
}

bool sure_item_create_shape(Item *item, const SureShapeDef *def, const SureAllocator *allocator,
                            SureError *error)
{
    *item = (Item){.surface = def->surface};
    if (sure_surface_check(&def->surface, error) &&
        sure_outline_create(&item->outline, &def->geometry, allocator, error) &&
        sure_route_create(&item->route, &def->path, allocator, error)) {
        return true;
    }
    sure_item_destroy(item, allocator);
    return false;
}

SureId sure_world_add_shape(SureWorld *world, const SureShapeDef *def, SureError *error)
{
    Item item;
    if (!sure_item_create_shape(&item, def, &world->allocator, error)) {
        return (SureId){0, 0};
    }
    return sure_world_adopt(world, &item, error);
}

// Takes a shape to `offset` during step `tick`, or puts it there before that step.
static bool drive_shape(SureWorld *world, SureId id, SureTick tick, SureVec2 offset, bool travels,
                        SureError *error)
{
    Item *item = sure_world_find(world, id, error);
    if (!item) {
        return false;
    }
    if (item->grid || item->route.path.stop_count > 0) {
        return sure_fail(error, SURE_ERROR_ARGUMENT, "%s cannot be driven",
                         item->grid ? "a grid" : "a shape with a path");
    }
    if (!vec_in_range(offset)) {
        return sure_fail(error, SURE_ERROR_ARGUMENT, "the offset is not finite, or is past 1e9 px");
    }
    // A second call for one tick corrects the first, and does not follow on from it.
    SureVec2 from = tick > item->drive.tick ? item->drive.to : item->drive.from;
    Item moved = *item;
    moved.drive = (Drive){travels ? from : offset, offset, tick, true};
    if (!sure_index_reserve(&world->index, sure_index_nodes_for(sure_item_bounds(&moved)),
                            &world->allocator, error)) {
        return false;
    }
    sure_world_unlink(world, id.index);
    item->drive = moved.drive;
    sure_world_link(world, id.index);
    sure_world_note_change(world, id.index);
    return true;
}

bool sure_world_move_shape(SureWorld *world, SureId id, SureTick tick, SureVec2 offset,
                           SureError *error)
{
    return drive_shape(world, id, tick, offset, true, error);
}

bool sure_world_place_shape(SureWorld *world, SureId id, SureVec2 offset, SureError *error)
{
    // No tick comes before this one, so whichever is driven next starts from `offset`.
    return drive_shape(world, id, 0, offset, false, error);
}

SureVec2 sure_world_offset(const SureWorld *world, SureId id, SureTick tick)
{
    const Item *item = world_item(world, id);
    return item ? item_offset(world, item, tick) : vec_make(0, 0);
}
