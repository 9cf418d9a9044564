/// Saving and restoring what changes in a world, for rollback and rewind.
///
/// A snapshot is portable bytes with a version and a checksum. It holds what differs from the
/// sealed level: edited tiles, driven platforms, and shapes and grids added or removed. Scripted
/// platforms need no saving, since the tick says where they are. Every later release of Surefoot
/// opens a snapshot or a packed world, so both suit a game's save files.
#ifndef SURE_SNAPSHOT_H
#define SURE_SNAPSHOT_H

#include "surefoot/world.h"

#ifdef __cplusplus
extern "C" {
#endif

/// Declares the world as it stands to be the level, which snapshots then leave out. Snapshots taken
/// before no longer fit. A world that was never sealed has an empty level.
SURE_API void sure_world_seal(SureWorld *world);

/// A hash of all that is in the world now, the same on every machine. It reads every cell.
SURE_API uint64_t sure_world_hash(const SureWorld *world);

/// Returns the size of a snapshot, and writes it to `bytes` when `capacity` is enough.
SURE_API size_t sure_world_save(const SureWorld *world, void *bytes, size_t capacity);

/// Puts the world back as a snapshot has it, ids included. One that is cut off, altered or from
/// another level is refused.
SURE_API bool sure_world_restore(SureWorld *world, const void *bytes, size_t size,
                                 SureError *error);

/// Like sure_world_save, but with the level itself in the bytes, for sure_world_unpack.
SURE_API size_t sure_world_pack(const SureWorld *world, void *bytes, size_t capacity);

/// Creates a sealed world with the same contents, ids and hash as the one that was packed.
/// `allocator` may be NULL.
SURE_API SureWorld *sure_world_unpack(const void *bytes, size_t size,
                                      const SureAllocator *allocator, SureError *error);

#ifdef __cplusplus
}
#endif

#endif
