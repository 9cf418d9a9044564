// The body stays out of solids, and is reported stuck or crushed only with a cause.
#include "scenes/step.h"

#include <math.h>

// Added to a region round the body, so that what just touches its border is in it. In px.
#define REGION_MARGIN 1

// The highest crest that is searched, which is more than any room's height. In px.
#define HIGHEST_CREST 500

// How far a body and a blade may close between two moments that are tried, in px.
#define SWEEP_STRIDE 0.5

// Being stuck or crushed excuses an overlap, so it needs a cause: a platform, or an earlier report.
// The company judges a crush through other bodies.
static bool trapped_with_cause(const Step *step)
{
    if (!(step->after->flags & STEP_TRAPPED) || (step->before->flags & STEP_TRAPPED)) {
        return true;
    }
    return (step->after->flags & SURE_MOVER_CRUSHED) &&
           (step->watch->in_company ||
            step_any_platform_is_near(step, step_distance(step) + REGION_MARGIN));
}

static bool outside_solids(const Step *step)
{
    Figure figure = figure_at(step->body, step->after->position, ALWAYS_TOLERANCE);
    return (step->after->flags & STEP_TRAPPED) ||
           !oracle_meets(step->oracle, ORACLE_SOLIDS, figure);
}

// A move near a shape that turns is made in slices, so it can walk and then leave its floor.
static bool may_have_walked(const Step *step)
{
    const SureMoveResult *move = &step->result->move;
    bool had_floor = step->before->flags & SURE_MOVER_ON_FLOOR;
    for (int i = 0; i < move->contact_count; i++) {
        had_floor = had_floor || move->contacts[i].side == SURE_SIDE_FLOOR;
    }
    for (int i = 0; had_floor && i < step->oracle->count; i++) {
        const OraclePiece *piece = &step->oracle->pieces[i];
        if (piece->shape.spin != 0 && step_platform_is_near(step, piece, step_distance(step))) {
            return true;
        }
    }
    return step->after->flags & SURE_MOVER_ON_FLOOR;
}

// Where the feet can have been: round both ends and the contacts, by as far as the assists reach.
static Extent region_of(const Step *step)
{
    const SureMoveResult *move = &step->result->move;
    const SureBodyDef *body = step->body;
    Extent region = extent_including(EXTENT_EMPTY, step->before->position);
    region = extent_including(region, step->after->position);
    for (int i = 0; i < move->contact_count; i++) {
        region = extent_including(region, move->contacts[i].position);
    }
    // A walk may also have gone up a slope and over its crest.
    if (may_have_walked(step)) {
        double climb = (region.right - region.left) * step_steepest_floor(step);
        region.top -= fmin(climb, HIGHEST_CREST);
    }
    double assists = body->snap + body->step_up + body->corner_correction + body->ledge_assist +
                     body->crush_escape;
    return extent_grown(region, assists + REGION_MARGIN);
}

// The new body, unless it did not fit where the step began. A wide capsule that crouches has
// corners that the standing one lacks, and then it is the part that is in both.
static SureBodyDef body_from_the_start(const Step *step)
{
    SureBodyDef body = *step->body;
    if ((step->result->events & SURE_EVENT_CROUCH) &&
        (step->result->move_events & SURE_MOVE_EVENT_FLIP)) {
        body.width = fmin(body.width, body.height); // The watch has lost the standing one.
    }
    Figure old = figure_at(step->old_body, step->before->position, 0);
    if (body.height < step->old_body->height && old.radius > 0 &&
        oracle_meets_at(step->oracle, ORACLE_SOLIDS,
                        figure_at(&body, step->before->position, ALWAYS_TOLERANCE), 0)) {
        body.width = fmin(body.width, old.core.right - old.core.left + body.height);
    }
    return body;
}

// A step that crouches or stands up has two bodies, and one of them must have had a way.
static bool crossed_nothing(const Step *step)
{
    SureVec2 from = step->before->position;
    SureVec2 to = step->after->position;
    SureBodyDef body = body_from_the_start(step);
    return step_is_trapped(step) ||
           !oracle_crossed(step->oracle, &body, from, to, region_of(step)) ||
           !oracle_crossed(step->oracle, step->old_body, from, to, region_of(step));
}

// A body that met nothing went straight, and one that only stood on its floor stayed put.
// No solid that turns can have been in its way, not even with a tip.
static bool no_blade_swept_through(const Step *step)
{
    const SureMoveResult *move = &step->result->move;
    SureVec2 from = step->before->position;
    SureVec2 to = step->after->position;
    // After a flip, `old_body` is the one that flipped, and only the events show a crouch.
    bool reshaped = step->body != step->old_body ||
                    ((step->result->move_events & SURE_MOVE_EVENT_FLIP) &&
                     (step->result->events & (SURE_EVENT_CROUCH | SURE_EVENT_STAND)));
    bool straight = !step_is_trapped(step) && !move->flags && !reshaped &&
                    !(step->after->flags & SURE_MOVER_RIDING) &&
                    (move->contact_count == 0 ? !(step->before->flags & SURE_MOVER_ON_FLOOR)
                                              : step_distance(step) == 0);
    for (int i = 0; i < move->contact_count; i++) {
        straight = straight && move->contacts[i].side == SURE_SIDE_FLOOR &&
                   move->contacts[i].position.x == to.x && move->contacts[i].position.y == to.y;
    }
    for (int i = 0; straight && i < step->oracle->count; i++) {
        const OraclePiece *piece = &step->oracle->pieces[i];
        double way = step_distance(step);
        if (piece->shape.spin == 0 || !oracle_piece_is(piece, ORACLE_SOLIDS) ||
            !step_platform_is_near(step, piece, way)) {
            continue;
        }
        int moments = 1 + (int)((way + step_piece_travel(step, piece, way)) / SWEEP_STRIDE);
        for (int moment = 1; moment < moments; moment++) {
            double time = (double)moment / moments;
            SureVec2 feet = {from.x + (to.x - from.x) * time, from.y + (to.y - from.y) * time};
            Figure figure = figure_at(step->body, feet, STEP_TURNING_SLACK + ALWAYS_TOLERANCE);
            if (oracle_piece_meets_at(piece, figure, time)) {
                return false;
            }
        }
    }
    return true;
}

// A crusher may pass over the body, but must not press it into what stands still.
static bool crush_holds_ground(const Step *step)
{
    unsigned still = ORACLE_SOLIDS & ~ORACLE_MOVING;
    return !(step->after->flags & SURE_MOVER_CRUSHED) || (step->before->flags & STEP_TRAPPED) ||
           !oracle_meets(step->oracle, still,
                         figure_at(step->body, step->after->position, ALWAYS_TOLERANCE));
}

// A body stays upright, so a hollow that turns can close on it. The trials' triangles and boxes
// have none, nor has a single edge.
static bool is_turning_hollow(const PlanShape *shape)
{
    return shape->spin != 0 && shape->point_count > (shape->type == SURE_GEOMETRY_POLYLINE ? 2 : 4);
}

// A crush ends a life, so it takes two pieces: one that moves, and another to press against.
static bool crush_has_two_sides(const Step *step)
{
    if (!(step->after->flags & ~step->before->flags & SURE_MOVER_CRUSHED) ||
        step->watch->in_company) {
        return true;
    }
    int sides = 0;
    for (int i = 0; i < step->oracle->count; i++) {
        const OraclePiece *piece = &step->oracle->pieces[i];
        double reach = ALWAYS_TOLERANCE + step_piece_travel(step, piece, step_distance(step));
        if (oracle_piece_is(piece, ORACLE_GROUND) &&
            oracle_piece_meets(piece, figure_at(step->body, step->after->position, -reach))) {
            sides += is_turning_hollow(&piece->shape) ? 2 : 1;
        }
    }
    return sides >= 2;
}

// Moving a body that is in a solid could put it on the other side. A crushed one is not lifted out
// either, nor taken for stuck, which would lead to that.
static bool trapped_body_stays_put(const Step *step)
{
    const SureMover *before = step->before;
    const SureMover *after = step->after;
    if ((before->flags & SURE_MOVER_CRUSHED) &&
        ((step->result->move.flags & SURE_MOVED_OUT) || (after->flags & SURE_MOVER_STUCK))) {
        return false;
    }
    bool still_inside =
        (before->flags & STEP_TRAPPED) && !(step->result->move.flags & SURE_MOVED_OUT) &&
        oracle_meets_at(step->oracle, ORACLE_SOLIDS,
                        figure_at(step->old_body, before->position, ALWAYS_TOLERANCE), 0) &&
        oracle_meets_at(step->oracle, ORACLE_SOLIDS,
                        figure_at(step->body, before->position, ALWAYS_TOLERANCE), 0);
    return !still_inside || step_distance(step) == 0;
}

const StepRule solid_rules[] = {
    {trapped_with_cause, "stuck or crushed without a cause"},
    {outside_solids, "inside a solid"},
    {crossed_nothing, "crossed a solid"},
    {no_blade_swept_through, "a solid that turns swept through the body"},
    {trapped_body_stays_put, "moved while crushed or stuck"},
    {crush_holds_ground, "crushed into a still solid"},
    {crush_has_two_sides, "crushed by one piece alone"},
    {NULL, NULL},
};
