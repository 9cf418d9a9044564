// Cutting a move into slices, in a world with shapes that turn. world/swing.h says why.
//
// Each slice is an ordinary move, made with a shorter tick through a view that shows that part of
// the step. Away from turning solids there is one slice, and the move is as it would be without.
#ifndef SURE_MOVER_SLICES_H
#define SURE_MOVER_SLICES_H

#include "mover/mover.h"

typedef struct Slicer {
    int count, done;
    bool near_turning; // a turning solid may touch the body

    // The whole move's, as far as it has got.
    const SureWorld *world;
    const SureBody *body;
    SureMoveResult *result;
    bool near_zone, had_floor;
    int waypoint_count;
    Waypoint path[MOVE_MAX_WAYPOINTS];

    // What the move has in their place during a slice.
    Slice slice;
    SureWorld view;
    SureBody slice_body;
    SureMoveResult slice_result;
} Slicer;

// Makes a move that is ready to run into its own first slice.
void sure_slices_begin(Slicer *slicer, Move *move);

// Takes in the slice that was just run, and readies the next. After the last it returns false, and
// leaves the move as the whole of them.
bool sure_slices_next(Slicer *slicer, Move *move);

#endif
