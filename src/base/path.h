// Paths as text, with either slash. Nothing here touches the disk.
#ifndef SURE_BASE_PATH_H
#define SURE_BASE_PATH_H

#include <stdbool.h>
#include <stddef.h>

// What sure_path_resolve does. False when `resolved` is too small.
bool sure_join_path(const char *from, const char *path, char *resolved, size_t capacity);

// What follows the last slash.
const char *sure_file_name(const char *path);

#endif
