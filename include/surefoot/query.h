/// Questions about the world: rays, casts, overlaps, and what to draw.
///
/// Each sees the world as it stands at the end of step `tick`. None allocates or changes anything.
/// A query with a value that is not finite, or is past SURE_MAX_COORDINATE, finds nothing.
#ifndef SURE_QUERY_H
#define SURE_QUERY_H

#include "surefoot/body.h"
#include "surefoot/world.h"

#ifdef __cplusplus
extern "C" {
#endif

/// One shape, or one cell of a grid.
typedef struct SurePiece {
    SureId id;       ///< The shape or the grid.
    int column, row; ///< The cell; both -1 for a shape.
    SureRole role;
    uint32_t tag;
} SurePiece;

/// What a query looks for. Start from sure_filter_default.
typedef struct SureFilter {
    uint32_t mask;  ///< Layers.
    unsigned roles; ///< A set of SURE_ROLE_BIT values.
} SureFilter;

/// Solids and one-ways on every layer. The top of a ladder counts as a one-way in a cast.
SURE_API SureFilter sure_filter_default(void);

/// Where a cast stopped.
typedef struct SureHit {
    SurePiece piece;
    double fraction;   ///< How much of the motion was made, from 0 to 1.
    SureVec2 position; ///< Where the ray ended, or where the feet are.
    SureVec2 normal;   ///< A unit vector out of what was hit.
} SureHit;

/// Finds the first surface that a ray enters. It meets one-ways from above only, and passes out of
/// anything that it starts in. `hit` may be NULL.
SURE_API bool sure_world_cast_ray(const SureWorld *world, SureTick tick, SureVec2 from,
                                  SureVec2 motion, SureFilter filter, SureHit *hit);

/// Finds the first surface that stops a body. One that it only slides along does not. The filter's
/// mask takes the place of the body's. `hit` may be NULL.
SURE_API bool sure_world_cast_body(const SureWorld *world, SureTick tick, const SureBody *body,
                                   SureVec2 from, SureVec2 motion, SureFilter filter, SureHit *hit);

/// A piece that a query found, and the rectangle round it.
typedef struct SureOverlap {
    SurePiece piece;
    SureRect bounds;
} SureOverlap;

/// Counts the pieces that a body at `position` overlaps; touching is not enough. The first
/// `capacity` of them, by id, row and column, go to `found`, which may be NULL when that is 0.
SURE_API int sure_world_overlap_body(const SureWorld *world, SureTick tick, const SureBody *body,
                                     SureVec2 position, SureFilter filter, SureOverlap *found,
                                     int capacity);

/// The same for a rectangle, which may be as small as a point.
SURE_API int sure_world_overlap_rect(const SureWorld *world, SureTick tick, SureRect rect,
                                     SureFilter filter, SureOverlap *found, int capacity);

/// Whether a body at `position` is clear of every solid on its layers.
SURE_API bool sure_body_fits(const SureBody *body, const SureWorld *world, SureTick tick,
                             SureVec2 position);

/// Whether two bodies meet while both move in straight lines. The hit has no piece; its position is
/// that of `a`, and its normal points from `b` to `a`, so a stomp by `a` has a normal that points
/// up. Bodies that overlap from the start meet at fraction 0. `hit` may be NULL.
SURE_API bool sure_body_sweep(const SureBody *a, SureVec2 a_from, SureVec2 a_motion,
                              const SureBody *b, SureVec2 b_from, SureVec2 b_motion, SureHit *hit);

/// The most points of a turned outline that are handed over at once.
#define SURE_MAX_TURNED_POINTS 256

/// Receives one outline, to be moved by `offset`. A tile with several parts comes once for each. A
/// shape that turns comes already turned, in points that last only for the call: a box as a
/// polygon, and one of more than SURE_MAX_TURNED_POINTS as several polylines.
typedef void SureOutlineFn(const SurePiece *piece, const SureGeometry *geometry, SureVec2 offset,
                           void *context);

/// Calls `outline` for every shape and tile, of any role, whose bounds meet `area`, by id, row and
/// column. It looks at every item of the world, so it is for drawing and tools, not for each step.
SURE_API void sure_world_outlines(const SureWorld *world, SureTick tick, SureRect area,
                                  SureOutlineFn *outline, void *context);

#ifdef __cplusplus
}
#endif

#endif
