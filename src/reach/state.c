#include "base/exact.h"

#include "base/assert.h"
#include "reach/state.h"
#include "world/store.h"

#define LEVEL_OFFSET(member) offsetof(SureGame, level.internal.member)
#define LEVEL_SIZE(member) sizeof(((SureGame *)0)->level.internal.member)

_Static_assert(offsetof(SureGame, hero) == 0, "the hero comes first");
_Static_assert(LEVEL_OFFSET(timers) < LEVEL_OFFSET(gone), "the spans are added in this order");

static void add_span(Layout *layout, size_t from, size_t to)
{
    if (from == to) {
        return;
    }
    Span *last = &layout->spans[layout->span_count > 0 ? layout->span_count - 1 : 0];
    if (last->offset + last->size == from) {
        last->size += to - from;
    } else {
        SURE_ASSERT(layout->span_count < MAX_SPANS);
        layout->spans[layout->span_count++] = (Span){from, to - from};
    }
    layout->packed_size += to - from;
}

// The most timers that can run at once in a world.
static size_t most_timers(const SureWorld *world)
{
    size_t count = 0;
    for (size_t i = 0; i < world->item_count && count < SURE_MAX_TIMERS; i++) {
        const Thing *thing = world->items[i].thing;
        count += thing && (thing->time > 0 || thing->delay > 0);
    }
    return count;
}

// All of a level's state but the ends of its two long arrays.
static void add_level(Layout *layout, const SureWorld *world)
{
    size_t timers = most_timers(world) * sizeof(struct SureTimer);
    size_t gone = ((size_t)world->roster->going_count + 63) / 64 * sizeof(uint64_t);
    add_span(layout, offsetof(SureGame, level), LEVEL_OFFSET(timers) + timers);
    add_span(layout, LEVEL_OFFSET(timers) + LEVEL_SIZE(timers), LEVEL_OFFSET(gone) + gone);
    add_span(layout, LEVEL_OFFSET(gone) + LEVEL_SIZE(gone), offsetof(SureGame, crates));
}

static void add_crates(Layout *layout, size_t count)
{
    size_t size = count * sizeof(SureVec2);
    add_span(layout, offsetof(SureGame, crates.offset), offsetof(SureGame, crates.offset) + size);
    add_span(layout, offsetof(SureGame, crates.velocity),
             offsetof(SureGame, crates.velocity) + size);
    add_span(layout, offsetof(SureGame, crates.held), sizeof(SureGame));
}

Layout sure_state_layout(const SurePlayDef *play)
{
    const size_t word = sizeof(uint64_t);
    Layout layout = {.packed_size = HEAD_SIZE};
    if (play->game.rule || play->step) {
        add_span(&layout, HEAD_SIZE, offsetof(SureGame, level));
    }
    const Roster *roster = play->game.world->roster;
    if (roster) {
        add_level(&layout, play->game.world);
    }
    if (roster && roster->crate_count > 0) {
        add_crates(&layout, (size_t)roster->crate_count);
    }
    add_span(&layout, sizeof(SureGame), play_state_size(play));
    layout.packed_size = (layout.packed_size + word - 1) / word * word;
    return layout;
}

void sure_layout_add_word(Layout *layout, size_t offset)
{
    add_span(layout, offset, offset + sizeof(uint64_t));
}

void sure_state_load(const SurePlayDef *play, State *state, const SureGame *game, const void *extra)
{
    state->game = *game;
    memset(state->extra, 0, play_state_size(play) - sizeof *game);
    if (extra) {
        memcpy(state->extra, extra, play->extra_size);
    }
}
