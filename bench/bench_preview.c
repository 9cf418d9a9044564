// The time that the inspector takes to play 30 seconds again when a slider moves.
#include "inspector/history.h"
#include "inspector/measure.h"
#include "support/timing.h"

#include "surefoot/level.h"

#include <stdio.h>

enum {
    RATE = 60,
    ROUNDS = 51,
    REPEATS = 10
};

// Runs to and fro, mostly to the right, jumping and now and then dashing.
static SureButtons restless(int tick)
{
    unsigned held = tick % 240 < 190 ? SURE_BUTTON_RIGHT : SURE_BUTTON_LEFT;
    held |= tick % 45 < 25 ? SURE_BUTTON_JUMP : 0;
    held |= tick % 170 == 100 ? SURE_BUTTON_DASH : 0;
    return sure_buttons(held, 0);
}

static void report(History *history, SureRules *rules, const SureGameDef *def)
{
    double replays[ROUNDS];
    double figures[ROUNDS];
    SureGame start = history_at(history, history->first)->game;
    for (int round = 0; round < ROUNDS; round++) {
        SureTuning tuning = rules->tuning;
        sure_tuning_set(&tuning, "fall.gravity", 800 + 10 * round, NULL);
        double began = cpu_seconds();
        for (int i = 0; i < REPEATS; i++) {
            sure_rules_prepare(rules, &tuning, RATE, NULL);
            history_replay(history, &start, def);
        }
        replays[round] = (cpu_seconds() - began) / REPEATS;
        began = cpu_seconds();
        measure_figures(rules, &(Figures){0});
        figures[round] = cpu_seconds() - began;
    }
    double replay = median(replays, ROUNDS);
    printf("Inspector, agile in the forest\n");
    printf("  replaying %d ticks:  %.3f ms, %.1f%% of a 60 Hz frame (the target is under 10%%)\n",
           (int)(history->last - history->first), replay * 1000, replay * RATE * 100);
    printf("  measuring the jump and the gap:  %.3f ms\n", median(figures, ROUNDS) * 1000);
}

int main(void)
{
    SureError error = {.message = "out of memory"};
    SureTuning tuning;
    SureRules rules;
    SureLevel *level = sure_level_load(SUREFOOT_SOURCE_DIR "/assets/forest.ldtk", NULL, &error);
    History history = {0};
    bool ready = level && sure_tuning_preset(&tuning, "agile", &error) &&
                 sure_rules_prepare(&rules, &tuning, RATE, &error);
    if (ready) {
        SureGameDef def = sure_game_def_default(&rules, level->world, level->spawn);
        SureGame game;
        sure_game_init(&game, &def);
        ready = history_open(&history, RATE, &game);
        for (int tick = 0; ready && tick < HISTORY_SECONDS * RATE; tick++) {
            SureStepResult result;
            sure_game_step(&game, &def, restless(tick), &result);
            history_record(&history, &game, restless(tick), &result);
        }
        if (ready) {
            report(&history, &rules, &def);
        }
    }
    if (!ready) {
        (void)fprintf(stderr, "%s\n", error.message);
    }
    history_free(&history);
    sure_level_destroy(level);
    return ready ? 0 : 1;
}
