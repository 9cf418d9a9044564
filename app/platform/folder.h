// Folders on the disk. Paths are UTF-8.
#ifndef APP_PLATFORM_FOLDER_H
#define APP_PLATFORM_FOLDER_H

#include "surefoot/base.h"

// Creates a folder and those above it, unless they are there already.
bool folder_create(const char *path, SureError *error);

#endif
