// Scenes played at 30, 60 and 144 Hz under each integration, with both bodies and both ways round.
#ifndef TESTS_SUPPORT_MOVES_H
#define TESTS_SUPPORT_MOVES_H

#include "support/things.h"
#include "support/variants.h"

// Calls `test` with a fresh scene of each variant, tuned with `settings`.
void for_each_move_variant(const char *picture, const char *settings, void (*test)(Scene *scene));

// Defines the cmocka test `name`, whose body follows and is given each variant as `scene`.
#define MOVE_TEST(name, picture, settings)                                                         \
    static void name##_in(Scene *scene);                                                           \
    static void name(void **state)                                                                 \
    {                                                                                              \
        (void)state;                                                                               \
        for_each_move_variant(picture, settings, name##_in);                                       \
    }                                                                                              \
    static void name##_in(Scene *scene)

// Holds buttons until the hero is in a state. The scene's counts cover the last tick.
void play_until_state(Scene *scene, const char *buttons, SureState state);

// How far a stepped arc that starts at `speed` may be from the exact one, in px.
double arc_tolerance(const Scene *scene, double speed);

#define saw_move(scene, event) (((scene)->move_events & SURE_MOVE_EVENT_##event) != 0)

#endif
