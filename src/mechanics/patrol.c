// The route of an enemy that walks its floor. It is worked out once, by walking a box to the wall
// or the ledge on each side, so that the enemy's place is a function of the tick.
#include "base/exact.h"

#include "mechanics/kinds.h"

enum {
    PATROL_MAX_STRIDES = 4096, // each way
    PATROL_MAX_TURNS = 32,     // changes of slope each way
    PATROL_STRIDES_A_WIDTH = 16
};

// A stride that gets less far than this share of its length has met a wall.
#define PATROL_BLOCKED 0.01

// The way from the start to one end, as offsets. The last is the end.
typedef struct PatrolSide {
    SureVec2 turns[PATROL_MAX_TURNS];
    int count;
} PatrolSide;

// Whether the floor goes on under the leading corner.
static bool has_floor_ahead(const SureMover *mover, const SureBody *body, const SureWorld *world,
                            double way)
{
    double ahead = way * (body->def.width / 2 - SURE_SKIN);
    double steepest_drop = body->def.width * body->internal.floor_tangent;
    return (mover->flags & SURE_MOVER_ON_FLOOR) && !(mover->flags & SURE_MOVER_STUCK) &&
           !sure_mover_ledge_ahead(mover, body, world, 0, ahead,
                                   real_min(steepest_drop, body->def.width) * 0.99);
}

static PatrolSide walk_to_end(SureMover mover, const SureBody *body, const SureWorld *world,
                              double way)
{
    PatrolSide side = {.count = 0};
    SureVec2 start = mover.position;
    double stride = body->def.width / PATROL_STRIDES_A_WIDTH;
    double rise = 0;
    for (int i = 0; i < PATROL_MAX_STRIDES; i++) {
        SureVec2 from = mover.position;
        mover.velocity = vec_make(way * stride * body->internal.rate, 0);
        mover.floor = (SureId){0, 0}; // so that no belt or platform carries it
        sure_move(&mover, body, world, 0, 0, NULL);
        SureVec2 moved = vec_sub(mover.position, from);
        if (way * moved.x < stride * PATROL_BLOCKED || !has_floor_ahead(&mover, body, world, way)) {
            break;
        }
        if (side.count == 0 || fabs(moved.y - rise) > SURE_SKIN) {
            if (side.count == PATROL_MAX_TURNS) {
                break;
            }
            side.count++;
            rise = moved.y;
        }
        side.turns[side.count - 1] = vec_sub(mover.position, start);
    }
    return side;
}

// Adds the stops out to an end and back to the start.
static int add_round_trip(SureVec2 *stops, int count, const PatrolSide *side)
{
    for (int i = 0; i < side->count; i++) {
        stops[count++] = side->turns[i];
    }
    for (int i = side->count - 2; i >= 0; i--) {
        stops[count++] = side->turns[i];
    }
    stops[count++] = vec_make(0, 0);
    return count;
}

// Stands a box on the floor that is under it, within its own height.
static bool find_floor(SureMover *mover, const SureBody *body, const SureWorld *world,
                       SureVec2 feet)
{
    SureFilter floors = sure_filter_default();
    SureHit hit;
    return sure_mover_init(mover, body, world, 0, feet) &&
           sure_world_cast_body(world, 0, body, mover->position, vec_make(0, body->def.height),
                                floors, &hit) &&
           sure_mover_init(mover, body, world, 0, hit.position) &&
           (mover->flags & SURE_MOVER_ON_FLOOR);
}

bool sure_item_patrol(Item *item, const SureWorld *world, double speed, SureError *error)
{
    SureRect box = bounds_to_rect(item->outline.bounds);
    SureBodyDef def = sure_body_def_default();
    def.shape = SURE_BODY_BOX;
    def.width = box.width;
    def.height = box.height;
    SureBody body;
    SureMover mover;
    if (!sure_body_prepare(&body, &def, world->tick_rate, NULL) ||
        !find_floor(&mover, &body, world, vec_make(box.x + box.width / 2, box.y + box.height))) {
        return true; // it stays where it is
    }
    PatrolSide left = walk_to_end(mover, &body, world, -1);
    PatrolSide right = walk_to_end(mover, &body, world, 1);
    if (left.count + right.count == 0) {
        return true;
    }
    SureVec2 stops[4 * PATROL_MAX_TURNS];
    int count = add_round_trip(stops, add_round_trip(stops, 0, &left), &right);
    SurePath path = {stops, count, speed, 0, true};
    return sure_route_create(&item->route, &path, &world->allocator, error);
}
