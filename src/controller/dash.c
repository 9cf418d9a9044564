// The dash: a short, level burst that ignores gravity and steering.
#include "base/exact.h"

#include "controller/moves.h"

void sure_dash_end(SureCharacter *hero, const SureRules *rules)
{
    if (hero->flags & SURE_CHARACTER_DASHING) {
        hero_clear_flags(hero, SURE_CHARACTER_DASHING);
        hero->dash = 0;
        hero->dash_cooldown = rules->internal.dash_cooldown;
        hero->mover.velocity.x = within_limit(hero->mover.velocity.x, rules->tuning.run.speed);
    }
}

static void start_dash(SureStep *step)
{
    SureCharacter *hero = step->hero;
    face_the_axis(step);
    sure_pushes_clear(hero);
    hero_clear_flags(hero, SURE_CHARACTER_CLIMBING);
    hero->flags |= SURE_CHARACTER_DASHING;
    hero->dash = step->rules->internal.dash;
    hero->dashes_used++;
    hero->wall_lock = 0;
    step->result->events |= SURE_EVENT_DASH;
}

SURE_EXTERN_INLINE void sure_step_dash(SureStep *step)
{
    SureCharacter *hero = step->hero;
    const SureTuning *tuning = &step->rules->tuning;
    if (hero->dash == 0 || (hero->mover.flags & wall_flag(hero->facing)) ||
        tuning->dash.speed == 0) {
        sure_dash_end(hero, step->rules);
    }
    if (hero->dash_cooldown > 0) {
        hero->dash_cooldown--;
    } else if ((step->pressed & SURE_BUTTON_DASH) && tuning->dash.speed > 0 && hero->dash == 0 &&
               hero->dashes_used < tuning->dash.count) {
        start_dash(step);
    }
    if (hero->dash > 0) {
        SURE_ASSERT(tuning->dash.speed > 0);
        hero->dash--;
        hero->mover.velocity = (SureVec2){hero->facing * tuning->dash.speed, 0};
        step->steered = true;
    }
}
