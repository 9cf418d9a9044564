#include "surefoot/files.h"

#include "base/error.h"
#include "base/path.h"
#include "formats/common/disk.h"

#include <stdlib.h>
#include <string.h>

static bool is_disk(const SureFiles *files)
{
    return !files || !files->read;
}

SureFiles sure_files_default(void)
{
    return (SureFiles){0};
}

bool sure_files_read(const SureFiles *files, const char *path, SureFileData *data, SureError *error)
{
    *data = (SureFileData){0};
    if (!path || !*path) {
        return sure_fail(error, SURE_ERROR_FILE, "the name of the file is empty");
    }
    if (is_disk(files)) {
        return sure_disk_read(path, data, error);
    }
    if (!files->read(path, data, files->context)) {
        *data = (SureFileData){0};
        return sure_fail(error, SURE_ERROR_FILE, "%s: cannot open it: there is no such file", path);
    }
    if (data->size > SURE_MAX_FILE_SIZE) {
        sure_files_release(files, data);
        return sure_refuse_size(path, error);
    }
    return true;
}

void sure_files_release(const SureFiles *files, SureFileData *data)
{
    if (is_disk(files)) {
        free((void *)data->bytes);
    } else if (files->release && data->bytes) {
        files->release(*data, files->context);
    }
    *data = (SureFileData){0};
}

bool sure_files_exist(const SureFiles *files, const char *path)
{
    if (is_disk(files)) {
        return sure_disk_has_file(path);
    }
    if (files->exists) {
        return files->exists(path, files->context);
    }
    SureFileData data;
    bool found = sure_files_read(files, path, &data, NULL);
    sure_files_release(files, &data);
    return found;
}

bool sure_path_resolve(const char *from, const char *path, char *resolved, size_t capacity,
                       SureError *error)
{
    return sure_join_path(from, path, resolved, capacity) ||
           sure_fail(error, SURE_ERROR_LIMIT, "%s: the path \"%.200s\" is too long",
                     from ? from : "", path);
}
