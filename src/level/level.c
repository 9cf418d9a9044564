// What any level offers, wherever it came from.
#include "base/exact.h"

#include "base/spelling.h"
#include "level/storage.h"

#include <math.h>
#include <string.h>

const char *sure_meaning_name(SureMeaning meaning)
{
    static const char *const names[] = {"ignored", "solid", "one-way",    "ladder",
                                        "hazard",  "goal",  "checkpoint", "spawn"};
    if ((unsigned)meaning <= SURE_MEANS_SPAWN) {
        return names[meaning];
    }
    const char *kind = sure_thing_kind_name((int)((unsigned)meaning - SURE_MEANS_SPAWN));
    return kind ? kind : names[SURE_MEANS_NOTHING];
}

const SureProperty *sure_property_find(const SureProperty *properties, int count, const char *name)
{
    const SureProperty *near = NULL;
    for (int i = 0; i < count; i++) {
        if (strcmp(properties[i].name, name) == 0) {
            return &properties[i];
        }
        if (!near && sure_name_equals(properties[i].name, name)) {
            near = &properties[i];
        }
    }
    return near;
}

void sure_level_destroy(SureLevel *level)
{
    if (level) {
        sure_world_destroy(level->world);
        sure_arena_release(&((LevelData *)level)->arena);
    }
}

// The level's own sides may lie outside all that is in its world.
SureGameDef sure_level_game_def(const SureLevel *level, const SureRules *rules, SureVec2 spawn)
{
    SureGameDef def = sure_game_def_default(rules, level->world, spawn);
    SureRect bounds = level->bounds;
    def.top = fmin(bounds.y, spawn.y);
    def.bottom = fmax(bounds.y + bounds.height, spawn.y);
    def.left = fmin(bounds.x, spawn.x);
    def.right = fmax(bounds.x + bounds.width, spawn.x);
    return def;
}

SureReplayHeader sure_level_replay_header(const SureLevel *level, const SureGameDef *def)
{
    SureReplayHeader header = sure_replay_header_default(def);
    header.level = level->name;
    header.options = level->options;
    return header;
}
