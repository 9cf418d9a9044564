#include "check/words.h"

#include "reach/findings.h"
#include "reach/story.h"

#include <math.h>
#include <string.h>

const char *stage_label(Texts *texts, const Stage *stage)
{
    return stage->is_one_of_several ? texts_format(texts, "%s %s", stage->file, stage->name)
                                    : stage->file;
}

// The loader's doubt has the likeliest answers. There is none with --plain, or once it is settled.
static const char *lack_words(Texts *texts, const Stage *stage, const char *plain)
{
    for (int i = 0; i < stage->doubts.count; i++) {
        if (strcmp(stage->doubts.items[i].kind, verdict_name(stage_verdict(stage))) == 0) {
            return doubt_words(texts, &stage->doubts.items[i]);
        }
    }
    return plain;
}

static const char *doubtful_words(Texts *texts, const Stage *stage)
{
    const char *first = "";
    int count = 0;
    for (int i = 0; i < stage->doubts.count; i++) {
        if (doubt_is_decisive(&stage->doubts.items[i]) && count++ == 0) {
            first = stage->doubts.items[i].subject;
        }
    }
    return count > 1 ? texts_format(texts, "about %s, and %d more", first, count - 1)
                     : texts_format(texts, "about %s", first);
}

static const char *missed_words(Texts *texts, const Stage *stage)
{
    int missed = stage_missed_goal(stage);
    const StageGoal *goal = &stage->goals[missed];
    const SureRoute *route = &stage->routes[missed];
    const char *words = goal->name;
    if (goal->has_place) {
        words = texts_format(texts, "%s at %.0f,%.0f", words, goal->point.x, goal->point.y);
    }
    int more = 0;
    for (int i = missed + 1; i < stage->goal_count; i++) {
        more += !stage->routes[i].reached;
    }
    if (more > 0) {
        words = texts_format(texts, "%s (and %d more)", words, more);
    }
    if (isfinite(route->distance)) {
        return texts_format(texts, "%s: the nearest approach was %.1f px away, at %.0f,%.0f.",
                            words, route->distance, route->position.x, route->position.y);
    }
    return texts_format(texts, "%s: no route%s.", words,
                        lacks_pickups(route) ? " takes all the pickups that it needs" : "");
}

static const char *not_found_words(Texts *texts, const Stage *stage)
{
    if (!stage->is_searched) {
        return texts_format(texts, "Not searched: the check %s.", ending_words(stage->ending));
    }
    const char *words = missed_words(texts, stage);
    if (stage_is_cut_short(stage)) {
        return texts_format(texts, "%s The search %s.", words, ending_words(stage->ending));
    }
    return stage->hint ? texts_format(texts, "%s %s", words, stage->hint) : words;
}

static const char *finished_words(Texts *texts, const Stage *stage)
{
    int ticks = stage_ticks(stage);
    const char *words = texts_format(texts, "%d tick%s (%.1f s)", ticks, ticks == 1 ? "" : "s",
                                     (double)ticks / stage->tick_rate);
    if (stage->goal_count > 1) {
        words = texts_format(texts, "%s to the furthest of %d goals", words, stage->goal_count);
    }
    return stage->is_searched ? words : texts_format(texts, "%s, by its proof", words);
}

const char *stage_words(Texts *texts, const Stage *stage)
{
    switch (stage_verdict(stage)) {
    case STAGE_BROKEN:
        return without_file(stage, stage->error);
    case STAGE_NO_SPAWN:
        return lack_words(texts, stage,
                          texts_format(texts,
                                       "The spawn is a guess: %s. Mark one, or give --spawn.",
                                       stage->spawn_reason));
    case STAGE_NO_GOAL:
        return lack_words(texts, stage, "There is nothing to prove. Say 'goal = WHAT'.");
    case STAGE_DOUBTFUL:
        return doubtful_words(texts, stage);
    case STAGE_NOT_FOUND:
        return not_found_words(texts, stage);
    default:
        return finished_words(texts, stage);
    }
}

static const char *shell_word(Texts *texts, const char *word)
{
    return word[strcspn(word, " \"$&()*;<>?[\\]`{|}#~!")] ? texts_format(texts, "'%s'", word)
                                                          : word;
}

const char *stage_next_step(Texts *texts, const Stage *stage)
{
    if (stage_verdict(stage) != STAGE_NOT_FOUND || stage_is_cut_short(stage)) {
        return "";
    }
    const char *words = texts_format(texts, "surefoot reach %s", shell_word(texts, stage->file));
    if (stage->is_one_of_several) {
        words = texts_format(texts, "%s --stage %s", words, shell_word(texts, stage->name));
    }
    return words;
}

const char *game_words(Texts *texts, const Game *game)
{
    if (game->stage_count == 0) {
        return "No stage was found, so nothing is proved.";
    }
    const char *words =
        texts_format(texts, "%d of %d stage%s finished", game_count(game, STAGE_FINISHED),
                     game->stage_count, game->stage_count == 1 ? "" : "s");
    const char *joint = ":";
    for (StageVerdict verdict = 0; verdict < STAGE_FINISHED; verdict++) {
        int count = game_count(game, verdict);
        if (count > 0) {
            words = texts_format(texts, "%s%s %d %s", words, joint, count, verdict_name(verdict));
            joint = ",";
        }
    }
    return texts_format(texts, "%s.", words);
}

// Which stages a margin is about, unless it is all of them.
static const char *scope_words(Texts *texts, const Game *game, const GameMargin *margin)
{
    int count = margin->stage_count;
    if (count == game->stage_count) {
        return "";
    }
    if (count == game_count(game, STAGE_FINISHED)) {
        return texts_format(texts, "In the %d finished stage%s, ", count, count == 1 ? "" : "s");
    }
    const char *first = stage_label(texts, margin->first);
    return count == 1 ? texts_format(texts, "In %s, ", first)
                      : texts_format(texts, "In %s and %d more, ", first, count - 1);
}

void margin_lines(Texts *lines, const Game *game, const GameMargins *margins)
{
    Texts texts = {0};
    for (int i = 0; i < margins->count; i++) {
        const GameMargin *margin = &margins->items[i];
        const MarginResult *result = &margin->result;
        for (int side = 0; side < result->side_count; side++) {
            const Stage *limiter = margin->limiters[side];
            if (margin->stage_count == 1 && game_count(game, STAGE_FINISHED) > 1) {
                limiter = NULL; // the line starts with its name
            }
            char words[MARGIN_WORDS_SIZE];
            margin_words(result, side, words);
            texts_format(lines, "%s%s%s%s.", scope_words(&texts, game, margin), words,
                         limiter ? ", in " : "", limiter ? stage_label(&texts, limiter) : "");
        }
        if (result->status != SURE_REACH_FINISHED) {
            texts_format(lines, "The margin of %s %s.", result->tunable->key,
                         ending_words(result->ending));
        }
    }
    lines->lacks_memory |= texts.lacks_memory;
    texts_free(&texts);
}
