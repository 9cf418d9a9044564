// Slow and plain answers about a body in a plan. It shares no code with the library: it measures
// the distance from the body to every edge, and knows nothing of sweeps, normals or seams.
#ifndef TESTS_SCENES_ORACLE_H
#define TESTS_SCENES_ORACLE_H

#include "scenes/plan.h"
#include "surefoot/body.h"

typedef struct Extent {
    double left, top, right, bottom;
} Extent;

// A body: every point within `radius` of a rectangle, which for a capsule is a line.
typedef struct Figure {
    Extent core;
    double radius;
} Figure;

typedef struct OraclePiece {
    PlanShape shape; // Never a box: those become polygons.
    Extent bounds;
    SureVec2 offset, last_offset; // At the present tick, and at the one before.
} OraclePiece;

typedef struct Oracle {
    int count;
    OraclePiece pieces[PLAN_SHAPES + PLAN_CELLS];
} Oracle;

// Which pieces a question is about: SURE_ROLE_BIT values, and one or both of these.
enum {
    ORACLE_STILL = 1 << 8,
    ORACLE_MOVING = 1 << 9,
    ORACLE_SOLIDS = SURE_ROLE_BIT(SURE_ROLE_SOLID) | ORACLE_STILL | ORACLE_MOVING,
    ORACLE_GROUND =
        ORACLE_SOLIDS | SURE_ROLE_BIT(SURE_ROLE_ONE_WAY) | SURE_ROLE_BIT(SURE_ROLE_LADDER)
};

// A body with its feet at a point, and with a skin of `shrink` px taken off, or added if negative.
Figure figure_at(const SureBodyDef *body, SureVec2 feet, double shrink);

// Starts at time 0.
void oracle_init(Oracle *oracle, const Plan *plan);

// Puts the moving pieces where they are at that time.
void oracle_advance(Oracle *oracle, double seconds);

bool oracle_piece_meets(const OraclePiece *piece, Figure figure);
bool oracle_meets(const Oracle *oracle, unsigned which, Figure figure);

// Whether a body must have gone through a solid to get from one place to another during the last
// tick, if its feet kept within `region`.
bool oracle_crossed(const Oracle *oracle, const SureBodyDef *body, SureVec2 from, SureVec2 to,
                    Extent region);

// Whether a body that was clear above a level one-way is now below its top, and was over it at
// both ends of the tick.
bool oracle_fell_through(const Oracle *oracle, SureVec2 from, SureVec2 to);

#endif
