// The stage that sets sideways speed.
#ifndef SURE_CONTROLLER_RUN_H
#define SURE_CONTROLLER_RUN_H

#include "controller/moves.h"

// The hero's own sideways speed after one more tick.
SURE_INLINE double steered_speed(const SureStep *step, const struct SureTraction *traction,
                                 double speed)
{
    double axis = step->axis;
    if (axis != 0) {
        face_the_axis(step);
        speed += axis * (axis * speed < 0 ? traction->turn : traction->gain);
        return within_limit(speed, fabs(axis) * step->run_speed);
    }
    double size = fabs(speed) * (1 - traction->friction) - traction->brake;
    if (!(size > 0 && size >= step->rules->tuning.run.stop_speed)) {
        return 0;
    }
    return speed < 0 ? -size : size;
}

// What that comes to when every rate is instant.
SURE_INLINE void run_instantly(const SureStep *step)
{
    face_the_axis(step);
    step->hero->mover.velocity.x = step->axis * step->run_speed;
}

// An instant change has no rate for a slippery floor to lessen, so it is given one.
static inline double slipping_rate(const SureRules *rules, double rate, double friction)
{
    if (rate == SURE_UNLIMITED && friction < 1) {
        rate = rules->tuning.run.slippery_grip * rules->dt;
    }
    return rate * friction;
}

static inline struct SureTraction traction_underfoot(const SureStep *step)
{
    const SureRules *rules = step->rules;
    struct SureTraction traction = rules->internal.traction[hero_on_floor(step->hero)];
    if (step->hero->mover.flags & SURE_MOVER_SLIPPERY) {
        SureFloor floor;
        sure_mover_floor(&step->hero->mover, step->world, step->tick, &floor);
        double friction = floor.surface.friction;
        traction.gain = slipping_rate(rules, traction.gain, friction);
        traction.turn = slipping_rate(rules, traction.turn, friction);
        traction.brake = slipping_rate(rules, traction.brake, friction);
        traction.friction *= friction;
        traction.drag *= friction;
    }
    return traction;
}

SURE_INLINE void stage_run(SureStep *step, bool plain)
{
    SureCharacter *hero = step->hero;
    double *speed = &hero->mover.velocity.x;
    if (plain) {
        *speed = steered_speed(step, &step->rules->internal.traction[hero_on_floor(hero)], *speed);
        return;
    }
    bool locked = hero->wall_lock > 0;
    hero->wall_lock -= locked;
    if (step->steered) {
        return;
    }
    struct SureTraction traction = traction_underfoot(step);
    double own = *speed - hero->impulse.x - hero->inherited;
    if (!locked) {
        own = steered_speed(step, &traction, own);
    }
    hero->impulse.x -= within_limit(hero->impulse.x, traction.drag);
    *speed = own + hero->impulse.x + hero->inherited;
}

#endif
