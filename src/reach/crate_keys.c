#include "base/exact.h"

#include "mechanics/crates.h"
#include "reach/crate_keys.h"

// A crate is beside the hero within the first of these many units. One that has moved counts within
// the second, and one that is parked within the third.
#define BESIDE_UNITS 8
#define MOVED_UNITS 64
#define PARKED_UNITS 320

// Away from the hero, a crate's place along its floor is rounded to this many units; and one that
// is parked only by having dropped, to the second.
#define MOVED_CELL_UNITS 24
#define DROPPED_CELL_UNITS 128

// A crate is cornered by what is within this many px of the middle half of its side.
#define CORNER_GAP 0.25

enum {
    SOLIDS_LOOKED_AT = 4
};

// The two nearest of some crates, each as a key of where it is.
typedef struct Nearest {
    int count;
    double gaps[2];
    Key keys[2];
} Nearest;

static void offer(Nearest *nearest, double gap, Key key)
{
    int at = nearest->count;
    if (at > 0 && gap < nearest->gaps[0]) {
        nearest->gaps[1] = nearest->gaps[0];
        nearest->keys[1] = nearest->keys[0];
        at = 0;
    } else if (at == 2) {
        at -= gap < nearest->gaps[1];
    }
    if (at < 2) {
        nearest->gaps[at] = gap;
        nearest->keys[at] = key;
    }
    nearest->count = min_int(nearest->count + 1, 2);
}

static SureRect crate_rect(const Problem *problem, const SureGame *state, int crate)
{
    return bounds_to_rect(crate_box(&state->crates, problem->play.game.world, crate));
}

static double gap_to(const Problem *problem, const SureGame *state, SureRect crate)
{
    return rect_gap(standing_rect(problem->play.game.rules, &state->hero), crate);
}

// Its corner is rounded to the nearest, since floors and walls tend to lie on the edges of cells.
static Key spot_key(SureRect crate, double width, double height)
{
    return key_of_two((uint64_t)cell_of(crate.x / width + 0.5),
                      (uint64_t)cell_of(crate.y / height + 0.5));
}

// Whether a crate is against the level's own solids. It can then be pushed only further in.
static bool is_cornered(const Problem *problem, const SureGame *state, SureRect crate)
{
    SureRect sides = {crate.x - CORNER_GAP, crate.y + crate.height / 4,
                      crate.width + 2 * CORNER_GAP, crate.height / 2};
    SureFilter solids = {UINT32_MAX, SURE_ROLE_BIT(SURE_ROLE_SOLID)};
    SureOverlap found[SOLIDS_LOOKED_AT];
    SureWorld view;
    view_level(&view, problem->play.game.world, &state->level);
    int count = sure_world_overlap_rect(&view, state->tick, sides, solids, found, SOLIDS_LOOKED_AT);
    for (int i = 0; i < min_int(count, SOLIDS_LOOKED_AT); i++) {
        // This view has the crates where they were placed.
        if (!is_crate(problem, found[i].piece.id)) {
            return true;
        }
    }
    return false;
}

// Where a crate that has moved is parked, or 0 when it is not.
static Key parked_key(const Problem *problem, const SureGame *state, int crate, SureRect rect)
{
    double unit = problem->unit;
    if (state->crates.velocity[crate].y != 0) {
        return 0;
    }
    if (is_cornered(problem, state, rect)) {
        return spot_key(rect, BESIDE_UNITS * unit, BESIDE_UNITS * unit);
    }
    if (state->crates.offset[crate].y < rect.height / 2) {
        return 0;
    }
    return spot_key(rect, DROPPED_CELL_UNITS * unit, BESIDE_UNITS * unit) + 1;
}

// The crates round a hero.
typedef struct Yard {
    Nearest beside, moved, parked; // a crate that is beside it is in neither of the others
} Yard;

static Yard survey_yard(const Problem *problem, const Resolution *resolution, const SureGame *state)
{
    Yard yard = {0};
    SureRect body = standing_rect(problem->play.game.rules, &state->hero);
    double unit = problem->unit;
    unsigned present = crates_present(&state->crates, problem->play.game.world);
    for (int i = 0; present >> i; i++) {
        SureRect rect = crate_rect(problem, state, i);
        double gap = rect_gap(body, rect);
        if (!(present & crate_bit(i)) || gap > PARKED_UNITS * unit) {
            continue;
        }
        bool has_moved = state->crates.offset[i].x != 0;
        Key parked = has_moved ? parked_key(problem, state, i, rect) : 0;
        if (gap <= BESIDE_UNITS * unit) {
            double cell = resolution->crate_cell;
            // A cell can hold a hero on either side of a crate.
            bool is_to_the_right = rect.x + rect.width / 2 > body.x + body.width / 2;
            offer(&yard.beside, gap, key_add(spot_key(rect, cell, cell), parked + is_to_the_right));
        } else if (parked) {
            offer(&yard.parked, gap, parked);
        } else if (has_moved && resolution->effort > 0 && gap <= MOVED_UNITS * unit) {
            offer(&yard.moved, gap,
                  spot_key(rect, MOVED_CELL_UNITS * unit, MOVED_CELL_UNITS * unit));
        }
    }
    return yard;
}

// In the air, plain flights carry the crates' places from one footing to the next. The finer passes
// let any flight carry that of a parked crate.
void sure_add_crate_keys(Keys *keys, const Problem *problem, const Resolution *resolution,
                         const SureGame *state, Key shared)
{
    Yard yard = survey_yard(problem, resolution, state);
    if (yard.beside.count + yard.moved.count + yard.parked.count == 0) {
        return;
    }
    bool is_ready = is_ready_to_depart(problem, state);
    Key hero = sure_rough_key(problem, &resolution->among_crates, &state->hero, shared);
    Key at_hand = 0;
    if (yard.beside.count > 0) {
        at_hand = yard.beside.keys[0] + yard.beside.keys[1];
    } else if (yard.moved.count > 0 && is_ready) {
        at_hand = yard.moved.keys[0];
    }
    if (at_hand) {
        add_timed_key(keys, key_add(hero, at_hand));
    }
    if (yard.parked.count == 0) {
        return;
    }
    Key parked = key_add(hero, yard.parked.keys[0]);
    if (is_ready || resolution->effort > 0) {
        add_timed_key(keys, parked);
    }
    if (yard.beside.count > 0) {
        add_timed_key(keys, key_add(parked, yard.beside.keys[0]));
    }
    if (yard.parked.count == 2 && is_ready && resolution->effort > 0) {
        add_timed_key(keys, key_add(hero, yard.parked.keys[0] + yard.parked.keys[1]));
    }
}

Key sure_cornered_key(const Problem *problem, const SureGame *state, unsigned which, double range)
{
    double cell = BESIDE_UNITS * problem->unit;
    Key key = 0;
    which &= crates_present(&state->crates, problem->play.game.world);
    for (int i = 0; which >> i; i++) {
        if (!(which & crate_bit(i)) || state->crates.offset[i].x == 0) {
            continue;
        }
        SureRect rect = crate_rect(problem, state, i);
        if (gap_to(problem, state, rect) <= range && is_cornered(problem, state, rect)) {
            key += spot_key(rect, cell, cell);
        }
    }
    return key;
}

Key sure_needed_crates_key(const Problem *problem, const SureGame *state)
{
    return sure_cornered_key(problem, state, problem->needed_crates, PARKED_UNITS * problem->unit);
}

bool sure_crates_stir(const Problem *problem, const SureGame *before, const SureGame *after)
{
    for (int i = 0; i < problem->inventory.crate_count; i++) {
        if (!vec_equal(before->crates.offset[i], after->crates.offset[i]) &&
            gap_to(problem, after, crate_rect(problem, after, i)) <= PARKED_UNITS * problem->unit) {
            return true;
        }
    }
    return false;
}

unsigned sure_crates_shifted(const Problem *problem, const SureGame *state)
{
    unsigned shifted = 0;
    for (int i = 0; i < problem->inventory.crate_count; i++) {
        if (fabs(state->crates.offset[i].x) > crate_rect(problem, state, i).width) {
            shifted |= crate_bit(i);
        }
    }
    return shifted;
}
