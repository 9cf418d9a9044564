#include "base/exact.h"

#include "base/error.h"
#include "base/words.h"
#include "world/store.h"

#include <string.h>

int sure_roster_flag(const Roster *roster, const char *name)
{
    TextSpan wanted = sure_span(name);
    if (sure_span_is(wanted, "all")) {
        return FLAG_ALL;
    }
    for (int i = 0; i < roster->flag_count; i++) {
        if (sure_span_is(wanted, roster->flags[i])) {
            return i;
        }
    }
    return FLAG_NONE;
}

static bool number_flag(Roster *roster, const char *name, int *flag, SureError *error)
{
    *flag = name[0] ? sure_roster_flag(roster, name) : FLAG_NONE;
    if (!name[0] || *flag != FLAG_NONE) {
        return true;
    }
    if (roster->flag_count == SURE_MAX_FLAGS) {
        return sure_fail(error, SURE_ERROR_LIMIT,
                         "a level has at most %d flags, and '%s' is one more", SURE_MAX_FLAGS,
                         sure_span_shown(sure_span(name)).text);
    }
    *flag = roster->flag_count++;
    for (int i = 0; i < SURE_FLAG_SIZE; i++) {
        roster->flags[*flag][i] = sure_word_letter(name[i]);
    }
    return true;
}

bool sure_roster_add(Roster *roster, Thing *thing, uint32_t slot, SureError *error)
{
    if (thing->can_go && roster->going_count == SURE_MAX_VANISHING_THINGS) {
        return sure_fail(error, SURE_ERROR_LIMIT,
                         "a level has at most %d things that can go: pickups, keys, crumbles, "
                         "breakables, refills and enemies",
                         SURE_MAX_VANISHING_THINGS);
    }
    bool is_crate = thing->def.kind == SURE_THING_CRATE;
    if (is_crate && roster->crate_count == SURE_MAX_CRATES) {
        return sure_fail(error, SURE_ERROR_LIMIT, "a level has at most %d crates", SURE_MAX_CRATES);
    }
    int flag_count = roster->flag_count;
    if (!number_flag(roster, thing->def.sets, &thing->sets, error) ||
        !number_flag(roster, thing->def.while_set, &thing->while_set, error) ||
        !number_flag(roster, thing->def.until_set, &thing->until_set, error)) {
        roster->flag_count = flag_count;
        return false;
    }
    roster->thing_count++;
    thing->number = NO_NUMBER;
    if (thing->can_go) {
        thing->number = roster->going_count++;
        roster->slots[thing->number] = slot;
        bit_set(roster->comes_back, thing->number, thing->comes_back);
    }
    thing->crate = NO_NUMBER;
    if (is_crate) {
        thing->crate = roster->crate_count++;
        roster->crates[thing->crate] = slot;
    }
    if (thing->def.kind == SURE_THING_PICKUP) {
        roster->pickups++;
        roster->finishes = roster->finishes || thing->def.finishes;
    }
    return true;
}

bool sure_roster_add_items(Roster *roster, const Item *items, size_t count, size_t first_slot,
                           SureError *error)
{
    for (size_t i = 0; i < count; i++) {
        if (items[i].thing &&
            !sure_roster_add(roster, items[i].thing, (uint32_t)(first_slot + i), error)) {
            return false;
        }
    }
    return true;
}
