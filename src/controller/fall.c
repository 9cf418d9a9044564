// The stage that cuts a released jump short and adds gravity, which may change along an arc:
// lighter at the top, heavier on the way down.
#include "base/exact.h"

#include "controller/moves.h"

// A range of vertical speeds over which gravity is constant.
typedef struct GravityBand {
    double gravity; // px/s^2
    double end;     // the speed at which the next band starts
} GravityBand;

typedef struct GravityCurve {
    double rising, falling; // px/s^2
    double hang_speed, hang_factor;
    double cap;
} GravityCurve;

// A hero who rises no more than this faster than its impulse, in px/s, is not rising in a jump.
#define JUMP_LEAST_RISE 1e-6

static bool rises_in_a_jump(const SureCharacter *hero)
{
    return hero->mover.velocity.y < hero->impulse.y - JUMP_LEAST_RISE;
}

SURE_INLINE GravityCurve gravity_curve(const SureStep *step)
{
    const SureTuning *tuning = &step->rules->tuning;
    bool hangs = (step->held & ANY_JUMP_BUTTON) && !(step->hero->flags & SURE_CHARACTER_THROWN);
    GravityCurve curve = {
        .rising = tuning->fall.gravity * step->gravity_scale,
        .hang_speed = hangs ? tuning->jump.hang_speed : 0,
        .hang_factor = tuning->jump.hang_gravity,
        .cap = step->max_fall_speed,
    };
    curve.falling = curve.rising * tuning->fall.multiplier;
    if (step->hero->mover.velocity.y < 0 && !(step->held & ANY_JUMP_BUTTON) &&
        rises_in_a_jump(step->hero)) {
        curve.rising *= tuning->jump.release_gravity;
    }
    // A move that has slowed the fall, such as a wall slide, outranks a fast fall.
    bool slowed = curve.cap < tuning->fall.max_speed || (step->internal.asked & ASKED_GLIDE);
    if (tuning->fall.fast_speed > 0 && (step->held & SURE_BUTTON_DOWN) && !slowed) {
        curve.falling *= tuning->fall.fast_multiplier;
        curve.cap = real_max(curve.cap, tuning->fall.fast_speed);
    }
    if (step->hero->impulse.y > curve.cap && !slowed) {
        curve.cap = step->hero->impulse.y;
    }
    return curve;
}

SURE_INLINE GravityBand gravity_band(const GravityCurve *curve, double speed)
{
    if (speed < -curve->hang_speed) {
        return (GravityBand){curve->rising, -curve->hang_speed};
    }
    if (speed < 0) {
        return (GravityBand){curve->rising * curve->hang_factor, 0};
    }
    if (speed < curve->hang_speed) {
        return (GravityBand){curve->falling * curve->hang_factor, curve->hang_speed};
    }
    return (GravityBand){curve->falling, SURE_UNLIMITED};
}

// Follows the arc band by band for `time`, changing `*speed`, and returns the distance covered.
SURE_INLINE double follow_arc(const GravityCurve *curve, double *speed, double time)
{
    double distance = 0;
    while (*speed < curve->cap) {
        GravityBand band = gravity_band(curve, *speed);
        double end = real_min(band.end, curve->cap);
        double gain = band.gravity * time;
        if (!(*speed + gain > end)) {
            distance += (*speed + gain / 2) * time;
            *speed += gain;
            return distance;
        }
        double part = (end - *speed) / band.gravity;
        distance += (*speed + end) / 2 * part;
        time -= part;
        *speed = end;
    }
    *speed = curve->cap;
    return distance + curve->cap * time;
}

// An upward impulse is spent as gravity acts. A downward one lifts the cap until drag has worn it.
static double worn_impulse(const SureStep *step, double gained)
{
    double impulse = step->hero->impulse.y;
    double wear = impulse < 0 ? gained : step->rules->internal.traction[TRACTION_AIR].drag;
    return wear > 0 ? impulse - within_limit(impulse, wear) : impulse;
}

// `held` is the share of the tick for which the hero first keeps its speed.
SURE_INLINE void add_gravity(SureStep *step, double held)
{
    const SureRules *rules = step->rules;
    GravityCurve curve = gravity_curve(step);
    double before = step->hero->mover.velocity.y;
    double speed = before;
    double time = rules->dt * (1 - held);
    if (rules->tuning.fall.integration == SURE_GRAVITY_EXACT) {
        double average = follow_arc(&curve, &speed, time) * rules->tick_rate;
        if (held > 0) {
            average += before * held;
        }
        step->internal.lag = speed > before ? speed - average : 0;
    } else {
        speed += gravity_band(&curve, speed).gravity * time;
        speed = real_min(speed, curve.cap);
    }
    step->hero->mover.velocity.y = speed;
    if (step->hero->impulse.y != 0) {
        step->hero->impulse.y = worn_impulse(step, speed - before);
    }
}

SURE_INLINE void cut_jump(const SureStep *step)
{
    SureCharacter *hero = step->hero;
    double speed = hero->mover.velocity.y;
    if ((step->held & ANY_JUMP_BUTTON) || !(speed < 0)) {
        return;
    }
    SureCutMode mode = step->rules->tuning.jump.cut_mode;
    if (mode == SURE_CUT_ONCE) {
        if (!(hero->flags & SURE_CHARACTER_CAN_CUT)) {
            return;
        }
        hero_clear_flags(hero, SURE_CHARACTER_CAN_CUT);
    } else if (mode == SURE_CUT_ON_RELEASE && !(step->released & ANY_JUMP_BUTTON)) {
        return;
    }
    // The part of the rise that came from an impulse is never cut.
    const SureTuning *tuning = &step->rules->tuning;
    speed = real_max(speed * tuning->jump.cut, 0 - tuning->jump.cut_speed);
    hero->mover.velocity.y = real_min(hero->impulse.y, speed);
}

// Diving, swimming and the hold of a jump. True when one of them has taken gravity's place.
SURE_NOINLINE static bool falls_otherwise(SureStep *step)
{
    SureCharacter *hero = step->hero;
    bool met_roof =
        (hero->mover.flags & SURE_MOVER_ON_CEILING) && !(step->result->events & SURE_EVENT_JUMP);
    bool holds = hero->jump_hold > 0 && (step->held & ANY_JUMP_BUTTON) &&
                 hero->mover.velocity.y < 0 && !met_roof && !step->steered;
    hero->jump_hold = holds ? (uint16_t)(hero->jump_hold - 1) : 0;
    if (step->steered) {
        return true;
    }
    if (hero->doing & SURE_DOING_DIVE) {
        hero->mover.velocity.y = step->rules->tuning.dive.speed;
    } else if (hero->doing & SURE_DOING_SWIM) {
        sure_swim_fall(step);
    } else if (!holds) {
        return false;
    } else if (hero->jump_hold == 0) {
        add_gravity(step, step->rules->internal.last_hold_share);
    }
    return true;
}

SURE_NOINLINE bool sure_lands_in_time_to_jump(const SureStep *step)
{
    const SureCharacter *hero = step->hero;
    const SureBody *body = hero_body(hero, step->rules);
    if (hero->buffer == 0 || hero->mover.velocity.y < 0 || hero_is_trapped(hero)) {
        return false;
    }
    GravityCurve curve = gravity_curve(step);
    double time = hero->buffer * step->rules->dt;
    double speed = hero->mover.velocity.y + curve.falling * step->rules->dt / 2; // as a stepped arc
    SureVec2 fall = {0, follow_arc(&curve, &speed, time) + step->world->situation.drift.y * time};
    SureFilter floors = solids_of(body);
    if (!(step->held & SURE_BUTTON_DOWN) || !step->rules->tuning.fall.drop_through) {
        floors.roles = sure_filter_default().roles;
    }
    SureHit hit;
    return sure_world_cast_body(step->world, step->tick - 1, body, hero->mover.position, fall,
                                floors, &hit) &&
           is_floor_for(body, hit.normal);
}

SURE_EXTERN_INLINE void sure_step_fall(SureStep *step)
{
    if (((step->hero->doing | step->hero->jump_hold) && falls_otherwise(step)) || step->steered) {
        return;
    }
    if (step->rules->tuning.fall.integration != SURE_GRAVITY_FIRST) {
        cut_jump(step);
        add_gravity(step, 0);
        return;
    }
    // Gravity that comes before a jump is overwritten by it, which is the same as skipping it.
    if (!(step->result->events & SURE_EVENT_JUMP)) {
        add_gravity(step, 0);
    }
    cut_jump(step);
}
