#include "draw/image.h"

#include "cli/report.h"
#include "draw/canvas.h"
#include "formats/common/jpeg.h"
#include "setup/builtin.h"

#include <errno.h>
#include <stb_image.h>
#include <string.h>

enum {
    PNG_WIDTH_AT = 16,
    PNG_HEIGHT_AT = 20,
    PNG_SIZE_END = 24,
    ASEPRITE_WIDTH_AT = 8,
    ASEPRITE_HEIGHT_AT = 10,
    ASEPRITE_SIZE_END = 12
};

static bool has_at(SureFileData data, size_t offset, const char *text)
{
    size_t length = strlen(text);
    return data.size >= offset + length &&
           memcmp((const char *)data.bytes + offset, text, length) == 0;
}

static bool is_png(SureFileData data)
{
    return data.size >= PNG_SIZE_END && has_at(data, 0, "\x89PNG") && has_at(data, 12, "IHDR");
}

static double big_endian(const uint8_t *bytes)
{
    return ((bytes[0] * 256.0 + bytes[1]) * 256 + bytes[2]) * 256 + bytes[3];
}

// stb takes a very large PNG for no image at all, so a PNG's size is read here.
static bool measure(SureFileData data, SureVec2 *size)
{
    const uint8_t *bytes = data.bytes;
    if (is_png(data)) {
        *size = (SureVec2){big_endian(bytes + PNG_WIDTH_AT), big_endian(bytes + PNG_HEIGHT_AT)};
        return true;
    }
    int width = 0, height = 0, channels = 0;
    bool known = stbi_info_from_memory(bytes, (int)data.size, &width, &height, &channels);
    *size = (SureVec2){width, height};
    return known;
}

static bool decode_with_stb(Image *image, SureFileData data, const char *path, SureError *error)
{
    if (jpeg_is_unsafe(data)) {
        return app_fail(error, "%s: the image is damaged: a Huffman table has too many codes",
                        path);
    }
    SureVec2 size;
    if (!measure(data, &size)) {
        return app_fail(error, "%s: not a PNG, JPEG, GIF, BMP, TGA or .aseprite image", path);
    }
    if (size.x > CANVAS_MAX_SIDE || size.y > CANVAS_MAX_SIDE) {
        return app_fail(error, "%s: too large: %.0f x %.0f px is past the limit of %d a side", path,
                        size.x, size.y, CANVAS_MAX_SIDE);
    }
    // stb gives no reason for some of its failed allocations, but malloc does.
    errno = 0;
    image->from_stb =
        stbi_load_from_memory(data.bytes, (int)data.size, &image->width, &image->height, NULL, 4);
    if (!image->from_stb && errno == ENOMEM) {
        return app_fail(error, "%s: out of memory for %.0f x %.0f px", path, size.x, size.y);
    }
    image->rgba = image->from_stb;
    image->is_png_or_jpeg = is_png(data) || has_at(data, 0, "\xff\xd8");
    return (image->rgba && image->width > 0 && image->height > 0) ||
           app_fail(error, "%s: the image is damaged or cut off", path);
}

static bool decode_aseprite(Image *image, SureFileData data, const char *path, ImageUse use,
                            SureError *error)
{
    SurePixels *pixels =
        sure_aseprite_pixels(data.bytes, data.size, path, use == IMAGE_OF_SHEET, NULL, error);
    if (pixels) {
        *image = (Image){pixels->width, pixels->height, pixels->rgba, false, pixels, NULL};
    }
    return pixels != NULL;
}

bool image_read(Image *image, const char *path, ImageUse use, SureError *error)
{
    *image = (Image){0};
    SureFiles files = builtin_files(path);
    SureFileData data;
    if (!sure_files_read(&files, path, &data, error)) {
        return false;
    }
    bool ok;
    if (sure_is_aseprite(data.bytes, data.size)) {
        ok = decode_aseprite(image, data, path, use, error);
    } else {
        ok = decode_with_stb(image, data, path, error);
    }
    sure_files_release(&files, &data);
    if (!ok) {
        image_free(image);
    }
    return ok;
}

static double little_endian_word(const uint8_t *bytes)
{
    return bytes[0] + 256.0 * bytes[1];
}

double image_pixel_count(const char *path)
{
    SureFiles files = builtin_files(path);
    SureFileData data;
    if (!sure_files_read(&files, path, &data, NULL)) {
        return 0;
    }
    const uint8_t *bytes = data.bytes;
    SureVec2 size;
    if (data.size >= ASEPRITE_SIZE_END && sure_is_aseprite(data.bytes, data.size)) {
        size = (SureVec2){little_endian_word(bytes + ASEPRITE_WIDTH_AT),
                          little_endian_word(bytes + ASEPRITE_HEIGHT_AT)};
    } else if (!measure(data, &size)) {
        size = (SureVec2){0, 0};
    }
    sure_files_release(&files, &data);
    return size.x * size.y;
}

void image_free(Image *image)
{
    sure_pixels_destroy(image->from_aseprite);
    stbi_image_free(image->from_stb);
    *image = (Image){0};
}
