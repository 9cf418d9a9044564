// Things that throw the hero: springs, and enemies that are stomped.
#include "base/exact.h"

#include "mechanics/kinds.h"

// How long a spring that does not point up keeps the hero from steering, in seconds.
#define SPRING_LOCK 0.25

// The speed that takes the hero this high, where gravity is not scaled.
static double speed_for_height(const SureRules *rules, double height)
{
    double gravity = rules->tuning.fall.gravity;
    double speed = sqrt(2 * gravity * height);
    // A stepped arc loses a tick of gravity before it first moves. Half of that puts it on the
    // exact one.
    if (height > 0 && rules->tuning.fall.integration != SURE_GRAVITY_EXACT) {
        speed += gravity * rules->dt / 2;
    }
    return speed;
}

// Of several that throw the hero in one tick, the hardest counts.
static void ask_launch(Encounter *encounter, const Item *item, SureVec2 direction, double speed)
{
    SureVec2 velocity = vec_scale(direction, real_min(speed, SURE_MAX_SPEED));
    if (!encounter->launcher ||
        vec_dot(velocity, velocity) > vec_dot(encounter->launch, encounter->launch)) {
        encounter->launcher = item;
        encounter->launch = velocity;
    }
}

void sure_touch_spring(Encounter *encounter, const Item *item, const SureZoneTouch *touch)
{
    (void)touch;
    const Thing *thing = item->thing;
    SureVec2 direction =
        vec_is_zero(thing->direction) ? vec_make(0, -1) : sure_pointing(encounter, item);
    if (vec_dot(encounter->game->hero.mover.velocity, direction) > 0) {
        return;
    }
    double speed = thing->def.speed;
    if (speed == 0) {
        speed = speed_for_height(encounter->rules, thing->def.height);
    }
    ask_launch(encounter, item, direction, speed);
}

// A stomp comes down from above the enemy's middle.
void sure_touch_enemy(Encounter *encounter, const Item *item, const SureZoneTouch *touch)
{
    const SureMover *before = encounter->before;
    SureVec2 way = way_past(encounter, item);
    double enemy_fell = encounter->game->hero.mover.position.y - before->position.y - way.y;
    SureRect bounds = rect_to_frame(touch->bounds, encounter->frame);
    double middle = bounds.y + bounds.height / 2 - enemy_fell;
    if (way.y <= 0 || before->position.y > middle ||
        (before->flags & encounter->game->hero.mover.flags & SURE_MOVER_ON_FLOOR)) {
        encounter->hurt = true;
        return;
    }
    set_gone(encounter, item, true);
    ask_launch(encounter, item, vec_make(0, -1),
               speed_for_height(encounter->rules, item->thing->def.bounce));
    sure_report_happening(encounter, item, SURE_THING_EVENT_STOMP);
}

void sure_apply_throw(Encounter *encounter)
{
    if (!encounter->launcher) {
        return;
    }
    SureCharacter *hero = &encounter->game->hero;
    const Thing *thing = encounter->launcher->thing;
    double running = hero_own_speed(hero);
    bool upward = encounter->launch.x == 0 && encounter->launch.y <= 0;
    uint16_t locked = hero->lock;
    sure_character_launch(hero, encounter->launch);
    hero->lock = locked; // `impulse.lock` is for knockbacks
    if (upward) {
        hero->mover.velocity.x = within_limit(running, top_run_speed(encounter->rules, hero->held));
    }
    hero->buffer = 0;
    if (encounter->launch.y < 0) {
        hero->flags |= SURE_CHARACTER_THROWN;
    }
    if (thing->def.kind != SURE_THING_SPRING) {
        return;
    }
    double lock = thing->def.lock;
    if (lock == SURE_UNSET) {
        lock = upward ? 0 : SPRING_LOCK;
    }
    hero->lock = (uint16_t)(lock * encounter->rules->tick_rate + 0.5);
    give_back_moves(hero);
    sure_report_happening(encounter, encounter->launcher, SURE_THING_EVENT_SPRING);
}
