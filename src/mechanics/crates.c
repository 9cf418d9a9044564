#include "base/exact.h"

#include "mechanics/crates.h"
#include "world/items.h"

// The sizes that a body can have, in px.
#define CRATE_LEAST_SIZE 0.1
#define CRATE_MOST_SIZE 1e5

SureBody sure_crate_body(const SureWorld *world, int crate)
{
    SureRect box = crate_item(world, crate)->outline.geometry.box;
    SureBodyDef def = sure_body_def_default();
    def.shape = SURE_BODY_BOX;
    def.width = real_clamp(box.width, CRATE_LEAST_SIZE, CRATE_MOST_SIZE);
    def.height = real_clamp(box.height, CRATE_LEAST_SIZE, CRATE_MOST_SIZE);
    def.crush_escape = 0;
    SureBody body;
    bool prepared = sure_body_prepare(&body, &def, world->tick_rate, NULL);
    SURE_ASSERT(prepared);
    return body;
}

void sure_view_crates(SureWorld *view, const SureCrates *crates, Guest room[SURE_MAX_CRATES])
{
    int count = world_crates(view);
    for (int i = 0; i < count; i++) {
        const Item *own = crate_item(view, i);
        room[i].slot = view->roster->crates[i];
        room[i].item = guest_box(&own->surface, own->outline.bounds, 0, crates->offset[i],
                                 vec_make(0, 0), view->situation.tick);
        room[i].item.thing = own->thing;
        room[i].item.generation = own->generation;
    }
    view->situation.guests = room;
    view->situation.guest_count = count;
}

bool sure_crates_keep_away(const SureCrates *crates, const SureWorld *view, const Item *item)
{
    unsigned present = crates_present(crates, view);
    if (item->thing->crate != NO_NUMBER) {
        return !(present & crate_bit(item->thing->crate));
    }
    for (int i = 0; item->surface.role == SURE_ROLE_SOLID && present >> i; i++) {
        Bounds box = crate_box(crates, view, i);
        SureVec2 gaps = box_gaps(box, item->bounds);
        if ((present & crate_bit(i)) && gaps.x < 0 && gaps.y < 0) {
            SureBody body = sure_crate_body(view, i);
            if (sure_item_waits_for(view, item, &body, box_feet(box), SURE_GRAVITY_DOWN)) {
                return true;
            }
        }
    }
    return false;
}

bool sure_is_away_in_game(const SureWorld *view, const Item *item)
{
    const SureGame *game = view->situation.bodies;
    return sure_crates_keep_away(&game->crates, view, item);
}

// ---- Coming and going

void sure_crate_remove(SureCrates *crates, int crate, uint16_t *why)
{
    crates->offset[crate] = crates->velocity[crate] = crates->moved[crate] = vec_make(0, 0);
    crates->asleep = 0; // any of them may have stood on it
    *why |= (uint16_t)crate_bit(crate);
}

static bool is_in_a_player(const Players *players, const Item *crate, Bounds box)
{
    BodyFigure figure = {box, 0};
    for (int i = 0; i < players->count; i++) {
        BodyFigure hero = hero_figure(&players->games[i].hero, players->defs[i].rules);
        if (meets_crate(&players->defs[i], crate) && figures_overlap(&figure, &hero)) {
            return true;
        }
    }
    return false;
}

// Brings in a crate that waits, if there is room at its place or a little way from there.
SURE_NOINLINE static void place_crate(SureGame *game, const Players *players, int crate)
{
    const SureWorld *world = players->defs->world;
    SureWorld view;
    Guest others[SURE_MAX_CRATES];
    view_level(&view, world, &game->level);
    view.situation.tick = game->tick;
    view.situation.is_away = sure_is_away_in_game;
    view.situation.bodies = game;
    sure_view_crates(&view, &game->crates, others);

    const Item *item = crate_item(world, crate);
    SureBody body = sure_crate_body(world, crate);
    SureVec2 home = box_feet(item->outline.bounds);
    SureMover mover;
    if (!sure_mover_init(&mover, &body, &view, game->tick, home)) {
        return;
    }
    SureVec2 offset = vec_sub(mover.position, home);
    if (!is_in_a_player(players, item, bounds_shift(item->outline.bounds, offset))) {
        game->crates.offset[crate] = offset;
        game->crates.waiting &= (uint16_t)~crate_bit(crate);
    }
}

// Whether a thing is there only at some times, or for some flags.
static bool comes_and_goes(const Thing *thing)
{
    return thing && (thing->can_go || thing->round > 0 || thing->while_set != FLAG_NONE ||
                     thing->until_set != FLAG_NONE);
}

// A crate that its flag or its clock takes away comes back where it was placed.
static void bring_and_take_crates(SureGame *game, const Players *players)
{
    const SureWorld *world = players->defs->world;
    SureCrates *crates = &game->crates;
    SureWorld view;
    view_level(&view, world, &game->level);
    for (int i = 0; i < world_crates(world); i++) {
        const Item *item = crate_item(world, i);
        bool waits = crates->waiting & crate_bit(i);
        bool is_due =
            !comes_and_goes(item->thing) || sure_thing_is_present(&view, item, game->tick);
        if (waits && is_due) {
            place_crate(game, players, i);
        } else if (!waits && !is_due) {
            crates->lost &= (uint16_t)~crate_bit(i);
            sure_crate_remove(crates, i, &crates->waiting);
        }
    }
}

void sure_crates_put_back(SureGame *game, const Players *players)
{
    const SureWorld *world = players->defs->world;
    if (world_crates(world) == 0) {
        return;
    }
    game->level.internal.flags &= ~game->crates.held;
    game->crates = (SureCrates){.waiting = (uint16_t)(crate_bit(world_crates(world)) - 1)};
    bring_and_take_crates(game, players);
    sure_crates_hold_switches(game, world, NULL, NULL);
}

// ---- Sleeping

static void note_disturbance(const Item *item, uint32_t slot, void *disturbed)
{
    (void)slot;
    SureRole role = item->surface.role;
    bool matters = role == SURE_ROLE_SOLID || role == SURE_ROLE_ONE_WAY ||
                   role == SURE_ROLE_LADDER ||
                   (item->thing && item->thing->def.kind == SURE_THING_SWITCH);
    if (!item->grid && matters && (item_moves(item) || comes_and_goes(item->thing))) {
        *(bool *)disturbed = true;
    }
}

// Whether nothing of the level that bears on a crate can ever change where it is.
static bool is_undisturbed(const SureCrates *crates, const SureWorld *world, int crate)
{
    Bounds area =
        bounds_grow(crate_box(crates, world, crate), vec_make(FIGURE_TOUCH, FIGURE_TOUCH));
    bool disturbed = comes_and_goes(crate_item(world, crate)->thing);
    each_item_near(world, &area, note_disturbance, &disturbed);
    return !disturbed;
}

static void put_to_sleep(SureCrates *crates, const SureWorld *world, unsigned resting)
{
    unsigned asleep = crates_asleep(crates, world) & resting;
    for (int i = 0; world_is_as_sealed(world) && resting >> i; i++) {
        if ((resting & ~asleep & crate_bit(i)) && is_undisturbed(crates, world, i)) {
            asleep |= crate_bit(i);
        }
    }
    crates->asleep = asleep;
    crates->slept_in = asleep ? world->sealed_hash : 0;
}

void sure_crates_end_tick(SureGame *game, const Players *players, const SureCrates *before,
                          unsigned resting, SureStepResult *result)
{
    const SureWorld *world = players->defs->world;
    SureCrates *crates = &game->crates;
    bring_and_take_crates(game, players);
    bool some_went = crates_present(before, world) & ~crates_present(crates, world);
    unsigned stayed = crates_present(before, world) & crates_present(crates, world);
    for (int i = 0; stayed >> i; i++) {
        if (stayed & crate_bit(i)) {
            crates->moved[i] = vec_sub(crates->offset[i], before->offset[i]);
        }
    }
    put_to_sleep(crates, world, some_went ? 0 : resting);
    sure_crates_hold_switches(game, world, before, result);
}

// ---- Edits and saved games

// The first crate of `to` that was placed where one of `from` was, and is not `taken`; or none.
static int crate_counterpart(const SureWorld *from, int crate, const SureWorld *to, unsigned taken)
{
    Bounds old = crate_item(from, crate)->outline.bounds;
    for (int i = 0; i < world_crates(to); i++) {
        Bounds box = crate_item(to, i)->outline.bounds;
        if (!(taken & crate_bit(i)) && vec_equal(box.min, old.min) && vec_equal(box.max, old.max)) {
            return i;
        }
    }
    return NO_NUMBER;
}

void sure_carry_crates_over(SureGame *game, const SureWorld *from, const SureWorld *to)
{
    SureCrates old = game->crates;
    SureCrates *crates = &game->crates;
    *crates = (SureCrates){.waiting = (uint16_t)(crate_bit(world_crates(to)) - 1)};
    unsigned taken = 0;
    for (int i = 0; i < world_crates(from); i++) {
        int same = crate_counterpart(from, i, to, taken);
        if (same == NO_NUMBER) {
            continue;
        }
        taken |= crate_bit(same);
        if (crates_present(&old, from) & crate_bit(i)) {
            crates->waiting &= (uint16_t)~crate_bit(same);
            crates->offset[same] = old.offset[i];
            crates->velocity[same] = old.velocity[i];
        } else if (old.lost & crate_bit(i)) {
            crates->waiting &= (uint16_t)~crate_bit(same);
            crates->lost |= (uint16_t)crate_bit(same);
        }
    }
    if (!from->roster || !to->roster) {
        return;
    }
    for (int i = 0; i < from->roster->flag_count; i++) {
        int flag = sure_roster_flag(to->roster, from->roster->flags[i]);
        if (flag != FLAG_NONE && bit_is_set(&old.held, i)) {
            bit_set(&crates->held, flag, true);
        }
    }
    sure_crates_hold_switches(game, to, NULL, NULL);
}

bool sure_crates_are_valid(const SureCrates *crates)
{
    bool valid = !(crates->lost & crates->waiting);
    for (int i = 0; valid && i < SURE_MAX_CRATES; i++) {
        SureVec2 velocity = crates->velocity[i];
        valid = vec_in_range(vec_scale(crates->offset[i], 0.5)) && vec_in_range(crates->moved[i]) &&
                real_max(fabs(velocity.x), fabs(velocity.y)) <= SURE_MAX_SPEED;
    }
    return valid;
}
