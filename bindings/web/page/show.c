// The hero's squash, clips, dust and choice of sounds, for show.js. They are the program's own
// code, so the page moves as `surefoot play` does.
#include "../src/bridge.h"
#include "scene/effects.h"

typedef struct Show {
    Actor actor;
    Effects effects;
    SureVec2 checkpoint; // the last one announced
    bool finished;
} Show;

// The page has one hero.
static Show show;

void TO_JS(show_cut)(const WebGame *state, WebAnimator *sprite)
{
    show = (Show){.actor = actor_of(&state->game.hero, &sprite->sheet),
                  .checkpoint = state->game.respawn};
    sprite->animator = show.actor.animator;
}

// The hero's own checkpoint is not news, and nor is a second goal.
static uint32_t news_of(const WebGame *state)
{
    uint32_t events = state->events;
    SureVec2 respawn = state->game.respawn;
    if (respawn.x == show.checkpoint.x && respawn.y == show.checkpoint.y) {
        events &= ~(uint32_t)SURE_EVENT_CHECKPOINT;
    }
    if (show.finished) {
        events &= ~(uint32_t)SURE_EVENT_GOAL;
    }
    show.checkpoint = respawn;
    show.finished = show.finished || events & SURE_EVENT_GOAL;
    return events;
}

// Follows the step that the game has just made, and gives the events to be heard.
double TO_JS(show_tick)(const WebGame *state, WebAnimator *sprite, uint32_t with_sound)
{
    const SureCharacter *hero = &state->game.hero;
    SureStepResult news = {.events = news_of(state), .move.landing_speed = state->landing_speed};
    effects_tick(&show.effects, &show.actor, hero, &news, &state->rules);
    actor_tick(&show.actor, &sprite->sheet, hero, &news, &state->rules);
    sprite->animator = show.actor.animator;
    return audible_events(news.events, with_sound);
}

// `rect` is a frame's offset from the feet, and its size.
void TO_JS(show_place)(const SureRect *rect, double scale, double alpha)
{
    SureFrame frame = {.source = *rect, .offset = {rect->x, rect->y}};
    give_rect(NULL, actor_place(&show.actor, &frame, scale, alpha));
}

void TO_JS(show_particles)(double seconds)
{
    open_list(NULL);
    for (int i = 0; i < MAX_PARTICLES; i++) {
        const Particle *particle = &show.effects.particles[i];
        if (particle->life > 0) {
            open_object(NULL);
            give_rect("place", particle_place(particle, seconds));
            give_number("color", particle->color << 8 | particle->color >> 24);
            close_value();
        }
    }
    close_value();
}
