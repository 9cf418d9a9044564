// Draws a level: its art, plain shapes where there is none, and its collision.
#ifndef APP_SCENE_SCENERY_H
#define APP_SCENE_SCENERY_H

#include "draw/picture.h"
#include "draw/view.h"
#include "surefoot/level.h"
#include "surefoot/query.h"

typedef struct Scenery Scenery;

// Reads the level's images, with a warning for each that is damaged. The level must outlive it.
Scenery *scenery_create(const SureLevel *level, SureError *error);
void scenery_destroy(Scenery *scenery);

// What lies behind the hero, which covers the whole canvas; and what lies in front. The things are
// as `game` has left them.
void scenery_draw_back(Scenery *scenery, const View *view, const SureGame *game,
                       const SureGameDef *def);
void scenery_draw_front(Scenery *scenery, const View *view, const SureGame *game,
                        const SureGameDef *def);

// Dims the picture and marks every solid and zone on it, coloured by role.
void scenery_draw_collision(const Scenery *scenery, const SureWorld *world, const View *view);

// Marks a hero's body, with its feet at `feet`, and the contacts of `move`, which may be NULL.
void scenery_draw_body(const View *view, const SureCharacter *hero, const SureRules *rules,
                       SureVec2 feet, const SureMoveResult *move);

// Draws again the solid ground that has no art, over whatever has covered it.
void scenery_draw_plain_ground(const Scenery *scenery, const View *view);

#endif
