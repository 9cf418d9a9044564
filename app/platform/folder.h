// Folders on the disk. Paths are UTF-8.
#ifndef APP_PLATFORM_FOLDER_H
#define APP_PLATFORM_FOLDER_H

#include "surefoot/files.h"

// Creates a folder and those above it, unless they are there already.
bool folder_create(const char *path, SureError *error);

bool folder_exists(const char *path);

// Makes it the current folder.
bool folder_enter(const char *path);

// Receives a name, which lasts until the call returns.
typedef void FolderNameFn(const char *name, void *context);

// Gives each name in a folder, in no set order, with `.` and `..`.
bool folder_list(const char *path, FolderNameFn *take, void *context, SureError *error);

// The absolute path of a file or a folder that exists, with forward slashes.
bool path_from_root(const char *path, char full[SURE_MAX_PATH]);

#endif
