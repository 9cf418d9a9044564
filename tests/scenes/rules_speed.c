// A body goes no further in a step, sideways, up or down, than its speed and its assists allow.
//
// The limit starts from the body's own motion, and grows only by what the step shows to have acted
// on it: a platform nearby, a surface that turned it, a floor, or an assist that was reported.
#include "scenes/step.h"

#include <math.h>

// A held ledge is found again within this many px of where it was.
#define LEDGE_SLACK 0.5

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

// The top speed that steering can reach, in px/s.
static double top_speed(const Step *step)
{
    const SureTuning *tuning = &step->rules->tuning;
    double speed = tuning->run.speed;
    if (step->buttons.held & SURE_BUTTON_SPRINT) {
        speed = fmax(speed, tuning->run.sprint_speed);
    }
    if (step->hero->flags & SURE_CHARACTER_CROUCHED) {
        speed = fmax(speed, tuning->crouch.speed);
    }
    if (step->watch->hero.doing & SURE_DOING_SWIM) {
        speed = fmax(speed, tuning->swim.speed);
    }
    return speed;
}

// The functions from here to own_motion work in px/s.
static Limit running_and_falling(const Step *step)
{
    const SureCharacter *was = &step->watch->hero;
    double dt = step->rules->dt;
    double own = was->mover.velocity.x - (was->impulse.x + was->inherited);
    double gain = strongest_gravity(step) * dt;
    if (was->mover.velocity.y < 0 || (step->result->events & SURE_EVENT_JUMP)) {
        // The gravity of a released jump lasts to the end of the tick in which it peaks.
        gain *= fmax(step->rules->tuning.jump.release_gravity, 1);
    }
    double pull = step->rules->tuning.run.slope_pull * step->watch->weather.most_gravity *
                  fabs(was->mover.floor_normal.x) * dt;
    return (Limit){fmax(fabs(own), top_speed(step)) + pull + fabs(was->impulse.x) +
                       fabs(was->inherited),
                   fmax(-was->mover.velocity.y, 0), fmax(was->mover.velocity.y, 0) + gain};
}

static void allow(Limit *limit, double sideways, double up, double down)
{
    *limit = (Limit){fmax(limit->sideways, sideways), fmax(limit->up, up), fmax(limit->down, down)};
}

static void allow_jumps(const Step *step, Limit *limit)
{
    const SureTuning *tuning = &step->rules->tuning;
    uint32_t events = step->result->events;
    if (events & SURE_EVENT_WALL_JUMP) {
        allow(limit, tuning->wall.jump_push, tuning->wall.jump_speed, 0);
    } else if (events & SURE_EVENT_AIR_JUMP) {
        allow(limit, 0, take_off_speed(step), 0);
    } else if (events & SURE_EVENT_JUMP) {
        double boost = tuning->jump.coyote_boost ? step->watch->hero.boost : 0;
        allow(limit, 0, take_off_speed(step) + tuning->jump.run_bonus + boost, 0);
    }
}

static void allow_dashes(const Step *step, Limit *limit)
{
    const SureTuning *tuning = &step->rules->tuning;
    const SureCharacter *was = &step->watch->hero;
    bool begins = step->result->events & SURE_EVENT_DASH;
    bool goes_on = step->hero->flags & SURE_CHARACTER_DASHING;
    if (goes_on) {
        double way = step->hero->dash_y;
        allow(limit, tuning->dash.speed, -way * tuning->dash.speed, way * tuning->dash.speed);
    } else if (begins) { // It ended at once, and left no word of its way.
        double vertical = tuning->dash.directions > 2 ? tuning->dash.speed : 0;
        allow(limit, tuning->dash.speed, vertical, vertical);
    }
    if (!goes_on && (begins || (was->flags & SURE_CHARACTER_DASHING))) {
        double left = tuning->dash.end_speed;
        if (left == SURE_UNSET) {
            left = fmin(top_speed(step), tuning->dash.speed);
        }
        double vertical = tuning->dash.directions > 2 ? left : 0;
        allow(limit, left, vertical, vertical + strongest_gravity(step) * step->rules->dt);
    }
}

static void allow_swimming(const Step *step, Limit *limit)
{
    const SureTuning *tuning = &step->rules->tuning;
    const SureCharacter *was = &step->watch->hero;
    if (!(was->doing & SURE_DOING_SWIM)) {
        return;
    }
    double gain = step->watch->gravity * step->watch->weather.most_gravity *
                  fmax(fabs(tuning->swim.gravity), 1) * step->rules->dt;
    if (step->result->move_events & SURE_MOVE_EVENT_STROKE) {
        allow(limit, 0, tuning->swim.stroke, 0);
    }
    double lift = tuning->swim.gravity < 0 ? gain : 0;
    allow(limit, 0, fmin(limit->up + lift, tuning->swim.speed),
          fmin(limit->down + gain, tuning->swim.speed));
}

// A grab draws the hands to the corner, and may stand off from a wall that leans by half the body's
// width. One that is scraped off at once shows only as a drop.
static void allow_ledges(const Step *step, Limit *limit)
{
    const SureTuning *tuning = &step->rules->tuning;
    const SureCharacter *was = &step->watch->hero;
    double rate = step->rules->tick_rate;
    unsigned began = step->hero->doing & ~(unsigned)was->doing;
    double reach = tuning->ledge.reach + LEDGE_SLACK;
    if (was->doing & SURE_DOING_HANG) {
        bool pulls = (was->doing & SURE_DOING_LEDGE_CLIMB) ||
                     (step->result->move_events & SURE_MOVE_EVENT_LEDGE_CLIMB);
        double slip = hypot(was->grip.x - was->facing * step->body->width / 2,
                            was->grip.y + step->body->height);
        double speed = pulls ? tuning->ledge.climb_speed : (slip + LEDGE_SLACK) * rate;
        if (step->hero->state == SURE_STATE_HANG) {
            *limit = (Limit){0, 0, 0};
        }
        allow(limit, speed, speed, speed);
    } else if (began & (SURE_DOING_HANG | SURE_DOING_LEDGE_DROP)) {
        allow(limit, (reach + step->body->width) * rate, reach * rate, reach * rate);
    }
}

// A glide and water cap a fall, whatever its speed was.
static void cap_fall(const Step *step, Limit *limit)
{
    const SureTuning *tuning = &step->rules->tuning;
    if (step->hero->state == SURE_STATE_GLIDE) {
        limit->down = fmin(limit->down, tuning->glide.speed);
    } else if (step->hero->state == SURE_STATE_SWIM && step->watch->hero.state == SURE_STATE_SWIM &&
               !step->result->events) {
        limit->down = fmin(limit->down, tuning->swim.speed);
    }
}

// What the controller can have asked of the mover.
static Limit own_motion(const Step *step)
{
    const SureTuning *tuning = &step->rules->tuning;
    const SureCharacter *was = &step->watch->hero;
    double dt = step->rules->dt;
    Limit limit = running_and_falling(step);
    allow_jumps(step, &limit);
    allow_dashes(step, &limit);
    allow_swimming(step, &limit);
    allow_ledges(step, &limit);
    if ((step->result->events & SURE_EVENT_CLIMB) || (was->flags & SURE_CHARACTER_CLIMBING)) {
        double speed = tuning->ladder.speed;
        allow(&limit, speed, speed + LADDER_TOP_REACH / dt, speed);
    }
    if ((was->doing & SURE_DOING_DIVE) || (step->result->move_events & SURE_MOVE_EVENT_DIVE)) {
        allow(&limit, 0, 0, tuning->dive.speed);
    }
    cap_fall(step, &limit);
    Extent wind = step->watch->weather.wind;
    return (Limit){(limit.sideways + fmax(-wind.left, wind.right)) * dt, (limit.up - wind.top) * dt,
                   (limit.down + wind.bottom) * dt};
}

// How far the platforms that the body can have touched move in a tick, all together.
static double platform_travel(const Step *step, Limit own)
{
    double margin = step_distance(step) + own.sideways + own.up + own.down + ALWAYS_TOLERANCE;
    if ((step->watch->hero.doing | step->hero->doing) & (SURE_DOING_HANG | SURE_DOING_LEDGE_DROP)) {
        margin +=
            step->body->width + step->rules->tuning.ledge.reach; // Hands reach past a round body.
    }
    double travel = 0;
    for (int i = 0; i < step->oracle->count; i++) {
        const OraclePiece *piece = &step->oracle->pieces[i];
        if (plan_moves(&piece->shape) && step_platform_is_near(step, piece, margin)) {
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
        // One who was on a ledge, or ends at a wall, has no run to owe it to.
        bool hung = (step->watch->hero.doing | step->hero->doing) &
                    (SURE_DOING_HANG | SURE_DOING_LEDGE_DROP);
        limit->sideways += fmin(
            hung || (step->after->flags & SURE_MOVER_ON_WALL) ? INFINITY : fabs(step->after->lead),
            body->width / 2);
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
        extend_every_way(&limit, STEP_MOST_SQUEEZE * platforms);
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

double step_own_reach(const Step *step)
{
    Limit limit = own_motion(step);
    limit.down += fmax(step->body->snap, step->body->step_up);
    add_assists(step, &limit);
    return hypot(limit.sideways, fmax(limit.up, limit.down));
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
