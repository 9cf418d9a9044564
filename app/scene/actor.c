#include "scene/actor.h"

#include "geometry/frame.h"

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

SureVec2 own_velocity(const SureCharacter *character)
{
    return vec_to_frame(character->mover.velocity, character->gravity);
}

// The clip to ask for: the state's, unless something that it leaves out would show.
static const char *clip_of(const SureCharacter *character)
{
    if (character->state == SURE_STATE_CROUCH && own_velocity(character).x != 0) {
        return "crawl";
    }
    if (character->state <= SURE_STATE_RUN && character->doing & SURE_DOING_PUSH) {
        return "push";
    }
    return sure_state_name(character->state);
}

Actor actor_of(const SureCharacter *character, const SureSheet *sheet)
{
    SureVec2 feet = character->mover.position;
    Actor actor = {.position = feet,
                   .previous = feet,
                   .facing = character->facing,
                   .gravity = character->gravity};
    sure_animator_play(&actor.animator, sheet, clip_of(character));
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
    SureVec2 velocity = own_velocity(character);
    if (character->state == SURE_STATE_RUN && !(character->doing & SURE_DOING_PUSH)) {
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
    // A turn takes the feet to another side of the body, with no travel.
    bool has_leapt = took_portal(result) || actor->gravity != character->gravity;
    actor->gravity = character->gravity;
    actor->previous = has_leapt ? character->mover.position : actor->position;
    actor->position = character->mover.position;
    actor->facing = character->facing;

    sure_animator_advance(&actor->animator, rules->dt * clip_pace(character, rules));
    sure_animator_play(&actor->animator, sheet, clip_of(character));

    actor->stretch -= actor->stretch * rules->dt / (RECOVERY_SECONDS + rules->dt);
    uint32_t throws = 1U << SURE_THING_EVENT_SPRING | 1U << SURE_THING_EVENT_STOMP;
    uint32_t thrusts = SURE_MOVE_EVENT_STROKE | SURE_MOVE_EVENT_FLIP | SURE_MOVE_EVENT_DIVE;
    if (result->events & SURE_EVENT_JUMP || result->things.events & throws ||
        result->move_events & thrusts) {
        actor->stretch = JUMP_STRETCH;
        actor->animator.time = 0;
    } else if (result->events & SURE_EVENT_DASH) {
        SureVec2 way = own_velocity(character);
        actor->stretch = fabs(way.y) > 2 * fabs(way.x) ? DASH_SQUASH : -DASH_SQUASH;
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

SurePose actor_pose(const Actor *actor, const SureFrame *frame, double scale, double alpha)
{
    double wide = 1 - actor->stretch;
    double tall = 1 + actor->stretch;
    SureFrame stretched = {
        .source = {0, 0, frame->source.width * wide, frame->source.height * tall},
        .offset = {frame->offset.x * wide, frame->offset.y * tall}};
    return sure_frame_pose(&stretched, actor_feet(actor, alpha), actor->facing, actor->gravity,
                           scale);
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
