// What the stages of a step share.
#ifndef SURE_CONTROLLER_MOVES_H
#define SURE_CONTROLLER_MOVES_H

#include "base/assert.h"
#include "base/inline.h"
#include "geometry/vec.h"
#include "surefoot/stages.h"
#include "world/store.h"

enum {
    ANY_JUMP_BUTTON = SURE_BUTTON_JUMP | SURE_BUTTON_UP_JUMP
};

// The rows of SureRules.internal.traction.
enum {
    TRACTION_AIR,
    TRACTION_GROUND
};

// The bits of SureStep.internal.asked: moves whose buttons are held, but which could not begin
// before the body moved. The end of the step looks at them again.
enum {
    ASKED_CLIMB = 1 << 0,
    ASKED_CROUCH = 1 << 1,
    ASKED_WALL_SLIDE = 1 << 2
};

// The mover's flags for a body that cannot move.
enum {
    MOVER_TRAPPED = SURE_MOVER_STUCK | SURE_MOVER_CRUSHED
};

// A trapped hero starts no move, since any of them could take it out through a solid.
static inline bool hero_is_trapped(const SureCharacter *hero)
{
    return hero->mover.flags & MOVER_TRAPPED;
}

static inline bool hero_on_floor(const SureCharacter *hero)
{
    return hero->mover.flags & SURE_MOVER_ON_FLOOR;
}

static inline void hero_clear_flags(SureCharacter *hero, unsigned flags)
{
    hero->flags = (uint16_t)(hero->flags & ~flags);
}

static inline void hero_stop_dashing(SureCharacter *hero)
{
    hero_clear_flags(hero, SURE_CHARACTER_DASHING | SURE_CHARACTER_REFILLED);
    hero->dash = 0;
}

static inline void clear_things_result(SureThingsResult *things)
{
    things->events = 0;
    things->out_of_timers = false;
    things->count = 0;
}

// Gives back the air jumps and dashes, as a floor or a ladder does.
static inline void hero_refill(SureCharacter *hero)
{
    hero->air_jumps_used = 0;
    hero->dashes_used = 0;
}

static inline const SureBody *hero_body(const SureCharacter *hero, const SureRules *rules)
{
    return hero->flags & SURE_CHARACTER_CROUCHED ? &rules->crouched : &rules->body;
}

// The mover's flag for a wall on the side that `direction` points to.
static inline unsigned wall_flag(double direction)
{
    return direction > 0 ? SURE_MOVER_WALL_RIGHT : SURE_MOVER_WALL_LEFT;
}

// `value` brought within `limit` of 0.
static inline double within_limit(double value, double limit)
{
    return real_max(real_min(value, limit), -limit);
}

static inline void face_the_axis(const SureStep *step)
{
    if (step->axis > 0) {
        step->hero->facing = 1;
    } else if (step->axis < 0) {
        step->hero->facing = -1;
    }
}

// From -1 for left to 1 for right. Keys outrank the stick, and both keys together cancel.
static inline double stick_direction(SureButtons buttons)
{
    static const double by_keys[] = {0, -1, 1, 0};
    unsigned keys = buttons.held & (SURE_BUTTON_LEFT | SURE_BUTTON_RIGHT);
    if (buttons.axis == 0 || keys) {
        return by_keys[keys];
    }
    return within_limit((double)buttons.axis / SURE_AXIS_MAX, 1);
}

// crouch.c: whether the buttons that are held will crouch on the next tick.
bool sure_crouch_is_next(const SureStep *step);

// dash.c: ends a dash, if there is one, and leaves the hero at running speed.
void sure_dash_end(SureCharacter *hero, const SureRules *rules);

// ladder.c: sets a hero who has climbed to the top down on it.
void sure_ladder_step_off(const SureStep *step);
// The velocity of the ladder that the hero holds or has just let go of, in px/s.
SureVec2 sure_ladder_velocity(const SureStep *step);
// Notes a ladder that the move from `start` has brought within reach.
void sure_ladder_reach(const SureStep *step, SureVec2 start);
// Whether the buttons that are held will grab a ladder on the next tick.
bool sure_ladder_is_next(const SureStep *step);

// pushes.c: velocity that comes from impulses and moving floors.
void sure_pushes_clear(SureCharacter *hero);
void sure_pushes_inherit(SureCharacter *hero, SureVec2 velocity);
// Takes away what the move's contacts have stopped.
void sure_pushes_after_move(const SureStep *step);
// The part of a floor's or a ladder's velocity that the hero keeps on leaving it.
SureVec2 sure_pushes_kept(const SureStep *step, SureVec2 velocity, bool drops);

// wall.c: sets the sideways part of a wall jump, if there is a wall for one.
bool sure_wall_jump(SureStep *step);
// Notes the wall that the move touched, or counts down the last one's coyote time.
void sure_wall_remember(SureStep *step);
void sure_wall_forget(SureCharacter *hero);
// Whether the hero is falling, and pressing against a wall that it touches.
bool sure_wall_holds(const SureStep *step);

#endif
