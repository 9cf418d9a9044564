// One move, from start to finish: gather, depenetrate, slide, snap to the floor, report zones.
#include "base/exact.h"

#include "mover/drift.h"
#include "mover/slices.h"

_Static_assert(sizeof(SureMover) == 72, "a mover has no padding");

// The least that a body drops in its first tick, so that it is past the one-way's skin.
#define MOVE_LEAST_DROP (2 * SURE_SKIN_SLACK)

// A floor normal whose squared length reaches this is no unit vector, and is not trusted.
#define MOVE_BAD_NORMAL_SQUARED 2

// Brings a number from the caller within a limit, and reports it if it was not.
static double clamp_input(double value, double limit, SureMoveResult *result)
{
    if (fabs(value) <= limit) {
        return value;
    }
    result->flags |= SURE_MOVED_BAD_INPUT;
    return isfinite(value) ? real_clamp(value, -limit, limit) : 0;
}

static SureVec2 clamp_input_vec(SureVec2 value, double limit, SureMoveResult *result)
{
    return vec_make(clamp_input(value.x, limit, result), clamp_input(value.y, limit, result));
}

// The floor that the last move ended on, as it is now. One that was removed carries nothing.
static MoveGround remembered_ground(const Move *move)
{
    const SureMover *mover = &move->before;
    const PieceSearch *search = &move->scan.search;
    MoveGround ground = {.plane.normal = mover->floor_normal, .conveyor = move->drift.x};
    // The caller may have changed the normal, or the body's slope limit.
    if (!(-ground.plane.normal.y >= move->body->internal.floor_cosine &&
          vec_dot(ground.plane.normal, ground.plane.normal) < MOVE_BAD_NORMAL_SQUARED)) {
        ground.plane.normal = vec_make(0, -1);
    }
    const SureSurface *surface =
        mover_floor_surface(mover, search->world, search->tick, &ground.plane.motion);
    if (surface) {
        ground.conveyor = surface_conveyor(move, surface);
        ground.plane.one_way = surface->role != SURE_ROLE_SOLID;
    }
    return ground;
}

// A floor that moves for the first time was not told from the still ground that it was flush with.
// This looks for such ground, at a time of a tick.
static bool finds_still_floor(const Move *move, SureTick tick, double time, ScanHit *hit)
{
    Scan scan;
    scan_begin_body(&scan, move->body, move->scan.search.world, tick);
    SureVec2 feet = move->before.position;
    return sure_scan_probe(&scan, &feet, vec_make(0, SURE_SKIN_SLACK), time, hit) &&
           !hit->facet.source.moves && body_side(move->body, hit->impact.normal) == SURE_SIDE_FLOOR;
}

SURE_NOINLINE static MoveGround ground_underfoot(Move *move, MoveGround remembered)
{
    ScanHit hit;
    return finds_still_floor(move, move->scan.search.tick, 0, &hit) ? ground_of_hit(move, &hit)
                                                                    : remembered;
}

// How a move is cut depends on its floor, so that is settled first.
static void prefer_still_floor(Move *move)
{
    SureMover *mover = &move->before;
    const Item *floor = world_item(move->scan.search.world, mover->floor);
    ScanHit hit;
    if ((mover->flags & (SURE_MOVER_ON_FLOOR | SURE_MOVER_RIDING)) == SURE_MOVER_ON_FLOOR &&
        floor && item_moves(floor) &&
        finds_still_floor(move, move->scan.search.tick - 1, 1, &hit)) {
        sure_stand_on(mover, &hit.facet, hit.impact.normal);
    }
}

// Gathers what the move is likely to meet, so that its sweeps seldom have to gather again. A walk
// may also rise or fall with a slope, and snap down at its end.
static void gather_facets(Move *move, bool walks, SureVec2 carry)
{
    const SureBody *body = move->body;
    const SureMover *mover = &move->before;
    SureVec2 to = vec_along(vec_add(mover->position, carry), mover->velocity, body->dt);
    Bounds area = shell_path_bounds(&move->scan.shell, mover->position, to);
    if (walks) {
        double climb = fabs(to.x - mover->position.x) * body->internal.floor_tangent;
        area.max.y += climb + body_snap_depth(body) + 2 * SURE_SKIN_SLACK;
        if (mover->floor_normal.x != 0) {
            area = bounds_grow(area, vec_make(0, climb));
        }
    }
    move->scan.focus = shell_center(&move->scan.shell, mover->position);
    sure_scan_gather(&move->scan, &area);
}

// Gets a body out of a solid that it starts in. False when it has to stay there.
static bool depenetrate_start(Move *move)
{
    if (!sure_scan_starts_blocked(&move->scan, move->before.position)) {
        return true;
    }
    if (move->scan.kept.near_turning && !move->scan.search.world->situation.slice) {
        return false; // only a slice can tell, and the move is about to be made again in them
    }
    return sure_lift_out(move);
}

static void fly(Move *move, SureVec2 carry, bool dropping)
{
    move_begin_attempt(move);
    if (dropping) {
        move->motion.y = real_max(move->motion.y, MOVE_LEAST_DROP);
    }
    move->motion = vec_add(move->motion, carry);
    if (!sure_slide_and_snap(move) && move->grounded) {
        sure_fall_if_caught(move);
    }
}

// A flight with nothing near it is a straight line.
static void fly_freely(Move *move, SureVec2 carry)
{
    move_begin_attempt(move);
    move->time = 1;
    move_go_to(move, vec_add(move->before.position, vec_add(move->motion, carry)));
}

SURE_INLINE void begin_move(Move *move, const SureMover *mover, const SureBody *body,
                            SureMoveResult *result)
{
    move->body = body;
    move->result = result;
    result_clear(result);
    move->before = *mover;
    double size = fabs(mover->position.x) + fabs(mover->position.y) + fabs(mover->velocity.x) +
                  fabs(mover->velocity.y);
    if (!(size <= real_min(SURE_MAX_COORDINATE, SURE_MAX_SPEED))) {
        move->before.position = clamp_input_vec(mover->position, SURE_MAX_COORDINATE, result);
        move->before.velocity = clamp_input_vec(mover->velocity, SURE_MAX_SPEED, result);
    }
    move->time = move->snapped = 0;
    move->earlier_flags = 0;
    move->waypoint_count = 0;
    move_go_to(move, move->before.position);
}

// Takes the body from `before` to `after`, over a tick or a slice of one.
SURE_INLINE void run_move(Move *move)
{
    // A body on a floor walks along it and is carried by it, unless its velocity points up.
    unsigned flags = move->before.flags;
    bool standing =
        (flags & SURE_MOVER_ON_FLOOR) && move->before.velocity.y >= 0 && move->drift.y >= 0;
    bool dropping = standing && move->scan.drop && (flags & SURE_MOVER_ON_ONE_WAY);
    MoveGround ground = {0};
    if (standing) {
        ground = remembered_ground(move);
        if (!vec_is_zero(ground.plane.motion) && !(flags & SURE_MOVER_RIDING)) {
            ground = ground_underfoot(move, ground);
        }
        move->carry = vec_make(ground.plane.motion.x + ground.conveyor, ground.plane.motion.y);
    }

    gather_facets(move, standing, move->carry);
    // A lead shortens the stride, which in a wind can take the body out of what was gathered.
    if (!standing && scan_is_clear(&move->scan) && move->before.lead == 0) {
        fly_freely(move, move->carry);
    } else if (depenetrate_start(move)) {
        // A walk that ends in the air is forgotten, and the move is made as a flight.
        bool walked = standing && !dropping && sure_walk(move, &ground);
        if (!walked) {
            fly(move, move->carry, dropping);
        }
    }
}

// A move that has come near a turning solid is thrown away, and made again in slices. False when
// the last of them has been run.
SURE_NOINLINE static bool ready_slice(Slicer *slicer, Move *move, const SureMover *mover,
                                      double borne)
{
    if (slicer->total > 0) {
        return sure_slices_next(slicer, move);
    }
    begin_move(move, mover, move->body, move->result);
    move->borne = borne;
    prefer_still_floor(move);
    sure_slices_begin(slicer, move);
    return true;
}

SURE_NOINLINE double sure_move_adrift(SureMover *mover, const SureBody *body,
                                      const SureWorld *world, SureTick tick, unsigned options,
                                      SureVec2 drift, double borne, SureMoveResult *result)
{
    Move move;
    begin_move(&move, mover, body, result);
    move.carry = move.drift = vec_scale(drift, body->dt);
    move.borne = borne;
    scan_aim_body(&move.scan, body, world, tick);
    move.scan.drop = options & SURE_MOVE_DROP;

    Slicer slicer;
    slicer.total = 0;
    do {
        run_move(&move);
    } while ((move.scan.kept.near_turning || slicer.total > 0) &&
             ready_slice(&slicer, &move, mover, borne));
    if (move.scan.kept.near_zone) {
        sure_report_zones(&move);
    }
    SURE_ASSERT(move.time == 1);
    SURE_ASSERT(isfinite(move.after.position.x + move.after.position.y));
    SURE_ASSERT(isfinite(move.after.velocity.x + move.after.velocity.y));
    *mover = move.after;
    return move.borne;
}

void sure_move(SureMover *mover, const SureBody *body, const SureWorld *world, SureTick tick,
               unsigned options, SureMoveResult *result)
{
    SureMoveResult unwanted;
    (void)sure_move_adrift(mover, body, world, tick, options, vec_make(0, 0), 0,
                           result ? result : &unwanted);
}
