// A run towards a goal, as it goes in today's level with today's tuning.
#ifndef APP_REACH_TRAIL_H
#define APP_REACH_TRAIL_H

#include "reach/survey.h"

// A zeroed one is empty.
typedef struct Trail {
    SureRect *bodies; // after each tick
    int ticks;        // up to the goal, or else all
    int respawns;
    bool has_arrived;
    SureGame end;
} Trail;

// Plays buttons from the spawn until they reach one of a survey's goals, in place of any earlier
// run. Fails only for lack of memory.
bool trail_play(Trail *trail, const Survey *survey, int goal, const SureButtons *buttons,
                int count);
void trail_free(Trail *trail);

#endif
