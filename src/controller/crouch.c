// Crouching: a shorter body and a slower run.
#include "base/exact.h"

#include "controller/moves.h"

// Down means a ladder first, then dropping through the floor, and only then a crouch.
static bool wants_to_crouch(const SureStep *step)
{
    const SureCharacter *hero = step->hero;
    const SureTuning *tuning = &step->rules->tuning;
    bool drops = tuning->fall.drop_through && (hero->mover.flags & SURE_MOVER_ON_ONE_WAY);
    return (step->held & SURE_BUTTON_DOWN) && tuning->crouch.height > 0 && hero_on_floor(hero) &&
           !(hero->flags & SURE_CHARACTER_CLIMBING) && !drops;
}

bool sure_crouch_is_next(const SureStep *step)
{
    return wants_to_crouch(step) && !hero_is_trapped(step->hero);
}

// A wide capsule has squarer corners when it is low, and may have to shift to make room for them.
// It stays standing where that would take it off its floor.
static bool make_room_to_crouch(const SureStep *step)
{
    SureMover low = step->hero->mover;
    if (!sure_mover_resize(&low, &step->rules->crouched, step->world, step->tick - 1) ||
        !(low.flags & SURE_MOVER_ON_FLOOR)) {
        return false;
    }
    step->hero->mover = low;
    return true;
}

SURE_EXTERN_INLINE void sure_step_crouch(SureStep *step)
{
    SureCharacter *hero = step->hero;
    const SureRules *rules = step->rules;
    if (!(step->held & SURE_BUTTON_DOWN) && !(hero->flags & SURE_CHARACTER_CROUCHED)) {
        return;
    }
    SureTick now = step->tick - 1;
    bool wanted = wants_to_crouch(step);
    if (!(hero->flags & SURE_CHARACTER_CROUCHED)) {
        if (!hero_on_floor(hero)) {
            step->internal.asked |= ASKED_CROUCH;
        } else if (wanted && !hero_is_trapped(hero) && make_room_to_crouch(step)) {
            hero->flags |= SURE_CHARACTER_CROUCHED;
            step->result->events |= SURE_EVENT_CROUCH;
        }
    } else if (!wanted && sure_body_fits(&rules->body, step->world, now, hero->mover.position)) {
        // Only where it is: a resize would shift a hero back out of a gap that it is crawling into.
        hero_clear_flags(hero, SURE_CHARACTER_CROUCHED);
        step->result->events |= SURE_EVENT_STAND;
    }
    if (hero->flags & SURE_CHARACTER_CROUCHED) {
        step->run_speed = rules->tuning.crouch.speed;
    }
}
