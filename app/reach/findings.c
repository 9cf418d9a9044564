#include "reach/findings.h"

#include <stdio.h>
#include <string.h>

void numbered_replay_path(const char *name, int goal, char path[SURE_MAX_PATH])
{
    if (sure_file_identity(name).is_stream) {
        snprintf(path, SURE_MAX_PATH, "%s", name);
        return;
    }
    const char *dot = strrchr(name, '.');
    const char *extension = dot && dot != name && !strpbrk(dot, "/\\") ? dot : strchr(name, '\0');
    snprintf(path, SURE_MAX_PATH, "%.*s-%d%s", (int)(extension - name), name, goal + 1, extension);
}

bool findings_replay_path(const Findings *findings, int goal, char path[SURE_MAX_PATH])
{
    const SureRoute *routes = findings->survey->result.routes;
    if (!findings->replay || !routes[goal].reached) {
        return false;
    }
    for (int i = goal - 1; i >= 0; i--) {
        if (routes[i].reached) {
            numbered_replay_path(findings->replay, goal, path);
            return true;
        }
    }
    snprintf(path, SURE_MAX_PATH, "%s", findings->replay);
    return true;
}

static bool same_target(const SureTarget *a, const SureTarget *b)
{
    return a->kind == b->kind && a->area.x == b->area.x && a->area.y == b->area.y &&
           a->area.width == b->area.width && a->area.height == b->area.height;
}

// The two lists of targets are nearly the same, so it looks outward from the same index.
bool target_only_in(const Survey *survey, int target, const Survey *other)
{
    if (!survey->result.routes[target].reached) {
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
