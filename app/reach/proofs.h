// The replays that `reach --replay OUT` writes: their names, and saving them.
#ifndef APP_REACH_PROOFS_H
#define APP_REACH_PROOFS_H

#include "reach/findings.h"

// Each of these gives the path of a replay, or returns false when there is none. The first goal
// reached goes to OUT, and later ones get their number before the extension. The other replays get
// a label there: OUT-jump.speed-down.txt, OUT-near-tuning.txt. A stream, such as /dev/stdout, keeps
// its own name.
bool proof_path_of_goal(const Findings *findings, int goal, char path[SURE_MAX_PATH]);
bool proof_path_of_remedy(const Findings *findings, const Remedy *remedy, char path[SURE_MAX_PATH]);

// `index` counts the goals of the margin's course.
bool proof_path_of_margin(const Findings *findings, const Margin *margin, int side, int index,
                          char path[SURE_MAX_PATH]);

// Which replays there will be is not known before the search, so this checks every name that one
// could take, and the map, with guard_check. `replay` and `map` may be NULL.
bool proofs_check_names(const char *replay, const char *map, int goal_count,
                        const SureTunable *const *margins, int margin_count, SureError *error);

// Saves one run from the spawn. The replay holds `rules`, in place of the setup's.
bool proof_save_run(const Setup *setup, const SureRules *rules, const SureButtons *buttons,
                    int ticks, const char *path, SureError *error);

// Saves them goal by goal. When the allowance runs out, it lowers `findings->goals_saved`.
bool proofs_save(Findings *findings, SureError *error);

#endif
