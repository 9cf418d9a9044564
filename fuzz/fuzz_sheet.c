// libFuzzer target: any bytes as an Aseprite sheet. What loads must be safe to play.
#include "surefoot/sheet.h"

#include <math.h>
#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

static bool read_nothing(const char *path, SureFileData *data, void *context)
{
    (void)path;
    (void)data;
    (void)context;
    return false;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    SureFiles files = {.read = read_nothing};
    SureError error = {0};
    SureSheet *sheet = sure_sheet_load_memory(bytes, size, "a/sheet.json", &files, NULL, &error);
    if (!sheet && !error.message[0]) {
        abort();
    }
    for (int i = 0; sheet && i < sheet->clip_count; i++) {
        const SureClip *clip = &sheet->clips[i];
        if (clip->first < 0 || clip->count < 1 || clip->first + clip->count > sheet->frame_count) {
            abort();
        }
    }
    for (int i = 0; sheet && i < sheet->clip_count && i < 8; i++) {
        SureAnimator animator = {0};
        sure_animator_play(&animator, sheet, i % 2 ? sheet->clips[i].name : "wall_slide");
        sure_animator_advance(&animator, 0.37 * i);
        const SureFrame *frame = sure_animator_frame(&animator, sheet);
        for (; frame; frame = sure_sheet_frame_above(sheet, frame)) {
            if (!isfinite(frame->offset.x + frame->offset.y + frame->source.width)) {
                abort();
            }
        }
    }
    sure_sheet_destroy(sheet);
    return 0;
}
