#include "reach/proofs.h"

#include "cli/texts.h"
#include "setup/guard.h"
#include "setup/replays.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    LABEL_SIZE = 96,
    MOST_SIDE_NAMES = MARGIN_MOST_SIDES + 1 // a choice has a word for its present value too
};

static const char NEAR_TUNING[] = "-near-tuning";
static const char NEAR_THING[] = "-near-thing";

// Puts a label, and the number of a goal unless that is 0, before the extension.
static void label_path(const char *name, const char *label, int number, char path[SURE_MAX_PATH])
{
    if (sure_file_identity(name).is_stream) {
        snprintf(path, SURE_MAX_PATH, "%s", name);
        return;
    }
    char suffix[16] = "";
    if (number > 0) {
        snprintf(suffix, sizeof suffix, "-%d", number);
    }
    const char *dot = strrchr(name, '.');
    const char *extension = dot && dot != name && !strpbrk(dot, "/\\") ? dot : strchr(name, '\0');
    snprintf(path, SURE_MAX_PATH, "%.*s%s%s%s", (int)(extension - name), name, label, suffix,
             extension);
}

// The name of a side, counted from 0: `down` and `up`, or each word. NULL past the last.
static const char *side_name(const SureTunable *tunable, int index)
{
    if (!dial_is_slider(tunable)) {
        return tunable->words[index].text;
    }
    if (index == 0) {
        return "down";
    }
    return index == 1 ? "up" : NULL;
}

static void write_side_label(const SureTunable *tunable, int index, char label[LABEL_SIZE])
{
    snprintf(label, LABEL_SIZE, "-%s-%s", tunable->key, side_name(tunable, index));
}

static bool is_saved(const Findings *findings, int goal)
{
    return findings->replay && goal < findings->goals_saved;
}

bool proof_path_of_goal(const Findings *findings, int goal, char path[SURE_MAX_PATH])
{
    const SureRoute *routes = findings->survey->result.routes;
    if (!is_saved(findings, goal) || !routes[goal].reached) {
        return false;
    }
    int earlier = goal - 1;
    while (earlier >= 0 && !routes[earlier].reached) {
        earlier--;
    }
    label_path(findings->replay, "", earlier >= 0 ? goal + 1 : 0, path);
    return true;
}

bool proof_path_of_remedy(const Findings *findings, const Remedy *remedy, char path[SURE_MAX_PATH])
{
    const NearMiss *miss = findings->near_miss;
    if (!remedy->is_found || !is_saved(findings, miss->goal)) {
        return false;
    }
    label_path(findings->replay, remedy == &miss->tuning ? NEAR_TUNING : NEAR_THING, 0, path);
    return true;
}

bool proof_path_of_margin(const Findings *findings, const Margin *margin, int side, int index,
                          char path[SURE_MAX_PATH])
{
    const MarginResult *result = margin_result(margin);
    const MarginSide *end = &result->sides[side];
    int goal = margin_course(margin)->survey_goals[index];
    if (end->holds == result->value || !is_saved(findings, goal)) {
        return false;
    }
    char label[LABEL_SIZE];
    write_side_label(result->tunable,
                     end->direction == 0 ? dial_choice_of(result->tunable, end->holds) : side,
                     label);
    label_path(findings->replay, label, index > 0 ? goal + 1 : 0, path);
    return true;
}

// A list of outputs that owns their paths.
typedef struct Names {
    Output *outputs;
    int count;
    Texts paths; // behind the outputs
} Names;

// Adds a label's own name, and one for each later goal.
static void add_names(Names *names, const char *replay, const char *label, int goal_count)
{
    for (int goal = 0; goal == 0 || goal < goal_count; goal++) {
        char path[SURE_MAX_PATH];
        label_path(replay, label, goal > 0 ? goal + 1 : 0, path);
        names->outputs[names->count++] = (Output){"replay", texts_add(&names->paths, path)};
    }
}

bool proofs_check_names(const char *replay, const char *map, int goal_count,
                        const SureTunable *const *margins, int margin_count, SureError *error)
{
    size_t labels = 1 + (size_t)margin_count * MOST_SIDE_NAMES;
    size_t most = 3 + labels * ((size_t)goal_count + 1); // with the map and the near misses
    Names names = {.outputs = calloc(most, sizeof(Output))};
    if (!names.outputs) {
        return app_fail(error, "out of memory");
    }
    names.outputs[names.count++] = (Output){"map", map};
    if (replay) {
        add_names(&names, replay, "", goal_count);
        add_names(&names, replay, NEAR_TUNING, 1);
        add_names(&names, replay, NEAR_THING, 1);
    }
    for (int i = 0; replay && i < margin_count; i++) {
        for (int side = 0; side_name(margins[i], side); side++) {
            char label[LABEL_SIZE];
            write_side_label(margins[i], side, label);
            add_names(&names, replay, label, goal_count);
        }
    }
    bool ok = names.paths.lacks_memory ? app_fail(error, "out of memory")
                                       : guard_check(names.outputs, names.count, error);
    texts_free(&names.paths);
    free(names.outputs);
    return ok;
}

bool proof_save_run(const Setup *setup, const SureRules *rules, const SureButtons *buttons,
                    int ticks, const char *path, SureError *error)
{
    Setup tuned = *setup;
    tuned.game.rules = rules;
    SureReplay *replay = replay_start(&tuned, error);
    SureGame game;
    sure_game_init(&game, &tuned.game);
    bool ok = replay != NULL;
    for (int i = 0; ok && i < ticks; i++) {
        sure_game_step(&game, &tuned.game, buttons[i], NULL);
        ok = sure_replay_record(replay, buttons[i], &game, error);
    }
    ok = ok && replay_save(replay, path, error);
    sure_replay_destroy(replay);
    return ok;
}

static bool save_remedy(const Findings *findings, const Remedy *remedy, SureError *error)
{
    char path[SURE_MAX_PATH];
    const Runs *runs = &remedy->runs;
    return !proof_path_of_remedy(findings, remedy, path) ||
           proof_save_run(remedy->setup ? remedy->setup : findings->survey->setup, &runs->rules,
                          runs->inputs->buttons, runs->inputs->count, path, error);
}

static bool save_margin(const Findings *findings, const Margin *margin, int index, SureError *error)
{
    const MarginResult *result = margin_result(margin);
    for (int side = 0; side < result->side_count; side++) {
        char path[SURE_MAX_PATH];
        const Runs *runs = &result->sides[side].runs;
        if (proof_path_of_margin(findings, margin, side, index, path) &&
            !proof_save_run(findings->survey->setup, &runs->rules, runs->inputs[index].buttons,
                            runs->inputs[index].count, path, error)) {
            return false;
        }
    }
    return true;
}

// `index` counts the goals that were reached.
static bool save_reached(const Findings *findings, int goal, int index, SureError *error)
{
    const Survey *survey = findings->survey;
    const SureRoute *route = &survey->result.routes[goal];
    char path[SURE_MAX_PATH];
    bool ok = !proof_path_of_goal(findings, goal, path) ||
              proof_save_run(survey->setup, &survey->rules, route->buttons, route->tick_count, path,
                             error);
    for (int i = 0; ok && i < findings->margin_count; i++) {
        ok = save_margin(findings, findings->margins[i], index, error);
    }
    return ok;
}

bool proofs_save(Findings *findings, SureError *error)
{
    const Survey *survey = findings->survey;
    const NearMiss *miss = findings->near_miss;
    allowance_begin_phase(findings->allowance);
    bool ok = true;
    int reached = 0;
    for (int goal = 0; ok && findings->replay && goal < survey->goal_count; goal++) {
        if (miss && miss->goal == goal) {
            ok = save_remedy(findings, &miss->tuning, error) &&
                 save_remedy(findings, &miss->thing, error);
        }
        if (!survey->result.routes[goal].reached) {
            continue;
        }
        if (reached > 0 && !allowance_permits(findings->allowance, PART_REPLAYS)) {
            findings->goals_saved = goal;
            break;
        }
        ok = save_reached(findings, goal, reached++, error);
    }
    return ok;
}
