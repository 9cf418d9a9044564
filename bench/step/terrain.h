// A level's collision as a physics engine's user would build it: convex pieces, with the boxes that
// adjoin merged into large ones.
#ifndef BENCH_STEP_TERRAIN_H
#define BENCH_STEP_TERRAIN_H

#include "step/play.h"

#ifdef __cplusplus
extern "C" {
#endif

enum {
    PIECE_MAX_POINTS = 8, // Box2D's limit for a polygon.
    NO_PLATFORM = -1
};

// A physics engine finds a contact only after the body has sunk in, so a one-way platform is made
// deeper than the fall of one tick. In px.
#define ONE_WAY_DEPTH 12.0

// One point is the centre of a circle, two are a segment, and more are a convex polygon.
typedef struct Piece {
    SureRole role;
    int platform; // The index of the platform that it is part of, or NO_PLATFORM.
    int point_count;
    SureVec2 points[PIECE_MAX_POINTS];
    double radius;
    SureRect bounds;
} Piece;

// A moving platform: how far it is from where it was placed, at the end of each tick.
typedef struct Platform {
    SureVec2 offsets[PLAY_TICKS];
} Platform;

typedef struct Terrain {
    Piece *pieces;
    Platform *platforms;
    int piece_count, platform_count;
} Terrain;

Terrain terrain_create(const SureWorld *world);
void terrain_free(Terrain *terrain);

#ifdef __cplusplus
}
#endif

#endif
