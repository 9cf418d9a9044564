// Settling: a body that had a floor during its move looks for one under where it ended.
#include "base/exact.h"

#include "mover/mover.h"

// Steep faces that a settling body may slide down before it gives up.
enum {
    SETTLE_MAX_FACES = 3
};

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
    const SureBodyDef *def = &move->body->def;
    return move->rise + fabs(move->heading) * descent + real_max(def->snap, def->step_up) +
           2 * SURE_SKIN;
}

static bool settle_at(Move *move, SureVec2 feet, const Facet *facet, SureVec2 normal)
{
    double descent = real_max(real_sign(move->heading) * normal.x / -normal.y, 0);
    if (feet.y - move->after.position.y > settle_reach(move, descent)) {
        return false;
    }
    move_go_to(move, feet);
    move->after.velocity.y = 0;
    sure_stand_on(&move->after, facet, normal);
    sure_report_floor(move, facet, normal);
    return true;
}

bool sure_settle(Move *move)
{
    SureVec2 feet = move->after.position;
    double lowest = feet.y + settle_reach(move, move->body->internal.floor_tangent);
    SureVec2 face = {0, 0};
    for (int faces = 0; faces <= SETTLE_MAX_FACES; faces++) {
        double drop = lowest - feet.y;
        SureVec2 down = {faces > 0 ? drop * -face.y / face.x : 0, drop};
        ScanHit hit;
        if (!move_probe(move, &feet, down, &hit)) {
            return false;
        }
        SureVec2 normal = hit.impact.normal;
        if (body_side(move->body, normal) == SURE_SIDE_FLOOR) {
            return settle_at(move, feet, &hit.facet, normal);
        }
        if (normal.x * face.x < 0) {
            return settle_at(move, feet, &hit.facet, vec_make(0, -1)); // wedged
        }
        // A face that falls away ahead is a drop. One that the body has run up to, or is touching
        // already, may stand on a floor.
        if (normal.x == 0 || (hit.impact.time > 0 && normal.x * move->heading > 0)) {
            return false;
        }
        face = normal;
    }
    return false;
}
