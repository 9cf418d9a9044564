// The stage that starts jumps, with coyote time and the jump buffer.
#include "base/exact.h"

#include "controller/moves.h"

// Counts the buffer down, and says whether a jump is wanted on this tick.
static bool jump_is_wanted(const SureStep *step, bool climbing)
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

// `kind` is the event that comes with SURE_EVENT_JUMP, or 0.
static void take_off(SureStep *step, double speed, uint32_t kind)
{
    SureCharacter *hero = step->hero;
    if (hero->flags & SURE_CHARACTER_CLIMBING) {
        hero_clear_flags(hero, SURE_CHARACTER_CLIMBING);
        hero->mover.velocity.x = step->axis * step->run_speed;
    }
    sure_dash_end(hero, step->rules);
    step->steered = false;
    hero_clear_flags(hero, SURE_CHARACTER_THROWN);
    if (step->rules->tuning.jump.cut_mode == SURE_CUT_ONCE) {
        hero->flags |= SURE_CHARACTER_CAN_CUT;
    }
    // A jump never slows a hero whom a spring is already throwing faster.
    hero->mover.velocity.y = -real_max(speed, -hero->impulse.y);
    hero->coyote = 0;
    hero->buffer = 0;
    step->result->events |= SURE_EVENT_JUMP | kind;
    if (!(step->pressed & ANY_JUMP_BUTTON)) {
        step->result->helped |= SURE_HELPED_BUFFER;
    }
}

SURE_EXTERN_INLINE void sure_step_jump(SureStep *step)
{
    SureCharacter *hero = step->hero;
    const SureRules *rules = step->rules;
    bool climbing = hero->flags & SURE_CHARACTER_CLIMBING;
    bool supported = hero_on_floor(hero) || climbing;
    bool in_coyote_time = !supported && hero->coyote > 0;
    if (in_coyote_time) {
        hero->coyote--;
    } else if (supported) {
        bool thrown_off = !climbing && !(hero->mover.velocity.y >= 0);
        hero->coyote = thrown_off ? 0 : rules->internal.coyote;
    }
    if (!jump_is_wanted(step, climbing) || hero_is_trapped(hero)) {
        return;
    }
    if (climbing || (supported && !(hero->flags & SURE_CHARACTER_THROWN))) {
        take_off(step, rules->internal.jump_speed, 0);
    } else if (in_coyote_time) {
        take_off(step, rules->internal.jump_speed, 0);
        step->result->helped |= SURE_HELPED_COYOTE;
    } else if (sure_wall_jump(step)) {
        take_off(step, rules->tuning.wall.jump_speed, SURE_EVENT_WALL_JUMP);
    } else if ((step->pressed & ANY_JUMP_BUTTON) &&
               hero->air_jumps_used < rules->tuning.jump.air_jumps) {
        hero->air_jumps_used++;
        take_off(step, rules->internal.jump_speed, SURE_EVENT_AIR_JUMP);
    }
}
