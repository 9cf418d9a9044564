// A level as plain data, so that it can be mirrored, moved, split, cut down, judged and saved.
#ifndef TESTS_SCENES_PLAN_H
#define TESTS_SCENES_PLAN_H

#include "scenes/frame.h"
#include "surefoot/things.h"

enum {
    PLAN_POINTS = 8,
    PLAN_SHAPES = 512,
    PLAN_CELLS = 2048,
    PLAN_KINDS = 6, // A plan that is to be turned leaves two free.
    PLAN_THINGS = 40,
    PLAN_FIRST_KIND = SURE_TILE_CHECKPOINT + 1 // The cell value of kinds[0].
};

// A box has its top left and bottom right corners as points, and a circle its centre.
typedef struct PlanShape {
    SureGeometryType type;
    SureRole role;
    int point_count;
    SureVec2 points[PLAN_POINTS];
    double radius;
    SureVec2 travel; // It goes this far and back, when it has a speed.
    double speed;
    double slip;     // How much less than 1 its friction is.
    double conveyor; // px/s
    int thing;       // Its place in Plan.things, from 1; or 0.
    bool wraps;      // It goes only one way, and starts again.
    double spin;     // Degrees a second, clockwise.
    SureVec2 pivot;  // What it turns about, where it was placed.
    bool has_pivot;  // Otherwise the library is left to find the middle of its bounds.
    double sway;     // It turns this many degrees and back. Only a caller can pose it so.
} PlanShape;

typedef struct Plan {
    int columns, rows; // 0 for no grid
    SureVec2 origin, cell_size;
    SureTile cells[PLAN_CELLS];
    PlanShape kinds[PLAN_KINDS]; // Shaped tiles, from the corner of the cell.
    int kind_count;
    PlanShape shapes[PLAN_SHAPES];
    int shape_count;
    SureThing things[PLAN_THINGS];
    int thing_count;
} Plan;

// Still solids.
PlanShape plan_box(double x, double y, double width, double height);
PlanShape plan_circle(double x, double y, double radius);
PlanShape plan_points(SureGeometryType type, const SureVec2 *points, int count);

// A polygon or a polyline from its points: plan_polygon({0, 0}, {16, 0}, {0, 16}).
#define plan_polygon(...) PLAN_OUTLINE(SURE_GEOMETRY_POLYGON, __VA_ARGS__)
#define plan_polyline(...) PLAN_OUTLINE(SURE_GEOMETRY_POLYLINE, __VA_ARGS__)
#define PLAN_OUTLINE(type, ...)                                                                    \
    plan_points(type, (SureVec2[]){__VA_ARGS__},                                                   \
                (int)(sizeof((SureVec2[]){__VA_ARGS__}) / sizeof(SureVec2)))

PlanShape plan_one_way(PlanShape shape);
PlanShape plan_moving(PlanShape shape, SureVec2 travel, double speed);
PlanShape plan_moved(PlanShape shape, SureVec2 by);

// It turns about a point, or about the middle of its bounds.
PlanShape plan_pivoting(PlanShape shape, double spin, SureVec2 pivot);
PlanShape plan_spinning(PlanShape shape, double spin);

// The same shape in other coordinates. A belt still runs to the right of whoever stands on it.
PlanShape plan_framed(PlanShape shape, Frame frame);

// The box round a shape as it was placed.
PlanShape plan_bounds(const PlanShape *shape);

// Whether it travels or turns.
static inline bool plan_moves(const PlanShape *shape)
{
    return shape->speed > 0 || shape->spin != 0;
}

// How far a moving shape is from where it was placed, and how many degrees it has turned.
SureVec2 plan_offset(const PlanShape *shape, double seconds);
double plan_angle(const PlanShape *shape, double seconds);

// Returns the shape's place in the list.
int plan_add(Plan *plan, PlanShape shape);

// The thing that a shape is, or NULL.
const SureThing *plan_thing(const Plan *plan, const PlanShape *shape);
void plan_make_thing(Plan *plan, PlanShape *shape, SureThing thing);

// Gives the plan an empty grid of 16 px cells at 0,0.
void plan_grid(Plan *plan, int columns, int rows);
void plan_fill(Plan *plan, int column, int row, int columns, int rows, SureTile tile);

// A kind of tile as a shape, from the corner of its cell; and a cell as a shape where it lies.
PlanShape plan_kind(const Plan *plan, SureTile tile);
PlanShape plan_cell(const Plan *plan, int cell);

// Turns x into -x.
void plan_mirror(Plan *plan);
void plan_shift(Plan *plan, SureVec2 by);

// Makes the level that is to a hero with that gravity what this one is to a hero who falls down.
void plan_turn(Plan *plan, SureGravity gravity);

// The same ground in more pieces: solid tiles become shapes, and still solids are cut in two.
void plan_split(Plan *plan);

// The outline points into `shape`.
SureShapeDef plan_shape_def(const PlanShape *shape);

// `ids`, which may be NULL, gets those of the shapes and then that of the grid.
SureWorld *plan_build(const Plan *plan, const SureWorldDef *def, SureId *ids, SureError *error);

#endif
