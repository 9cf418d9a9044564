// Snapping to the floor: a body that had a floor during its move looks for one under where it
// ended.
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

// How far below the feet a floor may be and still be the one that the body was walking on, when
// that floor falls by `descent` px for each px travelled.
static double snap_reach(const Move *move, double descent)
{
    return move->rise + fabs(move->heading) * descent + body_snap_depth(move->body) +
           SURE_SKIN_SLACK;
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
    double snap = body_snap_depth(move->body);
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
    sure_stand_on(&move->after, facet, normal);
    sure_report_floor(move, facet, normal);
}

static bool snap_to(Move *move, SureVec2 feet, const Facet *facet, SureVec2 normal)
{
    double descent = real_max(real_sign(move->heading) * normal.x / -normal.y, 0);
    if (feet.y - move->after.position.y > snap_reach(move, descent) &&
        !(move->walking && ground_ramps_down(move, feet.y))) {
        return false;
    }
    stand_at(move, feet, facet, normal);
    return true;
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

// Sweeps down for a floor, sliding along any steep faces on the way.
SURE_NOINLINE static bool probe_for_floor(Move *move)
{
    SureVec2 start = move->after.position;
    double depth = snap_reach(move, move->body->internal.floor_tangent);
    Bounds reach = bounds_grow((Bounds){start, start}, vec_make(depth, depth));
    SureVec2 feet = start;
    SureVec2 face = {0, 0};
    for (int faces = 0; faces <= SNAP_MAX_FACES; faces++) {
        SureVec2 down = way_down(feet, face, reach);
        ScanHit hit;
        if (!move_probe(move, &feet, down, &hit)) {
            return false;
        }
        SureVec2 normal = hit.impact.normal;
        if (body_side(move->body, normal) == SURE_SIDE_FLOOR) {
            return snap_to(move, feet, &hit.facet, normal);
        }
        // It is wedged only while it still touches the last face, which may have curved or ended.
        if (normal.x * face.x < 0 && vec_length(down) * hit.impact.time <= SNAP_WEDGE_PLAY) {
            bool there_already = vec_length(vec_sub(feet, start)) <= SURE_SKIN;
            return snap_to(move, there_already ? start : feet, &hit.facet, vec_make(0, -1));
        }
        // The body slides on down a steep face, since there may be a floor at its foot. But a flat
        // face that falls away ahead of it is a drop, and it leaves the ground there.
        bool falls_away = faces == 0 && hit.impact.time > 0 && normal.x * move->heading > 0;
        if (normal.x == 0 || (falls_away && hit.impact.kind != IMPACT_ROUND)) {
            return false;
        }
        face = normal;
    }
    return false;
}

// Whether a facet is a still, level floor that the feet are exactly on, away from its ends.
static bool is_level_underfoot(const Move *move, const Facet *facet)
{
    SureVec2 feet = move->after.position;
    const Bounds *bounds = &facet->bounds;
    return bounds->min.y == feet.y && bounds->max.y == feet.y &&
           bounds->min.x < feet.x - SURE_SKIN && bounds->max.x > feet.x + SURE_SKIN &&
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
    return edge_faces(&facet->edge, vec_make(0, 1)) && (bounds->min.y < feet.y || at_feet);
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
// and its far wall at once. The slide stops it as in any corner, though the way down is open.
void sure_fall_if_caught(Move *move)
{
    double speed = move->before.velocity.y;
    SureVec2 feet = move->after.position;
    if (speed <= 0 || vec_length(vec_sub(feet, move->before.position)) > SURE_SKIN) {
        return;
    }
    ScanHit hit;
    if (!move_probe(move, &feet, vec_make(0, speed * move->body->dt), &hit) ||
        hit.impact.time > 0) {
        move->after.velocity = vec_make(0, speed);
        move_go_to(move, feet);
    }
}
