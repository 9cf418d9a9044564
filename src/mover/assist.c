// The small shifts that get a body past something: a step, a ledge, a corner or a closing block.
// Each is swept like any other motion, with the world held still, so none passes through a solid.
#include "base/exact.h"

#include "mover/mover.h"

// How far onto a step a box is put, in px: too little to see, and well past its skin.
#define ASSIST_FOOTHOLD (20 * SURE_SKIN)

static void shift_to(Move *move, SureVec2 feet)
{
    move_go_to(move, feet);
    move->plane_count = 0;
    move->ground_touched = false;
}

// How far past the face of a step the body must be for its top to count as a floor.
static double foothold(const SureBody *body)
{
    double sine = body->internal.floor_tangent * body->internal.floor_cosine;
    return body->internal.radius * (1 - sine) + ASSIST_FOOTHOLD;
}

// Tries up, forward and down again. Fills in the three places and the floor that it found.
SURE_NOINLINE static bool find_step(Move *move, double height, double forward, SureVec2 places[3],
                                    ScanHit *top)
{
    SureVec2 feet = move->after.position;
    double bottom = feet.y;
    move_probe(move, &feet, vec_make(0, -height), top);
    places[0] = feet;
    move_probe(move, &feet, vec_make(forward, 0), top);
    places[1] = feet;
    if (fabs(feet.x - places[0].x) < ASSIST_FOOTHOLD / 2 ||
        !move_probe(move, &feet, vec_make(0, bottom - feet.y), top) ||
        body_side(move->body, top->impact.normal) != SURE_SIDE_FLOOR) {
        return false;
    }
    places[2] = feet;
    // A round foot rests on a corner that is higher than the feet, and the corner is what counts.
    double corner = feet.y - move->body->internal.radius * (1 + top->impact.normal.y);
    return bottom - feet.y > SURE_SKIN && bottom - corner <= height + SURE_SKIN;
}

// Goes only `forward` from the top of a step's rise, and down to rest on its corner.
SURE_NOINLINE static void shorten_step(Move *move, double forward, SureVec2 places[3])
{
    ScanHit hit;
    places[1] = places[0];
    move_probe(move, &places[1], vec_make(forward, 0), &hit);
    places[2] = places[1];
    move_probe(move, &places[2], vec_make(0, move->after.position.y - places[2].y), &hit);
}

// A shift that the tick's stride could not pay for comes out of the next ticks'.
static void run_ahead(Move *move, double shift, double afforded)
{
    if (shift * move->before.velocity.x > 0) {
        move->after.lead += shift - copysign(afforded, shift);
    }
}

// Whether the body has hit an upright wall that would still be against its flat side after it rose
// by `height`. No step can be found there.
static bool is_tall_wall(const Move *move, const ScanHit *hit, double height)
{
    const Facet *wall = &hit->facet;
    double radius = move->body->internal.radius;
    double side_bottom = move->after.position.y - radius;
    double side_top = move->after.position.y - move->body->def.height + radius;
    return hit->impact.normal.y == 0 && wall->edge.normal.y == 0 && !wall->source.moves &&
           wall->bounds.min.y < side_bottom - height - ASSIST_FOOTHOLD &&
           wall->bounds.max.y > side_top + ASSIST_FOOTHOLD;
}

SURE_EXTERN_INLINE bool sure_assist_step(Move *move, const ScanHit *hit)
{
    const SureBody *body = move->body;
    double height = move->walking ? body->def.step_up : body->def.ledge_assist;
    SureVec2 normal = hit->impact.normal;
    if (height == 0 || normal.y > 0 || move->stride * normal.x >= 0 || move->after.velocity.y < 0) {
        return false;
    }
    SureVec2 places[3];
    ScanHit top;
    double forward = real_sign(move->stride) * foothold(body);
    if (is_tall_wall(move, hit, height)) {
        SURE_ASSERT(!find_step(move, height, forward, places, &top));
        return false;
    }
    // A flight that a slope has only turned this way was not trying for the ledge.
    bool aimed = move->walking || move->stride * move->before.velocity.x > 0;
    if (!aimed || !find_step(move, height, forward, places, &top)) {
        return false;
    }
    move->result->flags |= move->walking ? SURE_MOVED_UP_STEP : SURE_MOVED_ONTO_LEDGE;
    // The way forward comes out of what is left of this tick's stride.
    double needed = fabs(places[2].x - move->after.position.x);
    double afforded = move_spend_stride(move, needed);
    bool falls_short = afforded < needed && body->internal.radius > 0;
    MoveGround ground = ground_of_hit(move, &top);
    if (falls_short && move->walking) {
        // A round foot that is short of a foothold waits on the corner for the next tick.
        shorten_step(move, copysign(afforded, forward), places);
        move->stepping = true;
        ground.plane.normal = vec_make(0, -1);
        ground.conveyor = 0;
    } else if (falls_short) {
        run_ahead(move, copysign(needed, forward), afforded);
    }
    for (int i = 0; i < 3; i++) {
        shift_to(move, places[i]);
    }
    if (!move->grounded) {
        move->result->landing_speed = move->after.velocity.y;
    }
    sure_slide_onto(move, ground);
    return true;
}

// Finds the shortest shift along one of `directions` that clears a body at `blocked` at `time`,
// and that the real body is free to make.
SURE_NOINLINE static bool shortest_shift(Move *move, SureVec2 blocked, double time,
                                         const SureVec2 *directions, int count, double limit,
                                         SureVec2 *shifted)
{
    bool found = false;
    for (int i = 0; i < count; i++) {
        double distance = sure_distance_to_clear(&move->scan, blocked, time, directions[i], limit);
        SureVec2 from = move->after.position;
        SureVec2 feet = from;
        ScanHit hit;
        if (distance > 0) {
            move_probe(move, &feet, vec_scale(directions[i], distance), &hit);
            if (vec_dot(vec_sub(feet, from), directions[i]) >= distance - SURE_SKIN / 2) {
                *shifted = feet;
                limit = distance - SURE_SKIN_SLACK;
                found = true;
            }
        }
    }
    return found;
}

SURE_EXTERN_INLINE bool sure_assist_corner(Move *move, const ScanHit *hit)
{
    const SureBody *body = move->body;
    SureVec2 normal = hit->impact.normal;
    bool slanted_face = hit->impact.kind == IMPACT_FACE && normal.x != 0;
    if (body->def.corner_correction == 0 || move->after.velocity.y >= 0 || normal.y <= 0 ||
        slanted_face || (move->result->flags & SURE_MOVED_ROUND_CORNER)) {
        return false;
    }
    // It never goes against the way that the body is heading.
    SureVec2 sideways[] = {{move->stride < 0 ? -1 : 1, 0}, {-1, 0}};
    // The whole width has to clear the corner, which for a round head is a radius further up.
    SureVec2 above = move->after.position;
    above.y -= body->internal.radius + ASSIST_FOOTHOLD;
    SureVec2 feet;
    if (!shortest_shift(move, above, move->time, sideways, move->stride == 0 ? 2 : 1,
                        body->def.corner_correction, &feet)) {
        return false;
    }
    move->result->flags |= SURE_MOVED_ROUND_CORNER;
    double nudge = feet.x - move->after.position.x;
    if (nudge * move->before.velocity.x > 0) {
        run_ahead(move, nudge, move_spend_stride(move, fabs(nudge)));
    }
    shift_to(move, feet);
    return true;
}

bool sure_assist_crush(Move *move)
{
    static const SureVec2 ways_out[] = {{0, -1}, {1, 0}, {-1, 0}, {0, 1}};
    SureVec2 feet;
    if ((move->result->flags & SURE_MOVED_CLEAR) ||
        !shortest_shift(move, move->after.position, 1, ways_out, 4, move->body->def.crush_escape,
                        &feet)) {
        return false;
    }
    move->result->flags |= SURE_MOVED_CLEAR;
    move->escaped = vec_length(vec_sub(feet, move->after.position));
    shift_to(move, feet);
    if (move->walking) {
        sure_slide_onto(move, move->ground);
    } else {
        move->motion = vec_scale(move->after.velocity, move->body->dt);
    }
    return true;
}
