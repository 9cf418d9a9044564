#include "scene/effects.h"

#include "geometry/frame.h"

#include <math.h>

static const uint32_t DUST = 0xe0f4ecd6U;
static const uint32_t SPARK = 0xffffe08aU;
static const uint32_t HURT = 0xffff7a5cU;
static const uint32_t BUBBLE = 0xc0dff4ffU;
static const uint32_t WHITE = 0xffffffffU;
static const uint32_t CONFETTI[] = {0xffffd35cU, 0xffff7a8aU, 0xff7ad7ffU, 0xffffffffU};

static const double DRAG = 4; // a second

// From -1 to 1.
static double scatter(Effects *effects)
{
    effects->random = effects->random * 1664525U + 1013904223U;
    return (effects->random >> 8) / (double)(1 << 23) - 1;
}

// Where bursts come from: a pair of feet, and the frame in which they point down.
typedef struct Source {
    Effects *effects;
    SureVec2 feet;
    SureGravity gravity;
    double scale;
} Source;

// The burst starts at x, y from the feet. Those are in the source's frame, and scale as it does.
static void emit(const Source *source, double x, double y, Burst burst)
{
    Effects *effects = source->effects;
    double scale = source->scale;
    for (int i = 0; i < burst.count; i++) {
        Particle *particle = &effects->particles[effects->next];
        effects->next = (effects->next + 1) % MAX_PARTICLES;
        SureVec2 start = {(x + 2 * scatter(effects)) * scale, y * scale};
        start = vec_from_frame(start, source->gravity);
        SureVec2 velocity;
        velocity.x = (burst.velocity.x + burst.spread.x * scatter(effects)) * scale;
        velocity.y = (burst.velocity.y + burst.spread.y * scatter(effects)) * scale;
        particle->position = (SureVec2){source->feet.x + start.x, source->feet.y + start.y};
        particle->velocity = vec_from_frame(velocity, source->gravity);
        particle->gravity = vec_from_frame((SureVec2){0, burst.gravity * scale}, source->gravity);
        particle->size = burst.size * scale * (1 + 0.3 * scatter(effects));
        particle->life = particle->lifetime = burst.lifetime * (1 + 0.3 * scatter(effects));
        particle->color = burst.color;
    }
}

void effects_emit(Effects *effects, SureVec2 at, double scale, Burst burst)
{
    emit(&(Source){effects, at, SURE_GRAVITY_DOWN, scale}, 0, 0, burst);
}

static Burst dust(int count, double x, double y)
{
    return (Burst){count, DUST, {x, y}, {18 + fabs(x) / 2, 12}, -30, 3, 0.36};
}

static Burst bubbles(int count)
{
    return (Burst){count, BUBBLE, {0, 10}, {25, 15}, -160, 2, 0.5};
}

void effects_drift(Effects *effects, double dt)
{
    for (Particle *p = effects->particles; p < effects->particles + MAX_PARTICLES; p++) {
        if (p->life > 0) {
            p->life -= dt;
            p->velocity.x = (p->velocity.x + p->gravity.x * dt) / (1 + DRAG * dt);
            p->velocity.y = (p->velocity.y + p->gravity.y * dt) / (1 + DRAG * dt);
            p->position.x += p->velocity.x * dt;
            p->position.y += p->velocity.y * dt;
        }
    }
}

// `before` is where the step began, and `now` where it ended.
static void kick_up_dust(const Source *before, const Source *now, const SureCharacter *hero,
                         const SureStepResult *result, const SureRules *rules)
{
    double force = landing_force(result, rules);
    for (int side = -1; side <= 1; side += 2) {
        if (force > 0.25) {
            emit(now, side * 3, -1, dust(1 + (int)(4 * force), side * 65 * force, -14));
        }
        if (result->events & SURE_EVENT_AIR_JUMP) {
            emit(now, 0, 0, (Burst){4, WHITE, {side * 60, 30}, {30, 10}, 0, 3, 0.3});
        }
    }
    if (result->events & SURE_EVENT_WALL_JUMP) {
        emit(before, hero->facing * -5, -8, dust(5, hero->facing * 30, 10));
    } else if ((result->events & (SURE_EVENT_JUMP | SURE_EVENT_AIR_JUMP)) == SURE_EVENT_JUMP ||
               result->move_events & SURE_MOVE_EVENT_FLIP) {
        emit(before, 0, 0, dust(4, 0, -22));
    }
    if (result->events & SURE_EVENT_DASH) {
        SureVec2 way = own_velocity(hero);
        double back = -60 / fmax(sqrt(way.x * way.x + way.y * way.y), 1);
        emit(now, 0, -8, dust(6, way.x * back, way.y * back));
    }
    if (result->move_events & SURE_MOVE_EVENT_HANG) {
        emit(now, hero->facing * 6, -22, dust(3, 0, 10));
    }
    if (result->move_events & SURE_MOVE_EVENT_STROKE) {
        emit(now, 0, -4, bubbles(4));
    }
}

static void leave_a_trail(const Source *now, Actor *actor, const SureCharacter *hero, double dt)
{
    actor->since_puff += dt;
    if (hero->state == SURE_STATE_RUN && actor->since_puff > 0.2 &&
        fabs(own_velocity(hero).x) > 60 * now->scale) {
        emit(now, 0, -1, dust(1, hero->facing * -16, -14));
    } else if (hero->state == SURE_STATE_WALL_SLIDE && actor->since_puff > 0.07) {
        emit(now, hero->wall * 5, -16, (Burst){1, DUST, {0, -10}, {4, 6}, 0, 2.4, 0.3});
    } else if (hero->state == SURE_STATE_SWIM && actor->since_puff > 0.6) {
        emit(now, hero->facing * 4, -12, bubbles(1));
    } else {
        return;
    }
    actor->since_puff = 0;
}

double effects_scale(const SureRules *rules)
{
    return rules->tuning.body.height / 24;
}

void effects_follow(Effects *effects, Actor *actor, const SureCharacter *hero,
                    const SureStepResult *result, const SureRules *rules)
{
    const double chest = -14;
    Source before = {effects, actor->position, actor->gravity, effects_scale(rules)};
    Source now = {effects, hero->mover.position, hero->gravity, before.scale};
    if (result->events & SURE_EVENT_RESPAWN) {
        emit(&before, 0, -12, (Burst){18, HURT, {0, -60}, {170, 170}, 300, 4, 0.55});
        emit(&now, 0, chest, (Burst){14, WHITE, {0, 0}, {110, 110}, 0, 3, 0.4});
        return;
    }
    kick_up_dust(&before, &now, hero, result, rules);
    leave_a_trail(&now, actor, hero, rules->dt);
    if (result->events & SURE_EVENT_CHECKPOINT) {
        emit(&now, 0, chest, (Burst){16, SPARK, {0, -90}, {110, 90}, 60, 3, 0.8});
    }
    for (size_t i = 0; result->events & SURE_EVENT_GOAL && i < sizeof CONFETTI / sizeof *CONFETTI;
         i++) {
        emit(&now, 0, chest, (Burst){20, CONFETTI[i], {0, -300}, {280, 220}, 220, 3, 1.8});
    }
}

SureRect particle_place(const Particle *particle, double seconds)
{
    double size = particle->size * fmin(1, 0.25 + 1.5 * particle->life / particle->lifetime);
    return (SureRect){particle->position.x + particle->velocity.x * seconds - size / 2,
                      particle->position.y + particle->velocity.y * seconds - size / 2, size, size};
}
