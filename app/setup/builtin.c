#include "setup/builtin.h"

#include <string.h>

bool builtin_holds(const char *path)
{
    return strncmp(path, BUILTIN_FOLDER, strlen(BUILTIN_FOLDER)) == 0;
}

static bool read_builtin(const char *path, SureFileData *data, void *context)
{
    (void)context;
    for (const BuiltinFile *file = BUILTIN_FILES; builtin_holds(path) && file->name; file++) {
        if (strcmp(file->name, path + strlen(BUILTIN_FOLDER)) == 0) {
            *data = (SureFileData){file->bytes, file->size};
            return true;
        }
    }
    return false;
}

SureFiles builtin_files(const char *path)
{
    SureFiles files = sure_files_default();
    if (builtin_holds(path)) {
        files.read = read_builtin;
    }
    return files;
}
