// One player as it is seen: its sprite, the echoes of its dash, and its flash after a respawn.
#ifndef APP_SCENE_PLAYER_H
#define APP_SCENE_PLAYER_H

#include "draw/picture.h"
#include "draw/view.h"
#include "scene/stirs.h"

// A fading copy of the hero, left behind by a dash.
typedef struct Echo {
    Actor actor;
    double life; // seconds
} Echo;

typedef struct Player {
    const SureRules *rules;
    SureCharacter hero; // as of the last tick
    Actor actor;
    Stirs stirs;
    SureVec2 checkpoint; // the last one of its own that was announced
    Echo echoes[8];
    double since_echo;
    double flash; // seconds left
} Player;

// A player who has just appeared. The rules must outlive it.
Player player_of(const SureGame *game, const SureRules *rules, const SureSheet *sheet);

// Follows the step that the hero has just made.
void player_tick(Player *player, const SureSheet *sheet, const SureCharacter *hero,
                 const SureStepResult *result);

// Draws it with its feet at `feet`, as a plain shape when the picture is missing.
void player_draw(const Player *player, const View *view, SureVec2 feet, const SureSheet *sheet,
                 Picture *picture, double scale);

// Draws an actor from a sheet and its picture. With a `silhouette` other than 0, in that colour.
void scene_draw_actor(const View *view, const Actor *actor, const SureSheet *sheet,
                      Picture *picture, double scale, Color silhouette);

#endif
