// Things that send the hero somewhere: springs, enemies that are stomped, and portals.
#include "base/exact.h"

#include "mechanics/kinds.h"
#include "mover/zones.h"
#include "world/scan.h"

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
    SureVec2 direction = vec_is_zero(thing->direction) ? vec_make(0, -1) : thing->direction;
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
    double middle = touch->bounds.y + touch->bounds.height / 2 - enemy_fell;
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

// Where a portal would put the feet. A target that is a little way into the ground is taken as the
// nearest clear place. False for one that is blocked, by a door that is shut for example.
static bool find_arrival(const Encounter *encounter, SureVec2 target, SureVec2 *feet)
{
    const SureGame *game = encounter->game;
    SureMover arrival;
    bool clear = sure_mover_init(&arrival, hero_body(&game->hero, encounter->rules),
                                 encounter->world, game->tick, target);
    *feet = arrival.position;
    return clear;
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

static void launch_hero(Encounter *encounter)
{
    SureCharacter *hero = &encounter->game->hero;
    const Thing *thing = encounter->launcher->thing;
    double running = hero->mover.velocity.x - hero->impulse.x - hero->inherited;
    bool upward = encounter->launch.x == 0 && encounter->launch.y <= 0;
    sure_character_launch(hero, encounter->launch);
    if (upward) {
        hero->mover.velocity.x = within_limit(running, encounter->rules->tuning.run.speed);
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

static void send_hero(Encounter *encounter)
{
    SureGame *game = encounter->game;
    if (sure_character_teleport(&game->hero, encounter->rules, encounter->world, game->tick,
                                encounter->arrival)) {
        // What it was in no longer has a hold on it.
        encounter->winds = (Bounds){{0, 0}, {0, 0}};
        encounter->gravity = NULL;
        sure_report_happening(encounter, encounter->portal, SURE_THING_EVENT_PORTAL);
        enter_switches_on_arrival(encounter);
    }
}

void sure_apply_throws(Encounter *encounter)
{
    if (encounter->launcher) {
        launch_hero(encounter);
    }
    if (encounter->portal) {
        send_hero(encounter);
    }
}
