/// How the readers reach files: from the disk, or through a game's own archive or memory.
///
/// Paths are UTF-8 on every system. All of these functions may run on any thread.
#ifndef SURE_FILES_H
#define SURE_FILES_H

#include "surefoot/base.h"

#ifdef __cplusplus
extern "C" {
#endif

/// The largest file that is read, in bytes.
#define SURE_MAX_FILE_SIZE ((size_t)256 << 20)

/// The room for a path, in bytes, with its terminating zero.
#define SURE_MAX_PATH 4096

/// The contents of a file.
typedef struct SureFileData {
    const void *bytes;
    size_t size;
} SureFileData;

/// Where files come from. With `read` NULL, as from sure_files_default, it is the disk.
typedef struct SureFiles {
    /// Fills `data`, which needs no terminating zero. Returns false when there is no such file.
    bool (*read)(const char *path, SureFileData *data, void *context);
    /// Takes back what `read` gave. May be NULL.
    void (*release)(SureFileData data, void *context);
    /// Whether a file is there, for warnings about images. NULL to find out with `read`.
    bool (*exists)(const char *path, void *context);
    void *context;
} SureFiles;

/// The disk.
SURE_API SureFiles sure_files_default(void);

/// Reads a whole file. `files` may be NULL for the disk, whose data is followed by a zero byte.
/// Fails with SURE_ERROR_FILE, or SURE_ERROR_LIMIT past SURE_MAX_FILE_SIZE.
SURE_API bool sure_files_read(const SureFiles *files, const char *path, SureFileData *data,
                              SureError *error);

/// Gives back what sure_files_read gave for the same `files`, and empties `data`.
SURE_API void sure_files_release(const SureFiles *files, SureFileData *data);

/// Whether there is a file at `path`. `files` may be NULL for the disk.
SURE_API bool sure_files_exist(const SureFiles *files, const char *path);

/// Finds `path`, written with either slash, from the folder of the file `from` that names it. The
/// result has forward slashes and no needless `.` or `..`. An absolute path, from any system,
/// stays absolute. Fails with SURE_ERROR_LIMIT when `resolved` is too small.
SURE_API bool sure_path_resolve(const char *from, const char *path, char *resolved, size_t capacity,
                                SureError *error);

/// Replaces a file on the disk, or creates it, through a temporary file and a rename, so that a
/// failure leaves the old one whole. It keeps the file's permissions and follows symbolic links.
/// A stream (see SureFileIdentity) is simply written to.
SURE_API bool sure_file_write(const char *path, const void *bytes, size_t size, SureError *error);

/// A number that changes when the file on the disk is written or replaced; 0 while it is missing.
SURE_API uint64_t sure_file_stamp(const char *path);

/// Which file a path on the disk leads to.
typedef struct SureFileIdentity {
    /// The same for every spelling of a path and every link to its file, even a file that is yet to
    /// be created. 0 for a device or a pipe.
    uint64_t number;
    /// A device, a pipe, or a file that the program has open, by a name such as /dev/stdout.
    bool is_stream;
} SureFileIdentity;

/// Tells whether writing to one path would replace the file at another: their numbers are equal.
SURE_API SureFileIdentity sure_file_identity(const char *path);

#ifdef __cplusplus
}
#endif

#endif
