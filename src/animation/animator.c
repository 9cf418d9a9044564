#include "base/exact.h"

#include "base/assert.h"
#include "geometry/frame.h"
#include "surefoot/animation.h"

// Six ticks of 1/60 s add up to a hair under 0.1 s, and should still end a frame of that length.
#define ANIMATOR_SLACK 1e-9

// Keeps the count of frames shown within 64 bits, however long a clip has played.
#define ANIMATOR_MOST_CYCLES 2000000000

static const SureClip *animator_clip(const SureAnimator *animator, const SureSheet *sheet)
{
    if (animator->clip < 0 || animator->clip >= sheet->clip_count) {
        return NULL;
    }
    const SureClip *clip = &sheet->clips[animator->clip];
    bool fits = clip->first >= 0 && clip->count > 0 && clip->count <= sheet->frame_count &&
                clip->first <= sheet->frame_count - clip->count;
    return fits ? clip : NULL;
}

static bool animator_bounces(const SureClip *clip)
{
    return clip->count > 1 &&
           (clip->order == SURE_CLIP_PING_PONG || clip->order == SURE_CLIP_PING_PONG_REVERSE);
}

// How many frames are shown before the order comes round again.
static int64_t animator_cycle(const SureClip *clip)
{
    return animator_bounces(clip) ? 2 * (int64_t)clip->count - 2 : clip->count;
}

// The frame that is shown after `shown` others.
static const SureFrame *animator_nth(const SureSheet *sheet, const SureClip *clip, int64_t shown)
{
    int64_t place = shown % animator_cycle(clip);
    if (place >= clip->count) {
        place = animator_cycle(clip) - place;
    }
    if (clip->order == SURE_CLIP_REVERSE || clip->order == SURE_CLIP_PING_PONG_REVERSE) {
        place = clip->count - 1 - place;
    }
    SURE_ASSERT(place >= 0 && place < clip->count);
    return &sheet->frames[clip->first + place];
}

// How many frames a clip with a repeat count shows in all.
static int64_t animator_length(const SureClip *clip)
{
    int64_t passes = clip->repeat;
    if (animator_bounces(clip)) {
        return passes * (clip->count - 1) + 1;
    }
    return passes * clip->count;
}

// How many frames have had their time, as if the clip looped.
static int64_t animator_shown(const SureSheet *sheet, const SureClip *clip, double time)
{
    int64_t cycle = animator_cycle(clip);
    double period = 0;
    for (int64_t i = 0; i < cycle; i++) {
        period += animator_nth(sheet, clip, i)->duration;
    }
    time += ANIMATOR_SLACK;
    if (!(period > 0 && time > 0)) {
        return 0;
    }
    int64_t cycles = ANIMATOR_MOST_CYCLES;
    if (time / period < ANIMATOR_MOST_CYCLES) {
        cycles = (int64_t)(time / period);
    }
    time -= (double)cycles * period;
    int64_t shown = 0;
    while (shown < cycle - 1 && time >= animator_nth(sheet, clip, shown)->duration) {
        time -= animator_nth(sheet, clip, shown++)->duration;
    }
    return cycles * cycle + shown;
}

void sure_animator_play(SureAnimator *animator, const SureSheet *sheet, const char *name)
{
    int clip = sure_sheet_find_clip(sheet, name);
    if (clip != animator->clip) {
        *animator = (SureAnimator){.clip = clip};
    }
}

void sure_animator_advance(SureAnimator *animator, double seconds)
{
    if (seconds > 0 && seconds - seconds == 0) {
        animator->time += seconds;
    }
}

const SureFrame *sure_animator_frame(const SureAnimator *animator, const SureSheet *sheet)
{
    const SureClip *clip = animator_clip(animator, sheet);
    if (!clip) {
        return sheet->frame_count > 0 ? sheet->frames : NULL;
    }
    int64_t shown = animator_shown(sheet, clip, animator->time);
    if (clip->repeat > 0 && shown >= animator_length(clip)) {
        shown = animator_length(clip) - 1;
    }
    return animator_nth(sheet, clip, shown);
}

bool sure_animator_finished(const SureAnimator *animator, const SureSheet *sheet)
{
    const SureClip *clip = animator_clip(animator, sheet);
    return clip && clip->repeat > 0 &&
           animator_shown(sheet, clip, animator->time) >= animator_length(clip);
}

SureRect sure_frame_place(const SureFrame *frame, SureVec2 feet, int facing, double scale)
{
    double left = facing < 0 ? -frame->offset.x - frame->source.width : frame->offset.x;
    return (SureRect){feet.x + left * scale, feet.y + frame->offset.y * scale,
                      frame->source.width * scale, frame->source.height * scale};
}

SurePose sure_frame_pose(const SureFrame *frame, SureVec2 feet, int facing, SureGravity gravity,
                         double scale)
{
    SureRect upright = sure_frame_place(frame, (SureVec2){0, 0}, facing, scale);
    SureVec2 half = {upright.width / 2, upright.height / 2};
    SureVec2 middle = vec_from_frame((SureVec2){upright.x + half.x, upright.y + half.y}, gravity);
    SurePose pose = {.destination = {feet.x + (middle.x - half.x), feet.y + (middle.y - half.y),
                                     upright.width, upright.height},
                     .flip_x = facing < 0};
    if (gravity == SURE_GRAVITY_UP) {
        // A mirror from top to bottom is one from side to side and a half turn.
        pose.flip_x = !pose.flip_x;
        pose.rotation = 180;
    } else if (gravity == SURE_GRAVITY_LEFT) {
        pose.rotation = 90;
    } else if (gravity == SURE_GRAVITY_RIGHT) {
        pose.rotation = 270;
    }
    return pose;
}
