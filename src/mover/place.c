// Putting a mover somewhere without moving it there, and asking about where it stands.
#include "base/exact.h"

#include "mover/mover.h"

// A body that is put this close above a floor stands on it, in px.
#define PLACE_FLOOR_REACH 0.01

// Puts a mover at a place where it fits, on the floor if one is there.
static void put_down(SureMover *mover, Scan *scan, const SureBody *body, SureVec2 feet)
{
    mover->position = feet;
    mover_leave_floor(mover);
    ScanHit hit;
    if (sure_scan_probe(scan, &feet, vec_make(0, PLACE_FLOOR_REACH), 1, &hit) &&
        body_side(body, hit.impact.normal) == SURE_SIDE_FLOOR) {
        mover->position = feet;
        sure_stand_on(mover, &hit.facet, hit.impact.normal);
    }
}

// Puts a mover at `feet`, or within `limit` of there. False when there is no room.
static bool put_near(SureMover *mover, const SureBody *body, const SureWorld *world, SureTick tick,
                     SureVec2 feet, double limit, Origin origin)
{
    Scan scan;
    scan_begin_body(&scan, body, world, tick);
    if (!vec_in_range(feet) ||
        (sure_scan_blocked(&scan, feet, 1) &&
         (limit == 0 || !sure_depenetrate(&scan, &feet, 1, limit, origin)))) {
        return false;
    }
    put_down(mover, &scan, body, feet);
    return true;
}

bool sure_mover_init(SureMover *mover, const SureBody *body, const SureWorld *world, SureTick tick,
                     SureVec2 position)
{
    *mover = (SureMover){0};
    if (put_near(mover, body, world, tick, position, body_depenetration_limit(body),
                 ORIGIN_PLACED)) {
        return true;
    }
    if (vec_in_range(position)) {
        mover->position = position;
        mover->flags = SURE_MOVER_STUCK;
    }
    return false;
}

bool sure_mover_teleport(SureMover *mover, const SureBody *body, const SureWorld *world,
                         SureTick tick, SureVec2 position)
{
    return put_near(mover, body, world, tick, position, 0, ORIGIN_PLACED);
}

bool sure_mover_resize(SureMover *mover, const SureBody *body, const SureWorld *world,
                       SureTick tick)
{
    if (sure_body_fits(body, world, tick, mover->position)) {
        return true; // the next move snaps it to the floor that it has
    }
    SureMover shifted = *mover;
    if (!put_near(&shifted, body, world, tick, mover->position, body->def.crush_escape,
                  ORIGIN_CAUGHT)) {
        return false;
    }
    // Making room must not sink the feet through a one-way that they stand on.
    if ((mover->flags & SURE_MOVER_ON_FLOOR) &&
        shifted.position.y > mover->position.y + SURE_SKIN) {
        return false;
    }
    *mover = shifted;
    return true;
}

bool sure_mover_floor(const SureMover *mover, const SureWorld *world, SureTick tick,
                      SureFloor *floor)
{
    SureVec2 motion;
    const SureSurface *surface = mover_floor_surface(mover, world, tick, &motion);
    floor->surface = surface ? *surface : sure_surface_default();
    floor->velocity = vec_scale(motion, world->tick_rate);
    floor->velocity.x += floor->surface.conveyor;
    return surface != NULL;
}

bool sure_mover_ledge_ahead(const SureMover *mover, const SureBody *body, const SureWorld *world,
                            SureTick tick, double ahead, double drop)
{
    SureVec2 normal = mover->floor_normal;
    if (!(mover->flags & SURE_MOVER_ON_FLOOR) || !(normal.y < 0) || !real_in_range(ahead) ||
        !real_in_range(drop)) {
        return false;
    }
    SureFilter floors = sure_filter_default();
    floors.mask = body->def.mask;
    Shell shell = shell_of_body(body);
    SureVec2 center = shell_center(&shell, mover->position);
    if (sure_world_cast_ray(world, tick, center, vec_make(ahead, 0), floors, NULL)) {
        return false;
    }
    // On a slope the surface is below the feet, since the body rests on one side.
    double slope = normal.x / -normal.y;
    double under = shell.outer.core.x * fabs(slope) + shell.outer.radius * (1 / -normal.y - 1);
    double depth = shell.half.y + under + real_max(ahead * slope, 0) + real_max(drop, 0);
    return !sure_world_cast_ray(world, tick, vec_make(center.x + ahead, center.y),
                                vec_make(0, depth + SURE_SKIN_SLACK), floors, NULL);
}
