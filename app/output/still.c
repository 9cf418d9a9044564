// A run as one picture: the level, the path, and the hero where it ends.
#include "output/film.h"

#include "base/rect.h"

#include <math.h>

static const Color PATH_SHADOW = 0xff1a1c2cU;
static const Color ON_FLOOR = 0xffffffffU;
static const Color IN_AIR = 0xffffd35cU;
static const Color START = 0xff6ee787U;
static const Color PORTAL = 0xffc89cffU;
static const Color LOST = 0xffff5c5cU;

// A level's edges are open, so the path may leave it.
static SureRect area_of_run(Scene *scene, const FilmOptions *options, Verdict *verdict)
{
    SureRect area = scene->setup->level->bounds;
    double height = scene->setup->rules.tuning.body.height;
    for (Playback playback = playback_start(scene, verdict, options->from);;
         playback_step(&playback)) {
        SureVec2 feet = playback.game.hero.mover.position;
        area = rect_union(area, rect_around((SureVec2){feet.x, feet.y - height / 2}, height / 2));
        if (playback.game.tick >= options->to) {
            return area;
        }
    }
}

static void draw_dot(const View *view, SureVec2 at, Color color)
{
    canvas_disc(view->canvas, view_point(view, at), 2.5 * view->pen + 1, PATH_SHADOW);
    canvas_disc(view->canvas, view_point(view, at), 2.5 * view->pen, color);
}

// The shadow is a pass of its own, or each step's would cover the end of the step before.
static void draw_path(Scene *scene, const FilmOptions *options, Verdict *verdict, const View *view,
                      bool shadow)
{
    Playback playback = playback_start(scene, verdict, options->from);
    SureVec2 start = playback.game.hero.mover.position;
    while (playback.game.tick < options->to) {
        SureVec2 before = playback.game.hero.mover.position;
        playback_step(&playback);
        const SureMover *mover = &playback.game.hero.mover;
        if (playback.result.events & SURE_EVENT_RESPAWN) {
            draw_dot(view, before, LOST);
        } else if (took_portal(&playback.result)) {
            draw_dot(view, before, PORTAL);
            draw_dot(view, mover->position, PORTAL);
        } else if (before.x != mover->position.x || before.y != mover->position.y) {
            Color color = mover->flags & SURE_MOVER_ON_FLOOR ? ON_FLOOR : IN_AIR;
            canvas_line(view->canvas, view_point(view, before), view_point(view, mover->position),
                        view->pen + 2 * shadow, shadow ? PATH_SHADOW : color);
        }
    }
    draw_dot(view, start, START);
}

bool film_save_png(Scene *scene, const FilmOptions *options, Verdict *verdict, SureError *error)
{
    SureRect area = area_of_run(scene, options, verdict);
    double longest = fmax(area.width, area.height);
    double zoom = fmin(fmax(1, 1800 / longest), 4 / fmin(scene->setup->scale, 4));
    int most = 4096;
    if (options->zoom) {
        zoom = options->zoom;
        most = CANVAS_MAX_SIDE / 2;
    } else if (options->width) {
        zoom = fmin(options->width / area.width, options->height / area.height);
    }
    Canvas canvas = {0};
    View view;
    if (!view_fit(&view, &canvas, area, most, zoom, error)) {
        return false;
    }
    view.ticks = options->to;
    view.pen = 2;

    scene->effects = (Effects){0}; // dust that hangs still would only hide the path
    scene_draw_back(scene, &view);
    scene_draw_front(scene, &view);
    if (options->collision) {
        View thin = view;
        thin.pen = 1 + (canvas.height > 1500);
        scene_draw_collision(scene, &thin, NULL);
    }
    draw_path(scene, options, verdict, &view, true);
    draw_path(scene, options, verdict, &view, false);
    int text_size = 1 + (int)fmin(canvas.width / 900.0, canvas.height / 400.0);
    scene_draw_count(scene, &canvas, canvas_bounds(&canvas), text_size);
    bool ok = png_save(&canvas, options->path, error);
    canvas_free(&canvas);
    return ok;
}
