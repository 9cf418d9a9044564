// Each side strides outward until a trial fails, and then bisects. A failing search is the dear
// one, since it exhausts the level. So trials have a small budget, and running out of it only
// steers the bisection. The value next to the one that holds alone gets a whole search, once every
// side has come that far. If that finds a route, the side goes on with a larger budget.
#include "reach/margin.h"

#include "base/assert.h"
#include "reach/notches.h"

#include <stdlib.h>

enum {
    FIRST_STRIDE = 2,      // notches
    LEAST_BUDGET = 150000, // steps for a trial
    BUDGET_FACTOR = 2      // times the steps of the dearest trial that found its routes
};

// How far the work on a side has got, in notches.
typedef struct Bracket {
    Notches notches;
    int holds;
    int fails; // the nearest beyond that where a trial failed, or one past the last
    int stride;
    bool is_done;
} Bracket;

typedef enum Task {
    TASK_NONE,
    TASK_TRIAL,
    TASK_OBSTACLE
} Task;

struct Margin {
    MarginResult result;
    Bracket brackets[MARGIN_MOST_SIDES];
    Course course;
    Retuning retuning;
    uint64_t budget;
    bool lacked_memory; // on some side
    bool is_rough;

    Task task;
    int side, notch; // that the task is about
    Trial trial;
    ObstacleSearch obstacle;
};

const SureTunable *margin_tunable(const SureTuning *unscaled, const char *key, SureError *error)
{
    const SureTunable *tunable = sure_tunable_find(key, error);
    double start;
    if (!tunable || !notches_start(unscaled, tunable, &start, error)) {
        return NULL;
    }
    return tunable;
}

static void set_holds(Margin *margin, int index, int notch)
{
    Bracket *bracket = &margin->brackets[index];
    MarginSide *side = &margin->result.sides[index];
    bracket->holds = side->notch = notch;
    side->holds = notches_value(&bracket->notches, notch);
    if (notch == bracket->notches.count) {
        side->limit = LIMIT_RANGE;
        bracket->is_done = true;
    } else {
        side->next = notches_value(&bracket->notches, notch + 1);
    }
}

static bool add_side(Margin *margin, const Survey *survey, Notches notches)
{
    int index = margin->result.side_count++;
    SURE_ASSERT(index < MARGIN_MOST_SIDES);
    margin->brackets[index] =
        (Bracket){.notches = notches, .fails = notches.count + 1, .stride = FIRST_STRIDE};
    margin->result.sides[index].direction = notches.direction;
    set_holds(margin, index, 0);
    return runs_from_survey(&margin->result.sides[index].runs, survey, &margin->course);
}

static bool add_sides(Margin *margin, const Survey *survey)
{
    const SureTunable *tunable = margin->result.tunable;
    double value = margin->result.value;
    if (dial_is_slider(tunable)) {
        return add_side(margin, survey, notches_along(tunable, value, -1)) &&
               add_side(margin, survey, notches_along(tunable, value, 1));
    }
    for (const SureTunableWord *word = tunable->words; word->text; word++) {
        if (word->value != value &&
            !add_side(margin, survey, notches_only(tunable, value, word->value))) {
            return false;
        }
    }
    return true;
}

Margin *margin_create(const Survey *survey, const char *key, SureError *error)
{
    const SureTunable *tunable = sure_tunable_find(key, error);
    double value;
    if (!tunable || !notches_start(&survey->unscaled, tunable, &value, error)) {
        return NULL;
    }
    Margin *margin = calloc(1, sizeof *margin);
    if (margin) {
        margin->result.tunable = tunable;
        margin->result.value = value;
        margin->result.status = SURE_REACH_SEARCHING;
        margin->retuning = retuning_of(survey);
        margin->budget = LEAST_BUDGET;
    }
    if (!margin || !course_init(&margin->course, survey, GOALS_REACHED) ||
        (margin->course.goal_count > 0 && !add_sides(margin, survey))) {
        margin_destroy(margin);
        app_set_error(error, "out of memory");
        return NULL;
    }
    return margin;
}

void margin_narrow(Margin *margin, MarginScope scope)
{
    SURE_ASSERT(scope.side < margin->result.side_count && scope.last >= 0);
    SURE_ASSERT(margin->course.steps == 0);
    for (int i = 0; i < margin->result.side_count; i++) {
        margin->brackets[i].is_done |= i != scope.side;
    }
    Bracket *bracket = &margin->brackets[scope.side];
    if (scope.last < bracket->notches.count) {
        bracket->notches.count = scope.last;
        bracket->fails = scope.last + 1;
        set_holds(margin, scope.side, 0);
    }
    if (scope.leaps) {
        bracket->stride = bracket->notches.count;
    }
    margin->is_rough = scope.is_rough;
}

void margin_destroy(Margin *margin)
{
    if (!margin) {
        return;
    }
    trial_end(&margin->trial);
    obstacle_search_end(&margin->obstacle);
    for (int i = 0; i < margin->result.side_count; i++) {
        runs_free(&margin->result.sides[i].runs);
    }
    course_free(&margin->course);
    free(margin);
}

static int next_notch(const Bracket *bracket)
{
    SURE_ASSERT(bracket->holds < bracket->fails);
    int last = bracket->notches.count;
    if (bracket->fails <= last) {
        return (bracket->holds + bracket->fails + 1) / 2;
    }
    if (bracket->holds + bracket->stride > last) {
        return last;
    }
    return bracket->holds + bracket->stride;
}

// The side to work on, or -1 when all are done. They take turns, and whole searches wait until the
// rest is known.
static int choose_side(const Margin *margin)
{
    int waiting = -1;
    for (int turn = 1; turn <= margin->result.side_count; turn++) {
        int i = (margin->side + turn) % margin->result.side_count;
        const Bracket *bracket = &margin->brackets[i];
        if (!bracket->is_done && next_notch(bracket) > bracket->holds + 1) {
            return i;
        }
        if (!bracket->is_done && waiting < 0) {
            waiting = i;
        }
    }
    return waiting;
}

static void begin_trial(Margin *margin, int index)
{
    Bracket *bracket = &margin->brackets[index];
    MarginSide *side = &margin->result.sides[index];
    int notch = next_notch(bracket);
    bool decides = notch == bracket->holds + 1;
    SureRules rules;
    if (!retuning_apply(&margin->retuning, margin->result.tunable,
                        notches_value(&bracket->notches, notch), &rules, &side->refusal)) {
        bracket->fails = notch;
        if (decides) {
            side->limit = LIMIT_REFUSED;
            bracket->is_done = true;
        }
        return;
    }
    SureGameDef game = margin->retuning.game;
    game.rules = &rules;
    trial_begin(&margin->trial, &margin->course, &side->runs, &game,
                decides && !margin->is_rough ? NO_BUDGET : margin->budget);
    margin->task = TASK_TRIAL;
    margin->side = index;
    margin->notch = notch;
}

static void note_success(Margin *margin)
{
    Bracket *bracket = &margin->brackets[margin->side];
    uint64_t budget = BUDGET_FACTOR * margin->trial.probe.steps;
    if (budget > margin->budget) {
        margin->budget = budget;
    }
    trial_take_runs(&margin->trial, &margin->result.sides[margin->side].runs);
    set_holds(margin, margin->side, margin->notch);
    bracket->stride *= 2;
    if (bracket->holds == bracket->fails) {
        bracket->fails = bracket->notches.count + 1;
        bracket->stride = FIRST_STRIDE;
    }
}

static void note_loss(Margin *margin)
{
    MarginSide *side = &margin->result.sides[margin->side];
    int goal = 0;
    while (probe_route(&margin->trial.probe, goal).reached) {
        goal++;
    }
    SURE_ASSERT(goal < margin->course.goal_count);
    side->limit = LIMIT_LOST;
    side->lost_goal = margin->course.survey_goals[goal];
    obstacle_search_begin(&margin->obstacle, &margin->course, &side->runs, goal,
                          &margin->trial.runs.rules, margin->budget);
    margin->task = TASK_OBSTACLE;
}

static void end_trial(Margin *margin, Answer answer)
{
    Bracket *bracket = &margin->brackets[margin->side];
    margin->task = TASK_NONE;
    if (answer == ANSWER_FOUND) {
        note_success(margin);
    } else if (answer == ANSWER_STOPPED) {
        margin->result.status = SURE_REACH_STOPPED;
    } else if (margin->notch > bracket->holds + 1) {
        bracket->fails = margin->notch;
    } else if (margin->is_rough) {
        bracket->is_done = true;
    } else if (answer == ANSWER_NOT_FOUND) {
        bracket->is_done = true;
        note_loss(margin);
    } else {
        SURE_ASSERT(answer == ANSWER_OUT_OF_MEMORY);
        bracket->is_done = true;
        margin->lacked_memory = true;
    }
    trial_end(&margin->trial);
}

static void work_on_obstacle(Margin *margin)
{
    if (obstacle_search_work(&margin->obstacle)) {
        return;
    }
    Obstacle found = margin->obstacle.obstacle;
    margin->result.sides[margin->side].obstacle = found;
    margin->task = TASK_NONE;
    if (found.kind == OBSTACLE_UNKNOWN && course_is_overdue(&margin->course)) {
        margin->result.status = SURE_REACH_STOPPED;
    }
}

static void work(Margin *margin)
{
    if (margin->task == TASK_OBSTACLE) {
        work_on_obstacle(margin);
    } else if (margin->task == TASK_TRIAL) {
        Answer answer = trial_work(&margin->trial);
        if (answer != ANSWER_PENDING) {
            end_trial(margin, answer);
        }
    } else if (choose_side(margin) >= 0) {
        begin_trial(margin, choose_side(margin));
    } else if (margin->lacked_memory) {
        margin->result.status = SURE_REACH_OUT_OF_MEMORY;
    } else {
        margin->result.status = SURE_REACH_FINISHED;
    }
}

bool margin_advance(Margin *margin, uint64_t steps)
{
    MarginResult *result = &margin->result;
    while (result->status == SURE_REACH_SEARCHING && margin->course.steps - result->steps < steps) {
        work(margin);
    }
    result->steps = margin->course.steps;
    if (result->status != SURE_REACH_SEARCHING && !result->ending) {
        result->ending = ending_name(result->status, margin->course.deadline);
    }
    return result->status == SURE_REACH_SEARCHING;
}

const MarginResult *margin_result(const Margin *margin)
{
    return &margin->result;
}

const Course *margin_course(const Margin *margin)
{
    return &margin->course;
}
