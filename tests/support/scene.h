// A hero in a level drawn as a picture, so that a test reads like what it shows:
//
//     Scene scene = scene_from("..==..\n"
//                              "..@...\n"
//                              "######\n");
//     play(&scene, "40 jump\n 30");
//     assert_standing_at(&scene, 40, 0);
//     scene_free(&scene);
//
// Whatever goes wrong in here fails the test. A Scene is a value: a copy shares only the world.
#ifndef TESTS_SUPPORT_SCENE_H
#define TESTS_SUPPORT_SCENE_H

#include "support/check.h"
#include "surefoot/surefoot.h"

typedef struct Scene {
    SureWorld *world;
    SureId grid; // the picture's
    SureRules rules;
    SureVec2 spawn;
    SureStepFn *step; // NULL for the controller's own
    SureGame game;    // the hero is game.hero
    bool mirrored;    // the picture was flipped, and so are buttons and asserted positions
    double width;     // of the picture, in px

    SureStepResult result; // of the last tick
    // These cover the last call of play.
    uint32_t events;
    uint32_t move_events;
    unsigned helped;
    int event_counts[32];
    int happenings[SURE_THING_EVENT_STOMP + 1]; // by SureThingEvent
    double top;                                 // the least y reached
    int air_ticks;
} Scene;

// A `snappy` hero at the picture's `@`, at 60 Hz. Nothing falls out of a scene.
Scene scene_from(const char *picture);
// The same at any tick rate, and flipped left to right when `mirrored`.
Scene scene_with(const char *picture, int tick_rate, bool mirrored);
void scene_free(Scene *scene);

// Applies presets and settings, such as "agile body.shape=box jump.air_jumps=1". Before the first
// tick it also starts the hero again.
void tune(Scene *scene, const char *settings);
// Starts the game again at tick 0 with the feet at x,y, as the picture was written.
void place(Scene *scene, double x, double y);
// The game that the scene plays. It points into the scene.
SureGameDef scene_def(const Scene *scene);

// Runs an input script, in which `;` also ends a line.
void play(Scene *scene, const char *script);
// Repeats a script until one of `events` happens, and returns the ticks that took.
int play_until(Scene *scene, const char *script, uint32_t events);
// How often an event happened in the last play.
int count_of(const Scene *scene, uint32_t event);
// The hero's x and sideways speed, as the picture was written.
double hero_x(const Scene *scene);
double hero_vx(const Scene *scene);
double hero_y(const Scene *scene);
double hero_vy(const Scene *scene);
bool on_floor(const Scene *scene);

#define assert_standing_at(scene, x, y)                                                            \
    do {                                                                                           \
        assert_near(hero_x(scene), x, 0.01);                                                       \
        assert_near(hero_y(scene), y, 0.01);                                                       \
        assert_true(on_floor(scene));                                                              \
    } while (0)

#define assert_state(scene, name)                                                                  \
    assert_string_equal(sure_state_name((scene)->game.hero.state), name)

#endif
