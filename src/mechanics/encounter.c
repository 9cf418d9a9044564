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

static void touch_zone(Encounter *encounter, const SureZoneTouch *touch)
{
    const Item *item = world_item(encounter->world, touch->piece.id);
    bool is_hazard = touch->piece.role == SURE_ROLE_HAZARD;
    if (!item || !item->thing) {
        encounter->hurt = encounter->hurt || is_hazard;
        return;
    }
    TouchFn *rule = sure_kind_at((int)item->thing->def.kind)->touch;
    if (rule) {
        rule(encounter, item, touch);
    } else if (is_hazard && !moves_the_way_it_points(encounter, item)) {
        encounter->hurt = true;
    }
}

static void touch_unlisted_zone(const Piece *piece, const SureZoneTouch *touch, double when,
                                void *encounter)
{
    (void)piece;
    (void)when;
    touch_zone(encounter, touch);
}

static void touch_zones(Encounter *encounter)
{
    const SureMoveResult *move = &encounter->result->move;
    if (move->flags & SURE_MOVED_MORE_ZONES) {
        ZonePath path = result_zone_path(move, encounter->world, encounter->game->tick);
        sure_each_zone(&path, touch_unlisted_zone, encounter);
        return;
    }
    for (int i = 0; i < move->zone_count; i++) {
        touch_zone(encounter, &move->zones[i]);
    }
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

bool sure_meet_things(SureGame *game, const SureRules *rules, const SureWorld *view,
                      const SureMover *before, SureStepResult *result)
{
    bool dashed = game->hero.state == SURE_STATE_DASH || (result->events & SURE_EVENT_DASH);
    Encounter encounter = {.game = game,
                           .rules = rules,
                           .world = view,
                           .result = result,
                           .before = before,
                           .dashed = dashed};
    sure_timers_count_down(&encounter);
    make_contacts(&encounter);
    touch_zones(&encounter);
    if (!encounter.hurt) {
        sure_apply_throws(&encounter);
    }
    sure_apply_fields(&encounter);
    return encounter.hurt;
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
