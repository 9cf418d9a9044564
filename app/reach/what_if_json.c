#include "reach/what_if.h"

#include "reach/proofs.h"

// A number, or a word such as `instant`. Either is what --set takes.
static void add_value(cJSON *object, const char *key, const SureTunable *tunable, double value)
{
    const char *word = dial_word(tunable, value);
    if (word) {
        cJSON_AddStringToObject(object, key, word);
    } else {
        cJSON_AddNumberToObject(object, key, value);
    }
}

static void add_loss(cJSON *object, const MarginSide *side)
{
    const Obstacle *obstacle = &side->obstacle;
    cJSON_AddNumberToObject(object, "goal", side->lost_goal);
    if (obstacle->kind != OBSTACLE_UNKNOWN) {
        cJSON *gives_out = cJSON_AddObjectToObject(object, "gives_out");
        cJSON_AddStringToObject(gives_out, "kind", obstacle_name(obstacle));
        json_add_xy(cJSON_AddObjectToObject(gives_out, "from"), obstacle->from);
        json_add_xy(cJSON_AddObjectToObject(gives_out, "to"), obstacle->to);
    }
}

void add_margin_side(cJSON *object, const MarginResult *result, int index)
{
    static const char *const ways[] = {"down", "other", "up"};
    static const char *const limits[] = {[LIMIT_UNKNOWN] = "unknown",
                                         [LIMIT_RANGE] = "range",
                                         [LIMIT_LOST] = "lost",
                                         [LIMIT_REFUSED] = "refused"};
    const MarginSide *side = &result->sides[index];
    char words[MARGIN_WORDS_SIZE];
    margin_words(result, index, words);
    cJSON_AddStringToObject(object, "way", ways[side->direction + 1]);
    cJSON_AddStringToObject(object, "words", words);
    add_value(object, "holds", result->tunable, side->holds);
    cJSON_AddStringToObject(object, "limit", limits[side->limit]);
    if (side->limit != LIMIT_RANGE) {
        add_value(object, "next", result->tunable, side->next);
    }
    if (side->limit == LIMIT_LOST) {
        add_loss(object, side);
    } else if (side->limit == LIMIT_REFUSED) {
        cJSON_AddStringToObject(object, "reason", side->refusal.message);
    }
}

cJSON *add_margin_head(cJSON *margins, const MarginResult *result)
{
    cJSON *margin = json_add_element(margins);
    cJSON_AddStringToObject(margin, "key", result->tunable->key);
    add_value(margin, "value", result->tunable, result->value);
    return margin;
}

static void add_side(cJSON *object, const Findings *findings, const Margin *margin, int index)
{
    const MarginSide *side = &margin_result(margin)->sides[index];
    add_margin_side(object, margin_result(margin), index);
    cJSON *replays = cJSON_AddArrayToObject(object, "replays");
    char path[SURE_MAX_PATH];
    for (int i = 0; i < side->runs.count && proof_path_of_margin(findings, margin, index, i, path);
         i++) {
        json_add(replays, NULL, cJSON_CreateString(path));
    }
}

void add_margins(cJSON *root, const Findings *findings)
{
    cJSON *margins = cJSON_AddArrayToObject(root, "margins");
    for (int i = 0; i < findings->margin_count; i++) {
        const MarginResult *result = margin_result(findings->margins[i]);
        cJSON *margin = add_margin_head(margins, result);
        cJSON *sides = cJSON_AddArrayToObject(margin, "sides");
        for (int side = 0; side < result->side_count; side++) {
            add_side(json_add_element(sides), findings, findings->margins[i], side);
        }
        cJSON_AddStringToObject(margin, "ending", result->ending);
        cJSON_AddNumberToObject(margin, "steps", (double)result->steps);
    }
}

static void add_remedy(cJSON *miss, const char *key, const Findings *findings, const Remedy *remedy)
{
    const Suspect *suspect = &remedy->suspect;
    const SureTunable *tunable = suspect->notches.dial.tunable;
    if (!remedy->is_found) {
        return;
    }
    cJSON *object = cJSON_AddObjectToObject(miss, key);
    if (suspect->name) {
        cJSON_AddStringToObject(object, "name", suspect->name);
    }
    if (suspect->kind == SUSPECT_ENTITY) {
        cJSON_AddStringToObject(object, "rule", suspect->rule);
    } else if (suspect->kind == SUSPECT_MECHANICS) {
        cJSON_AddStringToObject(object, "without", "--plain");
    } else {
        cJSON_AddStringToObject(object, "key", tunable->key);
        add_value(object, "from", tunable, suspect->notches.start);
        add_value(object, "to", tunable, notches_value(&suspect->notches, remedy->notch));
    }
    cJSON_AddNumberToObject(object, "ticks", remedy->runs.inputs->count);
    char path[SURE_MAX_PATH];
    if (proof_path_of_remedy(findings, remedy, path)) {
        cJSON_AddStringToObject(object, "replay", path);
    }
}

void add_near_miss(cJSON *goal, const Findings *findings)
{
    const NearMiss *miss = findings->near_miss;
    cJSON *object = cJSON_AddObjectToObject(goal, "near_miss");
    add_remedy(object, "tuning", findings, &miss->tuning);
    add_remedy(object, "thing", findings, &miss->thing);
    cJSON_AddStringToObject(object, "ending", miss->ending);
    cJSON_AddNumberToObject(object, "steps", (double)miss->steps);
}
