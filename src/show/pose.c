// Where a thing is seen, and which way it faces.
#include "base/exact.h"

#include "base/trig.h"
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
    const SureWorld *world = brush->world;
    const Item *item = world_item(world, id);
    if (!item || item->grid || !(fabs(ticks) < POSE_MAX_TICKS)) {
        return false;
    }
    SureThingKind kind = game && item->thing ? item->thing->def.kind : SURE_THING_PLAIN;
    brush->item = item;
    brush->tick = (SureTick)-whole_below(-ticks);
    brush->seconds = ticks / world->tick_rate;
    brush->state = game ? sure_game_thing(game, def, id) : (SureThingState){.present = true};
    brush->facing = kind == SURE_THING_ENEMY ? facing_of(world, item, brush->tick) : 0;

    // Going back along the tick's motion keeps one that wraps from streaking to its start.
    SureVec2 end = item_offset(world, item, brush->tick);
    SureVec2 motion = item_motion(world, item, brush->tick, end);
    double share = ticks - (double)brush->tick;
    brush->offset = vec_along(end, motion, share);
    if (kind == SURE_THING_CRATE) { // a game knows only its last move
        brush->offset = vec_along(end, game->crates.moved[item->thing->crate],
                                  real_clamp(ticks - (double)game->tick, -1, 0));
    }
    double angle = item_angle(world, item, brush->tick);
    angle += (angle - item_angle(world, item, brush->tick - 1)) * share;
    brush->angle = angle - 360 * whole_below(angle / 360);
    brush->turn = brush->angle == 0 ? vec_make(1, 0) : sure_direction(brush->angle);
    if (kind == SURE_THING_CRUMBLE && brush->state.active) {
        SureVec2 size = vec_sub(item->outline.bounds.max, item->outline.bounds.min);
        double reach = real_max(real_min(size.x, size.y) * SHAKE_SHARE, 1);
        brush->offset.x += fraction_of(brush->seconds * SHAKES_A_SECOND) < 0.5 ? reach : -reach;
    }
    brush->box = bounds_shift(item->outline.bounds, brush->offset);
    brush->pivot = vec_add(item->spin.pivot, brush->offset);
    return true;
}

static bool art_is_mirrored(const Brush *brush, const SurePose *placed)
{
    const Thing *thing = brush->item->thing;
    if (!thing) {
        return false;
    }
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
    // A crate is the only kind that a game moves, and a view takes a while to make.
    bool is_loose = game && item && item->thing && item->thing->def.kind == SURE_THING_CRATE;
    SureWorldView view;
    Brush brush;
    brush.world = is_loose ? sure_game_view(game, def, &view) : def->world;
    if (!item || !sure_brush_pose(&brush, game, def, thing, ticks)) {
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
    if (brush_is_turned(&brush)) {
        SureVec2 half = {place->width / 2, place->height / 2};
        SureVec2 middle = brush_turn(&brush, vec_add(vec_make(place->x, place->y), half), 1);
        place->x = middle.x - half.x;
        place->y = middle.y - half.y;
        pose->rotation += brush.angle;
    }
    return brush.state.present;
}
