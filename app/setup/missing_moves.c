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

bool setup_missing_move(const Setup *setup, int index, char hint[SETUP_HINT_SIZE])
{
    const SureReplay *input = setup->request.input;
    if (input && sure_replay_header(input)) {
        return false; // it brings its own hero
    }
    for (const Need *need = NEEDS; need < NEEDS + sizeof NEEDS / sizeof *NEEDS; need++) {
        if (is_unmet(setup, need) && index-- == 0) {
            SureTuning able = sure_tuning_default();
            sure_tuning_preset(&able, "acrobat", NULL);
            snprintf(hint, SETUP_HINT_SIZE, "This level has %s. Try --set %s=%g", need->lack,
                     need->key, sure_tuning_get(&able, need->key));
            return true;
        }
    }
    return false;
}
