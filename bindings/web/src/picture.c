// The camera and the animation player, for lib/camera.js and lib/animator.js.
#include "bridge.h"

#include <stdlib.h>
#include <string.h>

void TO_JS(camera_create)(void)
{
    SureCamera camera = sure_camera_default(0, 0);
    SureCameraDef *def = &camera.def;
    def->offset = (SureVec2){option("offsetX", def->offset.x), option("offsetY", def->offset.y)};
    def->dead_zone = (SureVec2){option("deadZoneWidth", def->dead_zone.x),
                                option("deadZoneHeight", def->dead_zone.y)};
    def->smoothing = option("smoothing", def->smoothing);
    def->look_ahead = option("lookAhead", def->look_ahead);
    def->margin = option("margin", def->margin);
    def->min_zoom = option("minZoom", def->min_zoom);
    give_bytes(NULL, &camera, sizeof camera);
}

void TO_JS(camera_frame)(SureCamera *camera, double width, double height, const SureRect *limits,
                         double body_width, double body_height, SureGravity gravity)
{
    camera->def.gravity = gravity;
    camera->size = (SureVec2){width, height};
    camera->limits = *limits;
    camera->def.body = (SureVec2){body_width, body_height};
}

void TO_JS(camera_body)(const SureCamera *camera)
{
    give_rect(NULL, (SureRect){0, 0, camera->def.body.x, camera->def.body.y});
}

void TO_JS(camera_enter_room)(SureCamera *camera, const SureRect *rooms, int count,
                              const SureCameraTarget *target, double seconds)
{
    sure_camera_enter_room(camera, rooms, count, *target, seconds);
    give_rect(NULL, camera->limits);
}

// Each target is four numbers: its position, then its velocity.
void TO_JS(camera_follow)(SureCamera *camera, const SureVec2 *numbers, int count, double seconds,
                          bool snap)
{
    SureCameraTarget *targets = allocate((size_t)count * sizeof *targets);
    if (!targets) {
        return;
    }
    for (int i = 0; i < count; i++, numbers += 2) {
        targets[i] = (SureCameraTarget){.position = numbers[0], .velocity = numbers[1]};
    }
    if (snap) {
        sure_camera_snap(camera, targets, count);
    } else {
        sure_camera_follow(camera, targets, count, seconds);
    }
    free(targets);
}

void TO_JS(camera_shake)(SureCamera *camera, double pixels, double seconds)
{
    sure_camera_shake(camera, pixels, seconds);
}

void TO_JS(camera_view)(const SureCamera *camera, double alpha)
{
    give_rect(NULL, sure_camera_view(camera, alpha));
}

void TO_JS(camera_pixel_view)(SureCamera *camera, double alpha, double zoom, SureVec2 *feet)
{
    give_rect(NULL, sure_camera_pixel_view(camera, alpha, zoom, feet));
}

// Each clip is four numbers: first, count, order and repeat. `names` has a zero after each name.
WebAnimator *TO_JS(animator_create)(const double *durations, int frame_count, const int *numbers,
                                    int clip_count, const char *names, size_t names_size)
{
    WebAnimator *state = allocate(sizeof *state + (size_t)frame_count * sizeof(SureFrame) +
                                  (size_t)clip_count * sizeof(SureClip) + names_size);
    if (!state) {
        return NULL;
    }
    SureFrame *frames = (SureFrame *)(state + 1);
    SureClip *clips = (SureClip *)(frames + frame_count);
    const char *name = memcpy(clips + clip_count, names, names_size);
    for (int i = 0; i < frame_count; i++) {
        frames[i] = (SureFrame){.duration = durations[i]};
    }
    for (int i = 0; i < clip_count; i++, numbers += 4, name += strlen(name) + 1) {
        clips[i] = (SureClip){name, numbers[0], numbers[1], (SureClipOrder)numbers[2], numbers[3]};
    }
    *state = (WebAnimator){.sheet = {"", frames, frame_count, clips, clip_count}};
    return state;
}

void TO_JS(animator_play)(WebAnimator *state, const char *name)
{
    sure_animator_play(&state->animator, &state->sheet, name);
}

void TO_JS(animator_advance)(WebAnimator *state, double seconds)
{
    sure_animator_advance(&state->animator, seconds);
}

int TO_JS(animator_frame)(const WebAnimator *state)
{
    const SureFrame *frame = sure_animator_frame(&state->animator, &state->sheet);
    return frame ? (int)(frame - state->sheet.frames) : -1;
}

bool TO_JS(animator_finished)(const WebAnimator *state)
{
    return sure_animator_finished(&state->animator, &state->sheet);
}
