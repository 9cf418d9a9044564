#include "base/exact.h"

#include "surefoot/camera.h"

#include "base/assert.h"
#include "base/trig.h"
#include "camera/parts.h"

#include <math.h>

// Easing is exact while the goal moves in a straight line. The dead zone and the limits bend that
// line, so a long frame is cut into slices in which the bend is too small to see.
#define CAMERA_SLICES_A_SECOND 240
#define CAMERA_MOST_SLICES 240

// Look-ahead is gained by travelling, not by waiting: a turn on the spot does not swing the view.
#define CAMERA_LEAD_A_PIXEL 0.5

// A target may move further than its velocity says, as on a lift or when it lands. Up to this share
// of the view that is still travel. More is a change of target, to which the camera glides.
#define CAMERA_LONGEST_STEP 0.25

// In periods of smoothing: the time that stands for no smoothing at all, and the time below which
// (1 - e^-t) / t would be mostly rounding and is taken as 1.
#define CAMERA_AT_ONCE 1e300
#define CAMERA_LEAST_PERIODS 1e-6

// The box round all the targets, treated as one target.
typedef struct CameraGroup {
    SureVec2 center, velocity, spread;
    double span;
} CameraGroup;

SureCameraDef sure_camera_def_default(void)
{
    return (SureCameraDef){
        .offset = {0, -24}, .smoothing = 0.12, .margin = 48, .min_zoom = 0.5, .body = {8, 24}};
}

SureCamera sure_camera_default(double width, double height)
{
    return (SureCamera){.def = sure_camera_def_default(),
                        .size = {width, height},
                        .pose.span = 1,
                        .previous.span = 1};
}

// e to the power -x, with no call to exp, whose bits differ between C libraries. It takes ten terms
// of the Taylor series at x / 256, and squares that eight times. Past 40 it is under 1e-17.
static double camera_decay(double x)
{
    SURE_ASSERT(!(x < 0));
    if (x > 40) {
        return 0;
    }
    double small = x / 256;
    double result = 1;
    for (int n = 10; n > 0; n--) {
        result = 1 - result * small / n;
    }
    for (int i = 0; i < 8; i++) {
        result *= result;
    }
    return result;
}

// The span that shows a box of targets with its margin.
static double camera_span_for(const SureCamera *camera, SureVec2 extent)
{
    double across = (extent.x + 2 * camera->def.margin) / camera->size.x;
    double down = (extent.y + 2 * camera->def.margin) / camera->size.y;
    double span = across > down ? across : down;
    bool may_zoom = camera->def.min_zoom > 0 && camera->def.min_zoom < 1;
    if (may_zoom && span > 1) {
        return camera_clamp(span, 1, 1 / camera->def.min_zoom);
    }
    return 1;
}

// Widens one axis of the targets' box. Each side moves with the target that lies on it.
static void camera_stretch(double position, double velocity, double sides[2], double speeds[2],
                           bool first)
{
    for (int side = 0; side < 2; side++) {
        if (first || (side == 0 ? position < sides[0] : position > sides[1])) {
            sides[side] = position;
            speeds[side] = velocity;
        }
    }
}

static bool camera_gather(const SureCamera *camera, const SureCameraTarget *targets, int count,
                          CameraGroup *group)
{
    double x[2] = {0}, y[2] = {0}, vx[2] = {0}, vy[2] = {0};
    int used = 0;
    for (int i = 0; i < count; i++) {
        const SureCameraTarget *target = &targets[i];
        if (camera_is_finite(target->position) && camera_is_finite(target->velocity)) {
            camera_stretch(target->position.x, target->velocity.x, x, vx, used == 0);
            camera_stretch(target->position.y, target->velocity.y, y, vy, used == 0);
            used++;
        }
    }
    group->center = (SureVec2){(x[0] + x[1]) / 2, (y[0] + y[1]) / 2};
    group->velocity = (SureVec2){(vx[0] + vx[1]) / 2, (vy[0] + vy[1]) / 2};
    group->spread = (SureVec2){(x[1] - x[0]) / 2, (y[1] - y[0]) / 2};
    group->span = used > 1 ? camera_span_for(camera, (SureVec2){x[1] - x[0], y[1] - y[0]}) : 1;
    return used > 0;
}

static SureVec2 camera_goal(const SureCamera *camera)
{
    SureVec2 anchor = camera_to_frame(camera, camera->internal.anchor);
    SureVec2 goal = {anchor.x + camera->def.offset.x + camera->internal.lead,
                     anchor.y + camera->def.offset.y};
    return sure_camera_limit(camera, camera_to_world(camera, goal));
}

// Drags the dead zone after the target, and gains look-ahead as it goes.
static void camera_drag(SureCamera *camera, SureVec2 target)
{
    SureVec2 zone = size_in_frame(camera->def.dead_zone, camera->def.gravity);
    SureVec2 half = {zone.x / 2, zone.y / 2};
    SureVec2 before = camera->internal.anchor;
    SureVec2 anchor = {camera_clamp(before.x, target.x - half.x, target.x + half.x),
                       camera_clamp(before.y, target.y - half.y, target.y + half.y)};
    double travel = camera_to_frame(camera, anchor).x - camera_to_frame(camera, before).x;
    double lead = camera->internal.lead + travel * CAMERA_LEAD_A_PIXEL;
    camera->internal.lead = camera_clamp(lead, -camera->def.look_ahead, camera->def.look_ahead);
    camera->internal.anchor = anchor;
    camera->internal.target = target;
}

// One slice of easing, solved exactly for a goal that moves evenly. The result is a weighted mean
// of the old centre and the two goals, which is why it cannot overshoot.
static void camera_ease(SureCamera *camera, SureVec2 target, double span, double seconds)
{
    double periods = camera->def.smoothing > 0 ? seconds / camera->def.smoothing : CAMERA_AT_ONCE;
    double kept = camera_decay(periods);
    double lag = periods > CAMERA_LEAST_PERIODS ? (1 - kept) / periods : 1;
    camera->pose.span = camera_mix(span, camera->pose.span, kept);

    SureVec2 travel = {target.x - camera->internal.target.x, target.y - camera->internal.target.y};
    SureVec2 from = camera_goal(camera);
    camera_drag(camera, target);
    SureVec2 to = camera_goal(camera);
    SureVec2 center = camera->internal.center;
    center.x = to.x - (to.x - from.x) * lag + (center.x - from.x) * kept;
    center.y = to.y - (to.y - from.y) * lag + (center.y - from.y) * kept;
    camera->internal.center =
        sure_camera_limit(camera, sure_camera_keep_up(camera, center, travel));
}

static double camera_shake_left(const SureCamera *camera)
{
    if (camera->internal.shake_time >= camera->internal.shake_duration) {
        return 0;
    }
    double left = 1 - camera->internal.shake_time / camera->internal.shake_duration;
    return camera->internal.shake_size * left * left;
}

// Each axis is the sum of two sine waves. Their frequencies, in Hz, have no short common period, so
// the shake looks random and yet is the same in every run.
static SureVec2 camera_shake_offset(const SureCamera *camera)
{
    double degrees = 360 * camera->internal.shake_time;
    double size = camera_shake_left(camera);
    double x = 0.7 * sure_direction(11.3 * degrees).y + 0.3 * sure_direction(23.9 * degrees).y;
    double y = 0.7 * sure_direction(13.7 * degrees).y + 0.3 * sure_direction(19.1 * degrees).x;
    return (SureVec2){size * x, size * y};
}

void sure_camera_snap(SureCamera *camera, const SureCameraTarget *targets, int count)
{
    CameraGroup group;
    if (!camera_gather(camera, targets, count, &group)) {
        return;
    }
    camera->internal.target = camera->internal.anchor = group.center;
    camera->internal.spread = group.spread;
    camera->internal.lead = 0;
    camera->internal.slide_duration = 0;
    camera->pose.span = group.span;
    camera->pose.center = camera->internal.center = camera_goal(camera);
    camera->previous = camera->pose;
    camera->internal.placed = true;
}

static void camera_chase(SureCamera *camera, const CameraGroup *group, double seconds)
{
    // Work back from its velocity to where the target was `seconds` ago, but no further than where
    // it was last seen.
    SureVec2 end = group->center;
    SureVec2 start = {
        camera_clamp(end.x - group->velocity.x * seconds, camera->internal.target.x, end.x),
        camera_clamp(end.y - group->velocity.y * seconds, camera->internal.target.y, end.y)};
    SureVec2 step = {start.x - camera->internal.target.x, start.y - camera->internal.target.y};
    camera->internal.spread = group->spread;
    camera_drag(camera, start);
    if (fabs(step.x) <= CAMERA_LONGEST_STEP * camera->size.x &&
        fabs(step.y) <= CAMERA_LONGEST_STEP * camera->size.y) {
        camera->internal.center = sure_camera_keep_up(camera, camera->internal.center, step);
    }
    int slices = (int)camera_clamp(seconds * CAMERA_SLICES_A_SECOND + 0.5, 1, CAMERA_MOST_SLICES);
    for (int left = slices - 1; left >= 0; left--) {
        double back = (double)left / slices;
        SureVec2 target = {camera_mix(end.x, start.x, back), camera_mix(end.y, start.y, back)};
        camera_ease(camera, target, group->span, seconds / slices);
    }
    camera->internal.slide_time += seconds;
    camera->pose.center = sure_camera_slid(camera);
}

void sure_camera_follow(SureCamera *camera, const SureCameraTarget *targets, int count,
                        double seconds)
{
    if (!(seconds > 0 && seconds < CAMERA_LARGEST)) {
        seconds = 0;
    }
    camera->previous = camera->pose;
    CameraGroup group;
    if (!camera->internal.placed) {
        sure_camera_snap(camera, targets, count);
    } else if (camera_gather(camera, targets, count, &group)) {
        camera_chase(camera, &group, seconds);
    }
    camera->internal.shake_time += seconds;
    camera->pose.shake = camera_shake_offset(camera);
}

void sure_camera_shake(SureCamera *camera, double pixels, double seconds)
{
    if (camera_is_finite((SureVec2){pixels, seconds}) && seconds > 0 &&
        pixels >= camera_shake_left(camera)) {
        camera->internal.shake_size = pixels;
        camera->internal.shake_duration = seconds;
        camera->internal.shake_time = 0;
    }
}

SureRect sure_camera_view(const SureCamera *camera, double alpha)
{
    const SureCameraPose *from = &camera->previous;
    const SureCameraPose *to = &camera->pose;
    alpha = alpha > 0 ? camera_clamp(alpha, 0, 1) : 0;
    double span = camera_mix(from->span, to->span, alpha);
    double x = camera_mix(from->center.x + from->shake.x, to->center.x + to->shake.x, alpha);
    double y = camera_mix(from->center.y + from->shake.y, to->center.y + to->shake.y, alpha);
    double width = camera->size.x * span;
    double height = camera->size.y * span;
    return (SureRect){x - width / 2, y - height / 2, width, height};
}
