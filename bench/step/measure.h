// The three ways to measure an engine on a play: by what its heroes do, by the clock, and by count.
#ifndef BENCH_STEP_MEASURE_H
#define BENCH_STEP_MEASURE_H

#include "step/engine.h"

// What the heroes did. It shows that they roam, and that the engines do like work.
typedef struct Activity {
    double floor_share, wall_share; // Of the steps.
    double tiles_visited;           // Squares of 16 px that a hero's feet were in, on average.
    int respawns;
} Activity;

Activity measure_activity(const Engine *engine, const Play *play);

// Nanoseconds of processor time for one hero's step, from one run of the play.
double measure_time(const Engine *engine, const Play *play);

bool valgrind_is_installed(void);

// Instructions for one hero's step. It runs `PROGRAM --once LEVEL PRESET ENGINE` under callgrind.
double measure_instructions(const Engine *engine, const char *program, const char *level,
                            const char *preset);

#endif
