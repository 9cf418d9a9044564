// What the camera's files share.
#ifndef SURE_CAMERA_PARTS_H
#define SURE_CAMERA_PARTS_H

#include "geometry/frame.h"
#include "surefoot/camera.h"

#include <math.h>

// Larger inputs are ignored like NaN, so that no sum or product of them overflows.
#define CAMERA_LARGEST 1e15

// The value, held between two bounds given in either order.
static inline double camera_clamp(double value, double a, double b)
{
    double low = a < b ? a : b;
    double high = a < b ? b : a;
    if (value < low) {
        return low;
    }
    if (value > high) {
        return high;
    }
    return value;
}

static inline double camera_mix(double from, double to, double share)
{
    return from + (to - from) * share;
}

static inline bool camera_is_finite(SureVec2 v)
{
    return fabs(v.x) <= CAMERA_LARGEST && fabs(v.y) <= CAMERA_LARGEST;
}

// Between the world and the target's own frame, in which its feet point down.
static inline SureVec2 camera_to_frame(const SureCamera *camera, SureVec2 v)
{
    return vec_to_frame(v, camera->def.gravity);
}

static inline SureVec2 camera_to_world(const SureCamera *camera, SureVec2 v)
{
    return vec_from_frame(v, camera->def.gravity);
}

// The nearest centre to `center` that the limits allow.
SureVec2 sure_camera_limit(const SureCamera *camera, SureVec2 center);

// Moves `center` along with a target that has just travelled into the margin of the view.
SureVec2 sure_camera_keep_up(const SureCamera *camera, SureVec2 center, SureVec2 travel);

// The pose's centre: the one that follows the target, plus what is left of a slide.
SureVec2 sure_camera_slid(const SureCamera *camera);

#endif
