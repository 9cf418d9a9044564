// Holds each input from a node until it comes to another key.
#include "base/exact.h"

#include "reach/crate_keys.h"
#include "reach/expand.h"
#include "reach/gap.h"

// The longest that an input is held without coming to a new key, in seconds.
#define LONGEST_HOLD 10

// Seconds that a press is taken to cost, so that a route runs where it has no need to dash or hop.
#define PRESS_COST 0.15

// Time spent pushing counts this many times over, so that a route goes over a crate if it can.
#define PUSH_COST 2

// This share of the run speed counts as a full run.
#define FULL_RUN_SHARE 0.99

// A speed has settled when a tick adds less than this share to its change so far.
#define SETTLED_SHARE 0.03

void sure_trial_step(Expansion *expansion, Trial *trial)
{
    SureStepResult result;
    SureGame *state = &trial->game;
    SureVec2 before = state->hero.mover.position;
    trial->speed_before = own_velocity(&state->hero).x;
    problem_step(expansion->problem, state, trial->held, &result);
    if (result.events & SURE_EVENT_JUMP) {
        trial->open.avoided |= sure_flights_from(expansion, before);
    }
    expansion->chunk->steps++;
    trial->ticks++;
    trial->events = result.events;
    trial->at_goal = sure_note_targets(expansion, trial, &result);
}

static void add_edge(Expansion *expansion, uint32_t to, bool is_rough)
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
    SURE_ASSERT(chunk->edge_count < CHUNK_EDGES);
    chunk->edges[chunk->edge_count++] = (Edge){expansion->from->node, is_rough, to};
}

static void add_successor(Expansion *expansion, Trial *trial, Key key)
{
    const OpenNode *from = expansion->from;
    OpenNode *open = &trial->open;
    bool pressed = trial->held & ~(unsigned)from->held & ~gait_buttons(expansion->problem);
    SURE_ASSERT(trial->ticks > 0 && trial->ticks <= UINT16_MAX);
    open->key = key;
    open->held = (uint16_t)trial->held;
    open->link = (Link){from->node, open->held, (uint16_t)trial->ticks};
    double seconds = trial->ticks * expansion->problem->play.game.rules->dt;
    seconds *= trial->game.hero.doing & SURE_DOING_PUSH ? PUSH_COST : 1;
    open->cost = (float)(from->cost + seconds + pressed * PRESS_COST);
    if (has_footing(&trial->game)) {
        open->avoided = 0;
    }
    Chunk *chunk = expansion->chunk;
    OpenNode *successor = chunk_successor(expansion->search, chunk, chunk->successor_count++);
    *successor = *open;
    state_pack(&expansion->problem->layout, open_packed(successor), &trial->game);
}

// Names one of the pickups that a leg has taken, or is 0 while it has none.
static Key first_taken(const Search *search, const SureGame *state)
{
    const Inventory *inventory = &search->def.problem->inventory;
    const SureLevelState *before = &search->def.start->level;
    for (int i = 0; state->level.pickups > before->pickups && i < inventory->word_count; i++) {
        uint64_t taken =
            state->level.internal.gone[i] & ~before->internal.gone[i] & inventory->pickups.words[i];
        if (taken) {
            return key_of_two((uint64_t)i, taken & (0 - taken));
        }
    }
    return 0;
}

static void find_keys(const Expansion *expansion, const OpenNode *open, const SureGame *state,
                      Keys *keys)
{
    const Region *region = sure_region_at(expansion, state->hero.mover.position);
    Key apart = open->flags & OPEN_CHECKPOINT ? respawn_key(state) : 0;
    if (is_leg(expansion->search)) {
        apart ^= first_taken(expansion->search, state);
    }
    apart += region->is_coarse; // Cells of two sizes must not share keys.
    sure_keys(keys, expansion->problem, resolution_in(expansion->search, region), &region->near,
              state, apart);
}

// Brings a trial's flags and keys up to date with its last step.
static void update_trial(const Expansion *expansion, Trial *trial)
{
    OpenNode *open = &trial->open;
    if (trial->events & SURE_EVENT_CHECKPOINT) {
        open->flags |= OPEN_CHECKPOINT;
    }
    if (trial->events & SURE_EVENT_RESPAWN) {
        open->flags = OPEN_DEFERRED;
    } else if (has_footing(&trial->game)) {
        open->flags &= (uint16_t)~OPEN_CHECKPOINT;
        if (sure_trial_is_avoided(expansion, trial)) {
            open->flags |= OPEN_DEFERRED;
        }
    }
    find_keys(expansion, open, &trial->game, &trial->keys);
    table_prefetch(&expansion->search->table, trial->keys.untimed);
}

// Whether a trial has begun to steer another way, and its speed is still changing but not yet by a
// cell. Merged now with the state that did not steer, it would never get to. The coarse pass does
// without gentle steering.
static bool is_gathering_speed(const Expansion *expansion, const Trial *trial)
{
    unsigned changed = (trial->held ^ expansion->from->held) & gait_buttons(expansion->problem);
    if (!changed || expansion->resolution->effort == 0) {
        return false;
    }
    double speed = own_velocity(&trial->game.hero).x;
    double so_far = fabs(speed - own_velocity(&expansion->state->hero).x);
    double lately = fabs(speed - trial->speed_before);
    return so_far * expansion->resolution->untimed.speed_x < 1 && lately > SETTLED_SHARE * so_far &&
           speed != 0;
}

// Makes a successor of a trial if it has a key that is free, or an edge if it has moved on to a key
// that is taken. Returns whether the trial is over.
static bool try_to_finish(Expansion *expansion, Trial *trial, const Keys *start)
{
    const Table *table = &expansion->search->table;
    const Keys *keys = &trial->keys;
    bool new_phase = keys->timed_sum != start->timed_sum;
    if (keys->untimed == start->untimed && !new_phase) {
        return false;
    }
    uint32_t owner = table_find(table, keys->untimed);
    if (owner == NONE) {
        add_successor(expansion, trial, keys->untimed);
        return true;
    }
    if (!new_phase) {
        return false;
    }
    // No other node stands for a key that this one took, so it has to go on until that changes.
    bool has_own_key = false;
    for (int i = 0; i < keys->timed_count; i++) {
        owner = table_find(table, keys->timed[i]);
        has_own_key |= owner == expansion->from->node;
        if (owner == NONE) {
            add_successor(expansion, trial, keys->timed[i]);
            return true;
        }
    }
    if (has_own_key || is_plain_flight(&trial->open, &trial->game) ||
        is_gathering_speed(expansion, trial)) {
        return false;
    }
    add_edge(expansion, owner, !has_footing(&trial->game));
    return true;
}

// Steps a trial once more, and returns false when it has come to rest for good.
static bool step_on(Expansion *expansion, Trial *trial)
{
    const Problem *problem = expansion->problem;
    const SureGame *state = &trial->game;
    // Platforms, things and rules of the caller's own, can disturb a hero who is at rest.
    if (!has_footing(state) || trial->keys.ticking || problem->play.key ||
        problem->play.extra_size > 0) {
        sure_trial_step(expansion, trial);
        return true;
    }
    State before;
    state_copy(&problem->layout, &before.game, state);
    sure_trial_step(expansion, trial);
    // The timers of things that are far away need not be waited for.
    return !same_hero(&before.game.hero, &state->hero) ||
           sure_crates_stir(problem, &before.game, state) ||
           (problem->custom && !same_spans(&problem->layout, &before.game, state));
}

static void hold(Expansion *expansion, Trial *trial, const Keys *start)
{
    const Problem *problem = expansion->problem;
    int longest = LONGEST_HOLD * problem->play.game.rules->tick_rate;
    for (;;) {
        if (trial->at_goal) {
            add_edge(expansion, WAY_OUT, false);
        } else if (trial->events & SURE_EVENT_RESPAWN) {
            add_edge(expansion, RESPAWN, false);
        }
        if (!rect_holds(problem->area, trial->game.hero.mover.position)) {
            // What goes up or sideways out of reach of the level is taken to fall past its bottom.
            add_edge(expansion, WAY_OUT, false);
            return;
        }
        if (try_to_finish(expansion, trial, start) || (trial->events & SURE_EVENT_RESPAWN) ||
            trial->ticks >= longest || !step_on(expansion, trial)) {
            return;
        }
        update_trial(expansion, trial);
    }
}

// Whether a trial is the one that the node's first expansion made.
static bool is_repeat(const OpenNode *from, const Trial *trial)
{
    return (from->flags & OPEN_BRANCHING) && trial->held == from->held;
}

// Whether a trial starts or continues a plain flight. One starts standing up, with at most one
// button besides steering and sprint. It starts from rest, from a push, or from a full run that it
// goes on steering along. Any input from a start in mid-air is one too.
static bool counts_as_plain(const Expansion *expansion, const Trial *trial)
{
    const OpenNode *from = expansion->from;
    const SureCharacter *hero = &expansion->state->hero;
    if (!can_take_off(expansion->state)) {
        return from->link.parent == NONE ||
               (from->flags & (OPEN_PLAIN | OPEN_BRANCHING)) == OPEN_PLAIN;
    }
    const Problem *problem = expansion->problem;
    unsigned buttons = trial->held & ~gait_buttons(problem);
    double speed = own_velocity(hero).x;
    double top = problem->run_speed;
    if (problem->sprint && !(trial->held & problem->sprint)) {
        top = problem->play.game.rules->tuning.run.speed;
    }
    unsigned along = SURE_BUTTON_LEFT;
    if (speed > 0) {
        along = SURE_BUTTON_RIGHT;
    }
    bool steady = speed == 0 || !problem->air_inertia || (hero->doing & SURE_DOING_PUSH) ||
                  (fabs(speed) >= FULL_RUN_SHARE * top && (trial->held & along));
    bool at_most_one_button = (buttons & (buttons - 1)) == 0;
    return steady && at_most_one_button && !(hero->flags & SURE_CHARACTER_CROUCHED);
}

static void expand(Expansion *expansion)
{
    const OpenNode *from = expansion->from;
    expansion->resolution = resolution_in(
        expansion->search, sure_region_at(expansion, expansion->state->hero.mover.position));
    Keys start;
    find_keys(expansion, from, expansion->state, &start);
    sure_try_inputs(expansion);
    // Every key is worked out before any is looked up, to give the prefetches time.
    for (int i = 0; i < expansion->trial_count; i++) {
        Trial *trial = trial_at(expansion, i);
        if (!is_repeat(from, trial)) {
            if (counts_as_plain(expansion, trial)) {
                trial->open.flags |= OPEN_PLAIN;
            }
            update_trial(expansion, trial);
        }
    }
    for (int i = 0; i < expansion->trial_count; i++) {
        if (!is_repeat(from, trial_at(expansion, i))) {
            hold(expansion, trial_at(expansion, i), &start);
        }
    }
}

// Each input makes at most one successor or edge, and all share one edge to WAY_OUT and one to
// RESPAWN.
static bool has_room(const Chunk *chunk)
{
    return chunk->successor_count + MAX_INPUTS <= CHUNK_SUCCESSORS &&
           chunk->edge_count + MAX_INPUTS + 2 <= CHUNK_EDGES;
}

void sure_expand_chunk(const Search *search, Worker *worker, Chunk *chunk)
{
    chunk->expanded = chunk->successor_count = chunk->edge_count = 0;
    chunk->approached = false;
    chunk->steps = 0;
    Expansion expansion = {.search = search,
                           .problem = search->def.problem,
                           .worker = worker,
                           .chunk = chunk,
                           .state = worker->state};
    uint64_t next_look = 0;
    for (; chunk->expanded < chunk->open_count && has_room(chunk); chunk->expanded++) {
        if (chunk->steps >= next_look) {
            if (is_overdue(search->def.problem)) {
                return;
            }
            next_look = chunk->steps + WORK_BETWEEN_LOOKS;
        }
        expansion.from = paged_at(&search->opens, chunk->opens[chunk->expanded]);
        state_unpack(&expansion.problem->layout, worker->state, open_packed(expansion.from));
        expansion.first_edge = chunk->edge_count;
        expand(&expansion);
    }
}
