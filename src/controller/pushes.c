// Velocity that the hero did not make: impulses from the game, and the motion of a floor it left.
#include "base/exact.h"

#include "controller/moves.h"

void sure_pushes_clear(SureCharacter *hero)
{
    hero->impulse = (SureVec2){0, 0};
    hero->inherited = 0;
    hero->forced = 0;
    hero_clear_flags(hero, SURE_CHARACTER_PUSHED);
}

static SureVec2 inherited_part(const SureRules *rules, SureVec2 velocity)
{
    double upward = real_min(velocity.y, 0);
    switch (rules->tuning.jump.inherit) {
    case SURE_INHERIT_ALL:
        return velocity;
    case SURE_INHERIT_UPWARD:
        return (SureVec2){0, upward};
    case SURE_INHERIT_NOT_DOWNWARD:
        return (SureVec2){velocity.x, upward};
    default:
        return (SureVec2){0, 0};
    }
}

SureVec2 sure_pushes_kept(const SureRules *rules, SureVec2 velocity, bool drops)
{
    SureVec2 kept = inherited_part(rules, velocity);
    if (drops && velocity.y > 0) {
        kept.y = velocity.y; // or what it dropped from would overtake it, and catch it again
    }
    return kept;
}

void sure_pushes_inherit(SureCharacter *hero, SureVec2 velocity)
{
    hero->mover.velocity.x += velocity.x;
    hero->mover.velocity.y += velocity.y;
    hero->inherited += velocity.x;
    hero->impulse.y += real_min(velocity.y, 0);
    hero->flags |= SURE_CHARACTER_PUSHED;
}

static double unless_blocked(double push, unsigned contacts)
{
    return contacts & wall_flag(push) ? 0 : push;
}

static bool is_on_still_ice(const SureStep *step)
{
    const SureMover *mover = &step->hero->mover;
    SureFloor floor;
    return (mover->flags & (SURE_MOVER_SLIPPERY | SURE_MOVER_RIDING)) == SURE_MOVER_SLIPPERY &&
           sure_mover_floor(mover, step->world, step->tick, &floor) && floor.surface.friction < 1;
}

void sure_pushes_after_move(const SureStep *step)
{
    SureCharacter *hero = step->hero;
    SureMover *mover = &hero->mover;
    hero->impulse.x = unless_blocked(hero->impulse.x, mover->flags);
    hero->inherited = unless_blocked(hero->inherited, mover->flags);
    if (step->internal.force.x == 0 || hero->impulse.x == 0) {
        hero->forced = 0;
    }
    if (hero_on_floor(hero)) {
        // The new floor carries the hero now. At a wall the mover has taken the speed already, and
        // on ice it becomes the hero's own, to skid with.
        if (!(mover->flags & SURE_MOVER_ON_WALL) && !is_on_still_ice(step)) {
            mover->velocity.x -= hero->inherited;
        }
        hero->inherited = 0;
    }
    // No more of a vertical impulse is left than the hero still has.
    bool same_way = hero->impulse.y * mover->velocity.y > 0;
    hero->impulse.y = same_way ? within_limit(hero->impulse.y, fabs(mover->velocity.y)) : 0;
    if (hero->impulse.x == 0 && hero->impulse.y == 0 && hero->inherited == 0) {
        sure_pushes_clear(hero);
    }
}

static bool is_usable_speed(SureVec2 velocity)
{
    return fabs(velocity.x) <= SURE_MAX_SPEED && fabs(velocity.y) <= SURE_MAX_SPEED;
}

static void add_vertical_impulse(SureCharacter *hero, double impulse)
{
    double *speed = &hero->mover.velocity.y;
    if (impulse < 0) {
        hero_end_coyote_time(hero);
        if (*speed > 0) {
            *speed = 0;
            hero->impulse.y = 0;
        }
    }
    if (impulse != 0) {
        hero->jump_hold = 0;
    }
    *speed = within_limit(*speed + impulse, SURE_MAX_SPEED);
    if (*speed < 0) {
        double left = within_limit(hero->impulse.y + impulse, -*speed);
        hero->impulse.y = real_min(left, 0);
    } else if (impulse > 0) {
        hero->impulse.y = *speed;
    }
}

bool sure_character_impulse(SureCharacter *hero, SureVec2 velocity)
{
    if (!is_usable_speed(velocity)) {
        return false;
    }
    SureGravity frame = sure_frame_pause(hero);
    SureGravity gravity = sure_frame_enter(hero);
    velocity = between_frames(velocity, frame, gravity);
    if (hero->doing & SURE_DOING_HANG) {
        hero->doing |= SURE_DOING_LEDGE_DROP;
    }
    hero_interrupt(hero);
    if (hero->flags & (SURE_CHARACTER_DASHING | SURE_CHARACTER_CLIMBING)) {
        hero_clear_flags(hero, SURE_CHARACTER_CLIMBING);
        hero_stop_dashing(hero);
        hero->mover.velocity = (SureVec2){hero->inherited, 0};
    }
    hero->mover.velocity.x = within_limit(hero->mover.velocity.x + velocity.x, SURE_MAX_SPEED);
    hero->impulse.x = within_limit(hero->impulse.x + velocity.x, SURE_MAX_SPEED);
    add_vertical_impulse(hero, velocity.y);
    hero->flags |= SURE_CHARACTER_PUSHED | SURE_CHARACTER_STRUCK;
    sure_frame_leave(hero, gravity);
    sure_frame_resume(hero, frame);
    return true;
}

bool sure_character_launch(SureCharacter *hero, SureVec2 velocity)
{
    if (!is_usable_speed(velocity)) {
        return false;
    }
    sure_pushes_clear(hero);
    hero->mover.velocity = (SureVec2){0, 0};
    hero->wall_lock = 0;
    hero->jump_hold = 0;
    if (hero->launch_lock > hero->lock) {
        hero->lock = hero->launch_lock;
    }
    return sure_character_impulse(hero, velocity);
}
