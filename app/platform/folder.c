#ifndef _WIN32
#define _XOPEN_SOURCE 700 // NOLINT(bugprone-reserved-identifier): for realpath
#endif

#include "platform/folder.h"

#include "cli/report.h"
#include "surefoot/files.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifdef _WIN32

#include "base/ascii.h"
#include "platform/wide_path.h"

#include <direct.h>

static const char SEPARATORS[] = "/\\";

static bool narrow(const wchar_t *wide, char path[SURE_MAX_PATH])
{
    return WideCharToMultiByte(CP_UTF8, 0, wide, -1, path, SURE_MAX_PATH, NULL, NULL) != 0;
}

static int make_folder(const char *path)
{
    WidePath wide;
    return _wmkdir(widen(path, &wide));
}

bool folder_enter(const char *path)
{
    WidePath wide;
    return _wchdir(widen(path, &wide)) == 0;
}

bool folder_exists(const char *path)
{
    WidePath wide;
    DWORD attributes = GetFileAttributesW(widen(path, &wide));
    return attributes != INVALID_FILE_ATTRIBUTES && (attributes & FILE_ATTRIBUTE_DIRECTORY);
}

bool folder_list(const char *path, FolderNameFn *take, void *context, SureError *error)
{
    char text[SURE_MAX_PATH];
    WidePath pattern;
    WIN32_FIND_DATAW entry;
    snprintf(text, sizeof text, "%s/*", path);
    HANDLE listing = FindFirstFileW(widen(text, &pattern), &entry);
    if (listing == INVALID_HANDLE_VALUE) {
        return app_fail(error, "%s: could not read the folder", path);
    }
    do {
        if (narrow(entry.cFileName, text)) {
            take(text, context);
        }
    } while (FindNextFileW(listing, &entry));
    FindClose(listing);
    return true;
}

bool path_from_root(const char *path, char full[SURE_MAX_PATH])
{
    WidePath wide;
    WidePath result;
    if (!_wfullpath(result.text, widen(path, &wide), SURE_MAX_PATH)) {
        return false;
    }
    // This fails for a missing file, and spells out short names such as PROGRA~1.
    DWORD length = GetLongPathNameW(result.text, wide.text, SURE_MAX_PATH);
    if (length == 0 || length >= SURE_MAX_PATH || !narrow(wide.text, full)) {
        return false;
    }
    for (char *slash = strchr(full, '\\'); slash; slash = strchr(slash, '\\')) {
        *slash = '/';
    }
    full[0] = ascii_to_upper(full[0]); // Windows leaves a drive's letter as it was typed
    return true;
}

#else

#include <dirent.h>
#include <sys/stat.h>
#include <unistd.h>

static const char SEPARATORS[] = "/";

static int make_folder(const char *path)
{
    return mkdir(path, 0777);
}

bool folder_enter(const char *path)
{
    return chdir(path) == 0;
}

bool folder_exists(const char *path)
{
    struct stat info;
    return stat(path, &info) == 0 && S_ISDIR(info.st_mode);
}

bool folder_list(const char *path, FolderNameFn *take, void *context, SureError *error)
{
    DIR *listing = opendir(path);
    if (!listing) {
        return app_fail(error, "%s: could not read the folder: %s", path, strerror(errno));
    }
    for (const struct dirent *entry = readdir(listing); entry; entry = readdir(listing)) {
        take(entry->d_name, context);
    }
    closedir(listing);
    return true;
}

bool path_from_root(const char *path, char full[SURE_MAX_PATH])
{
    char *real = realpath(path, NULL);
    bool fits = real && snprintf(full, SURE_MAX_PATH, "%s", real) < SURE_MAX_PATH;
    free(real);
    return fits;
}

#endif

bool folder_create(const char *path, SureError *error)
{
    // Windows answers "access denied", and not "exists", when asked to make a drive's root.
    if (folder_exists(path)) {
        return true;
    }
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
