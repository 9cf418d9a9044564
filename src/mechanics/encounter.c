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

SureVec2 sure_pointing(const Encounter *encounter, const Item *item)
{
    const Thing *thing = item->thing;
    double angle = item_angle(encounter->world, item, encounter->game->tick);
    if (angle == 0 || vec_is_zero(thing->direction)) {
        return felt(encounter, thing->direction);
    }
    return felt(encounter, direction_from_up(thing->def.direction + angle));
}

// Spikes that point up do not hurt a hero who is on the way up past them.
static bool moves_the_way_it_points(const Encounter *encounter, const Item *item)
{
    return vec_dot(way_past(encounter, item), sure_pointing(encounter, item)) > SURE_ROUNDING;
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

static void make_contact(Encounter *encounter, const SureContact *contact)
{
    const Item *item = world_item(encounter->world, contact->piece.id);
    ContactFn *rule =
        item && item->thing ? sure_kind_at((int)item->thing->def.kind)->contact : NULL;
    if (rule) {
        rule(encounter, item, contact);
    }
}

static void make_contacts(Encounter *encounter)
{
    const SureCharacter *hero = &encounter->game->hero;
    const SureMoveResult *move = &encounter->result->move;
    for (int i = 0; i < move->contact_count; i++) {
        make_contact(encounter, &move->contacts[i]);
    }
    if (hero->doing & SURE_DOING_HANG) {
        // A ledge bears the hero as a floor does.
        make_contact(encounter, &(SureContact){.piece.id = hero->ledge, .side = SURE_SIDE_FLOOR});
    }
}

// How the hero began the step, in the frame that it ended in. A turn in between was about its
// middle, and took it off its floor.
static SureMover start_in_frame(const Encounter *encounter, SureMover before, SureGravity then)
{
    if (then != encounter->frame) {
        double half = hero_body(&encounter->game->hero, encounter->rules)->def.height / 2;
        SureVec2 middle = vec_along(before.position, gravity_direction(then), -half);
        before =
            (SureMover){.position = vec_along(middle, gravity_direction(encounter->frame), half)};
    }
    before.position = felt(encounter, before.position);
    return before;
}

static void note_blows(Encounter *encounter)
{
    const SureCharacter *hero = &encounter->game->hero;
    const SureStepResult *result = encounter->result;
    if (hero->state == SURE_STATE_DASH || (result->events & SURE_EVENT_DASH)) {
        bool straight = hero->doing & SURE_DOING_STRAIGHT_DASH;
        encounter->dash = vec_make(straight ? 0 : hero->facing, hero->dash_y);
    } else {
        encounter->dived = (result->events & SURE_EVENT_MOVE) && hero_on_floor(hero) &&
                           (result->move_events & SURE_MOVE_EVENT_DIVE_END);
    }
}

// Takes the hero and the encounter into the frame of the hero's gravity, which `turned` holds.
static void enter_hero_frame(Encounter *encounter, SureWorld *turned)
{
    encounter->frame = (SureGravity)encounter->game->hero.gravity;
    if (encounter->frame != SURE_GRAVITY_DOWN) {
        sure_frame_enter(&encounter->game->hero);
        encounter->world = sure_frame_view(turned, encounter->world, encounter->frame);
    }
}

static void leave_hero_frame(Encounter *encounter, const SureWorld *view)
{
    if (encounter->frame != SURE_GRAVITY_DOWN) {
        sure_frame_leave(&encounter->game->hero, encounter->frame);
        encounter->world = view;
    }
}

SURE_NOINLINE static bool run_encounter(SureGame *game, const SureRules *rules,
                                        const SureWorld *view, const SureMover *before,
                                        SureStepResult *result)
{
    Encounter encounter = {.game = game, .rules = rules, .world = view, .result = result};
    SureWorld turned;
    enter_hero_frame(&encounter, &turned);
    SureMover start = start_in_frame(&encounter, *before, view->situation.hero_gravity);
    encounter.before = &start;
    note_blows(&encounter);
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
    leave_hero_frame(&encounter, view);

    sure_apply_gravity(&encounter);
    sure_apply_turn(&encounter);

    // The wind is for the next step, and so for the gravity that it will have.
    enter_hero_frame(&encounter, &turned);
    sure_apply_wind(&encounter);
    leave_hero_frame(&encounter, view);
    return encounter.hurt;
}

// Most steps touch no zone and no thing, with nothing under way.
bool sure_meet_things(SureGame *game, const SureRules *rules, const SureWorld *view,
                      const SureMover *before, SureStepResult *result)
{
    const SureLevelState *level = &game->level;
    const SureMoveResult *move = &result->move;
    bool busy = move->zone_roles || level->timer_count > 0 || !vec_is_zero(level->internal.drift) ||
                level->internal.gravity != level->internal.kept_gravity || !turning_is_idle(game) ||
                (game->hero.doing & SURE_DOING_HANG);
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
    level->internal.turning = (struct SureTurning){0, 0, 0, 0};
}
