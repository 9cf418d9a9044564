// Sliding: sweep, stop at the first surface, turn along it, and go on with the time that is left.
//
// Each turn gives a line of possible motions, and every other surface touched at that point bounds
// how far along it the body may go. In a still corner the only answer is 0, so nothing jitters.
#include "base/exact.h"

#include "mover/mover.h"

// Solids that close on a body squeeze it out sideways. If it would have to go more than this many
// times as fast as they close, it is crushed instead.
#define SLIDE_MAX_SQUEEZE 4

// A direction that closes on a plane by less than this, for each px, is parallel to it.
#define SLIDE_PARALLEL 1e-12

// The motions that follow one surface: `base` plus any amount of `direction`.
typedef struct SlideLine {
    SureVec2 base, direction;
    double amount; // the amount wanted, and after fit_between_planes the amount allowed
} SlideLine;

typedef enum SlideFit {
    SLIDE_FREE,    // the amount wanted is allowed
    SLIDE_LIMITED, // a corner changed it
    SLIDE_PINCHED  // none is allowed
} SlideFit;

// Along a floor the amount is horizontal px, so that a slope keeps the horizontal speed.
static SlideLine ground_line(const Move *move)
{
    SureVec2 normal = move->ground.plane.normal;
    SURE_ASSERT(normal.y < 0);
    double stride = level_stride(move->body, move->stride, normal);
    return (SlideLine){
        move->ground.plane.motion, {1, -normal.x / normal.y}, stride + move->ground.conveyor};
}

static void follow_line(Move *move, const SlideLine *line)
{
    move->motion = vec_along(line->base, line->direction, line->amount);
    if (move->walking && fabs(line->amount) > fabs(move->heading)) {
        move->heading = line->amount;
    }
}

// A wall that was met on the way has taken that speed already.
static void end_borne_speed(Move *move)
{
    if (!((move->after.flags | move->earlier_flags) & SURE_MOVER_ON_WALL)) {
        move->after.velocity.x -= move->borne;
        move->stride -= move->borne * move->body->dt;
    }
    move->borne = 0;
}

SURE_EXTERN_INLINE void sure_slide_onto(Move *move, MoveGround ground)
{
    if (move->borne != 0) {
        end_borne_speed(move);
    }
    move->ground = ground;
    move->walking = true;
    move->grounded = true;
    move->after.velocity.y = 0;
    SlideLine line = ground_line(move);
    follow_line(move, &line);
}

// What is left of a motion that runs into a wall or ceiling.
static SureVec2 clip_velocity(SureVec2 motion, SureVec2 normal)
{
    if (normal.y == 0) {
        return vec_make(0, motion.y);
    }
    if (normal.x == 0) {
        return vec_make(motion.x, 0);
    }
    if (normal.y < 0 && motion.x * normal.x < 0) {
        // Running at a steep face must not climb it, nor hold the body up on it. A rising body
        // keeps its vertical speed and follows the face; a falling one slides as if not pushing.
        if (motion.y < 0) {
            return vec_make(-motion.y * normal.y / normal.x, motion.y);
        }
        motion.x = 0;
    }
    return vec_along(motion, normal, -vec_dot(motion, normal));
}

// Limits a line's amount to what every plane that is being touched allows. A plane that the line
// leads away from sets a least amount, and one that it leads into sets a greatest.
SURE_INLINE SlideFit fit_between_planes(const Move *move, SlideLine *line)
{
    double low = -INFINITY;
    double high = INFINITY;
    double fastest_closing = 0;
    for (int i = 0; i < move->plane_count; i++) {
        const MovePlane *plane = &move->planes[i];
        double gain = vec_dot(plane->normal, line->direction);
        double closing = vec_dot(plane->normal, vec_sub(plane->motion, line->base));
        fastest_closing = real_max(fastest_closing, closing);
        if (fabs(gain) <= SLIDE_PARALLEL) {
            if (closing > SURE_STILL) {
                return SLIDE_PINCHED;
            }
        } else if (gain > 0) {
            low = real_max(low, closing / gain);
        } else {
            high = real_min(high, closing / gain);
        }
    }
    double amount = real_clamp(line->amount, low, high) + 0; // adding 0 turns -0 into 0
    double carried = fabs(line->amount) + fabs(line->base.x);
    if (low > high + SURE_STILL || fabs(amount) > carried + SLIDE_MAX_SQUEEZE * fastest_closing) {
        return SLIDE_PINCHED;
    }
    // A body that keeps pace with a moving plane is within rounding of the limit that it sets.
    bool unchanged = fabs(amount - line->amount) <= SURE_STILL * fabs(amount);
    line->amount = amount;
    return unchanged ? SLIDE_FREE : SLIDE_LIMITED;
}

static void touch_plane(Move *move, MovePlane plane)
{
    if (move->plane_count == MOVE_MAX_PLANES) {
        for (int i = 1; i < MOVE_MAX_PLANES; i++) {
            move->planes[i - 1] = move->planes[i];
        }
        move->plane_count--;
    }
    SURE_ASSERT(move->plane_count < MOVE_MAX_PLANES);
    move->planes[move->plane_count++] = plane;
}

// Walks along the ground as far as the planes allow. False when they allow nothing.
SURE_INLINE bool walk_between_planes(Move *move)
{
    SlideLine line = ground_line(move);
    SlideFit fit = fit_between_planes(move, &line);
    if (fit == SLIDE_PINCHED) {
        return false;
    }
    if (fit == SLIDE_LIMITED) {
        // Being blocked takes speed away. Being pushed gives none.
        double allowed = line.amount - move->ground.conveyor;
        double *speed = &move->after.velocity.x;
        *speed = real_clamp(allowed * move->body->internal.rate, real_min(*speed, 0),
                            real_max(*speed, 0));
        move->stride = real_clamp(allowed, real_min(move->stride, 0), real_max(move->stride, 0));
    }
    follow_line(move, &line);
    return true;
}

// Removes the part of the body's own velocity that runs into a plane faster than that gives way, or
// than a wind blows it off.
static void lose_velocity_to(Move *move, const MovePlane *plane)
{
    double giving_way = real_min(vec_dot(plane->normal, vec_sub(plane->motion, move->drift)), 0);
    SureVec2 retreat = vec_scale(plane->normal, giving_way * move->body->internal.rate);
    SureVec2 closing = vec_sub(move->after.velocity, retreat);
    if (vec_dot(closing, plane->normal) < 0) {
        move->after.velocity = vec_add(clip_velocity(closing, plane->normal), retreat);
        move->stride = move->after.velocity.x * move->body->dt;
    }
}

// Turns along a wall or ceiling with no floor to follow. False when the planes allow nothing.
static bool slide_between_planes(Move *move, const MovePlane *plane)
{
    SureVec2 relative = vec_sub(move->motion, plane->motion);
    SureVec2 along = {-plane->normal.y, plane->normal.x};
    SlideLine line = {plane->motion, along, vec_dot(clip_velocity(relative, plane->normal), along)};
    bool sliding_down = line.amount * along.y + real_max(line.base.y, 0) > 0;
    SlideFit fit = fit_between_planes(move, &line);
    if (fit == SLIDE_PINCHED) {
        return false;
    }
    lose_velocity_to(move, plane);
    if (fit == SLIDE_LIMITED) {
        // In a corner. If it was on its way down it may be wedged, which the snap finds out.
        if (sliding_down && !move->grounded) {
            move->grounded = true;
            move->ground = (MoveGround){0}; // a corner is no floor to follow
            move->result->landing_speed = real_max(move->before.velocity.y, 0);
        }
        move->after.velocity = vec_make(0, 0);
        move->stride = 0;
    }
    follow_line(move, &line);
    return true;
}

static bool meet_floor(Move *move, const ScanHit *hit)
{
    MoveGround ground = ground_of_hit(move, hit);
    if (!move->grounded) {
        double sinking = ground.plane.motion.y * move->body->internal.rate;
        move->result->landing_speed = real_max(move->after.velocity.y - sinking, 0);
    }
    sure_slide_onto(move, ground);
    move->ground_touched = true;
    bool free_to_walk = walk_between_planes(move);
    touch_plane(move, ground.plane);
    return free_to_walk;
}

// Letting go of a belt would count the body's own speed against an overhang without the belt's, and
// take too much of it away. So a walk on one makes sure that the belt is there.
static void touch_belt(Move *move)
{
    SureVec2 feet = move->after.position;
    ScanHit below;
    if (!move->ground_touched && move_probe(move, &feet, vec_make(0, SURE_SKIN), &below) &&
        vec_equal(below.impact.normal, move->ground.plane.normal)) {
        move->ground_touched = true;
        touch_plane(move, move->ground.plane); // one that rises can crush
    }
}

static bool meet_wall_or_ceiling(Move *move, const ScanHit *hit)
{
    MovePlane plane = {hit->impact.normal, hit->facet.source.motion, false};
    if (move->walking && move->ground.conveyor != 0 && plane.normal.y > 0) {
        touch_belt(move);
    }
    // A walk assumes that its ground goes on in a straight line, and it may have ended. That must
    // not hold the body against an overhang, or crush it. In those cases the body stops walking,
    // and the next sweep finds the ground again if it is there.
    if (move->walking && (move->ground_touched || plane.normal.y <= 0)) {
        touch_plane(move, plane);
        bool free_to_walk = walk_between_planes(move);
        if (free_to_walk || move->ground_touched) {
            return free_to_walk;
        }
        move->plane_count--;
    }
    if (move->walking) {
        move->walking = false;
        SureVec2 level = {move->motion.x, real_max(move->motion.y, move->ground.plane.motion.y)};
        if (vec_dot(vec_sub(level, plane.motion), plane.normal) < 0) {
            move->motion = level; // the rise of a slope would carry it up the overhang
        } else if (move->plane_count == 0) {
            move->motion = level;
            touch_plane(move, plane);
            return true;
        }
    }
    bool free_to_slide = slide_between_planes(move, &plane);
    touch_plane(move, plane);
    return free_to_slide;
}

// Goes along the present motion for some time, to `feet`.
SURE_INLINE void advance(Move *move, double duration, SureVec2 feet)
{
    if (duration > 0) {
        move->plane_count = 0;
        move->ground_touched = false;
        if (move->walking) {
            move->rise += real_max(move->ground.plane.motion.y - move->motion.y, 0) * duration;
        }
    }
    SURE_ASSERT(duration >= 0);
    move->time = real_min(move->time + duration, 1);
    move_go_to(move, feet);
}

// Of two floors that move under the body, it may be following the one that is lifting it less.
static bool walk_on_another_floor(Move *move)
{
    if (!move->walking) {
        return false;
    }
    MoveGround followed = move->ground;
    for (int i = 0; i < move->plane_count; i++) {
        move->ground = (MoveGround){.plane = move->planes[i]};
        if (body_side(move->body, move->planes[i].normal) == SURE_SIDE_FLOOR &&
            walk_between_planes(move)) {
            return true;
        }
    }
    move->ground = followed;
    return false;
}

// Whether going with the ground would take the body into something that it is touching.
static bool ground_moves_into_a_plane(const Move *move)
{
    for (int i = 0; i < move->plane_count; i++) {
        if (vec_dot(move->planes[i].normal, move->ground.plane.motion) < 0) {
            return true;
        }
    }
    return false;
}

// A one-way that rises under a body with no room to rise goes on through it.
static bool let_one_way_pass(Move *move)
{
    const MoveGround *ground = &move->ground;
    if (!move->grounded || !ground->plane.one_way || move->scan.passing_count == SCAN_MAX_PASSING ||
        vec_dot(ground->plane.normal, ground->plane.motion) <= 0 ||
        !ground_moves_into_a_plane(move)) {
        return false;
    }
    move->scan.passing[move->scan.passing_count++] = ground->plane.motion;
    move->walking = false;
    move->plane_count = 0;
    move->motion = vec_make(move->stride, 0);
    return true;
}

// Whether a surface that closes at this speed only just touches the body by the end of the tick.
static bool only_touches(const Move *move, double closing)
{
    return closing * (1 - move->time) <= SURE_SKIN / 2;
}

// The first surface to come into a body that stays where it is.
typedef struct Intruder {
    const Move *move;
    Sweep sweep;
    ScanHit hit;
    bool found;
} Intruder;

static void note_intruder(const Facet *facet, void *context)
{
    Intruder *first = context;
    const Scan *scan = &first->move->scan;
    Impact impact;
    if (sure_scan_test(scan, &first->sweep, facet, &impact) &&
        !only_touches(first->move, vec_dot(impact.normal, facet->source.motion)) &&
        (!first->found || sure_hit_precedes(scan, &first->sweep, &impact, facet, &first->hit))) {
        first->hit = (ScanHit){impact, *facet, false};
        first->found = true;
    }
}

// A body that is held, but not crushed, waits there. True when a platform reaches it in this tick.
static bool wait_for_intruder(Move *move)
{
    SureVec2 feet = move->after.position;
    Intruder first = {.move = move, .sweep = {feet, {0, 0}, move->time, 1 - move->time, false}};
    if (move->scan.kept.moving) {
        sure_scan_facets(&move->scan, shell_path_bounds(&move->scan.shell, feet, feet),
                         note_intruder, &first);
    }
    if (first.found) {
        const Facet *facet = &first.hit.facet;
        move->motion = vec_make(0, 0);
        advance(move, first.hit.impact.time, feet);
        touch_plane(move,
                    (MovePlane){first.hit.impact.normal, facet->source.motion, facet->one_way});
    }
    return first.found;
}

// Deals with solids that leave the body nowhere to go. True when it can carry on.
static bool survive_pinch(Move *move)
{
    // The body stops dead, so one plane may come into it though another gives way as fast.
    double closing = 0;
    double fastest = 0;
    for (int i = 0; i < move->plane_count; i++) {
        double speed = vec_dot(move->planes[i].normal, move->planes[i].motion);
        closing += speed;
        fastest = real_max(fastest, speed);
    }
    if (only_touches(move, real_max(fabs(closing), fastest))) {
        return wait_for_intruder(move);
    }
    if (walk_on_another_floor(move) || sure_assist_crush(move) || let_one_way_pass(move)) {
        return true;
    }
    move->after.flags |= SURE_MOVER_CRUSHED;
    return false;
}

// Turns the motion at a hit. False when the move ends there.
SURE_NOINLINE static bool respond(Move *move, const Sweep *sweep, const ScanHit *hit)
{
    SureSide side = body_side(move->body, hit->impact.normal);
    if (side != SURE_SIDE_FLOOR) {
        if (sure_assist_corner(move, hit) || sure_assist_step(move, hit)) {
            return true;
        }
        move->after.flags |= side_flag(side, hit->impact.normal);
    }
    sure_report_hit(move, sweep, hit, side);
    bool free_to_go =
        side == SURE_SIDE_FLOOR ? meet_floor(move, hit) : meet_wall_or_ceiling(move, hit);
    return free_to_go || survive_pinch(move);
}

SURE_INLINE void slide(Move *move)
{
    for (int hits = 0;; hits++) {
        if (vec_is_zero(move->motion) && !move->scan.kept.moving) {
            move->time = 1;
            move_go_to(move, move->after.position);
            break;
        }
        Sweep sweep = {move->after.position, move->motion, move->time, 1 - move->time, false};
        ScanHit hit;
        if (!sure_scan_sweep(&move->scan, &sweep, &hit)) {
            advance(move, sweep.duration, vec_along(sweep.from, sweep.motion, sweep.duration));
            break;
        }
        advance(move, hit.impact.time, sure_scan_stop(&move->scan, &sweep, &hit));
        if (hits == MOVE_MAX_HITS) {
            move->result->flags |= SURE_MOVED_SHORT;
            break;
        }
        if (!respond(move, &sweep, &hit)) {
            break;
        }
    }
    move->time = 1;
}

// A crushed body stays on the floor, so that being crushed is not also leaving and landing. But it
// is no longer carried, and its platform may be far off by the time that it is free.
void sure_stop_crushed(Move *move)
{
    SureVec2 feet = move->after.position;
    move->after = move->before;
    move->after.position = feet;
    move->after.velocity = vec_make(0, 0);
    move->after.floor = (SureId){0, 0};
    move->after.flags &= (uint16_t) ~(SURE_MOVER_STUCK | SURE_MOVER_RIDING);
    move->after.flags |= SURE_MOVER_CRUSHED;
}

SURE_EXTERN_INLINE bool sure_slide_and_snap(Move *move)
{
    slide(move);
    if (move->after.flags & SURE_MOVER_CRUSHED) {
        sure_stop_crushed(move);
        return true;
    }
    return move->grounded && sure_snap_to_floor(move);
}
