// The places to stand in a level, and what is known of each.
#ifndef SURE_REACH_PLACES_H
#define SURE_REACH_PLACES_H

#include "reach/problem.h"

enum {
    SITUATION_BITS = 14
};

// A node on a floor.
typedef struct Stand {
    SureVec2 position; // as `platform` was at tick 0
    SureId platform;
    uint32_t node;
    unsigned gravity : 2;
    unsigned situation : SITUATION_BITS; // a hash of the flags and the game's own numbers
    unsigned progress : 16; // how many of SearchDef.order it has, before the first that it lacks
} Stand;

typedef struct Places {
    const Problem *problem;
    Memory *memory;
    double spacing; // px between places, and the size of a cell that holds at most one
    double cover;   // a stand counts for the places this far to either side
    List items;     // SurePlace
    List outside;   // SureVec2: feet on floors outside the rooms, which are places once reached
    Table cells;
    unsigned gravities; // a bit for each that a place has
    int reached, traps;
    bool abandoned; // the deadline came while they were being listed
} Places;

// Lists the places that lie in one of `rooms`, or in the world's bounds when there are none. On
// failure, for lack of memory, it must still be freed. If the deadline comes first, it lists none.
bool sure_places_init(Places *places, const Problem *problem, Memory *memory, const SureRect *rooms,
                      int room_count);

// Whether a hero is on a floor that has places. If so, it fills in where the stand is.
bool sure_stand_of(const Problem *problem, const SureGame *state, Stand *stand);

// Marks the places under a stand as reached, and lists it as a place if it is near none.
bool sure_places_mark(Places *places, const Stand *stand);

// Marks as traps the places where the nodes of a pass stood, unless in each situation one of them
// has a way out. `needs` is from sure_search_ways_out. Fails only for lack of memory.
bool sure_places_find_traps(Places *places, const PagedArray *stands, const uint16_t *needs);

void sure_places_forget_traps(Places *places);

const SurePlace *sure_places_nearest(const Places *places, SureVec2 position, SureId platform);

void sure_places_free(Places *places);

#endif
