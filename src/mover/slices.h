// Cutting a move into slices, near shapes that turn. world/swing.h says why.
//
// Each slice is an ordinary move, made with a shorter tick through a view that shows that part of
// the step.
//
// A slice in which the body meets something new is thrown away and made in halves, and so on down,
// until the stand-ins are true at that contact to well under a hundredth of a pixel.
//
//     |-----------|-----|--|x|-|-----------|      x is the contact
//
// What a body is allowed once in a tick, the slices share: the snap's depth, the escape from a
// crush and the nudge round a corner.
#ifndef SURE_MOVER_SLICES_H
#define SURE_MOVER_SLICES_H

#include "mover/mover.h"

typedef struct Slicer {
    // In units of the shortest slice that there can be.
    int total, done;   // `total` is 0 until the move has been cut
    int length;        // of the slice that is being run
    int short_enough;  // a length that needs no halving
    bool near_turning; // a turning solid may touch the body

    // How the whole move starts, from which it can be made again.
    const SureWorld *world;
    const SureBody *body;
    SureMover start;
    SureVec2 drift; // px a tick
    double start_borne;
    unsigned start_flags; // of its result
    bool start_checked;   // against the solids as they really are
    bool may_step_down;

    // The whole move's, as far as it has got.
    SureMoveResult *result;
    SureMover mover;
    SureVec2 carry; // px a tick
    double borne;
    double lead; // what its assists have run ahead by, which is for later ticks to repay
    bool near_zone, had_floor;
    int waypoint_count;
    Waypoint path[MOVE_MAX_WAYPOINTS];

    // What the move has in their place during a slice.
    Slice slice;
    SureWorld view;
    SureBody slice_body;
    SureMoveResult slice_result;
} Slicer;

// slice_count.c: how many slices the turning solids near the start ask for. It is 0 with none, and
// need not be whole.
double sure_slices_needed(const Slicer *slicer, const Scan *scan);

// Makes a move that is ready to run into its own first slice.
void sure_slices_begin(Slicer *slicer, Move *move);

// Takes in the slice that was just run, and readies the next. After the last it returns false, and
// leaves the move as the whole of them.
bool sure_slices_next(Slicer *slicer, Move *move);

#endif
