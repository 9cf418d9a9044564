// The state of one move while it is worked out, and its stages. move.c runs them in order.
//
//      o                        1  sweep to the first surface (slide.c)
//       \ 1                     2  turn along it, and go on with the time that is left
//        \      2               3  snap down to the floor under where that ends (snap.c)
//         o-----------------o
//    ###############        | 3
//    ##################     o
//
// A body on a floor first tries to walk along it. If that ends in the air, the move is made again
// under the body's own velocity. That one rule covers ledges, floors that were removed, and bodies
// that the caller moved. geometry/tolerances.h explains why seams never snag.
//
// Time runs from 0 to 1, and a moving facet is swept by relative motion. A floor carries the body,
// and a wall pushes it without changing its velocity. When solids leave it no motion, it tries
// `crush_escape`, then lets a one-way that is lifting it pass through, and is otherwise crushed.
// Down is always +y: a view of the world converts any other gravity (geometry/frame.h).
//
// There is one path through the mover, which is fast because it stops once the answer is known. In
// test builds, the shortcuts of the snap and the step up also do the full work, and must agree.
#ifndef SURE_MOVER_MOVER_H
#define SURE_MOVER_MOVER_H

#include "base/assert.h"
#include "base/inline.h"
#include "mover/zones.h"
#include "world/scan.h"

enum {
    MOVE_MAX_HITS = 64,  // surfaces that one move follows
    MOVE_MAX_PLANES = 6, // surfaces that it remembers touching at one point
    // Each hit adds its own point to the path, and at most three more for a step up. The rest is
    // for the start, depenetration, the end of the slide and the snap.
    MOVE_MAX_WAYPOINTS = 4 * MOVE_MAX_HITS + 8
};

// The most of a stride that goes to make up for an assist's lead, so that the body never stalls.
#define MOVE_MOST_REPAID 0.5

// A surface that the body is touching. It allows motion m where normal . m >= normal . motion.
typedef struct MovePlane {
    SureVec2 normal;
    SureVec2 motion; // px a tick
    bool one_way;
} MovePlane;

// The floor that the body is walking along.
typedef struct MoveGround {
    MovePlane plane;
    double conveyor; // px a tick
} MoveGround;

typedef struct SureWaypoint Waypoint;

typedef struct Move {
    const SureBody *body;
    SureMoveResult *result;
    SureMover before; // as the move found it
    SureMover after;  // as it stands so far

    SureVec2 drift;  // px a tick of wind
    SureVec2 carry;  // px a tick that a flight adds: the wind, or the floor that the body left
    double time;     // from 0 to 1
    double snapped;  // px of the snap's depth that earlier slices have used
    SureVec2 motion; // px a tick: the body's own, what carries it and what pushes it
    double stride;   // px a tick: the horizontal part of its own motion
    double borne;    // px/s: the part of its sideways velocity that ends when it lands

    MoveGround ground;
    bool walking;        // along `ground`
    bool ground_touched; // `ground` was hit at this very point, and is not just assumed to go on
    bool grounded;       // it has had a floor during this move
    double rise;         // how far walking has lifted it
    double heading;      // the longest stride along a floor, with its sign

    bool stepping;       // it is part of the way up a step, resting on the corner
    double end_conveyor; // px a tick, of the floor that it ended on

    unsigned earlier_flags; // the walls and ceilings that it met in earlier slices
    double escaped;         // px, with SURE_MOVED_CLEAR

    MovePlane planes[MOVE_MAX_PLANES];
    int plane_count;

    int waypoint_count;
    Waypoint path[MOVE_MAX_WAYPOINTS];
    Scan scan;
} Move;

// walk.c: makes the move along the floor that the body is on. When that ends in the air, it undoes
// what it reported and returns false.
bool sure_walk(Move *move, const MoveGround *ground);

// slide.c: follows `motion` to the end of the tick, turning along whatever it meets, and then snaps
// to the floor. True when that ends on a floor, or crushed.
bool sure_slide_and_snap(Move *move);
// slide.c: starts walking along a floor.
void sure_slide_onto(Move *move, MoveGround ground);

// slide.c: ends the move where it is, as a crush.
void sure_stop_crushed(Move *move);

// snap.c: finds the floor at the end of a move and stands on it. False when there is none.
bool sure_snap_to_floor(Move *move);
// snap.c: how much of the snap's depth a move used to end on its floor, in px.
double sure_snap_depth_used(const Move *move);
// snap.c: lets a falling body go on down, when the slide caught it and it found no floor there.
void sure_fall_if_caught(Move *move);
// snap.c: records a facet as what a mover stands on.
void sure_stand_on(SureMover *mover, const Facet *facet, SureVec2 normal);

// assist.c: each gets the body past a surface that it has hit, or returns false and does nothing.
bool sure_assist_step(Move *move, const ScanHit *hit);
bool sure_assist_corner(Move *move, const ScanHit *hit);
bool sure_assist_crush(Move *move);

// How a body came to be inside a solid.
typedef enum Origin {
    ORIGIN_PLACED, // it was put there, so every side is as much its own as any other
    ORIGIN_CAUGHT  // it was there first, and the solid appeared or the body grew
} Origin;

// depenetrate.c: how far along a unit vector the body is first clear of solids at `time`; or -1.
double sure_distance_to_clear(Scan *scan, SureVec2 feet, double time, SureVec2 direction,
                              double limit);
// depenetrate.c: moves feet that are in a solid to the nearest clear place within `limit`.
bool sure_depenetrate(Scan *scan, SureVec2 *feet, double time, double limit, Origin origin);

// depenetrate.c: gets a move out of the solid that it starts in, or ends it there with false.
bool sure_lift_out(Move *move);

// report.c: lists a contact, and for a first contact the others of the same instant.
void sure_report_hit(Move *move, const Sweep *sweep, const ScanHit *hit, SureSide side);
// report.c: lists the floor that the move ends on.
void sure_report_floor(Move *move, const Facet *facet, SureVec2 normal);
// report.c: adds the flags and contacts of one slice to those of the whole move.
void sure_report_slice(SureMoveResult *result, const SureMoveResult *slice);

// report.c: lists the zones along the path.
void sure_report_zones(Move *move);

// How far a body that starts inside a solid may be moved to get it out.
static inline double body_depenetration_limit(const SureBody *body)
{
    return real_max(body->def.width, body->def.height) / 2;
}

// The deepest drop over which a walking body stays on the floor.
static inline double body_snap_depth(const SureBody *body)
{
    return real_max(body->def.snap, body->def.step_up);
}

static inline SureSide body_side(const SureBody *body, SureVec2 normal)
{
    if (fabs(normal.y) < body->internal.floor_cosine) {
        return SURE_SIDE_WALL;
    }
    return normal.y < 0 ? SURE_SIDE_FLOOR : SURE_SIDE_CEILING;
}

// The mover's flag for touching a surface.
static inline unsigned side_flag(SureSide side, SureVec2 normal)
{
    if (side == SURE_SIDE_WALL) {
        return normal.x > 0 ? SURE_MOVER_WALL_LEFT : SURE_MOVER_WALL_RIGHT;
    }
    return side == SURE_SIDE_FLOOR ? SURE_MOVER_ON_FLOOR : SURE_MOVER_ON_CEILING;
}

static inline void mover_leave_floor(SureMover *mover)
{
    mover->floor_normal = vec_make(0, 0);
    mover->floor = (SureId){0, 0};
    mover->floor_tag = 0;
    mover->floor_tile = 0;
    mover->flags = 0;
}

// What a mover stands on and how far that moves during a step; NULL when it is gone.
static inline const SureSurface *mover_floor_surface(const SureMover *mover, const SureWorld *world,
                                                     SureTick tick, SureVec2 *motion)
{
    *motion = vec_make(0, 0);
    const Item *item = mover->flags & SURE_MOVER_ON_FLOOR ? world_item(world, mover->floor) : NULL;
    if (!item) {
        return NULL;
    }
    if (item->grid) {
        const Grid *grid = item->grid;
        return mover->floor_tile < grid->kind_count ? &grid->kinds[mover->floor_tile].surface
                                                    : NULL;
    }
    if (item_moves(item)) {
        *motion = sure_item_carry(world, item, tick, mover->position);
    }
    return &item->surface;
}

static inline void result_clear(SureMoveResult *result)
{
    result->flags = 0;
    result->zone_roles = 0;
    result->contact_count = 0;
    result->zone_count = 0;
    result->landing_speed = 0;
}

// What carries a body along a floor, in px a tick.
static inline double surface_conveyor(const Move *move, const SureSurface *surface)
{
    return surface->conveyor * move->body->dt + move->drift.x;
}

static inline MoveGround ground_of_hit(const Move *move, const ScanHit *hit)
{
    const PieceSource *source = &hit->facet.source;
    return (MoveGround){{hit->impact.normal, source->motion, hit->facet.one_way},
                        surface_conveyor(move, source->surface)};
}

// The horizontal px that a stride covers on a floor with this normal.
static inline double level_stride(const SureBody *body, double stride, SureVec2 normal)
{
    return body->def.constant_speed ? stride * -normal.y : stride;
}

// Takes up to `distance` px out of the stride for the rest of the tick, and returns what it took.
static inline double move_spend_stride(Move *move, double distance)
{
    double left = fabs(move->stride) * (1 - move->time);
    double stride = left > distance ? move->stride * ((left - distance) / left) : 0;
    move->motion.x -= move->stride - stride;
    move->stride = stride;
    return real_min(left, distance);
}

// Starts the move from its beginning, as a walk or as a flight.
static inline void move_begin_attempt(Move *move)
{
    move->after = move->before;
    mover_leave_floor(&move->after);
    move->time = 0;
    move->motion = vec_scale(move->before.velocity, move->body->dt);
    move->stride = move->motion.x;
    move->walking = move->ground_touched = move->grounded = move->stepping = false;
    move->rise = 0;
    move->heading = 0;
    move->plane_count = 0;
    move->scan.passing_count = 0;
    double lead = move->before.lead;
    if (lead != 0) {
        bool same_way = lead * move->stride > 0;
        double repaid = real_min(fabs(lead), fabs(move->stride) * MOVE_MOST_REPAID);
        move->after.lead = same_way ? lead - copysign(move_spend_stride(move, repaid), lead) : 0;
    }
}

// Puts the feet somewhere at the present time, and adds that to the path.
static inline void move_go_to(Move *move, SureVec2 feet)
{
    SURE_ASSERT(move->waypoint_count < MOVE_MAX_WAYPOINTS);
    move->after.position = feet;
    move->path[move->waypoint_count++] = (Waypoint){feet, move->time};
}

// Sweeps the body by `offset` with the world held still. Leaves `feet` where it stops.
static inline bool move_probe(Move *move, SureVec2 *feet, SureVec2 offset, ScanHit *hit)
{
    return sure_scan_probe(&move->scan, feet, offset, move->time, hit);
}

#endif
