// The play in Chipmunk 7, with each hero as a dynamic capsule.
#include "step/controller.h"
#include "support/require.h"

#include <chipmunk/chipmunk.h>
#include <chipmunk/chipmunk_unsafe.h>

// Collision types. Solids need no callback; one-ways and zones do.
enum {
    TYPE_SOLID,
    TYPE_PASSABLE,
    TYPE_HERO
};

// Shapes of one group ignore each other.
enum {
    GROUP_HEROES = 1,
    GROUP_TERRAIN
};

// The overlap that Chipmunk allows, in px. It keeps a resting contact from flickering.
#define COLLISION_SLOP 0.5

typedef struct Hero {
    Controller controller;
    cpBody *body;
    cpShape *capsule;
    int tick;
} Hero;

typedef struct Simulation {
    cpSpace *space;
    Terrain terrain;
    cpShape **shapes;   // One for each piece.
    cpBody **platforms; // One for each platform.
    Hero heroes[CROWD_SIZE];
} Simulation;

static cpVect to_chipmunk(SureVec2 vector)
{
    return cpv(vector.x, vector.y);
}

static SureVec2 from_chipmunk(cpVect vector)
{
    return (SureVec2){vector.x, vector.y};
}

static void fit_capsule(const Hero *hero)
{
    double radius = cpSegmentShapeGetRadius(hero->capsule);
    double height = controller_height(&hero->controller);
    cpSegmentShapeSetEndpoints(hero->capsule, cpv(0, radius - height), cpv(0, -radius));
}

static cpBool meet_passable(cpArbiter *arbiter, cpSpace *space, void *unused)
{
    (void)space, (void)unused;
    CP_ARBITER_GET_SHAPES(arbiter, capsule, shape);
    Controller *controller = cpShapeGetUserData(capsule);
    const Piece *piece = cpShapeGetUserData(shape);
    if (piece->role != SURE_ROLE_ONE_WAY) {
        controller_touch_zone(controller, piece);
        return cpFalse;
    }
    return controller_is_blocked_by(controller, piece, from_chipmunk(cpArbiterGetNormal(arbiter)),
                                    -cpArbiterGetDepth(arbiter, 0));
}

static void touch_surface(cpBody *body, cpArbiter *arbiter, void *controller)
{
    (void)body;
    CP_ARBITER_GET_BODIES(arbiter, own, other);
    controller_touch_surface(controller, from_chipmunk(cpArbiterGetNormal(arbiter)),
                             from_chipmunk(cpBodyGetVelocity(other)));
}

// Chipmunk calls this between finding contacts and solving them, where a controller belongs.
static void update_velocity(cpBody *body, cpVect gravity, cpFloat damping, cpFloat dt)
{
    (void)gravity, (void)damping, (void)dt;
    Hero *hero = cpBodyGetUserData(body);
    Controller *controller = &hero->controller;
    bool was_crouched = controller->crouched;
    cpBodyEachArbiter(body, touch_surface, controller);
    SureVec2 velocity =
        controller_step(controller, hero->tick, from_chipmunk(cpBodyGetPosition(body)),
                        from_chipmunk(cpBodyGetVelocity(body)));
    cpBodySetVelocity(body, to_chipmunk(velocity));
    if (controller->outcome.respawned) {
        cpBodySetPosition(body, to_chipmunk(controller->outcome.feet));
    }
    if (controller->crouched != was_crouched) {
        fit_capsule(hero);
    }
}

static cpShape *new_shape(cpBody *body, const Piece *piece)
{
    cpVect points[PIECE_MAX_POINTS];
    for (int i = 0; i < PIECE_MAX_POINTS; i++) {
        points[i] = to_chipmunk(piece->points[i]);
    }
    if (piece->point_count == 1) {
        return cpCircleShapeNew(body, piece->radius, points[0]);
    }
    if (piece->point_count == 2) {
        return cpSegmentShapeNew(body, points[0], points[1], 0);
    }
    return cpPolyShapeNew(body, piece->point_count, points, cpTransformIdentity, 0);
}

static cpShape *add_piece(const Simulation *simulation, Piece *piece)
{
    cpBody *body = cpSpaceGetStaticBody(simulation->space);
    if (piece->platform != NO_PLATFORM) {
        body = simulation->platforms[piece->platform];
    }
    cpShape *shape = new_shape(body, piece);
    cpShapeSetUserData(shape, piece);
    cpShapeSetCollisionType(shape, piece->role == SURE_ROLE_SOLID ? TYPE_SOLID : TYPE_PASSABLE);
    cpShapeSetFilter(shape, cpShapeFilterNew(GROUP_TERRAIN, CP_ALL_CATEGORIES, CP_ALL_CATEGORIES));
    return cpSpaceAddShape(simulation->space, shape);
}

static void add_hero(cpSpace *space, Hero *hero, const Play *play, const Player *player)
{
    hero->controller = controller_create(play, player);
    hero->body = cpSpaceAddBody(space, cpBodyNew(1, INFINITY));
    cpBodySetPosition(hero->body, to_chipmunk(player->start));
    cpBodySetUserData(hero->body, hero);
    cpBodySetVelocityUpdateFunc(hero->body, update_velocity);

    hero->capsule = cpSegmentShapeNew(hero->body, cpvzero, cpvzero, play->rules.body.def.width / 2);
    fit_capsule(hero);
    cpShapeSetUserData(hero->capsule, &hero->controller);
    cpShapeSetCollisionType(hero->capsule, TYPE_HERO);
    cpShapeSetFilter(hero->capsule,
                     cpShapeFilterNew(GROUP_HEROES, CP_ALL_CATEGORIES, CP_ALL_CATEGORIES));
    cpSpaceAddShape(space, hero->capsule);
}

static void *create(const Play *play, const Player *players)
{
    Simulation *simulation = require_memory(calloc(1, sizeof *simulation));
    cpSpace *space = simulation->space = cpSpaceNew();
    cpSpaceSetIterations(space, SOLVER_ITERATIONS);
    cpSpaceSetCollisionSlop(space, COLLISION_SLOP);
    cpSpaceAddCollisionHandler(space, TYPE_HERO, TYPE_PASSABLE)->preSolveFunc = meet_passable;

    Terrain terrain = simulation->terrain = terrain_create(play->level->world);
    // One spare place, since calloc may give NULL for none.
    simulation->platforms =
        require_memory(calloc((size_t)terrain.platform_count + 1, sizeof(cpBody *)));
    simulation->shapes = require_memory(calloc((size_t)terrain.piece_count + 1, sizeof(cpShape *)));
    for (int i = 0; i < terrain.platform_count; i++) {
        simulation->platforms[i] = cpSpaceAddBody(space, cpBodyNewKinematic());
    }
    for (int i = 0; i < terrain.piece_count; i++) {
        simulation->shapes[i] = add_piece(simulation, &terrain.pieces[i]);
    }
    for (int i = 0; i < CROWD_SIZE; i++) {
        add_hero(space, &simulation->heroes[i], play, &players[i]);
    }
    return simulation;
}

static void chipmunk_step(void *context, int tick)
{
    Simulation *simulation = context;
    for (int i = 0; i < simulation->terrain.platform_count; i++) {
        cpBody *body = simulation->platforms[i];
        cpVect target = to_chipmunk(simulation->terrain.platforms[i].offsets[tick]);
        cpBodySetVelocity(body, cpvmult(cpvsub(target, cpBodyGetPosition(body)), TICK_RATE));
    }
    for (int i = 0; i < CROWD_SIZE; i++) {
        simulation->heroes[i].tick = tick;
    }
    cpSpaceStep(simulation->space, 1.0 / TICK_RATE);
}

static Outcome outcome(const void *context, int hero)
{
    const Simulation *simulation = context;
    return simulation->heroes[hero].controller.outcome;
}

static void destroy(void *context)
{
    Simulation *simulation = context;
    cpSpaceFree(simulation->space);
    for (int i = 0; i < CROWD_SIZE; i++) {
        cpShapeFree(simulation->heroes[i].capsule);
        cpBodyFree(simulation->heroes[i].body);
    }
    for (int i = 0; i < simulation->terrain.piece_count; i++) {
        cpShapeFree(simulation->shapes[i]);
    }
    for (int i = 0; i < simulation->terrain.platform_count; i++) {
        cpBodyFree(simulation->platforms[i]);
    }
    free(simulation->shapes);
    free(simulation->platforms);
    terrain_free(&simulation->terrain);
    free(simulation);
}

const Engine chipmunk_engine = {"chipmunk",    "chipmunk_step", create,
                                chipmunk_step, outcome,         destroy};
