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

const SureProperty *scene_sign_words(const SureEntity *entity)
{
    if (!names_a_sign(entity->name) && !names_a_sign(entity->type)) {
        return NULL;
    }
    const SureProperty *text =
        sure_property_find(entity->properties, entity->property_count, "text");
    if (text && text->type == SURE_PROPERTY_TEXT && *text->text) {
        return text;
    }
    return NULL;
}

static double distance_to(SureRect rect, SureVec2 point)
{
    return fmax(fmax(rect.x - point.x, point.x - rect.x - rect.width),
                fmax(rect.y - point.y, point.y - rect.y - rect.height));
}

static void word_sign(Scene *scene)
{
    if (scene->sign) {
        scene->sign_text =
            prompts_reword(scene_sign_words(scene->sign)->text, &scene->setup->look.bindings,
                           scene->device, scene->reworded);
    }
}

void scene_use_device(Scene *scene, Device device)
{
    if (device != scene->device) {
        scene->device = device;
        word_sign(scene);
    }
}

void scene_read_signs(Scene *scene, double seconds)
{
    const SureLevel *level = scene->setup->level;
    double height = scene->setup->rules.tuning.body.height;
    const SureCharacter *hero = &scene->game.hero;
    SureVec2 middle =
        vec_along(hero->mover.position, gravity_direction(hero->gravity), -height / 2);
    double nearest = 1.25 * height;
    const SureEntity *before = scene->sign;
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
    if (scene->sign != before) {
        word_sign(scene);
    }
}

static bool caption_sign(const Scene *scene, const View *view, Box stage, Caption *caption)
{
    if (!scene->sign || scene->since_sign >= SIGN_SECONDS) {
        return false;
    }
    const Setup *setup = scene->setup;
    Box box = view_box(view, scene->sign->bounds);
    caption->text = scene->sign_text;
    caption->x = box.x + box.width / 2;
    caption->y = box.y - pixel_round(1.1 * setup->rules.tuning.body.height * view->zoom);
    caption->opacity = (SIGN_SECONDS - scene->since_sign) * 8;
    return box_intersect(box_inset(box, -1), stage).width > 0;
}

static bool caption_checkpoint(const Scene *scene, const View *view, Box stage, Caption *caption)
{
    double age = scene->since_checkpoint;
    double lift = scene->setup->rules.tuning.body.height * (2.9 + fmin(age, 0.15) * 3);
    SureVec2 at = view_point(view, (SureVec2){scene->checkpoint.x, scene->checkpoint.y - lift});
    *caption = (Caption){.text = "Checkpoint",
                         .x = pixel_round(at.x),
                         .y = pixel_round(at.y),
                         .opacity = (CHECKPOINT_SECONDS - age) * 5,
                         .is_good_news = true};
    return age < CHECKPOINT_SECONDS && at.x >= stage.x && at.x <= stage.x + stage.width;
}

static bool caption_goal(const Scene *scene, Box stage, Caption *caption)
{
    double age = scene->since_goal;
    *caption = (Caption){.text = "You made it!",
                         .x = stage.x + stage.width / 2,
                         .y = stage.y + stage.height / 4,
                         .opacity = 5 * fmin(age, GOAL_BANNER_SECONDS - age),
                         .is_good_news = true};
    if (!scene->is_untimed) {
        snprintf(caption->room, sizeof caption->room, "You made it!\n%.2f s",
                 (double)scene->goal_tick * scene->setup->rules.dt);
        caption->text = caption->room;
    }
    return age < GOAL_BANNER_SECONDS;
}

static bool caption_count(const Scene *scene, Box stage, Caption *caption)
{
    int all = sure_world_pickup_count(scene->setup->level->world);
    int taken = (int)scene->game.level.pickups;
    *caption = (Caption){.text = caption->room,
                         .x = stage.x + stage.width,
                         .y = stage.y,
                         .opacity = 1,
                         .is_good_news = taken == all};
    snprintf(caption->room, sizeof caption->room, "Pickups %d/%d", taken, all);
    return all > 0;
}

bool scene_caption(const Scene *scene, const View *view, Box stage, CaptionKind kind,
                   Caption *caption)
{
    *caption = (Caption){0};
    switch (kind) {
    case CAPTION_COUNT:
        return caption_count(scene, stage, caption);
    case CAPTION_CHECKPOINT:
        return caption_checkpoint(scene, view, stage, caption);
    case CAPTION_SIGN:
        return caption_sign(scene, view, stage, caption);
    default:
        return caption_goal(scene, stage, caption);
    }
}

static void draw_caption(Canvas *canvas, Box stage, const Caption *caption, int width, int size)
{
    Color color = caption->is_good_news ? TEXT_ACCENT : TEXT_BRIGHT;
    text_draw_bubble(canvas, stage, caption->x, caption->y, width, size,
                     color_fade(color, caption->opacity), caption->text);
}

void scene_draw_count(const Scene *scene, Canvas *canvas, Box stage, int size)
{
    Caption caption;
    if (caption_count(scene, stage, &caption)) {
        draw_caption(canvas, stage, &caption, stage.width, size);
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
    Caption caption;
    if (scene_caption(scene, view, stage, CAPTION_CHECKPOINT, &caption)) {
        draw_caption(view->canvas, stage, &caption, stage.width, size);
    }
    // Beside a panel a sign would cover the paths being tuned, and name keys that the panel has.
    if (stage.width == view->canvas->width &&
        scene_caption(scene, view, stage, CAPTION_SIGN, &caption)) {
        draw_caption(view->canvas, stage, &caption, 170 * size, size);
    }
    if (scene_caption(scene, view, stage, CAPTION_GOAL, &caption)) {
        draw_caption(view->canvas, stage, &caption, stage.width, 2 * size);
    }
}
