// Allocation through a SureAllocator.
#ifndef SURE_BASE_MEMORY_H
#define SURE_BASE_MEMORY_H

#include "surefoot/base.h"

// Returns `count` zeroed items, or NULL with `error` filled.
void *sure_allocate(const SureAllocator *allocator, size_t count, size_t size, SureError *error);

// Gives back what sure_allocate returned for the same count and size. NULL is allowed.
void sure_release(const SureAllocator *allocator, void *block, size_t count, size_t size);

// Returns an array with room for `needed` items (at least 1) and the contents of `items`, which is
// then no longer valid. On failure it returns NULL, and `items` and `*capacity` are as they were.
void *sure_reserve(const SureAllocator *allocator, void *items, size_t *capacity, size_t needed,
                   size_t size, SureError *error);

#endif
