// Solids that go: crumbles and breakables.
#include "base/exact.h"

#include "mechanics/kinds.h"

// A crumble's timer runs twice: while it shakes, and then while it is gone.
void sure_time_up_crumble(Encounter *encounter, const Item *item)
{
    const Thing *thing = item->thing;
    if (is_gone(encounter, item)) {
        set_gone(encounter, item, false);
    } else if (thing->time == 0 || sure_timer_start(encounter, thing->number, thing->time)) {
        set_gone(encounter, item, true);
        sure_report_happening(encounter, item, SURE_THING_EVENT_CRUMBLE);
    }
}

void sure_contact_crumble(Encounter *encounter, const Item *item, const SureContact *contact)
{
    const Thing *thing = item->thing;
    bool slides =
        contact->side == SURE_SIDE_WALL && encounter->game->hero.state == SURE_STATE_WALL_SLIDE;
    if ((contact->side != SURE_SIDE_FLOOR && !slides) || is_gone(encounter, item) ||
        timer_left(encounter_level(encounter), thing->number) > 0) {
        return;
    }
    if (thing->delay == 0) {
        sure_time_up_crumble(encounter, item);
    } else {
        sure_timer_start(encounter, thing->number, thing->delay);
    }
}

void sure_contact_breakable(Encounter *encounter, const Item *item, const SureContact *contact)
{
    SureCharacter *hero = &encounter->game->hero;
    uint32_t by = item->thing->def.by;
    bool by_head = (by & SURE_BY_HEAD) && contact->side == SURE_SIDE_CEILING && contact->speed > 0;
    bool by_dash = (by & SURE_BY_DASH) && contact->side != SURE_SIDE_FLOOR && encounter->dashed &&
                   contact->normal.x * hero->facing < 0;
    if ((!by_head && !by_dash) || is_gone(encounter, item)) {
        return;
    }
    if (by_dash) {
        // The wall is no longer there to end the dash, or to jump off.
        hero->mover.flags &= (uint16_t)~SURE_MOVER_ON_WALL;
        sure_wall_forget(hero);
    }
    set_gone(encounter, item, true);
    sure_report_happening(encounter, item, SURE_THING_EVENT_BREAK);
}
