// Snapping to the floor: a body that had a floor during its move looks for one under where it
// ended. It accepts one as far down as the walk rose, plus what that floor's slope accounts for,
// plus `snap` or `step_up`. So crests and descents hold a body at any speed, and a drop does not.
#include "base/exact.h"

#include "mover/mover.h"

enum {
    SNAP_MAX_FACES = 16,  // steep faces that a body may slide down before it gives up
    SNAP_MAX_SAMPLES = 32 // places along a stride at which it may feel for the ground
};

// A body that can slide no further than this between two faces is held by both, in px.
#define SNAP_WEDGE_PLAY (100 * SURE_TOUCH)

// Probes along a stride are close enough to notice a drop of `snap`, or of this if that is less.
#define SNAP_FINEST_DROP 0.5 // px

SURE_EXTERN_INLINE void sure_stand_on(SureMover *mover, const Facet *facet, SureVec2 normal)
{
    const PieceSource *source = &facet->source;
    mover->floor_normal = normal;
    mover->floor = source->id;
    mover->floor_tag = source->surface->tag;
    mover->floor_tile = source->tile;
    mover->flags |= SURE_MOVER_ON_FLOOR;
    if (source->surface->role != SURE_ROLE_SOLID && !source->surface->no_drop) {
        mover->flags |= SURE_MOVER_ON_ONE_WAY;
    }
    if (source->moves || source->surface->conveyor != 0) {
        mover->flags |= SURE_MOVER_RIDING;
    }
    if (source->surface->friction != 1) {
        mover->flags |= SURE_MOVER_SLIPPERY;
    }
}

static double snap_depth_left(const Move *move)
{
    return body_snap_depth(move->body) - move->snapped;
}

// How far a floor falls for each px that the body travels along it.
static double descent_ahead(const Move *move, SureVec2 normal)
{
    return real_max(real_sign(move->heading) * normal.x / -normal.y, 0);
}

// How far below the feet a floor may be and still be the one that the body was walking on, when
// that floor falls by `descent` px for each px travelled.
static double snap_reach(const Move *move, double descent)
{
    return move->rise + fabs(move->heading) * descent + snap_depth_left(move) + SURE_SKIN_SLACK;
}

double sure_snap_depth_used(const Move *move)
{
    if ((move->after.flags & SURE_MOVER_CRUSHED) || !(move->after.flags & SURE_MOVER_ON_FLOOR)) {
        return 0;
    }
    double drop = move->after.position.y - move->path[move->waypoint_count - 2].feet.y;
    double spare = snap_reach(move, descent_ahead(move, move->after.floor_normal)) - drop;
    return real_clamp(snap_depth_left(move) - spare, 0, snap_depth_left(move));
}

// Whether the ground under the last stretch of a walk goes down to `bottom` by slopes, and not by
// a drop. The floor at the end cannot tell, since a whole slope may lie within one stride.
static bool ground_ramps_down(Move *move, double bottom)
{
    SURE_ASSERT(move->waypoint_count >= 2);
    const Waypoint *last = &move->path[move->waypoint_count - 2];
    SureVec2 from = vec_along(last->feet, move->ground.plane.motion, 1 - last->time);
    SureVec2 stretch = vec_sub(move->after.position, from);
    double steepest = fabs(stretch.x) * move->body->internal.floor_tangent;
    double snap = snap_depth_left(move);
    int samples = 1 + (int)real_min(steepest / real_max(snap, SNAP_FINEST_DROP), SNAP_MAX_SAMPLES);
    double allowed = real_max(snap, steepest / samples) + SURE_SKIN_SLACK;
    double ground = from.y;
    for (int i = 1; i < samples; i++) {
        SureVec2 feet = vec_along(from, stretch, (double)i / samples);
        ScanHit hit;
        double drop = ground + allowed - feet.y;
        if (drop > 0 && !move_probe(move, &feet, vec_make(0, drop), &hit)) {
            return false;
        }
        ground = feet.y;
    }
    return bottom - ground <= allowed;
}

SURE_INLINE void stand_at(Move *move, SureVec2 feet, const Facet *facet, SureVec2 normal)
{
    move_go_to(move, feet);
    move->after.velocity.y = 0;
    move->end_conveyor = surface_conveyor(move, facet->source.surface);
    sure_stand_on(&move->after, facet, normal);
    sure_report_floor(move, facet, normal);
}

// Whether a floor with this normal, down at `bottom`, is the one that the body was walking on.
static bool is_within_reach(Move *move, double bottom, SureVec2 normal)
{
    double descent = descent_ahead(move, normal);
    double reach = snap_reach(move, descent);
    if (move->walking) {
        // A walk that has gone down a slope has had that much of its descent already.
        double walked =
            move->after.position.y - move->before.position.y - move->ground.plane.motion.y;
        reach -= real_clamp(walked, 0, fabs(move->heading) * descent);
    }
    return bottom - move->after.position.y <= reach ||
           (move->walking && ground_ramps_down(move, bottom));
}

// The way down from `feet`: along a face that slants under the body, and otherwise straight. It
// ends at the edge of `reach`, since a face just past the slope limit may be almost level.
static SureVec2 way_down(SureVec2 feet, SureVec2 face, Bounds reach)
{
    double drop = reach.max.y - feet.y;
    if (face.y >= 0) {
        return vec_make(0, drop);
    }
    double aside = drop * -face.y / face.x;
    double allowed = real_clamp(aside, reach.min.x - feet.x, reach.max.x - feet.x);
    return vec_make(allowed, allowed == aside ? drop : allowed * face.x / -face.y);
}

// Slides down from a hit on something steep, until the body is on a floor or wedged. Leaves `feet`
// and `hit` there, with the normal to stand on. False when there is no such place within `reach`.
static bool slide_down_to_floor(Move *move, Bounds reach, SureVec2 *feet, ScanHit *hit)
{
    for (int faces = 0; faces < SNAP_MAX_FACES; faces++) {
        SureVec2 face = hit->impact.normal;
        if (face.x == 0) {
            return false;
        }
        SureVec2 down = way_down(*feet, face, reach);
        if (!move_probe(move, feet, down, hit)) {
            return false;
        }
        if (body_side(move->body, hit->impact.normal) == SURE_SIDE_FLOOR) {
            return is_within_reach(move, feet->y, hit->impact.normal);
        }
        // It is wedged only while it still touches the last face, which may have curved or ended.
        if (hit->impact.normal.x * face.x < 0 &&
            vec_length(down) * hit->impact.time <= SNAP_WEDGE_PLAY) {
            // In a gap of exactly its width, the way straight down is open.
            SureVec2 below = *feet;
            if (!move_probe(move, &below, vec_make(0, SURE_SKIN_SLACK), &(ScanHit){0})) {
                return false;
            }
            hit->impact.normal = vec_make(0, -1);
            if (vec_length(vec_sub(*feet, move->after.position)) <= SURE_SKIN) {
                *feet = move->after.position;
            }
            return is_within_reach(move, feet->y, hit->impact.normal);
        }
    }
    return false;
}

// Whether going to `x` only takes back some of this tick's own travel. A snap adds no distance.
static bool is_on_the_way(const Move *move, double x)
{
    double start = move->before.position.x + (move->walking ? move->ground.plane.motion.x : 0);
    double end = move->after.position.x;
    return x >= real_min(start, end) - SURE_SKIN_SLACK &&
           x <= real_max(start, end) + SURE_SKIN_SLACK;
}

// Whether going back to `feet` would put the body under the one-way that it has just walked off.
static bool is_back_under_one_way(Move *move, SureVec2 feet)
{
    if (!move->walking || !move->ground.plane.one_way ||
        fabs(feet.x - move->after.position.x) <= SURE_SKIN) {
        return false;
    }
    double start = move->before.position.y + move->ground.plane.motion.y;
    SureVec2 above = {feet.x, real_min(start, move->after.position.y)};
    ScanHit hit;
    return move_probe(move, &above, vec_sub(feet, above), &hit) && hit.facet.one_way &&
           above.y < feet.y - SURE_SKIN_SLACK;
}

// Whether a body on a corner has a floor within reach below it that will still be there next tick.
static bool has_still_floor_below(Move *move, Bounds reach, SureVec2 feet, ScanHit hit)
{
    move->scan.still_only = true;
    bool found = slide_down_to_floor(move, reach, &feet, &hit);
    move->scan.still_only = false;
    return found;
}

// Finds a place to stand when the way straight down ends at `below`, on something steep.
//
//        .-.
//        | |        A round foot that is over the corner of a step rests on that corner, however
//     ###'-'        steep the contact, as long as there is a floor within reach below it.
//     ###########
static bool snap_past_steep(Move *move, Bounds reach, SureVec2 below, const ScanHit *steep)
{
    bool on_corner = steep->impact.kind == IMPACT_ROUND;
    bool falls_away = steep->impact.time > 0 && steep->impact.normal.x * move->heading > 0;
    if (falls_away && !on_corner) {
        return false; // a flat face that falls away ahead is a drop
    }
    bool supported = on_corner && move->stepping;
    if (!supported) {
        SureVec2 feet = below;
        ScanHit floor = *steep;
        supported = slide_down_to_floor(move, reach, &feet, &floor);
        // The slide follows a corner's tangent, which goes on long after the foot has cleared it.
        double clearance = move->body->internal.radius + steep->facet.edge.radius;
        bool overshot = on_corner && fabs(feet.x - below.x) > clearance;
        if (supported && !overshot && is_on_the_way(move, feet.x) &&
            !is_back_under_one_way(move, feet)) {
            stand_at(move, feet, &floor.facet, floor.impact.normal);
            return true;
        }
        if (on_corner && move->before.velocity.x == 0 && !steep->facet.source.moves) {
            supported = has_still_floor_below(move, reach, below, *steep);
        }
    }
    if (!on_corner || !supported) {
        return false;
    }
    stand_at(move, below, &steep->facet, vec_make(0, -1));
    return true;
}

// Sweeps down for a floor.
SURE_NOINLINE static bool probe_for_floor(Move *move)
{
    SureVec2 feet = move->after.position;
    double depth = snap_reach(move, move->body->internal.floor_tangent);
    Bounds reach = bounds_grow((Bounds){feet, feet}, vec_make(depth, depth));
    ScanHit hit;
    if (!move_probe(move, &feet, vec_make(0, reach.max.y - feet.y), &hit)) {
        return false;
    }
    if (body_side(move->body, hit.impact.normal) != SURE_SIDE_FLOOR) {
        return snap_past_steep(move, reach, feet, &hit);
    }
    if (!is_within_reach(move, feet.y, hit.impact.normal)) {
        return false;
    }
    stand_at(move, feet, &hit.facet, hit.impact.normal);
    return true;
}

// Whether a facet is a still, level floor that the feet are exactly on, away from its ends.
static bool is_level_underfoot(const Move *move, const Facet *facet)
{
    SureVec2 feet = move->after.position;
    const Bounds *bounds = &facet->bounds;
    return bounds->min.x < feet.x - SURE_SKIN && bounds->max.x > feet.x + SURE_SKIN &&
           bounds->min.y == feet.y && bounds->max.y == feet.y &&
           vec_equal(facet->edge.normal, vec_make(0, -1)) && !facet->source.moves &&
           !(facet->one_way && move->scan.drop);
}

// Whether a sweep downward might prefer a facet to a level floor that the feet are on. That takes
// one which reaches higher than the feet, or is under them too.
static bool may_rival_floor(const Facet *facet, SureVec2 feet)
{
    const Bounds *bounds = &facet->bounds;
    bool at_feet = bounds->min.y <= feet.y + SURE_SKIN && bounds->min.x <= feet.x + SURE_SKIN &&
                   bounds->max.x >= feet.x - SURE_SKIN;
    bool faces_up = facet->edge.two_sided || facet->edge.normal.y < 0;
    return faces_up && (bounds->min.y < feet.y || at_feet);
}

// The floor that the feet are on already, when it is plain which that is. Otherwise NULL.
SURE_INLINE const Facet *floor_underfoot(const Move *move)
{
    const FacetList *kept = &move->scan.kept;
    if (kept->overflowed) {
        return NULL;
    }
    const Facet *floor = NULL;
    for (const Facet *facet = kept->facets; facet < kept->facets + kept->count; facet++) {
        if (!floor && is_level_underfoot(move, facet)) {
            floor = facet;
        } else if (may_rival_floor(facet, move->after.position)) {
            return NULL;
        }
    }
    return floor;
}

// For an assertion: whether a sweep downward finds this very facet.
static bool sweep_down_finds(const Move *move, const Facet *floor)
{
    Scan scan;
    scan_begin_body(&scan, move->body, move->scan.search.world, move->scan.search.tick);
    scan.drop = move->scan.drop;
    SureVec2 feet = move->after.position;
    ScanHit hit;
    if (!sure_scan_probe(&scan, &feet, vec_make(0, snap_reach(move, 0)), move->time, &hit)) {
        return false;
    }
    SurePiece expected = source_piece(&floor->source);
    SurePiece found = source_piece(&hit.facet.source);
    return piece_compare(&found, &expected) == 0 && vec_equal(feet, move->after.position);
}

SURE_EXTERN_INLINE bool sure_snap_to_floor(Move *move)
{
    const Facet *underfoot = floor_underfoot(move);
    if (!underfoot) {
        return probe_for_floor(move);
    }
    SURE_ASSERT(sweep_down_finds(move, underfoot));
    stand_at(move, move->after.position, underfoot, underfoot->edge.normal);
    return true;
}

// A body that falls into a gap of exactly its width, while pushing sideways, meets the gap's corner
// and its far wall at once. The slide stops it as in any corner, though the way down is open,
// straight or along a steep face.
void sure_fall_if_caught(Move *move)
{
    double speed = move->before.velocity.y;
    SureVec2 feet = move->after.position;
    double drop = speed * move->body->dt + move->drift.y;
    if (speed <= 0 || drop <= 0 || vec_length(vec_sub(feet, move->before.position)) > SURE_SKIN) {
        return;
    }
    ScanHit hit;
    SureVec2 way = {0, drop};
    bool blocked = move_probe(move, &feet, way, &hit) && hit.impact.time == 0;
    if (blocked && body_side(move->body, hit.impact.normal) == SURE_SIDE_WALL) {
        SureVec2 face = hit.impact.normal;
        way = vec_along(way, face, -vec_dot(way, face));
        blocked = move_probe(move, &feet, way, &hit) && hit.impact.time == 0;
    }
    if (!blocked) {
        move->after.velocity = vec_make(0, speed);
        move_go_to(move, feet);
    }
}
