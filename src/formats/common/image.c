#include "formats/common/image.h"

#include "formats/aseprite/document.h"
#include "formats/common/jpeg.h"

#include <math.h>

// A private copy, so that a game links nothing more and may have an stb_image of its own.
#ifndef __clang_analyzer__
#define STB_IMAGE_STATIC
#define STB_IMAGE_IMPLEMENTATION
#endif
#define STBI_NO_STDIO
#define STBI_NO_SIMD
#define STBI_NO_FAILURE_STRINGS
#ifdef __GNUC__ // these two warnings get out of a system header
#pragma GCC diagnostic ignored "-Wunused-function"
#ifndef __clang__
#pragma GCC diagnostic ignored "-Wmaybe-uninitialized"
#endif
#endif
#include <stb_image.h>

static SureVec2 measure(SureFileData data)
{
    if (sure_is_aseprite(data.bytes, data.size)) {
        return sure_ase_frame_size(data);
    }
    int width = 0;
    int height = 0;
    int channels = 0;
    if (jpeg_is_unsafe(data) ||
        !stbi_info_from_memory(data.bytes, (int)data.size, &width, &height, &channels)) {
        return (SureVec2){0, 0};
    }
    // A BMP that is stored from the top down gives a negative height.
    return (SureVec2){width, fabs((double)height)};
}

SureVec2 sure_image_size(const SureFiles *files, const char *path)
{
    SureFileData data;
    // Reading a pipe or a terminal would wait for ever, and neither counts as a file.
    bool is_disk = !files || !files->read;
    if ((is_disk && !sure_files_exist(files, path)) || !sure_files_read(files, path, &data, NULL)) {
        return (SureVec2){0, 0};
    }
    SureVec2 size = measure(data);
    sure_files_release(files, &data);
    if (size.x < 1 || size.y < 1) {
        return (SureVec2){0, 0};
    }
    return size;
}
