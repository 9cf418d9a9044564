#include "scene/actor.h"

#include <math.h>

// Limits on the speed of a running clip, as multiples of its own.
static const double SLOWEST_RUN_CLIP = 0.5;
static const double FASTEST_RUN_CLIP = 1.5;

static const double MOST_SQUASHING_FORCE = 1.3; // see landing_force
static const double LEAST_STRETCH = 0.04;

static const double JUMP_STRETCH = 0.22;
static const double LANDING_SQUASH = 0.26;
static const double DASH_SQUASH = 0.16;
static const double RECOVERY_SECONDS = 0.07;

Actor actor_of(const SureCharacter *character, const SureSheet *sheet)
{
    SureVec2 feet = character->mover.position;
    Actor actor = {.position = feet, .previous = feet, .facing = character->facing};
    sure_animator_play(&actor.animator, sheet, sure_state_name(character->state));
    return actor;
}

double landing_force(const SureStepResult *result, const SureRules *rules)
{
    if (!(result->events & SURE_EVENT_LAND)) {
        return 0;
    }
    double jump_speed = sure_tuning_get(&rules->tuning, "jump.speed");
    return fmin(result->move.landing_speed / fmax(jump_speed, 1), 2);
}

bool took_portal(const SureStepResult *result)
{
    return result->things.events & 1U << SURE_THING_EVENT_PORTAL;
}

// How fast a clip plays. Running and climbing follow the speed of the body.
static double clip_pace(const SureCharacter *character, const SureRules *rules)
{
    SureVec2 velocity = character->mover.velocity;
    if (character->state == SURE_STATE_RUN) {
        return fmin(fmax(fabs(velocity.x) / fmax(rules->tuning.run.speed, 1), SLOWEST_RUN_CLIP),
                    FASTEST_RUN_CLIP);
    }
    bool holding_on = character->state == SURE_STATE_CLIMB && velocity.x == 0 && velocity.y == 0;
    return holding_on ? 0 : 1;
}

void actor_tick(Actor *actor, const SureSheet *sheet, const SureCharacter *character,
                const SureStepResult *result, const SureRules *rules)
{
    if (result->events & SURE_EVENT_RESPAWN) {
        *actor = actor_of(character, sheet);
        actor->stretch = JUMP_STRETCH;
        return;
    }
    actor->previous = took_portal(result) ? character->mover.position : actor->position;
    actor->position = character->mover.position;
    actor->facing = character->facing;

    bool crawling = character->state == SURE_STATE_CROUCH && character->mover.velocity.x != 0;
    sure_animator_advance(&actor->animator, rules->dt * clip_pace(character, rules));
    sure_animator_play(&actor->animator, sheet,
                       crawling ? "crawl" : sure_state_name(character->state));

    actor->stretch -= actor->stretch * rules->dt / (RECOVERY_SECONDS + rules->dt);
    uint32_t throws = 1U << SURE_THING_EVENT_SPRING | 1U << SURE_THING_EVENT_STOMP;
    if (result->events & SURE_EVENT_JUMP || result->things.events & throws) {
        actor->stretch = JUMP_STRETCH;
        actor->animator.time = 0;
    } else if (result->events & SURE_EVENT_DASH) {
        actor->stretch = -DASH_SQUASH;
    } else if (result->events & SURE_EVENT_LAND) {
        actor->stretch = -LANDING_SQUASH * fmin(landing_force(result, rules), MOST_SQUASHING_FORCE);
    } else if (fabs(actor->stretch) < LEAST_STRETCH) {
        actor->stretch = 0; // any less would only make the pixels shimmer
    }
}

SureVec2 actor_feet(const Actor *actor, double alpha)
{
    return (SureVec2){actor->previous.x + (actor->position.x - actor->previous.x) * alpha,
                      actor->previous.y + (actor->position.y - actor->previous.y) * alpha};
}

SureRect actor_place(const Actor *actor, const SureFrame *frame, double scale, double alpha)
{
    SureVec2 feet = actor_feet(actor, alpha);
    SureRect rect = sure_frame_place(frame, (SureVec2){0, 0}, actor->facing, scale);
    double wide = 1 - actor->stretch;
    double tall = 1 + actor->stretch;
    return (SureRect){feet.x + rect.x * wide, feet.y + rect.y * tall, rect.width * wide,
                      rect.height * tall};
}

uint32_t audible_events(uint32_t events, uint32_t with_sound)
{
    if (events & (SURE_EVENT_CRUSH | SURE_EVENT_PIT) & ~with_sound) {
        events |= SURE_EVENT_HAZARD;
    }
    events &= with_sound;
    if (events & (SURE_EVENT_AIR_JUMP | SURE_EVENT_WALL_JUMP)) {
        events &= ~(uint32_t)SURE_EVENT_JUMP;
    }
    return events;
}
