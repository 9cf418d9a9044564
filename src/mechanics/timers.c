// A game's running timers. They are kept in the order of their subjects, with the rest of the array
// 0, so that equal states have equal bytes.
#include "base/exact.h"

#include "mechanics/kinds.h"
#include "mechanics/mechanics.h"

static struct SureTimer *find_timer(SureLevelState *level, int subject)
{
    uint32_t i = timer_index(level, subject);
    return i < level->timer_count ? &level->internal.timers[i] : NULL;
}

bool sure_timer_set(SureLevelState *level, int subject, uint16_t ticks)
{
    SURE_ASSERT(ticks > 0);
    struct SureTimer *timers = level->internal.timers;
    struct SureTimer *timer = find_timer(level, subject);
    if (!timer) {
        if (level->timer_count >= SURE_MAX_TIMERS) {
            return false;
        }
        timer = &timers[level->timer_count++];
        for (; timer > timers && timer[-1].subject > subject; timer--) {
            timer[0] = timer[-1];
        }
    }
    *timer = (struct SureTimer){(uint16_t)subject, ticks};
    return true;
}

bool sure_timer_start(Encounter *encounter, int subject, uint16_t ticks)
{
    if (!sure_timer_set(encounter_level(encounter), subject, ticks)) {
        encounter->result->things.out_of_timers = true;
        return false;
    }
    return true;
}

void sure_timer_stop(SureLevelState *level, int subject)
{
    struct SureTimer *timer = find_timer(level, subject);
    if (!timer) {
        return;
    }
    const struct SureTimer *last = &level->internal.timers[--level->timer_count];
    for (; timer < last; timer++) {
        timer[0] = timer[1];
    }
    *timer = (struct SureTimer){0, 0};
}

bool sure_timers_are_valid(const SureLevelState *level)
{
    const struct SureTimer *timers = level->internal.timers;
    bool valid = level->timer_count <= SURE_MAX_TIMERS;
    for (uint32_t i = 0; valid && i < level->timer_count; i++) {
        int subject = timers[i].subject;
        int limit = subject & TIMER_FLAG ? TIMER_FLAG + SURE_MAX_FLAGS : SURE_MAX_VANISHING_THINGS;
        valid =
            subject < limit && timers[i].ticks > 0 && (i == 0 || timers[i - 1].subject < subject);
    }
    return valid;
}

static void time_up(Encounter *encounter, int subject)
{
    SureLevelState *level = encounter_level(encounter);
    sure_timer_stop(level, subject);
    if (subject & TIMER_FLAG) {
        bit_set(&level->internal.flags, subject & ~TIMER_FLAG, false);
        return;
    }
    // A game that was started in another world may name a thing that has no timer here.
    const Item *item = numbered_thing(encounter->world, subject);
    TimeUpFn *rule = item ? sure_kind_at((int)item->thing->def.kind)->time_up : NULL;
    if (rule) {
        rule(encounter, item);
    }
}

void sure_timers_count_down(Encounter *encounter)
{
    SureLevelState *level = encounter_level(encounter);
    // Backward, since one that runs out is taken from its place, and may be started there again.
    for (uint32_t i = level->timer_count; i-- > 0;) {
        if (--level->internal.timers[i].ticks == 0) {
            time_up(encounter, level->internal.timers[i].subject);
        }
    }
}
