// A game as it is seen: the level, the hero, the effects and the camera. `play` and `render` both
// draw through it, and it never changes the game.
#ifndef APP_SCENE_SCENE_H
#define APP_SCENE_SCENE_H

#include "draw/picture.h"
#include "scene/effects.h"
#include "scene/scenery.h"
#include "scene/stirs.h"
#include "setup/setup.h"

#define GOAL_BANNER_SECONDS 4.0
#define ROOM_SLIDE_SECONDS 0.4

// A fading copy of the hero, left behind by a dash.
typedef struct Echo {
    Actor actor;
    double life; // seconds
} Echo;

typedef struct Scene {
    const Setup *setup;
    Scenery *scenery;
    Picture sheet; // missing when the hero is to be a plain shape
    SureCamera camera;
    SureRect *rooms; // the bounds of those that are loaded
    int room_count;
    SureGame game; // as of the last tick
    uint32_t news; // the events of that tick, without a checkpoint or goal just announced
    Actor hero;
    Effects effects;
    Stirs stirs;
    Echo echoes[8];
    double since_echo;
    double flash;                        // seconds left of the hero's flash after a respawn
    SureVec2 checkpoint;                 // the last one announced
    double since_checkpoint, since_goal; // seconds
    const SureEntity *sign;              // the last that the hero was near, or NULL
    double since_sign;
    SureTick goal_tick; // when a goal was last reached; 0 for never
} Scene;

// The setup must outlive the scene.
Scene *scene_create(const Setup *setup, SureError *error);
void scene_destroy(Scene *scene);

// Shows a game that did not come from the last one by a step: a start, or a rewind.
void scene_cut(Scene *scene, const SureGame *game);

// Follows one step. Returns the seconds of hitstop that it calls for.
double scene_tick(Scene *scene, const SureGame *game, const SureStepResult *result);

// The zoom at which a canvas of this size shows a comfortable part of the level.
double scene_zoom(const Scene *scene, int width, int height);

// The camera's view, `alpha` of the way through the last tick. The camera frames the part `stage`
// of the canvas, and from now on follows at that size.
View scene_view(Scene *scene, Canvas *canvas, Box stage, double zoom, double alpha);

// In this order. Whatever belongs among the characters goes after the first.
void scene_draw_back(Scene *scene, const View *view);
void scene_draw_front(Scene *scene, const View *view);

// What an entity says, if it is a sign; otherwise NULL.
const char *scene_sign_words(const SureEntity *entity);

// Lets time pass, and notes the sign that the hero is near.
void scene_read_signs(Scene *scene, double seconds);

// The count of pickups, if the level has any, in the top right corner of `stage`.
void scene_draw_count(const Scene *scene, Canvas *canvas, Box stage, int size);

// Signs, announcements and the count, in text of this size.
void scene_draw_captions(const Scene *scene, const View *view, Box stage, int size);

// The collision, and the hero's body and contacts. `result` may be NULL.
void scene_draw_collision(const Scene *scene, const View *view, const SureStepResult *result);

// Draws an actor from a sheet and its picture. With a `silhouette` other than 0, in that colour.
void scene_draw_actor(const View *view, const Actor *actor, const SureSheet *sheet,
                      Picture *picture, double scale, Color silhouette);

#endif
