// The stages that set vertical speed: the jump, and the fall.
#ifndef SURE_CONTROLLER_JUMP_H
#define SURE_CONTROLLER_JUMP_H

#include "controller/moves.h"

enum {
    ANY_JUMP_BUTTON = SURE_BUTTON_JUMP | SURE_BUTTON_UP_JUMP
};

// Counts the buffer down, and says whether a jump is wanted on this tick.
SURE_INLINE bool jump_is_wanted(const SureStep *step, bool climbing)
{
    SureCharacter *hero = step->hero;
    // A ladder can be grabbed again at once, so only a fresh press leaves it.
    bool hops = step->rules->tuning.jump.buffer_mode == SURE_BUFFER_HELD && !climbing;
    if ((step->held & ANY_JUMP_BUTTON) && ((step->pressed & ANY_JUMP_BUTTON) || hops)) {
        hero->buffer = step->rules->internal.buffer;
        return true;
    }
    if (hero->buffer == 0) {
        return false;
    }
    hero->buffer--;
    return true;
}

SURE_INLINE void take_off(SureStep *step, bool plain, double speed, uint32_t kind)
{
    SureCharacter *hero = step->hero;
    if (!plain) {
        if (hero->flags & SURE_CHARACTER_CLIMBING) {
            hero_clear_flags(hero, SURE_CHARACTER_CLIMBING);
            hero->mover.velocity.x = step->axis * step->run_speed;
        }
        sure_dash_end(hero, step->rules);
        step->steered = false;
        // A jump never slows a hero whom a spring is already throwing faster.
        speed = speed > -hero->impulse.y ? speed : -hero->impulse.y;
        if (step->rules->tuning.jump.cut_mode == SURE_CUT_ONCE) {
            hero->flags |= SURE_CHARACTER_CAN_CUT;
        }
    }
    hero->mover.velocity.y = -speed;
    hero->coyote = 0;
    hero->buffer = 0;
    step->result->events |= SURE_EVENT_JUMP | kind;
    if (!(step->pressed & ANY_JUMP_BUTTON)) {
        step->result->helped |= SURE_HELPED_BUFFER;
    }
}

SURE_INLINE void refill_coyote(const SureStep *step, bool climbing)
{
    SureCharacter *hero = step->hero;
    if (hero_on_floor(hero) || climbing) {
        // Being thrown off a floor earns no coyote time.
        hero->coyote = climbing || hero->mover.velocity.y >= 0 ? step->rules->internal.coyote : 0;
    }
}

SURE_INLINE void stage_jump(SureStep *step, bool plain)
{
    SureCharacter *hero = step->hero;
    const SureRules *rules = step->rules;
    bool climbing = !plain && (hero->flags & SURE_CHARACTER_CLIMBING);
    bool supported = hero_on_floor(hero) || climbing;
    bool forgiven = !supported && hero->coyote > 0;
    hero->coyote -= forgiven;
    refill_coyote(step, climbing);
    if (!jump_is_wanted(step, climbing)) {
        return;
    }
    if (supported || forgiven) {
        take_off(step, plain, rules->internal.jump_speed, 0);
        step->result->helped |= forgiven ? SURE_HELPED_COYOTE : 0;
    } else if (!plain && sure_wall_jump(step)) {
        take_off(step, plain, rules->tuning.wall.jump_speed, SURE_EVENT_WALL_JUMP);
    } else if ((step->pressed & ANY_JUMP_BUTTON) &&
               hero->air_jumps_used < rules->tuning.jump.air_jumps) {
        hero->air_jumps_used++;
        take_off(step, plain, rules->internal.jump_speed, SURE_EVENT_AIR_JUMP);
    }
}

SURE_INLINE void cut_jump(const SureStep *step, bool plain)
{
    SureCharacter *hero = step->hero;
    double speed = hero->mover.velocity.y;
    if ((step->held & ANY_JUMP_BUTTON) || !(speed < 0)) {
        return;
    }
    SureCutMode mode = step->rules->tuning.jump.cut_mode;
    if (!plain && mode == SURE_CUT_ONCE) {
        if (!(hero->flags & SURE_CHARACTER_CAN_CUT)) {
            return;
        }
        hero_clear_flags(hero, SURE_CHARACTER_CAN_CUT);
    } else if (mode == SURE_CUT_ON_RELEASE && !(step->released & ANY_JUMP_BUTTON)) {
        return;
    }
    speed *= step->rules->tuning.jump.cut;
    bool thrown = !plain && hero->impulse.y < speed;
    hero->mover.velocity.y = thrown ? hero->impulse.y : speed;
}

SURE_INLINE void add_gravity(SureStep *step, bool plain)
{
    if (plain) {
        double speed = step->hero->mover.velocity.y + step->rules->internal.gravity_step;
        step->hero->mover.velocity.y = speed < step->max_fall_speed ? speed : step->max_fall_speed;
    } else {
        sure_gravity_apply(step);
    }
}

SURE_INLINE void stage_fall(SureStep *step, bool plain)
{
    if (step->steered) {
        return;
    }
    if (step->rules->tuning.fall.integration != SURE_GRAVITY_FIRST) {
        cut_jump(step, plain);
        add_gravity(step, plain);
        return;
    }
    // Gravity that comes before a jump is overwritten by it, which is the same as skipping it.
    if (!(step->result->events & SURE_EVENT_JUMP)) {
        add_gravity(step, plain);
    }
    cut_jump(step, plain);
}

#endif
