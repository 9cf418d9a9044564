// The folder of `check --proofs`: a replay for each goal of each stage.
#ifndef APP_CHECK_PROOF_FOLDER_H
#define APP_CHECK_PROOF_FOLDER_H

#include "check/stage.h"

void proof_folder_path(const char *folder, const Stage *stage, int goal, char path[SURE_MAX_PATH]);

// Plays the buttons of a stage's proofs in its survey, and keeps those that reach their goals as
// its routes. Nothing else in a proof is believed, and one that is missing or unreadable is no
// error.
void proof_folder_try(const char *folder, Stage *stage, const Survey *survey);

// Whether a goal has a route that the folder lacks.
bool proof_folder_lacks(const Stage *stage, int goal);

// Saves those routes.
bool proof_folder_save(const char *folder, Stage *stage, const Survey *survey, SureError *error);

#endif
