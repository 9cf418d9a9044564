#include "reach/survey.h"

#include "platform/terminal.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    TO_SQUARE = 16,
    STEPS_BETWEEN_LOOKS = 100000
};

static bool rects_meet(SureRect a, SureRect b)
{
    return a.x <= b.x + b.width && b.x <= a.x + a.width && a.y <= b.y + b.height &&
           b.y <= a.y + a.height;
}

static const SureEntity *goal_entity(const SureLevel *level, SureRect area)
{
    for (int i = 0; i < level->entity_count; i++) {
        const SureEntity *entity = &level->entities[i];
        if (entity->meaning == SURE_MEANS_GOAL && rects_meet(entity->bounds, area)) {
            return entity;
        }
    }
    return NULL;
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
    return setup->level->goal_count;
}

static void list_targets(Survey *survey, const SurveyOptions *options)
{
    const SureLevel *level = survey->setup->level;
    for (int i = 0; i < options->to_count; i++) {
        const SureVec2 *to = &options->to[i];
        SureRect square = {to->x - TO_SQUARE / 2.0, to->y - TO_SQUARE / 2.0, TO_SQUARE, TO_SQUARE};
        add_target(survey, square, SURE_TARGET_TOUCH, NULL);
    }
    for (int i = 0; options->to_count == 0 && i < level->goal_count; i++) {
        add_target(survey, level->goals[i], SURE_TARGET_ZONE, goal_entity(level, level->goals[i]));
    }
    survey->goal_count = survey->target_count;
    for (int i = 0; i < level->entity_count; i++) {
        const SureEntity *entity = &level->entities[i];
        if (entity->meaning == SURE_MEANS_NOTHING) {
            add_target(survey, entity->bounds, SURE_TARGET_NOTE, entity);
        }
    }
}

static SureReach *create_search(const Survey *survey, const SurveyOptions *options, SureRect *rooms,
                                SureError *error)
{
    const SureLevel *level = survey->setup->level;
    SureReachDef def = sure_reach_def_default(&survey->game);
    for (int i = 0; i < level->room_count; i++) {
        if (level->rooms[i].loaded) {
            rooms[def.room_count++] = level->rooms[i].bounds;
        }
    }
    def.rooms = rooms;
    def.targets = survey->targets;
    // A search that stops at the last goal could not say which entities are out of reach.
    def.target_count = survey->map ? survey->target_count : survey->goal_count;
    def.map = survey->map;
    def.effort = options->effort;
    def.threads = options->threads;
    def.memory_limit = options->memory_limit;
    return sure_reach_create(&def, error);
}

Survey *survey_create(const Setup *setup, const SurveyOptions *options, SureError *error)
{
    const SureLevel *level = setup->level;
    size_t most = 1 + (size_t)survey_goal_count(setup, options) + (size_t)level->entity_count;
    Survey *survey = calloc(1, sizeof *survey);
    SureRect *rooms = calloc(1 + (size_t)level->room_count, sizeof *rooms);
    if (survey) {
        survey->targets = calloc(most, sizeof(SureTarget));
        survey->entities = calloc(most, sizeof(const SureEntity *));
    }
    if (survey && rooms && survey->targets && survey->entities) {
        survey->setup = setup;
        survey->rules = setup->rules;
        survey->game = setup->game;
        survey->game.rules = &survey->rules;
        list_targets(survey, options);
        survey->map = options->map || survey->goal_count == 0;
        survey->reach = create_search(survey, options, rooms, error);
    } else {
        app_set_error(error, "out of memory");
    }
    free(rooms);
    if (!survey || !survey->reach) {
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

static void show_line(const char *line)
{
    fprintf(stderr, "\r%-79.79s\r", line);
    fflush(stderr);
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
    char line[256];
    snprintf(line, sizeof line, "%s: %s, %.3g px cells, %.1f million steps, %zu MB, %.0f s", label,
             found, result.air_cell, (double)result.steps / 1e6, result.peak_memory >> 20,
             survey->seconds);
    show_line(line);
}

void survey_run(Survey *survey, double time_limit, const char *label)
{
    bool watched = terminal_is_watching();
    double start = terminal_seconds();
    double next_show = 0;
    const char *cause = NULL;
    while (!cause && sure_reach_advance(survey->reach, STEPS_BETWEEN_LOOKS)) {
        survey->seconds = terminal_seconds() - start;
        if (terminal_interrupted()) {
            cause = "interrupted";
        } else if (time_limit > 0 && survey->seconds >= time_limit) {
            cause = "time_limit";
        } else if (watched && survey->seconds >= next_show) {
            show_progress(survey, label);
            next_show = survey->seconds + 0.1;
        }
    }
    sure_reach_stop(survey->reach);
    if (watched) {
        show_line("");
    }
    survey->seconds = terminal_seconds() - start;
    survey->result = sure_reach_result(survey->reach);
    bool full = survey->result.status == SURE_REACH_OUT_OF_MEMORY;
    survey->ending = full ? "memory_limit" : "finished";
    if (cause) {
        survey->ending = cause;
    }
}

const char *survey_name(const Survey *survey, int target)
{
    const SureEntity *entity = survey->entities[target];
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
    SureRect area = survey->targets[target].area;
    return (SureVec2){area.x + area.width / 2, area.y + area.height / 2};
}
