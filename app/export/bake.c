// Values that both the level and the hero bake.
#include "export/bake.h"

#include "cli/report.h"
#include "setup/builtin.h"

#include <stb_image_write.h>
#include <stdlib.h>
#include <zlib.h>

void bake_point(cJSON *object, const char *key, SureVec2 point)
{
    cJSON *fields = cJSON_AddObjectToObject(object, key);
    json_add_exact(fields, "x", point.x);
    json_add_exact(fields, "y", point.y);
}

bool bake_deflated(cJSON *object, const char *key, const void *bytes, size_t size)
{
    uLongf length = compressBound((uLong)size);
    Bytef *deflated = malloc(length);
    bool ok = deflated && compress(deflated, &length, bytes, (uLong)size) == Z_OK;
    if (ok) {
        json_add_base64(object, key, deflated, length);
    }
    free(deflated);
    return ok;
}

void bake_file(cJSON *object, const char *key, const char *path)
{
    SureFiles files = builtin_files(path);
    SureFileData data;
    if (sure_files_read(&files, path, &data, NULL)) {
        json_add_base64(object, key, data.bytes, data.size);
        sure_files_release(&files, &data);
    }
}

typedef struct Field {
    cJSON *object;
    const char *key;
} Field;

// stb hands over the whole file in one call.
static void add_png(void *context, void *bytes, int size)
{
    const Field *field = context;
    json_add_base64(field->object, field->key, bytes, (size_t)size);
}

bool bake_image(cJSON *object, const char *key, const char *path, ImageUse use, SureError *error)
{
    Image image;
    bool ok = image_read(&image, path, use, error);
    if (ok && image.is_png_or_jpeg) {
        bake_file(object, key, path);
    } else if (ok) {
        Field field = {object, key};
        ok = stbi_write_png_to_func(add_png, &field, image.width, image.height, 4, image.rgba, 0) ||
             app_fail(error, "%s: out of memory", path);
    }
    image_free(&image);
    return ok;
}
