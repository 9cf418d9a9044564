#include "support/things.h"

#include <stdio.h>
#include <string.h>

enum {
    LONGEST_WAIT = 20 // seconds
};

void for_each_thing_variant(const char *picture, const char *settings, void (*test)(Scene *scene))
{
    static const int rates[] = {60, 30, 144};
    for (int preset = 0; sure_preset_name(preset); preset++) {
        for (int variant = 0; variant < 12; variant++) {
            Scene scene = scene_with(picture, rates[variant / 4], variant & 1);
            tune(&scene, sure_preset_name(preset));
            tune(&scene, settings);
            tune(&scene, variant & 2 ? "body.shape=box" : "body.shape=capsule");
            test(&scene);
            scene_free(&scene);
        }
    }
}

SureThing thing_with(SureThingKind kind, const char *settings)
{
    SureThing thing = sure_thing_default(kind, 1);
    char key[32];
    char value[64];
    for (int used = 0; sscanf(settings, " %31[^=]=%63s%n", key, value, &used) == 2;
         settings += used) {
        SureError error;
        if (!sure_thing_set_text(&thing, key, value, &error)) {
            fail_msg("%s", error.message);
        }
    }
    return thing;
}

SureId put_placed(Scene *scene, Placed placed)
{
    SureThing thing = thing_with(placed.kind, placed.settings ? placed.settings : "");
    SureRect box = placed.box;
    if (scene->mirrored) {
        box.x = scene->width - box.x - box.width;
        placed.travel.x = -placed.travel.x;
        thing.x = -thing.x;
        thing.target.x = scene->width - thing.target.x;
        thing.direction = thing.direction > 0 ? 360 - thing.direction : thing.direction;
    }
    SureShapeDef shape = sure_shape_def_default(sure_box(box.x, box.y, box.width, box.height));
    shape.surface.role = placed.role;
    if (placed.speed > 0) {
        shape.path = (SurePath){.stops = &placed.travel, .stop_count = 1, .speed = placed.speed};
    }
    SureError error;
    SureId id = sure_world_add_thing(scene->world, &shape, &thing, &error);
    if (!id.generation) {
        fail_msg("%s", error.message);
    }
    return id;
}

void play_for(Scene *scene, double seconds, const char *buttons)
{
    char script[64];
    int ticks = (int)(seconds * scene->rules.tick_rate + 0.5);
    (void)snprintf(script, sizeof script, "%d %s", ticks > 0 ? ticks : 1, buttons);
    play(scene, script);
}

void play_until_thing(Scene *scene, const char *buttons, SureThingEvent event)
{
    for (int tick = 0; tick < LONGEST_WAIT * scene->rules.tick_rate; tick++) {
        play_for(scene, 0, buttons);
        if (scene->happenings[event] > 0) {
            return;
        }
    }
    fail_msg("no %s; the hero is at %g,%g", sure_thing_event_name((int)event), hero_x(scene),
             hero_y(scene));
}

bool is_there(const Scene *scene, SureId id)
{
    SureGameDef def = scene_def(scene);
    return sure_game_thing(&scene->game, &def, id).present;
}

bool flag_of(const Scene *scene, const char *name)
{
    SureGameDef def = scene_def(scene);
    return sure_game_flag(&scene->game, &def, name);
}

void set_flag(Scene *scene, const char *name, bool value)
{
    SureGameDef def = scene_def(scene);
    assert_true(sure_game_set_flag(&scene->game, &def, name, value));
}

void scene_respawn(Scene *scene)
{
    SureGameDef def = sure_game_def_default(&scene->rules, scene->world, scene->spawn);
    sure_game_respawn(&scene->game, &def);
}
