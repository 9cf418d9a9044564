// A side of a margin in a sentence, for the command and the inspector.
#include "reach/margin.h"

#include "base/assert.h"
#include "reach/notches.h"

#include <math.h>
#include <stdio.h>

enum {
    CLAUSE_SIZE = 128
};

// Such as "jump.speed can fall from 410 to 385".
static void write_range(const MarginResult *result, const MarginSide *side, char words[CLAUSE_SIZE])
{
    static const char *const verbs[] = {"fall", "change", "rise"};
    const char *verb = verbs[side->direction + 1];
    const char *key = result->tunable->key;
    char from[SURE_TUNING_TEXT_SIZE];
    char to[SURE_TUNING_TEXT_SIZE];
    value_text(result->tunable, result->value, from);
    if (side->holds != result->value) {
        snprintf(words, CLAUSE_SIZE, "%s can %s from %s to %s", key, verb, from,
                 value_text(result->tunable, side->holds, to));
        return;
    }
    if (side->limit == LIMIT_RANGE) {
        snprintf(words, CLAUSE_SIZE, "%s does not %s from %s", key, verb, from);
        return;
    }
    snprintf(words, CLAUSE_SIZE, "%s %s %s from %s to %s", key,
             side->limit == LIMIT_UNKNOWN ? "is not known to" : "cannot", verb, from,
             value_text(result->tunable, side->next, to));
}

static void write_obstacle(const Obstacle *obstacle, char words[CLAUSE_SIZE])
{
    long x = lround(obstacle->to.x);
    long y = lround(obstacle->to.y);
    if (obstacle->kind == OBSTACLE_UNKNOWN) {
        snprintf(words, CLAUSE_SIZE, "the route as a whole");
    } else if (obstacle->kind == OBSTACLE_JUMP) {
        snprintf(words, CLAUSE_SIZE, "the jump from %ld,%ld to %ld,%ld", lround(obstacle->from.x),
                 lround(obstacle->from.y), x, y);
    } else if (obstacle->kind == OBSTACLE_GOAL) {
        snprintf(words, CLAUSE_SIZE, "the way from %ld,%ld to the goal", lround(obstacle->from.x),
                 lround(obstacle->from.y));
    } else {
        snprintf(words, CLAUSE_SIZE, "the %s at %ld,%ld", obstacle_name(obstacle), x, y);
    }
}

void margin_words(const MarginResult *result, int side, char words[MARGIN_WORDS_SIZE])
{
    SURE_ASSERT(side >= 0 && side < result->side_count);
    const MarginSide *end = &result->sides[side];
    bool moves = end->holds != result->value;
    char range[CLAUSE_SIZE];
    char obstacle[CLAUSE_SIZE];
    write_range(result, end, range);
    write_obstacle(&end->obstacle, obstacle);
    if (end->limit == LIMIT_LOST && moves) {
        snprintf(words, MARGIN_WORDS_SIZE, "%s; then %s", range, obstacle);
    } else if (end->limit == LIMIT_LOST) {
        snprintf(words, MARGIN_WORDS_SIZE, "%s: %s gives out", range, obstacle);
    } else if (end->limit == LIMIT_REFUSED) {
        snprintf(words, MARGIN_WORDS_SIZE, "%s%s %s", range, moves ? "; then" : ":",
                 end->refusal.message);
    } else if (end->limit == LIMIT_RANGE && end->direction != 0) {
        snprintf(words, MARGIN_WORDS_SIZE, "%s, the end of its range", range);
    } else if (end->limit == LIMIT_UNKNOWN && moves) {
        snprintf(words, MARGIN_WORDS_SIZE, "%s, and perhaps further", range);
    } else {
        snprintf(words, MARGIN_WORDS_SIZE, "%s", range);
    }
}
