// Most stages need a short search, and those go fastest side by side, on a core each. The few that
// need more steps or memory than that allows are then searched one at a time, with all there is. A
// search finds the same route either way, so the answers do not depend on the number of cores.
#include "check/game.h"

#include "base/assert.h"
#include "platform/parallel.h"
#include "platform/terminal.h"
#include "reach/probe.h"
#include "reach/progress.h"

#include <float.h>
#include <math.h>
#include <stdlib.h>

// A second or two on one core.
static const uint64_t SHORT_SEARCH_STEPS = 2000000;

static const double SECONDS_BETWEEN_SHOWS = 0.1;

typedef struct Round {
    const Game *game;
    Stage **stages;
    int count;
    bool is_side_by_side;
} Round;

// A route that dies on its way is worth a little more work.
static bool has_enough(const Stage *stage, const SureReachResult *result)
{
    for (int i = 0; i < stage->goal_count; i++) {
        const SureRoute *route = &result->routes[i];
        bool will_do = route->respawns == 0 || result->steps >= SHORT_SEARCH_STEPS;
        if (!stage->routes[i].reached && !(route->reached && will_do)) {
            return false;
        }
    }
    return true;
}

// Returns false when the budget ran out. Steps are made a few at a time, so that it ends at the
// same point on any number of threads.
static bool advance(const Round *round, int index, Survey *survey, uint64_t budget)
{
    double next_show = 0;
    while (sure_reach_advance(survey->reach, 1)) {
        survey->result = sure_reach_result(survey->reach);
        if (has_enough(round->stages[index], &survey->result)) {
            return true;
        }
        if (survey->result.steps >= budget) {
            sure_reach_stop(survey->reach); // which hands over the nearest approaches
            survey->result = sure_reach_result(survey->reach);
            return false;
        }
        if (terminal_seconds() >= next_show) {
            progress_show("Searching: stage %d of %d, %.1f million steps", index + 1, round->count,
                          (double)survey->result.steps / 1e6);
            next_show = terminal_seconds() + SECONDS_BETWEEN_SHOWS;
        }
    }
    survey->result = sure_reach_result(survey->reach);
    return true;
}

static void take_routes(Stage *stage, const Survey *survey)
{
    stage->is_searched = true;
    for (int i = 0; i < stage->goal_count; i++) {
        const SureRoute *route = &survey->result.routes[i];
        if (stage->routes[i].reached) {
            continue;
        }
        if (route->reached) {
            stage_try_run(stage, survey, i, route->buttons, route->tick_count, NULL);
            SURE_ASSERT(stage->routes[i].reached || stage->error);
        } else {
            stage_keep_approach(stage, i, route);
        }
    }
}

static SurveyOptions options_for(const Round *round, int index)
{
    SurveyOptions options = round->game->options.survey;
    double deadline = round->game->options.deadline;
    if (round->is_side_by_side) {
        options.memory_limit /=
            (size_t)(round->count < options.threads ? round->count : options.threads);
        options.threads = 1;
    } else if (isfinite(deadline)) {
        deadline = end_of_share(deadline, round->count - index);
    }
    if (isfinite(deadline)) {
        options.time_limit = fmax(deadline - terminal_seconds(), DBL_MIN);
    }
    return options;
}

// Whether a search with only a share of the memory may have gone another way for that.
static bool felt_its_share(const Survey *survey)
{
    size_t share = survey->options.memory_limit;
    return survey->result.status == SURE_REACH_OUT_OF_MEMORY ||
           (share > 0 && survey->result.peak_memory > share / 2);
}

// No route would change the verdict of a doubtful stage, so it only ever gets a short search.
static void search(const Round *round, int index, Survey *survey)
{
    Stage *stage = round->stages[index];
    bool is_doubtful = stage_verdict(stage) == STAGE_DOUBTFUL;
    bool is_short = is_doubtful || round->is_side_by_side;
    bool has_ended = advance(round, index, survey, is_short ? SHORT_SEARCH_STEPS : NO_BUDGET);
    if (round->is_side_by_side && (felt_its_share(survey) || (!has_ended && !is_doubtful))) {
        return;
    }
    take_routes(stage, survey);
    SureReachStatus status = survey->result.status;
    if (!has_ended || stage_missed_goal(stage) < 0) {
        status = SURE_REACH_FINISHED;
    }
    stage->ending = ending_name(status, survey->deadline);
}

static void search_stage(int index, void *context)
{
    const Round *round = context;
    const CheckOptions *check = &round->game->options;
    Stage *stage = round->stages[index];
    if (seconds_overdue(&check->survey, check->deadline) >= 0) {
        stage->ending = ending_name(SURE_REACH_STOPPED, check->deadline);
        return;
    }
    Survey *idle = stage_open(stage, check);
    if (!idle) {
        return;
    }
    SurveyOptions options = options_for(round, index);
    SureError error;
    Survey *survey = survey_create(idle->setup, &options, &error);
    if (survey) {
        search(round, index, survey);
    } else if (error.status != SURE_ERROR_MEMORY) {
        stage_break(stage, error.message);
    } else if (!round->is_side_by_side) {
        stage->ending = ending_name(SURE_REACH_OUT_OF_MEMORY, check->deadline);
    }
    survey_destroy(survey);
    stage_close(idle);
}

static void list_waiting(Round *round)
{
    round->count = 0;
    for (int i = 0; i < round->game->stage_count; i++) {
        Stage *stage = round->game->stages[i];
        if (stage_verdict(stage) >= STAGE_DOUBTFUL && stage_missed_goal(stage) >= 0 &&
            !stage->ending) {
            round->stages[round->count++] = stage;
        }
    }
}

bool game_search(Game *game, SureError *error)
{
    Round round = {game, calloc((size_t)game->stage_count + 1, sizeof(Stage *)), 0, true};
    if (!round.stages) {
        return app_fail(error, "out of memory");
    }
    int threads = game->options.survey.threads;
    list_waiting(&round);
    // Under a time limit, the short searches must not wait behind a long one.
    if (round.count > 1 && (threads > 1 || isfinite(game->options.deadline))) {
        parallel_run(round.count, threads, search_stage, &round);
    }
    round.is_side_by_side = false;
    list_waiting(&round);
    parallel_run(round.count, 1, search_stage, &round);
    progress_clear();
    free(round.stages);
    return true;
}
