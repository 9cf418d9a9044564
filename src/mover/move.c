// One move, from start to finish.
#include "base/exact.h"

#include "mover/mover.h"

_Static_assert(sizeof(SureMover) == 64, "a mover has no padding");

// The least that a body drops in its first tick, so that it is past the one-way's skin.
#define MOVE_LEAST_DROP (4 * SURE_SKIN)

static double tame(double value, double limit, SureMoveResult *result)
{
    if (fabs(value) <= limit) {
        return value;
    }
    result->flags |= SURE_MOVED_BAD_INPUT;
    return isfinite(value) ? real_clamp(value, -limit, limit) : 0;
}

static SureVec2 tame_vec(SureVec2 value, double limit, SureMoveResult *result)
{
    return vec_make(tame(value.x, limit, result), tame(value.y, limit, result));
}

// The floor that the last move ended on, as it is now. One that was removed carries nothing.
static MoveGround remembered_ground(const Move *move)
{
    const SureMover *mover = &move->before;
    const PieceSearch *search = &move->scan.search;
    MoveGround ground = {{mover->floor_normal, {0, 0}}, 0};
    if (!(-ground.plane.normal.y >= move->body->internal.floor_cosine &&
          vec_dot(ground.plane.normal, ground.plane.normal) < 2)) {
        ground.plane.normal = vec_make(0, -1);
    }
    const SureSurface *surface =
        mover_floor_surface(mover, search->world, search->tick, &ground.plane.motion);
    ground.conveyor = surface ? surface->conveyor * move->body->dt : 0;
    return ground;
}

// Gathers what the move is likely to meet, so that its sweeps seldom have to gather again.
static void look_around(Move *move, SureVec2 carry)
{
    const SureBody *body = move->body;
    const SureMover *mover = &move->before;
    SureVec2 to = vec_along(vec_add(mover->position, carry), mover->velocity, body->dt);
    Bounds area = shell_path_bounds(&move->scan.shell, mover->position, to);
    if (mover->velocity.y >= 0) {
        double climb = fabs(to.x - mover->position.x) * body->internal.floor_tangent;
        bool level = mover->floor_normal.x == 0;
        area.min.y -= level ? 0 : climb;
        area.max.y += (level ? 1 : 2) * climb + body_snap_depth(body) + 0.01;
    }
    move->scan.focus = shell_center(&move->scan.shell, mover->position);
    sure_scan_cover(&move->scan, area);
}

// Gets a body out of a solid that it starts in. False when it has to stay there.
static bool come_clear(Move *move)
{
    SureMover *mover = &move->before;
    if (!sure_scan_blocked(&move->scan, mover->position, 0)) {
        return true;
    }
    // A crushed body waits for the solids to part: lifting it out could put it through one.
    if (!(mover->flags & SURE_MOVER_CRUSHED) &&
        sure_escape(&move->scan, &mover->position, 0, body_escape_limit(move->body))) {
        move->result->flags |= SURE_MOVED_OUT;
        move_go_to(move, mover->position);
        return true;
    }
    move->after = *mover;
    move->after.velocity = vec_make(0, 0);
    if (!(mover->flags & SURE_MOVER_CRUSHED)) {
        mover_leave_floor(&move->after);
        move->after.flags = SURE_MOVER_STUCK;
    }
    move->time = 1;
    move_go_to(move, mover->position);
    return false;
}

static void set_out(Move *move)
{
    move->after = move->before;
    mover_leave_floor(&move->after);
    move->time = 0;
    move->motion = vec_scale(move->before.velocity, move->body->dt);
    move->stride = move->motion.x;
    move->walking = false;
    move->ground_proved = false;
    move->grounded = false;
    move->rise = 0;
    move->heading = 0;
    move->plane_count = 0;
}

// Slides to the end of the tick. True when that ends on a floor, or crushed.
static bool slide_and_settle(Move *move)
{
    sure_slide(move);
    if (!(move->after.flags & SURE_MOVER_CRUSHED)) {
        return move->grounded && sure_settle(move);
    }
    // It keeps the floor that it had, so that being crushed is not also leaving and landing.
    SureVec2 feet = move->after.position;
    move->after = move->before;
    move->after.position = feet;
    move->after.velocity = vec_make(0, 0);
    move->after.flags = (move->after.flags & ~SURE_MOVER_STUCK) | SURE_MOVER_CRUSHED;
    return true;
}

// Walks along the remembered floor. When that ends in the air, the floor gave out somewhere on the
// way: the walk is forgotten, and the move is made again under the body's own velocity.
static bool try_walking(Move *move, MoveGround ground)
{
    unsigned flags = move->result->flags;
    int waypoint_count = move->waypoint_count;
    set_out(move);
    sure_slide_onto(move, ground);
    if (slide_and_settle(move)) {
        return true;
    }
    result_clear(move->result);
    move->result->flags = flags;
    move->waypoint_count = waypoint_count;
    return false;
}

static void fly(Move *move, SureVec2 carry, bool dropping)
{
    set_out(move);
    if (dropping) {
        move->motion.y = real_max(move->motion.y, MOVE_LEAST_DROP);
    }
    move->motion = vec_add(move->motion, carry);
    if (slide_and_settle(move) || !move->grounded || move->before.velocity.y <= 0 ||
        vec_length(vec_sub(move->after.position, move->before.position)) > SURE_SKIN) {
        return;
    }
    // Pushing sideways has caught it where nothing holds it up, as in a gap of exactly its width.
    SureVec2 feet = move->after.position;
    ScanHit hit;
    if (!move_probe(move, &feet, vec_make(0, move->before.velocity.y * move->body->dt), &hit) ||
        hit.impact.time > 0) {
        move->after.velocity = vec_make(0, move->before.velocity.y);
        move_go_to(move, feet);
    }
}

void sure_move_general(SureMover *mover, const SureBody *body, const SureWorld *world,
                       SureTick tick, unsigned options, SureMoveResult *result)
{
    Move move;
    move.body = body;
    move.result = result;
    result_clear(move.result);
    move.before = *mover;
    move.before.position = tame_vec(mover->position, SURE_MAX_COORDINATE, move.result);
    move.before.velocity = tame_vec(mover->velocity, SURE_MAX_SPEED, move.result);
    move.time = 0;
    move.waypoint_count = 0;
    move_go_to(&move, move.before.position);
    scan_begin_body(&move.scan, body, world, tick);
    move.scan.drop = options & SURE_MOVE_DROP;

    bool standing = mover_is_standing(&move.before);
    bool dropping = standing && move.scan.drop && (mover->flags & SURE_MOVER_ON_ONE_WAY);
    MoveGround ground = standing ? remembered_ground(&move) : (MoveGround){{{0, 0}, {0, 0}}, 0};
    SureVec2 carry = {ground.plane.motion.x + ground.conveyor, ground.plane.motion.y};

    look_around(&move, carry);
    if (come_clear(&move) && (!standing || dropping || !try_walking(&move, ground))) {
        fly(&move, carry, dropping);
    }
    if (move.scan.kept.zoned) {
        sure_report_zones(&move);
    }
    *mover = move.after;
}
