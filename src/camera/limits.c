// Where the view may be: inside the limits, with the target in sight, and sliding between rooms.
// The rules are in the target's own frame: "across" and "down" are as it sees them.
#include "base/exact.h"

#include "camera/parts.h"

// In a small view the margin shrinks to this share of it, to leave the target room to move.
#define LIMITS_MOST_MARGIN 0.25

// px: feet that stand on the line between two rooms are in the upper one.
#define LIMITS_ANKLE 1.0

// A stretch of one axis.
typedef struct LimitsRange {
    double low, high;
} LimitsRange;

// One axis of the camera.
typedef struct LimitsAxis {
    double view, margin;  // lengths
    double start, length; // of the limits
    LimitsRange body;
} LimitsAxis;

static LimitsAxis limits_across(const SureCamera *camera)
{
    SureRect limits = rect_to_frame(camera->limits, camera->def.gravity);
    double view = size_in_frame(camera->size, camera->def.gravity).x * camera->pose.span;
    double feet = camera_to_frame(camera, camera->internal.target).x;
    double half = camera->def.body.x / 2;
    return (LimitsAxis){view,
                        camera_clamp(camera->def.margin, 0, LIMITS_MOST_MARGIN * view),
                        limits.x,
                        limits.width,
                        {feet - half, feet + half}};
}

static LimitsAxis limits_down(const SureCamera *camera)
{
    SureRect limits = rect_to_frame(camera->limits, camera->def.gravity);
    double view = size_in_frame(camera->size, camera->def.gravity).y * camera->pose.span;
    double feet = camera_to_frame(camera, camera->internal.target).y;
    return (LimitsAxis){view,
                        camera_clamp(camera->def.margin, 0, LIMITS_MOST_MARGIN * view),
                        limits.y,
                        limits.height,
                        {feet - camera->def.body.y, feet}};
}

// The centres that keep the view inside the limits, or centre it on limits that are smaller.
static LimitsRange limits_centers(LimitsAxis axis)
{
    if (!(axis.length > 0)) {
        return (LimitsRange){-INFINITY, INFINITY};
    }
    if (axis.length <= axis.view) {
        double middle = axis.start + axis.length / 2;
        return (LimitsRange){middle, middle};
    }
    return (LimitsRange){axis.start + axis.view / 2, axis.start + axis.length - axis.view / 2};
}

// The centres that show the body with `margin` around it. They cross if it does not fit.
static LimitsRange limits_showing(LimitsAxis axis, double margin)
{
    double reach = axis.view / 2 - margin;
    return (LimitsRange){axis.body.high - reach, axis.body.low + reach};
}

// How far a limit gives way when it would hide so much of the body. The margin comes in by degrees,
// so that the view does not jump as the body crosses the edge.
static double limits_give(LimitsAxis axis, double hidden)
{
    if (!(hidden > 0)) {
        return 0;
    }
    return hidden + camera_clamp(hidden, 0, axis.margin);
}

static bool limits_left_behind(LimitsAxis axis, double feet)
{
    return axis.length > 0 &&
           (feet < axis.start - axis.view || feet > axis.start + axis.length + axis.view);
}

SureVec2 sure_camera_limit(const SureCamera *camera, SureVec2 center)
{
    SureVec2 spread = size_in_frame(camera->internal.spread, camera->def.gravity);
    LimitsAxis across = limits_across(camera);
    LimitsRange x = limits_centers(across);
    if (!limits_left_behind(across, camera_to_frame(camera, camera->internal.target).x)) {
        LimitsRange showing = limits_showing(across, spread.x);
        x.low -= limits_give(across, x.low - showing.high);
        x.high += limits_give(across, showing.low - x.high);
    }
    LimitsAxis down = limits_down(camera);
    LimitsRange y = limits_centers(down);
    y.low -= limits_give(down, y.low - limits_showing(down, spread.y).high);
    center = camera_to_frame(camera, center);
    return camera_to_world(camera, (SureVec2){camera_clamp(center.x, x.low, x.high),
                                              camera_clamp(center.y, y.low, y.high)});
}

static double limits_keep_up(LimitsAxis axis, double center, double travel)
{
    LimitsRange showing = limits_showing(axis, axis.margin);
    double wanted = camera_clamp(center, showing.low, showing.high);
    return center + camera_clamp(wanted - center, 0, travel);
}

SureVec2 sure_camera_keep_up(const SureCamera *camera, SureVec2 center, SureVec2 travel)
{
    center = camera_to_frame(camera, center);
    travel = camera_to_frame(camera, travel);
    return camera_to_world(camera,
                           (SureVec2){limits_keep_up(limits_across(camera), center.x, travel.x),
                                      limits_keep_up(limits_down(camera), center.y, travel.y)});
}

// A slide trails `center` by `behind`, but never by so much that it hides the body.
static double limits_trail(LimitsAxis axis, double center, double behind)
{
    LimitsRange showing = limits_showing(axis, 0);
    double wanted = camera_clamp(center + behind, showing.low, showing.high);
    return camera_clamp(wanted, center, center + behind);
}

SureVec2 sure_camera_slid(const SureCamera *camera)
{
    SureVec2 center = camera->internal.center;
    if (camera->internal.slide_time >= camera->internal.slide_duration) {
        return center;
    }
    // It is fastest at the start, when the target is at the edge of the view and needs to see.
    double left = 1 - camera->internal.slide_time / camera->internal.slide_duration;
    SureVec2 slide = camera_to_frame(camera, camera->internal.slide);
    center = camera_to_frame(camera, center);
    return camera_to_world(
        camera, (SureVec2){limits_trail(limits_across(camera), center.x, slide.x * left * left),
                           limits_trail(limits_down(camera), center.y, slide.y * left * left)});
}

static bool limits_hold(const SureCamera *camera, SureRect room, SureVec2 feet, double slack)
{
    room = rect_to_frame(room, camera->def.gravity);
    double ankle = feet.y - LIMITS_ANKLE;
    return feet.x >= room.x - slack && feet.x <= room.x + room.width + slack && ankle >= room.y &&
           ankle <= room.y + room.height;
}

static bool limits_are(const SureCamera *camera, SureRect room)
{
    SureRect limits = camera->limits;
    return limits.x == room.x && limits.y == room.y && limits.width == room.width &&
           limits.height == room.height;
}

static SureRect limits_choose(const SureCamera *camera, const SureRect *rooms, int count,
                              SureCameraTarget target)
{
    SureVec2 feet = camera_to_frame(camera, target.position);
    const SureRect *entered = NULL;
    for (int i = 0; i < count; i++) {
        // The present room is kept until the whole width of the body is out, so that a shuffle in
        // a doorway does not swing the view.
        if (limits_are(camera, rooms[i]) &&
            limits_hold(camera, rooms[i], feet, camera->def.body.x / 2)) {
            return rooms[i];
        }
        if (!entered && limits_hold(camera, rooms[i], feet, 0)) {
            entered = &rooms[i];
        }
    }
    if (entered) {
        return *entered;
    }
    LimitsAxis down = limits_down(camera);
    bool is_below = feet.y - LIMITS_ANKLE > down.start + down.length;
    bool is_falling = camera_to_frame(camera, target.velocity).y > 0;
    if (limits_left_behind(limits_across(camera), feet.x) || (is_below && !is_falling)) {
        return (SureRect){0};
    }
    return camera->limits;
}

void sure_camera_enter_room(SureCamera *camera, const SureRect *rooms, int count,
                            SureCameraTarget target, double seconds)
{
    SureRect room = limits_choose(camera, rooms, count, target);
    if (!camera_is_finite(target.position) || limits_are(camera, room)) {
        return;
    }
    camera->limits = room;
    SureVec2 center = sure_camera_limit(camera, camera->internal.center);
    camera->internal.center = center;
    camera->internal.slide =
        (SureVec2){camera->pose.center.x - center.x, camera->pose.center.y - center.y};
    camera->internal.slide_time = 0;
    camera->internal.slide_duration = 0;
    if (seconds > 0) {
        camera->internal.slide_duration = seconds;
    }
}
