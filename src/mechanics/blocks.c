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

// A dash breaks what it runs into, but not the floor that it runs along.
static bool is_dashed_into(const Encounter *encounter, const SureContact *contact)
{
    return vec_dot(felt(encounter, contact->normal), encounter->dash) < 0 &&
           (contact->side != SURE_SIDE_FLOOR || encounter->dash.y > 0);
}

// A floor that breaks was never landed on, and gives nothing back.
static void undo_landing(SureCharacter *hero, SureStepResult *result)
{
    hero->mover = (SureMover){.position = hero->mover.position, .velocity = hero->mover.velocity};
    if (result->events & SURE_EVENT_LAND) {
        result->events &= ~(uint32_t)SURE_EVENT_LAND;
        hero->air_jumps_used = result->internal.air_jumps_used;
        hero->dashes_used = result->internal.dashes_used;
    }
}

// What has broken is no longer there to end a dash or a dive, or to jump off.
static void go_through(Encounter *encounter, SureSide side)
{
    SureCharacter *hero = &encounter->game->hero;
    if (side == SURE_SIDE_FLOOR) {
        undo_landing(hero, encounter->result);
        return;
    }
    if (side == SURE_SIDE_CEILING && encounter->dash.y < 0) {
        hero->mover.flags &= (uint16_t)~SURE_MOVER_ON_CEILING;
    }
    hero->mover.flags &= (uint16_t)~SURE_MOVER_ON_WALL;
    sure_wall_forget(hero);
}

static void resume_dive(Encounter *encounter)
{
    SureCharacter *hero = &encounter->game->hero;
    SureStepResult *result = encounter->result;
    hero->doing |= SURE_DOING_DIVE;
    hero->mover.velocity.y = encounter->rules->tuning.dive.speed;
    hero->state = SURE_STATE_DIVE;
    result->state_changed = result->previous_state != SURE_STATE_DIVE;
    result->move_events &= ~(uint32_t)SURE_MOVE_EVENT_DIVE_END;
    if (!result->move_events) {
        result->events &= ~(uint32_t)SURE_EVENT_MOVE;
    }
}

void sure_contact_breakable(Encounter *encounter, const Item *item, const SureContact *contact)
{
    uint32_t by = item->thing->def.by;
    bool by_head = (by & SURE_BY_HEAD) && contact->side == SURE_SIDE_CEILING && contact->speed > 0;
    bool by_dash = (by & SURE_BY_DASH) && is_dashed_into(encounter, contact);
    bool by_dive = (by & SURE_BY_DIVE) && contact->side == SURE_SIDE_FLOOR && encounter->dived;
    if (!(by_head || by_dash || by_dive) || is_gone(encounter, item)) {
        return;
    }
    if (by_dash || by_dive) {
        go_through(encounter, contact->side);
    }
    if (by_dive) {
        resume_dive(encounter);
    }
    set_gone(encounter, item, true);
    sure_report_happening(encounter, item, SURE_THING_EVENT_BREAK);
}
