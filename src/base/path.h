// Paths as text, with either slash. Nothing here touches the disk.
#ifndef SURE_BASE_PATH_H
#define SURE_BASE_PATH_H

#include <stdbool.h>
#include <stddef.h>

// What sure_path_resolve does. False when `resolved` is too small.
bool sure_join_path(const char *from, const char *path, char *resolved, size_t capacity);

static inline bool path_is_slash(char c)
{
    return c == '/' || c == '\\';
}

// What follows the last slash. Inline so that the program can use it too.
static inline const char *file_name_of(const char *path)
{
    const char *name = path;
    for (; *path; path++) {
        if (path_is_slash(*path)) {
            name = path + 1;
        }
    }
    return name;
}

#endif
