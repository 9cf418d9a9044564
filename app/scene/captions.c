// The words in a scene: what signs say, and the count of pickups, and news of checkpoints and
// goals.
#include "base/ascii.h"
#include "draw/text.h"
#include "geometry/frame.h"
#include "scene/scene.h"

#include <math.h>
#include <stdio.h>

static const double CHECKPOINT_SECONDS = 1.1;
static const double SIGN_SECONDS = 0.8; // that the words linger, to be read by one who runs past

// Whether "sign" is a word of a name such as Sign, wooden_sign or SignPost.
static bool names_a_sign(const char *name)
{
    for (const char *at = name; *at; at++) {
        int matched = 0;
        while (matched < 4 && ascii_to_lower(at[matched]) == "sign"[matched]) {
            matched++;
        }
        if (matched == 4 && (at == name || *at == 'S' || !ascii_is_letter(at[-1]))) {
            return true;
        }
    }
    return false;
}

const char *scene_sign_words(const SureEntity *entity)
{
    if (!names_a_sign(entity->name) && !names_a_sign(entity->type)) {
        return NULL;
    }
    const SureProperty *text =
        sure_property_find(entity->properties, entity->property_count, "text");
    if (text && text->type == SURE_PROPERTY_TEXT && *text->text) {
        return text->text;
    }
    return NULL;
}

static double distance_to(SureRect rect, SureVec2 point)
{
    return fmax(fmax(rect.x - point.x, point.x - rect.x - rect.width),
                fmax(rect.y - point.y, point.y - rect.y - rect.height));
}

void scene_read_signs(Scene *scene, double seconds)
{
    const SureLevel *level = scene->setup->level;
    double height = scene->setup->rules.tuning.body.height;
    const SureCharacter *hero = &scene->game.hero;
    SureVec2 middle =
        vec_along(hero->mover.position, gravity_direction(hero->gravity), -height / 2);
    double nearest = 1.25 * height;
    scene->since_sign += seconds;
    for (int i = 0; i < level->entity_count; i++) {
        const SureEntity *it = &level->entities[i];
        double distance = distance_to(it->bounds, middle);
        if (distance < nearest && scene_sign_words(it)) {
            nearest = distance;
            scene->sign = it;
            scene->since_sign = 0;
        }
    }
}

static void draw_sign(const Scene *scene, const View *view, Box stage, int size)
{
    Box box = view_box(view, scene->sign->bounds);
    int above = box.y - pixel_round(1.1 * scene->setup->rules.tuning.body.height * view->zoom);
    if (box_intersect(box_inset(box, -1), stage).width > 0) {
        text_draw_bubble(view->canvas, stage, box.x + box.width / 2, above, 170 * size, size,
                         color_fade(TEXT_BRIGHT, (SIGN_SECONDS - scene->since_sign) * 8),
                         scene_sign_words(scene->sign));
    }
}

static void draw_checkpoint_news(const Scene *scene, const View *view, Box stage, int size)
{
    double age = scene->since_checkpoint;
    double lift = scene->setup->rules.tuning.body.height * (2.9 + fmin(age, 0.15) * 3);
    SureVec2 at = view_point(view, (SureVec2){scene->checkpoint.x, scene->checkpoint.y - lift});
    if (at.x >= stage.x && at.x <= stage.x + stage.width) {
        text_draw_bubble(view->canvas, stage, pixel_round(at.x), pixel_round(at.y), stage.width,
                         size, color_fade(TEXT_ACCENT, (CHECKPOINT_SECONDS - age) * 5),
                         "Checkpoint");
    }
}

static void draw_goal_news(const Scene *scene, const View *view, Box stage, int size)
{
    double seconds = (double)scene->goal_tick * scene->setup->rules.dt;
    char text[64];
    snprintf(text, sizeof text, "You made it!\n%.2f s", seconds);
    double opacity = 5 * fmin(scene->since_goal, GOAL_BANNER_SECONDS - scene->since_goal);
    text_draw_bubble(view->canvas, stage, stage.x + stage.width / 2, stage.y + stage.height / 4,
                     stage.width, 2 * size, color_fade(TEXT_ACCENT, opacity), text);
}

void scene_draw_count(const Scene *scene, Canvas *canvas, Box stage, int size)
{
    int all = sure_world_pickups(scene->setup->level->world);
    int taken = (int)scene->game.level.pickups;
    if (all > 0) {
        char text[48];
        snprintf(text, sizeof text, "Pickups %d/%d", taken, all);
        text_draw_bubble(canvas, stage, stage.x + stage.width, stage.y, stage.width, size,
                         taken == all ? TEXT_ACCENT : TEXT_BRIGHT, text);
    }
}

void scene_draw_numbers(const Scene *scene, const View *view, int size)
{
    for (int i = 0; scene->setup->players > 1 && i < scene->setup->players; i++) {
        const Player *player = &scene->players[i];
        SureRect body = sure_character_bounds(&player->hero, player->rules);
        SureVec2 feet = actor_feet(&player->actor, view->alpha);
        body.x += feet.x - player->actor.position.x;
        body.y += feet.y - player->actor.position.y;
        Box box = view_box(view, body);
        char text[16];
        snprintf(text, sizeof text, "%d", i + 1);
        // Beside the head, since another player may stand on it.
        Box label = {box.x + box.width + size, box.y - 4 * size, text_width(text, size) + 4 * size,
                     TEXT_LINE * size};
        canvas_panel(view->canvas, label, size, TEXT_BACKING);
        text_draw(view->canvas, label.x + 2 * size, label.y + size, size, TEXT_BRIGHT, text);
    }
}

void scene_draw_captions(const Scene *scene, const View *view, Box stage, int size)
{
    scene_draw_numbers(scene, view, size);
    scene_draw_count(scene, view->canvas, stage, size);
    if (scene->since_checkpoint < CHECKPOINT_SECONDS) {
        draw_checkpoint_news(scene, view, stage, size);
    }
    // Beside a panel a sign would cover the paths being tuned, and name keys that the panel has.
    if (scene->sign && scene->since_sign < SIGN_SECONDS && stage.width == view->canvas->width) {
        draw_sign(scene, view, stage, size);
    }
    if (scene->since_goal < GOAL_BANNER_SECONDS) {
        draw_goal_news(scene, view, stage, size);
    }
}
