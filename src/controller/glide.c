// The glide: holding jump slows a fall.
#include "base/exact.h"

#include "controller/moves.h"

SURE_EXTERN_INLINE void sure_glide(SureStep *step)
{
    const SureCharacter *hero = step->hero;
    double speed = step->rules->tuning.glide.speed;
    if (speed == SURE_UNLIMITED) {
        return;
    }
    // A press just before landing is a jump, which a slower fall would make too early.
    if (hero->buffer > 0 && hero->state != SURE_STATE_GLIDE && sure_lands_in_time_to_jump(step)) {
        return;
    }
    step->max_fall_speed = real_min(speed, step->max_fall_speed);
    step->internal.asked |= ASKED_GLIDE;
}
