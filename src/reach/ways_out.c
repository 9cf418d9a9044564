// Finds the nodes from which a goal or a respawn can be reached, by a flood along the edges in
// reverse.
#include "reach/search.h"

typedef struct Flood {
    bool *wet;
    uint32_t *pending; // wet nodes whose edges are still to be followed
    uint32_t pending_count;
} Flood;

static void wet(Flood *flood, uint32_t node)
{
    if (node != NONE && !flood->wet[node]) {
        flood->wet[node] = true;
        flood->pending[flood->pending_count++] = node;
    }
}

// Chains the edges into each node through their `to`, so that turning them round takes no copy.
static void chain_edges(Search *search, uint32_t *first_edge, Flood *flood)
{
    for (uint32_t node = 0; node < search->links.count; node++) {
        first_edge[node] = NONE;
    }
    for (uint32_t i = 0; i < search->edges.count; i++) {
        Edge *edge = pile_at(&search->edges, i);
        uint32_t to = edge->to;
        if (to == WAY_OUT) {
            wet(flood, edge->from);
        } else {
            edge->to = first_edge[to];
            first_edge[to] = i;
        }
    }
}

static void spread(const Search *search, const uint32_t *first_edge, Flood *flood)
{
    while (flood->pending_count > 0) {
        uint32_t node = flood->pending[--flood->pending_count];
        wet(flood, ((const Link *)pile_at(&search->links, node))->parent);
        for (uint32_t i = first_edge[node]; i != NONE;) {
            const Edge *edge = pile_at(&search->edges, i);
            wet(flood, edge->from);
            i = edge->to;
        }
    }
}

bool *sure_search_ways_out(Search *search)
{
    Store *store = search->def.store;
    uint32_t count = search->links.count;
    uint32_t *first_edge = sure_store_take(store, count, sizeof(uint32_t));
    Flood flood = {.pending = sure_store_take(store, count, sizeof(uint32_t))};
    flood.wet = first_edge && flood.pending ? sure_store_take(store, count, sizeof(bool)) : NULL;
    if (flood.wet) {
        chain_edges(search, first_edge, &flood);
        spread(search, first_edge, &flood);
    }
    sure_store_give(store, first_edge, count, sizeof(uint32_t));
    sure_store_give(store, flood.pending, count, sizeof(uint32_t));
    return flood.wet;
}
