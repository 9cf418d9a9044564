#include "check/rows.h"

#include "check/words.h"
#include "cli/print.h"

#include <string.h>

enum {
    VERDICT_WIDTH = 9,
    WIDEST_LABEL = 48 // a longer one pushes the rest of its own row along
};

// The same question about the same thing, which one rule settles in every stage.
static bool is_same_doubt(const SureDoubt *a, const SureDoubt *b)
{
    return strcmp(a->kind, b->kind) == 0 && strcmp(a->subject, b->subject) == 0 &&
           strcmp(a->rule, b->rule) == 0;
}

// Where no route was found, even a minor doubt may be why.
static bool is_worth_telling(const Stage *stage, const SureDoubt *doubt)
{
    StageVerdict verdict = stage_verdict(stage);
    if (verdict == STAGE_NOT_FOUND) {
        return stage->is_searched && !stage_is_cut_short(stage);
    }
    return verdict != STAGE_BROKEN && doubt_is_decisive(doubt);
}

static bool was_told(const Game *game, int row, const SureDoubt *doubt)
{
    for (int i = 0; i < row; i++) {
        const DoubtList *doubts = &game->stages[i]->doubts;
        for (int j = 0; j < doubts->count; j++) {
            if (is_same_doubt(&doubts->items[j], doubt) &&
                is_worth_telling(game->stages[i], &doubts->items[j])) {
                return true;
            }
        }
    }
    return false;
}

// Each doubt is told in full once, under the first row that has it.
static void print_row(Texts *texts, const Game *game, int row, int width)
{
    const Stage *stage = game->stages[row];
    print_text("%-*s  %-*s  %s\n", VERDICT_WIDTH, verdict_name(stage_verdict(stage)), width,
               stage_label(texts, stage), stage_words(texts, stage));
    for (int i = 0; i < stage->doubts.count; i++) {
        const SureDoubt *doubt = &stage->doubts.items[i];
        if (is_worth_telling(stage, doubt) && !was_told(game, row, doubt)) {
            print_text("%*s    %s\n", VERDICT_WIDTH, "", doubt_words(texts, doubt));
        }
    }
}

static int label_width(Texts *texts, const Game *game)
{
    size_t widest = 0;
    for (int i = 0; i < game->stage_count; i++) {
        size_t width = strlen(stage_label(texts, game->stages[i]));
        if (width > widest && width <= WIDEST_LABEL) {
            widest = width;
        }
    }
    return (int)widest;
}

static void print_next_steps(Texts *texts, const Game *game)
{
    if (game_count(game, STAGE_NO_SPAWN) + game_count(game, STAGE_NO_GOAL) +
            game_count(game, STAGE_DOUBTFUL) >
        0) {
        print_text("Rules go under [level] in surefoot.ini, which surefoot init LEVEL writes.\n");
    }
    for (int i = 0; i < game->stage_count; i++) {
        const char *command = stage_next_step(texts, game->stages[i]);
        if (*command) {
            print_text("To see what would give a route: %s\n", command);
            return;
        }
    }
}

bool rows_print(const Game *game, const GameMargins *margins, SureError *error)
{
    Texts texts = {0};
    int width = label_width(&texts, game);
    for (int i = 0; i < game->stage_count; i++) {
        print_row(&texts, game, i, width);
    }
    print_text("%s\n", game_words(&texts, game));
    print_next_steps(&texts, game);
    Texts lines = {0};
    margin_lines(&lines, game, margins);
    if (lines.count > 0) {
        print_text("Margins:\n");
    } else if (arguments_has(game->options.arguments, "margin")) {
        print_text("There are no margins, as no stage that has the tunable is finished.\n");
    }
    for (int i = 0; i < lines.count; i++) {
        print_text("  %s\n", lines.items[i]);
    }
    bool ok = !texts.lacks_memory && !lines.lacks_memory;
    texts_free(&lines);
    texts_free(&texts);
    return ok || app_fail(error, "out of memory");
}
