#include "base/exact.h"

#include "mechanics/kinds.h"
#include "reach/crate_keys.h"
#include "reach/gap.h"
#include "reach/thing_keys.h"
#include "reach/via.h"

// With more flags than this, every setting of them would be too much to search in full. Settings
// with as many flags set then share their fine keys, and only a coarse key tells them apart.
#define MAX_EXACT_FLAGS 4

// A block or a refill counts within this many units.
#define GOING_UNITS 32

// Further off, holes are only counted, and up to this many for each level of effort.
#define HOLES_AN_EFFORT 3

// In the air, a clock's or an enemy's timing matters only within this many units of it.
#define CLOSE_UNITS 8

// An enemy's timing is followed closely within this many units of it. Further off, a cell is as
// long as it goes in this many seconds, which is enough to let the hero wait for it.
#define ENEMY_UNITS 24
#define FAR_ENEMY_SECONDS 4

// Clocks are keyed as one when they come round together within this many seconds.
#define LONGEST_JOINT_ROUND 12
#define MAX_CLOCK_PHASES 48

// The time left on a switch is rounded to this many seconds, at efforts 0 and 1.
#define SWITCH_SECONDS 0.5

// Keeps the keys of different sorts apart.
enum {
    SORT_FLAGS = 1,
    SORT_SWITCHES,
    SORT_LASTING,
    SORT_GOING,
    SORT_CLOCK,
    SORT_ENEMY,
    SORT_HELD
};

static void insert_by_gap(NearList *list, const Listed *listed, SureRect region)
{
    double gap = rect_gap(region, listed->swept);
    int at = list->count;
    list->count = min_int(list->count + 1, MAX_NEAR_LISTED);
    for (; at > 0 && rect_gap(region, list->items[at - 1]->swept) > gap; at--) {
        if (at < MAX_NEAR_LISTED) {
            list->items[at] = list->items[at - 1];
        }
    }
    if (at < MAX_NEAR_LISTED) {
        list->items[at] = listed;
    }
}

static int64_t least_common_multiple(int64_t a, int64_t b)
{
    int64_t divisor = a;
    for (int64_t rest = b; rest != 0;) {
        int64_t next = divisor % rest;
        divisor = rest;
        rest = next;
    }
    return a / divisor * b;
}

// Joins a clock to one that is there, or else adds it, in the place of the furthest if need be.
static void add_clock(NearThings *near, const Problem *problem, Clock clock, SureRect region)
{
    Clock *furthest = NULL;
    double most = rect_gap(region, clock.nearest);
    for (Clock *other = near->clocks; other < near->clocks + near->clock_count; other++) {
        int64_t joint = least_common_multiple(other->period, clock.period);
        double gap = rect_gap(region, other->nearest);
        if (joint == other->period || joint <= ticks_in(&problem->play, LONGEST_JOINT_ROUND)) {
            other->period = joint;
            other->nearest = gap > rect_gap(region, clock.nearest) ? clock.nearest : other->nearest;
            return;
        }
        if (gap > most) {
            most = gap;
            furthest = other;
        }
    }
    if (near->clock_count < MAX_NEAR_CLOCKS) {
        near->clocks[near->clock_count++] = clock;
    } else if (furthest) {
        *furthest = clock;
    }
}

NearThings sure_things_near(const Problem *problem, SureRect region)
{
    NearThings near = {0};
    for (size_t i = 0; i < problem->inventory.things.count; i++) {
        const Listed *listed = listed_at(&problem->inventory, i);
        const Thing *thing = listed->thing;
        SureThingKind kind = thing->def.kind;
        double gap = rect_gap(region, listed->swept);
        bool is_timely = gap <= timing_range(problem);
        if (thing->round > 0 && is_timely) {
            add_clock(&near, problem, (Clock){listed->swept, thing->round}, region);
        }
        if (kind == SURE_THING_ENEMY) {
            if (is_timely) {
                insert_by_gap(&near.enemies, listed, region);
            }
        } else if (thing->can_go && kind != SURE_THING_PICKUP && kind != SURE_THING_KEY &&
                   gap <= GOING_UNITS * problem->unit) {
            insert_by_gap(&near.going, listed, region);
            near.has_breakable |= kind == SURE_THING_BREAKABLE;
        }
    }
    return near;
}

static Key situation_with(const Problem *problem, const SureGame *state, uint64_t flags)
{
    const Inventory *inventory = &problem->inventory;
    StateNumber gravity = {.real = state->level.internal.kept_gravity};
    bool all = inventory->heeds_all && has_all_pickups(inventory, state);
    uint64_t held = state->crates.held & inventory->flags;
    if (!flags && !all && gravity.real == 0) {
        return 0;
    }
    return key_add(key_of_two(all, flags), gravity.u64) + (held ? key_of_two(SORT_HELD, held) : 0);
}

static uint64_t flags_set(const Problem *problem, const SureGame *state)
{
    return state->level.internal.flags & problem->inventory.flags;
}

Key sure_situation(const Problem *problem, const SureGame *state)
{
    return situation_with(problem, state, flags_set(problem, state));
}

Key sure_progress_key(const Problem *problem, const SureGame *state)
{
    return sure_situation(problem, state) + vias_done(problem, state);
}

static bool has_many_flags(const Problem *problem)
{
    return count_bits(problem->inventory.flags) > MAX_EXACT_FLAGS;
}

Key sure_things_shared_key(const Problem *problem, const SureGame *state)
{
    uint64_t flags = flags_set(problem, state);
    if (flags && has_many_flags(problem)) {
        flags = (uint64_t)count_bits(flags);
    }
    Key key = situation_with(problem, state, flags);
    if (problem->needed_crates) {
        key += sure_needed_crates_key(problem, state);
    }
    // The gravity that the hero will have when it leaves a zone.
    uint64_t turning;
    _Static_assert(sizeof turning == sizeof state->level.internal.turning, "it is one word");
    memcpy(&turning, &state->level.internal.turning, sizeof turning);
    return turning ? key_of_two(key, turning) : key;
}

// The state whose keys are being added.
typedef struct Keying {
    Keys *keys;
    const Problem *problem;
    const Resolution *resolution;
    const SureGame *state;
    SureRect body;
    bool is_ready;     // to depart
    Key shared, rough; // the second is 0 until it is needed
} Keying;

static void add_key(Keying *keying, int sort, uint64_t value)
{
    if (!keying->rough) {
        keying->rough = sure_rough_key(keying->problem, &keying->resolution->timed,
                                       &keying->state->hero, keying->shared);
    }
    add_timed_key(keying->keys, key_add(key_add(keying->rough, (Key)sort), value));
}

static bool is_close(const Keying *keying, SureRect bounds)
{
    return rect_gap(keying->body, bounds) <= CLOSE_UNITS * keying->problem->unit;
}

// The time left on the switches that matter.
static void add_switch_key(Keying *keying)
{
    const SureLevelState *level = &keying->state->level;
    int span =
        ticks_in(&keying->problem->play, SWITCH_SECONDS / max_int(keying->resolution->effort, 1));
    Key key = 0;
    for (uint32_t i = 0; i < level->timer_count; i++) {
        struct SureTimer timer = level->internal.timers[i];
        if ((timer.subject & TIMER_FLAG) &&
            (flag_bit(timer.subject & ~TIMER_FLAG) & keying->problem->inventory.flags)) {
            key = key_add(key, key_of_two(timer.subject, (uint64_t)(timer.ticks / span)));
        }
    }
    keying->keys->ticking |= key != 0;
    if (key && keying->is_ready) {
        add_key(keying, SORT_SWITCHES, key);
    }
}

// How far a crumble or a refill is through its timer.
enum {
    STAGE_AT_REST,
    STAGE_SHAKING,
    STAGE_GONE,
    STAGES
};

static int timer_stage(const SureGame *state, const Thing *thing)
{
    if (timer_left(&state->level, thing->number) == 0) {
        return STAGE_AT_REST;
    }
    return has_gone(state, thing) ? STAGE_GONE : STAGE_SHAKING;
}

// How many of the blocks nearby have gone for good, and the latest stage of any timer on each side
// of the hero.
static void add_going_key(Keying *keying, const NearList *going)
{
    const ThingSet *lasting = &keying->problem->inventory.lasting;
    SureRect body = keying->body;
    uint64_t holes = 0;
    int stages[3] = {0}; // to the left, in line and to the right
    for (int i = 0; i < going->count; i++) {
        const Thing *thing = going->items[i]->thing;
        SureRect box = going->items[i]->swept;
        int side = (box.x + box.width > body.x) + (box.x >= body.x + body.width);
        holes += has_gone(keying->state, thing) && bit_is_set(lasting->words, thing->number);
        stages[side] = max_int(stages[side], timer_stage(keying->state, thing));
    }
    int timers = (stages[0] * STAGES + stages[1]) * STAGES + stages[2];
    keying->keys->ticking |= timers != 0;
    if (keying->is_ready || holes > 0 || is_close(keying, going->items[0]->swept)) {
        add_key(keying, SORT_GOING, key_of_two(holes, (uint64_t)timers));
    }
}

// A phase lasts as long as the hero takes to run across a cell.
static void add_clock_key(Keying *keying, const Clock *clock)
{
    if (!keying->is_ready && !is_close(keying, clock->nearest)) {
        return;
    }
    const Problem *problem = keying->problem;
    double span =
        keying->resolution->timed_cell / problem->run_speed / problem->play.game.rules->dt;
    span = larger(span, (double)clock->period / MAX_CLOCK_PHASES);
    int64_t phase = cell_of((double)(keying->state->tick % clock->period) / span);
    add_key(keying, SORT_CLOCK, key_of_two((uint64_t)clock->period, (uint64_t)phase));
    keying->keys->ticking = true;
}

static SureRect bounds_at(const Problem *problem, const Listed *listed, SureTick tick)
{
    SureVec2 offset = sure_world_offset(problem->play.game.world, listed->id, tick);
    SureRect bounds = listed->placed;
    bounds.x += offset.x;
    bounds.y += offset.y;
    return bounds;
}

// Where an enemy is from the hero, and which way it is going. Which enemy it is does not count.
static Key bearing_key(const Keying *keying, const Listed *enemy, SureRect now)
{
    const Problem *problem = keying->problem;
    SureRect next = bounds_at(problem, enemy, keying->state->tick + 1);
    double cell = keying->resolution->timed_cell;
    bool is_far = rect_gap(keying->body, now) > ENEMY_UNITS * problem->unit;
    if (is_far) {
        cell = larger(cell, enemy->px_per_tick * ticks_in(&problem->play, FAR_ENEMY_SECONDS));
    }
    Key key = key_of_two((uint64_t)cell_of((now.x - keying->body.x) / cell),
                         (uint64_t)cell_of((now.y - keying->body.y) / cell));
    return key_add(key, 4U * is_far + 2U * (next.x > now.x) + (next.y > now.y));
}

// The enemy that is nearest now.
static void add_enemy_key(Keying *keying, const NearList *enemies)
{
    const Listed *nearest = NULL;
    SureRect nearest_bounds = {0};
    double least = keying->is_ready ? HUGE_VAL : CLOSE_UNITS * keying->problem->unit;
    for (int i = 0; i < enemies->count; i++) {
        const Listed *enemy = enemies->items[i];
        if (has_gone(keying->state, enemy->thing) ||
            rect_gap(keying->body, enemy->swept) >= least) {
            continue;
        }
        SureRect bounds = bounds_at(keying->problem, enemy, keying->state->tick);
        double gap = rect_gap(keying->body, bounds);
        if (gap < least) {
            least = gap;
            nearest = enemy;
            nearest_bounds = bounds;
        }
    }
    if (nearest) {
        add_key(keying, SORT_ENEMY, bearing_key(keying, nearest, nearest_bounds));
        keying->keys->ticking |= nearest->period > 0;
    } else if (keying->is_ready) {
        add_key(keying, SORT_ENEMY, 0);
    }
}

void sure_add_thing_keys(Keys *keys, const Problem *problem, const Resolution *resolution,
                         const NearThings *near, const SureGame *state, Key shared)
{
    Keying keying = {keys,
                     problem,
                     resolution,
                     state,
                     standing_rect(problem->play.game.rules, &state->hero),
                     is_ready_to_depart(problem, state),
                     shared,
                     0};
    uint64_t flags = flags_set(problem, state);
    if (keying.is_ready && flags && has_many_flags(problem)) {
        add_key(&keying, SORT_FLAGS, flags);
    }
    add_switch_key(&keying);
    // A hole can be of use long after it was made, and from its other side.
    int holes = keying.is_ready ? lasting_gone(&problem->inventory, state) : 0;
    if (holes > 0 && resolution->effort > 0) {
        add_key(&keying, SORT_LASTING,
                (uint64_t)min_int(holes, HOLES_AN_EFFORT * resolution->effort));
    }
    if (near->going.count > 0) {
        add_going_key(&keying, &near->going);
    }
    for (int i = 0; i < near->clock_count; i++) {
        add_clock_key(&keying, &near->clocks[i]);
    }
    if (near->enemies.count > 0) {
        add_enemy_key(&keying, &near->enemies);
    }
    if (problem->inventory.crate_count > 0) {
        sure_add_crate_keys(keys, problem, resolution, state, shared);
    }
}
