// docs/check.md describes the fields. None holds a time, so a whole check always prints the same.
#include "check/rows.h"

#include "check/proof_folder.h"
#include "check/words.h"
#include "output/info.h"
#include "reach/what_if.h"

#include <math.h>

static cJSON *name_stage(cJSON *object, const Stage *stage)
{
    cJSON_AddStringToObject(object, "file", stage->file);
    cJSON_AddStringToObject(object, "level", stage->name);
    return object;
}

static void add_goal(cJSON *object, const Game *game, const Stage *stage, int index)
{
    const StageGoal *goal = &stage->goals[index];
    const SureRoute *route = &stage->routes[index];
    cJSON_AddStringToObject(object, "name", goal->name);
    json_add_xy(object, goal->point);
    cJSON_AddBoolToObject(object, "reached", route->reached);
    if (route->reached) {
        cJSON_AddNumberToObject(object, "ticks", route->tick_count);
    }
    add_nearest(object, route);
    if (goal->is_saved) {
        char path[SURE_MAX_PATH];
        proof_folder_path(game->options.proofs, stage, index, path);
        cJSON_AddStringToObject(object, "proof", path);
    }
}

static void add_stage(cJSON *object, Texts *texts, const Game *game, const Stage *stage)
{
    name_stage(object, stage);
    cJSON_AddStringToObject(object, "verdict", verdict_name(stage_verdict(stage)));
    if (stage_ticks(stage) > 0) {
        cJSON_AddNumberToObject(object, "ticks", stage_ticks(stage));
    }
    cJSON_AddStringToObject(object, "words", stage_words(texts, stage));
    if (stage->error) {
        cJSON_AddStringToObject(object, "error", stage->error);
        return;
    }
    if (stage->character) {
        cJSON_AddStringToObject(object, "character", stage->character);
    }
    if (stage->ending) {
        cJSON_AddStringToObject(object, "search", stage->ending);
    }
    cJSON *goals = cJSON_AddArrayToObject(object, "goals");
    for (int i = 0; i < stage->goal_count; i++) {
        add_goal(json_add_element(goals), game, stage, i);
    }
    json_add_doubts(object, stage->doubts.items, stage->doubts.count);
    cJSON *warnings = cJSON_AddArrayToObject(object, "warnings");
    for (int i = 0; i < stage->warnings.count; i++) {
        json_add(warnings, NULL, cJSON_CreateString(stage->warnings.items[i]));
    }
}

static void add_game_margin(cJSON *margins, const GameMargin *margin)
{
    cJSON *object = add_margin_head(margins, &margin->result);
    cJSON_AddNumberToObject(object, "stages", margin->stage_count);
    cJSON_AddStringToObject(object, "ending", margin->result.ending);
    cJSON *sides = cJSON_AddArrayToObject(object, "sides");
    for (int i = 0; i < margin->result.side_count; i++) {
        cJSON *side = json_add_element(sides);
        add_margin_side(side, &margin->result, i);
        if (margin->limiters[i]) {
            name_stage(cJSON_AddObjectToObject(side, "stage"), margin->limiters[i]);
        }
    }
}

bool rows_print_json(const Game *game, const GameMargins *margins, SureError *error)
{
    Texts texts = {0};
    cJSON *root = json_create();
    cJSON_AddBoolToObject(root, "all_finished", game_is_finished(game));
    cJSON *stages = cJSON_AddArrayToObject(root, "stages");
    for (int i = 0; i < game->stage_count; i++) {
        add_stage(json_add_element(stages), &texts, game, game->stages[i]);
    }
    cJSON *strays = cJSON_AddArrayToObject(root, "not_stages");
    for (int i = 0; i < game->stray_count; i++) {
        name_stage(json_add_element(strays), game->strays[i]);
    }
    if (arguments_has(game->options.arguments, "margin")) {
        cJSON *array = cJSON_AddArrayToObject(root, "margins");
        for (int i = 0; i < margins->count; i++) {
            add_game_margin(array, &margins->items[i]);
        }
    }
    bool lacks_memory = texts.lacks_memory;
    texts_free(&texts);
    if (lacks_memory) {
        cJSON_Delete(root);
        return app_fail(error, "out of memory");
    }
    return json_print(root, error);
}
