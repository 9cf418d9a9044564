// The cells and entities of the level, where they are at the moment shown.
#ifndef APP_POINTER_PARTS_H
#define APP_POINTER_PARTS_H

#include "draw/rects.h"
#include "play/play.h"

typedef struct ShownPart {
    SureLevelPart part; // its bounds are where the file puts it
    SureRect place;     // where it is now
} ShownPart;

typedef void ShownPartFn(const ShownPart *shown, void *context);

// Gives those that overlap `area`, roughly from back to front. `ticks` is as in a View.
void parts_visit(const Play *play, double ticks, SureRect area, ShownPartFn *take, void *context);

enum {
    MAX_PICKED = 8
};

// What lies under one point: the doubted first, then what has a role, each from the front.
typedef struct Picked {
    ShownPart items[MAX_PICKED];
    int count;
} Picked;

Picked parts_pick(const Play *play, double ticks, SureVec2 point);

// Such as `tile 7 in "Ground": solid`.
void part_describe(const SureLevelPart *part, char *text, size_t size);

#endif
