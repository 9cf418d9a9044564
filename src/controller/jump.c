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

SURE_NOINLINE void sure_jump_take_off(SureStep *step, double speed, uint32_t kind)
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
    hero->jump_hold = step->rules->internal.jump_hold;
    hero->buffer = 0;
    hero_end_coyote_time(hero);
    step->result->events |= SURE_EVENT_JUMP | kind;
}

bool sure_step_jump_now(SureStep *step, double speed)
{
    SureCharacter *hero = step->hero;
    if (hero_is_trapped(hero) || !(speed >= 0 && speed <= SURE_MAX_SPEED)) {
        return false;
    }
    if (hero->doing & SURE_DOING_HANG) {
        sure_ledge_let_go(step);
    }
    hero_interrupt(hero);
    if (hero->flags & SURE_CHARACTER_CLIMBING) {
        step->internal.ladder_may_move = true;
    }
    sure_jump_take_off(step, speed > 0 ? speed : step->rules->internal.jump_speed, 0);
    if (!(step->held & ANY_JUMP_BUTTON)) {
        hero_protect_rise(hero);
    }
    step->internal.done |= DONE_JUMP;
    return true;
}

// What running adds to a jump from a floor, in px/s. Running into a wall adds nothing.
static double run_up_bonus(const SureStep *step)
{
    const SureTuning *tuning = &step->rules->tuning;
    double own = hero_own_speed(step->hero);
    double top = real_max(tuning->run.speed, tuning->run.sprint_speed);
    if (top == 0 || (step->hero->mover.flags & wall_flag(own))) {
        return 0;
    }
    return tuning->jump.run_bonus * real_min(fabs(own) / top, 1);
}

static bool flip_gravity(SureStep *step)
{
    static const SureGravity opposite[] = {[SURE_GRAVITY_DOWN] = SURE_GRAVITY_UP,
                                           [SURE_GRAVITY_UP] = SURE_GRAVITY_DOWN,
                                           [SURE_GRAVITY_LEFT] = SURE_GRAVITY_RIGHT,
                                           [SURE_GRAVITY_RIGHT] = SURE_GRAVITY_LEFT};
    if (!sure_character_turn(step->hero, step->rules, step->world, step->tick - 1,
                             opposite[step->hero->gravity])) {
        return false;
    }
    sure_frame_follow_turn(step);
    step->hero->buffer = 0;
    report_move_event(step, SURE_MOVE_EVENT_FLIP);
    return true;
}

static bool jump_from_floor(SureStep *step)
{
    SureCharacter *hero = step->hero;
    if (step->rules->tuning.jump.flips) {
        return flip_gravity(step);
    }
    double boost = hero->boost;
    double speed = step->rules->internal.jump_speed + run_up_bonus(step);
    sure_jump_take_off(step, speed + boost, 0);
    if (boost > 0) {
        hero->impulse.y = real_min(hero->impulse.y, -boost);
        hero->flags |= SURE_CHARACTER_PUSHED;
    }
    return true;
}

static bool jump_in_the_air(SureStep *step)
{
    SureCharacter *hero = step->hero;
    const SureRules *rules = step->rules;
    WallJump wall = sure_wall_jump(step);
    if (wall == WALL_JUMP_MADE) {
        sure_jump_take_off(step, rules->tuning.wall.jump_speed, SURE_EVENT_WALL_JUMP);
        return true;
    }
    if (wall == WALL_JUMP_WAITS || !(step->pressed & ANY_JUMP_BUTTON) ||
        hero->air_jumps_used >= rules->tuning.jump.air_jumps) {
        return false;
    }
    hero->air_jumps_used++;
    sure_jump_take_off(step, rules->internal.jump_speed, SURE_EVENT_AIR_JUMP);
    return true;
}

// The first of these that applies answers a wanted jump. Returns whether the hero jumped.
static bool answer_jump(SureStep *step, bool in_coyote_time)
{
    SureCharacter *hero = step->hero;
    if ((hero->doing & SURE_DOING_HANG) || (step->internal.done & DONE_JUMP)) {
        hero->buffer = 0; // the press has been used
        return false;
    }
    if (hero->doing & SURE_DOING_DIVE) {
        return false;
    }
    if (step->rules->tuning.swim.speed > 0 && sure_swim_jump(step)) {
        return step->result->events & SURE_EVENT_JUMP;
    }
    if (hero->flags & SURE_CHARACTER_CLIMBING) {
        sure_jump_take_off(step, step->rules->internal.jump_speed, 0);
        return true;
    }
    if (hero_on_floor(hero) && !(hero->flags & SURE_CHARACTER_THROWN)) {
        return jump_from_floor(step);
    }
    if (in_coyote_time) {
        step->result->helped |= SURE_HELPED_COYOTE;
        return jump_from_floor(step);
    }
    return jump_in_the_air(step);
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
    if (jump_is_wanted(step, climbing) && !hero_is_trapped(hero) &&
        answer_jump(step, in_coyote_time) && !(step->pressed & ANY_JUMP_BUTTON)) {
        step->result->helped |= SURE_HELPED_BUFFER;
    }
    if (in_coyote_time && hero->coyote == 0) {
        hero_end_coyote_time(hero);
    }
}
