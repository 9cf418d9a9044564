#include "check/proof_folder.h"

#include "reach/proofs.h"

#include <stdio.h>
#include <stdlib.h>

// Over an hour at 60 a second. A script can ask for a thousand million ticks in one line.
static const SureTick LONGEST_PROOF = 250000;

void proof_folder_path(const char *folder, const Stage *stage, int goal, char path[SURE_MAX_PATH])
{
    if (goal == 0) {
        snprintf(path, SURE_MAX_PATH, "%s/%s.txt", folder, stage->proof_name);
    } else {
        snprintf(path, SURE_MAX_PATH, "%s/%s-%d.txt", folder, stage->proof_name, goal + 1);
    }
}

// replay_load would guard the file against being written.
static SureReplay *read_proof(const char *path)
{
    SureFileData data;
    if (!sure_files_exist(NULL, path) || !sure_files_read(NULL, path, &data, NULL)) {
        return NULL;
    }
    SureReplay *proof = sure_replay_parse(data.bytes, data.size, path, NULL, NULL);
    sure_files_release(NULL, &data);
    return proof;
}

// Whether `sim` would find the proof to be a true record of this run in this level.
static bool is_up_to_date(const SureReplay *proof, const Survey *survey, const SureGame *end)
{
    return sure_replay_header(proof) && sure_replay_length(proof) == end->tick &&
           sure_replay_check_level(proof, survey->game.world, NULL) &&
           sure_replay_check(proof, end, NULL);
}

static void try_proof(Stage *stage, const Survey *survey, int goal, const SureReplay *proof)
{
    SureTick length = sure_replay_length(proof);
    int ticks = (int)(length < LONGEST_PROOF ? length : LONGEST_PROOF);
    SureButtons *buttons = malloc(((size_t)ticks + 1) * sizeof *buttons);
    if (!buttons) {
        return;
    }
    for (int i = 0; i < ticks; i++) {
        buttons[i] = sure_replay_buttons(proof, i + 1);
    }
    SureGame end;
    if (stage_try_run(stage, survey, goal, buttons, ticks, &end)) {
        stage->goals[goal].is_saved = is_up_to_date(proof, survey, &end);
    }
    free(buttons);
}

void proof_folder_try(const char *folder, Stage *stage, const Survey *survey)
{
    for (int goal = 0; goal < stage->goal_count; goal++) {
        char path[SURE_MAX_PATH];
        proof_folder_path(folder, stage, goal, path);
        SureReplay *proof = read_proof(path);
        if (proof) {
            try_proof(stage, survey, goal, proof);
        }
        sure_replay_destroy(proof);
    }
}

bool proof_folder_lacks(const Stage *stage, int goal)
{
    return stage->routes[goal].reached && !stage->goals[goal].is_saved;
}

bool proof_folder_save(const char *folder, Stage *stage, const Survey *survey, SureError *error)
{
    for (int goal = 0; goal < stage->goal_count; goal++) {
        const SureRoute *route = &stage->routes[goal];
        char path[SURE_MAX_PATH];
        proof_folder_path(folder, stage, goal, path);
        if (proof_folder_lacks(stage, goal) &&
            !proof_save_run(survey->setup, &survey->rules, route->buttons, route->tick_count, path,
                            error)) {
            return false;
        }
        stage->goals[goal].is_saved = route->reached;
    }
    return true;
}
