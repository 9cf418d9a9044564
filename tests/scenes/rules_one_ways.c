// A one-way holds up a body that comes from above, unless the body asks to drop.
//
// The body is measured against where each edge is at the two ends of the tick, so a moving one-way
// is like a still one.
#include "scenes/step.h"

#include <math.h>

// A body that rests on an edge is this little below it, from rounding alone. In px.
#define RESTING_DEPTH 1e-9

// An edge this close to the slope limit may count as a floor or not, in px up for each px across.
#define SLOPE_TOLERANCE 1e-6

// A body that is over an edge by no more than its skin may slip off the end. Twice that leaves room
// for rounding.
#define END_MARGIN (2 * STEP_SKIN)

// An edge from its left end to its right, at one moment.
typedef struct Line {
    SureVec2 left, right;
    SureVec2 normal; // Upward.
} Line;

// An edge that is a floor throughout the tick.
typedef struct Ledge {
    const OraclePiece *piece;
    Line start, end;
} Ledge;

// The point of the body that would touch a line first.
static SureVec2 lowest_point(const SureBodyDef *body, SureVec2 feet, const Line *line)
{
    Figure figure = figure_at(body, feet, 0);
    double x = feet.x;
    if (line->normal.x > 0) {
        x = figure.core.left;
    } else if (line->normal.x < 0) {
        x = figure.core.right;
    }
    return (SureVec2){x - line->normal.x * figure.radius,
                      figure.core.bottom - line->normal.y * figure.radius};
}

static double depth_below(const Step *step, SureVec2 feet, const Line *line)
{
    SureVec2 point = lowest_point(step->body, feet, line);
    return (line->left.x - point.x) * line->normal.x + (line->left.y - point.y) * line->normal.y;
}

static bool is_within_ends(const Step *step, SureVec2 feet, const Line *line, double margin)
{
    double x = lowest_point(step->body, feet, line).x;
    return x > line->left.x + margin && x < line->right.x - margin;
}

// How far a solid that turns can have taken the body from a wall or ceiling contact, on a curve.
static double sweep_after(const Step *step, const SureContact *contact)
{
    double sweep = 0;
    for (int i = 0; contact->side != SURE_SIDE_FLOOR && i < step->oracle->count; i++) {
        const OraclePiece *piece = &step->oracle->pieces[i];
        if (piece->shape.spin != 0 && oracle_piece_is(piece, ORACLE_SOLIDS) &&
            step_platform_is_near(step, piece, step_distance(step))) {
            sweep = fmax(sweep, step_piece_travel(step, piece, step_distance(step)));
        }
    }
    return sweep;
}

// The path is straight from one contact to the next, except along a solid that turns. It can have
// gone round an end of the ledge if one of them was past that end at some time in the tick.
static bool may_have_gone_round(const Step *step, const Ledge *ledge)
{
    const SureMoveResult *move = &step->result->move;
    for (int i = 0; i < move->contact_count; i++) {
        SureVec2 feet = move->contacts[i].position;
        double margin = END_MARGIN + sweep_after(step, &move->contacts[i]);
        if (!is_within_ends(step, feet, &ledge->start, margin) ||
            !is_within_ends(step, feet, &ledge->end, margin)) {
            return true;
        }
    }
    return false;
}

static bool fell_through(const Step *step, const Ledge *ledge)
{
    SureVec2 from = step->before->position;
    SureVec2 to = step->after->position;
    return depth_below(step, from, &ledge->start) < RESTING_DEPTH &&
           depth_below(step, to, &ledge->end) > ALWAYS_TOLERANCE &&
           is_within_ends(step, from, &ledge->start, END_MARGIN) &&
           is_within_ends(step, to, &ledge->end, END_MARGIN) && !may_have_gone_round(step, ledge);
}

// Positive when a polygon's points go clockwise on the screen.
static double winding(const PlanShape *shape)
{
    double sum = 0;
    for (int i = 0; i < shape->point_count; i++) {
        SureVec2 a = shape->points[i];
        SureVec2 b = shape->points[(i + 1) % shape->point_count];
        sum += (a.x - b.x) * (a.y + b.y);
    }
    return sum;
}

// Describes edge `index` of a piece at a `time` from 0 to 1. False when it is too steep to be a
// floor, or an underside.
static bool find_line(const Step *step, const OraclePiece *piece, int index, double time,
                      Line *line)
{
    const PlanShape *shape = &piece->shape;
    SureVec2 a = oracle_piece_point(piece, shape->points[index], time);
    SureVec2 b = oracle_piece_point(piece, shape->points[(index + 1) % shape->point_count], time);
    double run = fabs(b.x - a.x);
    bool underside = shape->type == SURE_GEOMETRY_POLYGON && (b.x - a.x) * winding(shape) < 0;
    bool level = a.y == b.y;
    if (underside ||
        (!level && fabs(b.y - a.y) > run * (step_steepest_floor(step) - SLOPE_TOLERANCE))) {
        return false;
    }
    *line = b.x < a.x ? (Line){.left = b, .right = a} : (Line){.left = a, .right = b};
    double drop = line->right.y - line->left.y;
    double length = hypot(run, drop);
    line->normal = (SureVec2){drop / length, -run / length};
    return true;
}

static bool asks_to_drop(const Step *step)
{
    const SureTuning *tuning = &step->rules->tuning;
    return (step->buttons.held & SURE_BUTTON_DOWN) &&
           (tuning->fall.drop_through || (step->hero->flags & SURE_CHARACTER_CLIMBING));
}

static double dot(SureVec2 a, SureVec2 b)
{
    return a.x * b.x + a.y * b.y;
}

static double cross(SureVec2 a, SureVec2 b)
{
    return a.x * b.y - a.y * b.x;
}

// Whether a push goes into the corner between two surfaces, and so along neither of them.
static bool is_cornered(SureVec2 push, SureVec2 first, SureVec2 second)
{
    double turn = cross(first, second);
    return cross(push, first) * turn > 0 && cross(second, push) * turn > 0;
}

// A one-way may pass through a body that it presses against a wall or a ceiling, or along one into
// a corner. One that tips lifts another point of the body at each end of the tick, so `line` says
// which.
static bool had_no_room_to_rise(const Step *step, const Ledge *ledge, const Line *line)
{
    const SureMoveResult *move = &step->result->move;
    SureVec2 foot = lowest_point(step->body, step->before->position, line);
    SureVec2 carried = oracle_piece_carry(ledge->piece, foot);
    SureVec2 motion = {carried.x - foot.x, carried.y - foot.y};
    for (int i = 0; i < move->contact_count; i++) {
        const SureContact *other = &move->contacts[i];
        if (other->side == SURE_SIDE_FLOOR) {
            continue;
        }
        if (dot(other->normal, motion) < 0) {
            return true;
        }
        for (int j = 0; j < move->contact_count; j++) {
            SureVec2 facing = move->contacts[j].normal;
            if (dot(facing, motion) < 0 && is_cornered(ledge->end.normal, other->normal, facing)) {
                return true;
            }
        }
    }
    return false;
}

static bool one_ways_hold(const Step *step)
{
    if (asks_to_drop(step) || step_is_trapped(step)) {
        return true;
    }
    for (int i = 0; i < step->oracle->count; i++) {
        const OraclePiece *piece = &step->oracle->pieces[i];
        if (piece->shape.role != SURE_ROLE_ONE_WAY || piece->absent) {
            continue;
        }
        for (int edge = 0; edge < oracle_edge_count(piece); edge++) {
            Ledge ledge = {.piece = piece};
            if (find_line(step, piece, edge, 1, &ledge.end) &&
                find_line(step, piece, edge, 0, &ledge.start) && fell_through(step, &ledge) &&
                !had_no_room_to_rise(step, &ledge, &ledge.start) &&
                !had_no_room_to_rise(step, &ledge, &ledge.end)) {
                return false;
            }
        }
    }
    return true;
}

const StepRule one_way_rules[] = {
    {one_ways_hold, "fell through a one-way"},
    {NULL, NULL},
};
