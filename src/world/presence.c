// Whether a thing is there.
#include "base/exact.h"

#include "world/scan.h"

static bool is_due(const SureWorld *world, const Thing *thing, SureTick tick)
{
    const uint64_t *gone = world->situation.gone;
    if ((thing->number != NO_NUMBER && gone && bit_is_set(gone, thing->number)) ||
        (thing->while_set != FLAG_NONE && !world_flag_is_set(world, thing->while_set)) ||
        (thing->until_set != FLAG_NONE && world_flag_is_set(world, thing->until_set))) {
        return false;
    }
    if (thing->round == 0) {
        return true;
    }
    int64_t into_round = (tick % thing->round + thing->round + thing->phase) % thing->round;
    return into_round < thing->on;
}

// A hero can only be inside a solid thing that was not there when the hero came. So that is all
// that it takes to make one wait, and a game has nothing to remember.
static bool waits_for_hero(const SureWorld *world, const Item *item)
{
    const Situation *situation = &world->situation;
    if (!situation->hero || item->surface.role != SURE_ROLE_SOLID ||
        !(item->surface.layers & situation->hero->def.mask)) {
        return false;
    }
    // Most things that are asked about are beside the hero or under it.
    const SureBodyDef *body = &situation->hero->def;
    SureGravity gravity = situation->hero_gravity;
    SureVec2 feet = situation->feet;
    Bounds bounds = item->bounds;
    if (gravity != SURE_GRAVITY_DOWN) {
        feet = vec_to_frame(feet, gravity);
        bounds = bounds_to_frame(bounds, gravity);
    }
    if (bounds.min.y >= feet.y || bounds.max.y <= feet.y - body->height ||
        bounds.min.x >= feet.x + body->width / 2 || bounds.max.x <= feet.x - body->width / 2) {
        return false;
    }
    Shell shell = shell_of_body(situation->hero);
    Piece piece = {.parts = &item->outline,
                   .part_count = 1,
                   .offset = vec_to_frame(item_offset(world, item, situation->tick), gravity),
                   .gravity = gravity};
    Swing still;
    if (item_turns(item)) {
        still =
            (Swing){.turn = turn_make(item->spin.pivot, item_angle(world, item, situation->tick))};
        piece.swing = &still;
    }
    return sure_piece_overlaps(&piece, &shell, shell_center(&shell, feet), 1);
}

bool sure_thing_is_present(const SureWorld *world, const Item *item, SureTick tick)
{
    AwayFn *is_away = world->situation.is_away;
    return is_due(world, item->thing, tick_of_changes(world, tick)) &&
           !waits_for_hero(world, item) && !(is_away && is_away(world, item));
}

bool sure_item_waits_for(const SureWorld *view, const Item *item, const SureBody *body,
                         SureVec2 feet, SureGravity gravity)
{
    SureWorld other = *view;
    other.situation.hero = body;
    other.situation.feet = feet;
    other.situation.hero_gravity = gravity;
    return waits_for_hero(&other, item);
}
