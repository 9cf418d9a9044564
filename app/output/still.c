// A run as one picture: the level, the path, and the hero where it ends.
#include "output/film.h"

#include "base/rect.h"
#include "geometry/frame.h"

#include <math.h>

static const Color PATH_SHADOW = 0xff1a1c2cU;
static const Color ON_FLOOR = 0xffffffffU;
static const Color IN_AIR = 0xffffd35cU;
static const Color START = 0xff6ee787U;
static const Color PORTAL = 0xffc89cffU;
static const Color LOST = 0xffff5c5cU;

// A level's edges are open, so the path may leave it.
static SureRect area_of_run(Scene *scene, Run *run, const FilmOptions *options)
{
    SureRect area = scene->setup->level->bounds;
    for (playback_start(scene, run, options->from);; playback_step(scene, run)) {
        for (int i = 0; i < scene->setup->players; i++) {
            const SureRules *rules = scene->players[i].rules;
            double half = rules->tuning.body.height / 2;
            const SureCharacter *hero = &run->games[i].hero;
            SureVec2 middle =
                vec_along(hero->mover.position, gravity_direction(hero->gravity), -half);
            area = rect_union(area, rect_around(middle, half));
        }
        if (run_tick_of(run) >= options->to) {
            return area;
        }
    }
}

static void draw_dot(const View *view, SureVec2 at, Color color)
{
    canvas_disc(view->canvas, view_point(view, at), 2.5 * view->pen + 1, PATH_SHADOW);
    canvas_disc(view->canvas, view_point(view, at), 2.5 * view->pen, color);
}

static void draw_step(const View *view, SureVec2 before, const SureMover *mover,
                      const SureStepResult *result, bool shadow)
{
    if (result->events & SURE_EVENT_RESPAWN) {
        draw_dot(view, before, LOST);
    } else if (took_portal(result)) {
        draw_dot(view, before, PORTAL);
        draw_dot(view, mover->position, PORTAL);
    } else if (before.x != mover->position.x || before.y != mover->position.y) {
        Color color = mover->flags & SURE_MOVER_ON_FLOOR ? ON_FLOOR : IN_AIR;
        canvas_line(view->canvas, view_point(view, before), view_point(view, mover->position),
                    view->pen + 2 * shadow, shadow ? PATH_SHADOW : color);
    }
}

// The shadow is a pass of its own, or each step's would cover the end of the step before.
static void draw_paths(Scene *scene, Run *run, const FilmOptions *options, const View *view,
                       bool shadow)
{
    playback_start(scene, run, options->from);
    while (run_tick_of(run) < options->to) {
        run_step(run);
        // The scene has not yet followed the step.
        for (int i = 0; i < scene->setup->players; i++) {
            draw_step(view, scene->players[i].actor.position, &run->games[i].hero.mover,
                      &run->results[i], shadow);
        }
        scene_tick(scene, run->games, run->results);
    }
}

static void draw_starts(Scene *scene, Run *run, const FilmOptions *options, const View *view)
{
    playback_start(scene, run, options->from);
    for (int i = 0; i < scene->setup->players; i++) {
        draw_dot(view, run->games[i].hero.mover.position, START);
    }
}

bool film_save_png(Scene *scene, Run *run, const FilmOptions *options, SureError *error)
{
    SureRect area = area_of_run(scene, run, options);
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
    draw_paths(scene, run, options, &view, true);
    draw_paths(scene, run, options, &view, false);
    int text_size = 1 + (int)fmin(canvas.width / 900.0, canvas.height / 400.0);
    scene_draw_count(scene, &canvas, canvas_bounds(&canvas), text_size);
    scene_draw_numbers(scene, &view, text_size);
    draw_starts(scene, run, options, &view);
    bool ok = png_save(&canvas, options->path, error);
    canvas_free(&canvas);
    return ok;
}
