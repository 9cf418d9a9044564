#include "scene/player.h"

#include "cli/report.h"
#include "surefoot/sheet.h"

static const double ECHO_LIFE = 0.22;
static const double ECHO_GAP = 0.03;
static const double FLASH_LIFE = 0.35;

Player player_of(const SureGame *game, const SureRules *rules, const SureSheet *sheet)
{
    return (Player){.rules = rules,
                    .hero = game->hero,
                    .actor = actor_of(&game->hero, sheet),
                    .checkpoint = game->respawn};
}

static void leave_echoes(Player *player, double dt)
{
    Echo *faintest = player->echoes;
    for (int i = 0; i < COUNT_OF(player->echoes); i++) {
        player->echoes[i].life -= dt;
        faintest = player->echoes[i].life < faintest->life ? &player->echoes[i] : faintest;
    }
    player->since_echo += dt;
    bool is_fast = player->hero.state == SURE_STATE_DASH || player->hero.state == SURE_STATE_DIVE;
    if (is_fast && player->since_echo >= ECHO_GAP) {
        *faintest = (Echo){player->actor, ECHO_LIFE};
        faintest->actor.position = faintest->actor.previous;
        player->since_echo = 0;
    }
}

void player_tick(Player *player, const SureSheet *sheet, const SureCharacter *hero,
                 const SureStepResult *result)
{
    double dt = player->rules->dt;
    player->hero = *hero;
    actor_tick(&player->actor, sheet, hero, result, player->rules);
    leave_echoes(player, dt);
    player->flash = result->events & SURE_EVENT_RESPAWN ? FLASH_LIFE : player->flash - dt;
}

// How a frame of an actor lands on the canvas.
static Blit blit_for(const View *view, const Actor *actor, const SureFrame *frame, double scale)
{
    SurePose pose = actor_pose(actor, frame, scale, view->alpha);
    Blit blit = blit_of(box_from_rect(frame->source), (Box){0});
    blit.flips = pose.flip_x ? FLIP_X : 0;
    blit.target = view_steady_box(view, view_turn(view, &blit, pose.destination, pose.rotation));
    return blit;
}

void scene_draw_actor(const View *view, const Actor *actor, const SureSheet *sheet,
                      Picture *picture, double scale, Color silhouette)
{
    const SureFrame *frame = sure_animator_frame(&actor->animator, sheet);
    for (; frame; frame = sure_sheet_frame_above(sheet, frame)) {
        Blit blit = blit_for(view, actor, frame, scale);
        blit.silhouette = silhouette != 0;
        blit.tint = silhouette ? silhouette : blit.tint;
        picture_draw(picture, view->canvas, &blit);
    }
}

static void draw_plain(const View *view, const Actor *actor, const SureBodyDef *body)
{
    double dot = body->width / 6;
    SureFrame trunk = {{0, 0, body->width, body->height}, {-body->width / 2, -body->height}, 0};
    SureFrame eye = {{0, 0, dot, 2 * dot}, {dot, 2 * dot - body->height}, 0};
    canvas_panel(view->canvas, blit_for(view, actor, &trunk, 1).target,
                 pixel_round(dot * view->zoom), 0xfff08a3cU);
    canvas_fill(view->canvas, blit_for(view, actor, &eye, 1).target, 0xff2a2233U);
}

void player_draw(const Player *player, const View *view, SureVec2 feet, const SureSheet *sheet,
                 Picture *picture, double scale)
{
    Actor actor = player->actor;
    actor.previous = actor.position = feet;
    if (!picture->image.pixels) {
        draw_plain(view, &actor, &sure_character_body(&player->hero, player->rules)->def);
        return;
    }
    for (int i = 0; i < COUNT_OF(player->echoes); i++) {
        const Echo *echo = &player->echoes[i];
        if (echo->life > 0) {
            scene_draw_actor(view, &echo->actor, sheet, picture, scale,
                             color_fade(0xb0c8f4ffU, echo->life / ECHO_LIFE));
        }
    }
    scene_draw_actor(view, &actor, sheet, picture, scale, 0);
    if (player->flash > 0) {
        scene_draw_actor(view, &actor, sheet, picture, scale,
                         color_fade(0xffffffffU, player->flash / FLASH_LIFE));
    }
}
