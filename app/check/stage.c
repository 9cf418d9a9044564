#include "check/stage.h"

#include "base/assert.h"
#include "setup/packed.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static const char OUT_OF_MEMORY[] = "out of memory";

void stage_break(Stage *stage, const char *cause)
{
    if (!stage->error) {
        stage->error = texts_add(&stage->texts, cause);
    }
    if (!*stage->error) {
        stage->error = OUT_OF_MEMORY;
    }
}

const char *without_file(const Stage *stage, const char *message)
{
    size_t length = strlen(stage->file);
    bool names_it = strncmp(message, stage->file, length) == 0 &&
                    strncmp(message + length, ": ", strlen(": ")) == 0;
    return names_it ? message + length + strlen(": ") : message;
}

SetupRequest check_request(const CheckOptions *options, const char *file)
{
    SetupRequest request = setup_request(options->arguments);
    request.level = file;
    request.characters = options->characters;
    return request;
}

static Survey *load(Stage *stage, const CheckOptions *options)
{
    SetupRequest request = check_request(options, stage->file);
    request.project = stage->project;
    request.stage = stage->is_one_of_several ? stage->name : NULL;
    SureError error;
    Setup *setup = setup_load(&request, &error);
    Survey *survey = setup ? survey_create_idle(setup, &options->survey, &error) : NULL;
    if (!survey) {
        setup_destroy(setup);
        stage_break(stage, error.message);
        return NULL;
    }
    survey->deadline = options->deadline;
    return survey;
}

void stage_close(Survey *survey)
{
    if (survey) {
        Setup *setup = (Setup *)survey->setup;
        survey_destroy(survey);
        setup_destroy(setup);
    }
}

static void note_goals(Stage *stage, const Survey *survey)
{
    stage->goals = calloc((size_t)survey->goal_count + 1, sizeof *stage->goals);
    stage->routes = calloc((size_t)survey->goal_count + 1, sizeof *stage->routes);
    if (!stage->goals || !stage->routes) {
        stage_break(stage, OUT_OF_MEMORY);
        return;
    }
    stage->goal_count = survey->goal_count;
    for (int i = 0; i < survey->goal_count; i++) {
        stage->goals[i] = (StageGoal){.name = texts_add(&stage->texts, survey_name(survey, i)),
                                      .point = survey_point(survey, i),
                                      .has_place = survey_has_place(survey, i)};
        stage->routes[i].distance = HUGE_VAL;
    }
}

static void note_warnings(Stage *stage, const Setup *setup)
{
    for (int i = 0; setup->character && i < setup->character->warning_count; i++) {
        texts_add(&stage->warnings, setup->character->warnings[i]);
    }
    for (int i = 0; i < setup->level->warning_count; i++) {
        texts_add(&stage->warnings, without_file(stage, setup->level->warnings[i]));
    }
    char warning[PACKED_WARNING_SIZE];
    for (int i = 0; packed_warning(setup, i, warning); i++) {
        texts_add(&stage->warnings, warning);
    }
}

static void note_hint(Stage *stage, const Setup *setup)
{
    SureGame game;
    char hint[SETUP_HINT_SIZE];
    if (!sure_game_init(&game, &setup->game)) {
        stage->hint = "The spawn is inside a solid.";
    } else if (setup_has_unusable_ladders(setup)) {
        stage->hint = SETUP_LADDER_HINT;
    } else if (setup_missing_move(setup, 0, hint)) {
        stage->hint = texts_add(&stage->texts, hint);
    }
}

static void note_files(Stage *stage, const SureLevel *level)
{
    for (int i = 0; i < level->file_count; i++) {
        texts_add(&stage->files, level->files[i]);
    }
}

static void check_memory(Stage *stage)
{
    if (stage->texts.lacks_memory || stage->doubts.texts.lacks_memory) {
        stage_break(stage, OUT_OF_MEMORY);
    }
}

Survey *stage_open_first(Stage *stage, const CheckOptions *options)
{
    Survey *survey = load(stage, options);
    if (!survey) {
        return NULL;
    }
    const Setup *setup = survey->setup;
    bool has_own_spawn = arguments_has(options->arguments, "spawn");
    stage->is_loaded = true;
    stage->lacks_spawn = setup->level->spawn_guessed && !has_own_spawn;
    stage->spawn_reason = texts_add(&stage->texts, setup->level->spawn_reason);
    if (setup->request.character) {
        stage->character = texts_add(&stage->texts, setup->request.character);
    }
    stage->unscaled = setup->unscaled;
    stage->tick_rate = setup->rules.tick_rate;
    note_goals(stage, survey);
    for (int i = 0; i < setup->level->doubt_count; i++) {
        doubt_list_add(&stage->doubts, &setup->level->doubts[i]);
    }
    note_warnings(stage, setup);
    if (path_has_ending(stage->file, ".world")) {
        note_files(stage, setup->level);
    }
    check_memory(stage);
    if (stage->error) {
        stage_close(survey);
        return NULL;
    }
    return survey;
}

Survey *stage_open(Stage *stage, const CheckOptions *options)
{
    SURE_ASSERT(stage->is_loaded);
    Survey *survey = load(stage, options);
    if (survey && survey->goal_count != stage->goal_count) {
        stage_break(stage, "the level changed while it was being checked");
        stage_close(survey);
        return NULL;
    }
    if (survey) {
        // A goal that nobody looked for is not drawn as one that was missed.
        survey_show_routes(survey, stage->routes,
                           stage->is_searched ? SURE_REACH_FINISHED : SURE_REACH_SEARCHING);
    }
    if (survey && !stage->hint) {
        note_hint(stage, survey->setup);
    }
    return survey;
}

static void keep_route(Stage *stage, int goal, SureRoute route)
{
    size_t size = (size_t)route.tick_count * sizeof(SureButtons);
    SureButtons *buttons = malloc(size + 1);
    if (!buttons) {
        stage_break(stage, OUT_OF_MEMORY);
        return;
    }
    route.buttons = size > 0 ? memcpy(buttons, route.buttons, size) : buttons;
    route.jumps = NULL;
    route.jump_count = 0;
    free((void *)stage->routes[goal].buttons);
    stage->routes[goal] = route;
}

void stage_keep_approach(Stage *stage, int goal, const SureRoute *approach)
{
    SURE_ASSERT(!approach->reached);
    keep_route(stage, goal, *approach);
}

bool stage_try_run(Stage *stage, const Survey *survey, int goal, const SureButtons *buttons,
                   int ticks, SureGame *end)
{
    Trail trail = {0};
    if (!trail_play(&trail, survey, goal, buttons, ticks)) {
        stage_break(stage, OUT_OF_MEMORY);
    }
    if (trail.has_arrived) {
        keep_route(stage, goal,
                   (SureRoute){.reached = true,
                               .position = trail.end.hero.mover.position,
                               .buttons = buttons,
                               .tick_count = trail.ticks,
                               .respawns = trail.respawns});
        crossings_add(&stage->doubts, survey, &trail);
        check_memory(stage);
    }
    if (end) {
        *end = trail.end;
    }
    trail_free(&trail);
    return stage->routes[goal].reached;
}

// Those about a missing spawn or goal have verdicts of their own.
bool doubt_is_decisive(const SureDoubt *doubt)
{
    return doubt->is_crucial && strcmp(doubt->kind, "no_spawn") != 0 &&
           strcmp(doubt->kind, "no_goal") != 0;
}

StageVerdict stage_verdict(const Stage *stage)
{
    if (stage->error) {
        return STAGE_BROKEN;
    }
    if (!stage->is_loaded) {
        return STAGE_NOT_FOUND;
    }
    if (stage->lacks_spawn) {
        return STAGE_NO_SPAWN;
    }
    if (stage->goal_count == 0) {
        return STAGE_NO_GOAL;
    }
    for (int i = 0; i < stage->doubts.count; i++) {
        if (doubt_is_decisive(&stage->doubts.items[i])) {
            return STAGE_DOUBTFUL;
        }
    }
    return stage_missed_goal(stage) >= 0 ? STAGE_NOT_FOUND : STAGE_FINISHED;
}

const char *verdict_name(StageVerdict verdict)
{
    static const char *const NAMES[STAGE_VERDICT_COUNT] = {"broken",   "no_spawn",  "no_goal",
                                                           "doubtful", "not_found", "finished"};
    return NAMES[verdict];
}

int stage_missed_goal(const Stage *stage)
{
    for (int i = 0; i < stage->goal_count; i++) {
        if (!stage->routes[i].reached) {
            return i;
        }
    }
    return -1;
}

int stage_ticks(const Stage *stage)
{
    if (stage->error || stage_missed_goal(stage) >= 0) {
        return 0;
    }
    int longest = 0;
    for (int i = 0; i < stage->goal_count; i++) {
        if (stage->routes[i].tick_count > longest) {
            longest = stage->routes[i].tick_count;
        }
    }
    return longest;
}

bool stage_is_cut_short(const Stage *stage)
{
    return stage->ending && strcmp(stage->ending, "finished") != 0;
}

void stage_free(Stage *stage)
{
    for (int i = 0; i < stage->goal_count; i++) {
        free((void *)stage->routes[i].buttons);
    }
    free(stage->routes);
    free(stage->goals);
    doubt_list_free(&stage->doubts);
    texts_free(&stage->warnings);
    texts_free(&stage->files);
    texts_free(&stage->texts);
    *stage = (Stage){0};
}
