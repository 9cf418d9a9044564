// Pictures of a run that follows the setup's input.
#ifndef APP_OUTPUT_FILM_H
#define APP_OUTPUT_FILM_H

#include "scene/scene.h"
#include "setup/replays.h"

typedef struct FilmOptions {
    const char *path;
    int width, height; // 0 for the usual size
    int zoom;          // 0 to suit the size
    int from, to;      // the ticks to show; `to` is within the input
    int fps;
    bool collision;
    bool follow; // the game's own camera, and not one that holds still for as long as it can
} FilmOptions;

// An animation. The verdict covers the ticks up to `to`.
bool film_save_gif(Scene *scene, const FilmOptions *options, Verdict *verdict, SureError *error);

// The whole level with the path on it.
bool film_save_png(Scene *scene, const FilmOptions *options, Verdict *verdict, SureError *error);

// A run in progress, which keeps a scene and a verdict up to date.
typedef struct Playback {
    Scene *scene;
    Verdict *verdict;
    SureGame game;
    SureStepResult result;
} Playback;

// Starts the run, and takes it to `tick`.
Playback playback_start(Scene *scene, Verdict *verdict, SureTick tick);
void playback_step(Playback *playback);

#endif
