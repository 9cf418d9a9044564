#include "reach/findings.h"

#include <string.h>

static bool same_target(const SureTarget *a, const SureTarget *b)
{
    return a->kind == b->kind && a->area.x == b->area.x && a->area.y == b->area.y &&
           a->area.width == b->area.width && a->area.height == b->area.height;
}

// The two lists of targets are nearly the same, so it looks outward from the same index.
bool target_only_in(const Survey *survey, int target, const Survey *other)
{
    if (!survey->result.routes[target].reached || !survey_is_finished(other)) {
        return false;
    }
    int count = other->result.route_count;
    for (int away = 0; away <= target || target + away < count; away++) {
        int sides[] = {target - away, target + away};
        for (int i = 0; i < COUNT_OF(sides); i++) {
            int at = sides[i];
            if (at >= 0 && at < count &&
                same_target(&other->targets[at], &survey->targets[target])) {
                return !other->result.routes[at].reached;
            }
        }
    }
    return true;
}

bool tunable_differs(const Findings *findings, const char *key, char before[SURE_TUNING_TEXT_SIZE],
                     char after[SURE_TUNING_TEXT_SIZE])
{
    return strcmp(sure_tuning_get_text(&findings->survey->rules.tuning, key, before),
                  sure_tuning_get_text(&findings->other->rules.tuning, key, after)) != 0;
}

int first_missed_via(const Survey *survey)
{
    for (int i = survey->goal_count; i < survey_first_ignored(survey); i++) {
        if (!survey->result.routes[i].reached) {
            return i;
        }
    }
    return -1;
}

const char *ending_words(const char *ending)
{
    static const char *const words[][2] = {
        {"time_limit", "ran out of budget at its time limit, so this result is partial"},
        {"memory_limit", "ran out of budget at its memory limit, so this result is partial"},
        {"interrupted", "was interrupted, so this result is partial"}};
    for (int i = 0; i < COUNT_OF(words); i++) {
        if (strcmp(ending, words[i][0]) == 0) {
            return words[i][1];
        }
    }
    return ending;
}
