// Writes a file that must not replace another, even one that appears meanwhile. Paths are UTF-8.
#ifndef APP_PLATFORM_NEW_FILE_H
#define APP_PLATFORM_NEW_FILE_H

#include "surefoot/files.h"

#include <stdio.h>

typedef struct NewFile {
    FILE *stream; // to write to
    const char *path;
    char temporary[SURE_MAX_PATH + 16];
} NewFile;

// Opens a temporary file beside `path`, which must last until new_file_finish.
bool new_file_begin(NewFile *file, const char *path, SureError *error);

// Closes it and gives it its name. A failure, such as a name that is taken, leaves nothing behind.
bool new_file_finish(NewFile *file, SureError *error);

// As remove, which on Windows does not take UTF-8.
bool file_remove(const char *path);

#endif
