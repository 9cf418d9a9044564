// The disk. This and folder.h are the only parts of the library that differ between systems.
#ifndef SURE_FORMATS_DISK_H
#define SURE_FORMATS_DISK_H

#include "surefoot/files.h"

// Reads a whole file into a block from malloc, with a zero byte after it.
bool sure_disk_read(const char *path, SureFileData *data, SureError *error);

// Whether `path` is an ordinary file.
bool sure_disk_has_file(const char *path);

// Fails with the error for a file past SURE_MAX_FILE_SIZE.
bool sure_refuse_size(const char *path, SureError *error);

#endif
