// The arena: a large seeded level with a crowd in it.
#ifndef TESTS_SCENES_ARENA_H
#define TESTS_SCENES_ARENA_H

#include "surefoot/buttons.h"
#include "surefoot/world.h"

#ifdef __cplusplus
extern "C" {
#endif

enum {
    ARENA_TILE = 16,
    ARENA_CROWD = 1000,
    ARENA_TICKS = 600,
    ARENA_LIFTS = 100
};

// What one of the crowd holds during one tick.
typedef struct ArenaInput {
    int8_t axis; // -1, 0 or 1
    bool jump;
} ArenaInput;

// Tiles merged into one solid: a rectangle, or a hill whose top is narrower by `inset` each side.
typedef struct ArenaSolid {
    SureRect box;
    double inset;
} ArenaSolid;

// A platform that travels that far and back, for ever.
typedef struct ArenaLift {
    SureRect box;
    SureVec2 travel;
    double speed;
} ArenaLift;

typedef struct Arena {
    int columns, rows;
    SureTile *cells;
    ArenaSolid *solids; // The same ground as `cells`.
    int solid_count;
    ArenaLift lifts[ARENA_LIFTS];
    int lift_count;
    SureVec2 spawns[ARENA_CROWD];
    ArenaInput input[ARENA_TICKS][ARENA_CROWD];
} Arena;

// How the ground is given to a world.
typedef enum ArenaForm {
    ARENA_AS_GRID,
    ARENA_AS_SOLIDS
} ArenaForm;

// 256 x 64 tiles, times `scale` each way at the same density: a border, platforms on every fourth
// row, short walls and stairs. `lively` adds hills and moving platforms. Exits without memory.
Arena *arena_create(int scale, bool lively);
void arena_destroy(Arena *arena);

// Builds the arena, or exits with the reason. `def` may be NULL.
SureWorld *arena_world(const Arena *arena, ArenaForm form, const SureWorldDef *def);

SureButtons arena_buttons(ArenaInput input);

#ifdef __cplusplus
}
#endif

#endif
