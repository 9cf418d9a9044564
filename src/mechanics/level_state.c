// Reading and changing what has become of a game's things.
#include "base/exact.h"

#include "mechanics/kinds.h"
#include "mechanics/mechanics.h"
#include "world/items.h"

#include <string.h>

static int flag_number(const SureGameDef *def, const char *name)
{
    return def->world->roster ? sure_roster_flag(def->world->roster, name) : FLAG_NONE;
}

bool sure_game_flag(const SureGame *game, const SureGameDef *def, const char *name)
{
    int flag = flag_number(def, name);
    SureWorld view;
    view_level(&view, def->world, &game->level);
    return flag != FLAG_NONE && world_flag_is_set(&view, flag);
}

bool sure_game_set_flag(SureGame *game, const SureGameDef *def, const char *name, bool value)
{
    int flag = flag_number(def, name);
    if (flag == FLAG_NONE || flag == FLAG_ALL) {
        return false;
    }
    sure_timer_stop(&game->level, TIMER_FLAG | flag);
    bit_set(&game->level.internal.flags, flag, value);
    return true;
}

SureThingState sure_game_thing(const SureGame *game, const SureGameDef *def, SureId id)
{
    const Item *item = world_item(def->world, id);
    if (!item || !item->thing) {
        return (SureThingState){.present = item != NULL};
    }
    const Thing *thing = item->thing;
    SureWorld view;
    view_game(&view, game, def);
    if (thing->crate != NO_NUMBER) {
        view.situation.hero = NULL; // who may be standing where the crate was placed
    }
    SureThingState state = {.present = sure_thing_is_present(&view, item, game->tick)};
    if (thing->number != NO_NUMBER) {
        state.timer = timer_left(&game->level, thing->number) * def->rules->dt;
        state.active = state.present && state.timer > 0;
    } else if (thing->sets != FLAG_NONE) {
        state.timer = timer_left(&game->level, TIMER_FLAG | thing->sets) * def->rules->dt;
        state.active = world_flag_is_set(&view, thing->sets);
    }
    return state;
}

typedef struct Counterpart {
    SureLevelState *level;
    const Item *old;
    const Item *found;
} Counterpart;

static bool has_changed(const SureLevelState *level, const Thing *thing)
{
    return bit_is_set(level->internal.gone, thing->number) || timer_left(level, thing->number) > 0;
}

// Of several alike in one place, it is the first that is still as it started.
static void match_thing(const Item *item, uint32_t slot, void *context)
{
    (void)slot;
    Counterpart *search = context;
    Bounds a = item->outline.bounds;
    Bounds b = search->old->outline.bounds;
    if (item->thing && item->thing->def.kind == search->old->thing->def.kind &&
        vec_equal(a.min, b.min) && vec_equal(a.max, b.max) &&
        !has_changed(search->level, item->thing) && (!search->found || item < search->found)) {
        search->found = item;
    }
}

static void carry_thing(SureLevelState *level, const SureWorld *world,
                        const SureLevelState *old_level, const Item *old)
{
    int number = old->thing->number;
    uint16_t ticks = timer_left(old_level, number);
    bool gone = bit_is_set(old_level->internal.gone, number);
    Counterpart search = {level, old, NULL};
    if (gone || ticks > 0) {
        each_item_near(world, &old->outline.bounds, match_thing, &search);
    }
    if (!search.found) {
        return;
    }
    bit_set(level->internal.gone, search.found->thing->number, gone);
    level->pickups += gone && old->thing->def.kind == SURE_THING_PICKUP;
    if (ticks > 0) {
        sure_timer_set(level, search.found->thing->number, ticks);
    }
}

void sure_carry_things_over(SureGame *game, const SureWorld *from, const SureWorld *to)
{
    SureLevelState old = game->level;
    SureLevelState *level = &game->level;
    memset(level, 0, sizeof *level);
    if (!from->roster || !to->roster) {
        return;
    }
    level->internal.drift = old.internal.drift;
    level->internal.gravity = old.internal.gravity;
    level->internal.kept_gravity = old.internal.kept_gravity;
    level->internal.turning = old.internal.turning;
    for (int i = 0; i < from->roster->going_count; i++) {
        carry_thing(level, to, &old, numbered_thing(from, i));
    }
    for (int i = 0; i < from->roster->flag_count; i++) {
        int flag = sure_roster_flag(to->roster, from->roster->flags[i]);
        uint16_t ticks = timer_left(&old, TIMER_FLAG | i);
        if (flag != FLAG_NONE) {
            bit_set(&level->internal.flags, flag, bit_is_set(&old.internal.flags, i));
        }
        if (flag != FLAG_NONE && ticks > 0) {
            sure_timer_set(level, TIMER_FLAG | flag, ticks);
        }
    }
}
