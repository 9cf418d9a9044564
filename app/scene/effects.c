#include "scene/effects.h"

#include <math.h>

static const uint32_t DUST = 0xe0f4ecd6U;
static const uint32_t SPARK = 0xffffe08aU;
static const uint32_t HURT = 0xffff7a5cU;
static const uint32_t WHITE = 0xffffffffU;
static const uint32_t CONFETTI[] = {0xffffd35cU, 0xffff7a8aU, 0xff7ad7ffU, 0xffffffffU};

static const double DRAG = 4; // a second

// From -1 to 1.
static double scatter(Effects *effects)
{
    effects->random = effects->random * 1664525U + 1013904223U;
    return (effects->random >> 8) / (double)(1 << 23) - 1;
}

void effects_emit(Effects *effects, SureVec2 at, double scale, Burst burst)
{
    for (int i = 0; i < burst.count; i++) {
        Particle *particle = &effects->particles[effects->next];
        effects->next = (effects->next + 1) % MAX_PARTICLES;
        particle->position = (SureVec2){at.x + 2 * scale * scatter(effects), at.y};
        particle->velocity.x = (burst.velocity.x + burst.spread.x * scatter(effects)) * scale;
        particle->velocity.y = (burst.velocity.y + burst.spread.y * scatter(effects)) * scale;
        particle->gravity = burst.gravity * scale;
        particle->size = burst.size * scale * (1 + 0.3 * scatter(effects));
        particle->life = particle->lifetime = burst.lifetime * (1 + 0.3 * scatter(effects));
        particle->color = burst.color;
    }
}

static Burst dust(int count, double x, double y)
{
    return (Burst){count, DUST, {x, y}, {18 + fabs(x) / 2, 12}, -30, 3, 0.36};
}

static void drift(Effects *effects, double dt)
{
    for (Particle *p = effects->particles; p < effects->particles + MAX_PARTICLES; p++) {
        if (p->life > 0) {
            p->life -= dt;
            p->velocity.x /= 1 + DRAG * dt;
            p->velocity.y = (p->velocity.y + p->gravity * dt) / (1 + DRAG * dt);
            p->position.x += p->velocity.x * dt;
            p->position.y += p->velocity.y * dt;
        }
    }
}

static void kick_up_dust(Effects *effects, const Actor *actor, const SureCharacter *hero,
                         const SureStepResult *result, const SureRules *rules, double scale)
{
    SureVec2 feet = hero->mover.position;
    double force = landing_force(result, rules);
    for (int side = -1; side <= 1; side += 2) {
        if (force > 0.25) {
            SureVec2 toe = {feet.x + side * 3 * scale, feet.y - scale};
            effects_emit(effects, toe, scale, dust(1 + (int)(4 * force), side * 65 * force, -14));
        }
        if (result->events & SURE_EVENT_AIR_JUMP) {
            effects_emit(effects, feet, scale,
                         (Burst){4, WHITE, {side * 60, 30}, {30, 10}, 0, 3, 0.3});
        }
    }
    if (result->events & SURE_EVENT_WALL_JUMP) {
        SureVec2 wall = {actor->position.x - hero->facing * 5 * scale, feet.y - 4 * scale};
        effects_emit(effects, wall, scale, dust(5, hero->facing * 30, 10));
    } else if ((result->events & (SURE_EVENT_JUMP | SURE_EVENT_AIR_JUMP)) == SURE_EVENT_JUMP) {
        effects_emit(effects, actor->position, scale, dust(4, 0, -22));
    }
    if (result->events & SURE_EVENT_DASH) {
        effects_emit(effects, (SureVec2){feet.x, feet.y - 8 * scale}, scale,
                     dust(6, hero->facing * -60, 0));
    }
}

static void leave_a_trail(Effects *effects, const SureCharacter *hero, double dt, double scale)
{
    SureVec2 feet = hero->mover.position;
    effects->since_puff += dt;
    if (hero->state == SURE_STATE_RUN && effects->since_puff > 0.2 &&
        fabs(hero->mover.velocity.x) > 60 * scale) {
        effects_emit(effects, (SureVec2){feet.x, feet.y - scale}, scale,
                     dust(1, hero->facing * -16, -14));
        effects->since_puff = 0;
    } else if (hero->state == SURE_STATE_WALL_SLIDE && effects->since_puff > 0.07) {
        SureVec2 hand = {feet.x + hero->wall * 5 * scale, feet.y - 16 * scale};
        effects_emit(effects, hand, scale, (Burst){1, DUST, {0, -10}, {4, 6}, 0, 2.4, 0.3});
        effects->since_puff = 0;
    }
}

double effects_scale(const SureRules *rules)
{
    return rules->tuning.body.height / 24;
}

void effects_tick(Effects *effects, const Actor *actor, const SureCharacter *hero,
                  const SureStepResult *result, const SureRules *rules)
{
    double scale = effects_scale(rules);
    SureVec2 chest = {hero->mover.position.x, hero->mover.position.y - 14 * scale};
    drift(effects, rules->dt);
    if (result->events & SURE_EVENT_RESPAWN) {
        SureVec2 lost = {actor->position.x, actor->position.y - 12 * scale};
        effects_emit(effects, lost, scale, (Burst){18, HURT, {0, -60}, {170, 170}, 300, 4, 0.55});
        effects_emit(effects, chest, scale, (Burst){14, WHITE, {0, 0}, {110, 110}, 0, 3, 0.4});
        return;
    }
    kick_up_dust(effects, actor, hero, result, rules, scale);
    leave_a_trail(effects, hero, rules->dt, scale);
    if (result->events & SURE_EVENT_CHECKPOINT) {
        effects_emit(effects, chest, scale, (Burst){16, SPARK, {0, -90}, {110, 90}, 60, 3, 0.8});
    }
    for (size_t i = 0; result->events & SURE_EVENT_GOAL && i < sizeof CONFETTI / sizeof *CONFETTI;
         i++) {
        effects_emit(effects, chest, scale,
                     (Burst){20, CONFETTI[i], {0, -300}, {280, 220}, 220, 3, 1.8});
    }
}

SureRect particle_place(const Particle *particle, double seconds)
{
    double size = particle->size * fmin(1, 0.25 + 1.5 * particle->life / particle->lifetime);
    return (SureRect){particle->position.x + particle->velocity.x * seconds - size / 2,
                      particle->position.y + particle->velocity.y * seconds - size / 2, size, size};
}
