#include "base/exact.h"

#include "base/assert.h"
#include "base/error.h"
#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

// At least 1, so that an allocator is never asked for 0 bytes.
static size_t block_size(size_t count, size_t size)
{
    size_t bytes = count * size;
    return bytes > 0 ? bytes : 1;
}

void *sure_allocate(const SureAllocator *allocator, size_t count, size_t size, SureError *error)
{
    void *block = NULL;
    if (size == 0 || count <= SIZE_MAX / size) {
        size_t bytes = block_size(count, size);
        if (allocator->allocate) {
            block = allocator->allocate(bytes, allocator->context);
            if (block) {
                memset(block, 0, bytes);
            }
        } else {
            block = calloc(1, bytes);
        }
    }
    if (!block) {
        sure_set_error(error, SURE_ERROR_MEMORY, "out of memory");
    }
    return block;
}

void sure_release(const SureAllocator *allocator, void *block, size_t count, size_t size)
{
    if (!allocator->allocate) {
        free(block);
    } else if (block && allocator->release) {
        allocator->release(block, block_size(count, size), allocator->context);
    }
}

void *sure_reserve(const SureAllocator *allocator, void *items, size_t *capacity, size_t needed,
                   size_t size, SureError *error)
{
    SURE_ASSERT(items || *capacity == 0);
    if (needed <= *capacity) {
        return items;
    }
    size_t larger = *capacity * 2 > needed ? *capacity * 2 : needed;
    void *grown = sure_allocate(allocator, larger, size, error);
    if (!grown) {
        return NULL;
    }
    if (items) {
        memcpy(grown, items, *capacity * size);
        sure_release(allocator, items, *capacity, size);
    }
    *capacity = larger;
    return grown;
}
