#include "scenes/company.h"

#include "scenes/step.h"

// Long enough for any fall to pick up speed.
#define MOST_HANGING_TICKS 30

// Whether two members are parties to a meeting in this tick.
static bool can_meet(const Company *company, int i, int j)
{
    const Member *a = &company->members[i];
    const Member *b = &company->members[j];
    return i != j && !a->absent && !b->absent && (a->mask & b->layers) && (b->mask & a->layers);
}

static Extent box_of(Figure figure)
{
    return extent_grown(figure.core, figure.radius);
}

static SureVec2 middle_of(Figure figure)
{
    return (SureVec2){(figure.core.left + figure.core.right) / 2,
                      (figure.core.top + figure.core.bottom) / 2};
}

static SureVec2 motion_of(const Member *member)
{
    SureVec2 from = middle_of(member->from);
    SureVec2 to = middle_of(member->to);
    return (SureVec2){to.x - from.x, to.y - from.y};
}

// The distance between two rectangles; or, negated, how far one must move to leave the other.
static double box_gap(Extent a, Extent b)
{
    double x = fmax(a.left - b.right, b.left - a.right);
    double y = fmax(a.top - b.bottom, b.top - a.bottom);
    return x > 0 && y > 0 ? hypot(x, y) : fmax(x, y);
}

static double figure_gap(Figure a, Figure b)
{
    return box_gap(a.core, b.core) - a.radius - b.radius;
}

// All that a member can have touched in the tick.
static Extent range_of(const Member *member)
{
    Extent to = box_of(member->to);
    Extent both = extent_including(box_of(member->from), (SureVec2){to.left, to.top});
    both = extent_including(both, (SureVec2){to.right, to.bottom});
    return extent_grown(both, member->own_reach + ALWAYS_TOLERANCE);
}

static bool are_near(const Company *company, int i, int j)
{
    return can_meet(company, i, j) &&
           box_gap(range_of(&company->members[i]), range_of(&company->members[j])) <= 0;
}

bool company_is_near(const Company *company, int member)
{
    for (int i = 0; i < company->count; i++) {
        if (are_near(company, member, i)) {
            return true;
        }
    }
    return false;
}

bool company_holds_up(const Company *company, int member, SureGravity gravity)
{
    Frame frame = frame_inverse(frame_of(gravity));
    Extent own = box_of(figure_framed(company->members[member].to, frame));
    for (int i = 0; i < company->count; i++) {
        Extent other = box_of(figure_framed(company->members[i].to, frame));
        if (can_meet(company, member, i) && box_gap(own, other) <= ALWAYS_TOLERANCE &&
            other.bottom > own.bottom) {
            return true;
        }
    }
    return false;
}

// What can act on a member in the tick, through any chain of bodies that are near each other.
typedef struct Huddle {
    double reach;    // Of all of them and of the platforms near them together, in px.
    double steepest; // Of their floors.
    bool has_platform;
} Huddle;

static void add_platforms(const Company *company, const Member *member, Huddle *huddle)
{
    Figure range = figure_framed((Figure){range_of(member), 0}, company->frame);
    for (int i = 0; i < company->oracle->count; i++) {
        const OraclePiece *piece = &company->oracle->pieces[i];
        bool moves = plan_moves(&piece->shape);
        if (!moves && piece->shape.conveyor == 0) {
            continue;
        }
        range.radius = (oracle_piece_speed(piece) + fabs(piece->shape.conveyor)) * company->dt;
        if (oracle_piece_meets(piece, range)) {
            huddle->reach += (1 + STEP_MOST_SQUEEZE) * range.radius;
            huddle->has_platform |= moves && oracle_piece_is(piece, ORACLE_GROUND);
        }
    }
}

static Huddle huddle_of(const Company *company, int member)
{
    Huddle huddle = {0, 0, false};
    bool joined[COMPANY_MEMBERS] = {false};
    int list[COMPANY_MEMBERS] = {member};
    joined[member] = true;
    for (int next = 0, count = 1; next < count; next++) {
        const Member *one = &company->members[list[next]];
        huddle.reach += one->own_reach;
        huddle.steepest = fmax(huddle.steepest, one->steepest);
        add_platforms(company, one, &huddle);
        for (int i = 0; i < company->count; i++) {
            if (!joined[i] && are_near(company, list[next], i)) {
                joined[i] = true;
                list[count++] = i;
            }
        }
    }
    return huddle;
}

// The part of a body that it had at both ends of the tick, about its middle.
static SureBodyDef lasting_body(const Member *member)
{
    Extent from = box_of(member->from);
    Extent to = box_of(member->to);
    return (SureBodyDef){.shape = member->to.radius > 0 ? SURE_BODY_CAPSULE : SURE_BODY_BOX,
                         .width = fmin(from.right - from.left, to.right - to.left),
                         .height = fmin(from.bottom - from.top, to.bottom - to.top)};
}

// As a sees it, b went by in a straight line, and a must have had a way round b's core.
static bool went_through(const Member *a, const Member *b)
{
    static _Thread_local Oracle lone;
    SureBodyDef body = lasting_body(a);
    SureBodyDef other = lasting_body(b);
    SureVec2 at = middle_of(b->to);
    double radius = fmin(other.width, other.height) / 2;
    lone.count = 0;
    oracle_add(&lone, other.shape == SURE_BODY_BOX
                          ? plan_box(at.x - other.width / 2, at.y - other.height / 2, other.width,
                                     other.height)
                          : plan_circle(at.x, at.y, radius));
    SureVec2 to = middle_of(a->to);
    to.y += body.height / 2;
    SureVec2 from = {to.x - motion_of(a).x + motion_of(b).x,
                     to.y - motion_of(a).y + motion_of(b).y};
    Extent region = extent_including(extent_including(EXTENT_EMPTY, from), to);
    return oracle_crossed(&lone, &body, from, to,
                          extent_grown(region, a->own_reach + b->own_reach));
}

static const char *judge_pair(Company *company, int i, int j)
{
    const Member *a = &company->members[i];
    const Member *b = &company->members[j];
    bool *passing = &company->passing[i][j];
    bool excused = a->placed || b->placed || a->trapped || b->trapped;
    *passing = (*passing || excused) && box_gap(box_of(a->from), box_of(b->from)) < 0;
    if (*passing || a->trapped || b->trapped || !are_near(company, i, j)) {
        *passing = *passing || a->trapped || b->trapped;
        return NULL;
    }
    if (figure_gap(a->to, b->to) < -ALWAYS_TOLERANCE) {
        return "one body is inside another";
    }
    return went_through(a, b) ? "one body went through another" : NULL;
}

// A watch judges a player against the level. This does the same for a crate.
static const char *judge_crate(Company *company, int index)
{
    Member *crate = &company->members[index];
    Figure figure = figure_framed(crate->to, company->frame);
    Extent box = figure.core;
    if (oracle_meets(company->oracle, ORACLE_SOLIDS,
                     (Figure){extent_grown(box, -ALWAYS_TOLERANCE), 0})) {
        return "a crate is inside a solid";
    }
    SureBodyDef body = {
        .shape = SURE_BODY_BOX, .width = box.right - box.left, .height = box.bottom - box.top};
    SureVec2 motion = frame_apply(company->frame, motion_of(crate));
    SureVec2 to = {middle_of(figure).x, box.bottom};
    SureVec2 from = {to.x - motion.x, to.y - motion.y};
    bool moved = motion.x != 0 || motion.y != 0;
    Extent region = extent_including(extent_including(EXTENT_EMPTY, from), to);
    if (oracle_crossed(company->oracle, &body, from, to, extent_grown(region, crate->own_reach))) {
        return "a crate crossed a solid";
    }
    bool hangs = !moved && !company->weightless &&
                 !company_holds_up(company, index, SURE_GRAVITY_DOWN) &&
                 !oracle_meets(company->oracle, ORACLE_GROUND, (Figure){box, ALWAYS_TOLERANCE});
    crate->still_ticks = hangs ? crate->still_ticks + 1 : 0;
    return crate->still_ticks < MOST_HANGING_TICKS ? NULL : "a crate hangs in the air";
}

static const char *judge_member(Company *company, int index)
{
    const Member *member = &company->members[index];
    Huddle huddle = huddle_of(company, index);
    SureVec2 motion = motion_of(member);
    if (member->crushed && !huddle.has_platform) {
        return "crushed with no platform to do it";
    }
    if (hypot(motion.x, motion.y) > huddle.reach * hypot(1, huddle.steepest) + ALWAYS_TOLERANCE) {
        return "flung further than the bodies round it go";
    }
    return member->is_crate && !member->trapped ? judge_crate(company, index) : NULL;
}

const char *company_judge(Company *company)
{
    const char *fault = NULL;
    for (int i = 0; !fault && i < company->count; i++) {
        fault = company->members[i].absent ? NULL : judge_member(company, i);
        for (int j = 0; !fault && j < i; j++) {
            fault = judge_pair(company, i, j);
        }
    }
    return fault;
}
