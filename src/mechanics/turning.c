// Zones that turn gravity. One acts as the hero enters it, so a flip or a turn from code stands
// until the hero enters another. A game remembers, in its SureTurning:
//
//   inside  the sorts of zone that the hero is in; a sort is a direction, with or without `keep`
//   ruler   the sort without `keep` that holds the hero now, or 0
//   own     the gravity that the hero has with no ruler
//   last    the hero's gravity when the last tick ended, to tell when something else has turned it
//
// The hero is turned toward the ruler's gravity or its own on every tick, until there is room.
#include "base/exact.h"

#include "mechanics/kinds.h"
#include "mechanics/mechanics.h"
#include "mover/zones.h"
#include "world/scan.h"

// A hero has left a zone once it is clear by this share of its height. A zone that pulls a hero out
// of itself would otherwise take it and drop it on every other tick.
#define TURNING_MARGIN 0.125

// A sort is a bit: that of its SureGravity, shifted up for `keep`.
enum {
    GRAVITY_COUNT = 4,
    SORTS_PASSING = (1 << GRAVITY_COUNT) - 1,
    SORTS_ALL = (1 << 2 * GRAVITY_COUNT) - 1,
    SORTS_DOWN = (1 | 1 << GRAVITY_COUNT) << SURE_GRAVITY_DOWN
};

static SureGravity gravity_of_zone(const Item *item)
{
    return gravity_along(item->thing->direction);
}

// 0 for what does not turn gravity.
static unsigned sort_of_zone(const Item *item)
{
    const Thing *thing = item ? item->thing : NULL;
    if (!thing || thing->def.kind != SURE_THING_GRAVITY || vec_is_zero(thing->direction)) {
        return 0;
    }
    return 1U << ((unsigned)gravity_of_zone(item) + (thing->def.keep ? GRAVITY_COUNT : 0));
}

static SureGravity wanted_gravity(const struct SureTurning *turning)
{
    for (int gravity = 0; gravity < GRAVITY_COUNT; gravity++) {
        if (turning->ruler == 1U << gravity) {
            return (SureGravity)gravity;
        }
    }
    return (SureGravity)turning->own;
}

bool sure_turning_is_valid(const SureLevelState *level)
{
    const struct SureTurning *turning = &level->internal.turning;
    return turning->inside <= SORTS_ALL && turning->own < GRAVITY_COUNT &&
           turning->last < GRAVITY_COUNT && (turning->ruler & (turning->ruler - 1)) == 0 &&
           (turning->ruler & ~(turning->inside & SORTS_PASSING)) == 0;
}

// Nothing is remembered of a hero who falls down among zones that pull down. The zones that it
// begins a move in are then those that it had been in.
static bool is_remembered(const struct SureTurning *turning)
{
    return (turning->inside & ~SORTS_DOWN) || turning->own || turning->last;
}

void sure_touch_pull(Encounter *encounter, const Item *item, const SureZoneTouch *touch)
{
    const struct SureTurning *turning = &encounter_level(encounter)->internal.turning;
    unsigned sort = sort_of_zone(item);
    if (!is_remembered(turning) && !touch->entered) {
        encounter->pulls_at_start |= sort & SORTS_DOWN;
    }
    if (touch->left && !item->thing->def.keep) {
        return;
    }
    encounter->pulls |= sort;
    if (!(sort & ~(turning->inside | encounter->pulls_at_start))) {
        return;
    }
    if (item->thing->def.keep) {
        encounter->new_kept_pull = item;
    } else {
        encounter->new_pull = item;
    }
}

typedef struct TurnSearch {
    const SureWorld *world;
    bool found;
} TurnSearch;

static bool look_for_turn(const SureZoneTouch *touch, void *context)
{
    TurnSearch *search = context;
    search->found =
        sort_of_zone(world_item(search->world, touch->piece.id)) & ~(unsigned)SORTS_DOWN;
    return !search->found;
}

bool sure_move_meets_turn(const SureMoveResult *move, const SureWorld *world, SureTick tick)
{
    TurnSearch search = {world, false};
    sure_visit_zones(move, world, tick, look_for_turn, &search);
    return search.found;
}

// The zones that a hero has not yet left.
typedef struct Surroundings {
    const SureWorld *world;
    unsigned known;    // the sorts to look for
    unsigned found;    // those of them that are there
    const Item *ruler; // the last that was added of those without `keep`
} Surroundings;

static void note_surrounding(const Piece *piece, const SureZoneTouch *touch, double when,
                             void *context)
{
    (void)piece;
    (void)when;
    Surroundings *near = context;
    const Item *item = world_item(near->world, touch->piece.id);
    unsigned sort = sort_of_zone(item) & near->known;
    near->found |= sort;
    if ((sort & SORTS_PASSING) && (!near->ruler || item > near->ruler)) {
        near->ruler = item;
    }
}

// A quarter turn changes what a body covers. So where one may come, the hero counts as a square,
// and turning alone can take it neither into a zone nor out of one.
static Surroundings look_around(const Encounter *encounter, unsigned known, SureGravity own)
{
    const SureGame *game = encounter->game;
    const SureBodyDef *body = &hero_body(&game->hero, encounter->rules)->def;
    bool sideways = gravity_is_sideways((SureGravity)game->hero.gravity);
    unsigned ways = known | known >> GRAVITY_COUNT | 1U << own;
    SureRect box = sure_character_bounds(&game->hero, encounter->rules);
    SureVec2 half = {box.width / 2, box.height / 2};
    SureVec2 middle = {box.x + half.x, box.y + half.y};
    for (int way = 0; way < GRAVITY_COUNT; way++) {
        if ((ways >> way & 1) && gravity_is_sideways((SureGravity)way) != sideways) {
            half.x = half.y = real_max(half.x, half.y);
        }
    }
    half = vec_along(half, vec_make(1, 1), TURNING_MARGIN * body->height);
    SureVec2 feet = {middle.x, middle.y + half.y};
    struct SureWaypoint stay[] = {{feet, 1}, {feet, 1}};
    ZonePath path = {encounter->world, game->tick, body->mask, shell_make(half, 0), stay, 2};
    Surroundings near = {encounter->world, known, 0, NULL};
    if (known) {
        sure_each_zone(&path, note_surrounding, &near);
    }
    return near;
}

// The next step starts from the floor that the turn leaves, so only this one can report a change.
static void turn_hero(Encounter *encounter, SureGravity gravity)
{
    SureGame *game = encounter->game;
    bool stood = hero_on_floor(&game->hero);
    sure_character_turn(&game->hero, encounter->rules, encounter->world, game->tick, gravity);
    if (stood != hero_on_floor(&game->hero)) {
        encounter->result->events |= stood ? SURE_EVENT_LEAVE : SURE_EVENT_LAND;
    }
}

void sure_apply_turn(Encounter *encounter)
{
    SureGame *game = encounter->game;
    struct SureTurning *turning = &game->level.internal.turning;
    if (turning_is_idle(game) && !(encounter->pulls & ~SORTS_DOWN)) {
        return;
    }
    if (game->hero.gravity != turning->last) {
        turning->own = game->hero.gravity;
        turning->ruler = 0;
    }
    if (encounter->new_kept_pull) {
        turning->own = (uint16_t)gravity_of_zone(encounter->new_kept_pull);
        turning->ruler = 0;
    }
    if (encounter->new_pull) {
        turning->ruler = (uint16_t)sort_of_zone(encounter->new_pull);
    }
    Surroundings near =
        look_around(encounter, turning->inside | encounter->pulls, (SureGravity)turning->own);
    turning->inside = (uint16_t)near.found;
    if (turning->ruler & ~near.found) {
        turning->ruler = (uint16_t)sort_of_zone(near.ruler);
    }
    turn_hero(encounter, wanted_gravity(turning));
    turning->last = game->hero.gravity;
    if (!is_remembered(turning)) {
        *turning = (struct SureTurning){0, 0, 0, 0};
    }
}
