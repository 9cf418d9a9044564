#include "base/exact.h"

#include "reach/crate_keys.h"
#include "reach/expand.h"
#include "reach/thing_keys.h"

// The queue has a bucket for each priority, so costs are rounded.
#define PRIORITIES_A_SECOND 60

// A batch has at least one node for this many that the search has made since it last got on.
#define NODES_A_BATCH_NODE 256

// Where a crate can be cornered for good, the trap is the floor within this many units of it.
#define CORNER_TRAP_UNITS 8

// Alters the key of a deferred node, so that the true key stays free for a better way to that
// state.
#define DEFERRAL_SALT 0x5851F42D4C957F2DU

static bool enqueue(Search *search, uint32_t index)
{
    double seconds;
    return sure_search_priority(search, paged_at(&search->opens, index), &seconds) &&
           sure_queue_push(&search->queue, search->def.memory, index,
                           (size_t)(seconds * PRIORITIES_A_SECOND + 0.5));
}

static void free_open(Search *search, uint32_t index)
{
    ((OpenNode *)paged_at(&search->opens, index))->node = search->free_open;
    search->free_open = index;
}

static uint32_t allocate_open(Search *search)
{
    uint32_t index = search->free_open;
    if (index != NONE) {
        search->free_open = ((const OpenNode *)paged_at(&search->opens, index))->node;
        return index;
    }
    if (!sure_paged_add(&search->opens, search->def.memory)) {
        return NONE;
    }
    return search->opens.count - 1;
}

static uint16_t progress_of(const List *order, const SureGame *state)
{
    uint16_t count = 0;
    while (order && count < order->count &&
           bit_is_set(state->level.internal.gone, ((const uint16_t *)order->items)[count])) {
        count++;
    }
    return count;
}

static bool add_stand(Search *search, const SureGame *state, uint32_t node)
{
    const Problem *problem = search->def.problem;
    Stand stand;
    if (!sure_stand_of(problem, state, &stand)) {
        return true;
    }
    Key situation = sure_situation(problem, state) ^ sure_own_key(problem, state) ^
                    sure_cornered_key(problem, state, problem->needed_crates,
                                      CORNER_TRAP_UNITS * problem->unit);
    stand.node = node;
    stand.situation = situation % (1U << SITUATION_BITS);
    stand.progress = progress_of(search->def.order, state);
    Stand *added = sure_paged_add(&search->stands, search->def.memory);
    if (added) {
        *added = stand;
    }
    return added != NULL;
}

static bool add_node(Search *search, const OpenNode *successor)
{
    Memory *memory = search->def.memory;
    uint32_t node = search->links.count;
    Link *link = sure_paged_add(&search->links, memory);
    if (!link) {
        return false;
    }
    uint32_t index = allocate_open(search);
    if (index == NONE) {
        return false;
    }
    *link = successor->link;
    OpenNode *open = memcpy(paged_at(&search->opens, index), successor, search->open_size);
    open->node = node;
    if (!(open->flags & OPEN_DUPLICATE) &&
        !sure_keytable_add(&search->table, memory, open->key, node)) {
        return false;
    }
    if (search->def.map && !add_stand(search, unpacked(search, open), node)) {
        return false;
    }
    return enqueue(search, index);
}

static bool add_edge(Search *search, Edge edge)
{
    if (!search->keeps_edges) {
        return true;
    }
    Edge *added = sure_paged_add(&search->edges, search->def.memory);
    if (added) {
        *added = edge;
    }
    return added != NULL;
}

// Makes a successor into a node, or into an edge when an earlier one of its batch took its key.
static bool admit(Search *search, OpenNode *successor)
{
    if (successor->flags & OPEN_DEFERRED) {
        successor->key ^= DEFERRAL_SALT;
        successor->cost += DEFERRAL_COST;
    }
    uint32_t owner = table_find(&search->table, successor->key);
    if (owner == NONE) {
        return add_node(search, successor);
    }
    if (is_plain_flight(successor, unpacked(search, successor))) {
        successor->flags |= OPEN_DUPLICATE;
        return add_node(search, successor);
    }
    return add_edge(search, (Edge){successor->link.parent, !has_footing(search->state), owner});
}

// Queues a node for its second expansion, or frees its state when it has no more to come.
static bool finish_expansion(Search *search, uint32_t index)
{
    OpenNode *open = paged_at(&search->opens, index);
    if (open->flags & (OPEN_BRANCHING | OPEN_DUPLICATE)) {
        free_open(search, index);
        return true;
    }
    open->flags |= OPEN_BRANCHING;
    open->cost += BRANCH_COST;
    return enqueue(search, index);
}

static void take_approach(Search *search, int target, const Approach *approach)
{
    Approach *best = &search->best[target];
    if (approach->score < best->score) {
        if (approach->score == TOUCHED && is_goal(&search->def.targets[target])) {
            search->goals_left--;
            sure_search_forget_guides(search);
        }
        SURE_ASSERT(search->goals_left >= 0);
        search->epoch++;
        *best = *approach;
    }
}

static bool merge_chunk(Search *search, Chunk *chunk)
{
    bool ok = true;
    search->steps += chunk->steps;
    search->air_buttons |= chunk->air_buttons;
    for (int i = 0; chunk->approached && i < search->def.target_count; i++) {
        take_approach(search, i, &chunk->approaches[i]);
    }
    for (int i = 0; ok && i < chunk->open_count; i++) {
        uint32_t index = chunk->opens[i];
        if (i < chunk->expanded) {
            ok = finish_expansion(search, index);
        } else {
            ok = enqueue(search, index);
        }
    }
    for (int i = 0; ok && i < chunk->successor_count; i++) {
        ok = admit(search, chunk_successor(search, chunk, i));
    }
    for (int i = 0; ok && i < chunk->edge_count; i++) {
        ok = add_edge(search, chunk->edges[i]);
    }
    return ok;
}

static Chunk *empty_chunk(Search *search, int index)
{
    Memory *memory = search->def.memory;
    SURE_ASSERT(index < MAX_CHUNKS);
    Chunk *chunk = search->chunks[index];
    if (!chunk) {
        chunk = search->chunks[index] = sure_memory_allocate(memory, 1, sizeof *chunk);
        if (!chunk) {
            return NULL;
        }
        chunk->successors = sure_memory_allocate(memory, CHUNK_SUCCESSORS, search->open_size);
        chunk->approaches =
            sure_memory_allocate(memory, (size_t)search->def.target_count, sizeof(Approach));
    }
    chunk->open_count = 0;
    if (!chunk->successors || !chunk->approaches) {
        return NULL;
    }
    return chunk;
}

// Takes the next node from the queue, or NONE when the judge does not let it be expanded.
static uint32_t next_open(Search *search)
{
    uint32_t index = sure_queue_pop(&search->queue);
    const OpenNode *open = paged_at(&search->opens, index);
    if (!search->def.judge || (open->flags & OPEN_BRANCHING) ||
        !hero_has_footing(packed_hero(open_packed(open)))) {
        return index;
    }
    Verdict verdict = search->def.judge(search->def.judge_context, unpacked(search, open));
    if (verdict == VERDICT_ARRIVE) {
        search->arrival = index;
    } else if (verdict == VERDICT_DROP) {
        free_open(search, index);
    }
    return verdict == VERDICT_GO_ON ? index : NONE;
}

// A batch is the nodes of the least priority. While the search is held up it takes more than
// those, to keep the threads busy. Returns the number of chunks.
static int fill_batch(Search *search)
{
    size_t most = (size_t)MAX_CHUNKS * CHUNK_NODES;
    if (search->def.batch_limit) {
        most = (size_t)search->def.batch_limit;
    }
    size_t priority = sure_queue_least(&search->queue);
    if (priority < search->record.priority) {
        search->record = (Record){priority, search->links.count};
    }
    size_t fewest = (search->links.count - search->record.nodes) / NODES_A_BATCH_NODE;
    int chunk_count = 0;
    Chunk *chunk = NULL;
    search->front = (double)priority / PRIORITIES_A_SECOND;
    for (size_t taken = 0; taken < most && search->queue.count > 0 && search->arrival == NONE;) {
        if (taken >= fewest && sure_queue_least(&search->queue) != priority) {
            break;
        }
        uint32_t index = next_open(search);
        if (index == NONE) {
            continue;
        }
        if (taken++ % CHUNK_NODES == 0) {
            chunk = empty_chunk(search, chunk_count++);
        }
        if (!chunk) {
            search->failed = true;
            return 0;
        }
        chunk->opens[chunk->open_count++] = index;
    }
    return chunk_count;
}

static void expand_job(void *context, int job, int worker)
{
    Search *search = context;
    sure_expand_chunk(search, &search->workers[worker], search->chunks[job]);
}

void sure_search_batch(Search *search)
{
    SURE_ASSERT(!sure_search_ended(search));
    int chunk_count = fill_batch(search);
    sure_pool_run(search->def.pool, chunk_count, expand_job, search);
    for (int i = 0; i < chunk_count && !search->failed; i++) {
        search->failed = !merge_chunk(search, search->chunks[i]);
    }
}

static bool add_root(Search *search, const SureGame *start)
{
    const Problem *problem = search->def.problem;
    struct {
        OpenNode open;
        State room; // for the packed state
    } root;
    root.open = (OpenNode){
        .link.parent = NONE, .held = start->hero.held & problem->play.buttons, .flags = OPEN_PLAIN};
    // Steps are quicker without the pickups that change nothing, and move the hero just the same.
    state_copy(&problem->layout, search->state, start);
    for (int i = 0; i < problem->inventory.word_count; i++) {
        search->state->level.internal.gone[i] |= problem->inventory.idle.words[i];
    }
    state_pack(&problem->layout, open_packed(&root.open), search->state);
    Keys keys;
    sure_keys(&keys, problem, &search->resolution, &(Surroundings){0}, start, 0);
    root.open.key = keys.untimed + search->links.count; // A second start may be like the first.
    return add_node(search, &root.open);
}

// Room to unpack a state into. Its bytes that cannot change are those of the start.
static SureGame *allocate_state(const Search *search)
{
    size_t size = search->def.problem->state_size;
    SureGame *state = sure_memory_allocate(search->def.memory, 1, size);
    return state ? memcpy(state, search->def.start, size) : NULL;
}

static size_t cached_things(const Search *search)
{
    return heeds_things(search->def.problem) ? CACHED_REGIONS : 0;
}

static bool allocate_workers(Search *search)
{
    Memory *memory = search->def.memory;
    for (int i = 0; i < search->def.pool->size; i++) {
        Worker *worker = &search->workers[i];
        worker->regions = sure_memory_allocate(memory, CACHED_REGIONS, sizeof(Region));
        worker->trials = sure_memory_allocate(memory, MAX_INPUTS + 1, trial_size(search));
        worker->state = allocate_state(search);
        worker->things = sure_memory_allocate(memory, cached_things(search), sizeof(NearThings));
        if (!worker->regions || !worker->trials || !worker->state || !worker->things) {
            return false;
        }
        for (size_t at = 0; at <= MAX_INPUTS; at++) {
            Trial *trial = (Trial *)(worker->trials + at * trial_size(search));
            memcpy(&trial->game, worker->state, search->def.problem->state_size);
        }
    }
    search->state = allocate_state(search);
    return search->state != NULL;
}

void sure_search_init(Search *search, const SearchDef *def)
{
    SURE_ASSERT(def->avoid_count <= MAX_AVOIDED);
    size_t open_size = sizeof(OpenNode) + def->problem->layout.packed_size;
    *search = (Search){.def = *def,
                       .resolution = sure_resolution(def->problem, def->effort),
                       .coarse = sure_resolution(def->problem, 0),
                       .open_size = open_size,
                       .links.size = sizeof(Link),
                       .opens.size = open_size,
                       .stands.size = sizeof(Stand),
                       .edges.size = sizeof(Edge),
                       .free_open = NONE,
                       .arrival = NONE,
                       .air_buttons = sure_known_air_buttons(def->problem),
                       .record.priority = SIZE_MAX,
                       .epoch = 1};
    search->best = sure_memory_allocate(def->memory, (size_t)def->target_count, sizeof(Approach));
    for (int i = 0; search->best && i < def->target_count; i++) {
        search->best[i].score = initial_score(&def->targets[i]);
        search->goals_left += is_goal(&def->targets[i]);
    }
    search->keeps_edges = def->map && search->goals_left > 0;
    search->failed = !search->best || !allocate_workers(search) || !add_root(search, def->start) ||
                     (def->second_start && !add_root(search, def->second_start));
}

void sure_search_set_score(Search *search, int target, double score)
{
    if (search->best) {
        take_approach(search, target, &(Approach){.score = score});
    }
}

bool sure_search_ended(const Search *search)
{
    return search->failed || search->queue.count == 0 || search->arrival != NONE ||
           (search->goals_left == 0 && !search->def.map && !is_leg(search));
}

bool sure_search_buttons(const Search *search, const Link *last, List *buttons)
{
    const List *before = search->def.before;
    size_t ticks = 0;
    for (const Link *link = last; link->parent != NONE;
         link = paged_at(&search->links, link->parent)) {
        ticks += link->ticks;
        if (link->parent == 1 && search->def.second_start) {
            before = search->def.before_second;
        }
    }
    size_t first = before ? before->count : 0;
    Memory *memory = search->def.memory;
    if (!sure_list_reserve(buttons, memory, first + ticks, sizeof(SureButtons)) ||
        (before && !sure_list_copy(buttons, before, memory, sizeof(SureButtons)))) {
        return false;
    }
    size_t at = buttons->count = first + ticks;
    for (const Link *link = last; link->parent != NONE;
         link = paged_at(&search->links, link->parent)) {
        for (int i = 0; i < link->ticks; i++) {
            ((SureButtons *)buttons->items)[--at] = (SureButtons){.held = link->held};
        }
    }
    SURE_ASSERT(at == first);
    return true;
}

bool sure_search_route(const Search *search, int target, List *buttons)
{
    return sure_search_buttons(search, &search->best[target].link, buttons);
}

void sure_search_shrink(Search *search)
{
    Memory *memory = search->def.memory;
    sure_keytable_free(&search->table, memory);
    sure_paged_free(&search->opens, memory);
    sure_queue_free(&search->queue, memory);
    sure_search_forget_guides(search);
    for (int i = 0; i < MAX_CHUNKS && search->chunks[i]; i++) {
        Chunk *chunk = search->chunks[i];
        sure_memory_release(memory, chunk->successors, CHUNK_SUCCESSORS, search->open_size);
        sure_memory_release(memory, chunk->approaches, (size_t)search->def.target_count,
                            sizeof(Approach));
        sure_memory_release(memory, chunk, 1, sizeof *chunk);
        search->chunks[i] = NULL;
    }
    for (int i = 0; i < MAX_WORKERS; i++) {
        Worker *worker = &search->workers[i];
        sure_memory_release(memory, worker->regions, CACHED_REGIONS, sizeof(Region));
        sure_memory_release(memory, worker->trials, MAX_INPUTS + 1, trial_size(search));
        sure_memory_release(memory, worker->state, 1, search->def.problem->state_size);
        sure_memory_release(memory, worker->things, cached_things(search), sizeof(NearThings));
        *worker = (Worker){0};
    }
    sure_memory_release(memory, search->state, 1, search->def.problem->state_size);
    search->state = NULL;
}

void sure_search_free(Search *search)
{
    Memory *memory = search->def.memory;
    if (!memory) {
        return;
    }
    sure_search_shrink(search);
    sure_paged_free(&search->links, memory);
    sure_paged_free(&search->stands, memory);
    sure_paged_free(&search->edges, memory);
    sure_memory_release(memory, search->best, (size_t)search->def.target_count, sizeof(Approach));
    *search = (Search){0};
}
