// The time that the inspector takes to play 30 seconds again when a slider moves.
#include "inspector/history.h"
#include "inspector/measure.h"
#include "support/require.h"
#include "support/timing.h"

#include "surefoot/level.h"

enum {
    ROUNDS = 51,
    REPEATS = 10
};

// Runs to and fro, mostly to the right, jumping and now and then dashing.
static SureButtons buttons_at(int tick)
{
    unsigned held = tick % 240 < 190 ? SURE_BUTTON_RIGHT : SURE_BUTTON_LEFT;
    if (tick % 45 < 25) {
        held |= SURE_BUTTON_JUMP;
    }
    if (tick % 170 == 100) {
        held |= SURE_BUTTON_DASH;
    }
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
            sure_rules_prepare(rules, &tuning, TICK_RATE, NULL);
            history_replay(history, &start, def);
        }
        replays[round] = (cpu_seconds() - began) / REPEATS;
        began = cpu_seconds();
        measure_figures(rules, &(Figures){0});
        figures[round] = cpu_seconds() - began;
    }
    double replay = median(replays, ROUNDS);
    printf("\nInspector, agile in the forest\n");
    printf("  replaying %d ticks:  %.3f ms, %.1f%% of a 60 Hz frame\n",
           (int)(history->last - history->first), replay * 1000, replay * TICK_RATE * 100);
    printf("  measuring the jump and the gap:  %.3f ms\n", median(figures, ROUNDS) * 1000);
}

int main(void)
{
    SureError error;
    SureLevel *level = sure_level_load(SUREFOOT_SOURCE_DIR "/assets/forest.ldtk", NULL, &error);
    require(level != NULL, error.message);
    SureRules rules = require_preset("agile");
    SureGameDef def = sure_game_def_default(&rules, level->world, level->spawn);
    SureGame game;
    sure_game_init(&game, &def);

    History history = {0};
    require(history_open(&history, TICK_RATE, &game), "out of memory");
    for (int tick = 0; tick < HISTORY_SECONDS * TICK_RATE; tick++) {
        SureStepResult result;
        sure_game_step(&game, &def, buttons_at(tick), &result);
        history_record(&history, &game, buttons_at(tick), &result);
    }
    report(&history, &rules, &def);
    history_free(&history);
    sure_level_destroy(level);
    return 0;
}
