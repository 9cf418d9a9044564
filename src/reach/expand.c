// Holds each input from a node until it comes to another key.
#include "base/exact.h"

#include "reach/expand.h"
#include "reach/gap.h"

// The longest that an input is held without coming to a new key, in seconds.
#define LONGEST_HOLD 10

// Seconds that a press is taken to cost, so that a route runs where it has no need to dash or hop.
#define PRESS_COST 0.15

void sure_trial_step(Expansion *expansion, Trial *trial)
{
    SureStepResult result;
    SureGame *state = open_state(&trial->open);
    SureVec2 before = state->hero.mover.position;
    play_step(&expansion->problem->play, state, trial->held, &result);
    if (result.events & SURE_EVENT_JUMP) {
        trial->open.avoided |= sure_flights_from(expansion, before);
    }
    expansion->chunk->steps++;
    trial->ticks++;
    trial->events = result.events;
    trial->at_goal = sure_note_targets(expansion, trial, &result);
}

static void add_edge(Expansion *expansion, uint32_t to)
{
    Chunk *chunk = expansion->chunk;
    if (!expansion->search->keeps_edges) {
        return;
    }
    for (int i = expansion->first_edge; i < chunk->edge_count; i++) {
        if (chunk->edges[i].to == to) {
            return;
        }
    }
    chunk->edges[chunk->edge_count++] = (Edge){expansion->from->node, to};
}

static void add_successor(Expansion *expansion, Trial *trial, Key key)
{
    const Open *from = expansion->from;
    Open *open = &trial->open;
    bool pressed = trial->held & ~(unsigned)from->held & ~(unsigned)STEERING;
    open->key = key;
    open->held = (uint16_t)trial->held;
    open->link = (Link){from->node, open->held, (uint16_t)trial->ticks};
    double seconds = trial->ticks * expansion->problem->play.game.rules->dt;
    open->cost = (float)(from->cost + seconds + pressed * PRESS_COST);
    if (has_footing(open_state(open))) {
        open->avoided = 0;
    }
    Chunk *chunk = expansion->chunk;
    memcpy(chunk_successor(expansion->search, chunk, chunk->successor_count++), open,
           expansion->search->open_size);
}

static void find_keys(const Expansion *expansion, const Open *open, Keys *keys)
{
    const SureGame *state = open_state(open);
    const Vicinity *vicinity = sure_vicinity(expansion, state->hero.mover.position);
    sure_keys(keys, expansion->problem, &expansion->search->grain, &vicinity->platforms, state,
              open->flags & OPEN_CHECKPOINT);
}

// Brings a trial's flags and keys up to date with its last step.
static void review(const Expansion *expansion, Trial *trial)
{
    Open *open = &trial->open;
    if (trial->events & SURE_EVENT_CHECKPOINT) {
        open->flags |= OPEN_CHECKPOINT;
    }
    if (trial->events & SURE_EVENT_RESPAWN) {
        open->flags = OPEN_PUT_OFF;
    } else if (has_footing(open_state(open))) {
        open->flags &= (uint16_t)~OPEN_CHECKPOINT;
        if (sure_trial_is_avoided(expansion, trial)) {
            open->flags |= OPEN_PUT_OFF;
        }
    }
    find_keys(expansion, open, &trial->keys);
    table_prefetch(&expansion->search->table, trial->keys.plain);
}

// Makes a successor of a trial if it has a key that is free, or an edge if it has moved on to a key
// that is taken. Returns whether the trial is over.
static bool settle(Expansion *expansion, Trial *trial, const Keys *start)
{
    const Table *table = &expansion->search->table;
    const Keys *keys = &trial->keys;
    bool moved_on = keys->moment != start->moment;
    if (keys->plain == start->plain && !moved_on) {
        return false;
    }
    uint32_t owner = table_find(table, keys->plain);
    if (owner == NONE) {
        add_successor(expansion, trial, keys->plain);
        return true;
    }
    if (!moved_on) {
        return false;
    }
    for (int i = 0; i < keys->timed_count; i++) {
        owner = table_find(table, keys->timed[i]);
        if (owner == NONE) {
            add_successor(expansion, trial, keys->timed[i]);
            return true;
        }
    }
    if (flies_pure(&trial->open)) {
        return false;
    }
    add_edge(expansion, owner);
    return true;
}

// Steps a trial once more, and returns false when it has come to rest for good.
static bool step_on(Expansion *expansion, Trial *trial)
{
    const Problem *problem = expansion->problem;
    const SureGame *state = open_state(&trial->open);
    // Platforms, and rules of the caller's own, can disturb a hero who is at rest.
    if (!has_footing(state) || trial->keys.timed_count > 0 || problem->play.key ||
        problem->play.extra_size > 0) {
        sure_trial_step(expansion, trial);
        return true;
    }
    SureCharacter before = state->hero;
    sure_trial_step(expansion, trial);
    // NOLINTNEXTLINE(bugprone-suspicious-memory-comparison): it has no padding, and bits do count
    return memcmp(&before, &state->hero, sizeof before) != 0;
}

static void hold(Expansion *expansion, Trial *trial, const Keys *start)
{
    const Problem *problem = expansion->problem;
    int longest = LONGEST_HOLD * problem->play.game.rules->tick_rate;
    for (;;) {
        if (trial->at_goal || (trial->events & SURE_EVENT_RESPAWN)) {
            add_edge(expansion, WAY_OUT);
        }
        if (!rect_holds(problem->area, open_state(&trial->open)->hero.mover.position)) {
            // What goes up or sideways out of reach of the level is taken to fall past its bottom.
            add_edge(expansion, WAY_OUT);
            return;
        }
        if (settle(expansion, trial, start) || (trial->events & SURE_EVENT_RESPAWN) ||
            trial->ticks >= longest || !step_on(expansion, trial)) {
            return;
        }
        review(expansion, trial);
    }
}

// Whether a trial is the one that the node's first expansion made.
static bool is_repeat(const Open *from, const Trial *trial)
{
    return (from->flags & OPEN_TURNING) && trial->held == from->held;
}

// The flights that set the limits are plain ones: one button, from rest or a full run, and not
// against it.
static bool is_pure(const Expansion *expansion, const Trial *trial)
{
    const Open *from = expansion->from;
    const SureCharacter *hero = &open_state(from)->hero;
    if (!can_take_off(open_state(from))) {
        return (from->flags & (OPEN_PURE | OPEN_TURNING)) == OPEN_PURE;
    }
    unsigned buttons = trial->held & ~(unsigned)STEERING;
    double speed = hero->mover.velocity.x;
    unsigned along = speed > 0 ? SURE_BUTTON_RIGHT : SURE_BUTTON_LEFT;
    bool steady = speed == 0 || !expansion->problem->air_inertia ||
                  (fabs(speed) >= 0.99 * expansion->problem->run_speed && (trial->held & along));
    return steady && (buttons & (buttons - 1)) == 0 && !(hero->flags & SURE_CHARACTER_CROUCHED);
}

static void expand(Expansion *expansion)
{
    const Open *from = expansion->from;
    Keys start;
    find_keys(expansion, from, &start);
    sure_try_inputs(expansion);
    // Every key is worked out before any is looked up, so that the table's memory is on its way.
    for (int i = 0; i < expansion->trial_count; i++) {
        Trial *trial = trial_at(expansion, i);
        if (!is_repeat(from, trial)) {
            trial->open.flags |= is_pure(expansion, trial) ? OPEN_PURE : 0;
            review(expansion, trial);
        }
    }
    for (int i = 0; i < expansion->trial_count; i++) {
        if (!is_repeat(from, trial_at(expansion, i))) {
            hold(expansion, trial_at(expansion, i), &start);
        }
    }
}

static bool has_room(const Chunk *chunk)
{
    return chunk->successor_count + MAX_INPUTS <= CHUNK_SUCCESSORS &&
           chunk->edge_count + MAX_INPUTS + 1 <= CHUNK_EDGES;
}

void sure_expand_chunk(const Search *search, Scout *scout, Chunk *chunk)
{
    chunk->expanded = chunk->successor_count = chunk->edge_count = 0;
    chunk->approached = false;
    chunk->steps = 0;
    Expansion expansion = {search, search->def.problem, scout, chunk, NULL, 0, 0};
    for (; chunk->expanded < chunk->open_count && has_room(chunk); chunk->expanded++) {
        expansion.from = pile_at(&search->opens, chunk->opens[chunk->expanded]);
        expansion.first_edge = chunk->edge_count;
        expand(&expansion);
    }
}
