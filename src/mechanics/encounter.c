// One tick of a level's things: timers run down, and then each thing that the hero's move touched
// or ran into has its kind's rule.
#include "base/exact.h"

#include "mechanics/kinds.h"
#include "mechanics/mechanics.h"
#include "mover/zones.h"

void sure_report_happening(Encounter *encounter, const Item *item, SureThingEvent event)
{
    SureThingsResult *things = &encounter->result->things;
    encounter->result->events |= SURE_EVENT_THING;
    things->events |= (uint16_t)(1U << event);
    if (things->count < SURE_MAX_HAPPENINGS) {
        SureId id = {(uint32_t)(item - encounter->world->items), item->generation};
        things->list[things->count++] = (SureHappening){event, item->thing->def.entity, id};
    }
}

// Spikes that point up do not hurt a hero who is on the way up past them.
static bool moves_the_way_it_points(const Encounter *encounter, const Item *item)
{
    return vec_dot(way_past(encounter, item), item->thing->direction) > SURE_ROUNDING;
}

// False when the move counts no further.
static bool touch_zone(const SureZoneTouch *touch, void *context)
{
    Encounter *encounter = context;
    const Item *item = world_item(encounter->world, touch->piece.id);
    bool is_hazard = touch->piece.role == SURE_ROLE_HAZARD;
    const Thing *thing = item ? item->thing : NULL;
    if (thing && thing->can_go && is_gone(encounter, item)) {
        return true; // another player was there first in this tick
    }
    TouchFn *rule = thing ? sure_kind_at((int)thing->def.kind)->touch : NULL;
    if (rule) {
        rule(encounter, item, touch);
    } else if (is_hazard && !(thing && moves_the_way_it_points(encounter, item))) {
        encounter->hurt = true;
    }
    return !encounter->portal;
}

static void make_contacts(Encounter *encounter)
{
    const SureMoveResult *move = &encounter->result->move;
    for (int i = 0; i < move->contact_count; i++) {
        const Item *item = world_item(encounter->world, move->contacts[i].piece.id);
        if (item && item->thing) {
            ContactFn *rule = sure_kind_at((int)item->thing->def.kind)->contact;
            if (rule) {
                rule(encounter, item, &move->contacts[i]);
            }
        }
    }
}

SURE_NOINLINE static bool run_encounter(SureGame *game, const SureRules *rules,
                                        const SureWorld *view, const SureMover *before,
                                        SureStepResult *result)
{
    bool dashed = game->hero.state == SURE_STATE_DASH || (result->events & SURE_EVENT_DASH);
    Encounter encounter = {.game = game,
                           .rules = rules,
                           .world = view,
                           .result = result,
                           .before = before,
                           .dashed = dashed};
    encounter.switched = view->situation.held_flags;
    if (!view->situation.timers_counted) {
        sure_timers_count_down(&encounter);
    }
    make_contacts(&encounter);
    sure_visit_zones(&result->move, view, game->tick, touch_zone, &encounter);
    if (!encounter.hurt) {
        sure_apply_throw(&encounter);
        sure_apply_portal(&encounter);
    }
    sure_apply_gravity(&encounter);
    sure_apply_wind(&encounter);
    return encounter.hurt;
}

// Most steps touch no zone and no thing, with nothing under way.
bool sure_meet_things(SureGame *game, const SureRules *rules, const SureWorld *view,
                      const SureMover *before, SureStepResult *result)
{
    const SureLevelState *level = &game->level;
    const SureMoveResult *move = &result->move;
    bool busy = move->zone_roles || level->timer_count > 0 || !vec_is_zero(level->internal.drift) ||
                level->internal.gravity != level->internal.kept_gravity;
    for (int i = 0; !busy && i < move->contact_count; i++) {
        const SurePiece *piece = &move->contacts[i].piece;
        busy = piece->column < 0 && piece_thing(view, piece);
    }
    return busy && run_encounter(game, rules, view, before, result);
}

void sure_respawn_things(SureLevelState *level, const Roster *roster)
{
    for (int i = 0; i * 64 < roster->going_count; i++) {
        level->internal.gone[i] &= ~roster->comes_back[i];
    }
    while (level->timer_count > 0) {
        int subject = level->internal.timers[level->timer_count - 1].subject;
        if (subject & TIMER_FLAG) {
            bit_set(&level->internal.flags, subject & ~TIMER_FLAG, false);
        }
        sure_timer_stop(level, subject);
    }
    level->internal.drift = vec_make(0, 0);
    level->internal.gravity = level->internal.kept_gravity = 0;
}
