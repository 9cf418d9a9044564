#include "reach/survey.h"

#include "base/assert.h"
#include "draw/rects.h"
#include "platform/parallel.h"
#include "platform/terminal.h"
#include "reach/progress.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    TO_SQUARE = 16,
    USUAL_MEGABYTES = 2048,
    STEPS_BETWEEN_LOOKS = 10000
};

// The entities that are goals, from left to right.
typedef struct GoalEntities {
    const SureEntity **items;
    size_t count;
    double widest;
} GoalEntities;

static int compare_left_edges(const void *a, const void *b)
{
    double first = (*(const SureEntity *const *)a)->bounds.x;
    double second = (*(const SureEntity *const *)b)->bounds.x;
    return (first > second) - (first < second);
}

// `room` has space for every entity.
static GoalEntities sort_goal_entities(const SureLevel *level, const SureEntity **room)
{
    GoalEntities goals = {.items = room};
    for (int i = 0; i < level->entity_count; i++) {
        if (level->entities[i].meaning == SURE_MEANS_GOAL) {
            goals.items[goals.count++] = &level->entities[i];
            goals.widest = fmax(goals.widest, level->entities[i].bounds.width);
        }
    }
    qsort(goals.items, goals.count, sizeof(const SureEntity *), compare_left_edges);
    return goals;
}

// The first in the level's order that meets an area, or NULL.
static const SureEntity *goal_entity(const GoalEntities *goals, SureRect area)
{
    size_t first = 0;
    for (size_t end = goals->count; first < end;) {
        size_t middle = (first + end) / 2;
        if (goals->items[middle]->bounds.x + goals->widest < area.x) {
            first = middle + 1;
        } else {
            end = middle;
        }
    }
    const SureEntity *found = NULL;
    for (size_t i = first; i < goals->count && goals->items[i]->bounds.x <= area.x + area.width;
         i++) {
        if (rects_touch(goals->items[i]->bounds, area) && (!found || goals->items[i] < found)) {
            found = goals->items[i];
        }
    }
    return found;
}

static void add_target(Survey *survey, SureRect area, SureTargetKind kind, const SureEntity *entity)
{
    survey->entities[survey->target_count] = entity;
    survey->targets[survey->target_count++] = (SureTarget){area, kind};
}

int survey_goal_count(const Setup *setup, const SurveyOptions *options)
{
    if (options->to_count > 0) {
        return options->to_count;
    }
    return setup->level->goal_count + setup->level->goal_is_all;
}

static SureRect square_around(SureVec2 point)
{
    return (SureRect){point.x - TO_SQUARE / 2.0, point.y - TO_SQUARE / 2.0, TO_SQUARE, TO_SQUARE};
}

static void list_targets(Survey *survey, const SurveyOptions *options)
{
    const SureLevel *level = survey->setup->level;
    for (int i = 0; i < options->to_count; i++) {
        add_target(survey, square_around(options->to[i]), SURE_TARGET_TOUCH, NULL);
    }
    // The slots after those of the goals are free until the other entities are added.
    GoalEntities goals =
        sort_goal_entities(level, survey->entities + survey_goal_count(survey->setup, options));
    for (int i = 0; options->to_count == 0 && i < level->goal_count; i++) {
        add_target(survey, level->goals[i], SURE_TARGET_ZONE, goal_entity(&goals, level->goals[i]));
    }
    if (options->to_count == 0 && level->goal_is_all) {
        SureRect start = {survey->game.spawn.x, survey->game.spawn.y, 0, 0};
        add_target(survey, start, SURE_TARGET_FINISH, NULL);
    }
    survey->goal_count = survey->target_count;
    survey->via_count = options->via_count;
    for (int i = 0; i < options->via_count; i++) {
        add_target(survey, square_around(options->via[i]), SURE_TARGET_VIA, NULL);
    }
    for (int i = 0; i < level->entity_count; i++) {
        const SureEntity *entity = &level->entities[i];
        if (entity->meaning == SURE_MEANS_NOTHING) {
            add_target(survey, entity->bounds, SURE_TARGET_NOTE, entity);
        }
    }
}

bool survey_read_limits(SurveyOptions *options, const Arguments *arguments, SureError *error)
{
    int megabytes = USUAL_MEGABYTES;
    options->effort = 1;
    bool ok = arguments_integer(arguments, "effort", 0, SURE_MAX_EFFORT, &options->effort, error) &&
              arguments_integer(arguments, "threads", 1, MOST_THREADS, &options->threads, error) &&
              arguments_number(arguments, "time-limit", 0.001, 1e7, &options->time_limit, error) &&
              arguments_integer(arguments, "memory-limit", 1, 1 << 20, &megabytes, error);
    options->memory_limit = (size_t)megabytes <= SIZE_MAX >> 20 ? (size_t)megabytes << 20 : 0;
    return ok;
}

SureReachDef limited_search(const SureGameDef *game, const SurveyOptions *options)
{
    SureReachDef def = sure_reach_def_default(game);
    def.effort = options->effort;
    def.threads = options->threads;
    def.memory_limit = options->memory_limit;
    return def;
}

double seconds_overdue(const SurveyOptions *options, double deadline)
{
    if (options->cancelled && options->cancelled(options->cancel_context)) {
        return HUGE_VAL;
    }
    return terminal_seconds() - fmin(deadline, terminal_interrupt_time());
}

double end_of_share(double deadline, int tasks)
{
    double now = terminal_seconds();
    return now + fmax(0, deadline - now) / tasks;
}

static double survey_overdue(void *context)
{
    const Survey *survey = context;
    return seconds_overdue(&survey->options, survey->deadline);
}

static SureReach *create_search(Survey *survey, SureError *error)
{
    const SureLevel *level = survey->setup->level;
    SureRect *rooms = calloc(1 + (size_t)level->room_count, sizeof *rooms);
    if (!rooms) {
        app_set_error(error, "out of memory");
        return NULL;
    }
    SureReachDef def = limited_search(&survey->game, &survey->options);
    for (int i = 0; i < level->room_count; i++) {
        if (level->rooms[i].loaded) {
            rooms[def.room_count++] = level->rooms[i].bounds;
        }
    }
    def.rooms = rooms;
    def.targets = survey->targets;
    // A search that stops at the last goal could not say which entities are out of reach.
    def.target_count = survey->map ? survey->target_count : survey_first_ignored(survey);
    def.map = survey->map;
    def.overdue = survey_overdue;
    def.overdue_context = survey;
    SureReach *reach = sure_reach_create(&def, error);
    free(rooms);
    return reach;
}

Survey *survey_create_idle(const Setup *setup, const SurveyOptions *options, SureError *error)
{
    size_t most = 1 + (size_t)survey_goal_count(setup, options) + (size_t)options->via_count +
                  (size_t)setup->level->entity_count;
    Survey *survey = calloc(1, sizeof *survey);
    if (survey) {
        survey->targets = calloc(most, sizeof(SureTarget));
        survey->entities = calloc(most, sizeof(const SureEntity *));
    }
    if (!survey || !survey->targets || !survey->entities) {
        survey_destroy(survey);
        app_set_error(error, "out of memory");
        return NULL;
    }
    survey->setup = setup;
    survey->start = terminal_seconds();
    survey->deadline = HUGE_VAL;
    if (options->time_limit > 0) {
        survey->deadline = survey->start + options->time_limit;
    }
    survey->options = *options;
    survey->options.to = survey->options.via = NULL;
    survey->rules = setup->rules;
    survey->unscaled = setup->unscaled;
    survey->game = setup->game;
    survey->game.rules = &survey->rules;
    list_targets(survey, options);
    return survey;
}

void survey_show_routes(Survey *survey, const SureRoute *routes, SureReachStatus status)
{
    SURE_ASSERT(!survey->reach && survey->via_count == 0);
    survey->result = (SureReachResult){.status = status,
                                       .routes = routes,
                                       .route_count = survey->goal_count,
                                       .goal_count = survey->goal_count};
    for (int i = 0; i < survey->goal_count; i++) {
        survey->result.goals_reached += routes[i].reached;
    }
}

Survey *survey_create(const Setup *setup, const SurveyOptions *options, SureError *error)
{
    Survey *survey = survey_create_idle(setup, options, error);
    if (!survey) {
        return NULL;
    }
    survey->map = options->map || survey->goal_count == 0;
    survey->reach = create_search(survey, error);
    if (!survey->reach) {
        survey_destroy(survey);
        return NULL;
    }
    survey->result = sure_reach_result(survey->reach);
    return survey;
}

void survey_destroy(Survey *survey)
{
    if (survey) {
        sure_reach_destroy(survey->reach);
        free(survey->targets);
        free(survey->entities);
        free(survey);
    }
}

static void show_progress(const Survey *survey, const char *label)
{
    SureReachResult result = sure_reach_result(survey->reach);
    char found[64];
    if (survey->map) {
        snprintf(found, sizeof found, "%d of %d places", result.places_reached, result.place_count);
    } else {
        snprintf(found, sizeof found, "%d of %d goals", result.goals_reached, result.goal_count);
    }
    progress_show("%s: %s, %.3g px cells, %.1f million steps, %zu MB, %.0f s", label, found,
                  result.air_cell, (double)result.steps / 1e6, result.peak_memory >> 20,
                  terminal_seconds() - survey->start);
}

const char *ending_name(SureReachStatus status, double deadline)
{
    if (status == SURE_REACH_FINISHED) {
        return "finished";
    }
    if (status == SURE_REACH_OUT_OF_MEMORY) {
        return "memory_limit";
    }
    if (terminal_interrupt_time() < deadline) {
        return "interrupted";
    }
    return "time_limit";
}

void survey_run(Survey *survey, const char *label)
{
    bool watched = terminal_is_watching();
    double next_show = 0;
    while (sure_reach_advance(survey->reach, STEPS_BETWEEN_LOOKS)) {
        if (watched && terminal_seconds() >= next_show) {
            show_progress(survey, label);
            next_show = terminal_seconds() + 0.1;
        }
    }
    progress_clear();
    survey->result = sure_reach_result(survey->reach);
    survey->ending = ending_name(survey->result.status, survey->deadline);
}

const char *survey_name(const Survey *survey, int target)
{
    const SureEntity *entity = survey->entities[target];
    if (!survey_has_place(survey, target)) {
        return "every pickup";
    }
    if (survey->targets[target].kind == SURE_TARGET_VIA) {
        return "via";
    }
    if (!entity) {
        return survey->targets[target].kind == SURE_TARGET_ZONE ? "goal" : "target";
    }
    if (*entity->type) {
        return entity->type;
    }
    if (*entity->name) {
        return entity->name;
    }
    return "unnamed object";
}

SureVec2 survey_point(const Survey *survey, int target)
{
    return rect_middle(survey->targets[target].area);
}
