// Each suspect gets a trial with a share of the budget. A tunable is tried at the largest change
// that would still be the smallest so far, so that most cost one trial, and is bisected only when
// that gives a route. While there are steps left, the trials that ran out are repeated with more.
#include "reach/near_miss.h"

#include "base/assert.h"
#include "reach/progress.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    LEAST_BUDGET = 4000000,
    MOST_BUDGET = 12000000,
    BUDGET_FACTOR = 2,    // times the steps of the failed search
    TRIAL_SHARES = 24,    // a first trial gets one of this many shares of the budget
    LONG_SHOT_SHARES = 3, // an entity whose name hints at nothing gets one of this many of that
    THING_SHARES = 3,     // things get one of this many shares of what is left, in each round
    GROWTH = 4            // of a trial's budget, when it is repeated
};

typedef struct Inquiry {
    NearMiss *miss;
    const Survey *survey;
    Course course;
    Retuning retuning;
    Runs approach;
    Suspects suspects;
    uint64_t budget, trial_budget;
    uint64_t level_cost; // in steps: what is counted for loading or flooding the level
    double load_seconds;
    SureReachStatus status;
} Inquiry;

uint64_t near_miss_usual_budget(const Survey *survey)
{
    uint64_t budget = BUDGET_FACTOR * survey->result.steps;
    if (budget < LEAST_BUDGET) {
        return LEAST_BUDGET;
    }
    return budget < MOST_BUDGET ? budget : MOST_BUDGET;
}

static uint64_t steps_left(const Inquiry *inquiry)
{
    if (inquiry->status == SURE_REACH_STOPPED || inquiry->course.steps >= inquiry->budget) {
        return 0;
    }
    return inquiry->budget - inquiry->course.steps;
}

// Whether a trial that ran out had got clearly nearer than the failed search ever did.
static bool shows_promise(const Inquiry *inquiry, const Trial *trial)
{
    double before = inquiry->survey->result.routes[inquiry->miss->goal].distance;
    return probe_route(&trial->probe, 0).distance <
           before - inquiry->survey->rules.tuning.body.height;
}

static Answer run_trial(Inquiry *inquiry, Trial *trial, const SureGameDef *game, uint64_t budget)
{
    uint64_t left = steps_left(inquiry);
    progress_show("Looking for what nearly worked: %.1f of %.1f million steps",
                  (double)inquiry->course.steps / 1e6, (double)inquiry->budget / 1e6);
    inquiry->course.steps += inquiry->level_cost;
    trial_begin(trial, &inquiry->course, &inquiry->approach, game, budget < left ? budget : left);
    Answer answer;
    do {
        answer = trial_work(trial);
    } while (answer == ANSWER_PENDING);
    return answer;
}

// On ANSWER_FOUND the route replaces `runs`.
static Answer try_game(Inquiry *inquiry, const SureGameDef *game, uint64_t budget, bool may_repeat,
                       Runs *runs)
{
    Trial trial;
    Answer answer = run_trial(inquiry, &trial, game, budget);
    if (may_repeat && answer == ANSWER_OVER_BUDGET && shows_promise(inquiry, &trial) &&
        steps_left(inquiry) > budget) {
        trial_end(&trial);
        answer = run_trial(inquiry, &trial, game, GROWTH * budget);
    }
    if (answer == ANSWER_FOUND) {
        // Smaller changes will need about as many steps, and a few more.
        uint64_t needed = trial.probe.steps + trial.probe.steps / 2;
        if (needed > inquiry->trial_budget) {
            inquiry->trial_budget = needed;
        }
        trial_take_runs(&trial, runs);
    } else if (answer == ANSWER_STOPPED) {
        inquiry->status = SURE_REACH_STOPPED;
    } else if (answer == ANSWER_OUT_OF_MEMORY) {
        inquiry->status = SURE_REACH_OUT_OF_MEMORY;
    }
    trial_end(&trial);
    return answer;
}

static Answer try_notch(Inquiry *inquiry, const Suspect *suspect, int notch, Remedy *remedy)
{
    SureRules rules;
    if (!retuning_apply(&inquiry->retuning, suspect->notches.dial.tunable,
                        notches_value(&suspect->notches, notch), &rules, NULL)) {
        return ANSWER_NOT_FOUND;
    }
    SureGameDef game = inquiry->retuning.game;
    game.rules = &rules;
    Answer answer =
        try_game(inquiry, &game, inquiry->trial_budget, !remedy->is_found, &remedy->runs);
    if (answer == ANSWER_FOUND) {
        remedy->is_found = true;
        remedy->suspect = *suspect;
        remedy->notch = notch;
    }
    return answer;
}

// The last notch that is a smaller change than the best so far, or one before the first.
static int last_better_notch(const Suspect *suspect, const Remedy *best)
{
    int notch = suspect->last;
    while (best->is_found && notch >= suspect->first &&
           suspect_factor(suspect, notch) >= suspect_factor(&best->suspect, best->notch)) {
        notch--;
    }
    return notch;
}

static void try_tunable(Inquiry *inquiry, Suspect *suspect)
{
    Remedy *best = &inquiry->miss->tuning;
    int fails = suspect->first - 1;
    int notch = last_better_notch(suspect, best);
    while (notch > fails && steps_left(inquiry) > 0) {
        Answer answer = try_notch(inquiry, suspect, notch, best);
        if (answer != ANSWER_FOUND) {
            fails = notch;
        }
        if (answer == ANSWER_NOT_FOUND) {
            suspect->first = notch + 1;
        }
        notch = (fails + last_better_notch(suspect, best) + 1) / 2;
    }
}

static void unload(Remedy *remedy)
{
    setup_destroy(remedy->setup);
    free(remedy->arguments.given);
    remedy->setup = NULL;
    remedy->arguments.given = NULL;
}

// Loads the level as the command line would, with the remedy's rule or without --plain.
static bool load_changed(const Setup *setup, Remedy *remedy)
{
    const Arguments *ours = setup->request.arguments;
    Arguments *changed = &remedy->arguments;
    *changed = (Arguments){.command = ours->command, .level = ours->level};
    changed->given = calloc((size_t)ours->count + 1, sizeof(Argument));
    if (!changed->given) {
        return false;
    }
    bool adds_rule = remedy->suspect.kind == SUSPECT_ENTITY;
    for (int i = 0; i < ours->count; i++) {
        if (adds_rule || strcmp(ours->given[i].name, "plain") != 0) {
            changed->given[changed->count++] = ours->given[i];
        }
    }
    if (adds_rule) {
        changed->given[changed->count++] = (Argument){"rule", remedy->suspect.rule};
    }
    SetupRequest request = setup_request(changed);
    remedy->setup = setup_load(&request, NULL);
    return remedy->setup != NULL;
}

static Answer try_level(Inquiry *inquiry, const Suspect *suspect, Remedy *remedy)
{
    const Course *course = &inquiry->course;
    if (seconds_overdue(&course->options, course->deadline - inquiry->load_seconds) >= 0) {
        inquiry->status = SURE_REACH_STOPPED;
        return ANSWER_STOPPED;
    }
    uint64_t budget = inquiry->trial_budget;
    if (!suspect->is_likely) {
        budget /= LONG_SHOT_SHARES;
    }
    inquiry->course.steps += inquiry->level_cost;
    remedy->suspect = *suspect;
    Answer answer = ANSWER_NOT_FOUND; // when the level refuses the rule
    if (load_changed(inquiry->survey->setup, remedy)) {
        answer = try_game(inquiry, &remedy->setup->game, budget, true, &remedy->runs);
    }
    remedy->is_found = answer == ANSWER_FOUND;
    if (!remedy->is_found) {
        unload(remedy);
    }
    return answer;
}

// Whether a suspect could still add to the answer.
static bool is_open(const NearMiss *miss, const Suspect *suspect)
{
    if (suspect->kind != SUSPECT_TUNABLE) {
        return !miss->thing.is_found && !suspect->is_cleared;
    }
    bool is_told = miss->thing.is_found &&
                   miss->thing.suspect.notches.dial.tunable == suspect->notches.dial.tunable;
    return !is_told && last_better_notch(suspect, &miss->tuning) >= suspect->first;
}

static bool any_is_open(const Inquiry *inquiry)
{
    for (int i = 0; i < inquiry->suspects.count; i++) {
        if (is_open(inquiry->miss, &inquiry->suspects.items[i])) {
            return true;
        }
    }
    return false;
}

static void try_thing(Inquiry *inquiry, Suspect *suspect)
{
    Remedy *remedy = &inquiry->miss->thing;
    if (suspect->kind == SUSPECT_UNUSED) {
        suspect->is_cleared = try_notch(inquiry, suspect, 1, remedy) == ANSWER_NOT_FOUND;
    } else {
        suspect->is_cleared = try_level(inquiry, suspect, remedy) == ANSWER_NOT_FOUND;
    }
}

static void try_each(Inquiry *inquiry)
{
    // Rounded down, so that every round makes a trial.
    uint64_t for_tunables = steps_left(inquiry) * (THING_SHARES - 1) / THING_SHARES;
    for (int i = 0; i < inquiry->suspects.count; i++) {
        Suspect *suspect = &inquiry->suspects.items[i];
        if (!is_open(inquiry->miss, suspect)) {
            continue;
        }
        if (suspect->kind == SUSPECT_TUNABLE) {
            try_tunable(inquiry, suspect);
        } else if (steps_left(inquiry) > for_tunables) {
            try_thing(inquiry, suspect);
        }
    }
}

static void inquire(Inquiry *inquiry)
{
    NearMiss *miss = inquiry->miss;
    suspects_list(&inquiry->suspects, inquiry->survey, &inquiry->approach);
    while (inquiry->status == SURE_REACH_FINISHED && any_is_open(inquiry) &&
           steps_left(inquiry) > 0) {
        try_each(inquiry);
        if (inquiry->trial_budget < inquiry->budget) {
            inquiry->trial_budget *= GROWTH;
        }
    }
    progress_clear();
    miss->steps = inquiry->course.steps;
    miss->ending = ending_name(inquiry->status, inquiry->course.deadline);
    if (inquiry->status == SURE_REACH_FINISHED && any_is_open(inquiry)) {
        miss->ending = "step_limit";
    }
}

// A step takes about as long as the work on one tile.
static uint64_t level_cost(const SureLevel *level)
{
    double tile = fmax(1, level->tile_size.x * level->tile_size.y);
    return 1 +
           (uint64_t)fmin(level->bounds.width * level->bounds.height / tile, SURE_MAX_LEVEL_CELLS);
}

NearMiss *near_miss_find(const Survey *survey, uint64_t budget, double load_seconds,
                         SureError *error)
{
    SURE_ASSERT(survey->result.goals_reached < survey->goal_count);
    Inquiry inquiry = {.miss = calloc(1, sizeof(NearMiss)),
                       .survey = survey,
                       .retuning = retuning_of(survey),
                       .budget = budget,
                       .trial_budget = 1 + budget / TRIAL_SHARES,
                       .level_cost = level_cost(survey->setup->level),
                       .load_seconds = load_seconds,
                       .status = SURE_REACH_FINISHED};
    bool ok = inquiry.miss && course_init(&inquiry.course, survey, FIRST_GOAL_MISSED) &&
              runs_from_survey(&inquiry.approach, survey, &inquiry.course);
    if (ok) {
        inquiry.miss->goal = inquiry.course.survey_goals[0];
        inquiry.course.options.effort = 0;
        inquire(&inquiry);
    }
    runs_free(&inquiry.approach);
    course_free(&inquiry.course);
    if (!ok) {
        free(inquiry.miss);
        app_set_error(error, "out of memory");
        return NULL;
    }
    return inquiry.miss;
}

void near_miss_destroy(NearMiss *miss)
{
    if (miss) {
        runs_free(&miss->tuning.runs);
        runs_free(&miss->thing.runs);
        unload(&miss->thing);
        free(miss);
    }
}
