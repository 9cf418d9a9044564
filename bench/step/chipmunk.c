// The crowd as dynamic capsules in Chipmunk 7.
#include "step/runner.h"
#include "step/snappy.h"
#include "support/timing.h"

#include <chipmunk/chipmunk.h>

typedef struct Hero {
    Snappy rules;
    ArenaInput input;
} Hero;

static void note_floor(cpBody *body, cpArbiter *arbiter, void *rules)
{
    (void)body;
    ((Snappy *)rules)->on_floor |= cpArbiterGetNormal(arbiter).y > SNAPPY_FLOOR;
}

// Chipmunk calls this between finding contacts and solving them, where a controller belongs.
static void control(cpBody *body, cpVect gravity, cpFloat damping, cpFloat dt)
{
    (void)gravity, (void)damping, (void)dt;
    Hero *hero = cpBodyGetUserData(body);
    hero->rules.on_floor = false;
    cpBodyEachArbiter(body, note_floor, &hero->rules);
    SureVec2 velocity = snappy_velocity(&hero->rules, hero->input, cpBodyGetVelocity(body).y);
    cpBodySetVelocity(body, cpv(velocity.x, velocity.y));
}

static void add_solid(cpSpace *space, cpBody *body, ArenaSolid solid)
{
    SureVec2 corners[4];
    arena_corners(solid, corners);
    cpVect points[4];
    for (int i = 0; i < 4; i++) {
        points[i] = cpv(corners[i].x, corners[i].y);
    }
    cpShape *shape = cpPolyShapeNew(body, 4, points, cpTransformIdentity, 0);
    cpShapeSetFilter(shape, cpShapeFilterNew(2, CP_ALL_CATEGORIES, CP_ALL_CATEGORIES));
    cpSpaceAddShape(space, shape);
}

static void add_hero(cpSpace *space, Hero *hero, SureVec2 feet)
{
    cpBody *body = cpSpaceAddBody(space, cpBodyNew(1, INFINITY));
    cpBodySetPosition(body, cpv(feet.x, feet.y));
    cpBodySetUserData(body, hero);
    cpBodySetVelocityUpdateFunc(body, control);
    cpShape *capsule = cpSegmentShapeNew(body, cpv(0, -18), cpv(0, -6), 6);
    // Shapes of one group ignore each other.
    cpShapeSetFilter(capsule, cpShapeFilterNew(1, CP_ALL_CATEGORIES, CP_ALL_CATEGORIES));
    cpSpaceAddShape(space, capsule);
}

static void drive_lift(cpBody *body, const ArenaLift *lift, int tick)
{
    SureVec2 to = arena_lift_offset(lift, tick);
    cpBodySetVelocity(body, cpvmult(cpvsub(cpv(to.x, to.y), cpBodyGetPosition(body)), 60));
}

static void drop_shape(cpSpace *space, void *shape, void *unused)
{
    (void)unused;
    cpSpaceRemoveShape(space, shape);
    cpShapeFree(shape);
}

static void drop_body(cpSpace *space, void *body, void *unused)
{
    (void)unused;
    cpSpaceRemoveBody(space, body);
    cpBodyFree(body);
}

static void doom_shape(cpShape *shape, void *space)
{
    cpSpaceAddPostStepCallback(space, drop_shape, shape, NULL);
}

static void doom_body(cpBody *body, void *space)
{
    cpSpaceAddPostStepCallback(space, drop_body, body, NULL);
}

Run run_chipmunk(const Arena *arena, int setting)
{
    cpSpace *space = cpSpaceNew();
    cpSpaceSetIterations(space, SNAPPY_ITERATIONS);
    cpSpaceSetCollisionSlop(space, 0.5);
    if (setting > 0) {
        cpSpaceUseSpatialHash(space, setting, 10 * ARENA_CROWD);
    }
    for (int i = 0; i < arena->solid_count; i++) {
        add_solid(space, cpSpaceGetStaticBody(space), arena->solids[i]);
    }
    cpBody *lifts[ARENA_LIFTS] = {0};
    for (int i = 0; i < arena->lift_count; i++) {
        lifts[i] = cpSpaceAddBody(space, cpBodyNewKinematic());
        add_solid(space, lifts[i], (ArenaSolid){arena->lifts[i].box, 0});
    }
    Hero heroes[ARENA_CROWD] = {0};
    for (int who = 0; who < ARENA_CROWD; who++) {
        add_hero(space, &heroes[who], arena->spawns[who]);
    }

    Run run = {-cpu_seconds(), 0};
    for (int tick = 0; tick < ARENA_TICKS; tick++) {
        for (int i = 0; i < arena->lift_count; i++) {
            drive_lift(lifts[i], &arena->lifts[i], tick + 1);
        }
        for (int who = 0; who < ARENA_CROWD; who++) {
            run.floor_ticks += heroes[who].rules.on_floor;
            heroes[who].input = arena->input[tick][who];
        }
        cpSpaceStep(space, 1.0 / 60);
    }
    run.seconds += cpu_seconds();

    cpSpaceEachShape(space, doom_shape, space);
    cpSpaceEachBody(space, doom_body, space);
    cpSpaceFree(space);
    return run;
}
