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

static bool create_spin(Item *item, const SureShapeDef *def, SureError *error)
{
    if (!(fabs(def->spin) <= SURE_MAX_SPIN)) {
        return sure_fail(error, SURE_ERROR_ARGUMENT,
                         "a shape's spin must be from -%d to %d degrees a second", SURE_MAX_SPIN,
                         SURE_MAX_SPIN);
    }
    if (def->has_pivot && !vec_in_range(def->pivot)) {
        return sure_fail(error, SURE_ERROR_ARGUMENT, "the pivot is not finite, or is past 1e9 px");
    }
    SureVec2 middle = bounds_middle(item->outline.bounds);
    item->spin = (Spin){def->spin, def->has_pivot ? def->pivot : middle, def->has_pivot};
    return true;
}

bool sure_item_create_shape(Item *item, const SureShapeDef *def, const SureAllocator *allocator,
                            SureError *error)
{
    *item = (Item){.surface = def->surface};
    if (sure_surface_check(&def->surface, error) &&
        sure_outline_create(&item->outline, &def->geometry, allocator, error) &&
        create_spin(item, def, error) &&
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

// Takes a shape to `offset` and `degrees` during step `tick`, or puts it there before that step.
// With NULL for `degrees` it keeps its angle.
static bool drive_shape(SureWorld *world, SureId id, SureTick tick, SureVec2 offset,
                        const double *degrees, bool travels, SureError *error)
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
    if (degrees && !real_in_range(*degrees)) {
        return sure_fail(error, SURE_ERROR_ARGUMENT,
                         "the angle is not finite, or is past 1e9 degrees");
    }
    const Drive *last = &item->drive;
    Item moved = *item;
    double angle = degrees ? *degrees : last->to_degrees;
    moved.drive = (Drive){offset, offset, tick, true, angle, angle};
    if (travels) {
        // A second call for one tick corrects the first, and does not follow on from it.
        moved.drive.from = tick > last->tick ? last->to : last->from;
        moved.drive.from_degrees = tick > last->tick ? last->to_degrees : last->from_degrees;
    }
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
    return drive_shape(world, id, tick, offset, NULL, true, error);
}

bool sure_world_pose_shape(SureWorld *world, SureId id, SureTick tick, SureVec2 offset,
                           double degrees, SureError *error)
{
    return drive_shape(world, id, tick, offset, &degrees, true, error);
}

bool sure_world_place_shape(SureWorld *world, SureId id, SureVec2 offset, SureError *error)
{
    // No tick comes before this one, so whichever is driven next starts from `offset`.
    return drive_shape(world, id, 0, offset, NULL, false, error);
}

SureVec2 sure_world_offset(const SureWorld *world, SureId id, SureTick tick)
{
    const Item *item = world_item(world, id);
    return item ? vec_to_frame(item_offset(world, item, tick), world->situation.gravity)
                : vec_make(0, 0);
}

double sure_world_angle(const SureWorld *world, SureId id, SureTick tick)
{
    const Item *item = world_item(world, id);
    double degrees = item ? item_angle(world, item, tick) : 0;
    return world->situation.gravity == SURE_GRAVITY_UP ? 0 - degrees : degrees; // a mirror
}
