/// The world: tile grids, shapes, moving platforms and zones.
///
/// Steps and queries only read a world, so many threads can use one at once. A call that takes a
/// non-const world needs it to itself.
#ifndef SURE_WORLD_H
#define SURE_WORLD_H

#include "surefoot/base.h"

#ifdef __cplusplus
extern "C" {
#endif

/// Everything that bodies collide with.
typedef struct SureWorld SureWorld;

/// Names a shape or a grid. It goes stale when that is removed. The null id has generation 0.
typedef struct SureId {
    uint32_t index, generation;
} SureId;

/// What a shape or tile does to a body. Solids and one-ways block. Ladders, hazards, goals,
/// checkpoints and the game's own zones are all zones, which a move reports passing through. The
/// order of the values means nothing: ask for a role by name, or with a set of SURE_ROLE_BIT.
typedef enum SureRole {
    SURE_ROLE_SOLID,
    SURE_ROLE_ONE_WAY, ///< Solid from above only.
    SURE_ROLE_LADDER,  ///< Its top is also a one-way floor, unless another ladder continues it.
    SURE_ROLE_HAZARD,
    SURE_ROLE_GOAL,
    SURE_ROLE_CHECKPOINT,
    SURE_ROLE_ZONE ///< The game's own; tell them apart by tag.
} SureRole;

/// The name of a SureRole, such as "one_way". NULL for any other value, so counting up from 0 until
/// NULL lists them all.
SURE_API const char *sure_role_name(int role);

/// A role as a bit in a set of roles.
#define SURE_ROLE_BIT(role) (1U << (unsigned)(role))

/// What a shape or tile is made of. Start from sure_surface_default.
typedef struct SureSurface {
    SureRole role;
    bool no_drop;    ///< A one-way that holding down does not drop through.
    uint32_t layers; ///< A body or query meets it when its mask shares a bit with this.
    uint32_t tag;    ///< The game's own number, which contacts and zones report.
    double friction; ///< Grip: 1 is normal, less is slippery, 0 is none.
    double conveyor; ///< Carries a body that stands on it to the right, in px/s.
} SureSurface;

/// Solid, on layer 1, with tag 0 and normal grip.
SURE_API SureSurface sure_surface_default(void);

/// The kinds of outline.
typedef enum SureGeometryType {
    SURE_GEOMETRY_BOX,
    SURE_GEOMETRY_POLYGON,
    SURE_GEOMETRY_POLYLINE,
    SURE_GEOMETRY_CIRCLE
} SureGeometryType;

/// An outline. Make one with sure_box, sure_polygon, sure_polyline or sure_circle.
typedef struct SureGeometry {
    SureGeometryType type;
    SureRect box;           ///< A box.
    SureVec2 center;        ///< A circle.
    double radius;          ///< A circle.
    const SureVec2 *points; ///< A polygon or polyline. The world copies them.
    int point_count;
} SureGeometry;

/// A rectangle from its top left corner. Both sizes must be above 0.
SURE_API SureGeometry sure_box(double x, double y, double width, double height);

/// A convex or concave polygon in either winding. It must have an area and not cross itself.
/// Repeated points, such as the first one again at the end, are dropped.
SURE_API SureGeometry sure_polygon(const SureVec2 *points, int count);

/// A chain of segments with no thickness, solid from both sides.
SURE_API SureGeometry sure_polyline(const SureVec2 *points, int count);

/// A circle. The radius must be above 0.
SURE_API SureGeometry sure_circle(double x, double y, double radius);

/// The route of a scripted platform, which is where it was placed at tick 0 and travels for ever.
typedef struct SurePath {
    const SureVec2 *stops; ///< Where it goes next, as offsets from where it was placed.
    int stop_count;        ///< 0 for a shape that stays.
    double speed;          ///< px/s, above 0.
    double pause;          ///< Seconds of rest after reaching either end, or after each lap.
    bool loop; ///< Goes from the last stop straight to the start, not back along the way.
} SurePath;

/// The fastest that a shape spins either way, in degrees a second.
#define SURE_MAX_SPIN 3600

/// A shape to add. Start from sure_shape_def_default.
typedef struct SureShapeDef {
    SureGeometry geometry;
    SureSurface surface;
    SurePath path;
    double spin;    ///< Degrees a second clockwise, from how it was placed at tick 0.
    bool has_pivot; ///< False to turn about the middle of the geometry's bounds.
    SureVec2 pivot; ///< What it turns about, in the geometry's coordinates. It travels with it.
} SureShapeDef;

/// A solid that stays where it is, with the given outline.
SURE_API SureShapeDef sure_shape_def_default(SureGeometry geometry);

/// What a grid cell holds: one of the kinds below, or one from sure_world_define_tile.
typedef uint16_t SureTile;

/// The kinds of tile that every grid has.
enum {
    SURE_TILE_EMPTY,
    SURE_TILE_SOLID,
    SURE_TILE_ONE_WAY,    ///< The top edge of the cell.
    SURE_TILE_SLOPE_UP,   ///< Rises to the right, from corner to corner.
    SURE_TILE_SLOPE_DOWN, ///< Falls to the right.
    SURE_TILE_LADDER,
    SURE_TILE_HAZARD,
    SURE_TILE_GOAL,
    SURE_TILE_CHECKPOINT
};

/// The most kinds of tile in one grid, those above included.
#define SURE_MAX_TILE_KINDS 4096

/// A kind of tile. Start from sure_tile_def_default.
typedef struct SureTileDef {
    SureSurface surface;
    const SureGeometry *parts; ///< In pixels from the cell's top left corner; they may stick out.
    int part_count;            ///< 0 for the whole cell.
} SureTileDef;

/// A solid that fills its cell.
SURE_API SureTileDef sure_tile_def_default(void);

/// A grid to add. Start from sure_grid_def_default.
typedef struct SureGridDef {
    int columns, rows;
    SureVec2 origin;       ///< The top left corner.
    SureVec2 cell_size;    ///< At least 1/16 px each way.
    const SureTile *cells; ///< Row by row, built-in kinds only; NULL for an empty grid. Copied.
} SureGridDef;

/// An empty grid of 16 px cells at 0,0.
SURE_API SureGridDef sure_grid_def_default(int columns, int rows);

/// A world to create. Start from sure_world_def_default.
typedef struct SureWorldDef {
    int tick_rate; ///< Ticks a second, which times the platforms. Give bodies the same rate.
    SureAllocator allocator;
} SureWorldDef;

/// 60 ticks a second, with malloc and free.
SURE_API SureWorldDef sure_world_def_default(void);

/// Creates an empty world. `def` may be NULL for the defaults.
SURE_API SureWorld *sure_world_create(const SureWorldDef *def, SureError *error);

/// Frees a world and all that is in it. NULL is allowed.
SURE_API void sure_world_destroy(SureWorld *world);

/// The tick rate that the world was created with.
SURE_API int sure_world_tick_rate(const SureWorld *world);

/// Adds a shape, at a cost that does not depend on the size of the level.
SURE_API SureId sure_world_add_shape(SureWorld *world, const SureShapeDef *def, SureError *error);

/// Adds a grid of tiles, at four bytes a cell.
SURE_API SureId sure_world_add_grid(SureWorld *world, const SureGridDef *def, SureError *error);

/// Adds a grid of 16 px cells at 0,0 from a picture with one line a row: `#` solid, `=` one-way,
/// `/` and `\` slopes, `H` ladder, `^` hazard, `*` goal, `.` or a space empty. The bottom centre of
/// the cell marked `@`, if there is one, goes to `spawn`, which may be NULL. These add things: `o`
/// pickup, `k` key, `D` door, `s` spring, `%` crumble, `b` breakable, `r` refill, `~` water, `e`
/// enemy and `c` crate.
SURE_API SureId sure_world_add_picture(SureWorld *world, const char *picture, SureVec2 *spawn,
                                       SureError *error);

/// Removes a shape or a grid. A body that stood on it falls on its next move.
SURE_API bool sure_world_remove(SureWorld *world, SureId id, SureError *error);

/// Gives a grid another kind of tile. Returns it, or SURE_TILE_EMPTY on failure.
SURE_API SureTile sure_world_define_tile(SureWorld *world, SureId grid, const SureTileDef *def,
                                         SureError *error);

/// Changes one cell, in constant time.
SURE_API bool sure_world_set_tile(SureWorld *world, SureId grid, int column, int row, SureTile tile,
                                  SureError *error);

/// What a cell holds. Outside the grid, or with a stale id, it is SURE_TILE_EMPTY.
SURE_API SureTile sure_world_tile(const SureWorld *world, SureId grid, int column, int row);

/// Drives a shape that has no path: during step `tick` it travels from where it was to `offset`
/// from where it was placed, carrying and pushing bodies, and then stays. Call it before stepping
/// the bodies for that tick. Earlier ticks see the previous position.
SURE_API bool sure_world_move_shape(SureWorld *world, SureId id, SureTick tick, SureVec2 offset,
                                    SureError *error);

/// The same, and it also turns about its pivot, the short way round, until it is `degrees`
/// clockwise from how it was placed. Any spin adds to that. Moving or placing it keeps the angle.
SURE_API bool sure_world_pose_shape(SureWorld *world, SureId id, SureTick tick, SureVec2 offset,
                                    double degrees, SureError *error);

/// Puts a shape that has no path at `offset` from where it was placed, with no travel: it carries
/// and pushes nobody, and every tick sees it there. A body that it lands on is lifted out or stuck.
SURE_API bool sure_world_place_shape(SureWorld *world, SureId id, SureVec2 offset,
                                     SureError *error);

/// How far a shape is at `tick` from where it was placed. 0,0 for a grid or a stale id.
SURE_API SureVec2 sure_world_offset(const SureWorld *world, SureId id, SureTick tick);

/// How many degrees clockwise a shape has turned by `tick`, whole turns included; 0 for a grid or a
/// stale id. To draw it, turn it about its pivot and then move it by its offset.
SURE_API double sure_world_angle(const SureWorld *world, SureId id, SureTick tick);

/// A description of a shape or grid. Its pointers last until the world next changes.
typedef struct SureItem {
    bool is_grid;
    SureShapeDef shape; ///< A shape, as placed. Its `pivot` is filled in even if none was given.
    SureGridDef grid;   ///< A grid, with `cells` NULL: read them with sure_world_tile.
    SureRect bounds;    ///< Holds it at every point of its path and of its turn.
    double period;      ///< Ticks until its path and spin repeat themselves; 0 with neither.
} SureItem;

/// Describes a shape or grid. Fails when the id is stale.
SURE_API bool sure_world_item(const SureWorld *world, SureId id, SureItem *item, SureError *error);

/// Steps through the shapes and grids in a fixed order. Start with the null id, which also marks
/// the end.
SURE_API SureId sure_world_next(const SureWorld *world, SureId after);

/// The smallest rectangle that holds every item's bounds; all 0 in an empty world. It visits
/// every item.
SURE_API SureRect sure_world_bounds(const SureWorld *world);

#ifdef __cplusplus
}
#endif

#endif
