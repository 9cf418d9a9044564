// Scenes with things, played with both bodies, both ways round, at 30, 60 and 144 Hz.
#ifndef TESTS_SUPPORT_THINGS_H
#define TESTS_SUPPORT_THINGS_H

#include "support/scene.h"

// Calls `test` with a fresh scene of each variant, for each preset and then `settings`.
void for_each_thing_variant(const char *picture, const char *settings, void (*test)(Scene *scene));

// Defines the cmocka test `name`, whose body follows and is given each variant as `scene`.
#define THING_TEST(name, picture, settings)                                                        \
    static void name##_in(Scene *scene);                                                           \
    static void name(void **state)                                                                 \
    {                                                                                              \
        (void)state;                                                                               \
        for_each_thing_variant(picture, settings, name##_in);                                      \
    }                                                                                              \
    static void name##_in(Scene *scene)

// A level floor at y = 160 from x = 0 to 640, with the hero at x = 40.
#define FLAT                                                                                       \
    "\n\n\n\n\n\n\n\n\n..@\n"                                                                      \
    "########################################\n"
#define FLAT_Y 160.0

// A kind's defaults with settings such as "on=1 off=2".
SureThing thing_with(SureThingKind kind, const char *settings);

// A thing to add to a scene, all as the picture was written.
typedef struct Placed {
    SureThingKind kind;
    SureRect box;
    const char *settings; // or NULL
    SureRole role;        // of its shape
    SureVec2 travel;      // its path, when it has a speed
    double speed;
} Placed;

// put(scene, SURE_THING_SPRING, {64, 156, 16, 4}, .settings = "height=40")
#define put(scene, what, ...) put_placed(scene, (Placed){.kind = (what), .box = __VA_ARGS__})
SureId put_placed(Scene *scene, Placed placed);

// Plays for a time, with buttons such as "right jump".
void play_for(Scene *scene, double seconds, const char *buttons);
// Plays until something happens to a thing.
void play_until_thing(Scene *scene, const char *buttons, SureThingEvent event);

bool is_there(const Scene *scene, SureId id);
bool flag_of(const Scene *scene, const char *name);
void set_flag(Scene *scene, const char *name, bool value);
void scene_respawn(Scene *scene);

#define happened(scene, event) ((scene)->happenings[SURE_THING_EVENT_##event])

#endif
