/// Things: springs, keys, doors and all else that a level holds besides ground.
///
/// A thing is a shape of the world with a kind and settings. The world only describes it. What has
/// become of it is part of a SureGame, and sure_game_step runs it.
#ifndef SURE_THINGS_H
#define SURE_THINGS_H

#include "surefoot/tuning.h"
#include "surefoot/world.h"

#ifdef __cplusplus
extern "C" {
#endif

/// What a thing does. docs/tunables.md lists each kind and its settings.
typedef enum SureThingKind {
    SURE_THING_PLAIN, ///< Keeps its shape's role, and has only the settings that all kinds have.
    SURE_THING_PICKUP,
    SURE_THING_KEY,
    SURE_THING_DOOR,
    SURE_THING_SWITCH,
    SURE_THING_SPRING,
    SURE_THING_CRUMBLE,
    SURE_THING_BREAKABLE,
    SURE_THING_REFILL,
    SURE_THING_WATER,
    SURE_THING_WIND,
    SURE_THING_GRAVITY,
    SURE_THING_PORTAL,
    SURE_THING_ENEMY,
    SURE_THING_CRATE
} SureThingKind;

/// `plain`, `pickup`, `key` and so on; NULL past the last kind.
SURE_API const char *sure_thing_kind_name(int kind);

/// One line on what a kind does; NULL past the last kind.
SURE_API const char *sure_thing_kind_help(int kind);

/// The limits of a world's things.
enum {
    SURE_MAX_VANISHING_THINGS = 4096, ///< Pickups, keys, crumbles, breakables, refills and enemies.
    SURE_MAX_FLAGS = 64,              ///< Different names, besides `all`.
    SURE_MAX_TIMERS = 64,             ///< Crumbles, refills and timed switches under way at once.
    SURE_MAX_CRATES = 16,             ///< Crates.
    SURE_FLAG_SIZE = 48               ///< Bytes in a flag's name, with its terminator.
};

/// What breaks a breakable: the bits of SureThing.by.
enum {
    SURE_BY_HEAD = 1 << 0,
    SURE_BY_DASH = 1 << 1,
    SURE_BY_DIVE = 1 << 2
};

/// A thing's kind and settings, as a plain value. Start from sure_thing_default, and set a field or
/// call sure_thing_set_text. Each field is the setting of the same name, and an empty flag is none.
typedef struct SureThing {
    SureThingKind kind;
    int entity; ///< The caller's own number for it, or -1. A level gives its entity's index.
    char sets[SURE_FLAG_SIZE];      ///< The flag that a pickup, a key or a switch sets.
    char while_set[SURE_FLAG_SIZE]; ///< `while`: it is there only while this flag is set.
    char until_set[SURE_FLAG_SIZE]; ///< `until`: it is there only while this flag is not set.
    double on, off, phase;          ///< Seconds there, seconds gone, and seconds in at tick 0.
    double time, delay, lock;       ///< Seconds.
    double direction;               ///< Degrees clockwise from up, or SURE_UNSET.
    double speed, height, bounce;   ///< In px/s, px and px.
    double x, y;                    ///< A wind's drift, in px/s.
    double scale;                   ///< Multiplies gravity.
    SureVec2 target; ///< Where a portal puts the feet. It starts as NaN, and must be given.
    uint32_t by;     ///< SURE_BY_ bits.
    bool keep, slide, wall_jump, wrap, finishes;
    double spin;    ///< Degrees a second, clockwise. It takes the place of its shape's.
    SureVec2 pivot; ///< From the top left corner of its shape's bounds. NaN leaves its shape's.
} SureThing;

/// A thing with its kind's defaults. Lengths and speeds are for a hero made for 16 px tiles, times
/// `scale`. A number that is not a kind gives a plain thing.
SURE_API SureThing sure_thing_default(SureThingKind kind, double scale);

/// What a setting holds.
typedef enum SureThingSettingType {
    SURE_SETTING_NUMBER,
    SURE_SETTING_SWITCH,    ///< `true` or `false`.
    SURE_SETTING_FLAG,      ///< A name, or `none`.
    SURE_SETTING_DIRECTION, ///< `up`, `down`, `left`, `right`, degrees or `none`.
    SURE_SETTING_BREAK_BY,  ///< Any of `head`, `dash` and `dive`, with commas between.
    SURE_SETTING_PLACE      ///< `X,Y`.
} SureThingSettingType;

/// One row of the table of settings. The library owns it, and it lasts for ever.
typedef struct SureThingSetting {
    const char *key;
    SureThingSettingType type;
    uint32_t kinds;   ///< The kinds that have it: bit N for SureThingKind N.
    const char *unit; ///< Empty for none.
    double min, max;  ///< Of a number.
    const char *help; ///< One line.
    size_t internal;  ///< The library's own.
} SureThingSetting;

/// A row of the table, counted from 0; NULL outside it.
SURE_API const SureThingSetting *sure_thing_setting_at(int index);

/// The row for a key, whatever its case. NULL if the kind has no such key; the error lists its
/// keys.
SURE_API const SureThingSetting *sure_thing_setting_find(SureThingKind kind, const char *key,
                                                         SureError *error);

/// Sets a setting from text, as a rule's `with` does. Fails with SURE_ERROR_ARGUMENT for a key that
/// the kind does not have, or a value that the setting does not allow.
SURE_API bool sure_thing_set_text(SureThing *thing, const char *key, const char *text,
                                  SureError *error);

/// Room for any text from sure_thing_get_text, with its terminator.
#define SURE_SETTING_TEXT_SIZE 72

/// Writes a setting as sure_thing_set_text reads it back, and returns `text`, which is empty for a
/// key that the kind does not have.
SURE_API const char *sure_thing_get_text(const SureThing *thing, const char *key,
                                         char text[SURE_SETTING_TEXT_SIZE]);

/// Adds a shape that is a thing. A door, a crumble or a breakable is solid unless its shape is
/// one-way, a crate is a solid box with no path, an enemy is a hazard, and the other kinds but a
/// plain thing are zones. An enemy with no path walks the floor that is under it now, so add the
/// ground first. A thing cannot be removed: give it a flag instead. Fails with SURE_ERROR_LIMIT
/// past the limits above, and with SURE_ERROR_ARGUMENT for a bad shape or setting.
SURE_API SureId sure_world_add_thing(SureWorld *world, const SureShapeDef *shape,
                                     const SureThing *thing, SureError *error);

/// The thing that a shape is, or NULL. It lasts until the world next changes.
SURE_API const SureThing *sure_world_thing(const SureWorld *world, SureId id);

/// How many pickups a world has. Keys are not counted.
SURE_API int sure_world_pickup_count(const SureWorld *world);

/// What can happen to a thing.
typedef enum SureThingEvent {
    SURE_THING_EVENT_PICKUP, ///< A key too.
    SURE_THING_EVENT_SWITCH,
    SURE_THING_EVENT_SPRING,
    SURE_THING_EVENT_CRUMBLE, ///< It disappeared.
    SURE_THING_EVENT_BREAK,
    SURE_THING_EVENT_REFILL,
    SURE_THING_EVENT_PORTAL,
    SURE_THING_EVENT_STOMP
} SureThingEvent;

/// `pickup`, `switch`, `spring`, `crumble`, `break`, `refill`, `portal` or `stomp`; else NULL.
SURE_API const char *sure_thing_event_name(int event);

/// One thing that something happened to in a step.
typedef struct SureHappening {
    SureThingEvent event;
    int entity; ///< SureThing.entity.
    SureId thing;
} SureHappening;

/// The length of the list in a SureThingsResult.
#define SURE_MAX_HAPPENINGS 64

/// What happened to things in one step.
typedef struct SureThingsResult {
    uint16_t events;    ///< Bit N for each SureThingEvent N that happened, listed or not.
    bool out_of_timers; ///< A thing did nothing, since SURE_MAX_TIMERS were running.
    uint8_t count;      ///< Of `list`.
    SureHappening list[SURE_MAX_HAPPENINGS]; ///< Any more still happen, but are not listed.
} SureThingsResult;

/// What has become of a level's things. It is all 0 at the start.
typedef struct SureLevelState {
    uint32_t pickups;     ///< How many have been taken.
    uint32_t timer_count; ///< How many timers are running.
    /// The library's own. These change between versions.
    struct {
        uint64_t flags;
        SureVec2 drift;
        double gravity, kept_gravity;
        struct SureTurning {
            uint16_t inside, ruler, own, last;
        } turning;
        struct SureTimer {
            uint16_t subject, ticks;
        } timers[SURE_MAX_TIMERS];
        uint64_t gone[SURE_MAX_VANISHING_THINGS / 64];
    } internal;
} SureLevelState;

#ifdef __cplusplus
}
#endif

#endif
