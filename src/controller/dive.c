// The dive: a press of down in the air falls at one speed, until a floor. The hero still steers.
#include "base/exact.h"

#include "controller/moves.h"

SURE_NOINLINE void sure_dive_start(const SureStep *step)
{
    SureCharacter *hero = step->hero;
    const unsigned busy = SURE_DOING_HANG | SURE_DOING_DIVE | SURE_DOING_SWIM;
    if (step->rules->tuning.dive.speed == 0 || step->steered || (hero->doing & busy) ||
        hero_on_floor(hero) || hero_is_trapped(hero)) {
        return;
    }
    hero->doing |= SURE_DOING_DIVE;
    hero->impulse.y = 0;
    hero->jump_hold = 0;
    hero_end_coyote_time(hero);
    report_move_event(step, SURE_MOVE_EVENT_DIVE);
}

void sure_dive_settle(const SureStep *step)
{
    SureCharacter *hero = step->hero;
    if (hero_on_floor(hero) || hero_is_trapped(hero) || (hero->doing & SURE_DOING_SWIM) ||
        step->rules->tuning.dive.speed == 0) {
        hero_stop_doing(hero, SURE_DOING_DIVE);
        report_move_event(step, SURE_MOVE_EVENT_DIVE_END); // even of one too short to be a state
    }
}
