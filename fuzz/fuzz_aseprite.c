// libFuzzer target: any bytes as an .aseprite file. A sheet's frames must lie within its picture.
#include "surefoot/sheet.h"

#include <stdlib.h>

// Small, so that the time goes on many files and not on a few huge ones.
enum {
    LARGEST_BLOCK = 1 << 20
};

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

static void *allocate(size_t size, void *context)
{
    (void)context;
    if (size > LARGEST_BLOCK) {
        return NULL;
    }
    return malloc(size);
}

static void release(void *block, size_t size, void *context)
{
    (void)size;
    (void)context;
    free(block);
}

static void require(bool holds)
{
    if (!holds) {
        abort();
    }
}

static void check_sheet(const SureSheet *sheet, const SurePixels *pixels)
{
    for (int i = 0; i < sheet->frame_count; i++) {
        SureRect source = sheet->frames[i].source;
        require(source.x + source.width <= pixels->width &&
                source.y + source.height <= pixels->height);
    }
    for (int i = 0; i < sheet->clip_count; i++) {
        const SureClip *clip = &sheet->clips[i];
        require(clip->count > 0 && clip->first + clip->count <= sheet->frame_count);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    SureAllocator allocator = {allocate, release, NULL};
    SureError error = {0};
    SurePixels *pixels = sure_aseprite_pixels(bytes, size, "a.ase", true, &allocator, &error);
    require(pixels || error.message[0]);
    if (pixels) {
        SureSheet *sheet = sure_sheet_load_memory(bytes, size, "a.ase", NULL, NULL, &error);
        require(sheet != NULL);
        check_sheet(sheet, pixels);
        sure_sheet_destroy(sheet);
    }
    sure_pixels_destroy(pixels);
    return 0;
}
