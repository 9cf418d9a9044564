// Runs one test for both body shapes, both ways round, and from several sub-pixel starts.
#ifndef TESTS_SUPPORT_VARIANTS_H
#define TESTS_SUPPORT_VARIANTS_H

#include "support/scene.h"

// Calls `test` with a fresh scene of each variant, tuned with `settings`. The start is up to 1 px
// to the right of the picture's `@`.
void for_each_variant(const char *picture, const char *settings, void (*test)(Scene *scene));

// Defines the cmocka test `name`, whose body follows and is given each variant as `scene`.
#define SCENE_TEST(name, picture, settings)                                                        \
    static void name##_in(Scene *scene);                                                           \
    static void name(void **state)                                                                 \
    {                                                                                              \
        (void)state;                                                                               \
        for_each_variant(picture, settings, name##_in);                                            \
    }                                                                                              \
    static void name##_in(Scene *scene)

// Adds a box, placed as the picture was written, that travels `path` and back at `speed` px/s.
SureId add_platform(Scene *scene, SureRect box, SureSurface surface, SureVec2 path, double speed);

#endif
