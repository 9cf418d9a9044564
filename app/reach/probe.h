// A probe: a search that only asks whether there is a route, within a budget of steps. It ends at
// the first route, and neither eases nor measures it. Its answer is the same on any number of
// threads, however its work is divided.
#ifndef APP_REACH_PROBE_H
#define APP_REACH_PROBE_H

#include "reach/survey.h"

#define NO_BUDGET UINT64_MAX

// What the probes that follow a survey share: some of its goals, its vias, and its limits.
typedef struct Course {
    SureTarget *targets; // the goals, then the vias
    int *survey_goals;   // for each goal, its index in the survey
    int goal_count, via_count;
    SurveyOptions options;
    double deadline;
    uint64_t steps; // made by all of its probes
} Course;

typedef enum GoalChoice {
    GOALS_REACHED,
    FIRST_GOAL_MISSED
} GoalChoice;

// Fails only for lack of memory. Either way the course must be freed.
bool course_init(Course *course, const Survey *survey, GoalChoice choice);
void course_free(Course *course);

bool course_is_overdue(const Course *course);

typedef enum Answer {
    ANSWER_PENDING,
    ANSWER_FOUND,       // a route to every goal
    ANSWER_NOT_FOUND,   // the search finished without
    ANSWER_OVER_BUDGET, // this and the next two say nothing of whether there is a route
    ANSWER_STOPPED,
    ANSWER_OUT_OF_MEMORY
} Answer;

// A zeroed one is idle.
typedef struct Probe {
    Course *course;
    SureReach *reach;
    uint64_t budget, steps;
} Probe;

typedef struct ProbeDef {
    const SureGameDef *game; // its rules and its world must last until probe_end
    const SureGame *start;   // NULL for the spawn
    const SureTarget *targets;
    int target_count;
    uint64_t budget;
} ProbeDef;

// A failure to start shows as ANSWER_OUT_OF_MEMORY. The course must stay where it is.
void probe_begin(Probe *probe, Course *course, const ProbeDef *def);

// Does one small piece of the search.
Answer probe_work(Probe *probe);

// For a target that was not reached, this is known only once probe_work has given the answer.
SureRoute probe_route(const Probe *probe, int target);

// Frees the search, and leaves the probe idle.
void probe_end(Probe *probe);

static inline bool is_on_floor(const SureGame *game)
{
    return game->hero.mover.flags & SURE_MOVER_ON_FLOOR;
}

#endif
