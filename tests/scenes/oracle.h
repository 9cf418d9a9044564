// Slow and plain answers about a body in a plan. It shares no code with the library: it measures
// the distance from the body to every edge, and knows nothing of sweeps, normals or seams.
#ifndef TESTS_SCENES_ORACLE_H
#define TESTS_SCENES_ORACLE_H

#include "scenes/plan.h"
#include "surefoot/body.h"

#include <math.h>

#define RADIANS_PER_DEGREE (3.14159265358979323846 / 180)

typedef struct Extent {
    double left, top, right, bottom;
} Extent;

#define EXTENT_EMPTY ((Extent){INFINITY, INFINITY, -INFINITY, -INFINITY})

Extent extent_including(Extent bounds, SureVec2 point);
Extent extent_grown(Extent bounds, double by);

// A body: every point within `radius` of a rectangle, which for a capsule is a line.
typedef struct Figure {
    Extent core;
    double radius;
} Figure;

typedef struct OraclePiece {
    PlanShape shape;              // Never a box: those become polygons.
    Extent bounds;                // Where it was placed, at any angle that it takes.
    double arm;                   // How far its furthest point is from the pivot, if it turns.
    SureVec2 offset, last_offset; // At the present tick, and at the one before.
    double angle, last_angle;     // The same, in radians.
    SureThingKind kind;           // Plain for what is no thing.
    Extent cell;                  // Of a one-way tile, whose top follows gravity.
    bool is_one_way_tile;
    bool absent;  // A thing that is not there in the present tick.
    bool changed; // It came, went or wrapped as that tick began.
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

Figure figure_framed(Figure figure, Frame frame);

// Starts at time 0. Crates are left absent: company.h has those.
void oracle_init(Oracle *oracle, const Plan *plan);

void oracle_add(Oracle *oracle, PlanShape shape);

// An oracle for this thread to use within one function. An oracle is too large for the stack.
Oracle *oracle_scratch(void);

// Copies the pieces that can have been in a region during the last tick.
void oracle_select(Oracle *near, const Oracle *oracle, Extent region);

// Takes every piece into other coordinates.
void oracle_reframe(Oracle *oracle, Frame frame);

// Puts the moving pieces where they are at that time.
void oracle_advance(Oracle *oracle, double seconds);

// Whether a piece that is at two offsets on successive ticks has jumped to its start.
bool oracle_piece_wraps(const OraclePiece *piece, SureVec2 from, SureVec2 to);

// False for one that is absent.
bool oracle_piece_is(const OraclePiece *piece, unsigned which);

// Edge i goes from point i to the next. A circle has none.
int oracle_edge_count(const OraclePiece *piece);

// How far a piece travelled during the last tick, in px, leaving out its turn.
SureVec2 oracle_piece_motion(const OraclePiece *piece);

// The speed of its fastest point, in px/s; and of a point that it carries, `arm` px from its pivot.
double oracle_piece_speed(const OraclePiece *piece);
double oracle_piece_speed_at(const OraclePiece *piece, double arm);

// Where the point of a piece that was placed at `point` is, at a `time` from 0 to 1 within that
// tick.
SureVec2 oracle_piece_point(const OraclePiece *piece, SureVec2 point, double time);

// Where a point that is fixed to a piece ends that tick, from where it began it.
SureVec2 oracle_piece_carry(const OraclePiece *piece, SureVec2 point);

// Whether a figure touches or overlaps a piece, at the end of the last tick.
bool oracle_piece_meets(const OraclePiece *piece, Figure figure);
bool oracle_meets(const Oracle *oracle, unsigned which, Figure figure);

// The same at a `time` from 0 to 1 within that tick, during which pieces travel in straight lines
// and turn at a steady rate.
bool oracle_piece_meets_at(const OraclePiece *piece, Figure figure, double time);
bool oracle_meets_at(const Oracle *oracle, unsigned which, Figure figure, double time);

// How many corners of those pieces lie in a region. A circle that reaches into it counts as one.
int oracle_count_corners(const Oracle *oracle, unsigned which, Extent region);

// Whether a body must have gone through a solid to get from one place to another during the last
// tick, if its feet kept within `region`.
bool oracle_crossed(const Oracle *oracle, const SureBodyDef *body, SureVec2 from, SureVec2 to,
                    Extent region);

#endif
