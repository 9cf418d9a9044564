// A seed's second trial: its first, with things added by dice of their own.
#include "property/trial.h"
#include "scenes/jumble.h"

#include <string.h>

enum {
    THINGS_EVERY = 5,        // seeds
    MOST_CHANGED_SHAPES = 8, // of the room's own
    FEWEST_THINGS = 4,
    MOST_THINGS = 14,
    MOST_CRATES = 4,
    POOLS = 2 // more, for a hero who can swim
};

// Parts these dice from those of the first trial.
#define THINGS_STREAM 0x7468696E67730000U

static void any_flag(char *name, Dice *dice)
{
    memset(name, 0, SURE_FLAG_SIZE);
    name[0] = (char)('a' + dice_int(dice, 0, LEDGER_FLAGS - 1));
}

// From under a tick to a second, and now and then 0.
static double any_time(Dice *dice)
{
    return dice_one_in(dice, 6) ? 0 : dice_real(dice, 0, dice_one_in(dice, 3) ? 0.05 : 1);
}

static void give_a_condition(SureThing *thing, Dice *dice)
{
    int choice = dice_int(dice, 0, 4);
    if (choice == 0) {
        any_flag(thing->while_set, dice);
    } else if (choice == 1) {
        any_flag(thing->until_set, dice);
    } else if (choice == 2) {
        (void)sure_thing_set_text(thing, "until", "all", NULL);
    } else {
        thing->on = 0.001 + any_time(dice);
        thing->off = 0.001 + any_time(dice);
        thing->phase = any_time(dice);
    }
}

static double any_drift(Dice *dice)
{
    return dice_one_in(dice, 3) ? 0 : dice_real(dice, -700, 700);
}

// A kind is given only the settings that it has.
static SureThing any_thing(SureThingKind kind, Dice *dice, SureRect room)
{
    SureThing thing = sure_thing_default(kind, 1);
    thing.until_set[0] = '\0';
    if (kind == SURE_THING_KEY || kind == SURE_THING_SWITCH) {
        any_flag(thing.sets, dice);
    }
    if (sure_thing_setting_find(kind, "time", NULL)) {
        thing.time = any_time(dice);
    }
    if (kind == SURE_THING_CRUMBLE) {
        thing.delay = any_time(dice);
    } else if (kind == SURE_THING_BREAKABLE) {
        thing.by = (uint32_t)dice_int(dice, 1, SURE_BY_HEAD | SURE_BY_DASH | SURE_BY_DIVE);
    } else if (kind == SURE_THING_SPRING) {
        thing.direction =
            dice_one_in(dice, 2) ? 90 * dice_int(dice, 0, 3) : dice_real(dice, 1, 359);
        thing.height = dice_real(dice, 1, 300);
    } else if (kind == SURE_THING_WIND) {
        thing.x = any_drift(dice);
        thing.y = any_drift(dice);
    } else if (kind == SURE_THING_GRAVITY) {
        thing.scale = dice_one_in(dice, 8) ? 0 : dice_real(dice, 0, 3);
        thing.keep = dice_one_in(dice, 3);
        thing.direction = dice_one_in(dice, 3) ? SURE_UNSET : 90 * dice_int(dice, 0, 3);
    } else if (kind == SURE_THING_PORTAL) {
        thing.target = dice_point(dice, room);
    } else if (kind == SURE_THING_ENEMY) {
        thing.speed = 0; // The oracle knows only the paths of a plan.
    }
    if (kind == SURE_THING_PLAIN || kind == SURE_THING_DOOR || dice_one_in(dice, 6)) {
        give_a_condition(&thing, dice);
    }
    thing.slide = !dice_one_in(dice, 4);
    thing.wall_jump = !dice_one_in(dice, 4);
    thing.wrap = dice_one_in(dice, 3);
    return thing;
}

static SureThingKind any_solid_kind(Dice *dice)
{
    static const SureThingKind kinds[] = {SURE_THING_PLAIN, SURE_THING_DOOR, SURE_THING_CRUMBLE,
                                          SURE_THING_BREAKABLE};
    return kinds[dice_int(dice, 0, 3)];
}

static SureThingKind any_kind(Dice *dice)
{
    int count = SURE_THING_PLAIN + 1;
    while (sure_thing_kind_name(count)) {
        count++;
    }
    return (SureThingKind)dice_int(dice, 0, count - 1);
}

static SureRole role_of(SureThingKind kind, Dice *dice)
{
    switch (kind) {
    case SURE_THING_PLAIN:
    case SURE_THING_DOOR:
    case SURE_THING_CRUMBLE:
    case SURE_THING_BREAKABLE:
        return dice_one_in(dice, 5) ? SURE_ROLE_ONE_WAY : SURE_ROLE_SOLID;
    case SURE_THING_ENEMY:
        return SURE_ROLE_HAZARD;
    default:
        return SURE_ROLE_ZONE;
    }
}

static void add_thing(Plan *plan, Dice *dice, SureRect room, SureThingKind kind)
{
    PlanShape shape = jumble_shape(dice, room);
    bool is_wide =
        kind == SURE_THING_WIND || kind == SURE_THING_GRAVITY || kind == SURE_THING_WATER;
    if (is_wide && !dice_one_in(dice, 3)) {
        SureVec2 corner = dice_point(dice, room);
        shape = plan_box(corner.x - room.width / 4, corner.y - room.height / 4, room.width / 2,
                         room.height / 2);
    }
    shape.role = role_of(kind, dice);
    if (dice_one_in(dice, 5)) {
        SureVec2 travel = dice_point(dice, (SureRect){-80, -80, 160, 160});
        shape = plan_moving(shape, travel, dice_real(dice, 10, 200));
    }
    if (dice_one_in(dice, 30)) {
        shape = plan_spinning(shape, dice_real(dice, -360, 360));
    }
    SureThing thing = any_thing(kind, dice, room);
    thing.wrap = thing.wrap && shape.speed > 0;
    plan_make_thing(plan, &shape, thing);
    plan_add(plan, shape);
}

// A thing in the way of what falls from a place.
static void add_under(Plan *plan, Dice *dice, SureRect room, SureThingKind kind, SureVec2 place)
{
    double top = place.y + dice_real(dice, 1, 32);
    PlanShape shape = plan_box(place.x - 12, top, 16, dice_real(dice, 4, 48));
    shape.role = role_of(kind, dice);
    SureThing thing = any_thing(kind, dice, room);
    thing.wrap = false;
    plan_make_thing(plan, &shape, thing);
    plan_add(plan, shape);
}

bool trial_add_things(Trial *trial)
{
    if (trial->seed % THINGS_EVERY != 1) {
        return false;
    }
    Dice dice = {trial->seed ^ THINGS_STREAM};
    Plan *plan = &trial->plan;
    trial_stop_driving(trial);
    for (int i = 0; i < plan->shape_count && plan->thing_count < MOST_CHANGED_SHAPES; i++) {
        PlanShape *shape = &plan->shapes[i];
        bool is_ground = shape->role == SURE_ROLE_SOLID || shape->role == SURE_ROLE_ONE_WAY;
        if ((is_ground || shape->role == SURE_ROLE_LADDER) && dice_one_in(&dice, 4)) {
            SureThingKind kind = is_ground ? any_solid_kind(&dice) : SURE_THING_PLAIN;
            SureThing thing = any_thing(kind, &dice, trial->room);
            // No wrap falls exactly on a tick, where rounding would decide.
            shape->speed *= dice_real(&dice, 0.9, 1);
            thing.wrap = thing.wrap && shape->speed > 0;
            plan_make_thing(plan, shape, thing);
        }
    }
    for (int left = dice_int(&dice, FEWEST_THINGS, MOST_THINGS); left > 0; left--) {
        SureThingKind kind = any_kind(&dice);
        if (kind != SURE_THING_CRATE) {
            add_thing(plan, &dice, trial->room, kind);
        }
    }
    for (int left = dice_one_in(&dice, 4) ? dice_int(&dice, 1, MOST_CRATES) : 0; left > 0; left--) {
        SureThing crate = any_thing(SURE_THING_CRATE, &dice, trial->room);
        crate.wrap = false;
        trial_add_crate(trial, &dice, crate);
        if (dice_one_in(&dice, 3)) {
            add_under(plan, &dice, trial->room, SURE_THING_SWITCH,
                      plan->shapes[plan->shape_count - 1].points[1]);
        }
    }
    if (dice_one_in(&dice, 8)) {
        add_under(plan, &dice, trial->room, SURE_THING_ENEMY, trial->spawn);
    }
    for (int left = trial->tuning.swim.speed > 0 ? POOLS : 0; left > 0; left--) {
        add_thing(plan, &dice, trial->room, SURE_THING_WATER);
    }
    return true;
}
