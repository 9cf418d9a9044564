// The stage that hands the hero to the mover, and passes velocity between hero and moving floor.
#include "base/exact.h"

#include "controller/moves.h"
#include "mover/drift.h"

static bool asks_to_drop(const SureStep *step)
{
    return (step->held & SURE_BUTTON_DOWN) &&
           (step->rules->tuning.fall.drop_through || (step->hero->flags & SURE_CHARACTER_CLIMBING));
}

// Takes a body off its floor before it moves. One that is trapped stays so.
static void leave_floor(SureMover *mover)
{
    *mover = (SureMover){.position = mover->position,
                         .velocity = mover->velocity,
                         .flags = mover->flags & MOVER_TRAPPED};
}

// Under exact integration the body covers the tick at its average speed, which is `lag` less than
// the speed that it ends with. Otherwise the lag is 0. `borne` and the result are as for
// sure_move_adrift.
SURE_INLINE double move_hero_borne(const SureStep *step, double borne)
{
    SureCharacter *hero = step->hero;
    unsigned options = asks_to_drop(step) ? SURE_MOVE_DROP : 0;
    double final = hero->mover.velocity.y;
    double average = final - step->internal.lag;
    hero->mover.velocity.y = average;
    borne = sure_move_adrift(&hero->mover, hero_body(hero, step->rules), step->world, step->tick,
                             options, step->world->situation.drift, borne, &step->result->move);
    if (step->internal.lag != 0 && !hero_on_floor(hero)) {
        double left = hero->mover.velocity.y;
        hero->mover.velocity.y = left == average ? final : left + step->internal.lag;
    }
    return borne;
}

SURE_INLINE void move_hero(const SureStep *step)
{
    (void)move_hero_borne(step, 0);
}

// The part of the tick that a hero flew before landing, if the floor was the first thing it met.
// It equals the contact's time but for rounding, and replays hold it to this very rounding.
static double part_flown(const SureStep *step, const SureMover *start)
{
    const SureMoveResult *move = &step->result->move;
    if (move->contact_count == 0 || move->contacts[0].side != SURE_SIDE_FLOOR) {
        return 1;
    }
    SureVec2 at = move->contacts[0].position;
    double flown = fabs(at.x - start->position.x) + fabs(at.y - start->position.y);
    double speed = fabs(start->velocity.x) + fabs(start->velocity.y - step->internal.lag);
    double whole = speed * step->rules->dt;
    return flown < whole ? flown / whole : 1;
}

static bool met_moving_floor(const SureStep *step)
{
    const SureMoveResult *move = &step->result->move;
    for (int i = 0; i < move->contact_count; i++) {
        const Item *item = world_item(step->world, move->contacts[i].piece.id);
        if (move->contacts[i].side == SURE_SIDE_FLOOR && item && item_moves(item)) {
            return true;
        }
    }
    return false;
}

// A moving floor carries the hero from the instant of landing, so inherited motion must stop at
// that instant, or each jump would creep forward. So the tick of such a landing is made again,
// without the part of that motion that came after it. That ends where sure_move_adrift would but
// for rounding, which replays hold it to.
static void move_with_inherited_motion(const SureStep *step)
{
    SureCharacter *hero = step->hero;
    SureMover start = hero->mover;
    move_hero(step);
    if (!(hero->mover.flags & SURE_MOVER_RIDING)) {
        if (!hero_on_floor(hero) && met_moving_floor(step)) { // and went on over its edge
            hero->mover = start;
            hero->inherited = move_hero_borne(step, hero->inherited);
        }
        return;
    }
    double excess = hero->inherited * (1 - part_flown(step, &start));
    hero->mover = start;
    hero->mover.velocity.x -= excess;
    move_hero(step);
    if (hero_on_floor(hero)) {
        hero->inherited -= excess;
    } else { // it reaches an edge or a slope, and only at full speed
        hero->mover = start;
        hero->inherited = move_hero_borne(step, hero->inherited);
    }
}

// Notes the rise of what the hero has left without jumping, for a jump in coyote time.
static void remember_boost(const SureStep *step, SureVec2 kept)
{
    if (step->rules->tuning.jump.coyote_boost && step->hero->coyote > 0 && kept.y < 0) {
        step->hero->boost = -kept.y;
    }
}

// A floor's motion counts once in a tick: it carries the hero, or it is in the hero's velocity.
static void move_from_moving_floor(const SureStep *step)
{
    SureCharacter *hero = step->hero;
    bool rises = hero->mover.velocity.y < 0;
    bool drops = !rises && asks_to_drop(step) && (hero->mover.flags & SURE_MOVER_ON_ONE_WAY);
    SureVec2 kept = sure_pushes_kept(step->rules, floor_velocity(step), drops);
    if (rises) {
        // Off the floor from the start, even if a sinking one leaves the jump no upward speed.
        leave_floor(&hero->mover);
        if (!step->steered) {
            sure_pushes_inherit(hero, kept);
        }
        move_with_inherited_motion(step); // a slope ahead may catch it again at once
        return;
    }
    move_hero(step);
    if (hero->mover.flags & SURE_MOVER_ON_CEILING) {
        kept.y = real_max(kept.y, 0); // the ceiling has stopped the rise already
    }
    if (!hero_on_floor(hero)) {
        remember_boost(step, kept);
        if (!step->steered) {
            sure_pushes_inherit(hero, kept);
        }
    }
}

// What is left of a climber's own speed. Being blocked takes some away, and being pushed gives
// none.
static double unblocked_part(double left, double wanted)
{
    return real_clamp(left, real_min(wanted, 0), real_max(wanted, 0));
}

// A climber's velocity is relative to its ladder, as a walker's is to its floor.
static void move_with_ladder(const SureStep *step, SureVec2 ladder)
{
    SureCharacter *hero = step->hero;
    SureVec2 own = hero->mover.velocity;
    SureVec2 carry = vec_sub(ladder, floor_velocity(step));
    if (hero_on_floor(hero) && own.y + carry.y >= 0) {
        hero->mover.velocity = vec_add(own, carry); // the mover adds the floor's part
        move_hero(step);
    } else {
        leave_floor(&hero->mover);
        hero->mover.velocity = vec_add(own, ladder);
        carry = (SureVec2){move_hero_borne(step, ladder.x), ladder.y};
        hero->inherited = 0;
    }
    SureVec2 left = vec_sub(hero->mover.velocity, carry);
    hero->mover.velocity.x = unblocked_part(left.x, own.x);
    hero->mover.velocity.y = hero_on_floor(hero) ? 0 : unblocked_part(left.y, own.y);
}

// Carries a climber, or passes its ladder's velocity to one who has let go. True when it has moved
// the hero.
SURE_NOINLINE static bool follow_ladder(const SureStep *step)
{
    SureCharacter *hero = step->hero;
    SureVec2 ladder = sure_ladder_velocity(step);
    if (vec_is_zero(ladder)) {
        return false;
    }
    if (hero->flags & SURE_CHARACTER_CLIMBING) {
        move_with_ladder(step, ladder);
        return true;
    }
    if (!hero_on_floor(hero) && !step->steered) {
        bool drops = (step->held & SURE_BUTTON_DOWN) && hero->mover.velocity.y >= 0;
        SureVec2 kept = sure_pushes_kept(step->rules, ladder, drops);
        remember_boost(step, kept);
        sure_pushes_inherit(hero, kept);
    }
    return false;
}

SURE_NOINLINE static void move_with_ledge(const SureStep *step)
{
    const SureMover *mover = &step->hero->mover;
    SureVec2 velocity = vec_add(mover->velocity, step->world->situation.drift);
    SureVec2 aim = vec_along(mover->position, velocity, step->rules->dt);
    move_hero(step);
    sure_ledge_after_move(step, aim);
}

SURE_INLINE void move_with_support(const SureStep *step)
{
    const SureCharacter *hero = step->hero;
    if (step->internal.ladder_may_move && follow_ladder(step)) {
        return;
    }
    if (hero->doing & SURE_DOING_HANG) {
        move_with_ledge(step);
    } else if (hero->mover.flags & SURE_MOVER_RIDING) {
        move_from_moving_floor(step);
    } else if (hero->inherited != 0) {
        move_with_inherited_motion(step);
    } else {
        move_hero(step);
    }
}

SURE_EXTERN_INLINE void sure_step_move(SureStep *step)
{
    follow_any_turn(step);
    SureCharacter *hero = step->hero;
    SureVec2 start = hero->mover.position;
    if (step->internal.done & DONE_FORCE) {
        sure_force_apply(step);
    }
    move_with_support(step);
    if (hero_is_trapped(hero)) {
        sure_pushes_clear(hero);
        hero->mover.velocity = (SureVec2){0, 0};
    } else if (hero->flags & SURE_CHARACTER_DASHING) {
        // A corner or a slant may shift a dash, but does not throw it.
        if (!(hero->mover.velocity.y * hero->dash_y > 0)) {
            hero->mover.velocity.y = 0;
        }
    } else if (step->internal.at_ladder_top) {
        sure_ladder_step_off(step);
    } else if ((step->internal.asked & ASKED_CLIMB) && step->result->move.zone_roles) {
        sure_ladder_reach(step, start);
    }
}
