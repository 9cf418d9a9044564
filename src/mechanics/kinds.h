// The table of the kinds of thing, and what their rules share. To add a kind:
//
// 1. Add it at the end of SureThingKind, and to the kinds in SureMeaning.
// 2. Give it a row in kinds.c, and write the functions that the row names.
// 3. Give each new setting a field in SureThing and a row at the end of settings.c.
// 4. Give any new state a field in SureLevelState and a row in game/state.h.
// 5. Give it a look in show/looks.c, a test in tests/mechanics, and its settings in
//    tests/property/make_things.c. Then build the target write_tunables_page.
#ifndef SURE_MECHANICS_KINDS_H
#define SURE_MECHANICS_KINDS_H

#include "base/trig.h"
#include "controller/moves.h"
#include "surefoot/game.h"
#include "world/store.h"

// A kind's bit in SureThingSetting.kinds.
#define KIND_BIT(name) (1U << SURE_THING_##name)

// What the things of one tick have to go on, and what they have asked for so far. Zones are met in
// order of time, from those that the hero began in. What moves the hero is done at the end.
//
// The rules run in the frame of the hero's gravity, so down is +y: the hero, `world` and `before`
// are in it. Items and the result are not, and `felt` brings their vectors in.
typedef struct Encounter {
    SureGame *game;
    const SureRules *rules;
    const SureWorld *world; // the view that the step had
    SureStepResult *result;
    const SureMover *before;
    SureGravity frame;
    SureVec2 dash; // the sign of each part of its way; 0,0 for none
    bool dived;    // a floor ended a dive

    bool hurt;
    uint64_t switched;         // the flags of the switches that it has been in
    const Item *launcher;      // the spring or enemy that throws the hero hardest
    SureVec2 launch;           // px/s
    const Item *portal_inside; // one that it began in
    const Item *portal;        // one that takes it; nothing after that is met
    SureVec2 arrival;
    Bounds winds; // the strongest drift each way, in px/s; in the world until it is applied
    const Item *gravity, *kept_gravity;
    bool in_kept_gravity; // at the end of the move
    // Of the zones that turn gravity: the sorts that count, as in turning.c, and the last of
    // each that it had not been in.
    unsigned pulls, pulls_at_start;
    const Item *new_pull, *new_kept_pull;
} Encounter;

typedef void TouchFn(Encounter *encounter, const Item *item, const SureZoneTouch *touch);
typedef void ContactFn(Encounter *encounter, const Item *item, const SureContact *contact);
typedef void TimeUpFn(Encounter *encounter, const Item *item);

// How a kind meets a body.
typedef enum KindBody {
    BODY_AS_GIVEN,
    BODY_ZONE,
    BODY_SOLID, // or one-way
    BODY_HAZARD,
    BODY_LOOSE // a solid box that a game moves
} KindBody;

// What a respawn does to one that has gone.
typedef enum KindLife {
    LIFE_NEVER_GOES,
    LIFE_STAYS_GONE,
    LIFE_COMES_BACK
} KindLife;

enum {
    KIND_MAX_DEFAULTS = 2
};

typedef struct Kind {
    const char *name;
    char symbol; // in a picture or a text level; or 0
    KindBody body;
    KindLife life;
    struct {
        const char *key, *text;
    } defaults[KIND_MAX_DEFAULTS];
    TouchFn *touch;     // the hero was in it at some point of the move
    ContactFn *contact; // the hero ran into it, or stood on it
    TimeUpFn *time_up;  // its timer ran out
    const char *help;
} Kind;

// NULL past the last.
const Kind *sure_kind_at(int kind);

// The kind that a character of a picture stands for, and its part of the cell. False for none.
bool sure_kind_of_symbol(char symbol, SureRect cell, SureThingKind *kind, SureRect *box);

// settings.c: checks every setting, and clears those that the kind does not have.
bool sure_thing_check(SureThing *thing, SureError *error);

// add.c: makes a shape that is not yet in a world into a thing. On failure the item is unchanged.
bool sure_item_make_thing(Item *item, const SureThing *def, int tick_rate,
                          const SureAllocator *allocator, SureError *error);
// add.c: takes back the things that were added since the world had `count` slots.
void sure_world_drop_things(SureWorld *world, size_t count);

// patrol.c: gives a shape the route along the floor under it, if there is one.
bool sure_item_patrol(Item *item, const SureWorld *world, double speed, SureError *error);

// encounter.c
void sure_report_happening(Encounter *encounter, const Item *item, SureThingEvent event);

// timers.c. A timer's subject is a thing's number, or a flag.
enum {
    TIMER_FLAG = 1 << 15
};

// Where a subject's timer is in the array, or the count if it has none.
static inline uint32_t timer_index(const SureLevelState *level, int subject)
{
    uint32_t i = 0;
    while (i < level->timer_count && level->internal.timers[i].subject != subject) {
        i++;
    }
    return i;
}

// The ticks that a timer has left, or 0 when it is not running.
static inline uint16_t timer_left(const SureLevelState *level, int subject)
{
    uint32_t i = timer_index(level, subject);
    return i < level->timer_count ? level->internal.timers[i].ticks : 0;
}

// Starts a timer, or starts it again. False when there is none to spare.
bool sure_timer_set(SureLevelState *level, int subject, uint16_t ticks);
// The same, which also reports a failure in the result.
bool sure_timer_start(Encounter *encounter, int subject, uint16_t ticks);
void sure_timer_stop(SureLevelState *level, int subject);
void sure_timers_count_down(Encounter *encounter);

// The rules of the kinds.
TouchFn sure_touch_pickup, sure_touch_switch, sure_touch_refill; // pickups.c
TouchFn sure_touch_spring, sure_touch_enemy;                     // throws.c
TouchFn sure_touch_portal;                                       // portals.c
TouchFn sure_touch_wind;                                         // wind.c
TouchFn sure_touch_gravity;                                      // gravity.c
ContactFn sure_contact_crumble, sure_contact_breakable;          // blocks.c
TimeUpFn sure_time_up_crumble, sure_time_up_refill;

// What is done at the end of an encounter.
void sure_apply_throw(Encounter *encounter);
void sure_apply_portal(Encounter *encounter);
void sure_apply_wind(Encounter *encounter);
void sure_apply_gravity(Encounter *encounter);

// turning.c: the direction of gravity zones. The turn is made outside the hero's frame.
void sure_touch_pull(Encounter *encounter, const Item *item, const SureZoneTouch *touch);
void sure_apply_turn(Encounter *encounter);

// Whether there is no turn to make or to keep track of, unless a zone is touched.
static inline bool turning_is_idle(const SureGame *game)
{
    const struct SureTurning *turning = &game->level.internal.turning;
    return !(game->hero.gravity | turning->inside | turning->own | turning->last);
}

// encounter.c: the way that a spring or a hazard points now, in the hero's frame; 0,0 for none.
SureVec2 sure_pointing(const Encounter *encounter, const Item *item);

// The unit vector so many degrees clockwise from up.
static inline SureVec2 direction_from_up(double degrees)
{
    SureVec2 turned = sure_direction(degrees);
    return vec_make(turned.y + 0, 0 - turned.x);
}

static inline SureVec2 felt(const Encounter *encounter, SureVec2 vector)
{
    return vec_to_frame(vector, encounter->frame);
}

static inline SureLevelState *encounter_level(const Encounter *encounter)
{
    return &encounter->game->level;
}

// How far the hero moved in this tick, as a thing that may itself be moving saw it.
static inline SureVec2 way_past(const Encounter *encounter, const Item *item)
{
    const SureGame *game = encounter->game;
    SureVec2 start = encounter->before->position;
    return vec_sub(vec_sub(game->hero.mover.position, start),
                   sure_item_carry(encounter->world, item, game->tick, start));
}

// A dash that is given back can be used at once, or as soon as the one under way has ended.
static inline void give_back_moves(SureCharacter *hero)
{
    hero_refill(hero);
    hero->dash_cooldown = 0;
    if (hero->flags & SURE_CHARACTER_DASHING) {
        hero->flags |= SURE_CHARACTER_REFILLED;
    }
}

static inline void set_gone(const Encounter *encounter, const Item *item, bool gone)
{
    SURE_ASSERT(item->thing->number != NO_NUMBER);
    bit_set(encounter_level(encounter)->internal.gone, item->thing->number, gone);
}

static inline bool is_gone(const Encounter *encounter, const Item *item)
{
    return bit_is_set(encounter_level(encounter)->internal.gone, item->thing->number);
}

#endif
