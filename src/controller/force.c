// A steady force from a game's own move.
#include "base/exact.h"

#include "controller/moves.h"

bool sure_step_force(SureStep *step, SureVec2 acceleration)
{
    SureVec2 total = vec_add(step->internal.force, acceleration);
    double most = SURE_MAX_SPEED * step->rules->tick_rate;
    if (!(fabs(total.x) <= most && fabs(total.y) <= most)) {
        return false;
    }
    step->internal.force = total;
    step->internal.done |= DONE_FORCE;
    return true;
}

// What a force adds is an impulse, so running leaves it alone and letting go of jump does not cut
// it. Drag spares the `forced` part until the force stops.
SURE_NOINLINE void sure_force_apply(SureStep *step)
{
    SureCharacter *hero = step->hero;
    SureVec2 *velocity = &hero->mover.velocity;
    if (step->steered) {
        return;
    }
    SureVec2 gain = vec_scale(step->internal.force, step->rules->dt);
    gain.x = within_limit(hero->impulse.x + gain.x, SURE_MAX_SPEED) - hero->impulse.x;
    *velocity = vec_add(*velocity, gain);
    hero->impulse.x += gain.x;
    hero->forced += gain.x;
    if (velocity->y < 0 && gain.y < 0) {
        hero->impulse.y = real_max(velocity->y, real_min(hero->impulse.y, 0) + gain.y);
    }
    if (step->rules->tuning.fall.integration == SURE_GRAVITY_EXACT) {
        step->internal.lag += gain.y / 2;
    }
    hero->flags |= SURE_CHARACTER_PUSHED;
}
