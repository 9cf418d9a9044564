#include "reach/memory.h"

#include "base/assert.h"

#include <stdlib.h>
#include <string.h>

// An empty array takes one item, so that NULL always means failure.
static size_t block_size(size_t count, size_t size)
{
    if (count == 0) {
        return size;
    }
    return count * size;
}

static void *allocate_zeroed(const SureAllocator *allocator, size_t bytes)
{
    if (!allocator->allocate) {
        return calloc(1, bytes);
    }
    void *block = allocator->allocate(bytes, allocator->context);
    if (block) {
        memset(block, 0, bytes);
    }
    return block;
}

void *sure_memory_allocate(Memory *memory, size_t count, size_t size)
{
    if (count > (SIZE_MAX - memory->used) / size) {
        return NULL;
    }
    size_t bytes = block_size(count, size);
    if (memory->limit && memory->used + bytes > memory->limit) {
        return NULL;
    }
    void *block = allocate_zeroed(&memory->allocator, bytes);
    if (!block) {
        return NULL;
    }
    memory->used += bytes;
    if (memory->used > memory->peak) {
        memory->peak = memory->used;
    }
    return block;
}

void sure_memory_release(Memory *memory, void *block, size_t count, size_t size)
{
    if (!block) {
        return;
    }
    size_t bytes = block_size(count, size);
    SURE_ASSERT(bytes <= memory->used);
    memory->used -= bytes;
    if (!memory->allocator.allocate) {
        free(block);
    } else if (memory->allocator.release) {
        memory->allocator.release(block, bytes, memory->allocator.context);
    }
}
