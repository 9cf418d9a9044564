#include "scene/scene.h"

#include "surefoot/debug.h"
#include "surefoot/sheet.h"

#include <math.h>
#include <stdlib.h>

static const double RESPAWN_HITSTOP = 0.12; // seconds
static const double DASH_HITSTOP = 0.03;    // seconds
static const double HARD_LANDING = 1.35;    // the landing_force that shakes the camera

// What a hero of scale 1 is meant to see of the level.
static const SureVec2 USUAL_VIEW = {480, 270};

static const double ECHO_LIFE = 0.22;
static const double ECHO_GAP = 0.03;
static const double FLASH_LIFE = 0.35;

static bool list_rooms(Scene *scene, SureError *error)
{
    const SureLevel *level = scene->setup->level;
    scene->rooms = calloc((size_t)level->room_count + 1, sizeof *scene->rooms);
    if (!scene->rooms) {
        return app_fail(error, "out of memory");
    }
    for (int i = 0; i < level->room_count; i++) {
        if (level->rooms[i].loaded) {
            scene->rooms[scene->room_count++] = level->rooms[i].bounds;
        }
    }
    return true;
}

Scene *scene_create(const Setup *setup, SureError *error)
{
    Scene *scene = calloc(1, sizeof *scene);
    if (!scene) {
        app_set_error(error, "out of memory");
        return NULL;
    }
    scene->setup = setup;
    scene->scenery = scenery_create(setup->level, error);
    if (!scene->scenery || !list_rooms(scene, error)) {
        scene_destroy(scene);
        return NULL;
    }
    // The character file has already warned of an image that is not there at all.
    const SureSheet *sheet = setup->look.sheet;
    SureError reason;
    if (!picture_load_sheet(&scene->sheet, sheet, &reason) &&
        sure_files_exist(NULL, sheet->image)) {
        report_note("warning: %s", reason.message);
    }
    scene->camera = sure_camera_default(USUAL_VIEW.x * setup->scale, USUAL_VIEW.y * setup->scale);
    scene->camera.def = setup->look.camera;
    return scene;
}

void scene_destroy(Scene *scene)
{
    if (scene) {
        scenery_destroy(scene->scenery);
        picture_free(&scene->sheet);
        free(scene->rooms);
        free(scene);
    }
}

static SureCameraTarget target_of(const Scene *scene)
{
    double rate = scene->setup->rules.tick_rate;
    const Actor *hero = &scene->hero;
    SureVec2 moved = {hero->position.x - hero->previous.x, hero->position.y - hero->previous.y};
    return (SureCameraTarget){hero->position, {moved.x * rate, moved.y * rate}};
}

// Tells the camera the hero's size, which may be tuned at any time, and the hero's room.
static SureCameraTarget aim_camera(Scene *scene)
{
    const SureBodyDef *body = &scene->setup->rules.body.def;
    SureCameraTarget target = target_of(scene);
    scene->camera.def.body = (SureVec2){body->width, body->height};
    sure_camera_enter_room(&scene->camera, scene->rooms, scene->room_count, target,
                           ROOM_SLIDE_SECONDS);
    return target;
}

static void snap_camera(Scene *scene)
{
    scene->camera.limits = scene->setup->level->bounds; // for a hero who is in no room
    SureCameraTarget target = aim_camera(scene);
    sure_camera_snap(&scene->camera, &target, 1);
}

void scene_cut(Scene *scene, const SureGame *game)
{
    *scene = (Scene){.setup = scene->setup,
                     .scenery = scene->scenery,
                     .sheet = scene->sheet,
                     .camera = scene->camera,
                     .rooms = scene->rooms,
                     .room_count = scene->room_count,
                     .game = *game,
                     .hero = actor_of(&game->hero, scene->setup->look.sheet),
                     .checkpoint = game->respawn,
                     .since_checkpoint = INFINITY,
                     .since_goal = INFINITY};
    scene_read_signs(scene, 0);
    snap_camera(scene);
}

static void leave_echoes(Scene *scene, double dt)
{
    Echo *faintest = scene->echoes;
    for (int i = 0; i < COUNT_OF(scene->echoes); i++) {
        scene->echoes[i].life -= dt;
        faintest = scene->echoes[i].life < faintest->life ? &scene->echoes[i] : faintest;
    }
    scene->since_echo += dt;
    if (scene->game.hero.state == SURE_STATE_DASH && scene->since_echo >= ECHO_GAP) {
        *faintest = (Echo){scene->hero, ECHO_LIFE};
        faintest->actor.position = faintest->actor.previous;
        scene->since_echo = 0;
    }
}

// Returns the events that are news: the checkpoint that is already the hero's own is not.
static uint32_t announce(Scene *scene, uint32_t events, double dt)
{
    SureVec2 respawn = scene->game.respawn;
    scene->since_checkpoint += dt;
    scene->since_goal += dt;
    if (respawn.x == scene->checkpoint.x && respawn.y == scene->checkpoint.y) {
        events &= ~(uint32_t)SURE_EVENT_CHECKPOINT;
    }
    if (events & SURE_EVENT_CHECKPOINT) {
        scene->checkpoint = respawn;
        scene->since_checkpoint = 0;
    }
    if (scene->since_goal < GOAL_BANNER_SECONDS) {
        events &= ~(uint32_t)SURE_EVENT_GOAL;
    }
    if (events & SURE_EVENT_GOAL) {
        scene->goal_tick = scene->game.tick;
        scene->since_goal = 0;
    }
    return events;
}

// Shakes the camera, and returns the hitstop.
static double jolt(Scene *scene, const SureStepResult *result)
{
    double scale = scene->setup->scale;
    if (result->events & SURE_EVENT_RESPAWN) {
        sure_camera_shake(&scene->camera, 4 * scale, 0.3);
        return RESPAWN_HITSTOP;
    }
    if (result->events & SURE_EVENT_DASH) {
        return DASH_HITSTOP;
    }
    if (landing_force(result, &scene->setup->rules) > HARD_LANDING) {
        sure_camera_shake(&scene->camera, 1.5 * scale, 0.15);
    }
    return 0;
}

double scene_tick(Scene *scene, const SureGame *game, const SureStepResult *result)
{
    const SureRules *rules = &scene->setup->rules;
    SureStepResult news = *result;
    stirs_tick(&scene->stirs, &scene->effects, &scene->game, game, &scene->setup->game, result);
    scene->game = *game;
    scene->news = news.events = announce(scene, result->events, rules->dt);
    effects_tick(&scene->effects, &scene->hero, &game->hero, &news, rules);
    actor_tick(&scene->hero, scene->setup->look.sheet, &game->hero, &news, rules);
    leave_echoes(scene, rules->dt);
    scene_read_signs(scene, rules->dt);
    if (news.events & SURE_EVENT_RESPAWN) {
        scene->flash = FLASH_LIFE;
        snap_camera(scene);
    } else if (took_portal(result)) {
        snap_camera(scene);
    } else {
        SureCameraTarget target = aim_camera(scene);
        scene->flash -= rules->dt;
        sure_camera_follow(&scene->camera, &target, 1, rules->dt);
    }
    return jolt(scene, &news);
}

double scene_zoom(const Scene *scene, int width, int height)
{
    double zoom = sqrt(width / USUAL_VIEW.x * height / USUAL_VIEW.y) / scene->setup->scale;
    // Art is only ever enlarged by a whole number, so that its pixels are all the same size.
    return zoom >= 0.85 ? fmax(1, floor(zoom + 0.4)) : zoom;
}

View scene_view(Scene *scene, Canvas *canvas, Box stage, double zoom, double alpha)
{
    SureVec2 size = {stage.width / zoom, stage.height / zoom};
    if (size.x != scene->camera.size.x || size.y != scene->camera.size.y) {
        scene->camera.size = size;
        snap_camera(scene);
    }
    SureVec2 feet = actor_feet(&scene->hero, alpha);
    SureVec2 steady = feet;
    SureRect seen = sure_camera_pixel_view(&scene->camera, alpha, zoom, &steady);
    View view = view_of(canvas, (SureVec2){seen.x - stage.x / zoom, seen.y - stage.y / zoom}, zoom);
    view.alpha = alpha;
    view.hero_shift = (SureVec2){steady.x - feet.x, steady.y - feet.y};
    view.ticks = fmax(0, (double)scene->game.tick - 1 + alpha);
    view.pen = 1 + canvas->height / 720;
    return view;
}

// A sprite keeps its size in pixels wherever it is, or its pixels would crawl as it moved.
static Box steady_box(const View *view, SureRect rect)
{
    Box box = view_box(view, rect);
    int height = pixel_round(rect.height * view->zoom);
    return (Box){box.x, box.y + box.height - height, pixel_round(rect.width * view->zoom), height};
}

void scene_draw_actor(const View *view, const Actor *actor, const SureSheet *sheet,
                      Picture *picture, double scale, Color silhouette)
{
    const SureFrame *frame = sure_animator_frame(&actor->animator, sheet);
    for (; frame; frame = sure_sheet_frame_above(sheet, frame)) {
        Blit blit = blit_of(box_from_rect(frame->source),
                            steady_box(view, actor_place(actor, frame, scale, view->alpha)));
        blit.flips = actor->facing < 0 ? FLIP_X : 0;
        blit.silhouette = silhouette != 0;
        blit.tint = silhouette ? silhouette : blit.tint;
        picture_draw(picture, view->canvas, &blit);
    }
}

static SureVec2 drawn_feet(const Scene *scene, const View *view)
{
    SureVec2 feet = actor_feet(&scene->hero, view->alpha);
    return (SureVec2){feet.x + view->hero_shift.x, feet.y + view->hero_shift.y};
}

// Stands in for a sheet whose image is missing.
static void draw_plain_hero(const Scene *scene, const Actor *hero, const View *view)
{
    const SureBodyDef *body = &sure_character_body(&scene->game.hero, &scene->setup->rules)->def;
    SureFrame frame = {{0, 0, body->width, body->height}, {-body->width / 2, -body->height}, 0};
    Box box = steady_box(view, actor_place(hero, &frame, 1, view->alpha));
    int dot = 1 + box.width / 7;
    canvas_panel(view->canvas, box, dot, 0xfff08a3cU);
    int eye = box.x + (box.width - dot) / 2 + scene->hero.facing * box.width / 4;
    canvas_fill(view->canvas, (Box){eye, box.y + 2 * dot, dot, 2 * dot}, 0xff2a2233U);
}

static void draw_hero(Scene *scene, const View *view)
{
    const Look *look = &scene->setup->look;
    Actor hero = scene->hero;
    hero.previous = hero.position = drawn_feet(scene, view);
    if (!scene->sheet.image.pixels) {
        draw_plain_hero(scene, &hero, view);
        return;
    }
    for (int i = 0; i < COUNT_OF(scene->echoes); i++) {
        const Echo *echo = &scene->echoes[i];
        if (echo->life > 0) {
            scene_draw_actor(view, &echo->actor, look->sheet, &scene->sheet, look->sprite_scale,
                             color_fade(0xb0c8f4ffU, echo->life / ECHO_LIFE));
        }
    }
    scene_draw_actor(view, &hero, look->sheet, &scene->sheet, look->sprite_scale, 0);
    if (scene->flash > 0) {
        scene_draw_actor(view, &hero, look->sheet, &scene->sheet, look->sprite_scale,
                         color_fade(0xffffffffU, scene->flash / FLASH_LIFE));
    }
}

void scene_draw_back(Scene *scene, const View *view)
{
    scenery_draw_back(scene->scenery, view, &scene->game, &scene->setup->game);
}

void scene_draw_front(Scene *scene, const View *view)
{
    draw_hero(scene, view);
    for (int i = 0; i < MAX_PARTICLES; i++) {
        const Particle *particle = &scene->effects.particles[i];
        if (particle->life > 0) {
            SureRect place = particle_place(particle, (view->alpha - 1) * scene->setup->rules.dt);
            Box box = steady_box(view, place);
            canvas_panel(view->canvas, box, box.width / 4, particle->color);
        }
    }
    scenery_draw_front(scene->scenery, view, &scene->game, &scene->setup->game);
}

void scene_draw_collision(const Scene *scene, const View *view, const SureStepResult *result)
{
    View copy = *view;
    const SureCharacter *hero = &scene->game.hero;
    SureMover mover = hero->mover;
    mover.position = drawn_feet(scene, view);
    SureView room;
    scenery_draw_collision(scene->scenery, sure_game_view(&scene->game, &scene->setup->game, &room),
                           view);
    sure_debug_draw_mover(&mover, sure_character_body(hero, &scene->setup->rules),
                          result ? &result->move : NULL, scenery_debug_line, &copy);
}
