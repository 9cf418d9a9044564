#ifndef _WIN32
// NOLINTNEXTLINE(bugprone-reserved-identifier): the name is POSIX's
#define _POSIX_C_SOURCE 200809L
#endif

#include "platform/new_file.h"

#include "cli/report.h"

#include <errno.h>
#include <string.h>

enum {
    MOST_TEMPORARY_NAMES = 1000
};

#ifdef _WIN32

#include "platform/wide_path.h"

#include <fcntl.h>
#include <io.h>
#include <sys/stat.h>

static FILE *open_new(const char *path)
{
    WidePath wide;
    int file = _wopen(widen(path, &wide), _O_WRONLY | _O_CREAT | _O_EXCL | _O_BINARY,
                      _S_IREAD | _S_IWRITE);
    return file < 0 ? NULL : _fdopen(file, "wb");
}

bool file_remove(const char *path)
{
    WidePath wide;
    return _wremove(widen(path, &wide)) == 0;
}

// Here a rename never replaces a file.
static bool rename_to_free_name(const char *from, const char *to)
{
    WidePath wide_from;
    WidePath wide_to;
    return _wrename(widen(from, &wide_from), widen(to, &wide_to)) == 0;
}

#else

#include <unistd.h>

static FILE *open_new(const char *path)
{
    return fopen(path, "wbx");
}

bool file_remove(const char *path)
{
    return remove(path) == 0;
}

// Unlike a rename, a link fails when the name is taken.
static bool rename_to_free_name(const char *from, const char *to)
{
    if (link(from, to) == 0) {
        file_remove(from);
        return true;
    }
    // A file system without links, such as FAT, can still reserve the name with an empty file.
    FILE *reserved = errno == EEXIST ? NULL : open_new(to);
    return reserved && fclose(reserved) == 0 && rename(from, to) == 0;
}

#endif

bool new_file_begin(NewFile *file, const char *path, SureError *error)
{
    *file = (NewFile){.path = path};
    for (int i = 0; i < MOST_TEMPORARY_NAMES; i++) {
        snprintf(file->temporary, sizeof file->temporary, "%s.%d.tmp", path, i);
        file->stream = open_new(file->temporary);
        if (file->stream || errno != EEXIST) {
            break;
        }
    }
    return file->stream || app_fail(error, "%s: cannot write it: %s", path, strerror(errno));
}

bool new_file_finish(NewFile *file, SureError *error)
{
    bool is_whole = !ferror(file->stream);
    is_whole = fclose(file->stream) == 0 && is_whole;
    file->stream = NULL;
    if (is_whole && rename_to_free_name(file->temporary, file->path)) {
        return true;
    }
    app_set_error(error, "%s: cannot write it: %s", file->path, strerror(errno));
    file_remove(file->temporary);
    return false;
}
