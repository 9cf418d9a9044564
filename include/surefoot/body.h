/// A body: the size of a character, and the rules by which it meets the world.
#ifndef SURE_BODY_H
#define SURE_BODY_H

#include "surefoot/base.h"

#ifdef __cplusplus
extern "C" {
#endif

/// The outline of a body. Its position is the middle of its bottom: the point between the feet.
typedef enum SureBodyShape {
    SURE_BODY_CAPSULE, ///< Lies on its side when it is wider than it is tall.
    SURE_BODY_BOX
} SureBodyShape;

/// The way that a character falls, on the screen.
typedef enum SureGravity {
    SURE_GRAVITY_DOWN,
    SURE_GRAVITY_UP,
    SURE_GRAVITY_LEFT,
    SURE_GRAVITY_RIGHT
} SureGravity;

/// The name of a SureGravity: "down", "up", "left" or "right". NULL for any other value.
SURE_API const char *sure_gravity_name(int gravity);

/// A body to prepare. Start from sure_body_def_default.
typedef struct SureBodyDef {
    SureBodyShape shape;
    double width, height;     ///< From 0.1 to 100,000 px.
    double max_slope;         ///< The steepest floor, from 0 to 89 degrees.
    double snap;              ///< A walking body stays on the floor over a drop this deep, in px.
    double step_up;           ///< A walking body takes steps this high, up and down, in px.
    double corner_correction; ///< A rising head slips this far sideways round a corner, in px.
    double ledge_assist;      ///< Feet in the air are lifted this far onto a ledge, in px.
    double crush_escape;      ///< A body about to be crushed moves this far to get clear, in px.
    bool constant_speed;      ///< On a slope, speed is along the surface and not horizontal.
    uint32_t mask;            ///< The layers that it meets.
    double push_speed;        ///< The top speed while it pushes a crate, in px/s. At 0 it cannot.
} SureBodyDef;

/// A capsule of 12 x 24 px that walks slopes of 45.5 degrees, snaps 2 px, escapes a crush by 4 px
/// and meets every layer. The other helps are off.
SURE_API SureBodyDef sure_body_def_default(void);

/// A body checked and prepared for a tick rate. Any number of movers can share one.
typedef struct SureBody {
    SureBodyDef def; ///< To read. To change it, prepare again.
    double dt;       ///< Seconds a tick.
    /// The library's own. These change between versions.
    struct {
        double rate, half_width, radius, floor_cosine, floor_tangent;
    } internal;
} SureBody;

/// Checks `def` and prepares `body` from it.
SURE_API bool sure_body_prepare(SureBody *body, const SureBodyDef *def, int tick_rate,
                                SureError *error);

#ifdef __cplusplus
}
#endif

#endif
