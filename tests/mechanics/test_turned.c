// A turned world with turned gravity gives the turned path, among things of every kind.
#include "geometry/frame.h"
#include "support/things.h"

#include <math.h>

enum {
    TRIALS = 60,
    TICKS = 400,
    THING_COUNT = 24,
    ROOM = 320 // px each way
};

static uint64_t dice;

static int roll(int sides)
{
    dice = dice * 6364136223846793005U + 1442695040888963407U;
    return (int)((dice >> 33) % (uint64_t)sides);
}

static const struct {
    SureThingKind kind;
    const char *settings;
    SureRole role;
} stock[] = {
    {SURE_THING_PLAIN, "on=0.7 off=0.4", SURE_ROLE_SOLID},
    {SURE_THING_PLAIN, "wall_jump=false", SURE_ROLE_SOLID},
    {SURE_THING_PLAIN, "direction=up on=0.3 off=2", SURE_ROLE_HAZARD},
    {SURE_THING_PICKUP, "", SURE_ROLE_ZONE},
    {SURE_THING_SWITCH, "sets=key", SURE_ROLE_ZONE},
    {SURE_THING_DOOR, "", SURE_ROLE_SOLID},
    {SURE_THING_SPRING, "", SURE_ROLE_ZONE},
    {SURE_THING_SPRING, "direction=left", SURE_ROLE_ZONE},
    {SURE_THING_SPRING, "direction=45 spin=90", SURE_ROLE_ZONE},
    {SURE_THING_CRUMBLE, "delay=0.1 time=0.3", SURE_ROLE_SOLID},
    {SURE_THING_CRUMBLE, "delay=0.1 time=0.3", SURE_ROLE_ONE_WAY},
    {SURE_THING_BREAKABLE, "by=head", SURE_ROLE_SOLID},
    {SURE_THING_BREAKABLE, "by=dash,dive", SURE_ROLE_SOLID},
    {SURE_THING_REFILL, "", SURE_ROLE_ZONE},
    {SURE_THING_WATER, "", SURE_ROLE_ZONE},
    {SURE_THING_WIND, "x=250 y=-100", SURE_ROLE_ZONE},
    {SURE_THING_WIND, "y=-700", SURE_ROLE_ZONE},
    {SURE_THING_GRAVITY, "scale=0.5", SURE_ROLE_ZONE},
    {SURE_THING_PORTAL, "target=161,40", SURE_ROLE_ZONE},
    {SURE_THING_ENEMY, "speed=0", SURE_ROLE_HAZARD},
    // Upside down, left and right are as on the screen. So only a mirror keeps the path with these.
    {SURE_THING_GRAVITY, "direction=up", SURE_ROLE_ZONE},
    {SURE_THING_GRAVITY, "direction=up keep=true", SURE_ROLE_ZONE},
};

enum {
    STOCK_COUNT = sizeof stock / sizeof *stock,
    MIRROR_ONLY = 2
};

static SureThing turned_thing(SureThing thing, SureGravity gravity)
{
    static const double up_becomes[] = {0, 180, 90, 270};
    double sense = gravity == SURE_GRAVITY_UP ? -1 : 1;
    SureVec2 drift = vec_from_frame(vec_make(thing.x, thing.y), gravity);
    thing.x = drift.x;
    thing.y = drift.y;
    thing.target = vec_from_frame(thing.target, gravity);
    thing.spin *= sense;
    if (thing.direction != SURE_UNSET) {
        thing.direction = fmod(360 + up_becomes[gravity] + sense * thing.direction, 360);
    }
    return thing;
}

static SureShapeDef turned_box(SureRect box, SureGravity gravity)
{
    box = rect_from_frame(box, gravity);
    return sure_shape_def_default(sure_box(box.x, box.y, box.width, box.height));
}

static SureWorld *make_room(uint64_t seed, int choices, SureGravity gravity)
{
    static const SureRect walls[] = {{-16, -16, ROOM + 32, 16},
                                     {-16, ROOM, ROOM + 32, 16},
                                     {-16, 0, 16, ROOM},
                                     {ROOM, 0, 16, ROOM}};
    SureWorld *world = sure_world_create(NULL, NULL);
    for (int i = 0; i < 4; i++) {
        SureShapeDef wall = turned_box(walls[i], gravity);
        assert_true(sure_world_add_shape(world, &wall, NULL).generation);
    }
    dice = seed;
    for (int i = 0; i < THING_COUNT; i++) {
        int choice = roll(choices);
        SureRect box;
        box.x = roll(ROOM - 32);
        box.y = 64 + roll(ROOM - 80);
        box.width = 16 + roll(48);
        box.height = 8 + roll(32);
        SureShapeDef shape = turned_box(box, gravity);
        SureVec2 travel = vec_from_frame(vec_make(24, 16), gravity);
        shape.surface.role = stock[choice].role;
        shape.path = (SurePath){&travel, stock[choice].kind == SURE_THING_ENEMY, 30, 0, false};
        SureThing thing = thing_with(stock[choice].kind, stock[choice].settings);
        thing = turned_thing(thing, gravity);
        assert_true(sure_world_add_thing(world, &shape, &thing, NULL).generation);
    }
    return world;
}

// Plays both games until a respawn, which puts gravity back. Returns the things' events.
static unsigned compare_games(uint64_t seed, const SureRules *rules, SureGravity gravity)
{
    int choices = STOCK_COUNT - (gravity == SURE_GRAVITY_UP ? 0 : MIRROR_ONLY);
    SureGameDef defs[2];
    SureGame games[2];
    SureWorld *worlds[2];
    for (int i = 0; i < 2; i++) {
        SureGravity way = i ? gravity : SURE_GRAVITY_DOWN;
        worlds[i] = make_room(seed, choices, way);
        defs[i] = sure_game_def_default(rules, worlds[i], vec_from_frame(vec_make(160, 30), way));
        defs[i].bottom = SURE_UNLIMITED;
        assert_true(sure_game_init(&games[i], &defs[i]));
        games[i].hero.gravity = (uint8_t)way;
    }
    unsigned happened = 0;
    unsigned held = 0;
    for (int tick = 0; tick < TICKS; tick++) {
        held = roll(8) ? held : (unsigned)roll(256);
        SureStepResult results[2];
        for (int i = 0; i < 2; i++) {
            sure_game_step(&games[i], &defs[i], sure_buttons(held, 0), &results[i]);
        }
        happened |= results[0].things.events;
        SureVec2 gap = vec_sub(vec_to_frame(games[1].hero.mover.position, gravity),
                               games[0].hero.mover.position);
        bool ends = results[0].events & SURE_EVENT_RESPAWN;
        if (results[0].events != results[1].events ||
            results[0].things.events != results[1].things.events ||
            (!ends && !(vec_length(gap) < 1e-6))) {
            fail_msg("seed %d, gravity %d, tick %d: events %x and %x, %g px apart", (int)seed,
                     (int)gravity, tick, (unsigned)results[0].events, (unsigned)results[1].events,
                     vec_length(gap));
        }
        if (ends) {
            break;
        }
    }
    sure_world_destroy(worlds[0]);
    sure_world_destroy(worlds[1]);
    return happened;
}

static void every_kind_turns_with_gravity(void **state)
{
    (void)state;
    SureTuning tuning = sure_tuning_default();
    SureRules rules;
    assert_true(sure_tuning_preset(&tuning, "acrobat", NULL));
    for (int gravity = SURE_GRAVITY_UP; gravity <= SURE_GRAVITY_RIGHT; gravity++) {
        unsigned happened = 0;
        for (int seed = 1; seed <= TRIALS; seed++) {
            tuning.body.shape = seed % 2 ? SURE_BODY_BOX : SURE_BODY_CAPSULE;
            assert_true(sure_rules_prepare(&rules, &tuning, 60, NULL));
            happened |= compare_games((uint64_t)seed, &rules, (SureGravity)gravity);
        }
        assert_int_equal(happened, (2U << SURE_THING_EVENT_STOMP) - 1);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_kind_turns_with_gravity)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
