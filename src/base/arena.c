#include "base/exact.h"

#include "base/arena.h"

#include "base/assert.h"
#include "base/memory.h"

#include <stdio.h>
#include <string.h>

enum {
    ARENA_BLOCK_SIZE = 16384,
    ARENA_ALIGNMENT = 8
};

typedef struct SureArenaBlock {
    struct SureArenaBlock *next;
    size_t size;
    double bytes[];
} SureArenaBlock;

static char *add_block(SureArena *arena, size_t bytes)
{
    size_t size = sizeof(SureArenaBlock) + bytes;
    SureArenaBlock *block = sure_allocate(&arena->allocator, 1, size, NULL);
    if (!block) {
        arena->failed = true;
        return NULL;
    }
    block->next = arena->blocks;
    block->size = size;
    arena->blocks = block;
    return (char *)block->bytes;
}

void *sure_arena_allocate(SureArena *arena, size_t count, size_t size)
{
    if (size > 0 && count > SIZE_MAX / 2 / size) {
        arena->failed = true;
        return NULL;
    }
    size_t bytes = (count * size + ARENA_ALIGNMENT - 1) / ARENA_ALIGNMENT * ARENA_ALIGNMENT;
    if (bytes > ARENA_BLOCK_SIZE / 4) {
        return add_block(arena, bytes);
    }
    if (!arena->free || bytes > arena->room) {
        char *block = add_block(arena, ARENA_BLOCK_SIZE);
        if (!block) {
            return NULL;
        }
        arena->free = block;
        arena->room = ARENA_BLOCK_SIZE;
    }
    SURE_ASSERT(bytes <= arena->room);
    char *piece = arena->free;
    arena->free += bytes;
    arena->room -= bytes;
    return piece;
}

void *sure_arena_copy(SureArena *arena, const void *items, size_t count, size_t size)
{
    void *copy = sure_arena_allocate(arena, count, size);
    if (copy && count > 0) {
        memcpy(copy, items, count * size);
    }
    return copy;
}

const char *sure_arena_text(SureArena *arena, const char *text)
{
    const char *copy = *text ? sure_arena_copy(arena, text, strlen(text) + 1, 1) : NULL;
    return copy ? copy : "";
}

const char *sure_arena_vformat(SureArena *arena, const char *format, va_list arguments)
{
    va_list again;
    va_copy(again, arguments);
    int length = vsnprintf(NULL, 0, format, again);
    va_end(again);
    char *text = length > 0 ? sure_arena_allocate(arena, (size_t)length + 1, 1) : NULL;
    if (!text) {
        return "";
    }
    (void)vsnprintf(text, (size_t)length + 1, format, arguments);
    return text;
}

const char *sure_arena_format(SureArena *arena, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const char *text = sure_arena_vformat(arena, format, arguments);
    va_end(arguments);
    return text;
}

void sure_arena_release(SureArena *arena)
{
    // The arena itself may live in one of its blocks.
    SureArena old = *arena;
    *arena = (SureArena){.allocator = old.allocator};
    while (old.blocks) {
        SureArenaBlock *block = old.blocks;
        old.blocks = block->next;
        sure_release(&old.allocator, block, 1, block->size);
    }
}
