// Collecting every pickup, without trying every order.
//
// A tour is a chain of legs. Each leg is a small search from the last stop to the nearest pickup
// and on to the next footing. When a leg finds none, the places that it saw are remembered as a
// dead end for a hero who lacks those pickups. The tour then goes back to the last stop that is not
// in a dead end, and no later leg enters one. So a pickup above a one-way drop is taken before it.
// When even the start is in a dead end, the tour goes on without those pickups, to take the rest.
#ifndef SURE_REACH_TOUR_H
#define SURE_REACH_TOUR_H

#include "reach/search.h"

// The stops so far. The first is the start.
typedef struct Chain {
    List stops;   // each a Stop and then its packed state
    List buttons; // SureButtons, from the start to the last stop
} Chain;

// What a hero has yet to get: pickups by their numbers, and the goal that comes after them.
typedef struct Wants {
    ThingSet pickups;
    bool goal;
} Wants;

typedef struct Tour {
    const Problem *problem;
    Memory *memory;
    Chain chain;     // it has no stops when the tour has ended short
    Chain best;      // the one with the most pickups, as of sure_tour_keep_best
    State at;        // the last stop, or the one that was last looked at
    ThingSet wanted; // the pickups, less those that were not found from the start
    List dead_ends;
    int vague_ends; // dead ends that no one pickup is to blame for

    // Of the leg under way.
    Table seen;  // the places where it stood
    Wants lost;  // what could not be had from any dead end that it met
    bool pruned; // it met one
    bool failed; // for lack of memory
} Tour;

// Those of these that return a bool fail only for lack of memory.

// Starts a zeroed tour, or takes up an earlier one from its best chain with no dead ends.
bool sure_tour_begin(Tour *tour, const Problem *problem, Memory *memory, const SureGame *start);

// Sets the start of a search to the last stop. While there are pickups left, it makes it a leg.
void sure_tour_next_leg(Tour *tour, SearchDef *def);

// Adds the stop that a leg arrived at.
bool sure_tour_advance(Tour *tour, const Search *leg);

// Learns from a search that got nowhere from the last stop, and goes back.
bool sure_tour_retreat(Tour *tour);

bool sure_tour_keep_best(Tour *tour);

// The state at the last stop of a chain that has one. It lasts until the tour is next used.
const SureGame *sure_tour_last(Tour *tour, const Chain *chain);

// Whether the best chain takes every pickup.
bool sure_tour_is_complete(Tour *tour);

// Replaces a list of uint16_t with the numbers of the pickups, in the best chain's order.
bool sure_tour_order(Tour *tour, List *order);

// Queues the node of each stand that is at a stop of the best chain. Its priority is the number of
// pickups that a hero must have, of those in order, to follow the chain from there.
bool sure_tour_find_stops(Tour *tour, const PagedArray *stands, Queue *nodes);

void sure_tour_free(Tour *tour);

static inline bool tour_has_failed(const Tour *tour)
{
    return tour->chain.stops.count == 0;
}

#endif
