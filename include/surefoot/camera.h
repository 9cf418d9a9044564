/// A camera that follows one target or frames several.
///
/// Call sure_camera_follow once a tick and draw sure_camera_view at the clock's alpha, so that the
/// camera and the hero are interpolated alike. Or call it once a frame and draw at alpha 1.
#ifndef SURE_CAMERA_H
#define SURE_CAMERA_H

#include "surefoot/body.h"

#ifdef __cplusplus
extern "C" {
#endif

/// How a camera follows.
typedef struct SureCameraDef {
    SureVec2 offset;    ///< From the feet to the point that is looked at; 0, -24.
    double smoothing;   ///< Seconds to close 63% of the distance; 0.12. With 0 it does not lag.
    SureVec2 dead_zone; ///< Width and height of a box in which the target moves freely; 0, 0.
    double look_ahead;  ///< Pixels that it comes to lead by, in the direction of travel; 0.
    double margin;      ///< Pixels kept in view around a moving target, or several; 48.
    double min_zoom;    ///< How far it may zoom out to frame them; 0.5. With 1 it never does.
    SureVec2 body;      ///< Width and height, above the feet, that limits may not hide; 8, 24.
    /// Which way the feet point; down. The lengths above are the target's own, so they turn with
    /// it, and so does the bottom of the limits. The view itself stays upright.
    SureGravity gravity;
} SureCameraDef;

/// Something to follow.
typedef struct SureCameraTarget {
    SureVec2 position; ///< The feet.
    SureVec2 velocity; ///< Pixels a second. It says how the target moved since the last call.
} SureCameraTarget;

/// Where a camera is at one moment.
typedef struct SureCameraPose {
    SureVec2 center;
    SureVec2 shake; ///< Added to the view after the limits, so that it shows in a corner too.
    double span;    ///< The view's size as a multiple of `size`: 1 / zoom.
} SureCameraPose;

/// A plain value. The first three fields may be changed at any time.
///
/// The limits give way rather than hide a body that is above or beside them. They hold against one
/// that falls out of the bottom, or is a whole view beyond a side: it has left the level.
typedef struct SureCamera {
    SureCameraDef def;
    SureVec2 size;   ///< The view's width and height in level pixels, when not zoomed out.
    SureRect limits; ///< The view stays inside, or is centred if larger. A side of 0 sets no limit.

    SureCameraPose pose, previous; ///< Read only: after the last call, and before it.
    /// The library's own. These change between versions.
    struct {
        SureVec2 target, anchor; // The last target, and the dead zone's centre.
        SureVec2 spread;         // Half the size of the box round several targets.
        SureVec2 center;         // The pose's, without the slide.
        double lead;             // The look-ahead gained so far.
        SureVec2 slide;          // From `center` to the pose when the room changed.
        double slide_duration, slide_time;
        SureVec2 drawn, exact; // The last corner in screen pixels, rounded and not.
        double shake_size, shake_duration, shake_time;
        bool placed; // It has seen a target.
    } internal;
} SureCamera;

/// The values given above.
SURE_API SureCameraDef sure_camera_def_default(void);

/// A camera with the default def and no limits. It snaps to the first target that it follows.
SURE_API SureCamera sure_camera_default(double width, double height);

/// Jumps to the targets with no easing and no interpolation, as after a teleport.
SURE_API void sure_camera_snap(SureCamera *camera, const SureCameraTarget *targets, int count);

/// Eases toward the targets for a time. The path is the same however the time is divided, and never
/// passes the point it makes for. Targets that are not finite are left out.
SURE_API void sure_camera_follow(SureCamera *camera, const SureCameraTarget *targets, int count,
                                 double seconds);

/// Makes the room that holds the target the `limits`, and slides there over `seconds`, where
/// setting `limits` would cut. Call it before each sure_camera_follow or sure_camera_snap. Outside
/// every room the limits stay, unless they would hide a target that is not falling: then they are
/// lifted.
SURE_API void sure_camera_enter_room(SureCamera *camera, const SureRect *rooms, int count,
                                     SureCameraTarget target, double seconds);

/// Shakes by up to `pixels`, dying away over `seconds`, and the same way every time. It is ignored
/// while a stronger shake is going on.
SURE_API void sure_camera_shake(SureCamera *camera, double pixels, double seconds);

/// What is in view, between the last two poses: `alpha` runs from 0 to 1.
SURE_API SureRect sure_camera_view(const SureCamera *camera, double alpha);

/// The same for pixel art, drawn at `zoom` screen pixels to one of the level. Call it once a frame,
/// with the hero's `feet` at that `alpha`, which must not be NULL. It moves them and the view's
/// corner onto whole screen pixels, so that a steady run keeps the hero on one pixel and the level
/// never steps backward.
SURE_API SureRect sure_camera_pixel_view(SureCamera *camera, double alpha, double zoom,
                                         SureVec2 *feet);

#ifdef __cplusplus
}
#endif

#endif
