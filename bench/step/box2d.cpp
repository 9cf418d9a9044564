// The play in Box2D 2.4, with each hero as a dynamic bevelled box.
#include "step/controller.h"
#include "support/require.h"

#include <box2d/box2d.h>
#include <utility>
#include <vector>

namespace
{

constexpr double pixels_a_metre = 32;
constexpr int16 hero_group = -1; // Fixtures of one negative group ignore each other.

b2Vec2 metres(SureVec2 vector)
{
    return {float(vector.x / pixels_a_metre), float(vector.y / pixels_a_metre)};
}

SureVec2 pixels(b2Vec2 vector)
{
    return {vector.x * pixels_a_metre, vector.y * pixels_a_metre};
}

// A hero's fixture points to its controller, and any other to its piece.
template <typename T> T *user_data(b2Fixture *fixture)
{
    return reinterpret_cast<T *>(fixture->GetUserData().pointer); // NOLINT(*-no-int-to-ptr)
}

// A contact as the hero sees it. Nothing else is dynamic, so one side is always a hero.
struct Touch {
    b2Fixture *hero, *other;
    SureVec2 normal; // From the hero into the other.
    double depth;    // In px.
};

Touch touch_of(b2Contact *contact)
{
    b2WorldManifold manifold;
    contact->GetWorldManifold(&manifold);
    Touch touch = {contact->GetFixtureA(),
                   contact->GetFixtureB(),
                   {manifold.normal.x, manifold.normal.y},
                   -manifold.separations[0] * pixels_a_metre};
    if (touch.hero->GetBody()->GetType() != b2_dynamicBody) {
        std::swap(touch.hero, touch.other);
        touch.normal = {-touch.normal.x, -touch.normal.y};
    }
    return touch;
}

const Piece *piece_of(b2Contact *contact)
{
    b2Fixture *fixture = contact->GetFixtureA();
    if (fixture->GetBody()->GetType() == b2_dynamicBody) {
        fixture = contact->GetFixtureB();
    }
    return user_data<const Piece>(fixture);
}

class OneWayListener : public b2ContactListener
{
    void PreSolve(b2Contact *contact, const b2Manifold * /*old*/) override
    {
        const Piece *piece = piece_of(contact);
        if (piece->role == SURE_ROLE_ONE_WAY) {
            Touch touch = touch_of(contact);
            contact->SetEnabled(controller_is_blocked_by(user_data<Controller>(touch.hero), piece,
                                                         touch.normal, touch.depth));
        }
    }
};

struct Hero {
    Controller controller;
    b2Body *body;
};

struct Simulation {
    OneWayListener listener;
    b2World world{b2Vec2(0, 0)};
    Terrain terrain{};
    std::vector<b2Body *> platforms;
    Hero heroes[CROWD_SIZE]{};
};

// Box2D 2.4 has no capsule. One bevelled box costs it less than a box and two circles.
void fit_body(b2PolygonShape *polygon, const Controller *controller)
{
    double side = controller->play->rules.body.def.width / 2;
    double bevel = side * 2 / 3;
    double top = -controller_height(controller);
    const SureVec2 right_half[] = {
        {side - bevel, top}, {side, top + bevel}, {side, -bevel}, {side - bevel, 0}};
    b2Vec2 points[2 * COUNT_OF(right_half)];
    int count = 0;
    for (SureVec2 corner : right_half) {
        points[count++] = metres(corner);
        points[count++] = metres({-corner.x, corner.y});
    }
    polygon->Set(points, count);
}

b2Body *add_body(b2World &world, b2BodyType type, SureVec2 position)
{
    b2BodyDef def;
    def.type = type;
    def.position = metres(position);
    def.fixedRotation = true;
    return world.CreateBody(&def);
}

void add_piece(b2Body *body, const Piece *piece)
{
    b2Vec2 points[PIECE_MAX_POINTS];
    for (int i = 0; i < PIECE_MAX_POINTS; i++) {
        points[i] = metres(piece->points[i]);
    }
    b2CircleShape circle;
    b2EdgeShape edge;
    b2PolygonShape polygon;
    b2FixtureDef def;
    if (piece->point_count == 1) {
        circle.m_p = points[0];
        circle.m_radius = float(piece->radius / pixels_a_metre);
        def.shape = &circle;
    } else if (piece->point_count == 2) {
        edge.SetTwoSided(points[0], points[1]);
        def.shape = &edge;
    } else {
        polygon.Set(points, piece->point_count);
        def.shape = &polygon;
    }
    def.isSensor = piece->role != SURE_ROLE_SOLID && piece->role != SURE_ROLE_ONE_WAY;
    def.userData.pointer = reinterpret_cast<uintptr_t>(piece);
    body->CreateFixture(&def);
}

void add_hero(b2World &world, Hero *hero, const Play *play, const Player *player)
{
    hero->controller = controller_create(play, player);
    hero->body = add_body(world, b2_dynamicBody, player->start);
    b2PolygonShape polygon;
    fit_body(&polygon, &hero->controller);
    b2FixtureDef def;
    def.shape = &polygon;
    def.density = 1;
    def.friction = 0;
    def.filter.groupIndex = hero_group;
    def.userData.pointer = reinterpret_cast<uintptr_t>(&hero->controller);
    hero->body->CreateFixture(&def);
}

void *create(const Play *play, const Player *players)
{
    auto *simulation = new Simulation;
    b2World &world = simulation->world;
    world.SetContactListener(&simulation->listener);
    world.SetContinuousPhysics(false); // A hero moves less than its own size in a tick.
    world.SetAllowSleeping(false);

    const Terrain &terrain = simulation->terrain = terrain_create(play->level->world);
    b2Body *ground = add_body(world, b2_staticBody, {0, 0});
    for (int i = 0; i < terrain.platform_count; i++) {
        simulation->platforms.push_back(add_body(world, b2_kinematicBody, {0, 0}));
    }
    for (int i = 0; i < terrain.piece_count; i++) {
        const Piece *piece = &terrain.pieces[i];
        bool moves = piece->platform != NO_PLATFORM;
        add_piece(moves ? simulation->platforms[piece->platform] : ground, piece);
    }
    for (int i = 0; i < CROWD_SIZE; i++) {
        add_hero(world, &simulation->heroes[i], play, &players[i]);
    }
    // Box2D looks for the pairs of new fixtures in its next step, and that is part of loading.
    world.Step(0, 0, 0);
    return simulation;
}

void report_contacts(Hero *hero)
{
    for (b2ContactEdge *edge = hero->body->GetContactList(); edge != nullptr; edge = edge->next) {
        b2Contact *contact = edge->contact;
        if (!contact->IsTouching() || !contact->IsEnabled()) {
            continue;
        }
        if (contact->GetFixtureA()->IsSensor() || contact->GetFixtureB()->IsSensor()) {
            controller_touch_zone(&hero->controller, piece_of(contact));
        } else {
            controller_touch_surface(&hero->controller, touch_of(contact).normal,
                                     pixels(edge->other->GetLinearVelocity()));
        }
    }
}

void control(Hero *hero, int tick)
{
    Controller *controller = &hero->controller;
    b2Body *body = hero->body;
    bool was_crouched = controller->crouched;
    report_contacts(hero);
    body->SetLinearVelocity(metres(controller_step(controller, tick, pixels(body->GetPosition()),
                                                   pixels(body->GetLinearVelocity()))));
    if (controller->outcome.respawned) {
        body->SetTransform(metres(controller->outcome.feet), 0);
    }
    if (controller->crouched != was_crouched) {
        fit_body(static_cast<b2PolygonShape *>(body->GetFixtureList()->GetShape()), controller);
    }
}

Outcome outcome(const void *context, int hero)
{
    return static_cast<const Simulation *>(context)->heroes[hero].controller.outcome;
}

void destroy(void *context)
{
    auto *simulation = static_cast<Simulation *>(context);
    terrain_free(&simulation->terrain);
    delete simulation;
}

} // namespace

// It has C linkage so that callgrind knows it by this name alone.
extern "C" void box2d_step(void *context, int tick)
{
    auto *simulation = static_cast<Simulation *>(context);
    for (int i = 0; i < simulation->terrain.platform_count; i++) {
        b2Body *body = simulation->platforms[i];
        b2Vec2 target = metres(simulation->terrain.platforms[i].offsets[tick]);
        body->SetLinearVelocity(float(TICK_RATE) * (target - body->GetPosition()));
    }
    for (Hero &hero : simulation->heroes) {
        control(&hero, tick);
    }
    simulation->world.Step(1.0F / TICK_RATE, SOLVER_ITERATIONS, SOLVER_ITERATIONS);
}

const Engine box2d_engine = {"box2d", "box2d_step", create, box2d_step, outcome, destroy};
