// What the stages of a step share.
#ifndef SURE_CONTROLLER_MOVES_H
#define SURE_CONTROLLER_MOVES_H

#include "base/inline.h"
#include "surefoot/stages.h"

// The basic stages are inline, and take `plain`. Where that is true the compiler drops every test
// for a move that is off.

// The bits of SureRules.internal.needs: which shortcuts a tuning rules out.
enum {
    NEEDS_BASIC_MOVES = 1, // it accelerates, or acts on a jump button that stays as it is
    NEEDS_EVERY_MOVE = 2
};

static inline bool hero_on_floor(const SureCharacter *hero)
{
    return hero->mover.flags & SURE_MOVER_ON_FLOOR;
}

static inline void hero_clear_flags(SureCharacter *hero, unsigned flags)
{
    hero->flags = (uint16_t)(hero->flags & ~flags);
}

// What a floor or a ladder gives back.
static inline void hero_refill(SureCharacter *hero)
{
    hero->air_jumps_used = 0;
    hero->dashes_used = 0;
}

static inline const SureBody *hero_body(const SureCharacter *hero, const SureRules *rules)
{
    return hero->flags & SURE_CHARACTER_CROUCHED ? &rules->crouched : &rules->body;
}

// `value` brought within `limit` of 0.
static inline double within_limit(double value, double limit)
{
    double capped = value < limit ? value : limit;
    return capped > -limit ? capped : -limit;
}

static inline void face_the_axis(const SureStep *step)
{
    int8_t facing = step->hero->facing;
    facing = (int8_t)(step->axis > 0 ? 1 : facing);
    step->hero->facing = (int8_t)(step->axis < 0 ? -1 : facing);
}

static inline double stick_direction(SureButtons buttons)
{
    static const double by_keys[] = {0, -1, 1, 0};
    unsigned keys = buttons.held & (SURE_BUTTON_LEFT | SURE_BUTTON_RIGHT);
    if (buttons.axis == 0 || keys) {
        return by_keys[keys];
    }
    return within_limit((double)buttons.axis / SURE_AXIS_MAX, 1);
}

SURE_INLINE void sweep_body(const SureStep *step, const SureBody *body, unsigned drop_button)
{
    sure_move(&step->hero->mover, body, step->world, step->tick,
              step->held & drop_button ? SURE_MOVE_DROP : 0, &step->result->move);
}

// dash.c: ends a dash, if there is one, and leaves the hero at running speed.
void sure_dash_end(SureCharacter *hero, const SureRules *rules);

// gravity.c: one tick of gravity with the hang, the heavier fall and exact integration.
void sure_gravity_apply(SureStep *step);

// ladder.c
void sure_ladder_step_off(const SureStep *step);

// pushes.c: velocity that comes from impulses and moving floors.
void sure_pushes_clear(SureCharacter *hero);
void sure_pushes_inherit(SureCharacter *hero, SureVec2 velocity);
void sure_pushes_settle(SureCharacter *hero);
// The part of the floor's velocity that the hero would keep on leaving it.
SureVec2 sure_pushes_from_floor(const SureStep *step);

// sweep.c: the move of a step that is not plain.
void sure_sweep_hero(const SureStep *step);

// wall.c
bool sure_wall_jump(SureStep *step);
void sure_wall_remember(SureStep *step);
void sure_wall_forget(SureCharacter *hero);

#endif
