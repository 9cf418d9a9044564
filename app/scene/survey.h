// Finds out how much of a level its art shows, so that nothing the hero can meet is invisible.
#ifndef APP_SCENE_SURVEY_H
#define APP_SCENE_SURVEY_H

#include "draw/picture.h"
#include "surefoot/level.h"

enum {
    SURVEY_SIDE = 512
};

typedef struct Survey {
    bool has_art;      // some image is there, other than the icons of entities
    bool shows_ground; // the solids can be made out from the art
    SureVec2 origin, cell;
    bool covered[SURVEY_SIDE][SURVEY_SIDE]; // by art that moves with the level
} Survey;

// `survey` starts zeroed. `pictures` has one for each of the level's images.
void survey_level(Survey *survey, const SureLevel *level, const Picture *pictures);

// Whether there is art at the middle of a rectangle, to the nearest tile or so.
bool survey_covers(const Survey *survey, SureRect rect);

// Where a sprite goes, for one that leaves its size to its picture.
SureRect sprite_place(const SureSprite *sprite, const Picture *picture);

#endif
