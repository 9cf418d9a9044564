// One pass of the search, at one resolution.
//
// It is a best-first search. A node is the first state found with some key, and is expanded twice:
// at once with the same buttons held, and later by branching to other buttons. So of two ways to a
// key, the one with fewer changes of input gets it, and routes look like play. Only open nodes,
// which wait to be expanded, keep their state; the rest keep just the link that made them.
//
// Work goes in batches. Workers expand the chunks of a batch while nothing shared changes, and then
// worker 0 merges what they found, in order. Nothing depends on which worker did what.
#ifndef SURE_REACH_SEARCH_H
#define SURE_REACH_SEARCH_H

#include "reach/key.h"
#include "reach/places.h"
#include "reach/pool.h"
#include "reach/queue.h"
#include "reach/via.h"

enum {
    MAX_INPUTS = 48, // tried from one node
    CHUNK_NODES = 32,
    // Room for a typical node's 4 successors and 8 edges, and for the most that the last can make.
    CHUNK_SUCCESSORS = 4 * CHUNK_NODES + MAX_INPUTS,
    CHUNK_EDGES = 8 * CHUNK_NODES + MAX_INPUTS + 1,
    MAX_CHUNKS = 128,
    MAX_AVOIDED = 32, // the bits of OpenNode.avoided
    CACHED_REGIONS = 2048
};

// Seconds that a death, or a jump to avoid, is taken to cost.
#define DEFERRAL_COST 30

// Where an edge leads when it touches a goal or leaves the level, and when it respawns.
#define WAY_OUT (NONE - 1)
#define RESPAWN (NONE - 2)

// How a state was made: by holding buttons from a node.
typedef struct Link {
    uint32_t parent;
    uint16_t held, ticks;
} Link;

typedef struct Edge {
    uint32_t from : 31;
    // It joins a node in mid-air, whose state may be just different enough to get further.
    uint32_t is_rough : 1;
    uint32_t to;
} Edge;

// A jump to avoid, if there is another way.
typedef struct Flight {
    SureVec2 from, to;
} Flight;

// The best state so far for a target.
typedef struct Approach {
    double score;
    SureVec2 position;
    Link link; // `ticks` is 0 when its route has been collected already
} Approach;

// The bits of OpenNode.flags.
enum {
    // It has held the same buttons since it left its footing. Such a flight is never merged away,
    // so that the highest and longest jumps stay exact.
    OPEN_PLAIN = 1 << 0,
    OPEN_DUPLICATE = 1 << 1,  // a plain flight whose key another node has; it never branches
    OPEN_BRANCHING = 1 << 2,  // it is waiting for its second expansion
    OPEN_CHECKPOINT = 1 << 3, // it has touched a checkpoint since it last had footing
    OPEN_DEFERRED = 1 << 4    // it died or made a jump to avoid, so better ways go first
};

// A node that waits to be expanded, or a successor that may become one. Its packed state follows
// it.
typedef struct OpenNode {
    Key key;
    Link link;
    uint32_t node;
    uint16_t held, flags;
    uint32_t avoided; // a bit for each flight to avoid that it has started on
    float cost;       // seconds, with penalties
} OpenNode;

// A share of a batch, and what came of it.
typedef struct Chunk {
    uint32_t opens[CHUNK_NODES];
    int open_count, expanded; // it stops short when its lists are nearly full, or when overdue
    char *successors;
    Edge edges[CHUNK_EDGES];
    int successor_count, edge_count;
    Approach *approaches; // one for each target; valid when `approached`
    bool approached;
    unsigned air_buttons;
    uint64_t steps;
} Chunk;

// What is near one square of the level. Each worker has a cache of these.
typedef struct Region {
    int64_t column, row;
    uint32_t epoch;        // of the search when this was worked out; 0 for never
    bool far_from_targets; // no state here can come nearer to a target
    bool has_ladder;       // within a body's reach, or a platform that could bring one
    bool is_coarse;        // it is out of the pass's focus
    Surroundings near;
} Region;

// What one thread of the pool works in.
typedef struct Worker {
    Region *regions;
    NearThings *things; // one for each region, when the problem heeds things
    char *trials;       // MAX_INPUTS + 1 of them
    SureGame *state;    // of the node that is being expanded
} Worker;

typedef enum Verdict {
    VERDICT_GO_ON,
    VERDICT_DROP,  // the node is not expanded
    VERDICT_ARRIVE // the pass ends there
} Verdict;

// What a pass is asked to do. All that it points to must outlast the pass.
typedef struct SearchDef {
    const Problem *problem;
    Memory *memory;
    ThreadPool *pool;
    int effort;
    const SureGame *start;
    const SureTarget *targets;
    int target_count;
    const Flight *avoid;
    int avoid_count;
    bool map;                  // go on after the last goal, and record stands
    const struct Focus *focus; // outside which it has the cells of effort 0; or NULL
    int batch_limit;           // the most nodes in a batch; 0 for the default

    // The rest are mostly for a tour, and may be 0. Lists of SureButtons lead from the start of the
    // whole search to the state beside them.
    const List *before;
    const SureGame *second_start; // the pass goes on from here as well
    const List *before_second;
    const List *order;        // uint16_t: the numbers of the pickups, as the tour takes them
    const ThingSet *collects; // the pickups to head for, in the place of the goals
    Verdict (*judge)(void *context, const SureGame *state); // of each node with footing, in turn
    void *judge_context;
} SearchDef;

// The least priority that a pass has met, and how many nodes it had by then.
typedef struct Record {
    size_t priority;
    uint32_t nodes;
} Record;

typedef struct Search {
    SearchDef def;
    Resolution resolution, coarse;
    size_t open_size;
    SureGame *state; // of the node that is being queued
    Table table;
    PagedArray links, opens, stands, edges; // a node is an index into `links`
    uint32_t free_open; // the head of a free list through OpenNode.node, or NONE
    Queue queue;
    double front; // the least priority of the latest batch, in seconds
    Record record;
    List guides;      // see estimate.c
    uint32_t arrival; // the open node that the judge chose, or NONE
    bool keeps_edges;
    Approach *best; // for each target
    int goals_left;
    unsigned air_buttons; // those that have been seen to do something in the air
    uint32_t epoch;       // counts changes to `best`, from 1
    Chunk *chunks[MAX_CHUNKS];
    Worker workers[MAX_WORKERS];
    uint64_t steps;
    bool failed; // for lack of memory
} Search;

// Starts a pass. On failure it is left `failed`, and must still be freed.
void sure_search_init(Search *search, const SearchDef *def);

// Says that an earlier pass came this near to a target.
void sure_search_set_score(Search *search, int target, double score);

// Whether it has failed or arrived, has every goal and wants no more, or has run out of nodes.
bool sure_search_ended(const Search *search);

// Expands one batch of a pass that has not ended.
void sure_search_batch(Search *search);

// Frees what only further batches would need.
void sure_search_shrink(Search *search);

// Replaces a list of SureButtons with those that lead to the best approach to a target.
bool sure_search_route(const Search *search, int target, List *buttons);

// The same for the end of any link.
bool sure_search_buttons(const Search *search, const Link *last, List *buttons);

// estimate.c: a node's cost and the heuristic together. Fails only for lack of memory.
bool sure_search_priority(Search *search, const OpenNode *open, double *seconds);

// estimate.c: frees the distance fields, which are made again when they are needed.
void sure_search_forget_guides(Search *search);

void sure_search_free(Search *search);

// What a node needs when it has no way out at all.
#define NO_WAY_OUT UINT16_MAX

// For a pass that kept its edges and ran out of nodes: the least Stand.progress with which each
// node has a way out. `stops` holds the nodes that are ways out themselves with some progress, and
// is emptied. With `exact`, no way takes a rough edge. Returns links.count numbers for the caller
// to release, or NULL.
uint16_t *sure_search_ways_out(const Search *search, Queue *stops, bool exact);

// Whether it is between sure_search_init and sure_search_free.
static inline bool search_is_active(const Search *search)
{
    return search->def.memory != NULL;
}

static inline Packed *open_packed(const OpenNode *open)
{
    return (Packed *)(open + 1);
}

// The state of a node, for worker 0. It lasts until the next call.
static inline const SureGame *unpacked(Search *search, const OpenNode *open)
{
    state_unpack(&search->def.problem->layout, search->state, open_packed(open));
    return search->state;
}

static inline bool is_leg(const Search *search)
{
    return search->def.collects != NULL;
}

#endif
