/// Tuning: the numbers that make a hero feel as it does, the table that describes them, and the
/// rules prepared from them for a tick rate. The table explains each field, under the same name.
#ifndef SURE_TUNING_H
#define SURE_TUNING_H

#include "surefoot/body.h"

#include <math.h>

#ifdef __cplusplus
extern "C" {
#endif

/// An `instant` acceleration or friction, or `none` for a limit on speed.
#define SURE_UNLIMITED HUGE_VAL

/// A tunable that is left to another one: `same` or `none` as text.
#define SURE_UNSET (-1.0)

/// When `jump.cut` slows a rising hero.
typedef enum SureCutMode {
    SURE_CUT_ON_RELEASE, ///< On the tick that jump is released.
    SURE_CUT_EVERY_TICK, ///< On every tick that jump is not held.
    SURE_CUT_ONCE        ///< Once a jump, as soon as jump is not held.
} SureCutMode;

/// What fills the jump buffer.
typedef enum SureBufferMode {
    SURE_BUFFER_PRESS,
    SURE_BUFFER_HELD ///< Holding jump hops again on landing.
} SureBufferMode;

/// How much of a moving floor's velocity a hero keeps on leaving it.
typedef enum SureInherit {
    SURE_INHERIT_ALL,
    SURE_INHERIT_UPWARD,
    SURE_INHERIT_NOT_DOWNWARD, ///< Sideways and upward.
    SURE_INHERIT_NONE
} SureInherit;

/// Where gravity comes in a tick.
typedef enum SureIntegration {
    SURE_GRAVITY_LAST,  ///< After the jump and its cut.
    SURE_GRAVITY_FIRST, ///< Before them, so the take-off tick moves at the full jump speed.
    SURE_GRAVITY_EXACT  ///< Throughout, so the arc is the same at any tick rate.
} SureIntegration;

/// Every tunable, as a plain value. Start from sure_tuning_default or sure_tuning_preset.
typedef struct SureTuning {
    SureBodyDef body;
    struct {
        double speed, acceleration, turning, air_acceleration, air_turning;
        double ground_friction, air_friction, braking, air_braking;
        double stop_speed, idle_below, slippery_grip;
        double sprint_speed, overspeed_braking, slope_pull;
    } run;
    struct {
        double speed, height, time_to_apex, cut, coyote, buffer, hang_speed, hang_gravity;
        uint32_t air_jumps;
        SureCutMode cut_mode;
        SureBufferMode buffer_mode;
        SureInherit inherit;
        double hold_time, release_gravity, cut_speed, run_bonus;
        bool flips, prefer_floor, coyote_boost;
    } jump;
    struct {
        double gravity, max_speed, multiplier, fast_speed, fast_multiplier;
        SureIntegration integration;
        bool drop_through;
    } fall;
    struct {
        double slide_speed, jump_speed, jump_push, jump_lock, coyote, reach;
        bool same_wall;
    } wall;
    struct {
        double speed, time, cooldown;
        uint32_t count, directions;
        double end_speed;
    } dash;
    struct {
        double speed;
    } ladder;
    struct {
        double height, speed;
    } crouch;
    struct {
        double ground_drag, air_drag, lock;
    } impulse;
    struct {
        double reach, climb_speed;
    } ledge;
    struct {
        double speed;
    } glide;
    struct {
        double speed;
    } dive;
    struct {
        double speed, stroke, gravity;
    } swim;
} SureTuning;

/// The preset `snappy`.
SURE_API SureTuning sure_tuning_default(void);

/// Fills `tuning` from the preset `snappy`, `momentum`, `agile` or `acrobat`.
SURE_API bool sure_tuning_preset(SureTuning *tuning, const char *name, SureError *error);

/// The name of a preset, counted from 0; NULL past the last.
SURE_API const char *sure_preset_name(int index);

/// What a tunable holds. As a number, a switch is 0 or 1 and a choice is its word's value.
typedef enum SureTunableType {
    SURE_TUNABLE_NUMBER,
    SURE_TUNABLE_INTEGER,
    SURE_TUNABLE_SWITCH,
    SURE_TUNABLE_CHOICE
} SureTunableType;

/// A word that stands for a value: a choice, `true`, `false`, or one such as `instant`.
typedef struct SureTunableWord {
    const char *text;
    double value; ///< Allowed even outside the hard limits.
} SureTunableWord;

/// One row of the table of tunables. The library owns it, and it lasts for ever.
typedef struct SureTunable {
    const char *key;     ///< Such as `jump.speed`.
    const char *section; ///< `jump`. The rows of a section are together.
    const char *name;    ///< `speed`.
    SureTunableType type;
    bool scales;          ///< sure_tuning_scale multiplies it.
    const char *unit;     ///< Such as `px/s`; empty for none.
    double default_value; ///< As in `snappy`.
    double slider_min, slider_max;
    double min, max;              ///< The hard limits.
    const SureTunableWord *words; ///< Never NULL; ends with a NULL text.
    const char *help;             ///< One line.
    const char *needs;            ///< NULL, or the key of the move that it has no effect without.
    /// NULL, or the key that takes its place when given: `jump.height` for `jump.speed`. Meanwhile
    /// its text is `auto`. Setting it to a number switches the other off, so the last one set wins.
    const char *rival;
    size_t internal; ///< The library's own.
} SureTunable;

/// The number of tunables.
SURE_API int sure_tunable_count(void);

/// A row of the table, counted from 0; NULL outside it.
SURE_API const SureTunable *sure_tunable_at(int index);

/// The row for a key, whatever its case, with `-` or `_`. The error suggests the nearest key.
SURE_API const SureTunable *sure_tunable_find(const char *key, SureError *error);

/// A tunable as a number; NaN for an unknown key. While a height or a time to apex is given,
/// `jump.speed` and `fall.gravity` are the values that follow from it.
SURE_API double sure_tuning_get(const SureTuning *tuning, const char *key);

/// Sets a tunable to a number within its hard limits, or to the value of one of its words.
SURE_API bool sure_tuning_set(SureTuning *tuning, const char *key, double value, SureError *error);

/// Room for any text from sure_tuning_get_text, with its terminator.
#define SURE_TUNING_TEXT_SIZE 32

/// Writes a tunable as sure_tuning_set_text reads it back, and returns `text`, which is empty for
/// an unknown key. To see whether two tunings differ, or to save one, use these texts.
SURE_API const char *sure_tuning_get_text(const SureTuning *tuning, const char *key,
                                          char text[SURE_TUNING_TEXT_SIZE]);

/// Sets a tunable from a number or a word. Case, quotes and spaces round it do not matter. A
/// decimal comma is read, and one that could separate thousands, as in `1,100`, is refused.
SURE_API bool sure_tuning_set_text(SureTuning *tuning, const char *key, const char *text,
                                   SureError *error);

/// False when a tunable has no effect because the move that it `needs` is off.
SURE_API bool sure_tuning_in_effect(const SureTuning *tuning, const char *key);

/// Multiplies every length, speed and acceleration by `factor`. Times stay.
SURE_API bool sure_tuning_scale(SureTuning *tuning, double factor, SureError *error);

/// A tuning checked and prepared for a tick rate: a plain value that any number of characters and
/// threads can share. It may be prepared again between any two steps.
typedef struct SureRules {
    SureTuning tuning; ///< To read. To change it, prepare again.
    SureBody body;     ///< Standing.
    SureBody crouched; ///< The same as `body` when there is no crouch.
    int tick_rate;
    double dt; ///< Seconds a tick.
    /// The library's own. These change between versions.
    struct {
        struct SureTraction {
            double gain, turn, friction, brake, drag;
        } traction[2];
        double jump_speed, last_hold_share;
        uint16_t coyote, buffer, wall_coyote, wall_lock, dash, dash_cooldown;
        uint16_t jump_hold, launch_lock;
        bool dives_or_hangs, slows_falls, swims_or_pushes, slopes_pull;
    } internal;
} SureRules;

/// Checks `tuning` and prepares `rules` from it. A window of T seconds becomes floor(T x rate)
/// ticks. Give the world the same rate.
SURE_API bool sure_rules_prepare(SureRules *rules, const SureTuning *tuning, int tick_rate,
                                 SureError *error);

#ifdef __cplusplus
}
#endif

#endif
