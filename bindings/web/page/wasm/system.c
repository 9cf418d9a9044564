// What the libraries and the program ask of a system: files, images, some arithmetic and somewhere
// to complain. The files are those that the page carries, and those that it is about to offer as
// downloads.
#include "page.h"

#include "draw/image.h"
#include "formats/common/disk.h"

#include <math.h>
#include <stb_image.h>
#include <stdlib.h>

// Returns a copy from page_allocate with a zero byte after it, or NULL when there is no such file.
void *FROM_JS(read_file)(const char *path, size_t *size);
bool FROM_JS(has_file)(const char *path);
void FROM_JS(write_file)(const char *path, const void *bytes, size_t size);

double FROM_JS(sin)(double radians);
double FROM_JS(cos)(double radians);
double FROM_JS(parse)(const char *text);

// JavaScript has these already, and the C library's are large. Only drawing uses the first two, so
// a browser's last bit cannot reach a replay.
// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): each C library has its own

double sin(double radians)
{
    return js_sin(radians);
}

double cos(double radians)
{
    return js_cos(radians);
}

double strtod(const char *text, char **end)
{
    if (end) {
        abort();
    }
    return js_parse(text);
}

// NOLINTEND(readability-inconsistent-declaration-parameter-name)

void *TO_JS(allocate)(size_t size)
{
    return calloc(size, 1);
}

void TO_JS(free)(void *block)
{
    free(block);
}

bool sure_disk_read(const char *path, SureFileData *data, SureError *error)
{
    data->bytes = js_read_file(path, &data->size);
    return data->bytes || app_fail(error, "%s: the page has no such file", path);
}

bool sure_disk_has_file(const char *path)
{
    return js_has_file(path);
}

bool sure_refuse_size(const char *path, SureError *error)
{
    return app_fail(error, "%s: too large", path);
}

bool sure_file_write(const char *path, const void *bytes, size_t size, SureError *error)
{
    (void)error;
    js_write_file(path, bytes, size);
    return true;
}

// `export` has checked each image, and made a PNG of any that was neither that nor a JPEG.
bool image_read(Image *image, const char *path, ImageUse use, SureError *error)
{
    (void)use;
    *image = (Image){0};
    SureFileData data;
    if (!sure_files_read(NULL, path, &data, error)) {
        return false;
    }
    image->rgba = image->from_stb =
        stbi_load_from_memory(data.bytes, (int)data.size, &image->width, &image->height, NULL, 4);
    sure_files_release(NULL, &data);
    return image->rgba || app_fail(error, "%s: out of memory", path);
}

void image_free(Image *image)
{
    stbi_image_free(image->from_stb);
    *image = (Image){0};
}

// Warnings are for the designer, who had them from `export`.
void report_note(const char *format, ...)
{
    (void)format;
}
