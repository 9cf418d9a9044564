// Handing a hero to the mover when exact integration or a moving floor is involved.
#include "base/exact.h"

#include "controller/moves.h"

// For an exact arc the body covers the tick at its average speed, and ends it at its final one.
static void sweep_exactly(const SureStep *step)
{
    SureCharacter *hero = step->hero;
    double final = hero->mover.velocity.y;
    double average = final - step->internal.lag;
    bool climbing = hero->flags & SURE_CHARACTER_CLIMBING;
    hero->mover.velocity.y = average;
    sweep_body(step, hero_body(hero, step->rules),
               climbing ? SURE_BUTTON_DOWN : step->rules->internal.drop_button);
    if (step->internal.lag > 0 && !hero_on_floor(hero)) {
        double left = hero->mover.velocity.y;
        hero->mover.velocity.y = left == average ? final : left + step->internal.lag;
    }
}

// A floor's motion counts once: in the tick's carry or in the velocity, never in both.
static void sweep_from_moving_floor(const SureStep *step)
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
        sweep_exactly(step);
        return;
    }
    sweep_exactly(step);
    if (!hero_on_floor(hero) && !step->steered) {
        sure_pushes_inherit(hero, kept);
    }
}

// The part of the tick that a hero flew before landing, if the floor was the first thing it met.
static double part_flown(const SureStep *step, const SureMover *start)
{
    const SureMoveResult *move = &step->result->move;
    if (move->contact_count == 0 || move->contacts[0].side != SURE_SIDE_FLOOR) {
        return 1;
    }
    SureVec2 at = move->contacts[0].position;
    double flown = fabs(at.x - start->position.x) + fabs(at.y - start->position.y);
    double speed = fabs(start->velocity.x) + fabs(start->velocity.y - step->internal.lag);
    return flown < speed * step->rules->dt ? flown / (speed * step->rules->dt) : 1;
}

// A moving floor carries the hero from the instant of landing, so inherited motion must stop at
// that instant too, or each jump would creep forward. The move is made again with less of it.
static void sweep_with_inherited_motion(const SureStep *step)
{
    SureCharacter *hero = step->hero;
    SureMover start = hero->mover;
    sweep_exactly(step);
    if (!(hero->mover.flags & SURE_MOVER_RIDING)) {
        return;
    }
    double excess = hero->inherited * (1 - part_flown(step, &start));
    hero->mover = start;
    hero->mover.velocity.x -= excess;
    sweep_exactly(step);
    if (hero_on_floor(hero)) {
        hero->inherited -= excess;
    } else { // it landed on the very edge, and only at full speed
        hero->mover = start;
        sweep_exactly(step);
    }
}

void sure_sweep_hero(const SureStep *step)
{
    if (step->hero->mover.flags & SURE_MOVER_RIDING) {
        sweep_from_moving_floor(step);
    } else if (step->hero->inherited != 0) {
        sweep_with_inherited_motion(step);
    } else {
        sweep_exactly(step);
    }
    if (step->internal.at_ladder_top) {
        sure_ladder_step_off(step);
    }
    if (step->hero->mover.flags & (SURE_MOVER_STUCK | SURE_MOVER_CRUSHED)) {
        sure_pushes_clear(step->hero);
        step->hero->mover.velocity = (SureVec2){0, 0};
    }
}
