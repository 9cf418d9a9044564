// What a tuning's numbers come to, found by stepping the real controller and never by formula.
#ifndef APP_INSPECTOR_MEASURE_H
#define APP_INSPECTOR_MEASURE_H

#include "surefoot/game.h"

// Of one jump with the button held, on level ground, with no air jump, dash, glide or ledge grab.
typedef struct Figures {
    bool flips;            // jump turns gravity over, so there is no jump to measure
    bool lands;            // false when it is still in the air after 20 s; the rest is then unknown
    double height;         // px, from standing
    double running_height; // px, at top speed
    double air_time;       // s
    double gap;            // px: the widest that a sprint and the best moment to jump get across
} Figures;

// False when there is no memory for the practice ground.
bool measure_figures(const SureRules *rules, Figures *figures);

// The same rules, except that holding jump does not glide.
SureRules rules_without_glide(const SureRules *rules);

enum {
    ARC_POINTS = 256
};

typedef struct Arc {
    SureVec2 points[ARC_POINTS];
    int count;
} Arc;

// The path of a jump in the direction that the hero faces, until it lands, hangs or has flown 4 s.
// Jump is held throughout, or for one tick, and a hero who is sprinting keeps on.
void measure_arc(const SureGame *game, const SureGameDef *def, bool full, Arc *arc);

#endif
