// Walking along the floor that the last move ended on.
#include "base/exact.h"

#include "mover/mover.h"

// Finds a share of any stride to well within the skin.
enum {
    WALK_HALVINGS = 20
};

// A walk, and what to put back in order to make it again.
typedef struct Walk {
    const MoveGround *ground;
    unsigned result_flags;
    int waypoint_count;
} Walk;

static void forget_walk(Move *move, const Walk *walk)
{
    result_clear(move->result);
    move->result->flags = walk->result_flags;
    move->waypoint_count = walk->waypoint_count;
}

// Makes `share` of the tick's walk. False when that ends in the air.
SURE_INLINE bool walk_share(Move *move, const Walk *walk, double share)
{
    MoveGround ground = *walk->ground;
    ground.conveyor *= share;
    move_begin_attempt(move);
    move->stride *= share;
    sure_slide_onto(move, ground);
    return sure_slide_and_snap(move);
}

SURE_NOINLINE static bool walk_again(Move *move, const Walk *walk, double share)
{
    forget_walk(move, walk);
    return walk_share(move, walk, share);
}

static double own_stride(const Move *move)
{
    return move->before.velocity.x * move->body->dt;
}

// Whether the walk ended on a belt that will carry the body back the way that it came.
SURE_INLINE bool turns_back(const Move *move, const Walk *walk)
{
    if (move->end_conveyor == walk->ground->conveyor) {
        return false;
    }
    double stride = own_stride(move);
    double came =
        level_stride(move->body, stride, walk->ground->plane.normal) + walk->ground->conveyor;
    double goes = level_stride(move->body, stride, move->after.floor_normal) + move->end_conveyor;
    return came * goes < 0;
}

// Whether the walk went over a crest, and so further along the ground than `constant_speed` allows.
SURE_INLINE bool outruns_constant_speed(const Move *move, const Walk *walk)
{
    if (!move->body->def.constant_speed || walk->ground->conveyor != 0) {
        return false;
    }
    double stride = own_stride(move);
    const MovePlane *start = &walk->ground->plane;
    bool steeper_down = stride * (move->after.floor_normal.x - start->normal.x) > 0;
    SureVec2 way = vec_sub(vec_sub(move->after.position, move->before.position), start->motion);
    // A step down may lengthen the way too, and that must not hold the body back.
    double on_new_slope = fabs(level_stride(move->body, stride, move->after.floor_normal));
    return steeper_down && vec_length(way) > fabs(stride) + SURE_SKIN && fabs(way.x) > on_new_slope;
}

SURE_INLINE bool went_too_far(const Move *move, const Walk *walk)
{
    return !(move->after.flags & SURE_MOVER_CRUSHED) &&
           (turns_back(move, walk) || outruns_constant_speed(move, walk));
}

// A walk takes its speed from the floor that it starts on, and the floor may change on the way.
// This makes the longest part of the walk that does not go too far, found by bisection.
SURE_NOINLINE static bool shorten_walk(Move *move, const Walk *walk)
{
    double allowed = 0;
    double too_much = 1;
    for (int i = 0; i < WALK_HALVINGS; i++) {
        double share = (allowed + too_much) / 2;
        if (walk_again(move, walk, share) && !went_too_far(move, walk)) {
            allowed = share;
        } else {
            too_much = share;
        }
    }
    // What is left after one such walk is too little to see, and the body must come to rest.
    if (allowed * (fabs(own_stride(move)) + fabs(walk->ground->conveyor)) < SURE_SKIN) {
        allowed = 0;
    }
    return walk_again(move, walk, allowed);
}

SURE_EXTERN_INLINE bool sure_walk(Move *move, const MoveGround *ground)
{
    Walk walk = {ground, move->result->flags, move->waypoint_count};
    bool on_floor = walk_share(move, &walk, 1);
    if (on_floor && went_too_far(move, &walk)) {
        on_floor = shorten_walk(move, &walk);
    }
    if (!on_floor) {
        forget_walk(move, &walk);
    }
    return on_floor;
}
