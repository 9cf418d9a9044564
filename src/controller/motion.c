// The stage that hands the hero to the mover, and passes velocity between hero and moving floor.
#include "base/exact.h"

#include "controller/moves.h"

// Under exact integration the body covers the tick at its average speed, which is `lag` less than
// the speed that it ends with. Otherwise the lag is 0.
SURE_INLINE void move_hero(const SureStep *step)
{
    SureCharacter *hero = step->hero;
    bool may_drop =
        step->rules->tuning.fall.drop_through || (hero->flags & SURE_CHARACTER_CLIMBING);
    unsigned options = may_drop && (step->held & SURE_BUTTON_DOWN) ? SURE_MOVE_DROP : 0;
    double final = hero->mover.velocity.y;
    double average = final - step->internal.lag;
    hero->mover.velocity.y = average;
    sure_move(&hero->mover, hero_body(hero, step->rules), step->world, step->tick, options,
              &step->result->move);
    if (step->internal.lag > 0 && !hero_on_floor(hero)) {
        double left = hero->mover.velocity.y;
        hero->mover.velocity.y = left == average ? final : left + step->internal.lag;
    }
}

// A floor's motion counts once in a tick: it carries the hero, or it is in the hero's velocity.
static void move_from_moving_floor(const SureStep *step)
{
    SureCharacter *hero = step->hero;
    SureVec2 kept = sure_pushes_from_floor(step);
    if (hero->mover.velocity.y < 0) {
        // Off the floor from the start, even if a sinking one leaves the jump no upward speed.
        hero->mover =
            (SureMover){.position = hero->mover.position, .velocity = hero->mover.velocity};
        if (!step->steered) {
            sure_pushes_inherit(hero, kept);
        }
        move_hero(step);
        return;
    }
    move_hero(step);
    if (!hero_on_floor(hero) && !step->steered) {
        sure_pushes_inherit(hero, kept);
    }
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

// A moving floor carries the hero from the instant of landing, so inherited motion must stop at
// that instant, or each jump would creep forward. So the tick of such a landing is made again,
// without the part of that motion that came after it.
static void move_with_inherited_motion(const SureStep *step)
{
    SureCharacter *hero = step->hero;
    SureMover start = hero->mover;
    move_hero(step);
    if (!(hero->mover.flags & SURE_MOVER_RIDING)) {
        return;
    }
    double excess = hero->inherited * (1 - part_flown(step, &start));
    SureMover landed = hero->mover;
    SureMoveResult landing = step->result->move;
    hero->mover = start;
    hero->mover.velocity.x -= excess;
    move_hero(step);
    if (hero_on_floor(hero)) {
        hero->inherited -= excess;
    } else { // it reaches the very edge, and only at full speed
        hero->mover = landed;
        step->result->move = landing;
    }
}

SURE_EXTERN_INLINE void sure_step_move(SureStep *step)
{
    SureCharacter *hero = step->hero;
    if (hero->mover.flags & SURE_MOVER_RIDING) {
        move_from_moving_floor(step);
    } else if (hero->inherited != 0) {
        move_with_inherited_motion(step);
    } else {
        move_hero(step);
    }
    if (step->internal.at_ladder_top) {
        sure_ladder_step_off(step);
    }
    if (hero->mover.flags & (SURE_MOVER_STUCK | SURE_MOVER_CRUSHED)) {
        sure_pushes_clear(hero);
        hero->mover.velocity = (SureVec2){0, 0};
    }
}
