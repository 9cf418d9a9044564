// A game as it is seen: the level, the players, the effects and the camera. `play` and `render`
// both draw through it, and it never changes the game.
#ifndef APP_SCENE_SCENE_H
#define APP_SCENE_SCENE_H

#include "scene/player.h"
#include "scene/prompts.h"
#include "scene/scenery.h"
#include "setup/setup.h"

#define GOAL_BANNER_SECONDS 4.0

typedef struct Scene {
    const Setup *setup;
    Scenery *scenery;
    Picture sheet; // missing when the hero is to be a plain shape
    SureCamera camera;
    SureRect *rooms; // the bounds of those that are loaded
    int room_count;
    SureGame game;   // the first player's, as of the last tick
    uint32_t news;   // the events of that tick, without a checkpoint or goal just announced
    Player *players; // as many as the setup has
    SureCameraTarget *targets; // room for one of each
    Effects effects;
    SureVec2 checkpoint;                 // the last one announced
    double since_checkpoint, since_goal; // seconds
    const SureEntity *sign;              // the last that the hero was near, or NULL
    double since_sign;
    SureTick goal_tick;    // when a goal was last reached; 0 for never
    bool is_untimed;       // a goal has no time, as the run began part of the way; a cut clears it
    Device device;         // whose controls the signs name
    const char *sign_text; // in `reworded`, or in the level
    char reworded[SIGN_SIZE];
} Scene;

// The setup must outlive the scene.
Scene *scene_create(const Setup *setup, SureError *error);
void scene_destroy(Scene *scene);

// Shows a game that did not come from the last one by a step: a start, or a rewind. Here and
// below, `games` and `results` have one for each of the setup's players.
void scene_cut(Scene *scene, const SureGame *games);

// Follows one step. Returns the seconds of hitstop that it calls for.
double scene_tick(Scene *scene, const SureGame *games, const SureStepResult *results);

// The zoom at which a canvas of this size shows a comfortable part of the level.
double scene_zoom(const Scene *scene, int width, int height);

// The camera's view, `alpha` of the way through the last tick. The camera frames the part `stage`
// of the canvas, and from now on follows at that size.
View scene_view(Scene *scene, Canvas *canvas, Box stage, double zoom, double alpha);

// In this order. Whatever belongs among the characters goes after the first.
void scene_draw_back(Scene *scene, const View *view);
void scene_draw_front(Scene *scene, const View *view);

// The property that holds what an entity says, if it is a sign; otherwise NULL.
const SureProperty *scene_sign_words(const SureEntity *entity);

// From now on, signs name the controls of this device.
void scene_use_device(Scene *scene, Device device);

// Lets time pass, and notes the sign that the hero is near.
void scene_read_signs(Scene *scene, double seconds);

typedef enum CaptionKind {
    CAPTION_COUNT,
    CAPTION_CHECKPOINT,
    CAPTION_SIGN,
    CAPTION_GOAL,
    CAPTION_KINDS
} CaptionKind;

// Words over the picture.
typedef struct Caption {
    const char *text; // lasts until the scene or the caption changes
    char room[64];    // for a text with a number in it
    int x, y;         // the middle of their bottom edge, on the canvas
    double opacity;   // it may be above 1
    bool is_good_news;
} Caption;

// False when there is no caption of this kind to show.
bool scene_caption(const Scene *scene, const View *view, Box stage, CaptionKind kind,
                   Caption *caption);

// The count of pickups, if the level has any, in the top right corner of `stage`.
void scene_draw_count(const Scene *scene, Canvas *canvas, Box stage, int size);

// Each player's number over its head, when there are several.
void scene_draw_numbers(const Scene *scene, const View *view, int size);

// Signs, announcements, the numbers and the count, in text of this size.
void scene_draw_captions(const Scene *scene, const View *view, Box stage, int size);

// The collision, and each hero's body and contacts. `results` may be NULL.
void scene_draw_collision(const Scene *scene, const View *view, const SureStepResult *results);

#endif
