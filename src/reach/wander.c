#include "base/exact.h"

#include "reach/gap.h"
#include "reach/thing_keys.h"
#include "reach/wander.h"

#define STROLL_SECONDS 2

// Half of all inputs are held for up to the first of these, and half for up to the second.
#define SHORT_HOLD_SECONDS 0.12
#define LONG_HOLD_SECONDS 0.6

enum {
    MOST_CANDIDATES = 16, // spots, of which a stroll starts from the nearest to a goal
    RARE_BUTTON_ODDS = 6  // one input in this many has each button but the gait and jump
};

// A state that a stroll came to.
typedef struct Spot {
    uint64_t seed;   // of that stroll
    uint32_t parent; // the spot that it began at, or NONE
    uint32_t ticks;  // into it
    uint64_t total;  // ticks from the start
} Spot;

// The buttons of a stroll, which follow from its seed.
typedef struct Hand {
    uint64_t dice;
    unsigned held;
    int ticks_left;
} Hand;

static unsigned roll(uint64_t *dice, size_t sides)
{
    return (unsigned)(key_of_two(++*dice, 0) % sides);
}

static unsigned next_buttons(Hand *hand, const SurePlayDef *play)
{
    static const unsigned ways[] = {0, SURE_BUTTON_LEFT, SURE_BUTTON_LEFT, SURE_BUTTON_RIGHT,
                                    SURE_BUTTON_RIGHT};
    if (hand->ticks_left-- > 0) {
        return hand->held;
    }
    hand->held = ways[roll(&hand->dice, sizeof ways / sizeof *ways)];
    for (unsigned bit = 1; bit <= play->buttons; bit <<= 1) {
        bool is_common = bit & (SURE_BUTTON_JUMP | SURE_BUTTON_SPRINT);
        hand->held |= roll(&hand->dice, is_common ? 2 : RARE_BUTTON_ODDS) == 0
                          ? bit & ~(unsigned)STEERING
                          : 0;
    }
    hand->held &= play->buttons;
    double longest = roll(&hand->dice, 2) ? SHORT_HOLD_SECONDS : LONG_HOLD_SECONDS;
    hand->ticks_left = (int)roll(&hand->dice, (size_t)ticks_in(play, longest));
    return hand->held;
}

static size_t spot_size(const Wander *wander)
{
    return sizeof(Spot) + wander->problem->layout.packed_size;
}

static Spot *spot_at(const Wander *wander, size_t index)
{
    SURE_ASSERT(index < wander->spots.count);
    return (Spot *)((char *)wander->spots.items + index * spot_size(wander));
}

static Key place_of(const Problem *problem, const SureGame *state)
{
    const SureCharacter *hero = &state->hero;
    Key key = square_key(problem, hero->mover.position);
    key = key_add(key, key_of_two(hero->dashes_used, hero->air_jumps_used) + has_footing(state));
    key = key_add(key, own_velocity(hero).y < 0);
    return key_add(key, sure_progress_key(problem, state));
}

// Keeps the state as a spot if it is the first at its place.
static bool note_spot(Wander *wander, Spot spot)
{
    Key place = place_of(wander->problem, &wander->state.game);
    if (table_find(&wander->places, place) != NONE) {
        return true;
    }
    Spot *added = sure_list_add(&wander->spots, wander->memory, spot_size(wander));
    if (added) {
        *added = spot;
        state_pack(&wander->problem->layout, (Packed *)(added + 1), &wander->state.game);
    }
    return added && sure_keytable_add(&wander->places, wander->memory, place, 0);
}

bool sure_wander_begin(Wander *wander, const Problem *problem, Memory *memory,
                       const SureGame *start, const SureTarget *targets, int target_count)
{
    *wander = (Wander){.problem = problem,
                       .memory = memory,
                       .targets = targets,
                       .missing = sure_memory_allocate(memory, (size_t)target_count, sizeof(bool)),
                       .target_count = target_count};
    memcpy(&wander->state, start, problem->state_size);
    return wander->missing && note_spot(wander, (Spot){.parent = NONE});
}

static double gap_to_a_goal(const Wander *wander, const Spot *spot)
{
    SureRect feet = point_rect(packed_hero((const Packed *)(spot + 1))->mover.position);
    double least = HUGE_VAL;
    for (int i = 0; i < wander->target_count; i++) {
        if (wander->missing[i]) {
            least = smaller(least, rect_gap(feet, wander->targets[i].area));
        }
    }
    return least;
}

static uint32_t choose_spot(Wander *wander)
{
    uint32_t chosen = roll(&wander->dice, wander->spots.count);
    for (unsigned left = roll(&wander->dice, 2) ? roll(&wander->dice, MOST_CANDIDATES) : 0;
         left > 0; left--) {
        uint32_t other = roll(&wander->dice, wander->spots.count);
        if (gap_to_a_goal(wander, spot_at(wander, other)) <
            gap_to_a_goal(wander, spot_at(wander, chosen))) {
            chosen = other;
        }
    }
    return chosen;
}

static bool write_route(const Wander *wander, const Spot *last, Route *route)
{
    if (!sure_list_reserve(&route->buttons, wander->memory, last->total, sizeof(SureButtons))) {
        return false;
    }
    route->buttons.count = last->total;
    route->score = TOUCHED;
    route->position = wander->state.game.hero.mover.position;
    for (const Spot *spot = last; spot->parent != NONE; spot = spot_at(wander, spot->parent)) {
        SureButtons *buttons = (SureButtons *)route->buttons.items + (spot->total - spot->ticks);
        Hand hand = {.dice = spot->seed};
        for (uint32_t tick = 0; tick < spot->ticks; tick++) {
            buttons[tick] =
                (SureButtons){.held = (uint16_t)next_buttons(&hand, &wander->problem->play)};
        }
    }
    return true;
}

static int goal_touched(const Wander *wander, const SureStepResult *result)
{
    for (int i = 0; i < wander->target_count; i++) {
        if (wander->missing[i] && sure_score_in_order(wander->problem, &wander->targets[i],
                                                      &wander->state.game, result) == TOUCHED) {
            return i;
        }
    }
    return -1;
}

bool sure_wander_stroll(Wander *wander, int *target, Route *route)
{
    const Problem *problem = wander->problem;
    SureGame *state = &wander->state.game;
    uint32_t from = choose_spot(wander);
    state_unpack(&problem->layout, state, (const Packed *)(spot_at(wander, from) + 1));
    Spot spot = {key_of_two(wander->dice, 1), from, 0, spot_at(wander, from)->total};
    Hand hand = {.dice = spot.seed};
    *target = -1;
    for (int left = ticks_in(&problem->play, STROLL_SECONDS); left > 0; left--) {
        SureStepResult result;
        problem_step(problem, state, next_buttons(&hand, &problem->play), &result);
        wander->steps++;
        spot.ticks++;
        spot.total++;
        *target = goal_touched(wander, &result);
        if (*target >= 0) {
            wander->missing[*target] = false;
            return write_route(wander, &spot, route);
        }
        if (!rect_holds(problem->area, state->hero.mover.position)) {
            break;
        }
        if (!note_spot(wander, spot)) {
            return false;
        }
        if (result.events & SURE_EVENT_RESPAWN) {
            break;
        }
    }
    return true;
}

void sure_wander_free(Wander *wander)
{
    if (wander->memory) {
        sure_list_free(&wander->spots, wander->memory, spot_size(wander));
        sure_keytable_free(&wander->places, wander->memory);
        sure_memory_release(wander->memory, wander->missing, (size_t)wander->target_count,
                            sizeof(bool));
    }
    wander->memory = NULL;
}
