// One tick of a character: its stages, in order.
#include "base/exact.h"

#include "controller/jump.h"
#include "controller/run.h"
#include "controller/settle.h"

#include <string.h>

SURE_INLINE SureStep stage_begin(SureCharacter *hero, const SureRules *rules,
                                 const SureWorld *world, SureTick tick, SureButtons buttons,
                                 SureStepResult *result)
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
        .gravity_scale = 1,
        .max_fall_speed = rules->tuning.fall.max_speed,
        .state = -1,
        .internal.contacts = hero->mover.flags,
    };
    hero->held = buttons.held;
    result->events = 0;
    result->helped = 0;
    return step;
}

SURE_INLINE void stage_move(SureStep *step, bool plain)
{
    if (plain) {
        sweep_body(step, &step->rules->body, step->rules->internal.drop_button);
    } else {
        sure_sweep_hero(step);
    }
}

SureStep sure_step_begin(SureCharacter *hero, const SureRules *rules, const SureWorld *world,
                         SureTick tick, SureButtons buttons, SureStepResult *result)
{
    return stage_begin(hero, rules, world, tick, buttons, result);
}

void sure_step_run(SureStep *step)
{
    stage_run(step, false);
}

void sure_step_jump(SureStep *step)
{
    stage_jump(step, false);
}

void sure_step_fall(SureStep *step)
{
    stage_fall(step, false);
}

void sure_step_move(SureStep *step)
{
    stage_move(step, false);
}

void sure_step_settle(SureStep *step)
{
    stage_settle(step, false);
}

SURE_OUT_OF_LINE void step_with_every_move(SureCharacter *hero, const SureRules *rules,
                                           const SureWorld *world, SureTick tick,
                                           SureButtons buttons, SureStepResult *result)
{
    SureStep step = sure_step_begin(hero, rules, world, tick, buttons, result);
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

// The two shortcuts below leave out stages that have nothing to do, and give the same bits.

// Four neighbouring 16-bit fields, in one load.
static inline uint64_t four_fields(const void *value, size_t offset)
{
    uint64_t fields = 0;
    memcpy(&fields, (const char *)value + offset, sizeof fields);
    return fields;
}

// Whether running, jumping and falling on still ground are all that this step can involve.
SURE_INLINE bool step_is_plain(const SureCharacter *hero, const SureRules *rules)
{
    unsigned floor = hero->mover.flags & (SURE_MOVER_RIDING | SURE_MOVER_SLIPPERY);
    return !((rules->internal.needs & NEEDS_EVERY_MOVE) | floor | hero->flags |
             four_fields(hero, offsetof(SureCharacter, wall_coyote)));
}

SURE_OUT_OF_LINE void step_with_basic_moves(SureCharacter *hero, const SureRules *rules,
                                            const SureWorld *world, SureTick tick,
                                            SureButtons buttons, SureStepResult *result)
{
    SureStepResult unwanted;
    result = result ? result : &unwanted;
    if (!step_is_plain(hero, rules)) {
        step_with_every_move(hero, rules, world, tick, buttons, result);
        return;
    }
    SureStep step = stage_begin(hero, rules, world, tick, buttons, result);
    stage_run(&step, true);
    stage_jump(&step, true);
    stage_fall(&step, true);
    stage_move(&step, true);
    stage_settle(&step, true);
}

// Whether a plain step has no jump to start or cut, and no run to speed up, as is usual: the same
// keys are held as before, and no timer is running.
SURE_INLINE bool step_is_steady(const SureCharacter *hero, const SureRules *rules,
                                SureButtons buttons)
{
    const uint16_t unchanged[4] = {buttons.held, 0, 0, 0}; // held, flags, coyote and buffer
    unsigned floor = hero->mover.flags & (SURE_MOVER_RIDING | SURE_MOVER_SLIPPERY);
    return !((four_fields(hero, offsetof(SureCharacter, held)) ^ four_fields(unchanged, 0)) |
             four_fields(hero, offsetof(SureCharacter, wall_coyote)) |
             (rules->internal.needs | floor));
}

void sure_character_step(SureCharacter *hero, const SureRules *rules, const SureWorld *world,
                         SureTick tick, SureButtons buttons, SureStepResult *result)
{
    if (!step_is_steady(hero, rules, buttons) || !result) {
        step_with_basic_moves(hero, rules, world, tick, buttons, result);
        return;
    }
    SureStep step = stage_begin(hero, rules, world, tick, buttons, result);
    run_instantly(&step);
    refill_coyote(&step, false);
    add_gravity(&step, true);
    stage_move(&step, true);
    stage_settle(&step, true);
}
