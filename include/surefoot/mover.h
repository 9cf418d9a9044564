/// The mover: it takes a body and a velocity through the world for one tick, sweeping and sliding.
///
/// It has no opinion on running or jumping, so it also serves a game that writes its own rules.
/// Nothing here allocates, and the world is only read.
#ifndef SURE_MOVER_H
#define SURE_MOVER_H

#include "surefoot/query.h"

#ifdef __cplusplus
extern "C" {
#endif

/// The fastest that a mover goes along either axis, in px/s.
#define SURE_MAX_SPEED 1e7

/// How a mover's last move ended: the bits of SureMover.flags.
enum {
    SURE_MOVER_ON_FLOOR = 1 << 0,   ///< On a floor, or wedged between opposing faces.
    SURE_MOVER_WALL_LEFT = 1 << 1,  ///< It ran into a wall on its left.
    SURE_MOVER_WALL_RIGHT = 1 << 2, ///< It ran into a wall on its right.
    SURE_MOVER_ON_CEILING = 1 << 3, ///< It ran into a ceiling.
    SURE_MOVER_ON_ONE_WAY = 1 << 4, ///< The floor is one that it can drop through.
    SURE_MOVER_RIDING = 1 << 5,     ///< The floor is a moving platform or a conveyor.
    SURE_MOVER_SLIPPERY = 1 << 6,   ///< The floor's friction is not 1.
    SURE_MOVER_STUCK = 1 << 7,      ///< Inside a solid with no way out; it does not move.
    SURE_MOVER_CRUSHED = 1 << 8,    ///< Caught between solids that close; set until it is free.
    SURE_MOVER_ON_WALL = SURE_MOVER_WALL_LEFT | SURE_MOVER_WALL_RIGHT
};

/// A moving body's state: a plain value that assignment saves and restores.
typedef struct SureMover {
    SureVec2 position;     ///< The feet. Change it with sure_mover_teleport.
    SureVec2 velocity;     ///< px/s, the caller's to set. On a floor it is relative to that floor.
    SureVec2 floor_normal; ///< This and the next three are 0 off the floor.
    SureId floor;          ///< The shape or grid underfoot.
    uint32_t floor_tag;
    SureTile floor_tile; ///< The kind of tile underfoot, when `floor` is a grid.
    uint16_t flags;      ///< SURE_MOVER_ bits.
    double lead;         ///< Px that an assist put it ahead of its run, which it then gives back.
} SureMover;

/// Which side of the body a contact is on, judged by the body's slope limit.
typedef enum SureSide {
    SURE_SIDE_FLOOR,
    SURE_SIDE_WALL,
    SURE_SIDE_CEILING
} SureSide;

/// The name of a SureSide: "floor", "wall" or "ceiling". NULL for any other value.
SURE_API const char *sure_side_name(int side);

/// A piece that a move ran into or ended on. A first contact names every piece that was struck at
/// that instant; one that goes on from the tick before names the piece nearest the body's middle.
typedef struct SureContact {
    SurePiece piece;
    SureVec2 position; ///< Where the feet were.
    SureVec2 normal;   ///< A unit vector out of the piece.
    double speed; ///< How fast the two closed along the normal, in px/s; 0 for a resting floor.
    SureSide side;
} SureContact;

/// A zone that the body was in at some point of a move. In a grid, all cells of one kind are one
/// zone, and the first cell met is named.
typedef struct SureZoneTouch {
    SurePiece piece;
    SureRect bounds; ///< Of that shape or cell, at the end of the tick.
    bool entered;    ///< The body was outside it at the start.
    bool left;       ///< The body is outside it at the end. A fast one does both.
} SureZoneTouch;

/// What happened during one move: the bits of SureMoveResult.flags.
enum {
    SURE_MOVED_OUT = 1 << 0,           ///< It started inside a solid and was lifted out.
    SURE_MOVED_UP_STEP = 1 << 1,       ///< `step_up` took it up a step.
    SURE_MOVED_ROUND_CORNER = 1 << 2,  ///< `corner_correction` moved it.
    SURE_MOVED_ONTO_LEDGE = 1 << 3,    ///< `ledge_assist` lifted it.
    SURE_MOVED_CLEAR = 1 << 4,         ///< `crush_escape` saved it.
    SURE_MOVED_SHORT = 1 << 5,         ///< It met more surfaces than one move follows, and stopped.
    SURE_MOVED_MORE_CONTACTS = 1 << 6, ///< There were more contacts than the list holds.
    SURE_MOVED_MORE_ZONES = 1 << 7,    ///< There were more zones than the list holds.
    SURE_MOVED_BAD_INPUT = 1 << 8 ///< A velocity that was not finite was taken as 0, or one past
                                  ///< SURE_MAX_SPEED was capped, or the position is out of range.
};

/// The lengths of the lists in a SureMoveResult.
enum {
    SURE_MAX_CONTACTS = 16,
    SURE_MAX_ZONES = 8
};

/// What one move met. sure_move fills it, and it needs no clearing.
typedef struct SureMoveResult {
    unsigned flags;      ///< SURE_MOVED_ bits.
    unsigned zone_roles; ///< The SURE_ROLE_BIT of every zone touched, listed or not.
    int contact_count, zone_count;
    /// Downward px/s, relative to the floor, at the first touch of one; or 0.
    double landing_speed;
    SureContact contacts[SURE_MAX_CONTACTS]; ///< In order of time.
    SureZoneTouch zones[SURE_MAX_ZONES];     ///< In order of time. sure_move_zones has them all.
    /// The library's own. These change between versions.
    struct {
        SureVec2 half;
        double radius;
        uint32_t mask;
        SureGravity gravity; // whose frame the path is in
        int waypoint_count;
        struct SureWaypoint {
            SureVec2 feet;
            double time;
        } path[16];
    } internal;
} SureMoveResult;

/// Options of one move.
enum {
    SURE_MOVE_DROP = 1 << 0 ///< Pass through one-ways from above, where they allow it.
};

/// Starts a mover at rest. On a floor it stands from the start, and a little way into a solid it is
/// lifted out. Returns false when it is buried, and marks it stuck; or when `position` is not
/// finite or out of range, and puts it at 0,0.
SURE_API bool sure_mover_init(SureMover *mover, const SureBody *body, const SureWorld *world,
                              SureTick tick, SureVec2 position);

/// Moves by the velocity for step `tick`, and removes the part of it that was blocked. A body on
/// the floor walks along it and is carried by it, unless its velocity points up. `options` is a set
/// of SURE_MOVE_ bits, and `result` may be NULL.
SURE_API void sure_move(SureMover *mover, const SureBody *body, const SureWorld *world,
                        SureTick tick, unsigned options, SureMoveResult *result);

/// Counts every shape and every cell of a zone that a move touched, with no cells merged. The first
/// `capacity` of them, by id, row and column, go to `found`, which may be NULL when that is 0. Ask
/// with the move's own `tick`, before the world changes.
SURE_API int sure_move_zones(const SureMoveResult *result, const SureWorld *world, SureTick tick,
                             SureZoneTouch *found, int capacity);

/// Puts a mover somewhere else and keeps its velocity. Returns false, and changes nothing, when
/// the body does not fit there.
SURE_API bool sure_mover_teleport(SureMover *mover, const SureBody *body, const SureWorld *world,
                                  SureTick tick, SureVec2 position);

/// Readies a mover for being moved as `body` from now on. The feet stay, or shift by at most the
/// body's `crush_escape` where that makes room. Returns false, and changes nothing, when it does
/// not fit.
SURE_API bool sure_mover_resize(SureMover *mover, const SureBody *body, const SureWorld *world,
                                SureTick tick);

/// What a mover stands on.
typedef struct SureFloor {
    SureSurface surface;
    SureVec2 velocity; ///< What it carries a body at during the step asked about, in px/s.
} SureFloor;

/// Describes the floor for step `tick`. Returns false in the air or when the floor has been
/// removed, and then gives a default surface that is still. Without SURE_MOVER_RIDING and
/// SURE_MOVER_SLIPPERY the velocity is 0 and the friction 1, and there is no need to ask.
SURE_API bool sure_mover_floor(const SureMover *mover, const SureWorld *world, SureTick tick,
                               SureFloor *floor);

/// Whether the floor ends ahead: true when the point `ahead` px to the right of the feet (negative
/// for the left) has no floor within `drop` px below where the present floor would lead. A wall is
/// not a ledge, and in the air the answer is false.
SURE_API bool sure_mover_ledge_ahead(const SureMover *mover, const SureBody *body,
                                     const SureWorld *world, SureTick tick, double ahead,
                                     double drop);

#ifdef __cplusplus
}
#endif

#endif
