#include "check/game.h"

#include "check/names.h"
#include "check/proof_folder.h"
#include "platform/parallel.h"
#include "platform/terminal.h"
#include "reach/progress.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

struct GameFile {
    SureProject *project; // kept only for a file of several stages
    Stage *stages;
    int stage_count;
    bool is_in_a_world;
    bool lacks_memory;
};

// A pass over the Tiled worlds, or over the other files.
typedef struct Pass {
    Game *game;
    bool is_of_worlds;
    Stage **waiting; // the stages that share a file
} Pass;

static bool is_interrupted(void)
{
    return isfinite(terminal_interrupt_time());
}

// The time limit does not stop this: a proof is too quick to be worth leaving out.
static void load_stage(const Game *game, Stage *stage)
{
    if (is_interrupted()) {
        stage->ending = ending_name(SURE_REACH_STOPPED, HUGE_VAL);
        return;
    }
    Survey *survey = stage_open_first(stage, &game->options);
    if (survey && game->options.proofs && !stage->lacks_spawn) {
        stage->proof_name = texts_take(&stage->texts, stage_file_name(stage, game->proofs_path));
        if (*stage->proof_name) {
            proof_folder_try(game->options.proofs, stage, survey);
        } else {
            stage_break(stage, "out of memory");
        }
    }
    stage_close(survey);
}

static bool make_stages(GameFile *file, const char *path, int count)
{
    file->stages = calloc((size_t)count, sizeof *file->stages);
    file->lacks_memory = !file->stages;
    for (; file->stages && file->stage_count < count; file->stage_count++) {
        file->stages[file->stage_count] = (Stage){.file = path, .name = ""};
    }
    return file->stages != NULL;
}

static void take_stages(GameFile *file, const char *path)
{
    const SureProject *project = file->project;
    make_stages(file, path, project->stage_count);
    for (int i = 0; i < file->stage_count; i++) {
        Stage *stage = &file->stages[i];
        stage->name = texts_add(&stage->texts, project->stages[i].name);
        stage->project = project;
        stage->is_one_of_several = project->stage_count > 1;
        stage->is_stray = project->stages[i].is_stray;
    }
}

// Lists a file's stages. One that is alone is loaded at once, so that its project need not be kept.
static void open_project(const Game *game, GameFile *file, const char *path)
{
    SetupRequest request = check_request(&game->options, path);
    SureError error;
    file->project = setup_open_project(&request, &error);
    if (!file->project) {
        if (make_stages(file, path, 1)) {
            stage_break(file->stages, error.message);
        }
        return;
    }
    take_stages(file, path);
    if (file->stage_count == 1) {
        load_stage(game, file->stages);
        sure_project_destroy(file->project);
        file->stages->project = file->project = NULL;
    }
}

static bool is_in_pass(const Pass *pass, int index)
{
    const Game *game = pass->game;
    return path_has_ending(game->paths.items[index].path, ".world") == pass->is_of_worlds &&
           !game->files[index].is_in_a_world;
}

static void open_file(int index, void *context)
{
    const Pass *pass = context;
    const Game *game = pass->game;
    const LevelFile *found = &game->paths.items[index];
    GameFile *file = &game->files[index];
    if (!is_in_pass(pass, index)) {
        return;
    }
    progress_show("Loading: file %d of %d", index + 1, game->paths.count);
    const char *chosen = arguments_text(game->options.arguments, "stage");
    if (!chosen) {
        chosen = arguments_text(game->options.arguments, "level");
    }
    if (!found->fault && !chosen && !is_interrupted()) {
        open_project(game, file, found->path);
    } else if (!make_stages(file, found->path, 1)) {
        return;
    } else if (found->fault) {
        stage_break(file->stages, found->fault);
    } else {
        file->stages->name = chosen ? chosen : "";
        load_stage(game, file->stages);
    }
    if (found->is_stale && file->stage_count > 0) {
        texts_add(&file->stages->warnings,
                  "it is not what its source gives now, so it has a row of its own. Pack it again, "
                  "unless it was made with other options");
    }
}

static void load_waiting(int index, void *context)
{
    const Pass *pass = context;
    load_stage(pass->game, pass->waiting[index]);
}

static int count_stages(const Game *game)
{
    int count = 0;
    for (int i = 0; i < game->paths.count; i++) {
        count += game->files[i].stage_count;
    }
    return count;
}

static bool run_pass(Game *game, bool is_of_worlds)
{
    Pass pass = {game, is_of_worlds, NULL};
    int threads = game->options.survey.threads;
    int due = 0;
    for (int i = 0; i < game->paths.count; i++) {
        due += is_in_pass(&pass, i);
    }
    parallel_run(due > 0 ? game->paths.count : 0, threads, open_file, &pass);
    pass.waiting = calloc((size_t)count_stages(game) + 1, sizeof(Stage *));
    bool ok = pass.waiting != NULL;
    int count = 0;
    for (int i = 0; ok && i < game->paths.count; i++) {
        GameFile *file = &game->files[i];
        ok = !file->lacks_memory;
        for (int j = 0; file->project && is_in_pass(&pass, i) && j < file->stage_count; j++) {
            pass.waiting[count++] = &file->stages[j];
        }
    }
    parallel_run(count, threads, load_waiting, &pass);
    free(pass.waiting);
    return ok;
}

static void mark_maps_of(Game *game, const Stage *world)
{
    for (int i = 0; i < world->files.count; i++) {
        if (path_has_ending(world->files.items[i], ".world")) {
            continue;
        }
        uint64_t identity = sure_file_identity(world->files.items[i]).number;
        for (int j = 0; identity != 0 && j < game->paths.count; j++) {
            game->files[j].is_in_a_world |= game->paths.items[j].identity == identity;
        }
    }
}

// A title screen is no stage. A level with a goal is one that has lost its spawn.
static bool is_no_stage(const Stage *stage)
{
    return stage->is_stray && stage->is_loaded && !stage->error && stage->goal_count == 0;
}

static bool list_rows(Game *game)
{
    size_t most = (size_t)count_stages(game) + 1;
    game->stages = calloc(most, sizeof(Stage *));
    game->strays = calloc(most, sizeof(Stage *));
    for (int i = 0; game->stages && game->strays && i < game->paths.count; i++) {
        for (int j = 0; j < game->files[i].stage_count; j++) {
            Stage *stage = &game->files[i].stages[j];
            if (is_no_stage(stage)) {
                game->strays[game->stray_count++] = stage;
            } else {
                game->stages[game->stage_count++] = stage;
            }
        }
    }
    return game->stages && game->strays;
}

// Worlds go first, since their maps are not stages of their own.
bool game_load(Game *game, SureError *error)
{
    if (!level_files_find(&game->paths, game->options.arguments, error)) {
        return false;
    }
    game->files = calloc((size_t)game->paths.count + 1, sizeof *game->files);
    bool ok = game->files && run_pass(game, true);
    for (int i = 0; ok && i < game->paths.count; i++) {
        for (int j = 0; j < game->files[i].stage_count; j++) {
            mark_maps_of(game, &game->files[i].stages[j]);
        }
    }
    ok = ok && run_pass(game, false) && list_rows(game);
    progress_clear();
    return ok || app_fail(error, "out of memory");
}

void game_free(Game *game)
{
    for (int i = 0; game->files && i < game->paths.count; i++) {
        GameFile *file = &game->files[i];
        for (int j = 0; j < file->stage_count; j++) {
            stage_free(&file->stages[j]);
        }
        free(file->stages);
        sure_project_destroy(file->project);
    }
    free(game->files);
    free(game->stages);
    free(game->strays);
    level_files_free(&game->paths);
    character_cache_free(&game->characters);
}

int game_count(const Game *game, StageVerdict verdict)
{
    int count = 0;
    for (int i = 0; i < game->stage_count; i++) {
        count += stage_verdict(game->stages[i]) == verdict;
    }
    return count;
}

bool game_is_finished(const Game *game)
{
    return game->stage_count > 0 && game_count(game, STAGE_FINISHED) == game->stage_count;
}
