#include "reach/probe.h"

#include "base/assert.h"

#include <stdlib.h>

bool course_init(Course *course, const Survey *survey, GoalChoice choice)
{
    size_t most = 1 + (size_t)survey_first_ignored(survey);
    *course = (Course){.targets = calloc(most, sizeof(SureTarget)),
                       .survey_goals = calloc(most, sizeof(int)),
                       .via_count = survey->via_count,
                       .options = survey->options,
                       .deadline = survey->deadline};
    if (!course->targets || !course->survey_goals) {
        return false;
    }
    for (int i = 0; i < survey->goal_count; i++) {
        bool reached = survey->result.routes[i].reached;
        if (choice == GOALS_REACHED ? reached : !reached && course->goal_count == 0) {
            course->survey_goals[course->goal_count] = i;
            course->targets[course->goal_count++] = survey->targets[i];
        }
    }
    for (int i = 0; i < survey->via_count; i++) {
        course->targets[course->goal_count + i] = survey->targets[survey->goal_count + i];
    }
    return true;
}

void course_free(Course *course)
{
    free(course->targets);
    free(course->survey_goals);
    *course = (Course){0};
}

static double course_overdue(void *context)
{
    const Course *course = context;
    return seconds_overdue(&course->options, course->deadline);
}

bool course_is_overdue(const Course *course)
{
    return seconds_overdue(&course->options, course->deadline) >= 0;
}

void probe_begin(Probe *probe, Course *course, const ProbeDef *def)
{
    SURE_ASSERT(!probe->reach);
    SureReachDef search = limited_search(def->game, &course->options);
    search.start = def->start;
    search.targets = def->targets;
    search.target_count = def->target_count;
    search.overdue = course_overdue;
    search.overdue_context = course;
    *probe = (Probe){course, sure_reach_create(&search, NULL), def->budget, 0};
}

Answer probe_work(Probe *probe)
{
    if (!probe->reach) {
        return ANSWER_OUT_OF_MEMORY;
    }
    // The least that a search can do, so that the probe ends at the same point every time.
    sure_reach_advance(probe->reach, 1);
    SureReachResult result = sure_reach_result(probe->reach);
    probe->course->steps += result.steps - probe->steps;
    probe->steps = result.steps;
    if (result.goals_reached == result.goal_count) {
        return ANSWER_FOUND;
    }
    switch (result.status) {
    case SURE_REACH_FINISHED:
        return ANSWER_NOT_FOUND;
    case SURE_REACH_STOPPED:
        return ANSWER_STOPPED;
    case SURE_REACH_OUT_OF_MEMORY:
        return ANSWER_OUT_OF_MEMORY;
    case SURE_REACH_SEARCHING:
        break;
    }
    if (probe->steps < probe->budget) {
        return ANSWER_PENDING;
    }
    sure_reach_stop(probe->reach); // which hands over the nearest approaches
    return ANSWER_OVER_BUDGET;
}

SureRoute probe_route(const Probe *probe, int target)
{
    SureReachResult result = sure_reach_result(probe->reach);
    SURE_ASSERT(target >= 0 && target < result.route_count);
    return result.routes[target];
}

void probe_end(Probe *probe)
{
    sure_reach_destroy(probe->reach);
    *probe = (Probe){0};
}
