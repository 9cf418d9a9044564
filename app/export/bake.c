// Values that both the level and the hero bake.
#include "export/bake.h"

#include "setup/builtin.h"

void bake_point(cJSON *object, const char *key, SureVec2 point)
{
    cJSON *fields = cJSON_AddObjectToObject(object, key);
    json_add_exact(fields, "x", point.x);
    json_add_exact(fields, "y", point.y);
}

void bake_rect(cJSON *object, const char *key, SureRect rect)
{
    cJSON *fields = cJSON_AddObjectToObject(object, key);
    json_add_exact(fields, "x", rect.x);
    json_add_exact(fields, "y", rect.y);
    json_add_exact(fields, "width", rect.width);
    json_add_exact(fields, "height", rect.height);
}

void bake_file(cJSON *object, const char *key, const char *path)
{
    SureFiles files = builtin_files(path);
    SureFileData data;
    if (sure_files_read(&files, path, &data, NULL)) {
        json_add_base64(object, key, data.bytes, data.size);
        sure_files_release(&files, &data);
    } else {
        cJSON_AddNullToObject(object, key);
    }
}

const char *bake_file_name(const char *path)
{
    const char *name = path;
    for (const char *at = path; *at; at++) {
        if (*at == '/' || *at == '\\') {
            name = at + 1;
        }
    }
    return name;
}
