#include "base/exact.h"

#include "reach/expand.h"
#include "reach/gap.h"

// Seconds that a death, or a jump to avoid, is taken to cost.
#define PUT_OFF_COST 30

// The distance to a goal counts for this much more than the time to run it. That gives up the
// shortest route for a much smaller search.
#define GREED 2.0

#define PRIORITIES_A_SECOND 60
#define LONGEST_ESTIMATE 3600.0

// Marks the key of a node that is put off, which must not keep a better way from the key itself.
#define PUT_OFF_SALT 0x5851F42D4C957F2DU

static double estimate(const Search *search, SureVec2 position)
{
    if (search->goals_left == 0) {
        return 0;
    }
    double nearest = HUGE_VAL;
    for (int i = 0; i < search->def.target_count; i++) {
        const SureTarget *target = &search->def.targets[i];
        if (is_goal(target) && search->best[i].score != TOUCHED) {
            nearest = smaller(nearest, rect_gap(point_rect(position), target->area));
        }
    }
    return smaller(GREED * larger(nearest, 0) / search->def.problem->run_speed, LONGEST_ESTIMATE);
}

static bool enqueue(Search *search, uint32_t index)
{
    const Open *open = pile_at(&search->opens, index);
    double seconds = open->cost + estimate(search, open_state(open)->hero.mover.position);
    return sure_queue_push(&search->queue, search->def.store, index,
                           (size_t)(seconds * PRIORITIES_A_SECOND + 0.5));
}

static uint32_t take_open(Search *search)
{
    uint32_t index = search->spare_open;
    if (index != NONE) {
        search->spare_open = ((const Open *)pile_at(&search->opens, index))->node;
        return index;
    }
    return sure_pile_add(&search->opens, search->def.store) ? search->opens.count - 1 : NONE;
}

static bool add_stand(Search *search, const SureGame *state, uint32_t node)
{
    Stand *stand = sure_pile_add(&search->stands, search->def.store);
    if (!stand) {
        return false;
    }
    const Problem *problem = search->def.problem;
    const SureMover *mover = &state->hero.mover;
    *stand = (Stand){.position = mover->position, .node = node};
    if (sure_problem_platform(problem, mover->floor)) {
        SureVec2 offset = sure_world_offset(problem->play.game.world, mover->floor, state->tick);
        stand->position.x -= offset.x;
        stand->position.y -= offset.y;
        stand->platform = mover->floor;
    }
    return true;
}

static bool add_node(Search *search, const Open *successor)
{
    Store *store = search->def.store;
    uint32_t node = search->links.count;
    Link *link = sure_pile_add(&search->links, store);
    uint32_t index = link ? take_open(search) : NONE;
    if (index == NONE) {
        return false;
    }
    *link = successor->link;
    Open *open = memcpy(pile_at(&search->opens, index), successor, search->open_size);
    open->node = node;
    if (!(open->flags & OPEN_GHOST) && !sure_keytable_add(&search->table, store, open->key, node)) {
        return false;
    }
    if (search->def.map && is_on_floor(open_state(open)) &&
        !add_stand(search, open_state(open), node)) {
        return false;
    }
    return enqueue(search, index);
}

static bool add_edge(Search *search, Edge edge)
{
    if (!search->keeps_edges) {
        return true;
    }
    Edge *added = sure_pile_add(&search->edges, search->def.store);
    if (added) {
        *added = edge;
    }
    return added != NULL;
}

// Its key was free when the batch began, but another successor may have taken it since.
static bool admit(Search *search, Open *successor)
{
    if (successor->flags & OPEN_PUT_OFF) {
        successor->key ^= PUT_OFF_SALT;
        successor->cost += PUT_OFF_COST;
    }
    uint32_t owner = table_find(&search->table, successor->key);
    if (owner == NONE) {
        return add_node(search, successor);
    }
    if (flies_pure(successor)) {
        successor->flags |= OPEN_GHOST;
        return add_node(search, successor);
    }
    return add_edge(search, (Edge){successor->link.parent, owner});
}

// Sends an expanded node back to wait for its turn, or forgets its state.
static bool retire(Search *search, uint32_t index)
{
    Open *open = pile_at(&search->opens, index);
    if (open->flags & (OPEN_TURNING | OPEN_GHOST)) {
        open->node = search->spare_open;
        search->spare_open = index;
        return true;
    }
    open->flags |= OPEN_TURNING;
    open->cost += TURN_COST;
    return enqueue(search, index);
}

static void take_approach(Search *search, int target, const Approach *approach)
{
    Approach *best = &search->best[target];
    if (approach->score < best->score) {
        search->goals_left -= approach->score == TOUCHED && is_goal(&search->def.targets[target]);
        search->epoch++;
        *best = *approach;
    }
}

static bool take_in(Search *search, Chunk *chunk)
{
    bool ok = true;
    search->steps += chunk->steps;
    search->air_buttons |= chunk->air_buttons;
    for (int i = 0; chunk->approached && i < search->def.target_count; i++) {
        take_approach(search, i, &chunk->approaches[i]);
    }
    for (int i = 0; ok && i < chunk->open_count; i++) {
        uint32_t index = chunk->opens[i];
        ok = i < chunk->expanded ? retire(search, index) : enqueue(search, index);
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
    Store *store = search->def.store;
    Chunk *chunk = search->chunks[index];
    if (!chunk) {
        chunk = search->chunks[index] = sure_store_take(store, 1, sizeof *chunk);
        if (!chunk) {
            return NULL;
        }
        chunk->successors = sure_store_take(store, CHUNK_SUCCESSORS, search->open_size);
        chunk->approaches =
            sure_store_take(store, (size_t)search->def.target_count, sizeof(Approach));
    }
    chunk->open_count = 0;
    return chunk->successors && chunk->approaches ? chunk : NULL;
}

// A batch is the nodes of the least priority. As the search grows it takes more than those, to keep
// the threads busy. Returns the number of chunks, which is 0 for lack of memory.
static int fill_batch(Search *search)
{
    size_t most = search->def.batch_limit ? (size_t)search->def.batch_limit
                                          : (size_t)MAX_CHUNKS * CHUNK_NODES;
    size_t fewest = search->links.count / 256;
    size_t priority = sure_queue_least(&search->queue);
    int chunk_count = 0;
    Chunk *chunk = NULL;
    for (size_t taken = 0; taken < most && search->queue.count > 0; taken++) {
        if (taken >= fewest && sure_queue_least(&search->queue) != priority) {
            break;
        }
        if (taken % CHUNK_NODES == 0) {
            chunk = empty_chunk(search, chunk_count++);
        }
        if (!chunk) {
            return 0;
        }
        chunk->opens[chunk->open_count++] = sure_queue_pop(&search->queue);
    }
    return chunk_count;
}

static void expand_job(void *context, int job, int member)
{
    Search *search = context;
    sure_expand_chunk(search, &search->scouts[member], search->chunks[job]);
}

void sure_search_batch(Search *search)
{
    int chunk_count = fill_batch(search);
    search->failed = chunk_count == 0;
    sure_crew_run(search->def.crew, chunk_count, expand_job, search);
    for (int i = 0; i < chunk_count && !search->failed; i++) {
        search->failed = !take_in(search, search->chunks[i]);
    }
}

static bool add_root(Search *search)
{
    const Problem *problem = search->def.problem;
    struct {
        Open open;
        State state;
    } root;
    const SureGame *start = search->def.start;
    root.open = (Open){
        .link.parent = NONE, .held = start->hero.held & problem->play.buttons, .flags = OPEN_PURE};
    state_copy(problem, &root.state.game, start);
    Keys keys;
    sure_keys(&keys, problem, &search->grain, &(NearPlatforms){0}, start, false);
    root.open.key = keys.plain;
    return add_node(search, &root.open);
}

static bool equip_scouts(Search *search)
{
    Store *store = search->def.store;
    for (int i = 0; i < search->def.crew->size; i++) {
        Scout *scout = &search->scouts[i];
        scout->vicinities = sure_store_take(store, VICINITIES, sizeof(Vicinity));
        scout->trials = sure_store_take(store, MAX_INPUTS + 1, trial_size(search));
        if (!scout->vicinities || !scout->trials) {
            return false;
        }
    }
    return true;
}

void sure_search_init(Search *search, const SearchDef *def)
{
    size_t open_size = sizeof(Open) + def->problem->state_size;
    *search = (Search){.def = *def,
                       .grain = sure_grain(def->problem, def->effort),
                       .open_size = open_size,
                       .links.size = sizeof(Link),
                       .opens.size = open_size,
                       .stands.size = sizeof(Stand),
                       .edges.size = sizeof(Edge),
                       .spare_open = NONE,
                       .epoch = 1};
    search->best = sure_store_take(def->store, (size_t)def->target_count, sizeof(Approach));
    for (int i = 0; search->best && i < def->target_count; i++) {
        // Only a goal has a nearest approach.
        search->best[i].score = is_goal(&def->targets[i]) ? HUGE_VAL : 0;
        search->goals_left += is_goal(&def->targets[i]);
    }
    search->keeps_edges = def->map && search->goals_left > 0;
    search->failed = !search->best || !equip_scouts(search) || !add_root(search);
}

void sure_search_set_score(Search *search, int target, double score)
{
    if (search->best) {
        take_approach(search, target, &(Approach){.score = score});
    }
}

bool sure_search_ended(const Search *search)
{
    return search->failed || search->queue.count == 0 ||
           (search->goals_left == 0 && !search->def.map);
}

bool sure_search_route(const Search *search, int target, List *buttons)
{
    const Link *last = &search->best[target].link;
    size_t ticks = 0;
    for (const Link *link = last; link->parent != NONE;
         link = pile_at(&search->links, link->parent)) {
        ticks += link->ticks;
    }
    if (!sure_list_reserve(buttons, search->def.store, ticks, sizeof(SureButtons))) {
        return false;
    }
    buttons->count = ticks;
    for (const Link *link = last; link->parent != NONE;
         link = pile_at(&search->links, link->parent)) {
        for (int i = 0; i < link->ticks; i++) {
            ((SureButtons *)buttons->items)[--ticks] = (SureButtons){.held = link->held};
        }
    }
    return true;
}

void sure_search_shrink(Search *search)
{
    Store *store = search->def.store;
    sure_keytable_free(&search->table, store);
    sure_pile_free(&search->opens, store);
    sure_queue_free(&search->queue, store);
    for (int i = 0; i < MAX_CHUNKS && search->chunks[i]; i++) {
        Chunk *chunk = search->chunks[i];
        sure_store_give(store, chunk->successors, CHUNK_SUCCESSORS, search->open_size);
        sure_store_give(store, chunk->approaches, (size_t)search->def.target_count,
                        sizeof(Approach));
        sure_store_give(store, chunk, 1, sizeof *chunk);
        search->chunks[i] = NULL;
    }
    for (int i = 0; i < CREW_MAX; i++) {
        Scout *scout = &search->scouts[i];
        sure_store_give(store, scout->vicinities, VICINITIES, sizeof(Vicinity));
        sure_store_give(store, scout->trials, MAX_INPUTS + 1, trial_size(search));
        *scout = (Scout){0};
    }
}

void sure_search_free(Search *search)
{
    Store *store = search->def.store;
    if (!store) {
        return;
    }
    sure_search_shrink(search);
    sure_pile_free(&search->links, store);
    sure_pile_free(&search->stands, store);
    sure_pile_free(&search->edges, store);
    sure_store_give(store, search->best, (size_t)search->def.target_count, sizeof(Approach));
    *search = (Search){0};
}
