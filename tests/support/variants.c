#include "support/variants.h"

void for_each_variant(const char *picture, const char *settings, void (*test)(Scene *scene))
{
    static const double offsets[] = {0, 0.25, 0.61};
    for (int variant = 0; variant < 12; variant++) {
        Scene scene = scene_with(picture, 60, variant & 1);
        tune(&scene, settings);
        tune(&scene, variant & 2 ? "body.shape=box" : "body.shape=capsule");
        double x = scene.mirrored ? scene.width - scene.spawn.x : scene.spawn.x;
        place(&scene, x + offsets[variant / 4], scene.spawn.y);
        test(&scene);
        scene_free(&scene);
    }
}

SureId add_platform(Scene *scene, SureRect box, SureSurface surface, SureVec2 path, double speed)
{
    if (scene->mirrored) {
        box.x = scene->width - box.x - box.width;
        path.x = -path.x;
        surface.conveyor = -surface.conveyor;
    }
    SureShapeDef def = sure_shape_def_default(sure_box(box.x, box.y, box.width, box.height));
    def.surface = surface;
    if (speed > 0) {
        def.path = (SurePath){.stops = &path, .stop_count = 1, .speed = speed};
    }
    SureId id = sure_world_add_shape(scene->world, &def, NULL);
    assert_true(id.generation != 0);
    return id;
}
