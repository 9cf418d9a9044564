// Gravity in four directions. A step runs in the hero's frame, where down is +y, so no move needs
// to know.
#include "base/exact.h"

#include "controller/moves.h"

_Static_assert(sizeof(SureWorld) <= sizeof(((SureStepResult *)0)->internal.view),
               "a step's result has room for a view");

static void turn_hero_vectors(SureCharacter *hero, SureGravity frame)
{
    hero->mover.position = vec_to_frame(hero->mover.position, frame);
    hero->mover.velocity = vec_to_frame(hero->mover.velocity, frame);
    hero->mover.floor_normal = vec_to_frame(hero->mover.floor_normal, frame);
    hero->impulse = vec_to_frame(hero->impulse, frame);
}

SureGravity sure_frame_enter(SureCharacter *hero)
{
    SureGravity gravity = (SureGravity)hero->gravity;
    turn_hero_vectors(hero, gravity);
    hero->gravity = SURE_GRAVITY_DOWN;
    return gravity;
}

void sure_frame_leave(SureCharacter *hero, SureGravity gravity)
{
    turn_hero_vectors(hero, frame_inverse(gravity));
    hero->gravity = (uint8_t)gravity;
}

const SureWorld *sure_frame_view(SureWorld *view, const SureWorld *world, SureGravity gravity)
{
    if (gravity == SURE_GRAVITY_DOWN) {
        return world;
    }
    *view = *world;
    view->situation.gravity = gravity;
    view->situation.drift = vec_to_frame(world->situation.drift, gravity);
    return view;
}

SureGravity sure_frame_pause(SureCharacter *hero)
{
    SureGravity frame = (SureGravity)hero->frame;
    turn_hero_vectors(hero, frame_inverse(frame));
    hero->frame = SURE_GRAVITY_DOWN;
    return frame;
}

void sure_frame_resume(SureCharacter *hero, SureGravity frame)
{
    turn_hero_vectors(hero, frame);
    hero->frame = (uint8_t)frame;
}

const SureWorld *sure_frame_unturned(SureWorld *view, const SureWorld *world, SureGravity frame)
{
    if (frame == SURE_GRAVITY_DOWN) {
        return world;
    }
    *view = *world;
    view->situation.gravity = SURE_GRAVITY_DOWN;
    view->situation.drift = vec_from_frame(world->situation.drift, world->situation.gravity);
    return view;
}

// The view is kept in the result, since a SureStep is copied out of the function that makes it.
SURE_NOINLINE const SureWorld *sure_frame_enter_step(SureCharacter *hero, const SureWorld *world,
                                                     SureStepResult *result)
{
    result->internal.world = world;
    SureGravity gravity = (SureGravity)hero->gravity;
    sure_frame_resume(hero, gravity);
    return sure_frame_view((SureWorld *)(void *)&result->internal.view, world, gravity);
}

SURE_NOINLINE void sure_frame_follow_turn(SureStep *step)
{
    SureGravity old = sure_frame_pause(step->hero);
    const SureWorld *world = old == SURE_GRAVITY_DOWN ? step->world : step->result->internal.world;
    step->world = sure_frame_enter_step(step->hero, world, step->result);
    step->internal.gravity = step->hero->gravity;
    step->internal.force =
        between_frames(step->internal.force, old, (SureGravity)step->hero->gravity);
    step->internal.lag = 0;
    step->internal.at_ladder_top = step->internal.ladder_may_move = false;
    step->steered = false;
}

SURE_NOINLINE void sure_frame_leave_step(SureStep *step)
{
    SureMoveResult *move = &step->result->move;
    SureGravity frame = sure_frame_pause(step->hero);
    for (int i = 0; i < move->contact_count; i++) {
        SureContact *contact = &move->contacts[i];
        contact->position = vec_from_frame(contact->position, frame);
        contact->normal = vec_from_frame(contact->normal, frame);
    }
    for (int i = 0; i < move->zone_count; i++) {
        move->zones[i].bounds = rect_from_frame(move->zones[i].bounds, frame);
    }
}

SureRect sure_character_bounds(const SureCharacter *hero, const SureRules *rules)
{
    const SureBodyDef *body = &hero_body(hero, rules)->def;
    SureGravity gravity = (SureGravity)hero->gravity;
    SureGravity frame = (SureGravity)hero->frame;
    SureVec2 feet = between_frames(hero->mover.position, frame, gravity);
    SureRect upright = {feet.x - body->width / 2, feet.y - body->height, body->width, body->height};
    return gravity == frame ? upright : rect_to_frame(rect_from_frame(upright, gravity), frame);
}
