// A run as an animation.
#include "output/film.h"

#include "output/gif.h"

#include <math.h>

enum {
    MOST_FRAMES = 20000,
    STUDIED_FRAMES = 120, // for the palette, spread over the run
    CLOSING_HUNDREDTHS = 80
};

static const double PAN_SECONDS = 0.25;

Take take_start(Scene *scene, Verdict *verdict, SureTick tick)
{
    Take take = {.scene = scene, .verdict = verdict};
    sure_game_init(&take.game, &scene->setup->game);
    verdict_check(verdict, scene->setup->request.input, &take.game);
    scene_cut(scene, &take.game);
    while (take.game.tick < tick) {
        take_step(&take);
    }
    return take;
}

void take_step(Take *take)
{
    const Setup *setup = take->scene->setup;
    SureButtons buttons = sure_replay_buttons(setup->request.input, take->game.tick + 1);
    sure_game_step(&take->game, &setup->game, buttons, &take->result);
    verdict_check(take->verdict, setup->request.input, &take->game);
    scene_tick(take->scene, &take->game, &take->result);
}

// A camera that holds still until the hero nears an edge, and then turns the page. A frame in which
// the camera moves takes some thirty times the bytes of one in which it does not.
typedef struct Pager {
    SureVec2 from, to; // the view's corner
    double progress;   // from 0 to 1
    bool placed;
} Pager;

// Keeps a view of length `size` that starts at `start` inside the level, or centres it there.
static double within_level(double start, double size, double level_start, double level_size)
{
    return size >= level_size ? level_start + (level_size - size) / 2
                              : fmin(fmax(start, level_start), level_start + level_size - size);
}

// The page for a hero who is `across` the present one, and moving the way he faces.
static SureVec2 page_for(const Scene *scene, SureVec2 size, double across)
{
    SureRect level = scene->setup->level->bounds;
    SureVec2 feet = scene->hero.position;
    return (SureVec2){within_level(feet.x - across * size.x, size.x, level.x, level.width),
                      within_level(feet.y - 0.68 * size.y, size.y, level.y, level.height)};
}

static SureVec2 pager_corner(const Pager *pager)
{
    double eased = pager->progress * pager->progress * (3 - 2 * pager->progress);
    return (SureVec2){pager->from.x + (pager->to.x - pager->from.x) * eased,
                      pager->from.y + (pager->to.y - pager->from.y) * eased};
}

static void pager_follow(Pager *pager, const Scene *scene, SureVec2 size, double seconds)
{
    SureVec2 feet = scene->hero.position;
    SureVec2 at = {(feet.x - pager->to.x) / size.x, (feet.y - pager->to.y) / size.y};
    bool sideways = at.x < 0.06 || at.x > 0.88;
    if (!pager->placed || at.x < -0.25 || at.x > 1.25 || at.y < -0.25 || at.y > 1.25) {
        SureVec2 page = page_for(scene, size, scene->hero.facing > 0 ? 0.3 : 0.7);
        *pager = (Pager){page, page, 1, true};
    } else if (sideways || at.y < 0.14 || at.y > 0.95) {
        SureVec2 page = page_for(scene, size, !sideways ? at.x : at.x > 0.5 ? 0.1 : 0.84);
        if (fabs(page.x - pager->to.x) + fabs(page.y - pager->to.y) > 1 / 1024.0) {
            *pager = (Pager){pager_corner(pager), page, 0, true};
        }
    }
    pager->progress = fmin(1, pager->progress + seconds / PAN_SECONDS);
}

typedef struct Film {
    Scene *scene;
    const FilmOptions *options;
    Verdict *verdict;
    Canvas frame;
    double zoom;
    int hundredths; // that each frame shows for
    int count;      // of frames
    Palette *palette;
    Gif *gif; // NULL while the palette studies the frames
} Film;

static void draw_frame(Film *film, const Take *take, const View *view)
{
    scene_draw_back(film->scene, view);
    scene_draw_front(film->scene, view);
    if (film->options->collision) {
        scene_draw_collision(film->scene, view, &take->result);
    }
    scene_draw_captions(film->scene, view, canvas_bounds(&film->frame),
                        (int)fmax(1, film->frame.height / 270.0));
}

// Frames are evenly spaced in the GIF's own hundredths of a second, between ticks where need be.
static bool shoot(Film *film, SureError *error)
{
    Scene *scene = film->scene;
    Box stage = canvas_bounds(&film->frame);
    scene_view(scene, &film->frame, stage, film->zoom, 1);
    Take take = take_start(scene, film->verdict, film->options->from);
    Pager pager = {0};
    for (int i = 0; i < film->count; i++) {
        double ticks = (double)i * film->hundredths * scene->setup->rules.tick_rate / 100;
        ticks = fmin(film->options->from + ticks, film->options->to);
        while ((double)take.game.tick < ticks) {
            take_step(&take);
        }
        double alpha = 1 - ((double)take.game.tick - ticks);
        View view = scene_view(scene, &film->frame, stage, film->zoom, alpha);
        if (!film->options->follow) {
            pager_follow(&pager, scene, scene->camera.size, film->hundredths / 100.0);
            view.area = view_of(&film->frame, pager_corner(&pager), film->zoom).area;
        }
        bool last = i == film->count - 1;
        if (film->gif) {
            draw_frame(film, &take, &view);
            int hundredths = last ? CLOSING_HUNDREDTHS : film->hundredths;
            if (!gif_add(film->gif, &film->frame, hundredths, error)) {
                return false;
            }
        } else if (last || i % (1 + film->count / STUDIED_FRAMES) == 0) {
            draw_frame(film, &take, &view);
            palette_study(film->palette, &film->frame);
        }
    }
    return true;
}

bool film_save_gif(Scene *scene, const FilmOptions *options, Verdict *verdict, SureError *error)
{
    Film film = {scene, options, verdict, .hundredths = pixel_round(100.0 / options->fps)};
    double span = 100.0 * (options->to - options->from) / scene->setup->rules.tick_rate;
    film.count = 1 + pixel_round(ceil(span / film.hundredths));
    if (film.count > MOST_FRAMES) {
        return app_fail(error,
                        "this run would take more than the limit of %d frames. Choose a part "
                        "with --from and --to, or draw it as a PNG",
                        MOST_FRAMES);
    }
    int width = options->width ? options->width : 480;
    int height = options->width ? options->height : 270;
    film.zoom = options->zoom ? options->zoom : scene_zoom(scene, width, height);
    film.palette = palette_create();
    bool ok = (film.palette || app_fail(error, "out of memory")) &&
              canvas_resize(&film.frame, width, height, error) && shoot(&film, error);
    film.gif = ok ? gif_create(width, height, film.palette, error) : NULL;
    ok = film.gif && shoot(&film, error) && gif_save(film.gif, options->path, error);
    gif_destroy(film.gif);
    palette_destroy(film.palette);
    canvas_free(&film.frame);
    return ok;
}
