#include "platform/folder.h"

#include "cli/report.h"
#include "surefoot/files.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

#ifdef _WIN32

#define WIN32_LEAN_AND_MEAN
#include <direct.h>
#include <windows.h>

static const char SEPARATORS[] = "/\\";

static int make_folder(const char *path)
{
    wchar_t wide[SURE_MAX_PATH] = {0};
    MultiByteToWideChar(CP_UTF8, 0, path, -1, wide, SURE_MAX_PATH - 1);
    return _wmkdir(wide);
}

#else

#include <sys/stat.h>

static const char SEPARATORS[] = "/";

static int make_folder(const char *path)
{
    return mkdir(path, 0777);
}

#endif

bool folder_create(const char *path, SureError *error)
{
    // Whatever goes wrong with a folder above shows again in the last one.
    char above[SURE_MAX_PATH];
    for (int length = 0; path[length]; length++) {
        if (length > 0 && strchr(SEPARATORS, path[length])) {
            snprintf(above, sizeof above, "%.*s", length, path);
            make_folder(above);
        }
    }
    return make_folder(path) == 0 || errno == EEXIST ||
           app_fail(error, "%s: could not create the folder: %s", path, strerror(errno));
}
