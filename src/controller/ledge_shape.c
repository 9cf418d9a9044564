#include "base/exact.h"

#include "controller/ledge_shape.h"
#include "controller/moves.h"

// Rays meet a ledge's top this far in from its corner, and its face this far down, in px.
#define LEDGE_INSET 0.05
#define LEDGE_DEPTH 0.25

// A body passes this far over the top, in px, which is near enough to be set down on it.
#define LEDGE_CLEARANCE 0.005

// The face under a ledge is within 30 degrees of upright.
#define LEDGE_FACE_COSINE 0.866

enum {
    LEDGE_RAYS = 3 // spread over the reach, so that a thin wall is not missed
};

static bool has_solid_in(const SureStep *step, SureVec2 a, SureVec2 b)
{
    SureRect area = {real_min(a.x, b.x), real_min(a.y, b.y), fabs(a.x - b.x), fabs(a.y - b.y)};
    return sure_world_overlap_rect(step->world, step->tick - 1, area, solids_of(&step->rules->body),
                                   NULL, 0) > 0;
}

// A small square, so that a seam between solids counts.
static bool is_solid_at(const SureStep *step, SureVec2 point)
{
    SureVec2 half = {LEDGE_INSET / 2, LEDGE_INSET / 2};
    return has_solid_in(step, vec_sub(point, half), vec_add(point, half));
}

// Whether a wall goes on above a corner, be it ever so thin.
static bool is_corner_covered(const SureStep *step, const Ledge *ledge)
{
    SureVec2 above = vec_add(ledge->corner, vec_make(0, -LEDGE_DEPTH));
    SureVec2 half = {1.5 * LEDGE_INSET, LEDGE_INSET / 2};
    return has_solid_in(step, vec_sub(above, half), vec_add(above, half));
}

static bool ray_meets_solid(const SureStep *step, SureVec2 from, SureVec2 motion, SureHit *hit)
{
    return sure_world_cast_ray(step->world, step->tick - 1, from, motion,
                               solids_of(&step->rules->body), hit);
}

// The ledge whose top a ray meets within `depth` px under `above`, and whose face is seen from
// `from_x`. Its corner is where the two would meet if both went on straight.
static bool ledge_under(const SureStep *step, SureVec2 above, double depth, double from_x, int side,
                        Ledge *ledge)
{
    const SureBody *body = &step->rules->body;
    SureHit top;
    if (!ray_meets_solid(step, above, vec_make(0, depth), &top) ||
        !is_floor_for(body, top.normal)) {
        return false;
    }
    SureHit face;
    SureVec2 from = {from_x, top.position.y + LEDGE_DEPTH};
    SureVec2 across = {top.position.x + side * LEDGE_DEPTH - from_x, 0};
    if (!ray_meets_solid(step, from, across, &face) || -side * face.normal.x < LEDGE_FACE_COSINE ||
        is_floor_for(body, face.normal) || is_player_id(face.piece.id)) {
        return false;
    }
    if (is_solid_at(step, vec_along(face.position, face.normal, LEDGE_INSET))) {
        return false; // a seam between two solids, met from inside one
    }
    SureVec2 along = {-top.normal.y, top.normal.x};
    double closing = -side * vec_dot(along, face.normal);
    if (closing < 1 - LEDGE_FACE_COSINE) {
        return false; // the two are nearly one surface
    }
    double gap = -side * vec_dot(vec_sub(face.position, top.position), face.normal);
    *ledge = (Ledge){face.piece.id, vec_along(top.position, along, gap / closing), side};
    SureVec2 beside = vec_add(ledge->corner, vec_make(-side * LEDGE_DEPTH, 0));
    return !is_corner_covered(step, ledge) && !is_solid_at(step, beside); // as under a thin roof
}

SURE_NOINLINE bool sure_ledge_find(const SureStep *step, SureVec2 hands, int side, double reach,
                                   double fall, Ledge *ledge)
{
    SureVec2 near = {hands.x + side * LEDGE_INSET, hands.y - reach};
    SureVec2 far = {near.x + side * reach, hands.y + reach + fall};
    bool holds = step->hero->doing & SURE_DOING_HANG;
    bool touches = holds || (step->hero->mover.flags & wall_flag(side));
    if (!touches && !has_solid_in(step, vec_make(hands.x, near.y), far)) {
        return false;
    }
    double middle = hands.x - side * step->rules->body.def.width / 2;
    for (int i = 0; i < LEDGE_RAYS; i++) {
        SureVec2 from = {near.x + side * reach * i / (LEDGE_RAYS - 1), near.y};
        if (!holds && is_solid_at(step, from)) {
            return false; // the wall goes on up
        }
        if (ledge_under(step, from, far.y - from.y, middle, side, ledge)) {
            // The top may bend between that ray and the corner.
            SureVec2 at_corner = {ledge->corner.x + side * LEDGE_INSET, from.y};
            return fabs(at_corner.x - from.x) <= LEDGE_INSET ||
                   (!is_solid_at(step, at_corner) &&
                    ledge_under(step, at_corner, far.y - from.y, middle, side, ledge));
        }
    }
    return false;
}

bool sure_ledge_is_still_there(const SureStep *step, const Ledge *ledge)
{
    const Item *item = world_item(step->world, ledge->id);
    SureVec2 inside = vec_add(ledge->corner, vec_make(ledge->side * LEDGE_INSET, LEDGE_DEPTH));
    return item && (item->grid || !item_moves(item)) && is_solid_at(step, inside) &&
           !is_corner_covered(step, ledge);
}

static bool stands_clear(const SureStep *step, SureVec2 feet)
{
    return sure_body_fits(&step->rules->body, step->world, step->tick - 1, feet);
}

static bool body_meets_solid(const SureStep *step, SureVec2 from, SureVec2 motion, SureHit *hit)
{
    const SureBody *body = &step->rules->body;
    return sure_world_cast_body(step->world, step->tick - 1, body, from, motion, solids_of(body),
                                hit);
}

// Moves `feet`, where the body may not fit, as little of the way along `away` as makes room.
static bool back_off(const SureStep *step, SureVec2 *feet, SureVec2 away)
{
    if (stands_clear(step, *feet)) {
        return true;
    }
    SureHit hit;
    SureVec2 from = vec_add(*feet, away);
    if (!stands_clear(step, from) || !body_meets_solid(step, from, vec_scale(away, -1), &hit)) {
        return false;
    }
    *feet = hit.position;
    return true;
}

bool sure_ledge_hanging_place(const SureStep *step, const Ledge *ledge, SureVec2 *feet)
{
    const SureBodyDef *body = &step->rules->body.def;
    SureVec2 out = {-ledge->side * body->width / 2, 0};
    *feet = vec_add(ledge->corner, vec_make(out.x, body->height));
    return back_off(step, feet, out); // from a wall that leans away
}

bool sure_ledge_standing_place(const SureStep *step, const Ledge *ledge, SureVec2 *feet)
{
    const SureBody *body = &step->rules->body;
    SureVec2 now = step->hero->mover.position;
    *feet = vec_along(ledge->corner, vec_make(ledge->side, 0), LEDGE_FOOTING * body->def.width);
    SureVec2 over_slope = {0, -body->def.width * real_min(body->internal.floor_tangent, 1)};
    if (!back_off(step, feet, over_slope)) {
        return false;
    }
    if (stands_clear(step, vec_make(feet->x, feet->y - LEDGE_CLEARANCE))) {
        feet->y -= LEDGE_CLEARANCE;
    }
    return !body_meets_solid(step, now, vec_make(0, real_min(feet->y - now.y, 0)), NULL) &&
           !body_meets_solid(step, vec_make(now.x, feet->y), vec_make(feet->x - now.x, 0), NULL);
}
