// The hero's squash, clips and dust, the things, and the choice of sounds, for show.js. They are
// the program's own code, so the page moves as `surefoot play` does.
#include "../src/bridge.h"
#include "scene/stirs.h"

typedef struct Show {
    Actor actor;
    Effects effects;
    Stirs stirs;
    WebGame state;       // as of the last tick
    SureVec2 checkpoint; // the last one announced
    bool finished;
} Show;

// The page has one hero.
static Show show;

void TO_JS(show_cut)(const WebGame *state, const SureWorld *world, WebAnimator *sprite)
{
    show = (Show){.actor = actor_of(&state->game.hero, &sprite->sheet),
                  .state = *state,
                  .checkpoint = state->game.respawn};
    game_def(&show.state, world);
    sprite->animator = show.actor.animator;
}

// The hero's own checkpoint is not news, and nor is a second goal.
static uint32_t news_of(const WebGame *state)
{
    uint32_t events = last_step.events;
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

// Follows the step that the game has just made, and gives the numbers of the sounds to be heard, of
// those in `sounds`.
void TO_JS(show_tick)(const WebGame *state, WebAnimator *sprite, const uint8_t *sounds, int count)
{
    const SureCharacter *hero = &state->game.hero;
    SureStepResult news = last_step;
    news.events = news_of(state);
    stirs_tick(&show.stirs, &show.effects, &show.state.game, &state->game, &show.state.def, &news);
    show.state.game = state->game;
    effects_drift(&show.effects, state->rules.dt);
    effects_follow(&show.effects, &show.actor, hero, &news, &state->rules);
    actor_tick(&show.actor, &sprite->sheet, hero, &news, &state->rules);
    sprite->animator = show.actor.animator;

    SoundSet loaded = {0};
    for (int i = 0; i < count; i++) {
        loaded.has[sounds[i]] = true;
    }
    SoundSet heard = audible_sounds(news.events, &show.stirs, &loaded);
    open_list(NULL);
    for (int number = 0; number < SOUND_COUNT; number++) {
        if (heard.has[number]) {
            give_number(NULL, number);
        }
    }
    close_value();
}

static void give_pose(SurePose pose)
{
    open_object(NULL);
    give_rect("place", pose.destination);
    give_bool("flipX", pose.flip_x);
    give_number("rotation", pose.rotation);
    close_value();
}

// Where the sprite of a thing or a platform goes. It gives nothing for a thing that is not there.
void TO_JS(show_pose)(double thing, double ticks, const SureRect *placed, bool flip_x,
                      double rotation)
{
    SurePose pose = {*placed, flip_x, rotation};
    if (sure_thing_pose(&show.state.game, &show.state.def, id_from_number(thing), ticks, &pose)) {
        give_pose(pose);
    }
}

typedef struct ArtList {
    const uint8_t *has_art; // by the index of an id
    uint32_t count;
} ArtList;

static bool has_art(SureId thing, void *context)
{
    const ArtList *list = context;
    return thing.index < list->count && list->has_art[thing.index];
}

void TO_JS(show_things)(const SureRect *area, double ticks, double tile_size, const uint8_t *art,
                        uint32_t count)
{
    open_list(NULL);
    sure_things_draw(&show.state.game, &show.state.def, *area, ticks, tile_size, has_art, give_fill,
                     &(ArtList){art, count});
    close_value();
}

void TO_JS(show_feet)(double alpha)
{
    give_point(NULL, actor_feet(&show.actor, alpha));
}

// `rect` is a frame's offset from the feet, and its size. The feet are at x, y.
void TO_JS(show_place)(const SureRect *rect, double scale, double x, double y)
{
    SureFrame frame = {.source = *rect, .offset = {rect->x, rect->y}};
    Actor actor = show.actor;
    actor.previous = actor.position = (SureVec2){x, y};
    give_pose(actor_pose(&actor, &frame, scale, 1));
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
