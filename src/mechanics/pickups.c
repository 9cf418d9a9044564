// Things that the hero takes or presses: pickups, keys, switches and refills.
#include "base/exact.h"

#include "mechanics/kinds.h"

void sure_touch_pickup(Encounter *encounter, const Item *item, const SureZoneTouch *touch)
{
    (void)touch;
    const Thing *thing = item->thing;
    const Roster *roster = encounter->world->roster;
    SureLevelState *level = encounter_level(encounter);
    set_gone(encounter, item, true);
    if (thing->sets != FLAG_NONE) {
        sure_timer_stop(level, TIMER_FLAG | thing->sets);
        bit_set(&level->internal.flags, thing->sets, true);
    }
    if (thing->def.kind == SURE_THING_PICKUP && ++level->pickups == roster->pickups &&
        roster->finishes) {
        encounter->result->events |= SURE_EVENT_GOAL;
    }
    sure_report_happening(encounter, item, SURE_THING_EVENT_PICKUP);
}

// Switches of one flag count as one while the hero is in any of them, since a switch may be made of
// several cells.
void sure_touch_switch(Encounter *encounter, const Item *item, const SureZoneTouch *touch)
{
    const Thing *thing = item->thing;
    SureLevelState *level = encounter_level(encounter);
    if (thing->sets == FLAG_NONE || bit_is_set(&encounter->switched, thing->sets)) {
        return;
    }
    bit_set(&encounter->switched, thing->sets, true);
    int subject = TIMER_FLAG | thing->sets;
    bool timed = thing->time > 0;
    if (!touch->entered || (timed && !sure_timer_start(encounter, subject, thing->time))) {
        return;
    }
    if (!timed) {
        sure_timer_stop(level, subject);
    }
    uint64_t *flags = &level->internal.flags;
    bit_set(flags, thing->sets, timed || !bit_is_set(flags, thing->sets));
    sure_report_happening(encounter, item, SURE_THING_EVENT_SWITCH);
}

void sure_touch_refill(Encounter *encounter, const Item *item, const SureZoneTouch *touch)
{
    (void)touch;
    const Thing *thing = item->thing;
    SureCharacter *hero = &encounter->game->hero;
    if ((hero->dashes_used == 0 && hero->air_jumps_used == 0) ||
        (thing->time > 0 && !sure_timer_start(encounter, thing->number, thing->time))) {
        return;
    }
    give_back_moves(hero);
    set_gone(encounter, item, true);
    sure_report_happening(encounter, item, SURE_THING_EVENT_REFILL);
}

void sure_time_up_refill(Encounter *encounter, const Item *item)
{
    set_gone(encounter, item, false);
}
