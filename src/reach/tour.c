#include "base/exact.h"

#include "reach/crate_keys.h"
#include "reach/thing_keys.h"
#include "reach/tour.h"

// A tour gives up after this many dead ends. A vague one rules out little, so a level whose pickups
// cannot all be had could make one for each subset of them.
#define MAX_DEAD_ENDS 256
#define MAX_VAGUE_ENDS 8

typedef struct Stop {
    uint64_t ticks; // from the start
} Stop;

typedef struct DeadEnd {
    Table places;
    Wants lost;
    bool is_vague; // it is dead only for a hero who wants all of `lost`, and not just one
} DeadEnd;

static size_t stop_size(const Tour *tour)
{
    return sizeof(Stop) + tour->problem->layout.packed_size;
}

static Stop *stop_at(const Tour *tour, const Chain *chain, size_t index)
{
    SURE_ASSERT(index < chain->stops.count);
    return (Stop *)((char *)chain->stops.items + index * stop_size(tour));
}

static const SureGame *state_at(Tour *tour, const Chain *chain, size_t index)
{
    state_unpack(&tour->problem->layout, &tour->at.game,
                 (const Packed *)(stop_at(tour, chain, index) + 1));
    return &tour->at.game;
}

const SureGame *sure_tour_last(Tour *tour, const Chain *chain)
{
    return state_at(tour, chain, chain->stops.count - 1);
}

static bool add_stop(Tour *tour, const SureGame *state)
{
    Stop *stop = sure_list_add(&tour->chain.stops, tour->memory, stop_size(tour));
    if (stop) {
        stop->ticks = tour->chain.buttons.count;
        state_pack(&tour->problem->layout, (Packed *)(stop + 1), state);
    }
    return stop != NULL;
}

static bool copy_chain(Tour *tour, Chain *to, const Chain *from)
{
    // Both have their room first, so that a failure leaves `to` whole.
    return sure_list_reserve(&to->buttons, tour->memory, from->buttons.count,
                             sizeof(SureButtons)) &&
           sure_list_copy(&to->stops, &from->stops, tour->memory, stop_size(tour)) &&
           sure_list_copy(&to->buttons, &from->buttons, tour->memory, sizeof(SureButtons));
}

static void forget_dead_ends(Tour *tour)
{
    DeadEnd *ends = tour->dead_ends.items;
    for (size_t i = 0; i < tour->dead_ends.count; i++) {
        sure_keytable_free(&ends[i].places, tour->memory);
    }
    sure_list_free(&tour->dead_ends, tour->memory, sizeof(DeadEnd));
    tour->vague_ends = 0;
}

bool sure_tour_begin(Tour *tour, const Problem *problem, Memory *memory, const SureGame *start)
{
    tour->problem = problem;
    tour->memory = memory;
    tour->wanted = problem->inventory.pickups;
    memcpy(&tour->at, start, problem->state_size);
    forget_dead_ends(tour);
    if (tour->best.stops.count > 0) {
        return copy_chain(tour, &tour->chain, &tour->best);
    }
    return add_stop(tour, start);
}

// Where a hero stands, with all else that decides where it can get to.
static Key place_key(const Tour *tour, const SureGame *state)
{
    Key key = key_add(square_key(tour->problem, state->hero.mover.position),
                      square_key(tour->problem, state->respawn) + 1);
    key = key_add(key, sure_progress_key(tour->problem, state));
    key += sure_cornered_key(tour->problem, state, UINT16_MAX, HUGE_VAL);
    return key_add(key, (uint64_t)lasting_gone(&tour->problem->inventory, state));
}

static Wants wants_of(const Tour *tour, const SureGame *state)
{
    const Inventory *inventory = &tour->problem->inventory;
    Wants wants = {.goal = true};
    for (int i = 0; i < inventory->word_count; i++) {
        wants.pickups.words[i] = tour->wanted.words[i] & ~state->level.internal.gone[i];
    }
    return wants;
}

// Leaves in `wants` what is also in `other`, and returns how many that is.
static int keep_common(const Tour *tour, Wants *wants, const Wants *other)
{
    wants->goal = wants->goal && other->goal;
    int count = wants->goal;
    for (int i = 0; i < tour->problem->inventory.word_count; i++) {
        wants->pickups.words[i] &= other->pickups.words[i];
        count += count_bits(wants->pickups.words[i]);
    }
    return count;
}

// Whether a state is in a dead end. If so, `lost` is what it is known to want in vain.
static bool is_dead(const Tour *tour, const SureGame *state, Wants *lost)
{
    const DeadEnd *ends = tour->dead_ends.items;
    Key place = place_key(tour, state);
    for (size_t i = 0; i < tour->dead_ends.count; i++) {
        if (table_find(&ends[i].places, place) == NONE) {
            continue;
        }
        *lost = wants_of(tour, state);
        int count = keep_common(tour, lost, &ends[i].lost);
        if (!ends[i].is_vague && count > 0) {
            return true;
        }
        if (ends[i].is_vague &&
            memcmp(&lost->pickups, &ends[i].lost.pickups, sizeof(ThingSet)) == 0) {
            *lost = (Wants){0};
            return true;
        }
    }
    return false;
}

static Verdict judge(void *context, const SureGame *state)
{
    Tour *tour = context;
    Wants lost;
    if (is_dead(tour, state, &lost)) {
        keep_common(tour, &tour->lost, &lost);
        tour->pruned = true;
        return VERDICT_DROP;
    }
    if (state->level.pickups > tour->at.game.level.pickups) {
        return VERDICT_ARRIVE;
    }
    Key place = place_key(tour, state);
    if (table_find(&tour->seen, place) == NONE) {
        tour->failed |= !sure_keytable_add(&tour->seen, tour->memory, place, 0);
    }
    return VERDICT_GO_ON;
}

void sure_tour_next_leg(Tour *tour, SearchDef *def)
{
    sure_keytable_free(&tour->seen, tour->memory);
    def->start = sure_tour_last(tour, &tour->chain);
    def->before = &tour->chain.buttons;
    def->judge = judge;
    def->judge_context = tour;
    def->collects = has_all_pickups(&tour->problem->inventory, def->start) ? NULL : &tour->wanted;
    tour->lost = wants_of(tour, def->start);
    tour->pruned = false;
}

// Ends a tour that has all that it still wants, when that is not all that there is.
static bool end_if_short(Tour *tour)
{
    const SureGame *last = sure_tour_last(tour, &tour->chain);
    Wants wants = wants_of(tour, last);
    if (has_all_pickups(&tour->problem->inventory, last) ||
        keep_common(tour, &wants, &(Wants){tour->wanted, false}) > 0) {
        return true;
    }
    bool ok = sure_tour_keep_best(tour);
    tour->chain.stops.count = 0;
    return ok;
}

bool sure_tour_advance(Tour *tour, const Search *leg)
{
    const OpenNode *arrival = paged_at(&leg->opens, leg->arrival);
    state_unpack(&tour->problem->layout, &tour->at.game, open_packed(arrival));
    size_t ticks = tour->chain.buttons.count;
    if (sure_search_buttons(leg, &arrival->link, &tour->chain.buttons) &&
        add_stop(tour, &tour->at.game)) {
        return !tour->failed && end_if_short(tour);
    }
    tour->chain.buttons.count = ticks;
    return false;
}

static bool add_dead_end(Tour *tour)
{
    DeadEnd *end = sure_list_add(&tour->dead_ends, tour->memory, sizeof *end);
    if (!end) {
        return false;
    }
    const SureGame *last = sure_tour_last(tour, &tour->chain);
    Wants wants = wants_of(tour, last);
    // A goal that is not there yet was not looked for.
    tour->lost.goal &= tour->pruned || has_all_pickups(&tour->problem->inventory, last);
    bool is_vague = keep_common(tour, &tour->lost, &wants) == 0;
    *end = (DeadEnd){tour->seen, is_vague ? wants : tour->lost, is_vague};
    tour->seen = (Table){0};
    tour->vague_ends += is_vague;
    return true;
}

// Takes the stops that are in dead ends off the chain. `lost` is what the last of them lacked.
static void leave_dead_ends(Tour *tour, Wants *lost)
{
    Chain *chain = &tour->chain;
    while (chain->stops.count > 0 && is_dead(tour, sure_tour_last(tour, chain), lost)) {
        chain->stops.count--;
    }
    if (chain->stops.count > 0) {
        chain->buttons.count = (size_t)stop_at(tour, chain, chain->stops.count - 1)->ticks;
    }
}

// Stops wanting some pickups, and returns whether there were any.
static bool do_without(Tour *tour, const ThingSet *pickups)
{
    uint64_t any = 0;
    for (int i = 0; i < tour->problem->inventory.word_count; i++) {
        any |= tour->wanted.words[i] & pickups->words[i];
        tour->wanted.words[i] &= ~pickups->words[i];
    }
    return any != 0;
}

bool sure_tour_retreat(Tour *tour)
{
    if (tour->failed || !sure_tour_keep_best(tour) || !add_dead_end(tour)) {
        return false;
    }
    if (tour->dead_ends.count == MAX_DEAD_ENDS || tour->vague_ends == MAX_VAGUE_ENDS) {
        tour->chain.stops.count = 0;
        return true;
    }
    Wants lost = tour->lost;
    tour->chain.stops.count--;
    leave_dead_ends(tour, &lost);
    while (tour_has_failed(tour) && do_without(tour, &lost.pickups)) {
        if (!copy_chain(tour, &tour->chain, &tour->best)) {
            return false;
        }
        leave_dead_ends(tour, &lost);
    }
    return tour_has_failed(tour) || end_if_short(tour);
}

bool sure_tour_keep_best(Tour *tour)
{
    if (tour_has_failed(tour)) {
        return true;
    }
    uint32_t pickups = sure_tour_last(tour, &tour->chain)->level.pickups;
    return (tour->best.stops.count > 0 &&
            sure_tour_last(tour, &tour->best)->level.pickups > pickups) ||
           copy_chain(tour, &tour->best, &tour->chain);
}

bool sure_tour_is_complete(Tour *tour)
{
    return tour->best.stops.count > 0 &&
           has_all_pickups(&tour->problem->inventory, sure_tour_last(tour, &tour->best));
}

bool sure_tour_order(Tour *tour, List *order)
{
    const Inventory *inventory = &tour->problem->inventory;
    if (!sure_list_reserve(order, tour->memory, inventory->pickup_count, sizeof(uint16_t))) {
        return false;
    }
    order->count = 0;
    ThingSet left = inventory->pickups;
    for (size_t i = 0; i < tour->best.stops.count; i++) {
        const uint64_t *gone = state_at(tour, &tour->best, i)->level.internal.gone;
        for (int number = 0; number < 64 * inventory->word_count; number++) {
            if (bit_is_set(left.words, number) && bit_is_set(gone, number)) {
                bit_set(left.words, number, false);
                ((uint16_t *)order->items)[order->count++] = (uint16_t)number;
            }
        }
    }
    return true;
}

bool sure_tour_find_stops(Tour *tour, const PagedArray *stands, Queue *nodes)
{
    Table needs = {0}; // for the square of each stop
    bool ok = true;
    uint32_t before = 0; // the pickups at the stop before
    for (size_t i = 0; ok && i < tour->best.stops.count; i++) {
        const SureGame *state = state_at(tour, &tour->best, i);
        Key square = square_key(tour->problem, state->hero.mover.position);
        ok = table_find(&needs, square) != NONE ||
             sure_keytable_add(&needs, tour->memory, square, before);
        before = state->level.pickups;
    }
    for (uint32_t i = 0; ok && i < stands->count; i++) {
        const Stand *stand = paged_at(stands, i);
        uint32_t need = table_find(&needs, square_key(tour->problem, stand->position));
        ok = need == NONE || sure_queue_push(nodes, tour->memory, stand->node, need);
    }
    sure_keytable_free(&needs, tour->memory);
    return ok;
}

static void free_chain(Tour *tour, Chain *chain)
{
    sure_list_free(&chain->stops, tour->memory, stop_size(tour));
    sure_list_free(&chain->buttons, tour->memory, sizeof(SureButtons));
}

void sure_tour_free(Tour *tour)
{
    if (tour->memory) {
        forget_dead_ends(tour);
        sure_keytable_free(&tour->seen, tour->memory);
        free_chain(tour, &tour->chain);
        free_chain(tour, &tour->best);
    }
}
