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
    // A move that has slowed the fall, such as a wall slide, outranks a fast fall.
    bool slowed = curve.cap < tuning->fall.max_speed;
    if (tuning->fall.fast_speed > 0 && (step->held & SURE_BUTTON_DOWN) && !slowed) {
        curve.falling *= tuning->fall.fast_multiplier;
        curve.cap = real_max(curve.cap, tuning->fall.fast_speed);
    }
    if (step->hero->impulse.y > curve.cap && !slowed) {
        curve.cap = step->hero->impulse.y;
    }
    return curve;
}

static GravityBand gravity_band(const GravityCurve *curve, double speed)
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

SURE_INLINE void add_gravity(SureStep *step)
{
    const SureRules *rules = step->rules;
    GravityCurve curve = gravity_curve(step);
    double before = step->hero->mover.velocity.y;
    double speed = before;
    if (rules->tuning.fall.integration == SURE_GRAVITY_EXACT) {
        double average = follow_arc(&curve, &speed, rules->dt) * rules->tick_rate;
        step->internal.lag = speed > before ? speed - average : 0;
    } else {
        speed += gravity_band(&curve, speed).gravity * rules->dt;
        speed = real_min(speed, curve.cap);
    }
    step->hero->mover.velocity.y = speed;
    if (step->hero->impulse.y != 0) {
        step->hero->impulse.y = worn_impulse(step, speed - before);
    }
}

static void cut_jump(const SureStep *step)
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
    hero->mover.velocity.y = real_min(hero->impulse.y, speed * step->rules->tuning.jump.cut);
}

SURE_EXTERN_INLINE void sure_step_fall(SureStep *step)
{
    if (step->steered) {
        return;
    }
    if (step->rules->tuning.fall.integration != SURE_GRAVITY_FIRST) {
        cut_jump(step);
        add_gravity(step);
        return;
    }
    // Gravity that comes before a jump is overwritten by it, which is the same as skipping it.
    if (!(step->result->events & SURE_EVENT_JUMP)) {
        add_gravity(step);
    }
    cut_jump(step);
}
