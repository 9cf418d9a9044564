#include "base/exact.h"

#include "reach/gap.h"
#include "reach/inventory.h"
#include "reach/problem.h"
#include "world/store.h"

bool sure_thing_is_idle(const Inventory *inventory, const Thing *thing)
{
    return thing->def.kind == SURE_THING_PICKUP && !inventory->may_collect &&
           thing->sets == FLAG_NONE;
}

static bool is_lasting(const Thing *thing)
{
    SureThingKind kind = thing->def.kind;
    return kind == SURE_THING_BREAKABLE ||
           ((kind == SURE_THING_CRUMBLE || kind == SURE_THING_REFILL) && thing->time == 0);
}

static bool something_heeds_all(const SureWorld *world)
{
    for (size_t i = 0; i < world->item_count; i++) {
        const Thing *thing = world->items[i].thing;
        if (thing && (thing->while_set == FLAG_ALL || thing->until_set == FLAG_ALL)) {
            return true;
        }
    }
    return false;
}

static bool list_thing(Inventory *inventory, Memory *memory, const SureWorld *world, SureId id)
{
    const Thing *thing = world_item(world, id)->thing;
    SureItem item;
    if (thing && sure_thing_is_idle(inventory, thing)) {
        bit_set(inventory->idle.words, thing->number, true);
        return true;
    }
    if (!thing || !sure_world_item(world, id, &item, NULL)) {
        return true;
    }
    Listed *listed = sure_list_add(&inventory->things, memory, sizeof *listed);
    if (!listed) {
        return false;
    }
    Platform moving = sure_describe_platform(world, id, &item);
    *listed = (Listed){id,
                       thing,
                       item.shape.surface.role,
                       moving.placed,
                       moving.swept,
                       moving.path.period,
                       moving.path.px_per_tick};
    inventory->gravities |= gravity_given(thing);
    inventory->flags |= flags_heeded(thing);
    inventory->has_portals |= thing->def.kind == SURE_THING_PORTAL;
    if (thing->number != NO_NUMBER) {
        bit_set(inventory->pickups.words, thing->number, thing->def.kind == SURE_THING_PICKUP);
        bit_set(inventory->lasting.words, thing->number, is_lasting(thing));
    }
    return true;
}

bool sure_inventory_init(Inventory *inventory, const SurePlayDef *play, Memory *memory)
{
    const SureWorld *world = play->game.world;
    const Roster *roster = world->roster;
    *inventory = (Inventory){0};
    if (!roster) {
        return true;
    }
    // A game's own rules may look at any flag, and at the count of pickups.
    bool has_rules = play->game.rule || play->step;
    inventory->flags = has_rules ? UINT64_MAX : 0;
    inventory->heeds_all = something_heeds_all(world);
    inventory->finishes = roster->finishes;
    inventory->crate_count = roster->crate_count;
    inventory->pickup_count = roster->pickups;
    inventory->may_collect =
        roster->pickups > 0 && (inventory->heeds_all || roster->finishes || has_rules);
    inventory->word_count = (roster->going_count + 63) / 64;
    for (SureId id = sure_world_next(world, (SureId){0}); id.generation;
         id = sure_world_next(world, id)) {
        if (!list_thing(inventory, memory, world, id)) {
            return false;
        }
    }
    if (roster->flag_count < SURE_MAX_FLAGS) {
        inventory->flags &= flag_bit(roster->flag_count) - 1;
    }
    return true;
}

void sure_inventory_free(Inventory *inventory, Memory *memory)
{
    sure_list_free(&inventory->things, memory, sizeof(Listed));
}

const Listed *sure_inventory_goal(const Inventory *inventory, const SureTarget *target)
{
    for (size_t i = 0; target->kind == SURE_TARGET_ZONE && i < inventory->things.count; i++) {
        const Listed *listed = listed_at(inventory, i);
        if (listed->role == SURE_ROLE_GOAL && rect_gap(listed->swept, target->area) < 0) {
            return listed;
        }
    }
    return NULL;
}

bool sure_target_needs_all(const Inventory *inventory, const SureTarget *target)
{
    const Listed *goal = sure_inventory_goal(inventory, target);
    return inventory->may_collect && ((target->kind == SURE_TARGET_FINISH && inventory->finishes) ||
                                      (goal && goal->thing->while_set == FLAG_ALL));
}
