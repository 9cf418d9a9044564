// Portals. The first that the hero enters in a tick ends its move, and takes it away.
#include "base/exact.h"

#include "mechanics/kinds.h"
#include "mover/zones.h"
#include "world/scan.h"

// Where a portal would put the feet. A target that is a little way into the ground is taken as the
// nearest clear place. False for one that is blocked, by a door that is shut for example.
static bool find_arrival(const Encounter *encounter, SureVec2 target, SureVec2 *feet)
{
    const SureGame *game = encounter->game;
    SureMover arrival;
    bool clear = sure_mover_init(&arrival, hero_body(&game->hero, encounter->rules),
                                 encounter->world, game->tick, target);
    *feet = arrival.position;
    return clear;
}

// A hero who arrives inside a portal has not entered it, so is not sent back until it steps out.
// Portals with one target count as one, since a portal may be made of several cells.
void sure_touch_portal(Encounter *encounter, const Item *item, const SureZoneTouch *touch)
{
    SureVec2 target = item->thing->def.target;
    const Item *inside = encounter->portal_inside;
    if (!touch->entered) {
        encounter->portal_inside = item;
    } else if (!(inside && vec_equal(inside->thing->def.target, target)) &&
               find_arrival(encounter, target, &encounter->arrival)) {
        encounter->portal = item;
    }
}

static bool enter_switch(const SureZoneTouch *touch, void *context)
{
    Encounter *encounter = context;
    const Item *item = world_item(encounter->world, touch->piece.id);
    if (item && item->thing && item->thing->def.kind == SURE_THING_SWITCH) {
        SureZoneTouch entry = *touch;
        entry.entered = true;
        sure_touch_switch(encounter, item, &entry);
    }
    return true;
}

// The next move begins inside what is at the arrival, which is enough for all but a switch.
static void enter_switches_on_arrival(Encounter *encounter)
{
    const SureGame *game = encounter->game;
    const SureBody *body = hero_body(&game->hero, encounter->rules);
    struct SureWaypoint stay[] = {{game->hero.mover.position, 1}, {game->hero.mover.position, 1}};
    ZonePath path = {encounter->world, game->tick, body->def.mask, shell_of_body(body), stay, 2};
    SureMoveResult arrival = {0};
    sure_list_zones(&path, &arrival);
    sure_visit_zones(&arrival, encounter->world, game->tick, enter_switch, encounter);
}

void sure_apply_portal(Encounter *encounter)
{
    SureGame *game = encounter->game;
    if (encounter->portal &&
        sure_character_teleport(&game->hero, encounter->rules, encounter->world, game->tick,
                                encounter->arrival)) {
        // What it was in no longer has a hold on it.
        encounter->winds = (Bounds){{0, 0}, {0, 0}};
        encounter->gravity = NULL;
        sure_report_happening(encounter, encounter->portal, SURE_THING_EVENT_PORTAL);
        enter_switches_on_arrival(encounter);
    }
}
