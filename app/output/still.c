// A run as one picture: the level, the path, and the hero where it ends.
#include "output/film.h"

#include "output/track.h"

#include <math.h>

static const Color ON_FLOOR = 0xffffffffU;
static const Color IN_AIR = 0xffffd35cU;
static const Color LOST = 0xffff5c5cU;

int still_text_size(const Canvas *canvas)
{
    return 1 + (int)fmin(canvas->width / 900.0, canvas->height / 400.0);
}

bool still_draw_level(View *view, Canvas *canvas, Scene *scene, SureRect area,
                      const FilmOptions *options, SureError *error)
{
    double longest = fmax(area.width, area.height);
    double zoom = fmin(fmax(1, 1800 / longest), 4 / fmin(scene->setup->scale, 4));
    int most = 4096;
    if (options->zoom) {
        zoom = options->zoom;
        most = CANVAS_MAX_SIDE / 2;
    } else if (options->width) {
        zoom = fmin(options->width / area.width, options->height / area.height);
    }
    if (!view_fit(view, canvas, area, most, zoom, error)) {
        return false;
    }
    view->ticks = (double)scene->game.tick;
    view->pen = 2;

    scene->effects = (Effects){0}; // dust that hangs still would only hide the path
    scene_draw_back(scene, view);
    scene_draw_front(scene, view);
    if (options->collision) {
        View thin = *view;
        thin.pen = 1 + (canvas->height > 1500);
        scene_draw_collision(scene, &thin, NULL);
    }
    return true;
}

static bool follow_run(Track *track, Scene *scene, Run *run, const FilmOptions *options,
                       SureError *error)
{
    playback_start(scene, run, options->from);
    track_start(track, run);
    while (run_tick_of(run) < options->to) {
        playback_step(scene, run);
        if (!track_follow(track, run, error)) {
            return false;
        }
    }
    return true;
}

bool film_save_png(Scene *scene, Run *run, const FilmOptions *options, SureError *error)
{
    Track track;
    Canvas canvas = {0};
    View view;
    bool ok = follow_run(&track, scene, run, options, error) &&
              still_draw_level(&view, &canvas, scene, track.area, options, error);
    if (ok) {
        track_draw_shadow(&track, &view, view.pen);
        track_draw(&track, &view, &(TrackPen){ON_FLOOR, IN_AIR, view.pen, LOST});
        scene_draw_count(scene, &canvas, canvas_bounds(&canvas), still_text_size(&canvas));
        scene_draw_numbers(scene, &view, still_text_size(&canvas));
        track_draw_starts(&track, &view);
        ok = png_save(&canvas, options->path, error);
    }
    canvas_free(&canvas);
    track_free(&track);
    return ok;
}
