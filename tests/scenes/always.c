#include "scenes/always.h"

#include <math.h>

#define TRAPPED (SURE_MOVER_STUCK | SURE_MOVER_CRUSHED)

// One step, as the rules see it.
typedef struct Step {
    const Watch *watch;
    const Oracle *oracle;
    const SureMover *before, *after;
    const SureBodyDef *old_body, *body;
    const SureCharacter *hero;
    const SureStepResult *result;
    SureButtons buttons;
} Step;

static bool finite_pair(SureVec2 pair)
{
    return isfinite(pair.x) && isfinite(pair.y);
}

static bool same_pair(SureVec2 a, SureVec2 b)
{
    return a.x == b.x && a.y == b.y;
}

static double distance(SureVec2 a, SureVec2 b)
{
    return hypot(a.x - b.x, a.y - b.y);
}

static bool all_finite(const Step *step)
{
    const SureMoveResult *move = &step->result->move;
    bool finite = finite_pair(step->after->position) && finite_pair(step->after->velocity) &&
                  finite_pair(step->after->floor_normal) && finite_pair(step->hero->impulse) &&
                  isfinite(step->hero->inherited) && isfinite(move->landing_speed);
    for (int i = 0; i < move->contact_count; i++) {
        const SureContact *contact = &move->contacts[i];
        finite = finite && finite_pair(contact->position) && isfinite(contact->speed) &&
                 fabs(hypot(contact->normal.x, contact->normal.y) - 1) < 1e-6;
    }
    return finite;
}

// Whether a moving piece was, at some time in the tick, within `margin` of where the body started.
static bool platform_near(const Step *step, double margin)
{
    for (int i = 0; i < step->oracle->count; i++) {
        const OraclePiece *piece = &step->oracle->pieces[i];
        double reach = margin + piece->shape.speed * step->watch->rules->dt;
        SureVec2 feet = step->before->position;
        if (piece->shape.speed > 0 &&
            (oracle_piece_meets(piece, figure_at(step->body, feet, -reach)) ||
             oracle_piece_meets(piece, figure_at(step->old_body, feet, -reach)))) {
            return true;
        }
    }
    return false;
}

// A report excuses an overlap, so it must have a cause: something that moves, or an earlier report.
static bool trapped_with_cause(const Step *step)
{
    double travel = distance(step->before->position, step->after->position);
    return !(step->after->flags & TRAPPED) || (step->before->flags & TRAPPED) ||
           ((step->after->flags & SURE_MOVER_CRUSHED) && platform_near(step, travel + 1));
}

static bool outside_solids(const Step *step)
{
    Figure figure = figure_at(step->body, step->after->position, ALWAYS_TOLERANCE);
    return (step->after->flags & TRAPPED) || !oracle_meets(step->oracle, ORACLE_SOLIDS, figure);
}

// Where the feet can have been: round both ends and the contacts, by as much as a help moves them.
static Extent region_of(const Step *step)
{
    const SureMoveResult *move = &step->result->move;
    const SureBodyDef *body = step->body;
    double help = body->snap + body->step_up + body->corner_correction + body->ledge_assist +
                  body->crush_escape + 1;
    Extent region = {INFINITY, INFINITY, -INFINITY, -INFINITY};
    for (int i = -2; i < move->contact_count; i++) {
        SureVec2 at =
            i >= 0 ? move->contacts[i].position : (i == -1 ? step->before : step->after)->position;
        region = (Extent){fmin(region.left, at.x - help), fmin(region.top, at.y - help),
                          fmax(region.right, at.x + help), fmax(region.bottom, at.y + help)};
    }
    // A walk may also have gone up a slope and over its crest.
    if (step->after->flags & SURE_MOVER_ON_FLOOR) {
        double climb = (region.right - region.left - 2 * help) * tan(body->max_slope * 0.0174533);
        region.top -= fmin(climb, 500);
    }
    return region;
}

// A step may change the body, and then one of the two must have had a way.
static bool crossed_nothing(const Step *step)
{

    SureVec2 from = step->before->position;
    SureVec2 to = step->after->position;
    return ((step->before->flags | step->after->flags) & TRAPPED) ||
           !oracle_crossed(step->oracle, step->body, from, to, region_of(step)) ||
           !oracle_crossed(step->oracle, step->old_body, from, to, region_of(step));
}

// A crusher may pass over the body, but must not press it into what stands still.
static bool crush_holds_ground(const Step *step)
{
    unsigned still = ORACLE_SOLIDS & ~ORACLE_MOVING;
    return !(step->after->flags & SURE_MOVER_CRUSHED) || (step->before->flags & TRAPPED) ||
           !oracle_meets(step->oracle, still,
                         figure_at(step->body, step->after->position, ALWAYS_TOLERANCE));
}

// A crush ends a life, so it takes two pieces: one that moves, and another to press against.
static bool crush_has_two_sides(const Step *step)
{
    if (!(step->after->flags & ~step->before->flags & SURE_MOVER_CRUSHED)) {
        return true;
    }
    int sides = 0;
    for (int i = 0; i < step->oracle->count; i++) {
        const OraclePiece *piece = &step->oracle->pieces[i];
        double reach = ALWAYS_TOLERANCE + piece->shape.speed * step->watch->rules->dt;
        sides += piece->shape.role <= SURE_ROLE_LADDER &&
                 oracle_piece_meets(piece, figure_at(step->body, step->after->position, -reach));
    }
    return sides >= 2;
}

// A face that ends a step by pushing the body backward may have taken it round a one-way's end.
static bool slid_back(const Step *step)
{
    SureVec2 feet = step->after->position;
    return (feet.x - step->before->position.x) * step->after->velocity.x < 0 &&
           oracle_meets(step->oracle, ORACLE_SOLIDS,
                        figure_at(step->body, feet, -ALWAYS_TOLERANCE));
}

static bool one_ways_hold(const Step *step)
{
    return (step->buttons.held & SURE_BUTTON_DOWN) ||
           ((step->before->flags | step->after->flags) & TRAPPED) ||
           !oracle_fell_through(step->oracle, step->before->position, step->after->position) ||
           platform_near(step, 1) || slid_back(step);
}

static bool floor_is_there(const Step *step)
{
    Figure figure = figure_at(step->body, step->after->position, -ALWAYS_TOLERANCE);
    return !(step->after->flags & SURE_MOVER_ON_FLOOR) || (step->after->flags & TRAPPED) ||
           oracle_meets(step->oracle, ORACLE_GROUND, figure);
}

static bool blocked_at(const Step *step, const SureBodyDef *body, double x, double y)
{
    return oracle_meets(step->oracle, ORACLE_SOLIDS, figure_at(body, (SureVec2){x, y}, 1e-5));
}

// Going on must run into something. Where a box meets a solid corner to corner, that takes a move
// aside as well, and then the face must be out in the open.
static bool is_in_the_way(const Step *step, const SureContact *contact)
{
    const SureBodyDef *body = step->body;
    const SureBodyDef speck = {.shape = SURE_BODY_BOX, .width = 1e-4, .height = 1e-4};
    const double hair = ALWAYS_TOLERANCE;
    SureVec2 feet = contact->position;
    SureVec2 out = contact->normal;
    bool real = blocked_at(step, body, feet.x - out.x * hair, feet.y - out.y * hair);
    for (int side = -1; !real && body->shape == SURE_BODY_BOX && side <= 1; side += 2) {
        SureVec2 toward = {-out.x - side * out.y, -out.y + side * out.x};
        SureVec2 corner = {feet.x + toward.x * body->width / 2,
                           feet.y + (toward.y - 1) * body->height / 2};
        real = blocked_at(step, body, feet.x + toward.x * hair, feet.y + toward.y * hair) &&
               !blocked_at(step, &speck, corner.x + (toward.x + 2 * out.x) * hair,
                           corner.y + (toward.y + 2 * out.y) * hair);
    }
    return real;
}

// A wall or ceiling that is reported must be in the way: not a seam, nor a face inside the ground.
static bool contacts_are_real(const Step *step)
{
    const SureMoveResult *move = &step->result->move;
    for (int i = 0; i < move->contact_count; i++) {
        const SureContact *contact = &move->contacts[i];

        if (contact->side != SURE_SIDE_FLOOR && !is_in_the_way(step, contact) &&
            !platform_near(step, distance(step->before->position, contact->position) + 1)) {
            return false;
        }
    }
    return true;
}

// A generous bound: all the speeds that could act on the body at once, and all the helps.
static bool made_no_leap(const Step *step)
{
    const SureRules *rules = step->watch->rules;
    const SureTuning *tuning = &rules->tuning;
    const SureBodyDef *body = step->body;
    double speed = hypot(step->before->velocity.x, step->before->velocity.y) + tuning->run.speed +
                   step->watch->jump_speed + tuning->dash.speed + tuning->wall.jump_push +
                   tuning->wall.jump_speed + tuning->ladder.speed;
    for (int i = 0; i < step->oracle->count; i++) {
        speed += 5 * step->oracle->pieces[i].shape.speed;
    }
    double reach = speed * rules->dt + body->width + body->snap + body->step_up +
                   body->corner_correction + body->crush_escape;
    return fabs(step->after->position.x - step->before->position.x) <= reach ||
           (step->result->move.flags & SURE_MOVED_OUT);
}

// Off the floor it could neither jump nor fall, and the game would be over.
static bool does_not_hang(const Step *step)
{
    return step->watch->hanging_ticks < 30;
}

static bool is_hanging(const Step *step)
{
    const SureTuning *tuning = &step->watch->rules->tuning;
    return step->hero->state == SURE_STATE_FALL && !(step->after->flags & TRAPPED) &&
           distance(step->before->position, step->after->position) < 1e-6 &&
           sure_tuning_get(tuning, "fall.gravity") * tuning->fall.multiplier *
                   tuning->jump.hang_gravity >=
               10;
}

static bool rest_lasts(const Step *step)
{
    const SureCharacter *was = &step->watch->hero;
    bool resting = step->watch->quiet_ticks > 1 && (was->mover.flags & SURE_MOVER_ON_FLOOR) &&
                   same_pair(was->mover.velocity, (SureVec2){0, 0}) && was->buffer == 0 &&
                   !(was->flags & (SURE_CHARACTER_PUSHED | SURE_CHARACTER_DASHING)) &&
                   !(was->mover.flags & TRAPPED) && step->body == step->old_body;
    return !resting || platform_near(step, ALWAYS_TOLERANCE) ||
           (same_pair(step->before->position, step->after->position) &&
            same_pair(step->before->velocity, step->after->velocity) &&
            (step->after->flags & SURE_MOVER_ON_FLOOR) &&
            !(step->result->events & ~(uint32_t)SURE_EVENT_STAND));
}

static bool land_follows_air(const Step *step)
{
    return !(step->result->events & SURE_EVENT_LAND) ||
           !(step->before->flags & SURE_MOVER_ON_FLOOR);
}

static const struct {
    bool (*holds)(const Step *step);
    const char *fault;
} always[] = {
    {all_finite, "a number is not finite, or a normal is not a unit"},
    {trapped_with_cause, "stuck or crushed without a cause"},
    {outside_solids, "inside a solid"},
    {crossed_nothing, "crossed a solid"},
    {crush_holds_ground, "crushed into a still solid"},
    {crush_has_two_sides, "crushed by one piece alone"},
    {one_ways_hold, "fell through a one-way"},
    {floor_is_there, "on a floor that is not there"},
    {contacts_are_real, "met a wall that is not there"},
    {made_no_leap, "went further than its speed allows"},
    {does_not_hang, "hangs in the air"},
    {land_follows_air, "landed without time in the air"},
    {rest_lasts, "did not stay at rest"},
};

const char *watch_start(Watch *watch, const Plan *plan, const SureRules *rules,
                        const SureCharacter *hero, bool placed)
{
    watch->rules = rules;
    watch->hero = *hero;
    watch->hero.mover.flags |= placed ? 0 : SURE_MOVER_STUCK;
    watch->tick = 0;
    watch->quiet_ticks = watch->hanging_ticks = 0;
    watch->jump_speed = sure_tuning_get(&rules->tuning, "jump.speed");
    oracle_init(&watch->oracle, plan);
    const SureBodyDef *body = &sure_character_body(hero, rules)->def;
    bool buried = oracle_meets(&watch->oracle, ORACLE_SOLIDS,
                               figure_at(body, hero->mover.position, ALWAYS_TOLERANCE));
    return buried && placed ? "buried without a report" : NULL;
}

const char *watch_step(Watch *watch, SureButtons buttons, const SureCharacter *hero,
                       const SureStepResult *result)
{
    watch->tick++;
    watch->quiet_ticks = buttons.held || buttons.axis ? 0 : watch->quiet_ticks + 1;
    oracle_advance(&watch->oracle, (double)watch->tick / watch->rules->tick_rate);
    const SureBodyDef *body = &sure_character_body(hero, watch->rules)->def;
    const SureBodyDef *old_body = &sure_character_body(&watch->hero, watch->rules)->def;
    Step step = {watch,  &watch->oracle, &watch->hero.mover, &hero->mover, old_body, body, hero,
                 result, buttons};
    watch->hanging_ticks = is_hanging(&step) ? watch->hanging_ticks + 1 : 0;
    const char *fault = NULL;
    for (size_t i = 0; !fault && i < sizeof always / sizeof *always; i++) {
        fault = always[i].holds(&step) ? NULL : always[i].fault;
    }
    watch->hero = *hero;
    return fault;
}
