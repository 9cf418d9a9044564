// One run of the arena's crowd in one engine.
#ifndef BENCH_STEP_RUNNER_H
#define BENCH_STEP_RUNNER_H

#include "scenes/arena.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct Run {
    double seconds;   // Of the steps alone, without building the level.
    long floor_ticks; // Steps that ended on a floor.
} Run;

// What `setting` means differs by engine.
typedef Run Runner(const Arena *arena, int setting);

// `setting` is an ArenaForm.
Run run_surefoot(const Arena *arena, int setting);

// On the grid, in real time; `setting` is the number of threads, 1 or 2.
Run run_surefoot_threads(const Arena *arena, int setting);

// `setting` is the cell size of the spatial hash, or 0 for the tree.
Run run_chipmunk(const Arena *arena, int setting);

// Box2D has one index, and ignores `setting`.
Run run_box2d(const Arena *arena, int setting);

#ifdef __cplusplus
}
#endif

#endif
