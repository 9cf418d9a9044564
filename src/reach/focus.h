// The part of a level where a finer pass could change a map: within a flight or two of a place or a
// target that was not reached, or of a place with no sure way out. Elsewhere it keeps coarse cells.
#ifndef SURE_REACH_FOCUS_H
#define SURE_REACH_FOCUS_H

#include "reach/search.h"

// A zeroed one is no focus.
typedef struct Focus {
    uint8_t *cells; // for each of the terrain; 0 when it is out of focus
    size_t count;   // of those in focus
} Focus;

// Whether a hero's place is all that decides where it can get to.
bool sure_can_focus(const Problem *problem);

// Focuses on the targets that a pass has not reached, and on the places that are not reached or are
// marked as traps. Fails only for lack of memory.
bool sure_focus_init(Focus *focus, const Search *pass, const Places *places);

bool sure_focus_meets(const Focus *focus, const Problem *problem, SureRect area);

void sure_focus_free(Focus *focus, const Problem *problem, Memory *memory);

#endif
