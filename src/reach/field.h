// A distance field: how far each cell of the terrain is from where the hero should go next.
//
// It is flooded from the aims, through free cells and back through portals. Hazards, and rising
// where there is no lift, count as a longer way. A shut door stops it. It then starts again from
// whatever would open that door, so the cells on the far side lead to the key.
#ifndef SURE_REACH_FIELD_H
#define SURE_REACH_FIELD_H

#include "reach/problem.h"

// Somewhere to go.
typedef struct Aim {
    SureRect area;
    const Thing *thing; // that has to be there, or NULL
} Aim;

// Returns terrain_size distances in cells, for the flags of `state`, or NULL for lack of memory.
uint16_t *sure_field_create(const Problem *problem, Memory *memory, const SureGame *state,
                            const Aim *aims, size_t aim_count);

// The distance from a point in px. It falls smoothly from one cell to the next.
double sure_field_distance(const Terrain *terrain, const uint16_t *distances, SureVec2 point);

#endif
