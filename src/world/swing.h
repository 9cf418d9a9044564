// Shapes that turn, as a step sees them.
//
// The mover sweeps only against straight motion. So near a turning solid it cuts its tick into
// slices, and in each the solid has a stand-in: the shape at the angle that it ends the slice with,
// moving in a straight line to the place where it ends the slice. The end of a slice is therefore
// exact. The line is the one that the shape's own material takes where the body is, mended so that
// the body starts the slice touching the stand-in if it touches the shape, and clear of it if not.
//
// Everything here is in the world's coordinates.
#ifndef SURE_WORLD_SWING_H
#define SURE_WORLD_SWING_H

#include "geometry/turn.h"
#include "world/store.h"

// How far a stand-in may be from its shape, near the body and in the middle of a slice, in px.
#define SWING_TOLERANCE 0.125

// A part of a step, and the body that is moved through it. In a view with a slice, "the step" of
// every piece and facet is this part.
typedef struct Slice {
    double start, end; // from 0 to 1
    Hull hull;
    SureVec2 center; // of the hull, at the start
    SureVec2 anchor; // the point of its core that a floor should carry exactly
    double floor_cosine;
} Slice;

// The straight part of what a shape does in a step.
typedef struct Travel {
    SureVec2 offset; // at the end
    SureVec2 motion;
} Travel;

// All that a turning shape does in a step.
typedef struct Swing {
    Travel travel;
    Turn turn;      // at the end
    double angle;   // degrees, at the end
    double degrees; // during the step
} Swing;

static inline Travel item_travel(const SureWorld *world, const Item *item, SureTick tick)
{
    SureVec2 offset = item_offset(world, item, tick);
    SureVec2 motion = item_motion(world, item, tick, offset);
    const Slice *slice = world->situation.slice;
    if (slice) {
        return (Travel){vec_along(offset, motion, slice->end - 1),
                        vec_scale(motion, slice->end - slice->start)};
    }
    return (Travel){offset, motion};
}

// Where a swing has the shape at a time from 0 to 1.
static inline SureVec2 swing_offset_at(const Swing *swing, double time)
{
    return vec_along(swing->travel.offset, swing->travel.motion, time - 1);
}

static inline Turn swing_turn_at(const Swing *swing, double time)
{
    return turn_make(swing->turn.pivot, swing->angle + swing->degrees * (time - 1));
}

static inline double swing_radians(const Swing *swing)
{
    return fabs(swing->degrees) * RADIANS_A_DEGREE;
}

Swing sure_item_swing(const SureWorld *world, const Item *item, SureTick tick);

// The straight motion that stands in for a swing: in a slice, for its body, and otherwise at a
// point.
SureVec2 sure_swing_motion(const SureWorld *world, const Item *item, const Swing *swing,
                           SureVec2 point);

// The ticks after which a shape's path and spin both repeat, or 0 when it has neither.
double sure_item_period(const Item *item, int tick_rate);

#endif
