#include "scene/scene.h"

#include <math.h>
#include <stdlib.h>

static const double RESPAWN_HITSTOP = 0.12; // seconds
static const double DASH_HITSTOP = 0.03;    // seconds
static const double HARD_LANDING = 1.35;    // the landing_force that shakes the camera

static const double ROOM_SLIDE_SECONDS = 0.4;

// What a hero of scale 1 is meant to see of the level.
static const SureVec2 USUAL_VIEW = {480, 270};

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

static bool make_players(Scene *scene, SureError *error)
{
    scene->players = calloc((size_t)scene->setup->players, sizeof *scene->players);
    scene->targets = calloc((size_t)scene->setup->players, sizeof *scene->targets);
    return (scene->players && scene->targets) || app_fail(error, "out of memory");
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
    if (!scene->scenery || !list_rooms(scene, error) || !make_players(scene, error)) {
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
    scene->camera.def.min_zoom = 1; // whoever draws the scene chooses the zoom
    return scene;
}

void scene_destroy(Scene *scene)
{
    if (scene) {
        scenery_destroy(scene->scenery);
        picture_free(&scene->sheet);
        free(scene->rooms);
        free(scene->players);
        free(scene->targets);
        free(scene);
    }
}

static SureCameraTarget target_of(const Actor *actor, double rate)
{
    SureVec2 moved = {actor->position.x - actor->previous.x, actor->position.y - actor->previous.y};
    return (SureCameraTarget){actor->position, {moved.x * rate, moved.y * rate}};
}

// Fills in the targets, and tells the camera the hero's size, which may be tuned at any time, and
// the hero's gravity and room. Several players may differ in those last two, so they have neither.
static void aim_camera(Scene *scene)
{
    const Setup *setup = scene->setup;
    for (int i = 0; i < setup->players; i++) {
        scene->targets[i] = target_of(&scene->players[i].actor, setup->rules.tick_rate);
    }
    scene->camera.def.body = (SureVec2){setup->rules.body.def.width, setup->rules.body.def.height};
    if (setup->players == 1) {
        scene->camera.def.gravity = scene->players[0].actor.gravity;
        sure_camera_enter_room(&scene->camera, scene->rooms, scene->room_count, scene->targets[0],
                               ROOM_SLIDE_SECONDS);
    }
}

static void snap_camera(Scene *scene)
{
    scene->camera.limits = scene->setup->level->bounds; // for a hero who is in no room
    aim_camera(scene);
    sure_camera_snap(&scene->camera, scene->targets, scene->setup->players);
}

void scene_cut(Scene *scene, const SureGame *games)
{
    const Setup *setup = scene->setup;
    *scene = (Scene){.setup = setup,
                     .scenery = scene->scenery,
                     .sheet = scene->sheet,
                     .camera = scene->camera,
                     .rooms = scene->rooms,
                     .room_count = scene->room_count,
                     .game = games[0],
                     .players = scene->players,
                     .targets = scene->targets,
                     .device = scene->device,
                     .since_checkpoint = INFINITY,
                     .since_goal = INFINITY};
    for (int i = 0; i < setup->players; i++) {
        scene->players[i] = player_of(&games[i], setup->defs[i].rules, setup->look.sheet);
    }
    scene_read_signs(scene, 0);
    snap_camera(scene);
}

// Returns the events that are news: the checkpoint that is already the hero's own is not.
static uint32_t announce(Scene *scene, Player *player, const SureGame *game, uint32_t events)
{
    if (game->respawn.x == player->checkpoint.x && game->respawn.y == player->checkpoint.y) {
        events &= ~(uint32_t)SURE_EVENT_CHECKPOINT;
    }
    if (events & SURE_EVENT_CHECKPOINT) {
        scene->checkpoint = player->checkpoint = game->respawn;
        scene->since_checkpoint = 0;
    }
    if (scene->since_goal < GOAL_BANNER_SECONDS) {
        events &= ~(uint32_t)SURE_EVENT_GOAL;
    }
    if (events & SURE_EVENT_GOAL) {
        scene->goal_tick = game->tick;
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

static void follow_player(Scene *scene, int index, const SureGame *game, SureStepResult result)
{
    Player *player = &scene->players[index];
    const SureGameDef *def = &scene->setup->defs[index];
    stirs_tick(&player->stirs, &scene->effects, &scene->game, game, def, &result);
    result.events = announce(scene, player, game, result.events);
    scene->news |= result.events;
    effects_follow(&scene->effects, &player->actor, &game->hero, &result, def->rules);
    player_tick(player, scene->setup->look.sheet, &game->hero, &result);
}

double scene_tick(Scene *scene, const SureGame *games, const SureStepResult *results)
{
    double dt = scene->setup->rules.dt;
    bool has_leapt = false;
    double hitstop = 0;
    scene->news = 0;
    scene->since_checkpoint += dt;
    scene->since_goal += dt;
    effects_drift(&scene->effects, dt);
    for (int i = 0; i < scene->setup->players; i++) {
        follow_player(scene, i, &games[i], results[i]);
        has_leapt = has_leapt || results[i].events & SURE_EVENT_RESPAWN || took_portal(&results[i]);
    }
    scene->game = games[0];
    scene_read_signs(scene, dt);
    if (has_leapt) {
        snap_camera(scene);
    } else {
        aim_camera(scene);
        sure_camera_follow(&scene->camera, scene->targets, scene->setup->players, dt);
    }
    for (int i = 0; i < scene->setup->players; i++) {
        hitstop = fmax(hitstop, jolt(scene, &results[i]));
    }
    return hitstop;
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
    SureVec2 feet = actor_feet(&scene->players[0].actor, alpha);
    SureVec2 steady = feet;
    SureRect seen = sure_camera_pixel_view(&scene->camera, alpha, zoom, &steady);
    View view = view_of(canvas, (SureVec2){seen.x - stage.x / zoom, seen.y - stage.y / zoom}, zoom);
    view.alpha = alpha;
    view.hero_shift = (SureVec2){steady.x - feet.x, steady.y - feet.y};
    view.ticks = fmax(0, (double)scene->game.tick - 1 + alpha);
    view.pen = 1 + canvas->height / 720;
    return view;
}

static SureVec2 drawn_feet(const Player *player, const View *view)
{
    SureVec2 feet = actor_feet(&player->actor, view->alpha);
    return (SureVec2){feet.x + view->hero_shift.x, feet.y + view->hero_shift.y};
}

// They share one sheet, whose scale is that of the first. The first is in front.
static void draw_players(Scene *scene, const View *view)
{
    const Setup *setup = scene->setup;
    for (int i = setup->players - 1; i >= 0; i--) {
        const Player *player = &scene->players[i];
        double size = player->rules->tuning.body.height / setup->rules.tuning.body.height;
        player_draw(player, view, drawn_feet(player, view), setup->look.sheet, &scene->sheet,
                    setup->look.sprite_scale * size);
    }
}

void scene_draw_back(Scene *scene, const View *view)
{
    scenery_draw_back(scene->scenery, view, &scene->game, &scene->setup->game);
}

void scene_draw_front(Scene *scene, const View *view)
{
    draw_players(scene, view);
    for (int i = 0; i < MAX_PARTICLES; i++) {
        const Particle *particle = &scene->effects.particles[i];
        if (particle->life > 0) {
            SureRect place = particle_place(particle, (view->alpha - 1) * scene->setup->rules.dt);
            Box box = view_steady_box(view, place);
            canvas_panel(view->canvas, box, box.width / 4, particle->color);
        }
    }
    scenery_draw_front(scene->scenery, view, &scene->game, &scene->setup->game);
}

void scene_draw_collision(const Scene *scene, const View *view, const SureStepResult *results)
{
    SureWorldView room;
    scenery_draw_collision(scene->scenery, sure_game_view(&scene->game, &scene->setup->game, &room),
                           view);
    for (int i = 0; i < scene->setup->players; i++) {
        const Player *player = &scene->players[i];
        scenery_draw_body(view, &player->hero, player->rules, drawn_feet(player, view),
                          results ? &results[i].move : NULL);
    }
}
