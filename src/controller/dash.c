// The dash: a short, level burst that ignores gravity and steering.
#include "base/exact.h"

#include "controller/moves.h"

// A dash that a wall stops within this many px has gone nowhere.
#define DASH_LEAST_DISTANCE 1.0

void sure_dash_end(SureCharacter *hero, const SureRules *rules)
{
    if (hero->flags & SURE_CHARACTER_DASHING) {
        if (!(hero->flags & SURE_CHARACTER_REFILLED)) {
            hero->dash_cooldown = rules->internal.dash_cooldown;
        }
        hero_stop_dashing(hero);
        hero->mover.velocity.x = within_limit(hero->mover.velocity.x, rules->tuning.run.speed);
    }
}

// Whether the wall that a dashing body has met is only a corner that its head slips under.
SURE_NOINLINE static bool slips_under(const SureStep *step, const SureMover *mover, int direction)
{
    const SureBody *body = hero_body(step->hero, step->rules);
    SureVec2 past = {mover->position.x + direction * body->def.width / 2,
                     mover->position.y + body->def.corner_correction};
    return mover->velocity.x * direction > 0 && !(mover->flags & SURE_MOVER_ON_FLOOR) &&
           sure_body_fits(body, step->world, step->tick - 1, past);
}

SURE_INLINE bool wall_stops_dash(const SureStep *step, const SureMover *mover, int direction)
{
    return (mover->flags & wall_flag(direction)) && !slips_under(step, mover, direction);
}

// Tries the first tick of a dash, since a step or a ledge ahead may turn out to be no obstacle.
static bool dash_goes_nowhere(const SureStep *step, int direction)
{
    SureMover trial = step->hero->mover;
    SureVec2 start = trial.position;
    SureMoveResult move;
    trial.velocity = (SureVec2){direction * step->rules->tuning.dash.speed, 0};
    sure_move(&trial, hero_body(step->hero, step->rules), step->world, step->tick, 0, &move);
    if (!wall_stops_dash(step, &trial, direction)) {
        return false;
    }
    for (int i = 0; i < move.contact_count; i++) {
        const SureThing *thing = piece_thing(step->world, &move.contacts[i].piece);
        if (thing && (thing->by & SURE_BY_DASH) && move.contacts[i].side != SURE_SIDE_FLOOR) {
            return false; // it will break
        }
    }
    for (int i = 0; i < move.contact_count; i++) {
        const SureContact *contact = &move.contacts[i];
        if (contact->side == SURE_SIDE_WALL && contact->normal.x * direction < 0) {
            return fabs(contact->position.x - start.x) < DASH_LEAST_DISTANCE;
        }
    }
    return false;
}

// The way that a dash would go: -1 or 1, or 0 when it would go nowhere.
static int dash_direction(const SureStep *step)
{
    const SureCharacter *hero = step->hero;
    int direction = hero->facing < 0 ? -1 : 1;
    if (step->axis != 0) {
        direction = step->axis > 0 ? 1 : -1;
    }
    if (!dash_goes_nowhere(step, direction)) {
        return direction;
    }
    bool may_turn = step->axis == 0 && !hero_on_floor(hero);
    return may_turn && !dash_goes_nowhere(step, -direction) ? -direction : 0;
}

SURE_NOINLINE static void start_dash(SureStep *step)
{
    SureCharacter *hero = step->hero;
    int direction = hero_is_trapped(hero) ? 0 : dash_direction(step);
    if (direction == 0) {
        return;
    }
    hero->facing = (int8_t)direction;
    sure_pushes_clear(hero);
    hero_clear_flags(hero, SURE_CHARACTER_CLIMBING);
    hero->flags |= SURE_CHARACTER_DASHING;
    hero->dash = step->rules->internal.dash;
    hero->dashes_used++;
    hero->wall_lock = hero->lock = 0;
    step->result->events |= SURE_EVENT_DASH;
}

SURE_EXTERN_INLINE void sure_step_dash(SureStep *step)
{
    SureCharacter *hero = step->hero;
    const SureTuning *tuning = &step->rules->tuning;
    if (hero->dash == 0 || wall_stops_dash(step, &hero->mover, hero->facing) ||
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
