// To a crate, every switch is a plate: its flag is set for as long as a crate is in it. When the
// last one leaves, the flag is cleared, or a timed switch starts to run.
#include "base/exact.h"

#include "mechanics/crates.h"
#include "mechanics/kinds.h"
#include "world/scan.h"

// The switches that crates are in.
typedef struct Pressed {
    const SureWorld *view;
    Shell shell; // of the crate that is being looked at
    SureVec2 center;
    uint64_t flags;
    const Item *switches[SURE_MAX_FLAGS]; // the one that stands for each of those flags
} Pressed;

static void note_switch(const Piece *piece, void *context)
{
    Pressed *pressed = context;
    const Item *item = world_item(pressed->view, piece->source.id);
    const Thing *thing = item->thing;
    if (!thing || thing->def.kind != SURE_THING_SWITCH || thing->sets == FLAG_NONE ||
        !sure_piece_overlaps(piece, &pressed->shell, pressed->center, 1)) {
        return;
    }
    if (!bit_is_set(&pressed->flags, thing->sets) || item < pressed->switches[thing->sets]) {
        pressed->switches[thing->sets] = item;
    }
    bit_set(&pressed->flags, thing->sets, true);
}

// Looks under the crates whose bits are in `which`.
static void find_pressed(Pressed *pressed, const SureWorld *view, SureTick tick,
                         const SureCrates *crates, unsigned which)
{
    pressed->view = view;
    pressed->flags = 0;
    for (int i = 0; which >> i; i++) {
        if (which & crate_bit(i)) {
            Bounds box = crate_box(crates, view, i);
            pressed->shell = shell_make(vec_scale(vec_sub(box.max, box.min), 0.5), 0);
            pressed->center = box_middle(box);
            PieceSearch search = {view, tick, {UINT32_MAX, SURE_ROLE_BIT(SURE_ROLE_ZONE)}, box};
            sure_find_pieces(&search, note_switch, pressed);
        }
    }
}

static void release_switches(SureGame *game, const SureWorld *view, const SureCrates *before,
                             uint64_t released)
{
    Pressed was = {.flags = 0};
    if (before) {
        find_pressed(&was, view, game->tick - 1, before, crates_present(before, view));
    }
    for (int flag = 0; flag < SURE_MAX_FLAGS; flag++) {
        if (bit_is_set(&released, flag)) {
            uint16_t time = bit_is_set(&was.flags, flag) ? was.switches[flag]->thing->time : 0;
            bool runs = time > 0 && sure_timer_set(&game->level, TIMER_FLAG | flag, time);
            bit_set(&game->level.internal.flags, flag, runs);
        }
    }
}

static void press_switches(SureGame *game, const Pressed *now, SureStepResult *result)
{
    Encounter encounter = {.game = game, .world = now->view, .result = result};
    uint64_t fresh = now->flags & ~game->crates.held;
    for (int flag = 0; fresh && flag < SURE_MAX_FLAGS; flag++) {
        if (bit_is_set(&fresh, flag)) {
            sure_timer_stop(&game->level, TIMER_FLAG | flag);
            if (result) {
                sure_report_happening(&encounter, now->switches[flag], SURE_THING_EVENT_SWITCH);
            }
        }
    }
    game->level.internal.flags |= now->flags;
}

void sure_crates_hold_switches(SureGame *game, const SureWorld *world, const SureCrates *before,
                               SureStepResult *result)
{
    if (world->roster->flag_count == 0) {
        return;
    }
    SureCrates *crates = &game->crates;
    SureWorld view;
    view_level(&view, world, &game->level);
    unsigned which = crates_present(crates, world);
    if (before && !crates->held) {
        which &= ~(crates_asleep(before, world) & crates->asleep); // they held nothing, and stay
    }
    Pressed now = {.flags = 0};
    find_pressed(&now, &view, game->tick, crates, which);
    if (crates->held & ~now.flags) {
        release_switches(game, &view, before, crates->held & ~now.flags);
    }
    press_switches(game, &now, result);
    crates->held = now.flags;
}
