// One tick of a character: its stages, in order. docs/mover.md follows a step through them, and
// says where a new move goes.
#include "base/exact.h"

#include "controller/moves.h"

SURE_EXTERN_INLINE SureStep sure_step_begin(SureCharacter *hero, const SureRules *rules,
                                            const SureWorld *world, SureTick tick,
                                            SureButtons buttons, SureStepResult *result)
{
    SureStep step = {
        .hero = hero,
        .rules = rules,
        .world = world,
        .tick = tick,
        .result = result,
        .held = buttons.held,
        .pressed = buttons.held & ~(unsigned)hero->held,
        .released = hero->held & ~(unsigned)buttons.held,
        .axis = stick_direction(buttons),
        .run_speed = rules->tuning.run.speed,
        .gravity_scale = world->situation.gravity_scale,
        .max_fall_speed = rules->tuning.fall.max_speed,
        .state = -1,
        .internal.contacts = hero->mover.flags,
    };
    hero->held = buttons.held;
    result->events = 0;
    result->move_events = 0;
    result->helped = 0;
    clear_things_result(&result->things);
    return step;
}

SURE_NOINLINE void sure_character_step_with(SureCharacter *hero, const SureRules *rules,
                                            const SureWorld *world, SureTick tick,
                                            SureButtons buttons, SureStepResult *result,
                                            SureMoveFn *move, void *context)
{
    SureStepResult unwanted;
    SureStep step = sure_step_begin(hero, rules, world, tick, buttons, result ? result : &unwanted);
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
