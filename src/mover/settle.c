// Settling: a body that had a floor during its move looks for one under where it ended.
#include "base/exact.h"

#include "mover/mover.h"

enum {
    SETTLE_MAX_FACES = 16,  // steep faces that a settling body may slide down before it gives up
    SETTLE_MAX_SAMPLES = 32 // places along a stride at which it may feel for the ground
};

// A body that can slide no further than this between two faces is held by both, in px.
#define SETTLE_WEDGE_PLAY (100 * SURE_TOUCH)

void sure_stand_on(SureMover *mover, const Facet *facet, SureVec2 normal)
{
    const PieceSource *source = &facet->source;
    mover->floor_normal = normal;
    mover->floor = source->id;
    mover->floor_tag = source->surface->tag;
    mover->floor_tile = source->tile;
    mover->flags |= floor_flags(source->surface, source->moves);
}

// How far below the feet a floor may be and still be the one that the body was walking on, when
// that floor falls by `descent` px for each px travelled.
static double settle_reach(const Move *move, double descent)
{
    return move->rise + fabs(move->heading) * descent + body_snap_depth(move->body) + 2 * SURE_SKIN;
}

// Whether the ground under the last stretch of a walk goes down to `bottom` by slopes, and not by
// a drop. The floor at the end cannot tell, since a whole slope may lie within one stride.
static bool settle_ramps_down(Move *move, double bottom)
{
    const Waypoint *last = &move->path[move->waypoint_count - 2];
    SureVec2 from = vec_along(last->feet, move->ground.plane.motion, 1 - last->time);
    SureVec2 stretch = vec_sub(move->after.position, from);
    double steepest = fabs(stretch.x) * move->body->internal.floor_tangent;
    double snap = body_snap_depth(move->body);
    int samples = 1 + (int)real_min(steepest / real_max(snap, 0.5), SETTLE_MAX_SAMPLES);
    double allowed = real_max(snap, steepest / samples) + 2 * SURE_SKIN;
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

static bool settle_at(Move *move, SureVec2 feet, const Facet *facet, SureVec2 normal)
{
    double descent = real_max(real_sign(move->heading) * normal.x / -normal.y, 0);
    if (feet.y - move->after.position.y > settle_reach(move, descent) &&
        !(move->walking && settle_ramps_down(move, feet.y))) {
        return false;
    }
    move_go_to(move, feet);
    move->after.velocity.y = 0;
    sure_stand_on(&move->after, facet, normal);
    sure_report_floor(move, facet, normal);
    return true;
}

// The way down from `feet`: along a face that slants under the body, and otherwise straight. It
// ends at the edge of `reach`, since a face just past the slope limit may be almost level.
static SureVec2 settle_way(SureVec2 feet, SureVec2 face, Bounds reach)
{
    double drop = reach.max.y - feet.y;
    if (face.y >= 0) {
        return vec_make(0, drop);
    }
    double aside = drop * -face.y / face.x;
    double allowed = real_clamp(aside, reach.min.x - feet.x, reach.max.x - feet.x);
    return vec_make(allowed, allowed == aside ? drop : allowed * face.x / -face.y);
}

bool sure_settle(Move *move)
{
    SureVec2 start = move->after.position;
    double depth = settle_reach(move, move->body->internal.floor_tangent);
    Bounds reach = bounds_grow((Bounds){start, start}, vec_make(depth, depth));
    SureVec2 feet = start;
    SureVec2 face = {0, 0};
    for (int faces = 0; faces <= SETTLE_MAX_FACES; faces++) {
        SureVec2 down = settle_way(feet, face, reach);
        ScanHit hit;
        if (!move_probe(move, &feet, down, &hit)) {
            return false;
        }
        SureVec2 normal = hit.impact.normal;
        if (body_side(move->body, normal) == SURE_SIDE_FLOOR) {
            return settle_at(move, feet, &hit.facet, normal);
        }
        // It is wedged only while it still touches the last face, which may have curved or ended.
        if (normal.x * face.x < 0 && vec_length(down) * hit.impact.time <= SETTLE_WEDGE_PLAY) {
            bool there_already = vec_length(vec_sub(feet, start)) <= SURE_SKIN;
            return settle_at(move, there_already ? start : feet, &hit.facet, vec_make(0, -1));
        }
        // A face that falls away ahead is a drop. One that the body has run up to, or is touching
        // already, may stand on a floor. So may a step whose corner a round foot is rolling off.
        bool falls_away = faces == 0 && hit.impact.time > 0 && normal.x * move->heading > 0;
        if (normal.x == 0 || (falls_away && hit.impact.kind != IMPACT_ROUND)) {
            return false;
        }
        face = normal;
    }
    return false;
}
