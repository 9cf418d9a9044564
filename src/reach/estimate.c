// The heuristic of a pass: weighted seconds from a state to where it should go next.
//
// Each setting of the flags has a distance field. A problem with no terrain has only a straight
// line to the nearest goal.
#include "base/exact.h"

#include "reach/field.h"
#include "reach/gap.h"
#include "reach/search.h"
#include "reach/thing_keys.h"

// Weighted A*: the time to run to a goal counts this many times over. That gives up the shortest
// route for a much smaller search.
#define HEURISTIC_WEIGHT 2.0
#define FIELD_WEIGHT 4.0

// A field knows little of gravity, so it is a better guide to a hero who roams.
#define ROAMING_FIELD_WEIGHT 8.0

// The queue has a bucket for each priority, so estimates are capped.
#define LONGEST_ESTIMATE 3600.0 // seconds

// The first field's estimates are raised by this many seconds, so that later ones can be lower.
#define HEADROOM 600.0

// Any further situation uses the field of the last.
#define MAX_GUIDES 96

// The field of one situation. Taking a key can make the way on look longer, so `offset` is chosen
// to put the first state of a situation at the front of the queue.
typedef struct Guide {
    Key situation;
    uint16_t *distances;
    double offset; // seconds
} Guide;

static bool is_wanted(const Search *search, int index)
{
    const SureTarget *target = &search->def.targets[index];
    return is_goal(target) && has_place(target) && search->best[index].score != TOUCHED;
}

static double straight_estimate(const Search *search, SureVec2 position)
{
    double nearest = HUGE_VAL;
    for (int i = 0; i < search->def.target_count; i++) {
        if (is_wanted(search, i)) {
            nearest = smaller(nearest, rect_gap(point_rect(position), search->def.targets[i].area));
        }
    }
    if (nearest == HUGE_VAL) {
        return 0;
    }
    return smaller(HEURISTIC_WEIGHT * larger(nearest, 0) / search->def.problem->run_speed,
                   LONGEST_ESTIMATE);
}

// `aims` has room for every target and every thing.
static size_t list_aims(const Search *search, const SureGame *state, Aim *aims)
{
    const Inventory *inventory = &search->def.problem->inventory;
    const SureTarget *via = next_via(search->def.problem, state);
    if (via) {
        *aims = (Aim){via->area, NULL};
        return 1;
    }
    size_t count = 0;
    for (size_t i = 0; is_leg(search) && i < inventory->things.count; i++) {
        const Listed *listed = listed_at(inventory, i);
        if (listed->thing->can_go &&
            bit_is_set(search->def.collects->words, listed->thing->number) &&
            !has_gone(search->def.start, listed->thing)) {
            aims[count++] = (Aim){listed->swept, listed->thing};
        }
    }
    for (int i = 0; !is_leg(search) && i < search->def.target_count; i++) {
        const SureTarget *target = &search->def.targets[i];
        if (is_wanted(search, i)) {
            const Listed *goal = sure_inventory_goal(inventory, target);
            aims[count++] = (Aim){target->area, goal ? goal->thing : NULL};
        }
    }
    return count;
}

static double field_estimate(const Search *search, const Guide *guide, const SureGame *state)
{
    const Problem *problem = search->def.problem;
    if (is_leg(search) && state->level.pickups > search->def.start->level.pickups) {
        return 0; // It has only to land.
    }
    const SureCharacter *hero = &state->hero;
    double height = sure_character_body(hero, problem->play.game.rules)->def.height;
    SureVec2 middle =
        vec_sub(hero->mover.position, vec_from_frame((SureVec2){0, height / 2}, hero->gravity));
    double px = sure_field_distance(&problem->terrain, guide->distances, middle);
    double weight = problem->roams ? ROAMING_FIELD_WEIGHT : FIELD_WEIGHT;
    return smaller(weight * px / problem->run_speed, LONGEST_ESTIMATE);
}

static bool may_have_more_guides(const Search *search)
{
    const Problem *problem = search->def.problem;
    return heeds_things(problem) || problem->vias.count > 0 || search->goals_left > 1;
}

static const Guide *add_guide(Search *search, const SureGame *state, double cost)
{
    const Problem *problem = search->def.problem;
    Memory *memory = search->def.memory;
    size_t room = problem->inventory.things.count + (size_t)search->def.target_count;
    Aim *aims = sure_memory_allocate(memory, room, sizeof *aims);
    Guide *guide = aims ? sure_list_add(&search->guides, memory, sizeof *guide) : NULL;
    if (guide) {
        *guide =
            (Guide){sure_progress_key(problem, state),
                    sure_field_create(problem, memory, state, aims, list_aims(search, state, aims)),
                    may_have_more_guides(search) ? HEADROOM : 0};
    }
    sure_memory_release(memory, aims, room, sizeof *aims);
    if (!guide || !guide->distances) {
        return NULL;
    }
    if (search->front > 0) {
        guide->offset = search->front - cost - field_estimate(search, guide, state);
    }
    return guide;
}

static const Guide *guide_for(Search *search, const SureGame *state, double cost)
{
    Key situation = sure_progress_key(search->def.problem, state);
    const Guide *guides = search->guides.items;
    for (size_t i = search->guides.count; i-- > 0;) {
        if (guides[i].situation == situation) {
            return &guides[i];
        }
    }
    if (search->guides.count == MAX_GUIDES) {
        return &guides[MAX_GUIDES - 1];
    }
    return add_guide(search, state, cost);
}

bool sure_search_priority(Search *search, const OpenNode *open, double *seconds)
{
    *seconds = open->cost;
    if (search->goals_left == 0 && !is_leg(search)) {
        return true;
    }
    if (!search->def.problem->terrain.cells) {
        *seconds += straight_estimate(search, packed_hero(open_packed(open))->mover.position);
        return true;
    }
    const SureGame *state = unpacked(search, open);
    // A state that is deferred stays behind the rest, even as the first of its situation.
    double cost = (double)open->cost - (open->flags & OPEN_DEFERRED ? DEFERRAL_COST : 0);
    const Guide *guide = guide_for(search, state, cost);
    if (guide) {
        *seconds = larger(*seconds + guide->offset + field_estimate(search, guide, state), 0);
    }
    return guide != NULL;
}

void sure_search_forget_guides(Search *search)
{
    const Guide *guides = search->guides.items;
    for (size_t i = 0; i < search->guides.count; i++) {
        sure_memory_release(search->def.memory, guides[i].distances,
                            terrain_size(&search->def.problem->terrain), sizeof(uint16_t));
    }
    sure_list_free(&search->guides, search->def.memory, sizeof(Guide));
}
