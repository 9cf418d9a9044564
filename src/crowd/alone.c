// The step of one hero who is far from every crate, which needs no meeting.
#include "base/exact.h"

#include "crowd/meeting.h"

// What a stride may grow by in a tick before the crates are looked at a second time, in px.
#define CLEAR_SPARE 1.0

// The world's own item stands where a crate was placed, which it may have left.
static bool is_a_crate(const SureWorld *view, const Item *item)
{
    (void)view;
    return item->thing->crate != NO_NUMBER;
}

static bool has_crate_in(const SureCrates *crates, const SureWorld *world, Bounds area)
{
    for (int i = 0; i < world->roster->crate_count; i++) {
        const Bounds *home = &crate_item(world, i)->outline.bounds;
        SureVec2 offset = crates->offset[i];
        if (home->min.x + offset.x <= area.max.x && home->max.x + offset.x >= area.min.x &&
            home->min.y + offset.y <= area.max.y && home->max.y + offset.y >= area.min.y) {
            return true;
        }
    }
    return false;
}

// Holds the surroundings of a hero, whichever way up it is. It takes less working out than they do.
static Bounds round_feet(const SureCharacter *hero, const SureRules *rules, double spare)
{
    const SureBodyDef *body = &rules->body.def;
    double reach = 1.5 * real_max(body->width, body->height) + spare;
    SureVec2 feet = hero->mover.position;
    return (Bounds){{feet.x - reach, feet.y - reach}, {feet.x + reach, feet.y + reach}};
}

bool sure_step_clear_of_crates(SureGame *game, const SureGameDef *def, SureWorld *view,
                               SureButtons buttons, SureStepResult *result)
{
    const SureWorld *world = def->world;
    const SureCrates *crates = &game->crates;
    SureCharacter *hero = &game->hero;
    SureVec2 velocity = hero->mover.velocity;
    double stride = real_max(fabs(velocity.x), fabs(velocity.y)) * def->rules->dt + CLEAR_SPARE;
    Bounds area = round_feet(hero, def->rules, stride);
    if ((crates_asleep(crates, world) | crates->lost) != crate_bit(world_crates(world)) - 1 ||
        has_crate_in(crates, world, area)) {
        return false;
    }
    view->situation.is_away = is_a_crate;
    SureCharacter before = *hero;
    step_hero(hero, def, view, game->tick + 1, buttons, result);
    Bounds needed = round_feet(hero, def->rules, 0);
    if ((!bounds_hold(area, needed) && has_crate_in(crates, world, bounds_union(area, needed))) ||
        (result->move.zone_roles && may_be_sent_away(&result->move, world))) {
        *hero = before;
        return false;
    }
    return true;
}
