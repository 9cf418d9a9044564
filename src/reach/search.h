// One pass of the search, at one grain.
//
// A node is the first state found with some key. It is expanded twice: at once by keeping the same
// buttons held, and later by turning to others. So of two ways to a key the one with fewer changes
// of input gets it, and routes look like play. Only nodes that wait to be expanded keep their
// state; of the rest there is just the link that made them.
//
// Work goes in batches. Threads expand the chunks of a batch while nothing shared changes, and then
// the leader takes in what they found, in order. Nothing depends on which thread did what.
#ifndef SURE_REACH_SEARCH_H
#define SURE_REACH_SEARCH_H

#include "reach/crew.h"
#include "reach/key.h"
#include "reach/queue.h"
#include "reach/target.h"

enum {
    MAX_INPUTS = 48, // tried from one node
    CHUNK_NODES = 32,
    CHUNK_SUCCESSORS = 4 * CHUNK_NODES + MAX_INPUTS,
    CHUNK_EDGES = 8 * CHUNK_NODES + MAX_INPUTS,
    MAX_CHUNKS = 128,
    MAX_AVOIDED = 32,
    VICINITIES = 2048
};

// Where an edge leads when it touches a goal or respawns.
#define WAY_OUT (NONE - 1)

// How a state was made: by holding buttons from a node.
typedef struct Link {
    uint32_t parent;
    uint16_t held, ticks;
} Link;

typedef struct Edge {
    uint32_t from, to;
} Edge;

// A node on a floor.
typedef struct Stand {
    SureVec2 position; // less the offset of `platform`
    SureId platform;
    uint32_t node;
} Stand;

// A jump to do without, if there is another way.
typedef struct Flight {
    SureVec2 from, to;
} Flight;

// The best state so far for a target.
typedef struct Approach {
    double score;
    SureVec2 position;
    Link link; // with no ticks while there is no new route to take
} Approach;

// The bits of Open.flags.
enum {
    // It has held the same buttons since it left its footing. Such a flight is never merged away,
    // so that the highest and longest jumps stay exact.
    OPEN_PURE = 1 << 0,
    OPEN_GHOST = 1 << 1,   // a pure flight that passes through a key of another's; it never turns
    OPEN_TURNING = 1 << 2, // it is waiting for its second expansion
    OPEN_CHECKPOINT = 1 << 3, // it has touched a checkpoint since it last had footing
    OPEN_PUT_OFF = 1 << 4     // it died or made a jump to avoid, so it waits for all better ways
};

// A node that waits to be expanded, or a successor that may become one. Its state follows it.
typedef struct Open {
    Key key;
    Link link;
    uint32_t node;
    uint16_t held, flags;
    uint32_t avoided; // a bit for each flight to avoid that it has started on
    float cost;       // seconds, with penalties
} Open;

// A share of a batch, and what came of it.
typedef struct Chunk {
    uint32_t opens[CHUNK_NODES];
    int open_count, expanded; // it stops short when its lists are nearly full
    char *successors;
    Edge edges[CHUNK_EDGES];
    int successor_count, edge_count;
    Approach *approaches; // one for each target; valid when `approached`
    bool approached;
    unsigned air_buttons;
    uint64_t steps;
} Chunk;

// What can matter in one square of the level. Each thread keeps those that it has worked out.
typedef struct Vicinity {
    int64_t column, row;
    uint32_t epoch; // of the search when this was worked out; 0 for never
    bool quiet;     // no state here can come nearer to a target
    NearPlatforms platforms;
} Vicinity;

// A thread's own memory.
typedef struct Scout {
    Vicinity *vicinities;
    char *trials; // MAX_INPUTS + 1 of them
} Scout;

// What a pass is asked to do. All that it points to must outlast the pass.
typedef struct SearchDef {
    const Problem *problem;
    Store *store;
    Crew *crew;
    int effort;
    const SureGame *start;
    const SureTarget *targets;
    int target_count;
    const Flight *avoid;
    int avoid_count;
    bool map;        // go on after the last goal, and record stands
    int batch_limit; // the most nodes in a batch; 0 for the default
} SearchDef;

typedef struct Search {
    SearchDef def;
    Grain grain;
    size_t open_size;
    Table table;
    Pile links, opens, stands, edges; // a node is an index into `links`
    uint32_t spare_open;              // the head of a chain through Open.node, or NONE
    Queue queue;
    bool keeps_edges;
    Approach *best; // for each target
    int goals_left;
    unsigned air_buttons; // those that have been seen to do something in the air
    uint32_t epoch;       // counts changes to `best`, from 1
    Chunk *chunks[MAX_CHUNKS];
    Scout scouts[CREW_MAX];
    uint64_t steps;
    bool failed; // for lack of memory
} Search;

// Starts a pass. On failure it is left `failed`, and must still be freed.
void sure_search_init(Search *search, const SearchDef *def);

// Says that an earlier pass came this near to a target.
void sure_search_set_score(Search *search, int target, double score);

// Whether it has failed, has what it came for, or has run out of nodes.
bool sure_search_ended(const Search *search);

// Expands one batch of a pass that has not ended.
void sure_search_batch(Search *search);

// Frees what only further batches would need.
void sure_search_shrink(Search *search);

// Replaces a list of SureButtons with those that lead to the best approach to a target.
bool sure_search_route(const Search *search, int target, List *buttons);

void sure_search_free(Search *search);

// For a pass that kept its edges and ran out of nodes: whether each node has a way out. Returns
// links.count bytes from the store, or NULL. It uses up the edges.
bool *sure_search_ways_out(Search *search);

static inline SureGame *open_state(const Open *open)
{
    return (SureGame *)(open + 1);
}

#endif
