// The tests' own account of gravity's four directions. A hero has a frame in which down is +y: for
// `up` the world's mirror image, and for `left` and `right` a quarter turn of it.
#ifndef TESTS_SCENES_FRAME_H
#define TESTS_SCENES_FRAME_H

#include "surefoot/body.h"

// A mirroring or a turn by right angles about 0,0, given by where it takes the two axes.
typedef struct Frame {
    SureVec2 right, down;
} Frame;

#define FRAME_MIRROR ((Frame){{-1, 0}, {0, 1}})

// From a hero's frame to the world.
static inline Frame frame_of(int gravity)
{
    static const Frame frames[] = {[SURE_GRAVITY_DOWN] = {{1, 0}, {0, 1}},
                                   [SURE_GRAVITY_UP] = {{1, 0}, {0, -1}},
                                   [SURE_GRAVITY_LEFT] = {{0, 1}, {-1, 0}},
                                   [SURE_GRAVITY_RIGHT] = {{0, -1}, {1, 0}}};
    return frames[gravity];
}

static inline Frame frame_inverse(Frame frame)
{
    return (Frame){{frame.right.x, frame.down.x}, {frame.right.y, frame.down.y}};
}

static inline SureVec2 frame_apply(Frame frame, SureVec2 point)
{
    return (SureVec2){point.x * frame.right.x + point.y * frame.down.x,
                      point.x * frame.right.y + point.y * frame.down.y};
}

// From the frame of one gravity to that of another.
static inline Frame frame_between(int from, int to)
{
    Frame out = frame_of(from);
    Frame in = frame_inverse(frame_of(to));
    return (Frame){frame_apply(in, out.right), frame_apply(in, out.down)};
}

// -1 when it makes clockwise anticlockwise, and otherwise 1.
static inline double frame_handedness(Frame frame)
{
    return frame.right.x * frame.down.y - frame.right.y * frame.down.x;
}

// The gravity that pulls where `frame` takes the pull of another.
static inline int frame_apply_to_gravity(Frame frame, int gravity)
{
    SureVec2 pull = frame_apply(frame, frame_of(gravity).down);
    if (pull.x == 0) {
        return pull.y > 0 ? SURE_GRAVITY_DOWN : SURE_GRAVITY_UP;
    }
    return pull.x < 0 ? SURE_GRAVITY_LEFT : SURE_GRAVITY_RIGHT;
}

#endif
