#include "reach/trial.h"

#include "base/assert.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

// Searching on from a guide's run gets half of the budget, and no more than this.
static const uint64_t MOST_STEPS_TO_RESUME = 200000;

// Two heroes are in step while they are within this many body widths of each other.
static const double IN_STEP_WIDTHS = 2;

static bool runs_init(Runs *runs, const SureGameDef *game, int count)
{
    *runs = (Runs){*game->rules, *game, calloc((size_t)count + 1, sizeof(Inputs)), 0};
    runs->game.rules = NULL;
    if (runs->inputs) {
        runs->count = count;
    }
    return runs->inputs != NULL;
}

// Replaces `inputs` with the first ticks of `opening`, followed by a route.
static bool join_inputs(Inputs *inputs, const SureButtons *opening, int ticks, SureRoute route)
{
    int count = ticks + route.tick_count;
    SureButtons *buttons = calloc((size_t)count + 1, sizeof *buttons);
    if (!buttons) {
        return false;
    }
    if (ticks > 0) {
        memcpy(buttons, opening, (size_t)ticks * sizeof *buttons);
    }
    if (route.tick_count > 0) {
        memcpy(buttons + ticks, route.buttons, (size_t)route.tick_count * sizeof *buttons);
    }
    free(inputs->buttons);
    *inputs = (Inputs){buttons, count};
    return true;
}

bool runs_from_survey(Runs *runs, const Survey *survey, const Course *course)
{
    bool ok = runs_init(runs, &survey->game, course->goal_count);
    for (int i = 0; ok && i < course->goal_count; i++) {
        ok = join_inputs(&runs->inputs[i], NULL, 0, survey->result.routes[course->survey_goals[i]]);
    }
    return ok;
}

void runs_free(Runs *runs)
{
    for (int i = 0; i < runs->count; i++) {
        free(runs->inputs[i].buttons);
    }
    free(runs->inputs);
    *runs = (Runs){0};
}

SureGameDef runs_game(const Runs *runs)
{
    SureGameDef game = runs->game;
    game.rules = &runs->rules;
    return game;
}

void trial_begin(Trial *trial, Course *course, const Runs *guide, const SureGameDef *game,
                 uint64_t budget)
{
    SURE_ASSERT(guide->count == course->goal_count && course->goal_count > 0);
    *trial = (Trial){.course = course, .guide = guide, .budget = budget};
    runs_init(&trial->runs, game, course->goal_count);
    // Only a search knows which vias a run has touched.
    if (course->via_count > 0) {
        trial->goal = course->goal_count;
    }
}

static bool are_in_step(const SureGame *a, const SureGame *b, double width)
{
    SureVec2 first = a->hero.mover.position;
    SureVec2 second = b->hero.mover.position;
    return fmax(fabs(first.x - second.x), fabs(first.y - second.y)) <= IN_STEP_WIDTHS * width &&
           a->level.pickups == b->level.pickups;
}

// Plays a run of the guide in both games. Gives the last state before its end in which the new hero
// stands where the old one is, and returns the ticks up to it.
static int follow_guide(Trial *trial, SureGame *resume)
{
    const Inputs *inputs = &trial->guide->inputs[trial->goal];
    SureGameDef old_def = runs_game(trial->guide);
    SureGameDef new_def = runs_game(&trial->runs);
    SureGame old_game;
    SureGame new_game;
    sure_game_init(&old_game, &old_def);
    sure_game_init(&new_game, &new_def);
    int ticks = 0;
    for (int tick = 1; tick < inputs->count; tick++) {
        sure_game_step(&old_game, &old_def, inputs->buttons[tick - 1], NULL);
        sure_game_step(&new_game, &new_def, inputs->buttons[tick - 1], NULL);
        trial->course->steps += 2;
        if (is_on_floor(&new_game) &&
            are_in_step(&old_game, &new_game, old_def.rules->tuning.body.width)) {
            *resume = new_game;
            ticks = tick;
        }
    }
    return ticks;
}

static bool is_following(const Trial *trial)
{
    return trial->goal < trial->course->goal_count;
}

static void begin_search(Trial *trial)
{
    Course *course = trial->course;
    SureGameDef game = runs_game(&trial->runs);
    ProbeDef def = {&game, NULL, course->targets, course->goal_count + course->via_count,
                    trial->budget};
    SureGame resume;
    if (is_following(trial)) {
        trial->resumed = follow_guide(trial, &resume);
        if (trial->resumed > 0) {
            def = (ProbeDef){&game, &resume, &course->targets[trial->goal], 1, trial->budget / 2};
            if (def.budget > MOST_STEPS_TO_RESUME) {
                def.budget = MOST_STEPS_TO_RESUME;
            }
        } else {
            trial->goal = course->goal_count;
        }
    }
    probe_begin(&trial->probe, course, &def);
    trial->is_searching = true;
}

// One failure to search on gives up following: the search from the spawn is for every goal anyway.
static Answer end_resumed_search(Trial *trial, Answer answer)
{
    if (answer == ANSWER_FOUND) {
        if (!join_inputs(&trial->runs.inputs[trial->goal],
                         trial->guide->inputs[trial->goal].buttons, trial->resumed,
                         probe_route(&trial->probe, 0))) {
            return ANSWER_OUT_OF_MEMORY;
        }
        trial->goal++;
        if (!is_following(trial)) {
            return ANSWER_FOUND;
        }
    } else {
        trial->goal = trial->course->goal_count;
    }
    probe_end(&trial->probe);
    trial->is_searching = false;
    return ANSWER_PENDING;
}

Answer trial_work(Trial *trial)
{
    if (!trial->runs.inputs) {
        return ANSWER_OUT_OF_MEMORY;
    }
    if (!trial->is_searching) {
        if (course_is_overdue(trial->course)) {
            return ANSWER_STOPPED;
        }
        begin_search(trial);
    }
    Answer answer = probe_work(&trial->probe);
    if (answer != ANSWER_PENDING && is_following(trial)) {
        return end_resumed_search(trial, answer);
    }
    for (int i = 0; answer == ANSWER_FOUND && i < trial->runs.count; i++) {
        if (!join_inputs(&trial->runs.inputs[i], NULL, 0, probe_route(&trial->probe, i))) {
            return ANSWER_OUT_OF_MEMORY;
        }
    }
    return answer;
}

void trial_take_runs(Trial *trial, Runs *runs)
{
    probe_end(&trial->probe); // which points to the rules
    runs_free(runs);
    *runs = trial->runs;
    trial->runs = (Runs){0};
}

void trial_end(Trial *trial)
{
    probe_end(&trial->probe);
    runs_free(&trial->runs);
    *trial = (Trial){0};
}
