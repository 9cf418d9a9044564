// Portals. The first that the hero enters in a tick ends its move, and takes it away.
#include "base/exact.h"

#include "mechanics/kinds.h"
#include "mover/zones.h"
#include "world/items.h"
#include "world/scan.h"

// The portal that stands on a target.
typedef struct ExitSearch {
    SureVec2 target;
    const Item *exit;
} ExitSearch;

static void note_exit(const Item *item, uint32_t slot, void *context)
{
    (void)slot;
    ExitSearch *search = context;
    Bounds box = item->outline.bounds;
    SureVec2 foot = {(box.min.x + box.max.x) / 2, box.max.y};
    if (item->thing && item->thing->def.kind == SURE_THING_PORTAL &&
        vec_length(vec_sub(foot, search->target)) < SURE_SKIN &&
        (!search->exit || item < search->exit)) {
        search->exit = item;
    }
}

// The middle of the side of a box that the hero's feet point to, in the hero's frame.
static SureVec2 foot_in_frame(const Encounter *encounter, Bounds box)
{
    box = bounds_to_frame(box, encounter->frame);
    return vec_make((box.min.x + box.max.x) / 2, box.max.y);
}

// A place that is a little way into the ground is taken as the nearest clear one.
static bool can_arrive(const Encounter *encounter, SureVec2 place, SureVec2 *feet)
{
    const SureGame *game = encounter->game;
    SureMover arrival;
    bool clear = sure_mover_init(&arrival, hero_body(&game->hero, encounter->rules),
                                 encounter->world, game->tick, place);
    *feet = arrival.position;
    return clear;
}

// Where a portal would put the feet. False for a target that is blocked, by a door that is shut for
// example. Levels aim at the bottom of an exit, as for an upright hero. So a turned one stands in
// the portal that is there, or else at the target, or else in the space that an upright one takes.
static bool find_arrival(const Encounter *encounter, SureVec2 target, SureVec2 *feet)
{
    if (encounter->frame == SURE_GRAVITY_DOWN) {
        return can_arrive(encounter, target, feet);
    }
    ExitSearch search = {target, NULL};
    Bounds near = bounds_grow((Bounds){target, target}, vec_make(SURE_SKIN, SURE_SKIN));
    each_item_near(encounter->world, &near, note_exit, &search);
    const SureBodyDef *body = &hero_body(&encounter->game->hero, encounter->rules)->def;
    SureVec2 size = size_in_frame(vec_make(body->width, body->height), encounter->frame);
    Bounds upright = {{target.x - size.x / 2, target.y - size.y},
                      {target.x + size.x / 2, target.y}};
    return (search.exit &&
            can_arrive(encounter, foot_in_frame(encounter, search.exit->outline.bounds), feet)) ||
           can_arrive(encounter, felt(encounter, target), feet) ||
           can_arrive(encounter, foot_in_frame(encounter, upright), feet);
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
