// Finds the nodes from which a goal or a respawn can be reached, by a flood fill along the edges in
// reverse.
#include "reach/search.h"

typedef struct Flood {
    uint32_t *first_edge, *next_edge; // a linked list of the edges into each node
    uint16_t *needs;
    uint16_t need;     // of the ways out that it is spreading from
    uint32_t *pending; // marked nodes whose edges are still to be followed
    uint32_t pending_count;
} Flood;

static void mark(Flood *flood, uint32_t node)
{
    if (node != NONE && flood->needs[node] == NO_WAY_OUT) {
        flood->needs[node] = flood->need;
        flood->pending[flood->pending_count++] = node;
    }
}

// A respawn puts back no flag or pickup. Where those decide whether a goal is reached, a death is a
// way out only if there is a way on from the respawn.
static bool can_be_locked_out(const Search *search)
{
    const Inventory *inventory = &search->def.problem->inventory;
    for (int i = 0; i < search->def.target_count; i++) {
        if (is_goal(&search->def.targets[i]) && search->best[i].score == TOUCHED) {
            return inventory->flags || inventory->may_collect;
        }
    }
    return false;
}

static void chain_edges(const Search *search, Flood *flood, bool exact)
{
    bool respawn_helps = !can_be_locked_out(search);
    for (uint32_t node = 0; node < search->links.count; node++) {
        flood->first_edge[node] = NONE;
        flood->needs[node] = NO_WAY_OUT;
    }
    for (uint32_t i = 0; i < search->edges.count; i++) {
        const Edge *edge = paged_at(&search->edges, i);
        uint32_t to = edge->to;
        if (to == WAY_OUT || (to == RESPAWN && respawn_helps)) {
            mark(flood, edge->from);
        } else if (to != RESPAWN && !(exact && edge->is_rough)) {
            SURE_ASSERT(to < search->links.count);
            flood->next_edge[i] = flood->first_edge[to];
            flood->first_edge[to] = i;
        }
    }
}

static void spread(const Search *search, Flood *flood)
{
    while (flood->pending_count > 0) {
        uint32_t node = flood->pending[--flood->pending_count];
        mark(flood, ((const Link *)paged_at(&search->links, node))->parent);
        for (uint32_t i = flood->first_edge[node]; i != NONE; i = flood->next_edge[i]) {
            mark(flood, ((const Edge *)paged_at(&search->edges, i))->from);
        }
    }
}

uint16_t *sure_search_ways_out(const Search *search, Queue *stops, bool exact)
{
    Memory *memory = search->def.memory;
    uint32_t count = search->links.count;
    Flood flood = {.first_edge = sure_memory_allocate(memory, count, sizeof(uint32_t))};
    flood.next_edge = sure_memory_allocate(memory, search->edges.count, sizeof(uint32_t));
    flood.pending = sure_memory_allocate(memory, count, sizeof(uint32_t));
    if (flood.first_edge && flood.next_edge && flood.pending) {
        flood.needs = sure_memory_allocate(memory, count, sizeof(uint16_t));
    }
    if (flood.needs) {
        chain_edges(search, &flood, exact);
        spread(search, &flood);
        while (stops->count > 0) {
            flood.need = (uint16_t)sure_queue_least(stops);
            mark(&flood, sure_queue_pop(stops));
            spread(search, &flood);
        }
    }
    sure_memory_release(memory, flood.first_edge, count, sizeof(uint32_t));
    sure_memory_release(memory, flood.next_edge, search->edges.count, sizeof(uint32_t));
    sure_memory_release(memory, flood.pending, count, sizeof(uint32_t));
    return flood.needs;
}
