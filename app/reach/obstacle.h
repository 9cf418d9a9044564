// Finds the first part of a route that a hero with other rules cannot do.
//
// The route is cut into legs, which end at each take-off, landing, pickup, switch and at the goal.
// Each leg is searched for under the other rules, from where the route last landed. So the keys in
// hand and the phases of the platforms are the route's own.
#ifndef APP_REACH_OBSTACLE_H
#define APP_REACH_OBSTACLE_H

#include "reach/trial.h"

typedef enum ObstacleKind {
    OBSTACLE_UNKNOWN, // each leg can be done by itself
    OBSTACLE_LEDGE,   // a landing above its take-off
    OBSTACLE_JUMP,    // any other landing
    OBSTACLE_PASSAGE, // the way along a floor
    OBSTACLE_THING,
    OBSTACLE_GOAL
} ObstacleKind;

typedef struct Obstacle {
    ObstacleKind kind;
    SureVec2 from, to;   // the feet when last on a floor, and at the end of the leg
    SureThingKind thing; // for OBSTACLE_THING, whose middle `to` is
} Obstacle;

// It must stay where it is while it works.
typedef struct ObstacleSearch {
    Course *course;
    const Runs *runs;
    int goal;
    SureRules other;
    uint64_t budget;    // for each leg
    SureGame game;      // the route so far
    SureGame leg_start; // at its last landing before this leg
    bool has_landed;    // the last leg ended so
    SureVec2 last_floor;
    Obstacle obstacle; // the leg being tried, and at the end the answer
    bool is_searching;
    Probe probe;
} ObstacleSearch;

// The course and the runs must last until obstacle_search_end.
void obstacle_search_begin(ObstacleSearch *search, Course *course, const Runs *runs, int goal,
                           const SureRules *other, uint64_t budget);

// Does one small piece of the work, and returns whether there is more.
bool obstacle_search_work(ObstacleSearch *search);

// A zeroed one may be ended too.
void obstacle_search_end(ObstacleSearch *search);

// Such as `ledge`, or for a thing `key`. NULL for OBSTACLE_UNKNOWN.
const char *obstacle_name(const Obstacle *obstacle);

#endif
