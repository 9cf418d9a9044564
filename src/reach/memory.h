// Memory for a search: the caller's allocator, with a limit.
#ifndef SURE_REACH_MEMORY_H
#define SURE_REACH_MEMORY_H

#include "surefoot/base.h"

// Only worker 0 of a search allocates, so the caller's allocator needs no lock.
typedef struct Memory {
    SureAllocator allocator;
    size_t limit, used, peak; // bytes; a limit of 0 is none
} Memory;

// Returns `count` zeroed items, or NULL past the limit or when the allocator fails.
void *sure_memory_allocate(Memory *memory, size_t count, size_t size);

// Frees what sure_memory_allocate returned for the same count and size. NULL is allowed.
void sure_memory_release(Memory *memory, void *block, size_t count, size_t size);

#endif
