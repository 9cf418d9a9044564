// A run as an animation.
#include "output/film.h"

#include "base/rect.h"
#include "geometry/frame.h"
#include "output/gif.h"

#include <math.h>

enum {
    MOST_FRAMES = 20000,
    STUDIED_FRAMES = 120, // for the palette, spread over the run
    CLOSING_HUNDREDTHS = 80
};

static const double PAN_SECONDS = 0.25;

// How much of a GIF's width and height several players may spread over.
static const double MOST_SPREAD = 0.7;
static const double LEAST_ZOOM = 1.0 / 16;

void playback_start(Scene *scene, Run *run, SureTick tick)
{
    run_restart(run);
    scene_cut(scene, run->games);
    while (run_tick_of(run) < tick) {
        playback_step(scene, run);
    }
}

void playback_step(Scene *scene, Run *run)
{
    run_step(run);
    scene_tick(scene, run->games, run->results);
}

SureRect playback_bounds(const Run *run)
{
    const SureGameDef *defs = run->setup->defs;
    SureRect all = sure_character_bounds(&run->games[0].hero, defs[0].rules);
    for (int i = 1; i < run->setup->players; i++) {
        all = rect_union(all, sure_character_bounds(&run->games[i].hero, defs[i].rules));
    }
    return all;
}

// Places of the hero's feet on a page, as shares of its sides, turned so that the feet point down.
// Past a TURN_ line the
// camera pans to a new page. CUT_BEYOND outside the page, as after a respawn, it cuts to one.
static const double TURN_LEFT = 0.06;
static const double TURN_RIGHT = 0.88;
static const double TURN_TOP = 0.14;
static const double TURN_BOTTOM = 0.87;
static const double AFTER_TURN_LEFT = 0.84;
static const double AFTER_TURN_RIGHT = 0.1;
static const double CUT_BEYOND = 0.25;
static const double CUT_FACING_LEFT = 0.7;
static const double CUT_FACING_RIGHT = 0.3;
static const double FEET_DOWN_PAGE = 0.68;

// px: at the edge of a level the new page is the old one, and no pan starts.
static const double LEAST_PAN = 1 / 1024.0;

// A camera that holds still until the hero nears an edge, and then turns the page. A frame in which
// the camera moves takes some thirty times the bytes of one in which it does not.
typedef struct Pager {
    SureVec2 from, to; // the view's corner
    double progress;   // from 0 to 1
    bool placed;
} Pager;

// A place on a page, in shares of its sides, as the hero sees it.
static SureVec2 as_seen_by(const Actor *hero, SureVec2 shares)
{
    SureVec2 turned = vec_to_frame((SureVec2){shares.x - 0.5, shares.y - 0.5}, hero->gravity);
    return (SureVec2){turned.x + 0.5, turned.y + 0.5};
}

// The corner of the page that has the hero at the share `across` of it, from the hero's own left.
static SureVec2 page_for(const Scene *scene, SureVec2 size, double across)
{
    SureCamera camera = scene->camera;
    camera.limits = scene->setup->level->bounds;
    const Actor *hero = &scene->players[0].actor;
    SureVec2 sides = size_in_frame(size, hero->gravity);
    camera.def.offset = (SureVec2){(0.5 - across) * sides.x, (0.5 - FEET_DOWN_PAGE) * sides.y};
    sure_camera_snap(&camera, &(SureCameraTarget){.position = hero->position}, 1);
    return (SureVec2){camera.pose.center.x - size.x / 2, camera.pose.center.y - size.y / 2};
}

// Where a pan has got to. It hurries for a hero who would otherwise fall or rise out of sight.
static SureVec2 pager_corner(const Pager *pager, const Scene *scene)
{
    double eased = pager->progress * pager->progress * (3 - 2 * pager->progress);
    double y = pager->from.y + (pager->to.y - pager->from.y) * eased;
    double feet = scene->players[0].actor.position.y;
    y = fmax(y, fmin(pager->to.y, feet - TURN_BOTTOM * scene->camera.size.y));
    y = fmin(y, fmax(pager->to.y, feet - TURN_TOP * scene->camera.size.y));
    return (SureVec2){pager->from.x + (pager->to.x - pager->from.x) * eased, y};
}

static void pager_follow(Pager *pager, const Scene *scene, SureVec2 size, double seconds)
{
    const Actor *hero = &scene->players[0].actor;
    SureVec2 feet = hero->position;
    SureVec2 at = as_seen_by(
        hero, (SureVec2){(feet.x - pager->to.x) / size.x, (feet.y - pager->to.y) / size.y});
    bool sideways = at.x < TURN_LEFT || at.x > TURN_RIGHT;
    bool far_outside =
        at.x < -CUT_BEYOND || at.x > 1 + CUT_BEYOND || at.y < -CUT_BEYOND || at.y > 1 + CUT_BEYOND;
    if (!pager->placed || far_outside) {
        SureVec2 page =
            page_for(scene, size, hero->facing > 0 ? CUT_FACING_RIGHT : CUT_FACING_LEFT);
        *pager = (Pager){page, page, 1, true};
    } else if (sideways || at.y < TURN_TOP || at.y > TURN_BOTTOM) {
        double across = at.x;
        if (sideways) {
            across = at.x > TURN_RIGHT ? AFTER_TURN_RIGHT : AFTER_TURN_LEFT;
        }
        SureVec2 page = page_for(scene, size, across);
        if (fabs(page.x - pager->to.x) + fabs(page.y - pager->to.y) > LEAST_PAN) {
            *pager = (Pager){pager_corner(pager, scene), page, 0, true};
        }
    }
    pager->progress = fmin(1, pager->progress + seconds / PAN_SECONDS);
}

typedef struct Film {
    Scene *scene;
    const FilmOptions *options;
    Run *run;
    Canvas frame;
    double zoom;
    int hundredths; // that each frame shows for
    int count;      // of frames
    Palette *palette;
    Gif *gif; // NULL while the palette studies the frames
} Film;

static void draw_frame(Film *film, const View *view)
{
    scene_draw_back(film->scene, view);
    scene_draw_front(film->scene, view);
    if (film->options->collision) {
        scene_draw_collision(film->scene, view, film->run->results);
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
    playback_start(scene, film->run, film->options->from);
    Pager pager = {0};
    for (int i = 0; i < film->count; i++) {
        double ticks = (double)i * film->hundredths * scene->setup->rules.tick_rate / 100;
        ticks = fmin(film->options->from + ticks, film->options->to);
        while ((double)run_tick_of(film->run) < ticks) {
            playback_step(scene, film->run);
        }
        double alpha = 1 - ((double)run_tick_of(film->run) - ticks);
        View view = scene_view(scene, &film->frame, stage, film->zoom, alpha);
        if (!film->options->follow && scene->setup->players == 1) {
            pager_follow(&pager, scene, scene->camera.size, film->hundredths / 100.0);
            view.area = view_of(&film->frame, pager_corner(&pager, scene), film->zoom).area;
        }
        bool last = i == film->count - 1;
        if (film->gif) {
            draw_frame(film, &view);
            int hundredths = last ? CLOSING_HUNDREDTHS : film->hundredths;
            if (!gif_add(film->gif, &film->frame, hundredths, error)) {
                return false;
            }
        } else if (last || i % (1 + film->count / STUDIED_FRAMES) == 0) {
            draw_frame(film, &view);
            palette_study(film->palette, &film->frame);
        }
    }
    return true;
}

// One zoom for the whole film: the usual one, halved until it holds the players at their furthest.
static double choose_zoom(const Film *film, int width, int height)
{
    double zoom = scene_zoom(film->scene, width, height);
    if (film->scene->setup->players == 1) {
        return zoom;
    }
    for (playback_start(film->scene, film->run, film->options->from);; run_step(film->run)) {
        SureRect all = playback_bounds(film->run);
        while (zoom * fmax(all.width / width, all.height / height) > MOST_SPREAD &&
               zoom > LEAST_ZOOM) {
            zoom /= 2;
        }
        if (run_tick_of(film->run) >= film->options->to) {
            return zoom;
        }
    }
}

bool film_save_gif(Scene *scene, Run *run, const FilmOptions *options, SureError *error)
{
    Film film = {scene, options, run, .hundredths = pixel_round(100.0 / options->fps)};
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
    film.zoom = options->zoom ? options->zoom : choose_zoom(&film, width, height);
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
