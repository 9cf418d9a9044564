#include "play/hints.h"

#include <stdio.h>

static bool suggest_scale(const Setup *setup, char *hint, size_t capacity)
{
    double scale = setup_suggested_scale(setup);
    char other[80] = "";
    double marker = setup_marker_scale(setup->level);
    if (marker >= 2 * scale) {
        snprintf(other, sizeof other, ", or --scale %g for the size of the level's own hero",
                 marker);
    }
    snprintf(hint, capacity,
             "This level's tiles are %g px and the hero is made for %g. Try --scale %g%s",
             setup->level->tile_size.y, USUAL_TILE, scale, other);
    return scale != 0;
}

void hints_give(const Setup *setup, void (*take)(const char *hint, void *context), void *context)
{
    const SureReplay *input = setup->request.input;
    bool brings_its_hero = input && sure_replay_header(input);
    if (!brings_its_hero && setup_has_unusable_ladders(setup)) {
        take(SETUP_LADDER_HINT, context);
    }
    char hint[2 * SETUP_HINT_SIZE];
    for (int i = 0; setup_missing_move(setup, i, hint); i++) {
        take(hint, context);
    }
    if (suggest_scale(setup, hint, sizeof hint)) {
        take(hint, context);
    }
}
