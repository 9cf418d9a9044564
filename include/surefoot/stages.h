/// A step under way: what a move of your own can do in it, and its stages.
///
/// Give a SureMoveFn to sure_character_step_with or SureGameDef.move, and keep its state in
/// SureCharacter.user. Within a step, the hero and `world` are turned so that down is +y, whatever
/// the hero's gravity, and so is every vector that a move reads or gives. A move may also call the
/// sure_character_ functions: give them vectors in that frame, and `tick - 1` as their tick.
#ifndef SURE_STAGES_H
#define SURE_STAGES_H

#include "surefoot/character.h"

#ifdef __cplusplus
extern "C" {
#endif

/// A step under way. It lives on the stack from sure_step_begin to sure_step_settle.
struct SureStep {
    SureCharacter *hero;
    const SureRules *rules;
    const SureWorld *world;
    SureTick tick;          ///< Until the move, the hero is in the world as it was at `tick - 1`.
    SureStepResult *result; ///< A move may add SURE_EVENT_USER bits to its events.
    unsigned held, pressed, released; ///< SURE_BUTTON_ bits.
    double axis;                      ///< From -1 to 1.
    double run_speed;      ///< The top speed for sure_step_run, in px/s. A move may change it.
    double gravity_scale;  ///< For sure_step_fall; 1, or a gravity zone's. A move may change it.
    double max_fall_speed; ///< For sure_step_fall, in px/s. A move may change it.
    bool steered; ///< Set it when a move has set the velocity: run and fall skip, until a jump.
    int state;    ///< The state to end in; -1 lets sure_step_settle choose.
    /// The library's own. These change between versions.
    struct {
        double lag, ladder_top;
        unsigned contacts;
        bool at_ladder_top, ladder_may_move;
        uint8_t asked, done, gravity;
        SureVec2 force;
    } internal;
};

/// Counts the zones that the hero is in, ladders included, as sure_world_overlap_body does.
SURE_API int sure_step_zones(const SureStep *step, SureOverlap *found, int capacity);

/// Jumps at `speed` px/s, or at the tuning's for 0, with or without a floor. If jump is not held,
/// nothing cuts it short. Returns false when the hero is stuck or crushed, or the speed is negative
/// or past SURE_MAX_SPEED.
SURE_API bool sure_step_jump_now(SureStep *step, double speed);

/// Lets go of a ladder or a ledge. A direction that is still held does not take it again.
SURE_API void sure_step_let_go(SureStep *step);

/// Accelerates the hero for this tick, in px/s^2. Running, friction and drag do not work against
/// it, and a dash, a ladder or a ledge ignores it. Returns false when it is not finite, or adds
/// more than SURE_MAX_SPEED in a tick.
SURE_API bool sure_step_force(SureStep *step, SureVec2 acceleration);

// The stages. sure_character_step is these calls, in this order. To replace one, or leave out any
// but begin, move and settle, write the list yourself.

/// Starts a step: works out presses and releases, and clears the events. `result` is required.
SURE_API SureStep sure_step_begin(SureCharacter *hero, const SureRules *rules,
                                  const SureWorld *world, SureTick tick, SureButtons buttons,
                                  SureStepResult *result);

/// Grabs, climbs and lets go of ladders.
SURE_API void sure_step_climb(SureStep *step);

/// Crouches while down is held, and stands up where there is room.
SURE_API void sure_step_crouch(SureStep *step);

/// Starts, continues and ends a dash, a dive, a hang from a ledge or a swim.
SURE_API void sure_step_dash(SureStep *step);

/// Sets the sideways speed and the facing from the axis.
SURE_API void sure_step_run(SureStep *step);

/// Counts down coyote time and the buffer, and jumps from a floor, a ladder, a wall, water or
/// the air.
SURE_API void sure_step_jump(SureStep *step);

/// Slows the fall of a hero who presses against a wall, or glides.
SURE_API void sure_step_wall_slide(SureStep *step);

/// Cuts a released jump short, and adds gravity.
SURE_API void sure_step_fall(SureStep *step);

/// Moves the body through the world, once a step.
SURE_API void sure_step_move(SureStep *step);

/// Ends a step: refills what a floor refills, and reports the state and the events of the move.
SURE_API void sure_step_settle(SureStep *step);

#ifdef __cplusplus
}
#endif

#endif
