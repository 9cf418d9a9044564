// A trial: whether the goals of a course can be reached in a changed game. It first follows the
// routes in hand for as long as they still work and searches on from there, which is cheap. Only
// then does it search from the spawn.
#ifndef APP_REACH_TRIAL_H
#define APP_REACH_TRIAL_H

#include "reach/probe.h"

// What to hold on each tick from the spawn.
typedef struct Inputs {
    SureButtons *buttons;
    int count;
} Inputs;

// A game, and a run in it for each goal of a course. A zeroed one is empty.
typedef struct Runs {
    SureRules rules;
    SureGameDef game; // with no rules, so that this can be moved: see runs_game
    Inputs *inputs;
    int count;
} Runs;

// Copies a survey's routes to the goals of a course, or its nearest approaches. Fails only for lack
// of memory. Either way the runs must be freed.
bool runs_from_survey(Runs *runs, const Survey *survey, const Course *course);
void runs_free(Runs *runs);

// The game to play them in. It points into `runs`.
SureGameDef runs_game(const Runs *runs);

// A zeroed one is idle. It must stay where it is while it works.
typedef struct Trial {
    Course *course;
    const Runs *guide;
    Runs runs; // routes to every goal, after ANSWER_FOUND
    uint64_t budget;
    int goal;    // whose run in the guide is being followed; past the last, it is from the spawn
    int resumed; // the ticks of that run that are kept
    bool is_searching;
    Probe probe;
} Trial;

// The game is copied, with its rules. The budget is for the search from the spawn; following the
// guide adds a little. The course and the guide must last until trial_end.
void trial_begin(Trial *trial, Course *course, const Runs *guide, const SureGameDef *game,
                 uint64_t budget);

// Does one small piece of the work. After any other answer than ANSWER_PENDING and ANSWER_FOUND,
// `probe` is the search from the spawn, unless it was stopped or out of memory.
Answer trial_work(Trial *trial);

// After ANSWER_FOUND, replaces `runs` with the routes.
void trial_take_runs(Trial *trial, Runs *runs);

void trial_end(Trial *trial);

#endif
