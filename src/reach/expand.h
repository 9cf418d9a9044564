// Expanding nodes: the part of a pass that runs on every thread.
#ifndef SURE_REACH_EXPAND_H
#define SURE_REACH_EXPAND_H

#include "reach/search.h"

// Seconds that a change of input is taken to cost.
#define BRANCH_COST 0.2F

// One input, held from a node. Any extra bytes of its state follow it.
typedef struct Trial {
    unsigned held;
    uint32_t events; // of the last step
    bool at_goal;    // the last step touched one
    int ticks;
    double speed_before; // sideways, before the last step
    Keys keys;
    OpenNode open; // what it would be as a successor
    SureGame game;
} Trial;

// The expansion of one node.
typedef struct Expansion {
    const Search *search;
    const Problem *problem;
    Worker *worker;
    Chunk *chunk;
    OpenNode *from;
    const SureGame *state;        // of that node
    const Resolution *resolution; // where that is
    int trial_count;
    int first_edge; // where this node's edges start in the chunk
} Expansion;

// Expands the nodes of a chunk. It writes only to the worker, the chunk and those nodes.
void sure_expand_chunk(const Search *search, Worker *worker, Chunk *chunk);

// Fills the worker's trials with the first tick of each input that is worth holding from the node.
void sure_try_inputs(Expansion *expansion);

// The buttons that the tuning is known to give a use in the air. A pass may find more.
unsigned sure_known_air_buttons(const Problem *problem);

// Steps a trial, and notes what it touches.
void sure_trial_step(Expansion *expansion, Trial *trial);

// The region that holds a point. It lasts until the next call.
const Region *sure_region_at(const Expansion *expansion, SureVec2 point);

// Notes the targets that a trial has come nearer to, and returns whether it touches a goal.
bool sure_note_targets(Expansion *expansion, const Trial *trial, const SureStepResult *result);

// The flights to avoid that start at a point, as bits.
uint32_t sure_flights_from(const Expansion *expansion, SureVec2 point);

// Whether a trial is at the end of a flight that the pass should avoid.
bool sure_trial_is_avoided(const Expansion *expansion, const Trial *trial);

static inline const Resolution *resolution_in(const Search *search, const Region *region)
{
    return region->is_coarse ? &search->coarse : &search->resolution;
}

static inline size_t trial_size(const Search *search)
{
    return offsetof(Trial, game) + search->def.problem->state_size;
}

static inline Trial *trial_at(const Expansion *expansion, int index)
{
    SURE_ASSERT(index >= 0 && index <= MAX_INPUTS);
    return (Trial *)(expansion->worker->trials + (size_t)index * trial_size(expansion->search));
}

static inline OpenNode *chunk_successor(const Search *search, const Chunk *chunk, int index)
{
    SURE_ASSERT(index >= 0 && index < CHUNK_SUCCESSORS);
    return (OpenNode *)(chunk->successors + (size_t)index * search->open_size);
}

// Whether the hero can still start a flight: from its footing, or in coyote time.
static inline bool can_take_off(const SureGame *state)
{
    return has_footing(state) || state->hero.coyote;
}

static inline bool is_plain_flight(const OpenNode *open, const SureGame *state)
{
    return (open->flags & (OPEN_PLAIN | OPEN_DEFERRED)) == OPEN_PLAIN && !can_take_off(state);
}

#endif
