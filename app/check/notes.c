#include "check/rows.h"

#include "check/words.h"

#include <string.h>

enum {
    MOST_WARNINGS = 5,
    MOST_CHARACTERS = 3
};

static void tell_of_characters(const Game *game)
{
    Texts told = {0};
    for (int i = 0; i < game->stage_count && told.count <= MOST_CHARACTERS; i++) {
        const char *character = game->stages[i]->character;
        if (character && !texts_have(&told, character)) {
            texts_add(&told, character);
            report_note("using %s", told.count > MOST_CHARACTERS
                                        ? "more character files, which --json lists"
                                        : character);
        }
    }
    texts_free(&told);
}

static bool have_same_rules(const Stage *a, const Stage *b)
{
    if (!a->character || !b->character) {
        return a->character == b->character;
    }
    return strcmp(a->character, b->character) == 0;
}

// A game's rules are for all of its stages, so one that matches in any of them is no mistake.
static bool is_needless(const Game *game, const Stage *stage, const char *warning)
{
    bool is_of_a_rule = strstr(warning, "matches nothing in this level") != NULL;
    for (int i = 0; is_of_a_rule && i < game->stage_count; i++) {
        const Stage *other = game->stages[i];
        if (other->is_loaded && have_same_rules(stage, other) &&
            !texts_have(&other->warnings, warning)) {
            return true;
        }
    }
    return false;
}

static void tell_warning(const Game *game, int first, const char *warning)
{
    int others = 0;
    for (int i = first + 1; i < game->stage_count; i++) {
        others += texts_have(&game->stages[i]->warnings, warning);
    }
    Texts texts = {0};
    const char *label = stage_label(&texts, game->stages[first]);
    if (others > 0) {
        report_note("warning: %s and %d more: %s", label, others, warning);
    } else {
        report_note("warning: %s: %s", label, warning);
    }
    texts_free(&texts);
}

static void tell_of_warnings(const Game *game)
{
    Texts told = {0};
    for (int i = 0; i < game->stage_count && told.count <= MOST_WARNINGS; i++) {
        const Stage *stage = game->stages[i];
        for (int j = 0; j < stage->warnings.count && told.count <= MOST_WARNINGS; j++) {
            const char *warning = stage->warnings.items[j];
            if (texts_have(&told, warning) || is_needless(game, stage, warning)) {
                continue;
            }
            texts_add(&told, warning);
            if (told.count > MOST_WARNINGS) {
                report_note("there are more warnings, which --json lists");
            } else {
                tell_warning(game, i, warning);
            }
        }
    }
    texts_free(&told);
}

static void tell_of_strays(const Game *game)
{
    if (game->stray_count == 0) {
        return;
    }
    Texts texts = {0};
    const char *label = stage_label(&texts, game->strays[0]);
    if (game->stray_count == 1) {
        report_note("%s is no stage: it has no spawn and no goal, and joins none", label);
    } else {
        report_note("%s and %d more are no stages: they have no spawn and no goal, and join none",
                    label, game->stray_count - 1);
    }
    texts_free(&texts);
}

void notes_print(const Game *game)
{
    if (!arguments_has(game->options.arguments, "character")) {
        tell_of_characters(game);
    }
    tell_of_strays(game);
    tell_of_warnings(game);
}
