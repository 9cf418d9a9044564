/// Sprite animation: which part of a sheet to draw, and where. It draws nothing itself.
/// Fill a SureSheet by hand, or load one with sheet.h.
#ifndef SURE_ANIMATION_H
#define SURE_ANIMATION_H

#include "surefoot/body.h"

#ifdef __cplusplus
extern "C" {
#endif

/// One picture of a sheet. It faces right.
typedef struct SureFrame {
    SureRect source; ///< Its place in the image.
    SureVec2 offset; ///< From the feet to its top left corner.
    double duration; ///< Seconds.
} SureFrame;

/// The order in which a clip shows its frames.
typedef enum SureClipOrder {
    SURE_CLIP_FORWARD,
    SURE_CLIP_REVERSE,
    SURE_CLIP_PING_PONG,        ///< There and back, without doubling the frames at the ends.
    SURE_CLIP_PING_PONG_REVERSE ///< The same, from the last frame.
} SureClipOrder;

/// A named run of frames.
typedef struct SureClip {
    const char *name;
    int first, count;
    SureClipOrder order;
    /// Passes before it rests on its final frame; 0 loops for ever. Each way of a ping-pong is one.
    int repeat;
} SureClip;

/// The frames and clips of one image.
typedef struct SureSheet {
    const char *image; ///< The image's path, for the renderer.
    const SureFrame *frames;
    int frame_count;
    const SureClip *clips;
    int clip_count;
} SureSheet;

/// What is playing. A plain value; all zeros is the start of the first clip.
typedef struct SureAnimator {
    int clip;    ///< An index into the sheet's clips.
    double time; ///< Seconds since it began.
} SureAnimator;

/// The index of the clip that best fits a name, such as a state's. Case and separators do not
/// matter, the name may be part of a longer one (`Player_Run`), and usual synonyms count (`walk`).
/// A missing clip falls back to the nearest (`wall_slide`, `fall`, `jump`, `idle`) and at last to
/// the first. It is -1 only when the sheet has no clips.
SURE_API int sure_sheet_find_clip(const SureSheet *sheet, const char *name);

/// Starts the clip that sure_sheet_find_clip gives, unless that is the one playing.
SURE_API void sure_animator_play(SureAnimator *animator, const SureSheet *sheet, const char *name);

/// Lets time pass. A time that is negative or not finite counts as 0.
SURE_API void sure_animator_advance(SureAnimator *animator, double seconds);

/// The frame to draw. If the clip is not in the sheet it is the sheet's first frame, and NULL when
/// there is none.
SURE_API const SureFrame *sure_animator_frame(const SureAnimator *animator, const SureSheet *sheet);

/// Whether a clip that does not loop has played to its end.
SURE_API bool sure_animator_finished(const SureAnimator *animator, const SureSheet *sheet);

/// Where a frame goes in the world, at `scale` times its size. With a negative `facing` the
/// rectangle is mirrored about the feet, and the picture is to be drawn flipped within it.
SURE_API SureRect sure_frame_place(const SureFrame *frame, SureVec2 feet, int facing, double scale);

/// Where a picture goes: flip it, stretch it to `destination`, then turn it.
typedef struct SurePose {
    SureRect destination;
    bool flip_x;
    double rotation; ///< Degrees clockwise about the middle of `destination`.
} SurePose;

/// Like sure_frame_place, for a character under any gravity. Upside down the picture is mirrored,
/// so it still faces the way that it runs; sideways it is turned by a quarter.
SURE_API SurePose sure_frame_pose(const SureFrame *frame, SureVec2 feet, int facing,
                                  SureGravity gravity, double scale);

#ifdef __cplusplus
}
#endif

#endif
