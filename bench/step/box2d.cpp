// The crowd as dynamic bodies in Box2D 2.4.
#include "step/runner.h"
#include "step/snappy.h"
#include "support/timing.h"

#include <box2d/box2d.h>

namespace
{

constexpr double pixels_a_metre = 32;

b2Vec2 metres(SureVec2 pixels)
{
    return {float(pixels.x / pixels_a_metre), float(pixels.y / pixels_a_metre)};
}

b2Body *add_body(b2World &world, b2BodyType type, SureVec2 position, const SureVec2 *corners,
                 int count)
{
    b2BodyDef def;
    def.type = type;
    def.position = metres(position);
    def.fixedRotation = true;
    b2Vec2 points[b2_maxPolygonVertices];
    for (int i = 0; i < count; i++) {
        points[i] = metres(corners[i]);
    }
    b2PolygonShape polygon;
    polygon.Set(points, count);
    b2FixtureDef fixture;
    fixture.shape = &polygon;
    fixture.density = 1;
    fixture.friction = 0;
    fixture.filter.groupIndex = type == b2_dynamicBody ? -1 : 0; // Heroes ignore each other.
    b2Body *body = world.CreateBody(&def);
    body->CreateFixture(&fixture);
    return body;
}

b2Body *add_solid(b2World &world, b2BodyType type, ArenaSolid solid)
{
    SureVec2 corners[4];
    arena_corners(solid, corners);
    return add_body(world, type, {0, 0}, corners, 4);
}

// Box2D 2.4 has no capsule. One bevelled box costs it less than a box and two circles.
b2Body *add_hero(b2World &world, SureVec2 feet)
{
    const SureVec2 corners[] = {{-2, -24}, {2, -24}, {6, -20}, {6, -4},
                                {2, 0},    {-2, 0},  {-6, -4}, {-6, -20}};
    return add_body(world, b2_dynamicBody, feet, corners, 8);
}

bool on_floor(b2Body *body)
{
    for (b2ContactEdge *edge = body->GetContactList(); edge != nullptr; edge = edge->next) {
        if (edge->contact->IsTouching()) {
            b2WorldManifold manifold;
            edge->contact->GetWorldManifold(&manifold);
            bool first = edge->contact->GetFixtureA()->GetBody() == body;
            if ((first ? manifold.normal.y : -manifold.normal.y) > SNAPPY_FLOOR) {
                return true;
            }
        }
    }
    return false;
}

} // namespace

Run run_box2d(const Arena *arena, int /*setting*/)
{
    b2World world({0, 0});
    world.SetContinuousPhysics(false); // Nothing here is fast enough to need it.
    world.SetAllowSleeping(false);
    for (int i = 0; i < arena->solid_count; i++) {
        add_solid(world, b2_staticBody, arena->solids[i]);
    }
    b2Body *lifts[ARENA_LIFTS] = {};
    for (int i = 0; i < arena->lift_count; i++) {
        lifts[i] = add_solid(world, b2_kinematicBody, {arena->lifts[i].box, 0});
    }
    b2Body *bodies[ARENA_CROWD];
    Snappy heroes[ARENA_CROWD] = {};
    for (int who = 0; who < ARENA_CROWD; who++) {
        bodies[who] = add_hero(world, arena->spawns[who]);
    }

    Run run = {-cpu_seconds(), 0};
    for (int tick = 0; tick < ARENA_TICKS; tick++) {
        for (int i = 0; i < arena->lift_count; i++) {
            b2Vec2 to = metres(arena_lift_offset(&arena->lifts[i], tick + 1));
            lifts[i]->SetLinearVelocity(60 * (to - lifts[i]->GetPosition()));
        }
        for (int who = 0; who < ARENA_CROWD; who++) {
            double fall = bodies[who]->GetLinearVelocity().y * pixels_a_metre;
            heroes[who].on_floor = on_floor(bodies[who]);
            run.floor_ticks += heroes[who].on_floor ? 1 : 0;
            bodies[who]->SetLinearVelocity(
                metres(snappy_velocity(&heroes[who], arena->input[tick][who], fall)));
        }
        world.Step(1.0F / 60, SNAPPY_ITERATIONS, SNAPPY_ITERATIONS);
    }
    run.seconds += cpu_seconds();
    return run;
}
