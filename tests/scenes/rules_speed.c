// A body goes no further in a step, sideways, up or down, than its speed and its assists allow.
//
// The limit starts from the body's own motion, and grows only by what the step shows to have acted
// on it: a platform nearby, a surface that turned it, a floor, or an assist that was reported.
#include "scenes/step.h"

#include <math.h>

// Solids squeeze a body out at most this many times as fast as they close (docs/mover.md).
#define MOST_SQUEEZE 4

// A climb that ends this near a ladder's top is put on it, in px.
#define LADDER_TOP_REACH 0.03

// How far a body may go in each direction, in px.
typedef struct Limit {
    double sideways, up, down;
} Limit;

static void extend_every_way(Limit *limit, double by)
{
    limit->sideways += by;
    limit->up += by;
    limit->down += by;
}

static double strongest_gravity(const Step *step)
{
    const SureTuning *tuning = &step->rules->tuning;
    double gravity =
        step->watch->gravity * step->watch->weather.most_gravity * fmax(tuning->fall.multiplier, 1);
    if (step->buttons.held & SURE_BUTTON_DOWN) {
        gravity *= fmax(tuning->fall.fast_multiplier, 1);
    }
    return gravity;
}

// A jump that is given by its height or its time starts up to half a tick of gravity faster.
static double take_off_speed(const Step *step)
{
    const SureTuning *tuning = &step->rules->tuning;
    if (tuning->jump.height > 0 || tuning->jump.time_to_apex > 0) {
        return step->watch->jump_speed + step->watch->gravity * step->rules->dt / 2;
    }
    return step->watch->jump_speed;
}

// What the controller can have asked of the mover.
static Limit own_motion(const Step *step)
{
    const SureTuning *tuning = &step->rules->tuning;
    const SureCharacter *was = &step->watch->hero;
    uint32_t events = step->result->events;
    double dt = step->rules->dt;
    double running = tuning->run.speed;
    if (step->hero->flags & SURE_CHARACTER_CROUCHED) {
        running = fmax(running, tuning->crouch.speed);
    }
    double pushes = was->impulse.x + was->inherited;
    double sideways = fmax(fabs(was->mover.velocity.x - pushes), running) + fabs(was->impulse.x) +
                      fabs(was->inherited);
    double up = fmax(-was->mover.velocity.y, 0);
    double down = fmax(was->mover.velocity.y, 0) + strongest_gravity(step) * dt;
    if (events & SURE_EVENT_WALL_JUMP) {
        sideways = fmax(sideways, tuning->wall.jump_push);
        up = fmax(up, tuning->wall.jump_speed);
    } else if (events & SURE_EVENT_JUMP) {
        up = fmax(up, take_off_speed(step));
    }
    if ((events & SURE_EVENT_DASH) || (step->hero->flags & SURE_CHARACTER_DASHING)) {
        sideways = fmax(sideways, tuning->dash.speed);
    }
    if ((events & SURE_EVENT_CLIMB) || (was->flags & SURE_CHARACTER_CLIMBING)) {
        sideways = fmax(sideways, tuning->ladder.speed);
        up = fmax(up, tuning->ladder.speed + LADDER_TOP_REACH / dt);
        down = fmax(down, tuning->ladder.speed);
    }
    Extent wind = step->watch->weather.wind;
    sideways += fmax(-wind.left, wind.right);
    return (Limit){sideways * dt, (up - wind.top) * dt, (down + wind.bottom) * dt};
}

// How far the platforms that the body can have touched move in a tick, all together.
static double platform_travel(const Step *step, Limit own)
{
    double margin = step_distance(step) + own.sideways + own.up + own.down + ALWAYS_TOLERANCE;
    double travel = 0;
    for (int i = 0; i < step->oracle->count; i++) {
        const OraclePiece *piece = &step->oracle->pieces[i];
        if (step_platform_is_near(step, piece, margin)) {
            travel += step_piece_travel(step, piece, margin);
        }
        if (piece->shape.conveyor != 0 &&
            oracle_piece_meets(piece, figure_at(step->old_body, step->before->position, -margin))) {
            travel += fabs(piece->shape.conveyor) * step->rules->dt;
        }
    }
    return travel;
}

static bool met_wall_or_ceiling(const Step *step)
{
    const SureMoveResult *move = &step->result->move;
    for (int i = 0; i < move->contact_count; i++) {
        if (move->contacts[i].side != SURE_SIDE_FLOOR) {
            return true;
        }
    }
    return false;
}

// Whether the step can have walked: it met a floor, or ended on one.
static bool had_floor(const Step *step)
{
    const SureMoveResult *move = &step->result->move;
    for (int i = 0; i < move->contact_count; i++) {
        if (move->contacts[i].side == SURE_SIDE_FLOOR) {
            return true;
        }
    }
    return (step->after->flags & SURE_MOVER_ON_FLOOR) ||
           (move->flags & (SURE_MOVED_UP_STEP | SURE_MOVED_ONTO_LEDGE));
}

// A fast body takes several steps in one tick. Each that gains height has a corner of its own,
// beside the body's way and above where the feet started.
static int most_steps(const Step *step)
{
    SureVec2 from = step->before->position;
    SureVec2 to = step->after->position;
    double half_width = step->body->width / 2;
    Extent way = {fmin(from.x, to.x) - half_width, to.y - half_width,
                  fmax(from.x, to.x) + half_width, from.y - ALWAYS_TOLERANCE};
    int corners = oracle_count_corners(step->oracle, ORACLE_GROUND, way);
    if (corners == 0) {
        return 1;
    }
    return corners;
}

static void add_assists(const Step *step, Limit *limit)
{
    const SureBodyDef *body = step->body;
    unsigned moved = step->result->move.flags;
    if (moved & SURE_MOVED_UP_STEP) {
        limit->up += body->step_up * most_steps(step);
    }
    if (moved & SURE_MOVED_ONTO_LEDGE) {
        limit->up += body->ledge_assist;
        // A round foot is put on the ledge, and owes the next ticks what its stride fell short by.
        limit->sideways += fmin(fabs(step->after->lead), body->width / 2);
    }
    if (moved & SURE_MOVED_ROUND_CORNER) {
        limit->sideways += body->corner_correction;
    }
    if (moved & SURE_MOVED_CLEAR) {
        extend_every_way(limit, body->crush_escape);
    }
    if (step->result->events & SURE_EVENT_CROUCH) {
        extend_every_way(limit, body->crush_escape);
    }
    if (moved & SURE_MOVED_OUT) {
        extend_every_way(limit, fmax(body->width, body->height) / 2);
    }
}

static Limit limit_of(const Step *step)
{
    Limit limit = own_motion(step);
    double platforms = platform_travel(step, limit);
    extend_every_way(&limit, platforms);
    if (met_wall_or_ceiling(step)) {
        // A slanted surface turns motion from one axis to the other, and never adds to it.
        double length = hypot(limit.sideways, fmax(limit.up, limit.down));
        limit = (Limit){length, length, length};
        extend_every_way(&limit, MOST_SQUEEZE * platforms);
    }
    if (had_floor(step)) {
        // A slope keeps the horizontal speed.
        double slope = limit.sideways * step_steepest_floor(step);
        limit.up += slope;
        limit.down += slope;
        if (step->after->flags & SURE_MOVER_ON_FLOOR) {
            limit.down += fmax(step->body->snap, step->body->step_up);
        }
    }
    add_assists(step, &limit);
    extend_every_way(&limit, ALWAYS_TOLERANCE);
    return limit;
}

static bool made_no_leap(const Step *step)
{
    Limit limit = limit_of(step);
    double x = step->after->position.x - step->before->position.x;
    double y = step->after->position.y - step->before->position.y;
    return fabs(x) <= limit.sideways && -y <= limit.up && y <= limit.down;
}

const StepRule speed_rules[] = {
    {made_no_leap, "went further than its speed allows"},
    {NULL, NULL},
};
