// Where a thing is seen, and which way it faces.
#include "base/exact.h"

#include "show/brush.h"

#define POSE_MAX_TICKS 1e15
#define SHAKES_A_SECOND 15
#define SHAKE_SHARE (1.0 / 16) // of a crumble's shorter side

enum {
    FACING_MAX_TICKS = 1 << 12 // that are looked back, through a pause on a path
};

// The way that it last moved, or else the way that it is about to.
static int facing_of(const SureWorld *world, const Item *item, SureTick tick)
{
    for (SureTick back = 0; item_moves(item) && back < FACING_MAX_TICKS; back = 2 * back + 1) {
        SureTick then = tick - back > 0 ? tick - back : 1;
        double way = item_motion(world, item, then, item_offset(world, item, then)).x;
        if (fabs(way) > SURE_ROUNDING) {
            return way > 0 ? 1 : -1;
        }
    }
    return 0;
}

bool sure_brush_pose(Brush *brush, const SureGame *game, const SureGameDef *def, SureId id,
                     double ticks)
{
    if (!(fabs(ticks) < POSE_MAX_TICKS)) {
        return false;
    }
    const SureWorld *world = def->world;
    const Item *item = &world->items[id.index];
    SureThingKind kind = item->thing->def.kind;
    brush->item = item;
    brush->tick = (SureTick)-whole_below(-ticks);
    brush->seconds = ticks / world->tick_rate;
    brush->state = sure_game_thing(game, def, id);
    brush->facing = kind == SURE_THING_ENEMY ? facing_of(world, item, brush->tick) : 0;

    // Going back along the tick's motion keeps one that wraps from streaking to its start.
    SureVec2 end = item_offset(world, item, brush->tick);
    SureVec2 motion = item_motion(world, item, brush->tick, end);
    brush->offset = vec_along(end, motion, ticks - (double)brush->tick);
    if (kind == SURE_THING_CRUMBLE && brush->state.active) {
        SureVec2 size = vec_sub(item->outline.bounds.max, item->outline.bounds.min);
        double reach = real_max(real_min(size.x, size.y) * SHAKE_SHARE, 1);
        brush->offset.x += fraction_of(brush->seconds * SHAKES_A_SECOND) < 0.5 ? reach : -reach;
    }
    brush->box = bounds_shift(item->outline.bounds, brush->offset);
    return true;
}

static bool art_is_mirrored(const Brush *brush, const SurePose *placed)
{
    const Thing *thing = brush->item->thing;
    if (thing->def.kind == SURE_THING_SWITCH) {
        return brush->state.active;
    }
    double faces = thing->direction.x != 0 ? thing->direction.x : placed->flip_x ? 1 : -1;
    return faces * brush->facing < 0;
}

bool sure_thing_pose(const SureGame *game, const SureGameDef *def, SureId thing, double ticks,
                     SurePose *pose)
{
    const Item *item = world_item(def->world, thing);
    Brush brush;
    if (!item || !item->thing || !sure_brush_pose(&brush, game, def, thing, ticks)) {
        return false;
    }
    SureRect *place = &pose->destination;
    if (art_is_mirrored(&brush, pose)) {
        place->x = 2 * middle_of(item->outline.bounds).x - place->x - place->width;
        pose->flip_x = !pose->flip_x;
        pose->rotation = 0 - pose->rotation;
    }
    place->x += brush.offset.x;
    place->y += brush.offset.y;
    return brush.state.present;
}
