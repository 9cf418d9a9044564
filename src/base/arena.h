// Memory that is handed out in pieces and given back all at once.
#ifndef SURE_BASE_ARENA_H
#define SURE_BASE_ARENA_H

#include "base/error.h"

#include <stdarg.h>

// Zero it, and set the allocator if it is not to be malloc.
typedef struct SureArena {
    SureAllocator allocator;
    struct SureArenaBlock *blocks;
    char *free;
    size_t room;
    bool failed; // an allocation has failed, so a reader of strings need check only once
} SureArena;

// Returns `count` zeroed items, or NULL.
void *sure_arena_allocate(SureArena *arena, size_t count, size_t size);

// Returns a copy of `count` items, or NULL.
void *sure_arena_copy(SureArena *arena, const void *items, size_t count, size_t size);

// These return a new string. On failure it is "", and only `failed` tells.
const char *sure_arena_text(SureArena *arena, const char *text);
const char *sure_arena_format(SureArena *arena, const char *format, ...) SURE_PRINTF(2, 3);
const char *sure_arena_vformat(SureArena *arena, const char *format, va_list arguments)
    SURE_PRINTF(2, 0);

// Gives back everything. The arena can be used again.
void sure_arena_release(SureArena *arena);

#endif
