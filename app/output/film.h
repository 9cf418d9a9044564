// Pictures of a run that follows the setup's input.
#ifndef APP_OUTPUT_FILM_H
#define APP_OUTPUT_FILM_H

#include "scene/scene.h"
#include "setup/run.h"

typedef struct FilmOptions {
    const char *path;
    int width, height; // 0 for the usual size
    int zoom;          // 0 to suit the size
    int from, to;      // the ticks to show; `to` is within the input
    int fps;
    bool collision;
    bool follow; // the game's own camera, and not one that holds still for as long as it can
} FilmOptions;

// An animation. Afterwards the run's verdict covers the ticks up to `to`.
bool film_save_gif(Scene *scene, Run *run, const FilmOptions *options, SureError *error);

// The whole level with the paths on it.
bool film_save_png(Scene *scene, Run *run, const FilmOptions *options, SureError *error);

// Sizes a canvas to show `area`, and draws the scene on it as it stands.
bool still_draw_level(View *view, Canvas *canvas, Scene *scene, SureRect area,
                      const FilmOptions *options, SureError *error);

// The size of text that suits such a picture.
int still_text_size(const Canvas *canvas);

// These keep a scene up to date with a run. The first starts it again, and takes it to `tick`.
void playback_start(Scene *scene, Run *run, SureTick tick);
void playback_step(Scene *scene, Run *run);

// The rectangle round the players' bodies.
SureRect playback_bounds(const Run *run);

#endif
