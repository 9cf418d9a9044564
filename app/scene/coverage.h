// Finds out how much of a level its art shows, so that nothing the hero can meet is invisible.
#ifndef APP_SCENE_COVERAGE_H
#define APP_SCENE_COVERAGE_H

#include "draw/picture.h"
#include "surefoot/level.h"

enum {
    COVERAGE_SIDE = 512
};

typedef struct Coverage {
    bool has_art;      // some image is there, other than the icons of entities
    bool shows_ground; // the solids can be made out from the art
    SureVec2 origin, cell;
    bool covered[COVERAGE_SIDE][COVERAGE_SIDE]; // by art that moves with the level
} Coverage;

// `coverage` starts zeroed. `pictures` has one for each of the level's images.
void coverage_measure(Coverage *coverage, const SureLevel *level, const Picture *pictures);

// Whether there is art at the middle of a rectangle, to the nearest tile or so.
bool coverage_has_art(const Coverage *coverage, SureRect rect);

// Where a sprite goes, for one that leaves its size to its picture.
SureRect sprite_place(const SureSprite *sprite, const Picture *picture);

#endif
