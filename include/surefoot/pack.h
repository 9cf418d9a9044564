/// Packed levels: a level with its rules applied, as portable bytes that the core reads alone.
///
/// `surefoot pack` makes them. A pack has the world and its things, the spawn, goals, rooms,
/// entities, decisions, the draw list and the hero's tuning. It names its images, and does not hold
/// them. It has no warnings, doubts or parts. Every later release of Surefoot opens it.
#ifndef SURE_PACK_H
#define SURE_PACK_H

#include "surefoot/level_data.h"

#ifdef __cplusplus
extern "C" {
#endif

/// Whether bytes start as a pack does, even one that is cut off.
SURE_API bool sure_is_pack(const void *bytes, size_t size);

/// Creates the level that was packed. Free it with sure_level_destroy. Bytes that are cut off,
/// altered or of a later format fail with SURE_ERROR_FORMAT. `path` names them in messages, and the
/// images' paths are resolved from it; with NULL they stay as they were packed. `allocator` may be
/// NULL.
SURE_API SureLevel *sure_level_unpack(const void *bytes, size_t size, const char *path,
                                      const SureAllocator *allocator, SureError *error);

/// Changes to make to a level as it is packed. All zeros gives the defaults.
typedef struct SurePackDef {
    const SureVec2 *spawn; ///< The feet, in the world; NULL for the level's own.
    /// A path for each of the level's images, relative to the pack's folder. NULL stores only their
    /// file names, for images that are beside the pack.
    const char *const *image_paths;
    const SureTuning *tuning; ///< The hero, already scaled; NULL for the level's own.
} SurePackDef;

/// Returns the size of a level's pack, and writes it to `bytes` when `capacity` is enough. The same
/// level always gives the same bytes. `def` may be NULL. Returns 0 with SURE_ERROR_ARGUMENT for a
/// spawn or a tuning that is out of range, and with SURE_ERROR_LIMIT for a level that would take
/// over 256 MB.
SURE_API size_t sure_level_pack(const SureLevel *level, const SurePackDef *def, void *bytes,
                                size_t capacity, SureError *error);

#ifdef __cplusplus
}
#endif

#endif
