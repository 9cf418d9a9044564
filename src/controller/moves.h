// What the stages of a step share.
//
// To add a built-in move, copy a small one such as dive.c:
//
// 1. Give it fields in SureTuning and rows in tunables.c, off by default. Files, flags, the
//    inspector and the bindings follow from the rows. Turn seconds into ticks in rules.c.
// 2. Give it a SURE_DOING_ bit, by which the stages skip all idle moves at once. Any further state
//    is 0 while it is idle, and has a row in state.h.
// 3. Declare it here, and call it from a stage, so that a game's own list of stages gets it too:
//    from the dash if it takes over the velocity, or from the wall slide if it changes a limit.
// 4. Name its state and SURE_MOVE_EVENT_ bits in character.h and events.c, and add them to
//    settle.c.
// 5. Test it in tests/controller/test_moves.c, and describe it in docs/moves.md.
#ifndef SURE_CONTROLLER_MOVES_H
#define SURE_CONTROLLER_MOVES_H

#include "base/assert.h"
#include "base/inline.h"
#include "geometry/frame.h"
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
    ASKED_WALL_SLIDE = 1 << 2,
    ASKED_GLIDE = 1 << 3
};

// The bits of SureStep.internal.done: what a game's own move has done in this step.
enum {
    DONE_JUMP = 1 << 0,
    DONE_FORCE = 1 << 1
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

static inline void hero_stop_doing(SureCharacter *hero, unsigned doing)
{
    hero->doing = (uint16_t)(hero->doing & ~doing);
}

// Ends a hang or a dive, as anything does that takes over the hero's velocity.
static inline void hero_interrupt(SureCharacter *hero)
{
    hero_stop_doing(hero, SURE_DOING_HANG | SURE_DOING_LEDGE_CLIMB | SURE_DOING_DIVE);
    hero->ledge = (SureId){0, 0};
    hero->grip = (SureVec2){0, 0};
}

static inline void hero_end_coyote_time(SureCharacter *hero)
{
    hero->coyote = 0;
    hero->boost = 0;
}

// Takes the hero's rise as an impulse, which letting go of jump does not cut short.
static inline void hero_protect_rise(SureCharacter *hero)
{
    if (hero->mover.velocity.y < 0) {
        hero->impulse.y = hero->mover.velocity.y;
        hero->flags |= SURE_CHARACTER_PUSHED;
    }
}

// The part of the sideways speed that running has made.
static inline double hero_own_speed(const SureCharacter *hero)
{
    return hero->mover.velocity.x - hero->impulse.x - hero->inherited;
}

static inline double top_run_speed(const SureRules *rules, unsigned held)
{
    bool sprints = (held & SURE_BUTTON_SPRINT) && rules->tuning.run.sprint_speed > 0;
    return sprints ? rules->tuning.run.sprint_speed : rules->tuning.run.speed;
}

static inline void report_move_event(const SureStep *step, uint32_t event)
{
    step->result->events |= SURE_EVENT_MOVE;
    step->result->move_events |= event;
}

// From -1 for up to 1 for down.
static inline int vertical_direction(const SureStep *step)
{
    return !!(step->held & SURE_BUTTON_DOWN) - !!(step->held & SURE_BUTTON_UP);
}

// Keeps the later stages from seeing a key for both up and jump as a jump.
static inline void hide_up_jump(SureStep *step)
{
    step->held &= ~(unsigned)SURE_BUTTON_UP_JUMP;
    step->pressed &= ~(unsigned)SURE_BUTTON_UP_JUMP;
    step->released &= ~(unsigned)SURE_BUTTON_UP_JUMP;
}

static inline SureFilter solids_of(const SureBody *body)
{
    return (SureFilter){body->def.mask, SURE_ROLE_BIT(SURE_ROLE_SOLID)};
}

static inline bool is_floor_for(const SureBody *body, SureVec2 normal)
{
    return -normal.y >= body->internal.floor_cosine;
}

static inline void hero_stop_dashing(SureCharacter *hero)
{
    hero_stop_doing(hero, SURE_DOING_STRAIGHT_DASH);
    hero->dash_y = 0;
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

// A vector in the frame of one gravity, as it is in that of another.
static inline SureVec2 between_frames(SureVec2 v, SureGravity from, SureGravity to)
{
    return vec_to_frame(vec_from_frame(v, from), to);
}

// What the floor carries the hero at in this step, in px/s.
static inline SureVec2 floor_velocity(const SureStep *step)
{
    SureFloor floor;
    sure_mover_floor(&step->hero->mover, step->world, step->tick, &floor);
    return floor.velocity;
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

// crate_push.c: notes whether the move pushed a crate.
void sure_crate_push_settle(const SureStep *step);

// crouch.c: whether the buttons that are held will crouch on the next tick.
bool sure_crouch_is_next(const SureStep *step);

// dash.c: ends a dash, if there is one, and leaves the hero at its end speed.
void sure_dash_end(SureCharacter *hero, const SureRules *rules);
// Starts, continues or ends one.
void sure_dash_steer(SureStep *step);

// dive.c: starts a dive, if down has been pressed in the air.
void sure_dive_start(const SureStep *step);
// Ends one that has come to a floor.
void sure_dive_settle(const SureStep *step);

// fall.c: whether a falling hero will land while its press of jump is still remembered.
bool sure_lands_in_time_to_jump(const SureStep *step);

// force.c: adds the step's steady force to the velocity.
void sure_force_apply(SureStep *step);

// glide.c: lowers the limit on falling while jump is held.
void sure_glide(SureStep *step);

// gravity.c: takes the hero and the step's world into the frame of the hero's gravity, and back.
const SureWorld *sure_frame_enter_step(SureCharacter *hero, const SureWorld *world,
                                       SureStepResult *result);
void sure_frame_leave_step(SureStep *step);
// Takes a step into the frame of the gravity that its hero has been turned to.
void sure_frame_follow_turn(SureStep *step);
// Makes a hero, between steps, one whose gravity is down in its own frame; and undoes that.
// Entering returns the gravity to leave with.
SureGravity sure_frame_enter(SureCharacter *hero);
void sure_frame_leave(SureCharacter *hero, SureGravity gravity);
// `world` in the frame of a gravity: `view` filled in, or for down, `world` itself.
const SureWorld *sure_frame_view(SureWorld *view, const SureWorld *world, SureGravity gravity);
// Lets a public function treat a hero who may be within a step as one between steps. Pausing
// returns the frame that the caller's vectors are in, and to resume with.
SureGravity sure_frame_pause(SureCharacter *hero);
void sure_frame_resume(SureCharacter *hero, SureGravity frame);
// The same for the caller's world, which may be that step's view.
const SureWorld *sure_frame_unturned(SureWorld *view, const SureWorld *world, SureGravity frame);

// A game's own move may have turned the hero's gravity.
static inline void follow_any_turn(SureStep *step)
{
    if (step->hero->gravity != step->internal.gravity) {
        sure_frame_follow_turn(step);
    }
}

// jump.c: `kind` is the event that comes with SURE_EVENT_JUMP, or 0.
void sure_jump_take_off(SureStep *step, double speed, uint32_t kind);

// ledge.c: grabs, holds, climbs and lets go of ledges.
void sure_ledge_steer(SureStep *step);
// Whether the buttons that are held will grab a ledge on the next tick.
bool sure_ledge_is_next(const SureStep *step);
// Lets go, with the velocity of a ledge that moves.
void sure_ledge_let_go(SureStep *step);
// After a move that should have ended at `aim`, notes where the ledge is or lets go of it.
void sure_ledge_after_move(const SureStep *step, SureVec2 aim);

// swim.c: starts a new hero swimming, if it is in water.
void sure_swim_begin(SureCharacter *hero, const SureRules *rules, const SureWorld *world,
                     SureTick tick);
// Lowers a swimmer's top speed.
void sure_swim_steer(SureStep *step);
// Answers a wanted jump with a stroke or a leap. False when the water has no say in it.
bool sure_swim_jump(SureStep *step);
// Sinks or floats, in place of falling.
void sure_swim_fall(SureStep *step);
// Notes whether the move ended in water.
void sure_swim_settle(const SureStep *step);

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
SureVec2 sure_pushes_kept(const SureRules *rules, SureVec2 velocity, bool drops);

// wall.c: sets the sideways part of a wall jump, if there is a wall for one.
typedef enum WallJump {
    WALL_JUMP_NONE,
    WALL_JUMP_MADE,
    WALL_JUMP_WAITS // for the floor
} WallJump;
WallJump sure_wall_jump(SureStep *step);
// Lowers the limit on falling while the hero presses against a wall.
void sure_wall_slide(SureStep *step);
// Notes the wall that the move touched, or counts down the last one's coyote time.
void sure_wall_remember(SureStep *step);
void sure_wall_forget(SureCharacter *hero);
// Whether the hero is falling, and pressing against a wall that it touches.
bool sure_wall_holds(const SureStep *step);

#endif
