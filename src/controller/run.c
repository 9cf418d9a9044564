// The stage that sets sideways speed.
#include "base/exact.h"

#include "controller/moves.h"

// A speed after one more tick with no direction held.
SURE_INLINE double coasted_speed(const SureStep *step, const struct SureTraction *traction,
                                 double speed)
{
    double size = fabs(speed) * (1 - traction->friction) - traction->brake;
    if (!(size > 0 && size >= step->rules->tuning.run.stop_speed)) {
        return 0;
    }
    return copysign(size, speed);
}

// The hero's own sideways speed after one more tick.
SURE_INLINE double steered_speed(const SureStep *step, const struct SureTraction *traction,
                                 bool on_ice, double speed)
{
    double axis = step->axis;
    if (axis == 0) {
        return coasted_speed(step, traction, speed);
    }
    face_the_axis(step);
    bool turning = axis * speed < 0;
    double steered = speed + axis * (turning ? traction->turn : traction->gain);
    double limit = fabs(axis) * step->run_speed;
    if (fabs(speed) > limit && steered * speed > 0) {
        limit = real_max(limit,
                         fabs(speed) - step->rules->tuning.run.overspeed_braking * step->rules->dt);
        if (on_ice) {
            // An eased stick or a crouch lowers the limit, but only grip can take the speed away.
            limit = real_max(limit, fabs(coasted_speed(step, traction, speed)));
        }
    }
    return within_limit(steered, limit);
}

// A hero who slides no faster than this many ticks' pull stops at the bottom of a dip.
#define DIP_PULL_TICKS 3

// Whether a slow slide would cross onto a slope that pulls back, and so rock there for ever.
static bool settles_in_dip(const SureStep *step, double speed, double pull)
{
    if (speed * pull <= 0 || fabs(speed) > DIP_PULL_TICKS * fabs(pull)) {
        return false;
    }
    SureMover trial = step->hero->mover;
    trial.velocity = vec_make(speed, 0);
    sure_move(&trial, hero_body(step->hero, step->rules), step->world, step->tick, 0, NULL);
    return trial.floor_normal.x * pull < 0;
}

// The speed after one more tick of steering up a slope whose pull beats the acceleration. Turning
// may be stronger, but it only stops a slide: the hero stands, or the two would take turns.
static double stalled_speed(const SureStep *step, struct SureTraction traction, bool on_ice,
                            double speed, double pull)
{
    bool climbing = speed * pull < 0;
    traction.gain = traction.turn = climbing ? traction.gain : traction.turn;
    double next = steered_speed(step, &traction, on_ice, speed + pull);
    return climbing == (next * pull < 0) ? next : 0;
}

// The speed after one more tick on a slope that pulls. The pull adds to a run downhill, even past
// the top speed. Otherwise braking or steering has to beat it.
SURE_NOINLINE static double pulled_speed(const SureStep *step, struct SureTraction traction,
                                         bool on_ice, bool locked, double speed)
{
    double pull = step->rules->tuning.run.slope_pull * step->gravity_scale *
                  step->hero->mover.floor_normal.x * step->rules->dt;
    if (locked) {
        return step->hero->state == SURE_STATE_DASH ? speed : speed + pull; // as the dash left it
    }
    if (step->axis * pull > 0 && speed * pull >= 0) {
        double steered = steered_speed(step, &traction, on_ice, speed);
        return (fabs(steered) > fabs(speed) ? steered : speed) + pull;
    }
    if (step->axis == 0 && fabs(pull) > traction.brake) {
        // It does not stop at `run.stop_speed`, which one short tick's pull would never pass.
        speed = speed * real_max(1 - traction.friction, 0) + pull;
        speed -= within_limit(speed, traction.brake);
        return settles_in_dip(step, speed, pull) ? 0 : speed;
    }
    if (step->axis * pull < 0 && fabs(step->axis) * traction.gain < fabs(pull)) {
        return stalled_speed(step, traction, on_ice, speed, pull);
    }
    return steered_speed(step, &traction, on_ice, speed + pull);
}

// An instant change has no rate for a slippery floor to lessen, so it is given one.
static double slipping_rate(const SureRules *rules, double rate, double friction)
{
    if (rate == SURE_UNLIMITED && friction < 1) {
        rate = rules->tuning.run.slippery_grip * rules->dt;
    }
    return rate * friction;
}

SURE_INLINE struct SureTraction traction_underfoot(const SureStep *step, bool *on_ice)
{
    const SureRules *rules = step->rules;
    const SureCharacter *hero = step->hero;
    struct SureTraction traction =
        rules->internal.traction[hero_on_floor(hero) ? TRACTION_GROUND : TRACTION_AIR];
    if (hero->mover.flags & SURE_MOVER_SLIPPERY) {
        SureFloor floor;
        sure_mover_floor(&hero->mover, step->world, step->tick, &floor);
        double friction = floor.surface.friction;
        *on_ice = friction < 1;
        traction.gain = slipping_rate(rules, traction.gain, friction);
        traction.turn = slipping_rate(rules, traction.turn, friction);
        traction.brake = slipping_rate(rules, traction.brake, friction);
        traction.friction *= friction;
        traction.drag *= friction;
    }
    return traction;
}

// The sideways velocity is the sum of three parts. Steering changes the hero's own, drag wears
// down the impulse, and what was inherited from a moving floor stays until landing.
SURE_EXTERN_INLINE void sure_step_run(SureStep *step)
{
    SureCharacter *hero = step->hero;
    bool locked = hero->wall_lock | hero->lock;
    if (locked) {
        hero->wall_lock -= hero->wall_lock > 0;
        hero->lock -= hero->lock > 0;
    }
    if (step->steered) {
        return;
    }
    bool on_ice = false;
    struct SureTraction traction = traction_underfoot(step, &on_ice);
    bool pushed = hero->flags & SURE_CHARACTER_PUSHED;
    double own = pushed ? hero_own_speed(hero) : hero->mover.velocity.x;
    if (step->rules->internal.slopes_pull && hero->mover.floor_normal.x != 0) {
        own = pulled_speed(step, traction, on_ice, locked, own);
    } else if (!locked) {
        own = steered_speed(step, &traction, on_ice, own);
    }
    if (!pushed) {
        hero->mover.velocity.x = own + 0; // never -0
        return;
    }
    hero->impulse.x -= within_limit(hero->impulse.x - hero->forced, traction.drag);
    hero->mover.velocity.x = own + hero->impulse.x + hero->inherited;
}
