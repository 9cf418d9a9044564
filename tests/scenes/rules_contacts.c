// Every floor, wall and ceiling that a step reports is there.
//
// A contact says where the feet were, but not when. By the end of the tick a platform has moved on
// from there, so the rule looks for a moment of the tick at which the contact was true.
#include "scenes/step.h"

#include <math.h>

// How far a body is pushed at a wall to see whether that is in its way, in px.
#define PUSH ALWAYS_TOLERANCE

// How far the fastest platform moves between two moments that are tried, in px. The coarse search
// finds nearly every contact. A body in the crook of a platform is clear of it only for as long as
// that takes to cross the skin, which needs the fine one.
#define COARSE_STRIDE (PUSH / 2)
#define FINE_STRIDE (STEP_SKIN / 4)

// Just under and just over the skin, so that rounding decides nothing at exactly that depth.
#define UNDER_SKIN (0.99 * STEP_SKIN)
#define OVER_SKIN (1.01 * STEP_SKIN)

// No test of a contact looks further than this from the body, in px.
#define NEARBY 1

// At a contact, a solid that turns may be this far from its true place, in px.
#define TURNING_SLACK 0.01

// The side of a box that stands for a point, in px.
#define POINT_SIZE 1e-4

static bool floor_is_there(const Step *step)
{
    Figure figure = figure_at(step->body, step->after->position, -ALWAYS_TOLERANCE);
    return !(step->after->flags & SURE_MOVER_ON_FLOOR) || (step->after->flags & STEP_TRAPPED) ||
           oracle_meets(step->oracle, ORACLE_GROUND, figure);
}

static double slack_of(const OraclePiece *piece)
{
    return piece->shape.spin != 0 ? TURNING_SLACK : 0;
}

// Whether a body meets a piece, with a skin taken off or added as for figure_at, and with the
// piece's slack on top of that.
static bool body_meets(const Step *step, unsigned which, SureVec2 feet, double shrink, double time)
{
    for (int i = 0; i < step->oracle->count; i++) {
        const OraclePiece *piece = &step->oracle->pieces[i];
        Figure figure = figure_at(step->body, feet, shrink + copysign(slack_of(piece), shrink));
        if (oracle_piece_is(piece, which) && oracle_piece_meets_at(piece, figure, time)) {
            return true;
        }
    }
    return false;
}

// Whether a push in `direction` takes the body into a solid that it was clear of.
static bool push_is_blocked(const Step *step, SureVec2 feet, SureVec2 direction, double time)
{
    for (int i = 0; i < step->oracle->count; i++) {
        const OraclePiece *piece = &step->oracle->pieces[i];
        double push = PUSH + slack_of(piece);
        SureVec2 pushed = {feet.x + direction.x * push, feet.y + direction.y * push};
        Figure here = figure_at(step->body, feet, OVER_SKIN + slack_of(piece));
        Figure there = figure_at(step->body, pushed, UNDER_SKIN - slack_of(piece) / 2);
        if (oracle_piece_is(piece, ORACLE_SOLIDS) && oracle_piece_meets_at(piece, there, time) &&
            !oracle_piece_meets_at(piece, here, time)) {
            return true;
        }
    }
    return false;
}

// A box that meets a solid corner to corner slips past it when pushed straight, so the push is
// diagonal. The face that was reported must then be in the open, or it would be a seam.
//
//      body |
//     ------+------
//         . | solid      The dot is in front of the face, and must be in no solid.
//
// `side` is -1 or 1, for the two ends of the body's side.
static bool corner_is_blocked(const Step *step, const SureContact *contact, int side, double time)
{
    const SureBodyDef *body = step->body;
    const SureBodyDef point = {.shape = SURE_BODY_BOX, .width = POINT_SIZE, .height = POINT_SIZE};
    SureVec2 feet = contact->position;
    SureVec2 out = contact->normal;
    SureVec2 diagonal = {-out.x - side * out.y, -out.y + side * out.x};
    SureVec2 corner = {feet.x + diagonal.x * body->width / 2,
                       feet.y + (diagonal.y - 1) * body->height / 2};
    SureVec2 in_front = {corner.x + (diagonal.x + 2 * out.x) * PUSH,
                         corner.y + (diagonal.y + 2 * out.y) * PUSH};
    return body->shape == SURE_BODY_BOX && push_is_blocked(step, feet, diagonal, time) &&
           !oracle_meets_at(step->oracle, ORACLE_SOLIDS, figure_at(&point, in_front, 0), time);
}

// A wall or ceiling must be in the way: not a seam, nor a face that is buried in the ground.
static bool surface_is_there(const Step *step, const SureContact *contact, double time)
{
    if (contact->side == SURE_SIDE_FLOOR) {
        return body_meets(step, ORACLE_GROUND, contact->position, -ALWAYS_TOLERANCE, time);
    }
    SureVec2 inward = {-contact->normal.x, -contact->normal.y};
    return push_is_blocked(step, contact->position, inward, time) ||
           corner_is_blocked(step, contact, -1, time) || corner_is_blocked(step, contact, 1, time);
}

static bool contact_is_true(const Step *step, const SureContact *contact, double time)
{
    return surface_is_there(step, contact, time) &&
           !body_meets(step, ORACLE_SOLIDS, contact->position, ALWAYS_TOLERANCE, time);
}

// Into how many equal parts the tick is cut.
static int count_moments(const Step *step, double stride)
{
    double fastest = 0;
    for (int i = 0; i < step->oracle->count; i++) {
        fastest = fmax(fastest, oracle_piece_speed(&step->oracle->pieces[i]));
    }
    return 1 + (int)(fastest * step->rules->dt / stride);
}

// Contacts are listed in order of time, so each search goes on from where the last one ended.
static bool find_moments(const Step *step, double stride)
{
    const SureMoveResult *move = &step->result->move;
    int moments = count_moments(step, stride);
    int moment = 0;
    for (int i = 0; i < move->contact_count; i++) {
        while (!contact_is_true(step, &move->contacts[i], (double)moment / moments)) {
            if (++moment > moments) {
                return false;
            }
        }
        // The contact may really have come just before the moment at which it was found.
        if (moment > 0) {
            moment--;
        }
    }
    return true;
}

static bool contacts_are_true(const Step *step)
{
    Oracle *near = oracle_scratch();
    const SureMoveResult *move = &step->result->move;
    if (move->contact_count == 0) {
        return true;
    }
    Extent region = EXTENT_EMPTY;
    for (int i = 0; i < move->contact_count; i++) {
        SureVec2 feet = move->contacts[i].position;
        double half_width = step->body->width / 2;
        region = extent_including(region, (SureVec2){feet.x - half_width, feet.y});
        region =
            extent_including(region, (SureVec2){feet.x + half_width, feet.y - step->body->height});
    }
    oracle_select(near, step->oracle, extent_grown(region, NEARBY));
    Step local = *step;
    local.oracle = near;
    return find_moments(&local, COARSE_STRIDE) || find_moments(&local, FINE_STRIDE);
}

const StepRule contact_rules[] = {
    {floor_is_there, "on a floor that is not there"},
    {contacts_are_true, "met a surface that is not there"},
    {NULL, NULL},
};
