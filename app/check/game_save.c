#include "check/game.h"

#include "check/names.h"
#include "check/page.h"
#include "check/proof_folder.h"
#include "platform/parallel.h"
#include "reach/chart.h"
#include "reach/progress.h"
#include "setup/guard.h"

#include <stdlib.h>

// No further map is begun this long after the time limit or Ctrl-C.
static const double GRACE_SECONDS = 1;

typedef struct Saving {
    const Game *game;
    Stage **stages; // that have something to write
    int count;
    int first_failed; // the index of the stage that `error` is about, or `count`
    SureError error;
} Saving;

// The files to write.
typedef struct Outputs {
    Output *items;
    Texts paths;
} Outputs;

static void add_output(Outputs *outputs, const char *option, char *path)
{
    int index = outputs->paths.count;
    outputs->items[index] = (Output){option, texts_take(&outputs->paths, path)};
}

static char *map_path(const Game *game, const Stage *stage)
{
    return text_format("%s/%s.png", game->options.report, stage->map_name);
}

static void add_outputs_of(Outputs *outputs, const Game *game, Stage *stage)
{
    for (int goal = 0; stage->proof_name && goal < stage->goal_count; goal++) {
        if (proof_folder_lacks(stage, goal)) {
            char path[SURE_MAX_PATH];
            proof_folder_path(game->options.proofs, stage, goal, path);
            add_output(outputs, "proofs", text_copy(path));
        }
    }
    if (game->options.report) {
        stage->map_name = texts_take(&stage->texts, stage_file_name(stage, game->report_path));
        outputs->paths.lacks_memory |= !*stage->map_name;
        add_output(outputs, "report", map_path(game, stage));
    }
}

// Lists the stages with something to write, and checks that none of it replaces an input.
static bool plan(Saving *saving, SureError *error)
{
    const Game *game = saving->game;
    size_t most = 2; // with the page
    for (int i = 0; i < game->stage_count; i++) {
        most += 1 + (size_t)game->stages[i]->goal_count;
    }
    Outputs outputs = {.items = calloc(most, sizeof(Output))};
    if (!outputs.items) {
        return app_fail(error, "out of memory");
    }
    for (int i = 0; i < game->stage_count; i++) {
        int before = outputs.paths.count;
        if (game->stages[i]->is_loaded && !game->stages[i]->error) {
            add_outputs_of(&outputs, game, game->stages[i]);
        }
        if (outputs.paths.count > before) {
            saving->stages[saving->count++] = game->stages[i];
        }
    }
    if (game->options.report) {
        add_output(&outputs, "report", page_path(game->options.report));
    }
    int count = outputs.paths.count;
    bool ok = outputs.paths.lacks_memory ? app_fail(error, "out of memory")
                                         : count == 0 || guard_check(outputs.items, count, error);
    texts_free(&outputs.paths);
    free(outputs.items);
    return ok;
}

// A map's size follows from its memory, so each has the whole limit, however many are drawn at
// once. It takes far less, unless the limit is very low.
static bool save_map(const Game *game, const Stage *stage, Survey *survey, SureError *error)
{
    survey->doubts = stage->doubts.items;
    survey->doubt_count = stage->doubts.count;
    char *path = map_path(game, stage);
    bool ok = path ? chart_save_map(survey, NULL, game->options.survey.memory_limit, path, error)
                   : app_fail(error, "out of memory");
    free(path);
    return ok;
}

static bool lacks_a_proof(const Stage *stage)
{
    for (int goal = 0; stage->proof_name && goal < stage->goal_count; goal++) {
        if (proof_folder_lacks(stage, goal)) {
            return true;
        }
    }
    return false;
}

static void save_stage(int index, void *context)
{
    Saving *saving = context;
    const CheckOptions *options = &saving->game->options;
    Stage *stage = saving->stages[index];
    progress_show("Saving: stage %d of %d", index + 1, saving->count);
    if (seconds_overdue(&options->survey, options->deadline) > GRACE_SECONDS) {
        stage->map_name = NULL;
    }
    Survey *survey = stage->map_name || lacks_a_proof(stage) ? stage_open(stage, options) : NULL;
    SureError error;
    bool ok = !survey ||
              ((!stage->proof_name || proof_folder_save(options->proofs, stage, survey, &error)) &&
               (!stage->map_name || save_map(saving->game, stage, survey, &error)));
    if (!survey || !ok) {
        stage->map_name = NULL;
    }
    stage_close(survey);
    parallel_lock();
    if (!ok && index < saving->first_failed) {
        saving->first_failed = index;
        saving->error = error;
    }
    parallel_unlock();
}

bool game_save(Game *game, SureError *error)
{
    Saving saving = {.game = game,
                     .stages = calloc((size_t)game->stage_count + 1, sizeof(Stage *))};
    bool ok = saving.stages ? plan(&saving, error) : app_fail(error, "out of memory");
    if (ok) {
        saving.first_failed = saving.count;
        parallel_run(saving.count, game->options.survey.threads, save_stage, &saving);
        progress_clear();
    }
    if (ok && saving.first_failed < saving.count) {
        *error = saving.error;
        ok = false;
    }
    free(saving.stages);
    return ok;
}
