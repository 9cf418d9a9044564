/// Loads sprite sheets for the animation player. The readers do not decode images.
#ifndef SURE_SHEET_H
#define SURE_SHEET_H

#include "surefoot/animation.h"
#include "surefoot/files.h"

#ifdef __cplusplus
extern "C" {
#endif

/// The most frames in a sheet.
#define SURE_MAX_SHEET_FRAMES 65536

/// The most tags in a sheet.
#define SURE_MAX_SHEET_CLIPS 4096

/// Loads Aseprite's JSON, as a hash or an array. Its tags are the clips; with none, all the frames
/// are the clip `idle`. The feet are at a slice called `feet`, `origin`, `pivot` or `hitbox`, or
/// else at the bottom centre of the untrimmed frame. `image` is found from `path`, or by its name
/// beside `path` when it is not where the file says; it may still be missing.
/// `files` and `allocator` may be NULL. For a plain grid, use a character file.
SURE_API SureSheet *sure_sheet_load(const char *path, const SureFiles *files,
                                    const SureAllocator *allocator, SureError *error);

/// The same from bytes in memory. `path` names them in messages, and the image is found from it.
SURE_API SureSheet *sure_sheet_load_memory(const void *bytes, size_t size, const char *path,
                                           const SureFiles *files, const SureAllocator *allocator,
                                           SureError *error);

/// Frees a sheet that one of these two returned. NULL is allowed.
SURE_API void sure_sheet_destroy(SureSheet *sheet);

#ifdef __cplusplus
}
#endif

#endif
