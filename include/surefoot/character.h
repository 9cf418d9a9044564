/// The controller: it turns buttons into running, jumping and the other moves, one tick at a time.
///
/// Nothing here allocates, and the rules and the world are only read, so any number of threads can
/// step their own characters at once.
#ifndef SURE_CHARACTER_H
#define SURE_CHARACTER_H

#include "surefoot/buttons.h"
#include "surefoot/mover.h"
#include "surefoot/things.h"
#include "surefoot/tuning.h"

#ifdef __cplusplus
extern "C" {
#endif

/// What a character is doing, for choosing an animation.
typedef enum SureState {
    SURE_STATE_IDLE,
    SURE_STATE_RUN,
    SURE_STATE_JUMP,
    SURE_STATE_FALL,
    SURE_STATE_WALL_SLIDE,
    SURE_STATE_DASH,
    SURE_STATE_CLIMB,
    SURE_STATE_CROUCH,
    SURE_STATE_HANG, ///< From a ledge, and while pulling up onto it.
    SURE_STATE_GLIDE,
    SURE_STATE_DIVE,
    SURE_STATE_SWIM,
    SURE_STATE_USER = 128 ///< From here to 255 they are the game's own.
} SureState;

/// The name of a state, such as `idle` or `wall_slide`; `user` for one that is not built in.
SURE_API const char *sure_state_name(int state);

/// The bits of SureCharacter.flags.
enum {
    SURE_CHARACTER_CROUCHED = 1 << 0,
    SURE_CHARACTER_CLIMBING = 1 << 1,
    SURE_CHARACTER_DASHING = 1 << 2,
    SURE_CHARACTER_CAN_CUT = 1 << 3,      ///< Rising in a jump that SURE_CUT_ONCE has yet to cut.
    SURE_CHARACTER_UP_TAKEN = 1 << 4,     ///< A ladder took the `up_jump` that is being held.
    SURE_CHARACTER_PUSHED = 1 << 5,       ///< `impulse` or `inherited` is not 0.
    SURE_CHARACTER_STRUCK = 1 << 6,       ///< It was given an impulse since the last step.
    SURE_CHARACTER_REACHING = 1 << 7,     ///< It has just flown onto a ladder with up held.
    SURE_CHARACTER_NO_SLIDE = 1 << 8,     ///< `wall` cannot be slid down.
    SURE_CHARACTER_NO_WALL_JUMP = 1 << 9, ///< `wall` cannot be jumped off.
    SURE_CHARACTER_THROWN = 1 << 10,      ///< Rising from a spring or a stomp: jump adds nothing.
    SURE_CHARACTER_REFILLED = 1 << 11     ///< This dash took a refill, so it leaves no cooldown.
};

/// The bits of SureCharacter.doing.
enum {
    SURE_DOING_HANG = 1 << 0,
    SURE_DOING_LEDGE_CLIMB = 1 << 1, ///< Pulling up from a hang, whose bit stays set.
    SURE_DOING_DIVE = 1 << 2,
    SURE_DOING_SWIM = 1 << 3,
    SURE_DOING_PUSH = 1 << 4,          ///< Pushing a crate.
    SURE_DOING_STRAIGHT_DASH = 1 << 5, ///< The dash goes straight up or down.
    SURE_DOING_LEDGE_DROP = 1 << 6,    ///< It let go of the ledge that is still within reach.
    SURE_DOING_LADDER_DROP = 1 << 7,   ///< It was made to let go, with up or down still held.
    SURE_DOING_SURFACE = 1 << 8        ///< It is rising out of water, and has not leapt.
};

/// A character: a plain value with no padding, which assignment saves and restores.
/// Between steps its position, velocity, floor normal and impulse are in the world's coordinates.
/// Every other left, right, up and down is its own, by its `gravity`.
/// Timers count ticks, and a field that has no bearing on later ticks is 0.
typedef struct SureCharacter {
    SureMover mover; ///< Position, total velocity and contacts.
    /// The part of the velocity that came from outside, in px/s. Running leaves x alone, and a
    /// jump's cut does not go below y. Change it with sure_character_impulse.
    SureVec2 impulse;
    double inherited;     ///< The sideways px/s kept from a moving floor, until it lands.
    int32_t user[4];      ///< For the game's own moves. They start at 0, and are saved and hashed.
    uint16_t held;        ///< The buttons of the last step.
    uint16_t flags;       ///< SURE_CHARACTER_ bits.
    uint16_t coyote;      ///< Ticks left in which to jump after leaving a floor.
    uint16_t buffer;      ///< Ticks left for which a jump is remembered.
    uint16_t wall_coyote; ///< Ticks left in which to jump off `wall`.
    uint16_t wall_lock;   ///< Ticks left without steering after a wall jump.
    uint16_t dash;        ///< Ticks left of a dash.
    uint16_t dash_cooldown; ///< Ticks until the next one.
    uint8_t state;          ///< A SureState.
    int8_t facing;          ///< -1 left, 1 right.
    int8_t wall;            ///< The side of the wall to slide on or jump off: -1, 0 or 1.
    uint8_t air_jumps_used, dashes_used;
    uint8_t reserved[3];  ///< 0.
    uint16_t lock;        ///< Ticks left without steering after a launch.
    uint16_t doing;       ///< SURE_DOING_ bits.
    uint16_t jump_hold;   ///< Ticks left for which holding jump keeps the take-off speed.
    uint16_t launch_lock; ///< `impulse.lock` in ticks, kept for sure_character_launch.
    uint8_t gravity;      ///< A SureGravity. Change it with sure_character_turn.
    int8_t dash_y;        ///< During a dash: -1 up, 0 level or 1 down.
    int8_t spent_wall;    ///< The side that `wall.same_wall` bars a jump off: -1, 0 or 1.
    uint8_t frame;        ///< Within a step, the gravity that its vectors are turned for; else 0.
    uint8_t spare[4];     ///< 0.
    SureId ledge;         ///< The shape or grid that it hangs from.
    SureVec2 grip;        ///< From the feet to that ledge's corner.
    double boost;         ///< The upward px/s of a lift just left, for `jump.coyote_boost`.
    double forced;        ///< The sideways px/s of `impulse` that a steady force keeps up.
} SureCharacter;

/// What can happen in a step: the bits of SureStepResult.events.
enum {
    SURE_EVENT_JUMP = 1 << 0,      ///< Any jump.
    SURE_EVENT_AIR_JUMP = 1 << 1,  ///< Comes with SURE_EVENT_JUMP.
    SURE_EVENT_WALL_JUMP = 1 << 2, ///< Comes with SURE_EVENT_JUMP.
    SURE_EVENT_LAND = 1 << 3,      ///< The impact speed is in `move.landing_speed`.
    SURE_EVENT_LEAVE = 1 << 4,     ///< It left the floor.
    SURE_EVENT_WALL = 1 << 5,      ///< On first contact, as are the next three.
    SURE_EVENT_CEILING = 1 << 6,
    SURE_EVENT_STUCK = 1 << 7,
    SURE_EVENT_CRUSH = 1 << 8,
    SURE_EVENT_WALL_SLIDE = 1 << 9, ///< A slide began.
    SURE_EVENT_DASH = 1 << 10,
    SURE_EVENT_DASH_END = 1 << 11,
    SURE_EVENT_CLIMB = 1 << 12, ///< It took hold of a ladder.
    SURE_EVENT_CLIMB_END = 1 << 13,
    SURE_EVENT_CROUCH = 1 << 14,
    SURE_EVENT_STAND = 1 << 15,
    SURE_EVENT_IMPULSE = 1 << 16,    ///< The first step after an impulse.
    SURE_EVENT_ZONE_ENTER = 1 << 17, ///< `move.zones` says which.
    SURE_EVENT_ZONE_EXIT = 1 << 18,
    SURE_EVENT_CHECKPOINT = 1 << 19, ///< This and the next four come from sure_game_step.
    SURE_EVENT_GOAL = 1 << 20,
    SURE_EVENT_HAZARD = 1 << 21,
    SURE_EVENT_PIT = 1 << 22,     ///< It fell past the bottom of the level.
    SURE_EVENT_RESPAWN = 1 << 23, ///< Comes with a hazard, a crush or a pit.
    SURE_EVENT_THING = 1 << 24,   ///< From sure_game_step too: `things` says what happened.
    SURE_EVENT_MOVE = 1 << 25,    ///< `move_events` says what happened.
    SURE_EVENT_USER = 1 << 28     ///< The first of four bits for the game's own moves.
};

/// The name of one event bit: `jump`, `wall_slide`, `user1` and so on. NULL for any other value.
SURE_API const char *sure_event_name(uint32_t event);

/// More that can happen in a step: the bits of SureStepResult.move_events.
enum {
    SURE_MOVE_EVENT_HANG = 1 << 0,
    SURE_MOVE_EVENT_HANG_END = 1 << 1,
    SURE_MOVE_EVENT_LEDGE_CLIMB = 1 << 2, ///< It began to pull up.
    SURE_MOVE_EVENT_GLIDE = 1 << 3,
    SURE_MOVE_EVENT_GLIDE_END = 1 << 4,
    SURE_MOVE_EVENT_DIVE = 1 << 5,
    SURE_MOVE_EVENT_DIVE_END = 1 << 6,
    SURE_MOVE_EVENT_SWIM = 1 << 7,
    SURE_MOVE_EVENT_SWIM_END = 1 << 8,
    SURE_MOVE_EVENT_STROKE = 1 << 9,
    SURE_MOVE_EVENT_FLIP = 1 << 10, ///< In place of SURE_EVENT_JUMP, with `jump.flips`.
    SURE_MOVE_EVENT_PUSH = 1 << 11  ///< It began to push a crate.
};

/// The name of one SURE_MOVE_EVENT_ bit, such as `hang_end`. NULL for any other value.
SURE_API const char *sure_move_event_name(uint32_t event);

/// Where the controller forgave the player: the bits of SureStepResult.helped.
enum {
    SURE_HELPED_COYOTE = 1 << 0, ///< A jump started after leaving the floor or the wall.
    SURE_HELPED_BUFFER = 1 << 1, ///< A jump started after the tick of its press.
    SURE_HELPED_CORNER = 1 << 2, ///< The head slipped round a corner.
    SURE_HELPED_LEDGE = 1 << 3   ///< The feet were lifted onto a ledge.
};

/// What happened in one step. The step fills it, and it needs no clearing.
typedef struct SureStepResult {
    uint32_t events; ///< SURE_EVENT_ bits.
    uint16_t helped; ///< SURE_HELPED_ bits.
    uint8_t previous_state;
    bool state_changed;
    SureMoveResult move;     ///< Contacts, zones and the landing speed.
    SureThingsResult things; ///< Empty except from sure_game_step.
    uint32_t move_events;    ///< SURE_MOVE_EVENT_ bits.
    /// The library's own. These change between versions.
    struct {
        uint8_t air_jumps_used, dashes_used; // before a landing gave them back
        const SureWorld *world;              // a step with turned gravity sees it through `view`
        union {
            unsigned char bytes[768];
            double alignment;
        } view;
    } internal;
} SureStepResult;

/// Starts a character at rest, facing right, in the world as it is at `tick`. On a floor it stands
/// from the start. Returns false as sure_mover_init does, when it is buried or out of range.
SURE_API bool sure_character_init(SureCharacter *hero, const SureRules *rules,
                                  const SureWorld *world, SureTick tick, SureVec2 position);

/// Runs step `tick`, the first of which is 1. `result` may be NULL.
SURE_API void sure_character_step(SureCharacter *hero, const SureRules *rules,
                                  const SureWorld *world, SureTick tick, SureButtons buttons,
                                  SureStepResult *result);

/// A step under way. surefoot/stages.h has its members.
typedef struct SureStep SureStep;

/// A move of your own. It runs in each step before the built-in ones, and must depend on nothing
/// that changes but `step`. A search calls it from many threads at once.
typedef void SureMoveFn(SureStep *step, void *context);

/// sure_character_step with a move of your own, which may be NULL.
SURE_API void sure_character_step_with(SureCharacter *hero, const SureRules *rules,
                                       const SureWorld *world, SureTick tick, SureButtons buttons,
                                       SureStepResult *result, SureMoveFn *move, void *context);

/// The body that a character has now, standing or crouched. It points into `rules`.
SURE_API const SureBody *sure_character_body(const SureCharacter *hero, const SureRules *rules);

/// The rectangle around a character's body, in world pixels, whatever its gravity.
SURE_API SureRect sure_character_bounds(const SureCharacter *hero, const SureRules *rules);

/// sure_mover_ledge_ahead for a character, whatever its gravity: `ahead` is to its own right.
SURE_API bool sure_character_ledge_ahead(const SureCharacter *hero, const SureRules *rules,
                                         const SureWorld *world, SureTick tick, double ahead,
                                         double drop);

/// Turns a character's gravity. The body turns about its middle and keeps its velocity. In a
/// quarter turn it shifts along its length where that makes room. Returns false, and changes
/// nothing, when there is no room or `gravity` is not a SureGravity.
SURE_API bool sure_character_turn(SureCharacter *hero, const SureRules *rules,
                                  const SureWorld *world, SureTick tick, SureGravity gravity);

/// Adds velocity from outside, in px/s, which running does not erase and releasing jump does not
/// cut. An upward one first cancels a fall. It ends a dash, a climb, a hang or a dive. Returns
/// false, and changes nothing, when it is not finite or is past SURE_MAX_SPEED.
SURE_API bool sure_character_impulse(SureCharacter *hero, SureVec2 velocity);

/// Like sure_character_impulse, but replaces the whole velocity, so that a spring or a knockback
/// gives the same flight however the character arrived. It starts `impulse.lock`.
SURE_API bool sure_character_launch(SureCharacter *hero, SureVec2 velocity);

/// Puts a character somewhere else, keeping its velocity but not its hold on a ladder, a ledge or a
/// wall, nor its dive or coyote time. Returns false, and changes nothing, when the body does not
/// fit there.
SURE_API bool sure_character_teleport(SureCharacter *hero, const SureRules *rules,
                                      const SureWorld *world, SureTick tick, SureVec2 position);

/// Receives one event, as a single SURE_EVENT_ bit.
typedef void SureEventFn(uint32_t event, const SureCharacter *hero, const SureStepResult *result,
                         void *context);

/// A callback and the events that it wants.
typedef struct SureSubscription {
    uint32_t events; ///< SURE_EVENT_ bits.
    SureEventFn *callback;
    void *context;
} SureSubscription;

/// Calls the subscribers of each event of a finished step, in the order of the bits. A step never
/// calls a subscriber itself, so one that is run again in a rollback or a search stays silent.
SURE_API void sure_events_dispatch(const SureCharacter *hero, const SureStepResult *result,
                                   const SureSubscription *subscriptions, int count);

/// Room for the bytes of sure_character_save.
#define SURE_CHARACTER_SAVE_SIZE 256

/// Returns the size of a character's portable form, with its version and checksum, and writes it
/// to `bytes` when `capacity` is enough.
SURE_API size_t sure_character_save(const SureCharacter *hero, void *bytes, size_t capacity);

/// Reads what sure_character_save wrote, in this release or an earlier one. Bytes that are cut off
/// or altered are refused. `size` is what the save returned, or SURE_CHARACTER_SAVE_SIZE for a
/// whole buffer.
SURE_API bool sure_character_restore(SureCharacter *hero, const void *bytes, size_t size,
                                     SureError *error);

/// A hash of a character's whole state, the same on every machine.
SURE_API uint64_t sure_character_hash(const SureCharacter *hero);

#ifdef __cplusplus
}
#endif

#endif
