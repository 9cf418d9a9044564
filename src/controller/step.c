// One tick of a character: its stages, in order. moves.h says where a new move goes.
#include "base/exact.h"

#include "controller/moves.h"
#include "world/pieces.h"

#include <string.h>

// Field by field and in place, since clearing and copying a whole SureStep is 2% of a step.
SURE_INLINE void begin_step(SureStep *step, SureCharacter *hero, const SureRules *rules,
                            const SureWorld *world, SureTick tick, SureButtons buttons,
                            SureStepResult *result)
{
    if (hero->gravity != SURE_GRAVITY_DOWN) {
        world = sure_frame_enter_step(hero, world, result);
    }
    step->hero = hero;
    step->rules = rules;
    step->world = world;
    step->tick = tick;
    step->result = result;
    step->held = buttons.held;
    step->pressed = buttons.held & ~(unsigned)hero->held;
    step->released = hero->held & ~(unsigned)buttons.held;
    step->axis = stick_direction(buttons);
    step->run_speed = top_run_speed(rules, buttons.held);
    step->gravity_scale = world->situation.gravity_scale;
    step->max_fall_speed = rules->tuning.fall.max_speed;
    step->steered = false;
    step->state = -1;
    memset(&step->internal, 0, sizeof step->internal);
    step->internal.contacts = hero->mover.flags;
    step->internal.gravity = hero->gravity;
    hero->held = buttons.held;
    hero->launch_lock = rules->internal.launch_lock;
    result->events = 0;
    result->move_events = 0;
    result->helped = 0;
    clear_things_result(&result->things);
}

SureStep sure_step_begin(SureCharacter *hero, const SureRules *rules, const SureWorld *world,
                         SureTick tick, SureButtons buttons, SureStepResult *result)
{
    SureStep step;
    begin_step(&step, hero, rules, world, tick, buttons, result);
    return step;
}

// The moves that can take over the velocity. Of two that begin at once, the earlier wins.
SURE_EXTERN_INLINE void sure_step_dash(SureStep *step)
{
    sure_dash_steer(step);
    if (!step->hero->doing && !step->rules->internal.dives_or_hangs) {
        return;
    }
    if (step->hero->doing & SURE_DOING_SWIM) {
        sure_swim_steer(step);
    }
    if (step->pressed & SURE_BUTTON_DOWN) {
        sure_dive_start(step);
    }
    sure_ledge_steer(step);
}

// The moves that slow a fall.
SURE_EXTERN_INLINE void sure_step_wall_slide(SureStep *step)
{
    if (!step->rules->internal.slows_falls || step->steered ||
        (step->hero->doing & (SURE_DOING_DIVE | SURE_DOING_SWIM))) {
        return;
    }
    sure_wall_slide(step);
    if (step->held & ANY_JUMP_BUTTON) {
        sure_glide(step);
    }
}

int sure_step_zones(const SureStep *step, SureOverlap *found, int capacity)
{
    const SureBody *body = hero_body(step->hero, step->rules);
    return sure_world_overlap_body(step->world, step->tick - 1, body, step->hero->mover.position,
                                   (SureFilter){body->def.mask, ROLES_ZONES}, found, capacity);
}

void sure_step_let_go(SureStep *step)
{
    SureCharacter *hero = step->hero;
    if (hero->doing & SURE_DOING_HANG) {
        sure_ledge_let_go(step);
    }
    if (hero->flags & SURE_CHARACTER_CLIMBING) {
        hero_clear_flags(hero, SURE_CHARACTER_CLIMBING);
        hero->doing |= SURE_DOING_LADDER_DROP;
        step->internal.ladder_may_move = true;
        step->steered = false;
    }
}

SURE_NOINLINE void sure_character_step_with(SureCharacter *hero, const SureRules *rules,
                                            const SureWorld *world, SureTick tick,
                                            SureButtons buttons, SureStepResult *result,
                                            SureMoveFn *move, void *context)
{
    SureStepResult unwanted;
    SureStep step;
    begin_step(&step, hero, rules, world, tick, buttons, result ? result : &unwanted);
    if (move) {
        move(&step, context);
    }
    sure_step_climb(&step);
    sure_step_crouch(&step);
    sure_step_dash(&step);
    sure_step_run(&step);
    sure_step_jump(&step);
    sure_step_wall_slide(&step);
    sure_step_fall(&step);
    sure_step_move(&step);
    sure_step_settle(&step);
}

void sure_character_step(SureCharacter *hero, const SureRules *rules, const SureWorld *world,
                         SureTick tick, SureButtons buttons, SureStepResult *result)
{
    sure_character_step_with(hero, rules, world, tick, buttons, result, NULL, NULL);
}
