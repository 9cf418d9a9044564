// Things in a level that do nothing for a hero who lacks a move.
#include "setup/setup.h"

#include <stdio.h>

typedef struct Need {
    SureThingKind kind;
    uint32_t by;     // for a breakable: a SURE_BY_ bit
    const char *key; // the tunable that switches the move on
    const char *lack;
} Need;

static const Need NEEDS[] = {
    {SURE_THING_WATER, 0, "swim.speed", "water, but the hero cannot swim"},
    {SURE_THING_CRATE, 0, "body.push_speed", "a crate, but the hero cannot push"},
    {SURE_THING_BREAKABLE, SURE_BY_DASH, "dash.speed", "a block for a dash, but the hero has none"},
    {SURE_THING_BREAKABLE, SURE_BY_DIVE, "dive.speed", "a block for a dive, but the hero has none"},
};

static bool is_broken_by_hero(const SureThing *thing, const SureTuning *tuning)
{
    return (thing->by & SURE_BY_HEAD) || ((thing->by & SURE_BY_DASH) && tuning->dash.speed > 0) ||
           ((thing->by & SURE_BY_DIVE) && tuning->dive.speed > 0);
}

static bool is_unmet(const Setup *setup, const Need *need)
{
    const SureWorld *world = setup->level->world;
    const SureTuning *tuning = &setup->rules.tuning;
    if (sure_tuning_get(tuning, need->key) > 0) {
        return false;
    }
    for (SureId id = sure_world_next(world, (SureId){0, 0}); id.generation;
         id = sure_world_next(world, id)) {
        const SureThing *thing = sure_world_thing(world, id);
        if (thing && thing->kind == need->kind &&
            (!need->by || ((thing->by & need->by) && !is_broken_by_hero(thing, tuning)))) {
            return true;
        }
    }
    return false;
}

// Counted from 0; NULL past the last.
static const Need *unmet_need(const Setup *setup, int index)
{
    const SureReplay *input = setup->request.input;
    if (input && sure_replay_header(input)) {
        return NULL; // it brings its own hero
    }
    for (const Need *need = NEEDS; need < NEEDS + sizeof NEEDS / sizeof *NEEDS; need++) {
        if (is_unmet(setup, need) && index-- == 0) {
            return need;
        }
    }
    return NULL;
}

double setup_able_value(const char *key)
{
    SureTuning able = sure_tuning_default();
    sure_tuning_preset(&able, "acrobat", NULL);
    return sure_tuning_get(&able, key);
}

bool setup_missing_move(const Setup *setup, int index, char hint[SETUP_HINT_SIZE])
{
    const Need *need = unmet_need(setup, index);
    if (need) {
        snprintf(hint, SETUP_HINT_SIZE, "This level has %s. Try --set %s=%g", need->lack, need->key,
                 setup_able_value(need->key));
    }
    return need != NULL;
}

const char *setup_missing_key(const Setup *setup, int index, SureThingKind *kind)
{
    const Need *need = unmet_need(setup, index);
    if (!need) {
        return NULL;
    }
    *kind = need->kind;
    return need->key;
}

bool setup_has_unusable_ladders(const Setup *setup)
{
    const SureLevel *level = setup->level;
    for (int i = 0; i < level->decision_count; i++) {
        if (level->decisions[i].meaning == SURE_MEANS_LADDER) {
            return setup->rules.tuning.ladder.speed <= 0;
        }
    }
    return false;
}
