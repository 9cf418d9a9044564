/// Loads sprite sheets for the animation player. The only images that it decodes are `.aseprite`
/// files.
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

/// Loads an `.aseprite` file, or Aseprite's JSON as a hash or an array. Its tags are the clips;
/// with none, all the frames are the clip `idle`. The feet are at a slice called `feet`, `origin`,
/// `pivot` or `hitbox`, or else at the bottom centre of the untrimmed frame. An `.aseprite` file is
/// its own `image`: see sure_aseprite_pixels. JSON's is found from `path`, or by its name beside
/// `path` when it is not where the file says; it may still be missing.
/// `files` and `allocator` may be NULL. For a plain grid, use a character file.
SURE_API SureSheet *sure_sheet_load(const char *path, const SureFiles *files,
                                    const SureAllocator *allocator, SureError *error);

/// The same from bytes in memory. `path` names them in messages, and the image is found from it.
SURE_API SureSheet *sure_sheet_load_memory(const void *bytes, size_t size, const char *path,
                                           const SureFiles *files, const SureAllocator *allocator,
                                           SureError *error);

/// Frees a sheet that one of these two returned. NULL is allowed.
SURE_API void sure_sheet_destroy(SureSheet *sheet);

/// The frame to draw over `frame` when the JSON was exported with its layers split, or else NULL.
/// Ask again with the result, up to the top layer. `sheet` must be the very pointer that a loader
/// or a character file gave, not a copy or one filled by hand, and `frame` one of its frames.
SURE_API const SureFrame *sure_sheet_frame_above(const SureSheet *sheet, const SureFrame *frame);

/// A decoded picture.
typedef struct SurePixels {
    int width, height;
    const uint8_t *rgba; ///< Four bytes a pixel, in rows from the top. Not premultiplied.
} SurePixels;

/// Whether bytes start as an `.aseprite` or `.ase` file does.
SURE_API bool sure_is_aseprite(const void *bytes, size_t size);

/// Draws the visible layers of an `.aseprite` file. For a sheet's image set `all_frames`, which
/// puts each frame at its `source`; a level's image is the first frame alone. `path` names the
/// bytes in messages, and `allocator` may be NULL. Fails with SURE_ERROR_LIMIT for a picture past
/// 16,384 pixels a side or 64 megapixels.
SURE_API SurePixels *sure_aseprite_pixels(const void *bytes, size_t size, const char *path,
                                          bool all_frames, const SureAllocator *allocator,
                                          SureError *error);

/// Frees what sure_aseprite_pixels returned. NULL is allowed.
SURE_API void sure_pixels_destroy(SurePixels *pixels);

#ifdef __cplusplus
}
#endif

#endif
